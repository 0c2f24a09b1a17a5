//! The worst that one enemy ship can do to each of a side's, where the draft leaves it.

use super::{Rover, note};
use crate::battle::{Sides, battle_odds};
use crate::games::galax::Galax;
use crate::games::galax::battle::force::Impact;
use crate::games::galax::battle::{Battle, Shot, Target};
use crate::games::galax::campaign::plan::{Battery, Plan};
use crate::games::galax::campaign::power::Power;
use crate::games::galax::campaign::ship::Ship;
use crate::games::galax::campaign::words::{Line, ship_of};
use crate::games::galax::numbers::Numbers;
use crate::games::galax::tables::Hull;
use crate::prelude::*;
use crate::turns::{Draft, Note};

pub fn threats(draft: &Draft<Galax>) -> Vec<Note> {
    let plan = Plan::new(draft.view, draft.player, draft.text);
    let after = plan.after_docking();
    let rovers = |keeps| Rover::enemies_of(draft.player, &draft.view.world, &draft.view.house_rules, keeps);
    let armed = rovers(Power::WEAPONS);
    let exposed = after.fleet(draft.player).filter(|(_, ship)| ship.carried_by.is_none());
    let threat = |(place, ship): (usize, &Ship)| {
        worst(draft, ship, &ship.as_target_without(plan.voyage(place)?.power), &armed)
    };
    let mut threats: Vec<([f64; 2], Note)> = exposed.filter_map(threat).collect();
    let runners = if after.convoys.is_empty() { Vec::new() } else { rovers(Power::NONE) };
    threats.sort_by(|(one, _), (other, _)| other.partial_cmp(one).unwrap_or(core::cmp::Ordering::Equal));
    convoys(draft, &runners).chain(threats.into_iter().map(|(_, note)| note)).collect()
}

/// With its danger: the chance of losing the ship, and then the mean damage.
fn worst(draft: &Draft<Galax>, ship: &Ship, target: &Target, rovers: &[Rover]) -> Option<([f64; 2], Note)> {
    let (rules, numbers) = (&draft.view.house_rules, &draft.view.house_rules.tables);
    let mut volleys: Vec<(&Rover, Vec<Shot>)> =
        rovers.iter().map(|rover| (rover, broadside(rover, ship, numbers))).collect();
    volleys.retain(|(_, shots)| !shots.is_empty());
    let others = volleys.len().checked_sub(1)?;
    let (rover, shots) =
        volleys.into_iter().rev().max_by_key(|(_, shots)| dice_through(shots, target, numbers))?;
    let battle = Battle::under(rules, shots, target.clone());
    let odds = battle_odds::<Galax>(battle.clone(), Language::En).ok()?;
    let (chance, damage) = (odds.attacker, f64::from(ship.hits) - odds.expected.defender);
    let (players, enemy, own) = (&draft.view.players, rover.ship.called(), ship.called());
    let line = Line::Threat { enemy: &enemy, ship, chance, damage, others };
    let note = note(&line, players, Some(draft.player), [ship.hex, rover.ship.hex]);
    let note = note.between(enemy.owner, own.owner);
    let sides = Sides { attacker: ship_of(&enemy, players), defender: ship_of(&own, players) };
    let note = Note { chance: (chance > 0.0).then_some(chance), ..note.with_battle::<Galax>(&battle, sides) };
    Some(([chance, damage], note))
}

/// All that an enemy can fire at `target` from as near as it can come.
fn broadside(rover: &Rover, target: &Ship, numbers: &Numbers) -> Vec<Shot> {
    let enemy = rover.ship;
    let salvos = Battery::of(enemy).broadside_with_nukes();
    let (range, fighter) = (rover.nearest_to(target.hex).distance(target.hex), enemy.hull.row().fighter);
    let reaching = salvos.into_iter().filter(|(weapon, _)| numbers.band(*weapon, range, fighter).is_some());
    reaching.flat_map(|(weapon, count)| (0..count).map(move |_| Shot { weapon, range, fighter })).collect()
}

/// The dice that get past a ship's shields. A nuke outweighs any number of them.
fn dice_through(shots: &[Shot], target: &Target, numbers: &Numbers) -> u32 {
    let mut shields = target.shields;
    shots.iter().fold(0, |dice, shot| match shields.meet_under(*shot, numbers) {
        Impact::Stopped(_) => dice,
        Impact::Dice(more) => dice.saturating_add(more),
        Impact::Destroys => u32::MAX,
    })
}

/// The enemy convoys that can reach their edge.
fn convoys(draft: &Draft<Galax>, rovers: &[Rover]) -> impl Iterator<Item = Note> {
    let world = &draft.view.world;
    world.convoys.iter().filter_map(move |convoy| {
        let arrives = |rover: &&Rover| {
            (rover.ship.owner, rover.ship.hull) == (convoy.owner, Hull::Transport)
                && rover.hexes.iter().any(|hex| world.map.on_edge(convoy.edge, *hex) == *hex)
        };
        let hexes: Vec<_> = rovers.iter().filter(arrives).map(|rover| rover.ship.hex).collect();
        let can_win = hexes.len() >= convoy.transports as usize;
        can_win.then(|| note(&Line::Convoy(*convoy), &draft.view.players, Some(draft.player), hexes))
    })
}
