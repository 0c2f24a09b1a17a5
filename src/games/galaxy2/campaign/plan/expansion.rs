//! Phase 3: colonization, population, research and government (rulings 18, 19, 21 and 22).

use super::actor::{Actor, Done};
use crate::games::galaxy2::campaign::empire::{Planet, Site};
use crate::games::galaxy2::campaign::event::Event;
use crate::games::galaxy2::campaign::fault::{Barred, Doubt, Expense, Fault, Limit, Operation, Warning};
use crate::games::galaxy2::campaign::tables::{Building, MAX_ITEMS, MAX_POPULATION, Resource, Tech};
use crate::games::galaxy2::tables::Government;
use crate::prelude::*;

impl Actor<'_, '_> {
    /// How many more operations the buildings of one type can do today.
    pub fn operations_left(&self, building: Building) -> u32 {
        let most = match &self.sheet.used.missed {
            Some(missed) => missed.explorations,
            None => self.world().operations(self.me, building, self.numbers()),
        };
        let used = self.sheet.used.operations.iter().filter(|used| **used == building).count();
        most.saturating_sub(used as u32)
    }

    /// The energy that a Bureaucracy pays on an operation.
    fn fee(&self) -> u32 {
        if self.is(Government::Bureaucracy) { self.numbers().politics.bureaucracy_fee } else { 0 }
    }

    pub(super) fn check_operations(&self, operation: Operation, times: u32) -> Done {
        let building = operation.building();
        let left = self.operations_left(building);
        if times > left && self.sheet.used.missed.is_some() {
            return Err(Fault::FewerOnMissedDay(left));
        }
        if times > left {
            let is_built = self.empire().planets.iter().any(|planet| planet.count(building) > 0);
            return Err(Fault::NeedsBuilding {
                operation,
                left,
                usable: self.world().usable(self.me, building),
                is_built,
            });
        }
        if self.sheet.used.operations.len() + times as usize > MAX_ITEMS {
            return Err(Fault::OverLimit(Limit::Operations));
        }
        self.afford(Resource::Energy, times * self.fee(), Expense::Fee)
    }

    /// Uses a building's turn. Returns whether the operation goes ahead.
    pub(super) fn operate(&mut self, building: Building, what: String) -> bool {
        self.sheet.used.operations.push(building);
        let agreed = self.people_agree(what);
        self.spend(Resource::Energy, self.fee());
        agreed
    }

    /// Its place among the uncolonized planets.
    pub(super) fn uncolonized(&self, name: &str, renaming: bool) -> Done<usize> {
        match self.empire().uncolonized.iter().position(|planet| planet.name == name) {
            Some(index) => Ok(index),
            None if self.empire().planet(name).is_some() => {
                Err(Fault::Colonized { planet: name.into(), renaming })
            }
            None => Err(Fault::NotFound(name.into())),
        }
    }

    pub(super) fn rename(&mut self, old: &str, name: &str) -> Done {
        let index = self.uncolonized(old, true)?;
        let name = self.unused_name(name)?;
        self.empire_mut()
            .uncolonized
            .iter_mut()
            .skip(index)
            .take(1)
            .for_each(|planet| planet.name = name.clone());
        self.sheet
            .doubts
            .names
            .iter_mut()
            .filter(|doubt| doubt.0 == old)
            .for_each(|doubt| doubt.0 = name.clone());
        self.report(Event::Renamed { from: old.into(), to: name });
        Ok(())
    }

    /// Fertile before any that yields one resource, and those before desert; then by its unique resource.
    pub fn best_uncolonized(&self) -> Option<&Planet> {
        let have = self.world().uniques(self.me);
        self.empire().uncolonized.iter().rev().max_by_key(|planet| {
            let yields = Resource::COLLECTED.iter().filter(|resource| planet.yields(**resource)).count();
            (yields, planet.resource.map(|resource| !have.contains(&resource)))
        })
    }

    pub(super) fn colonize(&mut self, named: Option<&str>, population: u32, from: Option<&str>) -> Done {
        let Some(name) =
            named.or(self.best_uncolonized().map(|planet| planet.name.as_str())).map(String::from)
        else {
            return Err(Fault::NothingFound);
        };
        let index = self.uncolonized(&name, false)?;
        self.check_operations(Operation::Colonizing, 1)?;
        let open =
            self.empire().planets.iter().rev().filter(|it| !self.world().is_blockaded(self.me, &it.name));
        let fullest = open.max_by_key(|planet| planet.workers()).map(|planet| planet.name.as_str());
        let from = String::from(from.or(fullest).unwrap_or_default());
        if population > 0 {
            self.check_emigration(population, &from, self.fee())?;
        }
        let is_unknown =
            |doubt: &(String, Doubt)| doubt.1 == Doubt::Exploration && (named.is_none() || doubt.0 == name);
        if self.sheet.doubts.names.iter().any(is_unknown) {
            self.sheet.doubts.uniques = true;
            if named.is_none() {
                self.warn(Warning::BestUnknown);
            }
        }
        if self.operate(Building::ColonyCenter, format!("colonizing {name}")) {
            let planet = self.empire_mut().uncolonized.remove(index);
            self.empire_mut().planets.push(planet.clone());
            self.report(Event::Colonized(planet));
            if population > 0 {
                self.resettle(population, &from, &name);
            }
        }
        Ok(())
    }

    fn check_emigration(&self, population: u32, from: &str, fee: u32) -> Done {
        let there = self.open_colony(from, Barred::Emigration)?.population;
        if population > there {
            return Err(Fault::TooFewPeople { planet: from.into(), there, asked: population });
        }
        self.afford(
            Resource::Energy,
            population * self.numbers().prices.migration + fee,
            Expense::Moving(population),
        )
    }

    fn check_room(&self, planet: &str, more: u32, barred: Barred) -> Done {
        if self.sheet.used.missed.as_ref().is_some_and(|missed| missed.planet(planet).is_none()) {
            return Err(Fault::IdleOnMissedDay(planet.into()));
        }
        if self.open_colony(planet, barred)?.population.saturating_add(more) > MAX_POPULATION {
            return Err(Fault::OverLimit(Limit::Population));
        }
        Ok(())
    }

    pub(super) fn migrate(&mut self, population: u32, from: &str, to: &str) -> Done {
        if from == to {
            return Err(Fault::PeopleThere(to.into()));
        }
        self.check_emigration(population, from, 0)?;
        self.check_room(to, population, Barred::Immigration)?;
        self.resettle(population, from, to);
        Ok(())
    }

    fn resettle(&mut self, population: u32, from: &str, to: &str) {
        self.spend(Resource::Energy, population * self.numbers().prices.migration);
        for planet in &mut self.empire_mut().planets {
            if planet.name == from {
                planet.population -= population;
            } else if planet.name == to {
                planet.population += population;
            }
        }
        self.report(Event::Migrated { from: from.into(), to: to.into(), population });
        let lost = self.day.shed_buildings(&Site::new(self.me, from));
        if !lost.is_empty() {
            self.warn(Warning::BuildingsLost { planet: from.into(), lost });
        }
    }

    pub(super) fn grow(&mut self, name: &str) -> Done {
        self.check_room(name, 1, Barred::Growth)?;
        if self.sheet.used.grown.iter().any(|grown| grown == name) {
            return Err(Fault::Grown(name.into()));
        }
        self.afford(Resource::Food, self.numbers().prices.growth, Expense::Growing(Some(name.into())))?;
        self.spend(Resource::Food, self.numbers().prices.growth);
        self.sheet.used.grown.push(name.into());
        if self.sheet.used.day > 0 {
            self.empire_mut().grow_on_missed_days(name, MAX_POPULATION);
        }
        if let Some(planet) = self.empire_mut().planet_mut(name) {
            planet.population += 1;
            let population = planet.population;
            self.report(Event::Grew { planet: name.into(), population });
        }
        Ok(())
    }

    /// The oldest planets first, for as long as the food lasts.
    pub(super) fn grow_all(&mut self) -> Done {
        self.afford(Resource::Food, self.numbers().prices.growth, Expense::Growing(None))?;
        let mut planets = self.empire().planet_names();
        planets.retain(|name| {
            !self.sheet.used.grown.contains(name) && self.check_room(name, 1, Barred::Growth).is_ok()
        });
        if planets.is_empty() {
            return Err(Fault::NoneCanGrow);
        }
        planets.retain(|name| self.grow(name).is_err());
        if !planets.is_empty() {
            self.warn(Warning::FoodRunsOut(planets));
        }
        Ok(())
    }

    /// In science.
    pub fn price_of(&self, tech: Tech) -> u32 {
        self.numbers().science(tech, self.world().uniques(self.me).len())
    }

    /// In energy.
    pub(super) fn price_of_government(&self) -> u32 {
        self.empire().planets.len() as u32 * self.numbers().prices.government
    }

    pub(super) fn research(&mut self, tech: Tech) -> Done {
        let (research, name) = (self.empire().research, tech.name());
        if research.knows(tech) {
            return Err(Fault::Known(tech));
        }
        if let Some(next) = research.next(tech.line()).filter(|next| *next != tech) {
            return Err(Fault::ResearchOutOfOrder { tech, next });
        }
        self.check_operations(Operation::Research, 1)?;
        let science = self.price_of(tech);
        let short = science.saturating_sub(self.empire().stock.science);
        if (1..=self.sheet.doubts.science).contains(&short) {
            self.sheet.doubts.science -= short;
            self.warn(Warning::ScienceShort { tech, short });
        } else {
            self.afford(Resource::Science, science, Expense::Researching(tech))?;
        }
        if self.operate(Building::Laboratory, format!("researching {name}")) {
            self.spend(Resource::Science, science);
            self.empire_mut().research.set(tech);
            self.report(Event::Researched { tech, science });
        }
        Ok(())
    }

    pub(super) fn govern(&mut self, government: Government) -> Done {
        if self.is(government) {
            return Err(Fault::Governs(government));
        }
        if self.sheet.used.governed {
            return Err(Fault::Governed);
        }
        if self.world().usable(self.me, Building::Capitol) == 0 {
            return Err(Fault::NeedsCapitol);
        }
        let energy = self.price_of_government();
        self.afford(Resource::Energy, energy, Expense::Governing)?;
        self.spend(Resource::Energy, energy);
        (self.empire_mut().government, self.sheet.used.governed) = (government, true);
        self.report(Event::Governed { government, energy });
        self.day.end_banned_loans(self.me);
        Ok(())
    }
}
