//! The tables of the campaign: resources, buildings, planets, exploration and research.

pub use crate::games::galaxy2::economy::{
    BEST_SCIENCE, BUILDINGS, Building, FOOD_TO_GROW, Find, PLANET_TYPES, PLANETS_A_PLAYER, PlanetType,
    REFUSAL, Resource, Row, STARTING_BATTALIONS, STARTING_BUILDINGS, STARTING_POPULATION, STARTING_STOCK,
    WARRIOR_BUILDING_COST,
};
use crate::games::galaxy2::economy::{EXPLORATION, row};
use crate::games::galaxy2::tables::{CLASSES, ClassRow, Kind, UPGRADES, Unique, Upgrade};
use crate::prelude::*;

/// The sides of every die.
pub(super) const DIE: u32 = 6;

pub const MAX_POPULATION: u32 = 100_000;
/// In the whole galaxy, so that no gift or capture can pass it.
pub const MAX_PLANETS: usize = 5_000;
/// The most forces, standing orders, offers or operations in a day of an empire, buildings of a planet, or
/// upgrades of a force.
pub const MAX_ITEMS: usize = 1_000;
/// How many findings of recon an empire keeps. Its reports have the older ones.
pub const RECON_KEPT: usize = 40;

pub const RESOURCES: [Row<Resource>; 4] = [
    row(Resource::Food, "food", "food|foods|f"),
    row(Resource::Minerals, "minerals", "minerals|mineral|mins|min|m"),
    row(Resource::Energy, "energy", "energies|energy|e"),
    row(Resource::Science, "science", "science|sci"),
];

impl Resource {
    /// Those that planets yield, in the order of a split.
    pub const COLLECTED: [Self; 3] = [Self::Food, Self::Minerals, Self::Energy];

    pub fn name(self) -> &'static str {
        RESOURCES.get(self as usize).map_or("", |row| row.name)
    }

    /// "1 mineral", "5 energy".
    pub fn counted(self, amount: u32) -> String {
        format!("{amount} {}", if (self, amount) == (Self::Minerals, 1) { "mineral" } else { self.name() })
    }

    /// The building that lets any planet yield it.
    pub fn building(self) -> Option<Building> {
        [Building::Biosphere, Building::Factory, Building::Reactor].get(self as usize).copied()
    }
}

impl Building {
    pub fn name(self) -> &'static str {
        BUILDINGS.get(self as usize).map_or("", |row| row.name)
    }

    pub fn supporting(kind: Kind) -> Self {
        if kind == Kind::Army { Self::Barracks } else { Self::Starbase }
    }

    /// The kind of force that it raises and supports.
    pub fn raises(self) -> Option<Kind> {
        Kind::BOTH.into_iter().find(|kind| Self::supporting(*kind) == self)
    }
}

impl PlanetType {
    pub fn name(self) -> &'static str {
        PLANET_TYPES.get(self as usize).map_or("", |row| row.1)
    }

    pub fn yields(self, resource: Resource) -> bool {
        PLANET_TYPES.get(self as usize).is_some_and(|row| row.2.contains(&resource))
    }
}

fn explored([first, second]: [u32; 2]) -> (Find, Option<Unique>) {
    let row = first.saturating_add(second).wrapping_sub(2);
    EXPLORATION.get(row as usize).copied().unwrap_or((Find::Void, None))
}

pub fn find_of(dice: [u32; 2]) -> Find {
    explored(dice).0
}

pub fn unique_of(dice: [u32; 2]) -> Option<Unique> {
    explored(dice).1
}

pub const UNIQUES: [Row<Unique>; 10] = [
    row(Unique::AntiMatter, "Anti-matter", "anti matter|antimatter"),
    row(Unique::Plutonium, "Plutonium", "plutonium"),
    row(Unique::Crystals, "Crystals", "crystals|crystal"),
    row(Unique::Plasma, "Plasma", "plasma"),
    row(Unique::Gold, "Gold", "gold"),
    row(Unique::Titanium, "Titanium", "titanium"),
    row(Unique::Diamonds, "Diamonds", "diamonds|diamond"),
    row(Unique::Uranium, "Uranium", "uranium"),
    row(Unique::Mercury, "Mercury", "mercury"),
    row(Unique::Omega, "Omega", "omega"),
];

pub fn unique_name(unique: Unique) -> &'static str {
    UNIQUES.get(unique as usize).map_or("", |row| row.name)
}

#[apply(ids)]
#[derive(Default)]
pub enum Weekday {
    #[default]
    Saturday,
    Sunday,
    Monday,
    Tuesday,
    Wednesday,
    Thursday,
    Friday,
}

impl Weekday {
    pub const ALL: [Self; 7] = [
        Self::Saturday,
        Self::Sunday,
        Self::Monday,
        Self::Tuesday,
        Self::Wednesday,
        Self::Thursday,
        Self::Friday,
    ];

    #[must_use]
    pub fn after(self, days: u32) -> Self {
        Self::ALL.get((self as usize + (days % 7) as usize) % 7).copied().unwrap_or(self)
    }

    pub fn name(self) -> String {
        crate::text::words::capitalized(&crate::base::data::id_of(&self))
    }
}

/// Something to research and buy: a level of class A or C, or an upgrade of class B or D.
#[derive(Debug, Clone, Copy, PartialEq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(try_from = "String", into = "String")]
pub enum Tech {
    Class(&'static ClassRow),
    Upgrade(Upgrade),
}

impl Tech {
    pub fn all() -> impl Iterator<Item = Self> {
        let classes: &'static [ClassRow] = &CLASSES;
        classes.iter().map(Self::Class).chain(UPGRADES.iter().map(|row| Self::Upgrade(row.id)))
    }

    /// The one at `level` of a line of research.
    pub fn at(line: usize, level: u8) -> Option<Self> {
        Self::all().find(|tech| tech.line() == line && tech.level() == level)
    }

    /// Its line of research: 0 to 3 for the classes A to D.
    pub fn line(self) -> usize {
        2 * self.kind() as usize + usize::from(matches!(self, Self::Upgrade(_)))
    }

    fn facts(self) -> (&'static str, &'static str, Kind, u8) {
        match self {
            Self::Class(row) => (row.name, row.words, row.kind, row.columns),
            Self::Upgrade(id) => (id.name(), id.row().words, id.row().kind, id.row().level),
        }
    }

    pub fn name(self) -> &'static str {
        self.facts().0
    }

    pub fn words(self) -> &'static str {
        self.facts().1
    }

    pub fn kind(self) -> Kind {
        self.facts().2
    }

    pub fn level(self) -> u8 {
        self.facts().3
    }

    /// "Tanks (B4)".
    pub fn with_code(self) -> String {
        format!("{} ({}{})", self.name(), char::from(b'A' + self.line() as u8), self.level())
    }
}

impl From<Tech> for String {
    fn from(tech: Tech) -> Self {
        tech.name().to_ascii_lowercase().replace(' ', "-")
    }
}

impl TryFrom<String> for Tech {
    type Error = String;

    fn try_from(id: String) -> Result<Self, String> {
        Self::all().find(|tech| String::from(*tech) == id).ok_or_else(|| {
            let ids: Vec<String> = Self::all().map(String::from).collect();
            let ids: Vec<&str> = ids.iter().map(String::as_str).collect();
            crate::base::input::unknown(ErrorCode::UnknownId, "technology", &id, &ids).message.clone()
        })
    }
}

/// The class B or D upgrade that every force starts with.
pub fn free_upgrade(kind: Kind) -> Upgrade {
    if kind == Kind::Army { Upgrade::Medics } else { Upgrade::Frigate }
}
