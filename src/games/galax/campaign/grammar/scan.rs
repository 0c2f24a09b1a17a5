//! Where an order ends. Players run one into the next, so each word is asked whether it goes on the same one.

use super::talk::end_of_note;
use super::tokens::is_tight;
use super::vocabulary::{CONNECTIVES, Term, Verb, Word, verb_of};
use super::{Orders, moves};
use crate::games::galax::campaign::fault::Unclear;
use crate::orders::forms::{self, Filled, Link, Stuck, has};
use crate::prelude::*;
use crate::text::Cursor;

pub type Clause = forms::Clause<Word>;

/// An idle order that opens so could forbid the words after it: "stop firing lasers at 0415".
const FORBIDDING: &str = "no|not|does|doesnt|is|will|wont|without|stop|stops|cease|ceases|keep|leave";

/// The idle verbs whose object is the ship.
const KEEPING: &str = "keep|leave";

/// A word that may go on a clause.
struct Next<'t> {
    term: Term,
    ships: Vec<usize>,
    start: Cursor<'t>,
    end: Cursor<'t>,
}

/// Steps over the marks and small words between two parts of an order.
pub fn read_joint(cursor: &mut Cursor) -> Option<Word> {
    let mut joint = None;
    while let Some(token) = cursor.peek() {
        joint = match (token.text.as_str(), joint) {
            ("and" | "then" | "also" | "plus", _) => Some(Word::Then),
            ("," | ";" | "/" | "&" | "+", None | Some(Word::Dash)) => Some(Word::Comma),
            ("," | ";" | "/" | "&" | "+" | "-" | "(" | ")" | "|", _) => joint.or(Some(Word::Dash)),
            _ => break,
        };
        cursor.advance(1);
    }
    joint
}

/// The last term that tells something.
pub fn last_of(clause: &Clause) -> Option<Term> {
    clause.pieces.iter().map(|piece| piece.term).rfind(|term| !term.is_slight())
}

/// The preposition that awaits its word.
pub fn open_link(clause: &Clause) -> Option<Link> {
    if let Term::Link(link) = clause.pieces.iter().rfind(|piece| piece.term != Term::Filler)?.term {
        Some(link)
    } else {
        None
    }
}

impl Orders<'_> {
    /// Adds the next word to the clause, with what joins it on, or closes the clause before it. Small words and
    /// plain numbers are left to the shared scanner, which knows asides and sums.
    pub(super) fn scan_word(&self, cursor: &mut Cursor, clause: &mut Clause) -> Result<(), Stuck> {
        let verb = clause.pieces.iter().find_map(|piece| match piece.term {
            Term::Word(Word::Hex(_)) => Some(if piece.link == Link::On { Verb::Fire } else { Verb::Move }),
            term => verb_of(term),
        });
        if verb == Some(Verb::Fire) && self.scan_tracked(cursor, clause)? {
            return Ok(());
        }
        if verb.is_some()
            && let Some(end) = end_of_note(cursor)
        {
            clause.pass_over(cursor, end);
            return Ok(());
        }
        if verb == Some(Verb::Fire) && self.scan_enemy(cursor, clause)? {
            return Ok(());
        }
        // "A laser from Cruiser 1 goes at 0912".
        if verb == Some(Verb::Fire)
            && !has!(clause, Word::Hex(_) | Word::Mark(_))
            && cursor.sees("go at|goes at")
        {
            cursor.advance(1);
            return Ok(());
        }
        // "Holds its missile for 0912" and "holds off firing" fire nothing.
        if matches!(verb, Some(Verb::Idle(_)))
            && clause.closes_with("its|her|the|my|'s|off|on|from")
            && self.read_term(&mut { *cursor }).and_then(verb_of) == Some(Verb::Fire)
        {
            return Err(Stuck::Unknown);
        }
        // "Everything on 0912 from:" heads a list of ships.
        let heads_list = cursor.rest().len() == 1 && cursor.sees(":") && has!(clause, Word::Hex(_));
        if heads_list && verb == Some(Verb::Fire) && clause.verb().is_none() {
            clause.push(Term::Verb(Verb::Fire), cursor, cursor);
        }
        let mut start = *cursor;
        let joint = verb.and_then(|_| read_joint(&mut start));
        let is_apart = joint.is_some() && !(cursor.sees("-") && is_tight(cursor));
        // "Turn Fighter 4 around".
        let follows_ship = matches!(last_of(clause), Some(Term::Word(Word::Ships(_)) | Term::It));
        let is_turned =
            has!(clause, Word::Turn | Word::OneTurn) || (verb == Some(Verb::Move) && cursor.sees("about"));
        let mut end = *cursor;
        if follows_ship
            && is_turned
            && end.eat("around|round|about")
            && !end.sees("to face|to the|left|right")
            && { end }.number().is_none()
        {
            clause.push(Term::Word(Word::About), cursor, &end);
            *cursor = end;
            return Ok(());
        }
        let mut next = match self.read_next(start, clause, verb, is_apart) {
            Ok(Some(next)) => next,
            Err(stuck) if joint.is_none() => return Err(stuck),
            _ => {
                clause.is_closed = verb.is_some() && (cursor.sees(CONNECTIVES) || cursor.sees("/"));
                return Ok(());
            }
        };
        if let (Some(Verb::Move), Term::Word(Word::Shots(count)), false) = (verb, next.term, is_apart) {
            next.term = self.hexes_or_shots(clause, count, &next, joint.is_some())?;
        }
        let is_bracket = cursor.until(&start).finds("(");
        if verb.is_some_and(|verb| !self.goes_with(clause, verb, &next, joint, is_bracket)) {
            clause.is_closed = joint.is_none() || !cursor.at_break();
            return Ok(());
        }
        if let Some(joint) = joint {
            clause.push(Term::Word(joint), cursor, &start);
        }
        let is_shots =
            matches!(next.term, Term::Number(_)) && self.read_term(&mut { start }) != Some(next.term);
        *cursor = next.end;
        match next.term {
            Term::Word(Word::Letters) => {
                moves::spell_out(&start).into_iter().for_each(|term| clause.push(term, &start, cursor))
            }
            Term::Word(_) | Term::Verb(_) => {
                // The "at" of "At 0412, Cruiser 1 fires" does not reach the ship.
                if !next.ships.is_empty()
                    && self.sees_verb(cursor)
                    && verb == Some(Verb::Fire)
                    && clause.verb().is_none()
                {
                    clause.link = Link::Subject;
                }
                clause.push_named(next.term, next.ships, &start, cursor);
            }
            _ if is_shots => clause.push(next.term, &start, cursor),
            _ => *cursor = start,
        }
        Ok(())
    }

    fn sees_order(&self, place: &Cursor) -> bool {
        self.sees_verb(place)
            || self
                .next_term(place)
                .is_some_and(|term| matches!(term, Term::Word(_)) && verb_of(term).is_some())
    }

    fn sees_object(&self, mut place: Cursor) -> bool {
        place.eat("the|my");
        !self.is_shorthand(&place) && self.own.find(&mut place).is_some()
    }

    /// A word, or ships where they are longer or likelier.
    fn read_next<'t>(
        &self,
        start: Cursor<'t>,
        clause: &Clause,
        verb: Option<Verb>,
        is_apart: bool,
    ) -> Result<Option<Next<'t>>, Stuck> {
        let (mut end, mut after_name) = (start, start);
        let term = self.read_term(&mut end);
        self.own.names.read(&mut after_name);
        let takes_ship = matches!(verb, Some(Verb::Launch | Verb::Dock | Verb::Undock | Verb::Repair));
        let may_be_ships = match term {
            None => true,
            Some(Term::Word(Word::Letters)) => {
                takes_ship
                    || ((is_apart || matches!(last_of(clause), Some(Term::Verb(_))))
                        && !self.is_shorthand(&start))
            }
            Some(Term::Link(_)) if after_name.position() <= end.position() && !end.at_break() => false,
            Some(_) => {
                after_name.position() + usize::from(takes_ship) > end.position()
                    || start.sees("all|both|every*|each|other")
            }
        };
        let mut after = start;
        if may_be_ships
            && let Some((ships, is_kind)) = self.read_group(&mut after)?
            && (verb != Some(Verb::Fire) || after.previous().is_some_and(|word| word.text != "all"))
        {
            return Ok(Some(Next { term: Term::Word(Word::Ships(is_kind)), ships, start, end: after }));
        }
        if matches!(term, Some(Term::Verb(Verb::Idle(_))))
            && start.sees(FORBIDDING)
            && self.next_term(&end).and_then(verb_of).is_some()
            && !end.at_break()
        {
            return Err(Stuck::Unknown);
        }
        Ok(term.map(|term| Next { term, ships: Vec::new(), start, end }))
    }

    /// What the last number counts in `1 R 1 laser at 0415`.
    fn hexes_or_shots(&self, clause: &Clause, count: u32, next: &Next, is_tight: bool) -> Filled<Term> {
        let spent = clause.pieces.iter().map(|piece| match piece.term {
            Term::Number(count) | Term::Word(Word::Run(count)) => count,
            term => u32::from(matches!(term, Term::Word(Word::Side(_)))),
        });
        let is_too_far = self.most_moves(&self.addressed.ships) < spent.fold(count, u32::saturating_add);
        match last_of(clause) {
            _ if next.end.sees("x") || next.start.sees("both") => Ok(next.term),
            _ if is_tight => Ok(Term::Number(count)),
            Some(Term::Word(Word::Forward)) if clause.has_number() && is_too_far => Ok(next.term),
            Some(Term::Word(Word::Forward)) if !clause.has_number() => Ok(Term::Number(count)),
            Some(Term::Verb(_)) => Ok(Term::Number(count)),
            Some(Term::Word(Word::Side(_) | Word::Forward)) if !is_too_far => {
                Err(Unclear::HexesOrShots.at(next.start.here()))
            }
            _ => Ok(next.term),
        }
    }

    fn goes_with(
        &self,
        clause: &Clause,
        verb: Verb,
        next: &Next,
        joint: Option<Word>,
        is_bracket: bool,
    ) -> bool {
        const MOST_SMALL_WORDS: usize = 4;
        let (mut term, mut after, mut link) =
            (next.term, next.end, if joint.is_none() { open_link(clause) } else { None });
        for _ in 0..MOST_SMALL_WORDS {
            if joint.is_some() && term.is_slight() {
                link = if let Term::Link(link) = term { Some(link) } else { link };
                let Ok(Some(ahead)) = self.read_next(after, clause, Some(verb), true) else { return false };
                (term, after) = (ahead.term, ahead.end);
            }
        }
        let (last, is_close) = (last_of(clause), matches!(joint, None | Some(Word::Dash)));
        let is_bare = clause.pieces.iter().filter(|piece| !piece.is_slight()).count() == 1;
        let follows_hex = matches!(last, Some(Term::Word(Word::Hex(_) | Word::Enemy(_) | Word::Tracked(..))));
        let Term::Word(word) = term else {
            return match (term, verb) {
                (Term::Verb(Verb::Idle(_)), Verb::Move | Verb::Fire) => {
                    is_bare && matches!(last, Some(Term::Verb(_))) && is_close
                }
                // "Keep Cruiser 1 stationary".
                (Term::Verb(again), Verb::Idle(_)) if again == verb => {
                    joint.is_none() && clause.says(KEEPING)
                }
                (Term::Verb(again), _) => {
                    let is_idle = self.next_term(&after) == Some(Term::Word(Word::Nothing));
                    let has_object =
                        is_idle || self.own.find(&mut { after }).is_some() && !self.is_shorthand(&after);
                    let may_repeat =
                        matches!(verb, Verb::Move | Verb::Fire) || (verb == Verb::Launch && joint.is_none());
                    again == verb && may_repeat && !has_object
                }
                (Term::Number(_), Verb::Move) => !is_bracket,
                (Term::Number(_), Verb::Fire) => {
                    let is_postfix =
                        is_close && matches!(last, Some(Term::Word(Word::Weapon(_) | Word::Weapons(_))));
                    is_postfix
                        || is_bare
                        || next.start.sees("x*")
                        || after.sees("at|on|@|each|apiece|of them")
                }
                (Term::Number(_), Verb::Launch) => {
                    joint.is_none()
                        && (self.addressed.ships.is_empty() || self.are_hosts(&self.addressed.ships))
                }
                (Term::Number(_), _) => false,
                (Term::All | Term::Rest | Term::There, Verb::Fire) => true,
                (Term::All | Term::Rest, _) => verb == Verb::Launch && joint.is_none(),
                _ => joint.is_none(),
            };
        };
        match (word, verb) {
            // "At 0412, Cruiser 1 fires".
            (Word::Ships(_), Verb::Fire) if is_bare && follows_hex => true,
            (Word::Ships(_), _) if joint.is_none() => {
                let is_object = matches!(last, Some(Term::Verb(_) | Term::Word(Word::Turn | Word::OneTurn)));
                let takes_ship = matches!(verb, Verb::Repair | Verb::Dock)
                    || (is_bare && (verb == Verb::Move || clause.says(KEEPING)));
                let opens_next = last == Some(Term::Word(Word::Ships(true)))
                    || (matches!(last, Some(Term::Word(Word::Ships(_)) | Term::All))
                        && self.sees_order(&after));
                link.is_some()
                    || (verb == Verb::Launch && !opens_next)
                    || (is_object && (takes_ship || !self.sees_verb(&after)))
                    || clause.pieces.iter().rev().take(2).any(|piece| piece.is("of"))
            }
            (Word::Ships(_), _) => {
                let has_one = verb == Verb::Repair || (verb == Verb::Dock && clause.link != Link::Object);
                let may_go_on = clause.link == Link::Object && matches!(verb, Verb::Move | Verb::Fire);
                let is_listed = matches!(last, Some(Term::Word(Word::Ships(_))))
                    && !has_one
                    && (may_go_on || self.next_term(&after).and_then(verb_of).is_none());
                (link.is_some() || is_listed) && !self.sees_verb(&after)
            }
            (Word::Hex(_), Verb::Move) => {
                is_close || link == Some(Link::To) || (follows_hex && link.is_none())
            }
            (Word::Hex(_), Verb::Fire) => !(follows_hex && joint.is_some() && link == Some(Link::To)),
            // "…and turn Cruiser 1 left" is another ship's move.
            (Word::Turn | Word::OneTurn, _) if joint.is_some() && self.sees_object(after) => false,
            (Word::Other | Word::Each, Verb::Fire) => true,
            (Word::Times(_), Verb::Fire) => joint.is_none(),
            (Word::Ends | Word::Face(_) | Word::Facing(_) | Word::Compass(_), Verb::Move) => true,
            _ => verb_of(term)
                .map_or(joint.is_none(), |other| other == verb && !(is_bracket && verb == Verb::Move)),
        }
    }
}
