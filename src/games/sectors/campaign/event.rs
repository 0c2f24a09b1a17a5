//! What happens in a turn.

use super::amend::Change;
use super::order::Phase;
use super::world::Holding;
use crate::battle::{Fought, Sides};
use crate::games::sectors::Sectors;
use crate::games::sectors::sector::Sector;
use crate::games::sectors::tables::{Cost, Planet, Prices, Resource, Ships, Technology};
use crate::prelude::*;
use crate::turns::PlayerId;

#[apply(variants)]
pub enum Event {
    Harvested {
        player: PlayerId,
        food: u32,
        blockaded: Vec<Sector>,
    },
    Traded {
        player: PlayerId,
        sold: bool,
        resource: Resource,
        amount: u32,
        price: u32,
    },
    /// For the next turn.
    Priced(Prices),
    Produced {
        player: PlayerId,
        fed: Vec<Fed>,
        metal: u32,
        energy: u32,
        wasted: u32,
    },
    Researched {
        player: PlayerId,
        technology: Technology,
    },
    Banned {
        player: PlayerId,
        at: Sector,
    },
    Built {
        player: PlayerId,
        at: Sector,
        ships: Ships,
        cost: Cost,
    },
    BoughtInfluence {
        player: PlayerId,
        points: u32,
        yen: u32,
    },
    /// `bids` start with the highest, of which `left` remains.
    Influenced {
        at: Sector,
        bids: Vec<Bid>,
        left: u32,
        before: Option<Holding>,
        after: Option<Holding>,
    },
    /// Influence on one's own home.
    Celebrated {
        player: PlayerId,
        influence: u32,
        points: u32,
    },
    Moved {
        player: PlayerId,
        from: Sector,
        to: Sector,
        ships: Ships,
    },
    /// The order of the duels, where more than two sides meet.
    Drawn {
        at: Sector,
        order: Vec<PlayerId>,
        rolls: Vec<u32>,
    },
    Battle {
        at: Sector,
        sides: Sides<PlayerId>,
        fought: Box<Fought<Sectors>>,
    },
    /// A structure took its hit. A home outlasts it.
    Razed {
        at: Sector,
        player: PlayerId,
        home: bool,
    },
    Raided {
        player: PlayerId,
        at: Sector,
        victim: PlayerId,
        yen: u32,
    },
    /// Enemy ships were there, or else the sector was no other player's.
    RaidFailed {
        player: PlayerId,
        at: Sector,
        guarded: bool,
    },
    /// `planets` is the points that they gave.
    Scored {
        player: PlayerId,
        planets: u32,
        total: u32,
    },
    Ended(Ending),
    Corrected(Change),
}

#[apply(record)]
#[derive(Copy)]
pub struct Fed {
    pub at: Sector,
    pub planet: Planet,
    /// Fed by the default, not by an order.
    #[serde(default, skip_serializing_if = "is_default")]
    pub unordered: bool,
}

#[apply(record)]
#[derive(Copy)]
pub struct Bid {
    pub player: PlayerId,
    pub points: u32,
}

#[apply(ids)]
pub enum Ending {
    Lead,
    TurnLimit,
    LastStanding,
}

impl Event {
    /// A correction has none.
    pub fn phase(&self) -> Option<Phase> {
        Some(match self {
            Self::Harvested { .. } => Phase::Harvest,
            Self::Traded { .. } | Self::Priced(_) => Phase::Trade,
            Self::Produced { .. } | Self::Researched { .. } | Self::Banned { .. } => Phase::Production,
            Self::Built { .. } => Phase::Building,
            Self::BoughtInfluence { .. } | Self::Influenced { .. } | Self::Celebrated { .. } => {
                Phase::Influence
            }
            Self::Moved { .. } | Self::Drawn { .. } | Self::Battle { .. } | Self::Razed { .. } => {
                Phase::Movement
            }
            Self::Raided { .. } | Self::RaidFailed { .. } => Phase::Raids,
            Self::Scored { .. } | Self::Ended(_) => Phase::Scoring,
            Self::Corrected(_) => return None,
        })
    }
}
