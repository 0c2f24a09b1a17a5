//! A player's message, run through a plan: readings, problems, marks for the board, and the sums.

use super::marks::loose_mark;
use super::{Deeds, Plan, Step};
use crate::games::sectors::Sectors;
use crate::games::sectors::campaign::fault::Fault;
use crate::games::sectors::campaign::order::{Order, Phase};
use crate::games::sectors::campaign::words::{self, phrases};
use crate::games::sectors::campaign::{State, grammar};
use crate::games::sectors::tables::Resource;
use crate::orders::{Accepted, Budget, Read, Validation};
use crate::prelude::*;
use crate::text::{Problem, Severity, Span};
use crate::turns::PlayerId;

pub fn preview(state: &State, player: PlayerId, text: &str, language: Language) -> (Deeds, Validation) {
    let empire = state.world.empire(player);
    let Read { orders: written, validation: mut out } = grammar::read(text, state, player, language);
    let words = phrases(language);
    let opening = [0, empire.metal, empire.energy, empire.yen, 0].map(i64::from);
    out.budget = Budget::new(&words.goods, words.opening.into(), &opening);

    let mut accepted = Vec::new();
    let orders: Vec<Order> = written.iter().map(|written| written.order).collect();
    let plan = Plan::play(state, player, &orders, &mut |plan, step| {
        let mut record = |phase: Phase, what: &str, line| {
            out.budget.record(format!("{}. {what}", phase as u8), line, &plan.balance());
        };
        let span = |index: usize| written.get(index).map_or(Span::START, |written| written.span);
        match step {
            Step::Harvest => record(Phase::Harvest, words.harvest, None),
            Step::Production => record(Phase::Production, words.production, None),
            Step::FreeInfluence => record(Phase::Influence, words.free_influence, None),
            Step::Order(_, Ok(Order::Stay(..))) => {}
            Step::Order(index, Ok(order)) => {
                let reading = words::reading(order, language);
                record(order.stage().phase(), &reading, Some(span(index).line));
                accepted.push((order, span(index), reading));
            }
            Step::Order(index, Err(fault)) => out.problems.push(problem(fault, span(index), language)),
        }
    });
    for (order, span, reading) in accepted {
        if let Some(doubt) = plan.doubt(order) {
            out.problems.push(Problem { severity: Severity::Warning, ..problem(doubt, span, language) });
        }
        out.orders.push(plan.illustrate(order, Accepted::new(span, reading)));
    }
    (plan.deeds, out)
}

fn problem(fault: Fault, span: Span, language: Language) -> Problem {
    let (message, suggestion) = words::fault(fault, language);
    let suggestion = (!suggestion.is_empty()).then(|| suggestion.into());
    Problem { suggestion, ..fault.code().error(span, message) }
}

impl Plan<'_> {
    /// Adds an order's marks, and the battle that it would lead to.
    fn illustrate(&self, order: Order, mut accepted: Accepted) -> Accepted {
        accepted.markings.extend(self.marking(order));
        accepted.marks = accepted.markings.iter().filter_map(loose_mark).collect();
        if let Order::Move { to, .. } = order
            && let Some((battle, enemy)) = self.battle_at(to)
        {
            return accepted.with_battle::<Sectors>(&battle).between(self.deeds.player, enemy);
        }
        accepted
    }

    fn doubt(&self, order: Order) -> Option<Fault> {
        let Plan { deeds, influence, spoilt, .. } = self;
        match order {
            Order::Buy(Resource::Food, _) if *spoilt > 0 => Some(Fault::FoodWasted(*spoilt)),
            Order::BuyInfluence(_) if *influence > 0 => Some(Fault::InfluenceLapses(*influence)),
            Order::Influence(at, _) if at == deeds.empire.home => {
                let lot = self.numbers().influence_a_point;
                let wasted = deeds.influence_on(at) % lot;
                (wasted > 0).then_some(Fault::HomeRemainder { wasted, lot })
            }
            Order::Raid(Some(at)) if self.enemy_fleet(at).is_some() => Some(Fault::RaidGuarded(at)),
            Order::Raid(Some(at)) if !self.is_foreign(at) => Some(Fault::NobodyToRaid(at)),
            _ => None,
        }
    }
}
