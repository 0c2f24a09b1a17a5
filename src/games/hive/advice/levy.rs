//! The forces that can be ordered against one hex, and their prices.
//!
//! Ruling 19 limits each type in the hex where the battle is, however many hexes the units come from. So a force
//! that needs more fighters than one stack takes the other land unit too.

use crate::games::hive::battle::{Battle, Force, Kind};
use crate::games::hive::numbers::Numbers;
use crate::games::hive::tables::{SIDE, UNITS, Unit, hexes_around};

pub struct Levy {
    /// What the attacker brings in any case.
    own: Force,
    kind: Kind,
    numbers: Numbers,
}

fn count(force: &Force, unit: Unit) -> u32 {
    force.units().by_type().into_iter().find(|(other, _)| *other == unit).map_or(0, |(_, count)| count)
}

fn add(force: &mut Force, unit: Unit, count: u32) {
    *match unit {
        Unit::Army => &mut force.armies,
        Unit::Cavalry => &mut force.cavalry,
        Unit::Airwing => &mut force.airwings,
        Unit::Destroyer => &mut force.destroyers,
        Unit::Transport => &mut force.empty_transports,
    } += count;
}

impl Levy {
    pub fn new(battle: &Battle) -> Self {
        Self { own: battle.attacker, kind: battle.kind(), numbers: *battle.house_rules.tables }
    }

    /// The units that fight, the cheaper first.
    pub fn fighters(&self) -> &'static [Unit] {
        match self.kind {
            Kind::Air => &[Unit::Airwing],
            Kind::Naval => &[Unit::Destroyer],
            _ if self.numbers.cost(Unit::Cavalry) < self.numbers.cost(Unit::Army) => {
                &[Unit::Cavalry, Unit::Army]
            }
            _ => &[Unit::Army, Unit::Cavalry],
        }
    }

    fn helper(&self) -> Option<Unit> {
        match self.kind {
            Kind::Air => None,
            Kind::Naval => Some(Unit::Transport),
            _ => Some(Unit::Airwing),
        }
    }

    /// Each airwing needs a base of its own in range.
    pub fn limit(&self, unit: Unit) -> u32 {
        let bases = if unit == Unit::Airwing { hexes_around(self.numbers.air_range()) } else { SIDE };
        self.numbers.stack_limit.min(bases)
    }

    /// A type of which the attacker brings more than can be ordered.
    pub fn excess(&self) -> Option<Unit> {
        UNITS.iter().map(|row| row.id).find(|unit| count(&self.own, *unit) > self.limit(*unit))
    }

    /// How many of a type can be added, so that the side stays within its limit even if what it brings is past a stack.
    fn room(&self, unit: Unit) -> u32 {
        let is_beside = |other: &Unit| {
            *other != unit && other.is_land() == unit.is_land() && other.is_ship() == unit.is_ship()
        };
        let beside = UNITS
            .iter()
            .map(|row| row.id)
            .filter(is_beside)
            .map(|other| count(&self.own, other).max(self.limit(other)));
        self.limit(unit).min(SIDE.saturating_sub(beside.sum())).saturating_sub(count(&self.own, unit))
    }

    pub fn most_fighters(&self) -> u32 {
        self.fighters().iter().map(|unit| self.room(*unit)).sum()
    }

    pub fn most_support(&self) -> u32 {
        self.helper().map_or(0, |unit| self.room(unit))
    }

    /// The attacker with so many more fighters and helpers. It comes from no more directions than it has land units.
    pub fn force(&self, mut added: u32, support: u32) -> Force {
        let mut force = self.own;
        for &unit in self.fighters() {
            let taken = added.min(self.room(unit));
            add(&mut force, unit, taken);
            added -= taken;
        }
        self.helper().into_iter().for_each(|unit| add(&mut force, unit, support));
        force.directions = force.directions.map(|directions| directions.min(force.land_units().max(1)));
        force
    }

    pub fn cost(&self, force: &Force) -> u32 {
        force.units().by_type().into_iter().map(|(unit, count)| self.numbers.cost(unit) * count).sum()
    }
}
