//! Which ships an order means, where they are and where they go.

use super::Slots;
use super::lexicon::{Verb, Word};
use super::parts::{Place, is_fleet, near};
use crate::games::sectors::campaign::order::{Order, Selection};
use crate::games::sectors::campaign::words::Wanted;
use crate::games::sectors::sector::Sector;
use crate::games::sectors::tables::{Class, Ships};
use crate::orders::forms::{Filled, Link, Term, has};
use crate::prelude::*;

/// English "at" tells where ships are or are built, and never where they go.
pub fn says_at(slots: &Slots, place: &Place) -> bool {
    let mut before = slots.clause.pieces.iter().take(place.index).rev();
    before.find(|piece| matches!(piece.term, Term::Link(_))).is_some_and(|link| link.is("at|@"))
}

/// Where ships come from, and where they go.
pub fn route(slots: &mut Slots, is_aimed: bool) -> Filled<(Vec<Sector>, Option<Sector>)> {
    let pieces = &slots.clause.pieces;
    // Nothing stops ships on the way (ruling 13).
    let mut places = slots.all_places();
    places.retain(|place| place.link != Link::Via);
    let named = places
        .iter()
        .filter(|place| !place.is_lent && pieces.get(place.index).is_some_and(|it| it.term != Term::There));
    if named.count() > 1 {
        slots.terms(&[Term::There]);
        places.retain(|place| {
            !place.is_lent && pieces.get(place.index).is_some_and(|it| it.term != Term::There)
        });
    }
    let verb = pieces.iter().position(|piece| matches!(piece.term, Term::Verb(_)));
    let ships = pieces.iter().position(is_fleet);
    let follows = |index: Option<usize>, place: &Place| index.is_some_and(|index| index < place.index);
    let is_drawn = |place: &&Place| {
        pieces.get(place.index.wrapping_sub(1)).is_some_and(|it| !it.typed.contains(char::is_alphabetic))
    };
    let (aimed, others): (Vec<Place>, Vec<Place>) = places.iter().partition(|place| place.link == Link::To);
    let (sources, bare): (Vec<Place>, Vec<Place>) = others.iter().partition(|place| place.link == Link::From);
    let (from, to) = match (aimed.as_slice(), bare.as_slice()) {
        ([to], _) => (others, Some(*to)),
        ([.., to], _) if !others.is_empty() && aimed.iter().all(|place| is_drawn(&place)) => {
            (others, Some(*to))
        }
        ([], []) => match *sources {
            [from, to] if to.index == from.index + 1 && !is_aimed => (vec![from], Some(to)),
            _ => (sources, None),
        },
        ([], [only]) if sources.is_empty() => {
            let is_subject = follows(ships, only) && verb.is_some() && !follows(verb, only);
            let present =
                slots.vocabulary.start.deeds.group(only.at).map(|group| group.idle).unwrap_or_default();
            let is_absent =
                slots.clause.has(|word| matches!(word, Word::Ships(class) if present.of(class) == 0));
            let is_sent = is_aimed || (is_absent && slots.clause.own_verb().is_some());
            if is_subject || (says_at(slots, only) && !is_sent) {
                (bare, None)
            } else {
                (sources, Some(*only))
            }
        }
        ([], [to]) => (sources, Some(*to)),
        ([], [first, second]) if sources.is_empty() => {
            let ships_between = !follows(ships, first) && follows(ships, second) && first.link == Link::On;
            let is_target =
                is_aimed && (!follows(ships, first) || slots.clause.has_term(Term::Link(Link::With)));
            let is_object = follows(verb, first) && (is_target || ships_between);
            if is_object { (vec![*second], Some(*first)) } else { (vec![*first], Some(*second)) }
        }
        _ => return Err(slots.unclear(|it| it.unclear_route)),
    };
    Ok((from.iter().map(|place| place.at).collect(), to.map(|place| place.at)))
}

/// The ships meant, and where the order before shows them to be. Nothing, if the clause names none.
pub fn movers(slots: &mut Slots, from: Option<Sector>) -> Filled<Option<(Selection, Option<Sector>)>> {
    let unclear = |slots: &Slots| slots.unclear(|it| it.unclear);
    let has_own_count = slots.pieces.iter().any(|piece| !piece.is_lent && super::lists::is_count(piece));
    slots.drop_lent(|piece| has_own_count && is_fleet(piece));
    let (earlier, earlier_at) = match slots.last(1) {
        Some(Order::Build(ships, at)) => (Some(Selection::of(ships)), at),
        Some(Order::Move { ships, from, .. }) => (Some(ships), from),
        _ => (None, None),
    };
    let is_built = matches!(slots.last(1), Some(Order::Build(..)));
    let (is_fleet, is_one) = (slots.word(Word::Fleet), slots.word(Word::SomeShip));
    if let Some(ships) = slots.ships()? {
        let built = earlier.unwrap_or_default().counted;
        let is_new = is_built && ships.among(built).minus(built).is_empty() && has!(slots.clause, Word::New);
        slots.terms(&[Term::It]);
        return Ok(Some(if is_new {
            (Selection::of(ships.among(built)), earlier_at)
        } else {
            (ships, None)
        }));
    }
    let (is_all, is_rest) = (slots.terms(&[Term::All]), slots.terms(&[Term::Rest]));
    let present = |at: Option<Sector>| Some(slots.vocabulary.start.deeds.group(at?)?.idle);
    let (at_source, at_earlier) = (present(from), present(earlier_at));
    let is_subject = slots.verb == Some(Verb::Goes) && slots.last(0).is_some() && from.is_none() && !is_fleet;
    let refers = is_built && (slots.terms(&[Term::It]) || is_subject || has!(slots.clause, Word::New));
    let class = earlier.and_then(|ships| ships.counted.sole_class());
    let count = slots.one_count()?.or((is_one && !is_all).then_some(1));
    Ok(Some(match (count, class) {
        (Some(count), _)
            if at_source.is_some_and(|ships| ships.count() == count) && !refers && (is_fleet || is_one) =>
        {
            (Selection::ALL, None)
        }
        (Some(count), Some(class)) if !is_fleet && (!is_one || refers) => {
            (Selection::of(Ships::only(class, count)), earlier_at)
        }
        (Some(count), _) => match at_source.and_then(Ships::sole_class) {
            Some(class) => (Selection::of(Ships::only(class, count)), None),
            None if earlier.is_some() => return Err(unclear(slots)),
            None => return Err(slots.wants(Wanted::Ships)),
        },
        (None, _) if refers && !is_rest => {
            let is_one_of_two =
                slots.recent(1).take(2).filter(|order| matches!(order, Order::Build(..))).count() > 1;
            let is_singular =
                earlier.is_some_and(|ships| ships.counted.count() == 1) && !slots.says("them|ги|gi|тях|tqh");
            if is_one_of_two && !is_singular {
                return Err(unclear(slots));
            }
            (earlier.unwrap_or_default(), earlier_at)
        }
        // "The rest" is the rest of the class just moved, or of the fleet; where both are left, it must say which.
        (None, Some(class)) if is_rest && !is_fleet && !slots.says("everything else") => {
            let left = at_earlier.unwrap_or_default().minus(earlier.unwrap_or_default().counted);
            let of_class = Selection { all: Class::ALL.map(|each| each == class), ..Selection::default() };
            match (left.of(class), slots.says("of them|others|другите|тях")) {
                (_, true) => (of_class, earlier_at),
                (0, _) if at_earlier.is_some() => (Selection::ALL, earlier_at),
                (same, _) if same > 0 && same == left.count() => (of_class, earlier_at),
                _ => return Err(unclear(slots)),
            }
        }
        (None, _) if is_rest && earlier.is_none() && !is_fleet && from.is_none() => {
            return Err(slots.wants(Wanted::Ships));
        }
        (None, _) if is_all || is_rest || is_fleet => {
            (Selection::ALL, if is_rest { earlier_at } else { None })
        }
        (None, _) => return Ok(None),
    }))
}

/// Takes the ships after "except", which stay.
pub fn excepted(slots: &mut Slots) -> Filled<Option<Selection>> {
    let Some(at) = slots.pieces.iter().position(|piece| piece.word() == Some(Word::Except)) else {
        return Ok(None);
    };
    let before: Vec<_> = slots.pieces.drain(..at).collect();
    slots.word(Word::Except);
    let kept = slots.ships()?.ok_or_else(|| slots.wants(Wanted::Ships))?;
    slots.pieces.splice(..0, before);
    Ok(Some(kept))
}

/// In "attack the frigates at E6 with my cruisers", only the cruisers are the player's.
pub fn drop_enemy(slots: &mut Slots) {
    let verb = slots.clause.pieces.iter().position(|piece| matches!(piece.term, Term::Verb(_))).unwrap_or(0);
    let after_verb = slots.clause.pieces.get(verb..).unwrap_or_default();
    let with = after_verb.iter().position(|piece| piece.term == Term::Link(Link::With));
    let objects = after_verb.get(..with.unwrap_or(after_verb.len())).unwrap_or_default();
    let has_own_ships = slots.clause.pieces.iter().take(verb).any(is_fleet) || with.is_some();
    if has_own_ships && matches!(slots.verb, Some(Verb::Attack | Verb::Raid)) {
        let is_enemy = |piece: &super::Piece| {
            objects.iter().any(|it| core::ptr::eq(it, piece)) && (is_fleet(piece) || piece.number().is_some())
        };
        slots.pieces.retain(|piece| !objects.iter().any(is_fleet) || !is_enemy(piece));
    }
    let is_near_ships = |at| near(slots.clause, at).any(is_fleet);
    let rival = slots.clause.pieces.iter().position(|piece| matches!(piece.word(), Some(Word::Rival(_))));
    if has_own_ships || !rival.is_some_and(is_near_ships) {
        slots.drop_rival();
    }
}

/// "The frigates from C4 and the cruisers from D4 go to D5": each source has the ships that stand before it.
pub fn converge(slots: &mut Slots, sources: &[Sector], to: Sector) -> Option<Vec<Order>> {
    let (mut rest, mut moves) = (core::mem::take(&mut slots.pieces), Vec::new());
    for &from in sources {
        let source = slots.clause.pieces.iter().find(|piece| piece.word() == Some(Word::Sector(from)))?;
        let own = rest.iter().take_while(|piece| piece.span < source.span).count();
        slots.pieces.extend(rest.drain(..own));
        let (ships, _) = movers(slots, Some(from)).ok()??;
        moves.push(Order::Move { ships, from: Some(from), to });
    }
    slots.pieces.append(&mut rest);
    Some(moves)
}
