//! Why the strong bot gives an order.

use crate::games::sectors::sector::Sector;
use crate::games::sectors::tables::{Resource, Technology};

#[derive(Debug, Clone, Copy)]
pub enum Reason {
    Wait,
    // Trade and production
    SellSpareFood,
    SellFoodForCash(u32),
    SellDear(Resource, u32),
    SellToPay(Resource),
    BuyFood,
    BuyToUse(Resource),
    Speculate(Resource),
    FeedBest,
    Research(Technology),
    // Influence
    BuyInfluence(u32),
    Settle {
        at: Sector,
        points: u32,
    },
    Contest(Sector),
    Convert(Sector),
    Unseat(Sector),
    Shipyard(Sector),
    Entrench(Sector),
    Celebrate,
    Ban(Sector),
    // Fleets
    /// The chance is against what is there now, where it has been worked out exactly.
    Storm {
        at: Sector,
        chance: Option<f64>,
    },
    Engage {
        at: Sector,
        chance: Option<f64>,
    },
    Guard(Sector),
    Intercept(Sector),
    Deny(Sector),
    Raid(Sector),
    Arm(Sector),
    Mass(Sector),
    Dodge(Sector),
    Advance(Sector),
    Redeploy(Sector),
}
