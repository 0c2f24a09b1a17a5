//! Phase 4: recruiting, upgrading and moving.

use super::actor::{Actor, Done};
use crate::games::galaxy2::campaign::empire::{Force, Place, Site};
use crate::games::galaxy2::campaign::event::{Cause, Event};
use crate::games::galaxy2::campaign::fault::{Action, Barred, Expense, Fault, Limit, Warning};
use crate::games::galaxy2::campaign::order::Order;
use crate::games::galaxy2::campaign::tables::{MAX_ITEMS, Resource, Tech};
use crate::games::galaxy2::tables::{Experience, Government, Kind, MAX_BATTALIONS, Upgrade};
use crate::prelude::*;

impl Actor<'_, '_> {
    /// The force, if it may still do this today.
    pub(super) fn ready(&self, name: &str, action: Action) -> Done<&Force> {
        let hive = self.is(Government::HiveMind);
        let mut earlier = self.sheet.used.actions.iter();
        if let Some((_, done)) = earlier.find(|(force, done)| force == name && (!hive || *done == action)) {
            return Err(Fault::Acted { force: name.into(), action: *done, is_hive_mind: hive });
        }
        self.force(name)
    }

    /// Uses a force's turn. Returns whether the operation goes ahead.
    pub(super) fn act(&mut self, name: &str, action: Action) -> bool {
        self.sheet.used.actions.push((name.into(), action));
        self.people_agree(format!("{name} {}", action.name()))
    }

    pub(super) fn recruit(&mut self, name: &str, count: u32) -> Done {
        let Force { kind, battalions, experience, .. } = *self.ready(name, Action::Recruit)?;
        if battalions.saturating_add(count) > MAX_BATTALIONS {
            return Err(Fault::OverLimit(Limit::Battalions));
        }
        let cost = count * self.numbers().prices.recruit(kind);
        self.afford(Resource::Minerals, cost, Expense::Recruits(kind, count))?;
        if experience != Experience::Green {
            self.warn(Warning::TurnsGreen { force: name.into(), experience });
        }
        if self.act(name, Action::Recruit)
            && let Some(force) = self.empire_mut().force_mut(name)
        {
            (force.battalions, force.experience) = (battalions + count, Experience::Green);
            self.spend(Resource::Minerals, cost);
            self.report(Event::Recruited { force: name.into(), kind, count });
        }
        Ok(())
    }

    pub(super) fn upgrade(&mut self, name: &str, tech: Tech) -> Done {
        let force = self.ready(name, Action::Upgrade)?;
        if force.kind != tech.kind() {
            return Err(Fault::WrongUpgrade { force: name.into(), tech });
        }
        let research = self.empire().research;
        if !research.knows(tech)
            && let Some(next) = research.next(tech.line())
        {
            return Err(Fault::UpgradeUnknown { tech, next });
        }
        match tech {
            Tech::Class(row) if row.columns <= force.class => {
                return Err(Fault::HasClass { force: name.into(), tech });
            }
            Tech::Class(row) if row.columns > force.class + 1 => {
                let next = Tech::at(tech.line(), force.class + 1).unwrap_or(tech);
                return Err(Fault::ClassOutOfOrder { force: name.into(), tech, next });
            }
            Tech::Class(_) => {}
            Tech::Upgrade(_) if force.upgrades.len() >= MAX_ITEMS => {
                return Err(Fault::OverLimit(Limit::Upgrades));
            }
            Tech::Upgrade(upgrade) => self.check_unique(upgrade)?,
        }
        let cost = self.numbers().price(tech).energy;
        self.afford(Resource::Energy, cost, Expense::Upgrade(tech))?;
        if self.act(name, Action::Upgrade)
            && let Some(force) = self.empire_mut().force_mut(name)
        {
            match tech {
                Tech::Class(row) => force.class = row.columns,
                Tech::Upgrade(upgrade) => force.upgrades.push(upgrade),
            }
            self.spend(Resource::Energy, cost);
            self.report(Event::Upgraded { force: name.into(), tech });
        }
        Ok(())
    }

    fn check_unique(&mut self, upgrade: Upgrade) -> Done {
        let Some(unique) = upgrade.price().requires else { return Ok(()) };
        if self.is(Government::Democracy) || self.world().uniques(self.me).contains(&unique) {
            return Ok(());
        }
        if self.sheet.doubts.uniques {
            self.warn(Warning::UniqueUnknown { upgrade, unique });
            return Ok(());
        }
        let found_on = self.empire().uncolonized.iter().find(|planet| planet.resource == Some(unique));
        let found_on = found_on.map(|planet| planet.name.clone());
        Err(Fault::NeedsUnique { upgrade, unique, found_on })
    }

    /// A fleet's move into an orbit that an enemy holds is an attack (ruling 24).
    pub(super) fn hold_back_reliefs(&mut self) {
        let world = &self.day.state.world;
        for written in &mut self.sheet.orders {
            if let Order::Move { force, to } = &written.order
                && world[self.me].force(force).is_some_and(|force| force.kind == Kind::Fleet)
                && let site = Site::new(self.me, to)
                && world.enemy_above(&site, self.me).is_some()
            {
                written.order = Order::Attack { force: force.clone(), site: Some(site), plan: Vec::new() };
            }
        }
    }

    fn check_departure(&self, force: &Force, to: &Place) -> Done {
        if force.place == *to {
            return Err(Fault::ForceThere(force.name.clone()));
        }
        match (force.site(), force.kind) {
            (Some(site), Kind::Army) => self.open_colony(&site.planet, Barred::Departure).map(drop),
            _ => Ok(()),
        }
    }

    pub(super) fn move_force(&mut self, name: &str, to: &str) -> Done {
        let (force, place) = (self.ready(name, Action::Move)?, Place::At(Site::new(self.me, to)));
        self.check_departure(force, &place)?;
        self.open_colony(to, Barred::Arrival)?;
        if self.numbers().is_token(force) {
            self.check_siege(to, Some(name))?;
        }
        if self.act(name, Action::Move) {
            self.day.station(self.me, name, place, Cause::Ordered);
        }
        Ok(())
    }

    pub(super) fn board(&mut self, army: &str, fleet: &str) -> Done {
        let (force, place) = (self.ready(army, Action::Move)?, Place::Aboard(fleet.into()));
        if force.kind != Kind::Army || self.force(fleet)?.kind != Kind::Fleet {
            return Err(Fault::CannotCarry);
        }
        self.check_departure(force, &place)?;
        if let Some(other) = self.empire().cargo(fleet) {
            return Err(Fault::FleetFull { fleet: fleet.into(), army: other.name.clone() });
        }
        if self.act(army, Action::Move) {
            self.day.station(self.me, army, place, Cause::Ordered);
        }
        Ok(())
    }
}
