//! Trying one more order on a draft.
//!
//! Most orders come after all that the draft has, so its finished plan can tell what they would do. The plan is
//! made anew only for spending, and near orders such as "move everything", which another could take units from.

use crate::games::hive::Hive;
use crate::games::hive::campaign::fault::Fault;
use crate::games::hive::campaign::field::Field;
use crate::games::hive::campaign::grammar;
use crate::games::hive::campaign::map::{Grid, Spot};
use crate::games::hive::campaign::order::{Act, Order, Phase};
use crate::games::hive::campaign::plan::{Deed, Plan};
use crate::orders::Written;
use crate::prelude::*;
use crate::text::Span;
use crate::turns::Draft;

/// A line that any draft can take, unless its text ends in an open quotation or condition.
const PROBE: &str = "hold everything else";

pub struct Trial<'a> {
    draft: &'a Draft<'a, Hive>,
    orders: Vec<Written<Order>>,
    pub plan: Plan<'a>,
    pub landed: Field,
    /// Where a further order could change what the draft does.
    unsettled: Grid<bool>,
}

/// What an order would do, and its price.
#[derive(Clone, Copy)]
pub struct Outcome {
    pub act: Act,
    pub cost: i64,
}

impl<'a> Trial<'a> {
    /// `None` if a new line would not be read, or would make a mere quotation of the draft.
    pub fn new(draft: &'a Draft<'a, Hive>) -> Option<Self> {
        let read = |text: &str| grammar::read(draft.view, draft.player, text).orders;
        let mut orders = read(&format!("{}\n{PROBE}", draft.text));
        orders.pop().filter(|last| last.order == Order::Hold(None))?;
        if orders.is_empty() && !read(draft.text).is_empty() {
            return None;
        }
        let plan = Plan::make(draft.view, draft.player, &orders, None);
        let unsettled = unsettled(&plan, &orders);
        Some(Self { draft, landed: plan.landed(), orders, plan, unsettled })
    }

    /// What the order would do, if it is legal and leaves every other as it is.
    pub fn outcome(&self, order: Order) -> Option<Outcome> {
        if order.phase() < Phase::Moving {
            return self.replay(order);
        }
        let act = self.plan.foresee(&order, &self.landed)?;
        if order.hexes().iter().any(|hex| self.unsettled[*hex]) {
            return self.replay(order);
        }
        Some(Outcome { act, cost: 0 })
    }

    /// The outcome of the largest count up to `most` that has one, with that count.
    pub fn largest(&self, most: u32, order: impl Fn(u32) -> Order) -> Option<(u32, Outcome)> {
        if most == 0 {
            return None;
        }
        let mut best = (1, self.outcome(order(1))?);
        let (mut too_many, mut count) = (most + 1, most);
        while count > best.0 {
            match self.outcome(order(count)) {
                Some(outcome) => best = (count, outcome),
                None => too_many = count,
            }
            count = best.0.midpoint(too_many);
        }
        Some(best)
    }

    fn replay(&self, order: Order) -> Option<Outcome> {
        let mut orders = self.orders.clone();
        orders.push(Written { order, span: Span::START });
        let deeds = Plan::make(self.draft.view, self.draft.player, &orders, None).deeds;
        let stands = |old: &Deed| deeds.iter().any(|new| (new.order, new.act) == (old.order, old.act));
        let added = deeds.iter().find(|deed| deed.order == self.orders.len())?;
        self.plan.deeds.iter().all(stands).then_some(Outcome { act: added.act, cost: added.cost })
    }
}

/// The surroundings of the orders that yield to others, and of those that failed and that a move might let pass.
fn unsettled(plan: &Plan, orders: &[Written<Order>]) -> Grid<bool> {
    let mut hexes: Vec<Spot> =
        plan.deeds.iter().filter(|deed| deed.yields).flat_map(|deed| deed.act.hexes()).collect();
    for (order, fault) in &plan.faults {
        let Some(Written { order, .. }) = orders.get(*order) else { continue };
        match *fault {
            Fault::Overfills { hex, .. } | Fault::HexFull(hex) => hexes.push(hex),
            // Units that arrive on land can move no further, but they can be given.
            Fault::TooFew { at, .. } if plan.world.map.is_sea(at) || order.phase() == Phase::GivingUnits => {
                hexes.push(at)
            }
            Fault::Unnamed(..) | Fault::MixedUnits(_) | Fault::NoTransport { .. } => {
                hexes.extend(order.hexes())
            }
            _ => {}
        }
    }
    hexes.sort();
    hexes.dedup();
    let mut unsettled = Grid::filled(false);
    hexes.iter().flat_map(|hex| hex.within(plan.numbers.reach())).for_each(|hex| unsettled[hex] = true);
    unsettled
}
