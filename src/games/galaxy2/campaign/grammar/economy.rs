//! Filling the forms of collection, expansion and trade.

use super::lexicon::{Sort, Thing};
use super::parts::each;
use super::vocabulary::{Verb, Word};
use super::{Orders, Piece, Slots, Term};
use crate::games::galaxy2::campaign::order::{Good, Order, Share};
use crate::games::galaxy2::campaign::tables::{Building, Resource};
use crate::games::galaxy2::campaign::words::{Need, Unread};
use crate::orders::forms::{Filled, Link, has, take};
use crate::prelude::*;
use crate::turns::PlayerId;

const ALL: [Term; 3] = [Term::All, Term::Rest, Term::Word(Word::Everywhere)];

fn amounts(slots: &mut Slots, wanted: impl Fn(Link) -> bool) -> Vec<(Resource, Option<u32>)> {
    slots.counted(wanted, |word| if let Word::Resource(resource) = word { Some(resource) } else { None })
}

pub fn collect(slots: &mut Slots) -> Orders {
    let planets = slots.listed(Sort::is_planet);
    let mut share = Share::default();
    for (resource, amount) in amounts(slots, |_| true) {
        match (share.fixed.get_mut(resource as usize).zip(share.rest.get_mut(resource as usize)), amount) {
            (Some((fixed, _)), Some(amount)) => *fixed = fixed.saturating_add(amount),
            (Some((_, rest)), None) => *rest = true,
            (None, _) => return Err(Unread::ScienceYield.at(slots.span)),
        }
    }
    let everywhere =
        slots.terms(&[Term::All, Term::Rest]) | (planets.is_empty() && slots.word(Word::Everywhere));
    let says_collect = matches!(slots.verb, Some(Verb::Collect | Verb::Take)) && !slots.is_under_title();
    let is_whole = (everywhere || !planets.is_empty()) && share != Share::default();
    slots.require(says_collect || is_whole, Need::Yield)?;
    if planets.is_empty() && share.fixed == [0; 3] {
        return Ok(vec![Order::Collect { planet: None, share }]);
    }
    let planets = if planets.is_empty() { slots.planets()? } else { planets };
    each(planets, |planet| Order::Collect { planet: Some(planet), share })
}

pub fn build(slots: &mut Slots) -> Orders {
    let named = take!(slots, Word::Building(building) => building).or(match slots.earlier {
        [.., Order::Build { building, .. }]
            if slots.says("one|another") && !has!(slots.clause, Word::Kind(_)) =>
        {
            Some(*building)
        }
        _ => None,
    });
    slots.require(slots.verb.is_some() || !slots.says("is|are"), Need::Verb)?;
    slots.require(slots.verb != Some(Verb::Have) || slots.says("start|starts|begin|begins"), Need::Deed)?;
    let successor =
        if slots.says("replace") { take!(slots, Link::With, Word::Building(it) => it) } else { None };
    if let (Some(old), Some(building)) = (named, successor) {
        let planet = slots.planet(|_| true);
        let planet = slots.need(planet, Need::OwnPlanet)?;
        let demolition = Order::Demolish { planet: planet.clone(), building: old, force: None };
        return Ok(vec![demolition, Order::Build { planet, building, force: None, replaces: false }]);
    }
    let is_new_force = slots.verb == Some(Verb::Make)
        && (slots.says("new|another") || has!(slots.clause, Word::NewName) || !slots.says("my|our|the"));
    let raised =
        if is_new_force { take!(slots, Word::Kind(kind) => Building::supporting(kind)) } else { None };
    let building = slots.need(named.or(raised), Need::ThingToBuild)?;
    if slots.count()?.is_some_and(|count| count > 1) {
        return Err(Unread::SeveralBuildings.at(slots.span));
    }
    let planets =
        if slots.verb.and(named).is_some() { slots.planets()? } else { slots.listed(Sort::is_planet) };
    slots.need(planets.first(), Need::OwnPlanet)?;
    slots.drop_one(|piece| piece.is("each|both"));
    let own = slots.own(|sort, _| sort.is_force());
    let (force, replaces) =
        own.map_or_else(|| (slots.new_name(), false), |own| (Some(own.name.clone()), !own.coming));
    slots.warn_if_verbless();
    each(planets, |planet| Order::Build { planet, building, force: force.clone(), replaces })
}

pub fn demolish(slots: &mut Slots) -> Orders {
    let building = take!(slots, Word::Building(building) => building);
    let (building, planets) = (slots.need(building, Need::Building)?, slots.planets()?);
    slots.terms(&[Term::Number(1)]);
    let force = slots.own(|sort, _| sort.is_force()).map(|force| force.name.clone());
    each(planets, |planet| Order::Demolish { planet, building, force: force.clone() })
}

/// Buildings of a type work as one, so it does not matter which is named. "Use" and "put" say nothing without one.
fn skip_where(slots: &mut Slots, building: Building) -> Filled<()> {
    let is_named = slots.word(Word::Building(building));
    slots.planet(|link| matches!(link, Link::Subject | Link::From | Link::On | Link::With));
    let says_what = !matches!(slots.verb, None | Some(Verb::Spend | Verb::Put | Verb::Have))
        || slots.says("work on|working on|get started on|start on|starts on|start work on|starts work on");
    slots.require(is_named || says_what, Need::Deed)
}

pub fn explore(slots: &mut Slots) -> Orders {
    let (count, all) = (slots.count()?, slots.terms(&ALL) || slots.says("observatories"));
    // "With both observatories" has been read as all of them since the first release.
    let is_two = slots.clause.any(|piece| piece.is("both") && piece.link != Link::With);
    let count = count.or(is_two.then_some(2));
    skip_where(slots, Building::Observatory)?;
    let names = core::iter::from_fn(|| slots.new_name()).collect();
    Ok(vec![Order::Explore { times: count.or((!all).then_some(1)), names }])
}

pub fn rename(slots: &mut Slots) -> Orders {
    slots.word(Word::When(None));
    let (planet, name) = (slots.planet(|_| true), slots.new_name());
    let (planet, name) = slots.need(planet.zip(name), Need::NewName)?;
    Ok(vec![Order::Rename { planet, name }])
}

pub fn colonize(slots: &mut Slots) -> Orders {
    /// Each becomes an order, so a short text must not ask for many.
    const MOST_BEST: u32 = 10;
    let says_center = slots.word(Word::Building(Building::ColonyCenter));
    slots.require(says_center || slots.verb == Some(Verb::Colonize), Need::Deed)?;
    take!(slots, Link::For, Word::Unique(_) => ());
    slots.terms(&[Term::Verb(Verb::Move), Term::Verb(Verb::Take)]);
    let from = slots.planet(|link| link == Link::From);
    let find = slots.own(|sort, _| sort == Sort::Uncolonized).map(|planet| planet.name.clone());
    let planet = find.or_else(|| slots.planet(|link| link != Link::Subject));
    let is_best = planet.is_none() && slots.word(Word::Best);
    slots.require(planet.is_some() || is_best, Need::Find)?;
    let mut planets = vec![planet];
    while let Some(more) = slots.own(|sort, link| sort == Sort::Uncolonized && link == Link::Object) {
        planets.push(Some(more.name.clone()));
    }
    if let Some(times) = count_of_planets(slots) {
        let is_fit = is_best && (1..=MOST_BEST).contains(&times);
        slots.require(is_fit, Need::NamedFinds)?;
        planets.resize(times as usize, None);
    }
    let population = slots.take(Piece::number);
    // "Our pioneers colonize Char" moves nobody.
    if population.is_none() {
        take!(slots, Link::Subject, Word::Population => ());
    }
    if planets.len() > 1 && population > Some(0) {
        let says_each = slots.terms(&[Term::All]);
        slots.require(says_each, Need::EachOrOwnNumber)?;
    }
    if slots.word(Word::Population) {
        slots.need(population, Need::Colonists)?;
    }
    let from = from.or_else(|| slots.planet(|link| matches!(link, Link::Subject | Link::With)));
    let (population, from) = (population.unwrap_or(0), if population > Some(0) { from } else { None });
    Ok(planets.into_iter().map(|planet| Order::Colonize { planet, population, from: from.clone() }).collect())
}

/// A number that neither "with" nor "population" marks as one of people.
fn count_of_planets(slots: &mut Slots) -> Option<u32> {
    let at = slots.pieces.iter().position(|piece| piece.number().is_some())?;
    let mut around = slots.pieces.iter().skip(at.saturating_sub(1)).take(3);
    let is_people =
        slots.pieces.get(at)?.link == Link::With || around.any(|it| it.word() == Some(Word::Population));
    if is_people { None } else { slots.pieces.remove(at).number() }
}

pub fn migrate(slots: &mut Slots) -> Orders {
    let (population, says_population) = (slots.count()?, slots.word(Word::Population));
    let is_there = slots.clause.has_term(Term::There) && !slots.clause.has_term(Term::Link(Link::To));
    let to = slots.planet(|link| link == if is_there { Link::Object } else { Link::To });
    let has_source = slots.clause.has_term(Term::Link(Link::From));
    let to = to.or_else(|| slots.planet(|link| link == Link::On && has_source));
    let (from, to) = if slots.verb == Some(Verb::Make) || (slots.verb == Some(Verb::Put) && to.is_none()) {
        // "Char gets 2 pop from Axis".
        let from = slots.planet(|link| link == Link::From && says_population);
        (from, to.or_else(|| slots.planet(|link| matches!(link, Link::Subject | Link::On))))
    } else {
        (slots.planet(|link| link != Link::To).or_else(|| slots.sole(Sort::Colony)), to)
    };
    let population = slots.need(population, Need::Population)?;
    slots.check_price(u64::from(population) * u64::from(slots.vocabulary.lexicon.prices.migration));
    let (from, to) = (slots.need(from, Need::Source)?, slots.need(to, Need::Destination)?);
    Ok(vec![Order::Migrate { population, from, to }])
}

pub fn grow(slots: &mut Slots) -> Orders {
    let adds_population = slots.word(Word::Population) && slots.says_more();
    slots.require(adds_population || slots.verb == Some(Verb::Grow), Need::Growth)?;
    let counts_planets = slots.follows("all", |piece| piece.number().is_some());
    if slots.count()?.is_some_and(|count| count > 1) && !counts_planets {
        return Err(Unread::FastGrowth.at(slots.span));
    }
    let names_planets = slots.pieces.iter().any(|piece| piece.term == Term::Name);
    if names_planets && !slots.says("all") {
        slots.terms(&[Term::All]);
    } else if slots.terms(&ALL) {
        return Ok(vec![Order::Grow { planet: None }]);
    }
    let planets = slots.planets()?;
    slots.check_price(planets.len() as u64 * u64::from(slots.vocabulary.lexicon.prices.growth));
    each(planets, |planet| Order::Grow { planet: Some(planet) })
}

pub fn research(slots: &mut Slots) -> Orders {
    let tech = take!(slots, Word::Tech(tech) => tech);
    // "Lab 2: tanks", and "spend my science on tanks".
    if slots.verb.is_none() {
        slots.count()?;
    }
    if !slots.word(Word::Resource(Resource::Science)) {
        skip_where(slots, Building::Laboratory)?;
    }
    slots.drop_one(|piece| piece.is("both|upgrade"));
    Ok(vec![Order::Research(slots.need(tech, Need::Technology)?)])
}

pub fn recon(slots: &mut Slots) -> Orders {
    let order = match slots.foreign(|sort| sort != Sort::Empire)? {
        Some(thing) => Order::Recon { player: thing.owner, subject: Some(thing.name.clone()) },
        None => {
            let player =
                if has!(slots.clause, Word::Kind(_) | Word::Planet) { None } else { slots.rival()? };
            let player = slots.need(player, Need::Quarry)?;
            Order::Recon { player, subject: None }
        }
    };
    skip_where(slots, Building::BlackOps)?;
    Ok(vec![order])
}

pub fn govern(slots: &mut Slots) -> Orders {
    take!(slots, Link::From, Word::Government(_) => ());
    slots.terms(&[Term::Verb(Verb::Govern)]);
    let government = take!(slots, Word::Government(government) => government);
    Ok(vec![Order::Govern(slots.need(government, Need::Government)?)])
}

fn goods(slots: &mut Slots, wanted: impl Fn(Link) -> bool) -> Filled<Vec<Good>> {
    let mut goods = Vec::new();
    for (resource, amount) in amounts(slots, &wanted) {
        let amount =
            slots.need(amount.filter(|amount| *amount > 0), format!("an amount of {}", resource.name()))?;
        goods.push(Good::Resource(resource, amount));
    }
    let lexicon = slots.vocabulary.lexicon;
    goods.extend(slots.take_all(|piece| {
        match piece.word() {
            _ if !wanted(piece.link) => None,
            Some(Word::Tech(tech)) => Some(Good::Technology(tech)),
            Some(Word::Unique(unique)) => Some(Good::Loan(unique)),
            Some(Word::NewName) => Some(Good::Planet(piece.typed.clone())),
            _ => lexicon
                .things_of(piece)
                .find(|it| it.sort.is_planet() && piece.is_name())
                .map(|it| Good::Planet(it.name.clone())),
        }
    }));
    Ok(goods)
}

/// The rival of "UK gets 5 food from me" and of "let UK borrow my gold".
fn receiver(slots: &mut Slots) -> Option<PlayerId> {
    let receives = slots
        .says("borrow my|borrow our|can borrow my|can borrow our|may borrow my|can have|may have")
        || (slots.says("gets|receives") && slots.follows("from", |it| it.is("me|us")));
    let (lexicon, me) = (slots.vocabulary.lexicon, slots.me());
    let is_rival = |thing: &&Thing| receives && thing.sort == Sort::Empire && thing.owner != me;
    slots.take(|piece| lexicon.things_of(piece).find(is_rival)).map(|rival| rival.owner)
}

pub fn trade(slots: &mut Slots) -> Orders {
    let (buys, is_taking) =
        (slots.verb == Some(Verb::Make), slots.pieces.iter().any(|it| it.link == Link::From && it.is_name()));
    let is_backwards = slots.pieces.iter().any(|piece| match piece.link {
        Link::For => piece.is("my|our"),
        _ => piece.is("their|its") || piece.word() == Some(Word::Possessive),
    });
    slots.require(buys || !is_backwards, Need::GoodsFirst)?;
    let to = match receiver(slots) {
        None if is_taking == buys => slots.rival()?,
        receiver => receiver,
    };
    let buys = buys && is_taking;
    let to = slots.need(to, Need::GoodsAndEmpire)?;
    let is_price = |link| link == Link::For;
    let (gives, wants) =
        (goods(slots, |link| is_price(link) == buys)?, goods(slots, |link| is_price(link) != buys)?);
    slots.need(gives.first(), Need::Goods)?;
    if wants.is_empty() && slots.verb != Some(Verb::Trade) && !buys {
        return Ok(gives.into_iter().map(|good| Order::Give { to, goods: vec![good] }).collect());
    }
    slots.need(wants.first(), Need::Return)?;
    Ok(vec![Order::Offer { to, gives, wants }])
}

pub fn answer_offer(slots: &mut Slots) -> Orders {
    slots.terms(&[Term::Verb(Verb::Trade)]);
    let rival = slots.rival()?;
    let rival = slots.need(rival, Need::Empire)?;
    let accepts = slots.verb == Some(Verb::Accept);
    Ok(vec![if accepts { Order::Accept { from: rival } } else { Order::CancelOffer { to: rival } }])
}

pub fn end_loan(slots: &mut Slots) -> Orders {
    slots.terms(&[Term::Verb(Verb::Give)]);
    let resource = take!(slots, Word::Unique(unique) => unique);
    Ok(vec![Order::EndLoan { resource: slots.need(resource, Need::Unique)?, with: slots.rival()? }])
}
