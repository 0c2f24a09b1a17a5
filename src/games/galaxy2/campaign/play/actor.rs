//! An empire taking its turn: the phases, and what every order goes through.

use core::{fmt, mem};

use super::{Day, Sheet};
use crate::games::galaxy2::campaign::empire::{Empire, Force, Place, Planet};
use crate::games::galaxy2::campaign::event::Event;
use crate::games::galaxy2::campaign::order::{Order, Phase};
use crate::games::galaxy2::campaign::setup::new_name;
use crate::games::galaxy2::campaign::tables::{REFUSAL, Resource};
use crate::games::galaxy2::campaign::words::Wording;
use crate::games::galaxy2::campaign::world::World;
use crate::games::galaxy2::tables::{Government, Kind};
use crate::orders::{Accepted, Written};
use crate::prelude::*;
use crate::text::Problem;
use crate::turns::PlayerId;

pub struct Actor<'s, 'a> {
    pub me: PlayerId,
    pub day: &'s mut Day<'a>,
    pub sheet: &'s mut Sheet,
}

/// Why an order cannot be carried out. An order that meets one has changed nothing.
pub(super) struct Fault {
    code: &'static str,
    message: String,
    fix: Option<String>,
}

pub(super) type Done<T = ()> = Result<T, Fault>;

impl Fault {
    #[cold]
    pub fn new(code: &'static str, message: fmt::Arguments) -> Self {
        Self { code, message: message.to_string(), fix: None }
    }

    pub fn fix(self, fix: fmt::Arguments) -> Self {
        Self { fix: Some(fix.to_string()), ..self }
    }
}

const BATTLE: &str = "this morning's battle";
/// Faults that a won or freed planet could mend.
const WANTS: [&str; 3] = ["cannot-afford", "needs-building", "needs-unique"];
/// Faults that no battle or die could mend.
const FIRM: [&str; 7] =
    ["not-researched", "already-acted", "already-done", "wrong-kind", "over-limit", "name-taken", "bad-plan"];

impl Actor<'_, '_> {
    /// Phase 1.
    pub(super) fn answer(&mut self) {
        self.run_phase(Phase::Answers);
    }

    /// Phases 2 to 4, after any missed days.
    pub(super) fn take_turn(&mut self) {
        self.sheet.validation.problems.append(&mut self.sheet.misread);
        self.answer();
        self.make_up_missed_days();
        self.collect_and_build();
        self.run_phase(Phase::Expansion);
        self.hold_back_reliefs();
        self.run_phase(Phase::Military);
    }

    pub(super) fn declare(&mut self) {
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
            refuse!("no-missed-day", "You have no missed day left to make up.");
        }
        self.empire_mut().missed_days -= 1;
        self.report(Event::MadeUp(self.empire().missed_days));
        Ok(())
    }

    /// Plays one order and records how it went. Returns whether it stands.
    pub fn run(&mut self, Written { order, span }: &Written<Order>) -> bool {
        self.sheet.span = *span;
        let reading = self.wording().reading(order);
        let battle = self.foreseen_battle(order);
        let needs = order.needs();
        let doubt = self.sheet.doubts.names.iter().find(|(name, _)| needs.contains(&name)).cloned();
        match (self.carry_out(order), doubt) {
            (Ok(()), None) => {}
            (Ok(()), Some((name, cause))) => {
                self.warn("uncertain", format!("What becomes of {name} depends on {cause}."))
            }
            (Err(fault), doubt) => {
                let cause = match WANTS.contains(&fault.code) {
                    true => self.sheet.doubts.gains.then_some(BATTLE),
                    false => doubt.filter(|_| !FIRM.contains(&fault.code)).map(|(_, cause)| cause),
                };
                let Some(cause) = cause else {
                    self.complain(fault);
                    return false;
                };
                self.warn(
                    "uncertain",
                    format!("{} Whether that still holds depends on {cause}.", fault.message),
                );
            }
        }
        self.record(reading.clone(), Some(span.line));
        let accepted = Accepted::new(*span, reading);
        self.sheet.validation.orders.push(match battle {
            Some(battle) => accepted.with_battle::<crate::games::galaxy2::Galaxy2>(&battle),
            None => accepted,
        });
        true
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
            Order::Accept { from } => self.accept(*from),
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
        self.warn(
            "resigning",
            "This takes your empire out of the game for good, at the end of the day.".into(),
        );
        self.day.resigning.push(self.me);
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
            doubts.names.extend(names.into_iter().map(|name| (name, BATTLE)));
            doubts.gains |= frees || (invasion && attack.attacker == me);
        }
    }

    fn complain(&mut self, Fault { code, message, fix }: Fault) {
        let problem = Problem { suggestion: fix, ..Problem::error(code, self.sheet.span, message) };
        self.sheet.validation.problems.push(problem);
    }

    pub(super) fn warn(&mut self, code: &str, message: String) {
        self.sheet.validation.problems.push(Problem::warning(code, self.sheet.span, message));
    }

    pub(super) fn record(&mut self, label: String, line: Option<u32>) {
        let balance = self.empire().stock.figures();
        self.sheet.validation.budget.record(label, line, &balance);
    }

    /// Tells the empire itself.
    pub(super) fn report(&mut self, event: Event) {
        self.day.tell(&[self.me], event);
    }

    pub fn wording(&self) -> Wording<'_> {
        Wording { players: &self.day.state.players, me: Some(self.me) }
    }

    pub(super) fn name_of(&self, player: PlayerId) -> &str {
        self.day.state.players.name(player)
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
            None if self.empire().spelling(name).is_some() => {
                refuse!("not-colonized", "{name} is not colonized at this point of the day."
 => "Colonize it first. A new colony can grow that day, and collect or build the next.")
            }
            None => refuse!("no-such-planet", "You have no planet called {name}."),
        }
    }

    /// A colony that no blockade cuts off. `cannot` says what one would stop.
    pub(super) fn open_colony(&self, name: &str, cannot: &str) -> Done<&Planet> {
        if self.world().is_blockaded(self.me, name) {
            refuse!("blockaded", "{name} is blockaded, so {cannot}." => "Break the blockade: \"relieve {name} with\" a fleet.");
        }
        self.colony(name)
    }

    /// A force, even one that is waiting to return.
    pub(super) fn listed_force(&self, name: &str) -> Done<&Force> {
        self.empire()
            .force(name)
            .ok_or_else(|| Fault::new("no-such-force", format_args!("You have no force called {name}.")))
    }

    pub(super) fn force(&self, name: &str) -> Done<&Force> {
        let force = self.listed_force(name)?;
        if force.place == Place::Destroyed {
            refuse!(
                "destroyed",
                "{name} is destroyed. It returns at the end of a day, on a planet with no enemy above it."
            );
        }
        Ok(force)
    }

    pub(super) fn unused_name(&self, name: &str) -> Done<String> {
        new_name(self.empire(), name).map_err(|error| {
            Fault::new(error.code, format_args!("{}", error.message))
                .fix(format_args!("Choose another name."))
        })
    }

    pub(super) fn afford(&self, resource: Resource, cost: u32, what: fmt::Arguments) -> Done {
        let have = self.empire().stock[resource];
        if cost > have {
            refuse!("cannot-afford", "{what} costs {}, and you have {have}.", resource.counted(cost)
                => "Find {} more, or spend less before this.", cost - have);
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
            if !mem::replace(&mut self.sheet.doubts.votes, true) {
                let message = format!(
                    "In a Democracy this operation, and each one after it, is wasted on a roll of {REFUSAL}."
                );
                self.warn("uncertain", message);
            }
            return true;
        };
        self.report(Event::Vote { on, roll });
        roll != REFUSAL
    }
}

fn may_make_up(order: &Order, is_owed: bool) -> Done {
    if is_owed && matches!(order, Order::Collect { .. } | Order::Explore { .. } | Order::Grow { .. }) {
        return Ok(());
    }
    let why = if is_owed { "which has only collection, exploration and growth" } else { "and none is owed" };
    refuse!("missed-day", "This is among the orders for a missed day, {why}." => "Put \"today:\" on a line before today's orders.")
}
