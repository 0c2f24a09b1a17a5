//! Trade, and what players tell of prices, stock and yields.

use super::lexicon::{ENERGY_OR_YEN, SHIP_PRICES, Verb, Word, YEN};
use super::parts::{DEFINITE, Place, ends_with, has_fleet, is_place};
use super::{Clause, Message, Orders, Piece, Slots};
use crate::games::sectors::campaign::order::Order;
use crate::games::sectors::campaign::words::Wanted;
use crate::games::sectors::tables::{Planet, Resource};
use crate::orders::forms::{Link, Opening, Term, has, wrong_price};
use crate::prelude::*;
use crate::text::Problem;

/// What can only be a price after a clause. After a trade, goods are none: there is no barter.
pub fn prices(clause: &Clause) -> &'static str {
    match clause.verb() {
        Some(Verb::Move | Verb::Goes | Verb::Attack | Verb::Stay) => "",
        _ if has_fleet(clause) => SHIP_PRICES,
        _ if has!(clause, Word::Technology(_)) => ENERGY_OR_YEN,
        Some(Verb::Place) | None if clause.any(is_place) => "",
        _ => YEN,
    }
}

/// A shown price is right if it is that of one unit, of the last order, or of the last few on its line.
pub fn check_price(message: &Message, clause: &Clause) -> Option<Problem> {
    let ((shown, span), prices) = (clause.shown_price?, message.start.world().prices);
    let numbers = message.start.numbers();
    let on_line = message
        .past
        .said
        .iter()
        .rev()
        .take_while(|written| written.span.line == span.line)
        .take(Resource::ALL.len());
    let costs = on_line.map_while(|written| match written.order {
        Order::Sell(good, Some(count)) | Order::Buy(good, count) => Some((prices.of(good), count)),
        Order::BuyInfluence(points) => Some((numbers.influence_price(points)?, 1)),
        Order::Research(technology) => Some((numbers.technology(technology).energy, 1)),
        _ => None,
    });
    let (mut total, mut own) = (0, None);
    for (price, count) in costs {
        total += u64::from(price) * u64::from(count);
        if total == u64::from(shown) || (own.is_none() && price == shown) {
            return None;
        }
        own.get_or_insert(total);
    }
    Some(wrong_price((shown, span), own?, message.language))
}

pub fn trade(slots: &mut Slots) -> Orders {
    let is_definite = slots
        .pieces
        .iter()
        .any(|it| matches!(it.word(), Some(Word::Good(_))) && !it.is_lent && ends_with(it, &DEFINITE));
    let has_article = is_definite || slots.says("a|an|my");
    slots.drop_lent(|piece| is_place(piece) || (has_article && piece.number().is_some()));
    slots.drop_payment();
    let has_plus = has!(slots.clause, Word::Plus);
    let is_for_goods =
        slots.pieces.iter().any(|it| it.link == Link::For && matches!(it.word(), Some(Word::Good(_))));
    let is_sale = match slots.verb {
        Some(Verb::Trade | Verb::Secure) if has!(slots.clause, Word::Money) && !is_for_goods => true,
        // "Put 2 metal on the market".
        Some(Verb::Place | Verb::Move | Verb::Goes) if has!(slots.clause, Word::Money) && !is_for_goods => {
            true
        }
        Some(Verb::Place | Verb::Move | Verb::Goes) => return Err(slots.wants(Wanted::Sector)),
        Some(Verb::Trade) | None if has_plus == has!(slots.clause, Word::Minus) => {
            return Err(slots.unclear(|it| it.unclear_trade));
        }
        Some(Verb::Trade) | None => slots.word(Word::Minus),
        verb => verb == Some(Verb::Sell),
    };
    let shares_count = slots.pieces.iter().any(|it| it.is_lent && it.number().is_some()) && !slots.is_each();
    if matches!(slots.verb, None | Some(Verb::Want | Verb::Secure)) || shares_count {
        slots.guess();
    }
    // "2 metal at 2 each" has a price.
    let first = slots.pieces.iter().position(|piece| piece.number().is_some()).map_or(0, |at| at + 1);
    let goods = slots.pieces.iter().rposition(|piece| matches!(piece.word(), Some(Word::Good(_))));
    let after = slots.pieces.split_off(first.max(goods.map_or(0, |at| at + 1)));
    let is_price = |piece: &Piece| {
        let is_linked = matches!(piece.link, Link::For | Link::On) || slots.is_each();
        first > 0 && (matches!(piece.word(), Some(Word::Tally(_))) || (piece.number().is_some() && is_linked))
    };
    let after: Vec<_> = after.into_iter().filter(|piece| !is_price(piece)).collect();
    slots.pieces.extend(after);

    let is_all = slots.terms(&[Term::All]) || slots.says("my") || is_definite;
    if is_definite && has!(slots.clause, Word::Tally(_)) && first == 0 {
        return Err(slots.unclear(|it| it.unclear_count));
    }
    let is_paid = slots.verb == Some(Verb::Pay);
    // "Metal sells for 2" tells a price.
    let count = slots
        .pieces
        .iter()
        .rfind(|piece| piece.number().is_some() || matches!(piece.word(), Some(Word::Good(_))));
    if count.is_some_and(|last| last.number().is_some() && last.link == Link::For) && !is_paid {
        return Err(slots.wants(Wanted::Number));
    }
    let mut goods = slots.counted(
        |link| if is_paid { matches!(link, Link::For | Link::On) } else { link != Link::With },
        |word| if let Word::Good(good) = word { Some(good) } else { None },
    );
    let is_barter = slots.clause.any(|piece| piece.link == Link::For) && goods.len() > 1;
    match goods.as_mut_slice() {
        [] => return Err(slots.wants(if is_sale { Wanted::Resource } else { Wanted::Purchase })),
        _ if is_barter => return Err(slots.unclear(|it| it.unclear_trade)),
        [(_, count @ None)] => *count = slots.one_count()?.or(slots.says("a|an").then_some(1)),
        _ => {}
    }
    let order = |(good, count): (Resource, Option<u32>)| match count {
        Some(count) if !is_sale => Ok(Order::Buy(good, count)),
        _ if is_sale && (is_all || count.is_some()) => Ok(Order::Sell(good, count)),
        _ => Err(slots.wants(Wanted::Number)),
    };
    goods.into_iter().map(order).collect()
}

fn is_traded(slots: &Slots, good: Resource) -> bool {
    slots.was_said(|order| matches!(order, Order::Sell(it, _) | Order::Buy(it, _) if it == good))
}

/// Food grows by itself. Metal and energy come only from feeding or buying, so a yield of them must repeat an order.
fn is_made(slots: &Slots, good: Resource, places: &[Place]) -> bool {
    let start = &slots.vocabulary.start;
    let grows = |place: &Place| {
        let may_be_fed = place.link == Link::On && start.hungry().iter().any(|(at, _)| *at == place.at);
        start.world().place(place.at).planets.contains(&Planet::Food) && !may_be_fed
    };
    let is_fed = |place: &Place| {
        let yields = |kind: Option<Planet>| kind.is_none_or(|planet| planet.yields(good) > 0);
        slots.was_said(|order| matches!(order, Order::Feed(at, kind) if at == place.at && yields(kind)))
    };
    match places {
        _ if good == Resource::Food => places.iter().all(grows),
        [] => is_traded(slots, good) || slots.was_said(|order| matches!(order, Order::Feed(..))),
        _ => places.iter().all(is_fed),
    }
}

/// What a player tells of their stock and yield: no order, so long as it cannot be meant as one.
pub fn account(slots: &mut Slots) -> Orders {
    let places = slots.places();
    let goods = slots.take_all(|piece| if let Word::Good(good) = piece.word()? { Some(good) } else { None });
    let has_points = slots.word(Word::Points);
    let is_paid = has!(slots.clause, Word::Yen(_)) || slots.clause.shown_price.is_some();
    slots.drop_payment();
    let is_yield = goods.iter().all(|good| is_made(slots, *good, &places))
        && (places.is_empty() || (!goods.is_empty() && !has_points));
    let is_stock =
        slots.pieces.iter().any(|piece| piece.is(":|=") || matches!(piece.word(), Some(Word::Tally(_))));
    let holds = match slots.verb {
        Some(Verb::Get) => {
            let is_told =
                slots.says("i|we") || slots.clause.opening == Opening::Colon || slots.last(0).is_some();
            is_yield && (is_told || !places.is_empty() || (goods.is_empty() && !has_points))
        }
        Some(Verb::Trade) | None if !places.is_empty() || has_points || goods.is_empty() => false,
        Some(Verb::Trade) | None if is_paid || slots.verb.is_some() => {
            goods.iter().all(|good| is_traded(slots, *good))
        }
        None if has!(slots.clause, Word::Plus) => {
            is_yield
                && (goods == [Resource::Food]
                    || slots.last(1).is_some_and(|it| matches!(it, Order::Feed(..))))
        }
        None => is_stock && slots.clause.pieces.first().is_some_and(|first| first.word().is_some()),
        _ => is_yield,
    };
    let counts = slots.counts();
    let is_counted = !counts.is_empty() || is_paid;
    match slots.verb {
        _ if holds && is_counted => Ok(Vec::new()),
        Some(Verb::Yield | Verb::Produce) => Err(slots.wants(Wanted::Sector)),
        _ => {
            let unclear = slots.unclear(|it| it.unclear_trade);
            let (&[good], &[count]) = (goods.as_slice(), counts.as_slice()) else { return Err(unclear) };
            Err(slots.offer(unclear, [Order::Sell(good, Some(count)), Order::Buy(good, count)]))
        }
    }
}
