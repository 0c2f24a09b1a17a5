//! Advice: where a ship can be and where to aim at it, and how a fleet in the making stands.

mod aim;
mod shipyard;

pub use aim::{AimAdvice, Shooter, Sighting};
pub use shipyard::FleetAdvice;

use super::Galax;
use super::campaign::fleet::Design;
use super::campaign::map::Map;
use super::campaign::setup;
use super::campaign::world::Scenario;
use super::house_rules::HouseRules;
use crate::battle::advice::{Advisor, Progress};
use crate::prelude::*;

#[apply(ids)]
#[derive(Default)]
#[cfg_attr(feature = "schema", schemars(rename = "QuestionKind"))]
pub enum Kind {
    #[default]
    Aim,
    Fleet,
}

#[apply(record)]
#[derive(Default)]
#[serde(default)]
pub struct Question {
    pub kind: Kind,
    pub map: Map,
    pub house_rules: HouseRules,
    /// For `aim`: the ship whose move is to be guessed.
    pub target: Option<Sighting>,
    /// For `aim`: the ship that fires, where its own move ends.
    pub shooter: Option<Shooter>,
    /// For `fleet`, as in a setup.
    pub scenario: Option<Scenario>,
    pub points: Option<u32>,
    /// For `fleet`: the ready fleet if left out.
    pub ships: Option<Vec<Design>>,
}

#[apply(output)]
#[serde(untagged)]
pub enum Advice {
    Aim(AimAdvice),
    Fleet(FleetAdvice),
}

impl Advisor for Galax {
    type Question = Question;
    type Advice = Advice;

    fn advise(question: Question, _: Language, _: Progress) -> Result<Advice> {
        let Question { kind, map, house_rules, target, shooter, scenario, points, ships } = question;
        map.check().at("map")?;
        match (kind, target) {
            (Kind::Fleet, _) => {
                shipyard::advise(ships, setup::scenario(scenario, points), points, map, &house_rules.tables)
                    .map(Advice::Fleet)
            }
            (Kind::Aim, Some(target)) => {
                aim::advise(&target, shooter.as_ref(), map, &house_rules).map(Advice::Aim)
            }
            (Kind::Aim, None) => {
                Err(Error::of(ErrorCode::MissingKey, "Give the target: its hull, hex and facing.".into())
                    .at("target"))
            }
        }
    }
}
