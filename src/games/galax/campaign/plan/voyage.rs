//! One ship's orders, taken in the order of the turn.

use super::gunnery::Battery;
use super::plotting::plot;
use crate::games::galax::Galax;
use crate::games::galax::campaign::fault::{Doubt, Fault, Voids};
use crate::games::galax::campaign::helm::{Helm, Maneuver};
use crate::games::galax::campaign::order::{
    Action, Aim, Checked, Clause, Deed, Fire, Idle, Leg, Sight, Track,
};
use crate::games::galax::campaign::power::Power;
use crate::games::galax::campaign::ship::Ship;
use crate::games::galax::campaign::world::{Preference, World};
use crate::games::galax::tables::Hull;
use crate::prelude::*;
use crate::text::Span;
use crate::turns::State;

/// A ship part of the way through its orders, or at their end.
#[derive(Debug, Clone)]
pub(in super::super) struct Voyage<'a> {
    pub place: usize,
    /// Where it has got to, with the rounds that it started with.
    pub ship: Ship,
    pub helm: Helm,
    pub battery: Battery,
    /// What it has given up for move points.
    pub power: Power,
    pub done: Vec<Checked>,
    pub(super) refused: Vec<Refused>,
    pub(super) doubts: Vec<(Span, Doubt)>,
    state: &'a State<Galax>,
    was_carried: bool,
    was_docked: bool,
}

#[derive(Debug, Clone)]
pub(super) struct Refused {
    pub span: Span,
    pub fault: Fault,
    /// What it costs, where the house rule has no say.
    pub voids: Option<Voids<'static>>,
}

/// Where a clause comes in a turn.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Phase {
    Launch,
    Transfer,
    Move,
    Dock,
    Repair,
    Fire(super::gunnery::Openness),
}

impl Action {
    fn phase(&self) -> Phase {
        match self {
            Self::Launch => Phase::Launch,
            Self::Transfer(_) => Phase::Transfer,
            Self::Idle(_) | Self::Undock | Self::Move(_) => Phase::Move,
            Self::Dock(_) => Phase::Dock,
            Self::Repair(_) => Phase::Repair,
            Self::Fire(aim) => Phase::Fire(aim.openness()),
        }
    }
}

impl<'a> Voyage<'a> {
    /// A ship with no orders yet.
    pub(super) fn new(state: &'a State<Galax>, place: usize) -> Option<Self> {
        let ship = state.world.ships.get(place)?;
        Some(Self {
            place,
            ship: ship.clone(),
            helm: state.world.helm_under(ship, &state.house_rules),
            battery: Battery::of(ship),
            done: Vec::new(),
            refused: Vec::new(),
            doubts: Vec::new(),
            power: Power::NONE,
            state,
            was_carried: ship.carried_by.is_some(),
            was_docked: ship.docked_with.is_some(),
        })
    }

    pub fn does(&self, wanted: impl Fn(&Deed) -> bool) -> bool {
        self.done.iter().any(|order| wanted(&order.deed))
    }

    /// `others` has the ships that this one may depend on where their orders leave them.
    pub(super) fn follow(
        &mut self,
        mut clauses: Vec<&Clause>,
        others: &World,
        is_faulted: &dyn Fn(usize) -> bool,
    ) {
        clauses.sort_by_key(|clause| clause.action.phase());
        let (sailing, firing) =
            clauses.split_at(clauses.partition_point(|clause| clause.action.aim().is_none()));
        sailing.iter().for_each(|clause| self.obey(clause, others, is_faulted));
        if others.host_of(&self.ship).is_some_and(|host| host.hex != self.ship.hex) {
            self.ship.docked_with = None;
        }
        firing.iter().for_each(|clause| self.obey(clause, others, is_faulted));
        self.share_preferences(firing);
    }

    fn obey(
        &mut self,
        &Clause { span, ref action, .. }: &Clause,
        others: &World,
        is_faulted: &dyn Fn(usize) -> bool,
    ) {
        let deed = match (action, self.ship.carried_by.clone()) {
            (Action::Launch, _) => self.launch(),
            (Action::Idle(idle), _) => Ok(self.idle(*idle, span)),
            (_, Some(host)) => Err(Fault::Carried { host }),
            (Action::Transfer(power), _) => self.transfer(*power),
            (Action::Undock, _) => Ok(self.undock(span)),
            (Action::Move(legs), _) => self.fly(legs),
            (Action::Dock(host), _) => self.dock(*host, others),
            (Action::Repair(patient), _) => self.repair(patient.unwrap_or(self.place), others),
            (Action::Fire(aim), _) => self.fire(aim, others),
        };
        let fault = match deed {
            Ok(deed) => return self.done.push(Checked { ship: self.place, span, deed }),
            Err(fault) => fault,
        };
        let can_move = |ship: usize| {
            others.ships.get(ship).is_some_and(|it| self.state.house_rules.tables.hull(it.hull).moves > 0)
        };
        let knock_on = |is_so: bool| is_so.then_some(Voids::KnockOn);
        let (span, voids) = match (action, &fault) {
            (Action::Fire(aim), Fault::OffMap { .. } | Fault::OutOfRange(_)) => (aim.at_span, None),
            (Action::Dock(Some(host)), Fault::Apart { .. }) => {
                (span, knock_on(is_faulted(*host) && can_move(*host)))
            }
            // Others dock where a station's move ends, so what they do cannot void that move.
            (_, Fault::NotAlongside { .. }) if self.helm.has_moved() => (span, Some(Voids::Clause)),
            (Action::Repair(Some(patient)), Fault::NotAlongside { .. }) => {
                (span, knock_on(is_faulted(*patient)))
            }
            _ => (span, None),
        };
        self.refused.push(Refused { span, fault, voids });
    }

    fn launch(&mut self) -> Result<Deed, Fault> {
        self.ship.carried_by = None;
        if self.was_carried { Ok(Deed::Launch) } else { Err(Fault::NotAboard) }
    }

    fn idle(&mut self, idle: Idle, span: Span) -> Deed {
        if idle == Idle::Jump {
            self.doubts.push((span, Doubt::Jump));
        }
        Deed::Idle(idle)
    }

    fn transfer(&mut self, power: Power) -> Result<Deed, Fault> {
        let rules = &self.state.house_rules;
        let lacking = power.without(Power::spare(&self.ship, rules));
        if !rules.power_transfer {
            return Err(Fault::NoTransfers);
        }
        if self.helm.moves == 0 {
            return Err(Fault::NoEngines);
        }
        if lacking != Power::NONE {
            return Err(Fault::NoPower(lacking));
        }
        if power.without(self.power) != power {
            return Err(Fault::SecondTransfer);
        }
        (self.power, self.helm) = (self.power.with(power), self.helm.boosted(power.moves()));
        if power.weapons {
            self.battery.shut_down();
        }
        Ok(Deed::Transfer(power))
    }

    fn undock(&mut self, span: Span) -> Deed {
        if !self.was_docked {
            self.doubts.push((span, Doubt::NotDocked));
        }
        self.ship.docked_with = None;
        Deed::Undock
    }

    fn fly(&mut self, legs: &[Leg]) -> Result<Deed, Fault> {
        let maneuvers: Vec<Maneuver> = plot(&mut self.helm, legs)?;
        if maneuvers.is_empty() {
            return Ok(Deed::Idle(Idle::Hold));
        }
        (self.ship.hex, self.ship.facing, self.ship.docked_with) = (self.helm.hex, self.helm.facing, None);
        Ok(Deed::Move(maneuvers))
    }

    fn dock(&mut self, named: Option<usize>, others: &World) -> Result<Deed, Fault> {
        if self.does(|deed| matches!(deed, Deed::Dock(_))) {
            return Err(Fault::SecondDocking);
        }
        let ship = &self.ship;
        let fits = |(place, host): &(usize, &Ship)| {
            named.map_or(
                host.hex == ship.hex && host.can_host_under(ship, &self.state.house_rules.tables),
                |named| named == *place,
            )
        };
        let mut hosts = others.fleet(ship.owner).filter(fits);
        let (Some((place, host)), None) = (hosts.next(), hosts.next()) else { return Err(Fault::NoSoleHost) };
        if !host.can_host_under(ship, &self.state.house_rules.tables) {
            return Err(Fault::CannotHost(host.hull));
        }
        if host.hex != ship.hex {
            return Err(Fault::Apart { host: host.name.clone(), hex: host.hex });
        }
        self.ship.docked_with = Some(host.name.clone());
        Ok(Deed::Dock(place))
    }

    fn repair(&self, place: usize, others: &World) -> Result<Deed, Fault> {
        if self.ship.hull != Hull::Battlestation {
            return Err(Fault::NoStation);
        }
        if self.does(|deed| matches!(deed, Deed::Repair(_))) {
            return Err(Fault::SecondRepair { hits: self.state.house_rules.tables.repair_hits });
        }
        match others.ships.get(place) {
            Some(patient) if place != self.place && patient.host() != Some(&self.ship.name) => {
                Err(Fault::NotAlongside { patient: patient.name.clone() })
            }
            _ => Ok(Deed::Repair(place)),
        }
    }

    fn fire(&mut self, aim: &Aim, world: &World) -> Result<Deed, Fault> {
        if let Some(host) = self.ship.docked_with.clone() {
            return Err(Fault::Docked { host });
        }
        if self.power.weapons {
            return Err(Fault::WeaponsDown);
        }
        if let Sight::Hex(hex) = aim.at
            && !world.map.holds(hex)
        {
            return Err(Fault::OffMap { hex, map: world.map });
        }
        let (salvos, short) = self.battery.fire(&self.ship, aim, &self.state.house_rules.tables)?;
        self.doubts.extend(short.into_iter().map(|short| (aim.at_span, Doubt::HeldBack(short))));
        match aim.at {
            Sight::Hex(at) => Ok(Deed::Fire(Fire { salvos, at, preference: aim.preference.clone() })),
            Sight::Ship(quarry, range) => {
                let enemy = world.ships.get(quarry).ok_or(Fault::NoShots)?;
                let called = Preference::naming(self.state, self.ship.owner, enemy);
                Ok(Deed::Track(Track { salvos, quarry, called, range }))
            }
        }
    }

    /// A shot without a preference takes one that its line gives for its hex.
    fn share_preferences(&mut self, firing: &[&Clause]) {
        for order in &mut self.done {
            let Deed::Fire(Fire { at, preference: preference @ None, .. }) = &mut order.deed else {
                continue;
            };
            let aims =
                firing.iter().filter(|it| it.span.line == order.span.line).filter_map(|it| it.action.aim());
            *preference = aims.filter(|aim| aim.at == Sight::Hex(*at)).find_map(|aim| aim.preference.clone());
        }
    }

    /// A ship's lines are merged, so telling it to hold takes back no other order.
    pub(super) fn contradictions(&self) -> impl Iterator<Item = (Span, Doubt)> {
        let last_move = self.done.iter().rfind(|order| matches!(order.deed, Deed::Move(_)));
        let fires = self.does(Deed::is_shot);
        let has_idle_power = self.helm.moves_left > 0;
        self.done.iter().filter_map(move |&Checked { span, ref deed, .. }| match deed {
            // "Move 2, then hold" only says where the move ends.
            Deed::Idle(Idle::Hold)
                if last_move.is_some_and(|it| it.span.line != span.line || it.span > span) =>
            {
                Some((span, Doubt::AlsoMoves))
            }
            Deed::Transfer(_) if has_idle_power => Some((span, Doubt::IdlePower)),
            Deed::Idle(Idle::HoldFire) if fires => Some((span, Doubt::AlsoFires)),
            _ => None,
        })
    }
}
