//! Why an order is refused, or doubtful. The sentences are in [`super::words`].

use super::helm::{Balk, Helm, Maneuver};
use super::map::{Map, Spot};
use super::order::Sight;
use super::power::Power;
use super::ship::Ship;
use crate::base::hex::Direction;
use crate::games::galax::tables::{Hull, Mount, Weapon};
use crate::prelude::*;

/// Why a ship cannot do what it was told.
#[derive(Debug, Clone, PartialEq)]
pub(super) enum Fault {
    NotAboard,
    Carried {
        host: String,
    },

    /// The next maneuver cannot be made from where `helm` has got to.
    Balked {
        balk: Balk,
        helm: Helm,
    },
    Unreachable {
        helm: Helm,
        hex: Spot,
        facing: Option<Direction>,
    },
    WrongHex {
        made: Vec<Maneuver>,
        hex: Spot,
        said: Spot,
    },
    WrongFacing {
        made: Vec<Maneuver>,
        facing: Direction,
        said: Direction,
    },

    SecondDocking,
    NoSoleHost,
    CannotHost(Hull),
    Apart {
        host: String,
        hex: Spot,
    },

    NoStation,
    SecondRepair {
        hits: u32,
    },
    NotAlongside {
        patient: String,
    },

    Docked {
        host: String,
    },
    OffMap {
        hex: Spot,
        map: Map,
    },
    NoShots,
    NoMount(Mount),
    NoRounds {
        weapon: Weapon,
        left: u32,
        wanted: u32,
    },
    TooManyShots {
        mount: Mount,
        wanted: u32,
    },
    OutOfRange(Short),
    NothingToFire {
        has_nuke: bool,
    },

    NoTransfers,
    NoEngines,
    /// It has none of this to give up.
    NoPower(Power),
    SecondTransfer,
    WeaponsDown,
}

/// A weapon that does not reach what it is aimed `at`.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Short {
    pub weapon: Weapon,
    pub at: Sight,
    pub reach: u32,
}

impl Fault {
    pub fn code(&self) -> ProblemCode {
        match self {
            Self::NotAboard => ProblemCode::NotAboard,
            Self::Carried { .. } => ProblemCode::Carried,
            Self::Balked { balk: Balk::NoMovesLeft, .. } | Self::Unreachable { .. } => {
                ProblemCode::TooManyMoves
            }
            Self::Balked { balk: Balk::LeavesMap, .. } | Self::OffMap { .. } => ProblemCode::OffMap,
            Self::Balked { balk: Balk::NoSideslips | Balk::SecondSideslip, .. } => ProblemCode::NoSideslip,
            Self::WrongHex { .. } | Self::WrongFacing { .. } => ProblemCode::WrongEnd,
            Self::SecondDocking | Self::SecondTransfer | Self::SecondRepair { .. } => {
                ProblemCode::RepeatedOrder
            }
            Self::NoSoleHost | Self::CannotHost(_) => ProblemCode::NoHost,
            Self::Apart { .. } => ProblemCode::NotInHex,
            Self::NoStation => ProblemCode::CannotRepair,
            Self::NotAlongside { .. } => ProblemCode::NotDocked,
            Self::Docked { .. } => ProblemCode::Docked,
            Self::NoShots | Self::NoMount(_) | Self::NothingToFire { .. } => ProblemCode::NoWeapon,
            Self::NoTransfers | Self::NoEngines | Self::NoPower(_) => ProblemCode::NoTransfer,
            Self::WeaponsDown => ProblemCode::NoWeapon,
            Self::NoRounds { .. } => ProblemCode::NoAmmunition,
            Self::TooManyShots { .. } => ProblemCode::TooManyShots,
            Self::OutOfRange(_) => ProblemCode::OutOfRange,
        }
    }
}

/// What a fault costs.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Voids<'a> {
    Clause,
    /// Only the clause, whatever the house rule, since the fault began in another ship's orders.
    KnockOn,
    Ship(&'a str),
    Ships(usize),
}

/// What is legal, but likely unmeant.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Doubt {
    Voided,
    NotDocked,
    Jump,
    AlsoMoves,
    AlsoFires,
    AddsUp,
    /// Of "fire all", this weapon does not reach.
    HeldBack(Short),
    EmptyHex(Spot),
    /// The tracked ship cannot end its move at this range.
    NotAtRange(u32),
    /// Ships of several sides in this hex are equally good targets.
    DiceChoose(Spot),
    /// Its move needs less than it has given up.
    IdlePower,
    FullBays,
}

impl Doubt {
    pub fn code(self) -> ProblemCode {
        match self {
            Self::Voided => ProblemCode::Voided,
            Self::NotDocked => ProblemCode::NotDocked,
            Self::Jump | Self::IdlePower => ProblemCode::NoEffect,
            Self::AlsoMoves | Self::AlsoFires => ProblemCode::Contradiction,
            Self::AddsUp => ProblemCode::AddsUp,
            Self::HeldBack(_) => ProblemCode::PartlyInRange,
            Self::DiceChoose(_) => ProblemCode::AmbiguousAim,
            Self::EmptyHex(_) | Self::NotAtRange(_) => ProblemCode::EmptyHex,
            Self::FullBays => ProblemCode::NoRoom,
        }
    }
}

/// Why words make no order, or what is doubtful in how they are read.
#[derive(Debug)]
pub(super) enum Unclear<'a> {
    /// `last` is the ship that was named last.
    NoShip {
        last: Option<&'a str>,
    },
    UnknownShip {
        typed: &'a str,
        known: Vec<&'a str>,
    },
    /// A word that looks like the name of a ship.
    Stranger,
    WhichShip {
        typed: &'a str,
        among: Vec<&'a str>,
    },
    ShipOrCount,
    UnknownEnemy,
    /// With the words for each that it could be.
    WhichEnemy(&'a [String]),
    WrongStart(&'a Ship),
    /// With the legal moves that it could be.
    TurnsOrHexes(&'a [Vec<Maneuver>]),
    HexesOrShots,
    MoveOrNote,
    NeedsHex,
    NeedsRange,
    NoTracking,
    WhichHex,
    NobodyAboard,
    TooManyOrders,

    NoOrder,
    /// The only legal move that it could be.
    Settled(&'a [Maneuver]),
    TakenAsChoice,
    NotAChoice,
}

impl Unclear<'_> {
    pub fn code(&self) -> ProblemCode {
        match self {
            Self::NoShip { .. } => ProblemCode::NoShip,
            Self::UnknownShip { .. } | Self::Stranger | Self::UnknownEnemy => ProblemCode::UnknownShip,
            Self::WhichShip { .. } | Self::WhichEnemy(_) | Self::ShipOrCount => ProblemCode::AmbiguousShip,
            Self::WrongStart(_) => ProblemCode::WrongStart,
            Self::TurnsOrHexes(_) | Self::HexesOrShots | Self::MoveOrNote | Self::Settled(_) => {
                ProblemCode::AmbiguousMove
            }
            Self::NeedsHex | Self::NeedsRange | Self::NoTracking => ProblemCode::NeedsHex,
            Self::WhichHex | Self::TakenAsChoice | Self::NotAChoice => ProblemCode::AmbiguousAim,
            Self::NobodyAboard => ProblemCode::NotAboard,
            Self::TooManyOrders => ProblemCode::OverLimit,
            Self::NoOrder => ProblemCode::NoOrder,
        }
    }

    pub fn is_warning(&self) -> bool {
        matches!(self, Self::NoOrder | Self::Settled(_) | Self::TakenAsChoice | Self::NotAChoice)
    }
}
