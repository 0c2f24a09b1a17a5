//! The points on which the rules can be read in more than one way.

use super::numbers::Numbers;
use crate::battle::describe::{Choice, Field, HouseRule};
use crate::battle::tuning::Tuned;
use crate::prelude::*;

#[apply(record)]
#[derive(Copy, Default)]
#[serde(default)]
pub struct HouseRules {
    pub flank: Flank,
    pub aura_cancel: AuraCancel,
    pub casualty_floor: CasualtyFloor,
    pub battles: BattleDay,
    pub relief: Relief,
    pub victory: Victory,
    /// The first day on which an empire can win, or lose its homeworld.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub earliest_victory: Option<u32>,
    /// The numbers that differ from the rulebook's.
    #[serde(skip_serializing_if = "is_default")]
    pub tables: Tuned<Numbers>,
}

/// Where a winning column's flank bonus goes.
#[apply(ids)]
#[derive(Default)]
pub enum Flank {
    #[default]
    Rolling,
    Adjacent,
    Wing,
}

/// What is lost when an Artillery's or a Command Ship's special is cancelled.
#[apply(ids)]
#[derive(Default)]
pub enum AuraCancel {
    #[default]
    Whole,
    Column,
}

/// When casualties are raised to 0.
#[apply(ids)]
#[derive(Default)]
pub enum CasualtyFloor {
    #[default]
    Last,
    Twice,
}

/// When a declared battle is fought.
#[apply(ids)]
#[derive(Default)]
pub enum BattleDay {
    #[default]
    NextDay,
    AtOnce,
}

/// Who counts as the attacker in a fight to break a blockade.
#[apply(ids)]
#[derive(Default)]
pub enum Relief {
    #[default]
    Reliever,
    Blockader,
}

/// Whether exactly the winning share of the colonized planets wins.
#[apply(ids)]
#[derive(Default)]
pub enum Victory {
    #[default]
    MoreThan,
    AtLeast,
}

pub fn describe() -> Vec<HouseRule> {
    let rule = |id, name, explanation, choices: &[(&str, &str)]| {
        Field::choice(id, name, choices.iter().map(|(id, name)| Choice::new(id, name)).collect())
            .explained(explanation)
    };
    vec![
        HouseRule::of_battles(rule(
            "flank",
            "Flank bonus",
            "Rolling: a winner passes the bonus inward, with the flank it received. Adjacent: it passes just the bonus. \
             Wing: it gives the bonus to every column between it and the centre, and to the centre.",
            &[("rolling", "rolling"), ("adjacent", "adjacent"), ("wing", "wing")],
        )),
        HouseRule::of_battles(rule(
            "auraCancel",
            "Cancelled support",
            "When Artillery or a Command Ship is cancelled, its support is gone in the whole force, or in its own column only.",
            &[("whole", "whole force"), ("column", "one column")],
        )),
        HouseRule::of_battles(rule(
            "casualtyFloor",
            "Casualty floor",
            "Casualties below 0 are raised to 0 after specials, or twice: before specials too.",
            &[("last", "last"), ("twice", "twice")],
        )),
        HouseRule::of_campaign(rule(
            "battles",
            "Battles",
            "An attack is fought the next day, so that the defender can answer it, or at once by standing orders.",
            &[("next-day", "next day"), ("at-once", "at once")],
        )),
        HouseRule::of_campaign(rule(
            "relief",
            "Attacker in a relief",
            "Which fleet uses its attack bonuses in a fight to break a blockade.",
            &[("reliever", "reliever"), ("blockader", "blockader")],
        )),
        HouseRule::of_campaign(rule(
            "victory",
            "Victory",
            "Winning takes more than the winning share of the colonized planets, or at least that share. Of 30 planets, a share of two thirds makes that 21 or 20.",
            &[("more-than", "more than the share"), ("at-least", "at least the share")],
        )),
        HouseRule::of_campaign(Field::number("earliestVictory", "Earliest day of victory").explained(
            "Before this day no share of the planets wins, and no homeworld can be invaded or blockaded.",
        )),
    ]
}
