//! One nation's orders, carried out on its own copy of the board. Validation shows the result, the turn merges
//! every nation's, and bots keep what passes, so all three agree on what is legal.

mod gifts;
mod moves;
mod preview;
mod select;
mod spending;

pub use preview::validate;

use super::event::Works;
use super::field::{Field, Piece};
use super::map::{Grid, Spot};
use super::orders::Order;
use super::world::World;
use crate::games::hive::Hive;
use crate::games::hive::tables::{SIDE, STACK, UNITS, Unit};
use crate::orders::{Budget, Written};
use crate::prelude::*;
use crate::text::{Problem, Span};
use crate::turns::{PlayerId, State};

/// Loading, sailing and unloading may be written in any order, so a move that fails is tried again.
const MOVE_PASSES: usize = 3;

/// An order that will be carried out.
#[derive(Debug, Clone)]
pub struct Deed {
    /// Its place among the written orders.
    pub order: usize,
    pub reading: String,
    /// What to draw for it: a kind of mark, its hexes and its label.
    pub mark: (&'static str, Vec<Spot>, String),
}

/// How the gifts of money came out, once every nation's orders are known.
#[derive(Debug, Clone, Default)]
pub struct Settled {
    /// The nation's orders to pay that were met.
    pub paid: Vec<usize>,
    /// By giver.
    pub received: Vec<i64>,
}

#[derive(Debug)]
pub struct Plan<'a> {
    state: &'a State<Hive>,
    pub player: PlayerId,
    /// With the nation's own building done.
    pub world: World,
    /// The nation's own pieces.
    pub field: Field,
    pub credits: i64,
    pub spent: i64,
    /// In the order in which they are carried out.
    pub deeds: Vec<Deed>,
    pub problems: Vec<Problem>,
    pub budget: Budget,
    pub works: Vec<Works>,
    pub recruits: Vec<Piece>,
    pub ceded: Vec<(Spot, PlayerId)>,
    /// `None` until the turn is resolved.
    settled: Option<Settled>,
    /// The part of `credits` that is only expected.
    hoped: i64,
    /// The pieces that have left each hex, to explain a shortage.
    departed: Grid<Vec<Piece>>,
    /// The order at hand.
    order: usize,
    span: Span,
}

type Checked<T = ()> = Result<T, Problem>;

/// Returns an error about the order at hand.
macro_rules! refuse {
    ($plan:expr, $code:literal, $($message:tt)*) => {
        return Err($plan.fault($code, format!($($message)*)))
    };
}
use refuse;

impl<'a> Plan<'a> {
    pub fn make(
        state: &'a State<Hive>,
        player: PlayerId,
        orders: &[Written<Order>],
        settled: Option<&Settled>,
    ) -> Self {
        let mut sequence: Vec<(usize, &Written<Order>)> = orders.iter().enumerate().collect();
        sequence.order_by_key(|(_, written)| written.order.phase());
        let mut struck = Vec::new();
        // Ruling 19 judges where units end, so the orders that overfill a hex are struck and the rest run again.
        loop {
            let mut plan = Self::new(state, player, settled.cloned());
            for phase in sequence.chunk_by(|(_, first), (_, next)| first.order.phase() == next.order.phase())
            {
                plan.run(phase.into());
            }
            let excess = plan.excess();
            if excess.is_empty() {
                plan.problems.append(&mut struck);
                return plan;
            }
            for (order, message) in excess {
                if let Some(place) = sequence.iter().position(|(index, _)| *index == order) {
                    let problem = Problem::error("stack-limit", sequence.remove(place).1.span, message);
                    struck.push(problem.suggest("Bring fewer, or move some out of that hex.".into()));
                }
            }
        }
    }

    fn new(state: &'a State<Hive>, player: PlayerId, settled: Option<Settled>) -> Self {
        let credits = state.world.nation(player).credits.into();
        let mut field = Field::empty();
        field.deploy(&state.world, player);
        Self {
            state,
            player,
            world: state.world.clone(),
            field,
            credits,
            spent: 0,
            deeds: Vec::new(),
            problems: Vec::new(),
            budget: Budget::new(&["Credits"], "Treasury".into(), &[credits]),
            works: Vec::new(),
            recruits: Vec::new(),
            ceded: Vec::new(),
            settled,
            hoped: 0,
            departed: Field::empty(),
            order: 0,
            span: Span::START,
        }
    }

    fn run(&mut self, mut waiting: Vec<(usize, &Written<Order>)>) {
        for pass in 1..=MOVE_PASSES {
            waiting.retain(|(index, Written { order, span })| {
                (self.order, self.span) = (*index, *span);
                let Err(problem) = self.carry_out(order) else { return false };
                let again = pass < MOVE_PASSES && matches!(order, Order::Move { .. });
                self.problems.extend((!again).then_some(problem));
                again
            });
        }
    }

    /// Changes nothing if it fails.
    fn carry_out(&mut self, order: &Order) -> Checked {
        match *order {
            Order::Expect { from, credits } => self.expect(from, credits),
            Order::Pay { to, credits } => self.pay(to, credits),
            Order::Demolish { at, named, to_town } => self.demolish(at, named, to_town),
            Order::Build { at, building, free } => self.build(at, building, free),
            Order::Buy { unit, count, at, sea } => self.buy(unit, count, at, sea),
            Order::Move { ref picks, from, via, to, aim } => self.order_move(picks, from, via, to, aim),
            Order::Support { count, base, target } => self.support(count, base, target),
            Order::GiveUnits { ref picks, at, to, into } => self.give_units(picks, at, to, into),
            Order::GiveProvince { at, to } => self.give_province(at, to),
            Order::Reserve { pick, at } => self.reserve(pick, at),
            Order::Hold(at) => self.hold(at),
            Order::Bank => {
                if !self.world.has_capitol(self.player) {
                    self.warn("no-capitol", "Without your capitol, unspent credits vanish.".into());
                }
                self.accept("bank the rest".into(), "", &[], String::new());
                Ok(())
            }
        }
    }

    fn hold(&mut self, at: Option<Spot>) -> Checked {
        if let Some(at) = at.filter(|at| self.world.fleets_at(*at).all(|fleet| fleet.owner != self.player)) {
            self.own(at)?;
        }
        self.accept(
            at.map_or("hold everything else".into(), |at| format!("hold {at}")),
            "",
            &[],
            String::new(),
        );
        Ok(())
    }

    /// The latest orders that leave a hex too full, each with the reason.
    fn excess(&self) -> Vec<(usize, String)> {
        let mut landed = self.field.clone();
        Spot::all().for_each(|sea| drop(landed.land_from(sea, &|_, _| true)));
        let mut excess = Vec::new();
        for hex in Spot::all().filter(|hex| landed[*hex].len() > STACK as usize) {
            let mut check = |kind: &dyn Fn(Unit) -> bool, most: u32, name: &str| {
                let total = landed.count(hex, self.player, kind);
                let mut orders: Vec<usize> = landed[hex]
                    .iter()
                    .filter(|piece| kind(piece.unit))
                    .filter_map(|piece| piece.order)
                    .collect();
                orders.order();
                let mut last =
                    orders.split_off(orders.len().saturating_sub(total.saturating_sub(most) as usize));
                last.dedup();
                let message = format!("This would leave {total} {name} in {hex}, and the limit is {most}.");
                excess.extend(last.into_iter().map(|order| (order, message.clone())));
            };
            UNITS.iter().for_each(|row| check(&|unit| unit == row.id, STACK, row.plural));
            check(&|unit| unit != Unit::Airwing, SIDE, "units");
        }
        excess
    }

    fn accept(&mut self, reading: String, kind: &'static str, hexes: &[Spot], label: String) {
        self.budget.record(reading.clone(), Some(self.span.line), &[self.credits]);
        self.deeds.push(Deed { order: self.order, reading, mark: (kind, hexes.into(), label) });
    }

    fn fault(&self, code: &str, message: String) -> Problem {
        Problem::error(code, self.span, message)
    }

    fn warn(&mut self, code: &str, message: String) {
        self.problems.push(Problem::warning(code, self.span, message));
    }

    fn name(&self, player: PlayerId) -> &'a str {
        self.state.players.name(player)
    }

    /// Refuses a hex that is not the nation's at the start of the turn.
    fn own(&self, hex: Spot) -> Checked {
        match self.world.owner(hex) {
            Some(owner) if owner == self.player => Ok(()),
            Some(owner) => {
                refuse!(self, "not-yours", "{hex} is not yours: it belongs to {}.", self.name(owner))
            }
            None if self.world.map.is_sea(hex) => {
                refuse!(self, "not-yours", "{hex} is a sea, not a province of yours.")
            }
            None => {
                refuse!(self, "not-yours", "{hex} is not yours: it is unclaimed at the start of this turn.")
            }
        }
    }

    /// The one hex that an order can mean where it names none. `what` is such as "the base".
    fn the_only(&self, choices: &[Spot], what: &str) -> Checked<Spot> {
        match *choices {
            [hex] => Ok(hex),
            [] => refuse!(self, "nowhere", "This order does not name {what}, and no hex would do."),
            _ => {
                let problem = self
                    .fault("ambiguous", format!("This order does not name {what}, and several would do."));
                Err(problem
                    .suggest(format!("Name one of {}.", crate::words::joined(choices.iter().take(8), ", "))))
            }
        }
    }
}
