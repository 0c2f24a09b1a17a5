//! How orders are read, on the shared forms and slots: [`vocabulary`] has the words, [`scan`] settles what each hex is
//! for, [`shape`] says where an order ends, and the [`forms`] take its [`parts`].

mod before;
mod forms;
mod gifts;
mod moves;
mod parts;
mod scan;
mod shape;
mod spending;
mod vocabulary;

pub use forms::{form_of, order_forms};

use super::map::Spot;
use super::order::{Order, Pick, Sort};
use super::world::World;
use crate::games::hive::Hive;
use crate::games::hive::battle::text::CAPITOL;
use crate::games::hive::numbers::Numbers;
use crate::games::hive::tables::Unit;
use crate::orders::forms::{self as shared, Dictionary, Filled, Form, Link, Role, Stuck, Term, Vocabulary};
use crate::orders::{Read, Written};
use crate::prelude::*;
use crate::text::{Cursor, Names};
use crate::turns::{PlayerId, State};
use shape::Shape;
use vocabulary::{CREDITS, VERBS, Verb, Word};

type Clause = shared::Clause<Word>;
type Piece = shared::Piece<Word>;
type Slots<'s, 'w> = shared::Slots<'s, Lexicon<'w>>;
type Orders = Filled<Vec<Order>>;

pub fn read(state: &State<Hive>, player: PlayerId, text: &str) -> Read<Order> {
    let (nations, dictionary) = (state.players.names(), vocabulary::dictionary());
    let lexicon = Lexicon {
        world: &state.world,
        numbers: &state.house_rules.tables,
        turn: state.turn,
        player,
        author: state.players.name(player),
        nations,
        dictionary,
        them: None,
        has_built: false,
        line: 0,
        works: 0,
    };
    shared::read(lexicon, text, Language::En).0
}

/// The words, and what their meaning depends on.
struct Lexicon<'w> {
    world: &'w World,
    numbers: &'w Numbers,
    turn: u32,
    player: PlayerId,
    author: &'w str,
    nations: Names<PlayerId>,
    dictionary: Dictionary<Word>,
    /// The units that were just bought or loaded, and where they are.
    them: Option<(Spot, Pick)>,
    /// Whether the last order put up a building, and its line.
    has_built: bool,
    line: u32,
    /// How many orders so far build or demolish.
    works: u32,
}

impl Vocabulary for Lexicon<'_> {
    type Word = Word;
    type Order = Order;

    const VERBS: &'static str = VERBS;
    const HEADINGS: &'static str = "spending|purchases|purchase|buying|builds|building|buildings|construction|\
        recruiting|recruitment|production|upgrades|movement|movements|moves|attacks|combat|military|naval|navy|army|air|land|\
        units|gifts|diplomacy|economy|money|hive";
    const PASSES_OVER_TALK: bool = true;
    const MEASURES: &'static str = CREDITS;

    fn dictionary(&self) -> &Dictionary<Word> {
        &self.dictionary
    }

    fn forms(&self) -> &[Form<Self>] {
        Self::FORMS
    }

    fn turn(&self) -> u32 {
        self.turn
    }

    fn author(&self) -> &str {
        self.author
    }

    fn names(&self) -> Vec<&str> {
        self.nations.all().collect()
    }

    fn read_name(&self, cursor: &mut Cursor) -> Vec<usize> {
        self.nations.read(cursor).into_iter().map(PlayerId::index).collect()
    }

    fn read_word(&self, cursor: &mut Cursor) -> Option<Term<Word>> {
        let hex = cursor.take(|token| Spot::parse(&token.text));
        hex.map(|hex| Term::Word(Word::Hex(hex))).or_else(|| self.dictionary.read(cursor))
    }

    fn scan(&self, cursor: &mut Cursor, clause: &mut Clause) -> Result<(), Stuck> {
        scan::scan(self, cursor, clause)
    }

    /// "Building a town costs 8 credits" tells a price.
    fn disowns(&self, clause: &Clause) -> bool {
        let is_gerund = clause
            .pieces
            .first()
            .is_some_and(|first| matches!(first.term, Term::Verb(_)) && first.typed.ends_with("ing"));
        is_gerund && (clause.says("is") || clause.asides.iter().any(|aside| aside.text.starts_with("cost")))
    }

    fn prices(&self, clause: &Clause) -> &'static str {
        let shape = Shape::of(clause);
        let is_priced = shape.has_building
            || shape.has_units && (clause.has_number() || clause.has(|word| word == Word::One));
        let spends = matches!(shape.verb, None | Some(Verb::Make | Verb::Get | Verb::Put | Verb::Upgrade));
        if is_priced && spends || shape.verb == Some(Verb::Fortify) { CREDITS } else { "" }
    }

    /// A hex, or so many of a thing. "Our armies are mighty" is talk.
    fn is_game_word(&self, cursor: &Cursor) -> bool {
        let mut thing = *cursor;
        let is_counted = thing.number().is_some() || thing.eat("a|an|another|some|more");
        if is_counted {
            thing.skip("x|more|new");
        }
        // The "T2" of a title is the turn.
        let is_turn = cursor.rest().len() == 1
            && cursor.typed().get(1..) == Some(&self.turn.to_string())
            && cursor.sees("t*");
        scan::sees_hex(cursor) && !is_turn || cursor.sees(CAPITOL) || is_counted && self.names_thing(&thing)
    }

    fn names_thing(&self, cursor: &Cursor) -> bool {
        let word = self.dictionary.read(&mut { *cursor });
        matches!(word, Some(Term::Word(Word::Units(_) | Word::Building(_) | Word::Credits | Word::Capitol)))
            || !self.read_name(&mut { *cursor }).is_empty()
    }

    /// "Empty" and "loaded" matter before a transport, so no other word is passed over there.
    fn takes_adjectives(&self, word: Word) -> bool {
        matches!(word, Word::Building(_) | Word::Credits | Word::Units(_))
            && word != Word::Units(Sort::Only(Unit::Transport))
    }

    /// Any verb will do for units between two hexes.
    fn may_ignore(&self, word: &Cursor, clause: &Clause) -> bool {
        let mut end = *word;
        end.skip_to(&Cursor::at_break);
        let (rest, shape) = (word.until(&end), Shape::of(clause));
        let has_source = shape.places > 0 && shape.has_units || rest.finds("from|out of");
        shape.verb.is_none() && has_source && rest.finds("to|into") && !rest.finds(VERBS)
    }

    fn skip_bystander(&self, cursor: &mut Cursor) -> bool {
        !self.read_name(cursor).is_empty()
    }

    fn is_subject(&self, piece: &Piece) -> bool {
        let is_placed = shape::is_place(piece) && matches!(piece.link, Link::From | Link::On);
        let is_site = piece.link == Link::On && matches!(piece.word(), Some(Word::Building(_)));
        is_placed || is_site || matches!(piece.word(), Some(Word::Label(_)))
    }

    fn is_signature(&self, piece: &Piece) -> bool {
        piece.term == Term::Name && piece.names == [self.player.index()] && piece.link != Link::To
    }

    fn is_heading(&self, clause: &Clause) -> bool {
        let shape = Shape::of(clause);
        shape.places == 0 && (clause.ends_with(":") || clause.pieces.len() == 1)
            || shape.is_move() && shape.places > 0 && !shape.has_units
    }

    fn goes_on(&self, clause: &Clause, next: &Clause, is_whole: bool) -> bool {
        shape::goes_on(clause, next, is_whole)
    }

    fn is_sequel(&self, before: &Clause, next: &Clause) -> bool {
        shape::is_sequel(before, next)
    }

    fn role(&self, piece: &Piece, clause: &Clause) -> Option<Role> {
        shape::role(piece, clause)
    }

    /// A line with a target of its own is no part of the attack that heads it.
    fn borrows(&self, clause: &Clause, lent: &Piece) -> bool {
        match shape::role(lent, clause) {
            None => !Shape::of(clause).has_target,
            role => clause.all(|own| shape::role(own, clause) != role),
        }
    }

    fn remember(&mut self, _: &Clause, written: &[Written<Order>]) {
        let line = written.first().map_or(0, |first| first.span.line);
        let recent = self.them.take_if(|_| line <= self.line + 1);
        let orders: Vec<Order> = written.iter().map(|written| written.order.clone()).collect();
        self.works +=
            orders.iter().filter(|it| matches!(it, Order::Build { .. } | Order::Demolish { .. })).count()
                as u32;
        self.has_built = matches!(*orders, [Order::Build { .. }]);
        (self.them, self.line) = (before::Before::of(self, &orders).them(&orders, recent), line);
    }
}
