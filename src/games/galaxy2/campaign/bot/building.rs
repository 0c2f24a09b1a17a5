//! What the strong bot builds, and where.

use super::Reason;
use super::strong::Strong;
use crate::games::galaxy2::campaign::empire::Planet;
use crate::games::galaxy2::campaign::order::Order;
use crate::games::galaxy2::campaign::tables::{Building, Resource};
use crate::games::galaxy2::tables::Kind;
use crate::prelude::*;

/// Raiders are raised in time for the first Friday's report, which names the rivals' colonies.
const FIRST_RAIDERS: u32 = 5;
const MOST_RAIDERS: u32 = 8;
const MOST_GARRISONS: u32 = 10;
/// From this population a colony is worth an army of its own, and gives it a fair bonus.
pub(super) const WORTH_A_GARRISON: u32 = 6;

impl Strong<'_, '_, '_> {
    /// Returns the planets that build.
    pub fn build(&mut self) -> Vec<String> {
        self.disband_tokens();
        let mut planets = self.actor.empire().planets.clone();
        planets
            .retain(|planet| planet.workers() > 0 && !self.actor.world().is_blockaded(self.me, &planet.name));
        planets.sort_by_key(|planet| self.useful_workers(planet));
        let cheap = (self.workers() / 8).max(3);
        planets.retain(|planet| self.build_on(planet, self.useful_workers(planet) <= cheap));
        planets.into_iter().map(|planet| planet.name).collect()
    }

    fn disband_tokens(&mut self) {
        for force in self.actor.empire().force_names(&|it| it.home.is_none() && self.numbers.is_token(it)) {
            self.give(Order::Disband { force: force.clone() }, &Reason::Disbands(force));
        }
    }

    /// Building takes a planet's yield, so one with a large yield builds only what cannot wait.
    fn build_on(&mut self, planet: &Planet, is_cheap: bool) -> bool {
        let orphan = self.actor.empire().forces.iter().find(|force| force.home.is_none());
        let mut wanted: Vec<_> =
            orphan.map(|it| (Building::supporting(it.kind), Some(it.name.clone()))).into_iter().collect();
        let mut buildings = self.essentials();
        let producer = self.producer_for(planet);
        if is_cheap {
            buildings.extend(producer.filter(|_| planet.workers() >= 3));
            buildings.extend(self.lacking());
            buildings.extend(producer);
        }
        wanted.extend(buildings.into_iter().map(|building| (building, None)));
        wanted.into_iter().any(|(building, force)| {
            let (planet, replaces) = (planet.name.clone(), force.is_some());
            let reason = Reason::Builds { planet: planet.clone(), building, is_replacement: replaces };
            self.give(Order::Build { planet, building, force, replaces }, &reason)
        })
    }

    fn owned(&self, building: Building) -> u32 {
        self.actor.empire().planets.iter().map(|planet| planet.count(building)).sum()
    }

    /// The population that collects, or could with the right building.
    pub fn workers(&self) -> u32 {
        self.actor.empire().planets.iter().map(Planet::workers).sum()
    }

    /// Whether what the planet yields is of use: energy seldom is, and food only until all planets can grow.
    pub fn is_productive(&self, planet: &Planet) -> bool {
        let has_food = self.actor.empire().stock.food > 2 * self.food_a_day();
        planet.yields(Resource::Minerals) || (planet.yields(Resource::Food) && !has_food)
    }

    fn useful_workers(&self, planet: &Planet) -> u32 {
        if self.is_productive(planet) { planet.workers() } else { 0 }
    }

    fn producer_for(&self, planet: &Planet) -> Option<Building> {
        if self.is_productive(planet) {
            return None;
        }
        let farms = self.actor.empire().planets.iter().filter(|planet| planet.yields(Resource::Food));
        let lacks_food =
            farms.map(|planet| self.numbers.yield_of(planet)).sum::<u32>() < 2 * self.food_a_day();
        Some(if lacks_food && !planet.yields(Resource::Food) {
            Building::Biosphere
        } else {
            Building::Factory
        })
    }

    fn essentials(&self) -> Vec<Building> {
        let (empire, is_capped) = (self.actor.empire(), self.actor.world().status.capped);
        self.short_of(&[
            (Building::Starbase, 1),
            (Building::Barracks, 1),
            (Building::ColonyCenter, u32::from(!empire.uncolonized.is_empty())),
            (Building::Observatory, u32::from(!is_capped)),
        ])
    }

    /// What an empire of its size should have, the most wanted first.
    pub fn lacking(&self) -> Vec<Building> {
        use Building::*;
        let (empire, workers) = (self.actor.empire(), self.workers());
        let rivals = self.actor.day.state.players.playing().count() as u32 - 1;
        let raiders = if self.today < FIRST_RAIDERS { 0 } else { (workers / 8).min(MOST_RAIDERS) };
        let large =
            empire.planets.iter().filter(|planet| planet.population >= WORTH_A_GARRISON).count() as u32;
        let has_science =
            empire.research.steps().any(|tech| self.actor.price_of(tech) <= empire.stock.science);
        self.short_of(&[
            (Capitol, u32::from(!self.is_hive())),
            (BlackOps, u32::from(self.is_in_a_race())),
            (ColonyCenter, (empire.uncolonized.len() as u32).div_ceil(2).min(4)),
            (
                Barracks,
                1 + self.forces(Kind::Fleet).len().saturating_sub(1).min(MOST_RAIDERS as usize) as u32,
            ),
            (Starbase, 1 + raiders.min(1)),
            (Observatory, if self.actor.world().status.capped { 0 } else { (1 + workers / 7).min(6) }),
            (BlackOps, (workers / 12).min(1)),
            (Starbase, 1 + raiders.min(self.abroad.len() as u32 / 2)),
            (BlackOps, (workers / 15).min(2 * rivals).min(6)),
            (Laboratory, u32::from(has_science && workers >= 16)),
            (Barracks, (self.owned(Starbase) + large).min(MOST_RAIDERS + MOST_GARRISONS).min(workers / 5)),
        ])
    }

    fn short_of(&self, wanted: &[(Building, u32)]) -> Vec<Building> {
        wanted
            .iter()
            .filter(|(building, count)| self.owned(*building) < *count)
            .map(|(building, _)| *building)
            .collect()
    }
}
