//! Filling the forms of military operations, and of the answers to attacks.

use super::lexicon::Sort;
use super::parts::each;
use super::vocabulary::{Verb, Word};
use super::{Orders, Piece, Slots, Term};
use crate::games::galaxy2::campaign::order::{Choice, Matter, Order};
use crate::games::galaxy2::campaign::tables::Resource;
use crate::games::galaxy2::campaign::words::{Need, Unread};
use crate::games::galaxy2::tables::Kind;
use crate::orders::forms::{Filled, Link, take};
use crate::prelude::*;

pub fn disband(slots: &mut Slots) -> Orders {
    each(slots.forces(None)?, |force| Order::Disband { force })
}

pub fn recruit(slots: &mut Slots) -> Orders {
    let is_total = slots.follows("to|into|->", |it| it.number().is_some() && !it.is_name());
    slots.require(!is_total, Need::RecruitsNotTotal)?;
    let says_minerals =
        matches!(slots.verb, Some(Verb::Spend | Verb::Put)) && slots.word(Word::Resource(Resource::Minerals));
    slots.require(says_minerals || slots.verb != Some(Verb::Spend), Need::Purchase)?;
    let (kind, count) = (take!(slots, Word::Units(kind) => kind), slots.count()?);
    let count = slots.need(count.or(slots.says("battalion|squadron").then_some(1)), Need::Recruits)?;
    let (forces, lexicon) = (slots.forces(kind)?, slots.vocabulary.lexicon);
    slots.drop_one(|piece| piece.is("each|apiece|both") && forces.len() > 1);
    slots.skip_station(&forces);
    if !slots.says_more() {
        return Err(Unread::VerblessRecruits.at(slots.span));
    }
    let price = |force: &String| lexicon.prices.recruit(lexicon.kind_of(force));
    // "Spend 6 minerals" counts minerals, and they must buy whole battalions.
    let bought = |force: &String| if says_minerals { count / price(force) } else { count };
    slots.require(!says_minerals || forces.iter().all(|force| count % price(force) == 0), Need::Recruits)?;
    slots.check_price(forces.iter().map(|force| u64::from(bought(force)) * u64::from(price(force))).sum());
    each(forces, |force| Order::Recruit { kind: lexicon.kind_of(&force), count: bought(&force), force })
}

pub fn upgrade(slots: &mut Slots) -> Orders {
    slots.require(slots.verb != Some(Verb::Have) || slots.says("fitted|installed"), Need::Deed)?;
    let mut techs: Vec<_> = core::iter::from_fn(|| take!(slots, Word::Tech(tech) => tech)).collect();
    if techs.is_empty() {
        let researched = |order: &Order| if let Order::Research(tech) = order { Some(*tech) } else { None };
        techs.extend(slots.referent(Term::It, |earlier| researched(earlier.first()?)));
    }
    let kind = slots.need(techs.first(), Need::Upgrade)?.kind();
    slots.terms(&[Term::Number(1), Term::Verb(Verb::Make)]);
    let forces = slots.forces(slots.verb.and(Some(kind)))?;
    slots.skip_station(&forces);
    slots.warn_if_verbless();
    let upgrades = |force: &String| {
        techs.iter().map(|&tech| Order::Upgrade { force: force.clone(), tech }).collect::<Vec<_>>()
    };
    Ok(forces.iter().flat_map(upgrades).collect())
}

pub fn board(slots: &mut Slots) -> Orders {
    let mut force = |kind| slots.force(Some(kind)).or_else(|| slots.sole(Sort::Force(kind)));
    let (army, fleet) = (force(Kind::Army), force(Kind::Fleet));
    slots.planet(|link| matches!(link, Link::From | Link::On));
    Ok(vec![Order::Board { army: slots.need(army, Need::Army)?, fleet: slots.need(fleet, Need::Fleet)? }])
}

/// The forces that go somewhere, without the place or the fleet that they leave.
fn movers(slots: &mut Slots, implied: Option<Kind>) -> Filled<Vec<String>> {
    let lexicon = slots.vocabulary.lexicon;
    let is_mover = |it: &&Piece| {
        matches!(it.word(), Some(Word::Kind(_))) || lexicon.own_sort(it).is_some_and(Sort::is_force)
    };
    if slots.pieces.iter().copied().filter(is_mover).count() > 1 {
        slots.own(|sort, link| sort.is_force() && link == Link::From);
    }
    let forces = slots.forces(implied)?;
    slots.planet(|link| link == Link::From);
    Ok(forces)
}

pub fn move_force(slots: &mut Slots) -> Orders {
    // "Reinforce Axis with Redcoats" moves them, but "reinforce Redcoats on Axis" does not.
    let is_with_force = slots.pieces.iter().any(|piece| piece.link == Link::With && piece.is_name());
    slots.require(is_with_force || !slots.says("reinforce|reinforces|work on"), Need::Recruits)?;
    let carrier = slots.own(|sort, link| sort.is_force() && matches!(link, Link::To | Link::On));
    let forces = movers(slots, None)?;
    if let Some(fleet) = carrier {
        return each(forces, |army| Order::Board { army, fleet: fleet.name.clone() });
    }
    if slots.pieces.iter().any(|piece| piece.link == Link::To && piece.is_name()) {
        slots.skip_station(&forces);
        // "First Fleet: Axis -> Rime" names where it starts.
        let stations = &slots.vocabulary.lexicon.stations;
        let is_station = |typed: &str| {
            stations.iter().any(|it| it.1.eq_ignore_ascii_case(typed) && forces.contains(&it.0))
        };
        slots.drop_one(|piece| piece.link != Link::To && is_station(&piece.typed));
    }
    if slots.says("leaves|departs") {
        let left = slots.drop_one(|piece| piece.link == Link::Object && piece.is_name());
        slots.require(left || slots.says("for|to"), Need::PlanetOrFleet)?;
    }
    let site = slots.any_site()?;
    let (site, plan) = (slots.need(site, Need::PlanetOrFleet)?, slots.plan());
    match site.owner == slots.me() && plan.is_empty() {
        true => each(forces, |force| Order::Move { force, to: site.planet.clone() }),
        false => each(forces, |force| Order::Attack { force, site: Some(site.clone()), plan: plan.clone() }),
    }
}

pub fn attack(slots: &mut Slots) -> Orders {
    slots.require(slots.verb != Some(Verb::Have) || slots.says("against"), Need::Deed)?;
    let implied = match slots.verb {
        Some(Verb::Invade) => Some(Kind::Army),
        Some(Verb::Relieve | Verb::Blockade) => Some(Kind::Fleet),
        _ => None,
    };
    let forces = movers(slots, implied)?;
    let site = slots.target(slots.verb == Some(Verb::Relieve))?;
    if slots.verb == Some(Verb::Blockade) {
        return each(forces, |fleet| Order::Blockade { fleet, site: site.clone() });
    }
    if site.is_some() {
        slots.skip_enemy();
        slots.drop_one(|piece| piece.term == Term::It);
    }
    let plan = slots.plan();
    each(forces, |force| Order::Attack { force, site: site.clone(), plan: plan.clone() })
}

pub fn choose(slots: &mut Slots) -> Orders {
    let Some(Verb::Choose(mut to)) = slots.verb else { return Ok(Vec::new()) };
    let dialect = slots.vocabulary;
    let follows_defence = dialect.defends.is_some() && !dialect.stands_apart(slots.clause, slots.span.line);
    let says_beaten = slots.clause.has_term(Term::Word(Word::When(Some(Matter::FallBack))));
    if to == Matter::Withdraw && (follows_defence || says_beaten) {
        to = Matter::FallBack;
    }
    let may_be_attacked = matches!(to, Matter::Withdraw | Matter::FallBack);
    let standing = slots.word(Word::When(None))
        | slots.word(Word::When(Some(to)))
        | (may_be_attacked && slots.word(Word::When(Some(Matter::Defend))));
    if standing {
        slots.word(Word::If);
    }
    // "Hold on" and "fight me" are only talk.
    slots.require(!slots.clause.closes_with("on|me|us|up|off"), Need::PlanetOrForce)?;
    slots.drop_one(|piece| piece.is("pull") && may_be_attacked);
    let mut choice = Choice::new(to);
    match to {
        Matter::Defend => choice.plan = slots.plan(),
        Matter::Withdraw | Matter::FallBack => {
            choice.refuge = slots.planet(|link| matches!(link, Link::To | Link::Object))
        }
        Matter::Respawn => choice.refuge = slots.planet(|_| true),
        Matter::GiveUp => {
            let building = take!(slots, Word::Building(building) => building);
            choice.building = Some(slots.need(building, Need::Building)?);
        }
    }
    if matches!(to, Matter::FallBack | Matter::Respawn) {
        slots.need(choice.refuge.as_ref(), Need::Refuge)?;
    }
    choice.force = if to == Matter::GiveUp { None } else { slots.force(None) };
    if choice.force.is_none()
        && slots.says("they|they should|they will|if they lose")
        && let [Order::Choose { choice: before, .. }] = slots.earlier
    {
        choice.force.clone_from(&before.force);
    }
    choice.site = if to == Matter::Respawn { None } else { slots.any_site()? };
    if choice.site.is_some() && !standing {
        slots.skip_enemy();
    }
    // "If Axis is attacked, defend it."
    if choice.site.is_some() || (to != Matter::Defend && choice.force.is_some()) {
        slots.drop_one(|piece| piece.term == Term::It);
    }
    Ok(vec![Order::Choose { choice, standing }])
}
