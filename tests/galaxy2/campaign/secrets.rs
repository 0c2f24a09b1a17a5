//! What a battle shows, and what can be told of a plan before it.

use serde_json::json;

use super::{DOMINION, THARIN, Table};
use crate::common::{call, texts};

const ATTACK: (&str, &str) = (DOMINION, "Axis Squadron attacks Thain");

#[test]
fn ruling_40_a_battle_shows_no_upgrade_that_is_left_out_and_no_idle_government() {
    let mut table = Table::new();
    table.set(THARIN, json!({ "government": "bureaucracy" }));
    table.set_force(THARIN, "High Fleet", json!({ "battalions": 30, "addUpgrades": ["mauler"] }));
    table.play(&[ATTACK]).play(&[(THARIN, "defend Thain: 30 frigate")]);
    let seen = call("viewFor", &[table.report.clone(), json!(DOMINION)]).to_string();
    assert!(seen.contains("fought") && !seen.contains("mauler") && !seen.contains("bureaucracy"), "{seen}");
    assert_eq!(table.force(THARIN, "High Fleet")["upgrades"], json!(["frigate", "mauler"]));
}

#[test]
fn a_faulty_plan_is_an_error_unless_a_battle_can_change_its_force() {
    let mut table = Table::new();
    table.set_force(DOMINION, "Axis Guard", json!({ "at": "Axis Squadron" }));
    table.refuses("Axis Squadron attacks Thain\nAxis Guard invades Thain: 6 / 4", "bad-plan");
    table.play(&[ATTACK]);
    table.refuses("Axis Guard invades Thain: 6 / 4", "bad-plan");

    let onward = "Axis Squadron attacks Great Britain: 7";
    assert_eq!(table.problems(DOMINION, onward), ["warning uncertain"]);
    table.colony(THARIN, "Drak", "ice", 1).play(&[(THARIN, "withdraw to Drak"), (DOMINION, onward)]);
    assert_eq!(texts(&table.state["world"]["attacks"], "force"), ["Axis Squadron"]);
}
