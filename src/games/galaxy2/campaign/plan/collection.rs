//! Phase 2: collecting resources, and building (rulings 16, 17 and 26).

use super::actor::{Actor, Done};
use crate::games::galaxy2::campaign::empire::{Force, Planet, Site, force_name};
use crate::games::galaxy2::campaign::event::Event;
use crate::games::galaxy2::campaign::fault::{Barred, Expense, Fault, Limit, Warning};
use crate::games::galaxy2::campaign::formation::apportion;
use crate::games::galaxy2::campaign::order::{Order, Phase, Share};
use crate::games::galaxy2::campaign::tables::{Building, MAX_ITEMS, Resource};
use crate::games::galaxy2::numbers::Numbers;
use crate::games::galaxy2::tables::{Government, Kind};
use crate::prelude::*;

impl Actor<'_, '_> {
    pub(super) fn collect_and_build(&mut self) {
        self.run_all(&|order| matches!(order, Order::Collect { planet: None, .. }));
        // Planets without orders come first, so that a building can be paid from their yield.
        let orders =
            || self.sheet.orders.iter().map(|it| &it.order).filter(|it| it.phase() == Phase::Collection);
        let named: Vec<&String> = orders().flat_map(Order::needs).collect();
        let mut unordered = self.producer_names();
        unordered.retain(|name| !named.contains(&name) && self.orphan_on(name).is_none());
        self.collect_by_default(unordered);
        if self.is(Government::Utopia) {
            self.run_all(&|order| {
                order.phase() == Phase::Collection && !matches!(order, Order::Build { .. })
            });
        }
        self.run_all(&|order| order.phase() == Phase::Collection);
        self.collect_the_rest();
    }

    pub fn collect_the_rest(&mut self) {
        self.collect_by_default(self.producer_names());
    }

    /// The planets of the day that is being played, which may be a missed one.
    fn producers(&self) -> &[Planet] {
        self.sheet.used.missed.as_ref().map_or(&self.empire().planets, |missed| &missed.planets)
    }

    fn producer_names(&self) -> Vec<String> {
        self.producers().iter().map(|planet| planet.name.clone()).collect()
    }

    /// A planet that can collect on that day, with the split that it was last given.
    fn producer(&self, name: &str) -> Done<Planet> {
        let Some(missed) = &self.sheet.used.missed else {
            let planet = self.open_colony(name, Barred::Collecting)?;
            return match self.orphan_on(name) {
                Some(Force { name: force, kind, .. }) => {
                    Err(Fault::Orphan { planet: name.into(), force: force.clone(), kind: *kind })
                }
                None => Ok(planet.clone()),
            };
        };
        match missed.planet(name) {
            Some(then) if !missed.stopped.contains(&then.name) => {
                Ok(Planet { split: self.empire().planet(name).unwrap_or(then).split, ..then.clone() })
            }
            _ => Err(Fault::IdleOnMissedDay(name.into())),
        }
    }

    fn collect_by_default(&mut self, planets: Vec<String>) {
        for name in planets {
            let used = &self.sheet.used;
            if used.collected.contains(&name) || used.built.contains(&name) {
                continue;
            }
            if let Ok(planet) = self.producer(&name) {
                self.gather(&name, default_split(&planet, self.numbers()));
                self.note_default_yield(&name);
            } else {
                let orphan = self.orphan_on(&name).map(|force| force.name.clone());
                self.sheet.used.collected.push(name.clone());
                self.report(Event::Idle { planet: name, orphan });
            }
        }
    }

    fn gather(&mut self, planet: &str, split: [u32; 3]) {
        for (resource, amount) in Resource::COLLECTED.into_iter().zip(split) {
            self.empire_mut().stock.gain(resource, amount);
        }
        self.sheet.used.collected.push(planet.into());
        if split != [0; 3] {
            self.report(Event::Collected { planet: planet.into(), split });
        }
    }

    fn orphan_on(&self, planet: &str) -> Option<&Force> {
        self.empire().orphan_on(&Site::new(self.me, planet))
    }

    pub(super) fn collect(&mut self, name: &str, share: Share) -> Done {
        let planet = &self.producer(name)?;
        if self.sheet.used.built.iter().any(|built| built == name) {
            return Err(Fault::Builds(name.into()));
        }
        if self.sheet.used.collected.iter().any(|collected| collected == name) {
            return Err(Fault::Collected(name.into()));
        }
        let (split, total) = (ordered_split(planet, share, self.numbers())?, self.numbers().yield_of(planet));
        let left = total - split.iter().sum::<u32>();
        if left > 0 {
            self.warn(Warning::Uncollected { planet: name.into(), total, left });
        }
        if share != Share::default()
            && let Some(planet) = self.empire_mut().planet_mut(name)
        {
            planet.split = if split == [0; 3] { share.rest.map(u32::from) } else { split };
        }
        self.gather(name, split);
        Ok(())
    }

    /// Sets the split of every planet that yields any of the resources.
    pub(super) fn collect_everywhere(&mut self, share: Share) -> Done {
        let wanted = share.rest.map(u32::from);
        let able = |planet: &Planet| possible(planet, wanted) != [0; 3];
        if wanted != [0; 3] && !self.empire().planets.iter().any(able) {
            return Err(Fault::NoneYields);
        }
        let earlier = self.sheet.used.everywhere;
        if let Some(planet) =
            self.empire().planets.iter().find(|it| able(it) && possible(it, earlier) != [0; 3])
        {
            self.warn(Warning::CollectsAgain(planet.name.clone()));
        }
        self.sheet.used.everywhere.iter_mut().zip(wanted).for_each(|(all, new)| *all |= new);
        self.empire_mut()
            .planets
            .iter_mut()
            .filter(|planet| able(planet))
            .for_each(|planet| planet.split = wanted);
        Ok(())
    }

    pub(super) fn build(
        &mut self,
        name: &str,
        building: Building,
        force: Option<&str>,
        replaces: bool,
    ) -> Done {
        let cost = self.check_building(name, building)?;
        let force = match building.raises() {
            Some(kind) => Some(self.force_for(name, kind, force, replaces)?),
            None if force.is_some() => return Err(Fault::NoForceToName),
            None => None,
        };
        if self.is(Government::Utopia) {
            self.collect_by_default(vec![name.into()]);
        }
        self.spend(Resource::Minerals, cost);
        self.sheet.used.built.push(name.into());
        self.day.erect(&Site::new(self.me, name), building, force.clone());
        self.report(Event::Built { planet: name.into(), building, force });
        Ok(())
    }

    /// Returns its cost in minerals.
    fn check_building(&self, name: &str, building: Building) -> Done<u32> {
        let (planet, used) = (self.open_colony(name, Barred::Building)?, &self.sheet.used);
        if used.built.iter().any(|built| built == name) {
            return Err(Fault::Built(name.into()));
        }
        if used.collected.iter().any(|collected| collected == name) && !self.is(Government::Utopia) {
            return Err(Fault::Collects(name.into()));
        }
        if planet.workers() == 0 {
            return Err(Fault::NoRoom { planet: name.into(), population: planet.population });
        }
        if planet.buildings.len() >= MAX_ITEMS {
            return Err(Fault::OverLimit(Limit::Buildings));
        }
        let (numbers, government) = (self.numbers(), self.empire().government);
        let (cost, is_surcharged) =
            (numbers.building_price(building, government), numbers.surcharge(building, government) > 0);
        self.afford(Resource::Minerals, cost, Expense::Building { building, is_surcharged })?;
        Ok(cost)
    }

    /// The name of the force that a new barracks or starbase is to support.
    fn force_for(&mut self, planet: &str, kind: Kind, named: Option<&str>, replaces: bool) -> Done<String> {
        let empire = self.empire();
        if let Some(name) = named
            && replaces
        {
            let force = self.listed_force(name)?;
            if force.kind != kind {
                return Err(Fault::WrongSupport { force: name.into(), needs: force.kind, given: kind });
            }
            if let Some(home) = &force.home {
                return Err(Fault::Supported { force: name.into(), kind, home: home.clone() });
            }
            return Ok(name.into());
        }
        if empire.forces.len() >= MAX_ITEMS {
            return Err(Fault::OverLimit(Limit::Forces));
        }
        self.check_siege(planet, None)?;
        if let Some(name) = named {
            return self.unused_name(name);
        }
        let name = empire.free_name(&force_name(planet, kind));
        if let Some(orphan) = empire.forces.iter().find(|force| force.kind == kind && force.home.is_none()) {
            self.warn(Warning::RaisesAnother { kind, orphan: orphan.name.clone() });
        }
        Ok(name)
    }

    pub(super) fn demolish(&mut self, name: &str, building: Building, force: Option<&str>) -> Done {
        if self.colony(name)?.count(building) == 0 {
            return Err(Fault::NoBuilding { planet: name.into(), building });
        }
        if let Some(force) = force {
            let supported = self.listed_force(force)?;
            if !building.raises().is_some_and(|kind| supported.is_supported_by(kind, name)) {
                return Err(Fault::DoesNotSupport { planet: name.into(), building, force: force.into() });
            }
        }
        if let Some(orphan) = self.day.raze(&Site::new(self.me, name), building, force, true) {
            self.warn(Warning::Orphans { force: orphan, building });
        }
        Ok(())
    }

    pub(super) fn disband(&mut self, name: &str) -> Done {
        let force = self.force(name)?;
        if let Some(home) = &force.home {
            return Err(Fault::CannotDisband { force: name.into(), kind: force.kind, home: home.clone() });
        }
        if let Some(army) = self.empire().cargo(name) {
            return Err(Fault::DisbandsCarrier { fleet: name.into(), army: army.name.clone() });
        }
        self.day.destroy(self.me, name);
        Ok(())
    }
}

/// The weights, with 0 for what the planet cannot yield.
fn possible(planet: &Planet, mut weights: [u32; 3]) -> [u32; 3] {
    let each = weights.iter_mut().zip(Resource::COLLECTED);
    each.filter(|(_, resource)| !planet.yields(*resource)).for_each(|(weight, _)| *weight = 0);
    weights
}

fn divided(total: u32, weights: [u32; 3]) -> [u32; 3] {
    apportion(total, &weights).try_into().unwrap_or_default()
}

/// In the proportions of the last split, or else evenly.
fn default_split(planet: &Planet, numbers: &Numbers) -> [u32; 3] {
    let last = Some(possible(planet, planet.split)).filter(|weights| *weights != [0; 3]);
    divided(numbers.yield_of(planet), last.unwrap_or(possible(planet, [1; 3])))
}

fn ordered_split(planet: &Planet, share: Share, numbers: &Numbers) -> Done<[u32; 3]> {
    if share == Share::default() {
        return Ok(default_split(planet, numbers));
    }
    let (name, total) = (&planet.name, numbers.yield_of(planet));
    for ((resource, fixed), rest) in Resource::COLLECTED.into_iter().zip(share.fixed).zip(share.rest) {
        if (fixed > 0 || rest) && !planet.yields(resource) {
            return Err(Fault::CannotYield { planet: name.clone(), r#type: planet.r#type, resource });
        }
    }
    let fixed = share.fixed.into_iter().fold(0, u32::saturating_add);
    if fixed > total {
        return Err(Fault::OverYield {
            planet: name.clone(),
            population: planet.population,
            workers: planet.workers(),
            total,
            asked: fixed,
        });
    }
    let mut split = divided(total - fixed, share.rest.map(u32::from));
    split.iter_mut().zip(share.fixed).for_each(|(amount, fixed)| *amount += fixed);
    Ok(split)
}
