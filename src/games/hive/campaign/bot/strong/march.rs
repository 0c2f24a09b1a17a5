//! Claiming land, and bringing up the units that have no other task.

use super::ledger::Party;
use super::survey::Ground;
use super::{General, Reason};
use crate::games::hive::campaign::bot::troops::LAND_UNITS;
use crate::games::hive::campaign::map::{Grid, Spot, UNREACHED};
use crate::games::hive::tables::{Building, Unit};
use crate::prelude::*;

/// So many units make for the enemy, even if unclaimed land is nearer.
const WAR_PARTY: u32 = 5;

/// Steps overland to where idle units are wanted.
pub struct Goals {
    /// Foreign land that no unit enters this turn.
    land: Grid<u32>,
    ships: Grid<u32>,
}

impl General<'_> {
    /// One unit for each unclaimed hex in reach, first for those that open the way to more.
    pub(super) fn claim(&mut self) {
        let survey = self.survey;
        let mut targets: Vec<Spot> = survey.all(Ground::Free).collect();
        targets.sort_by_cached_key(|hex| {
            let taken =
                hex.neighbours().into_iter().filter(|next| survey.ground[*next] != Ground::Free).count();
            (survey.world.founder(*hex).is_none(), taken)
        });
        targets.retain(|target| self.claim_hex(*target));
        self.ledger.conclude(Reason::Claim(targets));
    }

    fn claim_hex(&mut self, target: Spot) -> bool {
        let staple = self.survey.staple();
        let base = target.neighbours().into_iter().find(|base| self.ledger.produces(*base, staple));
        let party = match (self.ledger.gather(target, 1, false).pop(), base) {
            (Some(party), _) => party,
            (None, Some(from)) if self.ledger.buy(staple, 1, from, None) > 0 => {
                Party { from, via: None, to: target, unit: staple, count: 1 }
            }
            _ => return false,
        };
        self.ledger.send(party);
        true
    }

    pub(super) fn goals(&self) -> Goals {
        let (survey, ledger) = (self.survey, &self.ledger);
        let is_open =
            |hex: &Spot| !survey.is_sea(*hex) && !survey.is_own(*hex) && ledger.ending[*hex].total() == 0;
        let is_quay = |(sea, hex): &&(Spot, Spot)| {
            ledger.afloat[*sea].empty > 0 || ledger.will_serve(*hex, Building::NavalBase)
        };
        Goals {
            land: survey.overland(Spot::all().filter(is_open).collect()),
            ships: survey.overland(survey.shores.iter().filter(is_quay).map(|(_, hex)| *hex).collect()),
        }
    }

    /// The front moves first, which makes room for those behind it.
    pub(super) fn advance(&mut self) {
        let (survey, goals) = (self.survey, self.goals());
        let mut hexes = survey.hexes.clone();
        hexes.retain(|hex| self.ledger.all_spare(*hex) > 0);
        hexes.sort_by_key(|hex| (survey.to_foreign[*hex], goals.ships[*hex]));
        for &hex in &hexes {
            if survey.is_own(hex) && self.is_outnumbered(hex, 0) {
                self.fall_back(hex);
            }
        }
        hexes.into_iter().for_each(|hex| self.move_up(hex, &goals));
        self.ledger.conclude(Reason::Advance);
    }

    fn is_outnumbered(&self, hex: Spot, coming: u32) -> bool {
        self.survey.threat[hex] > 2 * (self.ledger.ending[hex].total() + coming)
            && self.survey.to_enemy[hex] <= 1
    }

    fn fall_back(&mut self, from: Spot) {
        let coming = self.ledger.all_spare(from);
        for unit in LAND_UNITS {
            let mut ways = self.ways(from, unit);
            ways.retain(|way| {
                !self.is_outnumbered(way.to, coming) && self.ledger.room(way.to, unit) >= way.count
            });
            if let Some(way) = ways.into_iter().max_by_key(|way| self.ledger.ending[way.to].total()) {
                self.ledger.send(way);
            }
        }
        self.ledger.conclude(Reason::FallBack(from));
    }

    /// Each hex that a hex's idle units of a type can go to without attacking.
    fn ways(&self, from: Spot, unit: Unit) -> Vec<Party> {
        let (survey, count) = (self.survey, self.ledger.spare(from, unit));
        let further = if survey.is_sea(from) { 0 } else { self.numbers.range(unit) - 1 };
        let roads = from.walk(further, &|hex| survey.is_own(hex)).into_iter().map(|(hex, _)| Some(hex));
        let mut ways: Vec<Party> = Vec::new();
        for via in [None].into_iter().chain(roads) {
            for to in via.unwrap_or(from).neighbours() {
                let is_open = matches!(survey.ground[to], Ground::Own | Ground::Free);
                if is_open && to != from && ways.iter().all(|way| way.to != to) {
                    ways.push(Party { from, via, to, unit, count });
                }
            }
        }
        ways
    }

    /// Moves a hex's idle units nearer to a goal. Settlers fan out, and soldiers keep together.
    pub(super) fn move_up(&mut self, from: Spot, goals: &Goals) {
        let (survey, coming) = (self.survey, self.ledger.all_spare(from));
        let is_war =
            survey.to_enemy[from] != UNREACHED && (coming >= WAR_PARTY || goals.land[from] == UNREACHED);
        let steps = match from {
            _ if is_war => &survey.to_enemy,
            _ if survey.is_at_peace(from) => &goals.ships,
            _ if survey.is_sea(from) => &survey.to_foreign,
            _ => &goals.land,
        };
        for unit in LAND_UNITS {
            if self.ledger.spare(from, unit) == 0 {
                continue;
            }
            let mut ways = self.ways(from, unit);
            ways.retain(|way| steps[way.to] < steps[from] && !self.is_outnumbered(way.to, coming));
            let share = if is_war || survey.is_at_peace(from) { u32::MAX } else { coming.div_ceil(3) };
            while let Some(party) = self.next_party(&ways, steps, share) {
                self.ledger.send(party);
            }
        }
    }

    /// Up to `share` units, for the way that ends nearest to a goal and among the fewest others.
    fn next_party(&self, ways: &[Party], steps: &Grid<u32>, share: u32) -> Option<Party> {
        let ledger = &self.ledger;
        let sized = |way: &Party| Party {
            count: share.min(ledger.spare(way.from, way.unit)).min(ledger.room(way.to, way.unit)),
            ..*way
        };
        let parties = ways.iter().map(sized).filter(|party| party.count > 0);
        parties.min_by_key(|party| (steps[party.to], ledger.ending[party.to].total()))
    }
}
