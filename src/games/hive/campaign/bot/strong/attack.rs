//! Choosing the provinces to attack, by land and from the sea.

use core::cmp::Reverse;

use super::ledger::{Party, size};
use super::odds::to_beat;
use super::survey::Ground;
use super::{General, Reason};
use crate::games::hive::battle::{Battle, Force, Kind};
use crate::games::hive::campaign::map::Spot;
use crate::games::hive::campaign::order::Order;
use crate::games::hive::tables::Unit;
use crate::prelude::*;

/// Airwings are kept for provinces that expect at least so many defenders.
const WORTH_AIRWINGS: u32 = 3;
/// In percent, each turn.
const IMPATIENCE: u32 = 20;

pub struct Attack {
    target: Spot,
    parties: Vec<Party>,
    /// Their bases.
    airwings: Vec<Spot>,
}

impl Attack {
    fn directions(&self) -> u32 {
        let is_used = |side: &Spot| self.parties.iter().any(|party| party.via.unwrap_or(party.from) == *side);
        self.target.neighbours().into_iter().filter(is_used).count() as u32
    }
}

impl General<'_> {
    /// The best targets first, each with just the units that it needs.
    pub(super) fn choose_attacks(&mut self) -> Vec<Attack> {
        let survey = self.survey;
        let mut targets: Vec<Spot> = survey.all(Ground::Enemy).collect();
        targets.sort_by_cached_key(|hex| Reverse(survey.worth(*hex) * 2 + self.garrison(*hex)));
        let nerve = f64::from(55 + self.rng.below(20)) / 100.0;
        let mut attacks = Vec::new();
        for target in targets {
            let defence = survey.defence[target];
            let parties = self.ledger.gather(target, to_beat(defence, survey.walls(target)), defence > 0);
            let attack = Attack { target, parties, airwings: self.airwings_for(target) };
            if !attack.parties.is_empty() && self.dares(&attack, nerve) {
                attack.parties.iter().for_each(|party| self.ledger.assign(*party));
                self.ledger.airwings.retain(|base| !attack.airwings.contains(base));
                attacks.push(attack);
            }
        }
        attacks
    }

    fn garrison(&self, hex: Spot) -> u32 {
        self.survey.world.province(hex).map_or(0, |province| province.land_units())
    }

    fn airwings_for(&self, target: Spot) -> Vec<Spot> {
        if self.survey.defence[target] < WORTH_AIRWINGS.min(self.numbers.stack_limit) {
            return Vec::new();
        }
        let near =
            self.ledger.airwings.iter().filter(|base| base.distance(target) <= self.numbers.air_range());
        near.take(self.numbers.stack_limit as usize).copied().collect()
    }

    /// Against the garrison that it expects. A nation that can bear the losses better than its enemy also attacks at
    /// worse odds: with a force that can hardly grow, and now and then with a full stack that would wait at sea.
    fn dares(&mut self, attack: &Attack, nerve: f64) -> bool {
        let (survey, target, limit) = (self.survey, attack.target, self.numbers.stack_limit);
        let force = size(&attack.parties);
        let is_aboard = attack.parties.iter().all(|party| survey.is_sea(party.from));
        let is_full = force * 4 >= limit * 7 || force >= limit && is_aboard && self.rng.percent(IMPATIENCE);
        is_full && survey.world.owner(target).is_some_and(|owner| survey.poorer.contains(&owner))
            || self.oracle.chance(&self.battle(attack, survey.defence[target])) >= nerve
    }

    fn battle(&self, attack: &Attack, defenders: u32) -> Battle {
        let attacker = Force {
            armies: size(&attack.parties),
            airwings: attack.airwings.len() as u32,
            directions: Some(attack.directions()),
            ..Force::default()
        };
        let defender = Force {
            armies: defenders,
            fortress: self.survey.is_fortified(attack.target),
            ..Force::default()
        };
        Battle::under(&self.survey.view.house_rules, Kind::Land, attacker, defender)
    }

    /// A larger force loses less, and is better placed to hold what it takes.
    pub(super) fn strengthen(&mut self, attacks: &mut [Attack]) {
        for attack in attacks {
            let target = attack.target;
            let beyond =
                target.neighbours().into_iter().filter(|hex| self.survey.ground[*hex] == Ground::Enemy);
            let next: u32 = beyond.map(|hex| 2 + self.survey.defence[hex]).sum();
            let more = self.ledger.gather(target, self.survey.defence[target] * 2 + next * 2, false);
            more.iter().for_each(|party| self.ledger.assign(*party));
            attack.parties.extend(more);
        }
    }

    pub(super) fn order_attacks(&mut self, attacks: Vec<Attack>) {
        let (open, held): (Vec<Attack>, Vec<Attack>) =
            attacks.into_iter().partition(|attack| self.garrison(attack.target) == 0);
        for attack in held {
            let (hex, garrison) = (attack.target, self.garrison(attack.target));
            let Some(owner) = self.survey.world.owner(hex) else { continue };
            let chance = self.oracle.exact_chance(&self.battle(&attack, garrison));
            self.write_attack(&attack);
            let (force, directions) = (size(&attack.parties), attack.directions());
            self.ledger.conclude(Reason::Attack { hex, owner, force, directions, garrison, chance });
        }
        open.iter().for_each(|attack| self.write_attack(attack));
        self.ledger.conclude(Reason::WalkIn(open.iter().map(|attack| attack.target).collect()));
    }

    fn write_attack(&mut self, attack: &Attack) {
        attack.parties.iter().for_each(|party| self.ledger.write(*party));
        for &base in &attack.airwings {
            self.ledger.order(Order::Support { count: Some(1), base: Some(base), target: attack.target });
        }
    }

    /// Each airwing that no attack needs flies over the largest garrison in its range that may be attacked.
    pub(super) fn cover_garrisons(&mut self) {
        let mut covered: Vec<Spot> = Vec::new();
        for base in core::mem::take(&mut self.ledger.airwings) {
            let has_room = |hex: &Spot| {
                covered.iter().filter(|other| *other == hex).count() as u32 + 1 < self.numbers.stack_limit
            };
            let at_stake = |hex: &Spot| self.survey.threat[*hex].min(self.ledger.ending[*hex].total());
            let near = base.within(self.numbers.range(Unit::Airwing)).into_iter();
            let near = near.filter(|hex| self.survey.is_own(*hex) && at_stake(hex) > 0 && has_room(hex));
            if let Some(target) = near.max_by_key(at_stake) {
                covered.push(target);
                self.ledger.order(Order::Support { count: Some(1), base: Some(base), target });
            }
        }
        self.ledger.conclude(Reason::Cover);
    }
}
