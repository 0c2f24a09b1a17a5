//! What a day brings without orders: hunger, returning forces and Friday's report (rulings 23, 25, 28 and 29).

use crate::base::limits;
use crate::games::galaxy2::campaign::day::Day;
use crate::games::galaxy2::campaign::empire::{Empire, Force, Place, Site};
use crate::games::galaxy2::campaign::event::{Cause, Event};
use crate::games::galaxy2::campaign::knowledge::{Happening, Status, Summary};
use crate::games::galaxy2::campaign::missed::MissedDays;
use crate::games::galaxy2::campaign::tables::{Building, Weekday};
use crate::games::galaxy2::campaign::victory;
use crate::prelude::*;
use crate::turns::{PlayerId, Submitted};

const DAYS_OF_NEWS: u32 = 7;

impl Day<'_> {
    fn playing(&self) -> Vec<PlayerId> {
        self.state.players.playing().collect()
    }

    /// An empire that resigns today takes no planet and starves none.
    pub fn stand_down(&mut self, player: PlayerId) {
        self.lapse(&|attack| attack.attacker == player);
        self.lift_blockades_of(player);
    }

    pub(super) fn owe_missed_days(&mut self, submissions: &[Submitted]) {
        for player in self.playing() {
            if submissions.iter().all(|submitted| submitted.player != player) {
                self.miss(player);
            }
        }
    }

    pub fn miss(&mut self, player: PlayerId) {
        let today = self.as_missed(player);
        self.state.world[player].miss(today, limits::TURNS);
        self.tell(&[player], Event::Missed(self.state.world[player].missed_days));
    }

    fn as_missed(&self, player: PlayerId) -> MissedDays {
        let world = &self.state.world;
        let mut planets = world[player].planets.clone();
        planets.retain(|planet| !world.is_blockaded(player, &planet.name));
        let mut stopped: Vec<String> = planets.iter().map(|planet| planet.name.clone()).collect();
        stopped.retain(|name| world[player].orphan_on(&Site::new(player, name)).is_some());
        MissedDays {
            days: 1,
            planets,
            stopped,
            explorations: world.operations(player, Building::Observatory, self.numbers()),
        }
    }

    /// Before the day's declarations, so that a planet's owner has had a turn under the blockade.
    pub fn starve_blockaded(&mut self) {
        let mut starved: Vec<Site> = Vec::new();
        for seen in self.state.world.fleets_above(&|_| true) {
            if seen.blockading && !starved.contains(&seen.site) && !self.is_fought_over(&seen.site) {
                self.starve(&seen.site, seen.owner);
                starved.push(seen.site);
            }
        }
    }

    fn starve(&mut self, site: &Site, blockader: PlayerId) {
        let loss = self.numbers().war.blockade_loss;
        if loss == 0 {
            return;
        }
        let Some(planet) = self.state.world.planet_mut(site) else { return };
        let mut population = None;
        if planet.count(Building::ShieldBattery) == 0 {
            if planet.population < loss {
                self.publish(Happening::Died, blockader, site.owner, site);
                self.tell_visitors_of_death(site, blockader);
                return self.remove_planet(site);
            }
            planet.population -= loss;
            population = Some(planet.population);
        }
        self.tell(&[site.owner], Event::Starved { planet: site.planet.clone(), population });
        self.shed_buildings(site);
    }

    pub(super) fn end(&mut self) {
        self.remove_those_who_are_out();
        self.nightfall();
        if self.state.world.weekday(self.state.turn) == Weekday::Friday {
            self.publish_status(self.state.world.empires.iter().map(Summary::of).collect());
        }
        victory::check(self.state);
        self.tell_positions();
    }

    /// What the evening brings to each empire on its own.
    pub fn nightfall(&mut self) {
        let today = self.state.turn;
        self.lift_broken_blockades();
        self.return_destroyed_forces();
        self.end_offers(&|offer| offer.day < today);
        self.state.world.news.retain(|news| news.day + DAYS_OF_NEWS > today);
    }

    fn remove_those_who_are_out(&mut self) {
        for player in self.playing() {
            let resigns = self.log.resigning.contains(&player);
            if resigns || self.state.world[player].planets.is_empty() {
                self.announce(if resigns { Event::Resigned(player) } else { Event::Eliminated(player) });
                self.remove_empire(player);
            }
        }
    }

    fn return_destroyed_forces(&mut self) {
        let destroyed = self.state.world.forces().filter(|(_, force)| force.place == Place::Destroyed);
        for (owner, old) in destroyed.map(|(owner, force)| (owner, force.clone())).collect::<Vec<_>>() {
            if let Some(site) = self.refuge(owner, &old, None)
                && let Some(force) = self.state.world[owner].force_mut(&old.name)
            {
                let new = self.state.house_rules.tables.new_force(old.name.clone(), old.kind, &site);
                *force = Force { home: old.home, ..new };
                self.tell(
                    &[owner],
                    Event::Moved { force: old.name, to: Place::At(site), cause: Cause::Returned },
                );
            }
        }
    }

    pub fn publish_status(&mut self, empires: Vec<Summary>) {
        let allowed = self.numbers().war.planets_a_player * self.playing().len() as u32;
        let colonized: u32 = empires.iter().map(|empire| empire.planets.len() as u32).sum();
        let found: u32 = empires.iter().filter_map(|empire| empire.uncolonized).sum();
        let status = Status { day: self.state.turn, empires, capped: colonized + found > allowed };
        self.state.world.status = status.clone();
        let needed = victory::needed(&self.state.house_rules, colonized);
        self.announce(Event::Status { status, allowed, needed });
    }

    fn tell_positions(&mut self) {
        for player in self.playing() {
            let world = &self.state.world;
            let empire = Box::new(Empire { recon: Vec::new(), missed: Vec::new(), ..world[player].clone() });
            let event =
                Event::Position { empire, uniques: world.uniques(player), in_sight: world.in_sight(player) };
            self.tell(&[player], event);
        }
    }
}
