//! One side of a battle as tables, so that exact chances need only look things up.

#![expect(clippy::indexing_slicing, reason = "every index is a rung of the ladder, or a count of its hulls")]

use super::force::{Combatant, Force, Standing};
#[doc(hidden)]
pub use crate::games::sectors::compat::add_die;
use crate::games::sectors::house_rules::HouseRules;
use crate::games::sectors::tables::Class;
use crate::prelude::*;

/// The standings that a side can be in, from the weakest up. A hit leads to a lower rung; on rung 0 it is gone.
pub struct Ladder {
    pub rungs: Vec<Standing>,
    /// By rung and step: the rung that one hit leads to.
    below: Vec<[usize; 3]>,
    /// By step and the hulls left in that class: the chance of each number of hits that the side scores.
    hits: [Vec<Vec<f64>>; 3],
}

/// A ladder with its hits looked up for each rung.
pub struct Steps<'a> {
    pub below: &'a [[usize; 3]],
    /// By rung and step: the chance of each number of hits.
    pub hits: &'a [[&'a [f64]; 3]],
}

/// A rung that a side may fall to in one step.
#[derive(Debug, Clone, Copy, Default)]
pub struct Fall {
    pub rung: usize,
    pub chance: f64,
}

/// Adds a die to the chances of each number of hits.
pub(crate) fn throw_one_more(chances: &mut Vec<f64>, hits_on: u32, sides: u32) {
    let hit = f64::from(sides + 1 - hits_on) / f64::from(sides);
    chances.push(0.0);
    for hits in (1..chances.len()).rev() {
        chances[hits] = chances[hits] * (1.0 - hit) + chances[hits - 1] * hit;
    }
    chances[0] *= 1.0 - hit;
}

/// Every standing without a shield that has at most `hulls`, in order.
pub fn standings_within([destroyers, cruisers, frigates]: [u32; 3]) -> Vec<Standing> {
    let mut all = Vec::new();
    for first in 0..=destroyers {
        for second in 0..=cruisers {
            all.extend(
                (0..=frigates).map(|third| Standing { hulls: [first, second, third], ..Standing::default() }),
            );
        }
    }
    all
}

impl Ladder {
    /// The ladder of a force, which starts on its top rung.
    pub(crate) fn whole(force: &Force, rules: &HouseRules) -> Self {
        let fresh = force.under(&rules.tables).fresh();
        let mut rungs = standings_within(fresh.hulls);
        rungs.extend((1..=fresh.shields()).map(|shields| fresh.with_shields(shields)));
        Self::with_rungs(force, rungs, rules)
    }

    /// `rungs` are in order, within `force`, and hold all that hits can lead to from any of them.
    pub(crate) fn with_rungs(force: &Force, rungs: Vec<Standing>, rules: &HouseRules) -> Self {
        let (force, overflow) = (force.under(&rules.tables), rules.overflow);
        let fall = |from: &Standing| {
            Class::ALL.map(|class| rungs.binary_search(&from.hit(1, class, overflow)).unwrap_or(0))
        };
        let below = rungs.iter().map(fall).collect();
        Self { below, hits: Class::ALL.map(|class| hits_by_hulls(force, class)), rungs }
    }

    /// The most rungs that one step of this side can spread the other over.
    pub fn widest(&self) -> usize {
        self.hits.iter().flatten().map(Vec::len).max().unwrap_or(1)
    }

    pub fn hits_by_rung(&self) -> Vec<[&[f64]; 3]> {
        let of = |step: usize, rung: &Standing| self.hits[step][rung.hulls[step] as usize].as_slice();
        self.rungs.iter().map(|rung| [of(0, rung), of(1, rung), of(2, rung)]).collect()
    }

    pub fn steps<'a>(&'a self, hits: &'a [[&'a [f64]; 3]]) -> Steps<'a> {
        Steps { below: &self.below, hits }
    }
}

/// A class with more hulls throws the dice that it threw with fewer, and perhaps some more.
fn hits_by_hulls(force: Combatant, class: Class) -> Vec<Vec<f64>> {
    let (mut chances, mut thrown) = (vec![1.0], [0; 2]);
    let mut table = Vec::new();
    for hulls in 0..=class.of(force.fresh().hulls) {
        let standing = Standing { hulls: [hulls; 3], ..Standing::default() };
        for (volley, thrown) in force.volleys(class, standing).into_iter().zip(&mut thrown) {
            (*thrown..volley.dice).for_each(|_| throw_one_more(&mut chances, volley.hits_on, volley.sides));
            *thrown = volley.dice;
        }
        table.push(chances.clone());
    }
    table
}

impl Steps<'_> {
    /// The chance, in each step, that neither this side on `rung` nor the enemy on its own scores a hit.
    pub fn quiet(&self, rung: usize, enemy: &Steps, enemy_rung: usize) -> [f64; 3] {
        let (own, enemy) = (&self.hits[rung], &enemy.hits[enemy_rung]);
        [own[0][0] * enemy[0][0], own[1][0] * enemy[1][0], own[2][0] * enemy[2][0]]
    }

    /// Writes to `falls` where the enemy's `hits` in `step` leave a side on `rung`, and returns how many it wrote.
    pub fn falls(&self, mut rung: usize, step: usize, hits: &[f64], falls: &mut [Fall]) -> usize {
        let (mut count, mut rest) = (0, 1.0);
        while count < hits.len() {
            if rung == 0 {
                falls[count] = Fall { rung, chance: f64::max(rest, 0.0) };
                return count + 1;
            }
            falls[count] = Fall { rung, chance: hits[count] };
            rest -= hits[count];
            rung = self.below[rung][step];
            count += 1;
        }
        count
    }
}
