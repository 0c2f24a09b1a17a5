//! The numbers that a GM may change.

use super::tables::{AIR_BONUS, DIRECTION_BONUS, FORTRESS_BONUS};
use crate::battle::tuning::{Sheet, Tunable};

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Numbers {
    pub(crate) fortress_bonus: u32,
    pub(crate) direction_bonus: u32,
    pub(crate) air_bonus: u32,
}

impl Tunable for Numbers {
    const STANDARD: Self =
        Self { fortress_bonus: FORTRESS_BONUS, direction_bonus: DIRECTION_BONUS, air_bonus: AIR_BONUS };

    fn list<'a>(&'a mut self, sheet: &mut Sheet<'a>) {
        sheet.table("Bonuses, in percent");
        sheet.battle_cell("fortressBonus", "Fortress bonus", &mut self.fortress_bonus, 0..=500);
        sheet.battle_cell(
            "directionBonus",
            "Bonus for each further direction",
            &mut self.direction_bonus,
            0..=100,
        );
        sheet.battle_cell("airBonus", "Bonus for each airwing", &mut self.air_bonus, 0..=100);
    }
}
