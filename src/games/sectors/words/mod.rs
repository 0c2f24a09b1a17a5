//! The names of things and the sentences of battles, in one file a language.

pub mod bulgarian;
mod english;

use super::numbers::{Numbers, STANDARD};
use super::tables::{Class, Planet, Resource, Ships, Structure, Technology};
use crate::prelude::*;
use crate::text::words::counted;

/// A noun's forms: for one, after a number, and for several that are not counted. The last two differ in
/// Bulgarian: "2 крайцера", but "крайцери".
pub type Noun = [&'static str; 3];

/// A name, and what it means.
pub type Explained = (&'static str, &'static str);

/// Each list is in the order of its type's `ALL`.
pub struct Lexicon {
    pub name: &'static str,
    pub author: &'static str,
    pub summary: &'static str,
    pub roles: [&'static str; 2],
    pub ships: [Noun; 3],
    pub structures: [&'static str; 2],
    pub resources: [Noun; 3],
    pub planets: [&'static str; 4],
    pub technologies: [Explained; 9],
    pub house_rules: [Explained; 7],
    pub overflows: [&'static str; 2],
    pub payers: [&'static str; 2],
    pub nothing: &'static str,
    pub moved: &'static str,
}

#[derive(Debug, Clone, Copy)]
pub enum Saying<'a> {
    SideExpected,
    TooManyShips,
    TwoStructures,
    Contradiction,
    NobodyFights,
    Purpose { round: u32, side: &'a str, unit: &'a str },
    Won { side: &'a str, left: &'a str },
    BothDied,
    Damaged(u32),
    Round(u32),
    Hits { hits: u32, shielded: bool },
    EnemyLeft(&'a str),
    EnemyDestroyed,
    OnlyModifiers,
    NoDefence,
    ChanceOutOfRange,
    Advised { fleet: &'a str, price: u32, chance: &'a str, exact: bool },
    NoFleetWillDo,
}

/// What is said only under a GM's own tables, or of an estimate.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Remark<'a> {
    ShieldsStop {
        hits: u32,
        stopped: u32,
    },
    Damaged(&'a str),
    Effect {
        technology: Technology,
        bonus: u32,
    },
    /// An estimated fleet whose chance is too near certainty or nothing to give a figure for.
    #[cfg(feature = "turns")]
    AdvisedRoughly {
        fleet: &'a str,
        price: u32,
        is_likely: bool,
    },
}

/// The names of the tables that a GM edits, and of their columns and lone numbers.
pub(crate) struct Headings {
    pub units: &'static str,
    pub dice: &'static str,
    pub hits_on: &'static str,
    pub hull: &'static str,
    pub range: &'static str,
    pub die_sides: &'static str,
    pub ship_costs: &'static str,
    /// Metal, energy and yen.
    pub costs: [&'static str; 3],
    pub technologies: &'static str,
    pub technology_cost: &'static str,
    pub bonus: &'static str,
    pub planets: &'static str,
    pub yields: [&'static str; 3],
    pub points: &'static str,
    pub economy: &'static str,
    pub prices: [&'static str; 3],
    pub ration: &'static str,
    pub raid_yen: &'static str,
    pub influence: &'static str,
    pub free_influence: &'static str,
    pub most_bought: &'static str,
    pub extra_points: [&'static str; 4],
    pub influence_a_point: &'static str,
    pub winning_lead: &'static str,
    pub start: &'static str,
    /// Metal, energy and yen.
    pub starting_stock: [&'static str; 3],
    pub starting_ships: [&'static str; 3],
}

pub(crate) fn headings(language: Language) -> &'static Headings {
    match language {
        Language::En => &english::HEADINGS,
        Language::Bg => &bulgarian::HEADINGS,
    }
}

pub(crate) fn remark(remark: Remark, language: Language) -> String {
    match language {
        Language::En => english::remark(remark),
        Language::Bg => bulgarian::remark(remark),
    }
}

/// What a technology does under `numbers`.
pub(crate) fn effect(technology: Technology, numbers: &Numbers, language: Language) -> String {
    let bonus = numbers.technology(technology).bonus;
    // The Messiah's standard wording counts the free points too.
    let is_standard = bonus == STANDARD.technology(technology).bonus
        && (technology != Technology::Messiah || numbers.free_influence == STANDARD.free_influence);
    match bonus {
        Some(bonus) if !is_standard => remark(Remark::Effect { technology, bonus }, language),
        _ => lexicon(language).technology(technology).1.into(),
    }
}

pub fn lexicon(language: Language) -> &'static Lexicon {
    match language {
        Language::En => &english::LEXICON,
        Language::Bg => &bulgarian::LEXICON,
    }
}

pub fn say(saying: Saying, language: Language) -> String {
    match language {
        Language::En => english::say(saying),
        Language::Bg => bulgarian::say(saying),
    }
}

/// What a plural in a battle's text lacks.
pub(crate) fn ship_count(language: Language) -> &'static str {
    match language {
        Language::En => english::SHIP_COUNT,
        Language::Bg => bulgarian::SHIP_COUNT,
    }
}

pub fn count(number: u32, [one, many, _]: Noun) -> String {
    counted(number, one, many)
}

impl Lexicon {
    pub fn structure(&self, structure: Structure) -> &'static str {
        self.structures.get(structure as usize).unwrap_or(&"")
    }

    /// Without an article.
    pub(crate) fn bare_structure(&self, structure: Structure) -> &'static str {
        self.structure(structure).trim_start_matches("a ")
    }

    pub fn planet(&self, planet: Planet) -> &'static str {
        self.planets.get(planet as usize).unwrap_or(&"")
    }

    pub fn technology(&self, technology: Technology) -> Explained {
        self.technologies.get(technology as usize).copied().unwrap_or_default()
    }

    pub fn resource(&self, resource: Resource) -> &'static str {
        let [name, ..] = resource.of(self.resources);
        name
    }

    /// "1 destroyer", "2 frigates": an item for each class that is there.
    pub fn ship_counts(&self, ships: Ships) -> Vec<String> {
        let present = Class::ALL.into_iter().filter(|class| ships.of(*class) > 0);
        present.map(|class| count(ships.of(class), class.of(self.ships))).collect()
    }
}

/// "1 destroyer, 2 frigates and a post".
pub fn force(ships: Ships, structure: Option<Structure>, language: Language) -> String {
    let words = lexicon(language);
    let mut parts = words.ship_counts(ships);
    parts.extend(structure.map(|structure| words.structure(structure).into()));
    if parts.is_empty() { words.nothing.into() } else { language.list(&parts) }
}
