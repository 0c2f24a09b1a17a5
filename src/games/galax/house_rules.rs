//! The points on which tables differ.

use super::numbers::Numbers;
use crate::battle::Tuned;
use crate::battle::describe::{Choice, Field, FieldKind, HouseRule};
use crate::prelude::*;

#[apply(record)]
#[derive(Copy, Default)]
#[serde(default)]
pub struct HouseRules {
    pub bad_order: BadOrder,
    pub sideslip: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub target_tracking: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub power_transfer: bool,
    /// The numbers that differ from the standard tables.
    #[serde(skip_serializing_if = "is_default")]
    pub tables: Tuned<Numbers>,
}

/// What one fault in a ship's orders voids.
#[apply(ids)]
#[derive(Default)]
pub enum BadOrder {
    #[default]
    Ship,
    Clause,
}

pub fn describe() -> Vec<HouseRule> {
    let voided = vec![
        Choice::new(BadOrder::Ship, "the ship's whole turn"),
        Choice::new(BadOrder::Clause, "only that clause"),
    ];
    vec![
        HouseRule::of_campaign(Field::choice("badOrder", "A bad order voids", voided).explained(
            "One fault, such as too many moves or a shot out of range, costs the ship its whole turn, or only the faulty clause.",
        )),
        HouseRule::of_campaign(Field::new("sideslip", "Sideslip", FieldKind::Flag).explained(
            "Once a turn, for one move point, a ship may step to the hex ahead on its left or right and keep its facing.",
        )),
        HouseRule::of_campaign(Field::new("targetTracking", "Target tracking", FieldKind::Flag).explained(
            "In place of a hex, a shot may name a ship and the range at which it is expected. It hits if that range is right.",
        )),
        HouseRule::of_campaign(Field::new("powerTransfer", "Power transfer", FieldKind::Flag).explained(
            "A ship may give up all its shields or all its weapons for the turn to gain a move point, or both to gain two.",
        )),
    ]
}
