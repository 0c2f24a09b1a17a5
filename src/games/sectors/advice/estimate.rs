//! Advice against a defence too large for the table: a few mixes of ships are scaled up until they win often enough.

use super::{Offer, Task};
use crate::battle::Combat;
use crate::battle::advice::Progress;
use crate::games::sectors::Sectors;
use crate::games::sectors::battle::Battle;
use crate::games::sectors::battle::sampled::Sampler;
use crate::games::sectors::tables::{MAX_SHIPS, Ships};
use crate::prelude::*;

/// Destroyers, cruisers and frigates, in parts of a fleet.
const MIXES: [[u32; 3]; 8] =
    [[1, 0, 0], [0, 1, 0], [0, 0, 1], [1, 1, 0], [1, 0, 1], [0, 1, 1], [3, 0, 1], [1, 1, 2]];
/// Battles fought to judge a fleet roughly.
const TRIALS: u32 = 400;
/// Fleets whose full odds are worked out before giving up.
const CONFIRMATIONS: u32 = 8;
const CHART_POINTS: u32 = 12;

fn fleet(mix: [u32; 3], size: u32) -> Ships {
    let parts: u32 = mix.iter().sum();
    let (mut parts_so_far, mut placed) = (0, 0);
    Ships::by_class(|class| {
        parts_so_far += class.of(mix);
        let share = (size * parts_so_far).div_ceil(parts) - placed;
        placed += share;
        share
    })
}

pub fn offers(task: &Task, progress: Progress) -> Result<Vec<Offer>> {
    let battle = |ships| Battle { attacker: task.battle.attacker.with_ships(ships), ..task.battle.clone() };
    let mut sampler = Sampler::default();
    let mut rough = |ships| Ok(task.offer(ships, sampler.tally(&battle(ships), TRIALS)?.sampled().attacker));

    let mut found = Vec::new();
    for mix in MIXES {
        let (mut too_few, mut enough) = (0, MAX_SHIPS + 1);
        while enough - too_few > 1 {
            let size = (too_few + enough) / 2;
            let offer: Offer = rough(fleet(mix, size))?;
            *(if offer.chance >= task.chance { &mut enough } else { &mut too_few }) = size;
        }
        found.push((enough > MAX_SHIPS, task.worth(fleet(mix, enough)), mix, enough.min(MAX_SHIPS)));
        progress(0.7 * found.len() as f64 / MIXES.len() as f64);
    }
    let Some((_, _, mix, mut size)) = found.into_iter().min() else { return Ok(Vec::new()) };

    let mut offers = Vec::new();
    let stride = (size / 40).max(1);
    for point in 1..=CHART_POINTS.min((size - 1) / stride) {
        offers.push(rough(fleet(mix, size - point * stride))?);
    }
    // Only a fleet whose full odds are known may be the answer.
    offers.retain(|offer| offer.chance < task.chance);
    for attempt in 0..CONFIRMATIONS {
        let ships = fleet(mix, size);
        let offer = task.offer(ships, Sectors::odds(&battle(ships))?.attacker);
        offers.push(offer);
        if offer.chance >= task.chance || size == MAX_SHIPS {
            break;
        }
        size = MAX_SHIPS.min(size + ((size / 200).max(1) << attempt));
        progress(0.7 + 0.3 * f64::from(attempt) / f64::from(CONFIRMATIONS));
    }
    Ok(offers)
}
