//! Where the strong bot sends its fleets and armies.

use core::cmp::Reverse;

use super::Reason;
use super::building::WORTH_A_GARRISON;
use super::enemies::Enemy;
use super::strong::Strong;
use super::targets::Target;
use crate::battle::Role;
use crate::games::galaxy2::battle::Column;
use crate::games::galaxy2::campaign::empire::{Force, Place, Site};
use crate::games::galaxy2::campaign::order::Order;
use crate::games::galaxy2::campaign::world::Attack;
use crate::games::galaxy2::tables::Kind;
use crate::prelude::*;

/// The chance, in percent, from which it attacks.
const WORTH_AN_ATTACK: usize = 70;
/// The most forces of each kind that it commands in a day, and the battles that it weighs for one fleet.
const MOST_FORCES: usize = 20;
const MOST_WEIGHED: usize = 4;

/// What is still free to be given a task today.
struct Reserve {
    targets: Vec<Target>,
    /// The strongest first.
    armies: Vec<Force>,
    /// Its own planets with an enemy above, the most populous first.
    besieged: Vec<Site>,
}

/// A fleet's way to a planet, with the plan for each battle that is expected.
struct Assault {
    target: Target,
    fleet_plan: Vec<Column>,
    landing: Option<(Force, Vec<Column>)>,
}

impl Strong<'_, '_, '_> {
    pub fn wage_war(&mut self) {
        self.actor.doubt_battles();
        let (main, may_sally) = (self.main_fleet(), self.may_sally());
        let mut reserve = self.reserve();
        self.man_the_home();
        for fleet in self.forces(Kind::Fleet).into_iter().take(MOST_FORCES) {
            let is_main = main.as_ref().is_some_and(|main| main.name == fleet.name);
            if self.is_engaged(&fleet) {
                self.follow_up(&fleet);
            } else if !self.relieve(&fleet, &mut reserve)
                && !((may_sally || !is_main) && self.sally(&fleet, &mut reserve))
            {
                self.come_home(&fleet, is_main);
            }
        }
        self.man_the_colonies(reserve.armies);
        self.spend_the_rest();
    }

    fn reserve(&mut self) -> Reserve {
        let (mut targets, mut armies) = (self.targets(), self.field_armies());
        let world = self.actor.world();
        targets.retain(|target| !world.attacks.iter().any(|attack| attack.site == target.site));
        armies.retain(|army| !self.is_engaged(army));
        armies.truncate(MOST_FORCES);
        let mut besieged: Vec<Site> = world.sightings.iter().map(|seen| seen.site.clone()).collect();
        besieged.retain(|site| {
            site.owner == self.me
                && !world.attacks.iter().any(|it| it.kind == Kind::Fleet && it.site == *site)
        });
        besieged.sort_by_key(|site| Reverse(world.planet(site).map(|planet| planet.population)));
        Reserve { targets, armies, besieged }
    }

    /// Whether one of this morning's battles can change it, or move it.
    fn is_engaged(&self, force: &Force) -> bool {
        let site = self.actor.empire().whereabouts(force);
        let is_landed = force.kind == Kind::Army && force.site().is_some();
        self.actor
            .world()
            .attacks
            .iter()
            .any(|it| Some(&it.site) == site && (it.kind == Kind::Army || !is_landed))
    }

    /// The plan for an attack, if that is worth making. Where no enemy is expected, the default one serves.
    fn plan_against(
        &mut self,
        site: &Site,
        own: &Force,
        enemy: Option<&Enemy>,
        role: Role,
    ) -> Option<Vec<Column>> {
        let Some(enemy) = enemy else { return Some(Vec::new()) };
        if 2 * own.might(role, self.numbers) < enemy.force.battalions as i32 {
            return None;
        }
        let verdict = self.duel(site, own, enemy, role);
        (verdict.percent >= WORTH_AN_ATTACK).then_some(verdict.plan)
    }

    fn attack(&mut self, force: &Force, site: &Site, plan: Vec<Column>) -> bool {
        self.attempt(Order::Attack { force: force.name.clone(), site: Some(site.clone()), plan })
    }

    /// Orders for after the morning's battle, in case its fleet wins the orbit.
    fn follow_up(&mut self, fleet: &Force) {
        let is_its = |attack: &&Attack| {
            attack.attacker == self.me && attack.force == fleet.name && attack.site.owner != self.me
        };
        let Some(site) = self.actor.world().attacks.iter().find(is_its).map(|attack| attack.site.clone())
        else {
            return;
        };
        let target = self.target(site.clone());
        let army = self.actor.empire().cargo(&fleet.name).cloned();
        let lands = army.is_some_and(|army| {
            let plan = self.plan_against(&site, &army, target.army.as_ref(), Role::Attacker);
            plan.is_some_and(|plan| self.attack(&army, &site, plan))
        });
        if !lands || target.army.is_some() {
            self.blockade(fleet, &target);
        }
        self.explain(&Reason::FollowsUp { site, fleet: fleet.name.clone() });
    }

    fn can_blockade(&self, fleet: &Force, target: &Target) -> bool {
        fleet.battalions >= target.population.saturating_mul(self.numbers.war.blockade_squadrons)
    }

    fn blockade(&mut self, fleet: &Force, target: &Target) {
        if !fleet.blockading && self.can_blockade(fleet, target) {
            self.attempt(Order::Blockade { fleet: fleet.name.clone(), site: Some(target.site.clone()) });
        }
    }

    fn relieve(&mut self, fleet: &Force, reserve: &mut Reserve) -> bool {
        for site in reserve.besieged.iter().take(MOST_WEIGHED).cloned().collect::<Vec<_>>() {
            let Some(seen) = self.actor.world().enemy_above(&site, self.me) else { continue };
            let Some(mut enemy) = self.enemy(seen.owner, &seen.fleet).cloned() else { continue };
            // Waiting costs a planet's yield or the planet, so it does not wait to be sure.
            enemy.force.battalions = enemy.likely;
            let role =
                if seen.blockading && self.blockader_attacks() { Role::Defender } else { Role::Attacker };
            if self
                .plan_against(&site, fleet, Some(&enemy), role)
                .is_some_and(|plan| self.attack(fleet, &site, plan))
            {
                reserve.besieged.retain(|other| *other != site);
                self.explain(&Reason::Relieves { site, fleet: fleet.name.clone(), enemy: enemy.likely });
                return true;
            }
        }
        false
    }

    /// Goes for the best planet that it can take, or else for one that it can blockade.
    fn sally(&mut self, fleet: &Force, reserve: &mut Reserve) -> bool {
        let Some(assault) = self.choose_assault(fleet, reserve) else { return false };
        reserve.targets.retain(|target| target.site != assault.target.site);
        if let Some((army, _)) = &assault.landing {
            reserve.armies.retain(|other| other.name != army.name);
        }
        self.launch(fleet, assault, reserve);
        true
    }

    fn choose_assault(&mut self, fleet: &Force, reserve: &Reserve) -> Option<Assault> {
        let (mut siege, mut weighed) = (None, 0);
        for target in &reserve.targets {
            if target.fleet.is_some() || target.army.is_some() {
                weighed += 1;
                if weighed > MOST_WEIGHED || self.numbers.is_token(fleet) && target.fleet.is_some() {
                    continue;
                }
            }
            let Some(fleet_plan) =
                self.plan_against(&target.site, fleet, target.fleet.as_ref(), Role::Attacker)
            else {
                continue;
            };
            let landing = self.army_for(fleet, target, &reserve.armies).and_then(|army| {
                let plan = self.plan_against(&target.site, &army, target.army.as_ref(), Role::Attacker)?;
                Some((army, plan))
            });
            if landing.is_some() {
                return Some(Assault { target: target.clone(), fleet_plan, landing });
            }
            let is_anothers = fleet.site() != Some(&target.site)
                && self.actor.world().is_blockaded(target.site.owner, &target.site.planet);
            if siege.is_none()
                && !is_anothers
                && self.can_blockade(fleet, target)
                && !self.numbers.is_token(fleet)
            {
                siege = Some(Assault { target: target.clone(), fleet_plan, landing });
            }
        }
        siege
    }

    /// The strongest against an army. For an open planet the one aboard will do.
    fn army_for(&self, fleet: &Force, target: &Target, armies: &[Force]) -> Option<Force> {
        let can_leave = |army: &&Force| {
            army.site().is_none_or(|site| !self.actor.world().is_blockaded(self.me, &site.planet))
        };
        let aboard = armies.iter().find(|army| army.place == Place::Aboard(fleet.name.clone()));
        aboard.filter(|_| target.army.is_none()).or(armies.iter().find(can_leave)).cloned()
    }

    fn launch(
        &mut self,
        fleet: &Force,
        Assault { target, fleet_plan, landing }: Assault,
        reserve: &mut Reserve,
    ) {
        let (site, name) = (target.site.clone(), fleet.name.clone());
        if let Some((army, _)) = &landing
            && !self.embark(army, fleet, reserve)
        {
            return self.explain(&Reason::Embarks { army: army.name.clone(), fleet: name });
        }
        let is_there = fleet.site() == Some(&site) && target.fleet.is_none();
        let arrives = is_there || self.attack(fleet, &site, fleet_plan);
        if let Some((army, _)) = landing.as_ref().filter(|_| !arrives) {
            return self.explain(&Reason::Embarks { army: army.name.clone(), fleet: name });
        }
        if let Some(enemy) = &target.fleet {
            self.explain(&Reason::TakesOrbit {
                site: site.clone(),
                fleet: name.clone(),
                enemy: enemy.force.battalions,
            });
        }
        if !arrives || (target.fleet.is_some() && !self.fights_at_once()) {
            return;
        }
        let Some((army, plan)) = landing else {
            self.blockade(fleet, &target);
            return self.explain(&Reason::Blockades { site, fleet: name });
        };
        self.attack(&army, &site, plan);
        self.explain(&match &target.army {
            Some(enemy) => Reason::Invades { site, army: army.name, enemy: enemy.force.battalions },
            None => Reason::Raids { site, fleet: name, army: army.name },
        });
    }

    /// Puts the army aboard in place of any other. Returns whether it can still attack today.
    fn embark(&mut self, army: &Force, fleet: &Force, reserve: &mut Reserve) -> bool {
        match self.actor.empire().cargo(&fleet.name).map(|cargo| cargo.name.clone()) {
            Some(cargo) if cargo == army.name => return true,
            Some(cargo) => {
                reserve.armies.retain(|other| other.name != cargo);
                let planets = self.actor.empire().planet_names();
                if let Some(to) =
                    planets.into_iter().find(|planet| self.is_clear(&Site::new(self.me, planet)))
                {
                    self.attempt(Order::Move { force: cargo, to });
                }
            }
            None => {}
        }
        self.attempt(Order::Board { army: army.name.clone(), fleet: fleet.name.clone() }) && self.is_hive()
    }

    /// The main fleet waits at home, and any other above whichever planet of its own it is at.
    fn come_home(&mut self, fleet: &Force, is_main: bool) {
        let is_abroad = fleet.site().is_some_and(|site| site.owner != self.me);
        if (is_main || (is_abroad && !fleet.blockading)) && self.is_clear(&self.home) {
            self.station(fleet, self.home.planet.clone());
        }
    }

    fn man_the_home(&mut self) {
        if let Some(army) = self.garrison().filter(|army| !self.is_engaged(army)) {
            self.station(&army, self.home.planet.clone());
        }
    }

    /// Armies without a task go to the most populous colonies that have none.
    fn man_the_colonies(&mut self, mut armies: Vec<Force>) {
        let mut planets = self.actor.empire().planets.clone();
        planets.retain(|planet| planet.population >= WORTH_A_GARRISON / 2 && planet.name != self.home.planet);
        planets.sort_by_key(|planet| Reverse(planet.population));
        planets.truncate(armies.len());
        planets.retain(|planet| {
            let there =
                armies.iter().position(|army| army.site().is_some_and(|site| site.planet == planet.name));
            there.map(|at| armies.remove(at)).is_none()
        });
        for (army, planet) in armies.iter().zip(planets) {
            self.station(army, planet.name);
        }
    }

    fn station(&mut self, force: &Force, planet: String) {
        if force.site() != Some(&Site::new(self.me, &planet))
            && !self.actor.world().is_blockaded(self.me, &planet)
        {
            let order = Order::Move { force: force.name.clone(), to: planet.clone() };
            self.give(order, &Reason::Guards { planet, force: force.name.clone(), kind: force.kind });
        }
    }
}
