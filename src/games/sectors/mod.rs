//! Sectors (Сектори), from a Bulgarian forum: trade, influence and small fleets on a board of 61 hexes.

#[cfg(feature = "turns")]
pub mod advice;
pub mod battle;
#[cfg(feature = "turns")]
pub mod campaign;
mod compat;
pub mod house_rules;
mod numbers;
pub mod sector;
mod sheet;
pub mod tables;
pub mod vocabulary;
pub mod words;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Sectors;
