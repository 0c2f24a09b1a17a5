//! Arguments are read strictly, and a refusal names the place and what would do.

use serde_json::{Value, json};

use crate::common::{call, refusal};
use crate::played::{GAMES, NAMES};

#[track_caller]
fn assert_refused(name: &str, arguments: &[Value], (code, path, says): (&str, &str, &str)) {
    let error = refusal(name, arguments);
    assert_eq!((error.code, error.path.as_str()), (code, path), "{error}");
    assert!(error.message.contains(says), "{error}");
}

#[test]
fn a_fault_in_a_battle() {
    let at = |key| format!("attacker.columns[1]{key}");
    for (column, code, key, says) in [
        (json!({ "battalions": 1, "upgrad": "tanks" }), "unknown-key", ".upgrad", "\"upgrade\"?"),
        (json!({ "battalions": 1, "upgrade": "tnaks" }), "unknown-id", ".upgrade", "\"tanks\"?"),
        (json!({ "upgrade": "tanks" }), "missing-key", ".battalions", "required"),
        (json!({ "battalions": "5" }), "wrong-type", ".battalions", "whole number"),
        (json!({ "battalions": 2.5 }), "wrong-type", ".battalions", "2.5"),
        (json!({ "battalions": -1 }), "out-of-range", ".battalions", "0 or more"),
        (json!([5, "tanks"]), "wrong-type", "", "an object"),
    ] {
        let battle = json!({ "game": "galaxy2", "attacker": { "columns": [{ "battalions": 1 }, column] }, "defender": "5" });
        assert_refused("workBattle", &[battle], (code, &at(key), says));
    }
}

#[test]
fn a_fault_in_the_game_or_the_options() {
    let battle = call("describeGame", &[json!("hive")])["sampleBattle"].take();
    assert_refused("workBattle", &[json!({ "game": "hvie" })], ("unknown-id", "game", "\"hive\"?"));
    assert_refused("workBattle", &[json!({})], ("missing-key", "game", "sectors"));
    assert_refused("workBattle", &[json!("hive")], ("wrong-type", "", "an object"));
    assert_refused(
        "workBattle",
        &[battle.clone(), json!({ "sead": "1" })],
        ("unknown-key", "sead", "\"seed\"?"),
    );
    assert_refused("workBattle", &[battle.clone(), json!({ "seed": 1 })], ("wrong-type", "seed", "text"));
    assert_refused(
        "workBattle",
        &[battle, json!({ "seed": "1", "rolls": [] })],
        ("conflicting-options", "", "both"),
    );
}

#[test]
fn a_fault_in_a_turn() {
    for game in GAMES.iter() {
        let state = || game.state.clone();
        let (of, report) = (|player| json!({ "player": player, "orders": "" }), game.last().report.clone());
        assert_refused(
            "validateOrders",
            &[state(), json!("*a_c*"), json!("")],
            ("unknown-player", "", "\"*a_b*\"?"),
        );
        assert_refused(
            "validateOrders",
            &[state(), json!(NAMES[0]), json!([])],
            ("wrong-type", "orders", "text"),
        );
        let twice = json!([of("*a_b*"), of("*A_B*")]);
        assert_refused(
            "resolveTurn",
            &[state(), twice],
            ("duplicate-submission", "submissions[1].player", "two"),
        );
        assert_refused("standings", &[report], ("wrong-stored-type", "type", "\"report\""));
        let change = json!([{ "op": "resing" }]);
        assert_refused(
            "amend",
            &[state(), change, json!("Why")],
            ("unknown-id", "changes[0].op", "\"resign\"?"),
        );
    }
}

#[test]
fn a_hand_edited_state_is_refused_at_the_edit() {
    for game in GAMES.iter() {
        for (pointer, value, path) in [
            ("/format", json!(2), "format"),
            ("/turn", json!(0), "turn"),
            ("/turn", json!(500), "commitment"),
            ("/secret", Value::Null, "secret"),
            ("/secret", json!("abc"), "secret"),
            ("/type", json!("view"), "secret"),
            ("/id", json!("<script>"), "id"),
            ("/players/1/name", json!(NAMES[0].to_uppercase()), "players[1].name"),
            ("/players/1/name", json!("two\nlines"), "players[1].name"),
            ("/players/2/color", json!("red;background:url(x)"), "players[2].color"),
            ("/outcome", json!({ "winner": "Nobody", "reason": "luck" }), "outcome.winner"),
        ] {
            let mut state = game.state.clone();
            *state.pointer_mut(pointer).unwrap() = value;
            assert_eq!(refusal("standings", &[state]).path, path, "{}", game.id);
        }
        let mut state = game.state.clone();
        state["players"].as_array_mut().unwrap().pop();
        assert!(refusal("standings", &[state]).path.starts_with("world"), "{}", game.id);
    }
}
