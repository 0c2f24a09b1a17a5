//! What things cost, yield and take under a game's tables.

use super::empire::{Force, Planet, Site};
use super::tables::{BUILDINGS, Building, PlanetType, Resource, STARTING_BUILDINGS, Tech};
use crate::games::galaxy2::numbers::{Numbers, Prices, TechPrice};
use crate::games::galaxy2::tables::{Government, Kind, MAX_COLUMNS};
use crate::prelude::*;

#[expect(clippy::indexing_slicing, reason = "the lists have a row for each variant")]
impl Numbers {
    pub(in crate::games::galaxy2) fn price(&self, tech: Tech) -> TechPrice {
        match tech {
            Tech::Class(row) => self.classes[row.kind as usize * MAX_COLUMNS + usize::from(row.columns) - 1],
            Tech::Upgrade(upgrade) => self.upgrades[upgrade as usize].price,
        }
    }

    /// What research costs an empire with the use of `uniques` unique resources.
    pub(crate) fn science(&self, tech: Tech, uniques: usize) -> u32 {
        self.price(tech).science.saturating_sub((uniques as u32).saturating_mul(self.prices.unique_discount))
    }

    /// In minerals.
    pub(super) fn building_price(&self, building: Building, government: Government) -> u32 {
        self.buildings[building as usize].minerals + self.surcharge(building, government)
    }

    /// The part of a building's price that is due to the government.
    pub(super) fn surcharge(&self, building: Building, government: Government) -> u32 {
        let produces = Resource::COLLECTED.iter().any(|resource| resource.building() == Some(building));
        if produces && government == Government::WarriorState { self.politics.warrior_surcharge } else { 0 }
    }

    /// What each population without a building collects on a planet of this type.
    pub(super) fn rate(&self, r#type: PlanetType) -> u32 {
        self.yields[r#type as usize]
    }

    /// A planet from an edited report may have any population.
    pub(super) fn yield_of(&self, planet: &Planet) -> u32 {
        planet.workers().saturating_mul(self.rate(planet.r#type))
    }

    /// The science that an exploration's dice find.
    pub(super) fn science_found(&self, [first, second]: [u32; 2]) -> u32 {
        self.finds.get(first.saturating_add(second).wrapping_sub(2) as usize).copied().unwrap_or(0)
    }

    pub(super) fn most_science_found(&self) -> u32 {
        self.finds.into_iter().max().unwrap_or(0)
    }

    /// Whether a Democracy's people refuse on this roll.
    pub(super) fn is_refusal(&self, roll: u32) -> bool {
        roll >= self.politics.refusal
    }

    pub(super) fn can_blockade(&self, squadrons: u32, planet: &Planet) -> bool {
        squadrons >= planet.population.saturating_mul(self.war.blockade_squadrons)
    }

    /// What a letter says of a blockading fleet's size: nothing, under tables in which it plays no part.
    pub(super) fn shown_in_blockade(&self, squadrons: u32) -> u32 {
        if self.war.blockade_squadrons == 0 { 0 } else { squadrons }
    }

    /// Whether it is no more than a building gives for nothing (ruling 42).
    pub(super) fn is_token(&self, force: &Force) -> bool {
        force.battalions <= self.war.new_force
    }

    /// As a new barracks or starbase raises it.
    pub(super) fn new_force(&self, name: String, kind: Kind, home: &Site) -> Force {
        Force { battalions: self.war.new_force, ..Force::raised(name, kind, home) }
    }

    pub(super) fn starting_force(&self, name: String, kind: Kind, home: &Site) -> Force {
        let battalions = if kind == Kind::Army { self.start.battalions } else { self.start.squadrons };
        Force { battalions, ..Force::raised(name, kind, home) }
    }

    /// The rulebook's are the oldest.
    pub(super) fn starting_buildings(&self) -> Vec<Building> {
        let others = BUILDINGS.iter().map(|row| row.id).filter(|it| !STARTING_BUILDINGS.contains(it));
        let copies = |building: Building| vec![building; self.buildings[building as usize].at_start as usize];
        STARTING_BUILDINGS.into_iter().chain(others).flat_map(copies).collect()
    }
}

impl Prices {
    /// The minerals for a battalion or a squadron.
    pub(super) fn recruit(&self, kind: Kind) -> u32 {
        if kind == Kind::Army { self.battalion } else { self.squadron }
    }
}
