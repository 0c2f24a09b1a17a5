//! Each number's place, name and bounds.

use core::ops::RangeInclusive;

use super::described::named;
use super::{Bonuses, BuildingNumbers, Numbers, Politics, Prices, Start, TechPrice, UpgradeNumbers, War};
use crate::base::data::id_of;
use crate::battle::tuning::{Sheet, Tunable};
use crate::games::galaxy2::economy::{BUILDINGS, Building, EXPLORATION, PLANET_TYPES};
use crate::games::galaxy2::tables::{CLASSES, EXPERIENCE, GOVERNMENTS, Kind, ModifierRow, Special, UPGRADES};
use crate::prelude::*;

/// Advice relies on both ends: an upgrade or a flank never harms its own side, and five of them add up within a byte.
const BONUS: RangeInclusive<i32> = 0..=50;
const MODIFIER: RangeInclusive<i32> = -50..=50;
const PRICE: RangeInclusive<i32> = 0..=1000;
/// For each of several things.
const RATE: RangeInclusive<i32> = 0..=100;
const STOCK: RangeInclusive<i32> = 0..=10_000;
const FORCE: RangeInclusive<i32> = 1..=1000;

impl Tunable for Numbers {
    const STANDARD: Self = super::STANDARD;

    fn list<'a>(&'a mut self, sheet: &mut Sheet<'a>) {
        self.start.list(sheet);
        self.prices.list(sheet);
        list_upgrades(&mut self.upgrades, sheet);
        list_classes(&mut self.classes, sheet);
        self.bonuses.list(sheet);
        sheet.table("Experience");
        list_modifiers("experience", &EXPERIENCE, &mut self.experience, sheet);
        sheet.table("Governments in battle");
        list_modifiers("governments", &GOVERNMENTS, &mut self.governments, sheet);
        self.politics.list(sheet);
        list_buildings(&mut self.buildings, sheet);
        list_yields(&mut self.yields, sheet);
        list_finds(&mut self.finds, sheet);
        self.war.list(sheet);
    }

    fn check(&self) -> Result<()> {
        let refuse = |path, message| Err(Error::of(ErrorCode::OutOfRange, message).at(path));
        let (buildings, population) =
            (self.buildings.iter().map(|row| row.at_start).sum::<u32>(), self.start.population);
        if buildings > population {
            let message =
                format!("A homeworld with {buildings} buildings needs as much population, not {population}.");
            return refuse("start.population", message);
        }
        let War { winning_parts: parts, winning_whole: whole, .. } = self.war;
        if 2 * parts <= whole || parts > whole {
            let message =
                format!("The winning share must be over half and at most all, not {parts} in {whole}.");
            return refuse("war.winningParts", message);
        }
        Ok(())
    }
}

fn list_upgrades<'a>(upgrades: &'a mut [UpgradeNumbers], sheet: &mut Sheet<'a>) {
    for (row, own) in UPGRADES.iter().zip(upgrades) {
        sheet.table(if row.kind == Kind::Army { "Army upgrades" } else { "Fleet upgrades" });
        sheet.row("upgrades", &id_of(&row.id), row.name);
        sheet.battle_cell("attack", "Attack", &mut own.attack, BONUS);
        sheet.battle_cell("defense", "Defense", &mut own.defense, BONUS);
        sheet.cell("energy", "Energy", &mut own.price.energy, PRICE);
        // Everybody knows the first of each class.
        if row.level > 1 {
            sheet.cell("science", "Science", &mut own.price.science, PRICE);
        }
        list_special(&mut own.special, sheet);
    }
}

fn list_special<'a>(special: &'a mut Special, sheet: &mut Sheet<'a>) {
    let (key, amount) = match special {
        Special::StrikesFirst(losses) => {
            return sheet.battle_cell("special.strikes-first", "Special", losses, BONUS);
        }
        Special::Protects(fewer) => ("special.protects", fewer),
        Special::Punishes(more) => ("special.punishes", more),
        Special::Pursues(more) => ("special.pursues", more),
        Special::Barrage(more) => ("special.barrage", more),
        Special::Aura(bonus) => ("special.aura", bonus),
        _ => return,
    };
    sheet.battle_cell(key, "Special", amount, BONUS);
}

fn list_classes<'a>(classes: &'a mut [TechPrice], sheet: &mut Sheet<'a>) {
    sheet.table("Transports and drives");
    for (row, own) in CLASSES.iter().zip(classes).filter(|(row, _)| row.columns > 1) {
        sheet.row("classes", row.id, row.name);
        sheet.cell("energy", "Energy", &mut own.energy, PRICE);
        sheet.cell("science", "Science", &mut own.science, PRICE);
    }
}

fn list_modifiers<'a, T: serde::Serialize>(
    list: &str,
    rows: &[ModifierRow<T>],
    bonuses: &'a mut [i32],
    sheet: &mut Sheet<'a>,
) {
    for (row, bonus) in rows.iter().zip(bonuses) {
        sheet.row(list, &id_of(&row.id), row.name);
        sheet.battle_cell("bonus", "Bonus", bonus, MODIFIER);
    }
}

fn list_buildings<'a>(buildings: &'a mut [BuildingNumbers], sheet: &mut Sheet<'a>) {
    sheet.table("Buildings");
    for (row, own) in BUILDINGS.iter().zip(buildings) {
        sheet.row("buildings", &id_of(&row.id), row.name);
        sheet.cell("minerals", "Minerals", &mut own.minerals, PRICE);
        // A setup names one army and one fleet.
        if !matches!(row.id, Building::Barracks | Building::Starbase) {
            sheet.cell("atStart", "Number at the start", &mut own.at_start, 0..=5);
        }
    }
}

fn list_yields<'a>(yields: &'a mut [u32], sheet: &mut Sheet<'a>) {
    sheet.table("Planets");
    for ((_, name, _), each) in PLANET_TYPES.iter().zip(yields) {
        sheet.row("planetTypes", name, name);
        sheet.cell("yield", "Yield of each free population", each, 1..=10);
    }
}

fn list_finds<'a>(finds: &'a mut [u32], sheet: &mut Sheet<'a>) {
    sheet.table("Exploration");
    for ((find, _), science) in EXPLORATION.iter().zip(finds) {
        if let Some((id, name)) = named(*find) {
            sheet.row("finds", &id, name);
            sheet.cell("science", "Science", science, PRICE);
        }
    }
}

impl Start {
    fn list<'a>(&'a mut self, sheet: &mut Sheet<'a>) {
        sheet.table("The start");
        sheet.cell("start.food", "Starting food", &mut self.food, STOCK);
        sheet.cell("start.minerals", "Starting minerals", &mut self.minerals, STOCK);
        sheet.cell("start.energy", "Starting energy", &mut self.energy, STOCK);
        sheet.cell("start.science", "Starting science", &mut self.science, STOCK);
        sheet.cell("start.population", "Homeworld's population", &mut self.population, 2..=1000);
        sheet.cell("start.battalions", "First army's size", &mut self.battalions, FORCE);
        sheet.cell("start.squadrons", "First fleet's size", &mut self.squadrons, FORCE);
    }
}

impl Prices {
    fn list<'a>(&'a mut self, sheet: &mut Sheet<'a>) {
        sheet.table("Prices");
        sheet.cell("prices.growth", "Food to grow", &mut self.growth, RATE);
        sheet.cell("prices.battalion", "Minerals for a battalion", &mut self.battalion, 1..=100);
        sheet.cell("prices.squadron", "Minerals for a squadron", &mut self.squadron, 1..=100);
        sheet.cell("prices.migration", "Energy to move one population", &mut self.migration, RATE);
        sheet.cell("prices.government", "Energy a planet to change government", &mut self.government, RATE);
        sheet.cell(
            "prices.uniqueDiscount",
            "Science saved by a unique resource",
            &mut self.unique_discount,
            RATE,
        );
    }
}

impl Bonuses {
    fn list<'a>(&'a mut self, sheet: &mut Sheet<'a>) {
        sheet.table("Bonuses in battle");
        sheet.battle_cell("bonuses.flank", "Bonus for a flank", &mut self.flank, BONUS);
        sheet.battle_cell("bonuses.population", "Bonus for each population", &mut self.population, BONUS);
        sheet.battle_cell("bonuses.fortress", "Bonus for each fortress", &mut self.fortress, BONUS);
        sheet.battle_cell("bonuses.guns", "Bonus for each of a planet's guns", &mut self.guns, BONUS);
    }
}

impl Politics {
    fn list<'a>(&'a mut self, sheet: &mut Sheet<'a>) {
        sheet.table("Governments at home");
        sheet.cell("politics.refusal", "Lowest roll that a Democracy wastes", &mut self.refusal, 2..=7);
        sheet.cell(
            "politics.bureaucracyOperations",
            "A Bureaucracy's operations a building",
            &mut self.bureaucracy_operations,
            1..=5,
        );
        sheet.cell(
            "politics.bureaucracyFee",
            "A Bureaucracy's energy an operation",
            &mut self.bureaucracy_fee,
            RATE,
        );
        sheet.cell(
            "politics.warriorSurcharge",
            "A Warrior State's surcharge in minerals",
            &mut self.warrior_surcharge,
            PRICE,
        );
    }
}

impl War {
    fn list<'a>(&'a mut self, sheet: &mut Sheet<'a>) {
        sheet.table("War and victory");
        sheet.cell("war.newForce", "Size of a new force", &mut self.new_force, 1..=100);
        sheet.cell(
            "war.blockadeSquadrons",
            "Squadrons to blockade one population",
            &mut self.blockade_squadrons,
            RATE,
        );
        sheet.cell("war.blockadeLoss", "Population lost to a day's blockade", &mut self.blockade_loss, RATE);
        sheet.cell("war.planetsAPlayer", "Planet cap for each player", &mut self.planets_a_player, 1..=100);
        sheet.cell("war.winningParts", "Winning share's numerator", &mut self.winning_parts, 1..=100);
        sheet.cell("war.winningWhole", "Winning share's denominator", &mut self.winning_whole, 1..=100);
    }
}
