//! What happens to planets and empires: buildings rise and fall, planets are taken or die, empires leave.

use super::Day;
use crate::games::galaxy2::campaign::empire::{Empire, Place, Planet, Site};
use crate::games::galaxy2::campaign::event::{Cause, Event};
use crate::games::galaxy2::campaign::knowledge::{Happening, News, Summary};
use crate::games::galaxy2::campaign::mail::Settlement;
use crate::games::galaxy2::campaign::tables::Building;
use crate::games::galaxy2::campaign::world::Attack;
use crate::games::galaxy2::tables::Kind;
use crate::prelude::*;
use crate::turns::PlayerId;

impl Day<'_> {
    /// Adds a building. A barracks or starbase supports `force`, which it raises if there is none of that name.
    pub fn erect(&mut self, site: &Site, building: Building, force: Option<String>) {
        let empire = &mut self.state.world[site.owner];
        let Some(planet) = empire.planet_mut(&site.planet) else { return };
        planet.buildings.push(building);
        let Some((kind, name)) = building.raises().zip(force) else { return };
        match empire.force_mut(&name) {
            Some(orphan) => orphan.home = Some(site.planet.clone()),
            None => empire.forces.push(self.state.house_rules.tables.new_force(name, kind, site)),
        }
    }

    /// Takes a building away. Returns the force that is left without one: `force`, or else the weakest.
    pub fn raze(
        &mut self,
        site: &Site,
        building: Building,
        force: Option<&str>,
        ordered: bool,
    ) -> Option<String> {
        let planet = self.state.world.planet_mut(site)?;
        planet.buildings.remove(planet.buildings.iter().rposition(|own| *own == building)?);
        self.tell(&[site.owner], Event::Demolished { planet: site.planet.clone(), building, ordered });
        let kind = building.raises()?;
        let forces = self.state.world[site.owner].forces.iter_mut().rev();
        let supported = forces
            .filter(|it| it.is_supported_by(kind, &site.planet) && force.is_none_or(|name| it.name == name));
        let orphan = supported.min_by_key(|force| force.battalions)?;
        orphan.home = None;
        let name = orphan.name.clone();
        if orphan.place == Place::Destroyed {
            self.destroy(site.owner, &name);
            return None;
        }
        self.tell(&[site.owner], Event::Orphaned { force: name.clone(), kind });
        Some(name)
    }

    /// Destroys buildings until they do not outnumber the population, and returns them.
    pub fn shed_buildings(&mut self, site: &Site) -> Vec<Building> {
        let mut lost = Vec::new();
        while let Some(planet) =
            self.state.world.planet(site).filter(|it| it.buildings.len() as u32 > it.population)
            && let Some(building) = self.building_to_lose(site, planet)
        {
            self.raze(site, building, None, false);
            lost.push(building);
        }
        lost
    }

    /// Takes a planet from its owner, who loses its barracks, starbases and capitols and any loan from it.
    fn seize(&mut self, site: &Site) -> Option<Planet> {
        for building in self.state.world.planet(site)?.buildings.clone() {
            if building.raises().is_some() || building == Building::Capitol {
                self.raze(site, building, None, false);
            }
        }
        self.end_loans(&|loan| loan.lender == site.owner && loan.planet.as_ref() == Some(&site.planet));
        let empire = &mut self.state.world[site.owner];
        empire.standing_orders.retain(|order| order.refuge.as_ref() != Some(&site.planet));
        let planet = empire.planets.remove(empire.planets.iter().position(|it| it.name == site.planet)?);
        for empire in &mut self.state.world.empires {
            empire.standing_orders.retain(|order| order.site.as_ref() != Some(site));
            empire
                .forces
                .iter_mut()
                .filter(|it| it.site() == Some(site))
                .for_each(|it| it.blockading = false);
        }
        let above = self.state.world.sightings.iter_mut().filter(|seen| seen.site == *site);
        above.for_each(|seen| seen.blockading = false);
        Some(planet)
    }

    pub fn capture(&mut self, attack: &Attack) {
        if let Some(site) = self.transfer(&attack.site, attack.attacker) {
            self.log.invaded.push(site.clone());
            self.cede(attack, &site);
            self.station(attack.attacker, &attack.force, Place::At(site), Cause::Ordered);
        }
    }

    /// Gives a colonized planet to another empire, and returns where it now is.
    pub fn transfer(&mut self, site: &Site, to: PlayerId) -> Option<Site> {
        let name = self.clear_name(to, &site.planet);
        let renamed = Some(name.clone()).filter(|name| *name != site.planet);
        let (day, what, against) = (self.state.turn, Happening::Captured, site.owner);
        self.publish_news(News { day, what, player: to, against, site: site.clone(), renamed });
        for army in self.state.world[site.owner].force_names(&|force| force.is_at(Kind::Army, site)) {
            self.retreat(site.owner, &army, site, Cause::PlanetGone);
        }
        let planet = Planet { name, split: [0; 3], ..self.seize(site)? };
        let taken = Site::new(to, &planet.name);
        self.state.world[to].planets.push(planet.clone());
        self.tell(&[to], Event::Received(planet));
        self.relabel(site, &taken);
        Some(taken)
    }

    /// Takes a planet out of the game. Armies on it are destroyed, and fleets above it go home.
    pub fn remove_planet(&mut self, site: &Site) {
        self.seize(site);
        let there = self.state.world.forces().filter(|(_, force)| force.site() == Some(site));
        for (owner, kind, name) in
            there.map(|(owner, it)| (owner, it.kind, it.name.clone())).collect::<Vec<_>>()
        {
            match kind {
                Kind::Army => self.destroy(owner, &name),
                Kind::Fleet => self.retreat(owner, &name, site, Cause::PlanetGone),
            }
        }
        self.state.world.sightings.retain(|seen| seen.site != *site);
        self.lapse(&|attack| attack.site == *site && !attack.is_joined());
    }

    pub fn lapse(&mut self, lapses: &dyn Fn(&Attack) -> bool) {
        for attack in self.state.world.attacks.extract_if(.., |attack| lapses(attack)).collect::<Vec<_>>() {
            self.tell_lapsed(&attack);
        }
    }

    pub fn tell_lapsed(&mut self, attack: &Attack) {
        self.tell(&[attack.attacker, attack.defender], Event::Lapsed(attack.without_plan()));
        self.settle(attack, Settlement::Lapsed);
    }

    /// Takes an empire out of the game, with all that it has.
    pub fn remove_empire(&mut self, player: PlayerId) {
        self.lift_blockades_of(player);
        self.lapse(&|attack| attack.attacker == player || attack.defender == player);
        self.end_loans(&|loan| loan.lender == player || loan.borrower == player);
        self.end_offers(&|offer| offer.from == player || offer.to == player);
        let gone = core::mem::take::<Empire>(&mut self.state.world[player]);
        gone.planets.iter().for_each(|planet| self.remove_planet(&Site::new(player, &planet.name)));
        if let Some(summary) = self.state.world.status.empires.get_mut(player.index()) {
            *summary = Summary::default();
        }
        self.state.players.set_out(player, true);
    }
}
