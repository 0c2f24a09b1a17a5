//! Where one order ends and the next begins, told from what each has.

use super::vocabulary::{Verb, Word};
use super::{Clause, Piece};
use crate::games::hive::campaign::order::{Aim, Sort};
use crate::games::hive::tables::Unit;
use crate::orders::forms::{Link, Role, Term};

const CAVALRY: Word = Word::Units(Sort::Only(Unit::Cavalry));

/// What a clause has.
#[derive(Default)]
pub struct Shape {
    pub verb: Option<Verb>,
    /// Named, or only counted.
    pub has_units: bool,
    pub has_building: bool,
    pub has_credits: bool,
    pub has_name: bool,
    pub has_source: bool,
    pub has_target: bool,
    pub places: usize,
}

pub fn is_place(piece: &Piece) -> bool {
    matches!(piece.word(), Some(Word::Hex(_) | Word::Label(_) | Word::Capitol | Word::Toward(_)))
}

pub fn is_units(piece: &Piece) -> bool {
    matches!(piece.term, Term::Number(_) | Term::All | Term::Rest | Term::Word(Word::Units(_)))
}

pub fn is_target(piece: &Piece) -> bool {
    is_place(piece) && piece.link == Link::To || matches!(piece.word(), Some(Word::Toward(_)))
}

/// The pieces that carry a meaning of their own.
pub fn telling(clause: &Clause) -> impl DoubleEndedIterator<Item = &Piece> {
    clause.pieces.iter().filter(|piece| {
        !piece.is_slight() && !matches!(piece.word(), Some(Word::One | Word::New | Word::Each))
    })
}

impl Shape {
    pub fn of(clause: &Clause) -> Self {
        let mut shape = Self { verb: clause.verb(), ..Self::default() };
        for (at, piece) in clause.pieces.iter().enumerate() {
            let is_sum = clause.pieces.get(at + 1).is_some_and(|next| next.word() == Some(Word::Credits));
            // "At my fortress" is a place.
            let is_site = || {
                matches!(piece.link, Link::On | Link::From)
                    && clause.pieces.get(at.wrapping_sub(1)).is_some_and(|it| it.is("the|my|our"))
            };
            shape.has_units |= is_units(piece) && !is_sum;
            shape.has_building |= matches!(piece.word(), Some(Word::Building(_))) && !is_site();
            shape.has_credits |= piece.word() == Some(Word::Credits);
            shape.has_name |= piece.is_name();
            shape.has_source |= is_place(piece) && piece.link == Link::From;
            shape.has_target |= is_target(piece);
            shape.places += usize::from(is_place(piece));
        }
        shape
    }

    pub fn is_move(&self) -> bool {
        match self.verb {
            Some(Verb::Get | Verb::Put) | None => !self.has_building && (self.has_target || self.has_source),
            Some(verb) => verb.aim().is_some(),
        }
    }

    pub fn has_thing(&self) -> bool {
        self.has_units || self.has_building
    }
}

/// Whether `next`, after a comma, an "and" or a bracket, is more of the same order.
pub fn goes_on(clause: &Clause, next: &Clause, is_whole: bool) -> bool {
    let (Some(last), Some(first)) = (telling(clause).next_back(), telling(next).next()) else { return false };
    let (one, other) = (Shape::of(clause), Shape::of(next));
    if other.verb.is_some() && next.says("have|let") {
        return false;
    }
    let has_own_way = other.has_target && other.places > 1;
    if one.has_credits && one.has_name && has_own_way {
        return false;
    }
    let clashes = one.has_target && other.has_target
        || one.verb.is_some_and(|verb| verb != Verb::Get) && other.verb.is_some();
    let both_place_units =
        one.has_units && other.has_units && one.places > usize::from(one.has_target) && other.places > 0;
    // "2 armies and 1 cavalry". With an unknown word after them, the armies must not go alone.
    if is_units(last) && is_units(first) && !other.has_credits && !other.has_building {
        return !(clashes || both_place_units || one.verb == Some(Verb::Make) && has_own_way);
    }
    if !is_whole || next.has_term(Term::Same) {
        return false;
    }
    // "Demolish the fortress, but keep the town".
    if one.verb == Some(Verb::Demolish)
        && other.verb == Some(Verb::Hold)
        && other.has_building
        && other.places == 0
    {
        return true;
    }
    if one.verb == Some(Verb::Make) && first.is("launch") && !other.has_thing() {
        return true;
    }
    // "From F7, F8 and G7 with everything".
    let is_bare_place = is_place(first) && other.places == 1 && !next.has_term(Term::Link(Link::To));
    if is_place(last) && last.link == Link::From && !one.has_thing() && is_bare_place && other.verb.is_none()
    {
        return true;
    }
    let is_open = one.verb.is_none() && !one.has_target && !one.has_building && !one.has_credits;
    let in_brackets = next.opens_with("(|[");
    if other.verb.is_some() {
        // "3 armies at E7 and 1 at F6 attack F7", or "With 3 armies from E7, attack F7".
        let shares_verb = is_units(first) || !other.has_units && other.verb == Some(Verb::Move(Aim::Attack));
        let is_fronted = one.verb.is_none() && !one.has_thing() && one.places == 1 && !other.has_target;
        return is_open && is_place(first) && is_place(last)
            || (is_open && shares_verb || is_fronted) && other.is_move()
            || one.has_target && leads_on(clause, next);
    }
    if other.places == 0 && !other.has_building {
        let is_missed =
            is_units(first) && !other.has_credits && !other.has_name && (in_brackets || !one.has_thing());
        let is_price = other.has_credits
            && !next.has_term(Term::Rest)
            && !other.has_name
            && !one.has_name
            && !one.is_move()
            && one.has_thing();
        return is_missed || is_price || first.link != Link::Subject && !(other.has_name && one.has_name);
    }
    if !other.has_thing() {
        let is_label = matches!(first.word(), Some(Word::Label(_)));
        return !(other.has_name || is_label || one.has_target && has_own_way);
    }
    let gathers = is_open && one.has_units && is_units(first) && (one.has_source || !other.has_target);
    let fills_in =
        !clashes && !one.has_thing() && (is_place(first) && is_place(last) || first.link != Link::Subject);
    gathers || fills_in || first.link == Link::With && !other.has_target
}

/// "…to C5, then attack C6" is one ride, and "…to C5 and claim it" one move.
fn leads_on(clause: &Clause, next: &Clause) -> bool {
    let other = Shape::of(next);
    let target = clause.pieces.iter().rfind(|piece| is_target(piece)).map(|piece| piece.term);
    let stays = next.pieces.iter().filter(|piece| is_place(piece)).all(|piece| Some(piece.term) == target);
    let is_cavalry = |piece: &Piece| piece.word().is_none_or(|word| word == CAVALRY);
    let rides = clause.has(|word| word == CAVALRY)
        && clause.pieces.iter().filter(|piece| is_units(piece)).all(is_cavalry);
    let advances = matches!(other.verb, Some(Verb::Take | Verb::Move(Aim::Go | Aim::Attack)));
    let is_first_step = Shape::of(clause).is_move() && clause.verb() != Some(Verb::Move(Aim::Attack));
    advances
        && !other.has_thing()
        && !other.has_credits
        && (stays || rides && is_first_step && other.places == 1 && !other.has_source)
}

/// Whether `next`, which has no verb, may take what it lacks from the order before.
pub fn is_sequel(before: &Clause, next: &Clause) -> bool {
    let (one, other) = (Shape::of(before), Shape::of(next));
    let is_gift = one.has_name && (one.has_credits || !one.is_move());
    if is_gift {
        let says_each = before.has(|word| word == Word::Each) || next.has(|word| word == Word::Each);
        let has_gift = other.has_units || other.has_credits || other.places > 0;
        return if other.has_name { has_gift || says_each } else { next.says("and|&|+|plus") };
    }
    !(other.has_source && other.has_target)
}

pub fn role(piece: &Piece, clause: &Clause) -> Option<Role> {
    if piece.is_slight() || matches!(piece.term, Term::Verb(_) | Term::Same | Term::Word(Word::Each)) {
        return None;
    }
    if !is_place(piece) {
        return Some(if piece.term == Term::Name {
            Role::Party
        } else if piece.term == Term::There {
            Role::Place
        } else {
            Role::What
        });
    }
    let shape = Shape::of(clause);
    let is_lone_object =
        piece.link == Link::Object && shape.places == 1 && shape.verb == Some(Verb::Move(Aim::Go));
    Some(match piece.link {
        _ if shape.verb == Some(Verb::Give) && !matches!(piece.word(), Some(Word::Label(_))) => Role::What,
        Link::To | Link::Via => Role::Place,
        _ if is_target(piece) || is_lone_object => Role::Place,
        _ => Role::Source,
    })
}
