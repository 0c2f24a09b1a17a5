//! A game that nobody runs. Its secret is one that anybody can work out, so its dice rest on what the players mix in.

use super::state::{commitment, turn_key};
use super::{Game, Report, State, view_for};
use crate::base::digest::Digest;
use crate::base::format::StoredType;
use crate::prelude::*;

fn common_secret(id: &str) -> Digest {
    Digest::of("common secret", &[id.as_bytes()])
}

fn common_commitment(id: &str, turn: u32) -> Digest {
    commitment(&turn_key(&common_secret(id), turn))
}

/// The public view from which the players go on by themselves.
pub fn without_gm<G: Game>(state: &State<G>) -> Result<State<G>> {
    let mut view = view_for(state, None)?;
    if !G::OPEN_BOARD {
        fail!(NotInView, "This game's board is secret, so it cannot be played in a thread.");
    }
    if view.rehearsal {
        return Err(Error::invalid_state("rehearsal", "A rehearsal is not a real position."));
    }
    view.commitment = common_commitment(&view.id, view.turn);
    view.entropy_source = None;
    Ok(view)
}

pub fn is_without_gm<G: Game>(state: &State<G>) -> bool {
    G::OPEN_BOARD && !state.rehearsal && state.commitment == common_commitment(&state.id, state.turn)
}

/// The whole game of such a view, which resolves with a proof as a GM's does.
pub(crate) fn with_common_secret<G: Game>(view: &State<G>) -> State<G> {
    State { r#type: StoredType::Game, secret: Some(common_secret(&view.id)), viewer: None, ..view.clone() }
}

impl Report {
    pub(super) fn is_without_gm(&self) -> bool {
        self.commitment == common_commitment(&self.id, self.turn)
    }
}
