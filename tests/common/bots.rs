//! Games played by bots, checked each turn for what must hold in every game.

use serde_json::{Value, json};
use turnwright::digest::Digest;

use super::{call, items, readings, texts, validate};

pub struct Played<'a> {
    pub before: &'a Value,
    pub submissions: &'a Value,
    pub report: &'a Value,
    pub after: &'a Value,
}

/// Plays up to `turns` turns, hands each to `inspect`, and returns the last state.
pub fn play(setup: Value, turns: u32, inspect: impl FnMut(Played)) -> Value {
    play_at(&["plain"], setup, turns, inspect)
}

/// Like [`play`], with bots of these levels round the table.
pub fn play_at(levels: &[&str], setup: Value, turns: u32, mut inspect: impl FnMut(Played)) -> Value {
    let open_board = call("describeGame", &[setup["game"].clone()])["openBoard"] == true;
    let mut state = call("newGame", &[setup]);
    for _ in 0..turns {
        if !state["outcome"].is_null() {
            break;
        }
        let seats = texts(&state["players"], "name").into_iter().zip(levels.iter().cycle());
        let submissions: Value = seats.map(|(name, level)| suggested(&state, name, level)).collect();
        let mut resolved = call("resolveTurn", &[state.clone(), submissions.clone()]);
        if open_board {
            check_open_turn(&state, &submissions, &resolved);
        }
        let (after, report) = (resolved["state"].take(), resolved["report"].take());
        call("renderReport", &[report.clone(), json!({ "format": "text" })]);
        inspect(Played { before: &state, submissions: &submissions, report: &report, after: &after });
        state = after;
    }
    call("checkStored", &[state.clone()]);
    state
}

/// A bot's submission, which must validate and whose readings must read back as themselves.
fn suggested(state: &Value, player: &str, level: &str) -> Value {
    let orders =
        call("suggestOrders", &[state.clone(), json!(player), json!({ "seed": "bots", "level": level })]);
    let orders = orders.as_str().unwrap();
    let place = format!("turn {}, {player}:\n{orders}", state["turn"]);
    let validation = validate(state, player, orders);
    assert_eq!(validation["ok"], true, "{place}\n{:#}", validation["problems"]);
    assert_eq!(validation["passedOver"], json!([]), "{place}");
    let read = readings(&validation);
    if read.join("\n") != orders.trim() {
        assert_eq!(readings(&validate(state, player, &read.join("\n"))), read, "{place}");
    }
    json!({ "player": player, "orders": orders })
}

fn check_open_turn(state: &Value, submissions: &Value, resolved: &Value) {
    let mut shuffled = items(submissions).to_vec();
    shuffled
        .sort_by_key(|it| Digest::of("shuffle", &[format!("{}{it}", state["turn"]).as_bytes()]).short(16));
    if shuffled == items(submissions) {
        shuffled.reverse();
    }
    assert!(
        call("resolveTurn", &[state.clone(), shuffled.into()]) == *resolved,
        "turn {}: order mattered",
        state["turn"]
    );
    let view = call("viewFor", &[state.clone(), Value::Null]);
    let verdict = call("verifyTurn", &[view, resolved["report"]["proof"].clone()]);
    assert_eq!(verdict["problems"], json!([]), "turn {}", state["turn"]);
}
