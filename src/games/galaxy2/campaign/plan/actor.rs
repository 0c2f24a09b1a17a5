//! An empire taking its turn: the phases, and what every order goes through.

use core::mem;

use super::Sheet;
use crate::games::galaxy2::campaign::day::Day;
use crate::games::galaxy2::campaign::empire::{Empire, Force, Place, Planet, Site};
use crate::games::galaxy2::campaign::event::Event;
use crate::games::galaxy2::campaign::fault::{Barred, Doubt, Expense, Fault, Warning};
use crate::games::galaxy2::campaign::order::{Order, Phase};
use crate::games::galaxy2::campaign::setup::new_name;
use crate::games::galaxy2::campaign::tables::{DIE, Resource};
use crate::games::galaxy2::campaign::words::Wording;
use crate::games::galaxy2::campaign::world::{Attack, World};
use crate::games::galaxy2::numbers::Numbers;
use crate::games::galaxy2::tables::{Government, Kind};
use crate::orders::Written;
use crate::prelude::*;
use crate::turns::PlayerId;

pub struct Actor<'s, 'a> {
    pub me: PlayerId,
    pub day: &'s mut Day<'a>,
    pub sheet: &'s mut Sheet,
}

pub(super) type Done<T = ()> = Result<T, Fault>;

impl<'s, 'a> Actor<'s, 'a> {
    pub fn new(day: &'s mut Day<'a>, sheet: &'s mut Sheet) -> Self {
        Self { me: sheet.player, day, sheet }
    }

    /// Phase 1.
    pub fn answer(&mut self) {
        self.run_phase(Phase::Answers);
    }

    /// Phases 2 to 4, after any missed days.
    pub fn take_turn(&mut self) {
        self.sheet.validation.problems.append(&mut self.sheet.misread);
        self.answer();
        self.collect_day();
        self.expand();
        self.operate_forces();
    }

    /// Phase 2.
    pub(super) fn collect_day(&mut self) {
        self.make_up_missed_days();
        self.collect_and_build();
    }

    /// Phase 3.
    pub(super) fn expand(&mut self) {
        self.run_phase(Phase::Expansion);
    }

    /// Phase 4, but for attacks and blockades.
    pub(super) fn operate_forces(&mut self) {
        self.hold_back_reliefs();
        self.run_phase(Phase::Military);
    }

    pub fn declare(&mut self) {
        self.run_phase(Phase::Declarations);
    }

    fn run_phase(&mut self, phase: Phase) {
        self.run_all(&|order| order.phase() == phase);
    }

    pub(super) fn run_all(&mut self, wanted: &dyn Fn(&Order) -> bool) {
        for written in self.sheet.take(wanted) {
            self.run(&written);
        }
    }

    /// Ruling 28.
    fn make_up_missed_days(&mut self) {
        let today = mem::take(&mut self.sheet.orders);
        for (index, block) in mem::take(&mut self.sheet.missed).into_iter().enumerate() {
            self.sheet.used.day = index + 1;
            let mut orders = block.into_iter();
            let is_owed = orders.next().is_some_and(|heading| self.run(&heading));
            for written in orders {
                self.sheet.span = written.span;
                match may_make_up(&written.order, is_owed) {
                    Ok(()) => self.sheet.orders.push(written),
                    Err(fault) => self.complain(fault),
                }
            }
            if is_owed {
                self.collect_and_build();
                self.run_phase(Phase::Expansion);
            }
            self.sheet.used = Default::default();
        }
        self.sheet.orders = today;
    }

    fn open_missed_day(&mut self) -> Done {
        if self.empire().missed_days == 0 {
            return Err(Fault::NoMissedDay);
        }
        self.sheet.used.missed = self.empire_mut().make_up();
        self.report(Event::MadeUp(self.empire().missed_days));
        Ok(())
    }

    /// Plays one order and records how it went. Returns whether it stands.
    pub fn run(&mut self, Written { order, span }: &Written<Order>) -> bool {
        self.sheet.span = *span;
        let (battle, stock) = (self.foreseen_battle(order), self.empire().stock);
        let needs = order.needs();
        let doubt = self.sheet.doubts.names.iter().find(|(name, _)| needs.contains(&name)).cloned();
        match (self.carry_out(order), doubt) {
            (Ok(()), None) => {}
            (Ok(()), Some((name, doubt))) => self.warn(Warning::Hangs { name, doubt }),
            (Err(fault), doubt) => {
                let doubt = match fault.is_want() {
                    true => self.sheet.doubts.gains.then_some(Doubt::Battle),
                    false if fault.is_firm() => None,
                    false if self.may_win_orbit(&fault) => Some(Doubt::Battle),
                    false => doubt.map(|(_, doubt)| doubt),
                };
                let Some(doubt) = doubt else {
                    self.complain(fault);
                    return false;
                };
                self.warn(Warning::MayMend { fault: Box::new(fault), doubt });
            }
        }
        self.accept(order, battle, stock);
        true
    }

    /// Whether a battle this morning, which a look ahead does not work, could lift the siege behind a fault.
    fn may_win_orbit(&self, fault: &Fault) -> bool {
        let Fault::Besieged { planet, .. } = fault else { return false };
        let is_for_it = |attack: &Attack| attack.kind == Kind::Fleet && attack.site.is(self.me, planet);
        self.day.is_foreseen() && self.world().attacks.iter().any(is_for_it)
    }

    fn carry_out(&mut self, order: &Order) -> Done {
        match order {
            Order::MissedDay => self.open_missed_day(),
            Order::Today | Order::Pass => Ok(()),
            Order::Resign => self.resign(),
            Order::Choose { choice, standing } => self.choose(choice, *standing),
            Order::ClearStandingOrders => self.clear_standing_orders(),
            Order::Collect { planet: Some(planet), share } => self.collect(planet, *share),
            Order::Collect { planet: None, share } => self.collect_everywhere(*share),
            Order::Build { planet, building, force, replaces } => {
                self.build(planet, *building, force.as_deref(), *replaces)
            }
            Order::Demolish { planet, building, force } => self.demolish(planet, *building, force.as_deref()),
            Order::Disband { force } => self.disband(force),
            Order::Explore { times, names } => self.explore(*times, names),
            Order::Rename { planet, name } => self.rename(planet, name),
            Order::Colonize { planet, population, from } => {
                self.colonize(planet.as_deref(), *population, from.as_deref())
            }
            Order::Migrate { population, from, to } => self.migrate(*population, from, to),
            Order::Grow { planet: Some(planet) } => self.grow(planet),
            Order::Grow { planet: None } => self.grow_all(),
            Order::Research(tech) => self.research(*tech),
            Order::Recon { player, subject } => self.recon(*player, subject.as_deref()),
            Order::Govern(government) => self.govern(*government),
            Order::Give { to, goods } => self.give(*to, goods),
            Order::Offer { to, gives, wants } => self.offer(*to, gives, wants),
            Order::Accept { from } => self.accept_offer(*from),
            Order::CancelOffer { to } => self.cancel_offer(*to),
            Order::EndLoan { resource, with } => self.end_loan(*resource, *with),
            Order::Recruit { force, count, .. } => self.recruit(force, *count),
            Order::Upgrade { force, tech } => self.upgrade(force, *tech),
            Order::Move { force, to } => self.move_force(force, to),
            Order::Board { army, fleet } => self.board(army, fleet),
            Order::Attack { force, site, plan } => self.attack(force, site.as_ref(), plan),
            Order::Blockade { fleet, site } => self.blockade(fleet, site.as_ref()),
        }
    }

    fn resign(&mut self) -> Done {
        self.warn(Warning::Resigning);
        self.day.log.resigning.push(self.me);
        Ok(())
    }

    /// Notes all that the morning's battles could change, which a look ahead does not work.
    pub fn doubt_battles(&mut self) {
        let (me, world, doubts) = (self.me, &self.day.state.world, &mut self.sheet.doubts);
        for attack in &world.attacks {
            let (own, invasion) = (&world[me], attack.kind == Kind::Army);
            let involved = |force: &Force| {
                own.whereabouts(force) == Some(&attack.site)
                    && (invasion || !force.is_at(Kind::Army, &attack.site))
            };
            let frees = attack.attacker == me && world.is_blockaded(me, &attack.site.planet);
            let mut names = own.force_names(&involved);
            names.extend((invasion || frees).then(|| attack.site.planet.clone()));
            doubts.names.extend(names.into_iter().map(|name| (name, Doubt::Battle)));
            doubts.gains |= frees || (invasion && attack.attacker == me);
        }
    }

    /// Tells the empire itself.
    pub(super) fn report(&mut self, event: Event) {
        self.day.tell(&[self.me], event);
    }

    pub fn wording(&self) -> Wording<'_> {
        Wording::new(self.day.state, Some(self.me))
    }

    pub fn numbers(&self) -> &Numbers {
        self.day.numbers()
    }

    pub fn world(&self) -> &World {
        &self.day.state.world
    }

    pub fn empire(&self) -> &Empire {
        &self.day.state.world[self.me]
    }

    pub(super) fn empire_mut(&mut self) -> &mut Empire {
        &mut self.day.state.world[self.me]
    }

    pub(super) fn is(&self, government: Government) -> bool {
        self.empire().government == government
    }

    pub(super) fn colony(&self, name: &str) -> Done<&Planet> {
        match self.empire().planet(name) {
            Some(planet) => Ok(planet),
            None if self.empire().spelling(name).is_some() => Err(Fault::NotColonized(name.into())),
            None => Err(Fault::NoPlanet(name.into())),
        }
    }

    /// A colony that no blockade cuts off.
    pub(super) fn open_colony(&self, name: &str, barred: Barred) -> Done<&Planet> {
        if self.world().is_blockaded(self.me, name) {
            return Err(Fault::Blockaded { planet: name.into(), barred });
        }
        if !matches!(barred, Barred::Collecting | Barred::Building | Barred::Growth) {
            self.check_free(name)?;
        }
        self.colony(name)
    }

    /// Refuses a planet or a force whose battle waits for a letter.
    fn check_free(&self, name: &str) -> Done {
        match self.world().waiting.iter().any(|waiting| waiting == name) {
            true => Err(Fault::Waits(name.into())),
            false => Ok(()),
        }
    }

    /// Ruling 42: refuses to raise a force, or to bring in the `token` one, under an enemy's fleet.
    pub(super) fn check_siege(&self, planet: &str, token: Option<&str>) -> Done {
        match self.world().enemy_above(&Site::new(self.me, planet), self.me) {
            Some(enemy) => Err(Fault::Besieged {
                planet: planet.into(),
                enemy: enemy.fleet,
                token: token.map(String::from),
            }),
            None => Ok(()),
        }
    }

    /// A force, even one that is waiting to return.
    pub(super) fn listed_force(&self, name: &str) -> Done<&Force> {
        self.empire().force(name).ok_or_else(|| Fault::NoForce(name.into()))
    }

    pub(super) fn force(&self, name: &str) -> Done<&Force> {
        let force = self.listed_force(name)?;
        if force.place == Place::Destroyed {
            return Err(Fault::Destroyed(name.into()));
        }
        self.check_free(name)?;
        Ok(force)
    }

    pub(super) fn unused_name(&self, name: &str) -> Done<String> {
        new_name(self.empire(), name).map_err(|error| Fault::BadName { error, is_new: true })
    }

    pub(super) fn afford(&self, resource: Resource, cost: u32, expense: Expense) -> Done {
        let have = self.empire().stock[resource];
        if cost > have {
            return Err(Fault::CannotAfford { expense, resource, cost, have });
        }
        Ok(())
    }

    pub(super) fn spend(&mut self, resource: Resource, cost: u32) {
        self.empire_mut().stock.spend(resource, cost);
    }

    /// Whether the people go along with an operation. Only a Democracy asks them (ruling 22).
    pub(super) fn people_agree(&mut self, on: String) -> bool {
        if !self.is(Government::Democracy) {
            return true;
        }
        let earlier = self.sheet.used.votes.iter().filter(|vote| **vote == on).count();
        let stream = format!("vote {} {earlier} {on}", self.sheet.used.day);
        self.sheet.used.votes.push(on.clone());
        let Some([roll]) = self.day.roll(self.me, &stream, &format!("the vote on {on}")) else {
            if self.numbers().is_refusal(DIE) && !mem::replace(&mut self.sheet.doubts.votes, true) {
                self.warn(Warning::Votes);
            }
            return true;
        };
        self.report(Event::Vote { on, roll });
        !self.numbers().is_refusal(roll)
    }
}

fn may_make_up(order: &Order, is_owed: bool) -> Done {
    if is_owed && matches!(order, Order::Collect { .. } | Order::Explore { .. } | Order::Grow { .. }) {
        return Ok(());
    }

    Err(Fault::NotMadeUp { is_owed })
}
