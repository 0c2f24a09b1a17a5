//! A turn. Everyone acts at once, phase by phase.

use alloc::collections::BTreeMap;

use super::event::Event;
use super::map::Spot;
use super::order::{Checked, Deed, Fire, Track};
use super::plan;
use super::power::Power;
use super::ship::{Ship, ShipName};
use super::victory;
use super::world::World;
use crate::games::galax::Galax;
use crate::games::galax::battle::{Battle, Shot, fight};
use crate::games::galax::house_rules::HouseRules;
use crate::prelude::*;
use crate::text::words::joined;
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
    let powers = play.transfer_power();
    play.fly(&powers);
    play.dock();
    let incoming = play.fire()?;
    play.strike(incoming, &powers)?;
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

/// What the dice have chosen for a side among equal targets.
type Drawn = BTreeMap<(PlayerId, Vec<usize>), Option<usize>>;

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

    /// Returns what each ship has given up.
    fn transfer_power(&mut self) -> Vec<Power> {
        let mut powers = vec![Power::NONE; self.world.ships.len()];
        for order in self.orders {
            if let (Deed::Transfer(more), Some(power)) = (&order.deed, powers.get_mut(order.ship)) {
                *power = power.with(*more);
            }
        }
        for (ship, &power) in self.world.ships.iter().zip(&powers).filter(|(_, power)| **power != Power::NONE)
        {
            self.turn.announce(&Event::PowerTransferred { ship: ship.called(), power });
        }
        powers
    }

    fn fly(&mut self, powers: &[Power]) {
        let mut courses = vec![(Vec::new(), false); self.world.ships.len()];
        for order in self.orders {
            match (&order.deed, courses.get_mut(order.ship)) {
                (Deed::Move(maneuvers), Some((course, _))) => course.extend_from_slice(maneuvers),
                (Deed::Undock, Some((_, undocks))) => *undocks = true,
                _ => {}
            }
        }
        for (index, ((course, undocks), power)) in courses.into_iter().zip(powers).enumerate() {
            let Some(mut helm) = self
                .world
                .ships
                .get(index)
                .map(|ship| self.world.helm_under(ship, self.rules).boosted(power.moves()))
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
    fn fire(&mut self) -> Result<Vec<Incoming>> {
        let before = self.world.clone();
        let (mut incoming, mut drawn) = (vec![Incoming::new(); before.ships.len()], Drawn::new());
        for order in self.orders {
            let (Some(salvos), Some(ship)) = (order.deed.salvos(), before.ships.get(order.ship)) else {
                continue;
            };
            let hit = match &order.deed {
                Deed::Fire(fire) => self.fire_at_hex(ship, fire, &before, &mut drawn)?,
                Deed::Track(track) => self.track(ship, track, &before),
                _ => None,
            };
            for &(weapon, count) in salvos {
                self.world.ships.get_mut(order.ship).into_iter().for_each(|ship| ship.spend(weapon, count));
                if let Some((shots, target)) =
                    hit.and_then(|hit| incoming.get_mut(hit).zip(before.ships.get(hit)))
                {
                    shots.extend((0..count).map(|_| (ship.called(), ship.shot(weapon, target.hex))));
                }
            }
        }
        Ok(incoming)
    }

    /// Returns the ship that is hit.
    fn fire_at_hex(
        &mut self,
        ship: &Ship,
        fire: &Fire,
        world: &World,
        drawn: &mut Drawn,
    ) -> Result<Option<usize>> {
        let targets = world.targets(ship.owner, fire.at, fire.preference.as_ref(), &self.rules.tables);
        let hit = match *targets {
            [] => None,
            [only] => Some(only),
            _ => self.draw_target(ship.owner, fire.at, targets, world, drawn)?,
        };
        for &(weapon, count) in &fire.salvos {
            let target = hit.and_then(|place| world.ships.get(place)).map(Ship::called);
            self.turn.announce(&Event::Fired {
                ship: ship.called(),
                weapon,
                count,
                from: ship.hex,
                at: fire.at,
                target,
            });
        }
        Ok(hit)
    }

    /// One die serves all of a side's shots with the same choice, so that they stay one volley.
    fn draw_target(
        &mut self,
        player: PlayerId,
        hex: Spot,
        targets: Vec<usize>,
        world: &World,
        drawn: &mut Drawn,
    ) -> Result<Option<usize>> {
        let choice = (player, targets);
        if let Some(hit) = drawn.get(&choice) {
            return Ok(*hit);
        }
        let among: Vec<ShipName> =
            choice.1.iter().filter_map(|place| world.ships.get(*place)).map(Ship::called).collect();
        let names = joined(among.iter().map(|ship| format!("{} {}", ship.owner.0, ship.name)), ", ");
        let place = format!("Fire of {} at {hex}", self.players.name(player));
        let mut dice = self.turn.dice.stream(&format!("target {} {names}", player.0)).described(place);
        let roll = dice.roll(among.len() as u32, &"which ship is hit")?;
        self.turn.announce(&Event::TargetDrawn { player, hex, among, roll });
        let hit = choice.1.get(roll as usize - 1).copied();
        drawn.insert(choice, hit);
        Ok(hit)
    }

    /// Returns the quarry, if it is hit.
    fn track(&mut self, ship: &Ship, track: &Track, world: &World) -> Option<usize> {
        let (quarry, from, range) = (world.ships.get(track.quarry)?, ship.hex, track.range);
        let (at, found) = (quarry.hex, quarry.carried_by.is_none().then(|| from.distance(quarry.hex)));
        for &(weapon, count) in &track.salvos {
            let (ship, quarry) = (ship.called(), quarry.called());
            self.turn.announce(&Event::Tracked { ship, weapon, count, from, quarry, range, at, found });
        }
        (found == Some(range)).then_some(track.quarry)
    }

    fn strike(&mut self, incoming: Vec<Incoming>, powers: &[Power]) -> Result<()> {
        for ((ship, power), mut shots) in
            self.world.ships.iter_mut().zip(powers).zip(incoming).filter(|(_, shots)| !shots.is_empty())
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
            let fought =
                fight::fire(Battle::under(self.rules, shots, ship.as_target_without(*power)), &mut dice)?;
            ship.hits = fought.survivors.defender.hits;
            if !power.shields {
                ship.shields = fought.survivors.defender.shields;
            }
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
