//! What a clause is made of, once it is scanned.

use core::fmt::Debug;

use crate::orders::PassedOver;
use crate::prelude::*;
use crate::text::{Cursor, Problem, Span};

/// A game's own words: its units, buildings, hexes and the like.
pub trait Word: Copy + PartialEq + Debug + 'static {
    type Verb: Copy + PartialEq + Debug + 'static;

    /// Whether an order means the same without it.
    fn is_slight(self) -> bool {
        false
    }

    /// Whether it belongs to a condition that the game allows. A heading always lends those.
    fn is_condition(self) -> bool {
        false
    }
}

/// What a piece means.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Term<W: Word> {
    Verb(W::Verb),
    Word(W),
    /// Nothing but one of the game's names.
    Name,
    Number(u32),
    Link(Link),
    /// "All", "each" or "both".
    All,
    /// "The rest".
    Rest,
    /// "It" or "them".
    It,
    There,
    /// "The same": the order before, with other parts.
    Same,
    Filler,
    /// Opens a remark, as "and hope" does.
    Remark,
    /// Opens a reason, as "because" does.
    Reason,
}

/// The preposition that governs a word, or else its side of the verb.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Link {
    Subject,
    Object,
    On,
    To,
    From,
    With,
    For,
    Via,
}

/// A name can be spelled like a word, as a planet called Mercury is. Then a piece is both, and the form decides.
#[derive(Debug, Clone)]
pub struct Piece<W: Word> {
    pub term: Term<W>,
    /// What [`super::Vocabulary::read_name`] made of it.
    pub names: Vec<usize>,
    pub link: Link,
    pub typed: String,
    pub span: Span,
    /// It comes from a heading or from an earlier order.
    pub is_lent: bool,
}

/// The pieces of one order.
#[derive(Debug, Clone)]
pub struct Clause<W: Word> {
    pub pieces: Vec<Piece<W>>,
    /// Governs the next piece.
    pub link: Link,
    /// Whether a "+" stands before some part of it.
    pub has_plus: bool,
    pub opening: Opening,
    /// Set by a game's own scan where the next order starts with no break before it.
    pub is_closed: bool,
    /// The total that the player wrote after it, and where.
    pub shown_price: Option<(u32, Span)>,
    /// Told to the player if the clause is read.
    pub warnings: Vec<Problem>,
    pub asides: Vec<PassedOver>,
    /// The most meanings that any of its misspelt words could have; 0 if it has none.
    pub(super) mendings: usize,
}

/// What stands right before a clause.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Opening {
    Sentence,
    Colon,
    Comma,
    And,
}

/// Whether a clause has one of the game's words that matches the pattern.
macro_rules! has {
    ($clause:expr, $pattern:pat) => {
        $clause.has(|word| matches!(word, $pattern))
    };
}
pub(crate) use has;

impl<W: Word> Term<W> {
    pub fn is_slight(self) -> bool {
        match self {
            Self::Word(word) => word.is_slight(),
            _ => matches!(self, Self::Filler | Self::Link(_)),
        }
    }
}

impl<W: Word> Piece<W> {
    /// A piece that nobody typed.
    pub fn lent(term: Term<W>, link: Link, span: Span) -> Self {
        Self { term, names: Vec::new(), link, typed: String::new(), span, is_lent: true }
    }

    pub fn word(&self) -> Option<W> {
        if let Term::Word(word) = self.term { Some(word) } else { None }
    }

    pub fn number(&self) -> Option<u32> {
        if let Term::Number(number) = self.term { Some(number) } else { None }
    }

    pub fn is_name(&self) -> bool {
        !self.names.is_empty() && !self.is_slight()
    }

    pub fn is_slight(&self) -> bool {
        self.term.is_slight()
    }

    pub fn is_condition(&self) -> bool {
        self.names.is_empty() && self.word().is_some_and(W::is_condition)
    }

    /// Whether it was typed as one of some words, with `|` between them.
    pub fn is(&self, words: &str) -> bool {
        let is_among = |typed: &str| {
            words
                .as_bytes()
                .split(|byte| *byte == b'|')
                .any(|word| word.eq_ignore_ascii_case(typed.as_bytes()))
        };
        let is_plain = self.typed.bytes().all(|byte| byte.is_ascii() && byte != b'\'');
        let is_typed = if is_plain {
            is_among(&self.typed)
        } else {
            let lower = self.typed.to_lowercase();
            is_among(&lower) || is_among(&lower.replace(['\'', '’'], ""))
        };
        is_typed && !self.is_name()
    }
}

impl<W: Word> Default for Clause<W> {
    fn default() -> Self {
        let (pieces, warnings, asides) = Default::default();
        Self {
            pieces,
            link: Link::Subject,
            has_plus: false,
            opening: Opening::Sentence,
            is_closed: false,
            shown_price: None,
            warnings,
            asides,
            mendings: 0,
        }
    }
}

impl<W: Word> Clause<W> {
    /// Adds the text from `start` to `end` as one piece.
    pub fn push(&mut self, term: Term<W>, start: &Cursor, end: &Cursor) {
        self.push_named(term, Vec::new(), start, end);
    }

    pub fn push_named(&mut self, term: Term<W>, names: Vec<usize>, start: &Cursor, end: &Cursor) {
        match term {
            Term::Link(link) => self.link = link,
            Term::Verb(_) if names.is_empty() => self.link = Link::Object,
            _ => {}
        }
        let (typed, span) = (end.typed_since(start).into(), end.span_since(start));
        self.pieces.push(Piece { term, names, link: self.link, typed, span, is_lent: false });
    }

    /// The first verb; but one that is also a name only if there is no other.
    pub fn verb(&self) -> Option<W::Verb> {
        self.verb_at().map(|(_, verb)| verb)
    }

    pub(super) fn verb_at(&self) -> Option<(usize, W::Verb)> {
        let verbs = self.pieces.iter().enumerate().filter_map(|(index, piece)| match piece.term {
            Term::Verb(verb) => Some((piece.is_name(), index, verb)),
            _ => None,
        });
        verbs.min_by_key(|(is_name, ..)| *is_name).map(|(_, index, verb)| (index, verb))
    }

    /// The verb, unless it comes from a heading or from the order before.
    pub fn own_verb(&self) -> Option<W::Verb> {
        self.pieces.iter().find_map(|piece| match piece.term {
            Term::Verb(verb) if !piece.is_lent => Some(verb),
            _ => None,
        })
    }

    pub fn any(&self, wanted: impl Fn(&Piece<W>) -> bool) -> bool {
        self.pieces.iter().any(wanted)
    }

    pub fn all(&self, wanted: impl Fn(&Piece<W>) -> bool) -> bool {
        self.pieces.iter().all(wanted)
    }

    /// Whether a piece was typed as one of some words, with `|` between them.
    pub fn says(&self, words: &str) -> bool {
        self.any(|piece| piece.is(words))
    }

    pub fn opens_with(&self, words: &str) -> bool {
        self.pieces.first().is_some_and(|first| first.is(words))
    }

    pub fn closes_with(&self, words: &str) -> bool {
        self.pieces.last().is_some_and(|last| last.is(words))
    }

    pub fn has(&self, wanted: impl Fn(W) -> bool) -> bool {
        self.pieces.iter().any(|piece| piece.word().is_some_and(&wanted))
    }

    pub fn has_term(&self, term: Term<W>) -> bool {
        self.pieces.iter().any(|piece| piece.term == term)
    }

    pub fn has_number(&self) -> bool {
        self.pieces.iter().any(|piece| piece.number().is_some())
    }

    /// No order has more pieces, and so the work on a clause is bounded.
    pub fn is_full(&self) -> bool {
        const MOST_PIECES: usize = 100;
        self.pieces.len() >= MOST_PIECES
    }

    pub fn last_term(&self) -> Option<Term<W>> {
        self.pieces.last().map(|last| last.term)
    }

    pub fn ends_with(&self, typed: &str) -> bool {
        self.pieces.last().is_some_and(|last| last.typed == typed)
    }

    /// With other pieces before its own. Under a verb among those, its subjects become objects.
    pub(super) fn after<'a>(&self, lent: impl Iterator<Item = &'a Piece<W>>, span: Span) -> Self {
        let mut pieces: Vec<_> = lent.map(|piece| Piece { span, is_lent: true, ..piece.clone() }).collect();
        let lends_verb = pieces.iter().any(|piece| matches!(piece.term, Term::Verb(_)) && !piece.is_name());
        let takes_verb = lends_verb && self.verb().is_none();
        pieces.extend(self.pieces.iter().map(|piece| match piece.link {
            Link::Subject if takes_verb => Piece { link: Link::Object, ..piece.clone() },
            _ => piece.clone(),
        }));
        Self { pieces, warnings: self.warnings.clone(), asides: self.asides.clone(), ..*self }
    }
}
