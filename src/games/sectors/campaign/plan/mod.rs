//! One player's turn, as far as it depends on nobody else: every cost and every rule of what may be ordered.
//! Validation, resolution and the bot all go through here.

mod economy;
mod fleets;
mod influence;
mod marks;
mod preview;
mod trial;

pub use marks::loose_mark;
pub use preview::preview;
pub use trial::Trial;

use super::State;
use super::event::{Event, Fed};
use super::fault::Fault;
use super::order::{Good, Order, Stage};
use super::world::{Empire, Place, World};
use crate::games::sectors::numbers::Numbers;
use crate::games::sectors::sector::Sector;
use crate::games::sectors::tables::{Resource, Ships, Technology};
use crate::prelude::*;
use crate::turns::PlayerId;

/// [`Self::play`] carries out a whole turn. A refused order changes nothing.
pub struct Plan<'a> {
    pub state: &'a State,
    pub deeds: Deeds,
    pub food: u32,
    /// The food that was left after production.
    pub spoilt: u32,
    /// Points not yet placed.
    pub influence: u32,
    pub bought_influence: u32,
    fed: Vec<Fed>,
    /// What robotics has taken off so far.
    metal_saved: u32,
}

/// What has just happened in a plan.
#[derive(Debug, Clone, Copy)]
pub enum Step {
    Harvest,
    Production,
    FreeInfluence,
    /// The order with that index was carried out, and now leaves nothing unsaid; or it was refused.
    Order(usize, Result<Order, Fault>),
}

/// What a plan hands on to the phases in which players meet.
pub struct Deeds {
    pub player: PlayerId,
    /// After all its payments.
    pub empire: Empire,
    pub events: Vec<Event>,
    /// Units bought, less units sold.
    pub demand: [i64; 3],
    pub influence: Vec<(Sector, u32)>,
    pub groups: Vec<Group>,
}

/// A player's ships in one sector.
#[derive(Debug, Clone, Copy)]
pub struct Group {
    pub at: Sector,
    /// Those that have not moved this turn.
    pub idle: Ships,
    pub arrived: Ships,
    /// Those of the idle that are told to stay.
    pub staying: Ships,
    pub raiding: bool,
}

impl Group {
    pub fn ships(&self) -> Ships {
        self.idle.plus(self.arrived)
    }
}

impl Deeds {
    pub fn group(&self, at: Sector) -> Option<&Group> {
        self.groups.get(at.index()).filter(|group| !group.ships().is_empty())
    }

    pub fn influence_on(&self, sector: Sector) -> u32 {
        self.influence.iter().filter(|(at, _)| *at == sector).map(|(_, points)| points).sum()
    }
}

impl<'a> Plan<'a> {
    /// The turn up to the harvest.
    pub fn new(state: &'a State, player: PlayerId) -> Self {
        let group = |place: &Place| Group {
            at: place.at,
            idle: place.ships_of(player),
            arrived: Ships::default(),
            staying: Ships::default(),
            raiding: false,
        };
        let deeds = Deeds {
            player,
            empire: Empire { ban: None, ..state.world.empire(player).clone() },
            events: Vec::new(),
            demand: [0; 3],
            influence: Vec::new(),
            groups: state.world.sectors.iter().map(group).collect(),
        };
        let mut plan = Self {
            state,
            deeds,
            food: 0,
            spoilt: 0,
            influence: 0,
            bought_influence: 0,
            fed: Vec::new(),
            metal_saved: 0,
        };
        plan.harvest();
        plan
    }

    pub fn world(&self) -> &'a World {
        &self.state.world
    }

    pub fn numbers(&self) -> &'a Numbers {
        &self.state.house_rules.tables
    }

    /// What a technology adds for this player: nothing until it is bought.
    pub fn bonus(&self, technology: Technology) -> u32 {
        self.numbers().bonus(technology, &self.deeds.empire.technologies)
    }

    /// Plays a turn of `orders`, which are sorted by [`Stage`], and shows each step to `watch`.
    pub fn play(
        state: &'a State,
        player: PlayerId,
        orders: &[Order],
        watch: &mut dyn FnMut(&Self, Step),
    ) -> Self {
        let mut plan = Self::new(state, player);
        let mut orders = orders.iter().enumerate().peekable();
        watch(&plan, Step::Harvest);
        for last in [Stage::OtherPlanets, Stage::Building, Stage::Raids] {
            while let Some((index, order)) = orders.next_if(|(_, order)| order.stage() <= last) {
                let outcome = plan.carry_out(*order);
                watch(&plan, Step::Order(index, outcome));
            }
            if last == Stage::OtherPlanets {
                plan.produce();
                watch(&plan, Step::Production);
            } else if last == Stage::Building {
                plan.gather_influence();
                watch(&plan, Step::FreeInfluence);
            }
        }
        plan
    }

    /// Carries out an order, and returns it with nothing left unsaid.
    pub fn carry_out(&mut self, order: Order) -> Result<Order, Fault> {
        match order {
            Order::Sell(resource, amount) => {
                let amount = amount.unwrap_or(self.held(Good::Resource(resource)).max(1));
                self.trade(resource, amount, true).map(|()| Order::Sell(resource, Some(amount)))
            }
            Order::Buy(resource, amount) => self.trade(resource, amount, false).map(|()| order),
            Order::Feed(at, planet) => self.feed(at, planet).map(|planet| Order::Feed(at, Some(planet))),
            Order::Research(technology) => self.research(technology).map(|()| order),
            Order::Ban(at) => self.ban(at).map(|()| order),
            Order::Build(ships, at) => self.build(ships, at).map(|at| Order::Build(ships, Some(at))),
            Order::BuyInfluence(points) => self.buy_influence(points).map(|()| order),
            Order::Influence(at, points) => {
                let points = points.unwrap_or(self.influence.max(1));
                self.place_influence(at, points).map(|()| Order::Influence(at, Some(points)))
            }
            Order::Move { ships, from, to } => self.move_ships(ships, from, to),
            Order::Stay(ships, at) => {
                for group in self.deeds.groups.iter_mut().filter(|group| at.is_none_or(|at| at == group.at)) {
                    group.staying = group.staying.plus(ships.among(group.idle));
                }
                Ok(order)
            }
            Order::Raid(at) => self.raid(at).map(|at| Order::Raid(Some(at))),
            Order::Pass => Ok(order),
        }
    }

    pub fn held(&self, good: Good) -> u32 {
        let empire = &self.deeds.empire;
        match good {
            Good::Resource(resource) => resource.of([self.food, empire.metal, empire.energy]),
            Good::Yen => empire.yen,
            Good::Influence => self.influence,
        }
    }

    /// How much it holds of each of [`Good::ALL`].
    pub fn balance(&self) -> [i64; 5] {
        Good::ALL.map(|good| self.held(good).into())
    }

    fn stock(&mut self, good: Good) -> &mut u32 {
        let empire = &mut self.deeds.empire;
        match good {
            Good::Resource(resource) => resource.of([&mut self.food, &mut empire.metal, &mut empire.energy]),
            Good::Yen => &mut empire.yen,
            Good::Influence => &mut self.influence,
        }
    }

    /// Pays all of a bill, or none of it.
    fn pay(&mut self, bill: &[(Good, u64)]) -> Result<(), Fault> {
        if let Some(&(good, needed)) = bill.iter().find(|(good, needed)| *needed > self.held(*good).into()) {
            return Err(Fault::Short { good, needed, held: self.held(good) });
        }
        bill.iter().for_each(|(good, amount)| *self.stock(*good) -= *amount as u32);
        Ok(())
    }

    /// The player's own sector, if it can work this turn.
    fn working(&self, at: Sector) -> Result<&'a Place, Fault> {
        let place = self.world().place(at);
        require(place.owner() == Some(self.deeds.player), Fault::NotYours(at))?;
        require(!place.blockaded, Fault::Blockaded(at))?;
        Ok(place)
    }
}

const METAL: Good = Good::Resource(Resource::Metal);
const ENERGY: Good = Good::Resource(Resource::Energy);

fn require(holds: bool, fault: Fault) -> Result<(), Fault> {
    if holds { Ok(()) } else { Err(fault) }
}
