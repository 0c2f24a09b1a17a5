//! What all games share. Tests that take a game run for each one that `describeGame` lists.

#[path = "../common/mod.rs"]
mod common;

mod arguments;
mod audits;
mod chatter;
mod columns;
mod completions;
mod corrections;
mod dice;
mod elsewhen;
mod generate;
mod headings;
mod helpers;
mod limits;
mod links;
mod old_wordings;
mod own_tables;
mod played;
mod properties;
mod remarks;
mod reports;
mod reservations;
mod sign_up;
mod silence;
mod threads;
mod trust;
mod typing;
mod wordings;
