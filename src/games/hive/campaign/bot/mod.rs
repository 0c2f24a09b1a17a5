//! The plain bot, a stand-in for an absent player. Like the [`strong`] one, it proposes orders and keeps those that a
//! [`Plan`] accepts.

mod land;
mod sea;
mod spending;
mod strong;
mod troops;

pub use strong::{Reason, strong_turn};

use super::map::{Grid, Spot, UNREACHED, steps_to};
use super::order::{Aim, Order, Pick};
use super::plan::Plan;
use super::world::World;
use crate::base::dice::Rng;
use crate::games::hive::Hive;
use crate::games::hive::numbers::Numbers;
use crate::games::hive::tables::Building;
use crate::orders::Written;
use crate::prelude::*;
use crate::text::Span;
use crate::text::words::joined;
use crate::turns::{PlayerId, State};
use troops::Troops;

struct Bot<'a> {
    world: &'a World,
    numbers: &'a Numbers,
    player: PlayerId,
    rng: &'a mut Rng,
    provinces: Vec<Spot>,
    /// Steps overland to the nearest land that is not its own.
    front: Grid<u32>,
    /// Land units without an order: those it had, and those it buys.
    idle: Grid<Troops>,
    recruits: Grid<Troops>,
    /// Land units that it sends to each hex.
    sent: Grid<u32>,
    credits: u32,
    orders: Vec<Written<Order>>,
}

pub fn suggest(view: &State<Hive>, player: PlayerId, rng: &mut Rng) -> String {
    let mut bot = Bot::new(view, player, rng);
    bot.build();
    bot.recruit();
    bot.attack();
    bot.claim();
    bot.use_fleets();
    bot.advance();
    bot.fly();
    bot.order(Order::Bank(None));
    joined(Plan::make(view, player, &bot.orders, None).readings(), "\n")
}

impl<'a> Bot<'a> {
    fn new(view: &'a State<Hive>, player: PlayerId, rng: &'a mut Rng) -> Self {
        let world = &view.world;
        let mut provinces: Vec<Spot> = world.provinces_of(player).map(|province| province.hex).collect();
        rng.shuffle(&mut provinces);
        let foreign =
            Spot::all().filter(|hex| world.map.is_land(*hex) && !world.owns(player, *hex)).collect();
        let mut idle = Grid::filled(Troops::default());
        for province in world.provinces_of(player) {
            idle[province.hex] = Troops::of(province);
        }
        Self {
            world,
            numbers: &view.house_rules.tables,
            player,
            rng,
            provinces,
            front: steps_to(foreign, &|hex| world.owns(player, hex)),
            idle,
            recruits: Grid::filled(Troops::default()),
            sent: Grid::filled(0),
            credits: world.nation(player).credits,
            orders: Vec::new(),
        }
    }

    fn order(&mut self, order: Order) {
        self.orders.push(Written { order, span: Span::START });
    }

    fn order_move(&mut self, picks: Vec<Pick>, from: Spot, to: Spot) {
        self.order(Order::Move { picks, from: Some(from), via: None, to: Some(to), aim: Aim::Go });
    }

    /// Sends up to `most` land units, and returns how many went.
    fn send(&mut self, from: Spot, to: Spot, most: u32) -> u32 {
        let may_go = self.world.rival_at(self.player, to).is_none();
        let new = self.recruits[from].take(if may_go { most } else { 0 });
        let old = self.idle[from].take(most - new.total());
        let picks = Troops { armies: new.armies + old.armies, cavalry: new.cavalry + old.cavalry }.picks();
        if !picks.is_empty() {
            self.order_move(picks, from, to);
        }
        self.sent[to] += new.total() + old.total();
        new.total() + old.total()
    }

    fn spare(&self, hex: Spot) -> u32 {
        self.idle[hex].total() + self.recruits[hex].total()
    }

    fn bases(&self, base: Building) -> Vec<Spot> {
        let mut bases = self.provinces.clone();
        bases.retain(|hex| self.world.serves_as(self.player, *hex, base));
        bases.sort_by_key(|hex| self.front[*hex]);
        bases
    }

    /// Whether no land that it could take can be reached on foot from here.
    fn is_cut_off(&self, hex: Spot) -> bool {
        self.front[hex] == UNREACHED
    }

    /// The land units that should be enough to take a hex.
    fn needed(&self, hex: Spot) -> u32 {
        let Some(province) = self.world.province(hex) else { return 1 };
        let fortified = self.world.serves_as(province.owner, hex, Building::Fortress);
        let fifths = 6 + if fortified { self.numbers.fortress_bonus / 25 } else { 0 };
        province.land_units() * fifths / 5 + 1 + u32::from(province.land_units() > 0)
    }
}
