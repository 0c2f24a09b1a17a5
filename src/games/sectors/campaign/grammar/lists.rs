//! Where an order goes on after a comma or an "and", and what the next item of a list takes from it.

use super::forms::is_journey;
use super::lexicon::{Verb, Word};
use super::parts::{has_fleet, is_place};
use super::{Clause, Piece};
use crate::orders::forms::{Link, Role, Term, adds_complement, has};

pub fn role(piece: &Piece) -> Option<Role> {
    match piece.term {
        Term::Number(_) | Term::All | Term::Rest => Some(Role::Count),
        Term::Word(Word::Tally(_) | Word::Both | Word::Other) => Some(Role::Count),
        _ if is_place(piece) => Some(Role::Place),
        Term::Word(Word::Rival(_) | Word::Yen(_) | Word::Minus | Word::Except | Word::ToRaid) => None,
        Term::Word(_) if !piece.is_slight() => Some(Role::What),
        _ => None,
    }
}

pub fn is_count(piece: &Piece) -> bool {
    role(piece) == Some(Role::Count)
}

fn places(clause: &Clause) -> usize {
    clause.pieces.iter().filter(|piece| is_place(piece)).count()
}

fn has_place(clause: &Clause, link: Link) -> bool {
    clause.any(|piece| is_place(piece) && piece.link == link)
}

pub fn is_sequel(before: &Clause, next: &Clause) -> bool {
    match before.verb() {
        Some(Verb::Ban | Verb::Pass) => false,
        Some(Verb::Stay) => places(next) == 0,
        Some(Verb::Raid) => has_place(next, Link::From) && places(next) == 1,
        // "1 on D3, C4 -> D4" is influence and a move.
        _ => is_journey(before) || !(places(next) > 1 && is_journey(next)),
    }
}

pub fn goes_on(clause: &Clause, next: &Clause) -> bool {
    let has = |wanted| next.any(|piece| role(piece) == Some(wanted));
    if next.verb().is_some() || next.has_term(Term::Same) {
        return false;
    }
    if places(next) > 1 {
        return places(clause) == 0 && has_fleet(clause) && more_ships(clause, next);
    }
    if has!(next, Word::Except | Word::ToRaid) && places(next) == 0 {
        return true;
    }
    if !has(Role::What) {
        // A place alone or a count alone; together they are an order of their own.
        return has(Role::Place) != has(Role::Count) || (has!(next, Word::Rival(_)) && adds_complement(next));
    }
    if has_fleet(next) {
        return more_ships(clause, next);
    }
    // What a sector is fed, or how much influence it gets.
    let is_bare =
        places(clause) > 0 && !has_fleet(clause) && !has!(clause, Word::Points | Word::Technology(_));
    let is_detail =
        has!(next, Word::Good(_) | Word::Kind(_)) || (has!(next, Word::Points) && !clause.has_number());
    places(next) == 0 && ((is_bare && is_detail) || adds_complement(next))
}

fn more_ships(clause: &Clause, next: &Clause) -> bool {
    let verb = clause.verb();
    let is_other_order = has!(clause, Word::Good(_) | Word::Points | Word::Technology(_))
        || matches!(verb, Some(Verb::Feed | Verb::Ban | Verb::Stay | Verb::Pass));
    if is_other_order || !has_fleet(clause) {
        let is_counted = clause.any(is_count);
        return !is_other_order && !is_counted && !has_place(next, Link::To);
    }
    let is_build = matches!(verb, Some(Verb::Build | Verb::Buy));
    let last = clause.pieces.iter().rev().find(|piece| matches!(role(piece), Some(Role::What | Role::Place)));
    let is_open = last.is_some_and(|last| !is_place(last)) || adds_complement(next);
    is_open
        && match (places(clause), places(next)) {
            (0, _) => !is_build || !(has_place(next, Link::To) || has_place(next, Link::From)),
            // A shipyard that opens the sentence takes each item as an order.
            (_, 0) => {
                !is_build
                    || has!(clause, Word::Structure)
                    || !clause.pieces.iter().take_while(|it| it.term != Term::Verb(Verb::Build)).any(is_place)
            }
            (1, _) if has_place(clause, Link::From) => !has_place(next, Link::From),
            (1, _) => {
                has_place(next, Link::From) || (verb == Some(Verb::Attack) && !has_place(next, Link::To))
            }
            _ => false,
        }
}
