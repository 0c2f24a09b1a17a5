//! Orders as players write them.

mod board;
mod sequel;
mod shopping;
mod sums;
mod vocabulary;

use vocabulary::{
    AND, ANY_HEADING, ANY_RESOURCE, ANY_VERB, HEADINGS, LEAD_INS, OWN, POINTS, PRONOUNS, VERBS, Verb,
};

use super::order::Order;
use super::words::{Wanted, phrases};
use crate::games::sectors::sector::Sector;
use crate::games::sectors::tables::Technology;
use crate::games::sectors::vocabulary::{read_class, read_technology};
use crate::orders::{self, Grammar, PassedOver, Read};
use crate::prelude::*;
use crate::text::{Cursor, Problem, lex};

type Reading<T> = Result<T, Problem>;

/// One way of reading an order that has no verb.
type Way<'a> = &'a dyn Fn(&mut Reader, &mut Cursor) -> Option<Vec<Order>>;

struct Reader {
    home: Sector,
    /// The lines that open with a phase's heading, and the verb that it implies.
    headings: Vec<(u32, Option<Verb>)>,
    /// The line and the destination of the last move, which "and blockade" refers to.
    last_move: Option<(u32, Sector)>,
    /// The last order but a raid, and its line, which "send them" and "and 1 to D4" refer to.
    last: Option<(u32, Order)>,
    sums: Vec<PassedOver>,
}

pub fn read(text: &str, home: Sector, language: Language) -> Read<Order> {
    let heading = |line: &crate::text::Line| {
        let mut cursor = Cursor::new(text, &line.tokens, language);
        cursor.eat("phase|фаза|faza");
        cursor.digits();
        skip_rule_number(&mut cursor);
        cursor.skip(":|.|-|)");
        Some((line.number, read_heading(&mut cursor)?))
    };
    let lines = lex(text, &[], true);
    let headings = lines.iter().filter_map(heading).collect();
    let mut reader = Reader { home, headings, last_move: None, last: None, sums: Vec::new() };
    let mut read = orders::read_lexed(&mut reader, text, &lines, language);
    reader.sums.dedup();
    read.validation.passed_over.append(&mut reader.sums);
    read
}

/// A phase's name with nothing after it that would make it an order.
fn read_heading(cursor: &mut Cursor) -> Option<Option<Verb>> {
    cursor.attempt(|cursor| {
        let verb = cursor.choose(HEADINGS)?;
        (cursor.at_break() || cursor.sees(":|/|i")).then_some(verb)
    })
}

/// Players label their lines with the numbers of the rules: `3.1 Продавам…`.
fn skip_rule_number(cursor: &mut Cursor) {
    let opens_line = cursor.position() == 0;
    cursor.take(|token| {
        let is_label = matches!(token.text.as_bytes(), [b'2'..=b'8', b'.', b'1'..=b'5']);
        (opens_line && is_label).then_some(())
    });
}

fn expected(cursor: &Cursor, wanted: Wanted) -> Problem {
    let words = phrases(cursor.language);
    cursor.expected_among(words.wanted(wanted), super::words::nouns(wanted, cursor.language))
}

fn sees_leader(cursor: &Cursor) -> bool {
    let mut ahead = *cursor;
    ahead.skip(OWN);
    read_technology(&mut ahead) == Some(Technology::ReligiousLeader)
}

/// Reads on past "and" or a comma, if `read` finds something there.
fn continued<T>(cursor: &mut Cursor, read: impl FnOnce(&mut Cursor) -> Option<T>) -> Option<T> {
    cursor.attempt(|cursor| {
        cursor.eat(AND).then_some(())?;
        cursor.eat(AND);
        read(cursor)
    })
}

impl Grammar for Reader {
    type Order = Order;

    const VERBS: &'static str = ANY_VERB;
    const HEADINGS: &'static str = ANY_HEADING;

    fn names(&self) -> Vec<&str> {
        Vec::new()
    }

    fn read(&mut self, cursor: &mut Cursor) -> Reading<Option<Vec<Order>>> {
        let Some(mut orders) = self.read_clause(cursor)? else { return Ok(None) };
        // Latin-letter "i" is "and" here, but the shared reader must take it for the English pronoun.
        loop {
            self.remember(&orders, cursor);
            let mut next = *cursor;
            if !next.eat("i") {
                return Ok(Some(orders));
            }
            let more = self.read_clause(&mut next);
            if matches!(more, Ok(None)) {
                return Ok(Some(orders));
            }
            *cursor = next;
            orders.extend(more?.unwrap_or_default());
        }
    }

    fn is_game_word(&self, cursor: &Cursor) -> bool {
        let mut ahead = *cursor;
        let names_sector = cursor.peek().is_some_and(|token| board::looks_like_sector(&token.text));
        let is_signed =
            ahead.take(|token| (token.text.len() > 1 && token.text.starts_with('-')).then_some(()));
        if is_signed.is_some() || ahead.number().is_some() {
            return ahead.sees(ANY_RESOURCE) || ahead.sees(POINTS);
        }
        if ahead.eat(ANY_RESOURCE) && ahead.number().is_some() {
            return true;
        }
        ahead = *cursor;
        names_sector || read_class(&mut ahead).is_some() || read_technology(&mut ahead).is_some()
    }

    fn example(&self, clause: &Cursor) -> &'static str {
        let verb = clause.find(ANY_VERB).and_then(|mut verb| verb.choose(VERBS));
        let mut ahead = *clause;
        ahead.number();
        let row = match verb.or(self.implied_verb(clause)) {
            Some(Verb::Sell) => 0,
            Some(Verb::Buy) => 1,
            Some(Verb::Feed) => 2,
            Some(Verb::Research) => 3,
            Some(Verb::Ban) => 4,
            Some(Verb::Build) => 5,
            Some(Verb::Move) => 9,
            Some(Verb::Raid) => 10,
            Some(Verb::Pass) => 11,
            None if ahead.sees(ANY_RESOURCE) => 1,
            None if read_technology(&mut ahead).is_some() => 3,
            None if read_class(&mut ahead).is_some() => 5,
            Some(Verb::Influence) | None => 7,
        };
        phrases(clause.language).orders.get(row).map_or("", |[_, example, _]| example)
    }
}

impl Reader {
    fn implied_verb(&self, cursor: &Cursor) -> Option<Verb> {
        let above = self.headings.partition_point(|(line, _)| *line <= cursor.here().line);
        self.headings.get(above.checked_sub(1)?)?.1
    }

    fn read_clause(&mut self, cursor: &mut Cursor) -> Reading<Option<Vec<Order>>> {
        cursor.skip(LEAD_INS);
        skip_rule_number(cursor);
        if self.pass_bookkeeping(cursor) || self.pass_staying(cursor) || self.pass_refraining(cursor) {
            return Ok(Some(Vec::new()));
        }
        let follows_move = self.destination(cursor).is_some();
        if read_heading(&mut cursor.clone()).is_some_and(|verb| !(follows_move && verb == Some(Verb::Raid))) {
            return Ok(None);
        }
        let start = *cursor;
        let refers = cursor.eat(PRONOUNS);
        let verb =
            cursor.choose(VERBS).or_else(|| cursor.attempt(|cursor| cursor.choose(HEADINGS).flatten()));
        let Some(verb) = verb else {
            *cursor = start;
            let echo = self.read_echo(cursor)?.map(|order| vec![order]);
            return Ok(echo.or_else(|| cursor.attempt(|cursor| self.read_without_verb(cursor))));
        };
        cursor.skip(":|си|si");
        if cursor.eat("nothing") {
            self.pass_over(&start, cursor);
            return Ok(Some(Vec::new()));
        }
        if refers || cursor.eat(PRONOUNS) {
            return self.read_about_last(verb, cursor).map(Some);
        }
        self.read_objects(verb, cursor).map(Some)
    }

    fn read_objects(&mut self, verb: Verb, cursor: &mut Cursor) -> Reading<Vec<Order>> {
        match verb {
            Verb::Sell | Verb::Buy | Verb::Research | Verb::Build => self.read_shopping(verb, cursor),
            Verb::Feed => self.read_feeding(cursor),
            Verb::Ban => self.read_ban(cursor),
            Verb::Influence if sees_leader(cursor) => self.read_ban(cursor),
            Verb::Influence => cursor
                .attempt(|cursor| self.read_rations(cursor))
                .map_or_else(|| self.read_influence(cursor, false), Ok),
            Verb::Move => self.read_move(cursor, true),
            Verb::Raid => self.read_raid(cursor),
            Verb::Pass => Ok(vec![Order::Pass]),
        }
    }

    /// An order whose shape, or the heading above it, shows what it is.
    fn read_without_verb(&mut self, cursor: &mut Cursor) -> Option<Vec<Order>> {
        let implied = self.implied_verb(cursor);
        let start = cursor.position();
        let ways: [Way; 7] = [
            &|reader, cursor| reader.read_rations(cursor),
            // The verb of a move carries on to the next ships on its line.
            &|reader, cursor| {
                let follows_move = matches!(reader.last_on_line(cursor), Some(Order::Move { .. }));
                reader
                    .read_move(cursor, follows_move && board::read_ships(&mut cursor.clone()).is_some())
                    .ok()
            },
            &|reader, cursor| {
                board::read_movers(cursor)?;
                cursor.choose(VERBS).filter(|verb| *verb == Verb::Raid)?;
                reader.read_raid(cursor).ok()
            },
            &|reader, cursor| reader.read_objects(implied?, cursor).ok(),
            // Production and science share a heading.
            &|reader, cursor| {
                (implied? == Verb::Feed).then(|| reader.read_objects(Verb::Research, cursor).ok())?
            },
            &|reader, cursor| reader.read_influence(cursor, implied != Some(Verb::Influence)).ok(),
            &|reader, cursor| sees_leader(cursor).then(|| reader.read_ban(cursor).ok())?,
        ];
        ways.iter().find_map(|read| {
            cursor.attempt(|cursor| read(self, cursor).filter(|_| cursor.position() > start))
        })
    }
}
