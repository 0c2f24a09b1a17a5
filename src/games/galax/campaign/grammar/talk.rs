//! Words in and round an order that are no part of it: notes, cries, talk and scenery.

use super::Orders;
use super::scan::{Clause, last_of, open_link};
use super::tokens::read_count;
use super::vocabulary::{CONTRARY_VERBS, KEEPING_NUKES, NOTES, Term, Word, verb_of};
use crate::games::galax::campaign::order::Action;
use crate::orders::forms::{Link, Vocabulary, harmless_rest, has};
use crate::text::vocabulary::{CONDITIONS, NEGATIONS};
use crate::text::{Cursor, Kind, edit_distance, fold};

const NO_TURNS: &str = "all|thats|'s|is|are|am|was|be|im|youre|feels|seems|about|damn|nothing|none|much|one|some|\
    mp|point*|moves|hit*|missile*|nuke*|time|days";

/// In tokens. It keeps the work linear.
const LONGEST_TALK: usize = 24;

fn is_hex(term: Term) -> bool {
    matches!(term, Term::Word(Word::Hex(_) | Word::Mark(_)))
}

/// Where a note on stock, range or dice ends that starts here: "(5 missiles left)", ", range 4".
pub(super) fn end_of_note<'t>(cursor: &Cursor<'t>) -> Option<Cursor<'t>> {
    const LONGEST: usize = 16;
    let (mut end, mut has_number, mut is_note) = (*cursor, false, false);
    let is_bracket = end.eat("(|[");
    (is_bracket || end.eat(",|;|-") || end.sees("at range|at a range|leaving|using")).then_some(())?;
    if end.eat(KEEPING_NUKES) {
        end.eat("for later|for now|for next turn|in reserve|yet");
        return (if is_bracket { end.eat(")") } else { end.at_break() }).then_some(end);
    }
    // The last step of "1-R-1, using 3 MP" opens no note.
    let mut measure = end;
    if !is_bracket
        && read_count(&mut measure).is_some()
        && !measure.sees("mp|move point*|movement point*|moves left|missile*|nuke*|d6|dice")
    {
        return None;
    }
    for _ in 0..LONGEST {
        if read_count(&mut end).is_some() {
            has_number = true;
        } else {
            is_note |= end.choose(&NOTES)?;
        }
        if is_note
            && has_number
            && (if is_bracket { end.eat(")|]") } else { end.at_break() && !end.sees("+|-") })
        {
            return Some(end);
        }
    }
    None
}

impl Orders<'_> {
    /// An unknown verb after a ship, before what can only be a move or a shot; a word on the way from a weapon to
    /// its hex; or scenery, as in "three hexes forward into the dark".
    pub(super) fn is_needless(&self, word: &Cursor, clause: &Clause) -> bool {
        let mut after = *word;
        after.advance(1);
        let finds = |wanted: &dyn Fn(Term) -> bool| {
            let mut place = after;
            place.skip_to(&|place| {
                place.at_break()
                    || place.position() > after.position() + LONGEST_TALK
                    || self.read_term(&mut { *place }).is_some_and(wanted)
            });
            !place.at_break() && place.position() <= after.position() + LONGEST_TALK
        };
        let is_needless = match last_of(clause) {
            None => {
                let is_told = self.addressed.waiting.is_some() || word.back(1).sees("and|then");
                let tells = |term| matches!(term, Term::Word(_)) && verb_of(term).is_some();
                let is_broadside = || finds(&|term| term == Term::All) && finds(&is_hex);
                is_told
                    && !self.addressed.ships.is_empty()
                    && word.typed().ends_with('s')
                    && (finds(&tells) || is_broadside())
            }
            // After "and" it may be a weapon, and before a weapon it may be an exception.
            Some(Term::Word(Word::Weapon(_) | Word::Weapons(_)) | Term::All) => {
                let is_weapon = |term| matches!(term, Term::Word(Word::Weapon(_) | Word::Weapons(_)));
                let is_listed = word.back(2).until(word).finds("and|&|+|,|plus");
                !is_listed && !has!(clause, Word::Hex(_)) && finds(&is_hex) && !finds(&is_weapon)
            }
            Some(last) => {
                let is_done =
                    is_hex(last) || matches!(last, Term::Word(Word::Hexes | Word::Forward) | Term::Number(_));
                let is_scene = matches!(open_link(clause), Some(Link::To | Link::Via | Link::On))
                    && word.back(2).until(word).finds("the");
                is_done && is_scene && (after.at_break() || self.next_term(&after).is_none())
            }
        };
        let is_name =
            || self.enemies.names.all().any(|name| edit_distance(&fold(name), &fold(word.typed())) <= 1);
        is_needless && !word.sees(CONTRARY_VERBS) && !is_name()
    }

    /// Whether the side here may be one more turn of the move just read.
    pub(super) fn is_moving(&self, side: &Cursor) -> bool {
        // Not "all right", nor "2 points left".
        let is_led =
            side.previous().is_some_and(|word| word.kind == Kind::Word) && !side.back(1).sees(NO_TURNS);
        let is_bare = || {
            side.rest().get(1).is_none_or(|next| {
                next.kind == Kind::Symbol || ["and", "then", "turn"].contains(&&*next.text)
            })
        };
        is_led && is_bare() && matches!(self.addressed.actions.last(), Some(Action::Move(_)))
    }

    /// Where a cry in quotation marks ends that names no ship and no number: "Fire!", shouts the captain.
    pub(super) fn end_of_cry<'t>(&self, start: &Cursor<'t>) -> Option<Cursor<'t>> {
        const LONGEST: usize = 12;
        let (phrase, mut end) =
            (start.peek().map(|first| first.phrase).filter(|phrase| *phrase > 0)?, *start);
        let tells = |word: &Cursor| {
            { *word }.number().is_some()
                || self.own.find(&mut { *word }).is_some()
                || word.sees(NEGATIONS)
                || word.sees(CONDITIONS)
        };
        end.skip_to(&|word| word.sees("!") || tells(word) || word.position() > start.position() + LONGEST);
        let is_cry = end.peek().is_some_and(|mark| mark.text == "!" && mark.phrase == phrase);
        (is_cry && end.position() > start.position() && self.addressed.waiting.is_none()).then_some(end)
    }

    /// Where words about a ship end that have nothing of an order in them: "…'s engines roar to life".
    pub(super) fn end_of_talk<'t>(&self, start: &Cursor<'t>) -> Option<Cursor<'t>> {
        // Fewer words may be an order that is not understood: "Cruiser 1 falls back".
        let fewest = if self.addressed.is_kind || start.sees("is") { 2 } else { 3 };
        let tells = |word: &Cursor| {
            self.read_term(&mut { *word }).and_then(verb_of).is_some() || self.is_game_word(word)
        };
        harmless_rest(*start, tells).filter(|end| end.position() >= start.position() + fewest)
    }
}
