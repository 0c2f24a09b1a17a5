//! Movement: what one move point does, and where a ship can get with the points it has.

use alloc::collections::BTreeSet;

use super::map::{Map, Spot};
use crate::base::hex::Direction;
use crate::prelude::*;
use crate::text::words::joined;

/// The use of one move point.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Maneuver {
    Forward,
    Left,
    Right,
    SlipLeft,
    SlipRight,
}

/// Why a maneuver cannot be made.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Balk {
    NoMovesLeft,
    LeavesMap,
    NoSideslips,
    SecondSideslip,
}

/// A ship part of the way through its move.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Helm {
    pub hex: Spot,
    pub facing: Direction,
    pub moves_left: u32,
    /// The move points that it began with.
    pub(super) moves: u32,
    map: Map,
    /// What a sideslip would run into now, if anything.
    slip_balk: Option<Balk>,
}

/// A shortest way to a hex and a facing.
#[derive(Debug, Clone)]
pub struct Course {
    pub end: Helm,
    pub maneuvers: Vec<Maneuver>,
}

impl Helm {
    pub fn new(hex: Spot, facing: Direction, moves: u32, map: Map, sideslip: bool) -> Self {
        Self {
            hex,
            facing,
            moves_left: moves,
            moves,
            map,
            slip_balk: (!sideslip).then_some(Balk::NoSideslips),
        }
    }

    /// With more move points.
    pub(super) fn boosted(self, more: u32) -> Self {
        Self { moves: self.moves + more, moves_left: self.moves_left + more, ..self }
    }

    pub(super) fn has_moved(self) -> bool {
        self.moves_left < self.moves
    }

    pub fn after(mut self, maneuver: Maneuver) -> Result<Self, Balk> {
        let (turn, veer) = match maneuver {
            Maneuver::Forward => (0, Some(0)),
            Maneuver::Left => (-1, None),
            Maneuver::Right => (1, None),
            Maneuver::SlipLeft => (0, Some(-1)),
            Maneuver::SlipRight => (0, Some(1)),
        };
        if veer.is_some_and(|veer| veer != 0) {
            self.slip_balk.replace(Balk::SecondSideslip).map_or(Ok(()), Err)?;
        }
        self.moves_left = self.moves_left.checked_sub(1).ok_or(Balk::NoMovesLeft)?;
        self.facing = self.facing.turned(turn);
        if let Some(veer) = veer {
            self.hex = self.map.step(self.hex, self.facing.turned(veer)).ok_or(Balk::LeavesMap)?;
        }
        Ok(self)
    }

    /// One course for each hex and facing in which the move can end, shortest first.
    pub fn courses(self) -> Vec<Course> {
        use Maneuver::*;
        let state = |helm: &Self| (helm.hex, helm.facing, helm.slip_balk.is_some());
        let mut found = vec![Course { end: self, maneuvers: Vec::new() }];
        let (mut seen, mut next) = (BTreeSet::from([state(&self)]), 0);
        while let Some(course) = found.get(next).filter(|course| course.end.moves_left > 0).cloned() {
            for maneuver in [Forward, Right, Left, SlipRight, SlipLeft] {
                if let Ok(end) = course.end.after(maneuver)
                    && seen.insert(state(&end))
                {
                    found
                        .push(Course { end, maneuvers: [course.maneuvers.as_slice(), &[maneuver]].concat() });
                }
            }
            next += 1;
        }
        let mut places = BTreeSet::new();
        found.retain(|course| places.insert((course.end.hex, course.end.facing)));
        found
    }

    /// The hexes in which the move can end.
    pub(super) fn hexes(self) -> Vec<Spot> {
        let mut hexes: Vec<Spot> = self.courses().iter().map(|course| course.end.hex).collect();
        hexes.sort();
        hexes.dedup();
        hexes
    }

    /// Makes checked maneuvers, and returns the hexes passed through, from the first to the last.
    pub fn fly(&mut self, maneuvers: &[Maneuver]) -> Vec<Spot> {
        let mut path = vec![self.hex];
        for &maneuver in maneuvers {
            *self = self.after(maneuver).unwrap_or(*self);
            path.push(self.hex);
        }
        path.dedup();
        path
    }
}

/// "2 R 1".
pub fn written(maneuvers: &[Maneuver]) -> String {
    let word = |run: &[Maneuver]| match run {
        [Maneuver::Left] => "L".into(),
        [Maneuver::Right] => "R".into(),
        [Maneuver::SlipLeft] => "SL".into(),
        [Maneuver::SlipRight] => "SR".into(),
        forward => forward.len().to_string(),
    };
    joined(maneuvers.chunk_by(|a, b| a == b && *a == Maneuver::Forward).map(word), " ")
}
