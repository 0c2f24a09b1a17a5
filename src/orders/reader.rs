//! Runs a game's grammar over a message.
//!
//! An order counts only if the grammar accounts for every word of it. What is left over is an error if it might
//! be an order, and chatter if not. A negation or condition in what is left over holds back its whole sentence.

use super::{Heading, PassedOver, PassedOverAs, Validation};
use crate::prelude::*;
use crate::text::vocabulary::{
    AFTERTHOUGHTS, CONDITIONS, COURTESIES, FULL_STOPS, HEADING_WORDS, JOINERS, LEAD_INS, NEGATIONS,
    SMALL_TALK,
};
use crate::text::{Cursor, Kind, Line, Problem, Span, Token, edit_distance, excerpt, lex};
use crate::words::TurnPhrase;

/// How one game's orders are worded.
pub trait Grammar {
    type Order;

    /// A pattern of the words that open an order.
    const VERBS: &'static str;
    /// A pattern of the words for the game's phases, of which headings are made.
    const HEADINGS: &'static str;

    /// Every name that may occur. Those with punctuation in them reach the grammar as one token.
    fn names(&self) -> Vec<&str>;

    /// Reads one order, or several that share their words, and stops after them. The cursor runs to the end of
    /// the line. A negation or condition that the game allows is simply read. `Ok(None)` says that no order starts
    /// here. On an error, leave the cursor at the fault.
    fn read(&mut self, cursor: &mut Cursor) -> Result<Option<Vec<Self::Order>>, Problem>;

    /// Whether text that goes on from here names something of the game, such as a hex, a unit or a planet.
    /// An unreadable clause with such a word, or with a verb, is an error and not chatter.
    fn is_game_word(&self, cursor: &Cursor) -> bool;

    /// Whether an order surely starts here. After an unreadable clause, reading goes on from such a place.
    fn opens_order(&self, cursor: &Cursor) -> bool {
        cursor.sees(Self::VERBS)
    }

    /// An order to show to the writer of an unreadable clause, as like it as can be told.
    fn example(&self, clause: &Cursor) -> &'static str;
}

#[derive(Debug, Clone, PartialEq)]
pub struct Written<O> {
    pub order: O,
    pub span: Span,
}

/// The orders of a message, not yet checked against the game.
#[derive(Debug, Clone)]
pub struct Read<O> {
    pub orders: Vec<Written<O>>,
    /// Holds the problems of reading and what was passed over; the game adds the rest.
    pub validation: Validation,
}

pub fn read<G: Grammar>(grammar: &mut G, text: &str, language: Language) -> Read<G::Order> {
    let lines = lex(text, &grammar.names(), true);
    let mut collector = Collector { grammar, orders: Vec::new() };
    let (spans, validation) = read_message(&mut collector, text, &lines, language);
    let kept = collector
        .orders
        .into_iter()
        .zip(spans)
        .filter_map(|(order, span)| Some(Written { order, span: span? }));
    Read { orders: kept.collect(), validation }
}

/// A [`Grammar`] without its type of order, so that the reader is compiled once.
trait AnyGrammar {
    fn verbs(&self) -> &'static str;
    fn headings(&self) -> &'static str;
    /// Keeps the orders, and returns how many there were.
    fn read(&mut self, cursor: &mut Cursor) -> Result<Option<usize>, Problem>;
    fn is_game_word(&self, cursor: &Cursor) -> bool;
    fn opens_order(&self, cursor: &Cursor) -> bool;
    fn example(&self, clause: &Cursor) -> &'static str;
}

struct Collector<'a, G: Grammar> {
    grammar: &'a mut G,
    orders: Vec<G::Order>,
}

impl<G: Grammar> AnyGrammar for Collector<'_, G> {
    fn verbs(&self) -> &'static str {
        G::VERBS
    }

    fn headings(&self) -> &'static str {
        G::HEADINGS
    }

    fn read(&mut self, cursor: &mut Cursor) -> Result<Option<usize>, Problem> {
        let Some(mut orders) = self.grammar.read(cursor)? else { return Ok(None) };
        let count = orders.len();
        self.orders.append(&mut orders);
        Ok(Some(count))
    }

    fn is_game_word(&self, cursor: &Cursor) -> bool {
        self.grammar.is_game_word(cursor)
    }

    fn opens_order(&self, cursor: &Cursor) -> bool {
        self.grammar.opens_order(cursor)
    }

    fn example(&self, clause: &Cursor) -> &'static str {
        self.grammar.example(clause)
    }
}

/// Returns the span of each order that the grammar read, or `None` where it does not stand.
fn read_message(
    grammar: &mut dyn AnyGrammar,
    text: &str,
    lines: &[Line],
    language: Language,
) -> (Vec<Option<Span>>, Validation) {
    let mut reader = Reader {
        grammar,
        text,
        language,
        spans: Vec::new(),
        out: Validation::default(),
        at: Place::default(),
    };
    reader.read_lines(lines, false);
    if reader.spans.is_empty() && reader.out.problems.is_empty() {
        reader.read_lines(lines, true);
        if let Some(first) = reader.spans.iter().flatten().next() {
            let message = language.tell(TurnPhrase::ReadFromQuote);
            reader.out.problems.push(Problem::warning("quoted", *first, message));
        }
    } else {
        reader.pass_over_runs(lines, PassedOverAs::Quote, |token| token.quoted && !token.struck);
    }
    reader.pass_over_runs(lines, PassedOverAs::StruckOut, |token| token.struck);
    for (span, bytes) in lines.iter().filter_map(|line| line.remark.clone()) {
        reader.pass_over(span, text.get(bytes).unwrap_or_default(), PassedOverAs::Chatter);
    }
    (reader.spans, reader.out)
}

struct Reader<'a> {
    grammar: &'a mut dyn AnyGrammar,
    text: &'a str,
    language: Language,
    spans: Vec<Option<Span>>,
    out: Validation,
    at: Place,
}

/// What the text so far means for the text to come.
#[derive(Default)]
struct Place {
    /// The orders of the sentence before, which an afterthought takes back.
    last_sentence: core::ops::Range<usize>,
    /// The line, such as "If Rome attacks:", that governs all lines up to the next empty one.
    governed_by: Option<u32>,
    in_signature: bool,
}

/// What has been met in the sentence being read.
#[derive(Default)]
struct Sentence {
    first_order: usize,
    problems: Vec<Problem>,
    guard: Option<Problem>,
}

const CLAUSE_ENDS: &str = ",|;|:|.|!|?|(|)|-";

impl Reader<'_> {
    fn read_lines(&mut self, lines: &[Line], quoted: bool) {
        self.at = Place::default();
        for line in lines {
            let mut line = line.clone();
            line.tokens.retain(|token| token.quoted == quoted && !token.struck);
            self.read_line(&line);
        }
    }

    fn read_line(&mut self, line: &Line) {
        let mut cursor = Cursor::new(self.text, &line.tokens, self.language);
        let typed = self.text.get(line.bytes.clone()).unwrap_or_default().trim();
        self.at.in_signature |= typed == "--";
        if typed.is_empty() {
            self.at.governed_by = None;
        }
        let ends_open = line.tokens.last().is_some_and(|last| last.text == ":");
        let is_heading = (line.heading || ends_open) && self.is_heading(cursor);
        if is_heading || Heading::read(self.text, line).is_some() {
            let start = cursor;
            cursor.advance(line.tokens.len());
            return self.pass_over_from(&start, &cursor, PassedOverAs::Heading);
        }
        while !cursor.at_end() {
            let guarded = self.read_sentence(&mut cursor, line.styled);
            let runs_on =
                ends_open || line.tokens.last().is_some_and(|last| last.text == "," || last.text == "then");
            if guarded && runs_on && cursor.at_end() {
                self.at.governed_by = Some(line.number);
            }
        }
    }

    /// Returns whether a negation or condition was left over in it.
    fn read_sentence(&mut self, cursor: &mut Cursor, styled: bool) -> bool {
        let start = *cursor;
        let mut sentence = Sentence { first_order: self.spans.len(), ..Sentence::default() };
        loop {
            cursor.skip(JOINERS);
            if cursor.at_end() || cursor.sees(FULL_STOPS) {
                break;
            }
            self.read_clause(cursor, &mut sentence, styled);
        }
        let orders = sentence.first_order..self.spans.len();
        if cursor.sees("?") && !orders.is_empty() {
            sentence.guard.get_or_insert(self.guard_problem(cursor));
        }
        cursor.skip(FULL_STOPS);

        if sentence.guard.is_some() && orders.is_empty() && start.sees(AFTERTHOUGHTS) {
            self.withhold(self.at.last_sentence.clone(), start.here().line);
        }
        let guarded = sentence.guard.is_some();
        match sentence.guard {
            Some(guard) if !orders.is_empty() || !sentence.problems.is_empty() => {
                self.spans.iter_mut().skip(orders.start).for_each(|span| *span = None);
                self.out.problems.push(guard);
            }
            _ => self.out.problems.append(&mut sentence.problems),
        }
        if let Some(line) = self.at.governed_by {
            self.withhold(orders.clone(), line);
        }
        self.at.last_sentence = orders;
        guarded
    }

    fn read_clause(&mut self, cursor: &mut Cursor, sentence: &mut Sentence, styled: bool) {
        let start = *cursor;
        let problem = match self.read_order(cursor) {
            Ok(true) => return,
            Ok(false) => None,
            Err(problem) => Some(problem),
        };
        let fault = *cursor;
        let mut clause_end = start;
        clause_end.advance(1);
        skip_to(&mut clause_end, |place| place.sees(CLAUSE_ENDS));
        let clause = start.until(&clause_end);
        // A verb by itself is an unfinished order, unless it is set like a heading.
        let may_head = styled || clause_end.sees(":") || !clause.sees(self.grammar.verbs());
        let is_heading = may_head && self.is_heading(clause);
        let within_clause = problem.is_none() || fault.position() <= clause_end.position() + 1;

        if is_heading && within_clause {
            *cursor = clause_end;
            cursor.eat(":");
            return self.pass_over_from(&start, cursor, PassedOverAs::Heading);
        }
        if self.at.in_signature || (within_clause && !self.might_be_order(&clause)) {
            *cursor = clause_end;
            cursor.eat(":");
            self.pass_over_from(&start, cursor, PassedOverAs::Chatter);
        } else {
            // Go on only where a new order surely starts: the rest of this one could be misread by itself.
            cursor.advance(usize::from(cursor.position() == start.position()));
            skip_to(cursor, |place| {
                let mut next = *place;
                place.sees(";")
                    || place.sees(FULL_STOPS)
                    || (next.eat(JOINERS) && self.grammar.opens_order(&next))
            });
            sentence.problems.push(self.explained(problem, &start.until(cursor)));
        }
        // A negation or condition that the grammar read is one that the game allows.
        let unread = fault.until(cursor);
        if let Some(word) = unread.find(NEGATIONS).or_else(|| unread.find(CONDITIONS)) {
            sentence.guard.get_or_insert(self.guard_problem(&word));
        }
    }

    /// Returns whether the grammar read a whole order. If none starts here, the cursor stays.
    fn read_order(&mut self, cursor: &mut Cursor) -> Result<bool, Problem> {
        let start = *cursor;
        let mut opening = start;
        let count = loop {
            *cursor = opening;
            match self.grammar.read(cursor)? {
                Some(count) => break count,
                None if opening.eat(LEAD_INS) => opening.skip(",|:"),
                None => {
                    *cursor = start;
                    return Ok(false);
                }
            }
        };
        let whole = cursor.position() > start.position();
        let span = cursor.span_since(&opening);
        cursor.skip(COURTESIES);
        let whole = whole && cursor.at_break();
        self.spans.extend(core::iter::repeat_n(whole.then_some(span), count));
        if whole { Ok(true) } else { Err(cursor.unexpected()) }
    }

    fn is_heading(&self, mut clause: Cursor) -> bool {
        let mut words = 0;
        while !clause.at_end() {
            let is_word = clause.peek().is_some_and(|token| token.kind == Kind::Word);
            if clause.eat(self.grammar.headings()) || clause.eat(HEADING_WORDS) {
                words += usize::from(is_word);
            } else if clause.number().is_none() && !clause.eat(":") {
                return false;
            }
        }
        words > 0
    }

    fn might_be_order(&self, clause: &Cursor) -> bool {
        let mut place = *clause;
        skip_to(&mut place, |place| place.sees(self.grammar.verbs()) || self.grammar.is_game_word(place));
        !place.at_end() || self.mistyped_verb(clause).is_some()
    }

    /// The verb that the clause's first word is one slip away from.
    fn mistyped_verb(&self, clause: &Cursor) -> Option<&'static str> {
        let typed =
            &clause.peek().filter(|_| !clause.sees(SMALL_TALK) && !clause.sees(self.grammar.verbs()))?.text;
        let letters = typed.chars().count();
        let long_enough =
            (6..20).contains(&letters) || ((4..6).contains(&letters) && clause.rest().len() > 1);
        let mut verbs = self.grammar.verbs().split('|').filter(|verb| !verb.contains([' ', '*']));
        verbs.find(|verb| {
            long_enough && verb.len().abs_diff(typed.len()) <= 2 && edit_distance(typed, verb) == 1
        })
    }

    /// The problem with an unreadable clause, always with a suggestion.
    fn explained(&self, problem: Option<Problem>, clause: &Cursor) -> Problem {
        let problem = problem.unwrap_or_else(|| {
            let mut end = *clause;
            let meant = self.mistyped_verb(clause);
            end.advance(if meant.is_some() { 1 } else { clause.rest().len() });
            Problem::error("unreadable", end.span_since(clause), self.language.tell(TurnPhrase::NotAnOrder))
                .did_you_mean(meant, self.language)
        });
        match problem.suggestion {
            Some(_) => problem,
            None => problem.suggest(self.language.tell(TurnPhrase::WriteLike(self.grammar.example(clause)))),
        }
    }

    fn guard_problem(&self, word: &Cursor) -> Problem {
        let mut end = *word;
        let negated = end.eat(NEGATIONS);
        if !negated && !end.eat(CONDITIONS) {
            end.advance(1);
        }
        let typed = excerpt(end.typed_since(word));
        let (code, phrase) = match negated {
            true => ("negated", TurnPhrase::Negated(&typed)),
            false => ("conditional", TurnPhrase::Conditional(&typed)),
        };
        Problem::error(code, end.span_since(word), self.language.tell(phrase))
            .suggest(self.language.tell(TurnPhrase::WritePlainly))
    }

    /// Takes back orders because of what `line` says.
    fn withhold(&mut self, orders: core::ops::Range<usize>, line: u32) {
        for span in self.spans.get_mut(orders).unwrap_or_default().iter_mut().filter_map(Option::take) {
            let problem =
                Problem::error("conditional", span, self.language.tell(TurnPhrase::Withheld { line }));
            self.out.problems.push(problem.suggest(self.language.tell(TurnPhrase::WritePlainly)));
        }
    }

    fn pass_over_runs(&mut self, lines: &[Line], r#as: PassedOverAs, among: fn(&Token) -> bool) {
        for run in lines.iter().flat_map(|line| line.tokens.split(|token| !among(token))) {
            let start = Cursor::new(self.text, run, self.language);
            let mut end = start;
            end.advance(run.len());
            self.pass_over_from(&start, &end, r#as);
        }
    }

    fn pass_over_from(&mut self, start: &Cursor, end: &Cursor, r#as: PassedOverAs) {
        if start.until(end).rest().iter().any(|token| token.kind != Kind::Symbol) {
            self.pass_over(end.span_since(start), end.typed_since(start), r#as);
        }
    }

    fn pass_over(&mut self, Span { line, column, length }: Span, text: &str, r#as: PassedOverAs) {
        self.out.passed_over.push(PassedOver { line, column, length, text: text.into(), r#as });
    }
}

fn skip_to(cursor: &mut Cursor, found: impl Fn(&Cursor) -> bool) {
    while !cursor.at_end() && !found(cursor) {
        cursor.advance(1);
    }
}
