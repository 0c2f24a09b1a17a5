//! Orders that move units and fly airwings.

use super::before::{Before, lent_source, refer};
use super::parts::{AIRWING, EVERYTHING, Group, Parts, each_or_none, hexes, only};
use super::vocabulary::{Verb, Word};
use super::{Orders, Slots};
use crate::games::hive::campaign::map::Spot;
use crate::games::hive::campaign::order::{Aim, Order, Pick, Sort};
use crate::games::hive::campaign::words::Need;
use crate::games::hive::tables::Unit;
use crate::orders::forms::{Filled, Link, Term};
use crate::prelude::*;

pub fn travel(slots: &mut Slots) -> Orders {
    let (verb, aim) = verbs(slots);
    let (lexicon, before) = (slots.vocabulary, Before::of(slots.vocabulary, slots.earlier));
    let mut parts = parts(slots, aim)?;
    if verb == Some(Verb::Support) && parts.picks.is_empty() {
        parts.picks.push((0, Pick::of(Some(1), AIRWING)));
    }
    let flies = !parts.picks.is_empty() && parts.picks.iter().all(|(_, pick)| pick.sort == AIRWING);
    slots.require(flies || !matches!(slots.verb, Some(Verb::Support | Verb::Give)), Need::Airwing)?;
    let (sources, mut steps) = route(slots, &parts, aim, flies);
    let is_it_target = parts.them && !parts.picks.is_empty() && verb.is_some_and(Verb::takes_target);
    if steps.is_empty()
        && (parts.there || is_it_target || flies || verb == Some(Verb::Take) && !sources.is_empty())
    {
        let own = if verb == Some(Verb::Defend) { only(&hexes(slots, &sources, None)?) } else { None };
        let there = own.or(before.target).or(if parts.there { before.here } else { None });
        steps.extend(there.map(|hex| Group {
            link: Link::To,
            places: vec![Word::Hex(hex)],
            at: 0,
            is_lent: true,
        }));
        (parts.there, parts.them) = (false, parts.them && !is_it_target);
    }
    slots.require(!steps.is_empty() || matches!(aim, Aim::Load | Aim::Unload), Need::Target)?;
    slots.require(
        slots.verb != Some(Verb::Put)
            || !sources.is_empty()
            || steps.iter().any(|step| step.link == Link::To)
            || flies,
        Need::BuyOrMove,
    )?;

    let mut orders = Vec::new();
    for (mut picks, mut from) in parts.parties(slots, &sources)? {
        if from.is_empty() {
            from.extend(lent_source(slots, &parts, aim, &hexes(slots, &steps, None).unwrap_or_default()));
        }
        let (via, to) = path(slots, &steps, only(&from))?;
        let is_named = sources.iter().any(|source| !source.is_lent);
        let each = refer(slots, &parts, &mut picks, (only(&from), is_named), to.len())? || parts.each;
        slots.require(
            !picks.is_empty() || !from.is_empty() || !matches!(aim, Aim::Go | Aim::Attack),
            Need::Movers,
        )?;
        let (wings, picks): (Vec<Pick>, Vec<Pick>) =
            afloat(slots, picks, aim, &from, &to)?.into_iter().partition(|pick| pick.sort == AIRWING);
        let is_counted = picks.iter().any(|pick| pick.count.is_some());
        let is_clear = if to.len() > 1 {
            from.len() < 2 && is_counted && each && wings.is_empty()
        } else {
            from.len() < 2 || !is_counted || each
        };
        slots.require(is_clear, Need::EachOrOwnOrder)?;
        for (source, target) in
            each_or_none(&from).flat_map(|source| each_or_none(&to).map(move |target| (source, target)))
        {
            // Once both hexes are known, the ground says more than a verb that was only lent.
            let aim = match target {
                Some(_) if slots.clause.own_verb().is_none() && source.is_some() => Aim::Go,
                Some(hex)
                    if verb == Some(Verb::Take) && lexicon.world.rival_at(lexicon.player, hex).is_some() =>
                {
                    Aim::Attack
                }
                _ => aim,
            };
            if !picks.is_empty() {
                orders.push(Order::Move { picks: picks.clone(), from: source, via, to: target, aim });
            }
            let is_base = |hex: &Spot| {
                flies && is_named
                    || lexicon.them.is_some_and(|(base, them)| base == *hex && them.sort == AIRWING)
                    || lexicon.world.province(*hex).is_some_and(|base| base.airwings > 0)
            };
            for wing in &wings {
                slots.require(!matches!(aim, Aim::Load | Aim::Unload), Need::LandUnits)?;
                let count = if from.len() > 1 { None } else { wing.count };
                orders.extend(target.map(|target| Order::Support {
                    count,
                    base: source.filter(is_base),
                    target,
                }));
            }
        }
    }
    Ok(orders)
}

/// In "send 2 armies to attack F7" the second verb counts, but not in "land them and take the beach".
fn verbs(slots: &mut Slots) -> (Option<Verb>, Aim) {
    let first = slots.verb.and_then(Verb::aim).unwrap_or(Aim::Go);
    let second = slots.pieces.iter().enumerate().find_map(|(at, piece)| match piece.term {
        Term::Verb(verb) => Some((at, verb, verb.aim()?)),
        _ => None,
    });
    let Some((at, verb, aim)) = second else { return (slots.verb, first) };
    let (before, after) = slots.pieces.split_at(at);
    if [before, after]
        .iter()
        .all(|side| side.iter().any(|piece| matches!(piece.word(), Some(Word::Units(_)))))
        && !matches!(aim, Aim::Load)
    {
        return (slots.verb, first);
    }
    slots.pieces.remove(at);
    (Some(verb), if first == Aim::Go { aim } else { first })
}

/// Without the enemy that an attack names: "attack Rome's 3 armies at F7 with…".
fn parts(slots: &mut Slots, aim: Aim) -> Filled<Parts> {
    if aim == Aim::Attack || slots.verb.is_some_and(Verb::takes_target) || slots.says("against|'s") {
        let is_gift = slots.says("control|hands|command|ownership");
        slots.pieces.retain(|piece| piece.term != Term::Name || piece.link == Link::Subject || is_gift);
    }
    let with = slots.pieces.iter().position(|piece| piece.term == Term::Link(Link::With));
    let mut parts = Parts::take(slots);
    if let (Some(Verb::Move(Aim::Attack)), Some(&(units, _)), Some(place)) =
        (slots.verb, parts.picks.first(), parts.groups.first_mut())
        && units < place.at
        && place.link == Link::On
        && slots.clause.any(|piece| piece.link == Link::Object && super::shape::is_units(piece))
        && with.is_none_or(|with| with > place.at)
        && slots.clause.own_verb().is_some()
        && !slots.says("throw|throws|throwing|hurl")
    {
        place.link = Link::To;
        parts.picks.retain(|(at, _)| *at > place.at);
    }
    // The total of "9 armies: 6 from F7 and 3 from F8", or the second airwing of "the airwing gives air support".
    match *parts.units() {
        [total @ Pick { count: Some(_), .. }, Pick { count: count @ Some(_), sort: Sort::Any, .. }]
            if count < total.count && slots.says(":|(") =>
        {
            parts.picks.remove(0);
            parts.picks.iter_mut().for_each(|(_, part)| part.sort = total.sort);
        }
        [Pick { sort: AIRWING, .. }, Pick { sort: AIRWING, .. }] if parts.groups.len() < 3 => {
            parts.picks.truncate(1)
        }
        _ => {}
    }
    let picks = parts.units();
    let is_doubled = parts.groups.len() < 3
        && picks.iter().enumerate().any(|(at, pick)| {
            picks.iter().take(at).any(|other| other.sort == pick.sort && other.new == pick.new)
        });
    slots.require(!slots.says("they") || !slots.earlier.is_empty(), Need::OwnUnits)?;
    slots.require(!is_doubled, Need::OneNumberAType)?;
    Ok(parts)
}

/// Where the units are, and the steps of their way.
fn route(slots: &Slots, parts: &Parts, aim: Aim, flies: bool) -> (Vec<Group>, Vec<Group>) {
    let has = |link| parts.groups.iter().any(|group| group.link == link);
    let is_sea = |group: &Group| matches!(*group.places, [Word::Hex(hex), ..] if slots.vocabulary.world.map.is_sea(hex));
    let after_units =
        |group: &&Group| group.link == Link::On && parts.picks.first().is_some_and(|(at, _)| *at < group.at);
    let likeliest = parts.groups.iter().find(after_units).or(parts.groups.first()).map(|group| group.at);
    let verb_at =
        slots.clause.pieces.iter().position(|piece| matches!(piece.term, Term::Verb(_))).unwrap_or(0);
    let is_source = |group: &Group| match group.link {
        Link::From => true,
        Link::To | Link::Via => false,
        _ if matches!(aim, Aim::Load | Aim::Unload) => is_sea(group) == (aim == Aim::Unload),
        _ if has(Link::To) => true,
        _ if has(Link::From) => false,
        Link::For => false,
        Link::On if slots.verb == Some(Verb::Take) && parts.groups.len() == 1 => true,
        _ if parts.groups.len() == 1 => aim != Aim::Go || flies || parts.there || group.at < verb_at,
        _ => Some(group.at) == likeliest,
    };
    parts.groups.iter().cloned().partition(is_source)
}

/// The hex that cavalry rides through, and the hexes where the way ends.
fn path(slots: &Slots, steps: &[Group], from: Option<Spot>) -> Filled<(Option<Spot>, Vec<Spot>)> {
    slots.require(steps.iter().all(|step| step.link != Link::Via) || steps.len() > 1, Need::Target)?;
    let mut steps = steps.to_vec();
    steps.sort_by_key(|step| step.link != Link::Via);
    let (mut path, mut origin) = (Vec::<Vec<Spot>>::new(), from);
    for step in steps.chunks(1) {
        let next = hexes(slots, step, origin)?;
        origin = only(&next);
        path.push(next);
    }
    path.dedup();
    match path.as_slice() {
        [] => Ok((None, Vec::new())),
        [to] => Ok((None, to.clone())),
        [via, to] if via.len() == 1 => Ok((only(via), to.clone())),
        _ => Err(slots.lacks(Need::ShorterWay)),
    }
}

/// Where both ships and troops are named, the ones that go. No units at all are everything.
fn afloat(slots: &Slots, picks: Vec<Pick>, aim: Aim, from: &[Spot], to: &[Spot]) -> Filled<Vec<Pick>> {
    let (mut ships, mut troops): (Vec<Pick>, Vec<Pick>) =
        picks.into_iter().partition(|pick| pick.sort.is_ships());
    let is_mixed = !ships.is_empty() && troops.iter().any(|pick| pick.sort != Sort::Any);
    let touches_land = from.iter().chain(to).any(|hex| slots.vocabulary.world.map.is_land(*hex));
    if matches!(aim, Aim::Load | Aim::Unload) || is_mixed && touches_land {
        // "Load 2 transports with armies".
        let count = if let [Pick { count, new: false, .. }] = *ships { count } else { None };
        troops.extend(troops.is_empty().then_some(EVERYTHING));
        if let [pick] = &mut *troops
            && !slots.says("all|everything")
        {
            pick.count = pick.count.or(count);
        }
        return Ok(troops);
    }
    if is_mixed {
        let ([ship], [cargo]) = (&mut *ships, &*troops) else {
            return Err(slots.lacks(Need::ShipsAlone));
        };
        let fits = ship.count.zip(cargo.count).is_none_or(|(ships, units)| ships == units)
            && ship.sort != Sort::Only(Unit::Destroyer);
        slots.require(fits, Need::OneUnitATransport)?;
        return Ok(vec![Pick::of(ship.count.or(cargo.count), Sort::LoadedTransports)]);
    }
    ships.append(&mut troops);
    ships.extend(ships.is_empty().then_some(EVERYTHING));
    Ok(ships)
}
