//! The games. None knows another.

pub mod galax;
pub mod galaxy2;
pub mod hive;
pub mod sectors;

use crate::api::Entry;

/// Every game that the JSON API offers.
pub const GAMES: &[Entry] = &[
    Entry::of::<galaxy2::Galaxy2>(),
    Entry::of::<hive::Hive>(),
    Entry::of::<galax::Galax>(),
    Entry::of::<sectors::Sectors>(),
];
