//! Stored values, the links that carry them, and seals.

#[cfg(feature = "turns")]
mod audit;
#[cfg(feature = "turns")]
mod campaign;
#[cfg(feature = "turns")]
mod columns;
#[cfg(feature = "turns")]
mod entry;
#[cfg(feature = "turns")]
mod found;
pub mod fragment;
#[cfg(feature = "turns")]
mod invitation;
#[cfg(feature = "turns")]
mod rule_set;
#[cfg(feature = "turns")]
pub mod seal;
pub mod stored;
#[cfg(feature = "turns")]
mod table;

#[cfg(feature = "turns")]
pub(crate) use {audit::audit_turn, rule_set::RuleSet};
#[cfg(feature = "turns")]
pub use {
    audit::{Audit, AuditVerdict, audit_campaign},
    campaign::{Campaign, History, PlayedTurn, Update, public_history},
    entry::{Admission, Clash, ClashKind, Entry, FoundEntry, admit_entry, find_entries},
    found::{FoundLink, find_links},
    invitation::{Invitation, invite},
    table::{
        SealSecret, SeatStatus, ThreadDoubt, ThreadDoubtKind, ThreadReading, ThreadSeat, TurnSeal,
        go_on_without, leave_game, open_turn, read_thread, seal_turn,
    },
};
