//! Chances of battles too large to work exactly: the real battle, fought many times from a fixed seed.

use super::fight::{self, Gunner, Moment};
use super::force::{Battle, Volley};
use super::ladder::throw_one_more;
use crate::base::dice::Rng;
use crate::battle::odds::{Odds, SAMPLES, Tally};
use crate::battle::{Role, Sides};
use crate::prelude::*;

/// Dice thrown with one draw. A thousand ships throw too many to draw one by one.
const HANDFUL: u32 = 128;

/// Draws the number of hits in a handful of dice at once.
pub struct Sampler {
    rng: Rng,
    kinds: Vec<Handfuls>,
}

/// The handfuls of one kind of die.
struct Handfuls {
    hits_on: u32,
    sides: u32,
    /// By the number of dice, from 1: for each number of hits, the draws that give at most that.
    ceilings: Vec<Vec<u32>>,
}

impl Handfuls {
    fn new(hits_on: u32, sides: u32) -> Self {
        let (mut chances, mut ceilings) = (vec![1.0], Vec::new());
        for _ in 0..HANDFUL {
            throw_one_more(&mut chances, hits_on, sides);
            let mut sum = 0.0;
            let ceiling = |chance: &f64| {
                sum += chance;
                (sum * f64::from(u32::MAX)) as u32
            };
            ceilings.push(chances.iter().map(ceiling).collect());
        }
        Self { hits_on, sides, ceilings }
    }

    fn hits(&self, mut dice: u32, rng: &mut Rng) -> u32 {
        let mut hits = 0;
        while dice > 0 {
            let (handful, drawn) = (dice.min(HANDFUL), rng.below(u32::MAX));
            if let Some(ceilings) = self.ceilings.get(handful as usize - 1) {
                hits += handful.min(ceilings.partition_point(|ceiling| *ceiling <= drawn) as u32);
            }
            dice -= handful;
        }
        hits
    }
}

impl Default for Sampler {
    fn default() -> Self {
        Self { rng: Rng::from_seed("sectors", "odds"), kinds: Vec::new() }
    }
}

impl Gunner for Sampler {
    fn fire(&mut self, _: Moment, _: Role, Volley { dice, hits_on, sides, .. }: Volley) -> Result<u32> {
        if let Some(kind) = self.kinds.iter().find(|kind| (kind.hits_on, kind.sides) == (hits_on, sides)) {
            return Ok(kind.hits(dice, &mut self.rng));
        }
        let kind = Handfuls::new(hits_on, sides);
        let hits = kind.hits(dice, &mut self.rng);
        self.kinds.push(kind);
        Ok(hits)
    }
}

impl Sampler {
    pub fn tally(&mut self, battle: &Battle, samples: u32) -> Result<Tally> {
        let mut tally = Tally::default();
        for _ in 0..samples {
            let (winner, standings) = fight::run(battle, self)?;
            let ships = |role: Role| battle.combatant(role).left(*standings.of(role)).ships().count();
            tally.add(winner, Sides::by_role(ships), 1.0 / f64::from(samples));
        }
        Ok(tally)
    }
}

pub fn odds(battle: &Battle) -> Result<Odds> {
    Ok(Sampler::default().tally(battle, SAMPLES)?.sampled())
}
