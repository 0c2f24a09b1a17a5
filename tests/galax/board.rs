//! Positions for the tests.

use serde_json::{Value, json};

use crate::common::{call, items, validate};

/// A ship from "Name, hull, hex, facing, weapons…", with `more` of its keys.
pub fn ship(short: &str, more: Value) -> Value {
    let parts: Vec<&str> = short.split(", ").collect();
    let mut ship = json!({ "name": parts[0], "hull": parts[1], "hex": parts[2], "facing": parts[3], "weapons": parts[4..] });
    ship.as_object_mut().unwrap().extend(more.as_object().cloned().unwrap_or_default());
    ship
}

pub fn plain(short: &str) -> Value {
    ship(short, Value::Null)
}

pub fn setup(red: Value, blue: Value) -> Value {
    let players = json!([{ "name": "Red", "ships": red }, { "name": "Blue", "ships": blue }]);
    json!({ "game": "galax", "seed": "tests", "scenario": "custom", "points": 500, "players": players })
}

#[track_caller]
pub fn game(red: Value, blue: Value) -> Value {
    call("newGame", &[setup(red, blue)])
}

/// Red has a ship for each of the sample orders. Blue's carrier and dreadnought share 0412.
pub fn fleets(house_rules: Value) -> Value {
    let red = json!([
        plain("Station, battlestation, 0514, N, laser"),
        plain("Carrier 1, carrier, 0616, N, laser"),
        ship(
            "Cruiser 1, cruiser, 0514, N, laser, laser, rail-gun, launcher",
            json!({ "missiles": 2, "nukes": 1, "hits": 30 })
        ),
        ship("Destroyer 2, destroyer, 0415, N, laser, launcher", json!({ "nukes": 1 })),
        ship("Fighter 1, fighter-squad, 0616, N, laser", json!({ "carriedBy": "Carrier 1" })),
        plain("Fighter 2, fighter-squad, 0616, N, laser"),
        plain("Fighter 3, fighter-squad, 1010, N, laser"),
    ]);
    let blue =
        json!([plain("Ark, carrier, 0412, S, laser"), plain("Anvil, dreadnought, 0412, S, laser, launcher")]);
    let mut setup = setup(red, blue);
    setup["houseRules"] = house_rules;
    call("newGame", &[setup])
}

pub fn usual() -> Value {
    fleets(json!({}))
}

/// The first ship of that name, or null.
pub fn find<'a>(state: &'a Value, name: &str) -> &'a Value {
    items(&state["world"]["ships"]).iter().find(|ship| ship["name"] == name).unwrap_or(&Value::Null)
}

pub fn place(state: &Value, name: &str) -> String {
    let ship = find(state, name);
    format!("{} {}", ship["hex"].as_str().unwrap(), ship["facing"].as_str().unwrap())
}

/// The codes of the errors in Red's orders.
pub fn errors(state: &Value, orders: &str) -> Vec<String> {
    let validation = validate(state, "Red", orders);
    let errors = items(&validation["problems"]).iter().filter(|problem| problem["severity"] == "error");
    errors.map(|problem| problem["code"].as_str().unwrap().into()).collect()
}
