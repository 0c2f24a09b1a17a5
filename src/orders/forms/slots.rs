//! Taking an order's parts out of a clause, in whatever order they were written. Every piece must be taken.

use super::clause::{Clause, Link, Piece, Term};
use super::vocabulary::{Verb, Vocabulary};
use super::words::Saying;
use crate::prelude::*;
use crate::text::{Problem, Span, excerpt};

pub type Filled<T> = Result<T, Problem>;

/// Fillers that, where no number is given, ask for less than the "all" that is read.
const VAGUE_AMOUNTS: &str = "some|spare|surplus|excess|излишния|излишната|излишните";

pub struct Slots<'a, V: Vocabulary> {
    pub vocabulary: &'a V,
    /// All of it, whatever has been taken.
    pub clause: &'a Clause<V::Word>,
    pub verb: Option<Verb<V>>,
    /// Those not yet taken.
    pub pieces: Vec<&'a Piece<V::Word>>,
    /// The orders of the clause before, if it is on this line or the last.
    pub earlier: &'a [V::Order],
    pub span: Span,
    pub language: Language,
    pub(super) warnings: Vec<Problem>,
}

/// Takes the game's word that matches the pattern, and gives the value after `=>`. With `Link::From | Link::On,`
/// before the pattern, only a word that one of those governs.
macro_rules! take {
    ($slots:expr, $pattern:pat => $value:expr) => {
        take!($slots, _, $pattern => $value)
    };
    ($slots:expr, $links:pat, $pattern:pat => $value:expr) => {
        $slots.take(|piece| match (piece.link, piece.word()) {
            ($links, Some($pattern)) => Some($value),
            _ => None,
        })
    };
}
pub(crate) use take;

impl<'a, V: Vocabulary> Slots<'a, V> {
    pub(super) fn new(
        vocabulary: &'a V,
        clause: &'a Clause<V::Word>,
        earlier: &'a [V::Order],
        span: Span,
        language: Language,
    ) -> Self {
        let verb = clause.verb_at();
        // The verb can come twice, as in "Research: research tanks".
        let is_part = |(index, piece): &(usize, &Piece<V::Word>)| {
            verb.is_none_or(|(at, verb)| *index != at && (piece.is_name() || piece.term != Term::Verb(verb)))
        };
        let pieces = clause.pieces.iter().enumerate().filter(is_part).map(|(_, piece)| piece).collect();
        let (verb, warnings) = (verb.map(|(_, verb)| verb), Vec::new());
        Self { vocabulary, clause, verb, pieces, earlier, span, language, warnings }
    }

    /// Refuses what is left, unless it adds nothing. Returns the form's warnings.
    pub(super) fn finish(mut self) -> Filled<Vec<Problem>> {
        let is_needed = |piece: &&&Piece<V::Word>| !piece.is_slight() && !self.vocabulary.is_signature(piece);
        if let Some(piece) = self.pieces.iter().find(is_needed) {
            return Err(self.misplaced(piece));
        }
        if !self.clause.has_number()
            && !self.clause.has_term(Term::All)
            && let Some(vague) = self.clause.pieces.iter().find(|piece| piece.is(VAGUE_AMOUNTS))
        {
            let message = Saying::NoNumber(&vague.typed).say(self.language);
            self.warn(ProblemCode::Ambiguous.warning(vague.span, message));
        }
        Ok(self.warnings)
    }

    /// Takes the first piece that `read` makes something of. One that is only a word goes before one that is also
    /// a name.
    pub fn take<T>(&mut self, read: impl Fn(&'a Piece<V::Word>) -> Option<T>) -> Option<T> {
        let fitting =
            self.pieces.iter().enumerate().filter_map(|(at, piece)| Some((at, piece, read(piece)?)));
        let (at, _, value) =
            fitting.min_by_key(|(_, piece, _)| piece.is_name() && piece.term != Term::Name)?;
        self.pieces.remove(at);
        Some(value)
    }

    /// Takes every piece that `read` makes something of, in the order in which they were written.
    pub fn take_all<T>(&mut self, read: impl Fn(&'a Piece<V::Word>) -> Option<T>) -> Vec<T> {
        let mut values = Vec::new();
        self.pieces.retain(|piece| read(piece).map(|value| values.push(value)).is_none());
        values
    }

    /// Takes the first piece that is `wanted`, and returns whether there was one.
    pub fn drop_one(&mut self, wanted: impl Fn(&Piece<V::Word>) -> bool) -> bool {
        self.take(|piece| wanted(piece).then_some(())).is_some()
    }

    /// Takes each of these terms that is not a name too, and returns whether there were any.
    pub fn terms(&mut self, terms: &[Term<V::Word>]) -> bool {
        !self.take_all(|piece| (!piece.is_name() && terms.contains(&piece.term)).then_some(())).is_empty()
    }

    pub fn word(&mut self, word: V::Word) -> bool {
        self.terms(&[Term::Word(word)])
    }

    /// The first number, which must not be 0.
    pub fn count(&mut self) -> Filled<Option<u32>> {
        match self.take(Piece::number) {
            Some(0) => Err(self.fault(ProblemCode::OutOfRange, &Saying::Zero.say(self.language))),
            count => Ok(count),
        }
    }

    /// The words that `read` picks, each with its number: "3 food 2 energy", or "food 3 energy 2". Only pieces
    /// under a link that is `wanted` count.
    pub fn counted<T>(
        &mut self,
        wanted: impl Fn(Link) -> bool,
        read: impl Fn(V::Word) -> Option<T>,
    ) -> Vec<(T, Option<u32>)> {
        let thing = |piece: &Piece<V::Word>| piece.word().and_then(&read);
        let mut parts: Vec<_> = self.pieces.iter().copied().filter(|piece| wanted(piece.link)).collect();
        parts.retain(|piece| piece.number().is_some() || thing(piece).is_some());
        let number_follows = parts.last().is_some_and(|last| last.number().is_some());
        if number_follows {
            parts.reverse();
        }
        let (mut counted, mut number) = (Vec::new(), None);
        for part in parts {
            let Some(thing) = thing(part) else {
                number = Some(part);
                continue;
            };
            let number = number.take();
            counted.push((thing, number.and_then(Piece::number)));
            self.pieces
                .retain(|piece| ![Some(part), number].iter().flatten().any(|it| core::ptr::eq(*it, *piece)));
        }
        if number_follows {
            counted.reverse();
        }
        counted
    }

    /// What `read` finds in the orders before, if the clause refers back with `term`: "it" or "there".
    pub fn referent<T>(
        &mut self,
        term: Term<V::Word>,
        read: impl FnOnce(&'a [V::Order]) -> Option<T>,
    ) -> Option<T> {
        let at = self.pieces.iter().position(|piece| piece.term == term)?;
        let found = read(self.earlier)?;
        self.pieces.remove(at);
        Some(found)
    }

    pub fn says(&self, words: &str) -> bool {
        self.clause.says(words)
    }

    /// Whether its verb comes from a title such as "Purchases", and was not written as a verb.
    pub fn is_under_title(&self) -> bool {
        self.clause.any(|piece| matches!(piece.term, Term::Verb(_)) && piece.typed.is_empty())
    }

    /// The fault that a piece has no place in the order.
    pub fn misplaced(&self, piece: &Piece<V::Word>) -> Problem {
        ProblemCode::Unreadable.error(piece.span, Saying::NoPlace(&excerpt(&piece.typed)).say(self.language))
    }

    pub fn fault(&self, code: ProblemCode, message: &str) -> Problem {
        code.error(self.span, message.into())
    }

    /// Told to the player if this form holds.
    pub fn warn(&mut self, warning: Problem) {
        self.warnings.push(warning);
    }

    /// What was found, or the fault that says what was understood and that `what` ("a planet") is missing.
    pub fn need<T>(&self, found: Option<T>, what: impl AsRef<str>) -> Filled<T> {
        found.ok_or_else(|| self.lacks(what))
    }

    pub fn require(&self, holds: bool, what: impl AsRef<str>) -> Filled<()> {
        if holds { Ok(()) } else { Err(self.lacks(what)) }
    }

    pub fn lacks(&self, what: impl AsRef<str>) -> Problem {
        let (understood, what) = (understood(self.clause, self.language), what.as_ref());
        self.fault(
            ProblemCode::Incomplete,
            &Saying::Needs { understood: &understood, what }.say(self.language),
        )
    }

    /// The fault that the clause has several legal meanings, each given as an order that says it plainly.
    pub fn ambiguous(&self, meanings: &[String]) -> Problem {
        self.fault(ProblemCode::Ambiguous, &Saying::CouldMean(meanings).say(self.language))
            .suggest(Saying::WriteWhich.say(self.language))
    }
}

/// The first few words that carry a clause's meaning, quoted and listed.
fn understood<W: super::Word>(clause: &Clause<W>, language: Language) -> String {
    const MOST_QUOTED: usize = 6;
    let telling = clause.pieces.iter().filter(|piece| !piece.is_slight() && !piece.typed.is_empty());
    let quoted = telling.take(MOST_QUOTED).map(|piece| Saying::Quoted(&excerpt(&piece.typed)).say(language));
    language.list(&quoted.collect::<Vec<_>>())
}
