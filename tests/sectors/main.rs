#[path = "../common/mod.rs"]
mod common;

mod advice;
mod battles;
mod board;
mod bots;
mod briefing;
mod economy;
mod game;
mod offers;
mod orders;
mod own_tables;
mod seating;
mod setup;
mod strong;
mod tricks;
