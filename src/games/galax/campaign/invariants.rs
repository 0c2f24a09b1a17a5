//! What holds in every state that play can make.

use super::fleet;
use super::ship::Ship;
use super::world::Scenario;
use crate::base::limits;
use crate::games::galax::Galax;
use crate::prelude::*;
use crate::turns::{PlayerId, State};

pub fn check_turn_limit(limit: Option<u32>) -> Result<()> {
    if limit == Some(0) {
        fail!(OutOfRange, "A turn limit is 1 or more.");
    }
    limits::at_most(limit.unwrap_or(0).into(), limits::TURNS.into(), "turns")
}

pub fn check(state: &State<Galax>) -> Result<()> {
    let State { world, players, .. } = state;
    world.map.check().at("world.map")?;
    fleet::allowance_under(world.scenario, world.points, &state.house_rules.tables).at("world.points")?;
    check_turn_limit(world.turn_limit).at("world.turnLimit")?;
    for (index, ship) in world.ships.iter().enumerate() {
        players.check_id(ship.owner).at("owner").at_item("world.ships", index)?;
    }
    for (index, convoy) in world.convoys.iter().enumerate() {
        players.check_id(convoy.owner).at("owner").at_item("world.convoys", index)?;
        let repeated = world.convoys.iter().take(index).any(|other| other.owner == convoy.owner);
        if repeated || convoy.transports == 0 || world.scenario != Scenario::Custom {
            let message =
                "Only a custom scenario has convoys: one a player at most, of one transport or more.";
            return Err(Error::invalid_state("", message).at_item("world.convoys", index));
        }
    }
    players.ids().try_for_each(|player| check_side(state, player))?;
    if state.outcome.is_none()
        && (players.playing().count() < 2 || world.turn_limit.is_some_and(|last| state.turn > last))
    {
        return Err(Error::invalid_state("outcome", "This game has ended, so it needs an outcome."));
    }
    Ok(())
}

fn check_side(state: &State<Galax>, player: PlayerId) -> Result<()> {
    let (places, ships): (Vec<usize>, Vec<&Ship>) = state.world.fleet(player).unzip();
    fleet::check_size(ships.len()).at("world.ships")?;
    if let Some((index, fault)) =
        fleet::ship_faults_under(&ships, state.world.map, &state.house_rules.tables).into_iter().next()
    {
        return Err(fault.at_item("world.ships", places.get(index).copied().unwrap_or(0)));
    }
    let out = state.players.is_out(player);
    if out != ships.is_empty() && !(out && state.outcome.is_some()) {
        let error = Error::invalid_state("out", "A player is out when, and only when, they have no ship.");
        return Err(error.at_item("players", player.index()));
    }
    Ok(())
}
