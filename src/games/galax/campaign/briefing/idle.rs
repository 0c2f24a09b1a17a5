//! Ships, weapons and repairs that a draft leaves unused.

use super::{Rover, note};
use crate::games::galax::Galax;
use crate::games::galax::campaign::order::{Deed, Idle};
use crate::games::galax::campaign::plan::{Plan, Voyage};
use crate::games::galax::campaign::power::Power;
use crate::games::galax::campaign::words::Line;
use crate::games::galax::campaign::world::World;
use crate::games::galax::numbers::Numbers;
use crate::games::galax::tables::Hull;
use crate::prelude::*;
use crate::turns::{Draft, Note};

pub fn idle(draft: &Draft<Galax>) -> Vec<Note> {
    let plan = Plan::new(draft.view, draft.player, draft.text);
    let (after, mut notes) = (plan.after_docking(), Vec::new());
    let rovers = Rover::enemies_of(draft.player, &draft.view.world, &draft.view.house_rules, Power::NONE);
    let numbers = &draft.view.house_rules.tables;
    for voyage in after.fleet(draft.player).filter_map(|(place, _)| plan.voyage(place)) {
        let ship = &voyage.ship;
        let lines = match &ship.carried_by {
            Some(host) if voyage.done.is_empty() => vec![Line::StaysAboard { ship, host }],
            None if voyage.done.is_empty() => vec![Line::NoOrder(ship)],
            _ => unfired(voyage, &rovers, numbers)
                .into_iter()
                .chain(unrepaired(voyage, &after, numbers))
                .collect(),
        };
        let hex = after.host_of(ship).unwrap_or(ship).hex;
        notes.extend(lines.iter().map(|line| note(line, &draft.view.players, Some(draft.player), [hex])));
    }
    notes
}

/// The weapons that could reach a hex in which an enemy may be.
fn unfired<'a>(voyage: &'a Voyage, rovers: &[Rover], numbers: &Numbers) -> Option<Line<'a>> {
    let ship = &voyage.ship;
    if ship.host().is_some() || voyage.does(|deed| *deed == Deed::Idle(Idle::HoldFire)) {
        return None;
    }
    let nearest =
        rovers.iter().map(|rover| rover.nearest_to(ship.hex)).min_by_key(|hex| hex.distance(ship.hex))?;
    let salvos: Vec<_> =
        voyage.battery.broadside().filter(|(weapon, _)| ship.reaches(*weapon, nearest, numbers)).collect();
    (!salvos.is_empty()).then_some(Line::Unfired { ship, salvos })
}

fn unrepaired<'a>(voyage: &'a Voyage, after: &'a World, numbers: &Numbers) -> Option<Line<'a>> {
    let station = &voyage.ship;
    if station.hull != Hull::Battlestation || voyage.does(|deed| matches!(deed, Deed::Repair(_))) {
        return None;
    }
    let (_, patient) = after.fleet(station.owner).find(|(place, ship)| {
        ship.hits < numbers.hull(ship.hull).hits
            && (*place == voyage.place || ship.host() == Some(&station.name))
    })?;
    Some(Line::NoRepair { station, patient })
}
