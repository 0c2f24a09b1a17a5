#[path = "../common/mod.rs"]
mod common;

mod advice;
mod battles;
mod board;
mod bots;
mod economy;
mod game;
mod orders;
mod setup;
