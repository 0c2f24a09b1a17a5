//! Orders as players write them.

mod fleets;
mod forms;
mod influence;
mod lexicon;
mod lists;
mod movers;
mod parts;
mod production;
mod scan;
mod talk;
mod trade;

pub use forms::{form_id, guide};
use lexicon::{Verb, Word};

use super::State;
use super::order::{Order, Phase};
use super::plan::Plan;
use super::words::phrases;
use crate::orders::forms::{
    self as shared, Dictionary, Form, Reader, Reading, Role, Stuck, Term, Vocabulary,
};
use crate::orders::{PassedOverAs, Read, Written};
use crate::prelude::*;
use crate::text::latin::romanized;
use crate::text::{Cursor, Line, Names, Problem, Span, fold};
use crate::turns::PlayerId;

type Clause = shared::Clause<Word>;
type Piece = shared::Piece<Word>;
type Slots<'s, 'a> = shared::Slots<'s, Message<'a>>;
type Orders = shared::Filled<Vec<Order>>;

/// One player's message, as far as it has been read.
pub struct Message<'a> {
    text: &'a str,
    language: Language,
    /// The turn before any order, by which a wording with two meanings is settled.
    start: Plan<'a>,
    dictionary: Dictionary<Word>,
    players: Names<PlayerId>,
    past: Past,
}

/// What the lines so far mean for those to come.
#[derive(Default)]
struct Past {
    said: Vec<Written<Order>>,
    /// How many of those lie before the last fault, where "it" and "there" do not reach.
    forgotten: usize,
    section: Option<Verb>,
    /// The number of the last line, in a list that counts from 1.
    item: u8,
    /// Whether the sector that opens this line is for its other orders too.
    sector_heads_line: bool,
    /// The last line under a rival's name, where the orders may be that rival's.
    rivals_line: Option<u32>,
    /// Raids that bring their cruisers along, unless another order does.
    implied_moves: Vec<Span>,
    warnings: Vec<Problem>,
}

impl<'a> Message<'a> {
    fn new(text: &'a str, state: &'a State, player: PlayerId, language: Language) -> Self {
        let mut players = state.players.names();
        state.players.ids().for_each(|id| players.add_alias(&romanized(&fold(state.players.name(id))), id));
        let (start, dictionary) = (Plan::new(state, player), lexicon::dictionary());
        Self { text, language, start, dictionary, players, past: Past::default() }
    }

    /// Refuses the orders in a paragraph that a rival's name heads.
    fn disown(&mut self, start: &Cursor, reading: Reading<Self>) -> Reading<Self> {
        let (line, mut name) = (start.here().line, *start);
        let is_head = start.position() == 0
            && start.rest().last().is_some_and(|last| last.text == ":")
            && matches!(self.word(&mut name), Some(Term::Word(Word::Rival(Some(_)))))
            && name.eat(":")
            && name.at_end();
        let is_under = self.past.rivals_line.is_some_and(|last| line <= last + 1);
        self.past.rivals_line = (is_head || is_under).then_some(line);
        match reading?.as_deref() {
            Some([first, ..]) if is_under => {
                Err(ProblemCode::OtherPlayer.error(first.span, phrases(self.language).under_rival.into()))
            }
            orders => Ok(orders.map(Vec::from)),
        }
    }
}

pub fn likely_forms(words: &str, state: &State, player: PlayerId, language: Language) -> Vec<&'static str> {
    shared::likely(&Message::new(words, state, player, language), words, language)
}

/// The orders come in the order in which they are carried out.
pub fn read(text: &str, state: &State, player: PlayerId, language: Language) -> Read<Order> {
    let message = Message::new(text, state, player, language);
    let (mut read, mut message) = shared::read(message, text, language);
    read.validation.problems.append(&mut message.past.warnings);
    fleets::drop_needless_moves(&mut read.orders, &message.past.implied_moves);
    read.orders.sort_by_key(|written| written.order.stage());
    read
}

impl Vocabulary for Message<'_> {
    type Word = Word;
    type Order = Order;

    const VERBS: &'static str = lexicon::ANY_SURE_VERB;
    const HEADINGS: &'static str = lexicon::ANY_SECTION;
    const SECTIONS: &'static [(&'static str, Verb)] = lexicon::SECTIONS;
    const MEASURES: &'static str = lexicon::MEASURES;
    const STRANGE_WORDS_OF_A_STORY: usize = 2;
    const SECTION_SPANS_EMPTY_LINES: bool = true;

    fn dictionary(&self) -> &Dictionary<Word> {
        &self.dictionary
    }

    fn forms(&self) -> &[Form<Self>] {
        Self::FORMS
    }

    fn turn(&self) -> u32 {
        self.start.state.turn
    }

    fn author(&self) -> &str {
        self.start.state.players.name(self.start.deeds.player)
    }

    fn respell(&self, lines: &mut [Line]) {
        self.dictionary.respell_latin(lines, &[lexicon::MEASURES, scan::OTHER_WORDS]);
    }

    fn read_word(&self, cursor: &mut Cursor) -> Option<Term<Word>> {
        self.word(cursor)
    }

    fn scan(&self, cursor: &mut Cursor, clause: &mut Clause) -> Result<(), Stuck> {
        self.scan_run(cursor, clause)
    }

    fn prices(&self, clause: &Clause) -> &'static str {
        trade::prices(clause)
    }

    fn is_game_word(&self, cursor: &Cursor) -> bool {
        self.names_something(cursor)
    }

    fn skip_bystander(&self, cursor: &mut Cursor) -> bool {
        self.skip_rival(cursor)
    }

    fn may_ignore(&self, word: &Cursor, clause: &Clause) -> bool {
        self.is_needless(word, clause)
    }

    /// "Orion is getting close" is news.
    fn disowns(&self, clause: &Clause) -> bool {
        clause.verb() == Some(Verb::Get)
            && matches!(clause.pieces.first().and_then(Piece::word), Some(Word::Rival(Some(_))))
            && !clause.has_number()
    }

    fn is_subject(&self, piece: &Piece) -> bool {
        matches!(piece.word(), Some(Word::Sector(_) | Word::Home | Word::Fleet))
    }

    fn is_heading(&self, clause: &Clause) -> bool {
        clause.verb() != Some(Verb::Pass)
    }

    fn goes_on(&self, clause: &Clause, next: &Clause, is_whole: bool) -> bool {
        is_whole && lists::goes_on(clause, next)
    }

    fn is_sequel(&self, before: &Clause, next: &Clause) -> bool {
        lists::is_sequel(before, next)
    }

    fn is_repeatable(&self, piece: &Piece) -> bool {
        matches!(piece.term, Term::Verb(_))
    }

    fn role(&self, piece: &Piece, _: &Clause) -> Option<Role> {
        lists::role(piece)
    }

    fn borrows(&self, clause: &Clause, lent: &Piece) -> bool {
        let is_of_this_line = clause.pieces.first().is_some_and(|first| first.span.line == lent.span.line);
        let role = lists::role(lent);
        let is_lacking =
            matches!(role, None | Some(Role::Place)) || clause.all(|own| lists::role(own) != role);
        is_lacking && (self.past.sector_heads_line || !is_of_this_line)
    }

    fn remember(&mut self, clause: &Clause, orders: &[Written<Order>]) {
        let Some(first) = orders.first() else { return };
        if let [sector, colon, ..] = clause.pieces.as_slice()
            && !sector.is_lent
        {
            self.past.sector_heads_line =
                colon.is(":") && !matches!(first.order, Order::Influence(..) | Order::Ban(_));
        }
        if clause.verb() == Some(Verb::Raid) && matches!(first.order, Order::Move { from: None, .. }) {
            self.past.implied_moves.push(first.span);
        }
        // An order with a verb of its own leaves an earlier phase's heading behind. Raids belong among moves.
        if let Some((section, verb)) = self.past.section.zip(clause.own_verb()) {
            let is_later = first.order.stage().phase().min(Phase::Movement) > phase(section);
            self.past
                .section
                .take_if(|_| verb != section && (is_later || matches!(section, Verb::Sell | Verb::Buy)));
        }
        self.past.said.extend_from_slice(orders);
        self.past.warnings.extend(trade::check_price(self, clause));
    }

    fn read(reader: &mut Reader<Self>, cursor: &mut Cursor) -> Reading<Self> {
        if cursor.position() == 0 && reader.vocabulary.numbers_phase(cursor) {
            reader.close_section();
        }
        reader.vocabulary.past.section = reader.section();
        let (start, passed_over) = (*cursor, reader.notes.passed_over.len());
        let reading = if reader.vocabulary.eat_refraining(cursor) {
            Ok(Some(Vec::new()))
        } else {
            reader.read_orders(cursor)
        };
        let reading = reader.vocabulary.disown(&start, reading);
        match &reading {
            Err(_) => reader.vocabulary.past.forgotten = reader.vocabulary.past.said.len(),
            Ok(Some(orders)) if orders.iter().all(|written| matches!(written.order, Order::Stay(..))) => {
                if reader.notes.passed_over.len() == passed_over {
                    reader.pass_over(&start, cursor, PassedOverAs::Chatter);
                }
            }
            Ok(Some(_)) if reader.vocabulary.past.section.is_none() => reader.close_section(),
            Ok(_) => {}
        }
        reading
    }
}

fn phase(section: Verb) -> Phase {
    match section {
        Verb::Yield => Phase::Harvest,
        Verb::Feed | Verb::Produce | Verb::Research | Verb::Ban => Phase::Production,
        Verb::Build => Phase::Building,
        Verb::Place => Phase::Influence,
        Verb::Move | Verb::Attack | Verb::Raid => Phase::Movement,
        _ => Phase::Trade,
    }
}
