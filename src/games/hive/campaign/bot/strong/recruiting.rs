//! Buying land units for each continent that needs them.

use super::march::Goals;
use super::survey::{Ground, Land};
use super::{General, Reason};
use crate::games::hive::campaign::map::{Grid, Spot};
use crate::games::hive::tables::Unit;
use crate::prelude::*;

/// The unclaimed hexes that one unit is expected to claim.
const CLAIMS_EACH: u32 = 3;
/// Bases so many steps further from the front than the nearest still recruit.
const DEPTH: u32 = 2;

impl General<'_> {
    fn count_on(&self, land: &Land, unit: Unit) -> u32 {
        land.hexes.iter().map(|hex| self.ledger.ending[*hex][unit]).sum()
    }

    fn troops_on(&self, land: &Land) -> u32 {
        self.count_on(land, Unit::Army) + self.count_on(land, Unit::Cavalry)
    }

    /// A land's bases that are nearest to the front, the nearest first.
    fn front_bases(&self, land: &Land, front: &Grid<u32>) -> Vec<Spot> {
        let mut bases = land.hexes.clone();
        bases.retain(|hex| self.ledger.produces(*hex, Unit::Army));
        bases.sort_by_key(|hex| front[*hex]);
        let deepest = bases.first().map_or(0, |hex| front[*hex].saturating_add(DEPTH));
        bases.retain(|hex| front[*hex] <= deepest);
        bases
    }

    /// Buys what fits in a base, and sends it on. Returns how many.
    fn enlist(&mut self, base: Spot, unit: Unit, most: u32, goals: &Goals) -> u32 {
        let bought = self.ledger.buy(unit, most.min(self.ledger.room(base, unit)), base, None);
        self.move_up(base, goals);
        bought
    }

    pub(super) fn settlers_wanted(&self, land: &Land) -> u32 {
        let unclaimed =
            |hex: &&Spot| self.survey.ground[**hex] == Ground::Free && self.ledger.ending[**hex].total() == 0;
        (land.hexes.iter().filter(unclaimed).count() as u32)
            .div_ceil(CLAIMS_EACH)
            .saturating_sub(self.troops_on(land))
    }

    /// Cavalry can catch up with a border that has moved on, so it is bought when credits allow.
    pub(super) fn recruit_settlers(&mut self) {
        let (survey, goals) = (self.survey, self.goals());
        for land in survey.lands.iter().filter(|land| land.free > 0) {
            let Some(&base) = self.front_bases(land, &survey.to_foreign).first() else { continue };
            let wanted = self.settlers_wanted(land);
            let rides = survey.to_foreign[base] > 1
                && self.numbers.range(Unit::Cavalry) > self.numbers.range(Unit::Army)
                && self.ledger.affordable(Unit::Cavalry) * 2 >= wanted;
            self.enlist(base, if rides { Unit::Cavalry } else { survey.staple() }, wanted, &goals);
            self.ledger.conclude(Reason::Settlers { free: land.free });
        }
    }

    /// Twice what it expects to meet. A stronghold takes both types, as each has its own limit in a hex.
    fn soldiers_wanted(&self, land: &Land) -> (u32, u32) {
        let survey = self.survey;
        let defence: u32 = land.hexes.iter().map(|hex| survey.defence[*hex]).sum();
        let has_stronghold = land.hexes.iter().any(|hex| survey.is_stronghold(*hex));
        let [staple, dearer] = survey.by_price();
        let full = if has_stronghold { 2 * self.numbers.stack_limit } else { 0 };
        let staples = self.count_on(land, staple);
        let all = (2 * defence + 3 * land.hostile)
            .saturating_sub(self.troops_on(land))
            .max(full.saturating_sub(staples));
        (all, full.min(staples).saturating_sub(self.count_on(land, dearer)))
    }

    /// Shares the credits among the lands at war, by what each lacks.
    pub(super) fn recruit_soldiers(&mut self) {
        let (survey, goals) = (self.survey, self.goals());
        let mut needs = Vec::new();
        for land in survey.lands.iter().filter(|land| land.hostile > 0) {
            let bases = self.front_bases(land, &survey.to_enemy);
            if !bases.is_empty() {
                needs.push((land, bases, self.soldiers_wanted(land)));
            }
        }
        let mut lacking: u64 = needs.iter().map(|(.., (all, dearer))| u64::from(all + dearer)).sum();
        for (land, bases, (all, dearer)) in needs {
            let budget = u64::from(self.ledger.credits) * u64::from(all + dearer) / lacking.max(1);
            lacking -= u64::from(all + dearer);
            let kept = self.ledger.credits - budget as u32;
            self.ledger.credits -= kept;
            self.raise(&bases, all, dearer, &goals);
            self.ledger.credits += kept;
            let enemies = land
                .hexes
                .iter()
                .filter(|hex| !survey.is_own(**hex))
                .filter_map(|hex| survey.world.province(*hex));
            self.ledger
                .conclude(Reason::Soldiers { enemies: enemies.map(|province| province.land_units()).sum() });
        }
    }

    /// Half of the credits at most go to the dearer unit, until the bases have no room for the cheaper.
    fn raise(&mut self, bases: &[Spot], mut all: u32, dearer_wanted: u32, goals: &Goals) {
        let [staple, dearer] = self.survey.by_price();
        let share = if all == 0 { 1 } else { 2 };
        let first = dearer_wanted.min(self.ledger.affordable(dearer) / share);
        all = all.saturating_sub(self.enlist_among(bases, dearer, first, goals));
        for unit in [staple, staple, dearer, dearer] {
            all -= self.enlist_among(bases, unit, all, goals);
        }
    }

    fn enlist_among(&mut self, bases: &[Spot], unit: Unit, most: u32, goals: &Goals) -> u32 {
        let (wanted, mut bought) = (most.min(self.ledger.affordable(unit)), 0);
        for (done, &base) in bases.iter().enumerate() {
            let even = (wanted - bought).div_ceil((bases.len() - done) as u32);
            bought +=
                self.enlist(base, unit, even.max(self.numbers.stack_limit / 2).min(wanted - bought), goals);
        }
        bought
    }
}
