//! The plain bot. It plays each order that it thinks of on its own view, phase by phase, and keeps those that stand.

use crate::base::dice::Rng;
use crate::battle::Role;
use crate::games::galaxy2::campaign::State;
use crate::games::galaxy2::campaign::day::Day;
use crate::games::galaxy2::campaign::empire::{Force, Place, Planet, Site};
use crate::games::galaxy2::campaign::knowledge::Finding;
use crate::games::galaxy2::campaign::order::{Order, Share};
use crate::games::galaxy2::campaign::plan::{Actor, Sheet};
use crate::games::galaxy2::campaign::tables::{Building, Resource, Tech};
use crate::games::galaxy2::tables::{Experience, Government, Kind};
use crate::orders::Written;
use crate::prelude::*;
use crate::text::Span;
use crate::turns::PlayerId;

/// The size at which a force goes to war.
const WAR_STRENGTH: u32 = 20;
/// The population at which a planet stops growing.
const FULL: u32 = 16;

pub fn suggest(mut view: State, player: PlayerId, rng: &mut Rng) -> String {
    let mut sheet = Sheet::new(&view, player);
    let mut day = Day::new(&mut view, None);
    let mut bot = Bot { actor: Actor::new(&mut day, &mut sheet), rng };
    bot.build();
    bot.collect();
    bot.expand();
    bot.command();
    sheet.validation.orders.iter().map(|order| format!("{}\n", order.reading)).collect()
}

struct Bot<'s, 'a, 'r> {
    actor: Actor<'s, 'a>,
    rng: &'r mut Rng,
}

impl Bot<'_, '_, '_> {
    fn attempt(&mut self, order: Order) -> bool {
        self.actor.run(&Written { order, span: Span::START })
    }

    fn owned(&self, building: Building) -> u32 {
        self.actor.empire().planets.iter().map(|planet| planet.count(building)).sum()
    }

    fn build(&mut self) {
        for planet in self.actor.empire().planets.clone() {
            let orphan = self.actor.empire().forces.iter().find(|force| force.home.is_none());
            let (building, force) = match orphan {
                Some(orphan) => (Some(Building::supporting(orphan.kind)), Some(orphan.name.clone())),
                None => (self.wanted_on(&planet), None),
            };
            if let Some(building) = building {
                self.attempt(Order::Build {
                    planet: planet.name,
                    building,
                    replaces: force.is_some(),
                    force,
                });
            }
        }
    }

    /// What makes a barren planet yield, and then what the empire lacks. A planet keeps some of its yield.
    fn wanted_on(&mut self, planet: &Planet) -> Option<Building> {
        use Building::*;
        let (planets, day) = (self.actor.empire().planets.len() as u32, self.actor.day.state.turn);
        if planet.is_barren() && planet.workers() >= 3 {
            return self.rng.pick(&[Biosphere, Factory, Reactor]).copied();
        }
        let wanted = [
            (ColonyCenter, 1),
            (Observatory, (1 + planets / 2).min(3)),
            (Laboratory, u32::from(day > 2)),
            (Barracks, 1 + planets / 5),
            (Starbase, 1 + planets / 7),
            (BlackOps, u32::from(planets > 3)),
            (Capitol, 1),
            (Fortress, planets / 6),
            (Guns, planets / 8),
            (ShieldBattery, planets / 9),
        ];
        let has_room = planet.is_barren() || planet.workers() > 3;
        wanted
            .into_iter()
            .find(|(building, count)| has_room && self.owned(*building) < *count)
            .map(|(building, _)| building)
    }

    /// A planet with a choice collects what is most wanted.
    fn collect(&mut self) {
        for planet in self.actor.empire().planets.clone() {
            let empire = self.actor.empire();
            let growing = empire.planets.iter().filter(|planet| planet.population < FULL).count() as u32;
            let wanted = |resource: &Resource| {
                let enough = if *resource == Resource::Food {
                    self.actor.numbers().prices.growth * growing.min(4)
                } else {
                    8
                };
                (
                    empire.stock[*resource] >= enough,
                    *resource != Resource::Minerals && empire.stock[*resource] >= enough,
                )
            };
            let possible: Vec<Resource> =
                Resource::COLLECTED.into_iter().filter(|it| planet.yields(*it)).collect();
            if possible.len() > 1
                && planet.workers() > 0
                && let Some(best) = possible.iter().map(wanted).min()
            {
                let rest =
                    Resource::COLLECTED.map(|resource| planet.yields(resource) && wanted(&resource) == best);
                self.attempt(Order::Collect {
                    planet: Some(planet.name),
                    share: Share { fixed: [0; 3], rest },
                });
            }
        }
        self.actor.collect_the_rest();
    }

    fn expand(&mut self) {
        self.govern();
        if let Some(planet) = self.actor.best_uncolonized().map(|planet| planet.name.clone()) {
            self.attempt(Order::Colonize { planet: Some(planet), population: 0, from: None });
        }
        let mut planets = self.actor.empire().planets.clone();
        planets.sort_by_key(|planet| (planet.is_barren(), planet.population));
        for planet in planets.into_iter().filter(|planet| planet.population < FULL) {
            self.attempt(Order::Grow { planet: Some(planet.name) });
        }
        // Before exploring, so that no research hangs on the dice.
        let mut steps: Vec<Tech> = self.actor.empire().research.steps().collect();
        steps.sort_by_key(|tech| self.actor.numbers().science(*tech, 0));
        steps.into_iter().for_each(|tech| _ = self.attempt(Order::Research(tech)));
        if let Some(site) = self.prey() {
            self.attempt(Order::Recon { player: site.owner, subject: Some(site.planet) });
        }
        let times = self.actor.operations_left(Building::Observatory);
        if times > 0 {
            self.attempt(Order::Explore { times: Some(times), names: Vec::new() });
        }
    }

    /// A Warrior State for war, and now and then a Democracy for its upgrades.
    fn govern(&mut self) {
        let at_war = self.actor.empire().forces.iter().any(|force| force.battalions >= WAR_STRENGTH);
        if at_war && self.actor.empire().government == Government::PlanetaryCouncil && self.rng.percent(20) {
            let choices = [
                Government::WarriorState,
                Government::WarriorState,
                Government::HiveMind,
                Government::Democracy,
            ];
            let government = self.rng.pick(&choices).copied().unwrap_or_default();
            self.attempt(Order::Govern(government));
        }
    }

    /// A rival's planet: of two drawn by lot, one that recon has seen without defenders if either is.
    fn prey(&mut self) -> Option<Site> {
        let known = self.actor.world().known_planets(Some(self.actor.me));
        let is_open = |site: &&Site| {
            self.actor.empire().recon.iter().any(|intel| {
                matches!(&intel.found, Finding::Planet { planet, forces } if forces.is_empty() && site.is(intel.player, &planet.name))
            })
        };
        let drawn = [self.rng.pick(&known)?, self.rng.pick(&known)?];
        drawn.into_iter().max_by_key(is_open).cloned()
    }

    /// Gives each force one operation. A force that has a battle this morning waits for the outcome.
    fn command(&mut self) {
        let (world, empire) = (self.actor.world(), self.actor.empire());
        let is_free = |force: &&Force| {
            world.attacks.iter().all(|attack| empire.whereabouts(force) != Some(&attack.site))
        };
        let mut forces: Vec<Force> = empire.forces.iter().filter(is_free).cloned().collect();
        forces.sort_by_key(|force| force.battalions);
        let mut declarations = Vec::new();
        for force in &forces {
            match self.campaign(force) {
                Some(order @ (Order::Attack { .. } | Order::Blockade { .. })) => declarations.push(order),
                Some(order) => _ = self.attempt(order),
                None => self.strengthen(force),
            }
        }
        declarations.into_iter().for_each(|order| _ = self.attempt(order));
    }

    fn campaign(&mut self, force: &Force) -> Option<Order> {
        let (me, name) = (self.actor.me, force.name.clone());
        let plan = force.even_plan(Role::Attacker, self.actor.numbers());
        let attack = |site: Site| Order::Attack { force: name.clone(), site: Some(site), plan: plan.clone() };
        let (world, empire) = (self.actor.world(), self.actor.empire());
        let here = empire.whereabouts(force)?.clone();
        let (is_strong, is_abroad) = (force.battalions >= WAR_STRENGTH, here.owner != me);
        let is_clear = world.enemy_above(&here, me).is_none();
        if force.kind == Kind::Army {
            if matches!(force.place, Place::Aboard(_)) {
                return (is_abroad && is_clear && force.battalions >= WAR_STRENGTH / 2).then(|| attack(here));
            }
            let is_empty = |fleet: &&Force| {
                fleet.kind == Kind::Fleet && fleet.battalions > 0 && empire.cargo(&fleet.name).is_none()
            };
            let fleet = empire.forces.iter().filter(is_empty).max_by_key(|fleet| fleet.battalions)?;
            return is_strong.then(|| Order::Board { army: name, fleet: fleet.name.clone() });
        }
        let besieged =
            world.sightings.iter().find(|seen| seen.site.owner == me).map(|seen| seen.site.clone());
        if is_strong
            && !force.blockading
            && let Some(site) = besieged
        {
            return Some(attack(site));
        }
        match (is_abroad, is_clear) {
            (true, true) => {
                (!force.blockading).then(|| Order::Blockade { fleet: name.clone(), site: Some(here) })
            }
            (true, false) => is_strong.then(|| attack(here)),
            (false, _) if is_strong && self.rng.percent(50) => self.prey().map(attack),
            (false, _) => None,
        }
    }

    /// The next class, or an upgrade for a bare column, or else recruits, unless experience would be lost.
    fn strengthen(&mut self, force: &Force) {
        let upgrade = |tech| Order::Upgrade { force: force.name.clone(), tech };
        let (classes, upgrades) = (2 * force.kind as usize, 2 * force.kind as usize + 1);
        let mut wanted: Vec<Tech> = Tech::at(classes, force.class + 1).into_iter().collect();
        if force.upgrades.len() < force.columns() {
            wanted.extend(
                (1..=self.actor.empire().research.level(upgrades))
                    .rev()
                    .filter_map(|level| Tech::at(upgrades, level)),
            );
        }
        if force.battalions >= WAR_STRENGTH / 2 && wanted.into_iter().any(|tech| self.attempt(upgrade(tech)))
        {
            return;
        }
        let count = (self.actor.empire().stock.minerals / self.actor.numbers().prices.recruit(force.kind))
            .min(WAR_STRENGTH);
        if count >= 3 && (force.experience == Experience::Green || force.battalions < WAR_STRENGTH) {
            self.attempt(Order::Recruit { force: force.name.clone(), kind: force.kind, count });
        }
    }
}
