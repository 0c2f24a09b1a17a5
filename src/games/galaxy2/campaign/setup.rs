//! Founding empires.

use super::empire::{Empire, Planet, Site, Stock, force_name, suffixed};
use super::knowledge::Summary;
use super::tables::Weekday;
use super::world::World;
use crate::games::galaxy2::numbers::{Numbers, Start};
use crate::games::galaxy2::tables::Kind;
use crate::prelude::*;
use crate::text::check_name;
use crate::turns::{PlayerId, Roster};

#[doc(hidden)]
pub use crate::games::galaxy2::compat::campaign::{found, new_world};

#[derive(serde::Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Setup {
    pub players: Vec<Founder>,
    /// Saturday, if absent.
    pub first_day: Option<Weekday>,
}

#[derive(serde::Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Founder {
    pub name: String,
    pub color: Option<String>,
    pub homeworld: Option<String>,
    pub army: Option<String>,
    pub fleet: Option<String>,
}

pub(crate) fn new_galaxy(setup: Setup, players: &mut Roster, numbers: &Numbers) -> Result<World> {
    let mut world = World { first_day: setup.first_day.unwrap_or_default(), ..World::default() };
    for (index, founder) in setup.players.into_iter().enumerate() {
        found_empire(founder, &mut world, players, numbers).at_item("players", index)?;
    }
    Ok(world)
}

pub(crate) fn found_empire(
    founder: Founder,
    world: &mut World,
    players: &mut Roster,
    numbers: &Numbers,
) -> Result<PlayerId> {
    let player = players.add(&founder.name, founder.color.as_deref())?;
    let Start { food, minerals, energy, science, population, .. } = numbers.start;
    let mut empire = Empire { stock: Stock { food, minerals, energy, science }, ..Empire::default() };
    let people = players.name(player);
    let default = suffixed(people.strip_prefix("The ").unwrap_or(people), "Prime");
    let home = Site::new(player, &new_name(&empire, &founder.homeworld.unwrap_or(default)).at("homeworld")?);
    empire.planets.push(Planet {
        name: home.planet.clone(),
        population,
        buildings: numbers.starting_buildings(),
        ..Planet::default()
    });
    for (kind, name) in [(Kind::Army, founder.army), (Kind::Fleet, founder.fleet)] {
        let name = name.unwrap_or_else(|| empire.free_name(&force_name(&home.planet, kind)));
        let force = numbers.starting_force(new_name(&empire, &name).at(kind.name())?, kind, &home);
        empire.forces.push(force);
    }
    world.status.empires.push(Summary::of(&empire));
    world.empires.push(empire);
    Ok(player)
}

/// The name, if the empire can give it to a planet or a force.
pub fn new_name(empire: &Empire, name: &str) -> Result<String> {
    check_name(name)?;
    if let Some(taken) = empire.spelling(name.trim()) {
        fail!(NameTaken, "This empire has a planet or force called {taken} already.");
    }
    Ok(name.trim().into())
}
