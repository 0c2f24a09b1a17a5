//! "What do I need for 90%?": the cheapest fleet that beats a defence with a wanted chance.

mod estimate;
mod table;

use super::numbers::Numbers;
use serde_json::Value;

use super::Sectors;
use super::battle::{Battle, Force};
use super::house_rules::HouseRules;
use super::tables::{Cost, Prices, Ships};
use super::words::{self, Remark, Saying, remark, say};
use crate::base::input;
use crate::battle::advice::{Advisor, Progress};
use crate::prelude::*;

const DEFAULT_CHANCE: f64 = 0.9;
/// Beyond these, a chance would be written with a sign or as a certainty, which an estimate cannot claim.
const ESTIMATED_IN_FIGURES: core::ops::Range<f64> = 0.001..0.999;

#[apply(record)]
pub struct Question {
    /// A side of a battle, as an object or as text.
    pub defender: Value,
    /// The fleet's `technologies` and `moved`, as an object or as text.
    #[serde(default)]
    pub attacker: Value,
    /// Above 0 and below 1; 0.9 when absent.
    #[serde(default)]
    pub chance: Option<f64>,
    /// What metal and energy count for in yen; the starting prices when absent.
    #[serde(default)]
    pub prices: Option<Prices>,
    #[serde(default)]
    pub house_rules: HouseRules,
}

#[apply(output)]
pub struct Advice {
    /// Null when no fleet within the limit on ships was found.
    pub best: Option<Offer>,
    /// True when no cheaper fleet can have the chance; otherwise `best` is an estimate.
    pub exact: bool,
    /// Ever dearer fleets with ever better chances. If `exact`, each is the best that its price can buy.
    pub chart: Vec<Offer>,
    pub summary: String,
}

#[apply(output)]
#[derive(Copy)]
pub struct Offer {
    pub ships: Ships,
    pub cost: Cost,
    /// The cost in yen alone.
    pub price: u32,
    pub chance: f64,
}

/// A question that has been read and checked.
struct Task {
    /// The attacker has no ships.
    battle: Battle,
    chance: f64,
    prices: Prices,
}

impl Task {
    fn new(question: Question, language: Language) -> Result<Self> {
        let side = |side: &Value| match side {
            Value::Null => Ok(Force::default()),
            Value::String(text) => Force::read(text, language),
            object => input::read(object),
        };
        let (attacker, defender) =
            (side(&question.attacker).at("attacker")?, side(&question.defender).at("defender")?);
        let refuse = |code, saying, key| Err(Error::told(code, say(saying, language), language).at(key));
        if !attacker.is_empty() {
            return refuse(ErrorCode::InvalidValue, Saying::OnlyModifiers, "attacker");
        }
        if defender.is_empty() {
            return refuse(ErrorCode::EmptyBattle, Saying::NoDefence, "defender");
        }
        let chance = question.chance.unwrap_or(DEFAULT_CHANCE);
        if !(chance > 0.0 && chance < 1.0) {
            return refuse(ErrorCode::OutOfRange, Saying::ChanceOutOfRange, "chance");
        }
        let battle = Battle { attacker, defender, house_rules: question.house_rules };
        battle.check(language)?;
        let prices = question.prices.unwrap_or(battle.house_rules.opening_prices());
        battle.house_rules.tables.check_prices(prices).at("prices")?;
        Ok(Self { battle, chance, prices })
    }

    fn numbers(&self) -> &Numbers {
        &self.battle.house_rules.tables
    }

    fn worth(&self, ships: Ships) -> u32 {
        self.numbers().worth(ships, self.prices)
    }

    fn offer(&self, ships: Ships, chance: f64) -> Offer {
        Offer { ships, cost: self.numbers().cost(ships), price: self.worth(ships), chance: chance.min(1.0) }
    }
}

/// The offers that nothing as cheap can match.
fn frontier(mut offers: Vec<Offer>) -> Vec<Offer> {
    offers.sort_by(|a, b| a.price.cmp(&b.price).then(b.chance.total_cmp(&a.chance)));
    let mut best = -1.0;
    offers.retain(|offer| {
        let is_better = offer.chance > best;
        best = offer.chance.max(best);
        is_better
    });
    offers
}

fn summary(Offer { ships, price, chance, .. }: Offer, exact: bool, language: Language) -> String {
    let fleet = &words::force(ships, None, language);
    if exact || ESTIMATED_IN_FIGURES.contains(&chance) {
        say(Saying::Advised { fleet, price, chance: &language.percent(chance), exact }, language)
    } else {
        remark(Remark::AdvisedRoughly { fleet, price, is_likely: chance > 0.5 }, language)
    }
}

impl Advisor for Sectors {
    type Question = Question;
    type Advice = Advice;

    fn advise(question: Question, language: Language, progress: Progress) -> Result<Advice> {
        let task = Task::new(question, language)?;
        let proved = table::offers(&task, &mut |done| progress(done / 2.0));
        let exact = proved.is_some();
        let chart = frontier(match proved {
            Some(offers) => offers,
            None => estimate::offers(&task, &mut |done| progress(0.5 + done / 2.0))?,
        });
        progress(1.0);
        let best = chart.iter().find(|offer| offer.chance >= task.chance).copied();
        let summary = match best {
            Some(offer) => summary(offer, exact, language),
            None => say(Saying::NoFleetWillDo, language),
        };
        Ok(Advice { best, exact, chart, summary })
    }
}
