//! The numbers that a GM may change, with their standard values.

mod described;
mod sheet;

pub use described::{BuildingRow, FindRow, PlanetTypeRow};

use super::economy::{
    BUILDINGS, EXPLORATION, FOOD_TO_GROW, Find, PLANET_TYPES, PLANETS_A_PLAYER, REFUSAL, STARTING_BATTALIONS,
    STARTING_BUILDINGS, STARTING_POPULATION, STARTING_STOCK, WARRIOR_BUILDING_COST,
};
use super::tables::{
    BUILDING_BONUS, CLASSES, EXPERIENCE, Experience, FLANK_BONUS, GOVERNMENTS, Government, Special,
    UPGRADE_PRICES, UPGRADES, Upgrade,
};
use crate::battle::Role;
use crate::prelude::*;

/// Each list has the rows of the table of that name, in its order.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Numbers {
    pub(super) upgrades: [UpgradeNumbers; UPGRADES.len()],
    pub(super) classes: [TechPrice; CLASSES.len()],
    experience: [i32; EXPERIENCE.len()],
    governments: [i32; GOVERNMENTS.len()],
    pub(super) bonuses: Bonuses,
    pub(super) start: Start,
    pub(super) prices: Prices,
    pub(super) buildings: [BuildingNumbers; BUILDINGS.len()],
    /// What each population without a building collects, by the type of its planet.
    pub(super) yields: [u32; PLANET_TYPES.len()],
    /// The science of each roll of an exploration, from 2.
    pub(super) finds: [u32; EXPLORATION.len()],
    pub(super) politics: Politics,
    pub(super) war: War,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct UpgradeNumbers {
    attack: i32,
    defense: i32,
    special: Special,
    pub price: TechPrice,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct TechPrice {
    pub energy: u32,
    pub science: u32,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct BuildingNumbers {
    pub minerals: u32,
    pub at_start: u32,
}

/// What a column gains from a flank, and from each population, fortress and gun of its planet.
#[apply(output)]
#[derive(Copy)]
#[non_exhaustive]
pub struct Bonuses {
    pub flank: i32,
    pub population: i32,
    pub fortress: i32,
    pub guns: i32,
}

/// What an empire begins with.
#[apply(output)]
#[derive(Copy)]
#[non_exhaustive]
pub struct Start {
    pub food: u32,
    pub minerals: u32,
    pub energy: u32,
    pub science: u32,
    pub population: u32,
    pub battalions: u32,
    pub squadrons: u32,
}

#[apply(output)]
#[derive(Copy)]
#[non_exhaustive]
pub struct Prices {
    /// In food.
    pub growth: u32,
    /// In minerals.
    pub battalion: u32,
    /// In minerals.
    pub squadron: u32,
    /// In energy, for each population.
    pub migration: u32,
    /// In energy, for each colonized planet.
    pub government: u32,
    /// The science that each unique resource takes off research.
    pub unique_discount: u32,
}

#[apply(output)]
#[derive(Copy)]
#[non_exhaustive]
pub struct Politics {
    /// The lowest roll on which a Democracy's people refuse.
    pub refusal: u32,
    /// Of each building in a day.
    pub bureaucracy_operations: u32,
    /// In energy, on each of them.
    pub bureaucracy_fee: u32,
    /// The further minerals that a Warrior State pays for a factory, a reactor or a biosphere.
    pub warrior_surcharge: u32,
}

#[apply(output)]
#[derive(Copy)]
#[non_exhaustive]
pub struct War {
    /// The size of a force that is raised, or that returns.
    pub new_force: u32,
    /// For each population of the planet.
    pub blockade_squadrons: u32,
    /// The population that a blockade takes in a day.
    pub blockade_loss: u32,
    pub planets_a_player: u32,
    /// The share of the colonized planets that wins is `winningParts` in `winningWhole`.
    pub winning_parts: u32,
    pub winning_whole: u32,
}

/// An array with an item for each row of a table. Iterators do not run in constants.
macro_rules! for_each_row {
    ($table:ident, |$row:ident| $item:expr) => {{
        let mut items = [{
            let $row = &$table[0];
            $item
        }; $table.len()];
        let mut at = 1;
        while at < items.len() {
            let $row = &$table[at];
            items[at] = $item;
            at += 1;
        }
        items
    }};
}

#[allow(clippy::indexing_slicing, reason = "it is worked out by the compiler")]
const STANDARD: Numbers = Numbers {
    upgrades: for_each_row!(UPGRADES, |row| {
        let listed = &UPGRADE_PRICES[row.level as usize - 1];
        let price = TechPrice { energy: listed.energy, science: listed.science };
        UpgradeNumbers { attack: row.attack, defense: row.defense, special: row.special, price }
    }),
    classes: for_each_row!(CLASSES, |row| TechPrice { energy: row.energy, science: row.science }),
    experience: for_each_row!(EXPERIENCE, |row| row.bonus),
    governments: for_each_row!(GOVERNMENTS, |row| row.bonus),
    bonuses: Bonuses { flank: FLANK_BONUS, population: 1, fortress: BUILDING_BONUS, guns: BUILDING_BONUS },
    start: Start {
        food: STARTING_STOCK,
        minerals: STARTING_STOCK,
        energy: STARTING_STOCK,
        science: STARTING_STOCK,
        population: STARTING_POPULATION,
        battalions: STARTING_BATTALIONS,
        squadrons: STARTING_BATTALIONS,
    },
    prices: Prices {
        growth: FOOD_TO_GROW,
        battalion: 1,
        squadron: 1,
        migration: 1,
        government: 1,
        unique_discount: 1,
    },
    buildings: {
        let mut buildings = [BuildingNumbers { minerals: 0, at_start: 0 }; BUILDINGS.len()];
        let mut at = 0;
        while at < STARTING_BUILDINGS.len() {
            buildings[STARTING_BUILDINGS[at] as usize].at_start += 1;
            at += 1;
        }
        buildings
    },
    yields: [1; PLANET_TYPES.len()],
    finds: for_each_row!(EXPLORATION, |row| if let Find::Science(_, science) = row.0 { science } else { 0 }),
    politics: Politics {
        refusal: REFUSAL,
        bureaucracy_operations: 2,
        bureaucracy_fee: 1,
        warrior_surcharge: WARRIOR_BUILDING_COST,
    },
    war: War {
        new_force: 1,
        blockade_squadrons: 1,
        blockade_loss: 1,
        planets_a_player: PLANETS_A_PLAYER,
        winning_parts: 2,
        winning_whole: 3,
    },
};

#[expect(clippy::indexing_slicing, reason = "the lists have a row for each variant")]
impl Numbers {
    pub(super) fn bonus(&self, upgrade: Upgrade, role: Role) -> i32 {
        let row = &self.upgrades[upgrade as usize];
        if role == Role::Attacker { row.attack } else { row.defense }
    }

    pub(super) fn special(&self, upgrade: Upgrade) -> Special {
        self.upgrades[upgrade as usize].special
    }

    pub(super) fn experience(&self, experience: Experience) -> i32 {
        self.experience[experience as usize]
    }

    pub(super) fn government(&self, government: Government) -> i32 {
        self.governments[government as usize]
    }
}
