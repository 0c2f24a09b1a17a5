//! The last day in a few lines.

use crate::battle::Sides;
use crate::games::galaxy2::Galaxy2;
use crate::games::galaxy2::campaign::empire::{Place, Stock};
use crate::games::galaxy2::campaign::event::{Cause, Event};
use crate::games::galaxy2::campaign::knowledge::{Happening, News};
use crate::games::galaxy2::campaign::tables::Resource;
use crate::games::galaxy2::campaign::words::Wording;
use crate::prelude::*;
use crate::text::document::Topic;
use crate::turns::{LastTurn, Note, PlayerId};

/// The weightiest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Weight {
    Fate,
    Conquest,
    Battle,
    Harm,
    Dealings,
    Discovery,
    Abroad,
    Standing,
    Routine,
}

pub fn news(turn: &LastTurn<Galaxy2>) -> Vec<Note> {
    let wording = Wording::new(turn.after, turn.viewer);
    let mut notes: Vec<_> = turn
        .events
        .iter()
        .filter_map(|event| {
            Some((weight(event, &wording)?, note(event, turn.events, &wording).about(event.topic())))
        })
        .collect();
    notes.sort_by_key(|(weight, _)| *weight);
    let is_player = turn.viewer.is_some();
    let told = |(weight, note): (Weight, Note)| match weight {
        Weight::Abroad if is_player => Note { text: wording.elsewhere(&note.text), ..note },
        _ => note,
    };
    notes.into_iter().map(told).chain(routine(turn.events)).collect()
}

/// Nothing for what only repeats the player's own orders.
fn weight(event: &Event, wording: &Wording) -> Option<Weight> {
    let viewer = wording.me;
    let is_viewer = |player: &PlayerId| viewer == Some(*player);
    Some(match event {
        Event::Resigned(_) | Event::Eliminated(_) => Weight::Fate,
        Event::News(News { what, player, against, .. }) => match what {
            _ if viewer.is_some() && !is_viewer(player) && !is_viewer(against) => Weight::Abroad,
            Happening::Captured | Happening::Died => Weight::Conquest,
            Happening::Declined | Happening::Blockaded | Happening::BlockadeEnded => Weight::Harm,
            // Those who fought it are told the battle itself.
            _ if viewer.is_some() => return None,
            _ => Weight::Battle,
        },
        Event::Battle { .. } => Weight::Battle,
        Event::Moved { cause: Cause::Ordered, .. } | Event::Demolished { ordered: true, .. } => return None,
        Event::Vote { roll, .. } if !wording.numbers.is_refusal(*roll) => return None,
        Event::Declared(_) | Event::Arrived(_) | Event::Lapsed(_) | Event::Moved { .. } | Event::Gone(_) => {
            Weight::Harm
        }
        Event::Starved { .. } | Event::Demolished { .. } | Event::Orphaned { .. } | Event::Idle { .. } => {
            Weight::Harm
        }
        Event::Vote { .. } | Event::Missed(_) | Event::ByLetter(_) => Weight::Harm,
        Event::Gave { to, .. } if is_viewer(to) => Weight::Dealings,
        Event::Offered(offer) if is_viewer(&offer.to) => Weight::Dealings,
        Event::SpiedOn { .. } | Event::LoanEnded(_) | Event::Joined(_) | Event::Corrected(_) => {
            Weight::Dealings
        }
        Event::Explored { .. } | Event::Spied(_) | Event::Colonized(_) | Event::Received(_) => {
            Weight::Discovery
        }
        Event::Status { .. } => Weight::Standing,
        Event::Researched { .. } | Event::Governed { .. } => Weight::Routine,
        _ => return None,
    })
}

fn note(event: &Event, day: &[Event], wording: &Wording) -> Note {
    let place = match event {
        Event::Battle { site, players, forces, fought } => {
            let sides = Sides::by_role(|role| wording.subject(*players.of(role), Some(forces.of(role))));
            let text = wording.battle_fought(site, &sides, fought);
            return Note::new(text, vec![wording.site(site)])
                .with_battle::<Galaxy2>(&fought.battle, sides)
                .between(players.attacker, players.defender);
        }
        Event::Status { status, needed, .. } => return Note::new(wording.race(status, *needed), Vec::new()),
        Event::News(News { what: Happening::Captured, player, site, renamed, .. }) => {
            Some(wording.subject(*player, Some(renamed.as_ref().unwrap_or(&site.planet))))
        }
        Event::News(News { site, .. }) | Event::Moved { to: Place::At(site), .. } => Some(wording.site(site)),
        Event::Declared(attack) | Event::Lapsed(attack) => Some(wording.site(&attack.site)),
        Event::Arrived(seen) => Some(wording.site(&seen.site)),
        Event::Starved { planet, .. } | Event::Demolished { planet, .. } | Event::Idle { planet, .. } => {
            Some(planet.clone())
        }
        Event::Moved { force, .. } | Event::Orphaned { force, .. } => Some(force.clone()),
        Event::Explored { planet: Some((planet, _)), .. }
        | Event::Colonized(planet)
        | Event::Received(planet) => Some(planet.name.clone()),
        Event::Spied(intel) => Some(wording.subject(intel.player, intel.subject())),
        Event::SpiedOn { subject, .. } => subject.clone(),
        _ => None,
    };
    Note::new(wording.sentence_among(event, day), place.into_iter().collect())
}

/// All that was collected, in one line.
fn routine(events: &[Event]) -> Option<Note> {
    let mut collected = Stock::default();
    for event in events {
        if let Event::Collected { split, .. } = event {
            Resource::COLLECTED
                .into_iter()
                .zip(*split)
                .for_each(|(resource, amount)| collected.gain(resource, amount));
        }
    }
    (collected != Stock::default())
        .then(|| Note::new(Wording::collected(collected), Vec::new()).about(Topic::Income))
}
