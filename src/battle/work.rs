//! The calls on a battle, in any game.

use super::odds::Odds;
use super::rules_told::{Departures, Scope};
use super::{Combat, Dice, DiceSource, Fought, Winner};
use crate::base::data::to_value;
use crate::prelude::*;
use crate::text::document::{Document, Markup};
use crate::text::words::Phrase;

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
    let battle = to_value(&fought.battle);
    let rules = battle.get("houseRules").map(|chosen| Departures::of::<G>(chosen, Scope::Battle, language));
    let rules = rules.map(|rules| rules.lines(language)).unwrap_or_default();
    out.lines(rules.into_iter().chain(seed.map(|seed| language.say(Phrase::Seed(seed)))).collect());
    out.render(markup)
}

/// The sentence on how likely a battle's outcome was, for a turn's report.
pub fn likelihood<G: Combat>(fought: &Fought<G>, language: Language) -> Option<String> {
    let odds = battle_odds::<G>(fought.battle.clone(), language).ok()?;
    // A sample cannot tell certainty from near certainty, and "about >99.9%" says nothing.
    let margin = if odds.exact { 0.0 } else { 0.001 };
    let percent = language.percent(odds.of(fought.winner).max(margin).min(1.0 - margin));
    Some(language.say(Phrase::Likelihood { percent: &percent, exact: odds.exact }))
}

/// A battle as `workBattle` takes it.
#[cfg(feature = "turns")]
pub(crate) fn battle_value<G: Combat>(battle: &G::Battle) -> serde_json::Value {
    let mut battle = to_value(battle);
    if let Some(fields) = battle.as_object_mut() {
        fields.insert("game".into(), G::ID.into());
    }
    battle
}

#[cfg(feature = "turns")]
impl crate::orders::Accepted {
    /// Attaches a battle of the game `G`.
    #[must_use]
    pub fn with_battle<G: Combat>(self, battle: &G::Battle) -> Self {
        Self { battle: Some(battle_value::<G>(battle)), ..self }
    }
}
