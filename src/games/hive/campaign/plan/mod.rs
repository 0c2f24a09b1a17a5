//! One nation's orders, carried out on its own copy of the board. Validation shows the result, the turn merges
//! every nation's, and bots keep what passes, so all three agree on what is legal.

mod assault;
mod bases;
mod flights;
mod foresee;
mod gifts;
mod holds;
mod limit;
mod marks;
mod moves;
mod preview;
mod select;
mod sequence;
mod spending;
mod ways;

pub use marks::{mark, marking};
pub use preview::{CREDITS, validate};

use super::event::Works;
use super::fault::{Blank, Doubt, Fault, Holder};
use super::field::{Field, Piece};
use super::map::{Grid, Spot};
use super::order::{Act, Order};
use super::words;
use super::world::World;
use crate::games::hive::Hive;
use crate::games::hive::numbers::Numbers;
use crate::games::hive::tables::Unit;
use crate::orders::Written;
use crate::prelude::*;
use crate::text::Problem;
use crate::turns::{PlayerId, State};
use sequence::{Sequence, in_sequence};

/// Loading, sailing and unloading may be written in any order, so a move that fails is tried again.
const MOVE_PASSES: usize = 3;

/// An order that will be carried out.
#[derive(Debug, Clone, Copy)]
pub struct Deed {
    /// Its place among the written orders.
    pub order: usize,
    pub act: Act,
    /// An expected gift is a negative cost.
    pub cost: i64,
    /// It takes what other orders leave, or waits for one that does.
    pub yields: bool,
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
    pub numbers: &'a Numbers,
    pub player: PlayerId,
    /// With the nation's own building done.
    pub world: World,
    /// The nation's own pieces.
    pub field: Field,
    pub credits: i64,
    pub spent: i64,
    /// In the order in which they are carried out.
    pub deeds: Vec<Deed>,
    /// Each with its order's place among the written ones.
    pub faults: Vec<(usize, Fault)>,
    pub works: Vec<Works>,
    pub recruits: Vec<Piece>,
    pub ceded: Vec<(Spot, PlayerId)>,
    /// `None` until the turn is resolved.
    settled: Option<Settled>,
    /// The part of `credits` that is only expected.
    hoped: i64,
    /// The part of `credits` that a purchase of "the rest" leaves.
    banked: i64,
    /// The hexes that are told to hold.
    held: Vec<Spot>,
    /// Where the pieces end without the purchases of "the rest", which fill the room that is left.
    forecast: Field,
    /// How many orders were struck for overfilling a hex.
    struck: usize,
    /// The pieces that have left each hex, to explain a shortage.
    departed: Grid<Vec<Piece>>,
    /// The order at hand, the credits before it, and whether it yields.
    order: usize,
    credits_before: i64,
    yields: bool,
}

type Checked<T = ()> = Result<T, Fault>;

impl<'a> Plan<'a> {
    pub fn make(
        state: &'a State<Hive>,
        player: PlayerId,
        orders: &[Written<Order>],
        settled: Option<&Settled>,
    ) -> Self {
        let sequence = in_sequence(&state.world, orders);
        let attempt = |sequence: &Sequence, forecast: &Field| {
            Self::within_limit(sequence.clone(), &|| {
                Self::new(state, player, settled.cloned(), forecast.clone())
            })
        };
        let mut exact = sequence.clone();
        exact.retain(|(_, written)| !matches!(written.order, Order::Buy { count: None, .. }));
        let mut trial = attempt(&exact, &Field::empty());
        if exact.len() == sequence.len() {
            return trial;
        }
        let plan = attempt(&sequence, &trial.field);
        if plan.struck <= trial.struck {
            return plan;
        }
        // A move of "everything" takes the new units along, so those that leave make no room after all.
        Spot::all().for_each(|hex| trial.field[hex].append(&mut trial.departed[hex]));
        attempt(&sequence, &trial.field)
    }

    fn new(state: &'a State<Hive>, player: PlayerId, settled: Option<Settled>, forecast: Field) -> Self {
        let credits = state.world.nation(player).credits.into();
        let mut field = Field::empty();
        field.deploy(&state.world, player);
        Self {
            state,
            numbers: &state.house_rules.tables,
            player,
            world: state.world.clone(),
            field,
            credits,
            spent: 0,
            deeds: Vec::new(),
            faults: Vec::new(),
            works: Vec::new(),
            recruits: Vec::new(),
            ceded: Vec::new(),
            settled,
            hoped: 0,
            banked: 0,
            held: Vec::new(),
            forecast,
            struck: 0,
            departed: Field::empty(),
            order: 0,
            credits_before: credits,
            yields: false,
        }
    }

    fn run(&mut self, sequence: &Sequence) {
        for (_, written) in sequence {
            if let Order::Hold(Some(at)) = written.order
                && !self.held.contains(&at)
            {
                self.held.push(at);
            }
        }
        for phase in sequence.chunk_by(|(_, first), (_, next)| first.order.phase() == next.order.phase()) {
            self.run_phase(phase.into());
        }
    }

    fn run_phase(&mut self, mut waiting: Sequence) {
        self.yields = false;
        for pass in 1..=MOVE_PASSES {
            waiting.retain(|(index, Written { order, .. })| {
                (self.order, self.credits_before) = (*index, self.credits);
                self.yields |= pass > 1 || order.yields();
                let Err(fault) = self.carry_out(order) else { return false };
                let again = pass < MOVE_PASSES && matches!(order, Order::Move { .. });
                if !again {
                    self.faults.push((*index, fault));
                }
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
            Order::Bank(sum) => self.bank(sum),
        }
    }

    fn accept(&mut self, act: Act) {
        let cost = self.credits_before - self.credits;
        self.deeds.push(Deed { order: self.order, act, cost, yields: self.yields });
    }

    fn warn(&mut self, doubt: Doubt) {
        self.faults.push((self.order, Fault::Doubt(doubt)));
    }

    /// Who has a hex at the start of the turn, unless the nation does.
    fn holder(&self, hex: Spot) -> Option<Holder> {
        match self.world.owner(hex) {
            Some(owner) if owner == self.player => None,
            Some(owner) => Some(Holder::Nation(owner)),
            None if self.world.map.is_sea(hex) => Some(Holder::Sea),
            None => Some(Holder::Nobody),
        }
    }

    fn own(&self, hex: Spot) -> Checked {
        self.holder(hex).map_or(Ok(()), |holder| Err(Fault::NotYours(hex, holder)))
    }

    /// Whether the nation holds the province, or has ships in the sea before or after its orders.
    pub fn is_present(&self, hex: Spot) -> bool {
        self.world.owns(self.player, hex)
            || self.world.fleets_at(hex).any(|fleet| fleet.owner == self.player)
            || self.field.count(hex, self.player, &Unit::is_ship) > 0
    }

    /// The land units and ships in a hex that have no order.
    pub fn idle(&self, hex: Spot) -> impl Iterator<Item = &Piece> {
        let is_held = self.held.contains(&hex);
        self.field[hex].iter().filter(move |piece| !is_held && piece.unit != Unit::Airwing && piece.is_idle())
    }

    /// The standard readings, as they are carried out.
    pub fn readings(&self) -> impl Iterator<Item = String> {
        self.deeds.iter().map(|deed| words::reading(&deed.act, &self.state.players))
    }

    /// The faults in words, each at its place among the `orders` that the plan was made from.
    pub fn problems(&self, orders: &[Written<Order>]) -> impl Iterator<Item = Problem> {
        self.faults
            .iter()
            .filter_map(|(order, fault)| Some(words::problem(fault, orders.get(*order)?.span, self.state)))
    }
}

/// The one hex that an order can mean where it names none.
fn the_only(choices: &[Spot], blank: Blank) -> Checked<Spot> {
    match *choices {
        [hex] => Ok(hex),
        _ => Err(Fault::Unnamed(blank, choices.into())),
    }
}
