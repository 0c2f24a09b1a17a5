//! What a game says about itself, so that the page needs no rule and no table of its own.

use serde_json::Value;

pub use super::forms::{About, Choice, Field, FieldKind, HouseRule};
pub use super::rules_told::changed_house_rules;
use super::{Combat, TableNumber, tuning};
use crate::base::data::to_value;
use crate::prelude::*;

#[apply(output)]
pub struct Description<T> {
    #[serde(flatten)]
    pub about: About,
    pub house_rules: Vec<HouseRule>,
    /// A worked example, as `workBattle` takes it.
    pub sample_battle: SampleBattle,
    pub tables: T,
    /// The numbers of the tables that `houseRules.tables` can change.
    pub numbers: Vec<TableNumber>,
}

#[apply(output)]
pub struct SampleBattle {
    pub game: &'static str,
    pub attacker: &'static str,
    pub defender: &'static str,
}

pub fn describe_game<G: Combat>(language: Language) -> Description<G::Tables> {
    described::<G, _>(G::tables(language), G::numbers(&G::HouseRules::default(), language), language)
}

/// [`describe_game`] with a GM's own tables in place of the standard ones.
pub fn describe_game_under<G: Combat>(rules: &G::HouseRules, language: Language) -> Description<Value> {
    let (mut tables, numbers) = (to_value(&G::tables_under(rules, language)), G::numbers(rules, language));
    tuning::overlay(&mut tables, &numbers);
    described::<G, _>(tables, numbers, language)
}

fn described<G: Combat, T>(tables: T, numbers: Vec<TableNumber>, language: Language) -> Description<T> {
    let (attacker, defender) = G::sample_battle(language);
    Description {
        about: G::about(language),
        house_rules: house_rules::<G>(language),
        sample_battle: SampleBattle { game: G::ID, attacker, defender },
        tables,
        numbers,
    }
}

pub fn house_rules<G: Combat>(language: Language) -> Vec<HouseRule> {
    let defaults = to_value(&G::HouseRules::default());
    let mut rules = G::house_rules(language);
    rules.iter_mut().for_each(|rule| rule.default = rule.value_in(&defaults).clone());
    rules
}
