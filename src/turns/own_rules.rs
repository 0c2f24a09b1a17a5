//! A GM's own rules in a campaign: changing them in mid-game, and the traps that a setup is warned of.

use serde_json::Value;

use super::{Game, State};
use crate::base::data::to_value;
use crate::base::input;
use crate::battle::spoken;
use crate::prelude::*;

/// The house rules on either side of a correction. They are public in every game.
#[apply(record)]
#[non_exhaustive]
pub struct RulesChange {
    pub before: Value,
    pub after: Value,
}

#[derive(serde::Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct ChangeRules {
    house_rules: Value,
}

impl ChangeRules {
    /// What the change names is set, what it gives as `null` is standard again, and the rest stays.
    pub fn make<G: Game>(&self, state: &mut State<G>) -> Result<()> {
        input::object(&self.house_rules).at("houseRules")?;
        let mut rules = to_value(&state.house_rules);
        merge(&mut rules, &self.house_rules);
        let rules: G::HouseRules = input::read(&rules).at("houseRules")?;
        if rules == state.house_rules {
            let message = "These are the rules already, so there is nothing to change.".into();
            return Err(Error::of(ErrorCode::InvalidValue, message).at("houseRules"));
        }
        let before = core::mem::replace(&mut state.house_rules, rules);
        G::adopt_rules(state, &before)
    }
}

fn merge(rules: &mut Value, change: &Value) {
    let Some(changes) = change.as_object() else { return rules.clone_from(change) };
    let mut merged = rules.as_object().cloned().unwrap_or_default();
    for (key, change) in changes {
        // A null for a key that the rules lack is kept, so that a misspelt one is refused.
        if !change.is_null() || merged.remove(key).is_none() {
            merge(merged.entry(key).or_insert(Value::Null), change);
        }
    }
    *rules = Value::Object(merged);
}

/// A trap in the original rules that this setup walks into.
#[apply(output)]
#[non_exhaustive]
pub struct SetupWarning {
    pub text: String,
    /// What `houseRules` does about it, as a button would say it.
    pub remedy: String,
    /// To be added to the setup's house rules.
    pub house_rules: Value,
}

/// The traps of a game as `new_game` made it.
pub fn setup_warnings<G: Game>(state: &State<G>, language: Option<Language>) -> Result<Vec<SetupWarning>> {
    state.check()?;
    Ok(G::setup_warnings(state, spoken::<G>(language.unwrap_or(state.language))))
}
