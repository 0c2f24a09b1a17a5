//! Land units, counted by type.

use core::ops::{Index, IndexMut};

use crate::games::hive::campaign::order::{Pick, Sort};
use crate::games::hive::campaign::world::Province;
use crate::games::hive::tables::Unit;
use crate::prelude::*;

pub const LAND_UNITS: [Unit; 2] = [Unit::Army, Unit::Cavalry];

#[derive(Clone, Copy, Default)]
pub struct Troops {
    pub armies: u32,
    pub cavalry: u32,
}

impl Troops {
    pub fn of(province: &Province) -> Self {
        Self { armies: province.armies, cavalry: province.cavalry }
    }

    pub fn total(self) -> u32 {
        self.armies + self.cavalry
    }

    /// Takes up to `most`, armies first.
    pub fn take(&mut self, most: u32) -> Self {
        let armies = self.armies.min(most);
        let cavalry = self.cavalry.min(most - armies);
        *self = Self { armies: self.armies - armies, cavalry: self.cavalry - cavalry };
        Self { armies, cavalry }
    }

    /// As an order names them.
    pub fn picks(self) -> Vec<Pick> {
        let present = LAND_UNITS.into_iter().filter(|unit| self[*unit] > 0);
        present.map(|unit| Pick::of(Some(self[unit]), Sort::Only(unit))).collect()
    }
}

impl Index<Unit> for Troops {
    type Output = u32;

    fn index(&self, unit: Unit) -> &u32 {
        if unit == Unit::Cavalry { &self.cavalry } else { &self.armies }
    }
}

impl IndexMut<Unit> for Troops {
    fn index_mut(&mut self, unit: Unit) -> &mut u32 {
        if unit == Unit::Cavalry { &mut self.cavalry } else { &mut self.armies }
    }
}
