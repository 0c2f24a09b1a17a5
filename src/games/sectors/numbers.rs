//! The numbers that a GM may change, and what follows from them. Every rule reads them here.

use super::tables::{
    Class, Cost, FARMED_PLANETS, FREE_INFLUENCE, INFLUENCE_A_POINT, INFLUENCE_PRICES, PRICE_LADDER, Planet,
    Prices, ROBOTICS_METAL, Resource, STARTING_STOCK, STRUCTURE_HITS_ON, ShipRow, Ships, Structure,
    Technology, WINNING_LEAD,
};
use crate::prelude::*;

/// Each list is in the order of its type's `ALL`.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Numbers {
    pub(crate) ships: [ShipRow; 3],
    pub(crate) structures: [StructureRow; 2],
    pub(crate) die_sides: u32,
    pub(crate) technologies: [TechnologyRow; 9],
    pub(crate) planets: [PlanetRow; 4],
    /// The food that makes one planet produce.
    pub(crate) ration: u32,
    pub(crate) price_ladder: [u32; 3],
    /// What each cruiser takes in a raid.
    pub(crate) raid_yen: u32,
    pub(crate) free_influence: u32,
    pub(crate) influence_prices: [u32; 4],
    pub(crate) most_bought_influence: u32,
    pub(crate) influence_a_point: u32,
    pub(crate) winning_lead: u32,
    pub(crate) starting_stock: Cost,
    pub(crate) starting_ships: Ships,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct StructureRow {
    pub dice: u32,
    pub hits_on: u32,
    pub hull: u32,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct TechnologyRow {
    pub energy: u32,
    /// The size of its effect, where that has one.
    pub bonus: Option<u32>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct PlanetRow {
    pub yields: [u32; 3],
    /// Victory points a turn.
    pub points: u32,
}

pub(crate) const STANDARD: Numbers = Numbers {
    ships: [
        ShipRow { cost: Cost { metal: 3, energy: 2, yen: 3 }, dice: 3, hits_on: 5, hull: 2, range: 2 },
        ShipRow { cost: Cost { metal: 2, energy: 1, yen: 2 }, dice: 2, hits_on: 5, hull: 1, range: 1 },
        ShipRow { cost: Cost { metal: 1, energy: 0, yen: 1 }, dice: 1, hits_on: 6, hull: 1, range: 1 },
    ],
    structures: [
        StructureRow { dice: 2, hits_on: STRUCTURE_HITS_ON, hull: 1 },
        StructureRow { dice: 3, hits_on: STRUCTURE_HITS_ON, hull: 1 },
    ],
    die_sides: 6,
    technologies: [
        TechnologyRow { energy: 3, bonus: None },
        TechnologyRow { energy: 3, bonus: Some(1) },
        TechnologyRow { energy: 3, bonus: Some(1) },
        TechnologyRow { energy: 2, bonus: Some(1) },
        TechnologyRow { energy: 2, bonus: Some(1) },
        TechnologyRow { energy: 2, bonus: Some(ROBOTICS_METAL) },
        TechnologyRow { energy: 2, bonus: Some(FARMED_PLANETS) },
        TechnologyRow { energy: 1, bonus: Some(1) },
        TechnologyRow { energy: 1, bonus: None },
    ],
    planets: [
        PlanetRow { yields: [0, 1, 1], points: 1 },
        PlanetRow { yields: [0, 1, 0], points: 1 },
        PlanetRow { yields: [0, 0, 1], points: 1 },
        PlanetRow { yields: [1, 0, 0], points: 1 },
    ],
    ration: 1,
    price_ladder: PRICE_LADDER,
    raid_yen: 1,
    free_influence: FREE_INFLUENCE,
    influence_prices: INFLUENCE_PRICES,
    most_bought_influence: INFLUENCE_PRICES.len() as u32,
    influence_a_point: INFLUENCE_A_POINT,
    winning_lead: WINNING_LEAD,
    starting_stock: STARTING_STOCK,
    starting_ships: Ships { destroyers: 0, cruisers: 0, frigates: 1 },
};

#[expect(clippy::indexing_slicing, reason = "each list has a row for every variant")]
impl Numbers {
    pub(crate) fn ship(&self, class: Class) -> &ShipRow {
        &self.ships[class as usize]
    }

    pub(crate) fn structure(&self, structure: Structure) -> &StructureRow {
        &self.structures[structure as usize]
    }

    pub(crate) fn technology(&self, technology: Technology) -> &TechnologyRow {
        &self.technologies[technology as usize]
    }

    pub(crate) fn planet(&self, planet: Planet) -> &PlanetRow {
        &self.planets[planet as usize]
    }
}

impl Numbers {
    /// What a technology adds for one who knows `known`: nothing if it is not among them.
    pub(crate) fn bonus(&self, technology: Technology, known: &[Technology]) -> u32 {
        if known.contains(&technology) { self.technology(technology).bonus.unwrap_or(0) } else { 0 }
    }

    pub(crate) fn yields(&self, planet: Planet, resource: Resource) -> u32 {
        resource.of(self.planet(planet).yields)
    }

    pub(crate) fn cost(&self, ships: Ships) -> Cost {
        let sum = |part: fn(&Cost) -> u32| {
            let add = |sum: u32, class: &Class| {
                sum.saturating_add(ships.of(*class).saturating_mul(part(&self.ship(*class).cost)))
            };
            Class::ALL.iter().fold(0, add)
        };
        Cost { metal: sum(|cost| cost.metal), energy: sum(|cost| cost.energy), yen: sum(|cost| cost.yen) }
    }

    /// The ships' cost in yen alone, with the metal and energy bought at `prices`.
    pub(crate) fn worth(&self, ships: Ships, prices: Prices) -> u32 {
        let Cost { metal, energy, yen } = self.cost(ships);
        yen + metal * prices.metal + energy * prices.energy
    }

    pub(crate) fn check_prices(&self, prices: Prices) -> Result<()> {
        for resource in Resource::ALL {
            if !self.price_ladder.contains(&prices.of(resource)) {
                let [high, middle, low] = self.price_ladder;
                let message = format!("A price is {low}, {middle} or {high} yen.");
                return Err(Error::of(ErrorCode::OutOfRange, message).at(resource.key()));
            }
        }
        Ok(())
    }
}

#[cfg(feature = "turns")]
impl Numbers {
    /// The prices on the same rungs of this ladder as `prices` are on of `ladder`.
    pub(crate) fn repriced(&self, prices: Prices, ladder: [u32; 3]) -> Prices {
        let [food, metal, energy] = Resource::ALL.map(|resource| {
            let mut rungs = ladder.into_iter().zip(self.price_ladder);
            rungs.find(|(old, _)| *old == prices.of(resource)).map_or(0, |(_, new)| new)
        });
        Prices { food, metal, energy }
    }

    /// The price of the first `points` extra points of influence in a turn, if so many are for sale.
    pub(crate) fn influence_price(&self, points: u32) -> Option<u32> {
        let for_sale = self.influence_prices.get(..self.most_bought_influence as usize)?;
        Some(for_sale.get(..points as usize)?.iter().sum())
    }

    /// The victory points that `planets` give each turn.
    pub(crate) fn points(&self, planets: &[Planet]) -> u32 {
        planets.iter().map(|planet| self.planet(*planet).points).sum()
    }
}
