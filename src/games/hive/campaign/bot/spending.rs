//! What the bot builds and buys.

use super::Bot;
use crate::games::hive::campaign::map::Spot;
use crate::games::hive::campaign::order::Order;
use crate::games::hive::tables::{Building, Unit};
use crate::prelude::*;

impl Bot<'_> {
    pub(super) fn build(&mut self) {
        let mut plots = self.provinces.clone();
        plots.retain(|hex| {
            self.world.founder(*hex).is_none()
                && self.world.building(*hex).is_none_or(|building| building == Building::Town)
        });
        if !self.world.has_capitol(self.player) {
            for (building, at) in [Building::MilitaryBase, Building::NavalBase].into_iter().zip(plots) {
                self.order(Order::Build { at, building, free: true });
            }
            return;
        }
        // Half of the purse is kept for units.
        let mut allowance = if self.provinces.len() < 5 { 0 } else { self.credits / 2 };
        let mut built = Vec::new();
        plots.sort_by_key(|hex| self.world.building(*hex).is_none());
        for at in plots {
            let Some(building) = self.wanted_at(at, &built) else { continue };
            let steps = [Building::Town, building].into_iter().skip(self.world.building(at).is_some().into());
            let steps: Vec<Building> = steps.take(if building == Building::Town { 1 } else { 2 }).collect();
            let cost: u32 = steps
                .iter()
                .map(|building| self.world.price_under(self.numbers, self.player, *building))
                .sum();
            if cost <= allowance {
                (allowance, self.credits) = (allowance - cost, self.credits - cost);
                steps.into_iter().for_each(|building| self.order(Order::Build { at, building, free: false }));
                built.push((at, building));
            }
        }
    }

    fn wanted_at(&mut self, at: Spot, built: &[(Spot, Building)]) -> Option<Building> {
        let lacks = |building, radius| {
            let planned =
                built.iter().any(|(hex, planned)| *planned == building && hex.distance(at) <= radius);
            let stands = |hex: &Spot| {
                self.world.building(*hex) == Some(building)
                    && (building == Building::City || self.world.owns(self.player, *hex))
            };
            !planned && !at.within(radius).iter().any(stands)
        };
        let is_new_town = self.world.building(at).is_none()
            && built.iter().all(|(_, building)| *building != Building::Town);
        match self.front[at] {
            2..=3 if lacks(Building::MilitaryBase, 2) => Some(Building::MilitaryBase),
            2 if lacks(Building::AirBase, 3) => Some(Building::AirBase),
            1 => (lacks(Building::Fortress, 3) && self.idle[at].total() > 8).then_some(Building::Fortress),
            _ if self.world.map.is_coastal(at) && self.is_cut_off(at) && lacks(Building::NavalBase, 4) => {
                Some(Building::NavalBase)
            }
            _ if lacks(Building::City, self.numbers.city_gap) && self.credits > 40 => Some(Building::City),
            _ => (is_new_town && self.world.count(self.player, Building::Town) < 4).then_some(Building::Town),
        }
    }

    /// Buys up to `most`, and returns how many it could afford.
    fn buy(&mut self, unit: Unit, most: u32, at: Spot, sea: Option<Spot>) -> u32 {
        let count = most.min(self.credits / self.numbers.cost(unit));
        if count > 0 {
            self.credits -= count * self.numbers.cost(unit);
            self.order(Order::Buy { unit, count: Some(count), at: Some(at), sea });
        }
        count
    }

    pub(super) fn recruit(&mut self) {
        let limit = self.numbers.stack_limit;
        if self.credits >= 10 {
            self.launch();
            for base in self.bases(Building::AirBase) {
                let is_free = self.world.province(base).is_some_and(|province| province.airwings == 0);
                self.buy(Unit::Airwing, u32::from(is_free && self.front[base] <= 2), base, None);
            }
        }
        for base in self.bases(Building::MilitaryBase) {
            let Some(garrison) = self.world.province(base) else { continue };
            // Far from any land to take, it buys no more than its ships can carry off.
            let room =
                (if self.is_cut_off(base) { limit / 2 } else { limit }).saturating_sub(garrison.armies);
            self.recruits[base].armies = self.buy(Unit::Army, room, base, None);
            let room = if self.is_cut_off(base) { 0 } else { (limit / 4).saturating_sub(garrison.cavalry) };
            self.recruits[base].cavalry = self.buy(Unit::Cavalry, room, base, None);
        }
    }

    fn launch(&mut self) {
        let afloat: u32 = self.world.fleets_of(self.player).map(|fleet| fleet.transports).sum();
        let Some(&harbour) = self.rng.pick(&self.bases(Building::NavalBase)) else { return };
        let wanted = self.provinces.len() as u32 / if self.is_cut_off(harbour) { 1 } else { 6 };
        let sea = self.rng.pick(&self.world.map.seas_beside(harbour)).copied();
        if afloat < wanted {
            let limit = self.numbers.stack_limit;
            self.buy(Unit::Transport, (self.credits / 4).min(limit / 2), harbour, sea);
            self.buy(Unit::Destroyer, (self.credits / 12).min(limit / 4), harbour, sea);
        }
    }
}
