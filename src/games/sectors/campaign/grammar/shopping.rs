//! Orders that pay for things. One verb runs on over a list: `купувам 2 метала, Месия и 1 влияние`.

use super::vocabulary::{
    AT, EVERY, FOR, FOR_VICTORY, FROM, OWN, POINTS, RESOURCES, THE_RESOURCE, TO, UNITS, Verb,
};
use super::{Reader, Reading, board, continued, expected, sums};
use crate::games::sectors::campaign::order::Order;
use crate::games::sectors::campaign::words::{Wanted, phrases};
use crate::games::sectors::vocabulary::{STRUCTURES, read_technology};
use crate::prelude::*;
use crate::text::Cursor;

impl Reader {
    pub(super) fn read_shopping(&mut self, verb: Verb, cursor: &mut Cursor) -> Reading<Vec<Order>> {
        let mut orders = self.read_item(verb, cursor, true)?;
        while let Some(more) = continued(cursor, |cursor| self.read_item(verb, cursor, false).ok()) {
            orders.extend(more);
        }
        Ok(orders)
    }

    /// An item after the first must not be the start of an order of another kind.
    fn read_item(&mut self, verb: Verb, cursor: &mut Cursor, is_first: bool) -> Reading<Vec<Order>> {
        let allows = |wanted: Verb| verb == wanted || verb == Verb::Buy;
        cursor.skip("also|още|oshte|o6te");
        cursor.eat(if is_first && verb != Verb::Build { "of|на" } else { "" });
        let orders = if allows(Verb::Sell)
            && let Some(trade) = read_trade(cursor, verb == Verb::Sell)?
        {
            vec![trade]
        } else if allows(Verb::Research)
            && let Some(technology) = cursor.attempt(read_purchased_technology)
        {
            vec![technology]
        } else if allows(Verb::Build)
            && let Some(build) = self.read_build(cursor)?
        {
            vec![build]
        } else if verb == Verb::Buy
            && let Some(points) = cursor.attempt(read_points)
        {
            let target = cursor.attempt(|cursor| {
                (is_first && (cursor.eat(AT) || cursor.eat(FOR))).then(|| self.sector(cursor))?
            });
            [Order::BuyInfluence(points)]
                .into_iter()
                .chain(target.map(|at| Order::Influence(at, Some(points))))
                .collect()
        } else {
            cursor.number();
            cursor.eat("a");
            if cursor.clone().choose(&STRUCTURES).is_some() {
                let help = phrases(cursor.language).structure_help;
                return Err(expected(cursor, Wanted::Ships).suggest(help.into()));
            }
            let wanted = match verb {
                Verb::Sell => Wanted::Resource,
                Verb::Research => Wanted::Technology,
                Verb::Build => Wanted::Ships,
                _ => Wanted::Purchase,
            };
            return Err(expected(cursor, wanted));
        };
        self.pass_price(cursor, matches!(orders.first(), Some(Order::Sell(..) | Order::Buy(..))));
        if !is_first
            && ([AT, FROM, TO, FOR_VICTORY].iter().any(|words| cursor.sees(words))
                || self.sector(&mut cursor.clone()).is_some())
        {
            return Err(cursor.unexpected());
        }
        Ok(orders)
    }

    /// `2 frigates and a cruiser at E5`, or with the place first.
    fn read_build(&mut self, cursor: &mut Cursor) -> Reading<Option<Order>> {
        let start = *cursor;
        let before = self.place(cursor);
        cursor.skip(if before.is_some() { ":|-" } else { "" });
        let first = *cursor;
        let Some(ships) = board::read_ships(cursor) else {
            *cursor = start;
            return Ok(None);
        };
        if ships.all.contains(&true) {
            return Err(expected(&first, Wanted::Number));
        }
        sums::check_count(cursor, ships.counted.count(), "")?;
        self.pass_price(cursor, false);
        let at = before.or_else(|| self.place(cursor));
        sums::check_count(cursor, ships.counted.count(), "")?;
        if at.is_none() && cursor.eat(AT) {
            return Err(board::no_sector(cursor));
        }
        Ok(Some(Order::Build(ships.counted, at)))
    }
}

fn read_trade(cursor: &mut Cursor, sold: bool) -> Reading<Option<Order>> {
    let mut ahead = *cursor;
    let all = ahead.eat(EVERY) || ahead.sees("my");
    let amount = ahead.number().or_else(|| ahead.eat("a|an").then_some(1));
    while ahead.eat(UNITS) || ahead.eat(OWN) {}
    let all = all || (amount.is_none() && ahead.sees(THE_RESOURCE));
    if read_technology(&mut ahead.clone()).is_some() {
        return Ok(None);
    }
    let Some(resource) = ahead.choose(RESOURCES) else { return Ok(None) };
    ahead.eat("си|si");
    let amount = amount.or_else(|| {
        ahead.attempt(|after| {
            after.eat(if all { "x|х|:" } else { "x|х|:|-" });
            after.number().or_else(|| after.take(|token| token.text.strip_prefix('x')?.parse().ok()))
        })
    });
    let order = match amount {
        Some(amount) if !sold => Order::Buy(resource, amount),
        _ if sold && (all || amount.is_some()) => Order::Sell(resource, amount),
        _ => return Err(expected(cursor, Wanted::Number)),
    };
    *cursor = ahead;
    if amount.is_none() {
        sums::check_count(cursor, 0, "")?;
    }
    Ok(Some(order))
}

fn read_purchased_technology(cursor: &mut Cursor) -> Option<Order> {
    cursor.skip("the|a|technology|tech|технология|технологията|tehnologi*|:");
    let technology = read_technology(cursor)?;
    cursor.eat("technology|tech");
    Some(Order::Research(technology))
}

/// `2 точки влияние` or `a point of influence`.
fn read_points(cursor: &mut Cursor) -> Option<u32> {
    let points =
        cursor.number().or_else(|| (cursor.eat("a|an") || cursor.sees("точка|tochka|to4ka")).then_some(1))?;
    cursor.skip(UNITS);
    cursor.eat(POINTS).then_some(())?;
    cursor.skip(POINTS);
    Some(points)
}
