#[path = "../common/mod.rs"]
mod common;

mod advice;
mod battle_cases;
mod battle_input;
mod battle_rules;
mod battle_upgrades;
mod campaign;
mod letters;
mod own_tables;
mod strong;
