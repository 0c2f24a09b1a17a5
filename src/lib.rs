//! A referee for play-by-post strategy games.
//!
//! The calls here are typed and generic over a game from [`games`]. [`api`] offers the same calls on JSON,
//! which is what the npm package uses. The crate is pure: it has no clock and no source of chance, so
//! callers hand it their seeds.
//!
//! ```
//! use turnwright::games::galaxy2::{Galaxy2, battle::Battle};
//! use turnwright::{DiceSource, Language, Winner, work_battle};
//!
//! let battle = Battle::new("15 medics / 8 tanks / 7".parse()?, "25 medics / 10 bombers".parse()?);
//! let result = work_battle::<Galaxy2>(battle, DiceSource::Seed("unused".into()), Language::En)?;
//! assert_eq!(result.winner, Winner::Defender);
//! assert_eq!(result.survivors.defender.battalions, 16);
//! # Ok::<(), turnwright::Error>(())
//! ```

#![no_std]
// A panic aborts the wasm instance.
#![deny(clippy::unwrap_used, clippy::expect_used, clippy::panic, clippy::unreachable)]
#![deny(clippy::indexing_slicing, clippy::string_slice)]

extern crate alloc;

mod prelude;

#[cfg(feature = "turns")]
pub mod advice;
pub mod api;
pub mod battle;
pub mod data;
pub mod describe;
pub mod dice;
pub mod digest;
pub mod document;
pub mod error;
pub mod games;
pub mod hex;
pub mod input;
pub mod limits;
pub mod link;
pub mod list;
pub mod odds;
#[cfg(feature = "turns")]
pub mod orders;
#[cfg(feature = "schema")]
pub mod schemas;
#[cfg(feature = "turns")]
pub mod seal;
pub mod stored;
pub mod text;
#[cfg(feature = "turns")]
pub mod turns;
#[cfg(feature = "wasm")]
mod wasm;
pub mod words;

pub use battle::{Combat, Winner, battle_odds, render_battle, work_battle};
pub use describe::describe_game;
pub use dice::DiceSource;
pub use document::Markup;
pub use error::{Error, Result};
pub use link::{LinkFormat, decode_state, encode_state};
pub use words::Language;
#[cfg(feature = "turns")]
pub use {
    advice::{Advisor, advise},
    seal::{open_seal, seal},
    turns::{
        Game, State, amend, new_game, render_report, resolve_turn, standings, suggest_orders,
        validate_orders, verify_turn, view_for,
    },
};

/// The engine's version, as proofs record it.
pub const VERSION: &str = env!("CARGO_PKG_VERSION");

#[cfg(doctest)]
#[doc = include_str!("../docs/api.md")]
struct Manual;
