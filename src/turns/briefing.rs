//! What happened to a player, what can reach them next turn, and what they have left without an order.

use serde_json::Value;

use super::offers::with_draft;
use super::{Game, PlayerId, Report, State, report_for, view_for};
use crate::battle::{Combat, Sides, battle_value, spoken};
use crate::orders::{Accepted, Opponents};
use crate::prelude::*;
use crate::text::document::Topic;

#[apply(output)]
#[derive(Default)]
#[non_exhaustive]
pub struct Briefing {
    /// What happened to the player in the last turn, weightiest first.
    pub news: Vec<Note>,
    /// What can reach them in the coming turn, most dangerous first.
    pub threats: Vec<Note>,
    /// What has no order in the draft.
    pub idle: Vec<Note>,
}

/// One line of a briefing.
#[apply(output)]
#[non_exhaustive]
pub struct Note {
    pub text: String,
    /// Where to look: hexes, sectors or planets, the chief one first.
    pub hexes: Vec<String>,
    /// The battle that was fought or is threatened, as `workBattle` takes it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub battle: Option<Value>,
    /// The names of that battle's sides.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sides: Option<Sides<String>>,
    /// Whose those sides are.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub players: Option<Opponents>,
    /// The dice of a battle that was fought, with which `workBattle` gives the same result.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rolls: Option<Vec<u32>>,
    /// The chance that a threat succeeds.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub chance: Option<f64>,
    /// The rule that a line of news comes under.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub topic: Option<Topic>,
}

fn opponents(attacker: Option<PlayerId>, defender: PlayerId) -> Option<Opponents> {
    Some(Opponents { attacker: attacker.map(PlayerId::index), defender: defender.index() })
}

impl Accepted {
    pub(crate) fn between(self, attacker: PlayerId, defender: PlayerId) -> Self {
        Self { players: opponents(Some(attacker), defender), ..self }
    }
}

impl Note {
    pub fn new(text: String, hexes: Vec<String>) -> Self {
        Self { text, hexes, battle: None, sides: None, players: None, rolls: None, chance: None, topic: None }
    }

    pub(crate) fn between(self, attacker: impl Into<Option<PlayerId>>, defender: PlayerId) -> Self {
        Self { players: opponents(attacker.into(), defender), ..self }
    }

    pub(crate) fn about(self, topic: impl Into<Option<Topic>>) -> Self {
        Self { topic: topic.into(), ..self }
    }

    #[must_use]
    pub fn with_battle<G: Combat>(self, battle: &G::Battle, sides: Sides<String>) -> Self {
        Self { battle: Some(battle_value::<G>(battle)), sides: Some(sides), ..self }
    }
}

/// A turn as one player, or with no `viewer` the public, may know it.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct LastTurn<'a, G: Game> {
    pub before: &'a State<G>,
    pub events: &'a [G::Event],
    pub report: &'a Report,
    pub after: &'a State<G>,
    pub viewer: Option<PlayerId>,
    pub language: Language,
}

/// Briefs `player` on the position `state` and their draft `orders`. `last` is the view before the turn that led
/// there, and its report. With no player, the news is everybody's, and nothing else is told.
pub fn briefing<G: Game>(
    state: &State<G>,
    last: Option<(&State<G>, &Report)>,
    player: Option<&str>,
    orders: &str,
    language: Option<Language>,
) -> Result<Briefing> {
    let told = news_only(state, last, player, language)?;
    let ahead = player.map(|player| {
        with_draft(state, player, orders, language, |draft| Ok((G::threats(draft), G::idle(draft))))
    });
    let (threats, idle) = ahead.transpose()?.unwrap_or_default();
    Ok(Briefing { threats, idle, ..told })
}

/// A briefing that does not look ahead.
pub(crate) fn news_only<G: Game>(
    state: &State<G>,
    last: Option<(&State<G>, &Report)>,
    player: Option<&str>,
    language: Option<Language>,
) -> Result<Briefing> {
    let shown = last.map(|(before, report)| Shown::to(player, before, report, state)).transpose()?;
    let news = shown.map(|shown| G::news(&shown.last_turn(spoken::<G>(language.unwrap_or(state.language)))));
    Ok(Briefing { news: news.unwrap_or_default(), threats: Vec::new(), idle: Vec::new() })
}

/// A turn without what its reader may not know.
pub(super) struct Shown<G: Game> {
    before: State<G>,
    events: Vec<G::Event>,
    pub report: Report,
    pub after: State<G>,
}

impl<G: Game> Shown<G> {
    pub fn to(player: Option<&str>, before: &State<G>, report: &Report, after: &State<G>) -> Result<Self> {
        let after = view_for(after, player)?;
        // A player who joined since then saw only what the public did.
        let before = view_for(before, player.filter(|name| before.players.find(name).is_ok())).at("view")?;
        let report =
            report_for(report, player.filter(|name| report.players.find(name).is_ok()), G::OPEN_BOARD)
                .at("report")?;
        Ok(Self { before, events: report.events_of::<G>().at("report")?, report, after })
    }

    pub fn last_turn(&self, language: Language) -> LastTurn<'_, G> {
        let Self { before, events, report, after } = self;
        LastTurn { before, events, report, after, viewer: after.viewer_id(), language }
    }
}
