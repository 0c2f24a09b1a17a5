//! Exact chances: the battle's whole chance is poured in at the top of two ladders and followed down.
//!
//! A cell is a rung of each ladder, and holds the chance of reaching it before each of the three steps. Hits lead
//! only to lower cells, so one pass from the top settles them all. Rounds in which everybody misses are a
//! geometric series within a cell. The cells of a row that fire back with the same dice share a pool, so that
//! those dice are applied to a run of columns at once. To keep those runs short, each step has the columns in an
//! order of its own, by the hulls of the class that fights in it.

#![expect(clippy::indexing_slicing, reason = "a cell is a rung of each ladder, and there are three steps")]

use crate::games::sectors::numbers::Numbers;
use core::array::from_fn;
use core::iter::successors;

use super::force::{Battle, Force, Standing, winner};
use super::ladder::{Fall, Ladder, Steps};
use crate::battle::odds::{Odds, Tally};
use crate::battle::{Role, Sides};
use crate::prelude::*;

/// One for each class of ships.
const STEPS: usize = 3;

/// 24 bytes each.
pub const MAX_CELLS: u64 = 1_200_000;
/// The tables of hits grow with the square of a side's ships.
pub const MAX_EXACT_SHIPS: u32 = 200;
/// They grow with its dice too. So many ships throw no more than this under the standard tables.
const MAX_EXACT_DICE: u32 = 604;
/// Multiplications, after which sampling is quicker. 3 destroyers, 4 cruisers, 8 frigates and a structure need
/// under 40 million even if nothing is pruned.
const MAX_WORK: usize = 60_000_000;
/// A chance below this is not followed, for as long as the allowance lasts.
const NEGLIGIBLE: f64 = 2e-15;
/// The most by which pruning may move any result, the mean number of survivors included.
const TOLERANCE: f64 = 5e-10;

/// How many rungs a force's ladder has at most; `None` when its tables of hits would be too large.
pub(crate) fn ladder_height(force: &Force, numbers: &Numbers) -> Option<u64> {
    let combatant = force.under(numbers);
    let fits = force.ships().count() <= MAX_EXACT_SHIPS && combatant.dice() <= MAX_EXACT_DICE;
    fits.then(|| combatant.fresh().rungs_within())
}

/// `None` when it would take too long.
pub fn odds(battle: &Battle) -> Option<Odds> {
    let ships = battle.attacker.ships().count().max(battle.defender.ships().count());
    let height = |role| ladder_height(battle.side(role), &battle.house_rules.tables);
    if height(Role::Attacker)? * height(Role::Defender)? > MAX_CELLS {
        return None;
    }
    let Sides { attacker, defender } =
        Sides::by_role(|role| Ladder::whole(battle.side(role), &battle.house_rules));
    // Pools take room by the column, so the shorter ladder goes across.
    let attacker_down = attacker.rungs.len() >= defender.rungs.len();
    let (down, across) = if attacker_down { (&attacker, &defender) } else { (&defender, &attacker) };
    let flow = Flow::pour(down, across, TOLERANCE / f64::from(ships + 1))?;

    let mut tally = Tally::default();
    let ends =
        (0..across.rungs.len()).map(|column| (0, column)).chain((1..down.rungs.len()).map(|row| (row, 0)));
    for (row, column) in ends {
        let (own, other) = (down.rungs[row], across.rungs[column]);
        let (attacker, defender) = if attacker_down { (own, other) } else { (other, own) };
        let standings = Sides { attacker, defender };
        let ships = |role: Role| battle.combatant(role).left(*standings.of(role)).ships().count();
        tally.add(winner(standings)?, Sides::by_role(ships), flow.after_steps(row, column).iter().sum());
    }
    Some(tally.exact())
}

/// The chance in a row that has taken the row's hits in a step, and has yet to take the `hits` fired back.
struct Pool<'a> {
    step: usize,
    hits: &'a [f64],
    /// By place.
    chances: Vec<f64>,
    total: f64,
    /// The places that hold any of it.
    start: usize,
    end: usize,
}

/// A column in one step.
struct Column {
    /// Where it stands in that step's order. Rung 0 is first in each.
    place: usize,
    /// The places that no hit, one hit and so on leave it in, short of rung 0.
    path: Vec<u32>,
    pool: usize,
    /// The chance that it scores no hit.
    misses: f64,
}

struct Flow<'a> {
    /// By rung of the ladder across, and step.
    columns: Vec<[Column; STEPS]>,
    /// The chance of standing there after a step: by row, step and place.
    cells: Vec<f64>,
    pools: Vec<Pool<'a>>,
    /// The chance that may still be pruned.
    allowance: f64,
    work: usize,
}

impl<'a> Flow<'a> {
    /// At its end, rung 0 of either ladder has all the chance.
    fn pour(down: &Ladder, across: &'a Ladder, allowance: f64) -> Option<Self> {
        let mut flow = Self::new(down, across, allowance);
        if let Some(top) = flow.cells.last_mut() {
            *top = 1.0;
        }
        let hits = down.hits_by_rung();
        let mut falls = vec![Fall::default(); across.widest()];
        for row in (1..hits.len()).rev() {
            flow.drain_row(row, hits[row]);
            flow.empty_pools(row, &down.steps(&hits), &mut falls);
            if flow.work > MAX_WORK {
                return None;
            }
        }
        Some(flow)
    }

    fn new(down: &Ladder, across: &'a Ladder, allowance: f64) -> Self {
        let (hits, longest) = (across.hits_by_rung(), down.widest());
        let (width, below) = (hits.len(), across.steps(&hits).below);
        let places: [Vec<usize>; STEPS] = from_fn(|step| places(&across.rungs, step));
        let mut pools: Vec<Pool> = Vec::new();
        let mut column = |rung: usize, step: usize| {
            let hits = hits[rung][step];
            let known = pools.iter().position(|pool| pool.step == step && pool.hits.len() == hits.len());
            let pool = known.unwrap_or(pools.len());
            if known.is_none() {
                pools.push(Pool { step, hits, chances: vec![0.0; width], total: 0.0, start: width, end: 0 });
            }
            let fall = successors(Some(rung), |rung| Some(below[*rung][step])).take_while(|rung| *rung > 0);
            let path = fall.take(longest).map(|rung| places[step][rung] as u32).collect();
            Column { place: places[step][rung], path, pool, misses: hits[0] }
        };
        let columns = (0..width).map(|rung| from_fn(|step| column(rung, step))).collect();
        Self { columns, cells: vec![0.0; down.rungs.len() * STEPS * width], pools, allowance, work: 0 }
    }

    fn after_steps(&self, row: usize, column: usize) -> [f64; STEPS] {
        let width = self.columns.len();
        from_fn(|step| self.cells[(row * STEPS + step) * width + self.columns[column][step].place])
    }

    fn drain_row(&mut self, row: usize, hits: [&[f64]; STEPS]) {
        let tails = hits.map(tails);
        for column in (1..self.columns.len()).rev() {
            let [second, third, first] = self.after_steps(row, column);
            if prunes(first + second + third, &mut self.allowance) {
                continue;
            }
            let quiet: [f64; STEPS] = from_fn(|step| hits[step][0] * self.columns[column][step].misses);
            let first =
                (first + quiet[2] * (third + quiet[1] * second)) / (1.0 - quiet[0] * quiet[1] * quiet[2]);
            let second = second + quiet[0] * first;
            for (step, chance) in [first, second, third + quiet[1] * second].into_iter().enumerate() {
                self.fire(row, column, step, chance, hits[step], &tails[step]);
            }
        }
    }

    /// Lands the row's hits on a cell's chance, and pools it. What is not hit back stays in the row; what is not
    /// hit at all lands in the cell itself, which is done with.
    fn fire(&mut self, row: usize, column: usize, step: usize, chance: f64, hits: &[f64], tails: &[f64]) {
        let (width, column) = (self.columns.len(), &self.columns[column][step]);
        let pool = &mut self.pools[column.pool];
        let (pooled, in_row) =
            (&mut pool.chances[..width], &mut self.cells[(row * STEPS + step) * width..][..width]);
        let mut lowest = 0;
        let mut land = |place: usize, share: f64| {
            pooled[place] += share;
            in_row[place] += share * column.misses;
            lowest = place;
        };
        for (place, hits) in column.path.iter().zip(hits) {
            land(*place as usize, chance * hits);
        }
        if let Some(enough) = tails.get(column.path.len()) {
            land(0, chance * enough);
        }
        pool.total += chance;
        (pool.start, pool.end) = (pool.start.min(lowest), pool.end.max(column.place + 1));
        self.work += 2 * column.path.len().min(hits.len());
    }

    /// Passes each pool on to the rows that its hits lead to.
    fn empty_pools(&mut self, row: usize, down: &Steps, falls: &mut [Fall]) {
        let width = self.columns.len();
        for pool in self.pools.iter_mut().filter(|pool| pool.end > 0) {
            let pooled = &mut pool.chances[pool.start..pool.end];
            let count = down.falls(row, pool.step, pool.hits, falls);
            for &Fall { rung, chance } in &falls[1..count] {
                if !prunes(chance * pool.total, &mut self.allowance) {
                    let cells = &mut self.cells[(rung * STEPS + pool.step) * width + pool.start..];
                    add_share(cells, pooled, chance);
                    self.work += pooled.len();
                }
            }
            pooled.fill(0.0);
            (pool.total, pool.start, pool.end) = (0.0, width, 0);
        }
    }
}

/// Where each rung stands when they are ordered by the hulls of the class that fights in `step`.
fn places(rungs: &[Standing], step: usize) -> Vec<usize> {
    let mut order: Vec<usize> = (0..rungs.len()).collect();
    order.sort_by_key(|rung| rungs[*rung].hulls[step]);
    let mut places = vec![0; rungs.len()];
    order.into_iter().enumerate().for_each(|(place, rung)| places[rung] = place);
    places
}

/// The chance of each number of hits or more.
fn tails(hits: &[f64]) -> Vec<f64> {
    let mut tails = hits.to_vec();
    (1..tails.len()).rev().for_each(|count| tails[count - 1] += tails[count]);
    tails
}

fn prunes(chance: f64, allowance: &mut f64) -> bool {
    let prunes = chance < NEGLIGIBLE && chance <= *allowance;
    if prunes {
        *allowance -= chance;
    }
    prunes
}

/// In whole runs, which the compiler unrolls into vector instructions.
fn add_share(to: &mut [f64], from: &[f64], share: f64) {
    const RUN: usize = 8;
    let ((to_runs, to_rest), (runs, rest)) =
        (to[..from.len()].as_chunks_mut::<RUN>(), from.as_chunks::<RUN>());
    for (to, from) in to_runs.iter_mut().zip(runs) {
        *to = from_fn(|at| to[at] + share * from[at]);
    }
    to_rest.iter_mut().zip(rest).for_each(|(to, from)| *to += share * from);
}
