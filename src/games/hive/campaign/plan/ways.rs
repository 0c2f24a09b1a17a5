//! How far a move is, and which hexes it passes through.

use super::{Checked, Plan};
use crate::games::hive::campaign::fault::Fault;
use crate::games::hive::campaign::field::Field;
use crate::games::hive::campaign::map::{Spot, UNREACHED};
use crate::games::hive::campaign::order::{Route, Way};
use crate::prelude::*;

impl Plan<'_> {
    /// Ruling 15: the last province that land units pass through, if the move is longer than one hex.
    pub(super) fn middle(&self, way: Way, from: Spot, via: Option<Spot>, to: Spot) -> Checked<Option<Spot>> {
        if via.is_none() && from.touches(to) {
            return Ok(None);
        }
        if way == Way::Sail {
            return self.check_voyage(from, via, to).map(|()| None);
        }
        let via = via.or_else(|| self.passes(from, to).first().copied()).ok_or(Fault::Apart { from, to })?;
        if !from.touches(via) && from.distance(via) >= self.numbers.land_range() {
            return Err(Fault::Apart { from, to: via });
        }
        if !via.touches(to) {
            return Err(Fault::Apart { from: via, to });
        }
        self.holder(via).map_or(Ok(Some(via)), |holder| Err(Fault::RidesThroughForeign(via, holder)))
    }

    fn check_voyage(&self, from: Spot, via: Option<Spot>, to: Spot) -> Checked {
        let steps = match via {
            Some(via) if self.is_open_sea(via) => self.voyage(from, via).saturating_add(self.voyage(via, to)),
            Some(_) => UNREACHED,
            None => self.voyage(from, to),
        };
        match via {
            _ if steps <= self.numbers.sea_range() => Ok(()),
            Some(_) => Err(Fault::SailsTooFar),
            None => Err(Fault::Apart { from, to }),
        }
    }

    fn is_open_sea(&self, hex: Spot) -> bool {
        self.world.map.is_sea(hex) && self.world.rival_fleet(self.player, hex).is_none()
    }

    /// The steps from sea to sea, around other nations' ships.
    fn voyage(&self, from: Spot, to: Spot) -> u32 {
        let seas = from.walk(self.numbers.sea_range(), &|hex| hex == to || self.is_open_sea(hex));
        steps_of(&seas, to)
    }

    /// The provinces that the faster land unit could pass through.
    fn roads(&self, from: Spot) -> Vec<(Spot, u32)> {
        from.walk(self.numbers.land_range() - 1, &|hex| self.world.owns(self.player, hex))
    }

    /// The range that a unit needs for the route.
    pub(super) fn steps(&self, Route { way, from, via, to }: Route) -> u32 {
        match via {
            Some(via) => steps_of(&self.roads(from), via).saturating_add(1),
            None if way == Way::Sail => self.voyage(from, to),
            None => 1,
        }
    }

    /// The nation's provinces from which the shortest ways enter `to`.
    fn passes(&self, from: Spot, to: Spot) -> Vec<Spot> {
        let mut roads = self.roads(from);
        roads.retain(|(hex, _)| hex.touches(to));
        let fewest = roads.first().map(|(_, steps)| *steps);
        roads.into_iter().filter(|(_, steps)| Some(*steps) == fewest).map(|(hex, _)| hex).collect()
    }

    /// Of the provinces that land units could pass through, one that no other unit enters `to` from.
    pub fn new_direction(&self, landed: &Field, from: Spot, to: Spot) -> Option<Spot> {
        if from.distance(to) <= 1 || self.world.map.is_sea(from) && self.world.map.is_sea(to) {
            return None;
        }
        let is_taken = |via: &Spot| landed[to].iter().any(|piece| piece.unit.is_land() && piece.via == *via);
        self.passes(from, to).into_iter().find(|via| !is_taken(via))
    }
}

fn steps_of(walk: &[(Spot, u32)], goal: Spot) -> u32 {
    walk.iter().find(|(hex, _)| *hex == goal).map_or(UNREACHED, |(_, steps)| *steps)
}
