//! The strong bot's recruits and upgrades.

use super::enemies::rush;
use super::strong::Strong;
use super::{Purpose, Reason};
use crate::battle::Role;
use crate::games::galaxy2::campaign::empire::Force;
use crate::games::galaxy2::campaign::order::Order;
use crate::games::galaxy2::campaign::tables::Tech;
use crate::games::galaxy2::tables::{Experience, Government, Kind, MAX_BATTALIONS};
use crate::prelude::*;

/// The forces of each kind that share what no aim needs.
const SHARERS: usize = 2;
/// A rival with so many planets has had other aims than a rush.
const SETTLERS_PLANETS: usize = 3;

/// A force, the recruits that it should get, and what for.
struct Levy {
    force: Force,
    count: u32,
    purpose: Purpose,
}

impl Strong<'_, '_, '_> {
    /// The fleet to guard against. A hoard of minerals is hidden from recon, so a fragile empire reckons with a rush.
    fn feared_fleet(&self) -> u32 {
        let rushed = self.numbers.start.squadrons + rush(self.actor.day.state, Kind::Fleet);
        let hidden = if self.is_fragile() { rushed } else { 0 };
        match self.largest(Kind::Fleet, &|_| true) {
            Some(enemy) if self.is_in_a_race() => enemy.likely.midpoint(enemy.force.battalions.max(hidden)),
            _ => self.threat(Kind::Fleet).max(hidden),
        }
        .min(MAX_BATTALIONS)
    }

    /// Whether its only rival is settling planets. Matching a rush by one rival takes all that it earns, so it would
    /// lose that race.
    pub fn is_in_a_race(&self) -> bool {
        self.actor.day.state.players.playing().count() == 2 && self.abroad.len() >= SETTLERS_PLANETS
    }

    /// The squadrons that its main fleet lacks to hold the orbit of its home.
    pub fn guard_shortfall(&self) -> u32 {
        self.shortfall_under(self.actor.empire().government)
            .max(self.shortfall_under(self.wanted_government()))
    }

    /// A rush needs a Hive Mind, to recruit and attack on one day.
    pub fn shortfall_under(&self, government: Government) -> u32 {
        let Some(fleet) = self.main_fleet().filter(|_| !self.is_sheltered()) else { return 0 };
        let edge = self.numbers.government(government) - self.numbers.government(Government::HiveMind);
        self.feared_fleet().saturating_sub(fleet.battalions.saturating_add_signed(edge))
    }

    /// The battalions that its garrison lacks to hold its home when no fleet is there.
    fn garrison_shortfall(&self) -> u32 {
        let people = self.home_population() * self.numbers.bonuses.population.unsigned_abs();
        self.threat(Kind::Army).saturating_sub(people + self.garrison().map_or(0, |army| army.battalions))
    }

    /// Whether its main fleet can leave home, or has lost that orbit anyway.
    pub fn may_sally(&self) -> bool {
        let is_safe = || self.shortfall_under(Government::HiveMind) == 0 && self.garrison_shortfall() == 0;
        self.is_sheltered() || !self.is_fragile() || !self.is_clear(&self.home) || is_safe()
    }

    /// What each of its three chief forces is short of, the most urgent first.
    fn aims(&self) -> Vec<Levy> {
        let levy = |force: Option<Force>, count, purpose| force.map(|force| Levy { force, count, purpose });
        let lacks = |force: &Option<Force>, size: u32| {
            size.saturating_sub(force.as_ref().map_or(0, |it| it.battalions))
        };
        let (fleet, army) = (self.main_fleet(), self.field_armies().into_iter().next());
        let (fleets, armies) = (self.threat(Kind::Fleet), self.threat(Kind::Army));
        let people = self.numbers.start.population + self.today;
        let aims = [
            levy(fleet.clone(), self.guard_shortfall(), Purpose::Guard(self.feared_fleet())),
            levy(self.garrison(), self.garrison_shortfall() / 2, Purpose::Guard(armies)),
            levy(army.clone(), lacks(&army, armies / 2), Purpose::Strike(armies)),
            levy(fleet.clone(), lacks(&fleet, fleets + fleets / 3), Purpose::Strike(fleets)),
            levy(army.clone(), lacks(&army, armies + armies / 3 + people), Purpose::Strike(armies)),
            levy(self.garrison(), self.garrison_shortfall(), Purpose::Guard(armies)),
        ];
        aims.into_iter().flatten().filter(|levy| levy.count > 0).collect()
    }

    /// A Hive Mind spends all before it moves. Any other keeps its forces' one operation free, unless an aim needs it.
    pub fn arm(&mut self) {
        let mut levies = Vec::new();
        let mut minerals = self.actor.empire().stock.minerals;
        for aim in self.aims() {
            let given =
                levies.iter().find(|it: &&Levy| it.force.name == aim.force.name).map_or(0, |it| it.count);
            self.allot(Levy { count: aim.count.saturating_sub(given), ..aim }, &mut minerals, &mut levies);
        }
        if self.is_hive() {
            self.share_out(&mut minerals, &mut levies);
        }
        self.recruit(levies);
        for (force, tech) in self.wanted_upgrades() {
            self.give(Order::Upgrade { force: force.clone(), tech }, &Reason::Upgrades { force, tech });
        }
    }

    /// Spends what is left on the forces that have not acted.
    pub fn spend_the_rest(&mut self) {
        if !self.is_hive() {
            let mut levies = Vec::new();
            let mut minerals = self.actor.empire().stock.minerals;
            self.share_out(&mut minerals, &mut levies);
            self.recruit(levies);
        }
    }

    fn share_out(&self, minerals: &mut u32, levies: &mut Vec<Levy>) {
        let strongest = |forces: Vec<Force>| forces.into_iter().take(SHARERS);
        let sharers: Vec<Force> =
            strongest(self.field_armies()).chain(strongest(self.forces(Kind::Fleet))).collect();
        for (left, force) in (1..=sharers.len() as u32).rev().zip(sharers) {
            let count = *minerals / left / self.numbers.prices.recruit(force.kind);
            self.allot(Levy { force, count, purpose: Purpose::Surplus }, minerals, levies);
        }
    }

    /// Adds as much of the levy as the minerals buy. A force recruits once a day, for its most urgent purpose.
    fn allot(&self, levy: Levy, minerals: &mut u32, levies: &mut Vec<Levy>) {
        let price = self.numbers.prices.recruit(levy.force.kind);
        let count = levy.count.min(*minerals / price);
        *minerals -= count * price;
        match levies.iter_mut().find(|it| it.force.name == levy.force.name) {
            Some(earlier) => earlier.count += count,
            None => levies.push(Levy { count, ..levy }),
        }
    }

    /// Recruits make a force green, so they must be more than its experience is worth.
    fn recruit(&mut self, levies: Vec<Levy>) {
        for Levy { force: Force { name, kind, battalions, experience, .. }, count, purpose } in levies {
            let count = count.min(MAX_BATTALIONS - battalions);
            let lost = self.numbers.experience(experience) - self.numbers.experience(Experience::Green);
            if count as i32 > lost.max(0) {
                self.give(
                    Order::Recruit { force: name.clone(), kind, count },
                    &Reason::Recruits { force: name, kind, purpose },
                );
            }
        }
    }

    pub fn wanted_upgrades(&self) -> Vec<(String, Tech)> {
        let striker = self.field_armies().into_iter().next().filter(|army| !self.numbers.is_token(army));
        let chiefs = [
            (self.main_fleet(), Role::Attacker),
            (self.garrison(), Role::Defender),
            (striker, Role::Attacker),
        ];
        let wanted = |(force, role): (Option<Force>, Role)| {
            let force = force?;
            let tech = self.wider(&force, role).or_else(|| self.better_upgrade(&force, role))?;
            Some((force.name, tech))
        };
        chiefs.into_iter().filter_map(wanted).collect()
    }

    /// A further column flanks a narrower enemy. But an attacker must win most of the columns that an enemy contests,
    /// so it takes one only while all that recon has seen fight in one.
    fn wider(&self, force: &Force, role: Role) -> Option<Tech> {
        let tech = Tech::all().find(
            |it| matches!(it, Tech::Class(row) if row.kind == force.kind && row.columns == force.class + 1),
        )?;
        let widest = self
            .enemies
            .iter()
            .filter(|it| it.force.kind == force.kind && it.seen.is_some())
            .map(|it| it.force.class)
            .max();
        let helps = role == Role::Defender || widest == Some(1);
        (helps && self.numbers.bonuses.flank > 1 && self.actor.empire().research.knows(tech)).then_some(tech)
    }

    /// The best that it can buy, if that beats the worst in the force's plan.
    fn better_upgrade(&self, force: &Force, role: Role) -> Option<Tech> {
        let (research, uniques) = (self.actor.empire().research, self.actor.world().uniques(self.me));
        let bonus = |upgrade| self.numbers.bonus(upgrade, role);
        let worst = force.even_plan(role, self.numbers).last()?.upgrade.map_or(-1, bonus);
        let buyable = Tech::all()
            .filter(|tech| tech.kind() == force.kind && research.knows(*tech))
            .filter_map(|tech| match tech {
                Tech::Upgrade(upgrade) if upgrade.price().requires.is_none_or(|it| uniques.contains(&it)) => {
                    Some(upgrade)
                }
                _ => None,
            });
        buyable
            .max_by_key(|upgrade| bonus(*upgrade))
            .filter(|upgrade| bonus(*upgrade) > worst)
            .map(Tech::Upgrade)
    }
}
