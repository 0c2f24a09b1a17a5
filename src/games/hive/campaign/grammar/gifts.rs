//! Orders that give things away, or keep them.

use super::before::Before;
use super::moves::travel;
use super::parts::{AIRWING, EVERYTHING, Parts, credits, each_or_none, hexes, nation, only};
use super::shape::{Shape, is_place};
use super::vocabulary::{Verb, Word};
use super::{Orders, Slots};
use crate::games::hive::campaign::order::{Order, Pick, Sort};
use crate::games::hive::campaign::words::Need;
use crate::orders::forms::{Link, Term};
use crate::prelude::*;

pub fn give(slots: &mut Slots) -> Orders {
    // "Rome gets 5 credits".
    let receives = slots.verb == Some(Verb::Get) && slots.says("gets|can have|may have");
    let to = nation(
        slots,
        if receives { &[Link::Subject] } else { &[Link::To, Link::Object, Link::For, Link::On] },
    )?;
    let to = slots.need(to, Need::Receiver)?;
    slots.require(receives || slots.verb != Some(Verb::Get), Need::Give)?;
    let mut sum = credits(slots);
    let mut parts = Parts::take(slots);
    if let ([(_, Pick { count, sort: Sort::Any, .. })], [], None) = (&*parts.picks, &*parts.groups, sum)
        && matches!(slots.verb, Some(Verb::Give | Verb::Spend | Verb::Transfer))
    {
        (sum, parts.picks) = (*count, Vec::new());
    }
    let mut orders: Vec<Order> = sum.map(|credits| Order::Pay { to, credits }).into_iter().collect();
    if parts.groups.is_empty() {
        slots.require(parts.picks.is_empty() && sum.is_some(), Need::SumToGive)?;
        return Ok(orders);
    }
    slots.require(
        receives
            || matches!(slots.verb, Some(Verb::Give | Verb::Transfer) | None)
            || slots.says("pay")
            || parts.picks.is_empty() && slots.says("goes"),
        Need::GiveForThings,
    )?;
    let is_object = |link| matches!(link, Link::Object | Link::To) || slots.says("cede|cedes|ceded|given");
    let leads = parts
        .groups
        .first()
        .is_some_and(|hex| parts.picks.first().is_none_or(|(at, _)| hex.at < *at && is_object(hex.link)));
    if leads {
        let is_whole = parts.units().iter().all(|pick| pick.count.is_none())
            && (sum.is_none() || parts.groups.iter().all(|hex| is_object(hex.link)));
        slots.require(is_whole, Need::HexOrUnits)?;
        orders
            .extend(hexes(slots, &parts.groups, None)?.into_iter().map(|at| Order::GiveProvince { at, to }));
        return Ok(orders);
    }
    parts.groups.sort_by_key(|group| {
        group.link == Link::To
            || hexes(slots, core::slice::from_ref(group), None)
                .is_ok_and(|it| it.iter().all(|hex| slots.vocabulary.world.owns(to, *hex)))
    });
    let (here, there) = parts.groups.split_at(1);
    let at = slots.need(only(&hexes(slots, here, None)?), Need::OneSource)?;
    let into = hexes(slots, there, Some(at))?;
    slots.require(into.len() < 2, Need::OneCrossing)?;
    orders.push(Order::GiveUnits { picks: parts.units(), at, to, into: only(&into) });
    Ok(orders)
}

pub fn expect(slots: &mut Slots) -> Orders {
    let from = nation(
        slots,
        if slots.verb == Some(Verb::Expect) {
            &[Link::From, Link::Subject, Link::Object]
        } else {
            &[Link::From]
        },
    )?;
    let from = slots.need(from, Need::Giver)?;
    let sum = credits(slots).or_else(|| slots.take(|piece| piece.number()));
    Ok(vec![Order::Expect { from, credits: slots.need(sum, Need::SumToExpect)? }])
}

pub fn bank(slots: &mut Slots) -> Orders {
    let names_credits = Shape::of(slots.clause).has_credits;
    slots.require(slots.verb == Some(Verb::Bank) || names_credits, Need::Credits)?;
    let sum = credits(slots).or_else(|| slots.take(|piece| piece.number()));
    slots.word(Word::Credits);
    let says_all = slots.terms(&[Term::All, Term::Rest, Term::It]);
    slots.require(sum.is_some() || says_all || names_credits || slots.pieces.is_empty(), Need::Credits)?;
    Ok(vec![Order::Bank(sum)])
}

/// An airwing defends by flying, and other units by staying, or by coming from another hex.
pub fn hold(slots: &mut Slots) -> Orders {
    let shape = Shape::of(slots.clause);
    let has_subject = slots.pieces.iter().any(|piece| is_place(piece) && piece.link == Link::Subject);
    let has_airwing = slots.clause.has(|word| word == Word::Units(AIRWING));
    if slots.verb == Some(Verb::Defend)
        && (has_airwing
            || shape.has_target && shape.places > 1 && (shape.has_units || shape.has_source || has_subject))
    {
        return travel(slots);
    }
    slots.require(!slots.says("off"), Need::Stayers)?;
    let (parts, before) = (Parts::take(slots), Before::of(slots.vocabulary, slots.earlier));
    slots.require(
        slots.verb == Some(Verb::Defend)
            || parts.groups.iter().all(|group| !matches!(group.link, Link::To | Link::For)),
        Need::NoTarget,
    )?;
    let has_moved = matches!(slots.earlier, [Order::Move { .. }, ..]);
    if parts.picks.is_empty() && parts.groups.is_empty() {
        // "…and dig in" adds nothing to a move, and "hold on" or "leave it" is talk.
        if has_moved && slots.vocabulary.line == slots.span.line {
            return Ok(Vec::new());
        }
        slots.require(!slots.says("on|it") || before.here.is_some(), Need::Hex)?;
    }
    // "The rest" are those of one hex, and "all others" those of the whole nation.
    let is_nationwide = parts.rest && slots.says("all|every other|all other|all the other|everything else");
    let groups: Vec<_> =
        parts.groups.iter().filter(|group| !(group.is_lent && is_nationwide)).cloned().collect();
    // After a move of so many, "leaving 1 behind" only tells what is left.
    let is_counted = |order: &Order| matches!(order, Order::Move { picks, .. } if picks.iter().all(|it| it.count.is_some()));
    if has_moved
        && slots.says("leaving")
        && slots.earlier.iter().all(is_counted)
        && slots.vocabulary.line == slots.span.line
    {
        return Ok(Vec::new());
    }
    let mut orders = Vec::new();
    for (mut picks, mut sites) in parts.parties(slots, &groups)? {
        if sites.is_empty() && (parts.rest && !is_nationwide && has_moved || parts.there || parts.them) {
            sites.extend(if parts.them && has_moved && !parts.rest { before.target } else { before.here });
        }
        picks.extend(picks.is_empty().then_some(EVERYTHING));
        for (at, pick) in each_or_none(&sites).flat_map(|at| picks.iter().map(move |pick| (at, *pick))) {
            let is_plain = pick.count.is_none()
                && !pick.new
                && (pick.sort == Sort::Any
                    || slots.says("garrison|troops|soldiers|men")
                    || parts.rest && (at.is_none() || !matches!(pick.sort, Sort::Only(_))));
            orders.push(match at.or(before.here) {
                _ if pick.sort == AIRWING => Order::Hold(None),
                _ if is_plain => Order::Hold(at),
                None if pick.count.is_some() => return Err(slots.lacks(Need::Hex)),
                at => Order::Reserve { pick, at },
            });
        }
    }
    Ok(orders)
}
