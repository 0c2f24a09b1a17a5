//! The last turn in a few lines.

use core::cmp::Reverse;

use super::note;
use crate::battle::{Fought, Role, Sides};
use crate::games::hive::Hive;
use crate::games::hive::campaign::event::{Account, Event, Fate, Gain, Handover, Shift, Transfer};
use crate::games::hive::campaign::map::Spot;
use crate::games::hive::campaign::words::Voice;
use crate::prelude::*;
use crate::text::document::Topic;
use crate::turns::{LastTurn, Note, PlayerId};

pub enum News<'a> {
    Out(PlayerId),
    Capitol(Handover),
    /// With whether the attacker took the hex by it.
    Battle {
        hex: Spot,
        nations: Sides<PlayerId>,
        fought: &'a Fought<Hive>,
        takes: bool,
    },
    /// Provinces that changed hands without a battle.
    Provinces {
        cause: Gain,
        player: PlayerId,
        from: Option<PlayerId>,
        hexes: Vec<Spot>,
    },
    Units(Shift),
    Paid(Transfer),
    Plundered(Transfer),
    Skipped(u32),
    Income(Account),
}

/// The lightest first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Weight {
    Income,
    Claim,
    Gift,
    Mishap,
    Battle,
    Gain,
    Loss,
    Capitol,
    Out,
}

pub fn news(turn: &LastTurn<Hive>) -> Vec<Note> {
    let voice = Voice { players: &turn.after.players, viewer: turn.viewer };
    gather(turn).iter().map(|news| news.note(voice).about(news.topic())).collect()
}

/// The weightiest first.
pub(super) fn gather<'a>(turn: &LastTurn<'a, Hive>) -> Vec<News<'a>> {
    let mut news: Vec<News> = Vec::new();
    turn.events.iter().for_each(|event| add(&mut news, event, turn));
    let own_orders = turn.report.orders.iter().find(|orders| Some(orders.player) == turn.viewer);
    news.extend(own_orders.filter(|orders| orders.skipped > 0).map(|orders| News::Skipped(orders.skipped)));
    news.sort_by_key(|news| Reverse((news.weight(turn.viewer), news.size())));
    news
}

/// A nation hears of its own affairs, and of all that befalls capitols and nations. The public hears of every fight.
fn add<'a>(news: &mut Vec<News<'a>>, event: &'a Event, turn: &LastTurn<Hive>) {
    let is_for = |one: PlayerId, other: Option<PlayerId>| {
        turn.viewer.is_none_or(|viewer| viewer == one || Some(viewer) == other)
    };
    let is_private = turn.viewer.is_some();
    match *event {
        Event::Out(player) => news.push(News::Out(player)),
        Event::Battle { hex, nations, ref fought } if is_for(nations.attacker, Some(nations.defender)) => {
            news.push(News::Battle { hex, nations, fought, takes: false });
        }
        Event::Taken(Handover { cause: Gain::GiftLapsed, .. }) => {}
        Event::Taken(handover @ Handover { capitol: Some(_), .. }) => news.push(News::Capitol(handover)),
        Event::Taken(handover)
            if is_for(handover.player, handover.from) && (is_private || handover.from.is_some()) =>
        {
            add_province(news, handover);
        }
        Event::Units(shift) if is_private && is_for(shift.player, shift.other) => {
            let is_routine = matches!(shift.fate, Fate::Recruited | Fate::Landed | Fate::Returned);
            news.extend((!is_routine).then_some(News::Units(shift)));
        }
        Event::Paid(gift) if is_private && is_for(gift.player, Some(gift.other)) => {
            news.push(News::Paid(gift))
        }
        Event::Plundered(loot) if is_for(loot.player, Some(loot.other)) => news.push(News::Plundered(loot)),
        Event::Account(account) if Some(account.player) == turn.viewer => news.push(News::Income(account)),
        _ => {}
    }
}

/// It goes with the battle that won it, or with the other provinces that went the same way.
pub(super) fn add_province(news: &mut Vec<News>, Handover { cause, player, from, hex, .. }: Handover) {
    for known in news.iter_mut() {
        if let News::Battle { hex: field, nations, takes, .. } = known
            && (Gain::Conquest, *field, nations.attacker, Some(nations.defender))
                == (cause, hex, player, from)
        {
            return *takes = true;
        }
    }
    for known in news.iter_mut() {
        if let News::Provinces { cause: like, player: taker, from: loser, hexes } = known
            && (*like, *taker, *loser) == (cause, player, from)
        {
            return hexes.push(hex);
        }
    }
    news.push(News::Provinces { cause, player, from, hexes: vec![hex] });
}

impl News<'_> {
    fn weight(&self, viewer: Option<PlayerId>) -> Weight {
        let conquest = |loser| if loser == viewer { Weight::Loss } else { Weight::Gain };
        match *self {
            Self::Out(_) => Weight::Out,
            Self::Capitol(Handover { player, from, .. })
                if viewer.is_none() || [Some(player), from].contains(&viewer) =>
            {
                Weight::Capitol
            }
            Self::Battle { nations, takes: true, .. } => conquest(Some(nations.defender)),
            Self::Provinces { cause: Gain::Conquest, from, .. } => conquest(from),
            Self::Battle { .. } => Weight::Battle,
            Self::Provinces { cause: Gain::Claim, .. } => Weight::Claim,
            Self::Provinces { .. } | Self::Paid(_) | Self::Units(Shift { fate: Fate::Given, .. }) => {
                Weight::Gift
            }
            Self::Capitol(_) | Self::Units(_) | Self::Plundered(_) | Self::Skipped(_) => Weight::Mishap,
            Self::Income(_) => Weight::Income,
        }
    }

    fn topic(&self) -> Topic {
        match self {
            Self::Out(_) => Topic::Victory,
            Self::Capitol(_) | Self::Plundered(_) => Topic::Capitol,
            Self::Battle { .. } => Topic::Battle,
            Self::Provinces { cause, .. } => cause.topic(),
            Self::Units(shift) => shift.fate.topic(),
            Self::Paid(_) => Topic::Gift,
            Self::Skipped(_) => Topic::Orders,
            Self::Income(_) => Topic::Income,
        }
    }

    /// How many fought.
    fn size(&self) -> u32 {
        let Self::Battle { fought, .. } = self else { return 0 };
        Role::BOTH
            .iter()
            .map(|role| fought.battle.force(*role).units().fighters(fought.battle.kind()))
            .fold(0, u32::saturating_add)
    }

    fn note(&self, voice: Voice) -> Note {
        let text = voice.news(self);
        match *self {
            Self::Battle { hex, nations, fought, .. } => {
                let sides = Sides::by_role(|role| voice.players.name(*nations.of(role)).into());
                let rolls =
                    fought.steps.iter().flat_map(|step| [step.attacker.roll, step.defender.roll]).collect();
                let note = note(text, &[hex]).between(nations.attacker, nations.defender);
                Note { rolls: Some(rolls), ..note.with_battle::<Hive>(&fought.battle, sides) }
            }
            Self::Capitol(Handover { hex, .. }) | Self::Units(Shift { hex, to: None, .. }) => {
                note(text, &[hex])
            }
            Self::Units(Shift { hex, to: Some(to), .. }) => note(text, &[to, hex]),
            Self::Provinces { ref hexes, .. } => note(text, hexes),
            Self::Out(_) | Self::Paid(_) | Self::Plundered(_) | Self::Skipped(_) | Self::Income(_) => {
                note(text, &[])
            }
        }
    }
}
