//! The strong bot's collection and expansion.

use super::Reason;
use super::strong::Strong;
use crate::games::galaxy2::campaign::empire::{Planet, Site, Stock};
use crate::games::galaxy2::campaign::order::{Order, Share};
use crate::games::galaxy2::campaign::tables::{Building, MAX_ITEMS, Resource, Tech};
use crate::games::galaxy2::tables::{Government, Kind};
use crate::prelude::*;

/// Growth that costs more than this takes too long to pay for itself.
const DEAREST_GROWTH: u32 = 30;
/// The bonus in battle that a Hive Mind's speed is worth giving up.
const WORTH_OF_SPEED: i32 = 8;

/// What the day's plans need, the most urgent first.
type Needs = [(Resource, u32); 5];

impl Strong<'_, '_, '_> {
    /// What it takes for every planet to grow, today's colony too.
    pub fn food_a_day(&self) -> u32 {
        let (empire, price) = (self.actor.empire(), self.numbers.prices.growth);
        let planets = empire.planets.len() + empire.uncolonized.len().min(1);
        if price > DEAREST_GROWTH { 0 } else { price * planets as u32 }
    }

    /// The best in battle while its one fleet stays at home, and a Hive Mind once it has forces to send out.
    pub fn wanted_government(&self) -> Government {
        let (own, bonus) = (self.actor.empire().government, |it| self.numbers.government(it));
        if self.actor.world().usable(self.me, Building::Capitol) == 0 {
            return own;
        }
        let choices = [Government::WarriorState, Government::PlanetaryCouncil, Government::HiveMind];
        let fiercest = choices.into_iter().max_by_key(|it| (bonus(*it), *it == own)).unwrap_or(own);
        let has_raiders = self.forces(Kind::Fleet).len() > 1 && !self.field_armies().is_empty();
        let wants_speed = self.is_hive() || (has_raiders && self.can_guard_as_hive()) || self.may_sally();
        if wants_speed && bonus(Government::HiveMind) + WORTH_OF_SPEED >= bonus(fiercest) {
            Government::HiveMind
        } else {
            fiercest
        }
    }

    fn can_guard_as_hive(&self) -> bool {
        let home_yield =
            self.actor.world().planet(&self.home).map_or(0, |planet| self.numbers.yield_of(planet));
        self.shortfall_under(Government::HiveMind)
            <= (self.actor.empire().stock.minerals + home_yield) / self.numbers.prices.squadron
    }

    /// Minerals for the guard take at most half the income, unless all depends on it and it can be had soon.
    fn needs(&self, income: u32) -> Needs {
        let (empire, prices) = (self.actor.empire(), self.numbers.prices);
        let guard = self.guard_shortfall().saturating_mul(prices.squadron);
        let is_vital = self.is_fragile() && guard <= empire.stock.minerals + 2 * income;
        let guard = if is_vital { guard } else { guard.min(empire.stock.minerals + income / 2) };
        let changes = self.wanted_government() != empire.government;
        let government = if changes { prices.government * empire.planets.len() as u32 } else { 0 };
        let upgrades = self.wanted_upgrades().iter().map(|(_, tech)| self.numbers.price(*tech).energy).max();
        [
            (Resource::Minerals, guard),
            (Resource::Energy, government),
            (Resource::Food, self.food_a_day()),
            (Resource::Energy, government + upgrades.unwrap_or(0)),
            // Tomorrow the guard may take all the yield.
            (Resource::Food, if self.is_fragile() { 2 * self.food_a_day() } else { 0 }),
        ]
    }

    pub fn collect(&mut self, builders: &[String]) {
        let (world, empire) = (self.actor.world(), self.actor.empire());
        let collects = |planet: &&Planet| {
            let is_stopped = empire.orphan_on(&Site::new(self.me, &planet.name)).is_some();
            !(planet.is_barren()
                || is_stopped
                || builders.contains(&planet.name)
                || world.is_blockaded(self.me, &planet.name))
        };
        let mut planets: Vec<Planet> = empire.planets.iter().filter(collects).cloned().collect();
        let choices = |planet: &Planet| Resource::COLLECTED.iter().filter(|it| planet.yields(**it)).count();
        planets.sort_by_key(choices);
        let needs = self.needs(planets.iter().map(|planet| self.numbers.yield_of(planet)).sum());
        let is_arming = self.guard_shortfall() > 0;
        // A Utopia collects before it builds, so there a force's new building frees no planet for an order.
        let may_order = empire.government != Government::Utopia || builders.is_empty();
        let (mut stock, mut ordered) = (empire.stock, Vec::new());
        for planet in planets {
            let fixed = split(&planet, self.numbers.yield_of(&planet), &needs, &mut stock);
            let order = Order::Collect {
                planet: Some(planet.name.clone()),
                share: Share { fixed, rest: [false; 3] },
            };
            if may_order && choices(&planet) > 1 && planet.workers() > 0 && self.attempt(order) {
                ordered.push(planet.name);
            }
        }
        self.explain(&Reason::Collects { planets: ordered, is_arming });
        self.actor.collect_the_rest();
    }

    pub fn expand(&mut self) {
        // Before colonizing, which makes it dearer.
        let government = self.wanted_government();
        self.give(Order::Govern(government), &Reason::Governs(government));
        self.colonize();
        self.grow();
        // Before exploring, so that no research hangs on the dice.
        self.research();
        self.spy();
        let times = self.actor.operations_left(Building::Observatory).min(MAX_ITEMS as u32 / 2);
        if times > 0 {
            self.give(Order::Explore { times: Some(times), names: Vec::new() }, &Reason::Explores);
        }
    }

    fn colonize(&mut self) {
        let mut colonies = Vec::new();
        while let Some(planet) = self.actor.best_uncolonized().map(|planet| planet.name.clone())
            && self.attempt(Order::Colonize { planet: Some(planet.clone()), population: 0, from: None })
        {
            colonies.push(planet);
        }
        self.explain(&Reason::Colonizes(colonies));
    }

    /// First a small colony that can then build what is lacking, and next the planets whose yield is of use.
    fn grow(&mut self) {
        let mut planets = self.actor.empire().planets.clone();
        planets.sort_by_cached_key(|planet| (!self.is_productive(planet), planet.is_barren()));
        if !self.lacking().is_empty()
            && let Some(site) = planets.iter().rposition(|planet| planet.workers() == 0)
        {
            let site = planets.remove(site);
            planets.insert(0, site);
        }
        planets.retain(|planet| self.attempt(Order::Grow { planet: Some(planet.name.clone()) }));
        self.explain(&Reason::Grows(planets.into_iter().map(|planet| planet.name).collect()));
    }

    fn research(&mut self) {
        let mut steps: Vec<Tech> = self.actor.empire().research.steps().collect();
        steps.sort_by_key(|tech| self.actor.price_of(*tech));
        for tech in steps {
            self.give(Order::Research(tech), &Reason::Researches(tech));
        }
    }
}

/// Shares a planet's yield among the needs that `stock` does not meet yet, and adds it to that. The rest is minerals.
fn split(planet: &Planet, mut left: u32, needs: &Needs, stock: &mut Stock) -> [u32; 3] {
    let mut taken = Stock::default();
    let rest = [Resource::Minerals, Resource::Food, Resource::Energy].map(|resource| (resource, u32::MAX));
    for &(resource, need) in needs.iter().chain(&rest).filter(|(resource, _)| planet.yields(*resource)) {
        let amount = need.saturating_sub(stock[resource]).min(left);
        stock.gain(resource, amount);
        taken.gain(resource, amount);
        left -= amount;
    }
    Resource::COLLECTED.map(|resource| taken[resource])
}
