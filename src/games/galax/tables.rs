//! The standard tables of the rules: hulls, weapons and shields.

use core::fmt;

use serde::de::{self, Deserialize, Deserializer};

use crate::prelude::*;
use crate::text::words::counted;
use crate::text::{Cursor, fold};

pub const DIE: u32 = 6;
/// The most shots in a volley, ships on a side, or rounds of one kind in a ship.
pub const MAX_COUNT: u32 = 1000;
/// Missiles and nukes together.
pub const FIGHTER_ROUNDS: u32 = 6;
pub(super) const TRAINING_SHIPS: u32 = 2;
pub(super) const MISSILE_SIXTHS: u32 = 1;
pub(super) const NUKE_SIXTHS: u32 = 6;
pub const ORDER_CLOCK: OrderClock = OrderClock { seconds: 120, seconds_per_ship: 60 };

/// The time allowed for writing orders.
#[apply(output)]
#[derive(Copy)]
pub struct OrderClock {
    pub seconds: u32,
    pub seconds_per_ship: u32,
}

/// A cost in sixths of a point, which is what a standard missile costs.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Sixths(pub i64);

impl Sixths {
    pub const fn points(points: u32) -> Self {
        Self(points as i64 * 6)
    }
}

impl fmt::Display for Sixths {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let sixths = self.0.unsigned_abs();
        let fraction = ["", "⅙", "⅓", "½", "⅔", "⅚"].get((sixths % 6) as usize).unwrap_or(&"");
        out.write_str(if self.0 < 0 { "−" } else { "" })?;
        if sixths == 0 || sixths >= 6 {
            write!(out, "{}", sixths / 6)?;
        }
        out.write_str(fraction)
    }
}

impl serde::Serialize for Sixths {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(self)
    }
}

/// An enum whose variants are the rows of a table, in order. JSON and text may use any of a row's `words`.
macro_rules! tabled {
    ($name:ident in $table:ident of $row:ty: $($variant:ident $id:literal),*) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        pub enum $name {
            $(#[serde(rename = $id)] $variant),*
        }

        impl $name {
            pub fn row(self) -> &'static $row {
                &$table[self as usize]
            }

            /// As JSON spells it.
            pub fn id(self) -> &'static str {
                match self {
                    $(Self::$variant => $id),*
                }
            }

            pub fn name(self) -> &'static str {
                self.row().name
            }

            pub fn read(cursor: &mut Cursor) -> Option<Self> {
                Some($table.get(cursor.choose_row(&mut $table.iter().map(|row| row.words))?)?.id)
            }

            pub fn named(text: &str) -> Option<Self> {
                let wanted = fold(text).replace('-', " ");
                Some($table.iter().find(|row| row.words.split('|').any(|word| word == wanted))?.id)
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                let text = String::deserialize(from)?;
                Self::named(&text).ok_or_else(|| de::Error::unknown_variant(&text, &[$($id),*]))
            }
        }
    };
}

tabled!(Hull in HULLS of HullRow:
    Battlestation "battlestation", Dreadnought "dreadnought", Battleship "battleship", Carrier "carrier",
    Cruiser "cruiser", Destroyer "destroyer", Gunboat "gunboat", FighterSquad "fighter-squad", Transport "transport");
tabled!(Mount in MOUNTS of MountRow: Laser "laser", RailGun "rail-gun", Launcher "launcher");
tabled!(Weapon in WEAPONS of WeaponRow: Laser "laser", RailGun "rail-gun", Missile "missile", Nuke "nuke");
tabled!(Shield in SHIELDS of ShieldRow: Albedo "albedo", Inertia "inertia", Jammer "jammer");

#[apply(output)]
#[derive(Copy)]
pub struct HullRow {
    pub id: Hull,
    pub name: &'static str,
    /// The navy's two letters, which orders may use.
    pub code: &'static str,
    /// In points, without weapons.
    pub cost: u32,
    pub moves: u32,
    pub hits: u32,
    pub shields: u32,
    pub mounts: u32,
    /// The fighter squads that it can carry.
    pub bays: u32,
    /// Whether its weapons have the fighters' shorter bands.
    pub fighter: bool,
    #[serde(skip)]
    pub words: &'static str,
}

const fn hull(
    id: Hull,
    name: &'static str,
    code: &'static str,
    figures: [u32; 6],
    words: &'static str,
) -> HullRow {
    let [cost, moves, hits, shields, mounts, bays] = figures;
    let fighter = matches!(id, Hull::FighterSquad);
    HullRow { id, name, code, cost, moves, hits, shields, mounts, bays, fighter, words }
}

#[rustfmt::skip]
pub const HULLS: [HullRow; 9] = [
    //                                             cost move hits shields mounts bays
    hull(Hull::Battlestation, "battlestation", "BS", [8, 0, 100, 12, 10, 10], "battlestation|battlestations|battle station|battle stations|station|stations|starbase|bs"),
    hull(Hull::Dreadnought,   "dreadnought",   "DN", [7, 2,  80,  6,  8,  0], "dreadnought|dreadnoughts|dreadnaught|dreadnaughts|dread|dn"),
    hull(Hull::Battleship,    "battleship",    "BB", [6, 2,  60,  5,  6,  0], "battleship|battleships|battle ship|bb"),
    hull(Hull::Carrier,       "carrier",       "CV", [5, 2,  40,  4,  2,  6], "carrier|carriers|cv"),
    hull(Hull::Cruiser,       "cruiser",       "CA", [4, 3,  40,  3,  4,  0], "cruiser|cruisers|ca"),
    hull(Hull::Destroyer,     "destroyer",     "DD", [3, 3,  20,  2,  2,  0], "destroyer|destroyers|frigate|frigates|dd"),
    hull(Hull::Gunboat,       "gunboat",       "GB", [2, 3,  10,  1,  1,  0], "gunboat|gunboats|gun boat|escort|escorts|scout|scouts|gb"),
    hull(Hull::FighterSquad,  "fighter squad", "FS", [1, 4,   5,  0,  1,  0], "fighter squad|fighter squads|fighter squadron|fighter squadrons|fighter wing|fighter|fighters|squad|squads|squadron|squadrons|ftr|ftrs|fs"),
    hull(Hull::Transport,     "transport",     "TR", [1, 1,  30,  0,  1,  0], "transport|transports|tr"),
];

#[apply(output)]
#[derive(Copy)]
pub struct MountRow {
    pub id: Mount,
    pub name: &'static str,
    /// In points.
    pub cost: u32,
    /// What it fires unless told otherwise.
    pub fires: Weapon,
    #[serde(skip)]
    pub words: &'static str,
}

#[rustfmt::skip]
pub const MOUNTS: [MountRow; 3] = [
    MountRow { id: Mount::Laser,    name: "laser",    cost: 1, fires: Weapon::Laser,   words: "laser" },
    MountRow { id: Mount::RailGun,  name: "rail gun", cost: 1, fires: Weapon::RailGun, words: "rail gun|railgun" },
    MountRow { id: Mount::Launcher, name: "launcher", cost: 1, fires: Weapon::Missile, words: "launcher|missile launcher|mssle launcher" },
];

#[apply(output)]
pub struct WeaponRow {
    pub id: Weapon,
    pub name: &'static str,
    pub mount: Mount,
    pub stopped_by: Shield,
    /// The cost of a round, for a weapon that uses them up.
    #[cfg_attr(feature = "schema", schemars(with = "Option<String>"))]
    pub round: Option<Sixths>,
    /// Nearest first.
    pub bands: &'static [Band],
    #[serde(skip)]
    pub words: &'static str,
}

#[apply(output)]
#[derive(Copy)]
pub struct Band {
    /// Its far end, in hexes.
    pub range: u32,
    pub fighter_range: u32,
    /// None are rolled for a hit that destroys outright.
    pub dice: u32,
}

const fn band(range: u32, dice: u32) -> Band {
    Band { range, fighter_range: range / 2, dice }
}

pub(super) const GUN_BANDS: [Band; 3] = [band(2, 3), band(4, 2), band(8, 1)];
pub(super) const MISSILE_BANDS: [Band; 1] = [band(12, 4)];
pub(super) const NUKE_BANDS: [Band; 1] = [band(12, 0)];

#[rustfmt::skip]
pub const WEAPONS: [WeaponRow; 4] = [
    WeaponRow { id: Weapon::Laser,   name: "laser",    mount: Mount::Laser,    stopped_by: Shield::Albedo,  round: None, bands: &GUN_BANDS,
                words: "laser|lasers|lazer|lazers|las" },
    WeaponRow { id: Weapon::RailGun, name: "rail gun", mount: Mount::RailGun,  stopped_by: Shield::Inertia, round: None, bands: &GUN_BANDS,
                words: "rail gun|rail guns|railgun|railguns|rail|rails|rg" },
    WeaponRow { id: Weapon::Missile, name: "missile",  mount: Mount::Launcher, stopped_by: Shield::Jammer,  round: Some(Sixths(MISSILE_SIXTHS as i64)), bands: &MISSILE_BANDS,
                words: "missile|missiles|missle|missles|msl|launcher|launchers|missile launcher|missile launchers" },
    WeaponRow { id: Weapon::Nuke,    name: "nuke",     mount: Mount::Launcher, stopped_by: Shield::Jammer,  round: Some(Sixths(NUKE_SIXTHS as i64)), bands: &NUKE_BANDS,
                words: "nuke|nukes|nuclear missile|nuclear missiles|nuclear missle|nuclear" },
];

#[apply(output)]
pub struct ShieldRow {
    pub id: Shield,
    pub name: &'static str,
    #[serde(skip)]
    pub words: &'static str,
}

#[rustfmt::skip]
pub const SHIELDS: [ShieldRow; 3] = [
    ShieldRow { id: Shield::Albedo,  name: "albedo screen", words: "albedo|albedos|albedo screen|albedo screens|albedo shield|albedo shields" },
    ShieldRow { id: Shield::Inertia, name: "inertia field", words: "inertia|inertias|inertia field|inertia fields|inertia shield|inertia shields" },
    ShieldRow { id: Shield::Jammer,  name: "jammer",        words: "jammer|jammers" },
];

impl Band {
    pub(super) fn reach(&self, fighter: bool) -> u32 {
        if fighter { self.fighter_range } else { self.range }
    }
}

/// "1 laser", "2 rail guns": every name in these tables takes an s.
pub fn some(count: u32, name: &str) -> String {
    counted(count, name, &format!("{name}s"))
}
