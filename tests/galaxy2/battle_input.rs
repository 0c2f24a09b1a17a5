//! Sides as text, and battles that must be refused.

use serde_json::{Value, json};
use turnwright::games::galaxy2::battle::Force;
use turnwright::games::galaxy2::battle::text::write_plan;

use crate::common::{assert_contains, call, refusal};

#[track_caller]
fn all_read_as(plan: &str, wordings: &[&str]) {
    let read = |text: &str| {
        text.parse::<Force>().map(|force| write_plan(&force.columns)).map_err(|error| error.to_string())
    };
    let wrong: Vec<_> = wordings
        .iter()
        .chain([&plan])
        .map(|text| (text, read(text)))
        .filter(|(_, read)| read.as_deref() != Ok(plan))
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

const SAMPLE: &str = "15 Medics / 8 Tanks / 7";

#[test]
fn columns_may_be_separated_in_any_way() {
    all_read_as(
        SAMPLE,
        &[
            "15 medics/8 tanks/7",
            "15 medics, 8 tanks, 7",
            "15 medics; 8 tanks; 7.",
            "15 medics | 8 tanks | 7",
            "15 medics - 8 tanks - 7",
            "15 medics 8 tanks 7",
            "15 medics, 8 tanks and 7",
            "15 medics\r\n8 tanks\r\n7\r\n",
            "15 (medics)\n8 (tanks)\n7",
            "- 15 medics\n- 8 tanks\n- 7",
            "• 15 medics\n• 8 tanks\n• 7",
            "\u{feff}**15\u{a0}MEDICS** / [b]8 Tanks[/b] / 7",
        ],
    );
    all_read_as("15 / 8 / 7", &["15-8-7", "15,8,7", "15 8 7", "15 battalions, 8 battalions, 7 battalions"]);
    all_read_as("1 / 2 / 27", &["1 - 2 - 27", "1-2-27", "1\n2\n27", "1.\n2.\n27."]);
}

#[test]
fn an_upgrade_may_be_named_in_any_way() {
    all_read_as(
        SAMPLE,
        &[
            "15 B1 / 8 b4 / 7",
            "15 + medic / 8 & tank / 7 none",
            "15 battalions with medics, 8 battalions w/ tanks, 7 battalions (no upgrade)",
            "15 medics (B1) / 8 B4 tanks / 7 with nothing",
            "fifteen medics, eight battalions of tanks, seven",
            "15x medics / 8 x tanks / 7",
            "medics 15 / tanks 8 / 7",
            "medics x15, tanks x8, 7",
            "15, medics / 8, tanks / 7",
        ],
    );
    all_read_as("15 Medics / 8 / 7", &["medics 15 / 8 / 7"]);
    all_read_as("15 / 8 Tanks / 7", &["15, tanks 8, 7"]);
    all_read_as(
        "15 Missile Frigate / 8 Frigate / 7 Battlecruiser",
        &["15 squadrons & missile frigates / 8 D1 / 7 battle cruiser"],
    );
}

#[test]
fn columns_may_be_labelled_and_then_come_in_any_order() {
    all_read_as(
        SAMPLE,
        &[
            "Column 1: 15 battalions & medics Column 2: 8 battalions & tanks Column 3: 7 battalions",
            "col 1 - 15 medics, col 2 - 8 tanks, col 3 - 7",
            "col1 15 medics col2 8 tanks col3 7",
            "C1: 15 medics C2: 8 tanks C3: 7",
            "1: 15, medics 2: 8, tanks 3: 7",
            "1) 15 medics\n2) 8 tanks\n3) 7",
            "1. 15 medics\n2. 8 tanks\n3. 7",
            "1 - 15 medics\n2 - 8 tanks\n3 - 7",
            "First column: 15 medics. 2nd column: 8 tanks. Third column: 7.",
            "Column 3: 7\nColumn 1: 15 medics\nColumn 2: 8 tanks",
            "Column one: 15 medics, column two: 8 tanks, column three: 7",
            "Column 1: 15 medics\nColumn 2: 8 tanks\nColumn 3: 7\nColumn 4: empty",
        ],
    );
}

#[test]
fn a_total_or_a_name_before_the_plan_is_not_a_column() {
    all_read_as(
        SAMPLE,
        &[
            "30 battalions: 15 medics, 8 tanks, 7",
            "30 battalions\n15 medics / 8 tanks / 7",
            "30 battalions in 3 columns: 15 medics, 8 tanks, 7",
            "Green, 30 battalions, landing craft, medics, tanks. 15 medics, 8 tanks, 7",
            "30 battalions\n1. 15 medics\n2. 8 tanks\n3. 7",
            "Axis Guard: 15 medics / 8 tanks / 7",
            "Thain’s Crusaders (green)\n15 medics / 8 tanks / 7",
            "Indian Army: 15 medics / 8 tanks / 7",
            "My plan: 15 medics / 8 tanks / 7",
            "15 battalions & medics / 8 battalions & tanks / 7 battalions",
        ],
    );
}

#[test]
fn modifiers_may_stand_before_or_after_the_plan() {
    let expected = json!({ "columns": [{ "battalions": 25, "upgrade": "medics" }, { "battalions": 10 }],
        "experience": "elite", "government": "warrior-state", "population": 4, "fortresses": 2 });
    for text in [
        "elite, warrior state, population 4, 2 fortresses: 25 medics / 10",
        "25 medics / 10 warrior state, elite, 4 pop, fortresses x2",
        "25 medics, 10 with 2x planetary fortress on a planet of population 4 (elite, Warrior State)",
        "Experience: Elite\nGovernment: Warrior State\nPopulation: 4\nFortresses: 2\nno guns\n25 medics\n10",
    ] {
        assert_eq!(json!(text.parse::<Force>().expect(text)), expected, "{text}");
    }
}

#[test]
fn upgrades_that_the_plan_leaves_out_are_its_reserve() {
    for text in [
        "10 tanks / 5, reserve: tanks and medics",
        "10 tanks / 5, tanks in reserve, medics left out",
        "15 battalions, 2 tanks, medics. Column 1: 10 tanks Column 2: 5",
        "tanks x2, medics. Column 1: 10 tanks Column 2: 5",
    ] {
        let force: Force = text.parse().expect(text);
        assert_eq!(write_plan(&force.columns), "10 Tanks / 5", "{text}");
        assert_eq!(json!(force.reserve), json!(["tanks", "medics"]), "{text}");
    }
}

fn against_ten(attacker: Value) -> Value {
    json!({ "game": "galaxy2", "attacker": attacker, "defender": "10" })
}

#[test]
fn the_kind_follows_from_the_upgrades_or_the_words() {
    for (side, kind) in [
        ("10", "army"),
        ("10 cruiser", "fleet"),
        ("10 squadrons", "fleet"),
        ("warp drive, 5 / 5", "fleet"),
        ("High Fleet: 10", "fleet"),
    ] {
        assert_contains(
            &call("workBattle", &[against_ten(json!(side))]),
            &json!({ "battle": { "kind": kind } }),
        );
    }
}

#[track_caller]
fn refused(battle: Value, code: &str, path: &str, words: &str) {
    let error = refusal("workBattle", &[battle]);
    assert_eq!((error.code, error.path.as_str()), (code, path), "{error}");
    assert!(error.message.contains(words), "{error}");
}

#[test]
fn text_that_cannot_be_read_is_refused_with_the_reason() {
    for (text, words) in [
        ("", "a plan such as"),
        ("15 medics / 8 tnaks / 7", "Tanks"),
        ("15 medics and tanks", "only one upgrade"),
        ("15 medics (B4)", "only one upgrade"),
        ("15 with", "an upgrade"),
        ("15 / / 7", "the number of battalions"),
        ("15 / -8", "the number of battalions"),
        ("15 / 2.5", "the number of battalions"),
        ("1/1/1/1/1/1", "at most 5 columns"),
        ("Column 6: 1", "at most 5 columns"),
        ("Column 0: 1", "numbered from 1"),
        ("Column 1: 5 Column 3: 5", "column 2 is empty"),
        ("Column 1: 5 Column 1: 5", "given twice"),
        ("veteran, elite, 10", "given before"),
        ("Vetran: 10", "veteran"),
        ("not veteran: 10", "not"),
    ] {
        refused(against_ten(json!(text)), "unreadable-text", "attacker", words);
    }
}

fn one_column(battalions: Value) -> Value {
    against_ten(json!({ "columns": [{ "battalions": battalions }] }))
}

const BATTALIONS: &str = "attacker.columns[0].battalions";

#[test]
fn a_mistyped_key_or_id_is_refused_with_the_nearest() {
    refused(against_ten(json!({ "colums": [] })), "unknown-key", "attacker.colums", "\"columns\"");
    let columns = json!({ "columns": [{ "battalions": 1 }, { "battalions": 1, "upgrade": "tank" }] });
    refused(against_ten(columns), "unknown-id", "attacker.columns[1].upgrade", "\"tanks\"");
    let rules =
        json!({ "game": "galaxy2", "attacker": "1", "defender": "1", "houseRules": { "flank": "wings" } });
    refused(rules, "unknown-id", "houseRules.flank", "\"wing\"");
    refused(json!({ "game": "galaxy2", "attacker": "1" }), "missing-key", "defender", "required");
}

#[test]
fn a_count_must_be_a_whole_number_above_0() {
    refused(one_column(json!("ten")), "wrong-type", BATTALIONS, "whole number");
    refused(one_column(json!(1.5)), "wrong-type", BATTALIONS, "whole number");
    refused(one_column(json!(-3)), "out-of-range", BATTALIONS, "not -3");
    refused(one_column(json!(0)), "bad-plan", BATTALIONS, "at least 1 battalion");
    refused(against_ten(json!({ "columns": 3 })), "wrong-type", "attacker.columns", "a list");
}

#[test]
fn a_force_has_at_most_100_000_battalions() {
    assert_eq!(
        call("workBattle", &[one_column(json!(100_000))])["survivors"]["attacker"]["battalions"],
        100_000
    );
    refused(one_column(json!(100_001)), "over-limit", BATTALIONS, "100,000");
    refused(one_column(json!(1e18)), "over-limit", BATTALIONS, "100,000");
    refused(against_ten(json!("50000 / 50001")), "over-limit", "attacker.columns", "100,000");
    refused(against_ten(json!("1000000000000000000")), "over-limit", "attacker", "100,000");
}

#[test]
fn a_plan_has_1_to_5_columns() {
    let plan = |columns: usize| against_ten(json!({ "columns": vec![json!({ "battalions": 9 }); columns] }));
    assert_eq!(call("workBattle", &[plan(5)])["winner"], "attacker");
    refused(plan(6), "bad-plan", "attacker.columns", "not 6");
    refused(plan(0), "bad-plan", "attacker.columns", "not 0");
}

#[test]
fn defences_are_limited_so_that_no_strength_overflows() {
    let defended = |count: u32| {
        json!({ "game": "galaxy2", "attacker": "100000",
            "defender": { "columns": [{ "battalions": 100_000 }], "population": count, "fortresses": 10_000_000 } })
    };
    assert_eq!(
        call("workBattle", &[defended(10_000_000)])["steps"][0]["defender"]["strength"]["total"],
        40_100_000
    );
    refused(defended(10_000_001), "over-limit", "defender.population", "10,000,000");
}

#[test]
fn what_belongs_to_another_kind_or_side_is_refused() {
    refused(
        against_ten(json!("5 tanks / 5 cruiser")),
        "wrong-kind",
        "attacker.columns[1].upgrade",
        "Cruiser",
    );
    refused(against_ten(json!("5, population 3")), "wrong-kind", "attacker.population", "defending army");
    refused(against_ten(json!("5, a fortress")), "wrong-kind", "attacker.fortresses", "defending army");
    refused(against_ten(json!("5 tanks, 2 guns")), "wrong-kind", "attacker.guns", "Only a fleet");
    let mixed = json!({ "game": "galaxy2", "attacker": "5 tanks", "defender": "5 squadrons" });
    refused(mixed, "wrong-kind", "defender", "do not fight each other");
}
