//! The tables as `describeGame` gives them.

use crate::battle::describe::Choice;
use crate::games::sectors::numbers::Numbers;
use crate::games::sectors::sector::Sector;
use crate::games::sectors::tables::{
    Class, Cost, MAX_PLANETS, MAX_SHIPS, Planet, Resource, ShipRow, Ships, Structure, Technology,
};
use crate::games::sectors::words::{effect, lexicon};
use crate::prelude::*;

#[apply(output)]
pub struct Tables {
    pub ships: Vec<DescribedShip>,
    pub structures: Vec<DescribedStructure>,
    pub die_sides: u32,
    pub technologies: Vec<DescribedTechnology>,
    pub resources: Vec<Choice>,
    pub planets: Vec<Choice>,
    pub yields: Vec<DescribedYield>,
    /// The food that makes one planet produce.
    pub ration: u32,
    /// Yen a unit, from the resource in most demand to the one in least.
    pub price_ladder: [u32; 3],
    /// What each cruiser takes in a raid.
    pub raid_yen: u32,
    pub sectors: Vec<DescribedSector>,
    pub free_influence: u32,
    pub most_bought_influence: u32,
    pub influence_prices: [u32; 4],
    /// The influence on one's own home that buys a victory point.
    pub influence_a_point: u32,
    pub winning_lead: u32,
    pub starting_stock: Cost,
    pub starting_ships: Ships,
    pub max_ships: u32,
    pub max_planets: u32,
}

#[apply(output)]
pub struct DescribedShip {
    pub id: Class,
    /// For one, after a number, and for several that are not counted.
    pub names: [&'static str; 3],
    #[serde(flatten)]
    pub row: ShipRow,
}

#[apply(output)]
pub struct DescribedStructure {
    pub id: Structure,
    pub name: &'static str,
    pub dice: u32,
    pub hits_on: u32,
    pub hull: u32,
}

#[apply(output)]
pub struct DescribedTechnology {
    pub id: Technology,
    pub name: &'static str,
    /// Under the standard tables.
    #[serde(skip)]
    pub effect: &'static str,
    #[serde(rename = "effect")]
    effect_in_force: String,
    pub energy: u32,
    /// The size of its effect, where that has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bonus: Option<u32>,
    pub in_battles: bool,
}

/// What a planet gives in a turn.
#[apply(output)]
#[non_exhaustive]
pub struct DescribedYield {
    pub id: Planet,
    pub name: &'static str,
    pub food: u32,
    pub metal: u32,
    pub energy: u32,
    pub points: u32,
}

/// Columns and rows count from 0, and odd columns sit half a hex lower.
#[apply(output)]
pub struct DescribedSector {
    pub id: Sector,
    pub column: i32,
    pub row: i32,
}

pub fn tables(numbers: &Numbers, language: Language) -> Tables {
    let words = lexicon(language);
    let ship = |id: Class| DescribedShip { id, names: id.of(words.ships), row: *numbers.ship(id) };
    let structure = |id: Structure| {
        let (name, row) = (words.bare_structure(id), numbers.structure(id));
        DescribedStructure { id, name, dice: row.dice, hits_on: row.hits_on, hull: row.hull }
    };
    let technology = |id: Technology| DescribedTechnology {
        id,
        name: words.technology(id).0,
        effect: words.technology(id).1,
        effect_in_force: effect(id, numbers, language),
        energy: numbers.technology(id).energy,
        bonus: numbers.technology(id).bonus,
        in_battles: id.in_battles(),
    };
    let planet = |id: Planet| {
        let [food, metal, energy] = numbers.planet(id).yields;
        DescribedYield { id, name: words.planet(id), food, metal, energy, points: numbers.planet(id).points }
    };
    let sector = |id: Sector| DescribedSector { id, column: id.hex().column, row: id.hex().row };
    Tables {
        ships: Class::ALL.map(ship).into(),
        structures: Structure::ALL.map(structure).into(),
        die_sides: numbers.die_sides,
        technologies: Technology::ALL.map(technology).into(),
        resources: Resource::ALL.map(|id| Choice::new(id, words.resource(id))).into(),
        planets: Planet::ALL.map(|id| Choice::new(id, words.planet(id))).into(),
        yields: Planet::ALL.map(planet).into(),
        ration: numbers.ration,
        price_ladder: numbers.price_ladder,
        raid_yen: numbers.raid_yen,
        sectors: Sector::all().into_iter().map(sector).collect(),
        free_influence: numbers.free_influence,
        most_bought_influence: numbers.most_bought_influence,
        influence_prices: numbers.influence_prices,
        influence_a_point: numbers.influence_a_point,
        winning_lead: numbers.winning_lead,
        starting_stock: numbers.starting_stock,
        starting_ships: numbers.starting_ships,
        max_ships: MAX_SHIPS,
        max_planets: MAX_PLANETS as u32,
    }
}
