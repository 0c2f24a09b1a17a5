//! Sorting that is compiled once. Each use of the standard sorts adds kilobytes to the wasm.

use core::cmp::Ordering;

use crate::prelude::*;

/// Stable sorts for a `Vec`.
pub trait Sorting<T> {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    fn order_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        self.order_by(|a, b| key(a).cmp(&key(b)));
    }

    fn order(&mut self)
    where
        T: Ord,
    {
        self.order_by(T::cmp);
    }
}

impl<T> Sorting<T> for Vec<T> {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        let swaps = sorting_swaps(self.len(), &|a, b| match (self.get(a), self.get(b)) {
            (Some(a), Some(b)) => compare(a, b),
            _ => Ordering::Equal,
        });
        for (a, b) in swaps {
            self.swap(a, b);
        }
    }
}

/// The swaps that put a list of `len` items in order.
#[inline(never)]
fn sorting_swaps(len: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<(usize, usize)> {
    let mut sources: Vec<usize> = (0..len).collect();
    merge_sort(&mut sources, compare);
    let mut swaps = Vec::new();
    for start in 0..len {
        let mut at = start;
        while let Some(slot) = sources.get_mut(at) {
            let source = core::mem::replace(slot, at);
            if source == start || source == at {
                break;
            }
            swaps.push((at, source));
            at = source;
        }
    }
    swaps
}

fn merge_sort(items: &mut [usize], compare: &dyn Fn(usize, usize) -> Ordering) {
    let Some((left, right)) =
        items.split_at_mut_checked(items.len() / 2).filter(|(left, _)| !left.is_empty())
    else {
        return;
    };
    merge_sort(left, compare);
    merge_sort(right, compare);
    let (left, right) = (left.to_vec(), right.to_vec());
    let (mut left, mut right) = (left.as_slice(), right.as_slice());
    for slot in items {
        let right_first = match (left, right) {
            ([a, ..], [b, ..]) => compare(*b, *a) == Ordering::Less,
            _ => left.is_empty(),
        };
        *slot = if right_first { &mut right } else { &mut left }.split_off_first().copied().unwrap_or(0);
    }
}
