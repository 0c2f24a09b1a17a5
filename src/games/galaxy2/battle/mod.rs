//! Battles: two plans of up to five columns, worked from the wings inward.

pub mod clash;
pub mod fight;
pub mod force;
pub mod paragraph;
pub mod text;
pub mod words;

#[doc(hidden)]
pub use super::compat::work;
pub use fight::{Step, Survivor};
pub use force::{Battle, Column, Force};

use serde_json::Value;

use super::Galaxy2;
use super::house_rules::{self, HouseRules};
use super::numbers::{Bonuses, BuildingRow, FindRow, PlanetTypeRow, Politics, Prices, Start, War};
use super::tables::{self, ClassRow, Experience, Government, ModifierRow, Price, UpgradeRow};
use crate::base::data::to_value;
use crate::battle::describe::{About, HouseRule};
use crate::battle::odds::{Odds, Tally};
use crate::battle::{Combat, Fought, Role, Sides, Stream, TableNumber};
use crate::prelude::*;
use crate::text::document::Document;

#[apply(output)]
pub struct Tables {
    pub upgrades: Vec<DescribedUpgrade>,
    pub classes: &'static [ClassRow],
    pub experience: &'static [ModifierRow<Experience>],
    pub governments: &'static [ModifierRow<Government>],
    pub max_columns: u8,
    pub max_battalions: u32,
    pub bonuses: Bonuses,
    pub start: Start,
    pub prices: Prices,
    pub buildings: Vec<BuildingRow>,
    pub planet_types: Vec<PlanetTypeRow>,
    pub finds: Vec<FindRow>,
    pub politics: Politics,
    pub war: War,
}

#[apply(output)]
pub struct DescribedUpgrade {
    #[serde(flatten)]
    pub row: &'static UpgradeRow,
    #[serde(flatten)]
    pub price: &'static Price,
    pub code: String,
    /// Its special, in words.
    pub effect: String,
}

impl Combat for Galaxy2 {
    const ID: &'static str = "galaxy2";

    type HouseRules = HouseRules;
    type Battle = Battle;
    type Survivors = Sides<Survivor>;
    type Step = Step;
    type Tables = Tables;

    fn about(language: Language) -> About {
        About {
            id: Self::ID,
            name: "Galaxy II",
            author: "Jordy Shute, after Galaxy by Dominic Blanchard",
            summary: match language {
                Language::En => {
                    "Empires explore, colonize and research in secret, and fight with hidden plans of five columns."
                }
                Language::Bg => {
                    "Империи тайно изследват, колонизират и развиват науката си и се бият със скрити планове от пет колони."
                }
            },
            languages: &[Language::En],
            rolls_dice: false,
        }
    }

    fn sample_battle(_: Language) -> (&'static str, &'static str) {
        ("15 medics / 8 tanks / 7", "25 medics / 10 bombers")
    }

    fn tables(language: Language) -> Tables {
        Self::tables_under(&HouseRules::default(), language)
    }

    fn numbers(rules: &HouseRules, language: Language) -> Vec<TableNumber> {
        rules.tables.described(language)
    }

    fn tables_under(rules: &HouseRules, _: Language) -> Tables {
        let numbers = &rules.tables;
        let described = |row: &'static UpgradeRow| DescribedUpgrade {
            row,
            price: row.id.price(),
            code: row.id.code(),
            effect: words::effect(numbers.special(row.id)),
        };
        Tables {
            upgrades: tables::UPGRADES.iter().map(described).collect(),
            classes: &tables::CLASSES,
            experience: &tables::EXPERIENCE,
            governments: &tables::GOVERNMENTS,
            max_columns: tables::MAX_COLUMNS as u8,
            max_battalions: tables::MAX_BATTALIONS,
            bonuses: numbers.bonuses,
            start: numbers.start,
            prices: numbers.prices,
            buildings: numbers.building_rows(),
            planet_types: numbers.planet_type_rows(),
            finds: numbers.find_rows(),
            politics: numbers.politics,
            war: numbers.war,
        }
    }

    fn house_rules(_: Language) -> Vec<HouseRule> {
        house_rules::describe()
    }

    fn read_side(text: &str, _: Role, _: Language) -> Result<Value> {
        text.parse::<Force>().map(|force| to_value(&force))
    }

    fn check_battle(battle: &mut Battle, _: Language) -> Result<()> {
        battle.check()
    }

    fn fight(battle: Battle, _: &mut Stream) -> Result<Fought<Self>> {
        Ok(fight::work(battle))
    }

    fn odds(battle: &Battle) -> Result<Odds> {
        let fought = fight::work(battle.clone());
        let mut tally = Tally::default();
        tally.add(fought.winner, Sides::by_role(|role| fought.survivors.of(role).battalions), 1.0);
        Ok(tally.exact())
    }

    fn summary(fought: &Fought<Self>, _: Language) -> String {
        words::summary(fought)
    }

    fn explain(fought: &Fought<Self>, _: Language, out: &mut Document) {
        words::explain(fought, &Sides::by_role(|role| format!("the {}", role.key())), out);
    }
}
