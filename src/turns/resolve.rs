//! Resolving a turn.

use super::proof::{DiceKind, Proof};
use super::state::{commitment, turn_key};
use super::validate::refusal;
use super::view::{figures_by_player, hidden};
use super::{Game, PlayedOrders, Report, Roster, State, Submitted, Turn};
use crate::base::data::to_value;
use crate::base::digest::Digest;
use crate::base::format::{FORMAT, StoredType};
use crate::base::limits;
use crate::battle::{Dice, DiceSource};
use crate::orders::cap_problems;
use crate::prelude::*;

#[apply(record)]
pub struct Submission {
    pub player: String,
    pub orders: String,
}

#[apply(record)]
#[derive(Default)]
pub struct TurnOptions {
    /// Mixed into the turn's key, so that not even the GM knows the dice ahead.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub entropy: Option<String>,
    /// Real dice, in place of the game's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rolls: Option<Vec<u32>>,
}

#[derive(Debug, Clone, PartialEq, serde::Serialize)]
#[serde(bound = "")]
pub struct Resolved<G: Game> {
    pub state: State<G>,
    pub report: Report,
}

/// On a view of an open-board game this is a rehearsal.
pub fn resolve_turn<G: Game>(
    state: &State<G>,
    submissions: &[Submission],
    options: &TurnOptions,
) -> Result<Resolved<G>> {
    state.check()?;
    let Some(secret) = &state.secret else {
        if !G::OPEN_BOARD {
            fail!(NotInView, "A view holds too little to resolve a turn: use the whole game.");
        }
        let mut view = state.clone();
        view.rehearsal = true;
        let key = Digest::of("rehearsal", &[&state.commitment.0]);
        return play(view, submissions, options, &key, commitment(&key));
    };
    let key = turn_key(secret, state.turn);
    let next_commitment = commitment(&turn_key(secret, state.turn + 1));
    let mut resolved = play(state.clone(), submissions, options, &key, next_commitment)?;
    if G::OPEN_BOARD {
        resolved.report.proof = Some(Proof::new(state, &resolved, key, options));
    }
    Ok(resolved)
}

/// The turn itself, which a proof replays.
pub(super) fn play<G: Game>(
    mut state: State<G>,
    submissions: &[Submission],
    options: &TurnOptions,
    key: &Digest,
    next_commitment: Digest,
) -> Result<Resolved<G>> {
    if state.outcome.is_some() {
        fail!(GameOver, "The game is over, so it has no more turns.");
    }
    limits::at_most(state.turn.into(), limits::TURNS.into(), "turns")?;
    let mut turn = Turn::new(dice(key, options, state.language)?, true);
    let mut submitted = admit(&state.players, submissions, state.language, &mut turn.orders)?;
    if G::OPEN_BOARD {
        submitted.sort_by_key(|submitted| submitted.player);
    }
    let amendments = core::mem::take(&mut state.amendments);
    G::resolve(&mut state, &submitted, &mut turn)?;
    turn.dice.finish()?;
    turn.orders.sort_by_key(|orders| orders.player);
    turn.orders.iter_mut().for_each(|orders| cap_problems(&mut orders.problems, state.language));

    let (played, commitment) = (state.turn, state.commitment);
    state.turn += 1;
    state.commitment = next_commitment;
    let report = Report {
        format: FORMAT,
        r#type: StoredType::Report,
        game: G::ID.into(),
        version: crate::base::VERSION.into(),
        id: state.id.clone(),
        title: state.title.clone(),
        language: state.language,
        turn: played,
        players: state.players.clone(),
        house_rules: to_value(&state.house_rules),
        viewer: None,
        rehearsal: state.rehearsal,
        amendments,
        orders: turn.orders,
        events: turn.events,
        standings: figures_by_player(&hidden(&state, None)),
        outcome: state.outcome.clone(),
        dice: DiceKind::of(options),
        entropy: options.entropy.clone(),
        commitment,
        next_commitment,
        next_entropy_source: state.entropy_source.clone(),
        proof: None,
    };
    Ok(Resolved { state, report })
}

/// The state that [`resolve_turn`] reaches with this `entropy`, without the cost of a report or a proof.
pub(super) fn play_unrecorded<G: Game>(
    state: &mut State<G>,
    mut submitted: Vec<Submitted>,
    entropy: &str,
) -> Result<()> {
    let Some(secret) = state.secret else {
        fail!(NotInView, "A view holds too little to be played out: use the whole game.");
    };
    let options = TurnOptions { entropy: Some(entropy.into()), rolls: None };
    let mut turn = Turn::new(dice(&turn_key(&secret, state.turn), &options, state.language)?, false);
    if G::OPEN_BOARD {
        submitted.sort_by_key(|submitted| submitted.player);
    }
    state.amendments.clear();
    G::resolve(state, &submitted, &mut turn)?;
    state.turn += 1;
    state.commitment = commitment(&turn_key(&secret, state.turn));
    Ok(())
}

fn dice(key: &Digest, options: &TurnOptions, language: Language) -> Result<Dice> {
    Ok(match (&options.rolls, &options.entropy) {
        (Some(_), Some(_)) => {
            fail!(ConflictingOptions, "Give entropy or rolls, not both: real dice use no key.")
        }
        (Some(rolls), None) => Dice::new(DiceSource::Rolls(rolls.clone()), language),
        (None, Some(entropy)) => {
            Dice::from_key(Digest::of("entropy", &[&key.0, entropy.as_bytes()]), language)
        }
        (None, None) => Dice::from_key(*key, language),
    })
}

/// The submissions that the game is to read. Those that it cannot are recorded in `refused`.
fn admit<'a>(
    players: &Roster,
    submissions: &'a [Submission],
    language: Language,
    refused: &mut Vec<PlayedOrders>,
) -> Result<Vec<Submitted<'a>>> {
    let (mut seen, mut admitted) = (Vec::new(), Vec::new());
    for (index, Submission { player, orders: text }) in submissions.iter().enumerate() {
        let at = |error: Error| error.at("player").at_item("submissions", index);
        let player = players.find(player).map_err(at)?;
        if seen.contains(&player) {
            let message = format!("{} has two submissions. Keep the one that counts.", players.name(player));
            return Err(at(Error::of(ErrorCode::DuplicateSubmission, message)));
        }
        seen.push(player);
        match refusal(players, player, text, false, language) {
            None => admitted.push(Submitted { player, text }),
            Some(_) if text.trim().is_empty() => {}
            Some(why) => {
                refused.push(PlayedOrders { player, readings: Vec::new(), skipped: 1, problems: vec![why] })
            }
        }
    }
    Ok(admitted)
}
