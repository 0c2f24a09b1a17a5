//! The rules ask players to show their sums. They are no orders, and are listed as passed over.

use super::vocabulary::{AND, ANY_RESOURCE, FOR, POINTS, RESOURCES, REST, UNITS, VERBS, Verb, YEN};
use super::{Reader, Reading, ambiguous, board};
use crate::games::sectors::campaign::order::{Order, Selection};
use crate::games::sectors::campaign::words::phrases;
use crate::games::sectors::tables::Resource;
use crate::games::sectors::vocabulary::read_count;
use crate::orders::{PassedOver, PassedOverAs};
use crate::prelude::*;
use crate::text::{Cursor, Kind, Span};

/// What a line of bookkeeping opens with.
const OPENERS: &str = "harvest|income|have|i have|left|leaving|leaves|remaining|total|balance|stock|start|get|gain|\
    produce|cost|costs|pay|добив|реколта|доход|имам|имах|стават|става|остават|остава|остатък|общо|наличност|налични|ресурси|\
    начало|получавам|добивам|произвеждам|плащам|харча|струва|цена|imam|ostavat|ostava|ostatak|obshto|dobiv|poluchavam";
/// The openers that tell of a yield.
const YIELDS: &str = "get|gain|produce|добив|получавам|добивам|произвеждам|dobiv|poluchavam";
/// A negative number, which is a word to the lexer.
pub const SIGNED: &str = "-1*|-2*|-3*|-4*|-5*|-6*|-7*|-8*|-9*";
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

/// Steps over a bare number after an order, as in `(2)`, `(x2)` or `- 2 броя`, if it repeats the order's `count`.
/// Any other could be a count or a price. `nouns` may follow the number.
pub fn check_count(cursor: &mut Cursor, count: u32, nouns: &str) -> Reading<()> {
    let mut ahead = *cursor;
    let is_marked = ahead.eat("(|-|,");
    let number = ahead;
    ahead.eat("x|х");
    let found = read_count(&mut ahead).filter(|_| is_marked);
    let found = found.or_else(|| ahead.take(|token| token.text.strip_prefix(['x', 'х', '-'])?.parse().ok()));
    while ahead.eat(UNITS) || ahead.eat(nouns) {}
    match found.filter(|_| ahead.at_end() || ahead.eat(")") || ahead.sees(".|,|;|and|и|i")) {
        Some(found) if found != count => {
            return Err(ambiguous(&number, phrases(cursor.language).unclear_count));
        }
        Some(_) => *cursor = ahead,
        None => {}
    }
    Ok(())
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
                // "= 2 йени + 1 енергия = 1 йена" holds a second trade.
                (!(is_trade && figures.goods && start.until(cursor).finds("+"))).then_some(())?;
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
        // Metal and energy come only from feeding or buying, so a yield of them must repeat an order.
        let mut ahead = *cursor;
        ahead.skip(":|+");
        ahead.number();
        let made = ahead.choose(RESOURCES).filter(|made| *made != Resource::Food && start.sees(YIELDS));
        let is_fed = self.fed != 0 && (!start.sees("get") || self.last_on_line(cursor).is_some());
        ahead = start;
        let is_stock =
            ahead.eat(ANY_RESOURCE) && ahead.eat(":|-|=") && ahead.number().is_some() && ahead.at_break();
        let read_part = |cursor: &mut Cursor| {
            let figures = read_figures(cursor, &[OPENERS, POINTS]);
            let read_source = |cursor: &mut Cursor| {
                let bracket = cursor.eat("(");
                let at = (cursor.eat("from|от|ot") || bracket).then(|| self.sector(cursor))??;
                (made.is_none() || self.fed >> at.index() & 1 == 1).then_some(())?;
                cursor.eat(")");
                Some(read_figures(cursor, &[]))
            };
            while figures.goods && !may_feed && cursor.attempt(read_source).is_some() {}
            (figures.number && cursor.at_break()).then_some(())
        };
        let found = made.is_none_or(|made| is_fed || made.of(self.traded)) && read_part(cursor).is_some();
        let run = start.until(cursor);
        let found = found && (opened || ((is_stock || run.finds("=")) && !self.may_be_deal(run)));
        // "I get 1 food" tells of a yield, but "get 1 food" may ask to buy it.
        let is_told = start.previous().is_some_and(|token| ["i", "we", ":"].contains(&&*token.text));
        let may_buy = run.sees("get") && (run.finds(POINTS) || run.finds(ANY_RESOURCE)) && !run.finds("from");
        if !found || (may_buy && !is_told && self.last_on_line(&start).is_none()) {
            *cursor = start;
            return false;
        }
        while super::continued(cursor, read_part).is_some() {}
        self.pass_over(&start, cursor);
        true
    }

    /// Whether figures such as `2 метала = 4 йени` may be all that the player says of a sale or a purchase.
    fn may_be_deal(&self, run: Cursor) -> bool {
        let (implied, has_yen) = (self.implied_verb(&run), run.finds(YEN));
        let last = self.last.map(|(_, order)| order);
        let Some(resource) = run.find(ANY_RESOURCE).and_then(|mut word| word.choose(RESOURCES)) else {
            return has_yen && run.finds(POINTS) && !matches!(last, Some(Order::BuyInfluence(_)));
        };
        let is_balance = !has_yen && run.sees(ANY_RESOURCE) && run.finds("+|-*") && run.finds("=");
        match implied {
            Some(Verb::Sell | Verb::Buy) => !is_balance,
            Some(Verb::Trade) => !resource.of(self.traded),
            _ => has_yen && !resource.of(self.traded) && !matches!(last, Some(Order::Build(..))),
        }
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

    /// `фрегатите остават в E5`. Ships that stay need no order, but a move of "everything" must leave them.
    pub(super) fn read_staying(&mut self, cursor: &mut Cursor) -> Option<Vec<Order>> {
        let start = *cursor;
        let found = cursor.attempt(|cursor| {
            let ships = board::read_movers(cursor)?;
            let at = self.place(cursor);
            cursor
                .eat("stay|stays|hold|holds|remain|remains|остава|остават|стои|стоят|ostava|ostavat")
                .then_some(())?;
            let at = self.place(cursor).or(at);
            cursor.eat("put|position|на място");
            let is_others = ships == Selection::ALL || start.sees(REST);
            cursor.at_break().then(|| if is_others { Vec::new() } else { vec![Order::Stay(ships, at)] })
        });
        found.inspect(|_| self.pass_over(&start, cursor))
    }
}
