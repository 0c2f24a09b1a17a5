//! The cheapest force for a wanted chance.

use serde_json::{Value, json};

use crate::board::{board, codes};
use crate::common::{call, items, refusal};

fn chance(attacker: Value, defender: &str) -> f64 {
    let battle = json!({ "game": "hive", "attacker": attacker, "defender": defender });
    call("battleOdds", &[battle])["attacker"].as_f64().unwrap()
}

/// The lowest cost among all forces that reach `wanted`. Each unit has its price and its limit.
fn brute_force(defender: &str, wanted: f64, units: &[(&str, u64, u64)]) -> u64 {
    let mut forces = vec![(0, json!({}))];
    for &(unit, price, most) in units {
        let with = |(cost, force): &(u64, Value), count: u64| {
            let mut force = force.clone();
            force[unit] = count.into();
            (cost + count * price, force)
        };
        forces = forces.iter().flat_map(|force| (0..=most).map(move |count| with(force, count))).collect();
    }
    // Cavalry fights as an army does, at a higher price.
    forces.retain(|(_, force)| {
        force[units[0].0] != 0 && (force["cavalry"].as_u64() < Some(1) || force["armies"] == 26)
    });
    forces.sort_by_key(|(cost, _)| *cost);
    forces.into_iter().find(|(_, force)| chance(force.clone(), defender) >= wanted).unwrap().0
}

#[test]
fn the_cheapest_force_is_the_one_that_brute_force_finds() {
    let land: &[_] = &[("armies", 1, 26), ("cavalry", 2, 26), ("airwings", 2, 18)];
    let sea: &[_] = &[("destroyers", 2, 26), ("emptyTransports", 1, 26)];
    for (defender, wanted, units) in [
        ("1 army", 0.5, land),
        ("8 armies in a fortress", 0.9, land),
        ("5 armies, 1 airwing", 0.99, land),
        ("14 armies in a fortress", 0.95, land),
        ("1 destroyer", 0.9, sea),
        ("4 destroyers, 3 transports", 0.8, sea),
    ] {
        let advice = call("advise", &[json!({ "game": "hive", "defender": defender, "chance": wanted })]);
        assert_eq!(advice["cost"], brute_force(defender, wanted, units), "{defender}");
        assert_eq!(advice["chance"], chance(advice["force"].clone(), defender));
        assert_eq!(advice["exact"], true);
    }
}

#[test]
fn the_curve_keeps_what_the_attacker_brings_and_crosses_the_wanted_chance_at_the_answer() {
    let question = json!({ "game": "hive", "defender": { "armies": 6 }, "attacker": { "directions": 3 }, "maxSupport": 0 });
    let advice = call("advise", &[question]);
    let crossing =
        items(&advice["curve"]).iter().find(|point| point["chance"].as_f64().unwrap() >= 0.9).unwrap();
    assert_eq!(advice["force"], json!({ "armies": crossing["count"], "directions": 3 }));
    assert_eq!(crossing["chance"], chance(advice["force"].clone(), "6 armies"));
}

#[test]
fn an_empty_hex_needs_one_army_and_a_chance_must_be_below_certainty() {
    assert_eq!(call("advise", &[json!({ "game": "hive", "defender": {} })])["force"], json!({ "armies": 1 }));
    assert_eq!(
        refusal("advise", &[json!({ "game": "hive", "defender": "1 army", "chance": 90 })]).path,
        "chance"
    );
}

fn advice(mut question: Value) -> Value {
    question["game"] = "hive".into();
    call("advise", &[question])
}

#[test]
fn past_26_armies_it_adds_cavalry_and_the_force_can_be_ordered() {
    let advice = advice(json!({ "defender": "18 armies in a fortress", "maxSupport": 0 }));
    assert_eq!((&advice["force"], &advice["cost"]), (&json!({ "armies": 26, "cavalry": 11 }), &json!(48)));
    assert!(chance(json!({ "armies": 36 }), "18 armies in a fortress") < 0.9);
    let state = board("Athens G8 armies=26 cavalry=11; Rome G9 fortress armies=18");
    assert_eq!(codes(&state, "attack G9 with 26 armies and 11 cavalry from G8"), "");
}

#[test]
fn where_no_force_can_be_ordered_it_gives_the_largest_and_the_directions_that_would_do() {
    let defender = "28 armies in a fortress";
    let advice = advice(json!({ "defender": defender, "maxSupport": 0 }));
    let from =
        |directions: &u32| chance(json!({ "armies": 26, "cavalry": 26, "directions": directions }), defender);
    let directions = (1..=6).find(|directions| from(directions) >= 0.9).unwrap();
    let summary = advice["summary"].as_str().unwrap();
    assert_eq!(advice["force"], Value::Null);
    assert!(
        summary.contains("26 armies and 26 cavalry")
            && summary.contains(&format!("From {directions} directions")),
        "{summary}"
    );
}

#[test]
fn ships_airwings_and_directions_keep_to_what_can_be_ordered() {
    let largest = |question| advice(question)["summary"].as_str().unwrap().to_owned();
    assert!(
        largest(json!({ "defender": "40 destroyers" })).contains("26 destroyers and 26 empty transports")
    );
    assert!(
        largest(json!({ "kind": "air", "defender": "20 airwings" })).contains("The largest, 18 airwings,")
    );
    let few = advice(json!({ "defender": "1 army", "chance": 0.5, "attacker": { "directions": 6 } }));
    assert_eq!(few["force"], json!({ "armies": 2, "directions": 2 }));
    assert!(
        largest(json!({ "defender": "1 army", "attacker": "30 armies" })).contains("no more than 26 armies")
    );
}

#[test]
fn it_follows_a_gms_prices_bonuses_and_limit() {
    let tables = json!({ "units": { "army": { "cost": 5 } }, "fortressBonus": 0, "stackLimit": 6 });
    let needed = (1..).find(|armies| chance(json!({ "armies": armies }), "5 armies") >= 0.9).unwrap();
    let advice = advice(
        json!({ "defender": "5 armies in a fortress", "maxSupport": 0, "houseRules": { "tables": tables } }),
    );
    assert_eq!(advice["force"], json!({ "armies": needed - 6, "cavalry": 6 }));
    assert_eq!(advice["cost"], 6 * 2 + (needed - 6) * 5);
}

#[test]
fn what_rests_on_samples_is_worded_as_an_estimate() {
    let rules = json!({ "tables": { "stackLimit": 52, "units": { "airwing": { "range": 4 } } } });
    let (attacker, defender) = ("52 armies, 52 cavalry, 52 airwings", "104 armies, 50 airwings");
    let summary = |chance| {
        let advice = advice(
            json!({ "attacker": attacker, "defender": defender, "chance": chance, "houseRules": rules }),
        );
        assert_eq!(advice["exact"], false);
        advice["summary"].as_str().unwrap().to_owned()
    };
    let (short, enough) = (summary(0.9), summary(0.1));
    assert!(short.starts_with("By an estimate, no force"), "{short}");
    assert!(enough.contains("by an estimate") && enough.contains("a chance of about"), "{enough}");
}
