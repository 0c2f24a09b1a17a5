//! The exact chances of a volley. Shields stop shots whatever the dice say, so only the sum of the dice is left to chance.

use super::force::{Battle, Impact};
use crate::battle::odds::{Histogram, Odds, Tally};
use crate::battle::{Sides, Winner};
use crate::prelude::*;

/// Damage is counted up to the hits that the ship has.
pub fn odds(battle: &Battle) -> Odds {
    let (hits, mut shields) = (battle.defender.hits(), battle.defender.shields);
    let numbers = &battle.house_rules.tables;
    // Each die does a hit at least, so those past the ship's hits change nothing.
    let mut dice_that_count = hits;
    // The chance of each number of hits left, from 0.
    let mut left = vec![0.0; hits as usize];
    left.push(1.0);
    for &shot in &battle.attacker.shots {
        match shields.meet_under(shot, numbers) {
            Impact::Stopped(_) => {}
            Impact::Destroys => left = vec![1.0],
            Impact::Dice(count) => {
                (0..count.min(dice_that_count)).for_each(|_| left = after_a_die(&left, numbers.die));
                dice_that_count = dice_that_count.saturating_sub(count);
            }
        }
    }
    let (mut tally, mut damage) = (Tally::default(), Histogram::default());
    for (defender, chance) in (0..).zip(left) {
        let winner = if defender == 0 { Winner::Attacker } else { Winner::Defender };
        tally.add(winner, Sides { attacker: 0, defender }, chance);
        damage.add(hits - defender, chance);
    }
    let mut odds = tally.exact();
    odds.distribution.damage = Some(damage.into_chances());
    odds
}

/// What some dice do to a ship.
#[cfg(feature = "turns")]
#[derive(Clone, Copy)]
pub(crate) struct Toll {
    pub kill: f64,
    /// The mean, up to the hits that it has.
    pub damage: f64,
}

/// The toll of no die, of one, of two and so on, up to one for each hit, which cannot fail.
#[cfg(feature = "turns")]
pub(crate) fn tolls(hits: u32, sides: u32) -> impl Iterator<Item = Toll> {
    let mut unharmed = vec![0.0; hits as usize];
    unharmed.push(1.0);
    let spreads = core::iter::successors(Some(unharmed), move |left| Some(after_a_die(left, sides)));
    spreads.take(hits as usize + 1).map(move |left| Toll {
        kill: left.first().copied().unwrap_or(0.0),
        damage: (0..=hits).rev().zip(&left).map(|(damage, chance)| f64::from(damage) * chance).sum(),
    })
}

fn after_a_die(before: &[f64], sides: u32) -> Vec<f64> {
    let mut after = vec![0.0; before.len()];
    for (hits, chance) in before.iter().enumerate() {
        for roll in 1..=sides as usize {
            if let Some(slot) = after.get_mut(hits.saturating_sub(roll)) {
                *slot += chance / f64::from(sides);
            }
        }
    }
    after
}
