//! What happens in a day. An event that names no empire is told only to the one that it happened to.

use super::empire::{Empire, Force, Place, Planet, Research, Site, Stock};
use super::knowledge::{Intel, News, Status};
use super::order::Good;
use super::tables::{Building, Tech, Weekday};
use super::world::{Attack, Loan, Offer, Sighting};
use crate::battle::{Fought, Sides};
use crate::games::galaxy2::Galaxy2;
use crate::games::galaxy2::tables::{Government, Kind, Unique};
use crate::prelude::*;
use crate::turns::PlayerId;

#[apply(variants)]
pub enum Event {
    Dawn {
        day: u32,
        weekday: Weekday,
    },
    /// Every day has all of them, so they tell nothing.
    Stage(Stage),
    News(News),
    Status {
        status: Status,
        allowed: u32,
        needed: u32,
    },
    Joined(PlayerId),
    Resigned(PlayerId),
    Eliminated(PlayerId),

    /// How many days are now owed.
    Missed(u32),
    MadeUp(u32),
    Collected {
        planet: String,
        split: [u32; 3],
    },
    /// A planet yields nothing: because of this force without a building, or else of a blockade.
    Idle {
        planet: String,
        orphan: Option<String>,
    },
    Built {
        planet: String,
        building: Building,
        force: Option<String>,
    },
    Demolished {
        planet: String,
        building: Building,
        ordered: bool,
    },
    Orphaned {
        force: String,
        kind: Kind,
    },
    /// A Democracy's die.
    Vote {
        on: String,
        roll: u32,
    },
    /// The planet comes with the dice of its unique resource.
    Explored {
        dice: [u32; 2],
        planet: Option<(Planet, [u32; 2])>,
    },
    Renamed {
        from: String,
        to: String,
    },
    Colonized(Planet),
    Migrated {
        from: String,
        to: String,
        population: u32,
    },
    Grew {
        planet: String,
        population: u32,
    },
    Researched {
        tech: Tech,
        science: u32,
    },
    Governed {
        government: Government,
        energy: u32,
    },
    Spied(Intel),
    SpiedOn {
        spy: PlayerId,
        subject: Option<String>,
    },

    Gave {
        from: PlayerId,
        to: PlayerId,
        goods: Vec<Good>,
    },
    /// What a planet that was given or captured holds.
    Received(Planet),
    Offered(Offer),
    OfferEnded(Offer),
    LoanEnded(Loan),

    Recruited {
        force: String,
        kind: Kind,
        count: u32,
    },
    Upgraded {
        force: String,
        tech: Tech,
    },
    Moved {
        force: String,
        to: Place,
        cause: Cause,
    },
    /// It is gone for good: disbanded, destroyed without its building, or removed by the GM.
    Gone(String),
    /// A fleet took an orbit that nobody held.
    Arrived(Sighting),
    Declared(Attack),
    Lapsed(Attack),
    Battle {
        site: Site,
        players: Sides<PlayerId>,
        forces: Sides<String>,
        fought: Box<Fought<Galaxy2>>,
    },
    /// A day under blockade. Its population is absent if a shield battery held.
    Starved {
        planet: String,
        population: Option<u32>,
    },
    Position {
        empire: Box<Empire>,
        uniques: Vec<Unique>,
        in_sight: Vec<Sighting>,
    },

    Corrected(Correction),
    ByLetter(Tiding),
}

/// What happens only in a game by letter, where an empire learns later what became of its orders.
#[apply(variants)]
#[non_exhaustive]
pub enum Tiding {
    /// An attack has left, and only its answer will say what it meets.
    Dispatched(Attack),
    /// Its battle is fought as soon as it is answered.
    Declared(Attack),
    /// An invader has won, and another army still holds the planet.
    Held(Site),
    NotBlockaded {
        fleet: String,
        site: Site,
    },
    /// The empire has no such planet or force any more.
    NotThere {
        owner: PlayerId,
        name: String,
    },
    Returned {
        from: PlayerId,
        to: PlayerId,
        goods: Vec<Good>,
    },
    /// A post says that it has resigned, or has no planet left.
    Left(PlayerId),
    StruckOut(PlayerId),
    /// A letter asked for what the rules do not allow.
    Void {
        from: PlayerId,
        number: u32,
        why: String,
    },
}

#[apply(ids)]
pub enum Stage {
    Battles,
    Orders,
    Declarations,
    Evening,
}

/// Why a force changed its place.
#[apply(ids)]
pub enum Cause {
    Ordered,
    Withdrew,
    Beaten,
    PlanetGone,
    Returned,
}

/// What a GM's correction made of something.
#[apply(variants)]
pub enum Correction {
    Stock(Stock),
    Government(Government),
    Research(Research),
    MissedDays(u32),
    Planet(Planet),
    Uncolonized(Planet),
    Force(Force),
    Capped(bool),
}
