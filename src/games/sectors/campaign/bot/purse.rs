//! What the strong bot can pay for, and the trades and feeding that pay for it.

use super::Intent;
use super::reason::Reason;
use super::survey::usual_price;
use crate::games::sectors::campaign::State;
use crate::games::sectors::campaign::order::{Good, Order};
use crate::games::sectors::campaign::plan::Plan;
use crate::games::sectors::sector::Sector;
use crate::games::sectors::tables::{Class, MAX_SHIPS, Planet, Resource, Ships, Technology};
use crate::prelude::*;
use crate::turns::PlayerId;

/// The most units that it buys to sell again, unless a rival holds more than a hoard. So it never starts the
/// runaway of ruling 11, and does not stand by while another runs away.
const MODEST_STAKE: i64 = 10;
const HOARD: i64 = 30;
/// More would be of no use, with at most a thousand ships.
const LARGEST_TRADE: i64 = 100_000;
/// With more planets than this to feed, the order of the rules will do.
const MOST_CHOSEN_MEALS: usize = 24;
const STORED: [Resource; 2] = [Resource::Metal, Resource::Energy];

/// What is to be paid for.
#[derive(Clone, Copy, Default)]
struct Bill {
    influence: u32,
    technology: Option<Technology>,
    ships: Ships,
    /// Yen to be left over.
    savings: i64,
}

/// A way to pay a bill.
struct Budget {
    meals: usize,
    /// By resource: the units that can be sold, or below 0 that must be bought.
    spare: [i64; 3],
    /// What is left if all that is sold.
    yen: i64,
}

pub struct Purse<'a> {
    start: Plan<'a>,
    /// The planets to feed, the best first, and for each count of them the metal and energy that they give.
    meals: Vec<(Sector, Planet)>,
    made: Vec<[i64; 3]>,
    /// How many of them repay their food.
    paying_meals: usize,
    limit: i64,
    owned: Ships,
    bill: Bill,
}

impl<'a> Purse<'a> {
    pub fn new(view: &'a State, player: PlayerId) -> Self {
        let start = Plan::new(view, player);
        let (numbers, mut meals) = (start.numbers(), start.hungry());
        let units = |planet: Planet| STORED.iter().map(|good| numbers.yields(planet, *good)).sum::<u32>();
        if meals.len() <= MOST_CHOSEN_MEALS {
            meals.sort_by_key(|(_, planet)| core::cmp::Reverse(units(*planet)));
        }
        let mut made = vec![[0; 3]];
        for (_, planet) in &meals {
            let before = made.last().copied().unwrap_or_default();
            made.push(Resource::ALL.map(|good| good.of(before) + i64::from(numbers.yields(*planet, good))));
        }
        // A planet that only breaks even gets food that is at hand, but none that has to be bought.
        let food = f64::from(numbers.ration * view.world.prices.food);
        let pays = |(index, (_, planet)): &(usize, &(Sector, Planet))| {
            let gain = f64::from(units(*planet)) * usual_price(numbers);
            gain > food || (gain >= food && *index < start.rations() as usize)
        };
        let farmed = (start.bonus(Technology::ProteinFarms) as usize).min(meals.len());
        let paying_meals = meals.iter().enumerate().take_while(pays).count().max(farmed);
        let limit = view.house_rules.trade_limit.map_or(LARGEST_TRADE, i64::from).min(LARGEST_TRADE);
        let owned = view.world.ships_of(player);
        Self { start, meals, made, paying_meals, limit, owned, bill: Bill::default() }
    }

    pub fn try_influence(&mut self, influence: u32) -> bool {
        self.try_bill(Bill { influence, ..self.bill })
    }

    pub fn try_technology(&mut self, technology: Technology) -> bool {
        self.try_bill(Bill { technology: Some(technology), ..self.bill })
    }

    /// For ships that [`Self::most_ships`] has room for.
    pub fn order_ships(&mut self, ships: Ships) {
        self.bill.ships = self.bill.ships.plus(ships);
    }

    /// The player's ships, with those on order.
    pub fn fleet(&self) -> Ships {
        self.owned.plus(self.bill.ships)
    }

    pub fn most_ships(&self, class: Class) -> u32 {
        self.most_ships_on(self.bill, class)
    }

    /// As many as leave the yen for next turn's influence.
    pub fn most_spare_ships(&self, class: Class) -> u32 {
        self.most_ships_on(Bill { savings: self.influence_money(), ..self.bill }, class)
    }

    fn most_ships_on(&self, bill: Bill, class: Class) -> u32 {
        let fits =
            |count| self.budget(Bill { ships: bill.ships.plus(Ships::only(class, count)), ..bill }).is_some();
        let room = MAX_SHIPS.saturating_sub(self.fleet().count());
        let (mut fitting, mut beyond) = (0, 1);
        while beyond <= room && fits(beyond) {
            (fitting, beyond) = (beyond, (2 * beyond).min(room + 1));
        }
        while beyond - fitting > 1 {
            let middle = fitting.midpoint(beyond);
            *(if fits(middle) { &mut fitting } else { &mut beyond }) = middle;
        }
        fitting
    }

    fn influence_money(&self) -> i64 {
        let numbers = self.start.numbers();
        numbers.influence_price(numbers.most_bought_influence).unwrap_or(0).into()
    }

    fn try_bill(&mut self, bill: Bill) -> bool {
        let fits = self.budget(bill).is_some();
        if fits {
            self.bill = bill;
        }
        fits
    }

    fn held(&self, resource: Resource) -> i64 {
        self.start.held(Good::Resource(resource)).into()
    }

    fn price(&self, resource: Resource) -> i64 {
        self.start.world().prices.of(resource).into()
    }

    /// Feeds as many of the paying planets as the bill leaves food for. The counts tried thin out, to bound the work.
    fn budget(&self, bill: Bill) -> Option<Budget> {
        let fewer = |meals: &usize| meals.checked_sub(1 + meals / 16);
        core::iter::successors(Some(self.paying_meals), fewer)
            .find_map(|meals| self.budget_feeding(bill, meals))
    }

    fn budget_feeding(&self, bill: Bill, meals: usize) -> Option<Budget> {
        let (numbers, empire) = (self.start.numbers(), &self.start.deeds.empire);
        let (cost, made) = (numbers.cost(bill.ships), *self.made.get(meals)?);
        let robots = self.start.bonus(Technology::Robotics)
            + numbers.bonus(Technology::Robotics, bill.technology.as_slice());
        let needed = [
            (meals as u32).saturating_sub(self.start.bonus(Technology::ProteinFarms)) * numbers.ration,
            cost.metal.saturating_sub(robots),
            cost.energy + bill.technology.map_or(0, |technology| numbers.technology(technology).energy),
        ];
        // Trade comes before production, so only what is in stock can be sold.
        let spare = Resource::ALL.map(|good| {
            (self.held(good) + good.of(made) - i64::from(good.of(needed)))
                .min(self.held(good))
                .min(self.limit)
        });
        let traded: i64 = Resource::ALL.iter().map(|good| good.of(spare) * self.price(*good)).sum();
        let yen =
            i64::from(empire.yen) + traded - i64::from(cost.yen + numbers.influence_price(bill.influence)?);
        let is_allowed = spare.iter().all(|spare| -spare <= self.limit);
        (is_allowed && yen >= bill.savings).then_some(Budget { meals, spare, yen })
    }

    /// The trades and feeding for the bill as it stands.
    pub fn trades(&self) -> Vec<Intent> {
        let Some(Budget { meals, spare, mut yen }) = self.budget(self.bill) else { return Vec::new() };
        let mut intents: Vec<Intent> = self.food_trade(Resource::Food.of(spare), meals).into_iter().collect();
        let mut goods = STORED;
        goods.sort_by_key(|good| self.price(*good));
        intents.extend(goods.into_iter().filter_map(|good| self.trade(good, good.of(spare), &mut yen)));
        intents.extend(self.feeding(meals));
        intents
    }

    fn food_trade(&self, spare: i64, meals: usize) -> Option<Intent> {
        let amount = spare.unsigned_abs() as u32;
        let sale = |reason| Intent::of(Order::Sell(Resource::Food, Some(amount)), reason);
        match spare {
            0 => None,
            ..0 => Some(Intent::of(Order::Buy(Resource::Food, amount), Reason::BuyFood)),
            _ if meals == self.meals.len() => Some(sale(Reason::SellSpareFood)),
            _ => Some(sale(Reason::SellFoodForCash(self.start.world().prices.food))),
        }
    }

    /// Keeps back what is better not sold, and buys what is cheap, as far as the `yen` left over allow.
    fn trade(&self, resource: Resource, spare: i64, yen: &mut i64) -> Option<Intent> {
        let [high, _, low] = self.start.numbers().price_ladder;
        let price = self.price(resource);
        let is_cheap = price == i64::from(low);
        // Under a trade limit, goods that ships will need cannot simply be bought back.
        let is_scarce = self.limit < LARGEST_TRADE && self.held(resource) <= 2 * self.limit;
        let idle_yen = match (is_cheap, is_scarce) {
            (true, _) => *yen,
            (false, true) => (*yen - 2 * self.influence_money()).max(0),
            (false, false) => 0,
        };
        let kept = spare.clamp(0, idle_yen / price);
        *yen -= kept * price;
        if spare > kept {
            let reason =
                if is_cheap { Reason::SellToPay(resource) } else { Reason::SellDear(resource, price as u32) };
            return Some(Intent::of(Order::Sell(resource, Some((spare - kept) as u32)), reason));
        }
        let needed = -spare.min(0);
        let stake = if is_cheap && high > low {
            self.stake(resource).min(self.limit - needed).min(*yen / price)
        } else {
            0
        };
        *yen -= stake * price;
        let reason = if stake > needed { Reason::Speculate(resource) } else { Reason::BuyToUse(resource) };
        (needed + stake > 0).then(|| Intent::of(Order::Buy(resource, (needed + stake) as u32), reason))
    }

    /// The most of a cheap resource that is worth buying to sell again.
    fn stake(&self, resource: Resource) -> i64 {
        let (state, player) = (self.start.state, self.start.deeds.player);
        let rivals =
            state.players.playing().filter(|rival| *rival != player).map(|rival| state.world.empire(rival));
        let hoard = rivals.map(|empire| i64::from(empire.metal.max(empire.energy))).max().unwrap_or(0);
        let stake = if hoard > HOARD { 3 * hoard } else { MODEST_STAKE };
        (2 * stake.min(self.limit) - self.held(resource)).clamp(0, stake)
    }

    /// Orders are needed only where the food would go elsewhere without them (ruling 12).
    fn feeding(&self, meals: usize) -> Option<Intent> {
        let chosen = self.meals.get(..meals)?;
        let by_default = self.start.hungry();
        let differs = by_default.iter().take(meals).any(|meal| !chosen.contains(meal));
        let orders = chosen.iter().map(|(at, planet)| Order::Feed(*at, Some(*planet)));
        differs.then(|| Intent { orders: orders.collect(), reason: Reason::FeedBest })
    }
}
