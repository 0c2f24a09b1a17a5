//! The list of games, and each one's calls without its types.

use serde_json::Value;

use super::{Call, Reply, battles};
#[cfg(feature = "turns")]
use super::{
    showing::{PLAYS, ShowCalls},
    turns::TurnCalls,
};
use crate::base::input;
use crate::battle::describe::About;
#[cfg(not(feature = "turns"))]
use crate::battle::describe::describe_game_under as describe;
use crate::games;
use crate::prelude::*;
#[cfg(feature = "turns")]
use crate::turns::describe_campaign_under as describe;

/// All that a listed game implements.
#[cfg(feature = "turns")]
pub trait Listed: crate::turns::Game + crate::battle::advice::Advisor {}
#[cfg(feature = "turns")]
impl<G: crate::turns::Game + crate::battle::advice::Advisor> Listed for G {}
#[cfg(not(feature = "turns"))]
use crate::battle::Combat as Listed;

/// A list of `$entry::of` each game. Building with `--cfg calculator --cfg 'calculator="hive"'` keeps that game alone,
/// and with the first of those only, no game.
macro_rules! every_game {
    ($entry:ty) => {
        &[
            #[cfg(any(not(calculator), calculator = "galaxy2"))]
            <$entry>::of::<games::galaxy2::Galaxy2>(),
            #[cfg(any(not(calculator), calculator = "hive"))]
            <$entry>::of::<games::hive::Hive>(),
            #[cfg(any(not(calculator), calculator = "galax"))]
            <$entry>::of::<games::galax::Galax>(),
            #[cfg(any(not(calculator), calculator = "sectors"))]
            <$entry>::of::<games::sectors::Sectors>(),
        ]
    };
}

/// Every game's id, for messages. A calculator's engine holds one game, but should name the others to who mistypes.
pub(super) const IDS: [&str; 4] = {
    use crate::battle::Combat;
    [games::galaxy2::Galaxy2::ID, games::hive::Hive::ID, games::galax::Galax::ID, games::sectors::Sectors::ID]
};

/// Every game that the JSON API offers.
pub const GAMES: &[Entry] = every_game!(Entry);

#[non_exhaustive]
pub struct Entry {
    pub id: &'static str,
    /// Adds the JSON Schemas of the game's types to a list of them.
    #[cfg(feature = "schema")]
    pub schemas: fn(&mut super::schemas::Schemas),
}

impl Entry {
    pub const fn of<G: Listed>() -> Self {
        Self {
            id: G::ID,
            #[cfg(feature = "schema")]
            schemas: super::schemas::of_game::<G>,
        }
    }
}

pub(super) type Handler<R> = fn(&mut Call) -> Result<R>;

/// One game's calls, which answer with an `R`.
pub(super) struct Calls<R> {
    pub id: &'static str,
    pub about: fn(Language) -> About,
    pub describe: fn(&Value, Language) -> Result<R>,
    pub work_battle: Handler<R>,
    pub battle_odds: Handler<R>,
    pub render_battle: Handler<R>,
    #[cfg(feature = "turns")]
    pub showing: ShowCalls<R>,
    #[cfg(feature = "turns")]
    pub turns: Option<TurnCalls<R>>,
}

impl<R: Reply> Calls<R> {
    pub const ALL: &[Self] = every_game!(Self);

    const fn of<G: Listed>() -> Self {
        Self {
            id: G::ID,
            about: G::about,
            describe: |rules, language| {
                let rules = input::read::<Option<G::HouseRules>>(rules).at("houseRules")?;
                Ok(R::of(&describe::<G>(&rules.unwrap_or_default(), language)))
            },
            work_battle: battles::work::<G, R>,
            battle_odds: battles::odds::<G, R>,
            render_battle: battles::render::<G, R>,
            #[cfg(feature = "turns")]
            showing: ShowCalls::of::<G>(),
            #[cfg(feature = "turns")]
            turns: if PLAYS { Some(TurnCalls::of::<G>()) } else { None },
        }
    }
}
