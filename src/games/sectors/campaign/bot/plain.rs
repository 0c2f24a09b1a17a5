//! A stand-in for a player. It tries each order on a plan, and writes down those that the plan accepts.

use crate::base::dice::Rng;
use crate::games::sectors::campaign::order::{Good, Order, Selection};
use crate::games::sectors::campaign::plan::Plan;
use crate::games::sectors::campaign::world::Place;
use crate::games::sectors::campaign::{State, words};
use crate::games::sectors::numbers::Numbers;
use crate::games::sectors::sector::Sector;
use crate::games::sectors::tables::{Class, Resource, Ships, Structure, Technology};
use crate::prelude::*;
use crate::text::words::joined;
use crate::turns::PlayerId;

/// The most units in one trade: the bot does not play the market.
const LARGEST_TRADE: u32 = 8;
/// The most ships that it builds in a turn.
const LARGEST_ORDER: u32 = 4;

struct Bot<'a> {
    plan: Plan<'a>,
    rng: &'a mut Rng,
    orders: Vec<Order>,
}

pub fn suggest(view: &State, player: PlayerId, rng: &mut Rng, language: Language) -> String {
    let mut bot = Bot { plan: Plan::new(view, player), rng, orders: Vec::new() };
    bot.trade();
    bot.plan.produce();
    bot.research();
    bot.ban();
    bot.build();
    bot.plan.gather_influence();
    bot.spread_influence();
    Sector::all().into_iter().for_each(|at| bot.command(at));
    Sector::all().into_iter().for_each(|at| bot.raid(at));
    if bot.orders.is_empty() {
        bot.give(Order::Pass);
    }
    joined(bot.orders.iter().map(|order| words::reading(*order, language)), "\n")
}

/// A rough weight in battle: the dice that would hit, times the hits that it takes.
fn strength(ships: Ships, structure: Option<Structure>, numbers: &Numbers) -> u32 {
    let weight = |dice, hits_on, hull| (dice * (numbers.die_sides + 1 - hits_on) + 2) * hull;
    let of_class = |class: Class| {
        let row = numbers.ship(class);
        ships.of(class) * weight(row.dice, row.hits_on, row.hull)
    };
    let row = structure.map(|structure| numbers.structure(structure));
    Class::ALL.map(of_class).iter().sum::<u32>()
        + row.map_or(0, |row| weight(row.dice, row.hits_on, row.hull))
}

impl Bot<'_> {
    fn give(&mut self, order: Order) -> bool {
        self.plan.carry_out(order).map(|order| self.orders.push(order)).is_ok()
    }

    fn trade(&mut self) {
        let most = self.plan.state.house_rules.trade_limit.unwrap_or(LARGEST_TRADE).min(LARGEST_TRADE);
        let (prices, hungry) = (self.plan.world().prices, self.plan.hungry().len() as u32);
        let has_more_to_learn = self.plan.deeds.empire.technologies.len() < Technology::ALL.len();
        let Numbers { ration, price_ladder: [.., lowest], .. } = *self.plan.numbers();
        let eaten = self.plan.food.saturating_sub(self.plan.rations().saturating_sub(hungry) * ration);
        for (resource, kept) in
            Resource::ALL.into_iter().zip([eaten, 4, if has_more_to_learn { 4 } else { 2 }])
        {
            let spare = self.plan.held(Good::Resource(resource)).saturating_sub(kept);
            self.give(Order::Sell(resource, Some(spare.min(most))));
        }
        let wanted = [hungry.saturating_sub(self.plan.rations()) * ration, 2, 2];
        for (resource, wanted) in Resource::ALL.into_iter().zip(wanted) {
            let (price, yen) = (prices.of(resource), self.plan.held(Good::Yen));
            let is_low = resource == Resource::Food || self.plan.held(Good::Resource(resource)) < 2;
            if is_low && (price == lowest || yen > 4 * price) {
                self.give(Order::Buy(resource, wanted.min(yen / 2 / price).min(most)));
            }
        }
    }

    fn research(&mut self) {
        let mut wanted = Technology::ALL.to_vec();
        self.rng.shuffle(&mut wanted);
        wanted.retain(|technology| !self.plan.deeds.empire.has(*technology));
        wanted.truncate(3);
        wanted.insert(0, Technology::Messiah);
        wanted.into_iter().any(|technology| self.give(Order::Research(technology)));
    }

    /// How far the nearest sector of another player is.
    fn distance_to_rivals(&self, from: Sector) -> u32 {
        let foreign = self.plan.world().sectors.iter().filter(|place| self.plan.is_foreign(place.at));
        foreign.map(|place| place.at.distance(from)).min().unwrap_or(0)
    }

    /// The player's sectors, from the frontier inward.
    fn frontier(&self) -> Vec<Sector> {
        let own = self.plan.world().held_by(self.plan.deeds.player);
        let mut own: Vec<(u32, Sector)> =
            own.map(|place| (self.distance_to_rivals(place.at), place.at)).collect();
        own.sort();
        own.into_iter().map(|(_, at)| at).collect()
    }

    fn ban(&mut self) {
        self.frontier().into_iter().any(|at| self.give(Order::Ban(at)));
    }

    fn build(&mut self) {
        let Some(at) = self.frontier().into_iter().find(|at| self.plan.may_build(*at).is_ok()) else {
            return;
        };
        if self.distance_to_rivals(at) > 3 && self.plan.held(Good::Yen) < 8 {
            return;
        }
        let first = if self.rng.percent(40) { Class::Destroyer } else { Class::Cruiser };
        let classes = [first, Class::Cruiser, Class::Frigate];
        for class in classes.into_iter().take(2 + usize::from(self.rng.percent(30))) {
            if (1..=LARGEST_ORDER)
                .rev()
                .any(|count| self.give(Order::Build(Ships::only(class, count), Some(at))))
            {
                return;
            }
        }
    }

    /// The points that a sector takes, and what they are worth.
    fn bid(&mut self, place: &Place) -> (u32, u32) {
        let worth = 12 * place.planets.len() as u32 + self.rng.below(6);
        match place.holding {
            None => (1, worth),
            Some(theirs) if self.plan.is_foreign(place.at) => {
                (if theirs.structure == Structure::Post { 2 } else { 3 }, worth * 3 / 2)
            }
            Some(own) if own.structure == Structure::Post => {
                (1, 10u32.saturating_sub(2 * self.distance_to_rivals(place.at)))
            }
            Some(_) if place.at == self.plan.deeds.empire.home => (self.plan.numbers().influence_a_point, 3),
            Some(_) => (1, 0),
        }
    }

    fn spread_influence(&mut self) {
        let mut bids = Vec::new();
        for place in &self.plan.world().sectors {
            if self.plan.may_influence(place.at).is_ok() {
                bids.push((place.at, self.bid(place)));
            }
        }
        bids.retain(|(_, (_, worth))| *worth > 0);
        bids.sort_by_key(|(_, (points, worth))| core::cmp::Reverse(worth / points));
        let useful: u32 = bids.iter().map(|(_, (points, _))| points).sum();
        let most = useful.saturating_sub(self.plan.influence).min(self.plan.held(Good::Yen) / 3).min(4);
        (1..=most).rev().any(|points| self.give(Order::BuyInfluence(points)));
        for (at, (points, _)) in bids {
            self.give(Order::Influence(at, Some(points)));
        }
    }

    /// Sends a sector's ships to the best sector in range: one to raid, one to take, or one nearer the enemy.
    fn command(&mut self, from: Sector) {
        let ships = self.plan.deeds.group(from).map(|group| group.idle).unwrap_or_default();
        if ships.is_empty() {
            return;
        }
        let mut best = (self.appeal(ships, from), from);
        for to in Sector::all() {
            if self.plan.may_fly(ships, from, to).is_ok() {
                best = best.max((self.appeal(ships, to), to));
            }
        }
        self.give(Order::Move { ships: Selection::ALL, from: Some(from), to: best.1 });
    }

    fn appeal(&mut self, ships: Ships, at: Sector) -> u32 {
        let (world, player) = (self.plan.world(), self.plan.deeds.player);
        let place = world.place(at);
        let guards =
            place.fleet.filter(|fleet| fleet.player != player).map(|fleet| fleet.ships).unwrap_or_default();
        let structure = place.holding.filter(|held| held.player != player).map(|held| held.structure);
        let numbers = self.plan.numbers();
        let (own, enemy) = (strength(ships, None, numbers), strength(guards, structure, numbers));
        let prize = 4 * place.planets.len() as u32;
        let appeal = match (guards.is_empty(), structure) {
            (true, None) => 20 - 2 * self.distance_to_rivals(at),
            (true, Some(_)) if ships.cruisers == ships.count() => 24 + prize,
            _ if 2 * own < 3 * enemy || (guards.is_empty() && world.home_of(at).is_some()) => 0,
            _ => 28 + prize,
        };
        appeal + self.rng.below(3)
    }

    /// Cruisers raid unless they are strong enough to take the sector.
    fn raid(&mut self, at: Sector) {
        let (world, Some(group)) = (self.plan.world(), self.plan.deeds.group(at)) else { return };
        let structure = world.place(at).holding.map(|holding| holding.structure);
        let numbers = self.plan.numbers();
        let can_take = world.home_of(at).is_none()
            && strength(group.ships(), None, numbers) >= 3 * strength(Ships::default(), structure, numbers);
        if self.plan.is_foreign(at) && !can_take {
            self.give(Order::Raid(Some(at)));
        }
    }
}
