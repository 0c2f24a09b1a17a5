//! The games. None knows another.

pub mod galax;
pub mod galaxy2;
pub mod hive;
pub mod sectors;

use crate::api::Entry;

macro_rules! entry {
    ($game:ty $(, $part:ident)*) => {{
        let entry = Entry::battles::<$game>();
        $(#[cfg(feature = "turns")] let entry = entry.$part::<$game>();)*
        entry
    }};
}

/// Every game that the JSON API offers.
#[rustfmt::skip]
pub const GAMES: &[Entry] = &[
    entry!(galaxy2::Galaxy2, with_turns, with_advice),
    entry!(hive::Hive, with_turns, with_advice),
    entry!(galax::Galax, with_turns, with_advice),
    entry!(sectors::Sectors, with_turns, with_advice),
];
