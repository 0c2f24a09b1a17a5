//! Battles, in any game: the trait that a game implements for them, and the calls built on it.

use core::fmt::Debug;

use serde_json::Value;

use crate::data::{Data, Output, to_value};
use crate::describe::{self, About, HouseRule};
use crate::dice::{Dice, DiceSource, Stream};
use crate::document::{Document, Markup};
use crate::odds::Odds;
use crate::prelude::*;
use crate::words::Phrase;

#[apply(ids)]
pub enum Role {
    Attacker,
    Defender,
}

#[apply(ids)]
pub enum Winner {
    Attacker,
    Defender,
    Draw,
}

#[apply(record)]
#[derive(Copy, Default)]
#[cfg_attr(feature = "schema", schemars(inline))]
pub struct Sides<T> {
    pub attacker: T,
    pub defender: T,
}

impl Role {
    /// In the order in which dice are read.
    pub const BOTH: [Self; 2] = [Self::Attacker, Self::Defender];

    #[must_use]
    pub fn other(self) -> Self {
        if self == Self::Attacker { Self::Defender } else { Self::Attacker }
    }

    /// Its key in a battle, and its English name.
    pub fn key(self) -> &'static str {
        if self == Self::Attacker { "attacker" } else { "defender" }
    }
}

impl From<Role> for Winner {
    fn from(role: Role) -> Self {
        if role == Role::Attacker { Self::Attacker } else { Self::Defender }
    }
}

impl<T> Sides<T> {
    /// Makes the attacker's first.
    pub fn by_role(mut make: impl FnMut(Role) -> T) -> Self {
        Self { attacker: make(Role::Attacker), defender: make(Role::Defender) }
    }

    pub fn of(&self, role: Role) -> &T {
        if role == Role::Attacker { &self.attacker } else { &self.defender }
    }

    pub fn of_mut(&mut self, role: Role) -> &mut T {
        if role == Role::Attacker { &mut self.attacker } else { &mut self.defender }
    }
}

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

    /// A side that was given as text, as the object that it stands for.
    fn read_side(text: &str, role: Role, language: Language) -> Result<Value>;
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

/// A battle that names its game, so that any call takes it back as it is.
#[apply(output)]
#[cfg_attr(feature = "schema", schemars(bound = "", rename = "CheckedBattle"))]
#[serde(bound = "")]
pub struct CheckedBattle<G: Combat> {
    pub game: &'static str,
    #[serde(flatten)]
    pub sides: G::Battle,
}

#[apply(output)]
#[cfg_attr(feature = "schema", schemars(bound = "", rename = "BattleResult"))]
#[serde(bound = "")]
pub struct BattleResult<G: Combat> {
    pub game: &'static str,
    pub battle: CheckedBattle<G>,
    pub winner: Winner,
    pub survivors: G::Survivors,
    pub steps: Vec<G::Step>,
    pub summary: String,
    /// The seed of the dice, unless they were real ones or the game has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<String>,
}

impl<G: Combat> From<BattleResult<G>> for Fought<G> {
    fn from(BattleResult { battle, winner, survivors, steps, .. }: BattleResult<G>) -> Self {
        Self { battle: battle.sides, winner, survivors, steps }
    }
}

/// `wanted` if the game has words in it, else English: a post is never in two languages.
pub(crate) fn spoken<G: Combat>(wanted: Language) -> Language {
    if G::about(wanted).languages.contains(&wanted) { wanted } else { Language::En }
}

pub fn work_battle<G: Combat>(
    mut battle: G::Battle,
    dice: DiceSource,
    language: Language,
) -> Result<BattleResult<G>> {
    G::check_battle(&mut battle, language)?;
    let seed = match &dice {
        DiceSource::Seed(seed) if G::about(language).rolls_dice => Some(seed.clone()),
        _ => None,
    };
    let mut dice = Dice::new(dice, language);
    let fought = G::fight(battle, &mut dice.stream("battle"))?;
    dice.finish()?;
    let summary = G::summary(&fought, language);
    let Fought { battle, winner, survivors, steps } = fought;
    let battle = CheckedBattle { game: G::ID, sides: battle };
    Ok(BattleResult { game: G::ID, battle, winner, survivors, steps, summary, seed })
}

pub fn battle_odds<G: Combat>(mut battle: G::Battle, language: Language) -> Result<Odds> {
    G::check_battle(&mut battle, language)?;
    G::odds(&battle)
}

/// A battle as a post of its own.
pub fn render_battle<G: Combat>(
    fought: &Fought<G>,
    seed: Option<&str>,
    markup: Markup,
    language: Language,
) -> String {
    let mut out = Document::default();
    out.title(language.say(Phrase::BattleTitle(G::about(language).name)));
    out.strong(G::summary(fought, language));
    G::explain(fought, language, &mut out);
    let mut known = describe::house_rules::<G>(language);
    known.retain(|rule| rule.in_battles);
    let battle = to_value(&fought.battle);
    let rules =
        battle.get("houseRules").and_then(|chosen| describe::changed_house_rules(&known, chosen, language));
    out.lines(rules.into_iter().chain(seed.map(|seed| language.say(Phrase::Seed(seed)))).collect());
    out.render(markup)
}

/// The sentence on how likely a battle's outcome was, for a turn's report.
pub fn likelihood<G: Combat>(fought: &Fought<G>, language: Language) -> Option<String> {
    let odds = battle_odds::<G>(fought.battle.clone(), language).ok()?;
    let percent = language.percent(odds.of(fought.winner));
    Some(language.say(Phrase::Likelihood { percent: &percent, exact: odds.exact }))
}
