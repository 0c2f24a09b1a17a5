//! What a player is told of words that make no order, or a doubtful one.

use crate::prelude::*;
use crate::text::{Problem, Span};

#[derive(Clone, Copy)]
pub enum Unread {
    SeveralNations,
    VerblessPurchase,
}

impl Unread {
    #[rustfmt::skip]
    pub fn at(self, span: Span) -> Problem {
        use ProblemCode::*;
        match self {
            Self::SeveralNations => Ambiguous.error(span, "That could be more than one nation.".into())
                .suggest("Write its whole name.".into()),
            Self::VerblessPurchase => Ambiguous.warning(span, "This is read as a purchase. Write \"buy\" or \"move\" to be sure.".into()),
        }
    }
}

/// What an order lacks, to follow "This order needs".
#[derive(Clone, Copy)]
pub enum Need {
    BuyOrMove,
    Verb,
    Give,
    GiveForThings,
    Hex,
    Target,
    NoTarget,
    Origin,
    ShorterWay,
    Movers,
    Stayers,
    OwnUnits,
    NumberAndType,
    OneNumberAType,
    UnitsForEachHex,
    EachOrOwnOrder,
    Airwing,
    LandUnits,
    ShipsAlone,
    OneUnitATransport,
    UnitOrBuilding,
    UnitType,
    HowMany,
    Each,
    OnlyBase,
    Sea,
    OneBuilding,
    HexForEachBuilding,
    OwnOrder,
    Upgrade,
    TownOrNothing,
    Credits,
    Receiver,
    Giver,
    SumToGive,
    SumToExpect,
    HexOrUnits,
    OneSource,
    OneCrossing,
}

impl AsRef<str> for Need {
    #[rustfmt::skip]
    fn as_ref(&self) -> &str {
        match self {
            Self::BuyOrMove => "\"buy\" or \"move\"",
            Self::Verb => "a verb, such as \"buy\" or \"move\"",
            Self::Give => "\"give\"",
            Self::GiveForThings => "\"give\", if more than credits are a gift",
            Self::Hex => "a hex",
            Self::Target => "a hex to go to",
            Self::NoTarget => "no hex to go to",
            Self::Origin => "one hex for its direction to start from",
            Self::ShorterWay => "a shorter way: where it ends, and at most one hex that it passes through",
            Self::Movers => "the units that go, or their hex",
            Self::Stayers => "the units that stay",
            Self::OwnUnits => "units of your own",
            Self::NumberAndType => "the number and type of its units",
            Self::OneNumberAType => "one number for each type of unit",
            Self::UnitsForEachHex => "units for each of its hexes",
            Self::EachOrOwnOrder => "a number with \"each\", or an order of its own for each hex",
            Self::Airwing => "an airwing: land units join a battle by moving there",
            Self::LandUnits => "land units: a transport carries no airwing",
            Self::ShipsAlone => "its ships alone, since cargo goes with them",
            Self::OneUnitATransport => "one unit for each transport",
            Self::UnitOrBuilding => "a unit or a building",
            Self::UnitType => "the type of unit to buy",
            Self::HowMany => "how many to buy, or how much to spend on one type of unit",
            Self::Each => "\"each\", to buy that many in each hex",
            Self::OnlyBase => "only a base, or for ships one sea: move land units by an order of their own",
            Self::Sea => "a sea to launch into",
            Self::OneBuilding => "one building",
            Self::HexForEachBuilding => "one hex for each building, and no units",
            Self::OwnOrder => "an order of its own for each hex",
            Self::Upgrade => "what the town is to become",
            Self::TownOrNothing => "to leave a town or nothing",
            Self::Credits => "credits",
            Self::Receiver => "the nation that receives it",
            Self::Giver => "the nation that it comes from",
            Self::SumToGive => "how many credits to give, or a hex",
            Self::SumToExpect => "how many credits to expect",
            Self::HexOrUnits => "either the hex, with all that stays in it, or units at it",
            Self::OneSource => "the one hex where the units are",
            Self::OneCrossing => "one hex for them to cross into",
        }
    }
}
