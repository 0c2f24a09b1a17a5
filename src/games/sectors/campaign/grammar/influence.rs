//! Buying influence, and placing it.

use super::lexicon::{Verb, Word};
use super::parts::{DEFINITE, ends_with, is_place};
use super::{Orders, Piece, Slots};
use crate::games::sectors::campaign::order::Order;
use crate::games::sectors::campaign::words::Wanted;
use crate::games::sectors::tables::Technology;
use crate::orders::forms::{Link, Opening, Term, has, take};
use crate::prelude::*;

/// "A point" and "an influence" are one.
fn says_one_point(slots: &Slots) -> bool {
    let is_one = |piece: &Piece| {
        piece.word() == Some(Word::Points) && ends_with(piece, &["point", "ка", "ката", "ka"])
    };
    slots.says("a|an|another") || slots.clause.any(|piece| !piece.is_lent && is_one(piece))
}

pub fn buy_influence(slots: &mut Slots) -> Orders {
    slots.drop_lent(is_place);
    slots.drop_lent_count();
    slots.drop_payment();
    let is_spent =
        slots.pieces.iter().any(|piece| piece.word() == Some(Word::Points) && piece.link == Link::With);
    if is_spent || !slots.word(Word::Points) {
        return Err(slots.wants(Wanted::Purchase));
    }
    if slots.clause.has_number() {
        take!(slots, Word::Tally(_) => ());
    }
    let points = slots
        .one_count()?
        .or(says_one_point(slots).then_some(1))
        .ok_or_else(|| slots.wants(Wanted::Number))?;
    let mut orders = vec![Order::BuyInfluence(points)];
    // In a list of purchases, points with a place are only placed.
    if slots.clause.own_verb().is_some() || slots.clause.opening == Opening::Colon {
        match *slots.places() {
            [] => {}
            [place] => orders.push(Order::Influence(place.at, Some(points))),
            _ => return Err(slots.unclear(|it| it.unclear_count)),
        }
    }
    if matches!(slots.verb, None | Some(Verb::Want)) {
        slots.guess();
    }
    Ok(orders)
}

/// "2 on D4", "D4: 2", "по 1 на D4 и E4", or "the rest at home".
pub fn influence(slots: &mut Slots) -> Orders {
    slots.drop_lent_count();
    let is_named = slots.clause.any(|piece| piece.word() == Some(Word::Points) && !piece.is_lent);
    let is_definite =
        slots.pieces.iter().any(|piece| piece.word() == Some(Word::Points) && ends_with(piece, &DEFINITE));
    let (has_points, is_for_victory) = (slots.word(Word::Points), slots.word(Word::VictoryPoint));
    let mut places: Vec<_> = slots.places().iter().map(|place| place.at).collect();
    if is_for_victory && places.is_empty() {
        places.push(slots.vocabulary.start.deeds.empire.home);
    }
    slots.drop_rival();
    let is_each = slots.is_each() || (has!(slots.clause, Word::Both) && slots.clause.has_number());
    let mut counts: Vec<_> = slots.counts().into_iter().map(Some).collect();
    let is_all = slots.terms(&[Term::All, Term::Rest]) || is_definite || (has_points && slots.says("my|our"));
    let bought = match slots.last(1) {
        Some(Order::BuyInfluence(points)) if slots.terms(&[Term::It]) => Some(points),
        _ => None,
    };
    slots.pieces.retain(|piece| !is_named || piece.term != Term::It);
    let is_plain = match slots.verb {
        // "Взимам B4 с 2 влияние" takes the sector.
        Some(Verb::Buy) if slots.clause.has_term(Term::Link(Link::With)) => has_points,
        Some(Verb::Buy) => is_for_victory && !has_points && counts.is_empty(),
        Some(Verb::Place | Verb::Use) | None => {
            !is_for_victory || has_points || counts.is_empty() || has!(slots.clause, Word::Home)
        }
        _ => has_points || bought.is_some(),
    };
    if !is_plain || places.is_empty() {
        return Err(slots.wants(if is_plain { Wanted::Sector } else { Wanted::Ships }));
    }
    // After a move, a build or a feeding, a bare number may count the same thing.
    let may_echo =
        matches!(slots.last(0), Some(Order::Move { .. } | Order::Build(_, Some(_)) | Order::Feed(..)))
            && matches!(slots.clause.opening, Opening::Comma | Opening::And);
    let is_misplaced = match slots.vocabulary.past.section {
        Some(Verb::Feed | Verb::Produce) => has!(slots.clause, Word::Tally(_)),
        section => section == Some(Verb::Move),
    };
    let adds_to_bought = bought.is_some() && !counts.is_empty() && !slots.clause.has_term(Term::All);
    if adds_to_bought || (!is_named && slots.clause.own_verb().is_none() && (may_echo || is_misplaced)) {
        return Err(slots.unclear(|it| it.unclear));
    }
    if counts.is_empty() {
        counts.push(match bought {
            _ if is_all
                && (has_points
                    || slots.verb.is_some()
                    || matches!(slots.last(1), Some(Order::Influence(..) | Order::BuyInfluence(_)))) =>
            {
                None
            }
            Some(points) => Some(points),
            None if is_for_victory => Some(slots.vocabulary.start.numbers().influence_a_point),
            None if has_points && says_one_point(slots) => Some(1),
            None => return Err(slots.wants(Wanted::Number)),
        });
    }
    let shares = places.len() as u32;
    if counts == [None]
        && has!(slots.clause, Word::Split)
        && !slots.was_said(|order| {
            matches!(
                order,
                Order::BuyInfluence(_) | Order::Influence(..) | Order::Research(Technology::Messiah)
            )
        })
    {
        counts = vec![Some(slots.vocabulary.start.free_influence())];
    }
    let counts = match *counts {
        // "Both points on D4 and E4, one each."
        [Some(total), Some(each)] if is_each && each.checked_mul(shares) == Some(total) => {
            vec![Some(each); places.len()]
        }
        _ if counts.len() == places.len() => counts,
        [Some(each)] if is_each || each == 1 => vec![Some(each); places.len()],
        [Some(total)] if has!(slots.clause, Word::Split) && total % shares == 0 => {
            vec![Some(total / shares); places.len()]
        }
        _ => return Err(slots.unclear(|it| it.unclear_count)),
    };
    Ok(places.into_iter().zip(counts).map(|(at, points)| Order::Influence(at, points)).collect())
}
