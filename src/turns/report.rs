//! The record of a turn.

use alloc::collections::BTreeMap;

use serde_json::Value;

use super::{Amendment, DiceKind, Game, Outcome, PlayerId, Proof, Roster, State};
use crate::base::data::to_value;
use crate::base::digest::Digest;
use crate::base::format::StoredType;
use crate::base::input;
use crate::orders::Validation;
use crate::prelude::*;
use crate::text::{Problem, Span};

#[apply(record)]
pub struct Report {
    pub format: u32,
    pub r#type: StoredType,
    pub game: String,
    /// The version of the engine that resolved the turn; absent for the first.
    #[serde(default = "first_version", skip_serializing_if = "is_first_version")]
    pub version: String,
    pub id: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    pub language: Language,
    /// The turn that was played.
    pub turn: u32,
    pub players: Roster,
    pub house_rules: Value,
    /// The player for whom it was filtered.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub viewer: Option<String>,
    /// Played on a view, with throwaway dice.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rehearsal: bool,
    pub amendments: Vec<Amendment>,
    pub orders: Vec<PlayedOrders>,
    pub events: Vec<Told>,
    /// The public standings after the turn, in the order of the players.
    pub standings: Vec<BTreeMap<String, i64>>,
    pub outcome: Option<Outcome>,
    pub dice: DiceKind,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub entropy: Option<String>,
    /// The commitment to this turn's key.
    pub commitment: Digest,
    pub next_commitment: Digest,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub next_entropy_source: Option<String>,
    /// In the open-board games: what `verifyTurn` takes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub proof: Option<Proof>,
}

const FIRST_VERSION: &str = "0.1.0";

impl Report {
    pub(crate) fn is_by_first_release(&self) -> bool {
        is_first_version(&self.version)
    }
}

fn first_version() -> String {
    FIRST_VERSION.into()
}

fn is_first_version(version: &str) -> bool {
    version == FIRST_VERSION
}

/// What became of one player's orders.
#[apply(record)]
pub struct PlayedOrders {
    pub player: PlayerId,
    pub readings: Vec<String>,
    /// How many faults there were.
    pub skipped: u32,
    /// The faults. They can quote the message, so only that player's report keeps them.
    pub problems: Vec<Problem>,
}

impl PlayedOrders {
    pub(crate) fn of(player: PlayerId, mut validation: Validation) -> Self {
        validation.settle();
        validation.problems.retain(|problem| problem.is_error());
        Self {
            player,
            readings: validation.orders.into_iter().map(|order| order.reading).collect(),
            skipped: validation.problems.len() as u32,
            problems: validation.problems,
        }
    }

    /// Whether the message was turned away unread for its length, so that the turn ran as if it had never come.
    pub(crate) fn was_refused_whole(&self) -> bool {
        let is_about_whole =
            |problem: &Problem| problem.is(ProblemCode::OverLimit) && problem.span() == Span::START;
        self.readings.is_empty() && matches!(self.problems.as_slice(), [only] if is_about_whole(only))
    }
}

#[apply(variants)]
#[derive(Default)]
pub enum Audience {
    #[default]
    Public,
    Only(Vec<PlayerId>),
}

impl Audience {
    pub fn player(player: PlayerId) -> Self {
        Self::Only(vec![player])
    }

    pub fn includes(&self, viewer: Option<PlayerId>) -> bool {
        match self {
            Self::Public => true,
            Self::Only(players) => viewer.is_some_and(|viewer| players.contains(&viewer)),
        }
    }
}

/// One of the game's events, and who may know of it.
#[apply(record)]
pub struct Told {
    #[serde(default, skip_serializing_if = "is_default")]
    pub to: Audience,
    pub event: Value,
}

impl Told {
    pub(super) fn read_all<G: Game>(told: &[Self]) -> Result<Vec<G::Event>> {
        let read =
            |(index, told): (usize, &Self)| input::read(&told.event).at("event").at_item("events", index);
        told.iter().enumerate().map(read).collect()
    }
}

impl Report {
    /// The report of the coming turn as it stands before the turn is played: it has only the corrections.
    pub(crate) fn of_corrections<G: Game>(view: &State<G>) -> Self {
        Self {
            format: view.format,
            r#type: StoredType::Report,
            game: G::ID.into(),
            version: crate::base::VERSION.into(),
            id: view.id.clone(),
            title: view.title.clone(),
            language: view.language,
            turn: view.turn,
            players: view.players.clone(),
            house_rules: to_value(&view.house_rules),
            viewer: view.viewer.clone(),
            rehearsal: view.rehearsal,
            amendments: view.amendments.clone(),
            orders: Vec::new(),
            events: Vec::new(),
            standings: Vec::new(),
            outcome: view.outcome.clone(),
            dice: DiceKind::of(&super::TurnOptions::default()),
            entropy: None,
            commitment: view.commitment,
            next_commitment: view.commitment,
            next_entropy_source: view.entropy_source.clone(),
            proof: None,
        }
    }

    /// The turn's events, as the game's own type.
    pub fn events_of<G: Game>(&self) -> Result<Vec<G::Event>> {
        Told::read_all::<G>(&self.events)
    }
}
