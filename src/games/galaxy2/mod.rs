//! Galaxy II, by Jordy Shute: empires of planets, and battles of up to five columns without dice.

#[cfg(feature = "turns")]
pub mod advice;
pub mod battle;
#[cfg(feature = "turns")]
pub mod campaign;
mod compat;
#[cfg_attr(not(feature = "turns"), expect(dead_code, reason = "the calculator only lists these tables"))]
mod economy;
pub mod house_rules;
mod numbers;
pub mod tables;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Galaxy2;
