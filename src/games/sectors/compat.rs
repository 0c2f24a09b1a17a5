//! Released paths that have moved, and released methods that know only the standard tables.

use super::battle::force::{Force, Standing, Survivor, Volley};
use super::battle::ladder::Ladder;
use super::house_rules::{HouseRules, Overflow};
use super::numbers::STANDARD;
use super::tables::{Class, Cost, Planet, Prices, Resource, ShipRow, Ships, Structure, Technology};
use crate::prelude::*;

pub mod explain {
    pub use crate::games::sectors::battle::words::{roles, summary, unit, working};
}

impl Class {
    pub fn row(self) -> &'static ShipRow {
        STANDARD.ship(self)
    }
}

impl Structure {
    pub fn dice(self) -> u32 {
        STANDARD.structure(self).dice
    }
}

impl Planet {
    /// What it gives in a turn.
    pub fn yields(self, resource: Resource) -> u32 {
        STANDARD.yields(self, resource)
    }
}

impl Technology {
    /// Its price, in energy.
    pub fn energy(self) -> u32 {
        STANDARD.technology(self).energy
    }
}

impl Prices {
    pub fn check(self) -> Result<()> {
        STANDARD.check_prices(self)
    }
}

impl Ships {
    /// What it takes to build them.
    pub fn cost(self) -> Cost {
        STANDARD.cost(self)
    }

    /// Their cost in yen alone, with the metal and energy bought at `prices`.
    pub fn worth(self, prices: Prices) -> u32 {
        STANDARD.worth(self, prices)
    }
}

impl Force {
    /// How it enters a battle.
    pub fn fresh(&self) -> Standing {
        self.under(&STANDARD).fresh()
    }

    pub fn left(&self, standing: Standing) -> Survivor {
        self.under(&STANDARD).left(standing)
    }

    /// How many of its destroyers are damaged.
    pub fn damaged(&self, standing: Standing) -> u32 {
        self.under(&STANDARD).damaged(standing).destroyers
    }

    /// What it fires in the step of `class`: the ships, then the structure.
    pub fn volleys(&self, class: Class, standing: Standing) -> [Volley; 2] {
        self.under(&STANDARD).volleys(class, standing)
    }
}

impl Ladder {
    /// The ladder of a force, which starts on its top rung.
    pub fn of(force: &Force, overflow: Overflow) -> Self {
        Self::whole(force, &HouseRules { overflow, ..HouseRules::default() })
    }

    /// How many rungs [`Self::of`] would give, at most.
    pub fn height(force: &Force) -> u64 {
        force.fresh().rungs_within()
    }

    /// `rungs` are in order, within `force`, and hold all that hits can lead to from any of them.
    pub fn new(force: &Force, rungs: Vec<Standing>, overflow: Overflow) -> Self {
        Self::with_rungs(force, rungs, &HouseRules { overflow, ..HouseRules::default() })
    }
}

/// Adds a die to the chances of each number of hits.
pub fn add_die(chances: &mut Vec<f64>, hits_on: u32) {
    super::battle::ladder::throw_one_more(chances, hits_on, STANDARD.die_sides);
}
