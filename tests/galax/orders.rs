//! Reading and checking orders.

use serde_json::{Value, json};

use crate::board::{errors, fleets, game, plain, ship, usual};
use crate::common::{assert_contains, call, items, readings, resolve, texts, validate};

#[track_caller]
fn assert_read(state: &Value, orders: &str, expected: &[&str]) {
    let validation = validate(state, "Red", orders);
    assert_eq!(validation["ok"], true, "{orders}: {}", validation["problems"]);
    assert_eq!(readings(&validation), expected, "{orders}");
    assert_eq!(readings(&validate(state, "Red", &expected.join("\n"))), expected, "{orders}, read back");
}

#[test]
fn the_originals_samples_are_read_as_they_stand() {
    let state = usual();
    assert_read(&state, "Fighter #3 moves 1-R-1-L.", &["Fighter 3: move 1 R 1 L"]);
    let attack = "Destroyer #2 attack with laser to hex 00435 and nuclear missile to 01667.";
    assert_eq!(errors(&state, attack), ["off-map", "off-map"]);
    assert_contains(&validate(&state, "Red", attack)["problems"][0], &json!({ "column": 39, "length": 5 }));
    let mut large = crate::board::setup(
        json!([ship("Destroyer 2, destroyer, 0430, N, laser, launcher", json!({ "nukes": 1 }))]),
        Value::Null,
    );
    large["map"] = json!({ "columns": 70, "rows": 70 });
    assert_eq!(errors(&call("newGame", &[large]), attack), ["out-of-range"]);
}

#[test]
fn a_move_is_read_in_any_wording() {
    let state = usual();
    for orders in [
        "F3 FFRF",
        "f3: 2R1",
        "Fighter 3 - 2-R-1",
        "fighter squad three moves forward 2, turns right, then goes forward one hex",
        "Move Fighter #3 2 hexes forward, 1 right turn and 1",
        "FS3 F2 R F1",
        "Fighter 3:\n- 2F, starboard, ahead",
        "**Fighter 3** will move to 1108",
        "Please move F3 two ahead then turn right then 1. Thanks!",
    ] {
        assert_read(&state, orders, &["Fighter 3: move 2 R 1"]);
    }
    assert_read(&state, "F3 turn left twice", &["Fighter 3: move L L"]);
    assert_read(&state, "F3 to 1009 facing NW", &["Fighter 3: move 1 L"]);
    assert_read(&state, "F2 FF, F3 FFR", &["Fighter 2: move 2", "Fighter 3: move 2 R"]);
}

#[test]
fn fire_is_read_in_any_wording() {
    let state = usual();
    for orders in [
        "Cruiser 1: 2 lasers at 0412",
        "CA1 fires both lasers on hex 412",
        "the cruiser attacks 0412 with two lasers",
        "Cruiser 1's lasers fire at 00412",
        "Cruiser 1 laser x2 -> 0412",
    ] {
        assert_read(&state, orders, &["Cruiser 1: fire 2 lasers at 0412"]);
    }
    assert_read(
        &state,
        "Cruiser 1 launch a missile at 0412 (prefer the Ark)",
        &["Cruiser 1: fire 1 missile at 0412 prefer Ark"],
    );
    assert_read(
        &state,
        "Cruiser 1: 2 R; 2 lasers at 0415; nuke 0416 prefer carrier",
        &[
            "Cruiser 1: move 2 R",
            "Cruiser 1: fire 2 lasers at 0415",
            "Cruiser 1: fire 1 nuke at 0416 prefer carrier",
        ],
    );
}

#[test]
fn fire_all_takes_what_reaches_and_has_no_other_order() {
    let state = usual();
    let everything = "Cruiser 1: fire 2 lasers, 1 rail gun and 1 missile at 0512";
    assert_read(&state, "Cruiser 1 hold, fire all at 0512", &["Cruiser 1: hold", everything]);
    assert_read(
        &state,
        "Cruiser 1 fire all at 0512; nuke 0412",
        &["Cruiser 1: fire 2 lasers and 1 rail gun at 0512", "Cruiser 1: fire 1 nuke at 0412"],
    );
    assert_read(&state, "Cruiser 1 fire all at 0503", &["Cruiser 1: fire 1 missile at 0503"]);
    assert_eq!(errors(&state, "Cruiser 1 fire all at 2401"), ["out-of-range"]);
}

#[test]
fn special_orders_and_groups_are_read() {
    let state = usual();
    assert_read(
        &state,
        "Fighter 2 dock with Carrier 1\nlaunch all",
        &["Fighter 2: dock with Carrier 1", "Fighter 1: launch"],
    );
    for orders in
        ["Carrier 1 launch fighters", "launch F1", "Fighter 1 launches", "launch all from the carrier"]
    {
        assert_read(&state, orders, &["Fighter 1: launch"]);
    }
    assert_read(
        &state,
        "Cruiser 1 docks\nStation repair Cruiser 1",
        &["Cruiser 1: dock with Station", "Station: repair Cruiser 1"],
    );
    for orders in ["Fighters 2 and 3 move 1", "Fighters 2-3: F", "F2 & F3 forward"] {
        assert_read(&state, orders, &["Fighter 2: move 1", "Fighter 3: move 1"]);
    }
    assert_eq!(readings(&validate(&state, "Red", "all ships hold")).len(), 7);
}

#[test]
fn a_ships_orders_are_read_in_any_layout() {
    let state = usual();
    for orders in [
        "Cruiser 1\nMovement: 1-R-1\nWeapons: laser 0412",
        "Cruiser 1: 1 R 1\n  fire a laser at 0412",
        "Cruiser 1 moves 1 R 1.\nIt then fires a laser at 0412.",
        "| Cruiser 1 | 1-R-1 | laser 0412 |",
        "Cruiser 1 / 1 R 1 / laser - 0412",
        "Cruiser 1 (0514, facing N): 1 R 1, laser(0412)",
        "Cruiser 1 (CA) at 0514 moves 1 R 1, ending in 0612 facing NE; 0412 with a laser",
        "Cruiser 1 moves from 0514 to 0612, laser #2 at 0412",
        "Cruiser 1: 0514 -> 0513 -> 0612, laser 0412",
    ] {
        assert_read(&state, orders, &["Cruiser 1: move 1 R 1", "Cruiser 1: fire 1 laser at 0412"]);
    }
    for orders in ["Cruiser 1\nMove: none\nAttack: none", "Cruiser 1 does not move and does not fire"] {
        assert_read(&state, orders, &["Cruiser 1: hold", "Cruiser 1: hold fire"]);
    }
}

#[test]
fn fire_is_spread_over_hexes() {
    let state = usual();
    for orders in [
        "Cruiser 1: lasers at 0412 and 0413",
        "Cruiser 1: 2 lasers at 0412, 0413",
        "Cruiser 1: laser 1 at 0412, laser 2 at 0413",
        "Cruiser 1: one laser at 0412, the other laser at 0413",
        "Cruiser 1 attacks 0412 with a laser and 0413 with a laser",
    ] {
        assert_read(&state, orders, &["Cruiser 1: fire 1 laser at 0412", "Cruiser 1: fire 1 laser at 0413"]);
    }
    for rest in ["the rest", "everything else", "all remaining weapons", "all other weapons"] {
        let expected = ["Cruiser 1: fire 1 nuke at 0412", "Cruiser 1: fire 2 lasers and 1 rail gun at 0413"];
        assert_read(&state, &format!("Cruiser 1: nuke at 0412, {rest} at 0413"), &expected);
    }
}

#[test]
fn ruling_07_a_choice_of_target_is_never_taken_for_an_own_ship() {
    for aim in ["at 0412 (carrier)", "at the carrier in 0412", "at 0412, target the carrier"] {
        let expected = ["Cruiser 1: fire 1 laser at 0412 prefer carrier", "Cruiser 1: move 1"];
        assert_read(&usual(), &format!("Cruiser 1: laser {aim}, move 1"), &expected);
    }
}

#[test]
fn the_others_are_the_ships_not_yet_named() {
    for others in ["all other ships", "everyone else", "the rest"] {
        let orders = format!("Cruiser 1 move 1\nStation, CV1 and F2 hold\n{others} turn left");
        let validation = validate(&usual(), "Red", &orders);
        assert_eq!(readings(&validation)[4..], ["Destroyer 2: move L", "Fighter 3: move L"], "{others}");
        assert_eq!(validation["ok"], true);
    }
}

#[test]
fn an_all_that_sums_up_a_list_orders_no_other_ship() {
    let validation = validate(&usual(), "Red", "Cruiser 1 up 1 and Destroyer 2 up 1, all straight ahead");
    let is_named = |reading: &&str| reading.starts_with("Cruiser 1") || reading.starts_with("Destroyer 2");
    assert!(readings(&validation).iter().all(is_named), "{validation}");
}

#[test]
fn a_taunt_to_all_voids_no_ship() {
    for taunt in ["All your ships will burn under my lasers", "Everyone, prepare to attack!"] {
        let validation = validate(&usual(), "Red", &format!("Cruiser 1 move 1\n{taunt}"));
        assert_eq!(readings(&validation), ["Cruiser 1: move 1"], "{taunt}");
    }
}

#[test]
fn a_move_for_an_unknown_ship_is_not_passed_over() {
    let red = json!([plain("ISS Valiant, cruiser, 0505, N"), plain("Cruiser 1, cruiser, 0505, N")]);
    let state = game(red, Value::Null);
    for orders in ["Crusier 1: 2 R", "Valiant: 2", "Zed: 2", "Zed 2 R", "Zed FFR", "Zed 1-R-1"] {
        assert_eq!(validate(&state, "Red", orders)["ok"], false, "{orders}");
    }
    let problem = &validate(&state, "Red", "Valiant 2 R")["problems"][0];
    assert_contains(
        problem,
        &json!({ "code": "unknown-ship", "suggestion": "Did you mean \"ISS Valiant\"?" }),
    );
    let letter = "Turn: 3\nCruiser ISS Valiant moves 2\nBack in 2 days\n- R";
    assert_read(&state, letter, &["ISS Valiant: move 2"]);
}

#[test]
fn each_fault_is_named() {
    let state = usual();
    for (orders, code) in [
        ("Cruiser 1 move 2 R 1", "too-many-moves"),
        ("Cruiser 1 move 4294967296", "too-many-moves"),
        ("Station turn left", "too-many-moves"),
        ("Fighter 3 laser at 1015", "out-of-range"),
        ("Destroyer 2 rail gun at 0412", "no-weapon"),
        ("Destroyer 2 missile at 0412", "no-ammunition"),
        ("Cruiser 1 missile at 0412, nuke at 0412", "too-many-shots"),
        ("Cruiser 1 fire at Anvil", "needs-hex"),
        ("Cruiser 1 turn right 2", "ambiguous-move"),
        ("Cruiser 1 1 R 1 laser 0412", "ambiguous-move"),
        ("Cruiser 1 fire all at 0412 and 0413", "ambiguous-aim"),
        ("Cruiser 1 stop firing lasers at 0412", "unreadable"),
        ("Cruiser 1 does not fire lasers at 0412", "negated"),
        ("Cruiser 1 (0513) move 1", "wrong-start"),
        ("Carrier 1 launches F1. It moves 2", "unreadable"),
        ("Cruiser 7 move 1", "unknown-ship"),
        ("Cruser 1 move 1", "unknown-ship"),
        ("C1 move 1", "ambiguous-ship"),
        ("fire laser at 0412", "no-ship"),
        ("Fighter 1 move 1", "carried"),
        ("Fighter 3 launch", "not-aboard"),
        ("Cruiser 1 dock with Carrier 1", "no-host"),
        ("Cruiser 1 repair itself", "cannot-repair"),
        ("Station repair Cruiser 1", "not-docked"),
        ("Cruiser 1 don't fire at 0412", "negated"),
    ] {
        assert_eq!(errors(&state, orders), [code], "{orders}");
    }
}

#[test]
fn ruling_06_one_fault_voids_the_ship_and_says_so() {
    for fault in [
        "Cruiser 1 3 lasers at 0412",
        "Cruiser 1 frobnicate",
        "Cruiser 1: 1; phaser at 0412",
        "If they close, Cruiser 1 fires at 0412",
    ] {
        let orders = format!("Cruiser 1 move 1\nF3 move 1\n{fault}");
        let validation = validate(&usual(), "Red", &orders);
        assert_eq!(readings(&validation), ["Fighter 3: move 1"], "{fault}");
        assert!(
            texts(&validation["problems"], "message")
                .iter()
                .any(|message| message.ends_with("voids the whole turn of Cruiser 1."))
        );
        assert_contains(&validation["problems"][0], &json!({ "line": 1, "code": "voided" }));
        let (after, report) = resolve(&usual(), &[("Red", &orders)]);
        assert_eq!(crate::board::place(&after, "Cruiser 1"), "0514 N");
        let view = call("viewFor", &[usual(), Value::Null]);
        assert_eq!(call("verifyTurn", &[view, report["proof"].clone()])["ok"], true);
    }
}

#[test]
fn ruling_06_or_only_the_clause() {
    let state = fleets(json!({ "badOrder": "clause" }));
    let validation = validate(
        &state,
        "Red",
        "Cruiser 1 move 1; 3 lasers at 0412; rail gun at 0412\nCruiser 1 move 3\nCruiser 1 R",
    );
    assert_eq!(
        readings(&validation),
        ["Cruiser 1: move 1", "Cruiser 1: fire 1 rail gun at 0412", "Cruiser 1: move R"]
    );
    assert!(
        texts(&validation["problems"], "message")
            .iter()
            .all(|message| message.ends_with("Only this clause is void."))
    );
}

#[test]
fn a_mistyped_ship_neither_voids_nor_commands_the_one_before() {
    let validation =
        validate(&usual(), "Red", "Cruiser 1 move 1; Destoyer 2 move 1; laser at 0412\nF2 blorp, F3 move 1");
    assert_eq!(readings(&validation), ["Cruiser 1: move 1", "Fighter 3: move 1"]);
}

#[test]
fn ruling_17_a_fault_does_not_spread_to_another_ships_turn() {
    let orders = "Cruiser 1 dock with Station, move 9\nStation repair Cruiser 1, laser at 0412";
    assert_eq!(readings(&validate(&usual(), "Red", orders)), ["Station: fire 1 laser at 0412"]);
}

#[test]
fn awkward_names_read_back() {
    for name in [
        "<img src=x onerror=alert(1)>",
        "[/b][url]",
        "*a_b*",
        "Thain’s Crusaders",
        "R-1",
        "No Mercy",
        "7",
        "0504",
        "It",
        "The Rest",
    ] {
        let named = |short| ship(short, json!({ "name": name }));
        let state = game(
            json!([named("x, cruiser, 0505, N, laser"), plain("Other, gunboat, 0101, S")]),
            json!([named("x, gunboat, 0504, N")]),
        );
        let expected = [format!("{name}: move R 1"), format!("{name}: fire 1 laser at 0504 prefer {name}")];
        assert_read(
            &state,
            &format!("{name}: R 1; laser at 0504 prefer {name}"),
            &[&expected[0], &expected[1]],
        );
    }
}

#[test]
fn accepted_orders_carry_marks_a_volley_and_a_budget() {
    let validation = validate(&usual(), "Red", "Cruiser 1 missile at 0412\nCruiser 1 move 1 L");
    assert_contains(
        &validation["orders"][0]["marks"][2],
        &json!({ "kind": "aim", "hexes": ["0513", "0412"] }),
    );
    assert_contains(
        &validation["orders"][1]["marks"][0],
        &json!({ "kind": "move", "hexes": ["0514", "0513"], "label": "NW" }),
    );
    let volley = json!({ "attacker": { "shots": [{ "weapon": "missile", "range": 1 }] }, "defender": { "hull": "dreadnought" } });
    assert_contains(&validation["orders"][0]["battle"], &volley);
    assert_eq!(items(&validation["budget"]["rows"]).last().unwrap()["balance"], json!([18, 10, 1, 2]));
    assert_eq!(
        texts(&validate(&usual(), "Red", "Cruiser 1 laser at 0520")["problems"], "code"),
        ["empty-hex"]
    );
}

#[test]
fn every_example_in_the_guide_is_read() {
    let state = fleets(json!({ "sideslip": true }));
    for example in texts(&call("describeGame", &[json!("galax")])["orders"], "example") {
        let found = errors(&state, example);
        assert!(
            found.iter().all(|code| ["too-many-shots", "not-docked"].contains(&code.as_str())),
            "{example}: {found:?}"
        );
    }
}
