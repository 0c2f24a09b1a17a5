//! A message as people send it: what in it is this turn's orders, and what is talk, quotation or afterthought.

mod chatter;
mod clause;
mod corrections;
mod place;
mod reach;
mod reader;
mod remarks;
mod sections;
mod words;

pub use chatter::SMALL_TALK;
pub(super) use reach::{eat_reservation, find_reservation};
use reader::Reader;
pub(super) use remarks::{PRESENTING, past_lead_ins};
pub(crate) use sections::LATER;
pub(crate) use words::Saying;

use super::grammar::AnyGrammar;
use super::{PassedOverAs, Validation};
use crate::prelude::*;
use crate::text::quotes::{self, Quoting};
use crate::text::words::TurnPhrase;
use crate::text::{Cursor, Kind, Line, Problem, Span, Token, vocabulary};

/// Quotations deeper than this are never read.
const DEEPEST_QUOTE: u32 = 3;

/// The patterns by which a message's parts are told apart.
pub(super) fn patterns() -> impl Iterator<Item = &'static str> {
    use {chatter::*, reach::*, sections::*, vocabulary::*};
    let of_sentences =
        [JOINERS, COURTESIES, LEAD_INS, NEGATIONS, CONDITIONS, HEADING_WORDS, RETRACTIONS, DISCLAIMERS];
    let of_sections = [SMALL_TALK, PLEASANTRIES, ATTRIBUTIONS, LATER, EARLIER, MUSINGS, HEARSAY, NOW];
    of_sentences
        .into_iter()
        .chain(of_sections)
        .chain(corrections::markers::MARKERS.map(|(pattern, _)| pattern))
}

/// Returns the span of each order that the grammar read, or `None` where it does not stand.
pub(super) fn read_message(
    grammar: &mut dyn AnyGrammar,
    text: &str,
    lines: &[Line],
    language: Language,
) -> (Vec<Option<Span>>, Validation) {
    let mut reader = Reader::new(grammar, text, language);
    reader.read_lines(at_depth(lines, 0));
    let has_own_orders = reader.has_found_anything();
    let mut depth = 0;
    while !reader.has_found_anything() && depth < DEEPEST_QUOTE {
        depth += 1;
        reader.read_quote(at_depth(lines, depth));
    }
    if has_own_orders {
        doubt_rule(&mut reader, lines);
    } else if !accept_quote(&mut reader, lines) {
        depth = 0;
    }
    reader.weigh_remarks();
    reader.pass_over_runs(lines, PassedOverAs::Quote, &|token| token.quote_depth > depth && !token.struck);
    reader.pass_over_runs(lines, PassedOverAs::StruckOut, &|token| token.struck);
    for (span, bytes) in lines.iter().filter_map(|line| line.remark.clone()) {
        reader.pass_over(span, text.get(bytes).unwrap_or_default(), PassedOverAs::Chatter);
    }
    name_stray_characters(&mut reader.out.problems, lines, language);
    (reader.spans, reader.out)
}

fn at_depth(lines: &[Line], depth: u32) -> Vec<reader::Passage> {
    let passage = |line: &Line| {
        let mut own = line.clone();
        own.tokens.retain(|token| token.quote_depth == depth && !token.struck);
        let is_quoted = line.tokens.first().is_some_and(|first| first.quote_depth > depth);
        reader::Passage { line: own, is_quoted }
    };
    lines.iter().map(passage).collect()
}

/// A message without orders of its own may be nothing but a forwarded one. Then its quotation stands, with a warning.
/// One that answers or remarks on what it quotes gives no orders.
fn accept_quote(reader: &mut Reader, lines: &[Line]) -> bool {
    let first_order = reader.spans.iter().flatten().next().copied();
    let Some(first) = first_order.or(reader.out.problems.first().map(Problem::span)) else { return true };
    let own = at_depth(lines, 0);
    let own = own.iter().map(|passage| Cursor::new(reader.text, &passage.line.tokens, reader.language));
    let is_reply = quotes::find(reader.text, lines).first().is_some_and(|quote| quote.kind == Quoting::Reply);
    if !is_reply && chatter::only_presents(reader.grammar, own) {
        let message = reader.language.tell(TurnPhrase::ReadFromQuote);
        reader.out.problems.push(ProblemCode::Quoted.warning(first, message));
        return true;
    }
    reader.spans.fill(None);
    reader.out.passed_over.retain(|passed| {
        let is_here = |token: &&Token| (token.span.line, token.span.column) == (passed.line, passed.column);
        let line = lines.get(lines.partition_point(|line| line.number < passed.line));
        line.and_then(|line| line.tokens.iter().find(is_here)).is_none_or(|token| token.quote_depth == 0)
    });
    let problem = ProblemCode::Quoted.error(first, Saying::OnlyQuoted.say(reader.language));
    reader.out.problems = vec![problem.suggest(Saying::Unquote.say(reader.language))];
    false
}

/// A bare line of underscores may be only an ornament, so orders below it are not passed over in silence.
fn doubt_rule(reader: &mut Reader, lines: &[Line]) {
    let quotes = quotes::find(reader.text, lines);
    let Some(start) = quotes.first().filter(|it| it.kind == Quoting::Rule).map(|it| it.words.start) else {
        return;
    };
    let mut below = lines
        .iter()
        .filter(|line| line.bytes.start >= start)
        .map(|line| Cursor::new(reader.text, &line.tokens, reader.language));
    if let Some(order) = below.find(|words| chatter::might_be_order(reader.grammar, words, true)) {
        let message = Saying::BelowRule.say(reader.language);
        reader.out.problems.push(ProblemCode::Quoted.warning(order.end().span_since(&order), message));
    }
}

/// A character that no font shows is a riddle unless the error names it.
fn name_stray_characters(problems: &mut [Problem], lines: &[Line], language: Language) {
    let is_stray = |token: &&Token| token.kind == Kind::Symbol && !token.text.is_ascii();
    let strays: Vec<&Token> = lines.iter().filter_map(|line| line.tokens.iter().find(is_stray)).collect();
    for problem in problems.iter_mut().filter(|problem| problem.is_error()) {
        let stray = strays.get(strays.partition_point(|stray| stray.span.line < problem.line));
        let Some(stray) = stray.filter(|stray| stray.span.line == problem.line) else { continue };
        let is_marked = (problem.column..problem.column + problem.length).contains(&stray.span.column);
        if is_marked && let Some(character) = stray.text.chars().next() {
            problem.message =
                format!("{} {}", problem.message, Saying::StrayCharacter(character).say(language));
        }
    }
}
