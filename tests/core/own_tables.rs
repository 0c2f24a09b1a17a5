//! What holds of a GM's own tables in every game. Each game's suite shows that each number changes play.

use serde_json::{Value, json};

use crate::common::tables::{numbers, with_number};
use crate::common::{amend, call, items, post, refusal, resolve};

fn games() -> Vec<Value> {
    items(&call("describeGame", &[])).iter().map(|game| game["id"].clone()).collect()
}

fn described(game: &Value, tables: Value) -> Value {
    call("describeGame", &[game.clone(), json!({ "houseRules": { "tables": tables } })])
}

/// What `describeGame`'s tables hold at a number's path.
fn shown<'a>(tables: &'a Value, path: &str) -> &'a Value {
    path.split('.').fold(tables, |parent, key| match (parent.as_array(), key.parse::<usize>()) {
        (Some(list), Ok(place)) => &list[place],
        (Some(rows), _) => rows.iter().find(|row| row["id"] == key).unwrap_or(&Value::Null),
        (None, _) => &parent[key],
    })
}

fn hive(house_rules: Value) -> Value {
    let players = json!([{ "name": "Rome" }, { "name": "Troy" }]);
    call(
        "newGame",
        &[json!({ "game": "hive", "seed": "own", "players": players, "houseRules": house_rules })],
    )
}

#[test]
fn each_changeable_number_stands_in_the_described_tables() {
    for game in games() {
        let standard = call("describeGame", std::slice::from_ref(&game));
        for number in items(&standard["numbers"]) {
            let path = number["path"].as_str().unwrap();
            assert_eq!(shown(&standard["tables"], path), &number["standard"], "{game} {path}");
            let [min, standard, max] = ["min", "standard", "max"].map(|key| number[key].as_i64().unwrap());
            assert!(min < max && (min..=max).contains(&standard), "{game} {path}");
        }
    }
}

#[test]
fn a_number_past_either_bound_is_refused_at_its_place() {
    for game in games() {
        let all = numbers(game.as_str().unwrap());
        for number in &all {
            for value in [number.min - 1, number.max + 1] {
                let rules = json!({ "houseRules": { "tables": with_number(&all, &number.path, value) } });
                let error = refusal("describeGame", &[game.clone(), rules]);
                let path = error.path.replace('[', ".").replace(']', "");
                assert_eq!(
                    (error.code, path),
                    ("out-of-range", format!("houseRules.tables.{}", number.path))
                );
                assert!(error.message.contains(&format!("from {} to {}", number.min, number.max)), "{error}");
            }
        }
    }
}

#[test]
fn a_misspelt_number_is_refused_with_the_nearest() {
    let error = refusal(
        "describeGame",
        &[json!("hive"), json!({ "houseRules": { "tables": { "fortresBonus": 1 } } })],
    );
    assert_eq!((error.code, error.path.as_str()), ("unknown-key", "houseRules.tables.fortresBonus"));
    assert!(error.message.contains("Did you mean \"fortressBonus\""), "{error}");
}

#[test]
fn the_description_shows_a_changed_number() {
    let tables = &described(&json!("hive"), json!({ "fortressBonus": 25 }))["tables"];
    assert_eq!((&tables["fortressBonus"], &tables["airBonus"]), (&json!(25), &json!(10)));
}

#[test]
fn a_game_keeps_only_what_differs() {
    let state = hive(json!({ "tables": { "fortressBonus": 25, "airBonus": 10 } }));
    assert_eq!(state["houseRules"]["tables"], json!({ "fortressBonus": 25 }));
    assert_eq!(hive(json!({ "tables": { "airBonus": 10 } })), hive(json!({})));
}

#[test]
fn the_opening_post_lists_the_differences() {
    let view = call("viewFor", &[hive(json!({ "tables": { "fortressBonus": 25 } })), Value::Null]);
    let posts = call("renderPosts", &[view, json!({ "destination": "mail" })]);
    assert!(posts.to_string().contains("Fortress bonus is 25, not 50"), "{posts}");
}

#[test]
fn rules_change_in_mid_game_as_a_published_correction_that_proofs_replay() {
    let before =
        resolve(&hive(json!({ "turnLimit": 9, "tables": { "airBonus": 5, "directionBonus": 0 } })), &[]).0;
    let change = json!({ "turnLimit": null, "tables": { "fortressBonus": 25, "airBonus": null } });
    let changed = amend(&before, json!([{ "op": "change-rules", "houseRules": change }]));
    assert_eq!(changed["houseRules"]["turnLimit"], Value::Null);
    assert_eq!(changed["houseRules"]["tables"], json!({ "fortressBonus": 25, "directionBonus": 0 }));

    let report = resolve(&changed, &[]).1;
    let told = post(&report, None);
    for line in ["Turn limit is none, not 9", "Fortress bonus is 25, not 50", "airwing is 10, not 5"] {
        assert!(told.contains(line), "{line}\n{told}");
    }
    let view = call("viewFor", &[before, Value::Null]);
    assert_eq!(call("verifyTurn", &[view, report["proof"].clone()])["ok"], true);
}

#[test]
fn a_change_of_rules_that_is_faulty_or_changes_nothing_is_refused() {
    let refused = |rules: Value| {
        let changes = json!([{ "op": "change-rules", "houseRules": rules }]);
        let error = refusal("amend", &[hive(json!({})), changes, json!("Why not")]);
        (error.code, error.path.clone())
    };
    assert_eq!(
        refused(json!({ "turnLimt": null })),
        ("unknown-key", "changes[0].houseRules.turnLimt".into())
    );
    assert_eq!(refused(json!({ "startingCredits": 1 })), ("invalid-value", "changes[0].houseRules".into()));
}
