#[path = "../common/mod.rs"]
mod common;

mod advice;
mod board;
mod bots;
mod briefing;
mod fleets;
mod misreadings;
mod offers;
mod orders;
mod own_tables;
mod strong;
mod targets;
mod turns;
mod variants;
mod volleys;
mod wordings;
