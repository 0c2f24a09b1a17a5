//! Victory points, and the end of the game.

use super::State;
use super::event::{Ending, Event};
use super::world::World;
use crate::base::data::id_of;
use crate::base::limits::STOCK;
use crate::prelude::*;
use crate::turns::PlayerId;

/// Returns the new total.
pub fn award(world: &mut World, player: PlayerId, points: u32) -> u32 {
    let total = &mut world.empire_mut(player).victory_points;
    *total = STOCK.min(*total + points);
    *total
}

/// The points that a player's planets give in a turn.
pub fn income(state: &State, player: PlayerId) -> u32 {
    state.world.held_by(player).map(|place| state.house_rules.tables.points(&place.planets)).sum()
}

pub fn score(state: &mut State, events: &mut Vec<Event>) {
    for player in state.players.playing() {
        let planets = income(state, player);
        events.push(Event::Scored { player, planets, total: award(&mut state.world, player, planets) });
    }
}

/// Those still in the game, the leader first.
pub fn ranked(state: &State) -> Vec<PlayerId> {
    let mut ranked: Vec<PlayerId> = state.players.playing().collect();
    ranked.sort_by_key(|player| core::cmp::Reverse(state.world.empire(*player).victory_points));
    ranked
}

pub fn judge(state: &mut State, events: &mut Vec<Event>) {
    let points = |player: PlayerId| state.world.empire(player).victory_points;
    let ranked = ranked(state);
    let winning_lead = state.house_rules.tables.winning_lead;
    let is_last_turn = state.house_rules.turn_limit.is_some_and(|limit| state.turn >= limit);
    let (winner, ending) = match *ranked.as_slice() {
        [first, second, ..] if points(first) - points(second) >= winning_lead => (Some(first), Ending::Lead),
        [first, second, ..] if is_last_turn => {
            ((points(first) > points(second)).then_some(first), Ending::TurnLimit)
        }
        [_, _, ..] => return,
        _ => (ranked.first().copied(), Ending::LastStanding),
    };
    state.end(winner, &id_of(&ending));
    events.push(Event::Ended(ending));
}
