//! The JSON Schemas of the API's types, from which the package's TypeScript types are made.

use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, SchemaGenerator};
use serde_json::{Map, Value, json};

use super::GAMES;
use crate::base::error;
use crate::battle::advice::Advisor;
use crate::battle::{BattleResult, odds};
use crate::links;
use crate::links::seal;
use crate::orders;
use crate::prelude::*;
use crate::turns::{self, Game};

/// The types of one game, or those that all share. A type that is taken may leave out keys that the same type
/// always has when it is returned, so the two are kept apart.
pub struct Schemas {
    taken: Bundle,
    returned: Bundle,
}

struct Bundle {
    generator: SchemaGenerator,
    roots: Map<String, Value>,
}

impl Bundle {
    fn add<T: JsonSchema>(&mut self, name: &str) {
        let schema = self.generator.subschema_for::<T>();
        self.roots.insert(name.into(), schema.to_value());
    }

    fn finish(mut self) -> Value {
        json!({ "roots": self.roots, "definitions": self.generator.take_definitions(true) })
    }
}

impl Schemas {
    pub(super) fn returns<T: JsonSchema>(&mut self, name: &str) {
        self.returned.add::<T>(name);
    }

    fn make(add: impl FnOnce(&mut Self)) -> Value {
        let bundle =
            |settings: SchemaSettings| Bundle { generator: settings.into_generator(), roots: Map::new() };
        let mut schemas = Self {
            taken: bundle(SchemaSettings::draft07().for_deserialize()),
            returned: bundle(SchemaSettings::draft07().for_serialize()),
        };
        add(&mut schemas);
        json!({ "taken": schemas.taken.finish(), "returned": schemas.returned.finish() })
    }
}

/// `{ "shared" or a game's id: { "taken" or "returned": { roots, definitions } } }`
pub fn all() -> Value {
    let mut all = Map::new();
    let shared = Schemas::make(|schemas| {
        shared(schemas);
        super::letters::schemas(schemas);
    });
    all.insert("shared".into(), shared);
    for game in GAMES {
        all.insert(game.id.into(), Schemas::make(game.schemas));
    }
    Value::Object(all)
}

fn shared(Schemas { taken, returned }: &mut Schemas) {
    taken.add::<turns::Settings>("Settings");
    taken.add::<turns::Submission>("Submission");
    taken.add::<turns::TurnOptions>("TurnOptions");
    taken.add::<crate::text::document::Markup>("Markup");
    taken.add::<turns::PostOptions>("PostOptions");
    taken.add::<turns::ReminderOptions>("ReminderOptions");
    taken.add::<links::fragment::LinkFormat>("LinkFormat");
    returned.add::<error::Refusal>("Refusal");
    returned.add::<crate::battle::describe::About>("About");
    returned.add::<crate::battle::describe::HouseRule>("HouseRule");
    taken.add::<turns::Level>("Level");
    returned.add::<crate::battle::TableNumber>("TableNumber");
    returned.add::<turns::Idea>("Idea");
    returned.add::<turns::SetupWarning>("SetupWarning");
    returned.add::<turns::Simulation>("Simulation");
    returned.add::<odds::Odds>("Odds");
    returned.add::<ErrorCode>("ErrorCode");
    returned.add::<ProblemCode>("ProblemCode");
    returned.add::<crate::text::document::post::DestinationInfo>("DestinationInfo");
    returned.add::<orders::Offer>("Offer");
    returned.add::<orders::Completion>("Completion");
    returned.add::<turns::Briefing>("Briefing");
    returned.add::<orders::Validation>("Validation");
    returned.add::<seal::Sealed>("Sealed");
    returned.add::<links::Invitation>("Invitation");
    returned.add::<links::Entry>("Entry");
    returned.add::<links::FoundEntry>("FoundEntry");
    returned.add::<links::FoundLink>("FoundLink");
    returned.add::<links::Admission>("Admission");
    returned.add::<links::TurnSeal>("TurnSeal");
    returned.add::<links::ThreadReading>("ThreadReading");
    returned.add::<links::Audit>("Audit");
    returned.add::<links::Campaign>("Campaign");
    returned.add::<links::History>("History");
    returned.add::<turns::Filing>("Filing");
    returned.add::<turns::ThreadMessage>("ThreadMessage");
    returned.add::<turns::Guide>("Guide");
    returned.add::<turns::ProofProblem>("ProofProblem");
    returned.add::<turns::Report>("Report");
    returned.add::<links::Update>("Update");
}

pub fn of_game<G: Game + Advisor>(Schemas { taken, returned }: &mut Schemas) {
    taken.add::<G::Battle>("Battle");
    taken.add::<G::HouseRules>("HouseRules");
    returned.add::<BattleResult<G>>("BattleResult");
    returned.add::<turns::CampaignDescription<G::Tables>>("Description");
    taken.add::<G::Setup>("Setup");
    taken.add::<G::Change>("Change");
    returned.add::<turns::State<G>>("State");
    returned.add::<G::Event>("Event");
    taken.add::<G::Question>("Question");
    returned.add::<G::Advice>("Advice");
}
