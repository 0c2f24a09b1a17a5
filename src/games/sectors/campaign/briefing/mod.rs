//! What happened to a player, what can reach them, and what they have left without an order.

mod bulletin;
mod idle;
mod news;
mod threats;

pub use bulletin::bulletin;
pub use idle::idle;
pub use news::news;
pub use threats::threats;

use super::words;
use crate::games::sectors::sector::Sector;
use crate::games::sectors::tables::{Prices, Ships, Technology};
use crate::prelude::*;
use crate::turns::Note;

/// A player by name, or with `None` the reader.
pub type Who<'a> = Option<&'a str>;

/// One line of a briefing.
#[derive(Debug, Clone, Copy)]
pub enum Tiding<'a> {
    // News
    GameWon(Who<'a>),
    GameDrawn,
    /// `lost` has the winner's ships first.
    Beat {
        winner: Who<'a>,
        loser: Who<'a>,
        at: Sector,
        lost: [Ships; 2],
    },
    Razed(Who<'a>, Sector),
    Stormed {
        by: Who<'a>,
        from: Who<'a>,
        at: Sector,
    },
    BothDied {
        sides: [Who<'a>; 2],
        at: Sector,
    },
    Swayed {
        by: Who<'a>,
        from: Who<'a>,
        at: Sector,
        change: Sway,
    },
    Raided {
        pirate: Who<'a>,
        victim: Who<'a>,
        at: Sector,
        yen: u32,
    },
    RaidFailed(Sector),
    Settled(Who<'a>, &'a [Sector]),
    Civilised(&'a [Sector]),
    /// The reader's influence there was cancelled or outbid.
    Matched(&'a [Sector]),
    Banned {
        by: &'a str,
        at: Sector,
    },
    Built(Ships),
    Researched(Technology),
    /// `rival` is the best of the others.
    Score {
        who: Who<'a>,
        points: u32,
        rival: &'a str,
        rival_points: u32,
    },
    Prices(Prices),
    // Threats
    AboutToWin(&'a str),
    MayAttack {
        rival: &'a str,
        ships: Ships,
        at: &'a [Sector],
        chance: f64,
        may_build: bool,
    },
    MayBuild {
        rival: &'a str,
        at: &'a [Sector],
    },
    MayRaid {
        rival: &'a str,
        at: &'a [Sector],
    },
    MaySway {
        rival: &'a str,
        at: &'a [Sector],
    },
    // Without an order
    IdleInfluence(u32),
    IdleFood(u32),
    IdleShips(Ships, Sector),
    IdleShipyards {
        yen: u32,
        metal: u32,
    },
    IdleScience(&'a [Technology]),
    IdleLeader,
    IdleYen(u32),
}

/// What another's influence did to a held sector.
#[derive(Debug, Clone, Copy)]
pub enum Sway {
    Taken,
    Freed,
    /// Its civilisation is a post now.
    Weakened,
}

impl Tiding<'_> {
    fn note(self, sectors: &[Sector], language: Language) -> Note {
        Note::new(words::tiding(self, language), sectors.iter().map(Sector::to_string).collect())
            .about(self.topic())
    }
}
