#[path = "../common/mod.rs"]
mod common;

mod advice;
mod battles;
mod board;
mod bots;
mod briefing;
mod capitols;
mod economy;
mod land;
mod offers;
mod orders;
mod own_tables;
mod sea;
mod seating;
mod setup;
mod strong;
mod without_gm;
