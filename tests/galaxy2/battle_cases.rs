//! The reference battles, and the rulebook's sample.

use serde_json::json;

use crate::common::{assert_contains, call, cases, contains, post};

#[test]
fn every_reference_battle() {
    let cases = cases("galaxy2.jsonl");
    assert_eq!(cases.len(), 484);
    for (line, case) in cases.iter().enumerate() {
        let result = call("workBattle", &[case["battle"].clone()]);
        assert!(
            contains(&result, &case["result"], 0.0),
            "line {}: {case}\n{}",
            line + 1,
            post(&result, None)
        );
    }
}

#[test]
fn ruling_13_the_sample_battle_pasted_as_it_stands() {
    let attacker = "Player 1’s army:\nGreen, 30 battalions, landing craft (A3), medics (B1), and tanks (B4). \
        Column 1: 15 battalions & medics Column 2: 8 battalions & tanks Column 3: 7 battalions";
    let defender = "Player 2’s army:\nGreen, 35 battalions, dropships (A2), medics (B1), and bombers (B3) and is \
        defending a 0 population planet (no bonus from population) Column 1: 25 battalions, medics \
        Column 2: 10 battalions, bombers";
    let result =
        call("workBattle", &[json!({ "game": "galaxy2", "attacker": attacker, "defender": defender })]);
    assert_contains(
        &result,
        &json!({ "winner": "defender", "survivors": {
            "attacker": { "battalions": 26, "experience": "green", "upgrades": ["medics", "tanks"] },
            "defender": { "battalions": 16, "experience": "veteran", "upgrades": ["medics"] },
        } }),
    );
    insta::assert_snapshot!(post(&result, None));
}
