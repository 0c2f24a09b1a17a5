//! The orders that are worth trying. Whether each is legal is left to the trial.

use crate::games::galaxy2::Galaxy2;
use crate::games::galaxy2::campaign::empire::{Empire, Force, Planet, Site};
use crate::games::galaxy2::campaign::order::{Choice, Good, Matter, Order, Share};
use crate::games::galaxy2::campaign::plan::Trial;
use crate::games::galaxy2::campaign::tables::{BUILDINGS, Building, MAX_ITEMS, Resource, Tech};
use crate::games::galaxy2::campaign::words::Wording;
use crate::games::galaxy2::numbers::Numbers;
use crate::games::galaxy2::tables::{GOVERNMENTS, Kind};
use crate::prelude::*;
use crate::turns::{Draft, PlayerId};

pub struct Candidate {
    pub order: Order,
    pub at: Option<String>,
    /// If it has a free number: one that no legal number passes.
    pub bound: Option<u32>,
}

impl Candidate {
    pub fn is_about(&self, name: &str, wording: &Wording) -> bool {
        let is_aimed_abroad = match &self.order {
            Order::Choose { choice, .. } if choice.force.as_deref() == Some(name) => return true,
            Order::Choose { .. } | Order::Move { .. } | Order::Migrate { .. } | Order::Board { .. } => false,
            Order::Attack { site, .. } => site.as_ref().map(|site| site.owner) != wording.me,
            _ => true,
        };
        self.at.as_deref() == Some(name)
            || (is_aimed_abroad && wording.target(&self.order).as_deref() == Some(name))
    }
}

pub struct Proposer<'a> {
    draft: &'a Draft<'a, Galaxy2>,
    trial: &'a Trial,
    /// Before the draft, and after it.
    morning: &'a Empire,
    evening: &'a Empire,
    /// The colonies that an order can name.
    colonies: Vec<&'a Planet>,
    abroad: Vec<Site>,
    found: Vec<Candidate>,
}

impl<'a> Proposer<'a> {
    pub fn new(draft: &'a Draft<'a, Galaxy2>, trial: &'a Trial) -> Self {
        let (morning, evening) = (&draft.view.world[draft.player], &trial.world()[draft.player]);
        let abroad = draft.view.world.known_planets(Some(draft.player));
        let mut proposer =
            Self { draft, trial, morning, evening, colonies: Vec::new(), abroad, found: Vec::new() };
        proposer.colonies = proposer.named(&evening.planets);
        proposer
    }

    /// Leaves out those that only stand in for what an exploration may find.
    fn named(&self, planets: &'a [Planet]) -> Vec<&'a Planet> {
        let is_named = |it: &&Planet| {
            self.morning.names().any(|name| name == it.name) || self.draft.text.contains(&it.name)
        };
        planets.iter().filter(is_named).collect()
    }

    pub fn all(mut self) -> Vec<Candidate> {
        self.answers();
        self.morning.planets.iter().for_each(|planet| self.production(planet));
        self.people();
        self.evening.forces.iter().for_each(|force| self.operations(force));
        self.empire();
        let me = self.draft.player;
        for rival in self.draft.view.players.playing().filter(|player| *player != me) {
            self.recon(rival);
            self.trade(rival);
        }
        self.standing_orders();
        self.found
    }

    fn numbers(&self) -> &'a Numbers {
        &self.draft.view.house_rules.tables
    }

    fn add(&mut self, at: Option<&str>, order: Order) {
        self.found.push(Candidate { order, at: at.map(String::from), bound: None });
    }

    fn add_up_to(&mut self, bound: u32, at: Option<&str>, order: Order) {
        self.found.push(Candidate { order, at: at.map(String::from), bound: Some(bound) });
    }

    fn answers(&mut self) {
        let (view, me) = (self.draft.view, self.draft.player);
        for attack in view.world.attacks.iter().filter(|attack| attack.defender == me) {
            let here = |to| Choice { site: Some(attack.site.clone()), ..Choice::new(to) };
            let defenders = self.morning.force_names(&|force| force.is_at(attack.kind, &attack.site));
            let mut choices: Vec<_> = defenders
                .iter()
                .map(|force| Choice { force: Some(force.clone()), ..here(Matter::Defend) })
                .collect();
            let refuges = self
                .morning
                .planets
                .iter()
                .filter(|it| !attack.site.is(me, &it.name) && !defenders.is_empty());
            for refuge in refuges.map(|planet| Some(planet.name.clone())) {
                if attack.kind == Kind::Fleet {
                    choices.push(Choice { refuge: refuge.clone(), ..here(Matter::Withdraw) });
                }
                choices.push(Choice { refuge, ..here(Matter::FallBack) });
            }
            let at = Wording::new(view, Some(me)).site(&attack.site);
            for choice in choices {
                let settles = |given: &Choice| {
                    (given.to == Matter::FallBack) == (choice.to == Matter::FallBack)
                        && matches!(given.to, Matter::Defend | Matter::Withdraw | Matter::FallBack)
                        && given.site.as_ref().is_none_or(|site| *site == attack.site)
                        && given.force.as_ref().is_none_or(|force| defenders.contains(force))
                };
                if !self.trial.answers().any(settles) {
                    self.add(Some(&at), Order::Choose { choice, standing: false });
                }
            }
        }
    }

    fn production(&mut self, planet: &Planet) {
        let (at, name) = (Some(planet.name.as_str()), || planet.name.clone());
        let later = self.evening.planet(&planet.name).unwrap_or(planet);
        for resource in Resource::COLLECTED.into_iter().filter(|resource| later.yields(*resource)) {
            let share =
                Share { fixed: Resource::COLLECTED.map(|it| u32::from(it == resource)), rest: [false; 3] };
            let bound = self.numbers().yield_of(planet).max(self.numbers().yield_of(later));
            self.add_up_to(bound, at, Order::Collect { planet: Some(name()), share });
        }
        for building in BUILDINGS.iter().map(|row| row.id) {
            self.add(at, Order::Build { planet: name(), building, force: None, replaces: false });
            for orphan in
                self.evening.force_names(&|it| it.home.is_none() && building.raises() == Some(it.kind))
            {
                self.add(at, Order::Build { planet: name(), building, force: Some(orphan), replaces: true });
            }
        }
        for building in BUILDINGS.iter().map(|row| row.id).filter(|it| planet.count(*it) > 0) {
            self.add(at, Order::Demolish { planet: name(), building, force: None });
        }
    }

    fn people(&mut self) {
        let movable =
            self.evening.stock.energy.checked_div(self.numbers().prices.migration).unwrap_or(u32::MAX);
        for from in self.colonies.clone() {
            let at = Some(from.name.as_str());
            self.add(at, Order::Grow { planet: Some(from.name.clone()) });
            for to in self.colonies.clone().into_iter().filter(|to| to.name != from.name) {
                let order = Order::Migrate { population: 1, from: from.name.clone(), to: to.name.clone() };
                self.add_up_to(from.population.min(movable), at, order);
            }
        }
        let is_open = |planet: &&&Planet| !self.trial.world().is_blockaded(self.draft.player, &planet.name);
        let fullest =
            self.colonies.iter().rev().filter(is_open).max_by_key(|planet| planet.workers()).copied();
        for find in self.named(&self.evening.uncolonized) {
            let (at, planet) = (Some(find.name.as_str()), Some(find.name.clone()));
            self.add(at, Order::Colonize { planet: planet.clone(), population: 0, from: None });
            if let Some(from) = fullest {
                let order = Order::Colonize { planet, population: 1, from: Some(from.name.clone()) };
                self.add_up_to(from.population.min(movable), at, order);
            }
        }
    }

    fn operations(&mut self, force: &Force) {
        let (me, world) = (self.draft.player, self.trial.world());
        let (at, name, kind) = (Some(force.name.as_str()), || force.name.clone(), force.kind);
        let attack =
            |site: &Site| Order::Attack { force: name(), site: Some(site.clone()), plan: Vec::new() };
        let affordable = self.evening.stock.minerals / self.numbers().prices.recruit(kind);
        self.add_up_to(affordable, at, Order::Recruit { force: name(), kind, count: 1 });
        for tech in Tech::all().filter(|tech| tech.kind() == kind && self.evening.research.knows(*tech)) {
            self.add(at, Order::Upgrade { force: name(), tech });
        }
        for site in self.colonies.clone().into_iter().map(|planet| Site::new(me, &planet.name)) {
            let is_relief = kind == Kind::Fleet && world.enemy_above(&site, me).is_some();
            self.add(
                at,
                if is_relief { attack(&site) } else { Order::Move { force: name(), to: site.planet } },
            );
        }
        let here = self.evening.whereabouts(force).filter(|site| site.owner != me);
        if kind == Kind::Army {
            for fleet in self.evening.force_names(&|it| it.kind == Kind::Fleet) {
                self.add(at, Order::Board { army: name(), fleet });
            }
            here.into_iter().for_each(|site| self.add(at, attack(site)));
        } else {
            self.abroad.clone().iter().for_each(|site| self.add(at, attack(site)));
            here.into_iter()
                .for_each(|site| self.add(at, Order::Blockade { fleet: name(), site: Some(site.clone()) }));
        }
        if force.home.is_none() {
            self.add(at, Order::Disband { force: name() });
        }
    }

    fn empire(&mut self) {
        self.add_up_to(MAX_ITEMS as u32, None, Order::Explore { times: Some(1), names: Vec::new() });
        self.add(None, Order::Grow { planet: None });
        self.evening.research.steps().for_each(|tech| self.add(None, Order::Research(tech)));
        GOVERNMENTS.iter().for_each(|row| self.add(None, Order::Govern(row.id)));
        self.add(None, Order::MissedDay);
        self.add(None, Order::Today);
    }

    fn recon(&mut self, player: PlayerId) {
        if self.trial.world().usable(self.draft.player, Building::BlackOps) == 0 {
            return;
        }
        let planets = self.abroad.iter().filter(|site| site.owner == player).map(|site| site.planet.clone());
        let forces = self.draft.view.world.known_forces(self.draft.player).into_iter();
        let mut forces: Vec<String> =
            forces.filter(|(owner, ..)| *owner == player).map(|(.., name)| name).collect();
        forces.sort();
        forces.dedup();
        let subjects: Vec<_> = [None].into_iter().chain(planets.chain(forces).map(Some)).collect();
        subjects.into_iter().for_each(|subject| self.add(None, Order::Recon { player, subject }));
    }

    fn trade(&mut self, to: PlayerId) {
        let (me, world) = (self.draft.player, self.trial.world());
        let give = |good| Order::Give { to, goods: vec![good] };
        self.add(None, Order::Accept { from: to });
        if self.draft.view.world.offers.iter().any(|offer| (offer.from, offer.to) == (me, to)) {
            self.add(None, Order::CancelOffer { to });
        }
        for resource in Resource::COLLECTED {
            self.add_up_to(self.evening.stock[resource], None, give(Good::Resource(resource, 1)));
        }
        for find in self.named(&self.evening.uncolonized) {
            self.add(Some(&find.name), give(Good::Planet(find.name.clone())));
        }
        // Everybody starts with the first of each class.
        for tech in Tech::all().filter(|tech| tech.level() > 1 && self.evening.research.knows(*tech)) {
            self.add(None, give(Good::Technology(tech)));
        }
        let mut lendable: Vec<_> = world.unlent(me).filter_map(|planet| planet.resource).collect();
        let loans =
            self.draft.view.world.loans.iter().filter(|loan| loan.lender == to || loan.borrower == to);
        let mut lent: Vec<_> = loans.map(|loan| loan.resource).collect();
        for resources in [&mut lendable, &mut lent] {
            resources.sort();
            resources.dedup();
        }
        lendable.into_iter().for_each(|resource| self.add(None, give(Good::Loan(resource))));
        lent.into_iter().for_each(|resource| self.add(None, Order::EndLoan { resource, with: Some(to) }));
    }

    /// They are given in the morning, so they name only what is there by then.
    fn standing_orders(&mut self) {
        let mut choices = Vec::new();
        for force in &self.morning.forces {
            let of_force = |to| Choice { force: Some(force.name.clone()), ..Choice::new(to) };
            choices.push((&force.name, of_force(Matter::Defend)));
            if force.kind == Kind::Fleet {
                choices.push((&force.name, of_force(Matter::Withdraw)));
            }
            for to in [Matter::FallBack, Matter::Respawn] {
                let refuges = self.morning.planets.iter().map(|planet| Some(planet.name.clone()));
                choices.extend(refuges.map(|refuge| (&force.name, Choice { refuge, ..of_force(to) })));
            }
        }
        for planet in &self.morning.planets {
            let site = Some(Site::new(self.draft.player, &planet.name));
            for building in BUILDINGS.iter().map(|row| row.id).filter(|it| planet.count(*it) > 0) {
                let choice =
                    Choice { site: site.clone(), building: Some(building), ..Choice::new(Matter::GiveUp) };
                choices.push((&planet.name, choice));
            }
        }
        choices.retain(|(_, choice)| !self.evening.standing_orders.contains(choice));
        choices
            .into_iter()
            .for_each(|(at, choice)| self.add(Some(at), Order::Choose { choice, standing: true }));
        // It would also clear those that the draft gives.
        if !self.morning.standing_orders.is_empty()
            && self.morning.standing_orders == self.evening.standing_orders
        {
            self.add(None, Order::ClearStandingOrders);
        }
    }
}
