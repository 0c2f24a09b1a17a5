//! One clause of a sentence: an order, talk, or a fault.

use super::chatter::{self, PLEASANTRIES};
use super::reach::{self, RETRACTIONS, WAITS};
use super::reader::{Reader, Sentence};
use super::remarks;
use super::sections::{self, LATER};
use super::words::Saying;
use crate::orders::PassedOverAs;
use crate::prelude::*;
use crate::text::vocabulary::{CONDITIONS, COURTESIES, JOINERS, LEAD_INS, NEGATIONS};
use crate::text::words::TurnPhrase;
use crate::text::{Cursor, Kind, Problem, Sieve, excerpt};

const CLAUSE_ENDS: &str = ",|;|:|.|!|?|(|)|-";
/// Their full stop does not end a sentence.
const ABBREVIATIONS: [&str; 11] = ["т", "й", "вл", "бр", "ед", "t", "e", "g", "vs", "pop", "approx"];
/// What opens a clause that is part of the order before it.
const COMPLEMENTS: &str =
    "with|without|using|from|via|through|excluding|leaving|keeping|minus|с|със|без|от|през";
const MOST_LEAD_INS: usize = 6;

impl Reader<'_> {
    pub(super) fn read_clause(&mut self, cursor: &mut Cursor, sentence: &mut Sentence, styled: bool) {
        let (start, first_order) = (*cursor, self.spans.len());
        let read = self.read_order(cursor);
        let clause_before = core::mem::replace(&mut sentence.last_clause, first_order..self.spans.len());
        let problem = match read {
            Ok(true) => return,
            Ok(false) => None,
            Err(problem) => Some(problem),
        };
        let fault = *cursor;
        let mut clause_end = start;
        clause_end.advance(sentence.clause_end.saturating_sub(start.position()).max(1));
        clause_end.skip_to(&|place| place.sees(CLAUSE_ENDS) && !is_in_time(place));
        sentence.clause_end = clause_end.position();
        let clause = start.until(&clause_end);

        let follows_order = !clause_before.is_empty();
        // Where players name nothing, a list's items are all words that the grammar knows.
        let may_be_item = || {
            let is_lone_word = clause.rest().len() == 1 && clause.previous().is_some_and(|it| it.text != ",");
            problem.is_some()
                || is_lone_word
                || { clause }.number().is_some()
                || !self.grammar.names().is_empty()
        };
        let is_item =
            follows_order && chatter::is_list_item(self.grammar, &clause, problem.is_some()) && may_be_item();
        // "attack with 5 armies and 3 cavlary" must not go ahead with the armies alone.
        let mut counted = clause;
        let is_whole = problem
            .as_ref()
            .is_some_and(|it| it.is(ProblemCode::Ambiguous) || it.is(ProblemCode::AmbiguousMove));
        let is_more =
            is_item && !is_whole && counted.number().is_some() && !counted.finds(self.grammar.verbs());
        let completes = is_more || (follows_order && clause.sees(COMPLEMENTS));
        let within_clause = problem.is_none() || fault.position() <= clause_end.position() + 1;
        // A verb by itself is an unfinished order, unless it is set like a heading.
        let may_head = styled || clause_end.sees(":") || !clause.sees(self.grammar.verbs());
        let is_heading = may_head && chatter::is_heading(self.grammar, clause);
        let is_chatter = || {
            !completes && !is_item && !chatter::might_be_order(self.grammar, &clause, self.at.in_signature)
        };
        if within_clause && (is_heading || is_chatter()) {
            if !clause_end.sees(":") && sections::names_other_turn(self.grammar, clause) {
                let message = Saying::NotThisTurn(clause_end.typed_since(&start)).say(self.language);
                sentence
                    .guard
                    .get_or_insert(ProblemCode::NotThisTurn.error(clause_end.span_since(&start), message));
            }
            *cursor = clause_end;
            cursor.eat(":");
            self.pass_over_from(
                &start,
                cursor,
                if is_heading { PassedOverAs::Heading } else { PassedOverAs::Chatter },
            );
            let is_pleasantry = clause.sees(PLEASANTRIES) && clause.rest().len() > 3;
            let opens = first_order == sentence.first_order;
            if opens && ((is_pleasantry && !clause.finds(RETRACTIONS)) || remarks::sets_scene(clause)) {
                return;
            }
            if follows_order
                && remarks::is_about_others(self.grammar, clause)
                && reach::find_reservation(clause).is_none()
            {
                return;
            }
            // The grammar may have taken the start of these for a count.
            let once = (clause.sees("once") && !clause.sees("once more|once again")).then_some(clause);
            if let Some(later) = once.or_else(|| clause.find(LATER)) {
                sentence.guard.get_or_insert(self.guard_problem(&later));
            }
        } else if within_clause
            && !completes
            && (!is_item && self.grammar.is_story(&clause)
                || follows_order && remarks::is_afterword(self.grammar, clause))
        {
            *cursor = clause_end;
            self.pass_over_from(&start, cursor, PassedOverAs::Chatter);
            let message = Saying::Story.say(self.language);
            self.out.problems.push(ProblemCode::Story.warning(cursor.span_since(&start), message));
        } else {
            for span in self.void(if completes { clause_before } else { 0..0 }) {
                let message = self.language.tell(TurnPhrase::HalfRead);
                self.out.problems.push(ProblemCode::HalfRead.error(span, message));
            }
            sentence.problems.push(self.skip_unreadable(cursor, &start, &clause, problem));
        }
        // A negation or condition that the grammar read is one that the game allows.
        let unread = if start.sees(WAITS) { start } else { fault }.until(cursor);
        // The Bulgarian "ne" stands before a verb; at the end of a clause it is north-east.
        let is_north_east = |mut word: Cursor| word.eat("ne") && word.at_break();
        let mut negation = unread;
        static NEGATING: Sieve = Sieve::of(&[NEGATIONS]);
        negation.skip_to(&|word| NEGATING.admits(word) && word.sees(NEGATIONS) && !is_north_east(*word));
        if let Some(word) =
            Some(negation).filter(|word| !word.at_end()).or_else(|| reach::find_reservation(unread))
        {
            sentence.guard.get_or_insert(self.guard_problem(&word));
        }
    }

    /// Returns whether the grammar read a whole order. If none starts here, the cursor stays.
    fn read_order(&mut self, cursor: &mut Cursor) -> Result<bool, Problem> {
        let start = *cursor;
        let mut opening = chatter::numbering(self.grammar, start).unwrap_or(start);
        for _ in 0..=MOST_LEAD_INS {
            *cursor = opening;
            if let Some(count) = self.grammar.read(cursor)? {
                let (span, moved) = (cursor.span_since(&opening), cursor.position() > start.position());
                cursor.skip(COURTESIES);
                let whole = moved && cursor.at_break();
                self.spans.extend(core::iter::repeat_n(whole.then_some(span), count));
                return if whole { Ok(true) } else { Err(cursor.unexpected()) };
            }
            if !opening.eat(LEAD_INS) {
                break;
            }
            opening.skip(",|:");
        }
        *cursor = start;
        Ok(false)
    }

    /// Steps to where a new order surely starts, since the rest of this one could be misread by itself. Returns
    /// the problem with what it stepped over, always with a suggestion.
    fn skip_unreadable(
        &self,
        cursor: &mut Cursor,
        start: &Cursor,
        clause: &Cursor,
        problem: Option<Problem>,
    ) -> Problem {
        let unreadable =
            |span| ProblemCode::Unreadable.error(span, self.language.tell(TurnPhrase::NotAnOrder));
        let mut verb = *clause;
        verb.skip_to(&|place| place.sees(self.grammar.verbs()));
        let is_reported = problem.is_some() && cursor.position() < verb.position() && !verb.at_end();
        let problem = problem.or_else(|| {
            let (word, verb) = chatter::mistyped_verb(self.grammar, clause)?;
            Some(unreadable(word.here()).did_you_mean(Some(verb), self.language))
        });
        // Unknown words before a verb bear on the verbs that follow too: "Rome is sure to buy ships and attack".
        let may_go_on = (problem.is_some() && !is_reported)
            || self.grammar.opens_order(clause)
            || self.grammar.is_game_word(clause);
        cursor.advance(usize::from(cursor.position() == clause.position()));
        cursor.skip_to(&|place| {
            let mut next = *place;
            let is_joined =
                may_go_on && place.at_break() && next.eat(JOINERS) && self.grammar.opens_order(&next);
            is_joined || place.sees(";|!|?") || (place.sees(".") && !follows_abbreviation(place))
        });
        let problem = problem.unwrap_or_else(|| unreadable(cursor.span_since(clause)));
        if problem.suggestion.is_some() {
            return problem;
        }
        problem.suggest(self.language.tell(TurnPhrase::WriteLike(self.grammar.example(&start.until(cursor)))))
    }

    pub(super) fn guard_problem(&self, word: &Cursor) -> Problem {
        let mut end = *word;
        let negated = end.eat(NEGATIONS);
        if !negated && !reach::eat_reservation(&mut end) {
            end.advance(1);
        }
        let typed = excerpt(end.typed_since(word));
        let (code, phrase) = match negated {
            false if word.sees(CONDITIONS) || word.sees("?") => {
                (ProblemCode::Conditional, TurnPhrase::Conditional(&typed))
            }
            false => (ProblemCode::NotThisTurn, TurnPhrase::Negated(&typed)),
            true => (ProblemCode::Negated, TurnPhrase::Negated(&typed)),
        };
        code.error(end.span_since(word), self.language.tell(phrase))
            .suggest(self.language.tell(TurnPhrase::WritePlainly))
    }
}

/// Whether this is the colon of "10:41".
pub(super) fn is_in_time(place: &Cursor) -> bool {
    let ([colon, minutes, ..], Some(hours)) = (place.rest(), place.previous()) else { return false };
    let are_numbers = matches!((hours.kind, minutes.kind), (Kind::Number(_), Kind::Number(_)));
    colon.text == ":" && are_numbers && hours.bytes.end + 1 == minutes.bytes.start && minutes.text.len() == 2
}

pub(super) fn follows_abbreviation(place: &Cursor) -> bool {
    place.previous().is_some_and(|word| ABBREVIATIONS.contains(&&*word.text))
}
