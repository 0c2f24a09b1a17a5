//! The numbers as a GM edits them: their places, names and bounds.
//!
//! The bounds on dice and hulls keep a battle of a thousand ships a side, and so its sampled odds, short.

use super::numbers::{Numbers, STANDARD};
use super::tables::{Class, Cost, Planet, Resource, Ships, Structure, Technology};
use super::words::{Headings, headings, lexicon};
use crate::base::data::id_of;
use crate::battle::tuning::{Sheet, Tunable};
use crate::prelude::*;

const MOST_DICE: i32 = 8;
const MOST_SIDES: i32 = 12;
const THICKEST_HULL: i32 = 5;
/// From one edge of the board to the other.
const LONGEST_RANGE: i32 = 8;
const HIGHEST_COST: i32 = 99;

impl Tunable for Numbers {
    const STANDARD: Self = STANDARD;

    fn list<'a>(&'a mut self, sheet: &mut Sheet<'a>) {
        let (words, say) = (lexicon(sheet.language), headings(sheet.language));
        let mut costs = Vec::new();
        sheet.table(say.units);
        for (class, row) in Class::ALL.into_iter().zip(&mut self.ships) {
            let (id, [name, ..]) = (id_of(&class), class.of(words.ships));
            sheet.row("ships", &id, name);
            list_arms([&mut row.dice, &mut row.hits_on, &mut row.hull], 1, sheet);
            sheet.cell("range", say.range, &mut row.range, 1..=LONGEST_RANGE);
            costs.push((id, name, &mut row.cost));
        }
        for (structure, row) in Structure::ALL.into_iter().zip(&mut self.structures) {
            sheet.row("structures", &id_of(&structure), words.bare_structure(structure));
            list_arms([&mut row.dice, &mut row.hits_on, &mut row.hull], 0, sheet);
        }
        sheet.table(say.dice);
        sheet.battle_cell("dieSides", say.die_sides, &mut self.die_sides, 4..=MOST_SIDES);

        sheet.table(say.ship_costs);
        for (id, name, cost) in costs {
            sheet.row("ships", &id, name);
            sheet.for_advice(|sheet| list_goods("cost", cost, say.costs, HIGHEST_COST, sheet));
        }
        sheet.table(say.technologies);
        for (technology, row) in Technology::ALL.into_iter().zip(&mut self.technologies) {
            sheet.row("technologies", &id_of(&technology), words.technology(technology).0);
            sheet.cell("energy", say.technology_cost, &mut row.energy, 0..=HIGHEST_COST);
            let Some(bonus) = &mut row.bonus else { continue };
            if technology.in_battles() {
                sheet.battle_cell("bonus", say.bonus, bonus, 1..=4);
            } else {
                sheet.cell("bonus", say.bonus, bonus, 1..=10);
            }
        }
        sheet.table(say.planets);
        for (planet, row) in Planet::ALL.into_iter().zip(&mut self.planets) {
            sheet.row("yields", &id_of(&planet), words.planet(planet));
            for (resource, amount) in Resource::ALL.into_iter().zip(&mut row.yields) {
                if STANDARD.yields(planet, resource) > 0 {
                    sheet.cell(resource.key(), resource.of(say.yields), amount, 0..=20);
                }
            }
            sheet.cell("points", say.points, &mut row.points, 0..=20);
        }

        sheet.table(say.economy);
        list_each("priceLadder", &mut self.price_ladder, &say.prices, 1..=20, sheet);
        sheet.cell("ration", say.ration, &mut self.ration, 1..=5);
        sheet.cell("raidYen", say.raid_yen, &mut self.raid_yen, 0..=20);

        sheet.table(say.influence);
        sheet.cell("freeInfluence", say.free_influence, &mut self.free_influence, 0..=20);
        sheet.cell("mostBoughtInfluence", say.most_bought, &mut self.most_bought_influence, 0..=4);
        list_each("influencePrices", &mut self.influence_prices, &say.extra_points, 0..=HIGHEST_COST, sheet);
        sheet.cell("influenceAPoint", say.influence_a_point, &mut self.influence_a_point, 1..=20);
        sheet.cell("winningLead", say.winning_lead, &mut self.winning_lead, 1..=1000);

        list_start(&mut self.starting_stock, &mut self.starting_ships, say, sheet);
    }

    fn check(&self) -> Result<()> {
        let refuse = |message: String| Error::of(ErrorCode::OutOfRange, message);
        let sides = self.die_sides;
        let check_face = |hits_on: u32, list: &str, id: String| {
            if hits_on <= sides {
                return Ok(());
            }
            let message = format!("A die of {sides} sides never shows {hits_on}, so a {id} could not hit.");
            Err(refuse(message).at("hitsOn").at(&id).at(list))
        };
        for class in Class::ALL {
            check_face(self.ship(class).hits_on, "ships", id_of(&class))?;
            if self.ship(class).cost == Cost::default() {
                let error = refuse("A ship must cost some metal, energy or yen.".into());
                return Err(error.at("cost").at(&id_of(&class)).at("ships"));
            }
        }
        for structure in Structure::ALL {
            check_face(self.structure(structure).hits_on, "structures", id_of(&structure))?;
        }
        if !self.price_ladder.iter().rev().is_sorted() {
            return Err(refuse("The prices run from the highest to the lowest.".into()).at("priceLadder"));
        }
        Ok(())
    }
}

/// A ship needs a die, or a battle might never end. A structure does not, as it meets only ships.
fn list_arms<'a>([dice, hits_on, hull]: [&'a mut u32; 3], fewest_dice: i32, sheet: &mut Sheet<'a>) {
    let say = headings(sheet.language);
    sheet.battle_cell("dice", say.dice, dice, fewest_dice..=MOST_DICE);
    sheet.battle_cell("hitsOn", say.hits_on, hits_on, 1..=MOST_SIDES);
    sheet.battle_cell("hull", say.hull, hull, 1..=THICKEST_HULL);
}

fn list_goods<'a>(key: &str, goods: &'a mut Cost, names: [&str; 3], most: i32, sheet: &mut Sheet<'a>) {
    let Cost { metal, energy, yen } = goods;
    for ((good, amount), name) in [("metal", metal), ("energy", energy), ("yen", yen)].into_iter().zip(names)
    {
        sheet.cell(&format!("{key}.{good}"), name, amount, 0..=most);
    }
}

fn list_each<'a>(
    key: &str,
    list: &'a mut [u32],
    names: &[&str],
    bounds: core::ops::RangeInclusive<i32>,
    sheet: &mut Sheet<'a>,
) {
    for (place, (number, name)) in list.iter_mut().zip(names).enumerate() {
        sheet.cell(&format!("{key}.{place}"), name, number, bounds.clone());
    }
}

fn list_start<'a>(stock: &'a mut Cost, ships: &'a mut Ships, say: &Headings, sheet: &mut Sheet<'a>) {
    sheet.table(say.start);
    list_goods("startingStock", stock, say.starting_stock, 1000, sheet);
    let Ships { destroyers, cruisers, frigates } = ships;
    let counts = [("destroyers", destroyers), ("cruisers", cruisers), ("frigates", frigates)];
    for ((key, count), name) in counts.into_iter().zip(say.starting_ships) {
        sheet.cell(&format!("startingShips.{key}"), name, count, 0..=50);
    }
}
