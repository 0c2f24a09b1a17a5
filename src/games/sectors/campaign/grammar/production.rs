//! Feeding, science and bans.

use super::lexicon::{Verb, Word};
use super::{Orders, Piece, Slots};
use crate::games::sectors::campaign::order::Order;
use crate::games::sectors::campaign::words::Wanted;
use crate::games::sectors::tables::{MAX_PLANETS, Planet, Resource, Technology};
use crate::orders::forms::{Link, Opening, Term, has, take};
use crate::prelude::*;

/// "B3", "metal at B3", "B3 (metal) and D4" or "2 планети в B3".
pub fn feed(slots: &mut Slots) -> Orders {
    slots.drop_lent_count();
    let (places, is_all) = (slots.places(), slots.terms(&[Term::All]));
    slots.drop_payment();
    // All that can be fed are fed without orders (ruling 12).
    if places.is_empty()
        && (is_all || slots.says("planets|планетите"))
        && slots.clause.own_verb() == Some(Verb::Feed)
    {
        return Ok(Vec::new());
    }
    let is_meal = matches!(slots.verb, Some(Verb::Feed | Verb::Produce))
        || has!(slots.clause, Word::Good(Resource::Food));
    let Some(first) = places.first().take_if(|_| is_meal) else { return Err(slots.wants(Wanted::Sector)) };
    if has!(slots.clause, Word::Tally(2..)) {
        return Err(slots.unclear(|it| it.unclear_count));
    }
    // What stands before the first sector is about all of them, and what follows a sector is about that one.
    let pieces = &slots.clause.pieces;
    let ends = places.iter().skip(1).map(|place| place.index).chain([pieces.len()]);
    let shared = pieces.get(..first.index).unwrap_or_default();
    let mut orders = Vec::new();
    for (place, end) in places.iter().zip(ends) {
        let own = pieces.get(place.index..end).unwrap_or_default();
        let planets = &slots.vocabulary.start.world().place(place.at).planets;
        let mut kinds =
            [own, shared].map(planet_kinds).into_iter().find(|kinds| !kinds.is_empty()).unwrap_or_default();
        if kinds.len() > 1
            && (planets.contains(&Planet::MetalEnergy) || !kinds.iter().all(|it| planets.contains(it)))
        {
            kinds = vec![Planet::MetalEnergy];
        }
        let count = |piece: &Piece| piece.number().or((piece.word() == Some(Word::Both)).then_some(2));
        let mut count = slots
            .pieces
            .iter()
            .filter(|left| own.iter().chain(shared).any(|it| core::ptr::eq(it, **left)))
            .find_map(|it| count(it));
        if places.len() > 1 && !slots.is_each() {
            // It may be the total of the list.
            count.take_if(|count| *count as usize == places.len());
        }
        let hungry = planets.iter().filter(|planet| **planet != Planet::Food).count().max(1);
        let count = count.map_or(if is_all { hungry } else { 1 }, |count| count as usize);
        if !(1..=MAX_PLANETS).contains(&count) || (count > 1 && places.len() > 1 && count > hungry) {
            return Err(slots.unclear(|it| it.unclear_count));
        }
        match kinds.as_slice() {
            [] | [_] => orders.extend(vec![Order::Feed(place.at, kinds.first().copied()); count]),
            kinds => orders.extend(kinds.iter().map(|kind| Order::Feed(place.at, Some(*kind)))),
        }
    }
    slots.counts();
    slots.take_all(|piece| matches!(piece.word()?, Word::Good(_) | Word::Kind(_)).then_some(()));
    Ok(orders)
}

fn planet_kinds(pieces: &[Piece]) -> Vec<Planet> {
    let kind = |piece: &Piece| match piece.word()? {
        Word::Kind(planet) => Some(planet),
        Word::Good(good) => good.of([None, Some(Planet::Metal), Some(Planet::Energy)]),
        _ => None,
    };
    let mut kinds: Vec<Planet> = pieces.iter().filter(|piece| !piece.is_lent).filter_map(kind).collect();
    kinds.dedup();
    kinds
}

pub fn research(slots: &mut Slots) -> Orders {
    let technology =
        take!(slots, Word::Technology(it) => it).ok_or_else(|| slots.wants(Wanted::Technology))?;
    slots.drop_lent(|_| true);
    slots.drop_payment();
    // Its price, or the "1" of "1 technology".
    let is_spent = matches!(slots.verb, Some(Verb::Place | Verb::Pay));
    slots.take(|piece| {
        let is_price = is_spent || matches!(piece.link, Link::With | Link::For);
        (piece.word() == Some(Word::Good(Resource::Energy)) && is_price).then_some(())
    });
    let is_bare = slots.verb.is_none()
        && !has!(slots.clause, Word::Science | Word::Plus)
        && slots.clause.shown_price.is_none();
    // By itself it may be one that somebody has, or a word of role-play; but not in the midst of orders.
    let is_listed = slots.recent(1).next().is_some() && slots.clause.opening == Opening::Sentence;
    if is_bare && !is_listed {
        return Err(slots.wants(Wanted::Verb));
    }
    let price = slots.vocabulary.start.numbers().technology(technology).energy;
    slots.take(|piece| match piece.term {
        Term::Number(count) | Term::Word(Word::Tally(count)) => [1, price].contains(&count).then_some(()),
        _ => None,
    });
    if is_bare || slots.verb == Some(Verb::Want) {
        slots.guess();
    }
    Ok(vec![Order::Research(technology)])
}

pub fn ban(slots: &mut Slots) -> Orders {
    let leader = Technology::ReligiousLeader;
    let is_meant = slots.last(1) == Some(Order::Research(leader)) && slots.terms(&[Term::It]);
    // Without the leader, "protect E5" is about ships.
    let has_leader = slots.word(Word::Technology(leader)) || is_meant || slots.verb == Some(Verb::Ban);
    slots.word(Word::Points);
    slots.terms(&[Term::All, Term::Verb(Verb::Ban), Term::Verb(Verb::Secure)]);
    slots.drop_rival();
    match *slots.places() {
        [place] if has_leader => Ok(vec![Order::Ban(place.at)]),
        [_] => Err(slots.wants(Wanted::Ships)),
        _ => Err(slots.wants(Wanted::Sector)),
    }
}
