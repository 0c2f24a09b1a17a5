//! A GM's corrections. They are held to the hulls' limits, but not to the scenario's points.

use super::event::Event;
use super::fleet::{self, Berth, Design};
use super::invariants::check_turn_limit;
use super::map::{Edge, Spot};
use super::setup::{self, Side};
use super::ship::Ship;
use super::victory;
use super::world::{Scenario, World};
use crate::base::hex::Direction;
use crate::base::input::unknown;
use crate::base::limits;
use crate::games::galax::Galax;
use crate::games::galax::numbers::Numbers;
use crate::games::galax::tables::{Hull, MAX_COUNT, Mount};
use crate::prelude::*;
use crate::text::same_name;
use crate::turns::{PlayerId, State};

#[apply(variants)]
pub enum Change {
    Join(Side),
    Resign {
        player: String,
    },
    /// A new ship of the standard design for its hull.
    AddShip {
        player: String,
        hull: Hull,
        name: Option<String>,
        hex: Spot,
        facing: Direction,
    },
    SetShip(Refit),
    RemoveShip {
        player: String,
        ship: String,
    },
    /// Without a `host`, the ship is set free.
    SetHost {
        player: String,
        ship: String,
        host: Option<String>,
    },
    SetTurnLimit {
        turn_limit: Option<u32>,
    },
    /// Without an edge, the convoy is called off.
    SetConvoy {
        player: String,
        convoy_edge: Option<Edge>,
        convoy_transports: Option<u32>,
    },
}

/// What is left out stays as it is.
#[apply(record)]
pub struct Refit {
    pub player: String,
    pub ship: String,
    pub name: Option<String>,
    pub hex: Option<Spot>,
    pub facing: Option<Direction>,
    pub hits: Option<u32>,
    pub lasers: Option<u32>,
    pub rail_guns: Option<u32>,
    pub launchers: Option<u32>,
    pub missiles: Option<u32>,
    pub nukes: Option<u32>,
    pub albedo: Option<u32>,
    pub inertia: Option<u32>,
    pub jammer: Option<u32>,
}

pub fn amend(state: &mut State<Galax>, change: Change) -> Result<Vec<Event>> {
    let State { world, players, house_rules, .. } = state;
    let numbers = &house_rules.tables;
    let find = |name: &str| players.find(name).at("player");
    let event = match change {
        Change::Join(side) => join(state, &side)?,
        Change::Resign { player } => {
            let player = find(&player)?;
            if players.is_out(player) {
                return Err(Error::of(
                    ErrorCode::PlayerOut,
                    format!("{} is out already.", players.name(player)),
                )
                .at("player"));
            }
            world.ships.retain(|ship| ship.owner != player);
            players.set_out(player, true);
            Event::Resigned { player }
        }
        Change::AddShip { player, hull, name, hex, facing } => add_ship(
            world,
            find(&player)?,
            Design {
                name,
                hex: Some(hex),
                facing: Some(facing),
                ..super::ready::standard_under(hull, numbers)
            },
            numbers,
        )?,
        Change::SetShip(refit) => set_ship(world, find(&refit.player)?, refit, numbers)?,
        Change::RemoveShip { player, ship } => {
            let place = find_ship(world, find(&player)?, &ship).at("ship")?;
            Event::Removed { ship: world.ships.remove(place).called() }
        }
        Change::SetHost { player, ship, host } => {
            set_host(world, find(&player)?, &ship, host.as_deref(), numbers)?
        }
        Change::SetTurnLimit { turn_limit } => {
            check_turn_limit(turn_limit).at("turnLimit")?;
            world.turn_limit = turn_limit;
            Event::TurnLimitSet { turn_limit }
        }
        Change::SetConvoy { player, convoy_edge: edge, convoy_transports } => {
            let player = find(&player)?;
            setup::set_convoy(world, player, edge, convoy_transports)?;
            Event::ConvoySet {
                player,
                edge,
                transports: world.convoy(player).map_or(0, |convoy| convoy.transports),
            }
        }
    };
    state.world.follow_hosts();
    Ok([vec![event], victory::judge(state, state.turn - 1)].concat())
}

/// Under a GM's new tables a ship keeps its share of its hull's hits. One that no longer fits its hull refuses them.
pub(super) fn adopt_tables(state: &mut State<Galax>, before: &Numbers) -> Result<()> {
    let State { world, players, house_rules, .. } = state;
    let numbers = &house_rules.tables;
    for ship in &mut world.ships {
        ship.hits = (ship.hits * numbers.hull(ship.hull).hits).div_ceil(before.hull(ship.hull).hits);
    }
    if world.scenario != Scenario::Custom && world.points.is_some() {
        world.points = fleet::allowance_under(world.scenario, None, numbers)?;
    }
    for player in players.ids() {
        let ships: Vec<&Ship> = world.fleet(player).map(|(_, ship)| ship).collect();
        if let Some((index, fault)) = fleet::ship_faults_under(&ships, world.map, numbers).first() {
            let (name, owner) = (ships.get(*index).map_or("", |ship| &ship.name), players.name(player));
            let message = format!(
                "{name} ({owner}) would not fit these tables. {} Correct the ship first.",
                fault.message
            );
            return Err(Error::new(fault.code, message).at("houseRules.tables"));
        }
    }
    Ok(())
}

fn join(state: &mut State<Galax>, side: &Side) -> Result<Event> {
    let player = state.players.add(&side.name, side.color.as_deref())?;
    let usual = Berth::of(player, state.players.count(), state.world.map);
    let berth = Berth { edge: side.convoy_edge.map_or(usual.edge, Edge::opposite), ..usual };
    setup::refuse(&setup::enter_under(&mut state.world, side, player, berth, &state.house_rules.tables)?)?;
    Ok(Event::Joined { player, ships: state.world.fleet(player).count() as u32 })
}

fn find_ship(world: &World, owner: PlayerId, name: &str) -> Result<usize> {
    let found = world.fleet(owner).find(|(_, ship)| same_name(&ship.name, name)).map(|(place, _)| place);
    let known = || world.fleet(owner).map(|(_, ship)| ship.name.as_str()).collect::<Vec<_>>();
    found.ok_or_else(|| unknown(ErrorCode::UnknownShip, "ship", name, &known()))
}

/// Tells of the ship at `place` as it now is, unless it has a fault.
fn corrected(world: &World, place: usize, numbers: &Numbers) -> Result<Event> {
    let Some(ship) = world.ships.get(place).cloned() else { fail!(UnknownShip, "There is no such ship.") };
    ship.faults_under(world.map, numbers).into_iter().next().map_or(Ok(Event::Corrected { ship }), Err)
}

fn add_ship(world: &mut World, owner: PlayerId, design: Design, numbers: &Numbers) -> Result<Event> {
    let mut ships: Vec<Ship> = world.fleet(owner).map(|(_, ship)| ship.clone()).collect();
    fleet::commission_under(
        &mut ships,
        &[design],
        owner,
        Berth::of(owner, limits::PLAYERS, world.map),
        numbers,
    );
    world.ships.extend(ships.pop());
    corrected(world, world.ships.len() - 1, numbers)
}

fn set_ship(world: &mut World, owner: PlayerId, refit: Refit, numbers: &Numbers) -> Result<Event> {
    let place = find_ship(world, owner, &refit.ship).at("ship")?;
    if let Some(name) = &refit.name {
        rename(world, place, name.trim());
    }
    if let Some(ship) = world.ships.get_mut(place) {
        refit.apply(ship);
    }
    corrected(world, place, numbers)
}

impl Refit {
    fn apply(&self, ship: &mut Ship) {
        if let Some(hex) = self.hex.filter(|hex| *hex != ship.hex) {
            (ship.hex, ship.carried_by, ship.docked_with) = (hex, None, None);
        }
        ship.facing = self.facing.unwrap_or(ship.facing);
        for (mount, count) in
            [(Mount::Laser, self.lasers), (Mount::RailGun, self.rail_guns), (Mount::Launcher, self.launchers)]
        {
            if let Some(count) = count {
                ship.weapons.retain(|fitted| *fitted != mount);
                ship.weapons.extend((0..count.min(MAX_COUNT)).map(|_| mount));
            }
        }
        for (figure, given) in [
            (&mut ship.hits, self.hits),
            (&mut ship.missiles, self.missiles),
            (&mut ship.nukes, self.nukes),
            (&mut ship.shields.albedo, self.albedo),
            (&mut ship.shields.inertia, self.inertia),
            (&mut ship.shields.jammer, self.jammer),
        ] {
            *figure = given.unwrap_or(*figure);
        }
    }
}

/// The ships that it hosts follow the new name.
fn rename(world: &mut World, place: usize, name: &str) {
    let Some(old) = world.ships.get(place).map(Ship::called) else { return };
    for ship in world.ships.iter_mut().filter(|ship| ship.owner == old.owner) {
        let names = [Some(&mut ship.name), ship.carried_by.as_mut(), ship.docked_with.as_mut()];
        names
            .into_iter()
            .flatten()
            .filter(|known| **known == old.name)
            .for_each(|known| *known = name.into());
    }
}

fn set_host(
    world: &mut World,
    owner: PlayerId,
    ship: &str,
    host: Option<&str>,
    numbers: &Numbers,
) -> Result<Event> {
    let place = find_ship(world, owner, ship).at("ship")?;
    let host = host.map(|host| find_ship(world, owner, host)).transpose().at("host")?;
    let berth = host.and_then(|host| world.ships.get(host)).map(|host| host.hex);
    if let Some(ship) = world.ships.get_mut(place) {
        (ship.hex, ship.carried_by, ship.docked_with) = (berth.unwrap_or(ship.hex), None, None);
    }
    host.map(|host| world.dock_under(place, host, numbers));
    corrected(world, place, numbers)
}
