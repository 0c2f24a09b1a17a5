//! The sentences of a campaign, in one folder a language.

mod bulgarian;
mod english;
mod report;
mod sketch;

pub use report::report;
pub use sketch::sketch;

use super::bot::Reason;
use super::briefing::Tiding;
use super::event::{Event, Fed};
use super::fault::{Fault, Flaw};
use super::order::{Good, Order, Phase, Selection};
use crate::games::sectors::battle::words::unit;
use crate::games::sectors::numbers::Numbers;
use crate::games::sectors::sector::Sector;
use crate::games::sectors::tables::{Cost, Planet, Resource, Technology};
use crate::games::sectors::words::{Noun, count, lexicon};
use crate::prelude::*;
use crate::text::words::capitalized;
use crate::turns::Roster;

pub struct Phrases {
    /// From the harvest to the scoring.
    pub phases: [&'static str; 8],
    /// The columns of the budget, and the rows that no order makes.
    pub goods: [&'static str; 5],
    pub opening: &'static str,
    pub harvest: &'static str,
    pub production: &'static str,
    pub free_influence: &'static str,
    pub yen: Noun,
    pub influence: Noun,
    pub duel_order: &'static str,
    /// In the order of [`Wanted`].
    pub wanted: [&'static str; 7],
    pub changes: [&'static str; 10],
    /// The names of figures and fields, by id.
    pub labels: [(&'static str, &'static str); 18],
    pub buttons: Buttons,
    /// Of the map in an opening post.
    pub legend: &'static str,
    pub home_at: &'static str,
    pub home_help: &'static str,
    /// The message and the suggestion for an order that leaves out what it is about.
    pub unclear: [&'static str; 2],
    pub unclear_count: [&'static str; 2],
    pub unclear_trade: [&'static str; 2],
    pub unclear_route: [&'static str; 2],
    pub under_rival: &'static str,
    pub guessed: &'static str,
    pub structure_help: &'static str,
    /// In the order of [`Flaw`].
    pub flaws: [&'static str; 12],
    /// Before the number.
    pub limit_trades: &'static str,
    pub without_numbers: Explanations,
}

/// Lines of the guide that hold under any tables.
pub struct Explanations {
    pub feed: &'static str,
    pub buy_influence: &'static str,
    pub celebrate: &'static str,
    pub travel: &'static str,
    pub raid: &'static str,
}

/// What an offer's button says, where that is not the name of a thing.
pub struct Buttons {
    pub whole_fleet: &'static str,
    pub influence: &'static str,
    pub ban: &'static str,
    pub raid: &'static str,
    pub pass: &'static str,
}

impl Flaw {
    pub fn error(self, language: Language) -> Error {
        Error::told(self.code(), said(phrases(language).flaws.get(self as usize)), language)
    }
}

/// What the grammar can find missing.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Wanted {
    Number,
    Sector,
    Resource,
    Technology,
    Ships,
    Purchase,
    Verb,
}

/// A message, and what would mend it. The second may be empty.
type Complaint = (String, &'static str);

pub fn phrases(language: Language) -> &'static Phrases {
    if language == Language::Bg { &bulgarian::PHRASES } else { &english::PHRASES }
}

/// An accepted order in its standard wording.
pub fn reading(order: Order, language: Language) -> String {
    if language == Language::Bg { bulgarian::reading(order) } else { english::reading(order) }
}

/// A few words for the button that offers an order.
pub fn button(order: Order, language: Language) -> String {
    let (names, buttons) = (lexicon(language), &phrases(language).buttons);
    capitalized(match order {
        Order::Sell(resource, _) | Order::Buy(resource, _) => names.resource(resource),
        Order::Feed(_, planet) => planet.map_or("", |planet| names.planet(planet)),
        Order::Research(technology) => names.technology(technology).0,
        Order::Build(ships, _) | Order::Move { ships: Selection { counted: ships, .. }, .. } => {
            ships.sole_class().map_or(buttons.whole_fleet, |class| unit(class, None, language))
        }
        Order::BuyInfluence(_) | Order::Influence(..) => buttons.influence,
        Order::Ban(_) => buttons.ban,
        Order::Raid(_) => buttons.raid,
        Order::Stay(..) | Order::Pass => buttons.pass,
    })
}

pub fn fault(fault: Fault, language: Language) -> Complaint {
    if language == Language::Bg { bulgarian::fault(fault) } else { english::fault(fault) }
}

pub fn no_such_sector(typed: &str, language: Language) -> Complaint {
    if language == Language::Bg { bulgarian::no_such_sector(typed) } else { english::no_such_sector(typed) }
}

pub fn market_trap(low: u32, high: u32, language: Language) -> String {
    if language == Language::Bg { bulgarian::market_trap(low, high) } else { english::market_trap(low, high) }
}

pub fn reason(reason: Reason, numbers: &Numbers, language: Language) -> String {
    if language == Language::Bg {
        bulgarian::reason(reason, numbers)
    } else {
        english::reason(reason, numbers)
    }
}

pub fn tiding(tiding: Tiding, language: Language) -> String {
    if language == Language::Bg { bulgarian::tiding(tiding) } else { english::tiding(tiding) }
}

pub fn event(event: &Event, players: &Roster, numbers: &Numbers, language: Language) -> String {
    if language == Language::Bg {
        bulgarian::event(event, players, numbers)
    } else {
        english::event(event, players, numbers)
    }
}

impl Phrases {
    pub fn phase(&self, phase: Phase) -> &'static str {
        self.phases.get(phase as usize - Phase::Harvest as usize).unwrap_or(&"")
    }

    pub fn wanted(&self, wanted: Wanted) -> &'static str {
        self.wanted.get(wanted as usize).unwrap_or(&"")
    }

    pub fn label(&self, id: &'static str) -> &'static str {
        self.labels.iter().find(|(known, _)| *known == id).map_or(id, |(_, label)| label)
    }
}

/// "2 metal", "1 йена".
fn amount(number: impl Into<u64>, good: Good, language: Language) -> String {
    let [one, many, _] = match good {
        Good::Resource(resource) => resource.of(lexicon(language).resources),
        Good::Yen => phrases(language).yen,
        Good::Influence => phrases(language).influence,
    };
    crate::text::words::counted(number, one, many)
}

/// "2 metal and 1 yen".
fn cost(Cost { metal, energy, yen }: Cost, language: Language) -> String {
    let parts = [
        (metal, Good::Resource(Resource::Metal)),
        (energy, Good::Resource(Resource::Energy)),
        (yen, Good::Yen),
    ];
    let parts: Vec<String> = parts
        .into_iter()
        .filter(|(number, _)| *number > 0)
        .map(|(number, good)| amount(number, good, language))
        .collect();
    if parts.is_empty() { lexicon(language).nothing.into() } else { language.list(&parts) }
}

/// "B3 (metal) and C4 (energy)": those fed by orders, or those fed by the default.
fn meals(fed: &[Fed], unordered: bool, language: Language) -> Option<String> {
    let meal = |fed: &Fed| format!("{} ({})", fed.at, lexicon(language).planet(fed.planet));
    let meals: Vec<String> = fed.iter().filter(|fed| fed.unordered == unordered).map(meal).collect();
    (!meals.is_empty()).then(|| language.list(&meals))
}

/// "B3, C4 and D4".
fn sectors(sectors: &[Sector], language: Language) -> String {
    language.list(&sectors.iter().map(Sector::to_string).collect::<Vec<_>>())
}

fn technologies(technologies: &[Technology], language: Language) -> String {
    let name = |technology: &Technology| lexicon(language).technology(*technology).0.into();
    language.list(&technologies.iter().map(name).collect::<Vec<_>>())
}

/// The items, or "nothing".
fn listed(items: impl Iterator<Item = String>, language: Language) -> String {
    let items: Vec<String> = items.collect();
    if items.is_empty() { lexicon(language).nothing.into() } else { items.join(", ") }
}

fn planets(counts: [Option<u8>; 4], language: Language) -> String {
    let name = |planet: Planet| lexicon(language).planet(planet).into();
    listed(super::amend::planets(counts).into_iter().map(name), language)
}

/// "Yen 4, Metal 2": the figures that a correction gives.
fn stock(figures: [Option<u32>; 4], language: Language) -> String {
    let figure =
        |(id, figure): (_, Option<u32>)| Some(format!("{} {}", phrases(language).label(id), figure?));
    listed(["yen", "metal", "energy", "victoryPoints"].into_iter().zip(figures).filter_map(figure), language)
}

fn yen(number: u32, language: Language) -> String {
    count(number, phrases(language).yen)
}

/// A value that an accepted order always has.
fn said<T: ToString>(value: Option<T>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}
