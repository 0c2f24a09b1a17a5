//! A new game, and a player's start in it.

mod generate;

use crate::games::sectors::numbers::Numbers;
use alloc::collections::BTreeMap;

use super::invariants;
use super::world::{Empire, Holding, Place, World};
use crate::base::dice::Rng;
use crate::games::sectors::house_rules::HouseRules;
use crate::games::sectors::sector::Sector;
use crate::games::sectors::tables::{Cost, MAX_PLAYERS, Planet, Structure};
use crate::prelude::*;
use crate::turns::{PlayerId, Roster};

#[apply(record)]
pub struct Setup {
    pub players: Vec<Entrant>,
    /// The planets of each sector that has any. Generated when absent.
    #[serde(default)]
    pub map: Option<BTreeMap<String, Vec<Planet>>>,
}

#[apply(record)]
pub struct Entrant {
    pub name: String,
    /// A corner when absent.
    #[serde(default)]
    pub home: Option<Sector>,
    #[serde(default)]
    pub color: Option<String>,
}

pub fn new_world(setup: Setup, rules: &HouseRules, players: &mut Roster, rng: &mut Rng) -> Result<World> {
    rules.check().at("houseRules")?;
    let count = setup.players.len();
    if !(2..=MAX_PLAYERS).contains(&count) {
        let message = format!("Sectors takes 2 to {MAX_PLAYERS} players, not {count}.");
        return Err(Error::of(ErrorCode::OutOfRange, message).at("players"));
    }
    let homes = homes(&setup.players)?;
    let empty = |at| Place { at, planets: Vec::new(), holding: None, fleet: None, blockaded: false };
    let sectors = Sector::all().into_iter().map(empty).collect();
    let mut world = World { prices: rules.opening_prices(), empires: Vec::new(), sectors };
    match setup.map {
        Some(map) => paint(&mut world, map).at("map")?,
        None => {
            let planets = generate::planets(&homes, rng);
            world.sectors.iter_mut().zip(planets).for_each(|(place, planets)| place.planets = planets.into());
        }
    }
    for (index, (entrant, home)) in setup.players.iter().zip(homes).enumerate() {
        let player = players.add(&entrant.name, entrant.color.as_deref()).at_item("players", index)?;
        settle(&mut world, player, home, &rules.tables);
    }
    Ok(world)
}

/// Those who chose no home get corners, spread as evenly as their number allows.
fn homes(entrants: &[Entrant]) -> Result<Vec<Sector>> {
    let mut homes: Vec<Sector> = Vec::new();
    for (index, entrant) in entrants.iter().enumerate() {
        let is_free = |corner: &Sector| {
            !homes.contains(corner) && entrants.iter().all(|other| other.home != Some(*corner))
        };
        let corners =
            Sector::CORNERS.into_iter().cycle().skip(index * Sector::CORNERS.len() / entrants.len());
        let home = entrant.home.or_else(|| corners.take(Sector::CORNERS.len()).find(is_free));
        let Some(home) = home.filter(|home| !homes.contains(home)) else {
            let error = Error::of(
                ErrorCode::HomeTaken,
                "Another player has this home. Choose another sector.".into(),
            );
            return Err(error.at("home").at_item("players", index));
        };
        homes.push(home);
    }
    Ok(homes)
}

fn paint(world: &mut World, map: BTreeMap<String, Vec<Planet>>) -> Result<()> {
    for (name, planets) in map {
        let sector = Sector::try_from(name.clone())
            .map_err(|why| Error::of(ErrorCode::InvalidValue, why).at(&name))?;
        let place = world.place_mut(sector);
        place.planets.extend(planets);
        invariants::planet_count(place.planets.len()).at(&name)?;
    }
    Ok(())
}

/// Gives the newest player a start. Whatever planets the sector had, a home has one, of food (ruling 9).
pub fn settle(world: &mut World, player: PlayerId, home: Sector, numbers: &Numbers) {
    let Cost { metal, energy, yen } = numbers.starting_stock;
    world.empires.push(Empire {
        home,
        yen,
        metal,
        energy,
        victory_points: 0,
        technologies: Vec::new(),
        ban: None,
    });
    let place = world.place_mut(home);
    place.planets = vec![Planet::Food];
    place.holding = Some(Holding { player, structure: Structure::Civilisation });
    place.station(player, numbers.starting_ships);
}
