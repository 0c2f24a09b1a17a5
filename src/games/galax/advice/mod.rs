//! Advice: where to aim at a ship, what it takes to destroy it, and how a fleet in the making stands.

mod aim;
mod armoury;
mod shipyard;
mod volley;

pub use aim::{AimAdvice, Shooter, Sighting};
pub use shipyard::FleetAdvice;
pub use volley::VolleyAdvice;

use serde_json::Value;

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
    Volley,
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
    /// For `volley`: the ship to destroy, as in a battle.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub defender: Option<Value>,
    /// For `volley`: shots to put in their best order, as in a battle.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub attacker: Option<Value>,
    /// For `volley`: the wanted chance; 0.9 if left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub chance: Option<f64>,
    /// For `volley`: that of the attacker's first shot if left out, or else 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub range: Option<u32>,
    /// For `volley`: whether fighter squads fire. As the attacker's first shot if left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fighter: Option<bool>,
}

#[apply(output)]
#[serde(untagged)]
pub enum Advice {
    Aim(AimAdvice),
    Fleet(FleetAdvice),
    Volley(VolleyAdvice),
}

impl Advisor for Galax {
    type Question = Question;
    type Advice = Advice;

    fn advise(question: Question, _: Language, _: Progress) -> Result<Advice> {
        question.map.check().at("map")?;
        // The other games' questions name a defender and no kind.
        if question.kind == Kind::Aim && question.target.is_none() && question.defender.is_some() {
            return volley::advise(&question).map(Advice::Volley);
        }
        let Question { kind, map, house_rules, scenario, points, .. } = question;
        match (kind, &question.target) {
            (Kind::Volley, _) => volley::advise(&question).map(Advice::Volley),
            (Kind::Fleet, _) => shipyard::advise(
                question.ships,
                setup::scenario(scenario, points),
                points,
                map,
                &house_rules.tables,
            )
            .map(Advice::Fleet),
            (Kind::Aim, Some(target)) => {
                aim::advise(target, question.shooter.as_ref(), map, &house_rules).map(Advice::Aim)
            }
            (Kind::Aim, None) => {
                Err(Error::of(ErrorCode::MissingKey, "Give the target: its hull, hex and facing.".into())
                    .at("target"))
            }
        }
    }
}
