//! What a draft leaves unused. What is lost at the end of the turn comes first.

use super::Tiding;
use crate::games::sectors::Sectors;
use crate::games::sectors::campaign::order::Order;
use crate::games::sectors::campaign::plan::Trial;
use crate::games::sectors::sector::Sector;
use crate::games::sectors::tables::{Class, Ships, Technology};
use crate::prelude::*;
use crate::turns::{Draft, Note};

pub fn idle(draft: &Draft<Sectors>) -> Vec<Note> {
    let trial = Trial::of(draft);
    let (plan, empire) = (&trial.plan, &trial.plan.deeds.empire);
    let open_to = |order: &dyn Fn(Sector) -> Order| -> Vec<Sector> {
        Sector::all().into_iter().filter(|at| trial.add(order(*at)).is_some()).collect()
    };
    let mut notes = Vec::new();
    let mut add = |tiding: Tiding, sectors: &[Sector]| notes.push(tiding.note(sectors, draft.language));

    if plan.influence > 0 {
        let mut open = open_to(&|at| Order::Influence(at, Some(1)));
        open.sort_by_key(|at| plan.world().place(*at).owner() == Some(draft.player));
        add(Tiding::IdleInfluence(plan.influence), &open);
    }
    if plan.spoilt > 0 {
        add(Tiding::IdleFood(plan.spoilt), &[]);
    }
    for group in plan.deeds.groups.iter().filter(|group| !group.raiding) {
        let ships = group.idle.minus(group.staying);
        if !ships.is_empty() {
            add(Tiding::IdleShips(ships, group.at), &[group.at]);
        }
    }
    let shipyards_for = |class| open_to(&|at| Order::Build(Ships::only(class, 1), Some(at)));
    let shipyards =
        Class::ALL.into_iter().rev().map(shipyards_for).find(|at| !at.is_empty()).unwrap_or_default();
    if !shipyards.is_empty() {
        add(Tiding::IdleShipyards { yen: empire.yen, metal: empire.metal }, &shipyards);
    } else if trial.add(Order::BuyInfluence(1)).is_some() {
        add(Tiding::IdleYen(empire.yen), &[]);
    }
    let affordable: Vec<Technology> =
        Technology::ALL.into_iter().filter(|each| trial.add(Order::Research(*each)).is_some()).collect();
    if !affordable.is_empty() {
        add(Tiding::IdleScience(&affordable), &[]);
    }
    if empire.has(Technology::ReligiousLeader) && empire.ban.is_none() {
        add(Tiding::IdleLeader, &[]);
    }
    notes
}
