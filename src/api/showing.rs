//! The calls that show a campaign. An engine that is built for one game has these, and none that plays.

use serde_json::Value;

use super::battles::RenderOptions;
use super::{Call, Reply, game_of};
use crate::base::format::StoredType;
use crate::base::input;
use crate::links::{Campaign, History, PlayedTurn, Update, stored};
use crate::prelude::*;
use crate::text::document::Markup;
use crate::turns::{self, Game, Report, State};

pub(super) const PLAYS: bool = !cfg!(calculator);

pub(super) struct ShowCalls<R> {
    open_board: bool,
    render_report: fn(&Report, &RenderOptions) -> Result<String>,
    briefing: fn(&Call) -> Result<R>,
    standings: fn(&Value) -> Result<R>,
    view_for: fn(&Call) -> Result<R>,
    check_state: fn(&Value) -> Result<()>,
    check_events: fn(&Report) -> Result<()>,
}

impl<R: Reply> ShowCalls<R> {
    pub const fn of<G: Game>() -> Self {
        Self {
            open_board: G::OPEN_BOARD,
            render_report: render_report::<G>,
            briefing: briefing::<G, R>,
            standings: |state| Ok(R::verbatim(&turns::standings(&read_state::<G>(state)?)?)),
            view_for: |call| Ok(R::of(&turns::view_for(&read_state::<G>(call.argument(0))?, viewer(call)?)?)),
            check_state: |state| read_state::<G>(state)?.check(),
            check_events: |report| report.events_of::<G>().map(drop),
        }
    }
}

pub(super) fn only_shows() -> Error {
    Error::of(ErrorCode::UnknownCall, "This engine only shows games.".into())
}

fn calls_for<R: Reply>(value: &Value) -> Result<&'static ShowCalls<R>> {
    Ok(&game_of(value)?.showing)
}

pub(super) fn call<R: Reply>(name: &str, call: &mut Call) -> Result<R> {
    let first = call.argument(0);
    match name {
        "renderReport" => {
            let calls = calls_for::<R>(first)?;
            (calls.render_report)(&read_report(first)?, &call.options(1)?).map(|post| R::of(&post))
        }
        "viewFor" if stored::type_of(first)? == StoredType::Report => {
            let open_board = calls_for::<R>(first)?.open_board;
            Ok(R::of(&turns::report_for(&read_report(first)?, viewer(call)?, open_board)?))
        }
        "viewFor" => (calls_for::<R>(first)?.view_for)(call),
        "standings" => (calls_for::<R>(first)?.standings)(first),
        "briefing" => (calls_for::<R>(first)?.briefing)(call),
        "checkStored" => check_stored::<R>(first).map(|found| R::of(&found)),
        _ if PLAYS => super::turns::call(name, call),
        _ => Err(only_shows()),
    }
}

fn render_report<G: Game>(report: &Report, options: &RenderOptions) -> Result<String> {
    let document = turns::report_document::<G>(report, options.audience.as_deref(), options.language)?;
    Ok(match (options.format.unwrap_or_default(), options.topics) {
        (Markup::Html, Some(true)) => document.render_with_topics(),
        (markup, _) => document.render(markup),
    })
}

fn viewer<'a>(call: &Call<'a, '_>) -> Result<Option<&'a str>> {
    if call.argument(1).is_null() { Ok(None) } else { call.text(1, "player").map(Some) }
}

fn read_report(value: &Value) -> Result<Report> {
    stored::expect(value, &[StoredType::Report])?;
    input::read(value)
}

/// The view before the turn, its report, and the view after it.
pub(super) fn read_update<G: Game>(value: &Value) -> Result<(State<G>, Report, State<G>)> {
    let Update { view, report, next, .. } = input::read(value)?;
    Ok((read_state(&view).at("view")?, read_report(&report).at("report")?, read_state(&next).at("next")?))
}

pub(super) fn read_state<G: Game>(value: &Value) -> Result<State<G>> {
    stored::expect(value, &[StoredType::Game, StoredType::View])?;
    input::read(value)
}

#[derive(Default, serde::Deserialize)]
#[serde(deny_unknown_fields)]
struct BriefingOptions {
    orders: Option<String>,
    language: Option<Language>,
}

fn briefing<G: Game, R: Reply>(call: &Call) -> Result<R> {
    let BriefingOptions { orders, language } = call.options(2)?;
    let brief = |state: &State<G>, last| {
        let player = viewer(call)?;
        match player {
            Some(_) if PLAYS => {
                turns::briefing(state, last, player, orders.as_deref().unwrap_or_default(), language)
            }
            Some(_) => Err(only_shows()),
            None => turns::news_only(state, last, None, language),
        }
    };
    let first = call.argument(0);
    if stored::type_of(first)? != StoredType::Update {
        return brief(&read_state(first)?, None).map(|briefing| R::of(&briefing));
    }
    let (before, report, after) = read_update(first)?;
    brief(&after, Some((&before, &report))).map(|briefing| R::of(&briefing))
}

/// Refuses a stored value that would not open whole, and returns its type.
fn check_stored<R: Reply>(value: &Value) -> Result<StoredType> {
    let found = stored::type_of(value)?;
    let part = |part: &Value, wanted: StoredType| {
        stored::expect(part, &[wanted])?;
        if part.get("game") != value.get("game") {
            return Err(Error::invalid_state("game", "This part belongs to another game."));
        }
        check_stored::<R>(part).map(drop)
    };
    let played = |turn: &PlayedTurn| {
        part(&turn.report, StoredType::Report).at("report")?;
        part(&turn.state, StoredType::Game).at("state")
    };
    match found {
        StoredType::Game | StoredType::View => (calls_for::<R>(value)?.check_state)(value)?,
        StoredType::Report => (calls_for::<R>(value)?.check_events)(&read_report(value)?)?,
        StoredType::Update => {
            let update: Update = input::read(value)?;
            part(&update.view, StoredType::View).at("view")?;
            part(&update.report, StoredType::Report).at("report")?;
            part(&update.next, StoredType::View).at("next")?;
        }
        StoredType::History => {
            let history: History = input::read(value)?;
            part(&history.start, StoredType::View).at("start")?;
            for (index, turn) in history.turns.iter().enumerate() {
                part(&turn.report, StoredType::Report).at("report").at_item("turns", index)?;
                part(&turn.state, StoredType::View).at("state").at_item("turns", index)?;
            }
        }
        StoredType::Campaign => {
            let campaign: Campaign = input::read(value)?;
            part(&campaign.start, StoredType::Game).at("start")?;
            part(&campaign.state, StoredType::Game).at("state")?;
            for (index, turn) in campaign.turns.iter().enumerate() {
                played(turn).at_item("turns", index)?;
            }
            for (index, undone) in campaign.undone.iter().enumerate() {
                played(&undone.turn).at("turn").at_item("undone", index)?;
                part(&undone.state, StoredType::Game).at("state").at_item("undone", index)?;
            }
        }
        _ if PLAYS => super::turns::check_stored::<R>(value, found)?,
        _ => return Err(only_shows()),
    }
    Ok(found)
}
