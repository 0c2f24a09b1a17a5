//! A fair map: a fixed deck of sectors is dealt, and then sectors trade places until the homes' surroundings match.

use crate::base::dice::Rng;
use crate::games::sectors::numbers::STANDARD;
use crate::games::sectors::sector::Sector;
use crate::games::sectors::tables::Planet::{self, Energy, Food, Metal, MetalEnergy};
use crate::games::sectors::tables::Resource;
use crate::prelude::*;

type Planets = &'static [Planet];

/// How many sectors get each set of planets. With the homes in place of some of the food, 49 of 61 have any.
const DECK: [(usize, Planets); 10] = [
    (12, &[]),
    (12, &[Metal]),
    (9, &[Energy]),
    (4, &[MetalEnergy]),
    (4, &[Food, Metal]),
    (3, &[Food, Energy]),
    (2, &[Metal, Energy]),
    (1, &[Food, Food]),
    (1, &[Food, MetalEnergy]),
    (13, &[Food]),
];

/// Homes that were picked by hand may allow no wholly fair map, so the search has an end.
const DEALS: u32 = 12;
const SWAPS: u32 = 4000;

/// The planets of each sector, in the order of [`Sector::all`].
pub fn planets(homes: &[Sector], rng: &mut Rng) -> Vec<Planets> {
    let mut best = deal(homes, rng);
    for _ in 1..DEALS {
        if best.0 > 0 {
            best = best.min(deal(homes, rng));
        }
    }
    best.1
}

/// A map, and how unfair it still is.
fn deal(homes: &[Sector], rng: &mut Rng) -> (u32, Vec<Planets>) {
    let sectors = Sector::all();
    let mut deck: Vec<Planets> = DECK.iter().flat_map(|(count, planets)| vec![*planets; *count]).collect();
    deck.truncate(Sector::COUNT - homes.len());
    rng.shuffle(&mut deck);
    let draw = |sector| if homes.contains(sector) { &[] } else { deck.pop().unwrap_or_default() };
    let mut map: Vec<Planets> = sectors.iter().map(draw).collect();

    let free: Vec<Sector> = sectors.into_iter().filter(|sector| !homes.contains(sector)).collect();
    let ring = |home: Sector, distance| {
        free.iter().filter(|sector| sector.distance(home) == distance).map(|sector| sector.index()).collect()
    };
    let rings: Vec<[Vec<usize>; 2]> = homes.iter().map(|home| [ring(*home, 1), ring(*home, 2)]).collect();
    let mut least = unfairness(&map, &rings);
    for _ in 0..SWAPS {
        let (Some(a), Some(b), 1..) = (rng.pick(&free), rng.pick(&free), least) else { break };
        map.swap(a.index(), b.index());
        match unfairness(&map, &rings) {
            now if now <= least => least = now,
            _ => map.swap(a.index(), b.index()),
        }
    }
    (least, map)
}

/// 0 when every home has each resource next door, the same yields and number of planets there as every other
/// home, and the same number of planets two sectors away. It counts the standard yields, so that a seed
/// gives one map under any tables.
fn unfairness(map: &[Planets], rings: &[[Vec<usize>; 2]]) -> u32 {
    let sum = |ring: &[usize], worth: &dyn Fn(&Planet) -> u32| -> u32 {
        ring.iter().filter_map(|at| map.get(*at)).flat_map(|planets| planets.iter().map(worth)).sum()
    };
    let measure = |[near, far]: &[Vec<usize>; 2]| {
        let [food, metal, energy] =
            Resource::ALL.map(|resource| sum(near, &|planet| STANDARD.yields(*planet, resource)));
        [2 * food, 2 * metal, 2 * energy, 2 * sum(near, &|_| 1), sum(far, &|_| 1)]
    };
    let measures: Vec<[u32; 5]> = rings.iter().map(measure).collect();
    let mut sum = 0;
    for (index, own) in measures.iter().enumerate() {
        sum += 20 * own.iter().take(Resource::ALL.len()).filter(|amount| **amount == 0).count() as u32;
        for other in measures.iter().take(index) {
            sum += own.iter().zip(other).map(|(own, other)| own.abs_diff(*other)).sum::<u32>();
        }
    }
    sum
}
