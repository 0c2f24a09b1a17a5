//! The obvious move: straight for the nearest enemy, or for a convoy's edge.

use crate::games::galax::campaign::helm::{Course, Helm};
use crate::games::galax::campaign::map::{Edge, Map, Spot};
use crate::games::galax::campaign::ship::Ship;
use crate::games::galax::campaign::world::World;
use crate::games::galax::tables::Hull;
use crate::prelude::*;

/// A ship picks among this many of its best hexes, so that it cannot be predicted.
const CHOICES: usize = 3;

/// The edge that a ship must reach, if it is one of a convoy.
pub(super) fn haven(world: &World, ship: &Ship) -> Option<Edge> {
    if ship.hull == Hull::Transport { world.convoy(ship.owner).map(|convoy| convoy.edge) } else { None }
}

/// The turns that a ship needs before a step brings it nearer.
pub(super) fn turns_to_close(map: Map, end: &Helm, distance: impl Fn(Spot) -> u32) -> u32 {
    let closes = |sixths: i32| {
        map.step(end.hex, end.facing.turned(sixths)).is_some_and(|next| distance(next) < distance(end.hex))
    };
    (0..=3).find(|sixths| closes(*sixths) || closes(-sixths)).unwrap_or(0).unsigned_abs()
}

/// The best course to each of the hexes that bring a ship nearest to what it wants, and leave it facing that way.
pub(super) fn charges(world: &World, ship: &Ship, mut courses: Vec<Course>) -> Vec<Course> {
    let (map, haven) = (world.map, haven(world, ship));
    let quarry =
        world.enemies(ship.owner).map(|(_, enemy)| enemy.hex).min_by_key(|hex| hex.distance(ship.hex));
    let distance =
        |hex: Spot| haven.map(|edge| map.on_edge(edge, hex)).or(quarry).map_or(0, |goal| goal.distance(hex));
    // With a single move point, turning toward the goal has to count as progress.
    courses
        .sort_by_cached_key(|Course { end, .. }| 3 * distance(end.hex) + turns_to_close(map, end, distance));
    let mut best: Vec<Course> = Vec::new();
    let wanted = if ship.hull == Hull::Transport { 1 } else { CHOICES };
    for course in courses {
        if best.len() < wanted && best.iter().all(|known| known.end.hex != course.end.hex) {
            best.push(course);
        }
    }
    best
}
