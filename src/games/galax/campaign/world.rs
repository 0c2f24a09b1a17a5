//! The board between two turns.

#[doc(hidden)]
pub use crate::games::galax::compat::world::*;

pub use super::targeting::Preference;

use super::helm::Helm;
use super::map::{Edge, Map, Spot};
use super::power::Power;
use super::ship::Ship;
use super::targeting::choices;
use crate::games::galax::house_rules::HouseRules;
use crate::games::galax::numbers::Numbers;
use crate::prelude::*;
use crate::turns::PlayerId;

#[apply(record)]
pub struct World {
    pub scenario: Scenario,
    /// What each side had to spend, in a custom scenario.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub points: Option<u32>,
    pub map: Map,
    /// The last turn to be played.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub turn_limit: Option<u32>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub convoys: Vec<Convoy>,
    pub ships: Vec<Ship>,
}

#[apply(ids)]
#[derive(Default)]
pub enum Scenario {
    #[default]
    Training,
    Skirmish,
    FleetAction,
    Custom,
}

/// A player's task of bringing transports to an edge.
#[apply(record)]
#[derive(Copy)]
pub struct Convoy {
    pub owner: PlayerId,
    pub edge: Edge,
    /// How many must get there.
    pub transports: u32,
}

impl World {
    /// A player's ships, each with its place in `ships`.
    pub fn fleet(&self, owner: PlayerId) -> impl Iterator<Item = (usize, &Ship)> {
        self.ships.iter().enumerate().filter(move |(_, ship)| ship.owner == owner)
    }

    /// The ships that `owner` can hit: those of the others, unless they are carried.
    pub fn enemies(&self, owner: PlayerId) -> impl Iterator<Item = (usize, &Ship)> {
        self.ships
            .iter()
            .enumerate()
            .filter(move |(_, ship)| ship.owner != owner && ship.carried_by.is_none())
    }

    /// The name of the ship at a place in `ships`.
    pub(super) fn name(&self, ship: usize) -> &str {
        self.ships.get(ship).map_or("", |ship| &ship.name)
    }

    pub fn host_of(&self, guest: &Ship) -> Option<&Ship> {
        let name = guest.host()?;
        self.ships.iter().find(|ship| ship.owner == guest.owner && ship.name == name)
    }

    pub fn convoy(&self, owner: PlayerId) -> Option<Convoy> {
        self.convoys.iter().copied().find(|convoy| convoy.owner == owner)
    }

    pub(crate) fn helm_under(&self, ship: &Ship, rules: &HouseRules) -> Helm {
        Helm::new(ship.hex, ship.facing, rules.tables.hull(ship.hull).moves, self.map, rules.sideslip)
    }

    /// The helm of a ship that gives up all the power that it can, but for what it `keeps`.
    pub(super) fn utmost_helm(&self, ship: &Ship, rules: &HouseRules, keeps: Power) -> Helm {
        self.helm_under(ship, rules).boosted(Power::spare(ship, rules).without(keeps).moves())
    }

    /// The ship that `owner`'s fire at `hex` hits, or those between which the dice choose.
    pub(crate) fn targets(
        &self,
        owner: PlayerId,
        hex: Spot,
        preference: Option<&Preference>,
        numbers: &Numbers,
    ) -> Vec<usize> {
        choices(&mut self.enemies(owner).filter(|(_, ship)| ship.hex == hex), preference, numbers)
    }

    /// Docks one ship with another in its hex. Returns whether it went into a bay.
    pub(crate) fn dock_under(&mut self, guest: usize, host: usize, numbers: &Numbers) -> bool {
        let Some(host) = self.ships.get(host).cloned() else { return false };
        let carried = self.fleet(host.owner).filter(|(_, ship)| ship.carried_by.as_ref() == Some(&host.name));
        let room = carried.count() < numbers.hull(host.hull).bays as usize;
        let Some(guest) = self.ships.get_mut(guest) else { return false };
        let aboard = room && guest.hull.row().fighter;
        (guest.carried_by, guest.docked_with) =
            if aboard { (Some(host.name), None) } else { (None, Some(host.name)) };
        if aboard {
            guest.facing = host.facing;
        }
        aboard
    }

    /// Brings carried squads along with their hosts, and casts off each ship whose host has gone.
    pub fn follow_hosts(&mut self) {
        for index in 0..self.ships.len() {
            let host =
                self.ships.get(index).and_then(|ship| self.host_of(ship)).map(|host| (host.hex, host.facing));
            let Some(ship) = self.ships.get_mut(index) else { continue };
            match host {
                Some(place) if ship.carried_by.is_some() => (ship.hex, ship.facing) = place,
                Some((hex, _)) if hex == ship.hex => {}
                _ => (ship.carried_by, ship.docked_with) = (None, None),
            }
        }
    }
}
