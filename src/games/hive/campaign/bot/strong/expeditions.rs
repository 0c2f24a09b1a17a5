//! New fleets, and the ports that they leave from.

use super::fleets::Course;
use super::ledger::{Party, Ships, size};
use super::odds::to_beat;
use super::survey::{Ground, Land};
use super::{General, Reason};
use crate::games::hive::campaign::bot::troops::LAND_UNITS;
use crate::games::hive::campaign::map::{Spot, UNREACHED};
use crate::games::hive::campaign::world::Fleet;
use crate::games::hive::tables::{Building, Unit};
use crate::prelude::*;

/// For each purpose, in a turn.
const MOST_LAUNCHES: u32 = 3;
/// No invasion sets out while so many full stacks are aboard.
const MOST_STACKS_ABOARD: u32 = 8;
/// The fewest troops that can hold a beach.
const LEAST_INVADERS: u32 = 5;
/// The steps at sea that each base of a new port must save.
const STEPS_A_BASE: u32 = 2;
/// In full stacks of the cheaper land unit.
const RICH: u32 = 16;

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Settle,
    Invade,
}

impl General<'_> {
    fn base_beside(&self, sea: Spot, unit: Unit) -> Option<Spot> {
        sea.neighbours().into_iter().find(|hex| self.ledger.produces(*hex, unit))
    }

    /// The troops beside a sea that have nothing left to do on their land.
    fn waiting(&self, sea: Spot) -> Vec<Party> {
        let hexes = sea.neighbours().into_iter().filter(|hex| self.survey.is_at_peace(*hex));
        let party =
            |from, unit| Party { from, via: None, to: sea, unit, count: self.ledger.spare(from, unit) };
        hexes
            .flat_map(|from| LAND_UNITS.map(|unit| party(from, unit)))
            .filter(|party| party.count > 0)
            .collect()
    }

    /// The most troops that could leave from a sea this turn, whatever they cost.
    fn capacity(&self, sea: Spot) -> u32 {
        let limit = self.numbers.stack_limit;
        let new = self
            .base_beside(sea, Unit::Transport)
            .map_or(0, |_| limit.saturating_sub(self.ledger.afloat[sea].transports()));
        let berths = (self.ledger.idle_ships[sea].empty + new).min(limit);
        if berths == 0 || self.survey.world.rival_fleet(self.survey.player, sea).is_some() {
            return 0;
        }
        self.base_beside(sea, Unit::Army).map_or_else(|| size(&self.waiting(sea)).min(berths), |_| berths)
    }

    /// Half of the credits are kept if a land where it has troops may need them.
    pub(super) fn launch(&mut self, purpose: Purpose) {
        let survey = self.survey;
        let is_needy = |land: &Land| {
            let has_base = land.hexes.iter().any(|hex| self.ledger.produces(*hex, Unit::Army));
            has_base && (land.hostile > 0 || self.settlers_wanted(land) > 0)
        };
        let kept = if survey.lands.iter().any(is_needy) { self.ledger.credits.div_ceil(2) } else { 0 };
        self.ledger.credits -= kept;
        let mut used = Vec::new();
        for _ in 0..MOST_LAUNCHES {
            used.extend(self.launch_one(purpose, &used));
        }
        self.ledger.credits += kept;
    }

    /// The troops and the destroyers that it would like to send and can pay for.
    fn expedition_size(&self, purpose: Purpose) -> (u32, u32) {
        let (limit, credits) = (self.numbers.stack_limit, self.ledger.credits);
        let fare = self.numbers.cost(self.survey.staple()) + self.numbers.cost(Unit::Transport);
        if purpose == Purpose::Settle {
            return ((credits / fare).min(4).min(limit), 0);
        }
        let strongest = self.survey.enemy_fleets().map(|fleet| fleet.destroyers).max().unwrap_or(0);
        let escort = (to_beat(strongest, 0) + 2).min(limit).min(self.ledger.affordable(Unit::Destroyer) / 2);
        (((credits - escort * self.numbers.cost(Unit::Destroyer)) / fare).min(limit), escort)
    }

    /// Sends a fleet from the best port that is not `used`, and returns that port.
    fn launch_one(&mut self, purpose: Purpose, used: &[Spot]) -> Option<Spot> {
        let (survey, limit) = (self.survey, self.numbers.stack_limit);
        let (troops, escort) = self.expedition_size(purpose);
        let (ground, least) = if purpose == Purpose::Settle {
            (Ground::Free, 1)
        } else {
            (Ground::Enemy, LEAST_INVADERS.min(limit))
        };
        let aboard: u32 = Spot::all().map(|sea| self.ledger.afloat[sea].loaded).sum();
        if troops < least || purpose == Purpose::Invade && aboard >= MOST_STACKS_ABOARD * limit {
            return None;
        }
        let is_port = |sea: &Spot| !used.contains(sea) && self.capacity(*sea) >= least.max(troops / 2);
        let ports: Vec<Spot> = survey.all(Ground::Sea).filter(is_port).collect();
        let is_wanted = |beach: Spot| {
            survey.ground[beach] == ground
                && (!self.served[beach] || purpose == Purpose::Invade && self.is_rich())
                && (troops == limit || self.can_take(beach, troops))
        };
        let Course { sea, beach } =
            self.best_course(&self.by_sea(ports.clone(), escort), troops, &is_wanted)?;
        let steps = self.by_sea(vec![sea], escort);
        let port = ports.into_iter().min_by_key(|port| steps[*port])?;

        let most = if purpose == Purpose::Settle { 1 + survey.free_land[beach] / 6 } else { limit };
        let loaded = self.embark(port, troops.min(most).min(self.capacity(port)), beach);
        let destroyers = self.escort(port, escort);
        self.serve(beach, loaded);
        self.steer(Ships { destroyers, loaded, empty: 0 }, port, &steps);
        self.ledger.conclude(Reason::Embark {
            beach,
            is_free: purpose == Purpose::Settle,
            is_escorted: destroyers > 0,
        });
        Some(port)
    }

    /// Loads up to `wanted` troops, buying the transports and the troops that are lacking. Returns how many.
    fn embark(&mut self, port: Spot, wanted: u32, beach: Spot) -> u32 {
        if let Some(yard) = self.base_beside(port, Unit::Transport) {
            self.ledger.buy(
                Unit::Transport,
                wanted.saturating_sub(self.ledger.idle_ships[port].empty),
                yard,
                Some(port),
            );
        }
        let berths = wanted.min(self.ledger.idle_ships[port].empty);
        let mut left = berths;
        for party in self.waiting(port) {
            let count = party.count.min(left);
            self.ledger.send(Party { count, ..party });
            left -= count;
        }
        // Two fleets of both types make up the largest force that can attack a hex.
        let [staple, dearer] = self.survey.by_price();
        let mixes =
            self.is_rich() || self.survey.is_stronghold(beach) && self.ledger.affordable(dearer) >= left;
        let of_dearer = if mixes { (left + self.rng.below(2)) / 2 } else { 0 };
        for (unit, most) in [(dearer, of_dearer), (staple, left)] {
            let Some(from) = self.base_beside(port, unit) else { continue };
            let count = self.ledger.buy(unit, most.min(left), from, None);
            self.ledger.send(Party { from, via: None, to: port, unit, count });
            left -= count;
        }
        berths - left
    }

    /// Finds up to `wanted` destroyers in a port, and returns how many.
    fn escort(&mut self, port: Spot, wanted: u32) -> u32 {
        if let Some(yard) = self.base_beside(port, Unit::Destroyer) {
            let room = self.numbers.stack_limit.saturating_sub(self.ledger.afloat[port].destroyers);
            let lacking = wanted.saturating_sub(self.ledger.idle_ships[port].destroyers);
            self.ledger.buy(Unit::Destroyer, lacking.min(room), yard, Some(port));
        }
        wanted.min(self.ledger.idle_ships[port].destroyers)
    }

    /// Destroyers against a fleet that lies off a naval base, and against troops at sea.
    pub(super) fn launch_hunters(&mut self) {
        let survey = self.survey;
        for prey in survey.enemy_fleets() {
            let enough = (to_beat(prey.destroyers, 0) + 1).min(self.numbers.stack_limit);
            if self.base_beside(prey.hex, Unit::Destroyer).is_some()
                && self.ledger.affordable(Unit::Destroyer) >= enough
            {
                let destroyers = self.escort(prey.hex, enough);
                self.ledger.sail(Ships { destroyers, ..Ships::default() }, prey.hex, prey.hex);
                self.ledger.conclude(Reason::Hunt { sea: prey.hex, owner: prey.owner });
            }
        }
        let loaded = survey.enemy_fleets().filter(|fleet| fleet.cargo() > 0);
        loaded.max_by_key(|fleet| fleet.cargo()).into_iter().for_each(|prey| self.launch_after(prey));
    }

    /// From the nearest naval base, unless enough destroyers are as near.
    fn launch_after(&mut self, prey: &Fleet) {
        let pack = (3 * (to_beat(prey.destroyers, 0) + 1)).min(self.numbers.stack_limit);
        let steps = self.by_sea(vec![prey.hex], 0);
        let is_yard = |sea: &Spot| {
            (1..UNREACHED).contains(&steps[*sea]) && self.base_beside(*sea, Unit::Destroyer).is_some()
        };
        let Some(port) = self.survey.all(Ground::Sea).filter(is_yard).min_by_key(|sea| steps[*sea]) else {
            return;
        };
        let near = Spot::all().filter(|sea| steps[*sea] <= steps[port]);
        let hunters: u32 = near.map(|sea| self.ledger.idle_ships[sea].destroyers).sum();
        if hunters < 2 * pack && self.ledger.affordable(Unit::Destroyer) >= pack {
            self.escort(port, pack);
            self.close_in(port, prey);
            self.ledger.conclude(Reason::Hunt { sea: prey.hex, owner: prey.owner });
        }
    }

    /// Whether it has more credits than its lands can use.
    fn is_rich(&self) -> bool {
        self.ledger.affordable(self.survey.staple()) >= RICH * self.numbers.stack_limit
    }

    /// The bases that a sea lacks to be a port, each with a site, if there are sites.
    fn lacking(&self, sea: Spot) -> Option<Vec<(Spot, Building)>> {
        let mut sites: Vec<Spot> = sea.neighbours().into();
        sites.retain(|hex| {
            self.may_rebuild(*hex) && self.survey.threat[*hex] <= self.ledger.ending[*hex].total()
        });
        sites.sort_by_key(|hex| u32::MAX - self.survey.worth(*hex));
        let is_lacking =
            |base: &Building| !sea.neighbours().iter().any(|hex| self.ledger.will_serve(*hex, *base));
        [Building::NavalBase, Building::MilitaryBase]
            .into_iter()
            .filter(is_lacking)
            .map(|base| Some((sites.pop()?, base)))
            .collect()
    }

    /// A port where it shortens the way to the land that nothing of its own is making for, or to troops at sea.
    pub(super) fn build_port(&mut self) {
        let survey = self.survey;
        let wanted = survey.shores.iter().filter(|(_, beach)| !survey.is_own(*beach) && !self.served[*beach]);
        let mut goals: Vec<Spot> = wanted.map(|(sea, _)| *sea).collect();
        if goals.is_empty() {
            goals.extend(survey.enemy_fleets().filter(|fleet| fleet.cargo() > 0).map(|fleet| fleet.hex));
        }
        let steps = self.by_sea(goals, self.numbers.stack_limit);
        let coast = survey.shores.iter().filter(|(sea, hex)| survey.is_own(*hex) && steps[*sea] != UNREACHED);
        let ports = coast.filter_map(|&(sea, _)| Some((sea, self.lacking(sea)?)));
        let best = ports
            .min_by_key(|(sea, lacking)| (steps[*sea] + STEPS_A_BASE * lacking.len() as u32, lacking.len()));
        if let Some((sea, lacking)) = best {
            for (at, base) in lacking {
                if !self.build(at, base, u32::MAX) {
                    break;
                }
            }
            self.ledger.conclude(Reason::Port { sea });
        }
    }
}
