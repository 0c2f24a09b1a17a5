//! The tables that battles use: upgrades, classes, experience and governments.

use crate::prelude::*;

pub const MAX_COLUMNS: usize = 5;
pub const MAX_BATTALIONS: u32 = 100_000;
pub const FLANK_BONUS: i32 = 5;
/// What each planetary fortress or gun adds to every column.
pub const BUILDING_BONUS: i32 = 3;

#[apply(ids)]
#[derive(Default)]
#[cfg_attr(feature = "schema", schemars(rename = "ForceKind"))]
pub enum Kind {
    #[default]
    Army,
    Fleet,
}

impl Kind {
    pub const BOTH: [Self; 2] = [Self::Army, Self::Fleet];

    pub fn name(self) -> &'static str {
        if self == Self::Army { "army" } else { "fleet" }
    }

    /// "1 battalion", "8 squadrons".
    pub fn counted(self, count: u32) -> String {
        match self {
            Self::Army => crate::text::words::counted(count, "battalion", "battalions"),
            Self::Fleet => crate::text::words::counted(count, "squadron", "squadrons"),
        }
    }
}

#[apply(ids)]
pub enum Unique {
    AntiMatter,
    Plutonium,
    Crystals,
    Plasma,
    Gold,
    Titanium,
    Diamonds,
    Uranium,
    Mercury,
    Omega,
}

/// Classes B and D, each in the order of its research.
#[apply(ids)]
pub enum Upgrade {
    Medics,
    Fighters,
    Bombers,
    Tanks,
    Walkers,
    Drones,
    Phoenix,
    Guardians,
    Artillery,
    Jotuns,
    Hellfire,
    Frigate,
    AssaultShip,
    MissileFrigate,
    Cruiser,
    CloakShip,
    Destroyer,
    CommandShip,
    Carrier,
    Battlecruiser,
    Dreadnought,
    Mauler,
}

/// What an upgrade does besides its bonus. All but `Aura` and `Barrage` reach only the facing column.
#[apply(variants)]
#[derive(Copy)]
pub enum Special {
    /// Its own column takes fewer casualties.
    Protects(i32),
    /// The enemy loses battalions before the fight.
    StrikesFirst(u32),
    /// The enemy takes more casualties.
    Punishes(i32),
    /// The enemy takes more casualties if this column wins.
    Pursues(i32),
    /// Every enemy column that fights takes more casualties.
    Barrage(i32),
    /// Every column of its side is stronger.
    Aura(i32),
    NegatesFlank,
    NegatesBonusOf(Upgrade),
    NegatesAnyBonus,
    Cancels(Upgrade),
    CancelsAny,
    /// The enemy's upgrade is lost if this side wins the battle.
    DestroysUpgrade,
}

#[apply(output)]
pub struct UpgradeRow {
    pub id: Upgrade,
    pub name: &'static str,
    pub kind: Kind,
    /// Its number within class B or D.
    pub level: u8,
    pub attack: i32,
    pub defense: i32,
    pub special: Special,
    /// How it is typed, as a pattern.
    #[serde(skip)]
    pub words: &'static str,
}

#[rustfmt::skip]
pub const UPGRADES: [UpgradeRow; 22] = {
    use {Kind::*, Special::*, Upgrade::*};
    const fn row(
        id: Upgrade, name: &'static str, (kind, level): (Kind, u8), (attack, defense): (i32, i32), special: Special,
        words: &'static str,
    ) -> UpgradeRow {
        UpgradeRow { id, name, kind, level, attack, defense, special, words }
    }
    [
        row(Medics,         "Medics",          (Army, 1),   (0, 0),   Protects(3),             "medics|medic|b1"),
        row(Fighters,       "Fighters",        (Army, 2),   (2, 2),   NegatesBonusOf(Bombers), "fighters|fighter|b2"),
        row(Bombers,        "Bombers",         (Army, 3),   (4, 1),   Cancels(Walkers),        "bombers|bomber|b3"),
        row(Tanks,          "Tanks",           (Army, 4),   (4, 4),   StrikesFirst(3),         "tanks|tank|b4"),
        row(Walkers,        "Walkers",         (Army, 5),   (5, 3),   Punishes(6),             "walkers|walker|b5"),
        row(Drones,         "Drones",          (Army, 6),   (6, 6),   Cancels(Artillery),      "drones|drone|b6"),
        row(Phoenix,        "Phoenix",         (Army, 7),   (7, 8),   Cancels(Hellfire),       "phoenix|phoenixes|b7"),
        row(Guardians,      "Guardians",       (Army, 8),   (2, 10),  NegatesFlank,            "guardians|guardian|b8"),
        row(Artillery,      "Artillery",       (Army, 9),   (4, 3),   Aura(2),                 "artillery|arty|b9"),
        row(Jotuns,         "Jotuns",          (Army, 10),  (10, 10), CancelsAny,              "jotuns|jotun|b10"),
        row(Hellfire,       "Hellfire",        (Army, 11),  (12, 5),  NegatesAnyBonus,         "hellfire|hellfires|hell fire|b11"),
        row(Frigate,        "Frigate",         (Fleet, 1),  (0, 0),   Pursues(3),              "frigate|frigates|d1"),
        row(AssaultShip,    "Assault Ship",    (Fleet, 2),  (3, 1),   Cancels(CloakShip),      "assault ship|assault ships|d2"),
        row(MissileFrigate, "Missile Frigate", (Fleet, 3),  (1, 4),   StrikesFirst(3),         "missile frigate|missile frigates|d3"),
        row(Cruiser,        "Cruiser",         (Fleet, 4),  (5, 3),   Protects(6),             "cruiser|cruisers|d4"),
        row(CloakShip,      "Cloak Ship",      (Fleet, 5),  (1, 5),   NegatesFlank,            "cloak ship|cloak ships|cloak|d5"),
        row(Destroyer,      "Destroyer",       (Fleet, 6),  (7, 6),   DestroysUpgrade,         "destroyer|destroyers|d6"),
        row(CommandShip,    "Command Ship",    (Fleet, 7),  (2, 2),   Aura(2),                 "command ship|command ships|d7"),
        row(Carrier,        "Carrier",         (Fleet, 8),  (9, 9),   Barrage(3),              "carrier|carriers|d8"),
        row(Battlecruiser,  "Battlecruiser",   (Fleet, 9),  (5, 12),  Cancels(CommandShip),    "battlecruiser|battlecruisers|battle cruiser|battle cruisers|d9"),
        row(Dreadnought,    "Dreadnought",     (Fleet, 10), (12, 12), Cancels(Mauler),         "dreadnought|dreadnoughts|dreadnaught|dreadnaughts|d10"),
        row(Mauler,         "Mauler",          (Fleet, 11), (15, 0),  Punishes(10),            "mauler|maulers|d11"),
    ]
};

/// What a level of class B or D costs: the same for armies and fleets.
#[apply(output)]
pub struct Price {
    pub energy: u32,
    pub science: u32,
    pub requires: Option<Unique>,
}

/// By level, from 1.
pub const UPGRADE_PRICES: [Price; 11] = {
    use Unique::*;
    const fn price(energy: u32, science: u32, requires: Unique) -> Price {
        Price { energy, science, requires: Some(requires) }
    }
    [
        Price { energy: 0, science: 0, requires: None },
        price(1, 5, Titanium),
        price(2, 6, Gold),
        price(3, 8, Diamonds),
        price(4, 11, Plasma),
        price(5, 15, Crystals),
        price(6, 20, Uranium),
        price(7, 26, Mercury),
        price(8, 33, Plutonium),
        price(9, 41, AntiMatter),
        price(10, 50, Omega),
    ]
};

#[expect(clippy::indexing_slicing, reason = "the tables have a row for each variant and level")]
impl Upgrade {
    pub fn row(self) -> &'static UpgradeRow {
        &UPGRADES[self as usize]
    }

    pub fn price(self) -> &'static Price {
        &UPGRADE_PRICES[usize::from(self.row().level) - 1]
    }

    pub fn name(self) -> &'static str {
        self.row().name
    }

    /// "B4".
    pub fn code(self) -> String {
        format!("{}{}", if self.row().kind == Kind::Army { 'B' } else { 'D' }, self.row().level)
    }
}

/// A level of class A or C. The level is the number of columns.
#[apply(output)]
pub struct ClassRow {
    pub id: &'static str,
    pub name: &'static str,
    pub kind: Kind,
    pub columns: u8,
    pub energy: u32,
    pub science: u32,
    #[serde(skip)]
    pub words: &'static str,
}

#[rustfmt::skip]
pub const CLASSES: [ClassRow; 10] = {
    use Kind::*;
    const fn row(id: &'static str, name: &'static str, kind: Kind, columns: u8, energy: u32, science: u32, words: &'static str) -> ClassRow {
        ClassRow { id, name, kind, columns, energy, science, words }
    }
    [
        row("transports",        "Transports",        Army,  1, 0,  0,  "transports|a1"),
        row("dropships",         "Dropships",         Army,  2, 5,  5,  "dropships|dropship|drop ships|drop ship|a2"),
        row("landing-craft",     "Landing Craft",     Army,  3, 8,  10, "landing craft|landing crafts|a3"),
        row("shuttles",          "Shuttles",          Army,  4, 11, 15, "shuttles|shuttle|a4"),
        row("teleporters",       "Teleporters",       Army,  5, 15, 20, "teleporters|teleporter|a5"),
        row("hyper-drive",       "Hyper Drive",       Fleet, 1, 0,  0,  "hyper drive|hyperdrive|hyper drives|c1"),
        row("warp-drive",        "Warp Drive",        Fleet, 2, 5,  5,  "warp drive|warpdrive|warp drives|warp|c2"),
        row("flash-drive",       "Flash Drive",       Fleet, 3, 8,  10, "flash drive|flashdrive|flash drives|c3"),
        row("cyclone-drive",     "Cyclone Drive",     Fleet, 4, 11, 15, "cyclone drive|cyclone drives|c4"),
        row("dimensional-drive", "Dimensional Drive", Fleet, 5, 15, 20, "dimensional drive|dimensional drives|c5"),
    ]
};

impl ClassRow {
    pub fn find(kind: Kind, columns: u8) -> Option<&'static Self> {
        CLASSES.iter().find(|row| row.kind == kind && row.columns == columns)
    }

    /// "A3".
    pub fn code(&self) -> String {
        format!("{}{}", if self.kind == Kind::Army { 'A' } else { 'C' }, self.columns)
    }
}

#[apply(ids)]
#[derive(Default)]
pub enum Experience {
    #[default]
    Green,
    Veteran,
    Elite,
    Legendary,
}

#[apply(ids)]
#[derive(Default)]
pub enum Government {
    #[default]
    #[serde(alias = "planetary-counsel")]
    PlanetaryCouncil,
    Democracy,
    HiveMind,
    Bureaucracy,
    WarriorState,
    Utopia,
}

/// Something that adds to every column of a force.
#[apply(output)]
#[cfg_attr(feature = "schema", schemars(inline))]
pub struct ModifierRow<T> {
    pub id: T,
    pub name: &'static str,
    pub bonus: i32,
    #[serde(skip)]
    pub words: &'static str,
}

const fn modifier<T>(id: T, name: &'static str, bonus: i32, words: &'static str) -> ModifierRow<T> {
    ModifierRow { id, name, bonus, words }
}

pub const EXPERIENCE: [ModifierRow<Experience>; 4] = [
    modifier(Experience::Green, "green", 0, "green"),
    modifier(Experience::Veteran, "veteran", 2, "veteran|veterans|vet"),
    modifier(Experience::Elite, "elite", 4, "elite"),
    modifier(Experience::Legendary, "legendary", 6, "legendary"),
];

pub const GOVERNMENTS: [ModifierRow<Government>; 6] = [
    modifier(
        Government::PlanetaryCouncil,
        "Planetary Council",
        0,
        "planetary council|planetary counsel|council|counsel",
    ),
    modifier(Government::Democracy, "Democracy", 0, "democracy"),
    modifier(Government::HiveMind, "Hive Mind", 0, "hive mind|hivemind"),
    modifier(Government::Bureaucracy, "Bureaucracy", 0, "bureaucracy"),
    modifier(Government::WarriorState, "Warrior State", 3, "warrior state|warrior"),
    modifier(Government::Utopia, "Utopia", -3, "utopia"),
];

#[expect(clippy::indexing_slicing, reason = "the table has a row for each variant")]
impl Experience {
    pub fn row(self) -> &'static ModifierRow<Self> {
        &EXPERIENCE[self as usize]
    }

    #[must_use]
    pub fn after_victory(self) -> Self {
        EXPERIENCE.get(self as usize + 1).map_or(self, |next| next.id)
    }
}

#[expect(clippy::indexing_slicing, reason = "the table has a row for each variant")]
impl Government {
    pub fn row(self) -> &'static ModifierRow<Self> {
        &GOVERNMENTS[self as usize]
    }
}
