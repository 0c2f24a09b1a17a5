//! What the original leaves to the GM: the first purse and the end of the game.

use super::numbers::Numbers;
use crate::battle::Tuned;
use crate::battle::describe::{Choice, Field, FieldKind, HouseRule};
use crate::prelude::*;

#[apply(record)]
#[derive(Copy)]
#[serde(default)]
pub struct HouseRules {
    pub starting_credits: u32,
    pub victory: Victory,
    /// The last turn, after which the most provinces win.
    pub turn_limit: Option<u32>,
    /// The numbers that differ from the standard tables.
    #[serde(skip_serializing_if = "is_default")]
    pub tables: Tuned<Numbers>,
}

#[apply(ids)]
pub enum Victory {
    LastStanding,
    AllCapitols,
}

impl Default for HouseRules {
    fn default() -> Self {
        Self {
            starting_credits: 1,
            victory: Victory::LastStanding,
            turn_limit: None,
            tables: Tuned::default(),
        }
    }
}

pub fn describe() -> Vec<HouseRule> {
    let victories = vec![
        Choice::new(Victory::LastStanding, "last nation standing"),
        Choice::new(Victory::AllCapitols, "all capitols"),
    ];
    let fields = [
        Field::new("startingCredits", "Starting credits", FieldKind::Number)
            .explained("What each nation has to spend in its first turn."),
        Field::choice("victory", "Victory", victories)
            .explained("The game goes on until one nation is left, or until one holds every capitol."),
        Field::new("turnLimit", "Turn limit", FieldKind::Number)
            .explained("After this turn the nation with the most provinces wins.")
            .optional(),
    ];
    fields.into_iter().map(HouseRule::of_campaign).collect()
}
