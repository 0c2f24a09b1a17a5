//! Starting a game, and bringing a side into one.

#[doc(hidden)]
pub use crate::games::galax::compat::setup::*;

use super::fleet::{self, Berth, Design};
use super::invariants::check_turn_limit;
use super::map::{Edge, Map};
use super::world::{Convoy, Scenario, World};
use super::{ready, victory};
use crate::games::galax::numbers::Numbers;
use crate::games::galax::tables::{Hull, some};
use crate::prelude::*;
use crate::text::words::joined;
use crate::turns::{PlayerId, Roster};

/// The transports in a convoy's ready fleet, unless the setup says how many must arrive.
const READY_TRANSPORTS: u32 = 2;

#[apply(record)]
pub struct Setup {
    /// `training` if left out, or `custom` if `points` are given.
    #[serde(default)]
    pub scenario: Option<Scenario>,
    #[serde(default)]
    pub points: Option<u32>,
    #[serde(default)]
    pub map: Map,
    #[serde(default)]
    pub turn_limit: Option<u32>,
    pub players: Vec<Side>,
}

#[apply(record)]
pub struct Side {
    pub name: String,
    #[serde(default)]
    pub color: Option<String>,
    /// A ready fleet if left out.
    #[serde(default)]
    pub ships: Option<Vec<Design>>,
    /// In a custom scenario: the edge to which this side must bring transports.
    #[serde(default)]
    pub convoy_edge: Option<Edge>,
    /// How many must get there; all of them if left out.
    #[serde(default)]
    pub convoy_transports: Option<u32>,
}

/// The scenario that a setup means.
pub fn scenario(named: Option<Scenario>, points: Option<u32>) -> Scenario {
    named.unwrap_or(if points.is_some() { Scenario::Custom } else { Scenario::Training })
}

pub(crate) fn new_world_under(setup: Setup, players: &mut Roster, numbers: &Numbers) -> Result<World> {
    let Setup { scenario: named, points, map, turn_limit, players: sides } = setup;
    let scenario = scenario(named, points);
    map.check().at("map")?;
    fleet::allowance_under(scenario, points, numbers).at("points")?;
    check_turn_limit(turn_limit).at("turnLimit")?;
    let mut world = World { scenario, points, map, turn_limit, convoys: Vec::new(), ships: Vec::new() };
    let mut faults = Vec::new();
    for (index, side) in sides.iter().enumerate() {
        let player = players.add(&side.name, side.color.as_deref()).at_item("players", index)?;
        let berth = Berth { edge: home_edge(&sides, index), ..Berth::of(player, sides.len(), map) };
        let found = enter_under(&mut world, side, player, berth, numbers).at_item("players", index)?;
        let owned = |fault: Error| {
            Error::new(fault.code, format!("{} · {}", players.name(player), fault.message)).at(&fault.path)
        };
        faults.extend(found.into_iter().map(|fault| owned(fault).at_item("players", index)));
    }
    refuse(&faults).map(|()| world)
}

/// A convoy starts across the map from its goal. With two sides, the other one waits at that goal.
fn home_edge(sides: &[Side], index: usize) -> Edge {
    let goal = |index: usize| sides.get(index)?.convoy_edge;
    let facing_convoy = if sides.len() == 2 { goal(1 - index) } else { None };
    let usual = Berth::of(PlayerId(index as u8), sides.len(), Map::default()).edge;
    goal(index).map(Edge::opposite).or(facing_convoy).unwrap_or(usual)
}

/// Puts a side on the board, and returns what is wrong with its fleet. Paths start at the side.
pub(crate) fn enter_under(
    world: &mut World,
    side: &Side,
    player: PlayerId,
    berth: Berth,
    numbers: &Numbers,
) -> Result<Vec<Error>> {
    let allowance = fleet::allowance_under(world.scenario, world.points, numbers)?;
    let transports = side.convoy_edge.map_or(0, |_| side.convoy_transports.unwrap_or(READY_TRANSPORTS));
    let designs = side.ships.clone().unwrap_or_else(|| ready::fleet_under(allowance, transports, numbers));
    fleet::check_size(designs.len()).at("ships")?;
    let mut ships = Vec::new();
    fleet::commission_under(&mut ships, &designs, player, berth, numbers);
    let mut faults = fleet::faults_under(&ships, allowance, world.map, numbers);
    world.ships.append(&mut ships);
    faults.extend(set_convoy(world, player, side.convoy_edge, side.convoy_transports).err());
    Ok(faults)
}

/// Gives a player a convoy to run, or with no `edge` takes it away.
pub fn set_convoy(world: &mut World, owner: PlayerId, edge: Option<Edge>, wanted: Option<u32>) -> Result<()> {
    let refused = |key, message| Err(Error::of(ErrorCode::BadConvoy, message).at(key));
    world.convoys.retain(|convoy| convoy.owner != owner);
    let Some(edge) = edge else {
        return wanted.map_or(Ok(()), |_| refused("convoyEdge", "A convoy needs an edge to reach.".into()));
    };
    let owned = world.fleet(owner).filter(|(_, ship)| ship.hull == Hull::Transport).count() as u32;
    let convoy = Convoy { owner, edge, transports: wanted.unwrap_or(owned) };
    if world.scenario != Scenario::Custom {
        return refused("convoyEdge", "Only a custom scenario has convoys.".into());
    }
    if !(1..=owned).contains(&convoy.transports) {
        let owned = some(owned, "transport");
        return refused(
            "convoyTransports",
            format!("A convoy is 1 or more of its side's transports, and the fleet has {owned}."),
        );
    }
    if victory::has_arrived(world, convoy) {
        return refused("convoyEdge", format!("The convoy is at the {} edge already.", edge.name()));
    }
    world.convoys.push(convoy);
    Ok(())
}

/// One error that lists every fault, at the place of the first.
pub fn refuse(faults: &[Error]) -> Result<()> {
    let Some(first) = faults.first() else { return Ok(()) };
    let message = match faults.len() {
        1 => first.message.clone(),
        count => {
            format!("There are {count} faults.\n{}", joined(faults.iter().map(|fault| &fault.message), "\n"))
        }
    };
    Err(Error::of(ErrorCode::IllegalFleet, message).at(&first.path))
}
