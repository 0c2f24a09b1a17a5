//! Sectors (Сектори), from a Bulgarian forum: trade, influence and small fleets on a board of 61 hexes.

pub mod battle;
pub mod house_rules;
pub mod sector;
pub mod tables;
pub mod vocabulary;
pub mod words;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Sectors;
