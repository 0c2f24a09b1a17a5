//! Why an order cannot be carried out, and what is doubtful about one that can.

use super::empire::Site;
use super::order::{Choice, Good};
use super::tables::{Building, PlanetType, Resource, Tech};
use crate::games::galaxy2::battle::Column;
use crate::games::galaxy2::tables::{Experience, Government, Kind, Unique, Upgrade};
use crate::prelude::*;
use crate::turns::PlayerId;

/// An order that meets one has changed nothing. A lone `String` is the planet or force that it is about.
#[rustfmt::skip]
pub enum Fault {
    // Any order
    NoPlanet(String),
    NotColonized(String),
    Blockaded { planet: String, barred: Barred },
    NoForce(String),
    Destroyed(String),
    Waits(String),
    BadName { error: Error, is_new: bool },
    CannotAfford { expense: Expense, resource: Resource, cost: u32, have: u32 },
    OverLimit(Limit),
    OwnEmpire,
    PlayerOut(PlayerId),
    NoMissedDay,
    IdleOnMissedDay(String),
    /// The explorations that are left of that day.
    FewerOnMissedDay(u32),
    NotMadeUp { is_owed: bool },
    // Answers
    MixedPlan,
    NotAttacked(String),
    BadPlan { force: String, kind: Kind, misfit: Misfit, fitted: Vec<Column> },
    // Collection and building
    Builds(String),
    Built(String),
    Collects(String),
    Collected(String),
    Orphan { planet: String, force: String, kind: Kind },
    NoneYields,
    CannotYield { planet: String, r#type: PlanetType, resource: Resource },
    OverYield { planet: String, population: u32, workers: u32, total: u32, asked: u32 },
    NoRoom { planet: String, population: u32 },
    NoForceToName,
    WrongSupport { force: String, needs: Kind, given: Kind },
    Supported { force: String, kind: Kind, home: String },
    NoBuilding { planet: String, building: Building },
    DoesNotSupport { planet: String, building: Building, force: String },
    CannotDisband { force: String, kind: Kind, home: String },
    DisbandsCarrier { fleet: String, army: String },
    // Expansion
    NeedsBuilding { operation: Operation, left: u32, usable: u32, is_built: bool },
    TooManyNames(u32),
    NamedTwice(String),
    Colonized { planet: String, renaming: bool },
    NotFound(String),
    NothingFound,
    TooFewPeople { planet: String, there: u32, asked: u32 },
    PeopleThere(String),
    Grown(String),
    NoneCanGrow,
    Known(Tech),
    ResearchOutOfOrder { tech: Tech, next: Tech },
    Governs(Government),
    Governed,
    NeedsCapitol,
    Gone { owner: PlayerId, subject: Option<String> },
    // Trade
    NotTaken { to: PlayerId, goods: Vec<Good> },
    NotKept(PlayerId),
    NoOfferFrom { from: PlayerId, are_several: bool },
    NoOfferTo(PlayerId),
    NoLoan(Unique),
    SeveralLoans { resource: Unique, with: PlayerId },
    ScienceUntradable,
    HiveMindUntradable,
    ColonyUntradable(String),
    GivesTooMuch { resource: Resource, amount: u32, have: u32 },
    NoPlanetToGive(String),
    NotResearched(Tech),
    NothingToLend { resource: Unique, is_borrowed: bool },
    CannotTake(Tech),
    // Military operations
    Acted { force: String, action: Action, is_hive_mind: bool },
    WrongUpgrade { force: String, tech: Tech },
    UpgradeUnknown { tech: Tech, next: Tech },
    HasClass { force: String, tech: Tech },
    ClassOutOfOrder { force: String, tech: Tech, next: Tech },
    NeedsUnique { upgrade: Upgrade, unique: Unique, found_on: Option<String> },
    ForceThere(String),
    CannotCarry,
    FleetFull { fleet: String, army: String },
    // Attacks and blockades
    NoEnemy { fleet: String, planet: String },
    NoTarget,
    PlanetGone(Site),
    OwnPlanet { action: Action, site: Site },
    NotInOrbit { fleet: String, site: Site },
    OrbitHeld { action: Action, fleet: String, site: Site, enemy: String },
    /// `token` is the force that would come in. Without one, a force would be raised.
    Besieged { planet: String, enemy: String, token: Option<String> },
    MustAnswer { fleet: String, enemy: String },
    Resigns,
    Sheltered { site: Site, until: u32 },
    NotAboard(String),
    Invaded(String),
    ArmyBlockades(String),
    Blockading { fleet: String, planet: String },
    TooFewSquadrons { fleet: String, squadrons: u32, planet: String },
}

#[rustfmt::skip]
pub enum Warning {
    Hangs { name: String, doubt: Doubt },
    MayMend { fault: Box<Fault>, doubt: Doubt },
    Votes,
    Resigning,
    NoMissedDayAbove,
    AllForMissedDay,
    Replaces(Box<Choice>),
    NoAttackWaits,
    ArmyMustFight,
    Cornered,
    Unanswered { site: Site, force: String, plan: Vec<Column> },
    AllOrNone { site: Site, all_leave: bool },
    Uncollected { planet: String, total: u32, left: u32 },
    CollectsAgain(String),
    RaisesAnother { kind: Kind, orphan: String },
    Orphans { force: String, building: Building },
    Capped,
    BestUnknown,
    BuildingsLost { planet: String, lost: Vec<Building> },
    FoodRunsOut(Vec<String>),
    ScienceShort { tech: Tech, short: u32 },
    HiveMindTaker(PlayerId),
    TechnologyTaker(PlayerId),
    AwaitsAnswer(PlayerId),
    AwaitsGoods(PlayerId),
    TurnsGreen { force: String, experience: Experience },
    UniqueUnknown { upgrade: Upgrade, unique: Unique },
    OnlyMoves { fleet: String, planet: String },
    PopulationUnknown { fleet: String, squadrons: u32, planet: String },
}

/// What a look ahead cannot know.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Doubt {
    Battle,
    Exploration,
    Exchange,
    Orbit,
}

/// The types of military operation.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Action {
    Recruit,
    Upgrade,
    Move,
    Attack,
    Blockade,
}

/// What takes a building's turn.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Operation {
    Exploring,
    Colonizing,
    Research,
    Recon,
}

/// What a blockade stops.
#[derive(Clone, Copy)]
pub enum Barred {
    Collecting,
    Building,
    Growth,
    Emigration,
    Immigration,
    Departure,
    Arrival,
}

pub enum Expense {
    Building {
        building: Building,
        is_surcharged: bool,
    },
    /// A Bureaucracy's, on each operation.
    Fee,
    Moving(u32),
    /// Without a planet: any.
    Growing(Option<String>),
    Researching(Tech),
    Governing,
    Recruits(Kind, u32),
    Upgrade(Tech),
}

#[derive(Clone, Copy)]
pub enum Limit {
    Buildings,
    Forces,
    Operations,
    Population,
    StandingOrders,
    Battalions,
    Upgrades,
    Offers,
    Stock(Resource),
}

/// What is wrong with a battle plan.
#[derive(Clone, Copy)]
pub enum Misfit {
    Size { has: u32, placed: u32 },
    Columns { due: usize, given: usize },
    EmptyColumn,
    TooFewCopies(Upgrade),
    Lacks(Upgrade),
}

impl Operation {
    pub fn building(self) -> Building {
        match self {
            Self::Exploring => Building::Observatory,
            Self::Colonizing => Building::ColonyCenter,
            Self::Research => Building::Laboratory,
            Self::Recon => Building::BlackOps,
        }
    }
}

impl Fault {
    pub fn code(&self) -> ProblemCode {
        use {Fault::*, ProblemCode as Code};
        match self {
            NoPlanet(_) | NotFound(_) | NothingFound | NoPlanetToGive(_) | NoTarget => Code::NoSuchPlanet,
            NotColonized(_) => Code::NotColonized,
            Blockaded { .. } => Code::Blockaded,
            NoForce(_) => Code::NoSuchForce,
            Destroyed(_) => Code::Destroyed,
            Waits(_) => Code::Waits,
            BadName { error, .. } if error.is(ErrorCode::NameTaken) => Code::NameTaken,
            BadName { error, .. } if error.is(ErrorCode::OverLimit) => Code::OverLimit,
            BadName { .. } => Code::BadName,
            NamedTwice(_) => Code::NameTaken,
            CannotAfford { .. } | GivesTooMuch { .. } => Code::CannotAfford,
            OverLimit(_) => Code::OverLimit,
            OwnEmpire | OwnPlanet { .. } => Code::OwnEmpire,
            PlayerOut(_) => Code::PlayerOut,
            NoMissedDay => Code::NoMissedDay,
            IdleOnMissedDay(_) | FewerOnMissedDay(_) => Code::MissedDay,
            NotMadeUp { .. } => Code::MissedDay,
            MixedPlan | BadPlan { .. } => Code::BadPlan,
            NotAttacked(_) => Code::NotAttacked,
            Builds(_) | Built(_) | Collects(_) | Collected(_) | Grown(_) | Governed | Invaded(_) => {
                Code::AlreadyDone
            }
            Orphan { .. } => Code::Orphan,
            NoneYields | CannotYield { .. } => Code::CannotYield,
            OverYield { .. } => Code::OverYield,
            NoRoom { .. } => Code::NoRoom,
            NoForceToName | WrongSupport { .. } | WrongUpgrade { .. } | CannotCarry | ArmyBlockades(_) => {
                Code::WrongKind
            }
            Supported { .. } | CannotDisband { .. } => Code::Supported,
            NoBuilding { .. } | DoesNotSupport { .. } => Code::NoSuchBuilding,
            DisbandsCarrier { .. } | FleetFull { .. } => Code::Carrying,
            NeedsBuilding { .. } | NeedsCapitol => Code::NeedsBuilding,
            TooManyNames(_) => Code::TooManyNames,
            Colonized { .. } => Code::Colonized,
            TooFewPeople { .. } | TooFewSquadrons { .. } => Code::TooFew,
            PeopleThere(_) | Governs(_) | HasClass { .. } | ForceThere(_) | Blockading { .. } => {
                Code::AlreadyThere
            }
            NoneCanGrow => Code::CannotGrow,
            Known(_) => Code::AlreadyKnown,
            ResearchOutOfOrder { .. } | NotResearched(_) | CannotTake(_) | UpgradeUnknown { .. } => {
                Code::NotResearched
            }
            Gone { .. } | PlanetGone(_) => Code::Gone,
            NotTaken { .. } | NotKept(_) => Code::Refused,
            NoOfferFrom { .. } | NoOfferTo(_) => Code::NoSuchOffer,
            NoLoan(_) => Code::NoSuchLoan,
            SeveralLoans { .. } => Code::Ambiguous,
            ScienceUntradable | HiveMindUntradable | ColonyUntradable(_) => Code::Untradable,
            NothingToLend { .. } | NeedsUnique { .. } => Code::NeedsUnique,
            Acted { .. } => Code::AlreadyActed,
            ClassOutOfOrder { .. } => Code::OutOfOrder,
            NoEnemy { .. } => Code::NoEnemy,
            NotInOrbit { .. } => Code::NotInOrbit,
            OrbitHeld { .. } | Besieged { .. } | MustAnswer { .. } => Code::OrbitHeld,
            Resigns => Code::Resigning,
            Sheltered { .. } => Code::TooEarly,
            NotAboard(_) => Code::NotAboard,
        }
    }

    /// Whether a won or freed planet could mend it.
    pub fn is_want(&self) -> bool {
        matches!(
            self.code(),
            ProblemCode::CannotAfford | ProblemCode::NeedsBuilding | ProblemCode::NeedsUnique
        )
    }

    /// Whether no battle or die could mend it.
    pub fn is_firm(&self) -> bool {
        use ProblemCode::*;
        matches!(
            self.code(),
            NotResearched
                | AlreadyActed
                | AlreadyDone
                | WrongKind
                | OverLimit
                | NameTaken
                | BadPlan
                | Resigning
                | TooEarly
                | Waits
        )
    }
}

impl Warning {
    pub fn code(&self) -> ProblemCode {
        use {ProblemCode as Code, Warning::*};
        match self {
            Hangs { .. } | MayMend { .. } | Votes | BestUnknown | ScienceShort { .. } => Code::Uncertain,
            HiveMindTaker(_) | TechnologyTaker(_) | AwaitsAnswer(_) | AwaitsGoods(_) => Code::Uncertain,
            UniqueUnknown { .. } | PopulationUnknown { .. } => Code::Uncertain,
            Resigning => Code::Resigning,
            NoMissedDayAbove | AllForMissedDay => Code::MissedDay,
            Replaces(_) | CollectsAgain(_) => Code::Replaces,
            NoAttackWaits => Code::NotAttacked,
            ArmyMustFight | Cornered => Code::MustFight,
            Unanswered { .. } => Code::Unanswered,
            AllOrNone { .. } => Code::AllOrNone,
            Uncollected { .. } => Code::Uncollected,
            RaisesAnother { .. } | Orphans { .. } => Code::Orphan,
            Capped => Code::Capped,
            BuildingsLost { .. } => Code::BuildingsLost,
            FoodRunsOut(_) => Code::NotAll,
            TurnsGreen { .. } => Code::TurnsGreen,
            OnlyMoves { .. } => Code::NoEnemy,
        }
    }

    /// Whether the order, though legal, would do nothing or would undo another.
    pub fn is_pointless(&self) -> bool {
        use ProblemCode::*;
        matches!(self.code(), Replaces | NotAttacked | MustFight | NoEnemy)
    }
}
