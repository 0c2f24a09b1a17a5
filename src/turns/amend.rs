//! A GM's corrections, joinings and resignations.

use serde_json::Value;

use super::own_rules::ChangeRules;
use super::{Game, RulesChange, State, Told};
use crate::base::data::to_value;
use crate::base::dice::Rng;
use crate::base::{input, limits};
use crate::prelude::*;

#[apply(record)]
pub struct Amendment {
    /// Public in every game.
    pub reason: String,
    /// As the GM gave them. Where the board is not open, no view keeps them.
    pub changes: Vec<Value>,
    pub events: Vec<Told>,
    /// Present if it changed the house rules or the tables.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rules: Option<RulesChange>,
}

const REASON_CHARACTERS: u64 = 2000;

/// An op that every game has. It changes the house rules and the tables, from the coming turn on.
const CHANGE_RULES: &str = "change-rules";
/// An op that every game has. It names where the coming turns' entropy is to come from; no `source` ends that.
const NAME_ENTROPY: &str = "name-entropy";

#[derive(serde::Deserialize)]
struct NameEntropy {
    source: Option<String>,
}

/// `changes` are `{ "op": …, … }` as [`Game::Change`] reads them. They stay JSON so that a proof can replay them.
pub fn amend<G: Game>(state: &State<G>, changes: &[Value], reason: &str) -> Result<State<G>> {
    state.check()?;
    if state.is_view() && !G::OPEN_BOARD {
        fail!(NotInView, "A view cannot be corrected: use the whole game.");
    }
    check_request(changes, reason)?;
    let mut next = state.clone();
    // Players replay corrections without the secret, so their chance comes from what is public.
    let mut rng = Rng::new(&state.commitment, &format!("amendment {}", state.amendments.len()));
    let mut events = Vec::new();
    for (index, change) in changes.iter().enumerate() {
        events.extend(make_change(&mut next, change, &mut rng).at_item("changes", index)?);
    }
    let rules = (next.house_rules != state.house_rules)
        .then(|| RulesChange { before: to_value(&state.house_rules), after: to_value(&next.house_rules) });
    next.amendments.push(Amendment { reason: reason.trim().into(), changes: changes.into(), events, rules });
    Ok(next)
}

fn check_request(changes: &[Value], reason: &str) -> Result<()> {
    if changes.is_empty() {
        return Err(Error::of(ErrorCode::MissingValue, "Give at least one change.".into()).at("changes"));
    }
    if reason.trim().is_empty() {
        return Err(Error::of(
            ErrorCode::MissingValue,
            "Give a reason: the next report publishes it.".into(),
        )
        .at("reason"));
    }
    limits::at_most(reason.chars().count() as u64, REASON_CHARACTERS, "characters in a reason").at("reason")
}

fn make_change<G: Game>(state: &mut State<G>, change: &Value, rng: &mut Rng) -> Result<Vec<Told>> {
    let mut events = Vec::new();
    match input::field::<String>(change, "op")?.as_str() {
        NAME_ENTROPY => state.entropy_source = input::read_beside::<NameEntropy>(change, &["op"])?.source,
        CHANGE_RULES => input::read_beside::<ChangeRules>(change, &["op"])?.make(state)?,
        _ => events = G::amend(state, input::read(change)?, rng)?,
    }
    state.check().map_err(|error| error.unplaced())?;
    Ok(events.into_iter().map(|(to, event)| Told { to, event: to_value(&event) }).collect())
}
