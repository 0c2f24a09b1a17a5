//! What holds in every world that play and corrections can make.

use super::State;
use super::fault::Flaw;
use super::world::{Empire, Place, World};
use crate::base::limits;
use crate::games::sectors::numbers::Numbers;
use crate::games::sectors::sector::Sector;
use crate::games::sectors::tables::{MAX_PLANETS, MAX_PLAYERS, MAX_SHIPS, Planet, Structure, Technology};
use crate::prelude::*;
use crate::turns::{PlayerId, Roster};

struct Checker<'a> {
    world: &'a World,
    players: &'a Roster,
    numbers: &'a Numbers,
    language: Language,
}

pub fn check(state: &State) -> Result<()> {
    state.house_rules.check().at("houseRules")?;
    let State { world, players, house_rules, language, .. } = state;
    Checker { world, players, numbers: &house_rules.tables, language: *language }.world().at("world")
}

pub fn planet_count(count: usize) -> Result<()> {
    limits::at_most(count as u64, MAX_PLANETS as u64, "planets in a sector")
}

impl Checker<'_> {
    fn require(&self, holds: bool, key: &str, flaw: Flaw) -> Result<()> {
        if holds { Ok(()) } else { Err(flaw.error(self.language).at(key)) }
    }

    fn world(&self) -> Result<()> {
        let Self { world, players, .. } = self;
        self.numbers.check_prices(world.prices).at("prices")?;
        self.require(world.empires.len() == players.count(), "empires", Flaw::EmpireCount)?;
        self.require(players.playing().count() <= MAX_PLAYERS, "empires", Flaw::TooManyPlayers)?;
        let in_order = world.sectors.iter().map(|place| place.at).eq(Sector::all());
        self.require(in_order, "sectors", Flaw::SectorList)?;
        for (index, each) in world.sectors.iter().enumerate() {
            self.place(each).at_item("sectors", index)?;
        }
        for (player, each) in players.ids().zip(&world.empires) {
            self.empire(each, player).at_item("empires", player.index())?;
        }
        Ok(())
    }

    fn place(&self, place: &Place) -> Result<()> {
        let players = self.players;
        let is_playing = |player: PlayerId, key| {
            players.check_id(player).at(key)?;
            self.require(!players.is_out(player), key, Flaw::OutButPresent)
        };
        planet_count(place.planets.len()).at("planets")?;
        if let Some(holding) = place.holding {
            is_playing(holding.player, "holding.player")?;
            self.require(!place.planets.is_empty(), "holding", Flaw::HeldWithoutPlanets)?;
        }
        if let Some(fleet) = place.fleet {
            is_playing(fleet.player, "fleet.player")?;
            self.require(!fleet.ships.is_empty(), "fleet.ships", Flaw::EmptyFleet)?;
        }
        self.require(!place.blockaded || place.holding.is_some(), "blockaded", Flaw::BlockadeOfNobody)
    }

    fn empire(&self, empire: &Empire, player: PlayerId) -> Result<()> {
        let (world, is_out) = (self.world, self.players.is_out(player));
        let Empire { yen, metal, energy, victory_points, .. } = *empire;
        for (key, amount) in
            [("yen", yen), ("metal", metal), ("energy", energy), ("victoryPoints", victory_points)]
        {
            limits::at_most(amount.into(), limits::STOCK.into(), "of anything in stock").at(key)?;
        }
        limits::at_most(world.ships_of(player).count().into(), MAX_SHIPS.into(), "ships a player")?;
        let in_order = empire.technologies.is_sorted_by(|a, b| a < b);
        self.require(in_order, "technologies", Flaw::TechnologyList)?;
        let may_ban = empire.has(Technology::ReligiousLeader) && !is_out;
        self.require(empire.ban.is_none() || may_ban, "ban", Flaw::BanWithoutLeader)?;
        let home = world.place(empire.home);
        let is_home =
            home.structure_of(player) == Some(Structure::Civilisation) && home.planets == [Planet::Food];
        self.require(is_out || is_home, "home", Flaw::NoHome)
    }
}
