//! The cheapest shots for each chance of destroying a ship.

use crate::games::galax::battle::odds::tolls;
use crate::games::galax::battle::{Shot, Target};
use crate::games::galax::numbers::Numbers;
use crate::games::galax::tables::{SHIELDS, Shield, Sixths, WEAPONS, Weapon};
use crate::prelude::*;

/// No dice that could all come up 1 are called certain, however the sums round.
const NEARLY_SURE: f64 = 1.0 - 1e-9;

/// A weapon that reaches.
#[derive(Clone, Copy)]
struct Arm {
    shot: Shot,
    /// Its mount and its round, in sixths.
    cost: i64,
    /// 0 if it destroys outright.
    dice: u32,
}

impl Arm {
    fn shield(&self) -> Shield {
        self.shot.weapon.row().stopped_by
    }
}

/// Shots in the order in which they are to land.
#[derive(Clone, Default)]
pub(super) struct Load {
    pub cost: i64,
    pub shots: Vec<Shot>,
}

impl Load {
    fn with(&self, arm: Arm, count: u32) -> Self {
        let shots = [self.shots.as_slice(), &vec![arm.shot; count as usize]].concat();
        Self { cost: self.cost + arm.cost * i64::from(count), shots }
    }

    /// The cheaper is better, and then the shorter.
    fn rank(&self) -> (i64, usize) {
        (self.cost, self.shots.len())
    }
}

pub(super) struct Armoury<'a> {
    arms: Vec<Arm>,
    target: &'a Target,
    /// The chance of a kill by each number of dice.
    kills: Vec<f64>,
}

impl<'a> Armoury<'a> {
    pub fn new(target: &'a Target, range: u32, fighter: bool, numbers: &Numbers) -> Self {
        let arm = |weapon: Weapon| {
            let (band, round) = (numbers.band(weapon, range, fighter)?, numbers.round(weapon));
            let cost = Sixths::points(numbers.mount_cost(weapon.row().mount)).0 + round.unwrap_or_default().0;
            let can_carry = !fighter || round.is_none() || numbers.fighter_rounds > 0;
            can_carry.then_some(Arm { shot: Shot { weapon, range, fighter }, cost, dice: band.dice })
        };
        let kills = tolls(target.hits(), numbers.die)
            .take(target.hits() as usize)
            .map(|toll| toll.kill.min(NEARLY_SURE));
        Self { arms: WEAPONS.iter().filter_map(|row| arm(row.id)).collect(), target, kills: kills.collect() }
    }

    pub fn without_nukes(mut self) -> Self {
        self.arms.retain(|arm| arm.shot.weapon != Weapon::Nuke);
        self
    }

    /// Loads with their chances, cheapest first, each likelier than all before it.
    pub fn frontier(&self) -> Vec<(Load, f64)> {
        let mut loads = Vec::new();
        for kinds in 1..1 << SHIELDS.len() {
            let arms: Vec<Arm> =
                self.arms.iter().copied().filter(|arm| kinds >> arm.shield() as u32 & 1 == 1).collect();
            self.add_loads(&arms, &mut loads);
        }
        loads.sort_by(|(one, first), (other, second)| {
            one.rank().cmp(&other.rank()).then(second.total_cmp(first))
        });
        let mut best = 0.0;
        loads.retain(|(_, chance)| {
            let is_better = *chance > best;
            best = chance.max(best);
            is_better
        });
        loads
    }

    /// The cheapest load for each number of dice, after all the shields that these arms meet have been shot away.
    fn add_loads(&self, arms: &[Arm], loads: &mut Vec<(Load, f64)>) {
        let mut opening = Load::default();
        for row in &SHIELDS {
            if let Some(cheapest) =
                arms.iter().filter(|arm| arm.shield() == row.id).min_by_key(|arm| arm.cost)
            {
                opening = opening.with(*cheapest, self.target.shields.of(row.id));
            }
        }
        loads.extend(arms.iter().filter(|arm| arm.dice == 0).map(|arm| (opening.with(*arm, 1), 1.0)));
        let most = self.kills.len() + arms.iter().map(|arm| arm.dice as usize).max().unwrap_or(0);
        let mut by_dice = vec![Some(opening)];
        for dice in 1..most {
            let last_shot =
                |arm: &Arm| Some(by_dice.get(dice.checked_sub(arm.dice as usize)?)?.as_ref()?.with(*arm, 1));
            let cheapest = arms.iter().filter_map(last_shot).min_by_key(Load::rank);
            loads.extend(cheapest.clone().map(|load| (load, self.kills.get(dice).copied().unwrap_or(1.0))));
            by_dice.push(cheapest);
        }
    }
}
