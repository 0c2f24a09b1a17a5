//! A GM's corrections.

use super::fault::Flaw;
use super::world::{Holding, World};
use super::{State, invariants, setup};
use crate::games::sectors::sector::Sector;
use crate::games::sectors::tables::{Planet, Prices, Ships, Structure, Technology};
use crate::prelude::*;
use crate::turns::PlayerId;

#[apply(variants)]
pub enum Change {
    Join {
        name: String,
        home: Sector,
        color: Option<String>,
    },
    Resign {
        player: String,
    },
    /// What is left out stays as it is.
    SetStock {
        player: String,
        yen: Option<u32>,
        metal: Option<u32>,
        energy: Option<u32>,
        victory_points: Option<u32>,
    },
    SetTechnologies {
        player: String,
        #[serde(default)]
        technologies: Vec<Technology>,
    },
    /// A class that is left out has no ships there.
    SetShips {
        player: String,
        sector: Sector,
        destroyers: Option<u32>,
        cruisers: Option<u32>,
        frigates: Option<u32>,
    },
    /// Without a player, the sector becomes nobody's. The structure is a post unless it is given.
    SetOwner {
        sector: Sector,
        player: Option<String>,
        structure: Option<Structure>,
    },
    SetPlanets {
        sector: Sector,
        food: Option<u8>,
        metal: Option<u8>,
        energy: Option<u8>,
        metal_energy: Option<u8>,
    },
    SetBlockade {
        sector: Sector,
        #[serde(default)]
        blockaded: bool,
    },
    /// Without a sector, the ban is lifted.
    SetBan {
        player: String,
        sector: Option<Sector>,
    },
    SetPrices {
        food: u32,
        metal: u32,
        energy: u32,
    },
}

pub fn ships(destroyers: Option<u32>, cruisers: Option<u32>, frigates: Option<u32>) -> Ships {
    Ships::by_class(|class| class.of([destroyers, cruisers, frigates]).unwrap_or(0))
}

/// `counts` are in the order of [`Planet::ALL`].
pub fn planets(counts: [Option<u8>; 4]) -> Vec<Planet> {
    Planet::ALL
        .into_iter()
        .zip(counts)
        .flat_map(|(planet, count)| vec![planet; count.unwrap_or(0).into()])
        .collect()
}

pub fn make(state: &mut State, change: &Change) -> Result<()> {
    let State { world, players, language, house_rules, .. } = state;
    let find = |name: &str| players.find(name).at("player");
    match *change {
        Change::Join { ref name, home, ref color } => {
            if world.place(home).holding.is_some() || world.place(home).fleet.is_some() {
                return Err(Flaw::HomeOccupied.error(*language).at("home"));
            }
            setup::settle(world, players.add(name, color.as_deref())?, home, &house_rules.tables);
        }
        Change::Resign { ref player } => {
            let player = find(player)?;
            withdraw(world, player);
            players.set_out(player, true);
        }
        Change::SetStock { ref player, yen, metal, energy, victory_points } => {
            let empire = world.empire_mut(find(player)?);
            empire.yen = yen.unwrap_or(empire.yen);
            empire.metal = metal.unwrap_or(empire.metal);
            empire.energy = energy.unwrap_or(empire.energy);
            empire.victory_points = victory_points.unwrap_or(empire.victory_points);
        }
        Change::SetTechnologies { ref player, ref technologies } => {
            let empire = world.empire_mut(find(player)?);
            empire.technologies =
                Technology::ALL.into_iter().filter(|each| technologies.contains(each)).collect();
            if !empire.has(Technology::ReligiousLeader) {
                empire.ban = None;
            }
        }
        Change::SetShips { ref player, sector, destroyers, cruisers, frigates } => {
            let (player, place) = (find(player)?, world.place_mut(sector));
            if place.fleet.is_some_and(|fleet| fleet.player != player) {
                return Err(Flaw::OthersFleet.error(*language).at("sector"));
            }
            place.station(player, ships(destroyers, cruisers, frigates));
        }
        Change::SetOwner { sector, ref player, structure } => {
            let (owner, place) = (player.as_deref().map(find).transpose()?, world.place_mut(sector));
            place.holding = owner.map(|player| Holding { player, structure: structure.unwrap_or_default() });
            place.blockaded &= owner.is_some();
        }
        Change::SetPlanets { sector, food, metal, energy, metal_energy } => {
            let planets = planets([metal_energy, metal, energy, food]);
            invariants::planet_count(planets.len())?;
            world.place_mut(sector).planets = planets;
        }
        Change::SetBlockade { sector, blockaded } => world.place_mut(sector).blockaded = blockaded,
        Change::SetBan { ref player, sector } => world.empire_mut(find(player)?).ban = sector,
        Change::SetPrices { food, metal, energy } => {
            world.prices = Prices { food, metal, energy };
            house_rules.tables.check_prices(world.prices)?;
        }
    }
    Ok(())
}

/// Takes a player off the board. The home becomes a food planet like any other.
fn withdraw(world: &mut World, player: PlayerId) {
    world.empire_mut(player).ban = None;
    for place in &mut world.sectors {
        let raiders_left = place.fleet.take_if(|fleet| fleet.player == player).is_some();
        let owner_left = place.holding.take_if(|holding| holding.player == player).is_some();
        place.blockaded &= !raiders_left && !owner_left;
    }
}
