//! What a thread says of a turn.

use serde_json::Value;

use super::Table;
use super::outcome::{self, Outcome};
use super::post::Thread;
use super::tally::{Seat, Tally};
use crate::base::digest::Digest;
use crate::links::Update;
use crate::prelude::*;
use crate::turns::{Game, PlayerId, State};

#[apply(output)]
#[non_exhaustive]
pub struct ThreadReading {
    /// The hash of the position from which the turn is played.
    pub position: Digest,
    /// Each player who is in the game as the turn begins.
    pub seats: Vec<ThreadSeat>,
    /// How many of the others must vote for the game to go on without a player.
    pub votes_needed: u32,
    /// Whether anybody has opened, after which nobody can seal.
    pub has_openings: bool,
    pub doubts: Vec<ThreadDoubt>,
    /// Whether the thread has lines of a later turn.
    pub has_later_turns: bool,
    /// The thread's lines of this turn and of later ones, without the rest. Put it before the next paste.
    pub kept: String,
    /// The public view after the turn, once that is complete.
    pub next: Option<Value>,
    /// The turn as a GM would publish it. Null also if the game ended by players' leaving, with no turn played.
    pub update: Option<Update>,
}

#[apply(output)]
#[non_exhaustive]
pub struct ThreadSeat {
    pub player: String,
    pub status: SeatStatus,
    /// The seal that stands, or each that may.
    pub seals: Vec<String>,
    /// Who has voted to play this turn without them.
    pub skip_votes: Vec<String>,
    /// Who has voted to put them out of the game.
    pub removal_votes: Vec<String>,
}

#[apply(ids)]
#[non_exhaustive]
pub enum SeatStatus {
    /// No seal of theirs stands.
    ToSeal,
    Sealed,
    Opened,
    /// By vote, the turn is played without their orders.
    Skipped,
    /// By vote, they are out of the game.
    Removed,
    /// They leave the game.
    Leaves,
}

#[apply(output)]
#[non_exhaustive]
pub struct ThreadDoubt {
    pub kind: ThreadDoubtKind,
    pub player: String,
    /// For `disputed-seal`, those whose openings disagree.
    pub witnesses: Vec<String>,
}

#[apply(ids)]
#[non_exhaustive]
pub enum ThreadDoubtKind {
    /// A line of theirs is cut short or changed, or a part of their opening is missing.
    Damaged,
    /// Their lines were made from another position.
    OtherPosition,
    /// They have posted different seals, and none counts until a new one replaces them.
    TwoSeals,
    /// They have a seal that the openings were not made after. It does not count.
    LateSeal,
    /// The openings disagree about which seal is theirs.
    DisputedSeal,
    /// They have an opening that does not fit the seals that count. It does not count.
    FalseOpening,
    /// They opened, but the others have voted to go on without them.
    LateOpening,
    /// They asked to leave after an opening bound them, or when others had voted to skip them. It does not count.
    LateLeaving,
}

/// The order of the thread's posts, their repeats and all else in it make no difference.
pub fn read_thread<G: Game>(view: &State<G>, thread: &str) -> Result<ThreadReading> {
    let table = Table::at(view)?;
    let thread = table.read(thread);
    let tally = Tally::of(&table, &thread);
    let players = &table.view.players;
    let names = |ids: &[PlayerId]| ids.iter().map(|id| players.name(*id).into()).collect();
    let seat = |seat: &Seat| ThreadSeat {
        player: players.name(seat.player).into(),
        status: tally.status(seat),
        seals: seat.candidates().into_iter().flatten().map(hex::encode).collect(),
        skip_votes: names(&seat.skip_votes),
        removal_votes: names(&seat.removal_votes),
    };
    let mut doubts = Vec::new();
    for seat in &tally.seats {
        doubts.extend(doubts_about(seat, &thread).map(|kind| {
            let mut witnesses: Vec<PlayerId> = seat.witnessed.iter().map(|(witness, _)| *witness).collect();
            witnesses.dedup();
            let witnesses =
                if kind == ThreadDoubtKind::DisputedSeal { names(&witnesses) } else { Vec::new() };
            ThreadDoubt { kind, player: players.name(seat.player).into(), witnesses }
        }));
    }
    let Outcome { next, update } = outcome::of(&table, &tally)?;
    Ok(ThreadReading {
        position: table.position,
        seats: tally.seats.iter().map(seat).collect(),
        votes_needed: tally.votes_needed as u32,
        has_openings: tally.has_openings(),
        doubts,
        has_later_turns: thread.has_later_turns,
        kept: thread.kept.clone(),
        next,
        update,
    })
}

fn doubts_about(seat: &Seat, thread: &Thread) -> impl Iterator<Item = ThreadDoubtKind> {
    use ThreadDoubtKind::*;
    let (player, candidates) = (seat.player, seat.candidates());
    let (is_present, is_witnessed) = (seat.absence.is_none(), !seat.witnessed.is_empty());
    let is_unused = |seal| !candidates.contains(&seal);
    let opens_another = seat.openings.iter().any(|opening| is_unused(opening.seal_of(player)));
    let checks = [
        (Damaged, is_present && thread.damaged.contains(&player)),
        (OtherPosition, thread.elsewhere.contains(&player)),
        (TwoSeals, is_present && !is_witnessed && candidates.len() > 1),
        (LateSeal, is_present && seat.posted.iter().any(|seal| is_unused(Some(*seal)))),
        (DisputedSeal, is_present && is_witnessed && candidates.len() > 1),
        (FalseOpening, is_present && (seat.has_false_opening || opens_another)),
        (LateOpening, !is_present && !seat.openings.is_empty()),
        (LateLeaving, seat.asks_to_leave && matches!(seat.absence, None | Some(SeatStatus::Skipped))),
    ];
    checks.into_iter().filter_map(|(kind, holds)| holds.then_some(kind))
}
