//! Garrisons for what enemies can reach.

use core::cmp::Reverse;

use super::ledger::size;
use super::odds::{to_beat, to_match};
use super::{General, Reason};
use crate::games::hive::campaign::map::Spot;
use crate::games::hive::campaign::order::Order;
use crate::games::hive::tables::Building;
use crate::prelude::*;

/// Enemies within so many hexes of the capitol are watched, though they cannot attack yet.
const WATCHED: u32 = 3;
/// The least [`Survey::worth`](super::Survey::worth) of a province that is defended before attacks are made larger.
const WORTH_GUARDING: u32 = 6;

impl General<'_> {
    /// Against what can attack now, and against what is on its way if next turn's income could not match that.
    pub(super) fn guard_capitol(&mut self) {
        let survey = self.survey;
        let hex = survey.world.nation(survey.player).capitol;
        let near = |other: Spot| other.distance(hex) <= WATCHED.max(self.numbers.reach());
        let enemies = survey.world.provinces.iter().filter(|province| province.owner != survey.player);
        let ashore: u32 =
            enemies.filter(|province| near(province.hex)).map(|province| province.land_units()).sum();
        let aboard: u32 =
            survey.enemy_fleets().filter(|fleet| near(fleet.hex)).map(|fleet| fleet.cargo()).sum();
        if !survey.has_capitol() || ashore + aboard == 0 {
            return;
        }
        let needed =
            |enemies| if enemies == 0 { 0 } else { to_match(to_beat(enemies, 0), survey.walls(hex)).max(2) };
        let later =
            survey.world.income_under(self.numbers, survey.player) / self.numbers.cost(survey.staple());
        let wanted = needed(survey.threat[hex]).max(needed(ashore + aboard).saturating_sub(later));
        if self.garrison_with(hex, wanted) > 0 {
            self.ledger.order(Order::Hold(Some(hex)));
        }
        self.ledger.conclude(Reason::GuardCapitol { hex, threat: ashore + aboard });
    }

    /// Buys, keeps and fetches up to `wanted` more defenders, and returns how many. Buying comes first, as it leaves
    /// the older units free to attack.
    pub(super) fn garrison_with(&mut self, hex: Spot, wanted: u32) -> u32 {
        let [staple, dearer] = self.survey.by_price();
        self.ledger.buy(staple, wanted.min(self.ledger.room(hex, staple)), hex, None);
        let mut found = self.ledger.keep(hex, wanted);
        for party in self.ledger.gather(hex, wanted - found, false) {
            self.ledger.send(party);
            found += party.count;
        }
        self.ledger.buy(dearer, (wanted - found).min(self.ledger.room(hex, dearer)), hex, None);
        found + self.ledger.keep(hex, wanted - found)
    }

    /// The defenders that a province still needs, if enough can be found to stand a chance.
    fn shortfall(&self, hex: Spot) -> Option<u32> {
        let needed = to_match(self.survey.threat[hex], self.survey.walls(hex)) + 1;
        let (spare, staple) = (self.ledger.all_spare(hex), self.survey.staple());
        let staying = self.ledger.ending[hex].total().saturating_sub(spare);
        let bought = if self.ledger.produces(hex, staple) { self.ledger.affordable(staple) } else { 0 };
        let found = staying + spare + bought + size(&self.ledger.gather(hex, needed, false));
        (found * 3 >= needed * 2).then(|| needed.saturating_sub(staying))
    }

    /// The provinces that enemies can reach, the most valuable first.
    fn threatened(&self) -> Vec<Spot> {
        let mut hexes = self.survey.provinces.clone();
        hexes.retain(|hex| self.survey.threat[*hex] > 0);
        hexes.sort_by_cached_key(|hex| (Reverse(self.survey.worth(*hex)), self.survey.to_enemy[*hex]));
        hexes
    }

    pub(super) fn guard_buildings(&mut self) {
        for hex in self.threatened().into_iter().filter(|hex| self.survey.worth(*hex) >= WORTH_GUARDING) {
            let Some(wanted) = self.shortfall(hex) else { continue };
            self.garrison_with(hex, wanted);
            self.ledger.conclude(Reason::Guard { hex, threat: self.survey.threat[hex], fortifies: false });
        }
    }

    pub(super) fn guard_border(&mut self) {
        let mut hexes = self.threatened();
        hexes.retain(|hex| self.survey.worth(*hex) < WORTH_GUARDING && self.survey.to_enemy[*hex] == 1);
        hexes.retain(|hex| self.shortfall(*hex).map(|wanted| self.garrison_with(*hex, wanted)).is_some());
        self.ledger.conclude(Reason::GuardBorder);
        hexes.into_iter().for_each(|hex| self.fortify(hex));
    }

    /// Where a fortress costs less than the units that it stands in for.
    fn fortify(&mut self, hex: Spot) {
        let (garrison, threat) = (self.ledger.ending[hex].total(), self.survey.threat[hex]);
        let saved = garrison - to_match(garrison, self.numbers.fortress_bonus);
        let worth = saved * self.numbers.cost(self.survey.staple()) * 2;
        if threat >= garrison && self.is_plot(hex) && self.build(hex, Building::Fortress, worth) {
            self.ledger.conclude(Reason::Guard { hex, threat, fortifies: true });
        }
    }
}
