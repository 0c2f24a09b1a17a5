//! "What do I need for 90%?": the cheapest force that can be ordered, and beats a defence with a wanted chance.

mod levy;
mod search;
mod words;

use serde_json::Value;

use super::Hive;
use super::battle::{Battle, Force, Kind};
use super::house_rules::HouseRules;
use super::tables::Unit;
use crate::base::input;
use crate::battle::Role;
use crate::battle::advice::{Advisor, Progress};
use crate::prelude::*;
use search::Search;

#[apply(record)]
pub struct Question {
    /// When absent: `naval` against ships, else `land`.
    #[serde(default)]
    pub kind: Option<Kind>,
    /// A side of a battle, as an object or as text.
    pub defender: Value,
    /// What the attacker brings in any case, such as its directions or an airwing. The answer adds to it.
    #[serde(default)]
    pub attacker: Option<Value>,
    /// The wanted chance to win; 0.9 when absent.
    #[serde(default)]
    pub chance: Option<f64>,
    /// The most airwings, or at sea empty transports, that the answer may add; when absent, all that can be ordered.
    #[serde(default)]
    pub max_support: Option<u32>,
    /// Their tables give the prices, the bonuses and the limit of a hex.
    #[serde(default, skip_serializing_if = "is_default")]
    pub house_rules: HouseRules,
}

#[apply(output)]
pub struct Advice {
    pub kind: Kind,
    /// The cheapest attacker, and of those the likeliest to win. Null if no force that can be ordered is enough.
    pub force: Option<Force>,
    /// Of the whole force, in credits.
    pub cost: Option<u32>,
    /// That force's chance to win.
    pub chance: Option<f64>,
    /// False if the work ran out, so that some chances were sampled.
    pub exact: bool,
    /// The unit that the curve adds. On land the other land unit follows, once the hex has no room for more.
    pub unit: Unit,
    /// The chance to win as fighters alone are added.
    pub curve: Vec<Point>,
    pub summary: String,
}

#[apply(output)]
#[derive(Copy)]
pub struct Point {
    pub count: u32,
    pub cost: u32,
    pub chance: f64,
}

impl Advisor for Hive {
    type Question = Question;
    type Advice = Advice;

    fn advise(question: Question, _: Language, progress: Progress) -> Result<Advice> {
        let (battle, wanted) = (question.battle()?, question.wanted()?);
        let mut search = Search::new(battle, wanted, progress);
        let fighters = search.levy.most_fighters();
        let support = search.levy.most_support().min(question.max_support.unwrap_or(u32::MAX));
        let plain = search.fewest(0, fighters)?;
        let curve = search.curve(plain)?;
        let first = plain.map_or_else(|| search.trial(fighters, support), Ok)?;
        let (best, summary) = if search.is_enough(&first) {
            let best = search.cheapest(first, support)?;
            (Some(best), words::enough(wanted, &best, search.exact, &search.levy))
        } else {
            (None, words::too_few(wanted, &first, search.surrounding(&first)?.as_ref()))
        };
        let advice = Advice {
            kind: battle.kind(),
            force: best.map(|best| best.force),
            cost: best.map(|best| search.levy.cost(&best.force)),
            chance: best.map(|best| best.chance),
            exact: search.exact,
            unit: search.levy.fighters().first().copied().unwrap_or(Unit::Army),
            curve,
            summary,
        };
        progress(1.0);
        Ok(advice)
    }
}

impl Question {
    fn battle(&self) -> Result<Battle> {
        let attacker = self.attacker.as_ref().map_or(Ok(Force::default()), read_side).at("attacker")?;
        let defender = read_side(&self.defender).at("defender")?;
        let battle = Battle { kind: self.kind, attacker, defender, house_rules: self.house_rules };
        for role in Role::BOTH {
            battle.force(role).check(battle.kind(), role).at(role.key())?;
        }
        Ok(Battle { kind: Some(battle.kind()), ..battle })
    }

    fn wanted(&self) -> Result<f64> {
        let wanted = self.chance.unwrap_or(0.9);
        if !(wanted > 0.0 && wanted < 1.0) {
            let message = "Give a chance above 0 and below 1, such as 0.9: dice promise nothing.";
            return Err(Error::of(ErrorCode::OutOfRange, message.into()).at("chance"));
        }
        Ok(wanted)
    }
}

fn read_side(side: &Value) -> Result<Force> {
    side.as_str().map_or_else(|| input::read(side), str::parse)
}
