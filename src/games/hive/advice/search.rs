//! Trying forces against a defence, within a bound on work.

use super::Point;
use super::levy::Levy;
use crate::battle::advice::{Meter, Progress};
use crate::games::hive::battle::odds::{exact, exact_work, sampled};
use crate::games::hive::battle::{Battle, Force};
use crate::games::hive::tables::MAX_DIRECTIONS;
use crate::prelude::*;

/// About a second of exact odds. After it, large battles are sampled.
const MOST_WORK: u64 = 1_500_000_000;
/// Exact odds up to this work are quicker than sampling.
const SMALL_WORK: u64 = 10_000_000;
/// What sampling a large battle counts for, in the progress that is reported.
const SAMPLED_WORK: u64 = 30_000_000;
const CURVE_POINTS: u32 = 32;
/// Sums of chances may fall this far short of what they are.
const ROUNDING: f64 = 1e-12;

#[derive(Clone, Copy)]
pub struct Trial {
    added: u32,
    pub force: Force,
    pub chance: f64,
    pub exact: bool,
}

pub struct Search<'a> {
    battle: Battle,
    pub levy: Levy,
    wanted: f64,
    /// The work of the exact odds so far.
    work: u64,
    pub exact: bool,
    meter: Meter<'a>,
}

impl<'a> Search<'a> {
    pub fn new(battle: Battle, wanted: f64, progress: Progress<'a>) -> Self {
        let meter = Meter::new(2 * MOST_WORK, progress);
        Self { levy: Levy::new(&battle), battle, wanted, work: 0, exact: true, meter }
    }

    pub fn trial(&mut self, added: u32, support: u32) -> Result<Trial> {
        self.try_force(self.levy.force(added, support), added)
    }

    fn try_force(&mut self, force: Force, added: u32) -> Result<Trial> {
        let mut battle = Battle { attacker: force, ..self.battle };
        if battle.check().is_err() {
            return Ok(Trial { added, force, chance: 0.0, exact: true });
        }
        let work = exact_work(&battle);
        let odds = if work <= SMALL_WORK || self.work + work <= MOST_WORK {
            self.work += work;
            exact(&battle, &mut |work| self.meter.spend(work))
        } else {
            self.exact = false;
            self.meter.spend(SAMPLED_WORK);
            sampled(&battle)?
        };
        Ok(Trial { added, force, chance: odds.attacker, exact: odds.exact })
    }

    pub fn is_enough(&self, trial: &Trial) -> bool {
        trial.chance > 0.0 && trial.chance >= self.wanted - ROUNDING
    }

    /// The fewest fighters, up to `most`, that are enough beside so much support. One more never hurts.
    pub fn fewest(&mut self, support: u32, most: u32) -> Result<Option<Trial>> {
        let mut best = self.trial(most, support)?;
        if !self.is_enough(&best) {
            return Ok(None);
        }
        let mut least = 0;
        while least < best.added {
            // Support seldom saves more than a unit or two over the best so far.
            let next =
                if support > 0 && best.added + 2 > most { best.added - 1 } else { (least + best.added) / 2 };
            let trial = self.trial(next, support)?;
            if self.is_enough(&trial) { best = trial } else { least = next + 1 }
        }
        Ok(Some(best))
    }

    /// The cheapest force with up to so much support, or else `best`.
    pub fn cheapest(&mut self, mut best: Trial, most_support: u32) -> Result<Trial> {
        for support in 1..=most_support {
            let (levy, limit) = (&self.levy, self.levy.cost(&best.force));
            let is_affordable = |added: &u32| levy.cost(&levy.force(*added, support)) <= limit;
            let Some(most) = (0..=levy.most_fighters()).rfind(is_affordable) else { break };
            let Some(found) = self.fewest(support, most)? else { continue };
            if self.levy.cost(&found.force) < limit || found.chance > best.chance {
                best = found;
            }
        }
        Ok(best)
    }

    /// A force that falls short, from the fewest directions that make it enough.
    pub fn surrounding(&mut self, short: &Trial) -> Result<Option<Trial>> {
        for directions in
            short.force.directions.unwrap_or(1) + 1..=MAX_DIRECTIONS.min(short.force.land_units())
        {
            let trial = self.try_force(Force { directions: Some(directions), ..short.force }, short.added)?;
            if self.is_enough(&trial) {
                return Ok(Some(trial));
            }
        }
        Ok(None)
    }

    /// Runs from no fighters to a third more than are needed.
    pub fn curve(&mut self, needed: Option<Trial>) -> Result<Vec<Point>> {
        let most = self.levy.most_fighters();
        let needed = needed.map_or(most, |needed| needed.added);
        let last = most.min(needed + needed / 3 + 2);
        let stride = last.div_ceil(CURVE_POINTS).max(1);
        let mut curve = Vec::new();
        for added in (0..=last).filter(|added| added % stride == needed % stride) {
            let Trial { force, chance, .. } = self.trial(added, 0)?;
            let count = force.units().fighters(self.battle.kind());
            curve.push(Point { count, cost: self.levy.cost(&force), chance });
        }
        Ok(curve)
    }
}
