//! From a player's message to typed orders, and what validation tells the player about them.
//!
//! A game supplies a [`Grammar`]. [`read`] runs it over the message and deals with all that games share: quotes,
//! chatter, headings, and orders that are negated, conditional or struck out.

mod budget;
pub(crate) mod forms;
mod grammar;
mod heading;
mod likeness;
mod marks;
mod message;
mod offer;
pub(crate) mod thread;
mod validation;

pub use budget::{Budget, BudgetRow};
pub use grammar::{Grammar, Read, Written, read, read_lexed};
pub use heading::Heading;
pub(crate) use likeness::Typed;
pub use marks::{Counted, Mark, Marking, Way};
pub(crate) use message::LATER;
pub use message::SMALL_TALK;
pub use offer::{Amount, Completion, Cost, Offer, OrderForm};
pub(crate) use validation::cap_problems;
pub use validation::{Accepted, Opponents, PassedOver, PassedOverAs, RealPrice, Validation};
