//! Where a ship can be, where to aim, and what it takes to destroy it.

use serde_json::{Value, json};

use crate::board::{game, place, plain};
use crate::common::tables::random_tables;
use crate::common::{assert_contains, call, items, refusal, resolve, texts};

fn aim(target: &str, shooter: Value) -> Value {
    call(
        "advise",
        &[
            json!({ "game": "galax", "kind": "aim", "target": { "hull": target, "hex": "1002", "facing": "N" }, "shooter": shooter }),
        ],
    )
}

#[test]
fn a_transport_stays_with_three_facings_or_goes_ahead() {
    let hexes = json!([{ "hex": "1002", "weight": 0.75, "route": "" }, { "hex": "1001", "weight": 0.25, "route": "1" }]);
    assert_contains(&aim("transport", Value::Null)["hexes"], &hexes);
}

#[test]
fn the_hexes_are_those_that_some_order_ends_in() {
    let state = game(json!([plain("A, cruiser, 1002, N")]), json!([{ "hull": "gunboat" }]));
    let orders = (0..64).map(|code: usize| {
        [code % 4, code / 4 % 4, code / 16].map(|step| ["0", "1", "L", "R"][step]).join(" ")
    });
    let mut played: Vec<String> =
        orders.map(|order| place(&resolve(&state, &[("Red", &format!("A: {order}"))]).0, "A")).collect();
    played.sort();
    played.dedup();
    let mut advised = Vec::new();
    for ending in items(&aim("cruiser", Value::Null)["hexes"]) {
        let facings = items(&ending["facings"]);
        advised.extend(
            facings
                .iter()
                .map(|facing| format!("{} {}", ending["hex"].as_str().unwrap(), facing.as_str().unwrap())),
        );
        assert_contains(&ending["weight"], &json!(facings.len() as f64 / played.len() as f64));
    }
    advised.sort();
    assert_eq!(advised, played);
}

#[test]
fn the_launcher_takes_the_hex_that_the_laser_cannot_reach() {
    let shooter = |missiles: u32| json!({ "hull": "destroyer", "hex": "1010", "weapons": ["launcher", "laser"], "missiles": missiles });
    let advice = aim("transport", shooter(1));
    assert_contains(
        &advice,
        &json!({ "coverage": 1, "order": "fire 1 laser at 1002; fire 1 missile at 1001" }),
    );
    let advice = aim("transport", shooter(0));
    assert_eq!((texts(&advice["aim"], "hex"), &advice["coverage"]), (vec!["1002"], &json!(0.75)));
}

fn needed(mut question: Value) -> Value {
    question["game"] = json!("galax");
    call("advise", &[question])
}

#[test]
fn the_cheapest_volley_shoots_the_jammers_away_for_a_nuke() {
    let advice =
        needed(json!({ "kind": "volley", "defender": "dreadnought, 2 jammers", "range": 10, "chance": 1 }));
    // Three launchers, two missiles and a nuke.
    assert_contains(
        &advice["best"],
        &json!({ "text": "2 missiles, then 1 nuke", "cost": "4⅓", "chance": 1 }),
    );
    // Only 80 dice cannot fail.
    assert_eq!(advice["withoutNukes"]["text"], "22 missiles");
}

#[test]
fn the_cheapest_volley_takes_the_weapon_that_meets_no_shield() {
    // Three dice make 10 or more in 135 ways of 216.
    let advice = needed(json!({ "defender": "gunboat, 1 albedo", "chance": 0.625 }));
    let summary = "The cheapest volley at range 1 is 1 rail gun. It costs 1 point, and destroys the gunboat 62.5% of the time.";
    assert_eq!(advice["summary"], summary);
    let far = needed(json!({ "defender": "gunboat", "range": 7, "fighter": true }));
    assert_contains(&far, &json!({ "best": null, "summary": "No fighter's weapon reaches range 7." }));
    assert_eq!(
        refusal("advise", &[json!({ "game": "galax", "defender": "gunboat", "chance": 90 })]).path,
        "chance"
    );
}

#[test]
fn no_volley_of_a_few_shots_is_cheaper_than_the_advice() {
    for seed in 0..4 {
        let mut tables =
            if seed == 0 { json!({}) } else { random_tables("galax", &format!("volley {seed}")) };
        tables["hulls"]["cruiser"] = json!({});
        let rules = json!({ "tables": tables });
        let described =
            call("describeGame", &[json!("galax"), json!({ "houseRules": rules })])["tables"].clone();
        let cost = |weapon: usize| {
            let mount = described["mounts"][weapon.min(2)]["cost"].as_i64().unwrap();
            6 * mount + described["weapons"][weapon]["roundSixths"].as_i64().unwrap_or(0)
        };
        let defender = "cruiser, 14 hits, 1 albedo, 2 jammers";
        let chance = |attacker: &Value| {
            let battle =
                json!({ "game": "galax", "attacker": attacker, "defender": defender, "houseRules": rules });
            call("battleOdds", &[battle])["attacker"].as_f64().unwrap()
        };
        let best =
            needed(json!({ "defender": defender, "range": 0, "chance": 0.8, "houseRules": rules }))["best"]
                .clone();
        assert!(chance(&best["attacker"]) >= 0.8);
        assert_contains(&best["chance"], &json!(chance(&best["attacker"])));
        for code in 1..256_usize {
            let weapons = (0..4).flat_map(|weapon| vec![weapon; code >> (2 * weapon) & 3]);
            if weapons.clone().map(cost).sum::<i64>() < best["costSixths"].as_i64().unwrap() {
                let shots: Value = weapons
                    .map(|it| json!({ "weapon": described["weapons"][it]["id"], "range": 0 }))
                    .collect();
                assert!(chance(&json!({ "shots": shots })) < 0.8, "seed {seed}: {shots} beats {best}");
            }
        }
    }
}

#[test]
fn the_weakest_shots_go_first() {
    let order = |attacker: &str| {
        needed(json!({ "attacker": attacker, "defender": "gunboat, 1 albedo" }))["order"].clone()
    };
    let better = order("laser at range 1, laser at range 8");
    assert_contains(
        &better,
        &json!({ "isBetter": true, "chance": 0.625, "attacker": { "shots": [{ "range": 8 }, { "range": 1 }] } }),
    );
    assert_contains(&order("missile at range 1, laser at range 8"), &json!({ "isBetter": false }));
}
