//! The strong bot's moves: to where a ship does most and is least expected.

use alloc::collections::BTreeMap;

use super::charge::{charges, haven, turns_to_close};
use super::guess::{COURSE_WORK, Guesses, Likely, luck, worth};
use crate::base::dice::Rng;
use crate::games::galax::Galax;
use crate::games::galax::campaign::helm::Course;
use crate::games::galax::campaign::map::Spot;
use crate::games::galax::campaign::plan::Battery;
use crate::games::galax::campaign::power::Power;
use crate::games::galax::campaign::ship::Ship;
use crate::prelude::*;
use crate::turns::{PlayerId, State};

/// The chance of fire at a hex that nothing points to.
const STRAY_FIRE: f64 = 0.02;
/// The most by which it takes a hex to be more exposed than it seems, which is what mixes its moves.
const WHIM: f64 = 0.1;
/// A hex nearer to the enemy is worth this share of a ship's best volley. It grows by as much every so many turns, to end a game.
const PULL: f64 = 0.025;
const TURNS_TO_GROW: f64 = 15.0;
/// Two sides that only dodge never hit. So after some turns a ship charges now and then, with this chance in percent.
const PATIENT_TURNS: u32 = 15;
const IMPATIENCE_A_TURN: u32 = 3;
const MOST_IMPATIENCE: u32 = 60;
/// Closer than this, a ship gains nothing by closing.
const CLOSE: u32 = 2;
const DANGER_WITHOUT_SHIELDS: f64 = 1.5;
/// A side that leads in a game with a turn limit has only to last.
const CAUTION_IN_THE_LEAD: f64 = 2.5;

pub(super) struct Flight {
    pub course: Course,
    pub power: Power,
}

pub(super) struct Pilot<'a> {
    view: &'a State<Galax>,
    guesses: &'a Guesses,
    /// How many of the side's ships the enemy may expect in each hex.
    expected: BTreeMap<Spot, f64>,
    caution: f64,
}

/// One near enemy: where it may be, and what either ship's volley is worth at each range.
struct Duel<'a> {
    hexes: &'a [Likely],
    /// The chance of the best guess at it.
    mark: f64,
    dealt: Vec<f64>,
    taken: Vec<f64>,
}

impl Duel<'_> {
    fn mean(&self, from: Spot, by_range: &[f64]) -> f64 {
        self.hexes
            .iter()
            .filter_map(|it| Some(it.chance * by_range.get(from.distance(it.hex) as usize)?))
            .sum()
    }
}

/// What one ship's volley takes off another's worth, at each range that it reaches.
fn punch(view: &State<Galax>, firer: &Ship, target: &Ship) -> Vec<f64> {
    let (numbers, fighter) = (&view.house_rules.tables, firer.hull.row().fighter);
    let salvos: Vec<_> = Battery::of(firer).broadside_with_nukes();
    let (worth, die) = (worth(view, target), f64::from(numbers.die + 1) / 2.0);
    let at = |range| {
        let share = |&(weapon, count): &(_, u32)| {
            let share = match numbers.band(weapon, range, fighter)?.dice {
                0 => 1.0 / f64::from(target.shields.jammer + 1),
                dice => (f64::from(dice) * die / f64::from(target.hits)).min(1.0),
            };
            Some(f64::from(count) * share * worth)
        };
        salvos.iter().filter_map(share).reduce(|sum, share| sum + share)
    };
    (0..).map_while(at).collect()
}

fn leads(view: &State<Galax>, player: PlayerId) -> bool {
    let worth = |side| {
        view.world.fleet(side).map(|(_, ship)| ship.worth_in_sixths(&view.house_rules.tables)).sum::<u32>()
    };
    view.players.playing().all(|other| other == player || worth(other) < worth(player))
}

impl<'a> Pilot<'a> {
    pub fn new(view: &'a State<Galax>, player: PlayerId, guesses: &'a Guesses) -> Self {
        let mut expected = BTreeMap::new();
        for likely in view.world.fleet(player).flat_map(|(place, _)| guesses.of(place)) {
            *expected.entry(likely.hex).or_insert(0.0) += likely.chance;
        }
        let is_safe = view.world.turn_limit.is_some() && leads(view, player);
        Self { view, guesses, expected, caution: if is_safe { CAUTION_IN_THE_LEAD } else { 1.0 } }
    }

    /// `foes` are the enemies that matter to the ship, the chief one first. It adds to `work`.
    pub fn fly(
        &self,
        ship: &Ship,
        foes: &[(usize, &Ship)],
        rng: &mut Rng,
        work: &mut usize,
    ) -> Option<Flight> {
        let State { world, house_rules: rules, .. } = self.view;
        let (usual, spare) = (world.helm_under(ship, rules).moves, Power::spare(ship, rules));
        let courses = world.utmost_helm(ship, rules, Power::NONE).courses();
        let powers = |course: &Course| {
            let needed = (course.maneuvers.len() as u32).saturating_sub(usual);
            let all = [Power::NONE, Power::WEAPONS, Power::SHIELDS, Power::BOTH].into_iter();
            all.filter(move |power| power.moves() == needed && power.without(spare) == Power::NONE)
        };
        let impatience =
            (self.view.turn.saturating_sub(PATIENT_TURNS) * IMPATIENCE_A_TURN).min(MOST_IMPATIENCE);
        let is_impatient = impatience > 0 && world.turn_limit.is_none() && rng.percent(impatience);
        if is_impatient && haven(world, ship).is_none() {
            let unboosted = world.helm_under(ship, rules).courses();
            let course = rng.pick(&charges(world, ship, unboosted))?.clone();
            return Some(Flight { course, power: Power::NONE });
        }
        if haven(world, ship).is_some() {
            let course = charges(world, ship, courses).into_iter().next()?;
            return Some(Flight { power: powers(&course).next()?, course });
        }
        let duels: Vec<Duel> = foes.iter().map(|&(place, foe)| self.duel(ship, foe, place)).collect();
        *work += COURSE_WORK * courses.len();
        let (mut prospects, mut best) = (BTreeMap::new(), None::<(f64, Flight)>);
        for course in courses {
            let (offence, danger) = *prospects.entry(course.end.hex).or_insert_with(|| {
                *work += 2 * duels.iter().map(|duel| duel.hexes.len()).sum::<usize>();
                self.prospect(course.end.hex, &duels, rng)
            });
            let lag = self.lag(&course, foes, &duels);
            for power in powers(&course) {
                let danger = danger * if power.shields { DANGER_WITHOUT_SHIELDS } else { 1.0 };
                let score = if power.weapons { 0.0 } else { offence } - danger - lag;
                if best.as_ref().is_none_or(|(known, _)| score > *known) {
                    best = Some((score, Flight { course: course.clone(), power }));
                }
            }
        }
        best.map(|(_, flight)| flight)
    }

    fn duel(&self, ship: &Ship, foe: &Ship, place: usize) -> Duel<'a> {
        let hexes = self.guesses.of(place);
        let mark = hexes.iter().map(|it| it.chance).fold(0.0, f64::max);
        Duel { hexes, mark, dealt: punch(self.view, ship, foe), taken: punch(self.view, foe, ship) }
    }

    /// What a ship can expect to deal from a hex, and to take there.
    fn prospect(&self, hex: Spot, duels: &[Duel], rng: &mut Rng) -> (f64, f64) {
        let offence = duels.iter().map(|duel| duel.mark * duel.mean(hex, &duel.dealt)).fold(0.0, f64::max);
        let fire =
            duels.iter().map(|duel| duel.mean(hex, &duel.taken)).sum::<f64>() / duels.len().max(1) as f64;
        let exposure = self.expected.get(&hex).unwrap_or(&0.0).min(1.0) + STRAY_FIRE + WHIM * luck(rng);
        (offence, self.caution * exposure * fire)
    }

    /// What it costs to end far from the chief foe, or facing away from it.
    fn lag(&self, Course { end, .. }: &Course, foes: &[(usize, &Ship)], duels: &[Duel]) -> f64 {
        let Some(((_, foe), duel)) = foes.first().zip(duels.first()) else { return 0.0 };
        let turns = turns_to_close(self.view.world.map, end, |hex| hex.distance(foe.hex));
        let hexes = f64::from(end.hex.distance(foe.hex).saturating_sub(CLOSE)) + f64::from(turns) / 2.0;
        let urgency = 1.0 + f64::from(self.view.turn) / TURNS_TO_GROW;
        PULL * urgency * hexes * duel.dealt.first().unwrap_or(&0.0)
    }
}
