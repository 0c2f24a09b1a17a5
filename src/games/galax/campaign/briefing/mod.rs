//! What happened to a side, what can reach it, and what it has left without an order.

mod bulletin;
mod idle;
mod news;
mod threats;

pub(super) use bulletin::bulletin;
pub(super) use idle::idle;
pub(super) use news::news;
pub(super) use threats::threats;

use super::map::Spot;
use super::power::Power;
use super::ship::Ship;
use super::words::Line;
use super::world::World;
use crate::games::galax::house_rules::HouseRules;
use crate::prelude::*;
use crate::turns::{Note, PlayerId, Roster};

/// The hexes are given chief one first, and each is kept once.
fn note(
    line: &Line,
    players: &Roster,
    viewer: Option<PlayerId>,
    hexes: impl IntoIterator<Item = Spot>,
) -> Note {
    Note::new(line.say(players, viewer), news::each_once(hexes).iter().map(Spot::to_string).collect())
        .about(line.topic())
}

/// An enemy ship, and the hexes in which it can end its move.
struct Rover<'a> {
    ship: &'a Ship,
    hexes: Vec<Spot>,
}

impl<'a> Rover<'a> {
    /// A carried squad counts too, since it can launch and act in one turn. Each may give up any power but what it `keeps`.
    fn enemies_of(player: PlayerId, world: &'a World, rules: &HouseRules, keeps: Power) -> Vec<Self> {
        let enemies = world.ships.iter().filter(|ship| ship.owner != player);
        enemies.map(|ship| Self { ship, hexes: world.utmost_helm(ship, rules, keeps).hexes() }).collect()
    }

    fn nearest_to(&self, hex: Spot) -> Spot {
        self.hexes.iter().copied().min_by_key(|end| end.distance(hex)).unwrap_or(self.ship.hex)
    }
}
