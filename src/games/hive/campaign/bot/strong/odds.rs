//! How battles are judged: roughly to size a force, and by the exact odds to decide on it.

use crate::games::hive::battle::Battle;
use crate::games::hive::battle::odds::{exact, exact_work};
use crate::games::hive::battle::round::WHOLE;

/// The exact odds of one turn take at most about 20 ms.
const MOST_WORK: u64 = 30_000_000;
/// What setting up any exact odds counts for.
const LEAST_WORK: u64 = 200_000;
/// Losses go by the square of the numbers. A side with so many times the other's strength wins nine times in ten.
const SURE_EDGE: u32 = 3;

/// The units that win about nine times in ten against `enemies` with that bonus.
pub fn to_beat(enemies: u32, bonus: u32) -> u32 {
    let square = u64::from(SURE_EDGE * (WHOLE + bonus)) * u64::from(enemies).pow(2) / u64::from(WHOLE);
    square.isqrt() as u32 + 1
}

/// The units with that bonus that are a match for `enemies`.
pub fn to_match(enemies: u32, bonus: u32) -> u32 {
    let square = u64::from(enemies).pow(2) * u64::from(WHOLE) / u64::from(WHOLE + bonus);
    (square.isqrt() as u32).max(enemies.min(1))
}

/// Gives exact odds until its work runs out.
#[derive(Default)]
pub struct Oracle {
    work: u64,
}

impl Oracle {
    pub fn exact_chance(&mut self, battle: &Battle) -> Option<f64> {
        let work = self.work + exact_work(battle).max(LEAST_WORK);
        (work <= MOST_WORK).then(|| {
            self.work = work;
            exact(battle, &mut |_| {}).attacker
        })
    }

    /// The attacker's chance. The work is kept for battles that are in doubt.
    pub fn chance(&mut self, battle: &Battle) -> f64 {
        let rough = rough_chance(battle);
        if (0.3..0.85).contains(&rough) { self.exact_chance(battle).unwrap_or(rough) } else { rough }
    }
}

fn rough_chance(battle: &Battle) -> f64 {
    let lines = battle.lines(crate::battle::Sides { attacker: battle.attacker.airwings, defender: 0 });
    let [attack, defence] = [lines.attacker, lines.defender].map(|line| {
        let strength = f64::from(line.fighters * line.fighters) * f64::from(WHOLE + line.bonus);
        strength * strength
    });
    attack / (attack + defence).max(1.0)
}
