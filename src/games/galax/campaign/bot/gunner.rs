//! The strong bot's shots. Each goes where it adds most to those before it, by the engine's odds.

use alloc::collections::BTreeMap;

use super::guess::{Guesses, Likely, worth};
use crate::games::galax::Galax;
use crate::games::galax::battle::Shields;
use crate::games::galax::battle::force::Impact;
use crate::games::galax::battle::odds::tolls;
use crate::games::galax::campaign::map::Spot;
use crate::games::galax::campaign::order::Sight;
use crate::games::galax::campaign::ship::Ship;
use crate::games::galax::campaign::words::Guessed;
use crate::games::galax::tables::{Mount, Weapon};
use crate::prelude::*;
use crate::turns::{PlayerId, State};

/// The share of a ship's worth that is lost only with its last hit, since until then it fires in full.
const KILL_SHARE: f64 = 0.4;
/// A shield that is shot away is worth so many dice.
const DICE_FOR_A_SHIELD: f64 = 1.5;
/// More dice than kill with this chance are wasted.
const SURE: f64 = 0.99;
/// A nuke waits for a shot that is worth this share of the dearest enemy, but for no more than so many turns.
const NUKE_WAITS_FOR: f64 = 0.08;
const NUKE_PATIENCE: u32 = 30;

/// What will land on an enemy if it is in one hex.
#[derive(Clone, Copy)]
struct Volley {
    shields: Shields,
    dice: usize,
    is_nuked: bool,
}

/// An enemy in a hex.
struct Mark<'a> {
    place: usize,
    ship: &'a Ship,
    worth: f64,
    likely: Likely,
    volley: Volley,
}

/// The shots of one ship with one aim.
pub(super) struct Aimed<'a> {
    pub sight: Sight,
    pub salvos: Vec<(Weapon, u32)>,
    pub guessed: Guessed<'a>,
}

pub(super) struct Gunner<'a> {
    view: &'a State<Galax>,
    /// By hex, dearest first.
    marks: BTreeMap<Spot, Vec<Mark<'a>>>,
    /// For a ship's hits: the share of its worth that each number of dice takes.
    harm: BTreeMap<u32, Vec<f64>>,
    nuke_price: f64,
}

impl<'a> Gunner<'a> {
    pub fn new(view: &'a State<Galax>, player: PlayerId, guesses: &Guesses, work: &mut usize) -> Self {
        let (mut marks, mut harm, mut dearest) = (BTreeMap::<Spot, Vec<Mark>>::new(), BTreeMap::new(), 0.0);
        for (place, hexes) in guesses.all() {
            let Some(ship) = view.world.ships.get(place).filter(|ship| ship.owner != player) else {
                continue;
            };
            let (worth, volley) =
                (worth(view, ship), Volley { shields: ship.shields, dice: 0, is_nuked: false });
            hexes.iter().for_each(|&likely| {
                marks.entry(likely.hex).or_default().push(Mark { place, ship, worth, likely, volley })
            });
            harm.entry(ship.hits)
                .or_insert_with(|| harm_by_dice(ship.hits, view.house_rules.tables.die, work));
            dearest = worth.max(dearest);
        }
        marks.values_mut().for_each(|there| there.sort_by(|one, other| other.worth.total_cmp(&one.worth)));
        let patience = f64::from(NUKE_PATIENCE.saturating_sub(view.turn)) / f64::from(NUKE_PATIENCE);
        Self { view, marks, harm, nuke_price: NUKE_WAITS_FOR * patience * dearest }
    }

    /// Aims each mount of a ship that has moved, at the hexes where its `foes` may be or at their ranges.
    pub fn aim(&mut self, mut ship: Ship, foes: &[(usize, &[Likely])], work: &mut usize) -> Vec<Aimed<'a>> {
        let sights = self.sights(ship.hex, foes);
        let mut aimed: Vec<Aimed> = Vec::new();
        for mount in ship.weapons.clone() {
            let Some((weapon, sight, hexes)) = self.best_shot(&ship, mount, &sights, work) else { continue };
            let Some(guessed) = self.fire(&ship, weapon, sight, hexes) else { continue };
            ship.spend(weapon, 1);
            match aimed.iter_mut().find(|known| known.sight == sight).map(|known| &mut known.salvos) {
                None => aimed.push(Aimed { sight, salvos: vec![(weapon, 1)], guessed }),
                Some(salvos) => match salvos.iter_mut().find(|(known, _)| *known == weapon) {
                    Some((_, count)) => *count += 1,
                    None => salvos.push((weapon, 1)),
                },
            }
        }
        // Missiles go before nukes.
        aimed.iter_mut().for_each(|it| it.salvos.sort());
        aimed
    }

    /// Each with the hexes in which it finds its target.
    fn sights(&self, from: Spot, foes: &[(usize, &[Likely])]) -> BTreeMap<Sight, Vec<Spot>> {
        let mut sights = BTreeMap::<Sight, Vec<Spot>>::new();
        for &(place, hexes) in foes {
            for &Likely { hex, .. } in hexes {
                sights.insert(Sight::Hex(hex), vec![hex]);
                if self.view.house_rules.target_tracking {
                    sights.entry(Sight::Ship(place, from.distance(hex))).or_default().push(hex);
                }
            }
        }
        sights
    }

    fn best_shot<'s>(
        &self,
        ship: &Ship,
        mount: Mount,
        sights: &'s BTreeMap<Sight, Vec<Spot>>,
        work: &mut usize,
    ) -> Option<(Weapon, Sight, &'s [Spot])> {
        let weapons = [Weapon::Laser, Weapon::RailGun, Weapon::Missile, Weapon::Nuke].into_iter();
        let (mut most, mut best) = (0.0, None);
        for weapon in weapons.filter(|it| it.row().mount == mount && ship.rounds(*it) != Some(0)) {
            let price = if weapon == Weapon::Nuke { self.nuke_price } else { 0.0 };
            for (&sight, hexes) in sights {
                let gain =
                    hexes.iter().map(|hex| self.gain(ship, weapon, sight, *hex, work)).sum::<f64>() - price;
                if gain > most {
                    (most, best) = (gain, Some((weapon, sight, hexes.as_slice())));
                }
            }
        }
        best
    }

    /// What one more shot is expected to take off the enemies that it can find in a hex.
    fn gain(&self, ship: &Ship, weapon: Weapon, sight: Sight, hex: Spot, work: &mut usize) -> f64 {
        *work += 1;
        let Some(there) =
            self.marks.get(&hex).filter(|_| ship.reaches(weapon, hex, &self.view.house_rules.tables))
        else {
            return 0.0;
        };
        *work += 2 * there.len();
        let (mut gain, mut no_dearer) = (0.0, 1.0);
        for mark in there.iter().filter(|mark| finds(sight, mark)) {
            let more = self.toll(mark, self.after(mark, ship, weapon)) - self.toll(mark, mark.volley);
            gain += no_dearer * mark.likely.hunch * more;
            no_dearer *= 1.0 - mark.likely.chance.min(1.0);
        }
        gain
    }

    fn after(&self, mark: &Mark, ship: &Ship, weapon: Weapon) -> Volley {
        let mut volley = mark.volley;
        match volley.shields.meet_under(ship.shot(weapon, mark.likely.hex), &self.view.house_rules.tables) {
            Impact::Stopped(_) => {}
            Impact::Dice(dice) => volley.dice += dice as usize,
            Impact::Destroys => volley.is_nuked = true,
        }
        volley
    }

    /// What a volley takes off its target's worth.
    fn toll(&self, mark: &Mark, volley: Volley) -> f64 {
        let shares = self.harm.get(&mark.ship.hits).map_or(&[][..], Vec::as_slice);
        let share = if volley.is_nuked { 1.0 } else { shares.get(volley.dice).copied().unwrap_or(1.0) };
        let stripped = f64::from(mark.ship.shields.total() - volley.shields.total());
        let bare = (stripped * DICE_FOR_A_SHIELD * shares.get(1).unwrap_or(&1.0)).min(KILL_SHARE);
        mark.worth * (share + (1.0 - share) * bare)
    }

    /// Counts a shot in, and returns the likeliest enemy that it would find.
    fn fire(&mut self, ship: &Ship, weapon: Weapon, sight: Sight, hexes: &[Spot]) -> Option<Guessed<'a>> {
        let (mut most, mut guessed) = (0.0, None);
        for hex in hexes {
            let mut there = self.marks.remove(hex)?;
            for mark in there.iter_mut().filter(|mark| finds(sight, mark)) {
                mark.volley = self.after(mark, ship, weapon);
                if mark.likely.hunch > most {
                    (most, guessed) = (
                        mark.likely.hunch,
                        Some(Guessed { ship: mark.ship, hex: *hex, manner: mark.likely.manner }),
                    );
                }
            }
            self.marks.insert(*hex, there);
        }
        guessed
    }
}

fn finds(sight: Sight, mark: &Mark) -> bool {
    match sight {
        Sight::Hex(_) => true,
        Sight::Ship(quarry, _) => quarry == mark.place,
    }
}

fn harm_by_dice(hits: u32, die: u32, work: &mut usize) -> Vec<f64> {
    let unsure = tolls(hits, die).take_while(|toll| toll.kill < SURE);
    let shares: Vec<f64> = unsure
        .map(|toll| KILL_SHARE * toll.kill + (1.0 - KILL_SHARE) * toll.damage / f64::from(hits))
        .collect();
    *work += shares.len() * (hits * die) as usize / 10;
    shares
}
