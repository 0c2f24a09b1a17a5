//! Fleets as players design them, and all that can be wrong with one.

#[doc(hidden)]
pub use crate::games::galax::compat::fleet::*;

use super::map::{Edge, Map, Spot};
use super::ship::Ship;
use super::world::Scenario;
use crate::base::hex::Direction;
use crate::base::limits;
use crate::games::galax::battle::Shields;
use crate::games::galax::numbers::Numbers;
use crate::games::galax::tables::{Hull, MAX_COUNT, Mount, Sixths, some};
use crate::prelude::*;
use crate::text::words::capitalized;
use crate::text::{excerpt, fold};
use crate::turns::PlayerId;

const MAX_POINTS: u32 = 100_000;

/// A ship in a setup. Without a name it is numbered by its hull; without a hex it is deployed at its side's edge.
#[apply(record)]
pub struct Design {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    pub hull: Hull,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hex: Option<Spot>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub facing: Option<Direction>,
    /// For a ship that starts damaged.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hits: Option<u32>,
    #[serde(default)]
    pub weapons: Vec<Mount>,
    #[serde(default)]
    pub shields: Shields,
    #[serde(default)]
    pub missiles: u32,
    #[serde(default)]
    pub nukes: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub carried_by: Option<String>,
}

/// Where a side's ships line up.
#[derive(Debug, Clone, Copy)]
pub struct Berth {
    pub map: Map,
    pub edge: Edge,
    /// The side has this one, from 0, of `stretches` equal stretches of the edge.
    pub stretch: u32,
    pub stretches: u32,
}

impl Berth {
    /// The first four players get an edge each; more share them.
    pub fn of(player: PlayerId, players: usize, map: Map) -> Self {
        let edge = Edge::ALL.get(player.index() % 4).copied().unwrap_or(Edge::North);
        Self { map, edge, stretch: u32::from(player.0) / 4, stretches: players.div_ceil(4).max(1) as u32 }
    }

    /// Ships line up from the middle of the stretch outward, and stack when half of it is full.
    fn hex(self, place: usize) -> Spot {
        let length =
            if matches!(self.edge, Edge::North | Edge::South) { self.map.columns } else { self.map.rows };
        let middle = ((2 * self.stretch + 1) * length).div_ceil(2 * self.stretches);
        let place = place as u32 % (length / self.stretches / 2).max(1);
        let along =
            if place % 2 == 1 { middle + place.div_ceil(2) } else { middle.saturating_sub(place / 2) };
        let along = along.clamp(1, length.max(1));
        self.map.on_edge(self.edge, Spot::new(along, along))
    }
}

/// The points that each side may spend. The training simulator counts ships instead.
pub(crate) fn allowance_under(
    scenario: Scenario,
    points: Option<u32>,
    numbers: &Numbers,
) -> Result<Option<u32>> {
    let fixed = match scenario {
        Scenario::Training => None,
        Scenario::Skirmish => Some(numbers.starts.skirmish_points),
        Scenario::FleetAction => Some(numbers.starts.fleet_action_points),
        Scenario::Custom => match points {
            None => fail!(MissingKey, "A custom scenario needs the points that each side may spend."),
            Some(0) => fail!(OutOfRange, "A side needs at least 1 point."),
            Some(given) => {
                return limits::at_most(given.into(), MAX_POINTS.into(), "points").map(|()| points);
            }
        },
    };
    if points.is_some() && points != fixed {
        fail!(InvalidValue, "Only a custom scenario takes points of its own.");
    }
    Ok(fixed)
}

pub fn check_size(ships: usize) -> Result<()> {
    limits::at_most(ships as u64, MAX_COUNT.into(), "ships a side")
}

/// Adds ships to `fleet` as designed, legal or not.
pub(crate) fn commission_under(
    fleet: &mut Vec<Ship>,
    designs: &[Design],
    owner: PlayerId,
    berth: Berth,
    numbers: &Numbers,
) {
    let given = designs.iter().filter_map(|design| design.name.as_deref());
    let mut taken: Vec<String> = fleet.iter().map(|ship| ship.name.as_str()).chain(given).map(fold).collect();
    let mut deployed = 0;
    for design in designs {
        let given = design.name.as_deref().map(str::trim).filter(|name| !name.is_empty());
        let name = given.map_or_else(|| next_name(design.hull, fleet, &mut taken), String::from);
        fleet.push(Ship {
            owner,
            name,
            hull: design.hull,
            hex: design.hex.unwrap_or_else(|| berth.hex(deployed)),
            facing: design.facing.unwrap_or(berth.edge.inward()),
            hits: design.hits.unwrap_or(numbers.hull(design.hull).hits),
            weapons: design.weapons.clone(),
            shields: design.shields,
            missiles: design.missiles,
            nukes: design.nukes,
            carried_by: design.carried_by.clone(),
            docked_with: None,
        });
        deployed += usize::from(design.hex.is_none() && design.carried_by.is_none());
    }
    embark(fleet);
}

/// "Fighter 3" for the third fighter squad, or the next number that is free.
fn next_name(hull: Hull, fleet: &[Ship], taken: &mut Vec<String>) -> String {
    let word = hull.name().split(' ').next().unwrap_or_default();
    let mut number = fleet.iter().filter(|ship| ship.hull == hull).count() + 1;
    while taken.contains(&format!("{word} {number}")) {
        number += 1;
    }
    taken.push(format!("{word} {number}"));
    capitalized(&format!("{word} {number}"))
}

/// Puts each carried squad where its host is, under the host's own spelling of its name.
fn embark(fleet: &mut [Ship]) {
    let hosts: Vec<_> =
        fleet.iter().map(|ship| (fold(&ship.name), ship.name.clone(), ship.hex, ship.facing)).collect();
    for ship in fleet {
        let Some(wanted) = ship.carried_by.as_deref().map(fold) else { continue };
        if let Some((_, name, hex, facing)) = hosts.iter().find(|(folded, ..)| *folded == wanted) {
            (ship.carried_by, ship.hex, ship.facing) = (Some(name.clone()), *hex, *facing);
        }
    }
}

pub(crate) fn cost_under<'a>(ships: impl IntoIterator<Item = &'a Ship>, numbers: &Numbers) -> Sixths {
    Sixths(ships.into_iter().map(|ship| ship.cost_under(numbers).0).sum())
}

/// What no fleet may have at any time, each with its ship's place in `ships`. Paths start at that ship.
pub(crate) fn ship_faults_under(ships: &[&Ship], map: Map, numbers: &Numbers) -> Vec<(usize, Error)> {
    let (mut faults, mut names) = (Vec::new(), Vec::new());
    for (index, ship) in ships.iter().enumerate() {
        faults.extend(ship.faults_under(map, numbers).into_iter().map(|fault| (index, fault)));
        let name = fold(&ship.name);
        if names.contains(&name) {
            faults.push((
                index,
                Error::of(ErrorCode::NameTaken, "Another ship of this side has that name.".into()).at("name"),
            ));
        }
        names.push(name);
        let key = if ship.carried_by.is_some() { "carriedBy" } else { "dockedWith" };
        faults.extend(check_host(ship, index, ships, numbers).at(key).err().map(|fault| (index, fault)));
    }
    faults
}

fn check_host(guest: &Ship, index: usize, ships: &[&Ship], numbers: &Numbers) -> Result<()> {
    let Some(name) = guest.host() else { return Ok(()) };
    let Some(host) = ships.iter().find(|ship| ship.name == name) else {
        fail!(UnknownShip, "Its side has no ship called \"{}\" to be its host.", excerpt(name));
    };
    let carried = guest.carried_by.is_some();
    if carried && (!guest.hull.row().fighter || guest.docked_with.is_some()) {
        fail!(CannotCarry, "Only a fighter squad can be carried, and then it is not docked.");
    }
    if !host.can_host_under(guest, numbers) {
        fail!(CannotCarry, "{name} is a {}, which cannot take a {}.", host.hull.name(), guest.hull.name());
    }
    if host.hex != guest.hex {
        fail!(NotInHex, "Its host {name} is in another hex.");
    }
    let bays = numbers.hull(host.hull).bays;
    if carried
        && ships.iter().take(index).filter(|ship| ship.carried_by == guest.carried_by).count()
            >= bays as usize
    {
        fail!(NoRoom, "{name} has no room: a {} carries {}.", host.hull.name(), some(bays, "fighter squad"));
    }
    Ok(())
}

/// All that is wrong with a fleet at the start of a game. Paths start at its player, and a message names its ship.
pub(crate) fn faults_under(
    ships: &[Ship],
    allowance: Option<u32>,
    map: Map,
    numbers: &Numbers,
) -> Vec<Error> {
    let named = |(index, fault): (usize, Error)| {
        let name = ships.get(index).map(|ship| excerpt(&ship.name)).unwrap_or_default();
        Error::new(fault.code, format!("{name}: {}", fault.message)).at(&fault.path).at_item("ships", index)
    };
    let mut faults: Vec<Error> =
        ship_faults_under(&ships.iter().collect::<Vec<_>>(), map, numbers).into_iter().map(named).collect();
    faults.extend(check_purchase(ships, allowance, numbers).at("ships").err());
    faults
}

/// "two escorts".
pub(super) fn escorts(numbers: &Numbers) -> String {
    match numbers.starts.training_ships {
        2 => "two escorts".into(),
        count => some(count, "escort"),
    }
}

fn check_purchase(ships: &[Ship], allowance: Option<u32>, numbers: &Numbers) -> Result<()> {
    let (spent, gunboats) = (cost_under(ships, numbers), numbers.starts.training_ships as usize);
    match allowance {
        None if ships.len() != gunboats || ships.iter().any(|ship| ship.hull != Hull::Gunboat) => {
            fail!(
                WrongShips,
                "In the training simulator a side has {} (gunboats) and nothing else.",
                escorts(numbers)
            )
        }
        Some(points) if spent > Sixths::points(points) => {
            let over = Sixths(spent.0 - Sixths::points(points).0);
            fail!(
                OverBudget,
                "The fleet costs {spent} points, which is {over} more than the {points} allowed."
            )
        }
        _ if ships.is_empty() => fail!(NoShips, "A fleet needs a ship."),
        _ => Ok(()),
    }
}
