//! The rule that each event comes under.

use super::briefing::Tiding;
use super::event::Event;
use crate::text::document::Topic;

impl Event {
    /// A correction has none.
    pub(crate) fn topic(&self) -> Option<Topic> {
        Some(match self {
            Self::Harvested { .. } => Topic::Income,
            Self::Traded { .. } | Self::Priced(_) => Topic::Trade,
            Self::Produced { .. } => Topic::Production,
            Self::Researched { .. } => Topic::Research,
            Self::Banned { .. } => Topic::Ban,
            Self::Built { .. } => Topic::Building,
            Self::BoughtInfluence { .. } | Self::Influenced { .. } => Topic::Influence,
            Self::Celebrated { .. } => Topic::Capitol,
            Self::Moved { .. } => Topic::Movement,
            Self::Drawn { .. } => Topic::ManySides,
            Self::Battle { .. } => Topic::Battle,
            Self::Razed { .. } => Topic::Capture,
            Self::Raided { .. } | Self::RaidFailed { .. } => Topic::Blockade,
            Self::Scored { .. } | Self::Ended(_) => Topic::Victory,
            Self::Corrected(_) => return None,
        })
    }
}

impl Tiding<'_> {
    /// Only news has one.
    pub(crate) fn topic(self) -> Option<Topic> {
        Some(match self {
            Self::GameWon(_) | Self::GameDrawn | Self::Score { .. } => Topic::Victory,
            Self::Beat { .. } | Self::BothDied { .. } => Topic::Battle,
            Self::Razed(..) | Self::Stormed { .. } => Topic::Capture,
            Self::Swayed { .. } | Self::Settled(..) | Self::Civilised(_) | Self::Matched(_) => {
                Topic::Influence
            }
            Self::Raided { .. } | Self::RaidFailed(_) => Topic::Blockade,
            Self::Banned { .. } => Topic::Ban,
            Self::Built(_) => Topic::Building,
            Self::Researched(_) => Topic::Research,
            Self::Prices(_) => Topic::Trade,
            _ => return None,
        })
    }
}
