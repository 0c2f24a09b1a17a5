//! Checking a side's orders. All its ships are its own to move, so whether an order works never depends on the enemy.

mod forecast;
mod gunnery;
mod plotting;
mod preview;
mod voyage;

use core::mem::discriminant;

pub(super) use forecast::Forecast;
pub(super) use gunnery::Battery;
pub use preview::validate;
pub(super) use preview::{Resource, marks};
pub(super) use voyage::Voyage;

use super::fault::{Doubt, Fault, Voids};
use super::grammar::{self, Mention};
use super::order::{Action, Checked, Clause, Deed};
use super::ship::Ship;
use super::words;
use super::world::World;
use crate::base::limits;
use crate::games::galax::Galax;
use crate::games::galax::house_rules::BadOrder;
use crate::games::galax::tables::Hull;
use crate::orders::{Accepted, Validation};
use crate::prelude::*;
use crate::text::{Problem, Span, fold};
use crate::turns::{PlayerId, State};

const CORRECTIONS: &str = "edit|updat|correct|revis|amend|change|replac|actually|oops";
/// Where an order stands that is only being tried.
const NEW_LINE: Span = Span { line: u32::MAX, column: 1, length: 0 };

/// The clauses that will be carried out, in the order written, and the validation with a reading for each.
pub fn check(state: &State<Galax>, player: PlayerId, text: &str) -> (Vec<Checked>, Validation) {
    let Plan { checked, validation, .. } = Plan::new(state, player, text);
    (checked, validation)
}

/// What a side's orders come to. Ships are places in the world's list.
pub(super) struct Plan<'a> {
    /// With each ship that has been checked where its orders leave it.
    after: World,
    state: &'a State<Galax>,
    clauses: Vec<Clause>,
    /// By ship.
    sheets: Vec<Sheet<'a>>,
    /// The side's ships, each after those whose orders its own depend on.
    sequence: Vec<usize>,
    pub checked: Vec<Checked>,
    validation: Validation,
}

/// One ship's share of a plan.
#[derive(Clone, Default)]
struct Sheet<'a> {
    /// Places in the plan's clauses.
    clauses: Vec<usize>,
    /// Whether something that was written for it cannot be read.
    is_garbled: bool,
    is_faulted: bool,
    voyage: Option<Voyage<'a>>,
}

impl<'a> Plan<'a> {
    pub fn new(state: &'a State<Galax>, player: PlayerId, text: &str) -> Self {
        let world = &state.world;
        let (clauses, mentions, validation) = grammar::read(state, player, text);
        let mut sheets = vec![Sheet::default(); world.ships.len()];
        for (index, clause) in clauses.iter().enumerate() {
            for ship in &clause.ships {
                sheets.get_mut(*ship).into_iter().for_each(|sheet| sheet.clauses.push(index));
            }
        }
        // A squad's docking depends on its carrier's move, and a station's repair on docking.
        let mut fleet: Vec<(usize, &Ship)> = world.fleet(player).collect();
        fleet.sort_by_key(|(_, ship)| (ship.hull == Hull::Battlestation, ship.hull.row().fighter));
        let sequence = fleet.iter().map(|(place, _)| *place).collect();
        let (after, checked) = (world.clone(), Vec::new());
        let mut plan = Self { state, after, clauses, sheets, sequence, checked, validation };
        plan.blame(&mentions);
        let stations = fleet.iter().filter(|(_, ship)| ship.hull == Hull::Battlestation);
        stations.for_each(|(place, _)| plan.foresee(*place));
        fleet.iter().for_each(|(place, _)| plan.check_ship(*place));
        plan.accept();
        plan.warn_of_corrections();
        plan
    }

    /// How a ship of the side stands after the orders that it will carry out.
    pub fn voyage(&self, ship: usize) -> Option<&Voyage<'a>> {
        self.sheets.get(ship)?.voyage.as_ref()
    }

    /// The world when the side has moved and docked, and no other has.
    pub fn after_docking(&self) -> World {
        let mut world = self.after.clone();
        for order in &self.checked {
            if let Deed::Dock(host) = order.deed {
                world.dock_under(order.ship, host, &self.state.house_rules.tables);
            }
        }
        world
    }

    /// The ship's voyage with one more order, if that stands and changes no other.
    pub fn with(&mut self, ship: usize, action: Action) -> Option<Voyage<'a>> {
        let added = Clause { ships: Vec::new(), span: NEW_LINE, action };
        let voyage = self.sail(ship, Some(&added))?;
        let stands = voyage.done.iter().any(|order| order.span == NEW_LINE);
        if !stands || !self.keeps_orders(&voyage) {
            return None;
        }
        let planned = core::mem::replace(self.after.ships.get_mut(ship)?, voyage.ship.clone());
        let is_foreseen = voyage.ship.hull == Hull::Battlestation;
        let mut later = self
            .sequence
            .iter()
            .skip_while(|other| **other != ship && !is_foreseen)
            .filter(|other| **other != ship);
        let disturbs = later.any(|other| {
            self.leans_on_others(*other) && self.sail(*other, None).is_some_and(|it| !self.keeps_orders(&it))
        });
        *self.after.ships.get_mut(ship)? = planned;
        (!disturbs).then_some(voyage)
    }

    fn leans_on_others(&self, ship: usize) -> bool {
        self.state.world.ships.get(ship).is_some_and(|ship| ship.docked_with.is_some())
            || self
                .clauses_of(ship)
                .any(|clause| matches!(clause.action, Action::Dock(_) | Action::Repair(_)))
    }

    /// Whether another voyage of a ship has all the orders that stand now.
    fn keeps_orders(&self, other: &Voyage) -> bool {
        let is_kept =
            |old: &Checked| other.done.iter().any(|new| new.span == old.span && new.deed == old.deed);
        let planned = self.voyage(other.place).map_or(&[][..], |voyage| &voyage.done);
        if self.is_void(other) {
            planned.is_empty() && other.done.iter().all(|order| order.span != NEW_LINE)
        } else {
            planned.iter().all(is_kept)
        }
    }

    fn clauses_of(&self, ship: usize) -> impl Iterator<Item = &Clause> {
        let own = self.sheets.get(ship).map_or(&[][..], |sheet| &sheet.clauses);
        own.iter().filter_map(|index| self.clauses.get(*index))
    }

    fn sail(&self, ship: usize, added: Option<&Clause>) -> Option<Voyage<'a>> {
        let mut voyage = Voyage::new(self.state, ship)?;
        voyage.follow(self.clauses_of(ship).chain(added).collect(), &self.after, &|other| {
            self.is_faulted(other)
        });
        Some(voyage)
    }

    fn is_faulted(&self, ship: usize) -> bool {
        self.sheets.get(ship).is_some_and(|sheet| sheet.is_faulted)
    }

    fn is_void(&self, voyage: &Voyage) -> bool {
        let is_garbled = self.sheets.get(voyage.place).is_some_and(|sheet| sheet.is_garbled);
        self.state.house_rules.bad_order == BadOrder::Ship
            && (is_garbled || voyage.refused.iter().any(|it| it.voids.is_none()))
    }

    fn voids(&self, ships: &[usize]) -> Voids<'a> {
        match (self.state.house_rules.bad_order, ships) {
            (BadOrder::Clause, _) => Voids::Clause,
            (BadOrder::Ship, [ship]) => Voids::Ship(self.state.world.name(*ship)),
            (BadOrder::Ship, _) => Voids::Ships(ships.len()),
        }
    }

    /// Counts each unreadable clause against the ships that its line was about at that point.
    fn blame(&mut self, mentions: &[Mention]) {
        let mut problems = core::mem::take(&mut self.validation.problems);
        for problem in problems.iter_mut().filter(|problem| problem.is_error()) {
            let ships = culprits(problem, mentions);
            if !ships.is_empty() {
                self.voids(ships).add_to(problem);
            }
            for ship in ships {
                if let Some(sheet) = self.sheets.get_mut(*ship) {
                    (sheet.is_garbled, sheet.is_faulted) = (true, true);
                }
            }
        }
        self.validation.problems = problems;
    }

    /// A station is checked last. Where a GM's tables let it move, those that dock must know its hex before that.
    fn foresee(&mut self, station: usize) {
        let Some(voyage) = self.sail(station, None) else { return };
        let is_void = self.is_void(&voyage);
        let Some((sheet, ship)) = self.sheets.get_mut(station).zip(self.after.ships.get_mut(station)) else {
            return;
        };
        sheet.is_faulted |= voyage.refused.iter().any(|it| !matches!(it.fault, Fault::NotAlongside { .. }));
        if !is_void {
            ship.hex = voyage.ship.hex;
        }
    }

    fn check_ship(&mut self, place: usize) {
        let Some(voyage) = self.sail(place, None) else { return };
        let (is_void, voids) = (self.is_void(&voyage), self.voids(&[place]));
        let problems = &mut self.validation.problems;
        problems.extend(voyage.doubts.iter().map(|(span, doubt)| doubt.problem(&voyage.ship, *span)));
        for refused in &voyage.refused {
            let mut problem = refused.fault.problem(&voyage.ship, refused.span);
            refused.voids.unwrap_or(voids).add_to(&mut problem);
            problems.push(problem);
        }
        let Some((sheet, ship)) = self.sheets.get_mut(place).zip(self.after.ships.get_mut(place)) else {
            return;
        };
        sheet.is_faulted |= !voyage.refused.is_empty();
        if is_void {
            problems.extend(voyage.done.iter().map(|order| Doubt::Voided.problem(ship, order.span)));
            sheet.voyage = Voyage::new(self.state, place);
        } else {
            problems.extend(voyage.contradictions().map(|(span, doubt)| doubt.problem(ship, span)));
            ship.clone_from(&voyage.ship);
            self.checked.extend_from_slice(&voyage.done);
            sheet.voyage = Some(voyage);
        }
    }

    /// Gives each order that stands its reading.
    fn accept(&mut self) {
        self.checked.sort_by_key(|order| (order.span, order.ship));
        let accepted =
            |order: &Checked| Accepted::new(order.span, order.deed.reading(order.ship, &self.state.world));
        let orders: Vec<Accepted> = self.checked.iter().map(accepted).collect();
        if orders.iter().map(|order| order.reading.len() + 1).sum::<usize>() > limits::ORDER_BYTES {
            // A proof holds the readings, and could not replay them.
            self.validation.problems.push(words::too_long());
            self.checked.clear();
        } else {
            self.validation.orders = orders;
        }
    }

    /// Warns of a move or shot that follows a word such as "EDIT", when the ship has one before that word too.
    fn warn_of_corrections(&mut self) {
        let corrects = |text: &str| CORRECTIONS.split('|').any(|stem| text.contains(stem));
        let words = self.validation.passed_over.iter().filter(|passed| corrects(&fold(&passed.text)));
        let places: Vec<Span> =
            words.map(|it| Span { line: it.line, column: it.column, length: 0 }).collect();
        for new in
            self.checked.iter().filter(|order| matches!(order.deed, Deed::Move(_)) || order.deed.is_shot())
        {
            let Some(place) = places.iter().filter(|place| **place < new.span).max() else { continue };
            let Some(voyage) = self.sheets.get(new.ship).and_then(|sheet| sheet.voyage.as_ref()) else {
                continue;
            };
            let is_alike = |old: &Checked| {
                discriminant(&old.deed) == discriminant(&new.deed)
                    || (old.deed.is_shot() && new.deed.is_shot())
            };
            if voyage.done.iter().any(|old| old.span < *place && is_alike(old)) {
                self.validation.problems.push(Doubt::AddsUp.problem(&voyage.ship, new.span));
            }
        }
    }
}

/// The ships that a line was about where it has a fault.
fn culprits<'m>(problem: &Problem, mentions: &'m [Mention]) -> &'m [usize] {
    let next =
        mentions.partition_point(|it| (it.span.line, it.span.column) <= (problem.line, problem.column));
    let on_line = |at: usize| mentions.get(at).filter(|mention| mention.span.line == problem.line);
    let mut mention = next.checked_sub(1).and_then(on_line);
    // In "if they close, Cruiser 1 fires", the fault comes before the ship.
    if problem.is(ProblemCode::Conditional) || problem.is(ProblemCode::Negated) {
        mention = mention.filter(|it| !it.ships.is_empty()).or(on_line(next));
    }
    mention.map_or(&[], |mention| &mention.ships)
}
