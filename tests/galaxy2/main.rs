#[path = "../common/mod.rs"]
mod common;

mod battle_cases;
