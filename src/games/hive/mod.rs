//! Hive, after Battle of the Hexes by RoddyVR: nations on a wrapping hex map, and battles of very large dice.

#[cfg(feature = "turns")]
pub mod advice;
pub mod battle;
#[cfg(feature = "turns")]
pub mod campaign;
mod compat;
pub mod house_rules;
mod numbers;
pub mod tables;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Hive;
