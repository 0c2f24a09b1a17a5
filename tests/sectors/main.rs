#[path = "../common/mod.rs"]
mod common;

mod battles;
