//! The campaign, through the JSON API.

mod bots;
mod briefing;
mod buildings;
mod captures;
mod earliest;
mod economy;
mod galaxy;
mod offers;
mod orders;
mod secrets;
mod sharp;
mod war;

use serde_json::{Value, json};

use crate::common::{self, call, items, post, readings, texts, validate};

pub const DOMINION: &str = "The Dominion";
pub const THARIN: &str = "The Tharinian Republic";
pub const UK: &str = "The United Kingdom";

/// A game in progress, with the report of its last day.
#[derive(Clone)]
pub struct Table {
    pub state: Value,
    pub report: Value,
}

impl Table {
    pub fn new() -> Self {
        Self::with(json!({}))
    }

    pub fn with(house_rules: Value) -> Self {
        let players = json!([
            { "name": DOMINION, "homeworld": "Axis", "army": "Axis Guard", "fleet": "Axis Squadron" },
            { "name": THARIN, "homeworld": "Thain", "army": "Thain’s Crusaders", "fleet": "High Fleet" },
            { "name": UK, "homeworld": "Great Britain", "army": "Redcoats", "fleet": "British Navy" },
        ]);
        Self::start(
            json!({ "game": "galaxy2", "seed": "tests", "players": players, "houseRules": house_rules }),
        )
    }

    pub fn start(setup: Value) -> Self {
        Self { state: call("newGame", &[setup]), report: Value::Null }
    }

    #[track_caller]
    pub fn change(&mut self, op: &str, player: &str, mut fields: Value) -> &mut Self {
        (fields["op"], fields["player"]) = (json!(op), json!(player));
        self.state = common::amend(&self.state, json!([fields]));
        self
    }

    #[track_caller]
    pub fn set(&mut self, player: &str, fields: Value) -> &mut Self {
        self.change("set-empire", player, fields)
    }

    #[track_caller]
    pub fn colony(&mut self, player: &str, planet: &str, kind: &str, population: u32) -> &mut Self {
        self.change("add-planet", player, json!({ "planet": planet, "type": kind, "population": population }))
    }

    #[track_caller]
    pub fn building(&mut self, player: &str, planet: &str, building: &str) -> &mut Self {
        self.change("add-building", player, json!({ "planet": planet, "building": building }))
    }

    #[track_caller]
    pub fn set_force(&mut self, player: &str, force: &str, mut fields: Value) -> &mut Self {
        fields["force"] = json!(force);
        self.change("set-force", player, fields)
    }

    /// Plays a day in which no order may be skipped.
    #[track_caller]
    pub fn play(&mut self, orders: &[(&str, &str)]) -> &mut Self {
        self.play_with(orders, json!({}));
        assert_eq!(self.skipped(), [""; 0]);
        self
    }

    /// Plays a day of the Dominion's alone, with real dice.
    #[track_caller]
    pub fn roll(&mut self, orders: &str, rolls: &[u32]) -> &mut Self {
        self.play_with(&[(DOMINION, orders)], json!({ "rolls": rolls }))
    }

    #[track_caller]
    pub fn play_with(&mut self, orders: &[(&str, &str)], options: Value) -> &mut Self {
        (self.state, self.report) = common::resolve_with(&self.state, orders, options);
        call("checkStored", std::slice::from_ref(&self.state));
        self
    }

    /// Why each skipped order of the last day was.
    pub fn skipped(&self) -> Vec<&str> {
        items(&self.report["orders"])
            .iter()
            .flat_map(|played| texts(&played["problems"], "message"))
            .collect()
    }

    pub fn post(&self, audience: Option<&str>) -> String {
        post(&self.report, audience)
    }

    pub fn view(&self, player: Option<&str>) -> Value {
        call("viewFor", &[self.state.clone(), json!(player)])
    }

    pub fn empire(&self, player: &str) -> &Value {
        let index = texts(&self.state["players"], "name").iter().position(|name| *name == player).unwrap();
        &self.state["world"]["empires"][index]
    }

    fn named(&self, player: &str, list: &str, name: &str) -> &Value {
        items(&self.empire(player)[list]).iter().find(|item| item["name"] == name).unwrap_or(&Value::Null)
    }

    pub fn planet(&self, player: &str, name: &str) -> &Value {
        self.named(player, "planets", name)
    }

    pub fn force(&self, player: &str, name: &str) -> &Value {
        self.named(player, "forces", name)
    }

    /// The planet where a force is.
    pub fn place(&self, player: &str, force: &str) -> &Value {
        &self.force(player, force)["place"]["at"]["planet"]
    }

    /// Food, minerals, energy and science.
    pub fn stock(&self, player: &str) -> [u64; 4] {
        let standings = call("standings", std::slice::from_ref(&self.state));
        ["food", "minerals", "energy", "science"].map(|figure| standings[player][figure].as_u64().unwrap())
    }

    /// The problems with some orders, as "error code" or "warning code".
    pub fn problems(&self, player: &str, orders: &str) -> Vec<String> {
        let named = |problem: &Value| {
            format!("{} {}", problem["severity"].as_str().unwrap(), problem["code"].as_str().unwrap())
        };
        items(&validate(&self.state, player, orders)["problems"]).iter().map(named).collect()
    }

    /// The one error in the Dominion's orders.
    #[track_caller]
    pub fn error(&self, orders: &str) -> Value {
        let validation = validate(&self.state, DOMINION, orders);
        let errors: Vec<&Value> =
            items(&validation["problems"]).iter().filter(|it| it["severity"] == "error").collect();
        assert_eq!(errors.len(), 1, "{orders}\n{validation:#}");
        errors[0].clone()
    }

    #[track_caller]
    pub fn refuses(&self, orders: &str, code: &str) {
        let error = self.error(orders);
        assert_eq!(error["code"], code, "{orders}\n{error:#}");
    }

    /// The readings of the Dominion's orders, which must be valid and read back as themselves.
    #[track_caller]
    pub fn reads(&self, orders: &str) -> Vec<String> {
        let read = |orders: &str| {
            let validation = validate(&self.state, DOMINION, orders);
            assert_eq!(validation["ok"], true, "{orders}\n{:#}", validation["problems"]);
            readings(&validation).into_iter().map(String::from).collect::<Vec<_>>()
        };
        let first = read(orders);
        assert_eq!(read(&first.join("\n")), first, "{orders}");
        first
    }
}
