//! Playing the turn, once everybody who takes part in it has opened.

use serde_json::{Value, json};

use super::tally::Tally;
use super::{SeatStatus, Table};
use crate::base::data::to_value;
use crate::base::digest::Digest;
use crate::base::format::{FORMAT, StoredType};
use crate::links::Update;
use crate::prelude::*;
use crate::text::words::posts::PostPhrase;
use crate::turns::{
    Game, State, Submission, TurnOptions, amend, report_for, resolve_turn, view_for, with_common_secret,
};

#[derive(Default)]
pub struct Outcome {
    pub next: Option<Value>,
    pub update: Option<Update>,
}

pub fn of<G: Game>(table: &Table<G>, tally: &Tally) -> Result<Outcome> {
    if table.view.outcome.is_some() {
        return Ok(Outcome::default());
    }
    let state = without_leavers(with_common_secret(&table.view), tally)?;
    if state.outcome.is_some() {
        return Ok(Outcome { next: Some(to_value(&view_for(&state, None)?)), update: None });
    }
    let (mut submissions, mut salts) = (Vec::new(), Vec::new());
    for seat in tally.present() {
        let Some(opening) = tally.opening_of(seat) else { return Ok(Outcome::default()) };
        let player = state.players.name(seat.player).into();
        submissions.push(Submission { player, orders: opening.orders.clone() });
        salts.push(opening.salt);
    }
    let entropy = Digest::of("openings", &[&table.position.0, salts.as_flattened()]).to_string();
    let played = resolve_turn(&state, &submissions, &TurnOptions { entropy: Some(entropy), rolls: None })?;
    let next = to_value(&view_for(&played.state, None)?);
    let update = Update {
        format: FORMAT,
        r#type: StoredType::Update,
        game: G::ID.into(),
        view: to_value(&table.view),
        report: to_value(&report_for(&played.report, None, G::OPEN_BOARD)?),
        next: next.clone(),
    };
    Ok(Outcome { next: Some(next), update: Some(update) })
}

/// They resign before the turn, as they would through a GM.
fn without_leavers<G: Game>(mut state: State<G>, tally: &Tally) -> Result<State<G>> {
    for (status, why) in
        [(SeatStatus::Leaves, PostPhrase::ByOwnWish), (SeatStatus::Removed, PostPhrase::ByVote)]
    {
        let changes: Vec<Value> = (tally.seats.iter().filter(|seat| seat.absence == Some(status)))
            .map(|seat| json!({ "op": "resign", "player": state.players.name(seat.player) }))
            .collect();
        if !changes.is_empty() {
            state = amend(&state, &changes, &state.language.post(why))?;
        }
    }
    Ok(state)
}
