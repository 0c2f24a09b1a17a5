//! A turn's events in English.

use super::credits;
use crate::battle::{Fought, Sides, likelihood};
use crate::games::hive::Hive;
use crate::games::hive::battle::{Kind, Units, words};
use crate::games::hive::campaign::event::{
    Account, Event, Fate, Gain, Handover, Shift, Transfer, Work, Works,
};
use crate::games::hive::campaign::map::Spot;
use crate::games::hive::campaign::world::{Fleet, Province};
use crate::games::hive::tables::Building;
use crate::prelude::*;
use crate::text::document::{Document, Topic};
use crate::text::words::{counted, joined};
use crate::turns::{PlayerId, Roster};

/// The parts of a post, in order.
#[derive(Clone, Copy, PartialEq)]
enum Part {
    /// Corrections, which have their own heading, and nations going out.
    News,
    Battles,
    Borders,
    Units,
    Spending,
    Treasuries,
}

const PARTS: [(Part, &str); 6] = [
    (Part::News, ""),
    (Part::Battles, "Battles"),
    (Part::Borders, "Borders"),
    (Part::Units, "Landings, retreats and gifts"),
    (Part::Spending, "Building and recruiting"),
    (Part::Treasuries, "Treasuries"),
];

fn part(event: &Event) -> Part {
    match event {
        Event::Drawn { .. } | Event::Battle { .. } | Event::Units(Shift { fate: Fate::Drowned, .. }) => {
            Part::Battles
        }
        Event::Taken(_) | Event::Plundered(_) => Part::Borders,
        Event::Built(_) | Event::Units(Shift { fate: Fate::Recruited, .. }) => Part::Spending,
        Event::Units(Shift { fate: Fate::Disbanded, .. }) => Part::News,
        Event::Units(_) | Event::Paid(_) => Part::Units,
        Event::Account(_) => Part::Treasuries,
        _ => Part::News,
    }
}

pub fn tell(events: &[Event], players: &Roster, out: &mut Document) {
    let mut teller = Teller { players, out };
    for (wanted, heading) in PARTS {
        let told: Vec<&Event> = events.iter().filter(|event| part(event) == wanted).collect();
        if !told.is_empty() && !heading.is_empty() {
            teller.out.section(heading.into());
        }
        match wanted {
            Part::Spending => teller.spending(&told),
            Part::Treasuries => teller.treasuries(&told),
            _ => told.iter().for_each(|event| teller.event(event)),
        }
        if wanted == Part::Borders {
            teller.claims(&told);
        }
    }
}

/// A part of a nation's line.
type Item = (PlayerId, String);

struct Teller<'a> {
    players: &'a Roster,
    out: &'a mut Document,
}

impl<'a> Teller<'a> {
    fn name(&self, player: PlayerId) -> &'a str {
        self.players.name(player)
    }

    fn event(&mut self, event: &Event) {
        let sentence = match *event {
            Event::Battle { hex, nations, ref fought } => return self.battle(hex, nations, fought),
            Event::Drawn { hex, ref order, ref rolls } => {
                let (order, rolls) =
                    (joined(order.iter().map(|player| self.name(*player)), ", "), joined(rolls, ", "));
                self.out.paragraph(format!(
                    "Several nations meet at {hex}. The dice ({rolls}) put them in this order: {order}."
                ));
                return self.out.tag(event.topic());
            }
            Event::Units(shift) if shift.fate == Fate::Drowned => {
                self.out.paragraph(self.shift(shift));
                return self.out.tag(event.topic());
            }
            Event::Taken(Handover { cause: Gain::Claim, capitol: None, .. })
            | Event::Built(_)
            | Event::Account(_) => return,
            Event::Taken(handover) => self.handover(handover),
            Event::Units(shift) => self.shift(shift),
            Event::Paid(Transfer { player, other, credits: sum }) => {
                format!("{} gives {} {}.", self.name(player), self.name(other), credits(sum))
            }
            Event::Plundered(Transfer { player, other, credits: sum }) => {
                format!(
                    "{} plunders {} from {}, which took its capitol.",
                    self.name(player),
                    credits(sum),
                    self.name(other)
                )
            }
            Event::Out(player) => {
                format!("{} has no province and no land unit left, and is out.", self.name(player))
            }
            Event::Joined { player, capitol, crowded_by } => {
                let warning = crowded_by.map(|other| {
                    format!(" Warning: this start is crowded, close to the land of {}.", self.name(other))
                });
                format!(
                    "{} joins, with its capitol at {capitol}.{}",
                    self.name(player),
                    warning.unwrap_or_default()
                )
            }
            Event::Resigned(player) => {
                format!("{} resigns. Its units disband, and its land is unclaimed again.", self.name(player))
            }
            Event::SetCredits { player, credits: sum } => {
                format!("{} now has {}.", self.name(player), credits(sum))
            }
            Event::SetGrants { player, nation } => {
                let grants = [
                    (nation.had_harbour, "landlocked harbour"),
                    (nation.had_military_base, "military base"),
                    (nation.had_naval_base, "naval base"),
                ];
                let had = joined(grants.iter().filter(|(had, _)| *had).map(|(_, name)| name), ", ");
                format!(
                    "The free bases that {} has had: {}.",
                    self.name(player),
                    if had.is_empty() { "none" } else { &had }
                )
            }
            Event::SetProvince(Province { hex, owner, building, armies, cavalry, airwings }) => {
                let building =
                    building.map(|building| format!(", has {}", building.with_article())).unwrap_or_default();
                let units = words::units(&Units { armies, cavalry, airwings, ..Units::default() });
                format!("{hex} now belongs to {}{building} and holds {units}.", self.name(owner))
            }
            Event::SetFleet(Fleet { hex, owner, destroyers, transports, armies, cavalry }) => {
                let cargo = words::units(&Units { armies, cavalry, ..Units::default() });
                let (destroyers, transports) = (
                    counted(destroyers, "destroyer", "destroyers"),
                    counted(transports, "transport", "transports"),
                );
                format!(
                    "In {hex}, {} now has {destroyers} and {transports}, with {cargo} aboard.",
                    self.name(owner)
                )
            }
            Event::SetHex { hex, sea } => {
                format!("{hex} is now {}.", if sea { "a sea" } else { "unclaimed land" })
            }
        };
        self.out.item(sentence);
        self.out.tag(event.topic());
    }

    fn battle(&mut self, hex: Spot, nations: Sides<PlayerId>, fought: &Fought<Hive>) {
        let names = Sides::by_role(|role| self.name(*nations.of(role)).into());
        let Sides { attacker, defender } = &names;
        self.out.subsection(match fought.battle.kind() {
            Kind::Naval => format!("{hex}, at sea: {attacker} against {defender}"),
            Kind::Exploration => format!("{hex}, unclaimed: {attacker} meets {defender}"),
            Kind::Contest => format!("{hex}: {attacker} meets {defender}, a rival attacker"),
            _ => format!("{hex}: {attacker} attacks {defender}"),
        });
        self.out.tag(Topic::Battle);
        words::explain(fought, &names, self.out);
        let chance = (!fought.steps.is_empty()).then(|| likelihood(fought, Language::En)).flatten();
        self.out.lines([words::summary(fought, &names)].into_iter().chain(chance).collect());
    }

    fn handover(&self, Handover { cause, player, hex, from, building, capitol }: Handover) -> String {
        let (name, loser) = (self.name(player), from.map_or("nobody", |from| self.name(from)));
        let place = match capitol {
            Some(founder) if founder == player => format!("its own capitol, {hex},"),
            Some(founder) => format!("{hex}, the capitol of {},", self.name(founder)),
            None => hex.to_string(),
        };
        let damage = match building {
            Some(Building::Town) => " The town is destroyed.".into(),
            Some(building) => format!(" The {} is reduced to a town.", building.row().name),
            None => String::new(),
        };
        match cause {
            Gain::Claim => format!("{name} claims {place} which lay abandoned."),
            Gain::Conquest => format!("{name} takes {place} from {loser}.{damage}"),
            Gain::Gift => format!("{name} is given {place} by {loser}."),
            Gain::GiftLapsed => format!("The gift of {place} to {name} lapses, as it fell to {loser}."),
        }
    }

    fn shift(&self, Shift { fate, player, hex, to, other, units }: Shift) -> String {
        let (name, units, to) = (self.name(player), words::units(&units), to.unwrap_or(hex));
        let other = self.name(other.unwrap_or(player));
        match fate {
            Fate::Recruited => format!("{units} at {hex}"),
            Fate::Landed => format!("{name} lands {units} at {to} from {hex}."),
            Fate::CalledOff => {
                format!("{name} keeps {units} aboard in {hex}: ships of the owner of {to} are still there.")
            }
            Fate::Returned => format!("{name} pulls {units} back from {hex} to {to}."),
            Fate::Rebased => format!("{name} rebases {units} at {to}, for want of the old base."),
            Fate::Given => format!("{name} gives {other} {units} at {to}."),
            Fate::GiftLapsed => {
                format!("The gift of {units} from {name} to {other} lapses: {to} fell or has no room.")
            }
            Fate::Drowned => format!("{name} loses {units} aboard the sunken transports."),
            Fate::Stranded => {
                format!("{name} loses {units} turned back from {hex}, with no province to return to.")
            }
            Fate::Crashed => format!("{name} loses {units} over {hex}, with no free base in reach."),
            Fate::CaughtOnGround => format!("{name} loses {units} on the ground at {hex}."),
            Fate::Disbanded => format!("{name} disbands {units} in {hex}."),
        }
    }

    /// A line for each nation that `item` has something on.
    fn by_nation(
        &mut self,
        events: &[&Event],
        verb: &str,
        topic: Topic,
        item: fn(&Self, &Event) -> Option<Item>,
    ) {
        let items: Vec<Item> = events.iter().filter_map(|event| item(self, event)).collect();
        for player in self.players.ids() {
            let own = joined(items.iter().filter(|(owner, _)| *owner == player).map(|(_, item)| item), ", ");
            if !own.is_empty() {
                self.out.item(format!("{}{verb} {own}.", self.name(player)));
                self.out.tag(topic);
            }
        }
    }

    fn claims(&mut self, events: &[&Event]) {
        self.by_nation(events, " claims", Topic::Claim, |_, event| match *event {
            Event::Taken(Handover { cause: Gain::Claim, capitol: None, player, hex, .. }) => {
                Some((player, hex.to_string()))
            }
            _ => None,
        });
    }

    fn spending(&mut self, events: &[&Event]) {
        self.by_nation(events, ":", Topic::Building, |teller, event| match *event {
            Event::Built(built) => Some((built.player, works(built))),
            Event::Units(shift) => Some((shift.player, teller.shift(shift))),
            _ => None,
        });
    }

    fn treasuries(&mut self, events: &[&Event]) {
        let accounts: Vec<&Account> = events
            .iter()
            .filter_map(|event| if let Event::Account(account) = event { Some(account) } else { None })
            .collect();
        self.out.tag(accounts.first().map(|_| Topic::Income));
        type Column = (&'static str, fn(&Account) -> i64);
        let columns: [Column; 7] = [
            ("Had", |account| account.before),
            ("Gifts", |account| account.gifts),
            ("Spent", |account| account.spent),
            ("Income", |account| account.income),
            ("Plunder", |account| account.plunder),
            ("Lost", |account| account.lost),
            ("Has", |account| account.after),
        ];
        let used =
            || columns.iter().filter(|(_, figure)| accounts.iter().any(|account| figure(account) != 0));
        let row = |account: &&Account| {
            [self.name(account.player).into()]
                .into_iter()
                .chain(used().map(|(_, figure)| figure(account).to_string()))
                .collect()
        };
        if !accounts.is_empty() {
            let rows = accounts.iter().map(row).collect();
            self.out.table(
                ["Nation"].into_iter().chain(used().map(|(name, _)| *name)).map(String::from).collect(),
                rows,
            );
        }
    }
}

fn works(Works { hex, cause, building, .. }: Works) -> String {
    let building = building.map_or("nothing".into(), Building::with_article);
    match cause {
        Work::Bought => format!("{building} at {hex}"),
        Work::Demolished => format!("{hex} demolished to {building}"),
        Work::FirstHarbour => format!("{building} at {hex} (its first coastal town)"),
        Work::CapitolLost => format!("{building} at {hex} (free, for its lost capitol)"),
    }
}
