//! A turn. Everyone acts at once, phase by phase.

use super::event::Event;
use super::order::{Checked, Deed};
use super::plan;
use super::ship::{Ship, ShipName};
use super::victory;
use super::world::World;
use crate::games::galax::Galax;
use crate::games::galax::battle::{Battle, Shot, fight};
use crate::games::galax::house_rules::HouseRules;
use crate::prelude::*;
use crate::turns::{PlayerId, Roster, State, Submitted, Turn};

pub fn resolve(state: &mut State<Galax>, submissions: &[Submitted], turn: &mut Turn) -> Result<()> {
    let mut orders = Vec::new();
    for submitted in submissions {
        let (mut checked, validation) = plan::check(state, submitted.player, submitted.text);
        orders.append(&mut checked);
        turn.played(submitted.player, validation);
    }
    let mut play = Play {
        world: &mut state.world,
        rules: &state.house_rules,
        players: &state.players,
        orders: &orders,
        turn,
    };
    play.launch();
    play.fly();
    play.dock();
    let incoming = play.fire();
    play.strike(incoming)?;
    play.repair();
    play.remove_wrecks();
    victory::judge(state, state.turn).iter().for_each(|event| turn.announce(event));
    Ok(())
}

/// Orders name ships by their place in the world's list, so it keeps its order until the wrecks go.
struct Play<'a> {
    world: &'a mut World,
    rules: &'a HouseRules,
    players: &'a Roster,
    orders: &'a [Checked],
    turn: &'a mut Turn,
}

/// The shots on their way to one ship, each with the ship that fired it.
type Incoming = Vec<(ShipName, Shot)>;

impl Play<'_> {
    fn launch(&mut self) {
        for order in self.orders.iter().filter(|order| order.deed == Deed::Launch) {
            if let Some(ship) = self.world.ships.get_mut(order.ship)
                && let Some(host) = ship.carried_by.take()
            {
                self.turn.announce(&Event::Launched { ship: ship.called(), host });
            }
        }
    }

    fn fly(&mut self) {
        let mut courses = vec![(Vec::new(), false); self.world.ships.len()];
        for order in self.orders {
            match (&order.deed, courses.get_mut(order.ship)) {
                (Deed::Move(maneuvers), Some((course, _))) => course.extend_from_slice(maneuvers),
                (Deed::Undock, Some((_, undocks))) => *undocks = true,
                _ => {}
            }
        }
        for (index, (course, undocks)) in courses.into_iter().enumerate() {
            let Some(mut helm) =
                self.world.ships.get(index).map(|ship| self.world.helm_under(ship, self.rules))
            else {
                continue;
            };
            let Some(ship) = self.world.ships.get_mut(index) else { continue };
            if (undocks || !course.is_empty())
                && let Some(host) = ship.docked_with.take()
            {
                self.turn.announce(&Event::CastOff { ship: ship.called(), host });
            }
            if !course.is_empty() {
                let path = helm.fly(&course);
                (ship.hex, ship.facing) = (helm.hex, helm.facing);
                self.turn.announce(&Event::Moved { ship: ship.called(), path, facing: ship.facing });
            }
        }
        self.world.follow_hosts();
    }

    fn dock(&mut self) {
        for order in self.orders {
            let Deed::Dock(host) = order.deed else { continue };
            let aboard = self.world.dock_under(order.ship, host, &self.rules.tables);
            if let Some((ship, host)) = self.world.ships.get(order.ship).zip(self.world.ships.get(host)) {
                self.turn.announce(&Event::Docked { ship: ship.called(), host: host.name.clone(), aboard });
            }
        }
    }

    /// Fixes every shot's target before any round is spent or any damage done.
    fn fire(&mut self) -> Vec<Incoming> {
        let before = self.world.clone();
        let mut incoming = vec![Incoming::new(); before.ships.len()];
        for order in self.orders {
            let (Deed::Fire(fire), Some(ship)) = (&order.deed, self.world.ships.get_mut(order.ship)) else {
                continue;
            };
            let place =
                before.target_under(ship.owner, fire.at, fire.preference.as_ref(), &self.rules.tables);
            for &(weapon, count) in &fire.salvos {
                ship.spend(weapon, count);
                if let Some(shots) = place.and_then(|place| incoming.get_mut(place)) {
                    shots.extend((0..count).map(|_| (ship.called(), ship.shot(weapon, fire.at))));
                }
                let target = place.and_then(|place| before.ships.get(place)).map(Ship::called);
                self.turn.announce(&Event::Fired {
                    ship: ship.called(),
                    weapon,
                    count,
                    from: ship.hex,
                    at: fire.at,
                    target,
                });
            }
        }
        incoming
    }

    fn strike(&mut self, incoming: Vec<Incoming>) -> Result<()> {
        for (ship, mut shots) in
            self.world.ships.iter_mut().zip(incoming).filter(|(_, shots)| !shots.is_empty())
        {
            let stream = |kind| format!("{kind} {} {}", ship.owner.0, ship.name);
            let place = format!("Fire at {} of {}", ship.name, self.players.name(ship.owner));
            let mut sides: Vec<PlayerId> = shots.iter().map(|(firer, _)| firer.owner).collect();
            sides.dedup();
            if sides.len() > 1 {
                let mut dice = self.turn.dice.stream(&stream("order")).described(place.clone());
                let rolls = dice.draw_order(&mut sides, &"whose shots land next")?;
                shots.sort_by_key(|(firer, _)| sides.iter().position(|side| *side == firer.owner));
                self.turn.announce(&Event::OrderDrawn { target: ship.called(), sides, rolls });
            }
            let (firers, shots) = shots.into_iter().unzip();
            let mut dice = self.turn.dice.stream(&stream("volley")).described(place);
            let fought = fight::fire(Battle::under(self.rules, shots, ship.as_target()), &mut dice)?;
            (ship.hits, ship.shields) = (fought.survivors.defender.hits, fought.survivors.defender.shields);
            self.turn.announce(&Event::Struck { target: ship.called(), hex: ship.hex, firers, fought });
        }
        Ok(())
    }

    fn repair(&mut self) {
        for order in self.orders {
            let (Deed::Repair(patient), Some(station)) = (&order.deed, self.world.ships.get(order.ship))
            else {
                continue;
            };
            let station = station.name.clone();
            let Some(ship) = self.world.ships.get_mut(*patient) else { continue };
            let full = self.rules.tables.hull(ship.hull).hits;
            if (1..full).contains(&ship.hits) {
                ship.hits = full.min(ship.hits + self.rules.tables.repair_hits);
                self.turn.announce(&Event::Repaired { ship: ship.called(), station, hits: ship.hits });
            }
        }
    }

    fn remove_wrecks(&mut self) {
        let mut afloat = Vec::new();
        for ship in &self.world.ships {
            let host_is_lost = self.world.host_of(ship).is_some_and(|host| host.hits == 0);
            let lost_host = if host_is_lost { ship.carried_by.clone() } else { None };
            if ship.hits > 0 && lost_host.is_none() {
                afloat.push(ship.clone());
            } else {
                self.turn.announce(&Event::Destroyed {
                    ship: ship.called(),
                    hull: ship.hull,
                    hex: ship.hex,
                    host: lost_host,
                });
            }
        }
        self.world.ships = afloat;
        self.world.follow_hosts();
    }
}
