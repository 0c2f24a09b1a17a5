//! The worth of some columns for each number of battalions that they could be given, and the best way to share
//! battalions between two such curves.

#![expect(clippy::indexing_slicing, reason = "every loop stops at the lengths of the lists that it reads")]

use crate::prelude::*;

#[derive(Default)]
pub struct Curve {
    pub worths: Vec<i32>,
    /// Where it ends or bends downward, looking two places each way because casualties go by halves.
    bends: Vec<usize>,
}

impl Curve {
    pub fn new(worths: Vec<i32>) -> Self {
        let (mut bends, mut at) = (Vec::new(), 0);
        let all = worths.as_slice();
        while at < all.len() {
            if at < 2 || at + 2 >= all.len() || all[at - 2] + all[at + 2] < 2 * all[at] {
                bends.push(at);
            }
            at += 1;
        }
        Self { worths, bends }
    }

    /// Raises each `best[n]` to the most that the two curves give with `n` between them; returns the work done.
    ///
    /// Where neither curve bends downward, moving two from one to the other, one way or the other, loses nothing.
    /// So some best share has one of them at a bend, and only those are tried.
    pub fn share(&self, other: &Self, best: &mut [i32]) -> u64 {
        self.share_at_bends(other, best) + other.share_at_bends(self, best)
    }

    fn share_at_bends(&self, other: &Self, best: &mut [i32]) -> u64 {
        let mut work = 0;
        for &bend in &self.bends {
            let Some(best) = best.get_mut(bend..) else { break };
            let length = best.len().min(other.worths.len());
            let (worth, best, others) = (self.worths[bend], &mut best[..length], &other.worths[..length]);
            let mut at = 0;
            while at < length {
                let sum = worth + others[at];
                best[at] = if sum > best[at] { sum } else { best[at] };
                at += 1;
            }
            work += length as u64;
        }
        work
    }
}
