//! The cheapest force for a wanted chance.

use serde_json::{Value, json};

use crate::common::{call, items, refusal};

fn chance(attacker: Value, defender: &str) -> f64 {
    let battle = json!({ "game": "hive", "attacker": attacker, "defender": defender });
    call("battleOdds", &[battle])["attacker"].as_f64().unwrap()
}

/// The lowest cost among all forces that reach `wanted`.
fn brute_force(defender: &str, wanted: f64, units: [(&str, u64); 2]) -> u64 {
    let [(fighter, price), (helper, helper_price)] = units;
    let reaches = |cost: &u64| {
        (1..=cost / price).any(|fighters| {
            let helpers = (cost - fighters * price) / helper_price;
            chance(json!({ fighter: fighters, helper: helpers }), defender) >= wanted
        })
    };
    (1..).find(reaches).unwrap()
}

#[test]
fn the_cheapest_force_is_the_one_that_brute_force_finds() {
    let (land, sea) = ([("armies", 1), ("airwings", 2)], [("destroyers", 2), ("emptyTransports", 1)]);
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
