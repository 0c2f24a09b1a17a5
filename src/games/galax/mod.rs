//! GALAX, a Warp Spawn game: fleets that plot their moves in secret and fire at where they guess the enemy will be.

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
pub struct Galax;
