//! What an order takes over from the one before it: "there", "them" and "the rest".

use super::parts::{EVERYTHING, Parts, only};
use super::vocabulary::Verb;
use super::{Lexicon, Slots};
use crate::games::hive::campaign::map::Spot;
use crate::games::hive::campaign::order::{Aim, Order, Pick, Sort};
use crate::games::hive::campaign::words::Need;
use crate::games::hive::tables::Unit;
use crate::orders::forms::Filled;
use crate::prelude::*;

/// What the order before leaves to refer to.
#[derive(Default, Clone, Copy)]
pub struct Before {
    /// Where it built or bought, or what it moved from.
    pub here: Option<Spot>,
    /// Where the ships are that it bought, loaded or sailed.
    sea: Option<Spot>,
    pub target: Option<Spot>,
}

impl Before {
    pub fn of(Lexicon { world, player, .. }: &Lexicon, orders: &[Order]) -> Self {
        let beside = |hex: Option<Spot>| only(&world.map.seas_beside(hex?));
        let each = orders.iter().map(|order| match *order {
            Order::Buy { unit, at, sea, .. } => {
                let here = at.or_else(|| only(&world.bases(*player, unit.row().base)));
                Self { here, sea: if unit.is_ship() { sea.or(beside(here)) } else { None }, target: None }
            }
            Order::Move { from, to: None, aim: Aim::Load, .. } => {
                Self { here: from, sea: beside(from), target: None }
            }
            Order::Move { from, to, .. } => {
                Self { here: from, sea: to.filter(|to| world.map.is_sea(*to)), target: to }
            }
            Order::Support { target, .. } => Self { target: Some(target), ..Self::default() },
            _ => Self { here: order.hexes().first().copied(), ..Self::default() },
        });
        let agreed = |one: Option<Spot>, other: Option<Spot>| if one == other { one } else { None };
        let both = |one: Self, other: Self| Self {
            here: agreed(one.here, other.here),
            sea: one.sea.or(other.sea),
            target: agreed(one.target, other.target),
        };
        each.reduce(both).unwrap_or_default()
    }

    /// The units that these orders bought or loaded. The `recent` ones last while units leave their hex.
    pub fn them(self, orders: &[Order], recent: Option<(Spot, Pick)>) -> Option<(Spot, Pick)> {
        let mut bought = orders.iter().filter_map(|order| {
            if let Order::Buy { unit, count, .. } = *order { Some((unit, count)) } else { None }
        });
        if let Some((unit, count)) = bought.next() {
            let (count, sort) =
                if bought.next().is_some() { (None, Sort::Any) } else { (count, Sort::Only(unit)) };
            return Some((
                if unit.is_ship() { self.sea } else { self.here }?,
                Pick { count, sort, new: true },
            ));
        }
        match (orders, self.sea) {
            ([Order::Move { picks, aim: Aim::Load, .. }], Some(sea)) => {
                let count = picks.iter().try_fold(0, |sum: u32, pick| sum.checked_add(pick.count?));
                Some((sea, Pick::of(count, Sort::LoadedTransports)))
            }
            _ => recent.filter(|(hex, _)| self.here == Some(*hex)),
        }
    }
}

/// Where the order before left the units that this one moves without saying from where.
pub fn lent_source(slots: &Slots, parts: &Parts, aim: Aim, targets: &[Spot]) -> Option<Spot> {
    let (lexicon, before) = (slots.vocabulary, Before::of(slots.vocabulary, slots.earlier));
    let them = if slots.earlier.is_empty() { None } else { lexicon.them };
    let has = |wanted: fn(Sort) -> bool| parts.picks.iter().any(|(_, pick)| wanted(pick.sort));
    let to_sea = targets.iter().any(|hex| lexicon.world.map.is_sea(*hex));
    let by_sea = matches!(aim, Aim::Sail | Aim::Unload)
        || aim != Aim::Load && (has(Sort::is_ships) || to_sea && parts.picks.is_empty());
    let is_new_here = them.is_some() && (aim != Aim::Attack || lexicon.line == slots.span.line);
    let source = match them {
        _ if by_sea && (before.sea.is_some() || aim != Aim::Go) => before.sea,
        _ if parts.there => {
            let has_them = |hex: &Spot| {
                lexicon.world.province(*hex).is_some_and(|it| {
                    it.owner == lexicon.player
                        && if has(|sort| sort == Sort::Only(Unit::Cavalry)) {
                            it.cavalry > 0
                        } else {
                            it.land_units() > 0
                        }
                })
            };
            before
                .target
                .filter(has_them)
                .xor(before.here.filter(|hex| before.target.is_none() || has_them(hex)))
        }
        Some((hex, _)) if is_new_here && aim != Aim::Load => Some(hex),
        _ if is_new_here || parts.rest || slots.says("more|another") && lexicon.line == slots.span.line => {
            before.here
        }
        _ => None,
    }?;
    let range = |pick: &Pick| match pick.sort {
        Sort::Only(unit) => lexicon.numbers.range(unit),
        sort if sort.is_ships() => lexicon.numbers.sea_range(),
        _ => lexicon.numbers.range(Unit::Army),
    };
    let named = parts.picks.iter().map(|(_, pick)| range(pick)).max().unwrap_or(1);
    let reach = if has(|sort| sort != Sort::Any) { named } else { lexicon.numbers.reach() };
    let is_near = targets.iter().all(|hex| (1..=reach).contains(&hex.distance(source)));
    (is_near || parts.them || parts.picks.is_empty()).then_some(source)
}

/// Makes "them", "the cavalry" and a bare number mean the units of the order before. Returns whether one goes to each target.
pub fn refer(
    slots: &Slots,
    parts: &Parts,
    picks: &mut Vec<Pick>,
    (from, is_named): (Option<Spot>, bool),
    targets: usize,
) -> Filled<bool> {
    let lexicon = slots.vocabulary;
    let is_definite = !parts.all && matches!(**picks, [Pick { count: None, sort: Sort::Only(_), .. }]);
    let refers = !is_named || parts.them || is_definite && lexicon.line == slots.span.line;
    let them = lexicon
        .them
        .filter(|(hex, _)| refers && !slots.earlier.is_empty() && from == Some(*hex))
        .map(|(_, pick)| pick);
    let is_rest = parts.rest && slots.verb != Some(Verb::Move(Aim::Attack));
    match (them, picks.as_mut_slice(), slots.earlier) {
        (Some(them), [], _) if targets > 1 && them.count == Some(targets as u32) => {
            picks.push(Pick { count: Some(1), ..them });
            return Ok(true);
        }
        // Unless it says "them", the escort sails with what was loaded.
        (Some(them), [], _) if them.new || parts.them => picks.push(them),
        (Some(them), [Pick { count: Some(_), sort: sort @ Sort::Any, .. }], _) => *sort = them.sort,
        (Some(them), [pick @ EVERYTHING], _) if parts.them || is_rest => *pick = Pick { count: None, ..them },
        (Some(them), [pick], _) if is_definite || parts.them => {
            pick.new |= them.new && [pick.sort, Sort::Any].contains(&them.sort)
        }
        (
            None,
            [Pick { count: Some(_), sort: sort @ Sort::Any, .. }],
            [Order::Move { picks: earlier, .. }],
        ) if slots.clause.own_verb().is_none() && !parts.them && !slots.says("units|unit") => {
            *sort = if let [only] = **earlier { only.sort } else { Sort::Any };
        }
        (None, picks, earlier)
            if parts.them && !parts.rest && picks.iter().all(|pick| pick.sort == Sort::Any) =>
        {
            // Ships and their cargo are "them" after any order at sea.
            slots.require(
                Before::of(lexicon, earlier).sea.is_some_and(|sea| from == Some(sea)),
                Need::NumberAndType,
            )?;
        }
        _ => {}
    }
    Ok(false)
}
