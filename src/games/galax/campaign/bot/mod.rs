//! Players that the engine plays: a plain stand-in, and one that plays to win.

mod charge;
mod guess;
mod gunner;
mod pilot;
mod plain;
mod strong;

pub(super) use plain::suggest;
pub(super) use strong::strong_turn;
