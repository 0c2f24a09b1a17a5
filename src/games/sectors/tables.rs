//! The things that the rules name, the limits, and some standard values. The numbers in force are in `numbers`.

use crate::prelude::*;

/// The most ships on one side of a battle, and so the most that a player may own.
pub const MAX_SHIPS: u32 = 1000;

/// A class of ship, and the step of a round in which it fires. Structures fire with the cruisers.
#[apply(ids)]
pub enum Class {
    Destroyer,
    Cruiser,
    Frigate,
}

#[apply(ids)]
#[derive(Default)]
pub enum Structure {
    #[default]
    Post,
    Civilisation,
}

#[apply(ids)]
pub enum Resource {
    Food,
    Metal,
    Energy,
}

/// In the order in which food without orders goes to them (ruling 12).
#[apply(ids)]
pub enum Planet {
    MetalEnergy,
    Metal,
    Energy,
    Food,
}

#[apply(ids)]
pub enum Technology {
    ReligiousLeader,
    EnergyShields,
    IonCannons,
    PlasmaWeapons,
    FusionEngines,
    Robotics,
    ProteinFarms,
    Messiah,
    Prophet,
}

#[apply(record)]
#[derive(Copy, Default)]
pub struct Cost {
    pub metal: u32,
    pub energy: u32,
    pub yen: u32,
}

#[apply(output)]
#[derive(Copy)]
pub struct ShipRow {
    pub cost: Cost,
    pub dice: u32,
    /// The least face that hits.
    pub hits_on: u32,
    /// The hits that destroy it.
    pub hull: u32,
    pub range: u32,
}

pub const STRUCTURE_HITS_ON: u32 = 5;

impl Class {
    /// In the order in which they fire.
    pub const ALL: [Self; 3] = [Self::Destroyer, Self::Cruiser, Self::Frigate];

    /// This class's item of a table in the order of [`Self::ALL`].
    pub fn of<T>(self, [destroyer, cruiser, frigate]: [T; 3]) -> T {
        match self {
            Self::Destroyer => destroyer,
            Self::Cruiser => cruiser,
            Self::Frigate => frigate,
        }
    }
}

impl Structure {
    pub const ALL: [Self; 2] = [Self::Post, Self::Civilisation];
}

impl Resource {
    pub const ALL: [Self; 3] = [Self::Food, Self::Metal, Self::Energy];

    /// This resource's item of a table in the order of [`Self::ALL`].
    pub fn of<T>(self, [food, metal, energy]: [T; 3]) -> T {
        match self {
            Self::Food => food,
            Self::Metal => metal,
            Self::Energy => energy,
        }
    }

    pub(crate) fn key(self) -> &'static str {
        self.of(["food", "metal", "energy"])
    }
}

impl Planet {
    pub const ALL: [Self; 4] = [Self::MetalEnergy, Self::Metal, Self::Energy, Self::Food];
}

impl Technology {
    pub const ALL: [Self; 9] = [
        Self::ReligiousLeader,
        Self::EnergyShields,
        Self::IonCannons,
        Self::PlasmaWeapons,
        Self::FusionEngines,
        Self::Robotics,
        Self::ProteinFarms,
        Self::Messiah,
        Self::Prophet,
    ];

    pub fn in_battles(self) -> bool {
        matches!(self, Self::EnergyShields | Self::IonCannons | Self::PlasmaWeapons)
    }
}

/// Yen a unit, from the resource in most demand to the one in least.
pub const PRICE_LADDER: [u32; 3] = [3, 2, 1];
/// The price in yen of each extra point of influence in a turn.
pub const INFLUENCE_PRICES: [u32; 4] = [2, 3, 4, 5];
pub const FREE_INFLUENCE: u32 = 2;
/// The influence on one's own home that buys a victory point.
pub const INFLUENCE_A_POINT: u32 = 3;
pub const ROBOTICS_METAL: u32 = 2;
/// The planets that protein farms feed.
pub const FARMED_PLANETS: u32 = 2;
pub const WINNING_LEAD: u32 = 10;
pub const STARTING_STOCK: Cost = Cost { metal: 1, energy: 1, yen: 5 };
pub const MAX_PLAYERS: usize = 6;
/// The most planets in a sector of a painted map.
pub const MAX_PLANETS: usize = 6;

/// Yen a unit.
#[apply(record)]
#[derive(Copy)]
#[serde(default)]
pub struct Prices {
    pub food: u32,
    pub metal: u32,
    pub energy: u32,
}

impl Default for Prices {
    fn default() -> Self {
        let [food, metal, energy] = PRICE_LADDER;
        Self { food, metal, energy }
    }
}

impl Prices {
    pub fn of(self, resource: Resource) -> u32 {
        resource.of([self.food, self.metal, self.energy])
    }
}

#[apply(record)]
#[derive(Copy, Default)]
#[serde(default)]
pub struct Ships {
    pub destroyers: u32,
    pub cruisers: u32,
    pub frigates: u32,
}

impl Ships {
    pub fn by_class(count: impl FnMut(Class) -> u32) -> Self {
        let [destroyers, cruisers, frigates] = Class::ALL.map(count);
        Self { destroyers, cruisers, frigates }
    }

    pub fn only(class: Class, count: u32) -> Self {
        Self::by_class(|each| if each == class { count } else { 0 })
    }

    pub fn of(self, class: Class) -> u32 {
        class.of([self.destroyers, self.cruisers, self.frigates])
    }

    pub fn count(self) -> u32 {
        self.destroyers.saturating_add(self.cruisers).saturating_add(self.frigates)
    }

    pub fn is_empty(self) -> bool {
        self.count() == 0
    }

    /// Their class, if they are all of one.
    #[cfg(feature = "turns")]
    pub(crate) fn sole_class(self) -> Option<Class> {
        Class::ALL.into_iter().find(|class| self.of(*class) > 0 && self.of(*class) == self.count())
    }

    #[must_use]
    pub fn plus(self, other: Self) -> Self {
        Self::by_class(|class| self.of(class).saturating_add(other.of(class)))
    }

    #[must_use]
    pub fn minus(self, other: Self) -> Self {
        Self::by_class(|class| self.of(class).saturating_sub(other.of(class)))
    }
}
