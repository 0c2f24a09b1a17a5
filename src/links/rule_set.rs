//! A GM's house rules and tables under a name, as their link holds them.

use serde_json::Value;

use crate::base::format::StoredType;
use crate::base::input;
use crate::battle::Combat;
use crate::prelude::*;
use crate::text::check_name;

#[apply(record)]
pub(crate) struct RuleSet {
    format: u32,
    r#type: StoredType,
    game: String,
    name: String,
    house_rules: Value,
}

impl RuleSet {
    pub fn check<G: Combat>(value: &Value) -> Result<()> {
        let Self { name, house_rules, .. } = input::read(value)?;
        check_name(&name).at("name")?;
        input::read::<G::HouseRules>(&house_rules).map(drop).at("houseRules")
    }
}
