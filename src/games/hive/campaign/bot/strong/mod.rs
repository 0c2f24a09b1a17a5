//! The bot that plays to win. It takes a [`Survey`] of the board, and hands out its units and credits from a
//! [`Ledger`], the most urgent need first.

mod attack;
mod defence;
mod expeditions;
mod fleets;
mod ledger;
mod march;
mod odds;
mod reason;
mod recruiting;
mod survey;
mod works;

pub use reason::Reason;

use crate::base::dice::Rng;
use crate::games::hive::Hive;
use crate::games::hive::campaign::map::{Grid, Spot};
use crate::games::hive::campaign::order::Order;
use crate::games::hive::campaign::plan::Plan;
use crate::games::hive::campaign::words;
use crate::games::hive::numbers::Numbers;
use crate::orders::Written;
use crate::prelude::*;
use crate::text::Span;
use crate::text::words::joined;
use crate::turns::{Idea, PlayerId, State};
use expeditions::Purpose;
use ledger::Ledger;
use odds::Oracle;
use survey::Survey;

/// So many of the longest readings still fit in one message.
const MOST_ORDERS: usize = 800;

struct General<'a> {
    survey: &'a Survey<'a>,
    numbers: &'a Numbers,
    ledger: Ledger<'a>,
    oracle: Oracle,
    rng: &'a mut Rng,
    /// The foreign land that its troops or fleets will soon reach.
    served: Grid<bool>,
}

pub fn strong_turn(view: &State<Hive>, player: PlayerId, rng: &mut Rng) -> Vec<Idea> {
    let survey = Survey::new(view, player, rng);
    let mut general = General {
        survey: &survey,
        numbers: survey.numbers,
        ledger: Ledger::new(&survey),
        oracle: Oracle::default(),
        rng,
        served: survey.within_reach(),
    };
    general.play();
    ideas(view, player, &general.ledger.parts)
}

impl General<'_> {
    fn play(&mut self) {
        self.designate_bases();
        self.guard_capitol();
        self.sail_with_troops();
        self.build_first_bases();
        let mut attacks = self.choose_attacks();
        self.claim();
        self.guard_buildings();
        self.strengthen(&mut attacks);
        self.order_attacks(attacks);
        self.guard_border();
        self.advance();

        self.launch(Purpose::Settle);
        self.recruit_settlers();
        self.build_forward_bases();
        self.build_port();
        self.launch(Purpose::Invade);
        self.recruit_soldiers();
        self.launch_hunters();
        self.build_air_bases();
        self.invest();

        self.hunt();
        self.fetch_troops();
        self.cover_garrisons();
        self.save();
    }

    fn save(&mut self) {
        if self.ledger.credits > 0 && self.survey.has_capitol() {
            self.ledger.order(Order::Bank(None));
            self.ledger.conclude(Reason::Save(self.ledger.credits));
        }
    }
}

/// The parts in words, with only the orders that a plan accepts.
fn ideas(view: &State<Hive>, player: PlayerId, parts: &[(Reason, Vec<Order>)]) -> Vec<Idea> {
    let all = parts.iter().flat_map(|(_, orders)| orders).take(MOST_ORDERS);
    let written: Vec<_> = all.map(|order| Written { order: order.clone(), span: Span::START }).collect();
    let mut deeds = Plan::make(view, player, &written, None).deeds;
    deeds.sort_by_key(|deed| deed.order);
    let (mut ideas, mut rest, mut end) = (Vec::new(), deeds.as_slice(), 0);
    for (reason, orders) in parts {
        end += orders.len();
        let (own, later) = rest.split_at(rest.partition_point(|deed| deed.order < end));
        rest = later;
        let mut hexes: Vec<Spot> = Vec::new();
        for hex in reason.hexes().into_iter().chain(own.iter().filter_map(|deed| deed.act.hexes().pop())) {
            if !hexes.contains(&hex) {
                hexes.push(hex);
            }
        }
        if !own.is_empty() {
            ideas.push(Idea {
                orders: joined(own.iter().map(|deed| words::reading(&deed.act, &view.players)), "\n"),
                why: words::why(reason, view),
                hexes: hexes.into_iter().map(String::from).collect(),
            });
        }
    }
    ideas
}
