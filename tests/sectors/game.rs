//! A small game to test rules on.

use serde_json::{Value, json};

use crate::common::{amend, call, items, texts, validate};

/// Black is at E5, Blue at E8 and White at C4. E4 and D4 lie next to Black; F4 has no planets.
pub fn game_with(language: &str, house_rules: Value) -> Value {
    call(
        "newGame",
        &[json!({
            "game": "sectors", "seed": "tests", "language": language, "houseRules": house_rules,
            "players": [{ "name": "Black", "home": "E5" }, { "name": "Blue", "home": "E8" }, { "name": "White", "home": "C4" }],
            "map": {
                "E4": ["metal"], "D4": ["energy", "metal"], "D5": ["metal-energy"], "E6": ["food", "metal"],
                "E7": ["food"], "G3": ["food"], "E3": ["food"], "B3": ["metal"],
            },
        })],
    )
}

pub fn game() -> Value {
    game_with("en", json!({}))
}

pub fn given(changes: &[Value]) -> Value {
    amend(&game(), json!(changes))
}

pub fn owns(player: &str, sector: &str, structure: &str) -> Value {
    json!({ "op": "set-owner", "player": player, "sector": sector, "structure": structure })
}

pub fn ships(player: &str, sector: &str, [destroyers, cruisers, frigates]: [u32; 3]) -> Value {
    json!({ "op": "set-ships", "player": player, "sector": sector,
        "destroyers": destroyers, "cruisers": cruisers, "frigates": frigates })
}

pub fn stock(player: &str, [yen, metal, energy]: [u32; 3]) -> Value {
    json!({ "op": "set-stock", "player": player, "yen": yen, "metal": metal, "energy": energy })
}

pub fn knows(player: &str, technologies: &[&str]) -> Value {
    json!({ "op": "set-technologies", "player": player, "technologies": technologies })
}

pub fn figure(state: &Value, player: &str, id: &str) -> i64 {
    call("standings", std::slice::from_ref(state))[player][id].as_i64().unwrap()
}

/// Yen, metal and energy.
pub fn purse(state: &Value, player: &str) -> [i64; 3] {
    ["yen", "metal", "energy"].map(|id| figure(state, player, id))
}

pub fn place<'a>(state: &'a Value, sector: &str) -> &'a Value {
    items(&state["world"]["sectors"]).iter().find(|place| place["at"] == sector).unwrap()
}

/// "Black post", or "nobody".
pub fn holder(state: &Value, sector: &str) -> String {
    let holding = &place(state, sector)["holding"];
    holding["player"].as_u64().map_or("nobody".into(), |player| {
        let name = state["players"][player as usize]["name"].as_str().unwrap();
        format!("{name} {}", holding["structure"].as_str().unwrap())
    })
}

/// The codes of the problems with Black's orders.
#[track_caller]
pub fn faults(state: &Value, orders: &str) -> String {
    texts(&validate(state, "Black", orders)["problems"], "code").join(" ")
}
