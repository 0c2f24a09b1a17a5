//! The rule that each event comes under.

use super::event::{Event, Fate, Gain, Handover, Shift};
use crate::text::document::Topic;

impl Event {
    /// A correction has none.
    pub(crate) fn topic(&self) -> Option<Topic> {
        Some(match self {
            Self::Paid(_) | Self::Taken(Handover { cause: Gain::Gift | Gain::GiftLapsed, .. }) => Topic::Gift,
            Self::Plundered(_) | Self::Taken(Handover { capitol: Some(_), .. }) => Topic::Capitol,
            Self::Taken(handover) => handover.cause.topic(),
            Self::Built(_) => Topic::Building,
            Self::Units(Shift { fate, .. }) => fate.topic(),
            Self::Drawn { .. } => Topic::ManySides,
            Self::Battle { .. } => Topic::Battle,
            Self::Account(_) => Topic::Income,
            Self::Out(_) => Topic::Victory,
            _ => return None,
        })
    }
}

impl Gain {
    pub(crate) fn topic(self) -> Topic {
        match self {
            Self::Claim => Topic::Claim,
            Self::Conquest => Topic::Capture,
            Self::Gift | Self::GiftLapsed => Topic::Gift,
        }
    }
}

impl Fate {
    pub(crate) fn topic(self) -> Topic {
        match self {
            Self::Recruited => Topic::Recruiting,
            Self::Landed | Self::CalledOff => Topic::Landing,
            Self::Returned | Self::Stranded => Topic::Retreat,
            Self::Rebased | Self::Crashed | Self::CaughtOnGround => Topic::Aircraft,
            Self::Given | Self::GiftLapsed => Topic::Gift,
            Self::Drowned => Topic::Battle,
            Self::Disbanded => Topic::Victory,
        }
    }
}
