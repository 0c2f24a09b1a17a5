//! What can happen in a turn, or by a GM's correction.

use super::map::{Edge, Spot};
use super::power::Power;
use super::ship::{Ship, ShipName};
use crate::base::hex::Direction;
use crate::battle::Fought;
use crate::games::galax::Galax;
use crate::games::galax::tables::{Hull, Weapon};
use crate::prelude::*;
use crate::turns::PlayerId;

#[apply(variants)]
#[expect(clippy::large_enum_variant, reason = "`fought` is released without a box")]
pub enum Event {
    Launched {
        ship: ShipName,
        host: String,
    },
    /// `path` runs from the first hex to the last.
    Moved {
        ship: ShipName,
        path: Vec<Spot>,
        facing: Direction,
    },
    CastOff {
        ship: ShipName,
        host: String,
    },
    Docked {
        ship: ShipName,
        host: String,
        aboard: bool,
    },
    /// Without a `target`, the hex held no enemy.
    Fired {
        ship: ShipName,
        weapon: Weapon,
        count: u32,
        from: Spot,
        at: Spot,
        target: Option<ShipName>,
    },
    /// `sides` are in the order that `rolls` drew for them.
    OrderDrawn {
        target: ShipName,
        sides: Vec<PlayerId>,
        rolls: Vec<u32>,
    },
    /// `firers` has the ship behind each shot.
    Struck {
        target: ShipName,
        hex: Spot,
        firers: Vec<ShipName>,
        fought: Fought<Galax>,
    },
    Repaired {
        ship: ShipName,
        station: String,
        hits: u32,
    },
    /// `host` is the ship with which a carried squad was lost.
    Destroyed {
        ship: ShipName,
        hull: Hull,
        hex: Spot,
        host: Option<String>,
    },
    Out {
        player: PlayerId,
        cause: Defeat,
    },
    ConvoyArrived {
        player: PlayerId,
        edge: Edge,
    },
    /// `worth` is each side's fleet in points.
    TimeUp {
        worth: Vec<Worth>,
    },
    Joined {
        player: PlayerId,
        ships: u32,
    },
    Resigned {
        player: PlayerId,
    },
    /// A ship as a correction added or left it.
    Corrected {
        ship: Ship,
    },
    Removed {
        ship: ShipName,
    },
    TurnLimitSet {
        turn_limit: Option<u32>,
    },
    ConvoySet {
        player: PlayerId,
        edge: Option<Edge>,
        transports: u32,
    },
    PowerTransferred {
        ship: ShipName,
        power: Power,
    },
    /// A shot that expected `quarry` at `range`. That is in `at`, and so at the range `found`, unless it is carried.
    Tracked {
        ship: ShipName,
        weapon: Weapon,
        count: u32,
        from: Spot,
        quarry: ShipName,
        range: u32,
        at: Spot,
        found: Option<u32>,
    },
    /// `roll` counts from 1 `among` the ships that were equal targets for the player's fire at `hex`.
    TargetDrawn {
        player: PlayerId,
        hex: Spot,
        among: Vec<ShipName>,
        roll: u32,
    },
}

/// Shots of one kind, whether aimed at a hex or at a ship.
pub(super) struct Salvo<'a> {
    pub ship: &'a ShipName,
    pub count: u32,
    pub from: Spot,
    pub at: Spot,
    pub hit: Option<&'a ShipName>,
}

impl Event {
    pub(super) fn salvo(&self) -> Option<Salvo<'_>> {
        match *self {
            Self::Fired { ref ship, count, from, at, ref target, .. } => {
                Some(Salvo { ship, count, from, at, hit: target.as_ref() })
            }
            Self::Tracked { ref ship, count, from, ref quarry, range, at, found, .. } => {
                Some(Salvo { ship, count, from, at, hit: (found == Some(range)).then_some(quarry) })
            }
            _ => None,
        }
    }
}

#[apply(ids)]
pub enum Defeat {
    NoShips,
    ConvoyLost,
}

#[apply(record)]
pub struct Worth {
    pub player: PlayerId,
    pub sixths: u32,
}
