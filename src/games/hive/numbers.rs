//! The numbers that a GM may change.

#[cfg(feature = "turns")]
use super::tables::Building;
use super::tables::{
    AIR_BONUS, BUILDINGS, CAPITOL_FACTOR, CAPITOL_INCOME, CAPTURED_CAPITOL_INCOME, CITY_GAP, DIRECTION_BONUS,
    FORTRESS_BONUS, PLUNDER, PROVINCE_INCOME, SIDE, STACK, TOWN_COST_STEP, UNITS, Unit,
};
use crate::base::data::id_of;
use crate::battle::tuning::{Sheet, Tunable};
use crate::prelude::*;

/// The highest price or income.
const MOST_CREDITS: i32 = 1000;
/// Full stacks of two types are still one side of a battle.
const MOST_STACKED: i32 = SIDE as i32 / 2;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Numbers {
    units: [UnitNumbers; UNITS.len()],
    buildings: [BuildingNumbers; BUILDINGS.len()],
    pub(crate) province_income: u32,
    pub(crate) capitol_income: u32,
    pub(crate) capitol_factor: u32,
    pub(crate) captured_capitol_income: u32,
    pub(crate) town_cost_step: u32,
    pub(crate) plunder: u32,
    pub(crate) fortress_bonus: u32,
    pub(crate) direction_bonus: u32,
    pub(crate) air_bonus: u32,
    pub(crate) stack_limit: u32,
    pub(crate) city_gap: u32,
}

#[derive(Debug, Clone, Copy, PartialEq)]
struct UnitNumbers {
    cost: u32,
    range: u32,
    starting: u32,
}

#[derive(Debug, Clone, Copy, PartialEq)]
struct BuildingNumbers {
    cost: u32,
    income: u32,
}

impl Tunable for Numbers {
    const STANDARD: Self = {
        macro_rules! rows {
            ($table:ident as $numbers:ident $fields:tt: $($place:literal)*) => {
                [$(rows!($table[$place] as $numbers $fields)),*]
            };
            ($table:ident[$place:literal] as $numbers:ident { $($field:ident),* }) => {
                $numbers { $($field: $table[$place].$field),* }
            };
        }
        Self {
            units: rows!(UNITS as UnitNumbers { cost, range, starting }: 0 1 2 3 4),
            buildings: rows!(BUILDINGS as BuildingNumbers { cost, income }: 0 1 2 3 4 5),
            province_income: PROVINCE_INCOME,
            capitol_income: CAPITOL_INCOME,
            capitol_factor: CAPITOL_FACTOR,
            captured_capitol_income: CAPTURED_CAPITOL_INCOME,
            town_cost_step: TOWN_COST_STEP,
            plunder: PLUNDER,
            fortress_bonus: FORTRESS_BONUS,
            direction_bonus: DIRECTION_BONUS,
            air_bonus: AIR_BONUS,
            stack_limit: STACK,
            city_gap: CITY_GAP,
        }
    };

    #[rustfmt::skip]
    fn list<'a>(&'a mut self, sheet: &mut Sheet<'a>) {
        sheet.table("Units");
        for (row, unit) in UNITS.iter().zip(&mut self.units) {
            let (farthest, most) = match row.id {
                Unit::Army | Unit::Cavalry => (4, MOST_STACKED),
                Unit::Airwing => (6, 1),
                Unit::Destroyer | Unit::Transport => (3, MOST_STACKED),
            };
            sheet.row("units", &id_of(&row.id), row.name);
            sheet.for_advice(|sheet| sheet.cell("cost", "Cost", &mut unit.cost, 1..=MOST_CREDITS));
            sheet.cell("range", "Range", &mut unit.range, 1..=farthest);
            sheet.cell("starting", "Starting force", &mut unit.starting, 0..=most);
        }
        sheet.table("Buildings");
        for (row, building) in BUILDINGS.iter().zip(&mut self.buildings) {
            sheet.row("buildings", &id_of(&row.id), row.name);
            sheet.cell("cost", "Cost", &mut building.cost, 0..=MOST_CREDITS);
            sheet.cell("income", "Income", &mut building.income, 0..=MOST_CREDITS);
        }
        sheet.table("Credits");
        sheet.cell("provinceIncome", "Income of a bare province", &mut self.province_income, 0..=MOST_CREDITS);
        sheet.cell("capitolIncome", "Income of your own capitol", &mut self.capitol_income, 0..=MOST_CREDITS);
        sheet.cell("capitolFactor", "Its multiplier for each captured capitol", &mut self.capitol_factor, 1..=10);
        sheet.cell("capturedCapitolIncome", "Income of a captured capitol", &mut self.captured_capitol_income, 0..=MOST_CREDITS);
        sheet.cell("townCostStep", "Rise in a town's cost for each town", &mut self.town_cost_step, 0..=100);
        sheet.cell("plunder", "Plunder for each province", &mut self.plunder, 0..=MOST_CREDITS);
        sheet.table("Bonuses, in percent");
        sheet.battle_cell("fortressBonus", "Fortress bonus", &mut self.fortress_bonus, 0..=500);
        sheet.battle_cell("directionBonus", "Bonus for each further direction", &mut self.direction_bonus, 0..=50);
        sheet.battle_cell("airBonus", "Bonus for each airwing", &mut self.air_bonus, 0..=50);
        sheet.table("Room");
        sheet.for_advice(|sheet| sheet.cell("stackLimit", "Most units of a type in a hex", &mut self.stack_limit, 1..=MOST_STACKED));
        sheet.cell("cityGap", "Fewest hexes between two cities", &mut self.city_gap, 0..=4);
    }

    fn check(&self) -> Result<()> {
        let limit = self.stack_limit;
        let Some((row, _)) = UNITS.iter().zip(self.units).find(|(_, unit)| unit.starting > limit) else {
            return Ok(());
        };
        let message =
            format!("A nation cannot start with more {} than the {limit} that fit in a hex.", row.plural);
        Err(Error::of(ErrorCode::OutOfRange, message).at("starting").at(&id_of(&row.id)).at("units"))
    }
}

#[cfg(feature = "turns")]
#[expect(clippy::indexing_slicing, reason = "the tables have a row for every id")]
impl Numbers {
    pub(crate) fn cost(&self, unit: Unit) -> u32 {
        self.units[unit as usize].cost
    }

    /// How many hexes it moves or flies in a turn.
    pub(crate) fn range(&self, unit: Unit) -> u32 {
        self.units[unit as usize].range
    }

    pub(crate) fn starting(&self, unit: Unit) -> u32 {
        self.units[unit as usize].starting
    }

    /// Ruling 14: for a nation that has so many plain towns.
    pub(crate) fn price(&self, building: Building, towns: u32) -> u32 {
        let rise = if building == Building::Town { towns * self.town_cost_step } else { 0 };
        self.buildings[building as usize].cost + rise
    }

    /// Of a province that is no capitol.
    pub(crate) fn income(&self, building: Option<Building>) -> u32 {
        building.map_or(self.province_income, |building| self.buildings[building as usize].income)
    }

    pub(crate) fn air_range(&self) -> u32 {
        self.range(Unit::Airwing)
    }

    /// The range of the faster land unit.
    pub(crate) fn land_range(&self) -> u32 {
        self.range(Unit::Army).max(self.range(Unit::Cavalry))
    }

    /// The range of the faster ship.
    pub(crate) fn sea_range(&self) -> u32 {
        self.range(Unit::Destroyer).max(self.range(Unit::Transport))
    }

    /// How far from where it starts a land unit or a ship can end a turn, with a landing from a transport.
    pub(crate) fn reach(&self) -> u32 {
        self.land_range().max(self.sea_range()).max(self.range(Unit::Transport) + 1)
    }
}
