//! The campaign's tables that hold numbers of a GM's. The calculator has them too, as a battle carries its game's rules.

use super::tables::Unique;
use crate::prelude::*;

pub const STARTING_STOCK: u32 = 5;
pub const STARTING_POPULATION: u32 = 10;
pub const STARTING_BATTALIONS: u32 = 10;
pub const STARTING_BUILDINGS: [Building; 5] = [
    Building::Barracks,
    Building::Starbase,
    Building::Capitol,
    Building::Observatory,
    Building::ColonyCenter,
];
pub const FOOD_TO_GROW: u32 = 3;
/// The minerals that a Warrior State pays for a factory, a reactor or a biosphere.
pub const WARRIOR_BUILDING_COST: u32 = 3;
/// The roll on which a Democracy's people refuse.
pub const REFUSAL: u32 = 6;
pub const PLANETS_A_PLAYER: u32 = 10;

pub struct Row<T> {
    pub id: T,
    pub name: &'static str,
    /// How it is typed, as a pattern.
    pub words: &'static str,
}

pub(super) const fn row<T>(id: T, name: &'static str, words: &'static str) -> Row<T> {
    Row { id, name, words }
}

#[apply(ids)]
pub enum Resource {
    Food,
    Minerals,
    Energy,
    Science,
}

#[apply(ids)]
pub enum Building {
    Barracks,
    Starbase,
    Factory,
    Reactor,
    Biosphere,
    #[serde(alias = "capital")]
    Capitol,
    ColonyCenter,
    BlackOps,
    Observatory,
    Laboratory,
    ShieldBattery,
    Fortress,
    Guns,
}

#[rustfmt::skip]
pub const BUILDINGS: [Row<Building>; 13] = {
    use Building::*;
    [
        row(Barracks,      "barracks",           "barracks|barrack|rax"),
        row(Starbase,      "starbase",           "starbase|starbases|star base|star bases"),
        row(Factory,       "factory",            "factory|factories"),
        row(Reactor,       "reactor",            "reactor|reactors"),
        row(Biosphere,     "biosphere",          "biosphere|biospheres|bio"),
        row(Capitol,       "capitol",            "capitol|capital|capitols|capitals"),
        row(ColonyCenter,  "colony center",      "colony center|colony centre|colony centers|colony centres|cc"),
        row(BlackOps,      "black ops",          "black ops|black op|blackops"),
        row(Observatory,   "observatory",        "observatory|observatories|obs"),
        row(Laboratory,    "laboratory",         "laboratory|laboratories|lab|labs|research lab"),
        row(ShieldBattery, "shield battery",     "shield battery|shield batteries|shield|shields"),
        row(Fortress,      "planetary fortress", "planetary fortress|planetary fortresses|star fortress|fortress|fortresses|fort|forts"),
        row(Guns,          "planetary guns",     "planetary guns|planetary gun|guns|gun"),
    ]
};

/// From the worst to the best.
#[apply(ids)]
#[derive(Default)]
pub enum PlanetType {
    Desert,
    Ice,
    Ash,
    Jungle,
    #[default]
    Fertile,
}

pub const PLANET_TYPES: [(PlanetType, &str, &[Resource]); 5] = [
    (PlanetType::Desert, "desert", &[]),
    (PlanetType::Ice, "ice", &[Resource::Energy]),
    (PlanetType::Ash, "ash", &[Resource::Minerals]),
    (PlanetType::Jungle, "jungle", &[Resource::Food]),
    (PlanetType::Fertile, "fertile", &[Resource::Food, Resource::Minerals, Resource::Energy]),
];

#[derive(Clone, Copy)]
pub enum Find {
    Science(&'static str, u32),
    Void,
    World(PlanetType),
}

pub const BEST_SCIENCE: u32 = 15;

/// By the sum of two dice, from 2: what an exploration finds, and what a planet holds.
pub(super) const EXPLORATION: [(Find, Option<Unique>); 11] = [
    (Find::Science("a black hole", BEST_SCIENCE), Some(Unique::AntiMatter)),
    (Find::Science("a nebula", 11), Some(Unique::Plutonium)),
    (Find::Science("an asteroid", 8), Some(Unique::Crystals)),
    (Find::Science("a gas giant", 6), Some(Unique::Plasma)),
    (Find::Science("a star", 5), Some(Unique::Gold)),
    (Find::Void, None),
    (Find::World(PlanetType::Desert), Some(Unique::Titanium)),
    (Find::World(PlanetType::Ice), Some(Unique::Diamonds)),
    (Find::World(PlanetType::Ash), Some(Unique::Uranium)),
    (Find::World(PlanetType::Jungle), Some(Unique::Mercury)),
    (Find::World(PlanetType::Fertile), Some(Unique::Omega)),
];
