//! GALAX, a Warp Spawn game: fleets that plot their moves in secret and fire at where they guess the enemy will be.

pub mod battle;
pub mod house_rules;
pub mod tables;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Galax;
