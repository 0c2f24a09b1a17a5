//! The last guard against silence: passed-over words that may have been meant as an order get a warning.

use super::clause::{Piece, Term};
use super::form::known_words;
use super::vocabulary::Vocabulary;
use crate::orders::message::{Saying, is_surely_talk, past_lead_ins};
use crate::orders::{PassedOver, PassedOverAs, Validation};
use crate::prelude::*;
use crate::text::{Cursor, Line, Problem, Span};

/// Looking words up is slow, and a message with more remarks than this is read by a person anyway.
const MOST_WEIGHED: usize = 40;
/// What asks for more of the order before it.
const SEQUELS: &str = "another|one more|the next|the other|the same|same|the rest|още|същото|останал*";

/// With one of these, a verb of the game is more than a turn of phrase such as "take your time".
const OBJECTS: &str = "it|them|him|her|there|one|two|three|both|all|everything|го|ги|там|всичко";

pub(super) fn check<V: Vocabulary>(
    vocabulary: &V,
    text: &str,
    lines: &[Line],
    validation: &Validation,
    language: Language,
) -> Vec<Problem> {
    let is_told = |passed: &PassedOver| {
        validation
            .problems
            .iter()
            .any(|problem| problem.line == passed.line || problem.is(ProblemCode::NotThisTurn))
    };
    let doubt = |passed: &PassedOver| {
        let span = Span { line: passed.line, column: passed.column, length: passed.length };
        let tokens = &lines.get(lines.partition_point(|line| line.number < span.line))?.tokens;
        let first = tokens.iter().position(|token| token.span.overlaps(span))?;
        let last = tokens.iter().rposition(|token| token.span.overlaps(span))?;
        let words = Cursor::new(text, tokens.get(first..=last)?, language);
        may_be_meant(vocabulary, words).then(|| ProblemCode::Story.warning(span, Saying::Story.say(language)))
    };
    let chatter = validation.passed_over.iter().filter(|passed| passed.r#as == PassedOverAs::Chatter);
    chatter.take(MOST_WEIGHED).filter(|passed| !is_told(passed)).filter_map(doubt).collect()
}

/// Whether it commands, or names something of the game, and is no reason, statement or courtesy.
fn may_be_meant<V: Vocabulary>(vocabulary: &V, words: Cursor) -> bool {
    let words = past_lead_ins(words);
    if words.rest().len() < 2 || is_surely_talk(words) {
        return false;
    }
    let pieces = known_words(vocabulary, words).pieces;
    let opening = pieces.first().filter(|first| first.span.overlaps(words.here())).map(|first| first.term);
    let is_thing = |piece: &Piece<V::Word>| {
        !piece.is_slight()
            && (piece.word().is_some() || piece.term == Term::Name && vocabulary.is_subject(piece))
    };
    match opening {
        Some(Term::Remark | Term::Reason | Term::Link(_)) => false,
        Some(Term::Verb(_)) if words.finds(OBJECTS) => true,
        _ => words.sees(SEQUELS) || pieces.iter().any(is_thing),
    }
}
