//! The standard numbers of the rules. Play reads them from the house rules, where a GM may have changed them.

use crate::prelude::*;
use crate::text::words::counted;

pub const COLUMNS: u16 = 26;
pub const ROWS: u16 = 17;
/// The most units of one type that a nation's own orders may leave in a hex.
pub const STACK: u32 = 26;
/// The most land units, airwings or ships on one side of a battle, and so in one hex.
pub const SIDE: u32 = 104;

/// Bonuses, in percent.
pub const FORTRESS_BONUS: u32 = 50;
pub const DIRECTION_BONUS: u32 = 10;
pub const AIR_BONUS: u32 = 10;
pub const MAX_DIRECTIONS: u32 = 6;

pub const AIR_RANGE: u32 = 2;
pub const PROVINCE_INCOME: u32 = 2;
pub(crate) const CAPITOL_INCOME: u32 = 1;
pub const CAPTURED_CAPITOL_INCOME: u32 = 4;
/// What each captured capitol multiplies the income of a nation's own by.
pub const CAPITOL_FACTOR: u32 = 3;
/// For each province that a nation takes from the holder of its capitol.
pub const PLUNDER: u32 = 5;
/// What a town costs more for each that the nation has.
pub(crate) const TOWN_COST_STEP: u32 = 1;
/// The fewest hexes between two cities.
pub(crate) const CITY_GAP: u32 = 1;

/// How many other hexes lie within `radius` of one.
#[cfg(feature = "turns")]
pub(crate) fn hexes_around(radius: u32) -> u32 {
    3 * radius * (radius + 1)
}

#[apply(ids)]
pub enum Unit {
    Army,
    Cavalry,
    Airwing,
    Destroyer,
    Transport,
}

#[apply(ids)]
pub enum Building {
    Town,
    MilitaryBase,
    NavalBase,
    AirBase,
    Fortress,
    City,
}

#[apply(output)]
pub struct UnitRow {
    pub id: Unit,
    pub name: &'static str,
    pub plural: &'static str,
    pub cost: u32,
    /// How many hexes it moves or flies in a turn.
    pub range: u32,
    /// How many a nation starts with.
    pub starting: u32,
    /// What makes it, besides a capitol.
    pub base: Building,
    #[serde(skip)]
    pub words: &'static str,
}

#[apply(output)]
pub struct BuildingRow {
    pub id: Building,
    pub name: &'static str,
    /// A town costs more for each that the nation has. The others are upgrades of a town.
    pub cost: u32,
    /// Of the whole province.
    pub income: u32,
    #[serde(skip)]
    pub words: &'static str,
}

#[rustfmt::skip]
pub const UNITS: [UnitRow; 5] = {
    use {Building::*, Unit::*};
    const fn row(id: Unit, name: &'static str, plural: &'static str, cost: u32, range: u32, base: Building, words: &'static str) -> UnitRow {
        UnitRow { id, name, plural, cost, range, starting: 0, base, words }
    }
    [
        row(Army,      "army",      "armies",     1, 1,         MilitaryBase, "armies|army|armys|arm|infantry|inf|army unit*"),
        row(Cavalry,   "cavalry",   "cavalry",    2, 2,         MilitaryBase, "cavalry|cavalries|cavalrys|calvary|cav|cavs|horse|horses|cavalry unit*"),
        row(Airwing,   "airwing",   "airwings",   2, AIR_RANGE, AirBase,      "airwings|airwing|air wing*|air unit*|wings|wing|planes|plane|aircraft|aw|aws"),
        row(Destroyer, "destroyer", "destroyers", 2, 1,         NavalBase,    "destroyers|destroyer|dest|dests|dd|dds|warships|warship"),
        row(Transport, "transport", "transports", 1, 1,         NavalBase,    "transports|transport|trans|tr|trannies|boats|boat|transport ship*"),
    ]
};

#[rustfmt::skip]
pub const BUILDINGS: [BuildingRow; 6] = {
    use Building::*;
    const fn row(id: Building, name: &'static str, cost: u32, income: u32, words: &'static str) -> BuildingRow {
        BuildingRow { id, name, cost, income, words }
    }
    [
        row(Town,         "town",           5, 3, "town|towns"),
        row(MilitaryBase, "military base",  5, 2, "military base|military bases|millitary base*|mil base*|mil . base*|milbase|army base*|barracks|mb"),
        row(NavalBase,    "naval base",     5, 2, "naval base|naval bases|navy base*|nav base*|port|harbour|harbor|shipyard|nb"),
        row(AirBase,      "air base",       5, 2, "air base|air bases|airbase*|airforce base*|air force base*|airforce|airfield*|af base*|afb"),
        row(Fortress,     "fortress",       5, 2, "fortress|fortresses|fort|forts"),
        row(City,         "city",          10, 4, "city|cities"),
    ]
};

impl Unit {
    pub fn row(self) -> &'static UnitRow {
        UNITS.get(self as usize).unwrap_or(&UNITS[0])
    }

    pub fn is_land(self) -> bool {
        matches!(self, Self::Army | Self::Cavalry)
    }

    pub fn is_ship(self) -> bool {
        matches!(self, Self::Destroyer | Self::Transport)
    }

    /// "1 army", "3 armies".
    pub fn counted(self, count: u32) -> String {
        counted(count, self.row().name, self.row().plural)
    }
}

impl Building {
    pub fn row(self) -> &'static BuildingRow {
        BUILDINGS.get(self as usize).unwrap_or(&BUILDINGS[0])
    }

    /// "a town", "an air base".
    pub fn with_article(self) -> String {
        format!("{} {}", if self == Self::AirBase { "an" } else { "a" }, self.row().name)
    }
}
