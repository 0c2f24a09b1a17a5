//! The ships that are already at sea: landing troops, hunting, and going back for more.

use super::ledger::Ships;
use super::odds::to_beat;
use super::survey::Ground;
use super::{General, Reason};
use crate::games::hive::campaign::bot::troops::Troops;
use crate::games::hive::campaign::map::{Grid, Spot, UNREACHED, steps_to};
use crate::games::hive::campaign::world::Fleet;
use crate::games::hive::tables::{Building, Unit};
use crate::prelude::*;

/// What counts against a beach, in steps at sea.
const ENEMY_SERVED: u32 = 4;
const FREE_SERVED: u32 = 12;
const OWN_COAST: u32 = 14;
const TOO_STRONG: u32 = 25;
/// The most that a capitol, or much unclaimed land, counts for one.
const PRIZE: u32 = 4;

/// A beach, and the sea to land on it from.
#[derive(Clone, Copy)]
pub struct Course {
    pub sea: Spot,
    pub beach: Spot,
}

impl General<'_> {
    /// Whether a fleet with so many destroyers dares to enter a sea. A full stack takes on any fleet of a poorer nation.
    fn can_enter(&self, sea: Spot, destroyers: u32) -> bool {
        let survey = self.survey;
        let is_full = destroyers >= self.numbers.stack_limit;
        let is_no_bar = |fleet: &Fleet| {
            fleet.owner == survey.player
                || fleet.destroyers * 4 < destroyers * 3
                || is_full && survey.poorer.contains(&fleet.owner)
        };
        survey.is_sea(sea) && survey.world.fleets_at(sea).all(is_no_bar)
    }

    pub(super) fn by_sea(&self, goals: Vec<Spot>, destroyers: u32) -> Grid<u32> {
        steps_to(goals, &|sea| self.can_enter(sea, destroyers))
    }

    pub(super) fn can_take(&self, beach: Spot, troops: u32) -> bool {
        to_beat(self.survey.defence[beach], self.survey.walls(beach)) <= troops
    }

    /// What speaks against landing so many troops on a hex, if there is any point in it.
    fn drawback(&self, beach: Spot, troops: u32) -> Option<u32> {
        let survey = self.survey;
        let if_served = |steps| if self.served[beach] { steps } else { 0 };
        let danger = if survey.threat[beach] > troops { 2 } else { 0 };
        Some(match survey.ground[beach] {
            Ground::Free => {
                if_served(FREE_SERVED) + danger + PRIZE.saturating_sub(survey.free_land[beach] / 8)
            }
            Ground::Enemy if !self.can_take(beach, troops) => TOO_STRONG + survey.defence[beach] / 4,
            Ground::Enemy if survey.world.founder(beach).is_some() => 0,
            Ground::Enemy => if_served(ENEMY_SERVED) + danger + PRIZE,
            _ if survey.is_at_peace(beach) => return None,
            _ => OWN_COAST + PRIZE + survey.to_foreign[beach],
        })
    }

    /// The best of the `wanted` beaches for a fleet that is so many `steps` from each sea.
    pub(super) fn best_course(
        &self,
        steps: &Grid<u32>,
        troops: u32,
        wanted: &dyn Fn(Spot) -> bool,
    ) -> Option<Course> {
        let shores =
            self.survey.shores.iter().filter(|(sea, beach)| steps[*sea] != UNREACHED && wanted(*beach));
        let weighed = shores.filter_map(|&(sea, beach)| {
            Some((steps[sea] + self.drawback(beach, troops)?, Course { sea, beach }))
        });
        weighed.min_by_key(|(weight, course)| (*weight, steps[course.sea])).map(|(_, course)| course)
    }

    /// Other fleets will look elsewhere, unless the beach needs them too.
    pub(super) fn serve(&mut self, beach: Spot, troops: u32) {
        if self.can_take(beach, troops) {
            let radius = if self.survey.ground[beach] == Ground::Free { 3 } else { 2 };
            self.served[beach] = true;
            beach
                .walk(radius, &|hex| !self.survey.is_sea(hex))
                .into_iter()
                .for_each(|(hex, _)| self.served[hex] = true);
        }
    }

    /// The seas that ships can end this turn in, their own first.
    fn berths(&self, ships: Ships, from: Spot) -> Vec<Spot> {
        let aboard = [(ships.destroyers, Unit::Destroyer), (ships.transports(), Unit::Transport)];
        let range = aboard
            .into_iter()
            .filter(|(count, _)| *count > 0)
            .map(|(_, unit)| self.numbers.range(unit))
            .min();
        let mut seas: Vec<Spot> = from.neighbours().into();
        seas.extend(
            from.walk(range.unwrap_or(1), &|sea| self.can_enter(sea, 0))
                .into_iter()
                .filter(|(_, steps)| *steps > 1)
                .map(|(sea, _)| sea),
        );
        // Ruling 17: a new ship may not sail in among enemies.
        let destroyers = if self.ledger.has_launched[from] { 0 } else { ships.destroyers };
        seas.retain(|sea| self.can_enter(*sea, destroyers) && self.ledger.to_make_way(*sea, ships).is_some());
        [vec![from], seas].concat()
    }

    /// Sails as near to a goal as it can, out of the reach of stronger fleets where that is no longer. Returns where
    /// the ships end.
    pub(super) fn steer(&mut self, ships: Ships, from: Spot, steps: &Grid<u32>) -> Spot {
        let rank = |sea: &Spot| (steps[*sea], self.survey.sea_threat[*sea].saturating_sub(ships.destroyers));
        let to = self.berths(ships, from).into_iter().min_by_key(rank).unwrap_or(from);
        let displaced = if to == from { None } else { self.ledger.to_make_way(to, ships) };
        self.ledger.sail(ships, from, to);
        self.ledger.sail(displaced.unwrap_or_default(), to, from);
        to
    }

    /// Each loaded fleet makes for its best beach. Once it is there, its troops are as ready as any on land.
    pub(super) fn sail_with_troops(&mut self) {
        let survey = self.survey;
        let mut fleets: Vec<&Fleet> =
            survey.world.fleets_of(survey.player).filter(|fleet| fleet.cargo() > 0).collect();
        fleets.sort_by_key(|fleet| u32::MAX - fleet.cargo());
        for fleet in fleets {
            let ships = Ships { destroyers: fleet.destroyers, loaded: fleet.cargo(), empty: 0 };
            let steps = self.by_sea(vec![fleet.hex], ships.destroyers);
            let Some(Course { sea, beach }) = self.best_course(&steps, ships.loaded, &|_| true) else {
                continue;
            };
            self.serve(beach, ships.loaded);
            let mut goals = survey.world.map.seas_beside(beach);
            goals.retain(|goal| *goal == sea || steps[*goal] != UNREACHED);
            let to = self.steer(ships, fleet.hex, &self.by_sea(goals, ships.destroyers));
            let arrives = to.touches(beach);
            if arrives {
                let Troops { armies, cavalry } = self.ledger.veterans[to];
                self.ledger.veterans[to] =
                    Troops { armies: armies + fleet.armies, cavalry: cavalry + fleet.cavalry };
            }
            self.ledger.conclude(Reason::Voyage { beach, arrives });
        }
    }

    /// Idle destroyers go after the nearest fleet that they can beat, and sooner after one with troops aboard.
    pub(super) fn hunt(&mut self) {
        for from in self.survey.all(Ground::Sea) {
            let destroyers = self.ledger.idle_ships[from].destroyers;
            if destroyers == 0 {
                continue;
            }
            let steps = self.by_sea(vec![from], destroyers);
            let prey = self.survey.enemy_fleets().filter(|fleet| steps[fleet.hex] != UNREACHED);
            let Some(prey) =
                prey.min_by_key(|fleet| steps[fleet.hex] + if fleet.cargo() > 0 { 0 } else { PRIZE })
            else {
                continue;
            };
            self.close_in(from, prey);
            self.ledger.conclude(Reason::Hunt { sea: prey.hex, owner: prey.owner });
        }
    }

    /// The prey may sail off, so the destroyers that are not needed in its sea take the seas around it.
    pub(super) fn close_in(&mut self, from: Spot, prey: &Fleet) {
        let pack = |destroyers| Ships { destroyers, ..Ships::default() };
        let (all, enough) = (self.ledger.idle_ships[from].destroyers, to_beat(prey.destroyers, 0) + 1);
        let mut exits = self.berths(pack(enough), from);
        exits.retain(|sea| sea.touches(prey.hex));
        self.rng.shuffle(&mut exits);
        exits.truncate((all / enough).saturating_sub(1) as usize);
        exits.iter().for_each(|exit| self.ledger.sail(pack(enough), from, *exit));
        let rest = all - enough * exits.len() as u32;
        self.steer(pack(rest), from, &self.by_sea(vec![prey.hex], rest));
    }

    /// Empty transports go where troops wait or can be bought.
    pub(super) fn fetch_troops(&mut self) {
        let (survey, ledger) = (self.survey, &self.ledger);
        let has_troops = |hex: Spot| {
            survey.is_at_peace(hex)
                && (ledger.ending[hex].total() > 0 || ledger.will_serve(hex, Building::MilitaryBase))
        };
        let quays = survey.shores.iter().filter(|(_, hex)| has_troops(*hex)).map(|(sea, _)| *sea);
        let steps = self.by_sea(quays.collect(), 0);
        for from in survey.all(Ground::Sea) {
            let empty = self.ledger.idle_ships[from].empty;
            if empty > 0 {
                self.steer(Ships { empty, ..Ships::default() }, from, &steps);
            }
        }
        self.ledger.conclude(Reason::Fetch);
    }
}
