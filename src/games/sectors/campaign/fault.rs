//! What can be wrong with an order, and with a state.

use super::order::Good;
use crate::games::sectors::sector::Sector;
use crate::games::sectors::tables::{Class, Resource, Ships, Technology};
use crate::prelude::*;

/// Why an order is refused, or what is doubtful about it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Fault {
    Zero,
    Short { good: Good, needed: u64, held: u32 },
    OverStock,
    SecondTrade(Resource),
    OverTradeLimit(u32),
    NotYours(Sector),
    Blockaded(Sector),
    NothingToFeed { at: Sector, ration: u32 },
    NoFood,
    Known(Technology),
    SecondTechnology(Technology),
    NoLeader,
    SecondBan(Sector),
    BanRepeated(Sector),
    NoCivilisation(Sector),
    WhichShipyard,
    NoShipyard,
    TooManyShips,
    TooMuchInfluence(u32),
    NoPlanets(Sector),
    OthersHome(Sector),
    Banned(Sector),
    OutOfReach(Sector),
    MissingShips { at: Sector, idle: Ships },
    NoShipsInRange(Sector),
    WhichFleet(Sector),
    AlreadyThere(Sector),
    TooFar { class: Class, range: u32, distance: u32 },
    WhichRaid,
    NoRaiders(Sector),
    MixedRaiders(Sector),
    SecondRaid(Sector),
    // Doubts
    FoodWasted(u32),
    InfluenceLapses(u32),
    HomeRemainder { wasted: u32, lot: u32 },
    NobodyToRaid(Sector),
    RaidGuarded(Sector),
}

impl Fault {
    pub fn code(self) -> ProblemCode {
        match self {
            Self::Zero => ProblemCode::ZeroAmount,
            Self::Short { good: Good::Influence, .. } => ProblemCode::NotEnoughInfluence,
            Self::Short { .. } => ProblemCode::CannotAfford,
            Self::OverStock | Self::TooManyShips => ProblemCode::OverLimit,
            Self::SecondTrade(_) => ProblemCode::SecondTrade,
            Self::OverTradeLimit(_) => ProblemCode::OverTradeLimit,
            Self::NotYours(_) => ProblemCode::NotYours,
            Self::Blockaded(_) => ProblemCode::Blockaded,
            Self::NothingToFeed { .. } => ProblemCode::NothingToFeed,
            Self::NoFood => ProblemCode::NoFood,
            Self::Known(_) => ProblemCode::AlreadyKnown,
            Self::SecondTechnology(_) => ProblemCode::SecondTechnology,
            Self::NoLeader => ProblemCode::NoLeader,
            Self::SecondBan(_) => ProblemCode::SecondBan,
            Self::BanRepeated(_) => ProblemCode::BanRepeated,
            Self::NoCivilisation(_) | Self::NoShipyard => ProblemCode::NoCivilisation,
            Self::WhichShipyard | Self::WhichFleet(_) | Self::WhichRaid => ProblemCode::Ambiguous,
            Self::TooMuchInfluence(_) => ProblemCode::TooMuchInfluence,
            Self::NoPlanets(_) => ProblemCode::NoPlanets,
            Self::OthersHome(_) => ProblemCode::HomeSector,
            Self::Banned(_) => ProblemCode::Banned,
            Self::OutOfReach(_) => ProblemCode::OutOfReach,
            Self::MissingShips { .. } | Self::NoShipsInRange(_) | Self::NoRaiders(_) => ProblemCode::NoShips,
            Self::AlreadyThere(_) => ProblemCode::AlreadyThere,
            Self::TooFar { .. } => ProblemCode::TooFar,
            Self::MixedRaiders(_) => ProblemCode::NotOnlyCruisers,
            Self::SecondRaid(_) => ProblemCode::SecondRaid,
            Self::FoodWasted(_) => ProblemCode::FoodWasted,
            Self::InfluenceLapses(_) | Self::HomeRemainder { .. } => ProblemCode::InfluenceWasted,
            Self::NobodyToRaid(_) | Self::RaidGuarded(_) => ProblemCode::RaidInDoubt,
        }
    }
}

/// What can be wrong with a state, or with a correction of it.
#[derive(Debug, Clone, Copy)]
pub enum Flaw {
    EmpireCount,
    TooManyPlayers,
    SectorList,
    OutButPresent,
    HeldWithoutPlanets,
    EmptyFleet,
    BlockadeOfNobody,
    TechnologyList,
    BanWithoutLeader,
    NoHome,
    HomeOccupied,
    OthersFleet,
}

impl Flaw {
    pub fn code(self) -> ErrorCode {
        match self {
            Self::HomeOccupied => ErrorCode::HomeTaken,
            Self::OthersFleet => ErrorCode::SectorTaken,
            _ => ErrorCode::InvalidState,
        }
    }
}
