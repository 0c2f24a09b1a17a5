//! Ruling 19: the limit on what a nation's own orders leave in a hex.

use super::{Plan, Sequence};
use crate::games::hive::campaign::fault::Fault;
use crate::games::hive::campaign::field::Field;
use crate::games::hive::campaign::map::Spot;
use crate::games::hive::tables::{SIDE, UNITS, Unit};
use crate::prelude::*;

/// A struck order frees credits and units for one that failed, which may be struck in its turn. After this many
/// rounds those that failed stay failed, or a long list of them would take a round each.
const OPEN_ROUNDS: usize = 8;

impl Plan<'_> {
    /// The limit judges where units end, so the orders that overfill a hex are struck and the rest run again.
    pub(super) fn within_limit(mut sequence: Sequence, start: &dyn Fn() -> Self) -> Self {
        let (mut faults, mut struck, mut rounds) = (Vec::new(), 0, 0);
        loop {
            let mut plan = start();
            plan.run(&sequence);
            let excess = plan.excess();
            if excess.is_empty() {
                plan.faults.append(&mut faults);
                return Self { struck, ..plan };
            }
            (struck, rounds) = (struck + excess.len(), rounds + 1);
            if rounds >= OPEN_ROUNDS {
                let mut done: Vec<usize> = plan.deeds.iter().map(|deed| deed.order).collect();
                done.sort();
                sequence.retain(|(index, _)| done.binary_search(index).is_ok());
                plan.faults.retain(|(_, fault)| fault.is_error());
                faults.append(&mut plan.faults);
            }
            for (order, fault) in excess {
                if let Some(place) = sequence.iter().position(|(index, _)| *index == order) {
                    sequence.remove(place);
                    faults.push((order, fault));
                }
            }
        }
    }

    /// The nation's pieces once every landing is made.
    pub fn landed(&self) -> Field {
        let mut landed = self.field.clone();
        for sea in Spot::all().filter(|hex| !self.field[*hex].is_empty()) {
            landed.land_from(sea, &|_, _| true);
        }
        landed
    }

    /// The orders whose units do not fit beside those of earlier orders that do.
    fn excess(&self) -> Vec<(usize, Fault)> {
        let (landed, limit) = (self.landed(), self.numbers.stack_limit);
        let mut excess = Vec::new();
        for hex in Spot::all().filter(|hex| landed[*hex].len() > limit as usize) {
            let mut overfills = |unit: Option<Unit>, most: u32| {
                let counts = |other| unit.map_or(other != Unit::Airwing, |unit| unit == other);
                let pieces = landed[hex].iter().filter(|piece| counts(piece.unit));
                let mut orders: Vec<usize> = pieces.filter_map(|piece| piece.order).collect();
                orders.sort();
                let mut standing = landed.count(hex, self.player, &counts) - orders.len() as u32;
                let found = excess.len();
                for brought in orders.chunk_by(|first, next| first == next) {
                    let total = standing + brought.len() as u32;
                    match brought.first() {
                        Some(&order) if total > most => {
                            excess.push((order, Fault::Overfills { hex, unit, total, most }))
                        }
                        _ => standing = total,
                    }
                }
                excess.len() > found
            };
            if !UNITS.iter().any(|row| overfills(Some(row.id), limit)) {
                overfills(None, SIDE);
            }
        }
        excess
    }
}
