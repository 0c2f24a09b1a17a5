//! Who is out, and whether the game is over.

use super::event::{Defeat, Event, Worth};
use super::ship::Ship;
use super::world::{Convoy, World};
use crate::games::galax::Galax;
use crate::games::galax::tables::Hull;
use crate::prelude::*;
use crate::turns::{PlayerId, State};

fn transports(world: &World, owner: PlayerId) -> impl Iterator<Item = &Ship> {
    world.fleet(owner).map(|(_, ship)| ship).filter(|ship| ship.hull == Hull::Transport)
}

pub fn has_arrived(world: &World, convoy: Convoy) -> bool {
    let there =
        transports(world, convoy.owner).filter(|ship| world.map.on_edge(convoy.edge, ship.hex) == ship.hex);
    there.count() >= convoy.transports as usize
}

fn defeat(world: &World, player: PlayerId) -> Option<Defeat> {
    if world.fleet(player).next().is_none() {
        return Some(Defeat::NoShips);
    }
    let convoy = world.convoy(player)?;
    (transports(world, player).count() < convoy.transports as usize).then_some(Defeat::ConvoyLost)
}

/// Sets who is out and the outcome, from the board as it stands after `turns_played`.
pub fn judge(state: &mut State<Galax>, turns_played: u32) -> Vec<Event> {
    let mut events = Vec::new();
    let mut reason = "last-standing";
    for player in state.players.ids() {
        let defeat = defeat(&state.world, player);
        if let Some(cause) = defeat
            && !state.players.is_out(player)
        {
            events.push(Event::Out { player, cause });
        }
        if defeat == Some(Defeat::ConvoyLost) {
            reason = "convoy-lost";
        }
        state.players.set_out(player, defeat.is_some());
    }
    state.outcome = None;
    let playing: Vec<PlayerId> = state.players.playing().collect();
    let arrived: Vec<Convoy> =
        state.world.convoys.iter().copied().filter(|convoy| has_arrived(&state.world, *convoy)).collect();
    if playing.len() < 2 {
        state.end(sole(&playing), if playing.is_empty() { "none-left" } else { reason });
    } else if !arrived.is_empty() {
        events.extend(
            arrived.iter().map(|convoy| Event::ConvoyArrived { player: convoy.owner, edge: convoy.edge }),
        );
        state.end(sole(&arrived).map(|convoy| convoy.owner), "convoy-arrived");
    } else if state.world.turn_limit.is_some_and(|last| turns_played >= last) {
        events.push(call_time(state, &playing));
    } else {
        // The escort of a lost convoy leaves the others to fight on.
        state.world.ships.retain(|ship| playing.contains(&ship.owner));
    }
    events
}

fn sole<T: Copy>(items: &[T]) -> Option<T> {
    if let [item] = items { Some(*item) } else { None }
}

/// At the turn limit, the side whose surviving ships are worth most wins.
fn call_time(state: &mut State<Galax>, playing: &[PlayerId]) -> Event {
    let numbers = &state.house_rules.tables;
    let worth = |&player| Worth {
        player,
        sixths: state.world.fleet(player).map(|(_, ship)| ship.worth_in_sixths(numbers)).sum(),
    };
    let worth: Vec<Worth> = playing.iter().map(worth).collect();
    let most = worth.iter().map(|side| side.sixths).max();
    let leaders: Vec<PlayerId> =
        worth.iter().filter(|side| Some(side.sixths) == most).map(|side| side.player).collect();
    state.end(sole(&leaders), "turn-limit");
    Event::TimeUp { worth }
}
