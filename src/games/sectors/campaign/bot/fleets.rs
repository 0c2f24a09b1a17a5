//! Building and moving. The most promising sectors get the squads that pay best there, and what is left advances.

use alloc::collections::BTreeMap;

use super::Intent;
use super::purse::Purse;
use super::reason::Reason;
use super::stakes::Stakes;
use super::survey::{Site, Survey, best_class, fleet_worth, wealth};
use crate::games::sectors::campaign::order::{Order, Selection};
use crate::games::sectors::sector::Sector;
use crate::games::sectors::tables::{Class, Ships};
use crate::prelude::*;

const MOST_MISSIONS: usize = 32;
/// What a ship could earn elsewhere in a turn, as a share of its worth; and what a new one must earn.
const RENT: f64 = 0.08;
const NEW_RENT: f64 = 0.25;
/// With wealth for so many ships of a class, a new one is no sacrifice.
const PLENTY: f64 = 6.0;
/// What a step toward the front is worth, as a share of the ships' worth.
const STEP: f64 = 0.1;
/// The fleet that is enough: so many times the largest rival's, and so many ships more.
const SUPERIORITY: f64 = 2.0;
const SPARE_SHIPS: f64 = 6.0;

#[derive(Clone, Copy)]
struct Squad {
    veterans: Ships,
    recruits: Ships,
    /// Where the recruits are built.
    yard: Option<Sector>,
    raiding: bool,
}

/// Ships that end the turn in one sector.
#[derive(Default)]
struct Mission {
    ships: Ships,
    raiding: bool,
    orders: Vec<Order>,
    /// Why they go, if nobody is to be met there.
    errand: Option<Reason>,
}

struct Admiral<'a, 'p> {
    survey: &'a Survey<'a>,
    purse: &'a mut Purse<'p>,
    stakes: Stakes<'a>,
    yards: Vec<Sector>,
    idle: BTreeMap<Sector, Ships>,
    missions: BTreeMap<Sector, Mission>,
}

pub fn command<'a>(survey: &'a Survey<'a>, purse: &'a mut Purse) -> Vec<Intent> {
    let groups = survey.own.deeds.groups.iter().filter(|group| !group.idle.is_empty());
    let mut admiral = Admiral {
        survey,
        purse,
        stakes: Stakes::new(survey),
        yards: survey.shipyards().iter().map(|site| site.place.at).collect(),
        idle: groups.map(|group| (group.at, group.idle)).collect(),
        missions: BTreeMap::new(),
    };
    admiral.send_squads();
    let reserve = admiral.arm();
    for (from, ships) in core::mem::take(&mut admiral.idle) {
        let classes = Class::ALL.into_iter().filter(|class| ships.of(*class) > 0);
        classes.for_each(|class| admiral.advance(from, class, ships.of(class)));
    }
    reserve.into_iter().chain(admiral.intents()).collect()
}

impl Squad {
    fn ships(self) -> Ships {
        self.veterans.plus(self.recruits)
    }
}

/// The first `size` of `ships`, by class.
fn first(ships: Ships, mut size: u32) -> Ships {
    Ships::by_class(|class| {
        let taken = ships.of(class).min(size);
        size -= taken;
        taken
    })
}

/// 1, 2, 3, 4, 6, 9 and so on, ending on `most`.
fn sizes(most: u32) -> impl Iterator<Item = u32> {
    let next = move |size: &u32| (*size < most).then(|| most.min(size + (size / 2).max(1)));
    core::iter::successors((most > 0).then_some(1), next)
}

impl Admiral<'_, '_> {
    fn worth(&self, ships: Ships) -> f64 {
        fleet_worth(ships, self.survey.numbers())
    }

    fn reaches(&self, class: Class, from: Sector, to: Sector) -> bool {
        from.distance(to) <= self.survey.own.range(class)
    }

    fn send_squads(&mut self) {
        let sites = self.survey.sites().iter().map(|site| (self.stakes.promise(site), site));
        let mut targets: Vec<_> = sites.filter(|(promise, _)| *promise > 0.0).collect();
        targets.sort_by(|(a, _), (b, _)| b.total_cmp(a));
        for (_, site) in targets {
            if self.missions.len() < MOST_MISSIONS
                && let Some(squad) = self.best_squad(site)
            {
                self.send(squad, site.place.at);
            }
        }
    }

    /// The squads worth trying for a sector: the ships in range, and then new ones of one class.
    fn squads(&self, site: &Site) -> Vec<Squad> {
        let at = site.place.at;
        let near = Ships::by_class(|class| {
            let in_range = self.idle.iter().filter(|(from, _)| self.reaches(class, **from, at));
            in_range.map(|(_, ships)| ships.of(class)).sum()
        });
        let squad = |veterans| Squad { veterans, recruits: Ships::default(), yard: None, raiding: false };
        let mut squads: Vec<Squad> = sizes(near.count()).map(|size| squad(first(near, size))).collect();
        for class in Class::ALL {
            let yard = self.yards.iter().copied().find(|yard| self.reaches(class, *yard, at));
            let most = if yard.is_some() { self.purse.most_ships(class) } else { 0 };
            squads.extend(sizes(most).map(|size| Squad {
                recruits: Ships::only(class, size),
                yard,
                ..squad(near)
            }));
        }
        if self.survey.own.is_foreign(at) && site.holding.map(|held| held.player) == site.place.owner() {
            let mut raiders: Vec<Squad> =
                sizes(near.cruisers).map(|size| squad(Ships::only(Class::Cruiser, size))).collect();
            raiders.extend(
                squads
                    .iter()
                    .filter(|it| it.recruits.cruisers > 0)
                    .map(|it| Squad { veterans: Ships::default(), ..*it }),
            );
            squads.extend(raiders.into_iter().map(|it| Squad { raiding: true, ..it }));
        }
        squads
    }

    fn best_squad(&mut self, site: &Site) -> Option<Squad> {
        let squads = self.squads(site);
        let without = if squads.is_empty() { 0.0 } else { self.stakes.value(site, Ships::default(), false) };
        let ceiling = 2.0 * self.stakes.promise(site) / site.whim;
        let (mut best, mut most) = (None, 0.0);
        for squad in squads {
            let rent = self.rent(squad);
            if ceiling - rent > most {
                let gain = self.stakes.value(site, squad.ships(), squad.raiding) - without - rent;
                if gain > most {
                    (best, most) = (Some(squad), gain);
                }
            }
        }
        best
    }

    fn rent(&self, squad: Squad) -> f64 {
        let price = self.worth(squad.recruits);
        let is_cheap = price * PLENTY <= wealth(&self.survey.own);
        RENT * self.worth(squad.veterans) + price * if is_cheap { 1.5 * RENT } else { NEW_RENT }
    }

    /// The farthest ships go, as the nearer ones have more else to choose from.
    fn send(&mut self, squad: Squad, to: Sector) {
        let mut sources: Vec<Sector> = self.idle.keys().copied().collect();
        sources.sort_by_key(|from| core::cmp::Reverse(from.distance(to)));
        let (mut wanted, mut legs) = (squad.veterans, BTreeMap::<Sector, Ships>::new());
        for from in sources {
            let idle = self.idle.get(&from).copied().unwrap_or_default();
            let going =
                |class| if self.reaches(class, from, to) { idle.of(class).min(wanted.of(class)) } else { 0 };
            let going = Ships::by_class(going);
            wanted = wanted.minus(going);
            self.idle.insert(from, idle.minus(going));
            legs.insert(from, going);
        }
        let mut mission = Mission { raiding: squad.raiding, ..Mission::default() };
        if let Some(yard) = squad.yard {
            self.purse.order_ships(squad.recruits);
            mission.orders.push(Order::Build(squad.recruits, Some(yard)));
            let leg = legs.entry(yard).or_default();
            *leg = leg.plus(squad.recruits);
        }
        legs.into_iter()
            .filter(|(_, ships)| !ships.is_empty())
            .for_each(|(from, ships)| mission.join(ships, from, to));
        mission.orders.extend(squad.raiding.then_some(Order::Raid(Some(to))));
        self.missions.insert(to, mission);
    }

    /// In a war, money that has no better use becomes ships, until the fleet is ample.
    fn arm(&mut self) -> Option<Intent> {
        let (world, class) = (self.survey.own.world(), best_class(self.survey.numbers()));
        let yard = *self.yards.first()?;
        let rivals = self.survey.rivals.iter().map(|rival| self.worth(world.ships_of(rival.deeds.player)));
        let lacking = SUPERIORITY * rivals.fold(0.0, f64::max) - self.worth(self.purse.fleet());
        let wanted = (lacking / self.worth(Ships::only(class, 1)) + SPARE_SHIPS) as u32;
        let ships = Ships::only(class, wanted.min(self.purse.most_spare_ships(class)));
        if ships.is_empty() || !self.survey.is_at_war() {
            return None;
        }
        self.purse.order_ships(ships);
        let idle = self.idle.entry(yard).or_default();
        *idle = idle.plus(ships);
        Some(Intent::of(Order::Build(ships, Some(yard)), Reason::Arm(yard)))
    }

    /// Sends ships without a mission where they add the most, nearness to the front included.
    fn advance(&mut self, from: Sector, class: Class, count: u32) {
        let ships = Ships::only(class, count);
        let mut options = Vec::new();
        for site in self.survey.sites() {
            let mission = self.missions.get(&site.place.at);
            let (there, raiding) = mission.map(|it| (it.ships, it.raiding)).unwrap_or_default();
            if self.reaches(class, from, site.place.at) && (!raiding || class == Class::Cruiser) {
                let gain = self.stakes.value(site, there.plus(ships), raiding)
                    - self.stakes.value(site, there, raiding);
                let delay = f64::from(site.front.max(1)) + (site.whim - 1.0);
                options.push((gain - STEP * self.worth(ships) * delay, gain, site, there));
            }
        }
        let Some(&(_, gain, site, there)) = options.iter().max_by(|a, b| a.0.total_cmp(&b.0)) else { return };
        let to = site.place.at;
        let staying = options.iter().find(|(_, _, site, _)| site.place.at == from);
        let errand = match staying {
            _ if !there.is_empty() => Reason::Mass(to),
            Some((_, risk, start, _)) if *risk < gain.min(0.0) && !start.visitors.is_empty() => {
                Reason::Dodge(from)
            }
            Some((_, _, start, _)) if site.front < start.front => Reason::Advance(to),
            _ => Reason::Redeploy(to),
        };
        let mission = self.missions.entry(to).or_default();
        mission.join(ships, from, to);
        mission.errand = Some(errand);
    }

    fn intents(mut self) -> Vec<Intent> {
        let mut intents = Vec::new();
        for site in self.survey.sites() {
            let at = site.place.at;
            let Some(Mission { ships, raiding, orders, errand }) = self.missions.remove(&at) else {
                continue;
            };
            let moved = orders.iter().any(|order| matches!(order, Order::Move { .. }));
            let reason = match (self.stakes.purpose(site, ships, moved), errand) {
                _ if raiding => Reason::Raid(at),
                (Some(battle @ (Reason::Storm { .. } | Reason::Engage { .. })), _) => battle,
                (_, Some(flight @ Reason::Dodge(_))) => flight,
                (purpose, errand) => purpose.or(errand).unwrap_or(Reason::Redeploy(at)),
            };
            intents.push(Intent { orders, reason });
        }
        intents
    }
}

impl Mission {
    fn join(&mut self, ships: Ships, from: Sector, to: Sector) {
        self.ships = self.ships.plus(ships);
        if from != to {
            self.orders.push(Order::Move { ships: Selection::of(ships), from: Some(from), to });
        }
    }
}
