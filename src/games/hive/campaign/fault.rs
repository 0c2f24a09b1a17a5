//! Why an order is refused, or what is doubtful about one that stands.

use super::map::Spot;
use super::order::Pick;
use crate::games::hive::tables::{Building, Unit};
use crate::prelude::*;
use crate::turns::PlayerId;

#[derive(Debug, Clone, PartialEq)]
pub enum Fault {
    NotYours(Spot, Holder),
    /// The order leaves out a hex, and these would do: none, or several.
    Unnamed(Blank, Vec<Spot>),

    CannotAfford {
        cost: i64,
        left: i64,
    },
    CannotAffordBesideBanked,
    /// A gift that hung on another, which did not come.
    GiftUnpaid(u32),

    IsCapitol(Spot),
    NothingToDemolish(Spot),
    OtherBuilding(Spot, Building),
    NotCoastal(Spot),
    NeedsTown(Spot, Building),
    Occupied(Spot, Building),
    CityNear(Spot),
    HasCapitol,
    NoCapitol,
    HadFreeBase(Building),
    HasSuchBase(Building),

    NoBase(Unit, Site, Remedy),
    NewBase(Spot, Building),
    BaseFull(Spot),
    OneAirwingABase,
    BuysNothing,
    NoSuchLaunch {
        base: Spot,
        sea: Spot,
    },
    FarOverLimit(Spot),
    HexFull(Spot),
    /// Ruling 19. With no unit, it is all of them together.
    Overfills {
        hex: Spot,
        unit: Option<Unit>,
        total: u32,
        most: u32,
    },

    NoUnits,
    MixedUnits(Spot),
    TooFew {
        pick: Pick,
        at: Spot,
        free: u32,
        bar: Option<Bar>,
    },
    NoRoute,
    AlreadyThere(Spot),
    WrongGround {
        rule: GroundRule,
        from: (Spot, Ground),
        to: (Spot, Ground),
    },
    Apart {
        from: Spot,
        to: Spot,
    },
    SailsTooFar,
    TooSlow {
        from: Spot,
        to: Spot,
    },
    RidesThroughForeign(Spot, Holder),
    NoTransport {
        sea: Spot,
        needed: u32,
        empty: u32,
    },

    SupportsSea(Spot),
    NoAirwingInRange(Spot),
    OutOfRange {
        base: Spot,
        target: Spot,
    },

    OwnNation(PlayerId),
    NationOut(PlayerId),
    GiftSize,
    ShipsStayInSea,
    NoBaseForGift {
        at: Spot,
        to: PlayerId,
    },
    NoBorder {
        at: Spot,
        to: PlayerId,
    },
    CedesCapitol(Spot),
    CededTwice(Spot),

    /// The order stands.
    Doubt(Doubt),
}

/// What is legal, but likely unmeant or up to others.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Doubt {
    HoldsNothing(Pick),
    DependsOnGift,
    CreditsVanish,
    CannotBank { left: i64 },
    AirwingHomeless(Spot),
    AttacksOwn(Spot),
    LandingBlocked { sea: Spot, by: PlayerId },
    SharedSea(Spot),
    NoBattleToSupport(Spot),
    Unescorted(Spot),
}

/// Who has a hex that the nation does not.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Holder {
    Nation(PlayerId),
    Sea,
    Nobody,
}

/// A hex that an order may leave for the position to settle.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Blank {
    Source,
    Target,
    Producer,
    LaunchingSea,
    AirBases,
}

/// Why the hex that a purchase names is no base for it or, where it names none, why no hex would do.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Site {
    Foreign(Spot, Holder),
    Landlocked(Spot),
    CapturedCapitol(Spot),
    Plain(Spot),
    None,
    NoneBeside(Spot),
    NoneReady,
}

/// How a nation can come by a unit that it tried to buy in the wrong place.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Remedy {
    /// The nearest base that is ready.
    BuyAt {
        at: Spot,
        is_capitol: bool,
    },
    Build,
    /// Ruling 21.
    FirstHarbour,
    /// Ruling 20.
    Designate,
    WinBack(Spot),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Ground {
    Land,
    Sea,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum GroundRule {
    ShipsKeepToSea,
    TroopsNeedTransports,
    LoadsFromLand,
    UnloadsFromSea,
    NoAttackOnSea,
}

/// Why a piece cannot obey an order. Where several apply, the first is told.
#[derive(Debug, Clone, Copy, PartialEq, PartialOrd, Eq, Ord)]
pub enum Bar {
    NewOnLand,
    NewAtSea,
    Slow,
    JustLoaded,
    Landing,
    Ordered,
}

impl Fault {
    pub fn is_error(&self) -> bool {
        !matches!(self, Self::Doubt(_))
    }

    pub fn code(&self) -> ProblemCode {
        use ProblemCode as Code;
        match self {
            Self::NotYours(..) | Self::RidesThroughForeign(..) => Code::NotYours,
            Self::Unnamed(_, choices) if choices.is_empty() => Code::Nowhere,
            Self::Unnamed(..) | Self::MixedUnits(_) => Code::Ambiguous,
            Self::CannotAfford { .. } | Self::CannotAffordBesideBanked | Self::GiftUnpaid(_) => {
                Code::CannotAfford
            }
            Self::IsCapitol(_) | Self::CedesCapitol(_) => Code::IsCapitol,
            Self::NothingToDemolish(_) => Code::NoBuilding,
            Self::OtherBuilding(..) => Code::WrongBuilding,
            Self::NotCoastal(_) => Code::NotCoastal,
            Self::NeedsTown(..) => Code::NeedsTown,
            Self::Occupied(..) => Code::Occupied,
            Self::CityNear(_) => Code::CityAdjacent,
            Self::HasCapitol => Code::HasCapitol,
            Self::NoCapitol | Self::HadFreeBase(_) | Self::HasSuchBase(_) => Code::NoCapitol,
            Self::NoBase(_, site, _) => site.code(),
            Self::NewBase(..) => Code::NewBase,
            Self::BaseFull(_) | Self::OneAirwingABase => Code::BaseFull,
            Self::BuysNothing | Self::NoUnits | Self::GiftSize => Code::BadCount,
            Self::FarOverLimit(_) | Self::HexFull(_) | Self::Overfills { .. } => Code::StackLimit,
            Self::TooFew { bar, .. } => bar.map_or(Code::NotEnoughUnits, Bar::code),
            Self::NoRoute => Code::Incomplete,
            Self::NoSuchLaunch { .. }
            | Self::AlreadyThere(_)
            | Self::Apart { .. }
            | Self::SailsTooFar
            | Self::TooSlow { .. }
            | Self::NoBorder { .. } => Code::NotAdjacent,
            Self::WrongGround { .. } | Self::SupportsSea(_) | Self::ShipsStayInSea => Code::WrongTerrain,
            Self::NoTransport { .. } => Code::NoTransport,
            Self::NoAirwingInRange(_) | Self::OutOfRange { .. } | Self::NoBaseForGift { .. } => {
                Code::OutOfRange
            }
            Self::OwnNation(_) => Code::OwnNation,
            Self::NationOut(_) => Code::PlayerOut,
            Self::CededTwice(_) => Code::AlreadyOrdered,
            Self::Doubt(doubt) => doubt.code(),
        }
    }
}

impl Doubt {
    fn code(self) -> ProblemCode {
        match self {
            Self::HoldsNothing(_) => ProblemCode::HoldsNothing,
            Self::DependsOnGift => ProblemCode::DependsOnGift,
            Self::CreditsVanish => ProblemCode::NoCapitol,
            Self::CannotBank { .. } => ProblemCode::CannotBank,
            Self::AirwingHomeless(_) => ProblemCode::AirwingHomeless,
            Self::AttacksOwn(_) => ProblemCode::OwnProvince,
            Self::LandingBlocked { .. } => ProblemCode::LandingBlocked,
            Self::SharedSea(_) => ProblemCode::SharedSea,
            Self::NoBattleToSupport(_) => ProblemCode::NoBattle,
            Self::Unescorted(_) => ProblemCode::Unescorted,
        }
    }
}

impl Site {
    pub fn hex(self) -> Option<Spot> {
        match self {
            Self::Foreign(hex, _)
            | Self::Landlocked(hex)
            | Self::CapturedCapitol(hex)
            | Self::Plain(hex)
            | Self::NoneBeside(hex) => Some(hex),
            Self::None | Self::NoneReady => None,
        }
    }

    fn code(self) -> ProblemCode {
        match self {
            Self::Foreign(..) => ProblemCode::NotYours,
            Self::Landlocked(_) | Self::CapturedCapitol(_) | Self::Plain(_) => ProblemCode::NoBase,
            Self::None | Self::NoneBeside(_) | Self::NoneReady => ProblemCode::Nowhere,
        }
    }
}

impl Bar {
    fn code(self) -> ProblemCode {
        match self {
            Self::NewOnLand | Self::NewAtSea => ProblemCode::NewUnit,
            Self::Slow => ProblemCode::NotAdjacent,
            Self::JustLoaded => ProblemCode::JustLoaded,
            Self::Landing | Self::Ordered => ProblemCode::AlreadyOrdered,
        }
    }
}
