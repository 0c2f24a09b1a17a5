//! The last turn as news for a post.

use core::cmp::Reverse;

use super::Tiding;
use super::news::{growth_and_standing, line_on};
use crate::battle::{Fought, Role, Winner};
use crate::games::sectors::Sectors;
use crate::games::sectors::campaign::event::Event;
use crate::games::sectors::campaign::words;
use crate::games::sectors::sector::Sector;
use crate::prelude::*;
use crate::turns::{Bulletin, LastTurn, PlayerId, Weight};

pub fn bulletin(turn: &LastTurn<Sectors>, out: &mut Bulletin) {
    let told =
        |event| words::event(event, &turn.after.players, &turn.after.house_rules.tables, turn.language);
    for event in turn.events {
        let (weight, line) = match *event {
            Event::Ended(_) => (Weight::Fate, Some(told(event))),
            Event::Razed { at, player, home: false } => (Weight::Capture, Some(razed(turn, at, player))),
            Event::Influenced { .. } => (Weight::Capture, line_on(event, turn)),
            Event::Raided { .. } => (Weight::Minor, line_on(event, turn)),
            Event::Banned { .. } | Event::Drawn { .. } => (Weight::Routine, Some(told(event))),
            _ => continue,
        };
        line.into_iter().for_each(|line| out.story(weight, line));
    }
    battles(turn, out);
    let [settled, standing] = growth_and_standing(turn);
    settled.into_iter().for_each(|line| out.story(Weight::Minor, line));
    standing.into_iter().for_each(|line| out.story(Weight::Routine, line));
}

/// A defender can lose the sector and still win the battle.
fn razed(turn: &LastTurn<Sectors>, sector: Sector, loser: PlayerId) -> String {
    let victor = turn.events.iter().find_map(|event| match *event {
        Event::Battle { at, sides, ref fought }
            if (at, sides.defender, fought.winner) == (sector, loser, Winner::Attacker) =>
        {
            Some(sides.attacker)
        }
        _ => None,
    });
    let name = |player| Some(turn.after.players.name(player));
    let tiding = match victor {
        Some(victor) => Tiding::Stormed { by: name(victor), from: name(loser), at: sector },
        None => Tiding::Razed(name(loser), sector),
    };
    words::tiding(tiding, turn.language)
}

fn dice(fought: &Fought<Sectors>, role: Role) -> Vec<String> {
    let fires =
        fought.steps.iter().map(|step| if role == Role::Attacker { &step.attacker } else { &step.defender });
    fires.flat_map(|fire| &fire.rolls).flat_map(|roll| &roll.dice).map(u32::to_string).collect()
}

/// The one that took the most dice first.
fn battles(turn: &LastTurn<Sectors>, out: &mut Bulletin) {
    let mut battles = Vec::new();
    for event in turn.events {
        if let Event::Battle { at, sides, fought } = event {
            battles.push((event, at, sides, fought, Role::BOTH.map(|role| dice(fought, role))));
        }
    }
    battles.sort_by_key(|(.., [attacker, defender])| Reverse(attacker.len() + defender.len()));
    for (event, at, sides, fought, dice) in battles {
        out.battle(line_on(event, turn).unwrap_or_default(), fought);
        for (role, rolls) in Role::BOTH.into_iter().zip(dice) {
            out.rolled(*sides.of(role), &at.to_string(), rolls);
        }
    }
}
