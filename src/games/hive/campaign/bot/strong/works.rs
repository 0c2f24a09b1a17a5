//! What the bot builds.

use super::odds::to_match;
use super::{General, Reason};
use crate::games::hive::campaign::map::Spot;
use crate::games::hive::campaign::order::Order;
use crate::games::hive::tables::{BUILDINGS, Building, UNITS, Unit};
use crate::prelude::*;

/// A building for income must pay for itself within so many turns.
const PAYBACK: u32 = 16;
/// And stand so many steps from any enemy.
const SAFE_STEPS: u32 = 3;
/// A land with so many unclaimed hexes is worth a base.
const WORTH_SETTLING: u32 = 8;

impl General<'_> {
    /// Whether a hex is bare or has a town, and has had no other work this turn.
    pub(super) fn is_plot(&self, hex: Spot) -> bool {
        self.may_rebuild(hex) && self.ledger.buildings[hex].is_none_or(|building| building == Building::Town)
    }

    /// Whether a hex could take a base, if need be in the place of something else.
    pub(super) fn may_rebuild(&self, hex: Spot) -> bool {
        let is_base = UNITS.iter().any(|row| self.ledger.buildings[hex] == Some(row.base));
        self.survey.is_own(hex)
            && self.survey.world.founder(hex).is_none()
            && !self.ledger.is_new[hex]
            && !is_base
    }

    /// Ruling 21.
    fn is_first_harbour(&self, hex: Spot) -> bool {
        let world = self.survey.world;
        let nation = world.nation(self.survey.player);
        let is_built = |hex: &Spot| {
            self.ledger.is_new[*hex]
                && world.building(*hex) != Some(Building::Town)
                && world.map.is_coastal(*hex)
        };
        let is_due = !nation.had_harbour && !world.map.is_coastal(nation.capitol);
        is_due && world.map.is_coastal(hex) && !self.survey.provinces.iter().any(is_built)
    }

    /// What must be built in a hex, in turn, for it to have that building. Anything but a town is torn down first.
    fn stages(&self, hex: Spot, building: Building) -> Option<Vec<Building>> {
        match (self.ledger.buildings[hex], building) {
            (Some(Building::Town), Building::Town) => None,
            (Some(Building::Town), _) => Some(vec![building]),
            _ if self.is_first_harbour(hex) => {
                (building == Building::NavalBase).then(|| vec![Building::Town])
            }
            (_, Building::Town) => Some(vec![building]),
            _ => Some(vec![Building::Town, building]),
        }
    }

    fn price(&self, hex: Spot, building: Building) -> Option<u32> {
        let towns = self
            .survey
            .provinces
            .iter()
            .filter(|hex| self.ledger.buildings[**hex] == Some(Building::Town))
            .count() as u32;
        let price = |stage| self.numbers.price(stage, towns);
        Some(self.stages(hex, building)?.into_iter().map(price).sum())
    }

    /// Builds if that takes no more than `budget`, and returns whether it did.
    pub(super) fn build(&mut self, at: Spot, building: Building, budget: u32) -> bool {
        let (Some(stages), Some(price)) = (self.stages(at, building), self.price(at, building)) else {
            return false;
        };
        if price > budget.min(self.ledger.credits) || !self.survey.has_capitol() || !self.may_rebuild(at) {
            return false;
        }
        if !self.is_plot(at) {
            self.ledger.order(Order::Demolish { at, named: None, to_town: false });
        }
        stages.into_iter().for_each(|building| self.ledger.order(Order::Build { at, building, free: false }));
        self.ledger.credits -= price;
        (self.ledger.buildings[at], self.ledger.is_new[at]) = (Some(building), true);
        true
    }

    /// Ruling 20. The military base goes where it is safe and near the lost capitol, and the naval base near that.
    pub(super) fn designate_bases(&mut self) {
        let survey = self.survey;
        let (world, nation) = (survey.world, survey.world.nation(survey.player));
        let mut near = nation.capitol;
        for (base, had) in
            [(Building::MilitaryBase, nation.had_military_base), (Building::NavalBase, nation.had_naval_base)]
        {
            if survey.has_capitol() || had || world.count(survey.player, base) > 0 {
                continue;
            }
            let fits = |hex: &&Spot| {
                self.may_rebuild(**hex) && (base != Building::NavalBase || world.map.is_coastal(**hex))
            };
            let sites = survey.provinces.iter().filter(fits);
            if let Some(&at) = sites.min_by_key(|hex| (survey.threat[**hex] > 0, hex.distance(near))) {
                (self.ledger.buildings[at], near) = (Some(base), at);
                self.ledger.order(Order::Build { at, building: base, free: true });
                self.ledger.conclude(Reason::FreeBase(at, base));
            }
        }
    }

    /// A base on each land that is worth having and has none, with the guard that it needs until it produces.
    pub(super) fn build_first_bases(&mut self) {
        let (survey, mut built) = (self.survey, Vec::new());
        for land in survey.lands.iter().filter(|land| land.hostile > 0 || land.free >= WORTH_SETTLING) {
            if land.hexes.iter().any(|hex| self.ledger.will_serve(*hex, Building::MilitaryBase)) {
                continue;
            }
            let exposure = |hex: Spot| survey.threat[hex].saturating_sub(self.ledger.all_spare(hex));
            let sites = land.hexes.iter().copied().filter(|hex| self.may_rebuild(*hex));
            let site = sites.min_by_key(|hex| (exposure(*hex), survey.threat[*hex], survey.to_foreign[*hex]));
            if let Some(at) = site.filter(|at| self.build(*at, Building::MilitaryBase, u32::MAX)) {
                self.garrison_with(at, to_match(survey.threat[at], 0));
                built.push(at);
            }
        }
        self.ledger.conclude(Reason::Bases(built));
    }

    /// Bases follow the front, for a third of the credits at most.
    pub(super) fn build_forward_bases(&mut self) {
        let (survey, kept, mut built) = (self.survey, self.ledger.credits / 3 * 2, Vec::new());
        let mut sites = survey.provinces.clone();
        sites.retain(|hex| survey.threat[*hex] <= self.ledger.ending[*hex].total());
        sites.sort_by_key(|hex| {
            (survey.to_enemy[*hex].max(2), survey.to_foreign[*hex], self.ledger.buildings[*hex].is_none())
        });
        for at in sites {
            let spacing = match survey.to_enemy[at] {
                ..=2 => 2,
                _ if survey.to_foreign[at] == 1 && survey.free_land[at] >= 2 * WORTH_SETTLING => 3,
                _ => continue,
            };
            let near = at.walk(spacing, &|hex| survey.is_own(hex));
            let is_served = near.iter().any(|(hex, _)| self.ledger.will_serve(*hex, Building::MilitaryBase));
            if !is_served
                && self.is_plot(at)
                && self.build(at, Building::MilitaryBase, self.ledger.credits.saturating_sub(kept))
            {
                built.push(at);
            }
        }
        self.ledger.conclude(Reason::Bases(built));
    }

    /// Airwings in range of strongholds, where there is no room for more land units.
    pub(super) fn build_air_bases(&mut self) {
        let (survey, kept) = (self.survey, self.ledger.credits / 2);
        let strongholds: Vec<Spot> =
            survey.hexes.iter().copied().filter(|hex| survey.is_stronghold(*hex)).collect();
        for &at in survey.provinces.iter().filter(|_| self.numbers.air_bonus > 0) {
            let is_near = |hex: &&Spot| hex.distance(at) <= self.numbers.air_range();
            let Some(&stronghold) = strongholds.iter().find(is_near) else { continue };
            if survey.threat[at] > self.ledger.ending[at].total() {
                continue;
            }
            if self.is_plot(at) {
                self.build(at, Building::AirBase, self.ledger.credits.saturating_sub(kept));
            } else if survey.world.province(at).is_some_and(|base| base.airwings == 0) {
                self.ledger.buy(Unit::Airwing, 1, at, None);
            }
            self.ledger.conclude(Reason::AirBase { at, stronghold });
        }
    }

    /// Puts what is left into the buildings that pay best.
    pub(super) fn invest(&mut self) {
        let (survey, view) = (self.survey, self.survey.view);
        let turns =
            view.house_rules.turn_limit.map_or(PAYBACK, |last| last.saturating_sub(view.turn).min(PAYBACK));
        let mut plots = survey.provinces.clone();
        plots.retain(|hex| {
            self.is_plot(*hex) && survey.to_enemy[*hex] >= SAFE_STEPS && survey.threat[*hex] == 0
        });
        plots.sort_by_key(|hex| self.ledger.buildings[*hex].is_none());
        let (before, mut gain) = (self.ledger.credits, 0);
        for at in plots {
            let now = self.numbers.income(self.ledger.buildings[at]);
            let rise = |building| self.numbers.income(Some(building)).saturating_sub(now);
            let options = BUILDINGS
                .iter()
                .map(|row| row.id)
                .filter(|building| rise(*building) > 0 && self.is_wise(at, *building));
            let profit =
                |building| Some(((rise(building) * turns).checked_sub(self.price(at, building)?)?, building));
            let Some((_, best)) = options.filter_map(profit).max() else { continue };
            let rise = rise(best);
            gain += if self.build(at, best, u32::MAX) { rise } else { 0 };
        }
        self.ledger.conclude(Reason::Invest { cost: before - self.ledger.credits, gain });
    }

    /// Whether a building may stand there. A plain town must not raise the price of every later building.
    fn is_wise(&self, at: Spot, building: Building) -> bool {
        let is_city = |hex: &Spot| self.ledger.buildings[*hex] == Some(Building::City);
        match building {
            Building::City => !at.within(self.numbers.city_gap).iter().any(is_city),
            Building::NavalBase => self.survey.world.map.is_coastal(at),
            Building::Town => {
                self.price(at, building).is_some_and(|price| price <= self.numbers.price(building, 2))
            }
            _ => true,
        }
    }
}
