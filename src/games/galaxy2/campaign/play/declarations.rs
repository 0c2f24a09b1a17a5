//! Attacks and blockades, which are declared after every empire's other orders (rulings 14, 15, 23 and 24).

use super::actor::{Actor, Done, Fault};
use super::sheet::Action;
use crate::battle::Role;
use crate::games::galaxy2::battle::{Battle, Column, text::write_plan};
use crate::games::galaxy2::campaign::empire::{Force, Place, Site};
use crate::games::galaxy2::campaign::event::{Cause, Event};
use crate::games::galaxy2::campaign::knowledge::{Finding, Happening};
use crate::games::galaxy2::campaign::order::Order;
use crate::games::galaxy2::campaign::tables::STARTING_BATTALIONS;
use crate::games::galaxy2::campaign::world::{Attack, Sighting};
use crate::games::galaxy2::house_rules::BattleDay;
use crate::games::galaxy2::tables::Kind;
use crate::prelude::*;

const ORBIT: &str = "whether the orbit is defended";

impl Actor<'_, '_> {
    pub(super) fn attack(&mut self, name: &str, site: Option<&Site>, plan: &[Column]) -> Done {
        let force = self.ready(name, Action::Attack)?;
        if !self.day.fought.contains(&(self.me, name.into())) {
            check_plan(force, plan, Role::Attacker)?;
        }
        let (kind, site) = (force.kind, self.target(force, site)?);
        if kind == Kind::Army {
            self.check_invasion(force, &site)?;
        } else if force.site() == Some(&site) && self.world().enemy_above(&site, self.me).is_none() {
            refuse!("no-enemy", "{name} is above {} already, and no enemy fleet is there.", site.planet
                => "A fleet can blockade a planet, and an army aboard it can invade.");
        }
        let plan = force.fitted(plan, Role::Attacker);
        if self.act(name, Action::Attack) {
            let attack =
                Attack { attacker: self.me, force: name.into(), kind, defender: site.owner, site, plan };
            if kind == Kind::Army { self.invade(attack) } else { self.enter_orbit(attack) }
        }
        Ok(())
    }

    /// The planet that is named, or else the one where the force is.
    fn target(&self, force: &Force, named: Option<&Site>) -> Done<Site> {
        let Some(site) = named.or(self.empire().whereabouts(force)) else {
            refuse!("no-such-planet", "Name the planet to attack.");
        };
        if site.owner == self.me {
            self.colony(&site.planet)?;
        } else if !self.day.is_foreseen() && self.world().planet(site).is_none() {
            refuse!("gone", "{} no longer has {}.", self.name_of(site.owner), site.planet);
        }
        Ok(site.clone())
    }

    /// Refuses unless `fleet` has a rival's orbit to itself.
    fn check_orbit(&self, fleet: &Force, site: &Site, doing: &str) -> Done {
        let (name, planet) = (&fleet.name, self.wording().site(site));
        if site.owner == self.me {
            refuse!("own-empire", "{doing} is for a rival's planet, and {planet} is yours." => "Name the planet.");
        }
        if fleet.site() != Some(site) {
            refuse!("not-in-orbit", "{name} is not above {planet}."
                => "Take the orbit first. Orders run as written, so \"{name} attacks {planet}\" must come before this one.");
        }
        if let Some(enemy) = self.world().enemy_above(site, self.me) {
            refuse!("orbit-held", "{doing} needs a clear orbit, and {} is above {planet}.", enemy.fleet
                => "Drive it off first: \"{name} attacks {planet}\".");
        }
        Ok(())
    }

    fn check_invasion(&self, army: &Force, site: &Site) -> Done {
        let Place::Aboard(fleet) = &army.place else {
            refuse!("not-aboard", "An army attacks from a fleet, and {} is not aboard one.", army.name
                => "Load it onto a fleet first: \"load {} onto\" the fleet.", army.name);
        };
        self.check_orbit(self.force(fleet)?, site, "Invading")?;
        if self.day.invaded.contains(site) {
            refuse!("already-done", "Only one army may attack {} in a day.", site.planet);
        }
        Ok(())
    }

    fn invade(&mut self, attack: Attack) {
        self.day.invaded.push(attack.site.clone());
        if self.day.is_foreseen() {
            return;
        }
        match self.day.defenders(&attack).is_empty() {
            true => self.day.capture(&attack),
            false => self.declare_battle(attack),
        }
    }

    fn enter_orbit(&mut self, mut attack: Attack) {
        let (me, site, fleet) = (self.me, attack.site.clone(), attack.force.clone());
        let enemy = self.world().enemy_above(&site, me);
        self.day.station(me, &fleet, Place::At(site.clone()), Cause::Ordered);
        if site.owner == me && enemy.is_none() {
            self.warn(
                "no-enemy",
                format!("No enemy fleet is above {}, so {fleet} only moves there.", site.planet),
            );
        } else if self.day.is_foreseen() {
            let cargo = self.empire().cargo(&fleet).map(|army| army.name.clone());
            self.sheet.doubts.names.extend(cargo.into_iter().chain([fleet]).map(|name| (name, ORBIT)));
        } else if let Some(enemy) = enemy {
            attack.defender = enemy.owner;
            self.declare_battle(attack);
        } else {
            self.day.tell(
                &[me, site.owner],
                Event::Arrived(Sighting { owner: me, fleet, site, blockading: false }),
            );
        }
    }

    fn declare_battle(&mut self, attack: Attack) {
        if self.day.state.house_rules.battles == BattleDay::AtOnce {
            return self.day.fight(attack);
        }
        self.day.tell(&[attack.attacker, attack.defender], Event::Declared(attack.without_plan()));
        self.day.state.world.attacks.push(attack);
    }

    pub(super) fn blockade(&mut self, name: &str, site: Option<&Site>) -> Done {
        let fleet = self.ready(name, Action::Blockade)?;
        if fleet.kind != Kind::Fleet {
            refuse!("wrong-kind", "Only a fleet can blockade, and {name} is an army.");
        }
        let site = self.target(fleet, site)?;
        self.check_orbit(fleet, &site, "A blockade")?;
        let (planet, squadrons) = (&site.planet, Kind::Fleet.counted(fleet.battalions));
        if fleet.blockading {
            refuse!("already-there", "{name} is blockading {planet} already, and goes on without orders.");
        }
        match self.world().planet(&site) {
            Some(below) if below.population > fleet.battalions => {
                refuse!("too-few", "{planet} has more population than the {squadrons} of {name}.");
            }
            Some(_) => {}
            None => self.warn(
                "uncertain",
                format!("This needs {planet} to have no more population than the {squadrons} of {name}."),
            ),
        }
        let begins = !self.world().is_blockaded(site.owner, planet);
        if self.act(name, Action::Blockade)
            && let Some(fleet) = self.empire_mut().force_mut(name)
        {
            fleet.blockading = true;
            if begins {
                self.day.publish(Happening::Blockaded, self.me, site.owner, &site);
            }
        }
        Ok(())
    }

    /// For the calculator: an attack against what recon last saw there, or else against a starting force.
    pub(super) fn foreseen_battle(&self, order: &Order) -> Option<Battle> {
        let Order::Attack { force, site, plan } = order else { return None };
        let force = self.force(force).ok().filter(|_| self.day.is_foreseen())?;
        let (site, kind) = (self.target(force, site.as_ref()).ok()?, force.kind);
        if kind == Kind::Army && site.owner == self.me {
            return None;
        }
        let rival = self
            .world()
            .enemy_above(&site, self.me)
            .filter(|_| kind == Kind::Fleet)
            .map_or(site.owner, |it| it.owner);
        let mut enemy =
            Force { battalions: STARTING_BATTALIONS, ..Force::raised(String::new(), kind, &site) };
        let mut planet = self.world().planet(&site);
        for intel in &self.empire().recon {
            match &intel.found {
                Finding::Force(seen) if intel.player == rival && seen.is_at(kind, &site) => {
                    enemy = seen.clone()
                }
                Finding::Planet { planet: seen, .. } if site.is(intel.player, &seen.name) => {
                    planet = Some(seen)
                }
                _ => {}
            }
        }
        let mut attacker = force.arrayed(plan, Role::Attacker, self.empire().government);
        let mut defender = enemy.arrayed(&[], Role::Defender, self.world().known_government(self.me, rival));
        for (owner, side) in [(self.me, &mut attacker), (rival, &mut defender)] {
            if let Some(planet) = planet.filter(|_| owner == site.owner) {
                planet.support(side, kind, self.world().is_blockaded(owner, &planet.name));
            }
        }
        Some(Battle { kind: Some(kind), attacker, defender, house_rules: self.day.state.house_rules })
    }
}

/// An empty plan stands for the default one.
pub(super) fn check_plan(force: &Force, plan: &[Column], role: Role) -> Done {
    match force.plan_fault(plan).filter(|_| !plan.is_empty()) {
        Some(fault) => {
            refuse!("bad-plan", "{fault}" => "This would do: {}.", write_plan(&force.fitted(plan, role)))
        }
        None => Ok(()),
    }
}
