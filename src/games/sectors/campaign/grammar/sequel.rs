//! Orders that lean on the one before them: `строя фрегата и я местя в E4`, `1 frigate to E4 and 1 to D4`.

use super::vocabulary::{AT, TO, Verb};
use super::{Reader, Reading, ambiguous};
use crate::games::sectors::campaign::order::{Order, Selection};
use crate::games::sectors::campaign::words::phrases;
use crate::games::sectors::tables::{Class, Ships};
use crate::games::sectors::vocabulary::read_count;
use crate::prelude::*;
use crate::text::{Cursor, Problem};

impl Reader {
    pub(super) fn remember(&mut self, orders: &[Order], cursor: &Cursor) {
        for order in orders.iter().filter(|order| !matches!(order, Order::Raid(_) | Order::Stay(..))) {
            self.built_twice = matches!((self.last, order), (Some((_, Order::Build(..))), Order::Build(..)));
            match *order {
                Order::Feed(at, _) => self.fed |= 1 << at.index(),
                Order::Sell(good, _) | Order::Buy(good, _) => *good.of(self.traded.each_mut()) = true,
                _ => {}
            }
            self.last = Some((cursor.here().line, *order));
        }
    }

    pub(super) fn last_on_line(&self, cursor: &Cursor) -> Option<Order> {
        self.last.filter(|(line, _)| *line == cursor.here().line).map(|(_, order)| order)
    }

    /// The rest of an order about "it" or "them".
    pub(super) fn read_about_last(&mut self, verb: Verb, cursor: &mut Cursor) -> Reading<Vec<Order>> {
        match (verb, self.last_on_line(cursor)) {
            (Verb::Move, Some(Order::Build(built, at))) => {
                self.last = None;
                let mut orders = self.read_move(cursor, true)?;
                if let Some(Order::Move { ships: ships @ Selection::ALL, from, .. }) = orders.first_mut() {
                    (*ships, *from) = (Selection::of(built), from.or(at));
                }
                Ok(orders)
            }
            (Verb::Influence, Some(Order::BuyInfluence(points))) => {
                Ok(vec![Order::Influence(self.needed_place(cursor)?, Some(points))])
            }
            (Verb::Raid, _) => self.read_raid(cursor),
            _ => Err(unclear(cursor)),
        }
    }

    /// `1 на D4`, where it is not plainly influence. After "and" it counts what the order before it did; after
    /// a comma it could be either.
    pub(super) fn read_echo(&mut self, cursor: &mut Cursor) -> Reading<Option<Order>> {
        let mut ahead = *cursor;
        let count = read_count(&mut ahead).or_else(|| ahead.eat("another|другата|другия").then_some(1));
        let at = (ahead.eat(AT) || ahead.eat(TO)).then(|| self.sector(&mut ahead)).flatten();
        let (Some(count), Some(at)) = (count, at) else { return Ok(None) };
        let like = |ships: Ships| {
            let class = Class::ALL.into_iter().find(|class| ships.of(*class) == ships.count());
            class.filter(|_| !ships.is_empty()).map(|class| Ships::only(class, count))
        };
        let joiner = cursor.previous().map_or("", |token| &token.text);
        let implied = self.implied_verb(cursor);
        let (verb, order) = match self.last_on_line(cursor).filter(|_| joiner != ";" && joiner != ".") {
            Some(Order::Move { ships, from, .. }) => {
                let moved = |ships| Order::Move { ships: Selection::of(ships), from, to: at };
                (Verb::Move, like(ships.counted).map(moved))
            }
            Some(Order::Build(ships, Some(_))) => {
                (Verb::Build, like(ships).map(|ships| Order::Build(ships, Some(at))))
            }
            Some(Order::Feed(..)) if implied != Some(Verb::Feed) => {
                (Verb::Feed, (count == 1).then_some(Order::Feed(at, None)))
            }
            None if implied == Some(Verb::Move) => (Verb::Move, None),
            _ => return Ok(None),
        };
        let order =
            order.filter(|_| joiner != "," || implied == Some(verb)).ok_or_else(|| unclear(cursor))?;
        *cursor = ahead;
        Ok(Some(order))
    }
}

pub fn unclear(cursor: &Cursor) -> Problem {
    ambiguous(cursor, phrases(cursor.language).unclear)
}
