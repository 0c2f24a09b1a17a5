//! The spellings of a game's words.

use super::clause::{Term, Word};
use crate::orders::message;
use crate::prelude::*;
use crate::text::latin::Bulgarian;
use crate::text::{Cursor, Kind, Line, Token};

const SHELVES: usize = 64;

/// Shelved by first letter, so that a token is compared with few spellings. The longest match wins, and of two as
/// long, the one added first: so add a game's own words before the common ones.
pub struct Dictionary<W: Word>([Vec<(&'static str, Term<W>)>; SHELVES]);

impl<W: Word> Default for Dictionary<W> {
    fn default() -> Self {
        Self(core::array::from_fn(|_| Vec::new()))
    }
}

fn shelf_of(text: &str) -> usize {
    text.chars().next().map_or(0, |first| first as usize % SHELVES)
}

impl<W: Word> Dictionary<W> {
    /// Each row has a pattern, as [`Cursor`] takes them.
    #[must_use]
    pub fn terms(mut self, rows: impl IntoIterator<Item = (&'static str, Term<W>)>) -> Self {
        for (pattern, term) in rows {
            for spelling in pattern.split('|') {
                if let Some(shelf) = self.0.get_mut(shelf_of(spelling)) {
                    shelf.push((spelling, term));
                }
            }
        }
        self
    }

    #[must_use]
    pub fn verbs(self, rows: impl IntoIterator<Item = (&'static str, W::Verb)>) -> Self {
        self.terms(rows.into_iter().map(|(pattern, verb)| (pattern, Term::Verb(verb))))
    }

    #[must_use]
    pub fn words(self, rows: impl IntoIterator<Item = (&'static str, W)>) -> Self {
        self.terms(rows.into_iter().map(|(pattern, word)| (pattern, Term::Word(word))))
    }

    /// Steps over the longest word or number that starts here.
    pub fn read(&self, cursor: &mut Cursor) -> Option<Term<W>> {
        let token = cursor.peek()?;
        if let Some(times) = times(&token.text) {
            return cursor.take(|_| Some(Term::Number(times)));
        }
        let mut after_word = *cursor;
        let rows = self.shelf(&token.text);
        let mut term = None;
        // Shelves go by the first letter, and the last byte of the second tells most spellings apart.
        let (gap, at) = if token.text.is_ascii() { (1, 1) } else { (2, 3) };
        let second = token.text.as_bytes().get(at);
        for &(spelling, meaning) in rows {
            let is_other = spelling.as_bytes().get(gap..=at).is_some_and(|own| {
                own.last() != second && !matches!(own, [b' ' | b'*', ..] | [.., b' ' | b'*'])
            });
            if is_other || !begins_alike(spelling, &token.text) {
                continue;
            }
            let mut end = *cursor;
            if end.eat(spelling) && end.position() > after_word.position() {
                (after_word, term) = (end, Some(meaning));
            }
        }
        let may_count = term.is_none() || matches!(token.kind, Kind::Number(_)) || token.text == "a";
        let mut after_number = *cursor;
        if may_count
            && let Some(number) = after_number.number()
            && after_number.position() > after_word.position()
        {
            *cursor = after_number;
            return Some(Term::Number(number));
        }
        *cursor = after_word;
        term
    }

    /// Puts Bulgarian that was typed in Latin letters into Cyrillic: the words that it knows, those that bear on
    /// how any message is read, and those of the patterns `more`.
    pub fn respell_latin(&self, lines: &mut [Line], more: &[&'static str]) {
        let is_english = |token: &Token| {
            let is_spelt = |(spelling, _): &(&str, Term<W>)| {
                spelling
                    .strip_prefix(&token.text)
                    .is_some_and(|rest| rest.is_empty() || rest.starts_with([' ', '*']))
            };
            token.text.ends_with(char::is_numeric) || self.shelf(&token.text).iter().any(is_spelt)
        };
        let is_doubtful =
            |token: &Token| token.kind == Kind::Word && token.text.is_ascii() && !is_english(token);
        let mut known = None;
        for line in lines.iter_mut().filter(|line| line.tokens.iter().any(is_doubtful)) {
            let known = known.get_or_insert_with(|| {
                let own = self.0.iter().flatten().map(|(spelling, _)| *spelling);
                let shared = message::patterns().chain([super::sums::ACCOUNTS, super::sums::BEFORE_PRICE]);
                Bulgarian::among(own.chain(more.iter().copied()).chain(shared))
            });
            known.respell(&mut line.tokens, &is_english);
        }
    }

    /// Whether a folded word is a spelling by itself.
    pub fn knows(&self, word: &str) -> bool {
        self.shelf(word).iter().any(|(spelling, _)| *spelling == word)
    }

    /// The spellings that may start like `text`.
    pub(super) fn shelf(&self, text: &str) -> &[(&'static str, Term<W>)] {
        self.0.get(shelf_of(text)).map_or(&[], Vec::as_slice)
    }

    /// The words that are worth offering in place of a mistyped one, or at the caret.
    pub fn keywords(&self) -> impl Iterator<Item = (&'static str, Term<W>)> {
        const SHORTEST: usize = 4;
        self.0.iter().flatten().copied().filter(|(spelling, term)| {
            spelling.len() >= SHORTEST && matches!(term, Term::Verb(_) | Term::Word(_)) && !term.is_slight()
        })
    }
}

/// Whether the spelling's first word, or its stem, is where the text starts.
fn begins_alike(spelling: &str, text: &str) -> bool {
    let (mut spelling, mut text) = (spelling.as_bytes(), text.as_bytes());
    loop {
        match (spelling, text) {
            ([] | [b' ' | b'*', ..], _) => return true,
            ([wanted, more @ ..], [typed, rest @ ..]) if wanted == typed => (spelling, text) = (more, rest),
            _ => return false,
        }
    }
}

/// The number of "x2", with a Latin or a Cyrillic letter.
fn times(text: &str) -> Option<u32> {
    let digits = text.strip_prefix(['x', 'х'])?;
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| digits.parse().unwrap_or(u32::MAX))
}
