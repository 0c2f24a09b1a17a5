//! The calls on battles.

use serde_json::Value;

use super::{Call, LanguageOptions, Reply};
use crate::base::format::StoredType;
use crate::base::input;
use crate::battle::{Combat, DiceSource, Fought, Role, battle_odds, render_battle, spoken, work_battle};
use crate::links::stored;
use crate::prelude::*;
use crate::text::document::Markup;

#[derive(Default, serde::Deserialize)]
struct WorkOptions {
    seed: Option<String>,
    rolls: Option<Vec<u32>>,
    language: Option<Language>,
}

#[derive(Default, serde::Deserialize)]
pub struct RenderOptions {
    pub format: Option<Markup>,
    #[cfg_attr(
        not(feature = "turns"),
        expect(dead_code, reason = "a battle is the same for every audience")
    )]
    pub audience: Option<String>,
    /// In HTML, each line of a report names its topic.
    #[cfg(feature = "turns")]
    pub topics: Option<bool>,
    pub language: Option<Language>,
}

/// The dice that a battle carries, so that its link's checksum covers them.
#[derive(Default, serde::Deserialize)]
struct OwnDice {
    seed: Option<String>,
    rolls: Option<Vec<u32>>,
}

/// `sides` holds names and colours, which only a page shows.
const ENVELOPE: &[&str] = &["game", "format", "type", "dice", "sides"];

type SideReader<'a> = &'a dyn Fn(&str, Role) -> Result<Value>;

/// The battle with each side that is text replaced by its object.
fn with_sides_read(battle: &Value, read_side: SideReader) -> Result<Value> {
    stored::expect(battle, &[StoredType::Battle])?;
    let mut battle = battle.clone();
    for role in Role::BOTH {
        if let Some(side) = battle.get_mut(role.key())
            && let Some(text) = side.as_str()
        {
            *side = read_side(text, role).at(role.key())?;
        }
    }
    Ok(battle)
}

fn read<G: Combat>(battle: &Value, language: Language) -> Result<G::Battle> {
    let read_side = |text: &str, role| {
        // Faulty house rules are refused below, at their own place.
        let rules = battle.get("houseRules").and_then(|rules| input::read(rules).ok());
        G::read_side_under(text, role, &rules.unwrap_or_default(), language)
    };
    input::read_beside(&with_sides_read(battle, &read_side)?, ENVELOPE)
}

fn dice(call: &Call, seed: Option<String>, rolls: Option<Vec<u32>>) -> Result<DiceSource> {
    Ok(match (seed, rolls) {
        (Some(_), Some(_)) => fail!(ConflictingOptions, "Give a seed or rolls, not both."),
        (_, Some(rolls)) => DiceSource::Rolls(rolls),
        (seed, None) => DiceSource::Seed(seed.unwrap_or_else(|| call.fresh().short(10))),
    })
}

pub(super) fn work<G: Combat, R: Reply>(call: &mut Call) -> Result<R> {
    let WorkOptions { seed, rolls, language } = call.options(1)?;
    let language = spoken::<G>(language.unwrap_or_default());
    let battle = read::<G>(call.argument(0), language)?;
    let own = input::field::<Option<OwnDice>>(call.argument(0), "dice")?.unwrap_or_default();
    let dice = match (seed, rolls) {
        (None, None) => dice(call, own.seed, own.rolls).at("dice")?,
        (seed, rolls) => dice(call, seed, rolls)?,
    };
    Ok(R::of(&work_battle::<G>(battle, dice, language)?))
}

pub(super) fn odds<G: Combat, R: Reply>(call: &mut Call) -> Result<R> {
    let language = spoken::<G>(call.options::<LanguageOptions>(1)?.language.unwrap_or_default());
    Ok(R::of(&battle_odds::<G>(read::<G>(call.argument(0), language)?, language)?))
}

pub(super) fn render<G: Combat, R: Reply>(call: &mut Call) -> Result<R> {
    let options: RenderOptions = call.options(1)?;
    let language = spoken::<G>(options.language.unwrap_or_default());
    let mut result = call.argument(0).clone();
    if let Some(battle) = result.get_mut("battle").and_then(Value::as_object_mut) {
        battle.remove("game");
    }
    let mut fought: Fought<G> = input::read_beside(&result, &["game", "summary", "seed"])?;
    G::check_battle(&mut fought.battle, language).at("battle")?;
    let seed: Option<String> = input::field(&result, "seed")?;
    Ok(R::of(&render_battle(&fought, seed.as_deref(), options.format.unwrap_or_default(), language)))
}

#[cfg(feature = "turns")]
pub fn check<G: Combat>(battle: &Value) -> Result<()> {
    G::check_battle(&mut read::<G>(battle, Language::En)?, Language::En)
}
