//! Recon (ruling 27).

use super::actor::{Actor, Done};
use crate::games::galaxy2::campaign::day::Day;
use crate::games::galaxy2::campaign::empire::{Planet, Site};
use crate::games::galaxy2::campaign::event::Event;
use crate::games::galaxy2::campaign::fault::{Fault, Operation};
use crate::games::galaxy2::campaign::knowledge::{Banner, Finding, Intel, Summary};
use crate::games::galaxy2::campaign::mail::Part;
use crate::games::galaxy2::campaign::tables::{Building, RECON_KEPT};
use crate::games::galaxy2::campaign::world::World;
use crate::games::galaxy2::tables::Kind;
use crate::prelude::*;
use crate::turns::PlayerId;

impl Actor<'_, '_> {
    pub(super) fn recon(&mut self, player: PlayerId, subject: Option<&str>) -> Done {
        self.check_rival(player)?;
        self.check_operations(Operation::Recon, 1)?;
        let (found, what) = (find(self.world(), player, subject), self.wording().subject(player, subject));
        if found.is_none() && !self.day.state.is_view() {
            return Err(Fault::Gone { owner: player, subject: subject.map(String::from) });
        }
        if !self.operate(Building::BlackOps, format!("recon of {what}")) || self.day.is_foreseen() {
            return Ok(());
        }
        if !self.day.holds(player) {
            self.day.send(player, Part::Spy(subject.map(String::from)));
        } else if let Some(found) = found {
            self.day.file_intel(self.me, Intel { day: self.day.state.turn, player, found });
            self.day.tell(&[player], Event::SpiedOn { spy: self.me, subject: subject.map(String::from) });
        }
        Ok(())
    }

    pub(super) fn check_rival(&self, player: PlayerId) -> Done {
        if player == self.me {
            return Err(Fault::OwnEmpire);
        }
        if self.day.state.players.is_out(player) {
            return Err(Fault::PlayerOut(player));
        }
        Ok(())
    }
}

impl Day<'_> {
    /// It takes the place of an older finding on the same subject.
    pub fn file_intel(&mut self, spy: PlayerId, intel: Intel) {
        let file = &mut self.state.world[spy].recon;
        file.retain(|old| (old.player, old.subject()) != (intel.player, intel.subject()));
        file.push(intel.clone());
        file.drain(..file.len().saturating_sub(RECON_KEPT));
        self.tell(&[spy], Event::Spied(intel));
    }
}

pub fn find(world: &World, player: PlayerId, subject: Option<&str>) -> Option<Finding> {
    let empire = &world[player];
    let Some(name) = subject else {
        return Some(Finding::Empire(Summary { uncolonized: None, ..Summary::of(empire) }));
    };
    if let Some(force) = empire.force(name) {
        return Some(Finding::Force(force.clone()));
    }
    let site = Site::new(player, name);
    let there = world.forces().filter(|(owner, force)| world[*owner].whereabouts(force) == Some(&site));
    let forces = there.map(|(owner, force)| Banner::of(force, Some(owner).filter(|owner| *owner != player)));
    let visitors = world.sightings.iter().filter(|seen| seen.site == site).map(|seen| {
        let reported = world.status.empires.get(seen.owner.index()).into_iter().flat_map(|it| &it.forces);
        let experience = reported.filter(|it| it.name == seen.fleet).map(|it| it.experience).next_back();
        let (name, experience) = (seen.fleet.clone(), experience.unwrap_or_default());
        Banner { name, kind: Kind::Fleet, experience, owner: Some(seen.owner) }
    });
    Some(Finding::Planet {
        planet: Planet { split: [0; 3], ..empire.planet(name)?.clone() },
        forces: forces.chain(visitors).collect(),
    })
}
