//! Where a ship will be, as one who sees only the board would guess it, and what it is worth.

use alloc::collections::BTreeMap;

use super::charge::{charges, haven};
use crate::base::dice::Rng;
use crate::games::galax::Galax;
use crate::games::galax::campaign::map::Spot;
use crate::games::galax::campaign::power::Power;
use crate::games::galax::campaign::ship::Ship;
use crate::games::galax::campaign::words::Manner;
use crate::prelude::*;
use crate::turns::State;

/// In percent: how often a ship is taken to charge, and to stand still. Otherwise it slips aside.
const CHARGES: u32 = 45;
const STANDS: u32 = 18;
/// A convoy has no time to dodge.
const CONVOY_CHARGES: u32 = 80;
/// A convoy's transport can decide the game.
const CONVOY_WORTH: f64 = 30.0;
/// The work of finding one course, in steps of the bot's other loops.
pub(super) const COURSE_WORK: usize = 20;

#[derive(Clone, Copy)]
pub(super) struct Likely {
    pub hex: Spot,
    /// What would bring the ship there.
    pub manner: Manner,
    pub chance: f64,
    /// This turn's hunch. It favours other hexes from turn to turn, so that none is ever safe, but it makes the ship
    /// no easier a mark: the greatest is as the greatest `chance`.
    pub hunch: f64,
}

/// A number from 0 to 1.
pub(super) fn luck(rng: &mut Rng) -> f64 {
    f64::from(rng.below(1000)) / 1000.0
}

/// In points, with its weapons counted twice: they are what wins.
pub(super) fn worth(view: &State<Galax>, ship: &Ship) -> f64 {
    let convoy = if haven(&view.world, ship).is_some() { CONVOY_WORTH } else { 0.0 };
    ship.cost_under(&view.house_rules.tables).0 as f64 / 6.0 + ship.weapons.len() as f64 + convoy
}

/// The guesses at ships, by their places in the world's list.
#[derive(Default)]
pub(super) struct Guesses(BTreeMap<usize, Vec<Likely>>);

impl Guesses {
    pub fn of(&self, ship: usize) -> &[Likely] {
        self.0.get(&ship).map_or(&[], Vec::as_slice)
    }

    pub fn all(&self) -> impl Iterator<Item = (usize, &[Likely])> {
        self.0.iter().map(|(ship, hexes)| (*ship, hexes.as_slice()))
    }

    /// Makes the guess at a ship, unless it is made. Returns the work.
    pub fn make(&mut self, view: &State<Galax>, place: usize, rng: &mut Rng) -> usize {
        let State { world, house_rules: rules, .. } = view;
        let Some(ship) = world.ships.get(place).filter(|_| !self.0.contains_key(&place)) else { return 0 };
        let courses = world.helm_under(ship, rules).courses();
        let work = 3 * COURSE_WORK * courses.len() + world.ships.len();
        let charged: Vec<Spot> = charges(world, ship, courses).iter().map(|course| course.end.hex).collect();
        let all = world.utmost_helm(ship, rules, Power::WEAPONS).hexes();
        let charging = if haven(world, ship).is_some() { CONVOY_CHARGES } else { CHARGES };
        let habits = [
            (Manner::Charging, charging, charged.as_slice()),
            (Manner::Standing, STANDS, &[ship.hex]),
            (Manner::Slipping, 100 - charging - STANDS, &all),
        ];
        self.0.insert(place, weighed(&all, &habits, rng));
        work
    }
}

/// A habit is a manner, its share in percent, and the hexes that it leads to.
fn weighed(hexes: &[Spot], habits: &[(Manner, u32, &[Spot])], rng: &mut Rng) -> Vec<Likely> {
    let (drawn, mut passed) = (rng.below(100), 0);
    let suspected = habits.iter().find(|(_, share, _)| {
        passed += share;
        drawn < passed
    });
    let likely = |&hex: &Spot| {
        let leading = habits.iter().filter(|(.., hexes)| hexes.contains(&hex));
        let chance =
            leading.clone().map(|(_, share, hexes)| f64::from(*share) / 100.0 / hexes.len() as f64).sum();
        let manner = leading.map(|(manner, ..)| *manner).min().unwrap_or(Manner::Slipping);
        let is_suspected = suspected.is_some_and(|(.., hexes)| hexes.contains(&hex));
        Likely { hex, manner, chance, hunch: chance + if is_suspected { 1.0 + luck(rng) } else { 0.0 } }
    };
    let mut likely: Vec<Likely> = hexes.iter().map(likely).collect();
    let greatest = |of: fn(&Likely) -> f64| likely.iter().map(of).fold(0.0, f64::max);
    let scale = greatest(|it| it.chance) / greatest(|it| it.hunch);
    likely.iter_mut().for_each(|it| it.hunch *= scale);
    likely
}
