//! Battles: rounds of three steps, until one side is gone.

mod described;
pub mod exact;
pub mod fight;
pub mod force;
pub mod ladder;
mod odds;
pub mod sampled;
mod text;
pub(crate) mod words;

pub use described::{
    DescribedSector, DescribedShip, DescribedStructure, DescribedTechnology, DescribedYield, Tables,
};
pub use fight::{Fire, Step};
pub use force::{Battle, Force, Survivor};

use serde_json::Value;

use super::Sectors;
#[doc(hidden)]
pub use super::compat::explain;
use super::house_rules::{self, HouseRules};
use super::numbers::STANDARD;
use super::words::lexicon;
use crate::base::data::to_value;
use crate::battle::describe::{About, HouseRule};
use crate::battle::odds::Odds;
use crate::battle::{Combat, Fought, Role, Sides, Stream, TableNumber};
use crate::prelude::*;
use crate::text::document::Document;

impl Combat for Sectors {
    const ID: &'static str = "sectors";

    type HouseRules = HouseRules;
    type Battle = Battle;
    type Survivors = Sides<Survivor>;
    type Step = Step;
    type Tables = Tables;

    fn about(language: Language) -> About {
        let words = lexicon(language);
        About {
            id: Self::ID,
            name: words.name,
            author: words.author,
            summary: words.summary,
            languages: &[Language::Bg, Language::En],
            rolls_dice: true,
        }
    }

    fn sample_battle(language: Language) -> (&'static str, &'static str) {
        match language {
            Language::En => (
                "1 destroyer, 2 cruisers, 3 frigates, plasma, moved",
                "2 cruisers, 4 frigates, post, shields, ion cannons",
            ),
            Language::Bg => (
                "1 разрушител, 2 крайцера, 3 фрегати, плазма, след придвижване",
                "2 крайцера, 4 фрегати, пост, щитове, йонни оръдия",
            ),
        }
    }

    fn tables(language: Language) -> Tables {
        described::tables(&STANDARD, language)
    }

    fn tables_under(rules: &HouseRules, language: Language) -> Tables {
        described::tables(&rules.tables, language)
    }

    fn numbers(rules: &HouseRules, language: Language) -> Vec<TableNumber> {
        rules.tables.described(language)
    }

    fn house_rules(language: Language) -> Vec<HouseRule> {
        house_rules::describe(language)
    }

    fn read_side(text: &str, _: Role, language: Language) -> Result<Value> {
        Force::read(text, language).map(|force| to_value(&force))
    }

    fn check_battle(battle: &mut Battle, language: Language) -> Result<()> {
        battle.check(language)
    }

    fn fight(battle: Battle, dice: &mut Stream) -> Result<Fought<Self>> {
        fight::work(battle, dice)
    }

    fn odds(battle: &Battle) -> Result<Odds> {
        odds::odds(battle)
    }

    fn summary(fought: &Fought<Self>, language: Language) -> String {
        words::summary(fought, &words::roles(language), language)
    }

    fn explain(fought: &Fought<Self>, language: Language, out: &mut Document) {
        words::working(fought, &words::roles(language), language, out);
    }
}
