//! The rule that each event comes under.

use super::event::{Cause, Event};
use super::knowledge::Happening;
use crate::text::document::Topic;

impl Event {
    /// A correction has none.
    pub(crate) fn topic(&self) -> Option<Topic> {
        Some(match self {
            Self::News(news) => news.what.topic(),
            Self::Status { .. } => Topic::Status,
            Self::Joined(_) | Self::Resigned(_) | Self::Eliminated(_) => Topic::Victory,
            Self::Missed(_) | Self::MadeUp(_) => Topic::MissedDay,
            Self::Collected { .. } => Topic::Income,
            Self::Idle { orphan: None, .. } | Self::Starved { .. } => Topic::Blockade,
            Self::Idle { .. } | Self::Orphaned { .. } => Topic::Production,
            Self::Built { .. } | Self::Demolished { .. } => Topic::Building,
            Self::Vote { .. } | Self::Governed { .. } => Topic::Government,
            Self::Explored { .. } | Self::Renamed { .. } => Topic::Exploration,
            Self::Colonized(_) => Topic::Colonization,
            Self::Migrated { .. } | Self::Grew { .. } => Topic::Growth,
            Self::Researched { .. } => Topic::Research,
            Self::Spied(_) | Self::SpiedOn { .. } => Topic::Recon,
            Self::Gave { .. } | Self::Received(_) | Self::LoanEnded(_) => Topic::Gift,
            Self::Offered(_) | Self::OfferEnded(_) => Topic::Trade,
            Self::Recruited { .. } | Self::Upgraded { .. } => Topic::Recruiting,
            Self::Moved { cause: Cause::Ordered, .. } | Self::Arrived(_) => Topic::Movement,
            Self::Moved { .. } | Self::Gone(_) => Topic::Retreat,
            Self::Declared(_) | Self::Lapsed(_) => Topic::Attack,
            Self::Battle { .. } => Topic::Battle,
            _ => return None,
        })
    }
}

impl Happening {
    fn topic(self) -> Topic {
        match self {
            Self::FleetWon | Self::FleetBeaten | Self::ArmyWon | Self::ArmyBeaten => Topic::Battle,
            Self::Declined => Topic::Attack,
            Self::Blockaded | Self::BlockadeEnded | Self::Died => Topic::Blockade,
            Self::Captured => Topic::Capture,
        }
    }
}
