//! What happens in a turn or a correction.

use super::map::Spot;
use super::world::{Fleet, Nation, Province};
use crate::battle::{Fought, Sides};
use crate::games::hive::Hive;
use crate::games::hive::battle::Units;
use crate::games::hive::tables::Building;
use crate::prelude::*;
use crate::turns::PlayerId;

#[apply(variants)]
pub enum Event {
    Paid(Transfer),
    Built(Works),
    Units(Shift),
    /// Ruling 8: the order in which the nations in a hex fight, and the dice that drew it.
    Drawn {
        hex: Spot,
        order: Vec<PlayerId>,
        rolls: Vec<u32>,
    },
    Battle {
        hex: Spot,
        nations: Sides<PlayerId>,
        fought: Box<Fought<Hive>>,
    },
    Taken(Handover),
    /// `player` takes credits from `other`.
    Plundered(Transfer),
    Account(Account),
    Out(PlayerId),
    Joined {
        player: PlayerId,
        capitol: Spot,
        crowded_by: Option<PlayerId>,
    },
    Resigned(PlayerId),
    SetCredits {
        player: PlayerId,
        credits: u32,
    },
    SetGrants {
        player: PlayerId,
        nation: Nation,
    },
    SetProvince(Province),
    SetFleet(Fleet),
    /// A GM made a hex a sea or unclaimed land.
    SetHex {
        hex: Spot,
        sea: bool,
    },
}

#[apply(record)]
#[derive(Copy)]
pub struct Transfer {
    pub player: PlayerId,
    pub other: PlayerId,
    pub credits: u32,
}

#[apply(record)]
#[derive(Copy)]
pub struct Works {
    pub player: PlayerId,
    pub hex: Spot,
    pub cause: Work,
    /// What stands there now.
    pub building: Option<Building>,
    pub cost: u32,
}

#[apply(ids)]
pub enum Work {
    Bought,
    Demolished,
    /// Ruling 21.
    FirstHarbour,
    /// Ruling 20.
    CapitolLost,
}

/// Something that befell units outside a battle.
#[apply(record)]
#[derive(Copy)]
pub struct Shift {
    pub fate: Fate,
    pub player: PlayerId,
    pub hex: Spot,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub to: Option<Spot>,
    /// The receiver of a gift.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub other: Option<PlayerId>,
    pub units: Units,
}

#[apply(ids)]
pub enum Fate {
    Recruited,
    Landed,
    CalledOff,
    Returned,
    Rebased,
    Given,
    GiftLapsed,
    // The rest are losses.
    Drowned,
    Stranded,
    Crashed,
    CaughtOnGround,
    Disbanded,
}

/// A province goes to `player`.
#[apply(record)]
#[derive(Copy)]
pub struct Handover {
    pub cause: Gain,
    pub player: PlayerId,
    pub hex: Spot,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub from: Option<PlayerId>,
    /// What stood there before.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub building: Option<Building>,
    /// Whose capitol it is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub capitol: Option<PlayerId>,
}

#[apply(ids)]
pub enum Gain {
    Claim,
    Conquest,
    Gift,
    /// It was to be a gift, but fell first.
    GiftLapsed,
}

/// A nation's credits through a turn. The figures from `before` to `lost` add up to `after`.
#[apply(record)]
#[derive(Copy)]
pub struct Account {
    pub player: PlayerId,
    pub before: i64,
    pub gifts: i64,
    pub spent: i64,
    pub income: i64,
    pub plunder: i64,
    /// For want of a capitol, past the limit, or with the nation.
    pub lost: i64,
    pub after: i64,
}
