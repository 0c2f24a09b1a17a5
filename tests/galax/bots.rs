//! Whole games.

use serde_json::{Value, json};

use crate::common::{bots::play, events};

fn fought_out(mut setup: Value, seeds: u32) {
    for seed in 0..seeds {
        setup["game"] = json!("galax");
        setup["seed"] = json!(format!("seed {seed}"));
        let mut hits = 0;
        let last = play(setup.clone(), 150, |turn| hits += events(turn.report, "struck").len());
        assert!(!last["outcome"].is_null() && hits > 0, "seed {seed}: {hits} hits, {}", last["world"]);
    }
}

fn two() -> Value {
    json!([{ "name": "Red" }, { "name": "Blue" }])
}

#[test]
fn training_games_are_won() {
    fought_out(json!({ "players": two() }), 5);
}

#[test]
fn skirmishes_are_won() {
    fought_out(json!({ "scenario": "skirmish", "players": two() }), 3);
}

#[test]
fn fleet_actions_are_won() {
    fought_out(json!({ "scenario": "fleet-action", "players": two() }), 2);
}

#[test]
fn three_sides_and_a_convoy_under_the_house_rules() {
    let players = json!([{ "name": "Red", "convoyEdge": "east" }, { "name": "Blue" }, { "name": "Green" }]);
    fought_out(
        json!({ "points": 16, "players": players, "houseRules": { "sideslip": true, "badOrder": "clause" } }),
        2,
    );
}
