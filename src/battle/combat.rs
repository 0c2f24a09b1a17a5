//! The trait that a game implements for its battles.

use core::fmt::Debug;

use serde_json::Value;

use super::forms::{About, HouseRule};
use super::odds::Odds;
use super::{Role, Stream, TableNumber, Winner};
use crate::base::data::{Data, Output};
use crate::prelude::*;
use crate::text::document::Document;

/// The part of a game that works battles. It is all that the small engine holds.
pub trait Combat: Debug + Clone + PartialEq + 'static {
    const ID: &'static str;

    /// All of the game's house rules, the campaign's too. Every key has a default and is always written.
    type HouseRules: Data + Default;
    /// Has `attacker`, `defender` and `houseRules`, but no `game`, `format` or `type`.
    type Battle: Data;
    type Survivors: Data;
    /// One step of the working, with every term and die.
    type Step: Data;
    /// The tables of the rules, for the page.
    type Tables: Output;

    fn about(language: Language) -> About;
    /// The attacker and the defender of a worked example, as text.
    fn sample_battle(language: Language) -> (&'static str, &'static str);
    fn tables(language: Language) -> Self::Tables;
    fn house_rules(language: Language) -> Vec<HouseRule>;

    /// The numbers of the tables that a GM may change, as they are under `rules`.
    fn numbers(_rules: &Self::HouseRules, _language: Language) -> Vec<TableNumber> {
        Vec::new()
    }

    /// The tables, with all that follows from a GM's numbers, such as a wording. The numbers themselves are put in later.
    #[doc(hidden)]
    fn tables_under(_rules: &Self::HouseRules, language: Language) -> Self::Tables {
        Self::tables(language)
    }

    /// A side that was given as text, as the object that it stands for.
    fn read_side(text: &str, role: Role, language: Language) -> Result<Value>;
    /// [`Self::read_side`], where a GM's own tables can change what the words mean.
    #[doc(hidden)]
    fn read_side_under(
        text: &str,
        role: Role,
        _rules: &Self::HouseRules,
        language: Language,
    ) -> Result<Value> {
        Self::read_side(text, role, language)
    }

    /// Refuses a battle that the rules or the limits forbid, and fills in what it left to be inferred.
    fn check_battle(battle: &mut Self::Battle, language: Language) -> Result<()>;

    /// Works a checked battle. A turn's battles go through here too.
    fn fight(battle: Self::Battle, dice: &mut Stream) -> Result<Fought<Self>>;
    /// The chances of a checked battle.
    fn odds(battle: &Self::Battle) -> Result<Odds>;

    /// The answer in one sentence.
    fn summary(fought: &Fought<Self>, language: Language) -> String;
    /// The working. It may come from an edited report, so its numbers cannot be trusted to agree.
    fn explain(fought: &Fought<Self>, language: Language, out: &mut Document);
}

/// A battle and how it went.
#[derive(Debug, Clone, PartialEq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(bound = "", rename = "Fought"))]
#[serde(bound = "")]
pub struct Fought<G: Combat> {
    pub battle: G::Battle,
    pub winner: Winner,
    pub survivors: G::Survivors,
    pub steps: Vec<G::Step>,
}
