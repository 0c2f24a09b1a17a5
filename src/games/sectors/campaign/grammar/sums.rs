//! The rules ask players to show their sums. They are no orders, and are listed as passed over.

use super::vocabulary::{AND, ANY_RESOURCE, FOR, POINTS, UNITS, VERBS, Verb, YEN};
use super::{Reader, board};
use crate::orders::{PassedOver, PassedOverAs};
use crate::text::{Cursor, Kind, Span};

/// What a line of bookkeeping opens with.
const OPENERS: &str = "harvest|income|have|i have|left|leaving|leaves|remaining|total|balance|stock|start|get|gain|\
    produce|cost|costs|pay|добив|реколта|доход|имам|имах|стават|става|остават|остава|остатък|общо|наличност|налични|ресурси|\
    начало|получавам|добивам|произвеждам|плащам|струва|цена|imam|ostavat|ostava|ostatak|obshto|dobiv|poluchavam";
const NOTHING: &str = "нищо|nishto|ni6to";
const FILLERS: &str = "+|-|=|/|:|->|each|left|total|me|ми|по|общо|всяка|всеки|mi|po";

/// More tokens than any sum has. It keeps the look ahead short.
const LONGEST: usize = 40;

/// What a run of figures held.
#[derive(Default)]
struct Figures {
    number: bool,
    /// Yen, or an equals sign.
    money: bool,
    goods: bool,
}

fn read_figures(cursor: &mut Cursor, also: &[&str]) -> Figures {
    let mut figures = Figures::default();
    for _ in 0..LONGEST {
        figures.money |= cursor.sees(YEN) || cursor.sees("=");
        figures.goods |= cursor.sees(ANY_RESOURCE);
        // "-4" and the "x2" of "3x2" are words to the lexer.
        let is_factor = |text: &str| {
            text.strip_prefix(['-', 'x', 'х'])
                .is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
        };
        let follows_number = figures.number;
        let factor = |token: &crate::text::Token| {
            (token.kind == Kind::Word
                && is_factor(&token.text)
                && (follows_number || token.text.starts_with('-')))
            .then_some(())
        };
        if cursor.number().is_some() || cursor.take(factor).is_some() {
            figures.number = true;
        } else if ![YEN, ANY_RESOURCE, UNITS, FILLERS].iter().chain(also).any(|words| cursor.eat(words)) {
            break;
        }
    }
    figures
}

impl Reader {
    pub(super) fn pass_over(&mut self, start: &Cursor, end: &Cursor) {
        let Span { line, column, length } = end.span_since(start);
        let text = end.typed_since(start).into();
        self.sums.push(PassedOver { line, column, length, text, r#as: PassedOverAs::Chatter });
    }

    /// Steps over what an item costs: `за 4 йени`, `= 4`, `(1 енергия)`. After a trade, goods alone are no price:
    /// there is no barter.
    pub(super) fn pass_price(&mut self, cursor: &mut Cursor, is_trade: bool) {
        loop {
            let start = *cursor;
            let found = cursor.attempt(|cursor| {
                if cursor.eat("(") {
                    let figures = read_figures(cursor, &[AND, OPENERS, POINTS, FOR, ";"]);
                    return (figures.number && cursor.eat(")")).then_some(());
                }
                let is_price = cursor.eat(FOR) || cursor.eat("at|по|po|на цена|на цена от");
                if !is_price && !cursor.sees("=|-|->|:|x|х") {
                    return None;
                }
                let mut figures = read_figures(cursor, &[OPENERS]);
                if !is_trade && !figures.money {
                    // "за 1 метал и 1 йена"
                    let rest =
                        super::continued(cursor, |cursor| read_figures(cursor, &[AND]).money.then_some(()));
                    figures.money = rest.is_some();
                }
                (figures.number && (figures.money || (is_price && !(is_trade && figures.goods))))
                    .then_some(())
            });
            if found.is_none() {
                return;
            }
            self.pass_over(&start, cursor);
        }
    }

    /// Steps over `имам 5 йени и 1 метал`, `добив: 1 храна от A1` or `5 + 3 - 4 = 4`.
    pub(super) fn pass_bookkeeping(&mut self, cursor: &mut Cursor) -> bool {
        let start = *cursor;
        // "Произвеждам 1 метал от B3" says which planet to feed.
        let may_feed = cursor.sees("produce|произвеждам");
        let opened = cursor.eat(OPENERS) || cursor.sees(YEN);
        let read_part = |cursor: &mut Cursor| {
            let figures = read_figures(cursor, &[OPENERS, POINTS]);
            let read_source = |cursor: &mut Cursor| {
                let bracket = cursor.eat("(");
                (cursor.eat("from|от|ot") || bracket).then(|| self.sector(cursor))??;
                cursor.eat(")");
                Some(read_figures(cursor, &[]))
            };
            while figures.goods && !may_feed && cursor.attempt(read_source).is_some() {}
            (figures.number && cursor.at_break()).then_some(())
        };
        let found = read_part(cursor).is_some() && (opened || start.until(cursor).finds("="));
        if !found {
            *cursor = start;
            return false;
        }
        while super::continued(cursor, read_part).is_some() {}
        self.pass_over(&start, cursor);
        true
    }

    /// Steps over `не строя нищо`, and `не строя` under its heading: they take nothing back.
    pub(super) fn pass_refraining(&mut self, cursor: &mut Cursor) -> bool {
        let start = *cursor;
        let found = cursor.attempt(|cursor| {
            let opened = cursor.eat(NOTHING);
            cursor.eat("не|ne").then_some(())?;
            let verb = cursor.choose(VERBS).filter(|_| start.clone().choose(VERBS) != Some(Verb::Pass))?;
            let is_whole = opened || cursor.eat(NOTHING) || cursor.eat("технологи*|tehnologi*");
            let ends = cursor.at_end() || cursor.sees(".|,|;");
            (ends && (is_whole || self.implied_verb(cursor) == Some(verb))).then_some(())
        });
        found.inspect(|()| self.pass_over(&start, cursor)).is_some()
    }

    /// Steps over `фрегатите остават в E5`: ships that stay need no order.
    pub(super) fn pass_staying(&mut self, cursor: &mut Cursor) -> bool {
        let start = *cursor;
        let found = cursor.attempt(|cursor| {
            board::read_movers(cursor)?;
            self.place(cursor);
            cursor
                .eat("stay|stays|hold|holds|remain|remains|остава|остават|стои|стоят|ostava|ostavat")
                .then_some(())?;
            self.place(cursor);
            cursor.eat("put|position|на място");
            cursor.at_break().then_some(())
        });
        found.inspect(|()| self.pass_over(&start, cursor)).is_some()
    }
}
