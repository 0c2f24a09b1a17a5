//! What a board draws for an order.

use crate::base::hex::Direction;
use crate::prelude::*;

/// What an order does on the board. Hexes are in the game's own coordinates, and ids are those of its tables.
#[derive(Debug, Clone, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[non_exhaustive]
pub enum Marking {
    /// Forces go along `path`, from its first hex to its last.
    Travel {
        way: Way,
        path: Vec<String>,
        units: Vec<Counted>,
    },
    /// New units or ships. They attack `target` at once, if there is one.
    Recruit {
        at: String,
        units: Vec<Counted>,
        target: Option<String>,
    },
    Build {
        at: String,
        building: String,
    },
    Demolish {
        at: String,
    },
    /// The hex itself changes hands.
    Cede {
        at: String,
    },
    Feed {
        at: String,
    },
    Ban {
        at: String,
    },
    Influence {
        at: String,
        points: Option<u32>,
    },
    Raid {
        at: String,
    },
    /// Whom a GALAX order is for, and how that ship stands after all its orders.
    Ship {
        at: String,
        name: String,
        facing: Direction,
        moves_left: u32,
    },
    /// A ship's whole move, and its facing at the end.
    Course {
        path: Vec<String>,
        facing: Direction,
    },
    Hold,
    HoldFire,
    Launch,
    Dock {
        host: String,
    },
    Undock,
    Repair {
        ship: String,
    },
    Aim {
        from: String,
        at: String,
        range: u32,
        weapons: Vec<Counted>,
    },
    /// Beside an `Aim`: the ship that the shot follows. The aim's `at` is where that is now, and its `range` the one expected.
    Track {
        ship: String,
        /// The player's number.
        owner: u8,
    },
    /// What a ship gives up for move points.
    Transfer {
        shields: bool,
        weapons: bool,
    },
    /// In a game without a map: what the order is about, as its offer would say.
    Act {
        group: &'static str,
        at: Option<String>,
        target: Option<String>,
        subject: Option<String>,
        /// Whether the player's side is the defender in the order's battle.
        defends: bool,
        /// The day on which recon saw that battle's enemy, if it has.
        #[serde(skip_serializing_if = "Option::is_none")]
        seen: Option<u32>,
    },
}

#[apply(ids)]
pub enum Way {
    Move,
    Attack,
    Load,
    Unload,
    Support,
    Gift,
}

/// So many of a unit, a class of ship or a weapon.
#[apply(output)]
pub struct Counted {
    pub id: String,
    pub count: u32,
}

/// A [`Marking`] as loose text.
#[apply(output)]
pub struct Mark {
    /// `move`, `attack`, `build`, `aim` and so on.
    pub kind: &'static str,
    /// In the game's own coordinates.
    pub hexes: Vec<String>,
    pub label: String,
}
