//! Why the strong bot gives a group of orders.

use crate::games::hive::campaign::map::Spot;
use crate::games::hive::tables::Building;
use crate::prelude::*;
use crate::turns::PlayerId;

pub enum Reason {
    FreeBase(Spot, Building),
    GuardCapitol {
        hex: Spot,
        threat: u32,
    },
    Guard {
        hex: Spot,
        threat: u32,
        fortifies: bool,
    },
    GuardBorder,
    Cover,

    /// The `chance` is against the `garrison` that stands there now, unless the work for odds ran out.
    Attack {
        hex: Spot,
        owner: PlayerId,
        force: u32,
        directions: u32,
        garrison: u32,
        chance: Option<f64>,
    },
    /// Of provinces without a garrison.
    WalkIn(Vec<Spot>),
    Claim(Vec<Spot>),
    Advance,
    FallBack(Spot),

    Settlers {
        free: u32,
    },
    Soldiers {
        enemies: u32,
    },
    Bases(Vec<Spot>),
    Port {
        sea: Spot,
    },
    AirBase {
        at: Spot,
        stronghold: Spot,
    },
    Invest {
        cost: u32,
        gain: u32,
    },
    Save(u32),

    Embark {
        beach: Spot,
        is_free: bool,
        is_escorted: bool,
    },
    Voyage {
        beach: Spot,
        arrives: bool,
    },
    Hunt {
        sea: Spot,
        owner: PlayerId,
    },
    Fetch,
}

impl Reason {
    /// Where to look first.
    pub fn hexes(&self) -> Vec<Spot> {
        match *self {
            Self::FreeBase(hex, _)
            | Self::GuardCapitol { hex, .. }
            | Self::Guard { hex, .. }
            | Self::Attack { hex, .. }
            | Self::FallBack(hex)
            | Self::Port { sea: hex }
            | Self::Embark { beach: hex, .. }
            | Self::Voyage { beach: hex, .. }
            | Self::Hunt { sea: hex, .. } => vec![hex],
            Self::AirBase { at, stronghold } => vec![at, stronghold],
            Self::WalkIn(ref hexes) | Self::Claim(ref hexes) | Self::Bases(ref hexes) => hexes.clone(),
            _ => Vec::new(),
        }
    }
}
