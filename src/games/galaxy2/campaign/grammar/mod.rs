//! Reading orders. A clause is scanned into words and names, and its verb's forms take their parts from those in
//! any order.

mod clauses;
mod forms;
mod lexicon;
mod scan;
mod slots;
mod vocabulary;

pub use lexicon::Lexicon;

use core::mem::discriminant;

use self::lexicon::Sort;
use self::scan::{PLAN_TITLES, Piece, continued_plan, sees_columns, word_or_name};
use self::slots::Filled;
use self::vocabulary::Word;
use super::guide::ORDERS;
use super::order::Order;
use crate::games::galaxy2::battle::Column;
use crate::games::galaxy2::battle::text::{Plan, read_plan};
use crate::orders::{self, Grammar, Read, SMALL_TALK, Validation, Written};
use crate::prelude::*;
use crate::text::vocabulary::HEADING_WORDS;
use crate::text::{Cursor, Kind, Problem, Span};

/// An order may use a name that a later line gives, so a text with faults is read again with those names.
pub fn read(lexicon: &mut Lexicon, text: &str) -> Read<Order> {
    const MOST_READINGS: usize = 3;
    let mut read = read_once(lexicon, text);
    for _ in 1..MOST_READINGS {
        let known = lexicon.things.len();
        if is_partly_unread(&read.validation) {
            read.orders.iter().for_each(|written| lexicon.expect(&written.order));
        }
        if lexicon.things.len() > known {
            read = read_once(lexicon, text);
        }
    }
    read
}

fn is_partly_unread(validation: &Validation) -> bool {
    validation.problems.iter().any(Problem::is_error) || !validation.passed_over.is_empty()
}

fn read_once(lexicon: &Lexicon, text: &str) -> Read<Order> {
    let mut reader = Reader {
        lexicon,
        above: None,
        lead_in: Vec::new(),
        defends: None,
        open_plan: None,
        antecedent: None,
        stranger: None,
        offers_left: 30,
        doubts: Vec::new(),
    };
    let Read { orders: said, mut validation } = orders::read(&mut reader, text, Language::En);
    validation.problems.append(&mut reader.doubts);
    let mut orders: Vec<Written<Order>> = Vec::new();
    for Written { order: said, span } in said {
        match said {
            Said::Order(written) => orders.push(written),
            Said::Plan { columns, for_line } => {
                match orders
                    .last_mut()
                    .filter(|last| last.span.line == for_line)
                    .and_then(|last| last.order.plan_mut())
                {
                    Some(plan) => *plan = columns,
                    None => validation.problems.push(stray_plan(span)),
                }
            }
        }
    }
    Read { orders, validation }
}

fn stray_plan(span: Span) -> Problem {
    Problem::error("bad-plan", span, "This plan follows no attack or defence.".into())
        .suggest("Put it right after its order, as in \"defend: 6 medics / 4\".".into())
}

enum Said {
    Order(Written<Order>),
    /// The plan so far of the order on an earlier line.
    Plan {
        columns: Vec<Column>,
        for_line: u32,
    },
}

struct Reader<'a> {
    lexicon: &'a Lexicon,
    /// A line such as "Axis:" or "If attacked:", with the last line so far of the block under it, or
    /// `u32::MAX` until the block starts.
    above: Option<(Vec<Piece>, u32)>,
    /// Whom or when the sentence's earlier order was for.
    lead_in: Vec<Piece>,
    /// The line on which the sentence or the block ordered a defence, so that its "retreat" is for after a defeat.
    defends: Option<u32>,
    /// A plan that may go on: the line of its order, and its columns.
    open_plan: Option<(u32, Plan)>,
    /// The planet that was last named or colonized, and on which line.
    antecedent: Option<(u32, String)>,
    /// Unknown words that stood where a planet would, as in "Zorg:", and the line of the order that they head.
    stranger: Option<(Span, u32)>,
    /// Finding what was meant is slow, so only the first unknown words get an offer.
    offers_left: u32,
    /// Warnings about orders that were read.
    doubts: Vec<Problem>,
}

impl Grammar for Reader<'_> {
    type Order = Said;

    const VERBS: &'static str = "collect|gather|harvest|build|construct|demolish|disband|explore|rename|colonize|colonise|\
        settle|grow|research|recon|spy|scout|switch|give|lend|trade|accept|recall|add|recruit|buy|upgrade|move|send|load|\
        unload|attack|attacks|invade|invades|relieve|blockade|blockades|defend|defends|retreat|withdraw|respawn|resign|\
        clear standing|fall back|missed day|\
        collects|builds|explores|colonizes|grows|adds|recruits|buys|upgrades|moves|loads|boards|retreats|withdraws|\
        borrow|spend|name it|name them|same as";
    const HEADINGS: &'static str = "collection|collect|resources|buildings|building|builds|build|improvements|economy|\
        expansion|exploration|colonization|colonisation|growth|research|recon|government|diplomacy|trade|military|\
        operations|ops|moves|attacks|battles|defence|defense|messages|planets|armies|fleets|collecting|exploring|\
        colonizing|growing|researching";

    fn names(&self) -> Vec<&str> {
        self.lexicon.names.all().collect()
    }

    fn read(&mut self, cursor: &mut Cursor) -> Result<Option<Vec<Said>>, Problem> {
        let line = cursor.here().line;
        let above = self.above.take().filter(|(_, last)| line <= last.saturating_add(1));
        let is_in_block = above.as_ref().is_some_and(|(_, last)| *last != u32::MAX);
        self.defends = self.defends.filter(|defence| is_in_block || *defence == line);
        self.above = above.map(|(pieces, _)| (pieces, line));
        if let Some(plan) = self.read_more_plan(cursor)? {
            return Ok(Some(vec![plan]));
        }
        let (opening, mut plan) = (*cursor, *cursor);
        while plan.eat(PLAN_TITLES) || plan.eat("defence|defense") {}
        if sees_columns(&plan) && self.lexicon.names.read(&mut plan.clone()).is_empty() {
            let start = core::mem::replace(cursor, plan);
            cursor.skip_to(&|place| place.sees(".|;|!"));
            return Err(stray_plan(cursor.span_since(&start)));
        }
        let mut orders: Vec<Written<Order>> = read_day_heading(cursor).into_iter().collect();
        let is_headed = !orders.is_empty();
        if is_headed {
            self.above = None;
        }
        let more =
            if is_headed && cursor.at_break() { Ok(Some(Vec::new())) } else { self.read_orders(cursor) };
        if more.is_err() || cursor.at_end() || cursor.sees(".|;|!") {
            self.lead_in = Vec::new();
            self.defends = self.defends.filter(|_| self.above.is_some());
        }
        let Some(mut more) = more?.or(is_headed.then(Vec::new)) else {
            self.stranger = stranger_at(opening);
            return Ok(None);
        };
        orders.append(&mut more);
        if let Some((span, _)) = self.stranger.take().filter(|(_, headed)| *headed == line)
            && let Some(Written { order: Order::Collect { planet: None, .. }, .. }) = orders.first()
        {
            let message = "This is no planet of yours, so the order after it is for all your planets.";
            self.doubts.push(Problem::warning("unknown-planet", span, message.into()));
        }
        match orders.last().map(|last| &last.order) {
            Some(Order::Explore { names, .. }) if names.len() == 1 => {
                self.antecedent = names.first().map(|name| (line, name.clone()))
            }
            Some(Order::Colonize { planet, .. }) => self.antecedent = planet.clone().map(|name| (line, name)),
            _ => {}
        }
        let plan = orders.last_mut().and_then(|last| last.order.plan_mut());
        self.open_plan = plan.map(|columns| (line, Plan { columns: columns.clone(), kind: None }));
        Ok(Some(orders.into_iter().map(Said::Order).collect()))
    }

    fn is_game_word(&self, cursor: &Cursor) -> bool {
        let (word, things) = word_or_name(&mut cursor.clone(), self.lexicon, false);
        match word {
            Some(
                Word::Building(_) | Word::Tech(_) | Word::Government(_) | Word::Units(_) | Word::Population,
            ) => true,
            Some(Word::Resource(_)) => cursor.typed().len() > 3,
            _ if sees_columns(cursor) => true,
            Some(_) => false,
            None => {
                things.iter().any(|it| self.lexicon.things.get(*it).is_some_and(|it| it.sort != Sort::Empire))
            }
        }
    }

    fn example(&self, clause: &Cursor) -> &'static str {
        let meaning = |text: &str| self.lexicon.vocabulary.meaning(text).filter(|word| !word.is_slight());
        let tokens = clause.rest().iter().take(20);
        let typed: Vec<_> = tokens.filter_map(|token| Some((&*token.text, meaning(&token.text)?))).collect();
        // The same verb counts most, then the same word, then a word of the same sort.
        let likeness = |own: &str| {
            let word = meaning(own)?;
            let each = typed.iter().map(|(text, typed)| match word {
                Word::Verb(_) => 4 * usize::from(word == *typed) + usize::from(own == *text),
                _ => usize::from(discriminant(&word) == discriminant(typed)) + usize::from(own == *text),
            });
            each.max()
        };
        let examples = ORDERS.iter().rev().map(|form| form.example);
        examples
            .max_by_key(|it| it.split([' ', ',', ':']).filter_map(likeness).sum::<usize>())
            .unwrap_or_default()
    }
}

/// Up to three words and a colon or a comma.
fn stranger_at(start: Cursor) -> Option<(Span, u32)> {
    let mut end = start;
    for _ in 0..3 {
        end.take(|token| (token.kind == Kind::Word).then_some(()));
    }
    let span = end.span_since(&start);
    let is_known = start.sees(Reader::HEADINGS) || start.sees(HEADING_WORDS) || start.sees(SMALL_TALK);
    (!is_known && end.eat(":|,")).then(|| (span, span.line + u32::from(end.at_end())))
}

/// "missed day:" or "today:".
fn read_day_heading(cursor: &mut Cursor) -> Option<Written<Order>> {
    const WHICH_DAY: &str =
        "(|)|-|,|/|day|turn|yesterday|monday|tuesday|wednesday|thursday|friday|saturday|sunday";
    let start = *cursor;
    let order = cursor.attempt(|cursor| {
        let missed = cursor.choose(&[
            ("missed day|missed turn|make up day|makeup day|make up turn|for the missed day|for my missed day", true),
            ("today|today 's orders|today 's turn|this turn", false),
        ])?;
        while missed && (cursor.eat(WHICH_DAY) || cursor.digits().is_some()) {}
        (cursor.eat(":") || (missed && cursor.at_end())).then_some(if missed { Order::MissedDay } else { Order::Today })
    })?;
    Some(Written { order, span: cursor.span_since(&start) })
}

impl Reader<'_> {
    /// Columns on the lines below an attack or a defence.
    fn read_more_plan(&mut self, cursor: &mut Cursor) -> Filled<Option<Said>> {
        let Some((for_line, mut plan)) = self.open_plan.take() else { return Ok(None) };
        let mut ahead = *cursor;
        ahead.skip(PLAN_TITLES);
        if ahead.at_end() {
            *cursor = ahead;
        } else if ahead.sees("column|col") {
            *cursor = ahead;
            read_plan(cursor, &mut plan)?;
        } else if let Some(longer) = continued_plan(&ahead, plan) {
            (plan, *cursor) = longer;
        } else {
            return Ok(None);
        }
        let columns = plan.columns.clone();
        self.open_plan = Some((for_line, plan));
        Ok(Some(Said::Plan { columns, for_line }))
    }
}
