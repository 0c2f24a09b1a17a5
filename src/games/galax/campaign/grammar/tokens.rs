//! What the tokens at a place mean, before the clause round them has a say.

use super::power::read_transfer;
use super::vocabulary::{Term, Verb, Word};
use super::{Orders, moves};
use crate::base::hex::Direction;
use crate::games::galax::campaign::map::Spot;
use crate::games::galax::tables::Weapon;
use crate::orders::forms::Link;
use crate::text::{Cursor, Kind};

/// Three digits are too many for a count.
pub fn sees_hex(cursor: &Cursor) -> bool {
    let is_angle =
        || cursor.rest().get(1).is_some_and(|next| next.text.starts_with("deg") || next.text == "°");
    cursor.peek().is_some_and(|token| matches!(token.kind, Kind::Number(_)) && token.text.len() >= 3)
        && !is_angle()
}

/// Whether the mark here touches what follows it.
pub fn is_tight(cursor: &Cursor) -> bool {
    matches!(cursor.rest(), [mark, next, ..] if mark.bytes.end == next.bytes.start)
}

pub fn read_count(cursor: &mut Cursor) -> Option<u32> {
    if sees_hex(cursor) { None } else { cursor.number() }
}

fn eat_salvo(cursor: &mut Cursor) -> bool {
    let start = *cursor;
    cursor.skip("a|an|its|her|the|my|all|both|of|full|every|remaining|other|another");
    read_count(cursor);
    cursor.eat("x");
    Weapon::read(cursor).is_some()
        || cursor.eat("everything|weapons|guns|broadside|rest")
        || (start.sees("all") && cursor.at_break())
}

/// Whether the word here tells of a shot, as in "its missile goes to 0912".
fn follows_weapon(word: &Cursor) -> bool {
    word.previous().is_some_and(|before| Weapon::named(&before.text).is_some())
}

impl Orders<'_> {
    /// Steps over one word, and tells a hex, a number or "launch" by the weapon that follows it.
    pub(super) fn read_term(&self, cursor: &mut Cursor) -> Option<Term> {
        let start = *cursor;
        let (term, mut after) = (self.read_plain(cursor)?, *cursor);
        // A tab parts the cells of a table.
        let arms = |after: &mut Cursor, count| {
            after.skip("x|of|its|her|the|my|more");
            (Weapon::read(after).is_some() && !after.typed_since(&start).contains('\t'))
                .then_some(Term::Word(Word::Shots(count)))
        };
        let is_armed = match term {
            Term::Word(Word::Hex(hex)) if !after.at_end() => {
                after.skip("with|using|gets|w /|:|-|(");
                let has_weapon = eat_salvo(&mut after);
                after.skip(":|-|(");
                let is_aim = |next| {
                    matches!(next, Term::Link(Link::On | Link::To) | Term::Word(Word::Hex(_)) | Term::There)
                };
                (has_weapon && !self.next_term(&after).is_some_and(is_aim))
                    .then_some(Term::Word(Word::Mark(hex)))
            }
            // "1 of its 6 missiles".
            Term::Number(count)
                if after.eat("of its|of her|of my|of the") && read_count(&mut after).is_some() =>
            {
                arms(&mut { after }, count).inspect(|_| *cursor = after)
            }
            Term::Number(count) => arms(&mut after, count),
            Term::Word(Word::Each) if start.sees("both") => arms(&mut after, 2),
            Term::Verb(Verb::Launch | Verb::Move) if start.sees("launch*|send*|release*|deploy*") => {
                (eat_salvo(&mut after)
                    && after
                        .previous()
                        .is_some_and(|last| !["everything", "all", "rest"].contains(&&*last.text)))
                .then_some(Term::Verb(Verb::Fire))
            }
            // "Put Ironclad in 0908".
            Term::Verb(Verb::Fire)
                if start.sees("put")
                    && self.own.find(&mut after).is_some()
                    && after.sees("in|at|on|into") =>
            {
                Some(Term::Verb(Verb::Move))
            }
            _ => None,
        };
        is_armed.or(Some(term))
    }

    fn read_plain(&self, cursor: &mut Cursor) -> Option<Term> {
        let start = *cursor;
        if sees_hex(cursor) {
            return cursor.digits().map(|hex| Term::Word(Word::Hex(Spot(hex))));
        }
        if let Some(power) = cursor.attempt(|it| read_transfer(it, self.rules.power_transfer)) {
            return Some(Term::Verb(Verb::Transfer(power)));
        }
        if self.rules.target_tracking && self.sees_tracking(cursor) {
            return cursor.take(|_| Some(Term::Verb(Verb::Fire)));
        }
        let word = match self.dictionary.read(cursor) {
            None if moves::sees_letters(cursor) => return cursor.take(|_| Some(Term::Word(Word::Letters))),
            // "I launched all fighters" reports.
            Some(Term::Verb(Verb::Launch)) if start.sees("launched") && !cursor.at_break() => {
                *cursor = start;
                return None;
            }
            Some(Term::Same) => return Some(Term::Verb(Verb::Same)),
            Some(Term::All) if cursor.sees(":") && start.sees("weapons|guns") => {
                return Some(Term::Verb(Verb::Fire));
            }
            Some(Term::Remark) if sees_hex(cursor) && start.sees("toward*") => {
                return Some(Term::Link(Link::On));
            }
            Some(Term::Remark) if start.sees("toward*") && self.read_compass(&mut { *cursor }).is_some() => {
                return Some(Term::Filler);
            }
            Some(Term::Filler) if start.sees("her") && (cursor.at_break() || cursor.sees("up")) => {
                return Some(Term::It);
            }
            Some(Term::Verb(Verb::Move))
                if follows_weapon(&start) && cursor.sees("to|into|at|toward*|from|for") =>
            {
                return Some(Term::Filler);
            }
            Some(Term::Reason) if cursor.sees("faces|is facing|ends up facing") => return Some(Term::Filler),
            Some(Term::Reason) if cursor.sees("it faces|it is facing") => {
                cursor.advance(1);
                return Some(Term::Filler);
            }
            Some(Term::Word(word)) => word,
            term => return term,
        };
        let compass = |cursor: &mut Cursor| self.read_compass(cursor);
        let follows_turn = || start.previous().is_some_and(|word| word.text.starts_with("turn"));
        Some(Term::Word(match word {
            // "A missile straight into 0912".
            Word::Forward | Word::Side(_)
                if start.sees("straight|right") && cursor.sees("at|into") && follows_weapon(&start) =>
            {
                return Some(Term::Filler);
            }
            Word::Hexsides
                if start.sees("point|points")
                    && start.previous().is_none_or(|it| !matches!(it.kind, Kind::Number(_)))
                    && !cursor.at_break() =>
            {
                Word::Turn
            }
            Word::Hexes if sees_hex(cursor) && !start.sees("hexes") => return Some(Term::Filler),
            Word::Hexes
                if cursor.sees("to the left|to the right|to port|to starboard|left|right")
                    && start.sees("step*") =>
            {
                Word::Hexsides
            }
            Word::Hexsides if start.sees("face|faces|to face") || cursor.sees("to") => {
                cursor.attempt(compass).map_or(word, Word::Face)
            }
            Word::Hexsides => cursor.attempt(compass).map_or(word, Word::Facing),
            // "2 forward n fires".
            Word::Compass(_)
                if start.typed() == "n"
                    && !cursor.at_break()
                    && !start.sees("n 1|n 2|n 3")
                    && !follows_turn() =>
            {
                Word::Then
            }
            word => word,
        }))
    }

    fn read_compass(&self, cursor: &mut Cursor) -> Option<Direction> {
        cursor.skip(":|to|the|due");
        if let Term::Word(Word::Compass(way)) = self.dictionary.read(cursor)? { Some(way) } else { None }
    }

    /// The next word that is no filler.
    pub(super) fn next_term(&self, cursor: &Cursor) -> Option<Term> {
        const MOST_FILLERS: usize = 6;
        let mut ahead = *cursor;
        core::iter::from_fn(|| self.read_plain(&mut ahead))
            .take(MOST_FILLERS)
            .find(|term| *term != Term::Filler)
    }

    /// Whether what comes before this can only be the ships that an order is for.
    pub(super) fn sees_verb(&self, cursor: &Cursor) -> bool {
        cursor.sees(":|=") || matches!(self.next_term(cursor), Some(Term::Verb(_) | Term::Word(Word::Turn)))
    }
}
