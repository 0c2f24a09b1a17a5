//! The course of a battle (ruling 1).

use super::force::{Battle, Standing, Survivor, Volley, winner};
use super::words::{roles, unit};
use crate::battle::{Fought, Role, Sides, Stream, Winner};
use crate::games::sectors::Sectors;
use crate::games::sectors::tables::{Class, Structure};
use crate::games::sectors::words::{Saying, say};
use crate::prelude::*;

/// A step in which somebody fired.
#[apply(record)]
pub struct Step {
    pub round: u32,
    pub class: Class,
    pub attacker: Fire,
    pub defender: Fire,
}

/// One side's part in a step.
#[apply(record)]
pub struct Fire {
    pub rolls: Vec<Roll>,
    /// The hits that it scored.
    pub hits: u32,
    /// Whether its own shields stopped a hit.
    #[serde(default, skip_serializing_if = "is_default")]
    pub shielded: bool,
    /// The hits that they stopped besides that one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub also_shielded: u32,
    /// What it has after the step.
    pub left: Survivor,
    /// How many of the destroyers in `left` are damaged.
    #[serde(default, skip_serializing_if = "is_default")]
    pub damaged: u32,
    /// What else in `left` is damaged, under tables in which it takes several hits.
    #[serde(default, skip_serializing_if = "is_default")]
    pub also_damaged: Survivor,
}

#[apply(record)]
pub struct Roll {
    /// Absent for the ships' dice.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub structure: Option<Structure>,
    pub hits_on: u32,
    pub dice: Vec<u32>,
}

/// Where in a battle dice are thrown.
#[derive(Debug, Clone, Copy)]
pub struct Moment {
    pub round: u32,
    pub class: Class,
}

/// Throws a battle's dice.
pub trait Gunner {
    /// The hits of a volley that has dice.
    fn fire(&mut self, moment: Moment, role: Role, volley: Volley) -> Result<u32>;

    /// Hears how each step ended.
    fn after(&mut self, _moment: Moment, _hits: Sides<u32>, _standings: Sides<Standing>) {}
}

pub fn run(battle: &Battle, gunner: &mut dyn Gunner) -> Result<(Winner, Sides<Standing>)> {
    let mut standings = Sides::by_role(|role| battle.combatant(role).fresh());
    let mut round = 0;
    loop {
        round += 1;
        for class in Class::ALL {
            if let Some(winner) = winner(standings) {
                return Ok((winner, standings));
            }
            if class.of(standings.attacker.hulls) + class.of(standings.defender.hulls) > 0 {
                standings = step(battle, Moment { round, class }, standings, gunner)?;
            }
        }
    }
}

fn step(
    battle: &Battle,
    moment: Moment,
    before: Sides<Standing>,
    gunner: &mut dyn Gunner,
) -> Result<Sides<Standing>> {
    let mut hits = Sides::<u32>::default();
    for role in Role::BOTH {
        for volley in battle.combatant(role).volleys(moment.class, *before.of(role)) {
            if volley.dice > 0 {
                *hits.of_mut(role) += gunner.fire(moment, role, volley)?;
            }
        }
    }
    let overflow = battle.house_rules.overflow;
    let after = Sides::by_role(|role| before.of(role).hit(*hits.of(role.other()), moment.class, overflow));
    gunner.after(moment, hits, after);
    Ok(after)
}

/// Throws each die, and writes the working.
struct Scribe<'a, 'dice> {
    battle: &'a Battle,
    dice: &'a mut Stream<'dice>,
    shields: Sides<u32>,
    rolls: Sides<Vec<Roll>>,
    steps: Vec<Step>,
}

impl Gunner for Scribe<'_, '_> {
    fn fire(&mut self, Moment { round, class }: Moment, role: Role, volley: Volley) -> Result<u32> {
        let Volley { hits_on, sides, structure, .. } = volley;
        let language = self.dice.language();
        let (side, unit) = (*roles(language).of(role), unit(class, structure, language));
        let purpose = say(Saying::Purpose { round, side, unit }, language);
        let dice = (0..volley.dice).map(|_| self.dice.roll(sides, &purpose)).collect::<Result<Vec<u32>>>()?;
        let hits = dice.iter().filter(|die| **die >= hits_on).count() as u32;
        self.rolls.of_mut(role).push(Roll { structure, hits_on, dice });
        Ok(hits)
    }

    fn after(&mut self, Moment { round, class }: Moment, hits: Sides<u32>, standings: Sides<Standing>) {
        let Sides { attacker, defender } = Sides::by_role(|role| {
            let (force, standing) = (self.battle.combatant(role), *standings.of(role));
            let stopped =
                core::mem::replace(self.shields.of_mut(role), standing.shields()) - standing.shields();
            let damaged = force.damaged(standing);
            Fire {
                rolls: core::mem::take(self.rolls.of_mut(role)),
                hits: *hits.of(role),
                shielded: stopped > 0,
                also_shielded: stopped.saturating_sub(1),
                left: force.left(standing),
                damaged: damaged.destroyers,
                also_damaged: Survivor { destroyers: 0, ..damaged },
            }
        });
        self.steps.push(Step { round, class, attacker, defender });
    }
}

pub fn work(battle: Battle, dice: &mut Stream) -> Result<Fought<Sectors>> {
    let shields = Sides::by_role(|role| battle.combatant(role).fresh().shields());
    let mut scribe = Scribe { battle: &battle, dice, shields, rolls: Sides::default(), steps: Vec::new() };
    let (winner, standings) = run(&battle, &mut scribe)?;
    let survivors = Sides::by_role(|role| battle.combatant(role).left(*standings.of(role)));
    let steps = scribe.steps;
    Ok(Fought { battle, winner, survivors, steps })
}
