//! What a game supplies to have its orders read by forms.

use super::clause::{Clause, Link, Piece, Term, Word};
use super::dictionary::Dictionary;
use super::form::Form;
use super::reader::{Reader, Reading};
use super::scan::{Stuck, word_or_name};
use crate::orders::Written;
use crate::prelude::*;
use crate::text::{Cursor, Line};

pub(super) type Verb<V> = <<V as Vocabulary>::Word as Word>::Verb;

/// Pieces of one role take each other's place: in "and walkers" after "research tanks", in "same at E7", and
/// under a heading.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Role {
    Count,
    What,
    Units,
    /// The one who acts.
    Actor,
    /// The other player.
    Party,
    Source,
    Place,
    Route,
}

/// A game's words and forms, and what it knows of one player's position. All but the first few items have defaults.
pub trait Vocabulary: Sized {
    type Word: Word;
    type Order: Clone;

    /// A pattern of the words that surely open an order. An unreadable clause with one is an error, not chatter.
    const VERBS: &'static str;
    /// A pattern of the words that headings are made of.
    const HEADINGS: &'static str;
    /// Those that lend a verb to the lines below and are no verbs themselves, such as "purchases".
    const SECTIONS: &'static [(&'static str, Verb<Self>)] = &[];
    /// The code for a word that means nothing.
    const UNKNOWN_WORD: ProblemCode = ProblemCode::Unreadable;
    /// Whether the subject of a sentence is also that of the next on its line.
    const SUBJECT_HOLDS_FOR_LINE: bool = false;
    /// Whether a clause that is no order is tried as several. Not where [`Self::scan`] closes each clause itself.
    const RUNS_ON: bool = true;

    /// A pattern of what shown sums count in.
    const MEASURES: &'static str =
        "credit|credits|cr|mp|point|points|pts|food|mineral|minerals|energy|science";
    /// Whether a heading such as "Purchases:" reaches past an empty line.
    const SECTION_SPANS_EMPTY_LINES: bool = false;

    /// Whether unknown words are passed over where they cannot change an order, as in "6 fearless armies".
    const PASSES_OVER_TALK: bool = false;

    /// So many unknown words make a clause with no number and no verb a story, and no faulty order.
    const STRANGE_WORDS_OF_A_STORY: usize = 3;

    fn dictionary(&self) -> &Dictionary<Self::Word>;

    fn forms(&self) -> &[Form<Self>];

    /// The turn that the orders are for.
    fn turn(&self) -> u32;

    /// The name of the player whose orders they are.
    fn author(&self) -> &str;

    /// Every name that may occur.
    fn names(&self) -> Vec<&str> {
        Vec::new()
    }

    /// Steps over a name, and returns all that it can stand for, as places in a list of the game's own.
    fn read_name(&self, _cursor: &mut Cursor) -> Vec<usize> {
        Vec::new()
    }

    /// Steps over one word. A game reads its hexes here.
    fn read_word(&self, cursor: &mut Cursor) -> Option<Term<Self::Word>> {
        self.dictionary().read(cursor)
    }

    /// Comes first at each place in a clause, breaks too. It may step over a run that only this game has, such as a
    /// battle plan, and push any pieces for it.
    fn scan(&self, _cursor: &mut Cursor, _clause: &mut Clause<Self::Word>) -> Result<(), Stuck> {
        Ok(())
    }

    /// A pattern of the measures that, after this clause, can only be its price: "for 9 credits".
    fn prices(&self, _clause: &Clause<Self::Word>) -> &'static str {
        ""
    }

    /// Changes the tokens before anything reads them.
    fn respell(&self, _lines: &mut [Line]) {}

    /// Whether the text here names something of the game, so that it is never passed over as talk.
    fn is_game_word(&self, cursor: &Cursor) -> bool {
        word_or_name(self, &mut { *cursor }).is_some_and(|(term, names)| {
            !names.is_empty() || (matches!(term, Term::Word(_)) && !term.is_slight())
        })
    }

    /// Whether the word here could take another's place in a correction.
    fn names_thing(&self, cursor: &Cursor) -> bool {
        self.is_game_word(cursor)
    }

    /// Whether an unknown word before this one can only be praise.
    fn takes_adjectives(&self, _word: Self::Word) -> bool {
        false
    }

    /// Whether the order's own parts leave no doubt of it, whatever the unknown word here means, as they do round
    /// the verb of "Cruiser 1 chucks a missile at 0912". The order is then read without it, with a warning.
    fn may_ignore(&self, _word: &Cursor, _clause: &Clause<Self::Word>) -> bool {
        false
    }

    /// Steps over something of the game that a remark may name, and be a remark still.
    fn skip_bystander(&self, _cursor: &mut Cursor) -> bool {
        false
    }

    /// Whether an order surely starts here.
    fn opens_order(&self, cursor: &Cursor) -> bool {
        cursor.sees(Self::VERBS)
    }

    /// Whether it can head a block or a sentence, and be left out of the orders that follow.
    fn is_subject(&self, _piece: &Piece<Self::Word>) -> bool {
        false
    }

    /// Whether it is the player's own name, which any order may leave over.
    fn is_signature(&self, _piece: &Piece<Self::Word>) -> bool {
        false
    }

    /// Whether a line that ends with a colon heads a block although it could be an order by itself. Without
    /// the colon, it does so only if it is unfinished.
    fn is_heading(&self, _clause: &Clause<Self::Word>) -> bool {
        false
    }

    /// Whether the clause's verb only leads up to a `second`, as in "have Axis build" and "send ships to attack".
    fn gives_way(&self, _first: &Piece<Self::Word>, _second: Verb<Self>) -> bool {
        false
    }

    /// Whether the clause is no order at all, whatever forms it would fill.
    fn disowns(&self, _clause: &Clause<Self::Word>) -> bool {
        false
    }

    /// Whether `next`, after a comma or an "and", can only be more of `clause`. Unless it `is_whole`, it ran into
    /// an unknown word. A clause that fills no form takes in what follows it anyway.
    fn goes_on(&self, _clause: &Clause<Self::Word>, next: &Clause<Self::Word>, is_whole: bool) -> bool {
        is_whole && adds_complement(next)
    }

    /// Whether `next`, which has no verb, may repeat the order `before` with other parts.
    fn is_sequel(&self, _before: &Clause<Self::Word>, _next: &Clause<Self::Word>) -> bool {
        true
    }

    /// Whether a piece without a role carries over to a sequel.
    fn is_repeatable(&self, _piece: &Piece<Self::Word>) -> bool {
        true
    }

    /// The part that a piece plays in an order like `clause`.
    fn role(&self, piece: &Piece<Self::Word>, _clause: &Clause<Self::Word>) -> Option<Role> {
        match (piece.term, piece.link) {
            (Term::Number(_) | Term::All | Term::Rest, _) => Some(Role::Count),
            (Term::Verb(_) | Term::Same, _) => None,
            _ if piece.is_slight() => None,
            (_, Link::From) => Some(Role::Source),
            (_, Link::To | Link::On) | (Term::There, _) => Some(Role::Place),
            (_, Link::Via) => Some(Role::Route),
            _ if self.is_subject(piece) => Some(Role::Actor),
            _ => Some(Role::What),
        }
    }

    /// Whether the clause lacks what its heading, or the start of its sentence, offers.
    fn borrows(&self, clause: &Clause<Self::Word>, lent: &Piece<Self::Word>) -> bool {
        let role = self.role(lent, clause);
        role.is_none() || clause.all(|own| self.role(own, clause) != role)
    }

    /// Called for each clause that is read, with all that it borrowed.
    fn remember(&mut self, _clause: &Clause<Self::Word>, _orders: &[Written<Self::Order>]) {}

    /// Reads as [`crate::orders::Grammar::read`] does. A game can put code of its own round the shared reading.
    fn read(reader: &mut Reader<Self>, cursor: &mut Cursor) -> Reading<Self> {
        reader.read_orders(cursor)
    }
}

/// Whether it has no verb and opens with "with", "from", "for" or "via".
pub fn adds_complement<W: Word>(next: &Clause<W>) -> bool {
    let opens =
        |first: &Piece<W>| matches!(first.term, Term::Link(Link::With | Link::From | Link::For | Link::Via));
    next.verb().is_none() && next.pieces.first().is_some_and(opens)
}
