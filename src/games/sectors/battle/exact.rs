//! Exact chances: the battle's whole chance is poured in at the top of two ladders and followed down.
//!
//! A cell is a rung of each ladder, and holds the chance of reaching it before each of the three steps. Hits lead
//! only to lower cells, so one pass from the top settles them all. Rounds in which everybody misses are a
//! geometric series within a cell.

#![expect(clippy::indexing_slicing, reason = "a cell is a rung of each ladder, and there are three steps")]

use super::force::{Battle, winner};
use super::ladder::{Fall, Ladder, Steps};
use crate::battle::{Role, Sides};
use crate::odds::{Odds, Tally};
use crate::prelude::*;

/// 24 bytes each.
pub const MAX_CELLS: u64 = 1_200_000;
/// The tables of hits grow with the square of a side's ships.
pub const MAX_EXACT_SHIPS: u32 = 200;
/// Multiplications, after which sampling is quicker. 3 destroyers, 4 cruisers, 8 frigates and a structure need
/// under 40 million even if nothing is pruned.
const MAX_WORK: usize = 60_000_000;
/// A chance below this is not followed, for as long as the allowance lasts.
const NEGLIGIBLE: f64 = 2e-15;
/// The most by which pruning may move any result, the mean number of survivors included.
const TOLERANCE: f64 = 5e-10;

/// `None` when it would take too long.
pub fn odds(battle: &Battle) -> Option<Odds> {
    let ships = battle.attacker.ships().count().max(battle.defender.ships().count());
    if ships > MAX_EXACT_SHIPS
        || Ladder::height(&battle.attacker) * Ladder::height(&battle.defender) > MAX_CELLS
    {
        return None;
    }
    let ladders = Sides::by_role(|role| Ladder::of(battle.side(role), battle.house_rules.overflow));
    let cells = pour(&ladders, TOLERANCE / f64::from(ships + 1))?;

    let width = ladders.defender.rungs.len();
    let mut tally = Tally::default();
    for cell in (0..width).chain((width..cells.len()).step_by(width)) {
        let standings = Sides {
            attacker: ladders.attacker.rungs[cell / width],
            defender: ladders.defender.rungs[cell % width],
        };
        let ships = |role: Role| battle.side(role).left(*standings.of(role)).ships().count();
        tally.add(winner(standings)?, Sides::by_role(ships), cells[cell].iter().sum());
    }
    Some(tally.exact())
}

/// The cells, by the attacker's rung and then the defender's. Those on rung 0 of either end up with all the chance.
fn pour(ladders: &Sides<Ladder>, allowance: f64) -> Option<Vec<[f64; 3]>> {
    let hits = Sides { attacker: ladders.attacker.hits_by_rung(), defender: ladders.defender.hits_by_rung() };
    let (height, width) = (hits.attacker.len(), hits.defender.len());
    let mut cells = vec![[0.0; 3]; height * width];
    cells[height * width - 1][0] = 1.0;
    let mut flow = Flow {
        attacker: ladders.attacker.steps(&hits.attacker),
        defender: ladders.defender.steps(&hits.defender),
        cells: &mut cells,
        rows: &mut vec![Fall::default(); ladders.defender.widest()],
        columns: &mut vec![Fall::default(); ladders.attacker.widest()],
        allowance,
        work: 0,
    };
    for row in (1..height).rev() {
        flow.drain_row(row);
        if flow.work > MAX_WORK {
            return None;
        }
    }
    Some(cells)
}

struct Flow<'a> {
    attacker: Steps<'a>,
    defender: Steps<'a>,
    cells: &'a mut [[f64; 3]],
    /// Room for the attacker's falls in one step, and for the defender's.
    rows: &'a mut [Fall],
    columns: &'a mut [Fall],
    /// The chance that may still be pruned.
    allowance: f64,
    work: usize,
}

impl Flow<'_> {
    fn drain_row(&mut self, row: usize) {
        let width = self.defender.hits.len();
        let mut column = width;
        while column > 1 {
            column -= 1;
            let [first, second, third] = self.cells[row * width + column];
            let reached = first + second + third;
            if reached < NEGLIGIBLE && reached <= self.allowance {
                self.allowance -= reached;
                continue;
            }
            let quiet = self.attacker.quiet(row, &self.defender, column);
            let first =
                (first + quiet[2] * (third + quiet[1] * second)) / (1.0 - quiet[0] * quiet[1] * quiet[2]);
            let second = second + quiet[0] * first;
            self.spread(row, column, 0, first);
            self.spread(row, column, 1, second);
            self.spread(row, column, 2, third + quiet[1] * second);
        }
    }

    /// Passes on the chance of firing `step` from a cell. What misses lands in the cell itself, which is done with.
    fn spread(&mut self, row: usize, column: usize, step: usize, chance: f64) {
        let (own, enemy) = (self.attacker.hits[row][step], self.defender.hits[column][step]);
        if own.len() + enemy.len() == 2 {
            return;
        }
        let rows = self.attacker.falls(row, step, enemy, self.rows);
        let columns = self.defender.falls(column, step, own, self.columns);
        let (width, next) = (self.defender.hits.len(), if step == 2 { 0 } else { step + 1 });
        let mut at = 0;
        while at < rows {
            let Fall { rung, chance: share } = self.rows[at];
            let share = share * chance;
            if share < NEGLIGIBLE && share <= self.allowance {
                self.allowance -= share;
            } else {
                scatter(self.cells, rung * width, next, self.columns, columns, share);
                self.work += columns;
            }
            at += 1;
        }
    }
}

#[inline(always)]
fn scatter(cells: &mut [[f64; 3]], start: usize, step: usize, falls: &[Fall], count: usize, share: f64) {
    let mut at = 0;
    while at < count {
        let fall = falls[at];
        cells[start + fall.rung][step] += share * fall.chance;
        at += 1;
    }
}
