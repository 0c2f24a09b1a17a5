//! The rivals' forces as the bot reckons them, and the recon that keeps that true.

use super::Reason;
use super::strong::Strong;
use crate::games::galaxy2::campaign::State;
use crate::games::galaxy2::campaign::empire::{Force, Site};
use crate::games::galaxy2::campaign::knowledge::{Finding, Happening, News};
use crate::games::galaxy2::campaign::order::Order;
use crate::games::galaxy2::campaign::tables::{Building, PlanetType};
use crate::games::galaxy2::numbers::Numbers;
use crate::games::galaxy2::tables::{Kind, MAX_BATTALIONS};
use crate::prelude::*;
use crate::turns::PlayerId;

/// The most forces that it keeps in mind, and findings that it seeks in a day.
const MOST_ENEMIES: usize = 200;
const MOST_RECON: u32 = 12;

#[derive(Clone)]
pub(super) struct Enemy {
    pub owner: PlayerId,
    /// As large as it may well be by tomorrow. Its place is known only if it was seen.
    pub force: Force,
    /// Midway between that and the least that it can be taken for.
    pub likely: u32,
    /// The day on which recon saw it.
    pub seen: Option<u32>,
}

/// What a homeworld yields at the start.
fn first_yield(numbers: &Numbers) -> u32 {
    let workers = numbers.start.population.saturating_sub(numbers.starting_buildings().len() as u32);
    workers * numbers.rate(PlanetType::Fertile)
}

/// The recruits that an empire has by the end of today if it spends all on one force. Its starting food grows its home
/// once. With only one rival to think of, it is taken to pay for a second growth too.
pub(super) fn rush(view: &State, kind: Kind) -> u32 {
    let (numbers, day) = (&view.house_rules.tables, view.turn);
    let grown_on = |first: u32| day.saturating_sub(first) * numbers.rate(PlanetType::Fertile);
    let second_price = (2 * numbers.prices.growth).saturating_sub(numbers.start.food);
    let second =
        if view.players.playing().count() == 2 { grown_on(2).saturating_sub(second_price) } else { 0 };
    (numbers.start.minerals + first_yield(numbers) * day + grown_on(1) + second)
        / numbers.prices.recruit(kind)
}

pub(super) fn reckon(view: &State, me: PlayerId, abroad: &[Site]) -> Vec<Enemy> {
    let mut known = view.world.known_forces(me);
    known.retain(|(owner, ..)| !view.players.is_out(*owner));
    // Those in sight and those that attack come last, and must not be the ones that are forgotten.
    known.drain(..known.len().saturating_sub(MOST_ENEMIES));
    let mut enemies: Vec<Enemy> = Vec::new();
    for (owner, kind, name) in &known {
        if enemies.iter().any(|it| it.owner == *owner && it.force.name == *name) {
            continue;
        }
        let is_first = !enemies.iter().any(|it| it.owner == *owner && it.force.kind == *kind);
        let (numbers, home) = (&view.house_rules.tables, Site::new(*owner, ""));
        let mut enemy = match last_seen(view, me, *owner, name) {
            Some((day, force)) if force.kind == *kind => {
                let daily =
                    first_yield(numbers) + abroad.iter().filter(|site| site.owner == *owner).count() as u32;
                let minerals = (view.turn.saturating_sub(day) + 1).saturating_mul(daily);
                Enemy {
                    seen: Some(day),
                    ..Enemy::grown(*owner, force.clone(), minerals / numbers.prices.recruit(*kind))
                }
            }
            _ if is_first => {
                Enemy::grown(*owner, numbers.starting_force(name.clone(), *kind, &home), rush(view, *kind))
            }
            _ => Enemy::grown(*owner, numbers.new_force(name.clone(), *kind, &home), rush(view, *kind) / 2),
        };
        if known.iter().all(|other| (other.0, other.1) != (*owner, *kind) || other.2 == *name) {
            enemy.bleed(view);
        }
        enemies.push(enemy);
    }
    enemies
}

/// A destroyed force counts too: it returns.
fn last_seen<'a>(view: &'a State, me: PlayerId, owner: PlayerId, name: &str) -> Option<(u32, &'a Force)> {
    view.world[me].recon.iter().rev().find_map(|intel| match &intel.found {
        Finding::Force(force) if intel.player == owner && force.name == name => Some((intel.day, force)),
        _ => None,
    })
}

impl Enemy {
    fn grown(owner: PlayerId, force: Force, recruits: u32) -> Self {
        let with = |recruits: u32| force.battalions.saturating_add(recruits).clamp(1, MAX_BATTALIONS);
        Self {
            owner,
            likely: with(recruits / 2),
            seen: None,
            force: Force { battalions: with(recruits), ..force },
        }
    }

    /// The news names no force, but an empire's only one of its kind has paid for each defeat in it.
    fn bleed(&mut self, view: &State) {
        let (won, beaten) = match self.force.kind {
            Kind::Army => (Happening::ArmyWon, Happening::ArmyBeaten),
            Kind::Fleet => (Happening::FleetWon, Happening::FleetBeaten),
        };
        let is_defeat = |news: &&News| {
            (news.what, news.player) == (beaten, self.owner) || (news.what, news.against) == (won, self.owner)
        };
        let defeats =
            view.world.news.iter().filter(is_defeat).filter(|news| Some(news.day) > self.seen).count();
        self.likely = (0..defeats).fold(self.likely, |size, _| size - size / 3);
    }
}

impl Strong<'_, '_, '_> {
    pub fn enemy(&self, owner: PlayerId, name: &str) -> Option<&Enemy> {
        self.enemies.iter().find(|it| it.owner == owner && it.force.name == name)
    }

    /// The largest force of a kind among those that `wanted` picks.
    pub fn largest(&self, kind: Kind, wanted: &dyn Fn(&Enemy) -> bool) -> Option<&Enemy> {
        self.enemies
            .iter()
            .filter(|it| it.force.kind == kind && wanted(it))
            .max_by_key(|it| it.force.battalions)
    }

    /// The size of the largest force of a kind that any rival may have.
    pub fn threat(&self, kind: Kind) -> u32 {
        self.largest(kind, &|_| true).map_or(0, |enemy| enemy.force.battalions)
    }

    /// Looks where its knowledge is oldest, and at a fleet in sight before all else.
    pub fn spy(&mut self) {
        let (world, me) = (self.actor.world(), self.me);
        let mut subjects: Vec<(u32, PlayerId, Option<String>)> = Vec::new();
        for rival in self.actor.day.state.players.playing().filter(|player| *player != me) {
            let listings = world[me].recon.iter().filter(|it| it.player == rival && it.subject().is_none());
            let known = listings.map(|intel| intel.day).fold(world.status.day, u32::max);
            subjects.push((3 * self.today.saturating_sub(known + 1), rival, None));
        }
        for Enemy { owner, force, seen, .. } in &self.enemies {
            let is_near = world.sightings.iter().any(|it| it.owner == *owner && it.fleet == force.name);
            let is_large = force.battalions * 2 > self.threat(force.kind);
            let age = self.today.saturating_sub(seen.unwrap_or(0)).min(5);
            subjects.push((
                age * if is_near { 6 } else { 1 + u32::from(is_large) },
                *owner,
                Some(force.name.clone()),
            ));
        }
        self.rng.shuffle(&mut subjects);
        subjects.sort_by_key(|(urgency, ..)| core::cmp::Reverse(*urgency));
        let times = self.actor.operations_left(Building::BlackOps).min(MOST_RECON);
        for (_, player, subject) in subjects.into_iter().take(times as usize) {
            self.attempt(Order::Recon { player, subject });
        }
        self.explain(&Reason::Spies);
    }
}
