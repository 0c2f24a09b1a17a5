//! What the posts of a turn come to: who plays it, under which seal, and who has opened.

use alloc::collections::BTreeSet;

use super::post::{Opening, Post, Thread};
use super::{Bits, SeatStatus, Table};
use crate::prelude::*;
use crate::turns::{Game, PlayerId};

/// A player who is in the game as the turn begins.
pub struct Seat<'a> {
    pub player: PlayerId,
    pub skip_votes: Vec<PlayerId>,
    pub removal_votes: Vec<PlayerId>,
    /// Why the turn is played without them, if it is.
    pub absence: Option<SeatStatus>,
    pub asks_to_leave: bool,
    /// The seals that they posted and did not replace.
    pub posted: BTreeSet<Bits>,
    /// What openings say that their seal is, and whose openings. These outweigh posts, which can be edited.
    pub witnessed: Vec<(PlayerId, Option<Bits>)>,
    /// Those that open the seal which they name as their own.
    pub openings: Vec<&'a Opening>,
    pub has_false_opening: bool,
}

pub struct Tally<'a> {
    pub seats: Vec<Seat<'a>>,
    /// More than half of the other players.
    pub votes_needed: usize,
}

impl Opening {
    pub fn seal_of(&self, player: PlayerId) -> Option<Bits> {
        self.after.get(player.index()).copied().flatten()
    }
}

impl Seat<'_> {
    /// Each seal that may be theirs. `None` stands for an opening that was made without one.
    pub fn candidates(&self) -> BTreeSet<Option<Bits>> {
        if self.witnessed.is_empty() {
            return self.posted.iter().copied().map(Some).collect();
        }
        self.witnessed.iter().map(|(_, seal)| *seal).collect()
    }

    pub fn seal(&self) -> Option<Bits> {
        let candidates = self.candidates();
        if candidates.len() == 1 { candidates.first().copied().flatten() } else { None }
    }

    /// Whether somebody else has opened after a seal of theirs.
    fn is_bound(&self) -> bool {
        self.witnessed.iter().any(|(witness, seal)| *witness != self.player && seal.is_some())
    }
}

impl<'a> Tally<'a> {
    pub fn of<G: Game>(table: &Table<G>, thread: &'a Thread) -> Self {
        let playing = || table.view.players.playing();
        let votes_needed = playing().count().saturating_sub(1) / 2 + 1;
        let mut seats: Vec<Seat> =
            playing().map(|player| seat(table, thread, player, votes_needed)).collect();
        drop_dissent(&mut seats);
        let witnesses: Vec<(PlayerId, &Opening)> = (seats.iter().filter(|seat| seat.absence.is_none()))
            .flat_map(|seat| seat.openings.iter().map(|opening| (seat.player, *opening)))
            .collect();
        for seat in &mut seats {
            let player = seat.player;
            // Nobody's word on their own seal counts against another's.
            let has_others = witnesses.iter().any(|(witness, _)| *witness != player);
            seat.witnessed = (witnesses.iter().filter(|(witness, _)| !has_others || *witness != player))
                .map(|(witness, opening)| (*witness, opening.seal_of(player)))
                .collect();
            // Else one could see the others' orders, or the result, and undo the turn by leaving.
            if seat.asks_to_leave && seat.absence.is_none() && !seat.is_bound() && seat.openings.is_empty() {
                seat.absence = Some(SeatStatus::Leaves);
            }
        }
        Self { seats, votes_needed }
    }

    pub fn seat(&self, player: PlayerId) -> Option<&Seat<'a>> {
        self.seats.iter().find(|seat| seat.player == player)
    }

    /// Those who play this turn.
    pub fn present(&self) -> impl Iterator<Item = &Seat<'a>> {
        self.seats.iter().filter(|seat| seat.absence.is_none())
    }

    pub fn has_openings(&self) -> bool {
        self.present().any(|seat| !seat.openings.is_empty())
    }

    /// Their opening, if it was made after the very seals that stand.
    pub fn opening_of(&self, seat: &Seat<'a>) -> Option<&'a Opening> {
        let agrees = |opening: &Opening, other: &Seat| {
            other.seal().is_some_and(|seal| opening.seal_of(other.player) == Some(seal))
        };
        seat.openings.iter().copied().find(|opening| self.present().all(|other| agrees(opening, other)))
    }

    pub fn status(&self, seat: &Seat<'a>) -> SeatStatus {
        match (seat.absence, seat.seal(), self.opening_of(seat)) {
            (Some(absence), ..) => absence,
            (None, None, _) => SeatStatus::ToSeal,
            (None, Some(_), None) => SeatStatus::Sealed,
            (None, Some(_), Some(_)) => SeatStatus::Opened,
        }
    }
}

/// Once all have opened after the same seals, no further opening can cast doubt on those, and so undo the turn.
fn drop_dissent(seats: &mut [Seat]) {
    let present = || seats.iter().filter(|seat| seat.absence.is_none());
    let players: Vec<PlayerId> = present().map(|seat| seat.player).collect();
    let seals_in =
        |opening: &Opening| players.iter().map(|player| opening.seal_of(*player)).collect::<Vec<_>>();
    let lists_of =
        |seat: &Seat| seat.openings.iter().map(|opening| seals_in(opening)).collect::<BTreeSet<_>>();
    let lists: Vec<_> = present().map(lists_of).collect();
    let is_agreed = |seals: &&Vec<Option<Bits>>| {
        let mut all = present().zip(&lists).zip(*seals);
        all.all(|((seat, own), seal)| if seal.is_some() { own.contains(*seals) } else { seat.asks_to_leave })
    };
    let agreed: BTreeSet<_> = lists.iter().flatten().filter(is_agreed).collect();
    if agreed.len() != 1 {
        return;
    }
    for seat in seats.iter_mut().filter(|seat| seat.absence.is_none()) {
        let count = seat.openings.len();
        seat.openings.retain(|opening| agreed.contains(&seals_in(opening)));
        seat.has_false_opening |= seat.openings.len() < count;
    }
}

fn seat<'a, G: Game>(
    table: &Table<G>,
    thread: &'a Thread,
    player: PlayerId,
    votes_needed: usize,
) -> Seat<'a> {
    let voters = |vote: Post| -> Vec<PlayerId> {
        let cast = thread.posts.iter().filter(|(author, post)| *author != player && *post == vote);
        cast.map(|(author, _)| *author).collect()
    };
    let (skip_votes, removal_votes) = (voters(Post::Skip(player)), voters(Post::Remove(player)));
    let absence = if removal_votes.len() >= votes_needed {
        Some(SeatStatus::Removed)
    } else {
        (skip_votes.len() >= votes_needed).then_some(SeatStatus::Skipped)
    };
    let (mut sealed, mut replaced, mut openings) = (BTreeSet::new(), BTreeSet::new(), Vec::new());
    let (mut asks_to_leave, mut has_false_opening) = (false, false);
    for (_, post) in thread.posts.iter().filter(|(author, _)| *author == player) {
        match post {
            Post::Seal { hash, replaces } => {
                sealed.insert(*hash);
                replaced.extend(replaces);
            }
            Post::Opening(opening)
                if opening.seal_of(player) == Some(table.seal_of(player, &opening.salt, &opening.orders)) =>
            {
                openings.push(opening);
            }
            Post::Opening(_) => has_false_opening = true,
            Post::Leave => asks_to_leave = true,
            Post::Skip(_) | Post::Remove(_) => {}
        }
    }
    Seat {
        player,
        skip_votes,
        removal_votes,
        absence,
        asks_to_leave,
        posted: &sealed - &replaced,
        witnessed: Vec::new(),
        openings,
        has_false_opening,
    }
}
