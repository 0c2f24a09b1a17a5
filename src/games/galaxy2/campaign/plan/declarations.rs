//! Attacks and blockades, which are declared after every empire's other orders (rulings 14, 15, 23 and 24).

use super::actor::{Actor, Done};
use crate::battle::Role;
use crate::games::galaxy2::battle::Column;
use crate::games::galaxy2::campaign::State;
use crate::games::galaxy2::campaign::empire::{Force, Place, Site};
use crate::games::galaxy2::campaign::event::Cause;
use crate::games::galaxy2::campaign::fault::{Action, Doubt, Fault, Warning};
use crate::games::galaxy2::campaign::knowledge::Happening;
use crate::games::galaxy2::campaign::mail::Part;
use crate::games::galaxy2::campaign::victory::shelter;
use crate::games::galaxy2::campaign::world::Attack;
use crate::games::galaxy2::tables::Kind;
use crate::turns::PlayerId;

impl Actor<'_, '_> {
    pub(super) fn attack(&mut self, name: &str, site: Option<&Site>, plan: &[Column]) -> Done {
        let force = self.ready_to_declare(name, Action::Attack)?;
        if !self.day.log.fought.contains(&(self.me, name.into())) {
            self.check_plan(force, plan, Role::Attacker)?;
        }
        let (kind, site) = (force.kind, self.target(force, site)?);
        if kind == Kind::Army {
            self.check_invasion(force, &site)?;
        } else if force.site() == Some(&site) && self.world().enemy_above(&site, self.me).is_none() {
            return Err(Fault::NoEnemy { fleet: name.into(), planet: site.planet });
        } else if force.site() != Some(&site) {
            self.check_sortie(force, &site)?;
        }
        let plan = force.fit(plan, Role::Attacker, self.numbers());
        if self.act(name, Action::Attack) {
            let (attacker, force, defender) = (self.me, name.into(), site.owner);
            let attack =
                self.day.sealed(Attack { attacker, force, kind, defender, site, plan, posted: None });
            if kind == Kind::Army { self.invade(attack) } else { self.enter_orbit(attack) }
        }
        Ok(())
    }

    fn ready_to_declare(&self, name: &str, action: Action) -> Done<&Force> {
        if self.sheet.resigns {
            return Err(Fault::Resigns);
        }
        self.ready(name, action)
    }

    /// Rulings 42 and 43: refuses a fleet that may not leave its orbit for that of `to`.
    fn check_sortie(&self, fleet: &Force, to: &Site) -> Done {
        if self.numbers().is_token(fleet) && to.owner == self.me {
            self.check_siege(&to.planet, Some(&fleet.name))?;
        }
        // The attacks in a look ahead are this morning's, which will have been fought.
        if self.day.is_foreseen() {
            return Ok(());
        }
        let world = self.world();
        let pins = |attack: &&Attack| {
            attack.defender == self.me
                && fleet.is_at(attack.kind, &attack.site)
                && self.day.is_in_strength(attack)
        };
        match world.attacks.iter().find(pins) {
            Some(attack) => Err(Fault::MustAnswer { fleet: fleet.name.clone(), enemy: attack.force.clone() }),
            None => Ok(()),
        }
    }

    /// The planet that is named, or else the one where the force is.
    pub(super) fn target(&self, force: &Force, named: Option<&Site>) -> Done<Site> {
        let Some(site) = named.or(self.empire().whereabouts(force)) else {
            return Err(Fault::NoTarget);
        };
        if site.owner == self.me {
            self.colony(&site.planet)?;
        } else if !self.day.state.is_view() && self.world().planet(site).is_none() {
            return Err(Fault::PlanetGone(site.clone()));
        }
        Ok(site.clone())
    }

    fn check_orbit(&self, fleet: &Force, site: &Site, action: Action) -> Done {
        check_orbit(self.day.state, self.me, (&fleet.name, fleet.site()), site, action)
    }

    fn check_invasion(&self, army: &Force, site: &Site) -> Done {
        let Place::Aboard(fleet) = &army.place else {
            return Err(Fault::NotAboard(army.name.clone()));
        };
        self.check_orbit(self.force(fleet)?, site, Action::Attack)?;
        if self.day.log.invaded.contains(site) {
            return Err(Fault::Invaded(site.planet.clone()));
        }
        Ok(())
    }

    fn invade(&mut self, attack: Attack) {
        self.day.log.invaded.push(attack.site.clone());
        if !self.day.holds(attack.site.owner) {
            self.day.dispatch(attack);
        } else if !self.day.is_foreseen() {
            self.day.land(attack);
        }
    }

    fn enter_orbit(&mut self, attack: Attack) {
        let (me, site, fleet) = (self.me, attack.site.clone(), attack.force.clone());
        self.day.station(me, &fleet, Place::At(site.clone()), Cause::Ordered);
        if site.owner == me && self.world().enemy_above(&site, me).is_none() {
            self.warn(Warning::OnlyMoves { fleet, planet: site.planet });
        } else if self.day.is_foreseen() {
            let cargo = self.empire().cargo(&fleet).map(|army| army.name.clone());
            self.sheet.doubts.names.extend(cargo.into_iter().chain([fleet]).map(|name| (name, Doubt::Orbit)));
        } else if self.day.holds(site.owner) {
            self.day.contest_orbit(attack);
        } else {
            self.day.dispatch(attack);
        }
    }

    pub(super) fn blockade(&mut self, name: &str, site: Option<&Site>) -> Done {
        let fleet = self.ready_to_declare(name, Action::Blockade)?;
        if fleet.kind != Kind::Fleet {
            return Err(Fault::ArmyBlockades(name.into()));
        }
        let site = self.target(fleet, site)?;
        self.check_orbit(fleet, &site, Action::Blockade)?;
        let (planet, squadrons) = (&site.planet, fleet.battalions);
        if fleet.blockading {
            return Err(Fault::Blockading { fleet: name.into(), planet: planet.clone() });
        }
        match self.world().planet(&site) {
            Some(below) if !self.numbers().can_blockade(squadrons, below) => {
                return Err(Fault::TooFewSquadrons { fleet: name.into(), squadrons, planet: planet.clone() });
            }
            Some(_) => {}
            None if self.numbers().war.blockade_squadrons == 0 => {}
            None => self.warn(Warning::PopulationUnknown {
                fleet: name.into(),
                squadrons,
                planet: planet.clone(),
            }),
        }
        let begins = !self.world().is_blockaded(site.owner, planet);
        if self.act(name, Action::Blockade)
            && let Some(fleet) = self.empire_mut().force_mut(name)
        {
            fleet.blockading = true;
            if begins {
                self.day.publish(Happening::Blockaded, self.me, site.owner, &site);
            }
            let squadrons = self.numbers().shown_in_blockade(squadrons);
            self.day
                .send(site.owner, Part::Blockade { planet: planet.clone(), fleet: name.into(), squadrons });
        }
        Ok(())
    }

    /// An empty plan stands for the default one.
    pub(super) fn check_plan(&self, force: &Force, plan: &[Column], role: Role) -> Done {
        match force.misfit(plan) {
            Some(misfit) if !plan.is_empty() => Err(Fault::BadPlan {
                force: force.name.clone(),
                kind: force.kind,
                misfit,
                fitted: force.fit(plan, role, self.numbers()),
            }),
            _ => Ok(()),
        }
    }
}

/// Refuses unless a fleet of `player`, given by its name and its place, has a rival's orbit to itself.
pub fn check_orbit(
    state: &State,
    player: PlayerId,
    (fleet, at): (&str, Option<&Site>),
    site: &Site,
    action: Action,
) -> Done {
    if site.owner == player {
        return Err(Fault::OwnPlanet { action, site: site.clone() });
    }
    if let Some(until) = shelter(state, site) {
        return Err(Fault::Sheltered { site: site.clone(), until });
    }
    if at != Some(site) {
        return Err(Fault::NotInOrbit { fleet: fleet.into(), site: site.clone() });
    }
    if let Some(enemy) = state.world.enemy_above(site, player) {
        return Err(Fault::OrbitHeld { action, fleet: fleet.into(), site: site.clone(), enemy: enemy.fleet });
    }
    Ok(())
}
