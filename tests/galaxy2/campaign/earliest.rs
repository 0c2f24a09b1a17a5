//! The house rule `earliestVictory` (ruling 44).

use serde_json::{Value, json};

use super::{DOMINION, THARIN, Table, UK};
use crate::common::{amend, call, refusal};

fn until(day: u32) -> Table {
    Table::with(json!({ "earliestVictory": day }))
}

/// The Dominion has the orbit of Thain, with a large army aboard, and the Tharinians have no force.
fn poised(table: &mut Table) -> &mut Table {
    for force in ["High Fleet", "Thain’s Crusaders"] {
        table.change("remove-force", THARIN, json!({ "force": force }));
    }
    table.set_force(DOMINION, "Axis Squadron", json!({ "at": "Thain", "owner": THARIN }));
    table.set_force(DOMINION, "Axis Guard", json!({ "at": "Axis Squadron", "battalions": 50 }))
}

#[test]
fn the_winning_share_wins_on_that_day_and_not_before() {
    let mut table = until(3);
    ["Char", "Drak", "Eden", "Fell"].into_iter().for_each(|name| _ = table.colony(DOMINION, name, "ash", 0));
    assert_eq!(table.play(&[]).play(&[]).state["outcome"], Value::Null);
    assert_eq!(table.play(&[]).state["outcome"]["winner"], DOMINION);
}

#[test]
fn a_homeworld_is_neither_invaded_nor_blockaded_before_that_day() {
    let mut table = until(2);
    poised(&mut table).refuses("Axis Guard invades Thain", "too-early");
    table.refuses("Axis Squadron blockades Thain", "too-early");
    table.play_with(&[(DOMINION, "Axis Guard invades Thain\nAxis Squadron blockades Thain")], json!({}));
    assert_eq!(table.skipped().len(), 2);
    table.play(&[(DOMINION, "Axis Guard invades Thain")]);
    assert_eq!(table.planet(DOMINION, "Thain")["population"], 10);
}

#[test]
fn a_beaten_empire_loses_its_colonies_and_plays_on_from_its_homeworld() {
    let mut table = until(9);
    poised(&mut table).colony(THARIN, "Char", "ash", 1);
    table.set_force(DOMINION, "Axis Squadron", json!({ "at": "Char", "owner": THARIN }));
    table.play(&[(DOMINION, "Axis Guard invades Char")]).play(&[(THARIN, "build barracks on Thain")]);
    assert_eq!(table.planet(DOMINION, "Char")["population"], 1);
    assert_eq!(table.force(THARIN, "Thain Guard")["battalions"], 1);
}

#[test]
fn the_last_empire_wins_at_once_when_all_others_resign() {
    let mut table = until(9);
    assert_eq!(table.play(&[(THARIN, "resign"), (UK, "resign")]).state["outcome"]["winner"], DOMINION);
}

#[test]
fn brought_in_in_mid_game_it_ends_a_blockade_and_an_invasion_of_a_homeworld() {
    let mut table = Table::new();
    poised(&mut table).building(THARIN, "Thain", "barracks");
    table.play(&[(DOMINION, "Axis Guard invades Thain\nAxis Squadron blockades Thain")]);
    table.state =
        amend(&table.state, json!([{ "op": "change-rules", "houseRules": { "earliestVictory": 9 } }]));
    assert_eq!(table.play(&[]).planet(THARIN, "Thain")["population"], 10);
    assert!(table.post(Some(DOMINION)).contains("lapses"));
}

#[test]
fn a_setup_of_two_is_warned_until_it_takes_the_remedy() {
    let setup = |rules: &Value| json!({ "game": "galaxy2", "seed": "two", "players": [{ "name": "Rome" }, { "name": "Troy" }], "houseRules": rules });
    let warnings = |state: Value| call("setupWarnings", &[state]);
    let plain = call("newGame", &[setup(&json!({}))]);
    assert!(plain["houseRules"].get("earliestVictory").is_none());
    let remedy = warnings(plain)[0]["houseRules"].take();
    assert_eq!(remedy, json!({ "earliestVictory": 15 }));
    assert_eq!(warnings(call("newGame", &[setup(&remedy)])), json!([]));
    assert_eq!(
        warnings(call("newGame", &[setup(&json!({ "earliestVictory": 2 }))]))[0]["houseRules"],
        remedy
    );
    assert_eq!(warnings(Table::new().state), json!([]));
    assert_eq!(
        refusal("newGame", &[setup(&json!({ "earliestVictory": 0 }))]).path,
        "houseRules.earliestVictory"
    );
}
