//! Battles, in any game: the trait that a game implements for them, and the calls built on it.

#[cfg(feature = "turns")]
pub mod advice;
mod combat;
pub mod describe;
mod forms;
pub mod odds;
mod rolls;
mod rules_told;
mod sides;
pub(crate) mod tuning;
mod work;

pub use combat::{Combat, Fought};
pub use rolls::{Dice, DiceSource, Stream};
#[cfg(feature = "turns")]
pub(crate) use rules_told::{Departures, Scope, changes_between};
pub use sides::{Role, Sides, Winner};
pub use tuning::{TableNumber, Tuned};
#[cfg(feature = "turns")]
pub(crate) use work::battle_value;
pub(crate) use work::spoken;
pub use work::{BattleResult, CheckedBattle, battle_odds, likelihood, render_battle, work_battle};
