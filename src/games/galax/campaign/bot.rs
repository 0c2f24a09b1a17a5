//! A stand-in for an absent player. It closes with the nearest enemy, and fires where an enemy doing the same would be.

use super::helm::Course;
use super::map::Spot;
use super::order::{Deed, Fire, Idle};
use super::ship::Ship;
use super::world::World;
use crate::base::dice::Rng;
use crate::base::limits;
use crate::games::galax::Galax;
use crate::games::galax::house_rules::HouseRules;
use crate::games::galax::tables::{Hull, Weapon};
use crate::prelude::*;
use crate::turns::{PlayerId, State};

/// A ship picks among this many of its best hexes, so that it cannot be predicted.
const CHOICES: usize = 3;
/// The percentage of shots that go to where the target is now.
const AIM_AT_STANDSTILL: u32 = 20;
/// It aims at this many of the nearest enemies.
const TARGETS: usize = 3;

pub fn suggest(view: &State<Galax>, player: PlayerId, rng: &mut Rng) -> String {
    let mut bot = Bot { world: &view.world, rules: &view.house_rules, rng };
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
    world: &'a World,
    rules: &'a HouseRules,
    rng: &'a mut Rng,
}

impl Bot<'_> {
    fn command(&mut self, place: usize, ship: &Ship) -> Vec<Deed> {
        let mut deeds = Vec::new();
        let mut moved = ship.clone();
        deeds.extend(ship.carried_by.as_ref().map(|_| Deed::Launch));
        let courses = self.best_courses(ship);
        match self.rng.pick(&courses).filter(|course| !course.maneuvers.is_empty()) {
            Some(course) => {
                moved.hex = course.end.hex;
                deeds.push(Deed::Move(course.maneuvers.clone()));
            }
            None if ship.docked_with.is_some() => deeds.push(Deed::Undock),
            None => deeds.push(Deed::Idle(Idle::Hold)),
        }
        deeds.extend(self.shots(moved).into_iter().map(Deed::Fire));
        if ship.hull == Hull::Battlestation {
            deeds.push(Deed::Repair(place));
        }
        deeds
    }

    /// The best course to each of the hexes that bring a ship nearest to what it wants, and leave it facing that way.
    fn best_courses(&self, ship: &Ship) -> Vec<Course> {
        let (world, map) = (self.world, self.world.map);
        let convoy = if ship.hull == Hull::Transport { world.convoy(ship.owner) } else { None };
        let quarry =
            world.enemies(ship.owner).map(|(_, enemy)| enemy.hex).min_by_key(|hex| hex.distance(ship.hex));
        let distance = |hex: Spot| {
            convoy.map(|convoy| map.on_edge(convoy.edge, hex)).or(quarry).map_or(0, |goal| goal.distance(hex))
        };
        let mut courses = world.helm_under(ship, self.rules).courses();
        courses.sort_by_key(|Course { end, .. }| {
            // With a single move point, turning toward the goal has to count as progress.
            let turned = |sixths: i32| {
                map.step(end.hex, end.facing.turned(sixths))
                    .is_some_and(|next| distance(next) < distance(end.hex))
            };
            let turns = (0..=3).find(|sixths| turned(*sixths) || turned(-sixths)).unwrap_or(0);
            3 * distance(end.hex) + turns.unsigned_abs()
        });
        let mut best: Vec<Course> = Vec::new();
        let wanted = if ship.hull == Hull::Transport { 1 } else { CHOICES };
        for course in courses {
            if best.len() < wanted && best.iter().all(|known| known.end.hex != course.end.hex) {
                best.push(course);
            }
        }
        best
    }

    fn shots(&mut self, mut ship: Ship) -> Vec<Fire> {
        let mut enemies: Vec<&Ship> = self.world.enemies(ship.owner).map(|(_, enemy)| enemy).collect();
        enemies.sort_by_key(|enemy| enemy.hex.distance(ship.hex));
        enemies.truncate(TARGETS);
        let guesses: Vec<Vec<Course>> = enemies.iter().map(|enemy| self.best_courses(enemy)).collect();
        let mut fires: Vec<Fire> = Vec::new();
        for mount in ship.weapons.clone() {
            let shot = enemies.iter().zip(&guesses).find_map(|(enemy, guesses)| {
                let at = match self.rng.pick(guesses) {
                    Some(guess) if !self.rng.percent(AIM_AT_STANDSTILL) => guess.end.hex,
                    _ => enemy.hex,
                };
                let weapon = load(&ship, mount.row().fires, enemy)?;
                ship.reaches(weapon, at, &self.rules.tables).then_some((weapon, at))
            });
            let Some((weapon, at)) = shot else { continue };
            ship.spend(weapon, 1);
            let same = fires
                .iter_mut()
                .filter(|fire| fire.at == at)
                .flat_map(|fire| &mut fire.salvos)
                .find(|salvo| salvo.0 == weapon);
            match same {
                Some((_, count)) => *count += 1,
                None => fires.push(Fire { salvos: vec![(weapon, 1)], at, preference: None }),
            }
        }
        fires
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
