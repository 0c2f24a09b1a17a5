//! The bots. Each plays the orders that it thinks of on its own view, phase by phase, and keeps those that stand.

mod arms;
mod building;
mod defence;
mod duel;
mod economy;
mod enemies;
mod plain;
mod reason;
mod strong;
mod targets;
mod war;

pub use plain::suggest;
pub use reason::{Purpose, Reason};
pub use strong::strong_turn;
