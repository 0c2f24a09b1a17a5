//! The board as the strong bot sees it: what each sector is worth, and who can reach it.

use super::visitors::{self, Visitor};
use crate::base::dice::Rng;
use crate::games::sectors::campaign::State;
use crate::games::sectors::campaign::plan::Plan;
use crate::games::sectors::campaign::victory::income;
use crate::games::sectors::campaign::world::{Holding, Place};
use crate::games::sectors::numbers::Numbers;
use crate::games::sectors::sector::Sector;
use crate::games::sectors::tables::{Class, Prices, Resource, Ships};
use crate::prelude::*;
use crate::turns::PlayerId;

/// The turns for which a sector is expected to stay with its taker.
const HORIZON: u32 = 5;
/// A victory point, in units of goods.
const POINT: f64 = 1.5;
/// The share of a planet's yield that is profit.
const PROFIT: f64 = 0.35;
/// The most, in percent, by which chance moves a sector's appeal, so that no rival can foretell the choice.
const WHIM: u32 = 15;
/// Nearer than this, fleets can meet within a turn or two.
const WAR_DISTANCE: u32 = 4;
const BOARD_WIDTH: u32 = 9;

pub struct Survey<'a> {
    /// The player's turn before any order, but with the technology that is to be bought.
    pub own: Plan<'a>,
    pub rivals: Vec<Plan<'a>>,
    sites: Vec<Site<'a>>,
    /// The rival who is nearest to winning.
    leader: Option<PlayerId>,
}

pub struct Site<'a> {
    pub place: &'a Place,
    /// What holding it brings.
    pub worth: f64,
    /// A factor near 1.
    pub whim: f64,
    /// A rival who can place influence here.
    pub suitor: Option<PlayerId>,
    /// The distance to the nearest sector that a rival can lose, or else to a rival's home.
    pub front: u32,
    /// Its holder after the player's influence, if nobody else places any.
    pub holding: Option<Holding>,
    pub visitors: Vec<Visitor>,
}

/// What a unit of goods fetches in the long run.
pub fn usual_price(numbers: &Numbers) -> f64 {
    f64::from(numbers.price_ladder.iter().sum::<u32>()) / 3.0
}

pub fn fleet_worth(ships: Ships, numbers: &Numbers) -> f64 {
    let [_, usual, _] = numbers.price_ladder;
    numbers.worth(ships, Prices { food: usual, metal: usual, energy: usual }).into()
}

/// A player's yen, with the stock at this turn's prices.
pub fn wealth(plan: &Plan) -> f64 {
    let (empire, prices) = (&plan.deeds.empire, plan.world().prices);
    let goods = |amount: u32, price: u32| f64::from(amount) * f64::from(price);
    f64::from(empire.yen) + goods(empire.metal, prices.metal) + goods(empire.energy, prices.energy)
}

/// The units of goods that a sector's planets give in a turn.
pub fn output(place: &Place, numbers: &Numbers) -> u32 {
    place.planets.iter().flat_map(|planet| Resource::ALL.map(|good| numbers.yields(*planet, good))).sum()
}

/// The class that does the most for its price: its fire, its hull and its range all count.
pub fn best_class(numbers: &Numbers) -> Class {
    let merit = |class: Class| {
        let (row, worth) = (numbers.ship(class), fleet_worth(Ships::only(class, 1), numbers));
        let fire = row.dice * (numbers.die_sides + 1 - row.hits_on);
        f64::from(fire * row.hull * row.range.min(3)) / (worth * worth)
    };
    Class::ALL.into_iter().max_by(|a, b| merit(*a).total_cmp(&merit(*b))).unwrap_or(Class::Destroyer)
}

impl<'a> Survey<'a> {
    pub fn new(view: &'a State, player: PlayerId, rng: &mut Rng) -> Self {
        let others = || view.players.playing().filter(move |other| *other != player);
        let prospects =
            |rival: &PlayerId| view.world.empire(*rival).victory_points + 3 * income(view, *rival);
        let mut survey = Self {
            own: Plan::new(view, player),
            rivals: others().map(|rival| Plan::new(view, rival)).collect(),
            sites: Vec::new(),
            leader: others().max_by_key(prospects),
        };
        let fronts = survey.fronts();
        survey.sites = view.world.sectors.iter().map(|place| survey.look_at(place, &fronts, rng)).collect();
        for (at, visitor) in visitors::expected(&survey) {
            if let Some(site) = survey.sites.get_mut(at.index()) {
                visitors::admit(&mut site.visitors, visitor);
            }
        }
        survey
    }

    fn fronts(&self) -> Vec<Sector> {
        let foreign = Sector::all().into_iter().filter(|at| self.own.is_foreign(*at));
        let (homes, others): (Vec<_>, Vec<_>) =
            foreign.partition(|at| self.own.world().home_of(*at).is_some());
        if others.is_empty() { homes } else { others }
    }

    fn look_at(&self, place: &'a Place, fronts: &[Sector], rng: &mut Rng) -> Site<'a> {
        let (state, numbers) = (self.own.state, self.numbers());
        let turns_left =
            state.house_rules.turn_limit.map_or(HORIZON, |last| last.saturating_sub(state.turn) + 1);
        let turns = f64::from(turns_left.min(HORIZON));
        let points = self.point() * f64::from(numbers.points(&place.planets)) * turns;
        let goods = PROFIT * usual_price(numbers) * f64::from(output(place, numbers)) * (turns - 1.0);
        let suitor = self.rivals.iter().find(|rival| rival.may_influence(place.at).is_ok());
        Site {
            place,
            worth: points + goods,
            whim: f64::from(100 - WHIM + rng.below(2 * WHIM + 1)) / 100.0,
            suitor: suitor.map(|rival| rival.deeds.player),
            front: fronts.iter().map(|at| at.distance(place.at)).min().unwrap_or(BOARD_WIDTH),
            holding: place.holding,
            visitors: Vec::new(),
        }
    }

    pub fn player(&self) -> PlayerId {
        self.own.deeds.player
    }

    pub fn numbers(&self) -> &'a Numbers {
        self.own.numbers()
    }

    /// What one victory point is worth.
    pub fn point(&self) -> f64 {
        POINT * usual_price(self.numbers())
    }

    pub fn sites(&self) -> &[Site<'a>] {
        &self.sites
    }

    /// Notes what the player's influence is to make of a sector.
    pub fn expect_holding(&mut self, at: Sector, holding: Option<Holding>) {
        if let Some(site) = self.sites.get_mut(at.index()) {
            site.holding = holding;
        }
    }

    /// The sectors in which the player can build this turn, the nearest to the front first.
    pub fn shipyards(&self) -> Vec<&Site<'a>> {
        let mut yards: Vec<_> =
            self.sites.iter().filter(|site| self.own.may_build(site.place.at).is_ok()).collect();
        yards.sort_by_key(|site| site.front);
        yards
    }

    /// What a rival's loss is worth, as a share of the same gain of one's own.
    pub fn enmity(&self, rival: PlayerId) -> f64 {
        if self.leader == Some(rival) { 1.0 } else { 0.5 }
    }

    pub fn is_at_war(&self) -> bool {
        let mut own = self.sites.iter().filter(|site| site.place.owner() == Some(self.player()));
        own.any(|site| site.front <= WAR_DISTANCE || !site.visitors.is_empty())
    }
}
