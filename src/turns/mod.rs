//! Campaigns, in any game: the trait that a game implements for them, and the calls built on it.

mod amend;
mod bots;
mod briefing;
mod completion;
mod full_report;
mod game;
mod guide;
mod offers;
mod own_rules;
mod posts;
mod proof;
mod report;
mod resolve;
mod roster;
mod setup;
mod simulation;
mod state;
mod thread;
mod validate;
mod view;
mod without_gm;

pub use amend::{Amendment, amend};
pub use bots::{Idea, Level, hint, suggest_orders, suggest_orders_at};
pub(crate) use briefing::news_only;
pub use briefing::{Briefing, LastTurn, Note, briefing};
pub use completion::complete_orders;
pub(crate) use full_report::document as report_document;
pub use full_report::render_report;
pub use game::{Game, Submitted, Turn};
pub(crate) use guide::describe_campaign_under;
pub use guide::{CampaignDescription, ChangeForm, Figure, Guide, OrderForm, describe_campaign};
pub use offers::{Draft, legal_orders};
pub use own_rules::{RulesChange, SetupWarning, setup_warnings};
pub(crate) use posts::{Bulletin, Notice, Sketch, Weight, render_notice, render_sign_up};
pub use posts::{PostForm, PostOptions, ReminderOptions, render_posts, render_reminder};
pub(crate) use proof::Correction;
pub use proof::{DiceKind, Proof, ProofProblem, Verdict, verify_turn};
pub use report::{Audience, PlayedOrders, Report, Told};
pub use resolve::{Resolved, Submission, TurnOptions, resolve_turn};
pub use roster::{Player, PlayerId, Roster};
pub(crate) use setup::new_game_from;
pub use setup::{Settings, new_game};
pub use simulation::{Simulation, Trial, simulate};
pub use state::{Outcome, State};
pub use thread::{Sorted, ThreadMessage, split_thread};
pub use validate::{Filing, file_orders, head_orders, validate_orders};
pub use view::{Standings, report_for, standings, view_for};
pub(crate) use without_gm::with_common_secret;
pub use without_gm::{is_without_gm, without_gm};

pub use crate::base::codes::Finding;
#[doc(hidden)]
pub use crate::compat::turns::*;
