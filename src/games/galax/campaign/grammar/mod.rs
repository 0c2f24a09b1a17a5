//! The shape of a message: whom an order is for, and then what they are to do, by the shared forms.

mod address;
mod directory;
mod enemy;
mod fire;
mod forms;
mod groups;
mod moves;
mod power;
mod scan;
mod talk;
mod target;
mod tokens;
mod tracking;
mod vocabulary;

use alloc::collections::BTreeSet;

pub(super) use address::Mention;

use self::address::Addressed;
use self::directory::Directory;
use self::vocabulary::{CONNECTIVES, Term, Verb, Word, verb_of};
use super::fault::Unclear;
use super::helm::Maneuver;
use super::order::{Action, Clause, Leg, Sight};
use super::world::World;
use crate::games::galax::Galax;
use crate::games::galax::house_rules::HouseRules;
use crate::orders::forms::{
    self as shared, Dictionary, Form, Piece, Reader, Reading, Role, Stuck, Vocabulary,
};
use crate::orders::{OrderForm, PassedOverAs, Validation, Written};
use crate::prelude::*;
use crate::text::{Cursor, Names, Problem, Span};
use crate::turns::{PlayerId, State};

/// Clauses times the ships that each is for.
const MOST_ORDERS: usize = 20_000;

/// A side's vocabulary. Ships are places in the world's list.
struct Orders<'a> {
    state: &'a State<Galax>,
    player: PlayerId,
    world: &'a World,
    rules: &'a HouseRules,
    turn: u32,
    dictionary: Dictionary<Word>,
    own: Directory<'a>,
    enemies: Directory<'a>,
    players: Names<PlayerId>,
    addressed: Addressed,
    past: Past,
}

/// What the message has said so far.
#[derive(Default)]
struct Past {
    /// What the ships before the addressed ones were told.
    earlier: Vec<Action>,
    /// The ships that have been addressed, and so are not "the others".
    commanded: BTreeSet<usize>,
    last_named: Option<usize>,
    last_aim: Option<Sight>,
    /// The last words that must not pass for chatter: a mistyped name, or what may be a move.
    suspect: Option<Span>,
    orders_read: usize,
    mentioned: usize,
    mentions: Vec<Mention>,
    warnings: Vec<Problem>,
}

fn entries(rules: &HouseRules) -> impl Iterator<Item = (&'static str, Vec<OrderForm>)> {
    let forms =
        Orders::forms_under(rules).iter().filter(|form| form.id != "transfer" || rules.power_transfer);
    forms.map(|form| (form.id, shared::guide(core::slice::from_ref(form), Language::En)))
}

pub(super) fn guide(rules: &HouseRules) -> Vec<OrderForm> {
    entries(rules).flat_map(|(_, entries)| entries).collect()
}

/// A move, then the orders of the variants that are played, and then the usual ones.
pub(super) fn first_lessons(rules: &HouseRules) -> Vec<OrderForm> {
    let first = |wanted| entries(rules).find(|(id, _)| *id == wanted)?.1.into_iter().next();
    ["move", "track", "transfer", "fire", "turn"].into_iter().filter_map(first).collect()
}

/// The ids of the forms that unfinished or faulty words may be meant to fill.
pub(super) fn likely(state: &State<Galax>, player: PlayerId, words: &str) -> Vec<&'static str> {
    shared::likely(&Orders::new(state, player), words, Language::En)
}

pub(super) fn is_form(id: &str) -> bool {
    Orders::FORMS.iter().any(|form| form.id == id)
}

/// The clauses of a message, whom each stretch of it is about, and the problems of reading it.
pub(super) fn read(
    state: &State<Galax>,
    player: PlayerId,
    text: &str,
) -> (Vec<Clause>, Vec<Mention>, Validation) {
    let (mut read, mut orders) = shared::read(Orders::new(state, player), text, Language::En);
    orders.past.warnings.extend(orders.addressed.waiting.map(|span| Unclear::NoOrder.at(span)));
    read.validation.problems.append(&mut orders.past.warnings);
    let mut clauses: Vec<Clause> = read.orders.into_iter().map(|written| written.order).collect();
    // A move that is told in several sentences is one move.
    clauses.dedup_by(|next, first| match (&mut next.action, &mut first.action) {
        (Action::Move(more), Action::Move(legs))
            if next.ships == first.ships && !orders.is_named_between(first.span, next.span) =>
        {
            legs.append(more);
            first.span = first.span.to(next.span);
            true
        }
        _ => false,
    });
    (clauses, orders.past.mentions, read.validation)
}

impl Vocabulary for Orders<'_> {
    type Word = Word;
    type Order = Clause;

    const VERBS: &'static str = "move|moves|turn left|turn right|turns left|turns right|rotate*|pivot*|forward|fwd|\
        sideslip|fire|fires|attack|attacks|shoot|shoots|laser|lasers|missile|missiles|nuke|nukes|railgun|rail gun|hold|\
        dock|docks|undock|launch|repair|repairs|jump";
    const HEADINGS: &'static str =
        "movement|moves|attacks|firing|gunnery|weapons|combat|special|facings|new facings|fleet|galax";
    const RUNS_ON: bool = false;
    const PASSES_OVER_TALK: bool = true;
    const SECTIONS: &'static [(&'static str, Verb)] =
        &[("weapons|weapon|shots|combat", Verb::Fire), ("facings", Verb::Face)];
    const MEASURES: &'static str = "mp|move point*|movement point*|point|points|moves|missile|missiles|nuke|nukes|hits|dice|weapons|shots|mounts";

    fn dictionary(&self) -> &Dictionary<Word> {
        &self.dictionary
    }

    fn forms(&self) -> &[Form<Self>] {
        Self::forms_under(self.rules)
    }

    fn turn(&self) -> u32 {
        self.turn
    }

    fn author(&self) -> &str {
        self.state.players.name(self.player)
    }

    fn names(&self) -> Vec<&str> {
        self.world.ships.iter().map(|ship| ship.name.as_str()).collect()
    }

    fn read_word(&self, cursor: &mut Cursor) -> Option<Term> {
        self.read_term(cursor)
    }

    fn scan(&self, cursor: &mut Cursor, clause: &mut shared::Clause<Word>) -> Result<(), Stuck> {
        self.scan_word(cursor, clause)
    }

    fn prices(&self, _: &shared::Clause<Word>) -> &'static str {
        "mp|move point*|movement point*"
    }

    fn is_game_word(&self, cursor: &Cursor) -> bool {
        match self.read_term(&mut { *cursor }) {
            Some(Term::Word(Word::Hex(hex) | Word::Mark(hex))) if self.world.map.holds(hex) => true,
            Some(Term::Word(Word::Weapon(_) | Word::Weapons(_)) | Term::Verb(Verb::Transfer(_))) => true,
            // Talk after a move must not swallow one of its turns.
            Some(Term::Word(Word::Side(_))) if self.is_moving(cursor) => true,
            _ => {
                self.past.suspect == Some(cursor.here())
                    || moves::sees_shorthand(cursor)
                    || self.own.find(&mut { *cursor }).is_some()
            }
        }
    }

    fn names_thing(&self, cursor: &Cursor) -> bool {
        let is_way = |term| matches!(term, Term::Word(Word::Side(_) | Word::Compass(_)));
        self.is_game_word(cursor)
            || (!cursor.sees("n|s") && self.read_term(&mut { *cursor }).is_some_and(is_way))
    }

    fn takes_adjectives(&self, word: Word) -> bool {
        matches!(word, Word::Weapon(_) | Word::Weapons(_))
    }

    fn may_ignore(&self, word: &Cursor, clause: &shared::Clause<Word>) -> bool {
        self.is_needless(word, clause)
    }

    /// "Is facing south" and "takes 2 damage" tell how things stand, "does Cruiser 1 move 2" asks, and "his cruiser" is an enemy.
    fn disowns(&self, clause: &shared::Clause<Word>) -> bool {
        let [first, second, rest @ ..] = clause.pieces.as_slice() else { return false };
        let is_state = second.is("hit")
            || matches!(second.word(), Some(Word::Facing(_)))
            || rest.iter().any(|it| it.is("damage"));
        (first.is("is|are|gets|takes") && is_state) || (first.is("does|his") && second.is_name())
    }

    /// "To screen the carrier" tells it nothing.
    fn skip_bystander(&self, cursor: &mut Cursor) -> bool {
        cursor
            .attempt(|it| (self.own.find(it).is_some() && (it.at_break() || it.sees("'s"))).then_some(()))
            .is_some()
    }

    fn opens_order(&self, cursor: &Cursor) -> bool {
        cursor.sees(Self::VERBS) || self.own.find(&mut { *cursor }).is_some()
    }

    fn is_heading(&self, _: &shared::Clause<Word>) -> bool {
        true
    }

    /// The scanner of this game has joined all that belongs together.
    fn goes_on(&self, _: &shared::Clause<Word>, _: &shared::Clause<Word>, _: bool) -> bool {
        false
    }

    fn is_sequel(&self, _: &shared::Clause<Word>, _: &shared::Clause<Word>) -> bool {
        false
    }

    fn role(&self, piece: &Piece<Word>, _: &shared::Clause<Word>) -> Option<Role> {
        match piece.term {
            Term::Word(Word::Hex(_) | Word::Mark(_) | Word::Tracked(..)) | Term::There => Some(Role::Place),
            Term::Word(Word::Ships(_)) => Some(Role::Actor),
            Term::Verb(_) => None,
            term => verb_of(term).map(|_| Role::What),
        }
    }

    fn read(reader: &mut Reader<Self>, cursor: &mut Cursor) -> Reading<Self> {
        let start = *cursor;
        if let Some(end) = reader.vocabulary.end_of_cry(cursor) {
            reader.pass_over(&start, &end, PassedOverAs::Chatter);
            *cursor = end;
            return Ok(Some(Vec::new()));
        }
        reader.vocabulary.carry_over(cursor, reader.lends_verb());
        cursor.take(|token| matches!(&*token.text, "|" | "/").then_some(()));
        let mut is_named = reader.vocabulary.read_address(cursor)?;
        // A row that does not fit its titles may still say all by itself.
        let mut whole = start;
        let mut orders = reader.read_table(&mut whole).ok().flatten();
        if orders.is_none() && is_named && cursor.at_end() && reader.lends_verb() && !start.finds(":") {
            whole = start;
            orders = reader.read_orders(&mut whole).ok().flatten();
        }
        if let Some(orders) = orders {
            *cursor = whole;
            return reader.vocabulary.accept(orders).map(Some);
        }
        let mut orders = Vec::new();
        while !(cursor.at_break() && (is_named || !orders.is_empty()))
            || (orders.is_empty() && cursor.sees("too|as well"))
        {
            let opening = *cursor;
            match reader.read_orders(cursor) {
                Ok(Some(more)) if cursor.position() > opening.position() => {
                    reader.vocabulary.refuse_note(&more, &opening, cursor)?;
                    orders.append(&mut reader.vocabulary.accept(more)?);
                }
                _ if is_named
                    && orders.is_empty()
                    && let Some(end) = reader.vocabulary.end_of_talk(&opening) =>
                {
                    reader.pass_over(&opening, &end, PassedOverAs::Chatter);
                    reader
                        .vocabulary
                        .past
                        .warnings
                        .extend(reader.vocabulary.addressed.waiting.map(|span| Unclear::NoOrder.at(span)));
                    *cursor = end;
                }
                outcome => {
                    return reader.vocabulary.fail(
                        outcome.err(),
                        is_named || !orders.is_empty(),
                        &opening,
                        cursor,
                    );
                }
            }
            let it = &reader.vocabulary;
            cursor.attempt(|next| {
                next.eat(",");
                let is_meanwhile = next.sees("while|whilst");
                // "Turns left after moving 2" tells its steps out of order.
                let is_reversed =
                    next.sees("after") && matches!(it.addressed.actions.last(), Some(Action::Move(_)));
                (!is_reversed
                    && next.eat(CONNECTIVES)
                    && (it.sees_verb(next) || (is_meanwhile && it.opens_order(next))))
                .then_some(())
            });
            cursor.take(|token| matches!(&*token.text, "|" | "/").then_some(()));
            if cursor.at_break() {
                break;
            }
            is_named |= reader.vocabulary.read_address(cursor)?;
        }
        Ok(Some(orders))
    }
}

impl<'a> Orders<'a> {
    fn new(state: &'a State<Galax>, player: PlayerId) -> Self {
        let (world, turn, dictionary) = (&state.world, state.turn, vocabulary::dictionary());
        let own = Directory::new(world, |ship| ship.owner == player);
        let enemies = Directory::new(world, |ship| ship.owner != player);
        Self {
            state,
            player,
            players: state.players.names(),
            world,
            rules: &state.house_rules,
            turn,
            dictionary,
            own,
            enemies,
            addressed: Addressed::default(),
            past: Past::default(),
        }
    }

    fn accept(&mut self, orders: Vec<Written<Clause>>) -> Result<Vec<Written<Clause>>, Problem> {
        for Written { order, span } in &orders {
            self.past.orders_read += order.ships.len();
            if self.past.orders_read > MOST_ORDERS {
                return Err(Unclear::TooManyOrders.at(*span));
            }
            self.follow(order);
        }
        Ok(orders)
    }

    /// Refuses a move without a verb that could be something else: `missile at 1205 (1 left)`, `Right, that's all`.
    fn refuse_note(
        &mut self,
        orders: &[Written<Clause>],
        start: &Cursor,
        end: &Cursor,
    ) -> Result<(), Problem> {
        let Some(Action::Move(legs)) = orders.first().map(|first| &first.order.action) else { return Ok(()) };
        if !matches!(self.next_term(start), Some(Term::Number(_) | Term::Word(Word::Side(_) | Word::Letters)))
            && !start.sees("forward !")
        {
            return Ok(());
        }
        let is_short = matches!(legs.as_slice(), [_] | [_, Leg::Repeat(Maneuver::Left, 1)])
            && !start.until(end).finds("l|r|f*")
            || start.sees("forward !");
        let it = &self.addressed;
        let may_be_note = match start.previous().map_or("", |mark| &mark.text) {
            "(" | "[" => true,
            "." | "!" => is_short,
            "" => is_short && start.sees("right ,"),
            "|" | "/" => false,
            _ => {
                is_short
                    && (!it.company.is_empty() || it.actions.last().is_some_and(|last| last.aim().is_some()))
            }
        };
        if !may_be_note {
            return Ok(());
        }
        self.past.suspect = Some(start.here());
        Err(Unclear::MoveOrNote
            .at(end.span_since(start))
            .offering(vec![format!("move {}", end.typed_since(start))]))
    }

    /// What comes of words that make no order. They stand at `start`; a `fault` in them, at the cursor.
    fn fail<'t>(
        &mut self,
        fault: Option<Problem>,
        is_begun: bool,
        start: &Cursor<'t>,
        cursor: &mut Cursor<'t>,
    ) -> Reading<Self> {
        let is_told =
            !self.addressed.ships.is_empty() && self.sees_verb(start) && start.typed().ends_with('s');
        let is_order = |fault: &Problem| {
            fault.is(ProblemCode::AmbiguousMove)
                || (fault.is(ProblemCode::NoShip) && cursor.position() > start.position() + 1)
        };
        if is_told || fault.as_ref().is_some_and(is_order) {
            self.past.suspect = Some(start.here());
        }
        if fault.is_none() {
            *cursor = *start;
        }
        self.doubt_enemy(start);
        if is_begun {
            self.addressed.waiting = None;
        } else {
            self.read_stranger(start)?;
        }
        match fault {
            None if is_begun => {
                Err(cursor.expected_among("an order, such as a move or a shot,", [Self::VERBS]))
            }
            fault => fault.map_or(Ok(None), Err),
        }
    }
}
