//! The forms of the orders: which parts each needs, and which it may have.

use super::lexicon::Sort;
use super::slots::{Filled, Slots, take};
use super::vocabulary::{Link, Verb, Word};
use crate::games::galaxy2::campaign::order::{Choice, Good, Matter, Order, Share};
use crate::games::galaxy2::campaign::tables::{Building, Resource};
use crate::games::galaxy2::tables::Kind;
use crate::prelude::*;

type Orders = Filled<Vec<Order>>;

#[derive(Clone, Copy)]
pub struct Form {
    pub fill: fn(&mut Slots, Option<Verb>) -> Orders,
    /// A word that makes this the likely one among a verb's forms. Without a verb, it is needed.
    pub sign: fn(Word) -> bool,
}

macro_rules! form {
    ($fill:expr) => {
        Form { fill: $fill, sign: |_| false }
    };
    ($fill:expr, $sign:pat) => {
        Form { fill: $fill, sign: |word| matches!(word, $sign) }
    };
}

const COLLECT: Form = form!(collect, Word::Resource(_));
const BUILD: Form = form!(build, Word::Building(_));
const UPGRADE: Form = form!(upgrade, Word::Tech(_));
const RECRUIT: Form = form!(recruit, Word::Units(_));
const MIGRATE: Form = form!(migrate, Word::Population);
const MOVE: Form = form!(move_force, Word::Link(Link::To));
const GIVE: Form = form!(trade, Word::Resource(_) | Word::Unique(_) | Word::Tech(_));
const GROW: Form = form!(grow, Word::Population);
const DISBAND: Form = form!(|slots, _| each(slots.forces(None)?, &|force| Order::Disband { force }));
const END_LOAN: Form = form!(end_loan, Word::Unique(_));

/// The forms that a verb can have, in the order in which they are tried.
pub fn forms(verb: Option<Verb>) -> &'static [Form] {
    let Some(verb) = verb else { return &[COLLECT, UPGRADE, RECRUIT, BUILD, MIGRATE, MOVE] };
    match verb {
        Verb::Collect => &[COLLECT, RECRUIT],
        Verb::Make => &[BUILD, UPGRADE, RECRUIT, GROW, MIGRATE, COLLECT],
        Verb::Spend => &[RECRUIT],
        Verb::Demolish => &[form!(demolish), DISBAND],
        Verb::Disband => &[DISBAND],
        Verb::Explore => &[form!(explore)],
        Verb::Rename => &[form!(rename)],
        Verb::Colonize => &[form!(colonize)],
        Verb::Grow => &[GROW],
        Verb::Research => &[form!(research)],
        Verb::Recon => &[form!(recon)],
        Verb::Govern => &[form!(govern)],
        Verb::Give => &[GIVE, UPGRADE, RECRUIT],
        Verb::Trade => &[GIVE],
        Verb::Accept | Verb::CancelOffer => &[form!(answer_offer)],
        Verb::Recall => &[END_LOAN, MOVE],
        Verb::Move => &[MIGRATE, GIVE, MOVE],
        Verb::Load => &[form!(board)],
        Verb::Attack | Verb::Invade | Verb::Relieve | Verb::Blockade => &[form!(attack)],
        Verb::Choose(_) => &[form!(choose)],
        Verb::ClearStandingOrders => &[form!(|_, _| Ok(vec![Order::ClearStandingOrders]))],
        Verb::Pass => &[form!(|_, _| Ok(vec![Order::Pass]))],
        Verb::Resign => &[form!(|_, _| Ok(vec![Order::Resign]))],
    }
}

fn each(names: Vec<String>, order: &dyn Fn(String) -> Order) -> Orders {
    Ok(names.into_iter().map(order).collect())
}

fn is_all(word: Word) -> bool {
    matches!(word, Word::All | Word::Everywhere)
}

fn collect(slots: &mut Slots, verb: Option<Verb>) -> Orders {
    let planets = slots.planets();
    let mut share = Share::default();
    for (resource, amount) in slots.amounts(&|_| true) {
        let parts = share.fixed.get_mut(resource as usize).zip(share.rest.get_mut(resource as usize));
        match (parts, amount) {
            (Some((fixed, _)), Some(amount)) => *fixed = fixed.saturating_add(amount),
            (Some((_, rest)), None) => *rest = true,
            (None, _) => {
                return Err(slots.fault("cannot-yield", "No planet yields science: exploring finds it."));
            }
        }
    }
    let everywhere = slots.words(&|word| word == Word::All)
        | slots.words(&|word| word == Word::Everywhere && planets.is_empty());
    if verb != Some(Verb::Collect) {
        let says_where = !planets.is_empty() || everywhere;
        slots
            .need((says_where && share != Share::default()).then_some(()), "a planet and what it collects")?;
    }
    if planets.is_empty() && share.fixed == [0; 3] {
        return Ok(vec![Order::Collect { planet: None, share }]);
    }
    let planets = if planets.is_empty() { slots.planets_or_sole()? } else { planets };
    each(planets, &|planet| Order::Collect { planet: Some(planet), share })
}

fn build(slots: &mut Slots, verb: Option<Verb>) -> Orders {
    let named = take!(slots, Word::Building(building) => building);
    let building = named.or_else(|| take!(slots, Word::Kind(kind) => Building::supporting(kind)));
    let building = slots.need(building, "a building, an upgrade, or battalions to add")?;
    if slots.count()?.is_some_and(|count| count > 1) {
        return Err(slots.fault("already-done", "A planet builds one improvement a day."));
    }
    let planets = if verb.is_some() && named.is_some() { slots.planets_or_sole()? } else { slots.planets() };
    slots.need(planets.first(), "one of your planets")?;
    let own = slots.own(&|sort, _| sort.is_force());
    let (force, replaces) =
        own.map_or_else(|| (slots.new_name(), false), |own| (Some(own.name.clone()), !own.coming));
    each(planets, &|planet| Order::Build { planet, building, force: force.clone(), replaces })
}

fn demolish(slots: &mut Slots, _: Option<Verb>) -> Orders {
    let building = take!(slots, Word::Building(building) => building);
    let (building, planets) = (slots.need(building, "a building")?, slots.planets_or_sole()?);
    slots.words(&|word| word == Word::Number(1));
    let force = slots.force(None);
    each(planets, &|planet| Order::Demolish { planet, building, force: force.clone() })
}

/// Buildings of a type work as one, so it does not matter which is named.
fn skip_where(slots: &mut Slots, building: Building) {
    slots.words(&|word| word == Word::Building(building));
    slots.planet(&|link| matches!(link, Link::Subject | Link::From | Link::On));
}

fn explore(slots: &mut Slots, _: Option<Verb>) -> Orders {
    let (count, all) = (slots.count()?, slots.words(&is_all));
    skip_where(slots, Building::Observatory);
    let names = core::iter::from_fn(|| slots.new_name()).collect();
    Ok(vec![Order::Explore { times: count.or((!all).then_some(1)), names }])
}

fn rename(slots: &mut Slots, _: Option<Verb>) -> Orders {
    let (planet, name) = (slots.planet(&|_| true), slots.new_name());
    let (planet, name) = slots.need(planet.zip(name), "an uncolonized planet and its new name")?;
    Ok(vec![Order::Rename { planet, name }])
}

fn colonize(slots: &mut Slots, _: Option<Verb>) -> Orders {
    /// Each becomes an order, so a short text must not ask for many.
    const MOST_BEST: u32 = 10;
    let from = slots.planet(&|link| link == Link::From);
    let planet = slots
        .planet(&|link| link != Link::Subject)
        .or_else(|| slots.own(&|sort, _| sort == Sort::Uncolonized).map(|planet| planet.name.clone()));
    let planet = planet.or_else(|| slots.it());
    let is_best = planet.is_none() && slots.word(&|word| word == Word::Best).is_some();
    slots.need(
        (planet.is_some() || is_best).then_some(()),
        "a planet that you have found, or \"the best found\"",
    )?;
    let mut planets = vec![planet];
    while let Some(more) = slots.own(&|sort, link| sort == Sort::Uncolonized && link == Link::Object) {
        planets.push(Some(more.name.clone()));
    }
    if let Some(times) = slots.count_of_planets() {
        let is_fit = is_best && (1..=MOST_BEST).contains(&times);
        slots.need(is_fit.then_some(()), "its planets by name, and its colonists as in \"with 2 pop\"")?;
        planets.resize(times as usize, None);
    }
    let population = take!(slots, Word::Number(count) => count);
    if planets.len() > 1 && population > Some(0) {
        let says_each = slots.words(&|word| word == Word::All);
        slots.need(says_each.then_some(()), "\"each\", or a number of population for each planet")?;
    }
    if slots.words(&|word| word == Word::Population) {
        slots.need(population, "the number of population to move")?;
    }
    let from = from.or_else(|| slots.planet(&|link| link == Link::Subject)).filter(|_| population > Some(0));
    let order = |planet| Order::Colonize { planet, population: population.unwrap_or(0), from: from.clone() };
    Ok(planets.into_iter().map(order).collect())
}

fn migrate(slots: &mut Slots, verb: Option<Verb>) -> Orders {
    let population = slots.count()?;
    let says_population = slots.words(&|word| word == Word::Population);
    let to = slots.planet(&|link| link == Link::To).or_else(|| slots.it());
    let (from, to) = if verb == Some(Verb::Make) {
        // "Char gets 2 pop from Axis".
        let from = slots.planet(&|link| link == Link::From && says_population);
        (from, to.or_else(|| slots.planet(&|link| link == Link::Subject)))
    } else {
        (slots.planet(&|link| link != Link::To).or_else(|| slots.lexicon.sole(Sort::Colony)), to)
    };
    let parts = population.zip(from).zip(to);
    let ((population, from), to) =
        slots.need(parts, "a number of population, a planet to leave and one to go to")?;
    Ok(vec![Order::Migrate { population, from, to }])
}

fn grow(slots: &mut Slots, verb: Option<Verb>) -> Orders {
    let says_population = slots.words(&|word| word == Word::Population);
    slots.need((says_population || verb == Some(Verb::Grow)).then_some(()), "to say what is added")?;
    if slots.count()?.is_some_and(|count| count > 1) {
        return Err(slots
            .fault("already-done", "A planet grows by 1 a day.")
            .suggest("Leave the number out.".into()));
    }
    if slots.words(&is_all) {
        return Ok(vec![Order::Grow { planet: None }]);
    }
    each(slots.planets_or_sole()?, &|planet| Order::Grow { planet: Some(planet) })
}

fn research(slots: &mut Slots, _: Option<Verb>) -> Orders {
    let tech = take!(slots, Word::Tech(tech) => tech);
    skip_where(slots, Building::Laboratory);
    Ok(vec![Order::Research(slots.need(tech, "a technology, by its name or its code")?)])
}

fn recon(slots: &mut Slots, _: Option<Verb>) -> Orders {
    if let Some(thing) = slots.foreign(|sort| sort != Sort::Empire)? {
        return Ok(vec![Order::Recon { player: thing.owner, subject: Some(thing.name.clone()) }]);
    }
    let player = slots.rival()?.filter(|_| slots.word(&|word| matches!(word, Word::Kind(_))).is_none());
    let player = slots.need(player, "a rival, or the name of a rival's colonized planet, army or fleet")?;
    Ok(vec![Order::Recon { player, subject: None }])
}

fn govern(slots: &mut Slots, _: Option<Verb>) -> Orders {
    slots
        .pieces
        .retain(|piece| !(piece.link == Link::From && matches!(piece.word, Some(Word::Government(_)))));
    let government = take!(slots, Word::Government(government) => government);
    Ok(vec![Order::Govern(slots.need(government, "a government")?)])
}

fn goods(slots: &mut Slots, wanted: &dyn Fn(Link) -> bool) -> Filled<Vec<Good>> {
    let mut goods = Vec::new();
    for (resource, amount) in slots.amounts(wanted) {
        let amount =
            slots.need(amount.filter(|amount| *amount > 0), &format!("an amount of {}", resource.name()))?;
        goods.push(Good::Resource(resource, amount));
    }
    let lexicon = slots.lexicon;
    slots.pieces.retain(|piece| {
        let planet =
            || piece.things(lexicon).find(|it| it.sort.is_planet()).map(|it| Good::Planet(it.name.clone()));
        let good = match piece.word {
            Some(Word::Tech(tech)) => Some(Good::Technology(tech)),
            Some(Word::Unique(unique)) => Some(Good::Loan(unique)),
            Some(Word::NewName) => Some(Good::Planet(piece.typed.clone())),
            _ => planet().filter(|_| piece.is_name()),
        };
        good.filter(|_| wanted(piece.link)).map(|good| goods.push(good)).is_none()
    });
    Ok(goods)
}

fn trade(slots: &mut Slots, verb: Option<Verb>) -> Orders {
    let is_taking = slots.pieces.iter().any(|piece| piece.link == Link::From && piece.is_name());
    let is_backwards = slots.pieces.iter().any(|piece| match piece.link {
        Link::For => piece.is("my|our"),
        _ => piece.is("their|its") || piece.word == Some(Word::Possessive),
    });
    slots.need((!is_backwards).then_some(()), "what you give first, and what you get after \"for\"")?;
    let to = slots.rival()?.filter(|_| !is_taking);
    let to = slots.need(to, "to say what you give, and to which empire")?;
    let (gives, wants) = (goods(slots, &|link| link != Link::For)?, goods(slots, &|link| link == Link::For)?);
    slots.need(gives.first(), "what is given")?;
    if wants.is_empty() && verb != Some(Verb::Trade) {
        return Ok(gives.into_iter().map(|good| Order::Give { to, goods: vec![good] }).collect());
    }
    slots.need(wants.first(), "what is wanted in return, after \"for\"")?;
    Ok(vec![Order::Offer { to, gives, wants }])
}

fn answer_offer(slots: &mut Slots, verb: Option<Verb>) -> Orders {
    slots.words(&|word| word == Word::Verb(Verb::Trade));
    let rival = slots.rival()?;
    let rival = slots.need(rival, "the other empire")?;
    Ok(vec![if verb == Some(Verb::Accept) {
        Order::Accept { from: rival }
    } else {
        Order::CancelOffer { to: rival }
    }])
}

fn end_loan(slots: &mut Slots, _: Option<Verb>) -> Orders {
    slots.words(&|word| word == Word::Verb(Verb::Give));
    let resource = take!(slots, Word::Unique(unique) => unique);
    Ok(vec![Order::EndLoan { resource: slots.need(resource, "a unique resource")?, with: slots.rival()? }])
}

fn recruit(slots: &mut Slots, verb: Option<Verb>) -> Orders {
    let is_total =
        slots.follows("to|into|->", &|it| matches!(it.word, Some(Word::Number(_))) && !it.is_name());
    slots.need((!is_total).then_some(()), "the number to add, and not the total")?;
    if verb == Some(Verb::Spend) {
        let minerals = slots.word(&|word| word == Word::Resource(Resource::Minerals));
        slots.need(minerals, "to say what is bought, as \"grow\" and \"upgrade\" do")?;
    }
    let one = slots.pieces.iter().any(|piece| piece.is("battalion|squadron")).then_some(1);
    let kind = take!(slots, Word::Units(kind) => kind);
    let count = slots.count()?.or(one);
    let count = slots.need(count, "the number to add")?;
    let (forces, lexicon) = (slots.forces(kind)?, slots.lexicon);
    each(forces, &|force| Order::Recruit { kind: lexicon.kind_of(&force), force, count })
}

fn upgrade(slots: &mut Slots, verb: Option<Verb>) -> Orders {
    let tech = take!(slots, Word::Tech(tech) => tech);
    let tech = slots.need(tech, "an upgrade, by its name or its code")?;
    slots.words(&|word| matches!(word, Word::Number(1) | Word::Verb(Verb::Make)));
    each(slots.forces(verb.map(|_| tech.kind()))?, &|force| Order::Upgrade { force, tech })
}

fn board(slots: &mut Slots, _: Option<Verb>) -> Orders {
    let mut force = |kind| slots.force(Some(kind)).or_else(|| slots.lexicon.sole(Sort::Force(kind)));
    let (army, fleet) = (force(Kind::Army), force(Kind::Fleet));
    slots.planet(&|link| matches!(link, Link::From | Link::On));
    let (army, fleet) = slots.need(army.zip(fleet), "one of your armies and one of your fleets")?;
    Ok(vec![Order::Board { army, fleet }])
}

fn move_force(slots: &mut Slots, _: Option<Verb>) -> Orders {
    slots.own(&|sort, link| sort != Sort::Empire && link == Link::From);
    let carrier = slots.own(&|sort, link| sort.is_force() && matches!(link, Link::To | Link::On));
    let forces = slots.forces(None)?;
    if let Some(fleet) = carrier {
        return each(forces, &|army| Order::Board { army, fleet: fleet.name.clone() });
    }
    let site = slots.any_site()?;
    let (site, plan) = (slots.need(site, "a planet or a fleet to go to")?, slots.plan());
    match site.owner == slots.lexicon.me && plan.is_empty() {
        true => each(forces, &|force| Order::Move { force, to: site.planet.clone() }),
        false => each(forces, &|force| Order::Attack { force, site: Some(site.clone()), plan: plan.clone() }),
    }
}

fn attack(slots: &mut Slots, verb: Option<Verb>) -> Orders {
    slots.own(&|sort, link| sort != Sort::Empire && link == Link::From);
    let implied = if verb == Some(Verb::Invade) { Kind::Army } else { Kind::Fleet };
    let forces = slots.forces(Some(implied).filter(|_| verb != Some(Verb::Attack)))?;
    let site = slots.target(verb == Some(Verb::Relieve))?;
    if verb == Some(Verb::Blockade) {
        return each(forces, &|fleet| Order::Blockade { fleet, site: site.clone() });
    }
    if site.is_some() {
        slots.skip_enemy();
    }
    let plan = slots.plan();
    each(forces, &|force| Order::Attack { force, site: site.clone(), plan: plan.clone() })
}

fn choose(slots: &mut Slots, verb: Option<Verb>) -> Orders {
    let Some(Verb::Choose(mut to)) = verb else { return Ok(Vec::new()) };
    let mut standing = slots.words(&|word| word == Word::When(None));
    if to == Matter::Withdraw && slots.words(&|word| word == Word::When(Some(Matter::FallBack))) {
        (to, standing) = (Matter::FallBack, true);
    }
    let is_attacked = |own| own == Matter::Defend && matches!(to, Matter::Withdraw | Matter::FallBack);
    standing |= slots.words(&|word| matches!(word, Word::When(Some(own)) if own == to || is_attacked(own)));
    slots.words(&|word| word == Word::If && standing);
    let mut choice = Choice::new(to);
    match to {
        Matter::Defend => choice.plan = slots.plan(),
        Matter::Withdraw | Matter::FallBack => {
            choice.refuge = slots.planet(&|link| matches!(link, Link::To | Link::Object))
        }
        Matter::Respawn => choice.refuge = slots.planet(&|_| true),
        Matter::GiveUp => {
            let building = take!(slots, Word::Building(building) => building);
            choice.building = Some(slots.need(building, "a building")?);
        }
    }
    if matches!(to, Matter::FallBack | Matter::Respawn) {
        slots.need(choice.refuge.as_ref(), "one of your planets to go to")?;
    }
    choice.force = if to == Matter::GiveUp { None } else { slots.force(None) };
    choice.site = if to == Matter::Respawn { None } else { slots.any_site()? };
    if choice.site.is_some() && !standing {
        slots.skip_enemy();
    }
    Ok(vec![Order::Choose { choice, standing }])
}
