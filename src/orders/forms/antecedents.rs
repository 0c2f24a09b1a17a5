//! What "it" and "them" mean where the words before them were no order.

use super::reader::{Attempt, Reader};
use super::scan::{POSSESSIONS, PRONOUNS, Scanner, Stuck};
use super::vocabulary::Vocabulary;
use crate::orders::LATER;
use crate::text::vocabulary::{FULL_STOPS, NEGATIONS};
use crate::text::{Cursor, Kind};

impl<V: Vocabulary> Reader<V> {
    /// In "Rome has 2 armies at G8. Attack it", "it" is the one place or name just before that makes an order.
    pub(super) fn with_antecedent<'t>(
        &self,
        start: Cursor<'t>,
        failed: &Attempt<'t, V>,
    ) -> Option<Attempt<'t, V>> {
        const REACH: usize = 16;
        let mut place = start.back(REACH).until(&start);
        if !matches!(failed.outcome, Err(Stuck::Fault(_)))
            || start.sees("it")
            || !start.until(&failed.end).finds(PRONOUNS)
            || place.finds(NEGATIONS)
            || place.finds(LATER)
        {
            return None;
        }
        if let Some(told) = possessions(place) {
            let scanner = Scanner { vocabulary: &self.vocabulary, mending: None, antecedent: Some(told) };
            let attempt = self.attempt_with(&scanner, start);
            if matches!(attempt.outcome, Ok(Some(_))) {
                return Some(attempt);
            }
        }
        // "Them", and an "it" that is sent, given or used, may be the units in a hex, and not the hex.
        let words = start.until(&failed.end);
        let is_sent = words.find("it").is_some_and(|mut goal| {
            goal.eat("it to|it into|it onto|it over to|it back to") && !goal.sees("a|an")
        });
        let may_be_hex = !is_sent && !words.finds("them|with it|using it|ги|го|я");
        let mut found: Option<(Attempt<V>, &str)> = None;
        while let Some(token) = place.peek() {
            let here = place;
            let is_name = !self.vocabulary.read_name(&mut place).is_empty();
            place.advance(usize::from(place.position() == here.position()));
            if is_name
                || (may_be_hex
                    && token.text.ends_with(char::is_numeric)
                    && (token.kind == Kind::Word || token.text.len() > 2))
            {
                let antecedent = Some(here.until(&place));
                let attempt = self.attempt_with(
                    &Scanner { vocabulary: &self.vocabulary, mending: None, antecedent },
                    start,
                );
                if matches!(attempt.outcome, Ok(Some(_)))
                    && found.replace((attempt, &token.text)).is_some_and(|(_, other)| other != token.text)
                {
                    return None;
                }
            }
        }
        found.map(|(attempt, _)| attempt)
    }
}

/// The last sentence of `words`, if it tells what the player has: "I have 3 cavalry in E7."
fn possessions(words: Cursor) -> Option<Cursor> {
    let (mut start, mut last) = (words, None);
    while !start.at_end() {
        let mut end = start;
        end.skip_to(&|place| place.sees(FULL_STOPS) || place.sees(",|;"));
        last = Some(start.until(&end)).filter(|told| told.rest().len() > 1).or(last);
        start = end;
        start.advance(1);
    }
    last.filter(|told| told.finds(POSSESSIONS))
}
