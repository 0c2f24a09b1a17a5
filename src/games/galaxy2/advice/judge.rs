//! Which of many plans beat a fixed one.

#![expect(
    clippy::indexing_slicing,
    reason = "a set has a bit for each plan, and a front at most five columns"
)]

use super::front::{CLASH_WORK, Flanks, Front, Lift, Outcome};
use super::memo::Memo;
use super::pool::Plan;
use crate::games::galaxy2::battle::Column;
use crate::games::galaxy2::tables::{MAX_COLUMNS, UPGRADES};
use crate::prelude::*;

/// The work of looking up one column's outcome.
const LOOKUP_WORK: u64 = 15;

/// One bit for each plan of a pool.
#[derive(Clone)]
pub struct PlanSet(Vec<u64>);

impl PlanSet {
    pub fn among(plans: usize) -> Self {
        Self(vec![0; plans.div_ceil(64)])
    }

    /// The same set in a pool of only these plans.
    pub fn among_only(&self, plans: &[usize]) -> Self {
        let (mut set, mut place) = (Self::among(plans.len()), 0);
        while place < plans.len() {
            set.add_if(place, self.has(plans[place]));
            place += 1;
        }
        set
    }

    pub fn count(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    pub fn is_within(&self, other: &Self) -> bool {
        let (own, other, mut word) = (self.0.as_slice(), other.0.as_slice(), 0);
        while word < own.len() && own[word] & !other[word] == 0 {
            word += 1;
        }
        word == own.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|word| *word == 0)
    }

    #[inline(always)]
    pub fn has(&self, plan: usize) -> bool {
        self.0[plan / 64] >> (plan % 64) & 1 == 1
    }

    #[inline(always)]
    pub fn add_if(&mut self, plan: usize, belongs: bool) {
        self.0[plan / 64] |= (belongs as u64) << (plan % 64);
    }
}

/// For each set, the total weight of the plans outside it. Eight plans are summed at one look into a table.
pub fn weights_outside(sets: &[PlanSet], weights: &[f64]) -> Vec<f64> {
    let mut totals = vec![0.0; sets.len()];
    let mut tables = [[0.0; 256]; 8];
    for (word, weights) in weights.chunks(64).enumerate() {
        for (byte, table) in tables.iter_mut().enumerate() {
            let mut bits = 1usize;
            while bits < 256 {
                let lowest = byte * 8 + bits.trailing_zeros() as usize;
                table[bits] =
                    table[bits & (bits - 1)] + if lowest < weights.len() { weights[lowest] } else { 0.0 };
                bits += 1;
            }
        }
        let (totals, mut at) = (totals.as_mut_slice(), 0);
        while at < sets.len() {
            let [a, b, c, d, e, f, g, h] = (!sets[at].0.as_slice()[word]).to_le_bytes();
            let low = tables[0][a as usize]
                + tables[1][b as usize]
                + (tables[2][c as usize] + tables[3][d as usize]);
            let high = tables[4][e as usize]
                + tables[5][f as usize]
                + (tables[6][g as usize] + tables[7][h as usize]);
            totals[at] += low + high;
            at += 1;
        }
    }
    totals
}

/// The plans that beat the front's fixed one, and the work of finding them.
pub fn winners(front: &Front, plans: &[Plan]) -> (PlanSet, u64) {
    let (mut judge, mut set) = (Judge::new(front), PlanSet::among(plans.len()));
    for (index, plan) in plans.iter().enumerate() {
        set.add_if(index, judge.wins(plan));
    }
    (set, (plans.len() * front.order.len()) as u64 * LOOKUP_WORK + judge.clashes * CLASH_WORK)
}

/// What is known of one column, by the chooser's battalions in it.
struct Threshold {
    /// Up to this many, the outcome is `below`.
    fails: u32,
    /// From this many, it is `above`.
    carries: u32,
    below: Outcome,
    above: Outcome,
}

/// Tells who wins, and works a column only where earlier ones leave its outcome open.
struct Judge<'a> {
    front: &'a Front<'a>,
    /// By column and upgrade.
    lifts: [[Lift; UPGRADES.len() + 1]; MAX_COLUMNS],
    thresholds: Memo<Threshold>,
    clashes: u64,
}

#[inline(always)]
fn upgrade_index(plan: &[Column], index: usize) -> usize {
    match plan.get(index) {
        Some(Column { upgrade: Some(upgrade), .. }) => *upgrade as usize + 1,
        _ => 0,
    }
}

impl<'a> Judge<'a> {
    fn new(front: &'a Front<'a>) -> Self {
        let mut lifts = [[0; UPGRADES.len() + 1]; MAX_COLUMNS];
        for &column in &front.order {
            for upgrade in front.muster.stock().into_iter().map(|(upgrade, _)| Some(upgrade)).chain([None]) {
                let index = upgrade_index(&[Column { battalions: 1, upgrade }], 0);
                lifts[usize::from(column) - 1][index] = front.lift(column, upgrade);
            }
        }
        Self { front, lifts, thresholds: Memo::new(), clashes: 0 }
    }

    fn wins(&mut self, plan: &[Column]) -> bool {
        let order = self.front.order.as_slice();
        let (mut lift, mut index) = (0, 0);
        while index < order.len() {
            lift += self.lifts[index][upgrade_index(plan, index)];
            index += 1;
        }
        let (mut flanks, mut lead, mut step) = (Flanks::default(), 0, 0);
        while step < order.len() {
            let column = order[step];
            let outcome = self.outcome(plan, column, flanks, lift);
            flanks = flanks.after(column, outcome.sent);
            lead += outcome.lead;
            step += 1;
        }
        lead >= self.front.lead_needed
    }

    #[inline(always)]
    fn outcome(&mut self, plan: &[Column], column: u8, flanks: Flanks, lift: Lift) -> Outcome {
        let (index, flanks) = (column as usize - 1, flanks.reaching(column));
        let key = (lift as u64, (flanks as u64) << 16 | (upgrade_index(plan, index) << 8 | index) as u64);
        let known = match self.thresholds.get(key) {
            Some(known) => known,
            None => {
                let (below, above) = Default::default();
                self.thresholds.insert(key, Threshold { fails: 0, carries: u32::MAX, below, above })
            }
        };
        let size = if index < plan.len() { plan[index].battalions } else { 1 };
        if known.fails < size && size < known.carries {
            self.clashes += 1;
            match self.front.work(column, plan.get(index).copied(), flanks, lift).0 {
                above if above.carried => (known.carries, known.above) = (size, above),
                below => (known.fails, known.below) = (size, below),
            }
        }
        if size <= known.fails { known.below } else { known.above }
    }
}
