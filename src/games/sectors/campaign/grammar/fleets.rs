//! Building, moving, staying and raiding.

use super::lexicon::{Verb, Word};
use super::movers::{converge, drop_enemy, excepted, movers, route, says_at};
use super::parts::{Place, is_fleet};
use super::{Orders, Slots};
use crate::games::sectors::campaign::order::{Order, Selection};
use crate::games::sectors::campaign::words::{Wanted, phrases};
use crate::games::sectors::sector::Sector;
use crate::games::sectors::tables::Class;
use crate::orders::Written;
use crate::orders::forms::{Link, Opening, Term, has};
use crate::prelude::*;
use crate::text::{Problem, Span};

/// In a list after a comma, a bare number with a place may be influence.
fn may_be_influence(slots: &Slots, section: Verb) -> bool {
    let has_own_noun = slots.clause.any(|piece| is_fleet(piece) && !piece.is_lent);
    let is_directed = slots.clause.any(|piece| matches!(piece.link, Link::To | Link::From) && !piece.is_lent);
    let is_counted = slots.clause.any(|piece| piece.number().is_some() && !piece.is_lent);
    let is_listed = slots.clause.opening == Opening::Comma && slots.clause.own_verb().is_none();
    is_listed && is_counted && !has_own_noun && !is_directed && slots.vocabulary.past.section != Some(section)
}

pub fn build(slots: &mut Slots) -> Orders {
    let places = slots.places();
    slots.drop_payment();
    slots.word(Word::Fleet);
    let is_paid =
        slots.pieces.iter().any(|it| it.link == Link::With && matches!(it.word(), Some(Word::Good(_))));
    if is_paid {
        slots.pieces.retain(|piece| piece.link != Link::With);
    }
    let Some(ships) = slots.ships()? else {
        let help = has!(slots.clause, Word::Structure).then(|| phrases(slots.language).structure_help.into());
        return Err(Problem { suggestion: help, ..slots.wants(Wanted::Ships) });
    };
    let is_told = slots.clause.own_verb().is_some() || has!(slots.clause, Word::Plus);
    let is_move = |place: &Place| {
        place.link == Link::From
            || (place.link == Link::To && (!is_told || slots.vocabulary.start.may_build(place.at).is_err()))
    };
    if places.iter().any(is_move) || may_be_influence(slots, Verb::Build) {
        return Err(slots.unclear(|it| it.unclear));
    }
    if ships.all.contains(&true) {
        return Err(slots.wants(Wanted::Number));
    }
    let is_shared = ships.counted.count() > 1 || places.iter().any(|place| place.is_lent);
    if places.len() > 1 && !slots.is_each() && is_shared {
        return Err(slots.unclear(|it| it.unclear_count));
    }
    // With no verb that says so, the position tells a build from a move.
    if matches!(slots.verb, None | Some(Verb::Place | Verb::Want))
        && !has!(slots.clause, Word::Plus | Word::New)
        && slots.clause.shown_price.is_none()
    {
        let &[place] = places.as_slice() else { return Err(slots.wants(Wanted::Verb)) };
        let moved = if says_at(slots, &place) {
            None
        } else {
            slots.try_out(Order::Move { ships, from: None, to: place.at })
        };
        // "C4: 3 frigates" may tell what is there.
        let present =
            slots.vocabulary.start.world().place(place.at).ships_of(slots.vocabulary.start.deeds.player);
        let is_there =
            Class::ALL.into_iter().all(|class| [0, present.of(class)].contains(&ships.counted.of(class)));
        match moved {
            _ if (is_there && slots.recent(1).next().is_none()) || slots.says("i have|we have|have") => {
                return Err(slots.wants(Wanted::Verb));
            }
            _ if slots.vocabulary.start.may_build(place.at).is_err() => return Err(slots.wants(Wanted::Verb)),
            Some(moved) => return Err(slots.either([Order::Build(ships.counted, Some(place.at)), moved])),
            None => slots.guess(),
        }
    }
    let yards = places.iter().map(|place| Some(place.at)).chain(places.is_empty().then_some(None));
    Ok(yards.map(|at| Order::Build(ships.counted, at)).collect())
}

pub fn travel(slots: &mut Slots) -> Orders {
    let is_aimed = matches!(slots.verb, Some(Verb::Attack | Verb::Secure));
    let (sources, to) = route(slots, is_aimed)?;
    drop_enemy(slots);
    let (raids, kept) = (slots.word(Word::ToRaid), excepted(slots)?);
    if may_be_influence(slots, Verb::Move) {
        return Err(slots.unclear(|it| it.unclear));
    }
    if sources.len() > 1 && slots.pieces.iter().filter(|piece| is_fleet(piece)).count() > 1 {
        let to = to.ok_or_else(|| slots.wants(Wanted::Sector))?;
        let moves = if raids || kept.is_some() { None } else { converge(slots, &sources, to) };
        return moves.ok_or_else(|| slots.unclear(|it| it.unclear_route));
    }
    let named = movers(slots, sources.first().copied())?;
    let (ships, shown) = named.unwrap_or((Selection::ALL, None));
    // An item of a list has the ends of the move before it, where it names none.
    let is_item =
        slots.clause.own_verb().is_none() && slots.clause.any(|it| it.is_lent && !it.typed.is_empty());
    let is_item =
        is_item || (named.is_some() && slots.clause.has_term(Term::It)) || slots.verb == Some(Verb::Follow);
    let (last_from, last_to) = match slots.last(u32::from(is_item)) {
        Some(Order::Move { from, to, .. }) => (from, Some(to)),
        _ => (None, None),
    };
    // "Move to E6 and attack" is one order.
    if is_aimed
        && named.is_none()
        && sources.is_empty()
        && last_to.is_some()
        && to.is_none_or(|to| Some(to) == last_to)
    {
        slots.terms(&[Term::It]);
        return Ok(Vec::new());
    }
    let to = to.or(if is_item { last_to } else { None }).ok_or_else(|| slots.wants(Wanted::Sector))?;
    let has_arrow = slots.clause.any(|piece| matches!(piece.link, Link::To | Link::From)) || raids;
    let is_plain = match slots.verb {
        _ if named.is_none() && sources.is_empty() => {
            matches!(slots.clause.own_verb(), Some(Verb::Move | Verb::Attack))
        }
        // Without a verb or an arrow, the position must allow the move and no build.
        Some(Verb::Get) => has_arrow,
        // "Expand the fleet with a cruiser at D4" may be a build.
        Some(Verb::Secure)
            if !has_arrow && has!(slots.clause, Word::Fleet) && has!(slots.clause, Word::Ships(_)) =>
        {
            false
        }
        None | Some(Verb::Place | Verb::Use) if !has_arrow && !is_item && sources.is_empty() => {
            let is_legal = slots.vocabulary.start.may_build(to).is_err()
                && slots.try_out(Order::Move { ships, from: None, to }).is_some();
            slots.guess();
            is_legal && !has!(slots.clause, Word::Plus)
        }
        _ => true,
    };
    if !is_plain {
        return Err(slots.wants(if named.is_none() { Wanted::Ships } else { Wanted::Verb }));
    }
    // After a build, the new ships may be meant and not the whole fleet. Without one, new ships are yet to be built.
    let may_be_new = match slots.last(0) {
        Some(Order::Build(..)) => named.is_none() && sources.is_empty(),
        _ => has!(slots.clause, Word::New) && !slots.was_said(|order| matches!(order, Order::Build(..))),
    };
    if may_be_new || (sources.len() > 1 && !ships.counted.is_empty() && !slots.is_each()) {
        return Err(slots.unclear(|it| it.unclear));
    }
    let inherited = last_from
        .filter(|from| is_item && slots.try_out(Order::Move { ships, from: Some(*from), to }).is_some());
    let sources = sources.iter().copied().map(Some).chain(sources.is_empty().then_some(shown.or(inherited)));
    let mut orders = Vec::new();
    for from in sources {
        orders.extend(kept.map(|kept| Order::Stay(kept, from)));
        orders.push(Order::Move { ships, from, to });
    }
    orders.extend(raids.then_some(Order::Raid(Some(to))));
    Ok(orders)
}

/// "Фрегатите остават в E5". Ships that stay need no order, but a move of "everything" must leave them.
pub fn stay(slots: &mut Slots) -> Orders {
    let places = slots.places();
    let at = places.first().map(|place| place.at);
    if slots.terms(&[Term::Rest]) {
        slots.pieces.retain(|piece| !is_fleet(piece));
        return Ok(Vec::new());
    }
    match movers(slots, at)? {
        Some((Selection::ALL, _)) => Ok(Vec::new()),
        Some((ships, shown)) if places.len() < 2 && places.iter().all(|it| it.link != Link::To) => {
            Ok(vec![Order::Stay(ships, at.or(shown))])
        }
        _ => Err(slots.wants(Wanted::Ships)),
    }
}

/// "Raid E6", "… и блокирам", or "raid E6 with 2 cruisers from E5", which moves them too.
pub fn raid(slots: &mut Slots) -> Orders {
    slots.drop_payment();
    let moved_to = |order| if let Order::Move { to, .. } = order { Some(to) } else { None };
    let is_item = slots.clause.own_verb().is_none() && slots.clause.opening != Opening::Sentence;
    let last_to = slots.last(u32::from(slots.clause.has_term(Term::It))).and_then(moved_to);
    drop_enemy(slots);
    if !slots.clause.any(|piece| is_fleet(piece) || piece.link == Link::From) {
        slots.terms(&[Term::It, Term::Word(Word::Both)]);
        let places = slots.places();
        let named = places.iter().filter(|place| !place.is_lent || last_to.is_none());
        let is_repeated = slots.recent(0).next() == Some(Order::Raid(last_to)) && places.is_empty();
        if is_repeated {
            return Ok(Vec::new());
        }
        let raids: Vec<_> = named.map(|place| Order::Raid(Some(place.at))).collect();
        return Ok(if raids.is_empty() { vec![Order::Raid(last_to)] } else { raids });
    }
    let (from, to) = match route(slots, true)? {
        (sources, None) if !slots.clause.any(|piece| piece.link == Link::From) => {
            (None, sources.first().copied())
        }
        (sources, to) if sources.len() < 2 => (sources.first().copied(), to),
        _ => return Err(slots.unclear(|it| it.unclear_route)),
    };
    let cruisers = Selection { all: Class::ALL.map(|class| class == Class::Cruiser), ..Selection::default() };
    let (ships, shown) = movers(slots, from)?.unwrap_or((cruisers, None));
    let has_others = ships.counted.count() > ships.counted.cruisers
        || (ships.all.contains(&true) && !Class::Cruiser.of(ships.all));
    if has_others && slots.clause.own_verb().is_none() {
        return Err(slots.wants(Wanted::Verb));
    }
    let Some(to) = to.or(last_to) else {
        return if from.is_none() { Ok(vec![Order::Raid(None)]) } else { Err(slots.wants(Wanted::Sector)) };
    };
    let is_there = slots.vocabulary.start.deeds.group(to).is_some_and(|group| group.idle.cruisers > 0);
    let from = from.or(shown).filter(|from| *from != to);
    let moves = from.is_some() || (!is_there && !has_others);
    let is_repeated = is_item && slots.recent(0).any(|order| order == Order::Raid(Some(to)));
    let orders =
        [moves.then_some(Order::Move { ships, from, to }), (!is_repeated).then_some(Order::Raid(Some(to)))];
    Ok(orders.into_iter().flatten().collect())
}

/// "Raid E6 with 2 cruisers" only names them, if another order takes cruisers there.
pub fn drop_needless_moves(orders: &mut Vec<Written<Order>>, implied: &[Span]) {
    let mut is_served = [false; Sector::COUNT];
    let is_implied = |written: &Written<Order>| implied.binary_search(&written.span).is_ok();
    for written in orders.iter().filter(|written| !is_implied(written)) {
        if let Order::Move { ships, to, .. } = written.order
            && let Some(is_served) = is_served.get_mut(to.index())
        {
            *is_served |= ships.counted.cruisers > 0 || Class::Cruiser.of(ships.all);
        }
    }
    orders.retain(|written| match written.order {
        Order::Move { to, .. } => !is_implied(written) || is_served.get(to.index()) != Some(&true),
        _ => true,
    });
}
