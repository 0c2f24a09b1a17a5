//! The rule that each event comes under.

use super::event::Event;
use super::words::Line;
use crate::text::document::Topic;

impl Event {
    /// A correction has none.
    pub(crate) fn topic(&self) -> Option<Topic> {
        Some(match self {
            Self::Moved { .. } | Self::PowerTransferred { .. } => Topic::Movement,
            Self::Launched { .. } | Self::Destroyed { host: Some(_), .. } => Topic::Aircraft,
            Self::CastOff { .. } | Self::Docked { .. } => Topic::Docking,
            Self::Fired { .. } | Self::Tracked { .. } => Topic::Fire,
            Self::OrderDrawn { .. } | Self::TargetDrawn { .. } => Topic::ManySides,
            Self::Struck { .. } | Self::Destroyed { .. } => Topic::Battle,
            Self::Repaired { .. } => Topic::Repair,
            Self::Out { .. } | Self::ConvoyArrived { .. } | Self::TimeUp { .. } => Topic::Victory,
            _ => return None,
        })
    }
}

impl Line<'_> {
    /// Only news has one.
    pub(crate) fn topic(&self) -> Option<Topic> {
        Some(match self {
            Self::GameOver { .. } | Self::Out(_) => Topic::Victory,
            Self::Volley { .. } => Topic::Battle,
            Self::LostAboard { .. } => Topic::Aircraft,
            Self::Misses { .. } | Self::Calm { .. } => Topic::Fire,
            Self::Repaired { .. } => Topic::Repair,
            Self::Faults(_) => Topic::Orders,
            _ => return None,
        })
    }
}
