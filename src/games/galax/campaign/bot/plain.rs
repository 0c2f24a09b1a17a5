//! A stand-in for an absent player. It closes with the nearest enemy, and fires where an enemy doing the same would be.

use super::charge::charges;
use crate::base::dice::Rng;
use crate::base::limits;
use crate::games::galax::Galax;
use crate::games::galax::campaign::helm::Course;
use crate::games::galax::campaign::map::Spot;
use crate::games::galax::campaign::order::{Deed, Fire, Idle, Track};
use crate::games::galax::campaign::ship::Ship;
use crate::games::galax::campaign::world::{Preference, World};
use crate::games::galax::house_rules::HouseRules;
use crate::games::galax::tables::{Hull, Weapon};
use crate::prelude::*;
use crate::turns::{PlayerId, State};

/// The percentage of shots that go to where the target is now.
const AIM_AT_STANDSTILL: u32 = 20;
/// It aims at this many of the nearest enemies.
const TARGETS: usize = 3;

pub fn suggest(view: &State<Galax>, player: PlayerId, rng: &mut Rng) -> String {
    let mut bot = Bot { view, world: &view.world, rules: &view.house_rules, rng };
    let mut text = String::new();
    for (place, ship) in view.world.fleet(player) {
        let lines: String =
            bot.command(place, ship).iter().map(|deed| deed.reading(place, &view.world) + "\n").collect();
        if text.len() + lines.len() <= limits::ORDER_BYTES {
            text += &lines;
        }
    }
    text
}

struct Bot<'a> {
    view: &'a State<Galax>,
    world: &'a World,
    rules: &'a HouseRules,
    rng: &'a mut Rng,
}

impl Bot<'_> {
    fn command(&mut self, place: usize, ship: &Ship) -> Vec<Deed> {
        let mut deeds = Vec::new();
        let mut moved = ship.clone();
        deeds.extend(ship.carried_by.as_ref().map(|_| Deed::Launch));
        let courses = charges(self.world, ship, self.world.helm_under(ship, self.rules).courses());
        match self.rng.pick(&courses).filter(|course| !course.maneuvers.is_empty()) {
            Some(course) => {
                moved.hex = course.end.hex;
                deeds.push(Deed::Move(course.maneuvers.clone()));
            }
            None if ship.docked_with.is_some() => deeds.push(Deed::Undock),
            None => deeds.push(Deed::Idle(Idle::Hold)),
        }
        deeds.extend(self.shots(moved));
        if ship.hull == Hull::Battlestation {
            deeds.push(Deed::Repair(place));
        }
        deeds
    }

    fn shots(&mut self, mut ship: Ship) -> Vec<Deed> {
        let mut enemies: Vec<(usize, &Ship)> = self.world.enemies(ship.owner).collect();
        enemies.sort_by_key(|(_, enemy)| enemy.hex.distance(ship.hex));
        enemies.truncate(TARGETS);
        let guesses: Vec<Vec<Course>> = enemies
            .iter()
            .map(|(_, enemy)| charges(self.world, enemy, self.world.helm_under(enemy, self.rules).courses()))
            .collect();
        let mut salvos: Vec<(Weapon, Spot, (usize, &Ship), u32)> = Vec::new();
        for mount in ship.weapons.clone() {
            let shot = enemies.iter().zip(&guesses).find_map(|(&(place, enemy), guesses)| {
                let at = match self.rng.pick(guesses) {
                    Some(guess) if !self.rng.percent(AIM_AT_STANDSTILL) => guess.end.hex,
                    _ => enemy.hex,
                };
                let weapon = load(&ship, mount.row().fires, enemy)?;
                ship.reaches(weapon, at, &self.rules.tables).then_some((weapon, at, (place, enemy)))
            });
            let Some((weapon, at, enemy)) = shot else { continue };
            ship.spend(weapon, 1);
            match salvos.iter_mut().find(|salvo| (salvo.0, salvo.1) == (weapon, at)) {
                Some((.., count)) => *count += 1,
                None => salvos.push((weapon, at, enemy, 1)),
            }
        }
        salvos
            .into_iter()
            .map(|(weapon, at, enemy, count)| self.aimed(&ship, vec![(weapon, count)], at, enemy))
            .collect()
    }

    /// A range covers more hexes than one, so it tracks where the rules let it.
    fn aimed(
        &self,
        ship: &Ship,
        salvos: Vec<(Weapon, u32)>,
        at: Spot,
        (quarry, enemy): (usize, &Ship),
    ) -> Deed {
        if !self.rules.target_tracking {
            return Deed::Fire(Fire { salvos, at, preference: None });
        }
        let called = Preference::naming(self.view, ship.owner, enemy);
        Deed::Track(Track { salvos, quarry, called, range: ship.hex.distance(at) })
    }
}

/// What a mount that `usually` fires one weapon is to fire at `enemy`. A nuke waits for a ship without jammers.
fn load(ship: &Ship, usually: Weapon, enemy: &Ship) -> Option<Weapon> {
    match usually {
        Weapon::Missile if ship.nukes > 0 && (enemy.shields.jammer == 0 || ship.missiles == 0) => {
            Some(Weapon::Nuke)
        }
        Weapon::Missile if ship.missiles == 0 => None,
        weapon => Some(weapon),
    }
}
