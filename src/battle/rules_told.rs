//! How a game's house rules and tables differ from the standard ones, or from those before, in words.

use serde_json::Value;

use super::Combat;
use super::describe::{HouseRule, house_rules};
use crate::base::data::to_json;
use crate::base::input;
use crate::prelude::*;
use crate::text::words::{Phrase, RulesPhrase};

/// Which of the rules a reader cares for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Scope {
    Battle,
    #[cfg(feature = "turns")]
    Campaign,
}

fn worded(rule: &HouseRule, chosen: &Value, language: Language) -> String {
    match rule.value_in(chosen) {
        Value::Null => language.say(Phrase::NoValue),
        Value::Bool(on) => language.say(Phrase::Flag(*on)),
        Value::String(id) => rule
            .field
            .choices
            .iter()
            .find(|choice| choice.id == *id)
            .map_or(id, |choice| &choice.name)
            .clone(),
        number => to_json(number),
    }
}

/// The sentence that names each of `known` that `chosen` moves from its default, if any.
pub fn changed_house_rules(known: &[HouseRule], chosen: &Value, language: Language) -> Option<String> {
    let named = |rule: &HouseRule| format!("{} ({})", rule.field.name, worded(rule, chosen, language));
    let changed: Vec<String> =
        known.iter().filter(|rule| *rule.value_in(chosen) != rule.default).map(named).collect();
    (!changed.is_empty()).then(|| language.say(Phrase::HouseRules(&changed.join(", "))))
}

/// `chosen` may come from an edited report, which then shows no numbers.
fn numbers<G: Combat>(chosen: &Value, language: Language) -> Vec<super::TableNumber> {
    input::read(chosen).map(|rules| G::numbers(&rules, language)).unwrap_or_default()
}

/// What is not standard: a sentence on the house rules, and a line for each number of the tables.
pub(crate) struct Departures {
    pub house_rules: Option<String>,
    pub numbers: Vec<String>,
}

impl Departures {
    pub fn of<G: Combat>(chosen: &Value, scope: Scope, language: Language) -> Self {
        let matters = |in_battles| in_battles || scope != Scope::Battle;
        let mut known = house_rules::<G>(language);
        known.retain(|rule| matters(rule.in_battles));
        let mut numbers = numbers::<G>(chosen, language);
        numbers.retain(|number| number.differs() && matters(number.in_battles));
        let told = |number: &super::TableNumber| {
            let (now, was) = (number.value.to_string(), number.standard.to_string());
            language.on_rules(RulesPhrase::InPlaceOf { name: &number.full_name(), now: &now, was: &was })
        };
        Self {
            house_rules: changed_house_rules(&known, chosen, language),
            numbers: numbers.iter().map(told).collect(),
        }
    }

    /// At most two sentences.
    pub fn lines(self, language: Language) -> Vec<String> {
        let numbers = self.numbers.join("; ");
        let tables = (!numbers.is_empty()).then(|| language.on_rules(RulesPhrase::OwnTables(&numbers)));
        self.house_rules.into_iter().chain(tables).collect()
    }
}

/// A line for each house rule and number that a correction changed.
#[cfg(feature = "turns")]
pub(crate) fn changes_between<G: Combat>(before: &Value, after: &Value, language: Language) -> Vec<String> {
    let rules = house_rules::<G>(language).into_iter().map(|rule| {
        (rule.field.name.into(), worded(&rule, before, language), worded(&rule, after, language))
    });
    let numbers = (numbers::<G>(before, language).into_iter().zip(numbers::<G>(after, language)))
        .map(|(was, now)| (now.full_name(), was.value.to_string(), now.value.to_string()));
    let told = |(name, was, now): (String, String, String)| {
        (was != now).then(|| language.on_rules(RulesPhrase::InPlaceOf { name: &name, now: &now, was: &was }))
    };
    rules.chain(numbers).filter_map(told).collect()
}
