//! Phase 2: collecting resources, and building (rulings 16, 17 and 26).

use super::actor::{Actor, Done, Fault};
use crate::games::galaxy2::campaign::empire::{Force, Planet, Site, force_name};
use crate::games::galaxy2::campaign::event::Event;
use crate::games::galaxy2::campaign::order::{Order, Phase, Share};
use crate::games::galaxy2::campaign::plans::apportion;
use crate::games::galaxy2::campaign::tables::{Building, MAX_ITEMS, Resource, WARRIOR_BUILDING_COST};
use crate::games::galaxy2::tables::{Government, Kind};
use crate::prelude::*;

impl Actor<'_, '_> {
    pub(super) fn collect_and_build(&mut self) {
        self.run_all(&|order| matches!(order, Order::Collect { planet: None, .. }));
        // Planets without orders come first, so that a building can be paid from their yield.
        let orders =
            || self.sheet.orders.iter().map(|it| &it.order).filter(|it| it.phase() == Phase::Collection);
        let named: Vec<&String> = orders().flat_map(Order::needs).collect();
        let mut unordered = self.empire().planet_names();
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
        self.collect_by_default(self.empire().planet_names());
    }

    fn collect_by_default(&mut self, planets: Vec<String>) {
        for name in planets {
            let used = &self.sheet.used;
            let Some(planet) = self.empire().planet(&name) else { continue };
            if used.collected.contains(&name) || used.built.contains(&name) {
                continue;
            }
            let (split, orphan) =
                (default_split(planet), self.orphan_on(&name).map(|force| force.name.clone()));
            if orphan.is_some() || self.world().is_blockaded(self.me, &name) {
                self.sheet.used.collected.push(name.clone());
                self.report(Event::Idle { planet: name, orphan });
            } else {
                self.gather(&name, split);
                self.record(format!("{name} collects by default"), None);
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

    /// The force without a building that stops a planet's production.
    fn orphan_on(&self, planet: &str) -> Option<&Force> {
        let empire = self.empire();
        let is_there = |force: &Force| empire.whereabouts(force).is_some_and(|site| site.is(self.me, planet));
        empire.forces.iter().find(|force| force.home.is_none() && is_there(force))
    }

    pub(super) fn collect(&mut self, name: &str, share: Share) -> Done {
        let planet = self.open_colony(name, "it cannot collect")?;
        if self.sheet.used.built.iter().any(|built| built == name) {
            refuse!("already-done", "{name} builds today, and that takes its yield." => "Keep one of the two orders.");
        }
        if self.sheet.used.collected.iter().any(|collected| collected == name) {
            refuse!("already-done", "{name} has collected today." => "Give all it collects in one order, as in \"{name}: collect 3 food, 2 energy\".");
        }
        if let Some(Force { name: force, kind, .. }) = self.orphan_on(name) {
            let building = Building::supporting(*kind).name();
            refuse!("orphan", "{name} yields nothing while {force} is there without a {building}."
                => "Write \"build {building} on {name} for {force}\" or \"disband {force}\".");
        }
        let (split, workers) = (ordered_split(planet, share)?, planet.workers());
        let left = workers - split.iter().sum::<u32>();
        if left > 0 {
            self.warn("uncollected", format!("{name} yields {workers}, so {left} of that is not collected."));
        }
        if let Some(planet) = self.empire_mut().planet_mut(name).filter(|_| share != Share::default()) {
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
            refuse!("cannot-yield", "None of your planets yields that.");
        }
        let earlier = self.sheet.used.everywhere;
        if let Some(planet) =
            self.empire().planets.iter().find(|it| able(it) && possible(it, earlier) != [0; 3])
        {
            let name = &planet.name;
            let message = format!(
                "An earlier order is for all planets too. Where both fit, as on {name}, only this one counts."
            );
            self.warn("replaces", message);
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
            None if force.is_some() => {
                refuse!("wrong-kind", "Only a barracks or a starbase has a force to name.")
            }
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
        let (planet, used) = (self.open_colony(name, "it cannot build")?, &self.sheet.used);
        if used.built.iter().any(|built| built == name) {
            refuse!("already-done", "{name} has built today, and a planet builds one improvement a day.");
        }
        if used.collected.iter().any(|collected| collected == name) && !self.is(Government::Utopia) {
            refuse!("already-done", "{name} collects today, and only a Utopia can build there too." => "Keep one of the two orders.");
        }
        if planet.workers() == 0 {
            refuse!("no-room", "{name} has a population of {}, and so no room for another building.", planet.population
                => "Grow it or move population there today, and build tomorrow; or demolish a building first.");
        }
        if planet.buildings.len() >= MAX_ITEMS {
            refuse!("over-limit", "The limit is {MAX_ITEMS} buildings on a planet.");
        }
        let produces = Resource::COLLECTED.iter().any(|resource| resource.building() == Some(building));
        let cost = if produces && self.is(Government::WarriorState) { WARRIOR_BUILDING_COST } else { 0 };
        self.afford(Resource::Minerals, cost, format_args!("In a Warrior State a {}", building.name()))?;
        Ok(cost)
    }

    /// The name of the force that a new barracks or starbase is to support.
    fn force_for(&mut self, planet: &str, kind: Kind, named: Option<&str>, replaces: bool) -> Done<String> {
        let (empire, building) = (self.empire(), Building::supporting(kind).name());
        if let Some(name) = named.filter(|_| replaces) {
            let force = self.listed_force(name)?;
            if force.kind != kind {
                refuse!(
                    "wrong-kind",
                    "{name} needs a {}, not a {building}.",
                    Building::supporting(force.kind).name()
                );
            }
            if let Some(home) = &force.home {
                refuse!("supported", "{name} has its {building} on {home}.");
            }
            return Ok(name.into());
        }
        if empire.forces.len() >= MAX_ITEMS {
            refuse!("over-limit", "The limit is {MAX_ITEMS} forces in an empire.");
        }
        if let Some(name) = named {
            return self.unused_name(name);
        }
        let name = empire.free_name(&force_name(planet, kind));
        if let Some(orphan) = empire.forces.iter().find(|force| force.kind == kind && force.home.is_none()) {
            let message = format!(
                "This raises a new {}. To support {1} instead, add \"for {1}\".",
                kind.name(),
                orphan.name
            );
            self.warn("orphan", message);
        }
        Ok(name)
    }

    pub(super) fn demolish(&mut self, name: &str, building: Building, force: Option<&str>) -> Done {
        if self.colony(name)?.count(building) == 0 {
            refuse!("no-such-building", "{name} has no {}.", building.name());
        }
        if let Some(force) = force {
            let supported = self.listed_force(force)?;
            if !building.raises().is_some_and(|kind| supported.is_supported_by(kind, name)) {
                refuse!("no-such-building", "No {} on {name} supports {force}.", building.name());
            }
        }
        if let Some(orphan) = self.day.raze(&Site::new(self.me, name), building, force, true) {
            let message = format!(
                "This leaves {orphan} without a {}: a planet of yours yields nothing while it is there.",
                building.name()
            );
            self.warn("orphan", message);
        }
        Ok(())
    }

    pub(super) fn disband(&mut self, name: &str) -> Done {
        let force = self.force(name)?;
        if let Some(home) = &force.home {
            let building = Building::supporting(force.kind).name();
            refuse!("supported", "Only a force without its {building} can be disbanded, and {name} has one on {home}."
                => "Write \"demolish {building} on {home} for {name}\" before this.");
        }
        if let Some(army) = self.empire().cargo(name) {
            refuse!("carrying", "{name} carries {}.", army.name => "Land the army today, and disband the fleet tomorrow.");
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
fn default_split(planet: &Planet) -> [u32; 3] {
    let last = Some(possible(planet, planet.split)).filter(|weights| *weights != [0; 3]);
    divided(planet.workers(), last.unwrap_or(possible(planet, [1; 3])))
}

fn ordered_split(planet: &Planet, share: Share) -> Done<[u32; 3]> {
    if share == Share::default() {
        return Ok(default_split(planet));
    }
    let (name, workers) = (&planet.name, planet.workers());
    for ((resource, fixed), rest) in Resource::COLLECTED.into_iter().zip(share.fixed).zip(share.rest) {
        if (fixed > 0 || rest) && !planet.yields(resource) {
            let building = resource.building().map_or("", Building::name);
            refuse!("cannot-yield", "{name}, being {}, yields no {} without a {building}.", planet.r#type.name(), resource.name()
                => "Write \"build {building} on {name}\", or collect something else.");
        }
    }
    let fixed = share.fixed.into_iter().fold(0, u32::saturating_add);
    if fixed > workers {
        refuse!("over-yield", "{name} yields {workers} ({} population less {} for buildings), not {fixed}.", planet.population, planet.buildings.len()
            => "Collect {} less.", fixed - workers);
    }
    let mut split = divided(workers - fixed, share.rest.map(u32::from));
    split.iter_mut().zip(share.fixed).for_each(|(amount, fixed)| *amount += fixed);
    Ok(split)
}
