//! Released paths that have moved, and released functions that know only the standard tables.

use super::battle::round::Line;
use super::battle::{Force, Kind};
use super::numbers::Numbers;
use crate::battle::tuning::Tunable;

pub mod work {
    pub use crate::games::hive::battle::fight::*;
}

#[doc(hidden)]
impl Force {
    pub fn bonuses(&self, airwings: u32) -> [(&'static str, u32); 3] {
        self.bonuses_under(&Numbers::STANDARD, airwings)
    }

    pub fn line(&self, kind: Kind, airwings: u32) -> Line {
        self.line_under(&Numbers::STANDARD, kind, airwings)
    }
}

#[cfg(feature = "turns")]
#[doc(hidden)]
impl super::campaign::world::World {
    pub fn price(&self, player: crate::turns::PlayerId, building: super::tables::Building) -> u32 {
        self.price_under(&Numbers::STANDARD, player, building)
    }

    pub fn income(&self, player: crate::turns::PlayerId) -> u32 {
        self.income_under(&Numbers::STANDARD, player)
    }
}
