//! What the player is told of their orders: readings, problems, the budget, and what they leave unused.

use super::forecast::Forecast;
use super::{Actor, Sheet};
use crate::base::data::id_of;
use crate::battle::Role;
use crate::games::galaxy2::Galaxy2;
use crate::games::galaxy2::campaign::State;
use crate::games::galaxy2::campaign::day::Day;
use crate::games::galaxy2::campaign::empire::{Place, Stock};
use crate::games::galaxy2::campaign::fault::{Fault, Operation, Warning};
use crate::games::galaxy2::campaign::order::Order;
use crate::games::galaxy2::campaign::tables::{Resource, Tech};
use crate::games::galaxy2::tables::GOVERNMENTS;
use crate::orders::{Accepted, RealPrice, Validation};
use crate::prelude::*;
use crate::text::Span;
use crate::turns::PlayerId;

/// What a day's orders leave alone.
pub struct Unused {
    pub attacks: Vec<Warning>,
    pub forces: Vec<String>,
    /// With how many more there could be.
    pub operations: Vec<(Operation, u32)>,
    /// Those that collect by default.
    pub planets: Vec<String>,
    /// Those that could still grow with the food that is left.
    pub ungrown: Vec<String>,
    pub stock: Stock,
}

/// One empire's day, as far as its view can tell.
pub fn foresee(mut view: State, player: PlayerId, text: &str) -> Validation {
    let mut sheet = Sheet::read(&view, player, text);
    let mut day = Day::new(&mut view, None);
    let mut actor = Actor::new(&mut day, &mut sheet);
    for warning in actor.look_ahead() {
        let problem = actor.wording().warning(&warning, Span::START);
        actor.sheet.validation.problems.push(problem);
    }
    Validation { prices: actor.prices(), ..sheet.validation }
}

pub fn unused(mut view: State, player: PlayerId, text: &str) -> Unused {
    let (mut sheet, morning) = (Sheet::read(&view, player, text), view.world[player].clone());
    let mut day = Day::new(&mut view, None);
    let mut actor = Actor::new(&mut day, &mut sheet);
    let attacks = actor.look_ahead();
    let (empire, used) = (actor.empire(), &actor.sheet.used);
    let has_use = |operation: &Operation| match operation {
        Operation::Colonizing => empire.uncolonized.iter().any(|it| morning.spelling(&it.name).is_some()),
        Operation::Research => {
            empire.research.steps().any(|tech| actor.price_of(tech) <= empire.stock.science)
        }
        Operation::Exploring | Operation::Recon => true,
    };
    let operations = [Operation::Exploring, Operation::Colonizing, Operation::Research, Operation::Recon];
    let operations =
        operations.into_iter().filter(has_use).map(|it| (it, actor.operations_left(it.building())));
    let is_busy = |name: &String| {
        used.actions.iter().any(|(force, _)| force == name)
            || actor.day.log.fought.iter().any(|it| it.1 == *name)
    };
    let (mut planets, mut ungrown) = (used.defaulted.clone(), empire.planet_names());
    planets.retain(|name| !used.built.contains(name) && used.everywhere == [0; 3]);
    ungrown.retain(|name| {
        empire.stock.food >= actor.numbers().prices.growth
            && !used.grown.contains(name)
            && !actor.world().is_blockaded(player, name)
    });
    Unused {
        attacks,
        forces: empire
            .force_names(&|it| it.place != Place::Destroyed && !it.blockading && !is_busy(&it.name)),
        operations: operations.filter(|(_, left)| *left > 0).collect(),
        planets,
        ungrown,
        stock: empire.stock,
    }
}

impl Actor<'_, '_> {
    /// Plays the whole day. Returns what is amiss with the answers to the morning's attacks.
    fn look_ahead(&mut self) -> Vec<Warning> {
        self.answer();
        let open_attacks = self.open_attacks();
        self.doubt_battles();
        self.take_turn();
        self.declare();
        open_attacks
    }

    /// Of each technology that is not yet known, and of each other government.
    fn prices(&self) -> Vec<RealPrice> {
        let price =
            |subject, resource: Resource, amount| RealPrice { subject, resource: resource.name(), amount };
        let (research, uniques) = (self.empire().research, self.world().uniques(self.me).len());
        let techs = Tech::all().filter(|tech| !research.knows(*tech));
        let governments = GOVERNMENTS.iter().filter(|row| !self.is(row.id));
        techs
            .map(|tech| price(tech.into(), Resource::Science, self.numbers().science(tech, uniques)))
            .chain(governments.map(|row| price(id_of(&row.id), Resource::Energy, self.price_of_government())))
            .collect()
    }

    /// Records an order that stands. The stock was `before` it.
    pub(super) fn accept(&mut self, order: &Order, battle: Option<Forecast>, before: Stock) {
        let (span, after) = (self.sheet.span, self.empire().stock.figures());
        if let Some(outcomes) = &mut self.sheet.trial {
            let mut cost = before.figures();
            cost.iter_mut().zip(after).for_each(|(cost, after)| *cost -= after);
            return outcomes.costs.push((span, cost));
        }
        let (wording, defends) =
            (self.wording(), matches!(battle, Some(Forecast { role: Role::Defender, .. })));
        let markings =
            vec![order.marking(&wording, defends, battle.as_ref().and_then(|forecast| forecast.seen))];
        let accepted = Accepted { markings, ..Accepted::new(span, wording.reading(order)) };
        self.sheet.validation.budget.record(accepted.reading.clone(), Some(span.line), &after);
        self.sheet.validation.orders.push(match battle {
            Some(Forecast { battle, players, .. }) => {
                accepted.with_battle::<Galaxy2>(&battle).between(players.attacker, players.defender)
            }
            None => accepted,
        });
    }

    pub(super) fn note_default_yield(&mut self, planet: &str) {
        if self.sheet.trial.is_none() {
            let balance = self.empire().stock.figures();
            self.sheet.validation.budget.record(format!("{planet} collects by default"), None, &balance);
            self.sheet.used.defaulted.push(planet.into());
        }
    }

    pub(super) fn complain(&mut self, fault: Fault) {
        let span = self.sheet.span;
        if let Some(outcomes) = &mut self.sheet.trial {
            return outcomes.faults.push((span, false));
        }
        let problem = self.wording().fault(&fault, span);
        self.sheet.validation.problems.push(problem);
    }

    pub(super) fn warn(&mut self, warning: Warning) {
        let span = self.sheet.span;
        match &mut self.sheet.trial {
            Some(outcomes) if matches!(warning, Warning::MayMend { .. }) => {
                outcomes.faults.push((span, true))
            }
            Some(outcomes) if warning.is_pointless() => outcomes.pointless.push(span),
            Some(_) => {}
            None => {
                let problem = self.wording().warning(&warning, span);
                self.sheet.validation.problems.push(problem);
            }
        }
    }
}
