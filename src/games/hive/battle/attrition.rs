//! The exact chances of how a fight between two lines ends.
//!
//! Chance flows from each pair of sizes to the smaller pairs. Rolls are counted by the casualties they cause, not
//! pair by pair: a roll that causes two hits more than another is sure to be the higher, so those counts simply
//! multiply. Only rolls in the same band need comparing, and a table of running sums does that in one step.
//!
//! The loops are plain because the wasm is built for size, where iterators are not inlined.

#![expect(clippy::indexing_slicing, reason = "sizes never rise, and the tables are made for the first ones")]

use super::round::Rounding::{Down, Up};
use super::round::{Die, Line, WHOLE, divisor};
use crate::battle::Sides;
use crate::prelude::*;

/// A pair of sizes this unlikely is dropped. All of them together could not move a mean by 1e-10.
const NEGLIGIBLE: f64 = 1e-19;

/// The sizes at which a fight stops, and the chance of that.
pub type Ending = (Sides<u32>, f64);

/// About how many multiplications [`endings`] takes.
pub fn work(lines: &Sides<Line>) -> u64 {
    let pairs = u64::from(lines.attacker.size * lines.defender.size);
    pairs * (u64::from(lines.attacker.fighters * lines.defender.fighters) / 4 + 200)
}

/// Every ending of a fight that itself has the given `chance` of taking place.
pub fn endings(lines: &Sides<Line>, chance: f64) -> Vec<Ending> {
    let mut attacker = Wins::new(&lines.attacker, &lines.defender);
    let mut defender = Wins::new(&lines.defender, &lines.attacker);
    let tie = least_tie(WHOLE + lines.attacker.bonus, WHOLE + lines.defender.bonus);
    *attacker.cell(lines.attacker.size, lines.defender.size) = chance;
    let mut endings = Vec::new();
    for a in (0..=lines.attacker.size).rev() {
        for d in (0..=lines.defender.size).rev() {
            let chance = *attacker.cell(a, d) + *defender.cell(d, a);
            if a == 0 || d == 0 {
                endings.extend((chance > 0.0).then_some((Sides { attacker: a, defender: d }, chance)));
            } else if chance > NEGLIGIBLE {
                let now =
                    Sides { attacker: lines.attacker.reduced_to(a), defender: lines.defender.reduced_to(d) };
                let divisor = divisor(&now);
                let (first, second) = (Die::new(&now.attacker, divisor), Die::new(&now.defender, divisor));
                let pair = chance / f64::from(first.sides * second.sides);
                attacker.add_wins((a, &first), (d, &second), pair);
                defender.add_wins((d, &second), (a, &first), pair);
                attacker.add_ties((a, &first), (d, &second), tie, pair);
            }
        }
    }
    endings
}

/// The lowest score that both dice can make.
fn least_tie(first: u32, second: u32) -> u32 {
    (1..=second).map(|roll| roll * first).find(|score| score % second == 0).unwrap_or(first * second)
}

/// The chance that reaches each pair of sizes through rounds that one side won. Each side has its own grid, with
/// the enemy's size along the rows, so that the inner loop runs over neighbouring cells.
struct Wins {
    grid: Vec<f64>,
    width: usize,
    /// For each enemy roll: the own rolls that fail to beat it, summed over it and all lower enemy rolls.
    failing: Vec<u64>,
    /// In the round at hand: the own rolls that leave the enemy at each size.
    leaving: Vec<f64>,
}

impl Wins {
    fn new(own: &Line, enemy: &Line) -> Self {
        let width = enemy.size as usize + 1;
        let enemy_sides = enemy.fighters * own.fighters.max(enemy.fighters);
        let mut failing = vec![0; enemy_sides as usize + 1];
        for roll in 1..failing.len() {
            failing[roll] =
                failing[roll - 1] + u64::from(roll as u32 * (WHOLE + enemy.bonus) / (WHOLE + own.bonus));
        }
        Self { grid: vec![0.0; (own.size as usize + 1) * width], width, failing, leaving: vec![0.0; width] }
    }

    #[inline(always)]
    fn cell(&mut self, own: u32, enemy: u32) -> &mut f64 {
        &mut self.grid.as_mut_slice()[own as usize * self.width + enemy as usize]
    }

    /// Adds every pair of rolls in which the own die scores higher. Each has the chance `pair`.
    fn add_wins(&mut self, (size, own): (u32, &Die), (enemy_size, enemy): (u32, &Die), pair: f64) {
        let (grid, failing) = (self.grid.as_mut_slice(), self.failing.as_slice());
        let leaving = self.leaving.as_mut_slice();
        // The enemy can be left at any size from `least` up.
        let (mut least, mut counted) = (enemy_size, 0);
        while least > 0 && counted < own.sides {
            least -= 1;
            let rolls = if least == 0 { own.sides } else { own.rolls_up_to(enemy_size - least, Up) };
            leaving[least as usize] = f64::from(rolls - counted);
            counted = rolls;
        }

        // The enemy's rolls above `low` and up to `high` cause `losses`. Own rolls up to `level` are no surer
        // than that to beat them; any higher one does.
        let (mut losses, mut low, mut level) = (0, 0, 0);
        while low < enemy.sides && level < own.sides {
            let high = enemy.rolls_up_to(losses, Down);
            level = own.rolls_up_to(losses + 1, Up);
            let row = size.saturating_sub(losses) as usize * self.width;
            let left = enemy_size.saturating_sub(losses + 1) as usize;

            let beatable = level * own.boost / enemy.boost;
            let last = if beatable < high { beatable } else { high };
            if last > low {
                let close =
                    u64::from(level * (last - low)) - (failing[last as usize] - failing[low as usize]);
                grid[row + left] += pair * f64::from(close as u32);
            }
            let band = pair * f64::from(high - low);
            if left == 0 {
                grid[row] += band * f64::from(own.sides - level);
            } else if left > least as usize {
                add_scaled(&mut grid[row + least as usize..row + left], &leaving[least as usize..left], band);
            }
            (losses, low) = (losses + 1, high);
        }
    }

    /// Adds the pairs of rolls with equal scores, which are the multiples of `tie`.
    fn add_ties(&mut self, (size, own): (u32, &Die), (enemy_size, enemy): (u32, &Die), tie: u32, pair: f64) {
        let ties = (own.sides * own.boost).min(enemy.sides * enemy.boost) / tie;
        let scores = Die { sides: ties, boost: tie, kill: own.kill };
        let (mut hits, mut counted) = (0, 0);
        while counted < ties {
            hits += 1;
            let rolls = scores.rolls_up_to(hits, Up);
            *self.cell(size.saturating_sub(hits), enemy_size.saturating_sub(hits)) +=
                pair * f64::from(rolls - counted);
            counted = rolls;
        }
    }
}

#[inline(always)]
fn add_scaled(mut sums: &mut [f64], mut terms: &[f64], scale: f64) {
    while let ([a, b, c, d, ..], [e, f, g, h, ..]) = (&mut *sums, terms) {
        (*a, *b, *c, *d) = (*a + scale * e, *b + scale * f, *c + scale * g, *d + scale * h);
        (sums, terms) = (&mut sums[4..], &terms[4..]);
    }
    let mut at = 0;
    while at < sums.len() {
        sums[at] += scale * terms[at];
        at += 1;
    }
}
