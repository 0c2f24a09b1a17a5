//! Runs a game's grammar over a message.
//!
//! An order counts only if the grammar accounts for every word of it. What is left over is an error if it might
//! be an order, and chatter if not. A negation or condition in what is left over holds back its whole sentence,
//! and as much more as [`super::reach`] finds.

use core::ops::Range;

use super::chatter::{self, ATTRIBUTIONS};
use super::clause::follows_abbreviation;
use super::corrections::Held;
use super::place::{Governor, Place};
use super::reach::{Back, Forward, Guarded};
use super::remarks;
use super::sections::{EARLIER, LATER};
use super::words::Saying;
use crate::orders::grammar::AnyGrammar;
use crate::orders::{Heading, PassedOver, PassedOverAs, Validation};
use crate::prelude::*;
use crate::text::vocabulary::{CONDITIONS, FULL_STOPS, JOINERS};
use crate::text::words::TurnPhrase;
use crate::text::{Cursor, Kind, Line, Problem, Span, Token, fold, is_blank};

/// With these, a sentence about another turn holds an order for this one too.
const RIGHT_NOW: &str = "now|this turn|today|so|but|сега|този ход|затова|но";

/// A line's tokens at the depth of quotation that is being read.
pub(super) struct Passage {
    pub line: Line,
    /// Whether it opens with a deeper quotation.
    pub is_quoted: bool,
}

pub(super) struct Reader<'a> {
    pub grammar: &'a mut dyn AnyGrammar,
    pub text: &'a str,
    pub language: Language,
    /// Of each order that the grammar read; `None` where it does not stand.
    pub spans: Vec<Option<Span>>,
    pub out: Validation,
    pub at: Place,
    /// The sentences that order nothing, each with the fault that it is if no order stands.
    remarks: Vec<(Span, Problem)>,
}

/// What has been met in the sentence being read.
#[derive(Default)]
pub(super) struct Sentence {
    pub first_order: usize,
    /// The orders of the clause before.
    pub last_clause: Range<usize>,
    /// Where the last unreadable clause ended. Looking for it anew after each fault would be quadratic.
    pub clause_end: usize,
    pub problems: Vec<Problem>,
    pub guard: Option<Problem>,
}

impl<'a> Reader<'a> {
    pub fn new(grammar: &'a mut dyn AnyGrammar, text: &'a str, language: Language) -> Self {
        let (spans, out, at, remarks) = Default::default();
        Self { grammar, text, language, spans, out, at, remarks }
    }

    pub fn has_found_anything(&self) -> bool {
        !self.spans.is_empty() || self.out.problems.iter().any(|problem| !problem.is(ProblemCode::StaleTurn))
    }

    pub fn read_lines(&mut self, mut passages: Vec<Passage>) {
        self.at = Place { retraction: self.at.retraction, ..Place::default() };
        self.set_aside(&mut passages);
        let held = self.correct(&mut passages);
        for Passage { line, is_quoted } in &passages {
            // "Ignore these:" above a quotation is about the quotation.
            if *is_quoted {
                self.at.after_quote = true;
                self.at.governor.take_if(|governor| governor.column.is_none());
            }
            self.read_line(line);
        }
        self.hold_back(&held);
    }

    pub fn read_quote(&mut self, passages: Vec<Passage>) {
        let retraction = self.at.retraction;
        self.read_lines(passages);
        if let Some(line) = retraction {
            self.withhold(0..self.spans.len(), line);
        }
    }

    /// Beside an order that stands, a remark is no error.
    pub fn weigh_remarks(&mut self) {
        if self.spans.iter().all(Option::is_none) {
            return;
        }
        for problem in self.out.problems.iter_mut().filter(|problem| problem.is_error()) {
            let at = self.remarks.partition_point(|(_, fault)| fault.span() < problem.span());
            if let Some((span, _)) = self.remarks.get(at).filter(|(_, fault)| *fault == *problem) {
                *problem = ProblemCode::Story.warning(*span, Saying::Story.say(self.language));
            }
        }
    }

    /// Voids the orders that touch a stretch which an unclear correction may concern.
    fn hold_back(&mut self, held: &Held) {
        for order in &mut self.spans {
            let holder = order.and_then(|order| held.iter().find(|(stretch, _)| stretch.overlaps(order)));
            if let Some((&(_, line), span)) = holder.and_then(|holder| Some((holder, order.take()?))) {
                let message = Saying::HeldForCorrection { line }.say(self.language);
                let problem = ProblemCode::UnclearCorrection.error(span, message);
                self.out.problems.push(problem.suggest(Saying::WriteAnew.say(self.language)));
            }
        }
    }

    fn read_line(&mut self, line: &Line) {
        let mut cursor = Cursor::new(self.text, &line.tokens, self.language);
        let typed = self.text.get(line.bytes.clone()).unwrap_or_default().trim_matches(is_blank);
        self.at.in_signature |= typed == "--";
        self.at.follow(typed.is_empty(), line.tokens.first());
        let ends_open = line.tokens.last().is_some_and(|last| last.text == ":");
        let is_set_apart = line.heading || ends_open || cursor.sees("turn :|day :|round :|ход :");
        let is_heading = is_set_apart && chatter::is_heading(self.grammar, cursor);
        let is_attribution = ends_open && cursor.finds(ATTRIBUTIONS) && !cursor.finds(CONDITIONS);
        let is_byline = chatter::is_byline(self.grammar, cursor);
        if is_byline && !cursor.finds("today|днес") {
            self.at.under_old_byline = true;
            let message = Saying::OldByline.say(self.language);
            self.out.problems.push(ProblemCode::Quoted.warning(cursor.end().span_since(&cursor), message));
        }
        if is_heading || is_attribution || is_byline || Heading::read(self.text, line).is_some() {
            self.at.adjacent = false;
            return self.pass_over_from(&cursor, &cursor.end(), PassedOverAs::Heading);
        }
        while !cursor.at_end() {
            self.read_sentence(&mut cursor, line);
        }
    }

    fn read_sentence(&mut self, cursor: &mut Cursor, line: &Line) {
        cursor.skip(JOINERS);
        if remarks::turns_to_later(self.grammar, *cursor) {
            cursor.eat("but|но");
        }
        if let Some((end, order)) = remarks::preface(self.grammar, *cursor) {
            self.pass_over_from(cursor, &end, PassedOverAs::Chatter);
            if end.position() < order.position()
                && chatter::might_be_order(self.grammar, &cursor.until(&end), false)
            {
                let message = Saying::Story.say(self.language);
                self.out.problems.push(ProblemCode::Story.warning(end.span_since(cursor), message));
            }
            *cursor = order;
        }
        let start = *cursor;
        let mut sentence = Sentence { first_order: self.spans.len(), ..Sentence::default() };
        while !cursor.at_end() && !cursor.sees(FULL_STOPS) {
            self.read_clause(cursor, &mut sentence, line.styled);
            if follows_abbreviation(cursor) {
                cursor.eat(".");
            }
            let joint = *cursor;
            cursor.skip(JOINERS);
            if self.spans.len() > sentence.first_order
                && sentence.guard.is_none()
                && remarks::turns_to_later(self.grammar, *cursor)
            {
                *cursor = joint;
                break;
            }
        }
        let end = *cursor;
        cursor.skip(FULL_STOPS);

        let orders = sentence.first_order..self.spans.len();
        let is_about_game = !orders.is_empty() || !sentence.problems.is_empty();
        if !orders.is_empty()
            && let Some(question) = end.until(cursor).find("?")
            && !remarks::is_request(start.until(&end))
        {
            sentence.guard.get_or_insert(self.guard_problem(&question));
        }
        let points_away = orders.is_empty()
            && !self.at.after_quote
            && (remarks::points_away(start.until(&end))
                || (self.at.under_old_byline && remarks::recalls(start.until(&end))));
        if points_away {
            let problem = ProblemCode::UnclearCorrection
                .error(end.span_since(&start), Saying::UnclearCorrection.say(self.language));
            sentence.guard.get_or_insert(problem.suggest(Saying::WriteAnew.say(self.language)));
        }
        if sentence.guard.is_none()
            && let Some(governor) = &self.at.governor
        {
            self.withhold(orders.clone(), governor.span.line);
        }
        let folded = fold(end.typed_since(&start));
        if sentence.guard.is_some() {
            let repeats_last = folded.ends_with(&self.at.last_words);
            let (words, stops) = (start.until(&end), cursor.typed_since(&end));
            let has_orders = !orders.is_empty();
            self.reach_out(
                &Guarded {
                    words,
                    stops,
                    is_heading: line.heading,
                    has_orders,
                    is_about_game,
                    repeats_last,
                    points_away,
                },
                orders.start,
            );
            self.void(orders.clone());
        }
        let first_problem = self.out.problems.len();
        match sentence.guard {
            Some(_)
                if is_about_game
                    && (start.sees(LATER) || start.sees(EARLIER))
                    && !start.until(&end).finds(RIGHT_NOW) =>
            {
                let mut when = start;
                let _ = when.eat(LATER) || when.eat(EARLIER);
                let message = Saying::NotThisTurn(when.typed_since(&start)).say(self.language);
                self.out.problems.push(ProblemCode::NotThisTurn.warning(end.span_since(&start), message));
            }
            Some(guard) if is_about_game => self.out.problems.push(guard),
            _ => self.out.problems.append(&mut sentence.problems),
        }
        if is_about_game && orders.is_empty() && remarks::is_remark(self.grammar, start.until(&end)) {
            // What could be a step of a move is never only a remark.
            let faults =
                self.out.problems.iter().skip(first_problem).filter(|it| !it.is(ProblemCode::AmbiguousMove));
            self.remarks.extend(faults.map(|fault| (end.span_since(&start), fault.clone())));
        }
        self.at.adjacent = is_about_game;
        self.at.after_quote &= !is_about_game;
        if is_about_game {
            (self.at.last_orders, self.at.last_words) = (orders, folded);
        }
    }

    /// Holds back what a guarded sentence reaches. Its own orders start at `first_order`.
    fn reach_out(&mut self, sentence: &Guarded, first_order: usize) {
        let span = sentence.words.here();
        let back = sentence.back(self.grammar);
        let earlier = match back {
            Back::All => core::mem::replace(&mut self.at.standing_from, first_order)..first_order,
            Back::Last => core::mem::take(&mut self.at.last_orders),
            Back::Adjacent if self.at.adjacent => core::mem::take(&mut self.at.last_orders),
            _ => 0..0,
        };
        self.withhold(earlier, span.line);
        if back != Back::Nothing {
            self.at.retraction = Some(span.line);
        }
        let forward = sentence.forward(self.grammar);
        if forward != Forward::Nothing {
            let column = (forward == Forward::Paragraph).then_some(span.column);
            self.at.governor = Some(Governor { span, column, after_empty_line: false });
        }
    }

    /// Takes back orders because of what `line` says.
    fn withhold(&mut self, orders: Range<usize>, line: u32) {
        for span in self.void(orders) {
            let problem =
                ProblemCode::Conditional.error(span, self.language.tell(TurnPhrase::Withheld { line }));
            self.out.problems.push(problem.suggest(self.language.tell(TurnPhrase::WritePlainly)));
        }
    }

    /// Returns the spans of those that stood until now.
    pub fn void(&mut self, orders: Range<usize>) -> Vec<Span> {
        self.spans.get_mut(orders).unwrap_or_default().iter_mut().filter_map(Option::take).collect()
    }

    pub fn pass_over_runs(&mut self, lines: &[Line], r#as: PassedOverAs, among: &dyn Fn(&Token) -> bool) {
        for run in lines.iter().flat_map(|line| line.tokens.split(|token| !among(token))) {
            let start = Cursor::new(self.text, run, self.language);
            self.pass_over_from(&start, &start.end(), r#as);
        }
    }

    pub fn pass_over_from(&mut self, start: &Cursor, end: &Cursor, r#as: PassedOverAs) {
        if r#as == PassedOverAs::Heading {
            self.grammar.enter_heading(&start.until(end));
        }
        if start.until(end).rest().iter().any(|token| token.kind != Kind::Symbol) {
            self.pass_over(end.span_since(start), end.typed_since(start), r#as);
        }
    }

    pub fn pass_over(&mut self, Span { line, column, length }: Span, text: &str, r#as: PassedOverAs) {
        self.out.passed_over.push(PassedOver { line, column, length, text: text.into(), r#as });
    }
}
