//! A shot at a ship and a range: `laser at Ark at range 3`, `lasers at ranges 2 and 3 tracking Ark`.

use super::Orders;
use super::scan::{Clause, last_of};
use super::tokens::{read_count, sees_hex};
use super::vocabulary::{Term, Word};
use crate::games::galax::campaign::fault::Unclear;
use crate::orders::forms::{Filled, has};
use crate::prelude::*;
use crate::text::Cursor;

const TRACKS: &str = "track|tracks|tracking";
const AIMS: &str = "at|on|against|@|->|target|targeting|targetting";

/// Each range, and the place after it.
fn read_ranges<'t>(cursor: &mut Cursor<'t>) -> Option<Vec<(u32, Cursor<'t>)>> {
    let is_bracket = cursor.eat("(|[");
    cursor.skip(",|-|expected|expecting it|at|@|a");
    let are_many = cursor.choose(&[("range|distance", false), ("ranges", true)]);
    cursor.eat("of|:|=");
    let mut ranges = vec![(read_count(cursor)?, *cursor)];
    while are_many == Some(true)
        && let Some(range) = cursor.attempt(|it| {
            let range = it.eat(",|and|, and|&").then(|| read_count(it))??;
            (it.at_break() || it.sees(TRACKS) || it.sees("with|at|on")).then_some(range)
        })
    {
        ranges.push((range, *cursor));
    }
    let has_unit = cursor.eat("hexes away|hex away") || (cursor.eat("hexes|hex") && are_many.is_some());
    ((are_many.is_some() || has_unit) && (!is_bracket || cursor.eat(")|]"))).then_some(ranges)
}

impl Orders<'_> {
    /// The verb of "track Ark at range 3", and not of "tracks the enemy".
    pub(super) fn sees_tracking(&self, cursor: &Cursor) -> bool {
        let mut after = *cursor;
        after.eat(TRACKS) && self.read_enemy(&mut after).is_some() && read_ranges(&mut after).is_some()
    }

    /// Where the same shot has a hex, a range is only a note.
    pub(super) fn scan_tracked(&self, cursor: &mut Cursor, clause: &mut Clause) -> Filled<bool> {
        if !self.rules.target_tracking && !cursor.sees("at range") {
            return Ok(false);
        }
        let mut end = *cursor;
        let before = end.attempt(read_ranges);
        let is_marked = end.eat(TRACKS);
        if is_marked && before.is_some() && !self.rules.target_tracking {
            return Err(Unclear::NoTracking.at(end.span_since(cursor)));
        }
        let follows_verb = matches!(last_of(clause), Some(Term::Verb(_))) || clause.closes_with("nuke|nukes");
        let is_aimed = is_marked || end.eat(AIMS) || follows_verb;
        let start = end;
        let named = if is_aimed { self.read_enemy(&mut end) } else { None };
        let Some(mut ranges) = before.or_else(|| named.as_ref().and_then(|_| end.attempt(read_ranges)))
        else {
            return Ok(false);
        };
        if !self.rules.target_tracking || (!is_marked && has_hex(clause, end)) {
            return Ok(false);
        }
        let Some(quarry) = named.map(|it| self.only_enemy(&it, &start)).transpose()?.or(last_quarry(clause))
        else {
            return Ok(false);
        };
        ranges.last_mut().into_iter().for_each(|(_, after)| *after = end);
        for (range, after) in ranges {
            clause.push(Term::Word(Word::Tracked(quarry, range)), cursor, &after);
            *cursor = after;
        }
        Ok(true)
    }
}

/// Whether the shot being read has a hex already, or gets one at `next`.
fn has_hex(clause: &Clause, mut next: Cursor) -> bool {
    let is_weapon =
        |term: &Term| matches!(term, Term::Word(Word::Weapon(_) | Word::Weapons(_)) | Term::All | Term::Rest);
    let mut since = clause.pieces.iter().rev().map(|piece| piece.term).take_while(|term| !is_weapon(term));
    next.skip(",|-|(|in|at|on|into|hex");
    has!(clause, Word::Mark(_))
        || sees_hex(&next)
        || since.any(|term| matches!(term, Term::Word(Word::Hex(_)) | Term::There))
}

/// The ship that "and a missile at range 4" goes on with.
fn last_quarry(clause: &Clause) -> Option<usize> {
    let is_armed = matches!(last_of(clause), Some(Term::Word(Word::Weapon(_) | Word::Weapons(_))));
    let quarry = clause.pieces.iter().rev().find_map(|piece| match piece.word() {
        Some(Word::Tracked(quarry, _)) => Some(quarry),
        _ => None,
    });
    if is_armed { quarry } else { None }
}
