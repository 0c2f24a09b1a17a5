//! What an empire owns, and keeps secret.

use core::ops::{Index, IndexMut};

use super::knowledge::Intel;
use super::missed::MissedDays;
use super::order::Choice;
use super::tables::{Building, PlanetType, Resource, Tech, free_upgrade};
use crate::base::limits;
use crate::games::galaxy2::tables::{Experience, Government, Kind, Unique, Upgrade};
use crate::prelude::*;
use crate::text::{fold, same_name};
use crate::turns::PlayerId;

/// In a view, a rival's is empty.
#[apply(record)]
#[derive(Default)]
#[serde(default)]
pub struct Empire {
    #[serde(skip_serializing_if = "is_default")]
    pub stock: Stock,
    #[serde(skip_serializing_if = "is_default")]
    pub government: Government,
    #[serde(skip_serializing_if = "is_default")]
    pub research: Research,
    /// The colonized ones.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub planets: Vec<Planet>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub uncolonized: Vec<Planet>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub forces: Vec<Force>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub standing_orders: Vec<Choice>,
    /// The latest recon of each subject, oldest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub recon: Vec<Intel>,
    /// The days that it may still make up.
    #[serde(skip_serializing_if = "is_default")]
    pub missed_days: u32,
    /// The latest of those, oldest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub missed: Vec<MissedDays>,
}

#[apply(record)]
#[derive(Copy, Default)]
pub struct Stock {
    pub food: u32,
    pub minerals: u32,
    pub energy: u32,
    pub science: u32,
}

/// The highest level known in each of the classes A, B, C and D.
#[apply(record)]
#[derive(Copy)]
pub struct Research(pub [u8; 4]);

#[apply(record)]
#[derive(Default)]
pub struct Planet {
    pub name: String,
    pub r#type: PlanetType,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub resource: Option<Unique>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub population: u32,
    /// Oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub buildings: Vec<Building>,
    /// The food, minerals and energy that it was last told to collect.
    #[serde(default, skip_serializing_if = "is_default")]
    pub split: [u32; 3],
}

/// A colonized planet, of any empire.
#[apply(record)]
pub struct Site {
    pub owner: PlayerId,
    pub planet: String,
}

#[apply(variants)]
pub enum Place {
    /// An army on a planet, or a fleet above it.
    At(Site),
    /// An army on the fleet of this name.
    Aboard(String),
    /// Waiting to return.
    Destroyed,
}

#[apply(record)]
#[cfg_attr(feature = "schema", schemars(rename = "EmpireForce"))]
pub struct Force {
    pub name: String,
    pub kind: Kind,
    pub battalions: u32,
    /// The level of its class A or C upgrade.
    pub class: u8,
    /// One entry a copy.
    pub upgrades: Vec<Upgrade>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub experience: Experience,
    pub place: Place,
    /// The planet of its barracks or starbase. Absent when it has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub home: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub blockading: bool,
}

impl Index<Resource> for Stock {
    type Output = u32;

    fn index(&self, resource: Resource) -> &u32 {
        match resource {
            Resource::Food => &self.food,
            Resource::Minerals => &self.minerals,
            Resource::Energy => &self.energy,
            Resource::Science => &self.science,
        }
    }
}

impl IndexMut<Resource> for Stock {
    fn index_mut(&mut self, resource: Resource) -> &mut u32 {
        match resource {
            Resource::Food => &mut self.food,
            Resource::Minerals => &mut self.minerals,
            Resource::Energy => &mut self.energy,
            Resource::Science => &mut self.science,
        }
    }
}

impl Stock {
    /// What would pass the limit is lost.
    pub fn gain(&mut self, resource: Resource, amount: u32) {
        self[resource] = self[resource].saturating_add(amount).min(limits::STOCK);
    }

    pub fn spend(&mut self, resource: Resource, amount: u32) {
        self[resource] = self[resource].saturating_sub(amount);
    }

    pub fn figures(self) -> [i64; 4] {
        [self.food, self.minerals, self.energy, self.science].map(i64::from)
    }
}

impl Default for Research {
    fn default() -> Self {
        Self([1; 4])
    }
}

impl Research {
    pub fn level(self, line: usize) -> u8 {
        self.0.get(line).copied().unwrap_or(1)
    }

    pub fn knows(self, tech: Tech) -> bool {
        tech.level() <= self.level(tech.line())
    }

    /// The next step in a line, if it has one.
    pub fn next(self, line: usize) -> Option<Tech> {
        Tech::at(line, self.level(line).saturating_add(1))
    }

    /// The next step in each line that has one.
    pub(crate) fn steps(self) -> impl Iterator<Item = Tech> {
        (0..self.0.len()).filter_map(move |line| self.next(line))
    }

    /// Makes it the highest known of its line.
    pub fn set(&mut self, tech: Tech) {
        if let Some(level) = self.0.get_mut(tech.line()) {
            *level = tech.level();
        }
    }
}

impl Planet {
    pub fn count(&self, building: Building) -> u32 {
        self.buildings.iter().filter(|own| **own == building).count() as u32
    }

    /// The population that no building takes up, and so collects.
    pub fn workers(&self) -> u32 {
        self.population.saturating_sub(self.buildings.len() as u32)
    }

    /// Whether there is nothing that it can collect.
    pub fn is_barren(&self) -> bool {
        !Resource::COLLECTED.into_iter().any(|resource| self.yields(resource))
    }

    pub fn yields(&self, resource: Resource) -> bool {
        self.r#type.yields(resource) || resource.building().is_some_and(|building| self.count(building) > 0)
    }
}

impl Site {
    pub fn new(owner: PlayerId, planet: &str) -> Self {
        Self { owner, planet: planet.into() }
    }

    pub fn is(&self, owner: PlayerId, planet: &str) -> bool {
        self.owner == owner && self.planet == planet
    }
}

impl Force {
    /// As a new barracks or starbase raises it under the standard tables.
    pub fn raised(name: String, kind: Kind, home: &Site) -> Self {
        Self {
            name,
            kind,
            battalions: 1,
            class: 1,
            upgrades: vec![free_upgrade(kind)],
            experience: Experience::Green,
            place: Place::At(home.clone()),
            home: Some(home.planet.clone()),
            blockading: false,
        }
    }

    /// Where it stands, unless it is aboard a fleet or destroyed.
    pub fn site(&self) -> Option<&Site> {
        if let Place::At(site) = &self.place { Some(site) } else { None }
    }

    pub fn is_at(&self, kind: Kind, site: &Site) -> bool {
        self.kind == kind && self.site() == Some(site)
    }

    pub fn is_supported_by(&self, kind: Kind, planet: &str) -> bool {
        self.kind == kind && self.home.as_deref() == Some(planet)
    }
}

impl Empire {
    pub fn planet(&self, name: &str) -> Option<&Planet> {
        self.planets.iter().find(|planet| planet.name == name)
    }

    pub fn planet_mut(&mut self, name: &str) -> Option<&mut Planet> {
        self.planets.iter_mut().find(|planet| planet.name == name)
    }

    pub fn force(&self, name: &str) -> Option<&Force> {
        self.forces.iter().find(|force| force.name == name)
    }

    pub fn force_mut(&mut self, name: &str) -> Option<&mut Force> {
        self.forces.iter_mut().find(|force| force.name == name)
    }

    /// The army aboard a fleet.
    pub fn cargo(&self, fleet: &str) -> Option<&Force> {
        self.forces.iter().find(|force| matches!(&force.place, Place::Aboard(carrier) if carrier == fleet))
    }

    /// Where a force is, or the fleet that carries it.
    pub fn whereabouts<'a>(&'a self, force: &'a Force) -> Option<&'a Site> {
        match &force.place {
            Place::Aboard(fleet) => self.force(fleet)?.site(),
            _ => force.site(),
        }
    }

    /// The force without a building that stops the production of one of the empire's planets.
    pub(super) fn orphan_on(&self, site: &Site) -> Option<&Force> {
        self.forces.iter().find(|force| force.home.is_none() && self.whereabouts(force) == Some(site))
    }

    pub fn planet_names(&self) -> Vec<String> {
        self.planets.iter().map(|planet| planet.name.clone()).collect()
    }

    /// The names of the forces that `wanted` picks.
    pub fn force_names(&self, wanted: &dyn Fn(&Force) -> bool) -> Vec<String> {
        self.forces.iter().filter(|force| wanted(force)).map(|force| force.name.clone()).collect()
    }

    /// Planets and forces share one stock of names, so that an order can never mean both.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        let planets = self.planets.iter().chain(&self.uncolonized).map(|planet| planet.name.as_str());
        planets.chain(self.forces.iter().map(|force| force.name.as_str()))
    }

    /// Its own spelling of a name that it has.
    pub fn spelling(&self, name: &str) -> Option<&str> {
        self.names().find(|own| same_name(own, name))
    }

    /// `wanted`, with a numeral after it if that is taken.
    pub fn free_name(&self, wanted: &str) -> String {
        let taken: Vec<String> = self.names().map(fold).collect();
        first_free(wanted, &|name| taken.contains(&fold(name)))
    }
}

/// `wanted`, or the first of "wanted II", "wanted III", … that is not taken.
pub fn first_free(wanted: &str, is_taken: &dyn Fn(&str) -> bool) -> String {
    let numbered = (2..).map(|number| suffixed(wanted, &numeral(number)));
    core::iter::once(wanted.to_owned()).chain(numbered).find(|name| !is_taken(name)).unwrap_or_default()
}

/// What a force that is given no name is called, before any numeral.
pub fn force_name(planet: &str, kind: Kind) -> String {
    suffixed(planet, if kind == Kind::Army { "Guard" } else { "Fleet" })
}

/// Cuts `name` where the two would pass the limit on names.
pub fn suffixed(name: &str, suffix: &str) -> String {
    let start: String = name.chars().take(limits::NAME_CHARACTERS - suffix.len() - 1).collect();
    format!("{} {suffix}", start.trim_end())
}

/// Roman while that stays short: digits after a name would read as an amount.
fn numeral(number: usize) -> String {
    const UNITS: [&str; 10] = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"];
    match UNITS.get(number % 10) {
        Some(units) if number < 40 => "X".repeat(number / 10) + units,
        _ => format!("N{number}"),
    }
}
