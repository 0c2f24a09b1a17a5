//! A form of order: one row gives its reading, its entries in the guide and the example in an error.

use super::clause::{Clause, Term};
use super::scan::word_or_name;
use super::slots::{Filled, Slots};
use super::vocabulary::{Verb, Vocabulary};
use crate::orders::OrderForm;
use crate::prelude::*;
use crate::text::{Cursor, lex};

type Fill<V> = fn(&mut Slots<V>) -> Filled<Vec<<V as Vocabulary>::Order>>;

pub struct Form<V: Vocabulary> {
    pub id: &'static str,
    /// A verb tries the forms that list it first, and then the others that list it, each in the table's order.
    pub verbs: &'static [Verb<V>],
    pub fill: Fill<V>,
    /// What makes this the likely one among a verb's forms, whose fault is told if none holds.
    pub sign: fn(&Clause<V::Word>) -> bool,
    /// Whether its sign is enough, without any verb.
    pub is_verbless: bool,
    pub entries: &'static [Entry],
}

/// A line of the guide.
pub struct Entry {
    pub language: Language,
    /// With its blanks in angle brackets.
    pub wording: &'static str,
    pub example: &'static str,
    pub explanation: &'static str,
}

pub const fn en(wording: &'static str, example: &'static str, explanation: &'static str) -> Entry {
    Entry { language: Language::En, wording, example, explanation }
}

pub const fn bg(wording: &'static str, example: &'static str, explanation: &'static str) -> Entry {
    Entry { language: Language::Bg, wording, example, explanation }
}

impl<V: Vocabulary> Form<V> {
    pub const fn new(
        id: &'static str,
        verbs: &'static [Verb<V>],
        fill: Fill<V>,
        entries: &'static [Entry],
    ) -> Self {
        Self { id, verbs, fill, sign: |_| false, is_verbless: false, entries }
    }

    pub const fn sign(self, sign: fn(&Clause<V::Word>) -> bool) -> Self {
        Self { sign, ..self }
    }

    /// Gives it a sign that needs no verb.
    pub const fn verbless(self, sign: fn(&Clause<V::Word>) -> bool) -> Self {
        Self { sign, is_verbless: true, ..self }
    }

    /// Those in the language; all, if there are none in it.
    pub fn entries(&self, language: Language) -> impl Iterator<Item = &'static Entry> + use<V> {
        let is_spoken = self.entries.iter().any(|entry| entry.language == language);
        self.entries.iter().filter(move |entry| !is_spoken || entry.language == language)
    }
}

/// The forms that a clause could have, in the order in which they are tried.
pub(super) fn candidates<'a, V: Vocabulary>(
    forms: &'a [Form<V>],
    clause: &Clause<V::Word>,
) -> Vec<&'a Form<V>> {
    let Some(verb) = clause.verb() else {
        return forms.iter().filter(|form| form.is_verbless && (form.sign)(clause)).collect();
    };
    let mut forms: Vec<_> = forms.iter().filter(|form| form.verbs.contains(&verb)).collect();
    forms.sort_by_key(|form| form.verbs.first() != Some(&verb));
    forms
}

/// The example that is most like the clause: by its verb, then by its sign, then by its very words.
pub(super) fn example<V: Vocabulary>(
    forms: &[Form<V>],
    clause: &Clause<V::Word>,
    language: Language,
) -> &'static str {
    let verb = clause.verb();
    let entries = forms.iter().flat_map(|form| form.entries(language).map(move |entry| (form, entry)));
    let unlikeness = |(form, entry): &(&Form<V>, &Entry)| {
        let is_typed =
            |word: &&str| clause.any(|piece| !piece.is_slight() && piece.typed.eq_ignore_ascii_case(word));
        let shared_words = entry.example.split([' ', ',', ':']).filter(is_typed).count();
        let has_verb = verb.is_some_and(|verb| form.verbs.contains(&verb));
        core::cmp::Reverse((has_verb, (form.sign)(clause), shared_words, form.verbs.first().copied() == verb))
    };
    entries.min_by_key(unlikeness).map_or("", |(_, entry)| entry.example)
}

/// The ids of the forms that unfinished or faulty words may be meant to fill: those of their verb, or of any verb
/// that their only word could grow into, or else those whose sign they have.
pub fn likely<V: Vocabulary>(vocabulary: &V, text: &str, language: Language) -> Vec<&'static str> {
    let mut lines = lex(text, &vocabulary.names(), false);
    vocabulary.respell(&mut lines);
    let Some(line) = lines.first() else { return Vec::new() };
    let clause = known_words(vocabulary, Cursor::new(text, &line.tokens, language));
    let mut verbs: Vec<Verb<V>> = clause.verb().into_iter().collect();
    if let ([], Some(last)) = (verbs.as_slice(), line.tokens.last()) {
        let begun =
            vocabulary.dictionary().keywords().filter(|(spelling, _)| spelling.starts_with(&last.text));
        verbs.extend(
            begun.filter_map(|(_, term)| if let Term::Verb(verb) = term { Some(verb) } else { None }),
        );
    }
    // An unknown first word may be any verb.
    let is_verbless = clause
        .pieces
        .first()
        .zip(line.tokens.first())
        .is_some_and(|(it, first)| it.span.overlaps(first.span));
    let is_likely = |form: &&Form<V>| match verbs.as_slice() {
        [] => is_verbless && (form.sign)(&clause),
        verbs => verbs.iter().any(|verb| form.verbs.contains(verb)),
    };
    vocabulary.forms().iter().filter(is_likely).map(|form| form.id).collect()
}

/// The words and names that the game knows, without the others.
pub(super) fn known_words<V: Vocabulary>(vocabulary: &V, mut cursor: Cursor) -> Clause<V::Word> {
    const MOST_WORDS: usize = 20;
    let mut clause = Clause::default();
    for _ in 0..MOST_WORDS {
        let start = cursor;
        match word_or_name(vocabulary, &mut cursor) {
            Some((term, names)) => clause.push_named(term, names, &start, &cursor),
            None => cursor.advance(1),
        }
    }
    clause
}

/// The orders of a game's guide.
pub fn guide<V: Vocabulary>(forms: &[Form<V>], language: Language) -> Vec<OrderForm> {
    let entries = forms.iter().flat_map(|form| form.entries(language));
    entries
        .map(|it| OrderForm { form: it.wording, example: it.example, explanation: it.explanation })
        .collect()
}
