//! The bots. The plain one stands in for a player who is away, and the strong one plays to win.
//!
//! The strong one weighs everything in yen. It spends on influence first, since only planets score, then on
//! science and ships, and last works out the trades that pay for it all.

mod fleets;
mod forecast;
mod influence;
mod plain;
mod purse;
mod reason;
mod science;
mod stakes;
mod survey;
mod visitors;

pub use plain::suggest;
pub use reason::Reason;

use super::order::Order;
use super::plan::{Plan, Step};
use super::{State, words};
use crate::base::dice::Rng;
use crate::games::sectors::numbers::Numbers;
use crate::games::sectors::sector::Sector;
use crate::prelude::*;
use crate::text::words::joined;
use crate::turns::{Idea, PlayerId};
use purse::Purse;
use survey::Survey;

/// Orders that serve one end.
struct Intent {
    orders: Vec<Order>,
    reason: Reason,
}

impl Intent {
    fn of(order: Order, reason: Reason) -> Self {
        Self { orders: vec![order], reason }
    }
}

pub fn strong_turn(view: &State, player: PlayerId, rng: &mut Rng, language: Language) -> Vec<Idea> {
    let mut survey = Survey::new(view, player, rng);
    let mut purse = Purse::new(view, player);
    let faith = science::research(&science::FOR_INFLUENCE, &mut survey, &mut purse);
    let influence = influence::spread(&mut survey, &mut purse);
    let science = faith.or_else(|| science::research(&science::OTHERS, &mut survey, &mut purse));
    let fleets = fleets::command(&survey, &mut purse);

    let mut intents = purse.trades();
    intents.extend(science);
    intents.extend(influence::ban(&survey));
    intents.extend(influence);
    intents.extend(fleets);
    keep_accepted(&mut intents, view, player);
    if intents.is_empty() {
        intents.push(Intent::of(Order::Pass, Reason::Wait));
    }
    intents.into_iter().map(|intent| idea(&intent, survey.numbers(), language)).collect()
}

/// The rules have the last word: an order that a plan refuses, as at the limit of a stock, is not given.
fn keep_accepted(intents: &mut Vec<Intent>, view: &State, player: PlayerId) {
    let mut given = Vec::new();
    for (index, intent) in intents.iter_mut().enumerate() {
        given.extend(intent.orders.drain(..).map(|order| (index, order)));
    }
    given.sort_by_key(|(_, order)| order.stage());
    let orders: Vec<Order> = given.iter().map(|(_, order)| *order).collect();
    Plan::play(view, player, &orders, &mut |_, step| {
        if let Step::Order(index, Ok(order)) = step
            && let Some(intent) = given.get(index).and_then(|(owner, _)| intents.get_mut(*owner))
        {
            intent.orders.push(order);
        }
    });
    intents.retain(|intent| !intent.orders.is_empty());
}

fn idea(Intent { orders, reason }: &Intent, numbers: &Numbers, language: Language) -> Idea {
    let mut hexes: Vec<String> = Vec::new();
    let origin = |order: &Order| if let Order::Move { from, .. } = order { *from } else { None };
    let places =
        orders.iter().rev().filter_map(|order| order.place()).chain(orders.iter().filter_map(origin));
    for name in places.map(|at: Sector| at.to_string()) {
        if !hexes.contains(&name) {
            hexes.push(name);
        }
    }
    Idea {
        orders: joined(orders.iter().map(|order| words::reading(*order, language)), "\n"),
        why: words::reason(*reason, numbers, language),
        hexes,
    }
}
