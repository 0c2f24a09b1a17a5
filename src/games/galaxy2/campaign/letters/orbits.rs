//! Fleets above other empires' planets. A visitor tells the planet's owner of its own, and the owner tells each visitor
//! of all the others. Either writes only when that has changed, and then in full, so letters that cross end in agreement.

use super::affairs::Peer;
use super::session::Session;
use crate::games::galaxy2::campaign::empire::{Force, Planet, Site};
use crate::games::galaxy2::campaign::event::{Event, Tiding};
use crate::games::galaxy2::campaign::fault::Action;
use crate::games::galaxy2::campaign::knowledge::Happening;
use crate::games::galaxy2::campaign::mail::{Berth, Part};
use crate::games::galaxy2::campaign::plan::check_orbit;
use crate::games::galaxy2::campaign::world::Sighting;
use crate::games::galaxy2::tables::Kind;
use crate::prelude::*;
use crate::turns::PlayerId;

fn distinct(mut names: Vec<String>) -> Vec<String> {
    names.sort();
    names.dedup();
    names
}

impl Session<'_, '_> {
    fn peer(&mut self, player: PlayerId) -> Option<&mut Peer> {
        self.peers.get_mut(player.index())
    }

    fn fleets_at(&self, site: &Site) -> impl Iterator<Item = &Force> {
        self.day.state.world[self.me].forces.iter().filter(move |force| force.is_at(Kind::Fleet, site))
    }

    /// Tells every empire what has changed in the orbits that it shares with this one.
    pub fn tell_orbits(&mut self) {
        let (me, world) = (self.me, &mut self.day.state.world);
        world.sightings = world.in_sight(me);
        let rivals: Vec<PlayerId> = self.day.state.players.playing().filter(|player| *player != me).collect();
        if self.is_playing(me) {
            for rival in rivals {
                self.tell_host(rival);
                self.tell_visitor(rival);
            }
        }
    }

    fn told_berths(&self, site: &Site) -> Vec<Berth> {
        let told = self.peers.get(site.owner.index()).into_iter().flat_map(|peer| &peer.berths);
        told.filter(|(planet, _)| *planet == site.planet).map(|(_, berth)| berth.clone()).collect()
    }

    fn berths(&self, site: &Site) -> Vec<Berth> {
        let told = self.told_berths(site);
        let berth = |fleet: &Force| {
            let before =
                told.iter().find(|berth| berth.fleet == fleet.name).and_then(|berth| berth.squadrons);
            let squadrons =
                self.day.numbers().shown_in_blockade(fleet.battalions).min(before.unwrap_or(u32::MAX));
            Berth { fleet: fleet.name.clone(), squadrons: fleet.blockading.then_some(squadrons) }
        };
        let mut berths: Vec<Berth> = self.fleets_at(site).map(berth).collect();
        berths.sort_by(|one, other| one.fleet.cmp(&other.fleet));
        berths
    }

    fn tell_host(&mut self, host: PlayerId) {
        let there = self.day.state.world[self.me]
            .forces
            .iter()
            .filter_map(Force::site)
            .filter(|site| site.owner == host);
        let told =
            self.peers.get(host.index()).into_iter().flat_map(|peer| &peer.berths).map(|(planet, _)| planet);
        for planet in distinct(there.map(|site| &site.planet).chain(told).cloned().collect()) {
            let site = Site { owner: host, planet };
            if self.berths(&site) != self.told_berths(&site) {
                self.tell_berths(&site);
            }
        }
    }

    fn tell_berths(&mut self, site: &Site) {
        let fleets = self.berths(site);
        self.forget_berths(site);
        if let Some(peer) = self.peer(site.owner) {
            peer.berths.extend(fleets.iter().map(|berth| (site.planet.clone(), berth.clone())));
        }
        self.day.send(site.owner, Part::Present { planet: site.planet.clone(), fleets });
    }

    pub fn forget_berths(&mut self, site: &Site) {
        self.peer(site.owner)
            .into_iter()
            .for_each(|peer| peer.berths.retain(|(planet, _)| *planet != site.planet));
    }

    fn tell_visitor(&mut self, visitor: PlayerId) {
        let (me, world) = (self.me, &self.day.state.world);
        let visited = world.sightings.iter().filter(|seen| seen.owner == visitor && seen.site.owner == me);
        let planets = distinct(visited.map(|seen| seen.site.planet.clone()).collect());
        let mut shown = world.fleets_above(&|site| site.owner == me && planets.contains(&site.planet));
        shown.retain(|seen| seen.owner != visitor);
        shown.sort_by(|one, other| (one.owner, &one.fleet).cmp(&(other.owner, &other.fleet)));
        let Some(before) = self.peer(visitor).map(|peer| core::mem::replace(&mut peer.shown, shown.clone()))
        else {
            return;
        };
        for planet in planets {
            let above = |all: &[Sighting]| {
                all.iter().filter(|seen| seen.site.planet == planet).cloned().collect::<Vec<_>>()
            };
            if above(&shown) != above(&before) {
                self.day.send(visitor, Part::Orbit { fleets: above(&shown), planet });
            }
        }
    }

    /// An own fleet has left an orbit after a battle, which `rival` has worked too, and so needs no letter on.
    pub fn take_as_known(&mut self, rival: PlayerId, site: &Site, fleet: &str) {
        let me = self.me;
        if let Some(peer) = self.peer(rival) {
            peer.shown.retain(|seen| (seen.owner, seen.fleet.as_str()) != (me, fleet));
            peer.berths.retain(|(planet, berth)| !(site.is(rival, planet) && berth.fleet == fleet));
        }
    }

    /// A rival's fleet comes into the orbit of an own planet.
    pub fn admit(&mut self, fleet: Sighting) {
        let is_it = |seen: &Sighting| (seen.owner, &seen.fleet) == (fleet.owner, &fleet.fleet);
        self.day.lose_sight(&|seen| is_it(seen) && seen.site != fleet.site);
        if !self.day.state.world.sightings.iter().any(is_it) {
            self.day.state.world.sightings.push(fleet);
        }
    }

    /// It can keep or end a blockade, and never begins one.
    pub fn note_visitors(&mut self, owner: PlayerId, planet: String, fleets: &[Berth]) {
        let site = Site { owner: self.me, planet };
        let Some(below) = self.day.state.world.planet(&site).cloned() else {
            if !fleets.is_empty() {
                self.day.send(owner, Part::NoPlanet { planet: site.planet, starved_by: None });
            }
            return;
        };
        let is_listed = |seen: &Sighting| fleets.iter().any(|berth| berth.fleet == seen.fleet);
        self.day.lose_sight(&|seen| seen.owner == owner && seen.site == site && !is_listed(seen));
        for Berth { fleet, squadrons } in fleets {
            let seen = Sighting { owner, fleet: fleet.clone(), site: site.clone(), blockading: true };
            self.admit(Sighting { blockading: false, ..seen.clone() });
            match squadrons {
                None => self.day.end_blockade(&seen),
                Some(squadrons) if self.day.numbers().can_blockade(*squadrons, &below) => {}
                Some(_) if self.day.state.world.sightings.contains(&seen) => self.day.break_blockade(&seen),
                Some(_) => {}
            }
        }
        self.day.lift_broken_blockades();
    }

    pub fn rule_on_blockade(&mut self, owner: PlayerId, planet: String, fleet: String, squadrons: u32) {
        let (state, site) = (&*self.day.state, Site::new(self.me, &planet));
        let index =
            state.world.sightings.iter().position(|seen| (seen.owner, &seen.fleet) == (owner, &fleet));
        let at = index.and_then(|index| state.world.sightings.get(index)).map(|seen| &seen.site);
        let holds = check_orbit(state, owner, (&fleet, at), &site, Action::Blockade).is_ok()
            && state
                .world
                .planet(&site)
                .is_some_and(|below| self.day.numbers().can_blockade(squadrons, below));
        if !holds {
            return self.day.send(owner, Part::Lifted { planet, fleet, began: false });
        }
        if !state.world.is_blockaded(self.me, &planet) {
            self.day.publish(Happening::Blockaded, owner, self.me, &site);
        }
        index
            .and_then(|index| self.day.state.world.sightings.get_mut(index))
            .into_iter()
            .for_each(|seen| seen.blockading = true);
    }

    /// The planet's owner has ended a blockade, or refused it.
    pub fn stand_off(&mut self, host: PlayerId, planet: &str, fleet: String, began: bool, has_crossed: bool) {
        let site = Site::new(host, planet);
        if !self.fleets_at(&site).any(|own| own.name == fleet && own.blockading) {
            return;
        }
        if let Some(peer) = self.peer(host).filter(|_| !has_crossed) {
            peer.berths
                .iter_mut()
                .filter(|(_, berth)| berth.fleet == fleet)
                .for_each(|(_, berth)| berth.squadrons = None);
        }
        if began {
            return self.day.lift_blockade(self.me, &fleet);
        }
        self.day.state.world[self.me].force_mut(&fleet).into_iter().for_each(|own| own.blockading = false);
        self.tell(Event::ByLetter(Tiding::NotBlockaded { fleet, site }));
    }

    pub fn note_orbit(&mut self, host: PlayerId, planet: &str, mut fleets: Vec<Sighting>) {
        let site = Site::new(host, planet);
        fleets.retain(|seen| seen.site == site && seen.owner != self.me && self.is_playing(seen.owner));
        let sightings = &mut self.day.state.world.sightings;
        sightings.retain(|seen| seen.site != site);
        sightings.append(&mut fleets);
    }

    pub fn leave_planet(&mut self, host: PlayerId, planet: &str, starved_by: Option<PlayerId>) {
        let site = Site::new(host, planet);
        self.forget_berths(&site);
        let was_known = self.day.state.world.known_planets(Some(self.me)).contains(&site);
        let world = &mut self.day.state.world;
        world.news.retain(|news| news.site != site);
        // An empire with no planet on the list counts as out.
        if let Some(known) =
            world.status.empires.get_mut(host.index()).filter(|known| known.planets.len() > 1)
        {
            known.planets.retain(|known| known != planet);
        }
        match starved_by {
            Some(blockader) => self.day.publish(Happening::Died, blockader, host, &site),
            None if was_known => {
                self.tell(Event::ByLetter(Tiding::NotThere { owner: host, name: planet.into() }))
            }
            None => {}
        }
        self.with_planets(host, vec![Planet::at(&site)], |day| day.remove_planet(&site));
    }

    /// The answer lets the new owner correct its list, or say that it has lost the planet in turn.
    pub fn follow_planet(&mut self, host: PlayerId, was: &Site, planet: &str) {
        let site = Site::new(host, planet);
        if was.owner != self.me {
            self.forget_berths(was);
            let own = self.day.state.world[self.me].forces.iter_mut();
            own.filter(|force| force.site() == Some(was)).for_each(|force| force.blockading = false);
            self.day.state.world.sightings.retain(|seen| seen.site != *was);
            self.day.relabel(was, &site);
        }
        self.tell_berths(&site);
    }
}
