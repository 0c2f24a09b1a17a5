//! The lines of a briefing.

use super::credits;
use crate::battle::{Fought, Role, Sides, Winner};
use crate::games::hive::Hive;
use crate::games::hive::battle::Kind;
use crate::games::hive::battle::words::{force, units};
use crate::games::hive::campaign::briefing::{Idle, News, Threat};
use crate::games::hive::campaign::event::{Fate, Gain, Handover, Shift, Transfer};
use crate::games::hive::campaign::map::Spot;
use crate::games::hive::tables::Building;
use crate::prelude::*;
use crate::text::words::counted;
use crate::turns::{PlayerId, Roster};

/// A line names so many hexes, and counts the others.
const MOST_NAMED: usize = 5;

/// Calls the viewer "you". News is in the past tense, whose verbs are the same for "you" and for a name.
#[derive(Clone, Copy)]
pub struct Voice<'a> {
    pub players: &'a Roster,
    pub viewer: Option<PlayerId>,
}

impl<'a> Voice<'a> {
    fn subject(self, player: PlayerId) -> &'a str {
        if self.viewer == Some(player) { "You" } else { self.players.name(player) }
    }

    fn object(self, player: PlayerId) -> &'a str {
        if self.viewer == Some(player) { "you" } else { self.players.name(player) }
    }

    #[rustfmt::skip]
    pub fn news(self, news: &News) -> String {
        match *news {
            News::Out(player) => format!("{} lost the last province and land unit, and left the game.", self.subject(player)),
            News::Capitol(handover) => self.capitol(handover),
            News::Battle { hex, nations, fought, takes } => self.battle(hex, nations, fought, takes),
            News::Provinces { cause: Gain::Gift, player, from: Some(giver), ref hexes } => format!("{} gave {} {}.", self.subject(giver), self.object(player), listed(hexes)),
            News::Provinces { player, from: Some(loser), ref hexes, .. } => format!("{} took {} from {} without a fight.", self.subject(player), listed(hexes), self.object(loser)),
            News::Provinces { player, ref hexes, .. } => format!("{} claimed {}.", self.subject(player), listed(hexes)),
            News::Units(shift) => self.shift(shift),
            News::Paid(Transfer { player, other, credits: sum }) => format!("{} gave {} {}.", self.subject(player), self.object(other), credits(sum)),
            News::Plundered(Transfer { player, other, credits: sum }) => format!("{} plundered {} from {}.", self.subject(player), credits(sum), self.object(other)),
            News::Skipped(1) => "1 of your orders was skipped.".into(),
            News::Skipped(count) => format!("{count} of your orders were skipped."),
            News::Income(account) => format!("You earned {}, and have {}.", credits(account.income), account.after),
        }
    }

    /// What two nations took from each other, the one that took more first.
    pub fn front(self, [(gainer, gains), (loser, losses)]: &[(PlayerId, Vec<Handover>); 2]) -> String {
        let in_return = match losses.as_slice() {
            [] => String::new(),
            losses => format!(", and lost {} in return", spoils(losses)),
        };
        format!("{} took {} from {}{in_return}.", self.subject(*gainer), spoils(gains), self.object(*loser))
    }

    fn capitol(self, Handover { cause, player, hex, from, capitol, .. }: Handover) -> String {
        let whose = match capitol {
            Some(founder) if Some(founder) == self.viewer => "your capitol".into(),
            Some(founder) if founder == player && cause != Gain::Gift => "its capitol".into(),
            founder => format!("the capitol of {}", self.players.name(founder.unwrap_or(player))),
        };
        match from {
            Some(giver) if cause == Gain::Gift => {
                format!("{} gave back {whose}, {hex}.", self.subject(giver))
            }
            _ if capitol == Some(player) => format!("{} won back {whose}, {hex}.", self.subject(player)),
            Some(holder) if from != capitol => {
                format!("{} took {whose}, {hex}, from {}.", self.subject(player), self.object(holder))
            }
            _ => format!("{} took {whose}, {hex}.", self.subject(player)),
        }
    }

    fn battle(self, hex: Spot, nations: Sides<PlayerId>, fought: &Fought<Hive>, takes: bool) -> String {
        let kind = fought.battle.kind();
        let winner = match fought.winner {
            Winner::Attacker => Role::Attacker,
            Winner::Defender => Role::Defender,
            Winner::Draw => {
                let end = if kind == Kind::Exploration {
                    "both went back"
                } else {
                    "neither side was left to fight"
                };
                return format!(
                    "{} met {} at {hex}, and {end}.",
                    self.subject(nations.attacker),
                    self.object(nations.defender)
                );
            }
        };
        let loser = if winner == Role::Attacker { Role::Defender } else { Role::Attacker };
        let (victor, beaten) = (self.subject(*nations.of(winner)), self.object(*nations.of(loser)));
        let deed = match kind {
            _ if takes => format!("took {hex} from {beaten}"),
            Kind::Land if winner == Role::Defender => format!("held {hex} against {beaten}"),
            Kind::Naval => format!("beat {beaten} at sea in {hex}"),
            Kind::Exploration => format!("drove {beaten} out of unclaimed {hex}"),
            _ => format!("beat {beaten} at {hex}"),
        };
        let size = |role| fought.battle.force(role).units().fighters(kind);
        format!(
            "{victor} {deed}, {} against {}, with {} left.",
            size(winner),
            size(loser),
            units(fought.survivors.of(winner))
        )
    }

    #[rustfmt::skip]
    fn shift(self, Shift { fate, player, hex, to, other, units: moved }: Shift) -> String {
        let (who, units, to, other) = (self.subject(player), units(&moved), to.unwrap_or(hex), self.object(other.unwrap_or(player)));
        match fate {
            Fate::Given => format!("{who} gave {other} {units} at {to}."),
            Fate::GiftLapsed => format!("{who} could not give {other} {units}: {to} fell or had no room."),
            Fate::CalledOff => format!("{who} could not land {units} at {to}: its owner's ships were still in {hex}."),
            Fate::Rebased => format!("{who} rebased {units} at {to}, for want of the old base."),
            Fate::Drowned => format!("{who} lost {units} aboard transports sunk in {hex}."),
            Fate::Stranded => format!("{who} lost {units} turned back from {hex}, with nowhere to go."),
            Fate::Crashed => format!("{who} lost {units} over {hex}, with no free base in reach."),
            Fate::CaughtOnGround => format!("{who} lost {units} on the ground at {hex}."),
            Fate::Disbanded => format!("{who} disbanded {units} in {hex}."),
            Fate::Recruited | Fate::Landed | Fate::Returned => format!("{who} brought {units} to {to}."),
        }
    }

    pub fn threat(self, threat: &Threat) -> String {
        match *threat {
            Threat::Battle { rival, hex, is_capitol, ref battle, chance } => {
                let (place, aim) = match battle.kind() {
                    Kind::Naval => (format!("your ships in {hex}"), "win"),
                    _ if is_capitol => (format!("your capitol, {hex},"), "take it"),
                    _ => (hex.to_string(), "take it"),
                };
                let (rival, chance) = (self.subject(rival), Language::En.percent(chance));
                format!("{rival} can attack {place} with {}: {chance} to {aim}.", force(&battle.attacker))
            }
            Threat::Undefended { rival, ref hexes } => {
                format!("{} can walk into {}, where you leave no troops.", self.subject(rival), listed(hexes))
            }
            Threat::Others(ref hexes) => format!("Also within reach: {}.", listed(hexes)),
        }
    }
}

pub fn idle_line(idle: &Idle) -> String {
    match *idle {
        Idle::Credits { left, vanish: false } => format!("You have {} unspent.", credits(left)),
        Idle::Credits { left, .. } => {
            format!("You have {} unspent, and keep none without your capitol.", credits(left))
        }
        Idle::FreeBase(base) => format!("You may still designate a free {}.", base.row().name),
        Idle::Bases(ref hexes) => format!("Nothing is being built at {}.", listed(hexes)),
        Idle::Units(hex, ref idle) => format!("No order for {} at {hex}.", units(idle)),
        Idle::OtherUnits(ref hexes) => format!("No order for the units at {}.", listed(hexes)),
        Idle::Airwings(ref hexes) => {
            let airwings = if hexes.len() == 1 { "airwing" } else { "airwings" };
            format!("No order for the {airwings} at {}.", listed(hexes))
        }
    }
}

/// "C4 and the city at C5", or "6 provinces (with the city at C5)".
fn spoils(taken: &[Handover]) -> String {
    let named = |province: &Handover| match province.building {
        Some(building) => format!("the {} at {}", building.row().name, province.hex),
        None => province.hex.to_string(),
    };
    if taken.len() <= 2 {
        return Language::En.list(&taken.iter().map(named).collect::<Vec<_>>());
    }
    let is_prize =
        |province: &&Handover| province.building.is_some_and(|building| building != Building::Town);
    let prize = taken.iter().find(is_prize).map(|province| format!(" (including {})", named(province)));
    format!("{} provinces{}", taken.len(), prize.unwrap_or_default())
}

/// "C4, C5 and D5", or "C4, C5, D5, D6, D7 and 3 more hexes".
pub(super) fn listed(hexes: &[Spot]) -> String {
    let mut names: Vec<String> = hexes.iter().take(MOST_NAMED).map(Spot::to_string).collect();
    if hexes.len() > MOST_NAMED {
        names.push(counted((hexes.len() - MOST_NAMED) as u32, "more hex", "more hexes"));
    }
    Language::En.list(&names)
}
