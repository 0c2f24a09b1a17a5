//! Why the strong bot gives an order.

use crate::games::galaxy2::campaign::empire::Site;
use crate::games::galaxy2::campaign::tables::{Building, Tech};
use crate::games::galaxy2::tables::{Government, Kind};
use crate::prelude::*;

/// A lone `String` is the bot's own force or planet. Each `enemy` is a size as the bot reckons it.
#[rustfmt::skip]
pub enum Reason {
    Defends { site: Site, force: String, kind: Kind, enemy: u32, is_mixed: bool },
    Withdraws { site: Site, enemy: u32 },
    StandsReady(Vec<String>),
    Disbands(String),
    Builds { planet: String, building: Building, is_replacement: bool },
    Collects { planets: Vec<String>, is_arming: bool },
    Governs(Government),
    Colonizes(Vec<String>),
    Grows(Vec<String>),
    Researches(Tech),
    Spies,
    Explores,
    Recruits { force: String, kind: Kind, purpose: Purpose },
    Upgrades { force: String, tech: Tech },
    Relieves { site: Site, fleet: String, enemy: u32 },
    Raids { site: Site, fleet: String, army: String },
    Embarks { army: String, fleet: String },
    TakesOrbit { site: Site, fleet: String, enemy: u32 },
    Invades { site: Site, army: String, enemy: u32 },
    FollowsUp { site: Site, fleet: String },
    Blockades { site: Site, fleet: String },
    Guards { planet: String, force: String, kind: Kind },
    Waits,
}

/// What recruits are for.
#[derive(Clone, Copy)]
pub enum Purpose {
    /// To hold the home against a force of this size.
    Guard(u32),
    /// To beat one.
    Strike(u32),
    Surplus,
}
