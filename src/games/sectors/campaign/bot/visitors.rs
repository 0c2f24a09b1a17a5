//! Where the rivals' ships may be when the moves end.

use super::survey::{Site, Survey, best_class, fleet_worth, wealth};
use crate::games::sectors::campaign::plan::Plan;
use crate::games::sectors::sector::Sector;
use crate::games::sectors::tables::{MAX_SHIPS, Ships};
use crate::prelude::*;
use crate::turns::PlayerId;

/// The chance that a fleet with something to attack stays where it is, and that one with nothing does.
const STAYS_BUSY: f64 = 0.35;
const STAYS_IDLE: f64 = 0.6;
/// The chance that a rival builds what it can, and the share of its wealth that it then spends.
const BUILDS: f64 = 0.6;
const ARMS_SHARE: f64 = 0.6;
/// Each costs battles to work out, so only the likeliest are kept for a sector.
const MOST_VISITORS: usize = 2;
const MOST_CHANCE: f64 = 0.95;

#[derive(Clone, Copy)]
pub struct Visitor {
    pub player: PlayerId,
    pub ships: Ships,
    pub moved: bool,
    pub chance: f64,
}

pub fn expected(survey: &Survey) -> Vec<(Sector, Visitor)> {
    let mut visits = Vec::new();
    for rival in &survey.rivals {
        for group in rival.deeds.groups.iter().filter(|group| !group.idle.is_empty()) {
            visits.extend(journeys(survey, rival, group.at, group.idle, 1.0));
        }
        if let Some((yard, ships)) = new_ships(survey, rival) {
            visits.extend(journeys(survey, rival, yard, ships, BUILDS));
        }
    }
    visits.sort_by(|(_, a), (_, b)| b.chance.total_cmp(&a.chance));
    visits
}

/// Visitors come likeliest first.
pub fn admit(visitors: &mut Vec<Visitor>, visitor: Visitor) {
    let room = MOST_CHANCE - visitors.iter().map(|known| known.chance).sum::<f64>();
    if visitors.len() < MOST_VISITORS && room > 0.0 {
        visitors.push(Visitor { chance: visitor.chance.min(room), ..visitor });
    }
}

/// What a rival may build, in its shipyard that is nearest to the player.
fn new_ships(survey: &Survey, rival: &Plan) -> Option<(Sector, Ships)> {
    let (world, numbers) = (rival.world(), survey.numbers());
    let class = best_class(numbers);
    let count = (ARMS_SHARE * wealth(rival) / fleet_worth(Ships::only(class, 1), numbers)) as u32;
    let yards =
        world.held_by(rival.deeds.player).map(|place| place.at).filter(|at| rival.may_build(*at).is_ok());
    let yard =
        yards.min_by_key(|yard| world.held_by(survey.player()).map(|own| own.at.distance(*yard)).min())?;
    (count > 0).then(|| (yard, Ships::only(class, count.min(MAX_SHIPS))))
}

/// A fleet stays, or picks among what it can reach in proportion to the harm that it would do there.
fn journeys(
    survey: &Survey,
    rival: &Plan,
    from: Sector,
    ships: Ships,
    exists: f64,
) -> Vec<(Sector, Visitor)> {
    let player = rival.deeds.player;
    let target = |site: &Site| {
        let distance = from.distance(site.place.at);
        let reaching =
            Ships::by_class(|class| if distance <= rival.range(class) { ships.of(class) } else { 0 });
        (distance > 0 && !reaching.is_empty())
            .then(|| (site.place.at, reaching, lure(survey, site, player, reaching)))
    };
    let targets: Vec<_> = survey.sites().iter().filter_map(target).filter(|(.., lure)| *lure > 0.0).collect();
    let total: f64 = targets.iter().map(|(.., lure)| lure).sum();
    let stays = if targets.is_empty() { STAYS_IDLE } else { STAYS_BUSY };
    let visit = |(at, ships, lure): (Sector, Ships, f64)| {
        (at, Visitor { player, ships, moved: true, chance: exists * (1.0 - stays) * lure / total })
    };
    let stay = (from, Visitor { player, ships, moved: false, chance: exists * stays });
    targets.into_iter().map(visit).chain([stay]).collect()
}

fn lure(survey: &Survey, site: &Site, rival: PlayerId, ships: Ships) -> f64 {
    let (place, numbers) = (site.place, survey.numbers());
    let prey =
        place.fleet.filter(|fleet| fleet.player != rival).map_or(0.0, |it| fleet_worth(it.ships, numbers));
    let is_open =
        place.owner().is_some_and(|owner| owner != rival) && survey.own.world().home_of(place.at).is_none();
    match (prey < fleet_worth(ships, numbers), is_open) {
        (true, true) => site.worth + 2.0 * prey,
        (true, false) => 2.0 * prey,
        (false, _) => 0.0,
    }
}
