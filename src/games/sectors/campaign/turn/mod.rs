//! A turn, phase by phase.

mod clashes;

use super::State;
use super::event::{Bid, Event};
use super::plan::{Deeds, preview};
use super::victory::{award, judge, score};
use super::world::{Holding, World};
use crate::games::sectors::numbers::Numbers;
use crate::games::sectors::sector::Sector;
use crate::games::sectors::tables::{Prices, Resource, Structure};
use crate::prelude::*;
use crate::turns::{PlayerId, Submitted, Turn};

pub fn resolve(state: &mut State, submissions: &[Submitted], turn: &mut Turn) -> Result<()> {
    let mut events = Vec::new();
    let plans = harvest_trade_produce_and_build(state, submissions, turn, &mut events);
    set_prices(&mut state.world, &state.house_rules.tables, &plans, &mut events);
    spread_influence(&mut state.world, &state.house_rules.tables, &plans, &mut events);
    let raids = clashes::move_and_fight(state, &plans, &mut turn.dice, &mut events)?;
    clashes::raid(state, &raids, &mut events);
    score(state, &mut events);
    judge(state, &mut events);

    events.sort_by_key(Event::phase);
    events.iter().for_each(|event| turn.announce(event));
    Ok(())
}

/// Phases 2 to 5, in which no player affects another. The plans also hold the orders for the later phases.
fn harvest_trade_produce_and_build(
    state: &mut State,
    submissions: &[Submitted],
    turn: &mut Turn,
    events: &mut Vec<Event>,
) -> Vec<Deeds> {
    let mut plans = Vec::new();
    for player in state.players.playing() {
        let text =
            submissions.iter().find(|submitted| submitted.player == player).map(|submitted| submitted.text);
        let (deeds, validation) = preview(state, player, text.unwrap_or_default(), state.language);
        if text.is_some() {
            turn.played(player, validation);
        }
        plans.push(deeds);
    }
    for deeds in &mut plans {
        *state.world.empire_mut(deeds.player) = deeds.empire.clone();
        events.append(&mut deeds.events);
    }
    plans
}

/// Next turn's prices follow the net purchases; ties keep their order (ruling 11).
fn set_prices(world: &mut World, numbers: &Numbers, plans: &[Deeds], events: &mut Vec<Event>) {
    let demand = |resource: Resource| plans.iter().map(|deeds| resource.of(deeds.demand)).sum::<i64>();
    let mut ranked = Resource::ALL.to_vec();
    ranked.sort_by_key(|resource| core::cmp::Reverse((demand(*resource), world.prices.of(*resource))));
    let Prices { food, metal, energy } = &mut world.prices;
    for (resource, price) in ranked.into_iter().zip(numbers.price_ladder) {
        *resource.of([&mut *food, metal, energy]) = price;
    }
    events.push(Event::Priced(world.prices));
}

fn spread_influence(world: &mut World, numbers: &Numbers, plans: &[Deeds], events: &mut Vec<Event>) {
    for at in Sector::all() {
        let bid = |deeds: &Deeds| Bid { player: deeds.player, points: deeds.influence_on(at) };
        let mut bids: Vec<Bid> = plans.iter().map(bid).filter(|bid| bid.points > 0).collect();
        bids.sort_by_key(|bid| core::cmp::Reverse(bid.points));
        let Some(&Bid { player, points: influence }) = bids.first() else { continue };
        if world.home_of(at).is_some() {
            let points = influence / numbers.influence_a_point;
            award(world, player, points);
            events.push(Event::Celebrated { player, influence, points });
        } else {
            let left = influence - bids.get(1).map_or(0, |second| second.points);
            let place = world.place_mut(at);
            let before = place.holding;
            place.holding = (0..left).fold(before, |holding, _| sway(holding, player));
            events.push(Event::Influenced { at, bids, left, before, after: place.holding });
        }
    }
}

/// What one point of `player`'s influence makes of a sector.
pub fn sway(holding: Option<Holding>, player: PlayerId) -> Option<Holding> {
    match holding {
        None => Some(Holding { player, structure: Structure::Post }),
        Some(own) if own.player == player => Some(Holding { player, structure: Structure::Civilisation }),
        Some(Holding { structure: Structure::Post, .. }) => None,
        Some(theirs) => Some(Holding { structure: Structure::Post, ..theirs }),
    }
}
