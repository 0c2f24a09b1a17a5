//! A GM's own rules in a campaign: the trap that setup warns of, and a change in mid-game.

use serde_json::json;

use super::State;
use super::words::{self, phrases};
use crate::games::sectors::house_rules::HouseRules;
use crate::prelude::*;
use crate::turns::SetupWarning;

/// Playing the market then earns about what a few planets do, and a large empire can still sell most of its yield.
const OFFERED_TRADE_LIMIT: u32 = 5;

/// A large purchase makes its own price the highest, so it can be sold a turn later at a profit (ruling 11).
pub fn market_trap(rules: &HouseRules, language: Language) -> Option<SetupWarning> {
    let [high, _, low] = rules.tables.price_ladder;
    (rules.trade_limit.is_none() && high > low).then(|| SetupWarning {
        text: words::market_trap(low, high, language),
        remedy: format!("{} {OFFERED_TRADE_LIMIT}", phrases(language).limit_trades),
        house_rules: json!({ "tradeLimit": OFFERED_TRADE_LIMIT }),
    })
}

/// Each price keeps its rung of the ladder. Nothing else in the world depends on the tables.
pub fn adopt(state: &mut State, before: &HouseRules) -> Result<()> {
    state.house_rules.check().at("houseRules")?;
    state.world.prices = state.house_rules.tables.repriced(state.world.prices, before.tables.price_ladder);
    Ok(())
}
