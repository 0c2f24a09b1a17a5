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

// Imports point only up this list.
pub mod base;

pub mod text;

#[cfg(feature = "turns")]
pub mod orders;

pub mod battle;

#[cfg(feature = "turns")]
pub mod turns;

pub mod links;

/// The games. None knows another.
pub mod games {
    pub mod galax;
    pub mod galaxy2;
    pub mod hive;
    pub mod sectors;

    #[doc(hidden)]
    pub use crate::api::GAMES;
}

pub mod api;

mod compat;

pub use base::VERSION;
pub use base::codes::{ErrorCode, ProblemCode};
pub use base::error::{Error, Result};
pub use base::language::Language;
use base::prelude;
pub use battle::describe::{describe_game, describe_game_under};
pub use battle::{Combat, DiceSource, Winner, battle_odds, render_battle, work_battle};
#[doc(hidden)]
pub use compat::*;
pub use links::fragment::{LinkFormat, decode_state, encode_state};
pub use text::document::Markup;
#[cfg(feature = "turns")]
pub use {
    battle::advice::{Advisor, advise},
    links::fragment::shortest_fragment,
    links::seal::{open_seal, seal},
    links::{audit_campaign, public_history},
    text::document::post::{Destination, DestinationInfo, list_destinations},
    turns::{
        Game, Level, State, Trial, amend, briefing, complete_orders, hint, legal_orders, new_game,
        render_posts, render_reminder, render_report, resolve_turn, setup_warnings, simulate, standings,
        suggest_orders, suggest_orders_at, validate_orders, verify_turn, view_for,
    },
};

#[cfg(doctest)]
#[doc = include_str!("../docs/api.md")]
struct Manual;
