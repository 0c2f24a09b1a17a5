//! A game's place in the list of games: its calls, without its types.

#[cfg(feature = "turns")]
use serde_json::Value;

use super::{Call, battles};
use crate::battle::Combat;
use crate::data::to_json;
use crate::describe::{About, describe_game};
use crate::prelude::*;
#[cfg(feature = "turns")]
use {
    super::turns::{self, TurnCalls},
    crate::{advice::Advisor, turns::Game},
};

pub(super) type Handler = fn(&mut Call) -> Result<String>;

pub struct Entry {
    pub id: &'static str,
    pub(super) about: fn(Language) -> About,
    describe: fn(Language) -> String,
    pub(super) work_battle: Handler,
    pub(super) battle_odds: Handler,
    pub(super) render_battle: Handler,
    #[cfg(feature = "turns")]
    pub(super) check_battle: fn(&Value) -> Result<()>,
    #[cfg(feature = "turns")]
    pub(super) turns: Option<TurnCalls>,
    #[cfg(feature = "turns")]
    pub(super) advise: Option<Handler>,
    /// Adds the JSON Schemas of the game's types to a list of them.
    #[cfg(feature = "schema")]
    pub schemas: [Option<fn(&mut crate::schemas::Schemas)>; 3],
}

impl Entry {
    pub const fn battles<G: Combat>() -> Self {
        Self {
            id: G::ID,
            about: G::about,
            describe: |language| to_json(&describe_game::<G>(language)),
            work_battle: battles::work::<G>,
            battle_odds: battles::odds::<G>,
            render_battle: battles::render::<G>,
            #[cfg(feature = "turns")]
            check_battle: battles::check::<G>,
            #[cfg(feature = "turns")]
            turns: None,
            #[cfg(feature = "turns")]
            advise: None,
            #[cfg(feature = "schema")]
            schemas: [Some(crate::schemas::of_battles::<G>), None, None],
        }
    }

    #[cfg(feature = "turns")]
    pub const fn with_turns<G: Game>(mut self) -> Self {
        self.turns = Some(TurnCalls::of::<G>());
        #[cfg(feature = "schema")]
        {
            self.schemas[1] = Some(crate::schemas::of_turns::<G>);
        }
        self
    }

    #[cfg(feature = "turns")]
    pub const fn with_advice<G: Advisor>(mut self) -> Self {
        self.advise = Some(turns::advise::<G>);
        #[cfg(feature = "schema")]
        {
            self.schemas[2] = Some(crate::schemas::of_advice::<G>);
        }
        self
    }

    pub(super) fn describe(&self, language: Language) -> String {
        let description = (self.describe)(language);
        #[cfg(feature = "turns")]
        if let Some(turns) = &self.turns {
            return turns.described(&description, language);
        }
        description
    }
}
