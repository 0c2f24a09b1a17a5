//! The rivals' planets, and who is likely to defend each.

use core::cmp::Reverse;

use super::enemies::Enemy;
use super::strong::Strong;
use crate::games::galaxy2::campaign::empire::Site;
use crate::games::galaxy2::campaign::knowledge::{Finding, Happening};
use crate::games::galaxy2::campaign::victory::shelter;
use crate::games::galaxy2::tables::Kind;
use crate::prelude::*;

const MOST_TARGETS: usize = 40;
/// For how many days a force is taken to be where it was seen, or where it beat off an attack.
const STAYS: u32 = 3;

#[derive(Clone)]
pub(super) struct Target {
    pub site: Site,
    pub population: u32,
    pub fleet: Option<Enemy>,
    pub army: Option<Enemy>,
}

impl Strong<'_, '_, '_> {
    /// The most populous first, and equals by lot.
    pub fn targets(&mut self) -> Vec<Target> {
        let mut sites = self.abroad.clone();
        sites.retain(|site| shelter(self.actor.day.state, site).is_none());
        self.rng.shuffle(&mut sites);
        sites.sort_by_cached_key(|site| Reverse((self.is_in_orbit(site), self.population_of(site))));
        sites.into_iter().take(MOST_TARGETS).map(|site| self.target(site)).collect()
    }

    pub fn target(&self, site: Site) -> Target {
        let (fleet, army) =
            (self.defender(&site, Kind::Fleet).cloned(), self.defender(&site, Kind::Army).cloned());
        Target { population: self.population_of(&site), site, fleet, army }
    }

    fn is_in_orbit(&self, site: &Site) -> bool {
        self.actor.empire().forces.iter().any(|force| force.site() == Some(site))
    }

    /// Its place in the last status report, which lists an empire's planets from the oldest.
    fn seniority(&self, site: &Site) -> Option<usize> {
        let summary = self.actor.world().status.empires.get(site.owner.index())?;
        summary.planets.iter().position(|planet| *planet == site.planet)
    }

    /// As recon saw it, or else by its age, with a day's growth for each day since.
    pub fn population_of(&self, site: &Site) -> u32 {
        let seen = self.actor.empire().recon.iter().rev().find_map(|intel| match &intel.found {
            Finding::Planet { planet, .. } if site.is(intel.player, &planet.name) => {
                Some(planet.population + self.today.saturating_sub(intel.day))
            }
            _ => None,
        });
        let guess = match self.seniority(site) {
            Some(0) => self.numbers.start.population + self.today,
            Some(place) => self.today.saturating_sub(2 * place as u32).max(2),
            None => 1,
        };
        seen.unwrap_or(guess)
    }

    /// A homeworld is taken to have its empire's largest forces, and so is a planet that has shown itself defended.
    fn defender(&self, site: &Site, kind: Kind) -> Option<&Enemy> {
        let world = self.actor.world();
        let sighted = |enemy: &Enemy| {
            world.sightings.iter().find(|it| it.owner == enemy.owner && it.fleet == enemy.force.name)
        };
        if kind == Kind::Fleet && self.is_in_orbit(site) {
            return self.largest(kind, &|enemy| sighted(enemy).is_some_and(|it| it.site == *site));
        }
        let is_fresh = |day: u32| day + STAYS >= self.today;
        let beaten = if kind == Kind::Fleet { Happening::FleetBeaten } else { Happening::ArmyBeaten };
        let is_held = self.seniority(site) == Some(0)
            || world.news.iter().any(|news| match news.what {
                Happening::Captured => {
                    news.day + 1 >= self.today
                        && site.is(news.player, news.renamed.as_ref().unwrap_or(&news.site.planet))
                }
                what => what == beaten && news.site == *site && is_fresh(news.day),
            });
        let is_there = |enemy: &Enemy| {
            let was_seen = enemy.seen.is_some_and(is_fresh) && enemy.force.site() == Some(site);
            sighted(enemy).is_none() && (was_seen || (is_held && enemy.owner == site.owner))
        };
        self.largest(kind, &is_there)
    }
}
