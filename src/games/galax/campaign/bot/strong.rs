//! The strong bot's turn: it guesses where ships will be, then moves and aims each of its own.

use super::charge::haven;
use super::guess::Guesses;
use super::gunner::{Aimed, Gunner};
use super::pilot::{Flight, Pilot};
use crate::base::dice::Rng;
use crate::base::limits;
use crate::games::galax::Galax;
use crate::games::galax::campaign::order::{Deed, Fire, Idle, Sight, Track};
use crate::games::galax::campaign::power::Power;
use crate::games::galax::campaign::ship::Ship;
use crate::games::galax::campaign::words::{Manner, Purpose, Reason};
use crate::games::galax::campaign::world::Preference;
use crate::games::galax::tables::Hull;
use crate::prelude::*;
use crate::text::words::joined;
use crate::turns::{Idea, PlayerId, State};

/// A ship minds this many of the nearest enemies.
const FOES: usize = 4;
/// A convoy's transport counts as so many hexes nearer than it is.
const CONVOY_DRAW: u32 = 8;
/// In steps of the inner loops. Guessing may take a third. Ships that the work does not reach get no orders, and by
/// the standard tables that takes a fleet of hundreds.
const MOST_WORK: usize = 6_000_000;

/// A ship at its place in the world's list.
type Placed<'a> = (usize, &'a Ship);

pub fn strong_turn(view: &State<Galax>, player: PlayerId, rng: &mut Rng) -> Vec<Idea> {
    let (mut guesses, mut work, mut fleet) = (Guesses::default(), 0, Vec::new());
    for (place, ship) in view.world.fleet(player) {
        if work > MOST_WORK / 3 {
            break;
        }
        let foes = foes(view, ship);
        let guessed = foes.iter().map(|(foe, _)| *foe).chain([place]);
        work += view.world.ships.len() + guessed.map(|ship| guesses.make(view, ship, rng)).sum::<usize>();
        fleet.push(((place, ship), foes));
    }
    // Shots land in the order written, so others' missiles can clear the way for a nuke.
    fleet.sort_by_key(|((_, ship), _)| ship.nukes > 0);
    let (pilot, mut gunner) =
        (Pilot::new(view, player, &guesses), Gunner::new(view, player, &guesses, &mut work));
    let (mut ideas, mut bytes) = (Vec::new(), 0);
    for ((place, ship), foes) in fleet {
        let Some(flight) = pilot.fly(ship, &foes, rng, &mut work) else { continue };
        let marks: Vec<_> = foes.iter().map(|&(foe, _)| (foe, guesses.of(foe))).collect();
        let moved = Ship { hex: flight.course.end.hex, ..ship.clone() };
        let shots = if flight.power.weapons { Vec::new() } else { gunner.aim(moved, &marks, &mut work) };
        let purpose = purpose(view, (place, ship), &flight, &foes, &guesses);
        let idea = idea(view, (place, ship), &flight, &shots, purpose);
        bytes += idea.orders.len() + 1;
        if bytes > limits::ORDER_BYTES || (work > MOST_WORK && !ideas.is_empty()) {
            break;
        }
        ideas.push(idea);
    }
    ideas
}

/// The chief one first. A carried squad is left out, as it may well stay aboard.
fn foes<'a>(view: &'a State<Galax>, ship: &Ship) -> Vec<Placed<'a>> {
    let remoteness = |(place, foe): &Placed| {
        let draw = if haven(&view.world, foe).is_some() { 0 } else { CONVOY_DRAW };
        (foe.hex.distance(ship.hex) + draw, *place)
    };
    let mut foes: Vec<Placed> = view.world.enemies(ship.owner).collect();
    if foes.len() > FOES {
        foes.select_nth_unstable_by_key(FOES, remoteness);
        foes.truncate(FOES);
    }
    foes.sort_by_key(remoteness);
    foes
}

fn purpose<'a>(
    view: &State<Galax>,
    (place, ship): Placed,
    flight: &Flight,
    foes: &[Placed<'a>],
    guesses: &Guesses,
) -> Purpose<'a> {
    let end = flight.course.end.hex;
    let manner = guesses.of(place).iter().find(|it| it.hex == end).map_or(Manner::Slipping, |it| it.manner);
    let is_exposed = foes.iter().any(|&(foe, enemy)| {
        let reaches = |from, weapon| {
            view.house_rules.tables.band(weapon, end.distance(from), enemy.hull.row().fighter).is_some()
        };
        guesses.of(foe).iter().any(|it| enemy.weapons.iter().any(|mount| reaches(it.hex, mount.row().fires)))
    });
    match (haven(&view.world, ship), foes.first()) {
        (Some(edge), _) => Purpose::Convoy(edge),
        _ if end == ship.hex => Purpose::Stay,
        _ if is_exposed && manner == Manner::Slipping => Purpose::Dodge,
        (_, Some((_, foe))) if end.distance(foe.hex) < ship.hex.distance(foe.hex) => Purpose::Close(foe),
        _ => Purpose::Shift,
    }
}

fn idea(
    view: &State<Galax>,
    (place, ship): Placed,
    flight: &Flight,
    shots: &[Aimed],
    purpose: Purpose,
) -> Idea {
    let Flight { course, power } = flight;
    let mut deeds = Vec::new();
    deeds.extend(ship.carried_by.is_some().then_some(Deed::Launch));
    deeds.extend((*power != Power::NONE).then_some(Deed::Transfer(*power)));
    deeds.push(match course.maneuvers.as_slice() {
        [] if ship.docked_with.is_some() => Deed::Undock,
        [] => Deed::Idle(Idle::Hold),
        maneuvers => Deed::Move(maneuvers.into()),
    });
    deeds.extend(shots.iter().map(|aimed| shot(view, ship, aimed)));
    // Repair comes after damage, so even a whole station may need it.
    deeds.extend((ship.hull == Hull::Battlestation).then_some(Deed::Repair(place)));
    let aims: Vec<_> = shots.iter().map(|aimed| (aimed.sight, aimed.guessed)).collect();
    let hexes = [course.end.hex].into_iter().chain(aims.iter().map(|(_, guessed)| guessed.hex));
    Idea {
        orders: joined(deeds.iter().map(|deed| deed.reading(place, &view.world)), "\n"),
        why: Reason { ship, end: course.end.hex, power: *power, purpose, aims: &aims }.say(&view.players),
        hexes: hexes.map(|hex| hex.to_string()).collect(),
    }
}

fn shot(view: &State<Galax>, ship: &Ship, Aimed { sight, salvos, guessed }: &Aimed) -> Deed {
    let salvos = salvos.clone();
    match *sight {
        Sight::Hex(at) => Deed::Fire(Fire { salvos, at, preference: None }),
        Sight::Ship(quarry, range) => Deed::Track(Track {
            salvos,
            quarry,
            called: Preference::naming(view, ship.owner, guessed.ship),
            range,
        }),
    }
}
