//! What holds in every world that play and corrections can make.

use super::world::{Empire, Place, World};
use crate::games::sectors::sector::Sector;
use crate::games::sectors::tables::{MAX_PLANETS, MAX_PLAYERS, MAX_SHIPS, Planet, Structure, Technology};
use crate::limits;
use crate::prelude::*;
use crate::turns::{PlayerId, Roster};

fn require(holds: bool, key: &str, message: &str) -> Result<()> {
    if holds { Ok(()) } else { Err(Error::new("invalid-state", message.into()).at(key)) }
}

pub fn world(world: &World, players: &Roster) -> Result<()> {
    world.prices.check().at("prices")?;
    require(world.empires.len() == players.count(), "empires", "There is one empire for each player.")?;
    require(
        players.playing().count() <= MAX_PLAYERS,
        "empires",
        "At most 6 players are in the game at once.",
    )?;
    let in_order = world.sectors.iter().map(|place| place.at).eq(Sector::all());
    require(in_order, "sectors", "The board lists all 61 sectors in order, from A1 to I5.")?;
    for (index, each) in world.sectors.iter().enumerate() {
        place(each, players).at_item("sectors", index)?;
    }
    for (player, each) in players.ids().zip(&world.empires) {
        empire(each, world, player, players.is_out(player)).at_item("empires", player.index())?;
    }
    Ok(())
}

pub fn planet_count(count: usize) -> Result<()> {
    limits::at_most(count as u64, MAX_PLANETS as u64, "planets in a sector")
}

fn place(place: &Place, players: &Roster) -> Result<()> {
    let is_playing = |player: PlayerId, key| {
        players.check_id(player).at(key)?;
        require(!players.is_out(player), key, "A player who is out has no sectors and no ships.")
    };
    planet_count(place.planets.len()).at("planets")?;
    if let Some(holding) = place.holding {
        is_playing(holding.player, "holding.player")?;
        require(!place.planets.is_empty(), "holding", "Nobody can hold a sector without planets.")?;
    }
    if let Some(fleet) = place.fleet {
        is_playing(fleet.player, "fleet.player")?;
        require(!fleet.ships.is_empty(), "fleet.ships", "A fleet has at least one ship.")?;
    }
    require(!place.blockaded || place.holding.is_some(), "blockaded", "Only a held sector can be blockaded.")
}

fn empire(empire: &Empire, world: &World, player: PlayerId, is_out: bool) -> Result<()> {
    let Empire { yen, metal, energy, victory_points, .. } = *empire;
    for (key, amount) in
        [("yen", yen), ("metal", metal), ("energy", energy), ("victoryPoints", victory_points)]
    {
        limits::at_most(amount.into(), limits::STOCK.into(), "of anything in stock").at(key)?;
    }
    limits::at_most(world.ships_of(player).count().into(), MAX_SHIPS.into(), "ships a player")?;
    let in_order = empire.technologies.is_sorted_by(|a, b| a < b);
    require(in_order, "technologies", "Technologies are listed once each, in the order of the rules.")?;
    let may_ban = empire.has(Technology::ReligiousLeader) && !is_out;
    require(empire.ban.is_none() || may_ban, "ban", "A ban needs the Religious Leader.")?;
    let home = world.place(empire.home);
    let is_home =
        home.structure_of(player) == Some(Structure::Civilisation) && home.planets == [Planet::Food];
    require(is_out || is_home, "home", "A home is its player's civilisation on one food planet.")
}
