//! A player's orders before the turn: checking, heading and filing them.

use super::completion::add_replacements;
use super::thread::read;
use super::{Draft, Game, PlayerId, Roster, State, view_for};
use crate::base::limits;
use crate::battle::spoken;
use crate::orders::{Heading, Validation, cap_problems};
use crate::prelude::*;
use crate::text::words::TurnPhrase;
use crate::text::{Problem, Span, excerpt, lex, same_name};

/// Works from the player's view, so it can leak nothing. Words come in `language`, or else in the game's.
pub fn validate_orders<G: Game>(
    state: &State<G>,
    player: &str,
    text: &str,
    language: Option<Language>,
) -> Result<Validation> {
    let view = view_for(state, Some(player))?;
    let player = view.players.find(player)?;
    let language = spoken::<G>(language.unwrap_or(view.language));
    let mut validation = Validation::default();
    if let Some(problem) = refusal(&view.players, player, text, view.outcome.is_some(), language) {
        validation.problems.extend((!text.trim().is_empty()).then_some(problem));
    } else {
        validation = G::validate(&view, player, text, language);
        validation.settle();
        add_replacements(&Draft { view: &view, player, text, language }, &mut validation);
        let all_quoted = validation.problems.iter().any(|problem| problem.is(ProblemCode::Quoted));
        if let Some(heading) = Heading::find(text, &view.players.all_names(), all_quoted) {
            validation.problems.extend(doubt(
                &heading,
                &view.id,
                view.turn,
                view.players.name(player),
                language,
            ));
        }
    }
    validation.settle();
    cap_problems(&mut validation.problems, language);
    Ok(validation)
}

/// Why none of a message can be read, if so.
pub(super) fn refusal(
    players: &Roster,
    player: PlayerId,
    text: &str,
    over: bool,
    language: Language,
) -> Option<Problem> {
    let (code, phrase) = if text.len() > limits::ORDER_BYTES {
        (ProblemCode::OverLimit, TurnPhrase::TooLong { most_kib: limits::ORDER_BYTES / 1024 })
    } else if over {
        (ProblemCode::GameOver, TurnPhrase::GameOver)
    } else if players.is_out(player) {
        (ProblemCode::PlayerOut, TurnPhrase::PlayerIsOut(players.name(player)))
    } else {
        return None;
    };
    Some(code.error(Span::START, language.tell(phrase)))
}

fn doubt(heading: &Heading, id: &str, turn: u32, player: &str, language: Language) -> Option<Problem> {
    let named = excerpt(&heading.player);
    let (code, phrase) = if heading.id != id {
        (ProblemCode::OtherGame, TurnPhrase::OtherGame)
    } else if heading.turn != turn {
        (ProblemCode::StaleTurn, TurnPhrase::StaleTurn { written: heading.turn, current: turn })
    } else if !same_name(&heading.player, player) {
        (ProblemCode::OtherPlayer, TurnPhrase::OtherPlayer(&named))
    } else {
        return None;
    };
    Some(code.warning(heading.span, language.tell(phrase)))
}

/// The orders under a line that names the game, the turn and the player.
pub fn head_orders<G: Game>(state: &State<G>, player: &str, text: &str) -> Result<String> {
    let player = state.players.name(state.players.find(player)?);
    let heading =
        Heading::write(G::about(state.language).name, &state.id, state.turn, player, state.language);
    Ok(format!("{heading}\n{}\n", text.trim()))
}

/// What a message's heading says.
#[apply(output)]
pub struct Filing {
    /// Null if the heading names nobody in this game.
    pub player: Option<String>,
    pub turn: u32,
    pub same_game: bool,
}

/// Reads the heading of a message, if it has one.
pub fn file_orders<G: Game>(state: &State<G>, text: &str) -> Option<Filing> {
    let heading = own_heading(state, text)?;
    let player = state.players.find(&heading.player).ok().map(|player| state.players.name(player).into());
    Some(Filing { player, turn: heading.turn, same_game: heading.id == state.id })
}

/// A quoted heading says nothing of orders that the message gives outside the quotation.
pub(super) fn own_heading<G: Game>(state: &State<G>, text: &str) -> Option<Heading> {
    if text.len() > limits::ORDER_BYTES {
        return None;
    }
    let names = state.players.all_names();
    if let Some(heading) = Heading::find(text, &names, false) {
        return Some(heading);
    }
    let quoted = Heading::find(text, &names, true)?;
    let Validation { orders, problems, .. } = read(state, Some(&quoted.player), text).unwrap_or_default();
    let faults = problems.iter().filter(|problem| problem.is_error() && !problem.is(ProblemCode::Quoted));
    let places: Vec<_> =
        (orders.iter().map(|it| (it.line, it.column))).chain(faults.map(|it| (it.line, it.column))).collect();
    let mut tokens = lex(text, &names, true).into_iter().flat_map(|line| line.tokens);
    let has_own = tokens.any(|it| it.quote_depth == 0 && places.contains(&(it.span.line, it.span.column)));
    (!has_own).then_some(quoted)
}
