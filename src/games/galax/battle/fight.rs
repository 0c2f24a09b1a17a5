//! A volley, shot by shot.

use super::force::{Battle, Impact, Shields, Shot};
use crate::battle::{Fought, Stream, Winner};
use crate::games::galax::Galax;
use crate::games::galax::tables::Shield;
use crate::prelude::*;

/// One shot as it lands.
#[apply(record)]
pub struct Step {
    pub shot: Shot,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stopped_by: Option<Shield>,
    pub rolls: Vec<u32>,
    /// The sum of the rolls; for a nuke, all the hits that were left.
    pub damage: u32,
    pub hits_left: u32,
}

#[apply(record)]
pub struct Survivors {
    pub attacker: Untouched,
    pub defender: Condition,
}

/// Nothing fires back in a volley.
#[apply(record)]
pub struct Untouched {}

#[apply(record)]
pub struct Condition {
    pub hits: u32,
    pub shields: Shields,
}

/// Every shot lands and rolls, even at a ship that is already lost: wrecks are removed only at the end of a turn.
pub fn fire(battle: Battle, dice: &mut Stream) -> Result<Fought<Galax>> {
    let (mut hits, mut shields) = (battle.defender.hits(), battle.defender.shields);
    let (numbers, mut steps) = (&battle.house_rules.tables, Vec::new());
    for (index, &shot) in battle.attacker.shots.iter().enumerate() {
        let mut step = Step { shot, stopped_by: None, rolls: Vec::new(), damage: 0, hits_left: 0 };
        match shields.meet_under(shot, numbers) {
            Impact::Stopped(shield) => step.stopped_by = Some(shield),
            Impact::Destroys => step.damage = hits,
            Impact::Dice(count) => {
                for die in 1..=count {
                    let (number, weapon) = (index + 1, shot.weapon.name());
                    step.rolls.push(
                        dice.roll(
                            numbers.die,
                            &format_args!("shot {number}, {weapon}, die {die} of {count}"),
                        )?,
                    );
                }
                step.damage = step.rolls.iter().sum();
            }
        }
        hits = hits.saturating_sub(step.damage);
        steps.push(Step { hits_left: hits, ..step });
    }
    let winner = if hits == 0 { Winner::Attacker } else { Winner::Defender };
    let survivors = Survivors { attacker: Untouched {}, defender: Condition { hits, shields } };
    Ok(Fought { battle, winner, survivors, steps })
}
