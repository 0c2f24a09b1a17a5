//! The house rule of power transfer: shields or weapons given up for a turn, each for a move point.

use super::ship::Ship;
use crate::games::galax::house_rules::HouseRules;
use crate::prelude::*;

/// What a ship gives up.
#[apply(record)]
#[derive(Copy, Eq)]
pub struct Power {
    pub(crate) shields: bool,
    pub(crate) weapons: bool,
}

impl Power {
    pub(crate) const NONE: Self = Self { shields: false, weapons: false };
    pub(crate) const SHIELDS: Self = Self { shields: true, weapons: false };
    pub(crate) const WEAPONS: Self = Self { shields: false, weapons: true };
    pub(crate) const BOTH: Self = Self { shields: true, weapons: true };

    /// All that a ship could give up. A hull that cannot move has no engines to take it.
    pub(super) fn spare(ship: &Ship, rules: &HouseRules) -> Self {
        if !rules.power_transfer || rules.tables.hull(ship.hull).moves == 0 {
            return Self::NONE;
        }
        Self { shields: ship.shields.total() > 0, weapons: !ship.weapons.is_empty() }
    }

    pub(crate) fn moves(self) -> u32 {
        u32::from(self.shields) + u32::from(self.weapons)
    }

    pub(super) fn with(self, other: Self) -> Self {
        Self { shields: self.shields || other.shields, weapons: self.weapons || other.weapons }
    }

    pub(super) fn without(self, other: Self) -> Self {
        Self { shields: self.shields && !other.shields, weapons: self.weapons && !other.weapons }
    }

    pub(super) fn name(self) -> &'static str {
        match (self.shields, self.weapons) {
            (true, true) => "shields and weapons",
            (true, false) => "shields",
            (false, _) => "weapons",
        }
    }
}
