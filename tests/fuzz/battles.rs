//! Any text as the sides of a battle: a letter that picks the game, the attacker, `%`, the defender.

#![no_main]

#[path = "../common/mod.rs"]
mod common;
mod seeds;

use std::sync::LazyLock;

use common::{call, items, try_call};
use serde_json::{Value, json};

static SAMPLES: LazyLock<Vec<Value>> = LazyLock::new(|| {
    let sample = |game: &Value| call("describeGame", &[game["id"].clone()])["sampleBattle"].take();
    items(&call("describeGame", &[])).iter().map(sample).collect()
});

fn seeds() -> Vec<String> {
    let side = |battle: &Value, role| battle[role].as_str().unwrap().to_owned();
    let seed = |(pick, battle)| format!("{pick}{}%{}", side(battle, "attacker"), side(battle, "defender"));
    ('@'..).zip(SAMPLES.iter()).map(seed).collect()
}

libfuzzer_sys::fuzz_target!(init: seeds::plant(seeds()), |bytes: &[u8]| {
    let Some((pick, text)) = bytes.split_first() else { return };
    let (mut battle, text) = (SAMPLES[usize::from(*pick) % SAMPLES.len()].clone(), String::from_utf8_lossy(text));
    for (role, side) in ["attacker", "defender"].into_iter().zip(text.split('%')) {
        battle[role] = json!(side);
    }
    if let Ok(result) = try_call("workBattle", &[battle, json!({ "seed": "fuzz" })]) {
        call("renderReport", &[result]);
    }
});
