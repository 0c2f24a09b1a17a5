//! What each side is told of a planet's fall.

use serde_json::json;

use super::{DOMINION, THARIN, Table, UK};

/// The Dominion's loaded fleet is above the Tharinians' Char.
fn poised() -> Table {
    let mut table = Table::new();
    table.colony(THARIN, "Char", "ash", 2);
    table.set_force(DOMINION, "Axis Squadron", json!({ "at": "Char", "owner": THARIN }));
    table.set_force(DOMINION, "Axis Guard", json!({ "at": "Axis Squadron", "battalions": 50 }));
    table
}

#[test]
fn both_sides_are_told_that_no_army_defended_it() {
    let mut table = poised();
    table.play(&[(DOMINION, "Axis Guard invades Char")]);
    let how = "No army of yours stood on Char, so an army landed from a fleet of The Dominion above it";
    assert!(table.post(Some(THARIN)).contains(how));
    assert!(table.post(Some(DOMINION)).contains("No army stood on it, so yours landed without a battle."));
    assert!(!table.post(Some(UK)).contains("No army") && !table.post(None).contains("No army"));
}

#[test]
fn that_is_not_said_after_a_battle_or_of_a_gms_transfer() {
    let (mut fought, mut given) = (poised(), poised());
    fought.building(THARIN, "Char", "barracks").play(&[(DOMINION, "Axis Guard invades Char")]).play(&[]);
    given.change("remove-planet", THARIN, json!({ "planet": "Char", "to": DOMINION })).play(&[]);
    for told in [fought, given].map(|table| table.post(Some(THARIN))) {
        assert!(told.contains("takes The Tharinian Republic's Char") && !told.contains("No army"), "{told}");
    }
}
