//! The forms of a campaign, as `describeGame` gives them.

use serde_json::Value;

use super::Game;
use super::roster::COLORS;
use crate::battle::describe::{Description, Field, describe_game, describe_game_under};
pub use crate::orders::OrderForm;
use crate::prelude::*;

/// All that `describeGame` tells of a game.
#[apply(output)]
pub struct CampaignDescription<T> {
    #[serde(flatten)]
    pub battles: Description<T>,
    /// Whether every player sees the whole position.
    pub open_board: bool,
    /// The colours that players get unless they choose others, in that order.
    pub colors: Vec<&'static str>,
    #[serde(flatten)]
    pub guide: Guide,
}

pub fn describe_campaign<G: Game>(language: Language) -> CampaignDescription<G::Tables> {
    with_guide::<G, _>(describe_game::<G>(language), G::guide(language))
}

pub(crate) fn describe_campaign_under<G: Game>(
    rules: &G::HouseRules,
    language: Language,
) -> CampaignDescription<Value> {
    with_guide::<G, _>(describe_game_under::<G>(rules, language), G::guide_under(rules, language))
}

fn with_guide<G: Game, T>(battles: Description<T>, guide: Guide) -> CampaignDescription<T> {
    CampaignDescription { battles, open_board: G::OPEN_BOARD, colors: COLORS.into(), guide }
}

#[apply(output)]
pub struct Guide {
    pub min_players: u32,
    pub max_players: u32,
    /// The keys of `standings`.
    pub figures: Vec<Figure>,
    pub orders: Vec<OrderForm>,
    /// What a setup may give besides its players, its house rules and a map.
    pub setup_fields: Vec<Field>,
    /// What a setup may give for each player besides `name` and `color`.
    pub player_fields: Vec<Field>,
    /// The ops of `amend`.
    pub changes: Vec<ChangeForm>,
}

#[apply(output)]
pub struct Figure {
    pub id: &'static str,
    pub name: &'static str,
}

#[apply(output)]
pub struct ChangeForm {
    pub op: &'static str,
    pub name: &'static str,
    pub fields: Vec<Field>,
}
