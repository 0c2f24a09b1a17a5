//! The orders that could be added to a draft.

mod candidates;
mod fields;

use self::candidates::{Candidate, Proposer};
use super::order::Order;
use super::plan::Trial;
use super::tables::RESOURCES;
use super::words::Wording;
use crate::base::input::unknown;
use crate::games::galaxy2::Galaxy2;
use crate::orders::{Amount, Cost, Offer};
use crate::prelude::*;
use crate::text::same_name;
use crate::turns::Draft;

/// `at` is one of the player's planets or forces, for what it can do; or a rival or something of a rival's, for what
/// can be done about it.
pub fn offers(draft: &Draft<Galaxy2>, at: Option<&str>) -> Result<Vec<Offer>> {
    let wording = Wording::new(draft.view, Some(draft.player));
    let Some(mut trial) = Trial::new(draft.view, draft.player, draft.text) else { return Ok(Vec::new()) };
    let mut candidates = Proposer::new(draft, &trial).all();
    if let Some(at) = at {
        let name = full_name(draft, &trial, &wording, at)?;
        candidates.retain(|candidate| candidate.is_about(&name, &wording));
    }
    Ok(candidates.into_iter().filter_map(|candidate| offer(&mut trial, &wording, candidate)).collect())
}

/// As readings spell it. A rival's planet or force may be named without its owner.
fn full_name(draft: &Draft<Galaxy2>, trial: &Trial, wording: &Wording, at: &str) -> Result<String> {
    let (world, me) = (&draft.view.world, draft.player);
    let own = world[me].names().chain(trial.world()[me].names()).map(|name| (me, Some(name.to_owned())));
    let planets = world.known_planets(Some(me)).into_iter().map(|site| (site.owner, Some(site.planet)));
    let forces = world.known_forces(me).into_iter().map(|(owner, _, name)| (owner, Some(name)));
    let things =
        own.chain(draft.view.players.ids().map(|player| (player, None))).chain(planets).chain(forces);
    let names: Vec<_> = things.map(|(owner, name)| (wording.subject(owner, name.as_deref()), name)).collect();
    let is_it = |(full, short): &&(String, Option<String>)| {
        same_name(full, at) || short.as_ref().is_some_and(|short| same_name(short, at))
    };
    names.iter().find(is_it).map(|(full, _)| full.clone()).ok_or_else(|| {
        let known: Vec<&str> = names.iter().map(|(full, _)| full.as_str()).collect();
        unknown(ErrorCode::UnknownName, "planet, force or empire", at, &known)
    })
}

fn offer(trial: &mut Trial, wording: &Wording, candidate: Candidate) -> Option<Offer> {
    let Candidate { order, at, bound } = candidate;
    let range = match bound {
        Some(bound) => Some(legal_range(bound, |number| trial.cost(&order.with_number(number)).is_some())?),
        None => None,
    };
    let amount = range.map(|(least, most)| amount(wording, &order, least, most));
    let order = range.map_or_else(|| order.clone(), |(_, most)| order.with_number(most));
    let costs = RESOURCES.iter().zip(trial.cost(&order)?).filter(|(_, amount)| *amount != 0);
    Some(Offer {
        reading: wording.reading(&order),
        group: order.form(),
        label: wording.label(&order),
        at,
        target: wording.target(&order),
        subject: order.subject(),
        cost: costs.map(|(row, amount)| Cost { resource: row.name.into(), amount }).collect(),
        amount,
        ..Offer::default()
    })
}

/// The numbers up to `bound` that are legal. Spending has a largest one, and collecting a least.
fn legal_range(bound: u32, mut is_legal: impl FnMut(u32) -> bool) -> Option<(u32, u32)> {
    let (mut legal, mut illegal) = match (bound > 0 && is_legal(1), bound > 0 && is_legal(bound)) {
        (true, true) => return Some((1, bound)),
        (true, false) => (1, bound),
        (false, true) => (bound, 1),
        (false, false) => return None,
    };
    let is_from_one = legal == 1;
    while legal.abs_diff(illegal) > 1 {
        let middle = legal.midpoint(illegal);
        *(if is_legal(middle) { &mut legal } else { &mut illegal }) = middle;
    }
    Some(if is_from_one { (1, legal) } else { (legal, bound) })
}

/// The number stands where the readings for two numbers differ.
fn amount(wording: &Wording, order: &Order, least: u32, most: u32) -> Amount {
    let [two, three] = [2, 3].map(|number| wording.reading(&order.with_number(number)));
    let at = two.bytes().zip(three.bytes()).take_while(|(a, b)| a == b).count();
    let (before, after) = (two.get(..at).unwrap_or_default(), two.get(at + 1..).unwrap_or_default());
    Amount { least, most, before: before.into(), after: after.into() }
}
