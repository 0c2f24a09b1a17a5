//! The sentences of a campaign. GALAX is played in English only.

mod briefing;
mod events;
mod faults;
mod hints;
mod reading;
mod sketch;

pub(super) use briefing::{Line, ship_of};
pub(super) use events::{sentence, tell};
pub(super) use faults::too_long;
pub(super) use hints::{Guessed, Manner, Purpose, Reason};
pub(super) use sketch::sketch;
