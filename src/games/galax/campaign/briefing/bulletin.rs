//! The last turn as news for a post.

use core::cmp::Reverse;

use super::news::{each_once, misses, toll};
use crate::games::galax::Galax;
use crate::games::galax::campaign::event::{Defeat, Event};
use crate::games::galax::campaign::ship::ShipName;
use crate::games::galax::campaign::words::{Line, sentence, ship_of};
use crate::prelude::*;
use crate::turns::{Bulletin, LastTurn, PlayerId, Weight};

pub fn bulletin(turn: &LastTurn<Galax>, out: &mut Bulletin) {
    let players = &turn.report.players;
    for event in turn.events {
        let weight = match event {
            Event::ConvoyArrived { .. } | Event::TimeUp { .. } => Weight::Fate,
            Event::Out { cause: Defeat::ConvoyLost, .. } => Weight::Major,
            Event::Destroyed { host: Some(_), .. } | Event::Repaired { .. } | Event::OrderDrawn { .. } => {
                Weight::Routine
            }
            _ => continue,
        };
        out.story(weight, sentence(event, players));
    }
    losses(turn, out);
    volleys(turn, out);
    misses(turn).into_iter().for_each(|note| out.story(Weight::Minor, note.text));
}

/// A line for each side that lost ships, the dearest loss first.
fn losses(turn: &LastTurn<Galax>, out: &mut Bulletin) {
    let mut wrecks = Vec::new();
    for event in turn.events {
        if let Event::Destroyed { ship, hull, .. } = event {
            wrecks.push((ship, turn.after.house_rules.tables.hull(*hull).cost));
        }
    }
    wrecks.sort_by_key(|(_, cost)| Reverse(*cost));
    for owner in each_once(wrecks.iter().map(|(ship, _)| ship.owner)) {
        let ships: Vec<&ShipName> =
            wrecks.iter().map(|(ship, _)| *ship).filter(|ship| ship.owner == owner).collect();
        let firers = turn.events.iter().flat_map(|event| match event {
            Event::Struck { target, firers, .. } if ships.contains(&target) => firers.as_slice(),
            _ => &[],
        });
        let to: Vec<PlayerId> = each_once(firers.map(|firer| firer.owner));
        out.story(
            Weight::Capture,
            Line::Losses { owner, ships: &ships, to: &to }.say(&turn.report.players, None),
        );
    }
}

/// Kills first, then by damage.
fn volleys(turn: &LastTurn<Galax>, out: &mut Bulletin) {
    let players = &turn.report.players;
    let mut volleys = Vec::new();
    for event in turn.events {
        if let Event::Struck { target, hex, firers, fought } = event {
            volleys.push((target, *hex, firers, fought, toll(fought)));
        }
    }
    volleys.sort_by_key(|(.., (damage, left))| (*left > 0, Reverse(*damage)));
    for (target, hex, shots, fought, (damage, left)) in volleys {
        let line = Line::Volley { target, hex, firers: &each_once(shots), damage, left };
        out.battle(line.say(players, None), fought);
        for side in each_once(shots.iter().map(|firer| firer.owner)) {
            let own = shots.iter().zip(&fought.steps).filter(|(firer, _)| firer.owner == side);
            let rolls = own.flat_map(|(_, step)| &step.rolls).map(u32::to_string).collect();
            out.rolled(side, &ship_of(target, players), rolls);
        }
    }
}
