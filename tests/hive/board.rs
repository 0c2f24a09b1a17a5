//! A small world for tests: all land but for the seas D4, E4 and E3.
//! Athens starts on the coast at C4; Rome at M9 and Troy at T14 are landlocked.

use serde_json::{Value, json};

use crate::common::{amend, call, items, resolve_with, texts, validate};

pub const NATIONS: [&str; 3] = ["Athens", "Rome", "Troy"];

pub fn setup() -> Value {
    let mut map = vec![".".repeat(26); 17];
    map[2].replace_range(4..5, "~");
    map[3].replace_range(3..5, "~~");
    let players: Value = NATIONS
        .iter()
        .zip(["C4", "M9", "T14"])
        .map(|(name, capitol)| json!({ "name": name, "capitol": capitol }))
        .collect();
    json!({ "game": "hive", "seed": "test", "map": map, "players": players, "houseRules": { "startingCredits": 30 } })
}

/// The test world with things placed by entries such as `Rome F7 fortress armies=3; Troy credits=2`.
pub fn board(entries: &str) -> Value {
    with(&call("newGame", &[setup()]), entries)
}

pub fn with(state: &Value, entries: &str) -> Value {
    let mut changes = Vec::new();
    for entry in entries.split(';').filter(|entry| !entry.is_empty()) {
        let words: Vec<&str> = entry.split_whitespace().collect();
        let (player, hex) = (words[0], words[1]);
        if let Some(credits) = hex.strip_prefix("credits=") {
            changes.push(
                json!({ "op": "set-credits", "player": player, "credits": credits.parse::<u32>().unwrap() }),
            );
            continue;
        }
        let mut units = json!({ "op": "set-units", "hex": hex, "player": player });
        for word in &words[2..] {
            match word.split_once('=') {
                Some((unit, count)) => units[unit] = count.parse::<u32>().unwrap().into(),
                None => changes
                    .extend([units.clone(), json!({ "op": "set-building", "hex": hex, "building": word })]),
            }
        }
        changes.push(units);
    }
    if changes.is_empty() { state.clone() } else { amend(state, changes.into()) }
}

/// Plays valid orders, given in the order of the nations, with exactly these dice.
#[track_caller]
pub fn play(state: &Value, orders: &[&str], rolls: &[u32]) -> (Value, Value) {
    let orders: Vec<(&str, &str)> = NATIONS.into_iter().zip(orders.iter().copied()).collect();
    for (player, text) in &orders {
        let validation = validate(state, player, text);
        assert_eq!(validation["ok"], true, "{text}\n{:#}", validation["problems"]);
    }
    let played = resolve_with(state, &orders, json!({ "rolls": rolls }));
    call("checkStored", std::slice::from_ref(&played.0));
    played
}

#[track_caller]
pub fn next(state: &Value, orders: &[&str]) -> Value {
    play(state, orders, &[]).0
}

/// What is in a hex, in the form that [`board`] takes, without the hex.
pub fn at(state: &Value, hex: &str) -> String {
    let entries = ["provinces", "fleets"].into_iter().flat_map(|list| items(&state["world"][list]));
    let described = |entry: &Value| {
        let owner = state["players"][entry["owner"].as_u64().unwrap() as usize]["name"].as_str().unwrap();
        let counts = ["destroyers", "transports", "armies", "cavalry", "airwings"]
            .into_iter()
            .filter_map(|unit| Some(format!(" {unit}={}", entry.get(unit)?)));
        let building = entry["building"].as_str().map(|building| format!(" {building}"));
        building.into_iter().chain(counts).fold(owner.to_string(), |text, part| text + &part)
    };
    entries.filter(|entry| entry["hex"] == hex).map(described).collect::<Vec<_>>().join("; ")
}

pub fn figure(state: &Value, player: &str, id: &str) -> i64 {
    call("standings", std::slice::from_ref(state))[player][id].as_i64().unwrap()
}

/// The codes of the problems with a nation's orders.
pub fn codes_of(state: &Value, player: &str, orders: &str) -> String {
    texts(&validate(state, player, orders)["problems"], "code").join(" ")
}

pub fn codes(state: &Value, orders: &str) -> String {
    codes_of(state, "Athens", orders)
}
