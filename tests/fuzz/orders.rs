//! Any text as orders, after a letter that picks the game. Readings must read back, and a turn must leave a
//! legal state.

#![no_main]

#[path = "../common/mod.rs"]
mod common;
mod seeds;

use std::sync::LazyLock;

use common::{call, items, readings, resolve, texts, validate};
use serde_json::{Value, json};

const PLAYER: &str = "Rome";

/// A position of each game after bots have played a few turns.
static STATES: LazyLock<Vec<Value>> = LazyLock::new(|| {
    let play = |game: &Value| {
        let setup = json!({ "game": game["id"], "seed": "fuzz", "players": [{ "name": PLAYER }, { "name": "*UK*" }] });
        common::bots::play(setup, if game["id"] == "galax" { 1 } else { 6 }, |_| {})
    };
    items(&call("describeGame", &[])).iter().map(play).collect()
});

fn seeds() -> Vec<String> {
    let mut seeds = Vec::new();
    for (pick, state) in ('@'..).zip(STATES.iter()) {
        for language in ["en", "bg"] {
            let options = json!({ "language": language });
            let guide = call("describeGame", &[state["game"].clone(), options.clone()]);
            seeds.extend(texts(&guide["orders"], "example").iter().map(|order| format!("{pick}{order}")));
            let orders = call("suggestOrders", &[state.clone(), json!(PLAYER), options]);
            seeds.push(format!("{pick}{}", orders.as_str().unwrap()));
        }
        seeds.push(format!("{pick}Hi,\n> [s]a[/s] ~~b~~\nIf so:\n1. don't, \"two\" // c"));
    }
    seeds
}

libfuzzer_sys::fuzz_target!(init: seeds::plant(seeds()), |bytes: &[u8]| {
    let Some((pick, text)) = bytes.split_first() else { return };
    let (state, text) = (&STATES[usize::from(*pick) % STATES.len()], String::from_utf8_lossy(text));
    let validation = validate(state, PLAYER, &text);
    let read = readings(&validation);
    if !read.is_empty() {
        assert_eq!(readings(&validate(state, PLAYER, &read.join("\n"))), read, "{text:?}");
        call("checkStored", &[resolve(state, &[(PLAYER, &text)]).0]);
    }
});
