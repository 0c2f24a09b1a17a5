//! Orders that buy, build and demolish.

use super::before::Before;
use super::parts::{Group, Parts, credits, each_or_none, hexes, is_definite, only, own_only};
use super::shape::is_units;
use super::vocabulary::{Verb, Word};
use super::{Lexicon, Orders, Slots};
use crate::games::hive::campaign::map::Spot;
use crate::games::hive::campaign::order::{Order, Pick, Sort};
use crate::games::hive::campaign::words::{Need, Unread};
use crate::games::hive::tables::{Building, Unit};
use crate::orders::forms::{Filled, Link, Term, wrong_price};
use crate::prelude::*;

pub fn buy(slots: &mut Slots) -> Orders {
    let (world, player) = (slots.vocabulary.world, slots.vocabulary.player);
    second_verb(slots);
    let mut sum = credits(slots);
    let mut parts = Parts::take(slots);
    sum = sum.or(bare_sum(slots, &mut parts));
    let has_ships = parts.picks.iter().any(|(_, pick)| pick.sort.is_ships());
    // Land units "at" a sea are refused for the place, and not for their wording.
    let is_sea = |group: &Group| {
        group.link == Link::To && !slots.says("add")
            || (has_ships || group.is_lent || group.link != Link::On)
                && matches!(*group.places, [Word::Hex(hex)] if world.map.is_sea(hex))
    };
    let (seas, sites): (Vec<Group>, Vec<Group>) = parts.groups.iter().cloned().partition(is_sea);
    let is_launch = seas.iter().all(|sea| sea.places.len() == 1 && (has_ships || sea.is_lent));
    slots.require(is_launch && seas.len() < 2, Need::OnlyBase)?;
    slots.require(
        slots.verb != Some(Verb::Get) || sites.iter().all(|site| site.link != Link::From),
        Need::BuyOrMove,
    )?;
    slots.require(!parts.picks.is_empty(), Need::UnitOrBuilding)?;
    slots.require(!slots.says("air support|air cover|air strike|airstrike"), Need::Target)?;

    let is_sequel = slots.vocabulary.line == slots.span.line && sites.iter().all(|site| site.is_lent);
    let (mut orders, mut price) = (Vec::new(), 0);
    for (picks, named) in parts.parties(slots, &sites)? {
        slots.require(named.len() < 2 || parts.each, Need::Each)?;
        for Pick { count, sort, .. } in picks {
            let unit = match (sort, slots.earlier.last()) {
                (Sort::Only(unit), _) | (Sort::Any, Some(&Order::Buy { unit, .. })) => unit,
                (Sort::Any, Some(Order::Move { picks, .. })) if slots.says("ones") => match **picks {
                    [Pick { sort: Sort::Only(unit), .. }] => unit,
                    _ => return Err(slots.lacks(Need::UnitType)),
                },
                (Sort::EmptyTransports, _) => Unit::Transport,
                _ => return Err(slots.lacks(Need::UnitType)),
            };
            let paid_for = sum.map(|sum| sum / slots.vocabulary.numbers.cost(unit));
            let must_agree = slots.verb == Some(Verb::Spend) || count.is_none();
            let agrees = sum.is_none()
                || !must_agree
                || parts.picks.len() == 1 && count.is_none_or(|count| Some(count) == paid_for);
            let count = count.or(paid_for);
            slots.require(agrees && (count.is_some() || parts.all), Need::HowMany)?;
            // A hex of the order before is meant only if it can build the unit.
            let mut sites = named.clone();
            if sites.is_empty() || is_sequel {
                sites = if is_sequel && !named.is_empty() {
                    sites
                } else {
                    earlier_site(slots, parts.there).into_iter().collect()
                };
                sites.retain(|site| parts.there || world.serves_as(player, *site, unit.row().base));
            }
            let sea = if unit.is_ship() { only(&hexes(slots, &seas, only(&sites))?) } else { None };
            slots.require(
                sea.is_none_or(|sea| world.map.is_sea(sea)) || slots.verb == Some(Verb::Make),
                Need::Sea,
            )?;
            orders.extend(each_or_none(&sites).map(|at| Order::Buy { unit, count, at, sea }));
            price += u64::from(count.unwrap_or(0))
                * u64::from(slots.vocabulary.numbers.cost(unit))
                * sites.len().max(1) as u64;
        }
    }
    let shown = slots.clause.shown_price.or(if slots.verb == Some(Verb::Spend) {
        None
    } else {
        sum.map(|sum| (sum, slots.span))
    });
    let is_exact = parts.picks.iter().all(|(_, pick)| pick.count.is_some());
    if let Some(shown) = shown.filter(|(shown, _)| is_exact && u64::from(*shown) != price) {
        slots.warn(wrong_price(shown, price, slots.language));
    }
    if matches!(slots.verb, None | Some(Verb::Put)) {
        unspoken_purchase(slots, &orders, shown.is_some())?;
    }
    Ok(orders)
}

/// Takes the second verb of "spend 10 credits to upgrade C4" or "I want a town built".
fn second_verb(slots: &mut Slots) {
    if matches!(slots.verb, Some(Verb::Spend | Verb::Get)) {
        slots.terms(&[Term::Verb(Verb::Make), Term::Verb(Verb::Upgrade)]);
    }
}

/// "3 armies at C4" could also tell what stands there, so it is a purchase only at a base, and with a warning.
fn unspoken_purchase(slots: &mut Slots, orders: &[Order], has_price: bool) -> Filled<()> {
    let (world, player) = (slots.vocabulary.world, slots.vocabulary.player);
    let shows_sum = slots.clause.asides.iter().any(|aside| aside.text.starts_with(['=', ':']));
    if has_price || shows_sum || slots.clause.has_plus || slots.says("new|more|another") {
        return Ok(());
    }
    let is_titled = slots.clause.any(|piece| piece.typed.is_empty() && is_units(piece));
    let is_likely = |order: &Order| {
        let Order::Buy { unit, count: Some(count), at: Some(at), .. } = *order else { return false };
        let garrison = world.province(at).map(|it| if unit == Unit::Army { it.armies } else { it.cavalry });
        world.serves_as(player, at, unit.row().base) && !(unit.is_land() && garrison == Some(count))
    };
    slots.require(!is_titled && orders.iter().all(is_likely), Need::Verb)?;
    slots.warn(Unread::VerblessPurchase.at(slots.span));
    Ok(())
}

/// Takes a number that counts credits without saying so: "spend 5 on cavalry", "buy 2 armies for 2". "The rest" is of
/// the credits too.
fn bare_sum(slots: &Slots, parts: &mut Parts) -> Option<u32> {
    let names_unit = parts.picks.iter().any(|(_, pick)| pick.sort != Sort::Any);
    let (first, last) = (parts.picks.first()?.1, parts.picks.last()?.1);
    let is_price = last.sort == Sort::Any && slots.says("for|(|[|=|-");
    parts.picks.retain(|(_, pick)| !names_unit || pick.sort != Sort::Any || pick.count.is_some());
    let at = match slots.verb {
        Some(Verb::Spend) if names_unit && first.sort == Sort::Any && first.count.is_some() => 0,
        _ if names_unit && is_price && last.count.is_some() => parts.picks.len() - 1,
        _ => return None,
    };
    parts.picks.remove(at).1.count
}

/// Where the order before bought or built; or, if this one `refers` to it, wherever it took place.
fn earlier_site(slots: &Slots, refers: bool) -> Option<Spot> {
    let before = Before::of(slots.vocabulary, slots.earlier);
    let spent =
        matches!(slots.earlier, [Order::Buy { .. } | Order::Build { .. } | Order::Demolish { .. }, ..]);
    if refers {
        before.target.or(before.here)
    } else if spent {
        before.here
    } else {
        None
    }
}

/// A building, with the preposition before it and whether it is spoken of as standing.
type Named = (Building, Link, bool);

/// The buildings of a clause, and its hexes.
fn site_of(slots: &mut Slots) -> Filled<(Vec<Named>, Vec<Spot>)> {
    let named = slots.pieces.iter().enumerate().filter_map(|(at, piece)| match piece.word()? {
        Word::Building(building) => Some((building, piece.link, is_definite(slots.pieces.get(..at)?))),
        _ => None,
    });
    let named: Vec<Named> = named.collect();
    slots.pieces.retain(|piece| !matches!(piece.word(), Some(Word::Building(_))));
    second_verb(slots);
    let parts = Parts::take(slots);
    let mut sites = hexes(slots, &parts.groups, None)?;
    if sites.is_empty()
        && parts.them
        && slots.earlier.iter().all(|order| matches!(order, Order::Build { .. }))
    {
        sites = slots.earlier.iter().flat_map(Order::hexes).collect();
    } else if sites.is_empty() {
        let standing =
            named.iter().find(|(.., stands)| *stands).and_then(|(building, ..)| own_only(slots, *building));
        let is_sequel = matches!(slots.earlier, [Order::Build { .. } | Order::Demolish { .. }])
            && slots.verb != Some(Verb::Demolish);
        let refers = parts.there || parts.them;
        sites.extend(if refers || is_sequel { earlier_site(slots, refers) } else { standing });
    }
    slots.require(!sites.is_empty(), Need::Hex)?;
    let is_price = slots.verb == Some(Verb::Spend) || slots.says("for|(|[|=|-");
    let counts_sites = |pick: &Pick| {
        pick.sort == Sort::Any
            && (is_price || pick.count.is_none_or(|count| count == 1 || count as usize == sites.len()))
    };
    slots.require(parts.units().iter().all(counts_sites), Need::HexForEachBuilding)?;
    Ok((named, sites))
}

pub fn build(slots: &mut Slots) -> Orders {
    let shown = slots.clause.shown_price.or(credits(slots).map(|sum| (sum, slots.span)));
    let (named, sites) = site_of(slots)?;
    let (free, upgrades) =
        (slots.verb == Some(Verb::Designate), matches!(slots.verb, Some(Verb::Upgrade | Verb::Fortify)));
    let stands = sites.iter().any(|at| slots.vocabulary.world.building(*at).is_some());
    let (building, with_town) = match *named {
        [] | [(Building::Town, _, true)] if slots.verb == Some(Verb::Fortify) => (Building::Fortress, false),
        [(Building::Town, link, _)]
            if upgrades && (link == Link::Object || stands) && !slots.clause.any(|it| it.is_lent) =>
        {
            return Err(slots.lacks(Need::Upgrade));
        }
        [(building, ..)] => (building, false),
        [(Building::Town, _, stands), (building, ..)] if building != Building::Town => {
            (building, !stands && !upgrades)
        }
        [(building, ..), (Building::Town, _, true)] => (building, false),
        _ => return Err(slots.lacks(Need::OneBuilding)),
    };
    slots.require(!with_town || sites.len() == 1, Need::OwnOrder)?;
    let mut orders = Vec::new();
    for at in sites {
        if with_town && slots.vocabulary.world.building(at).is_none() {
            orders.push(Order::Build { at, building: Building::Town, free });
        }
        orders.push(Order::Build { at, building, free });
    }
    // "Fortify F7 (upgrade the town to a fortress)" says one thing twice.
    if orders == slots.earlier && slots.vocabulary.line == slots.span.line {
        return Ok(Vec::new());
    }
    if let (Some(shown), [Order::Build { at, .. }], false) = (shown, &*orders, free) {
        let Lexicon { world, numbers, player, works, .. } = *slots.vocabulary;
        let price = world.price_under(numbers, player, building);
        // Each building above it in the message can change a town's price by one step.
        let is_wrong = match building {
            Building::Town => shown.0.abs_diff(price) > works * numbers.town_cost_step,
            _ => shown.0 != price && world.building(*at).is_some(),
        };
        if is_wrong {
            slots.warn(wrong_price(shown, price.into(), slots.language));
        }
    }
    Ok(orders)
}

pub fn demolish(slots: &mut Slots) -> Orders {
    let keeps_town = slots.terms(&[Term::Verb(Verb::Hold)]);
    let (mut named, sites) = site_of(slots)?;
    if keeps_town && let Some((_, link, _)) = named.last_mut() {
        *link = Link::To;
    }
    let downgrades = slots.verb != Some(Verb::Demolish);
    let (named, to_town) = match *named {
        [] if slots.verb != Some(Verb::Upgrade) => (None, downgrades),
        [(Building::Town, Link::To, _)] => (None, true),
        [(named, link, _)] if link != Link::To && slots.verb != Some(Verb::Upgrade) => {
            (Some(named), downgrades)
        }
        [(named, ..), (Building::Town, Link::To, _)] => (Some(named), true),
        _ => return Err(slots.lacks(Need::TownOrNothing)),
    };
    Ok(sites.into_iter().map(|at| Order::Demolish { at, named, to_town }).collect())
}
