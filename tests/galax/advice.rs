//! Where a ship can be, and where to aim.

use serde_json::{Value, json};

use crate::board::{game, place, plain};
use crate::common::{assert_contains, call, items, resolve, texts};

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
