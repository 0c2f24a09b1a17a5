//! Exploration (rulings 18 and 19).

use super::actor::{Actor, Done};
use crate::base::dice::Rng;
use crate::games::galaxy2::campaign::empire::Planet;
use crate::games::galaxy2::campaign::event::Event;
use crate::games::galaxy2::campaign::fault::{Doubt, Fault, Operation, Warning};
use crate::games::galaxy2::campaign::tables::{
    Building, Find, MAX_PLANETS, PlanetType, Resource, find_of, unique_of,
};
use crate::prelude::*;
use crate::text::same_name;

impl Actor<'_, '_> {
    pub(super) fn explore(&mut self, times: Option<u32>, names: &[String]) -> Done {
        let times = times.unwrap_or(self.operations_left(Building::Observatory).max(1));
        self.check_operations(Operation::Exploring, times)?;
        if names.len() > times as usize {
            return Err(Fault::TooManyNames(times));
        }
        for (index, name) in names.iter().enumerate() {
            self.unused_name(name)?;
            if names.iter().take(index).any(|earlier| same_name(earlier, name)) {
                return Err(Fault::NamedTwice(name.clone()));
            }
        }
        if self.world().status.capped && !names.is_empty() {
            self.warn(Warning::Capped);
        }
        let mut names = names.iter();
        for _ in 0..times {
            let number =
                1 + self.sheet.used.operations.iter().filter(|it| **it == Building::Observatory).count();
            if self.operate(Building::Observatory, format!("exploration {number}")) {
                self.explore_once(number, &mut names);
            }
        }
        Ok(())
    }

    fn explore_once(&mut self, number: usize, names: &mut core::slice::Iter<String>) {
        let stream = format!("exploration {} {number}", self.sheet.used.day);
        let is_open = !self.world().status.capped && self.world().planet_count() < MAX_PLANETS;
        let Some(dice) = self.day.roll(self.me, &stream, &format!("exploration {number}")) else {
            self.sheet.doubts.science =
                self.sheet.doubts.science.saturating_add(self.numbers().most_science_found());
            if is_open {
                // It stands in for a find, as the poorest there is.
                const NO_RESOURCE: [u32; 2] = [3, 4];
                let name = self.find_planet(names.next(), &stream, PlanetType::Desert, NO_RESOURCE).name;
                self.sheet.doubts.names.push((name, Doubt::Exploration));
            }
            return;
        };
        let mut planet = None;
        match find_of(dice) {
            Find::Science(..) => {
                let science = self.numbers().science_found(dice);
                self.empire_mut().stock.gain(Resource::Science, science);
            }
            Find::World(r#type) if is_open => {
                let dice =
                    self.day.roll(self.me, &format!("{stream} resource"), "the new planet's unique resource");
                planet = dice.map(|dice| (self.find_planet(names.next(), &stream, r#type, dice), dice));
            }
            Find::World(_) | Find::Void => {}
        }
        self.report(Event::Explored { dice, planet });
    }

    fn find_planet(
        &mut self,
        name: Option<&String>,
        stream: &str,
        r#type: PlanetType,
        dice: [u32; 2],
    ) -> Planet {
        let coined =
            || coined_name(&mut Rng::from_seed(stream, &format!("{} {}", self.me.0, self.day.state.turn)));
        let name = self.empire().free_name(&name.cloned().unwrap_or_else(coined));
        let planet = Planet { name, r#type, resource: unique_of(dice), ..Planet::default() };
        self.empire_mut().uncolonized.push(planet.clone());
        planet
    }
}

/// For a planet that its finder did not name.
fn coined_name(rng: &mut Rng) -> String {
    let syllables = [
        "Al Bel Cor Dra El Fen Gal Hes Ith Kal Lor Mer Nym Or Pra Ryl Sar Tal Ul Vor",
        "a e i o an en ar or",
        "dia ris nos via thos lia mar xis ra don",
    ];
    syllables
        .iter()
        .filter_map(|choices| rng.pick(&choices.split(' ').collect::<Vec<_>>()).copied())
        .collect()
}
