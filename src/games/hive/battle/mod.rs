//! Battles: rounds of one die a side until a side is gone, in the air first and then below.

pub mod attrition;
pub mod fight;
pub mod force;
pub mod odds;
pub mod round;
pub mod text;
pub mod words;

#[doc(hidden)]
pub use super::compat::work;
pub use fight::Step;
pub use force::{Battle, Force, Kind, Units};

use serde_json::Value;

use super::Hive;
use super::house_rules::{self, HouseRules};
use super::tables::{self, BuildingRow, UnitRow};
use crate::base::data::to_value;
use crate::battle::describe::{About, HouseRule};
use crate::battle::odds::Odds;
use crate::battle::{Combat, Fought, Role, Sides, Stream, TableNumber};
use crate::prelude::*;
use crate::text::document::Document;

#[apply(output)]
pub struct Tables {
    pub units: &'static [UnitRow],
    pub buildings: &'static [BuildingRow],
    pub columns: u16,
    pub rows: u16,
    /// The most land units, airwings or ships on a side of a battle.
    pub max_side: u32,
    pub max_directions: u32,
    /// In percent.
    pub fortress_bonus: u32,
    pub direction_bonus: u32,
    pub air_bonus: u32,
    /// Of a province without a building.
    pub province_income: u32,
    /// Of a nation's own capitol, before `capitolFactor`.
    pub capitol_income: u32,
    /// What each captured capitol multiplies the income of a nation's own by.
    pub capitol_factor: u32,
    pub captured_capitol_income: u32,
    /// What a town costs more for each that the nation has.
    pub town_cost_step: u32,
    /// For each province that a nation takes from the holder of its capitol.
    pub plunder: u32,
    /// The most units of one type that a nation's own orders may leave in a hex.
    pub stack_limit: u32,
    /// The fewest hexes between two cities.
    pub city_gap: u32,
}

impl Combat for Hive {
    const ID: &'static str = "hive";

    type HouseRules = HouseRules;
    type Battle = Battle;
    type Survivors = Sides<Units>;
    type Step = Step;
    type Tables = Tables;

    fn about(language: Language) -> About {
        About {
            id: Self::ID,
            name: "Hive",
            author: "RoddyVR, as Battle of the Hexes",
            summary: match language {
                Language::En => {
                    "Nations claim, build and fight by land, sea and air on a hex map that wraps both ways."
                }
                Language::Bg => {
                    "Държави завземат земи, строят и воюват по суша, море и въздух върху карта от шестоъгълници."
                }
            },
            languages: &[Language::En],
            rolls_dice: true,
        }
    }

    fn sample_battle(_: Language) -> (&'static str, &'static str) {
        ("8 armies, 2 cavalry, 1 airwing from 2 directions", "8 armies in a fortress")
    }

    fn tables(_: Language) -> Tables {
        Tables {
            units: &tables::UNITS,
            buildings: &tables::BUILDINGS,
            columns: tables::COLUMNS,
            rows: tables::ROWS,
            max_side: tables::SIDE,
            max_directions: tables::MAX_DIRECTIONS,
            fortress_bonus: tables::FORTRESS_BONUS,
            direction_bonus: tables::DIRECTION_BONUS,
            air_bonus: tables::AIR_BONUS,
            province_income: tables::PROVINCE_INCOME,
            capitol_income: tables::CAPITOL_INCOME,
            capitol_factor: tables::CAPITOL_FACTOR,
            captured_capitol_income: tables::CAPTURED_CAPITOL_INCOME,
            town_cost_step: tables::TOWN_COST_STEP,
            plunder: tables::PLUNDER,
            stack_limit: tables::STACK,
            city_gap: tables::CITY_GAP,
        }
    }

    fn house_rules(_: Language) -> Vec<HouseRule> {
        house_rules::describe()
    }

    fn numbers(rules: &HouseRules, language: Language) -> Vec<TableNumber> {
        rules.tables.described(language)
    }

    fn read_side(text: &str, _: Role, _: Language) -> Result<Value> {
        text.parse::<Force>().map(|force| to_value(&force))
    }

    fn check_battle(battle: &mut Battle, _: Language) -> Result<()> {
        battle.check()
    }

    fn fight(battle: Battle, dice: &mut Stream) -> Result<Fought<Self>> {
        fight::work(battle, dice)
    }

    fn odds(battle: &Battle) -> Result<Odds> {
        odds::odds(battle)
    }

    fn summary(fought: &Fought<Self>, _: Language) -> String {
        words::summary(fought, &words::roles())
    }

    fn explain(fought: &Fought<Self>, _: Language, out: &mut Document) {
        words::explain(fought, &words::roles(), out);
    }
}
