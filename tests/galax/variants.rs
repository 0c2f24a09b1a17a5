//! Target tracking and power transfer.

use serde_json::{Value, json};

use crate::board::{errors, find, place, plain, setup, ship};
use crate::common::bots::play_at;
use crate::common::{
    amend, assert_contains, call, events, items, post, readings, resolve, resolve_with, texts, validate,
};

/// Red's cruiser is 3 hexes south of Blue's ships, which face it.
fn duel(house_rules: Value) -> Value {
    let arms = json!({ "missiles": 2, "shields": { "albedo": 1 } });
    let red = json!([
        ship("Cruiser 1, cruiser, 1010, N, laser, laser, launcher", arms),
        ship("Base, battlestation, 0118, N, laser", json!({ "shields": { "jammer": 1 } })),
        plain("Mule, transport, 0218, N"),
    ]);
    let squad = ship("Wasp, fighter-squad, 1007, S", json!({ "carriedBy": "Ark" }));
    let blue = json!([plain("Ark, carrier, 1007, S, laser"), plain("Anvil, dreadnought, 1007, S"), squad]);
    let mut setup = setup(red, blue);
    setup["houseRules"] = house_rules;
    call("newGame", &[setup])
}

fn both() -> Value {
    duel(json!({ "targetTracking": true, "powerTransfer": true }))
}

#[track_caller]
fn assert_reads(wordings: &[&str], expected: &[&str]) {
    let (state, expected) =
        (both(), expected.iter().map(|it| format!("Cruiser 1: {it}")).collect::<Vec<_>>());
    for text in wordings.iter().copied().chain([&*expected.join("\n")]) {
        let validation = validate(&state, "Red", text);
        assert_eq!(readings(&validation), expected, "{text}\n{}", validation["problems"]);
    }
}

#[test]
fn the_variants_are_off_and_unwritten_by_default() {
    assert_eq!(
        duel(json!({ "targetTracking": false }))["houseRules"],
        json!({ "badOrder": "ship", "sideslip": false })
    );
    let described = |rules: Value| call("describeGame", &[json!("galax"), json!({ "houseRules": rules })]);
    let standard = described(json!({}));
    let rules = json!([{}, {}, { "id": "targetTracking", "default": false }, { "id": "powerTransfer", "default": false }]);
    assert_contains(&standard["houseRules"], &rules);
    let fuller = described(both()["houseRules"].clone());
    assert_eq!(items(&fuller["orders"]).len(), items(&standard["orders"]).len() + 2);

    let state = duel(json!({}));
    assert_eq!(errors(&state, "Cruiser 1: transfer shields to engines"), ["no-transfer"]);
    for shot in ["laser at Ark at range 3", "fire 1 laser at range 3 tracking Ark"] {
        assert_eq!(errors(&state, &format!("Cruiser 1: {shot}")), ["needs-hex"], "{shot}");
    }
    let change = json!({ "targetTracking": true, "powerTransfer": true });
    assert_eq!(
        amend(&state, json!([{ "op": "change-rules", "houseRules": change }]))["houseRules"],
        both()["houseRules"]
    );
}

#[test]
fn tracking_is_read_in_plain_words() {
    assert_reads(
        &[
            "Cruiser 1: 2 lasers at Ark at range 3",
            "Cruiser 1 fires both lasers at the carrier, range 3.",
            "CA1 lasers on Ark (range 3)",
            "Cruiser 1 tracks Ark at range 3 with its lasers",
            "Cruiser 1 attacks the Ark at a range of three hexes with 2 lasers",
            "Fire Cruiser 1's lasers at Ark, 3 hexes away",
            "Cruiser 1: 2 lasers at range 3 on Ark",
            "Cruiser 1: 2 lasers tracking Blue's Ark at range 3",
        ],
        &["fire 2 lasers at range 3 tracking Ark"],
    );
    assert_reads(
        &[
            "Cruiser 1: lasers at Ark at ranges 2 and 3",
            "Cruiser 1: laser at Ark range 2 and a laser at range 3",
        ],
        &["fire 1 laser at range 2 tracking Ark", "fire 1 laser at range 3 tracking Ark"],
    );
    assert_reads(
        &["Cruiser 1: fire all at Anvil at range 2"],
        &["fire 2 lasers and 1 missile at range 2 tracking Anvil"],
    );
    assert_reads(
        &["Cruiser 1: 1; laser at 1008 (range 1), missile at Ark at range 2"],
        &["move 1", "fire 1 laser at 1008", "fire 1 missile at range 2 tracking Ark"],
    );
    assert_reads(
        &["Cruiser 1: laser at Ark in 1008 at range 2", "Cruiser 1: laser at 1008 prefer Ark (range 2)"],
        &["fire 1 laser at 1008 prefer Ark"],
    );
    assert_eq!(errors(&both(), "Cruiser 1: laser at Ark"), ["needs-hex"]);
    assert_eq!(errors(&both(), "Cruiser 1: laser at Ark at range 9"), ["out-of-range"]);
    assert_eq!(errors(&both(), "Cruiser 1: laser at Blue at range 3"), ["ambiguous-ship"]);
}

#[test]
fn a_tracking_shot_hits_its_ship_only_at_the_range_named() {
    let red = ("Red", "Cruiser 1: move 1; missile at Ark at range 1");
    let (after, report) =
        resolve_with(&both(), &[red, ("Blue", "Ark: 1\nAnvil: 1")], json!({ "rolls": [1, 2, 3, 4] }));
    assert_eq!([&find(&after, "Ark")["hits"], &find(&after, "Anvil")["hits"]], [30, 80]);
    assert!(
        post(&report, None).contains("fires 1 missile at Ark (Blue), expected at range 1, and finds it.")
    );

    let (after, report) = resolve(&both(), &[red, ("Blue", "Ark: 2\nAnvil: 1")]);
    assert!(events(&report, "struck").is_empty() && post(&report, None).contains("misses: it is at range 0"));
    assert_eq!(find(&after, "Cruiser 1")["missiles"], 1);

    let red = ("Red", "Cruiser 1: laser at Wasp at range 3");
    assert!(post(&resolve(&both(), &[red]).1, None).contains("misses: it is aboard its host"));
    assert_eq!(events(&resolve(&both(), &[red, ("Blue", "launch all")]).1, "struck").len(), 1);
}

#[test]
fn a_tracking_shot_shows_its_odds_and_warns_of_a_range_that_cannot_be() {
    let validation =
        validate(&both(), "Red", "Cruiser 1: laser at Ark at range 3; laser at Anvil at range 8");
    assert_contains(
        &call("battleOdds", &[validation["orders"][0]["battle"].clone()])["expected"],
        &json!({ "defender": 33 }),
    );
    assert_eq!(texts(&validation["problems"], "code"), ["empty-hex"]);
}

#[test]
fn a_transfer_is_read_in_plain_words() {
    assert_reads(
        &[
            "Cruiser 1 diverts power from its shields to the engines and moves 4",
            "Cruiser 1: drop shields, forward 4",
            "CA1: shields to engines; 4",
            "Cruiser 1 gives up all its shields for a move point. It moves 4.",
            "Transfer shields to engines on Cruiser 1. Cruiser 1: move 4",
        ],
        &["transfer shields to engines", "move 4"],
    );
    assert_reads(&["Cruiser 1 moves 4 and transfers weapons"], &["move 4", "transfer weapons to engines"]);
    assert_reads(
        &["Cruiser 1: transfer both, move 5", "Cruiser 1: reroute weapons and shields to engines, move 5"],
        &["transfer shields and weapons to engines", "move 5"],
    );
    assert!(readings(&validate(&both(), "Red", "Cruiser 1: divert weapons to shields")).is_empty());
}

#[test]
fn each_system_that_is_given_up_gives_one_move_point() {
    let after = resolve(&both(), &[("Red", "Cruiser 1: transfer both to engines; move 5")]).0;
    assert_eq!(place(&after, "Cruiser 1"), "1005 N");
    for (orders, code) in [
        ("Cruiser 1: transfer shields; move 5", "too-many-moves"),
        ("Cruiser 1: transfer weapons; move 4; laser at 1007", "no-weapon"),
        ("Cruiser 1: transfer shields; transfer shields; move 4", "repeated-order"),
        ("Mule: transfer shields", "no-transfer"),
        ("Mule: transfer weapons", "no-transfer"),
        ("Base: transfer shields", "no-transfer"),
    ] {
        assert_eq!(errors(&both(), orders), [code], "{orders}");
    }
    assert_eq!(
        texts(&validate(&both(), "Red", "Cruiser 1: drop shields; move 3")["problems"], "code"),
        ["no-effect"]
    );
}

#[test]
fn shields_that_are_given_up_stop_nothing_and_come_back() {
    let orders = [("Red", "Cruiser 1: transfer shields to engines; move 4"), ("Blue", "Ark: laser at 1006")];
    let (after, report) = resolve_with(&both(), &orders, json!({ "rolls": [2, 2, 2] }));
    assert_contains(find(&after, "Cruiser 1"), &json!({ "hits": 34, "shields": { "albedo": 1 } }));
    assert!(
        post(&report, None)
            .contains("Cruiser 1 (Red) gives up its shields this turn, for 1 more move point.")
    );

    let threat = |orders: &str| {
        let view = call("viewFor", &[both(), json!("Red")]);
        call("briefing", &[view, json!("Red"), json!({ "orders": orders })])["threats"][0]["text"].to_string()
    };
    assert!(threat("").contains("the shields stop all") && threat(orders[0].1).contains("about 11 damage"));
}

#[test]
fn both_are_offered_and_completed() {
    let offers = call("legalOrders", &[both(), json!("Red"), json!(""), json!({ "at": "Cruiser 1" })]);
    let offered: Vec<&Value> =
        items(&offers).iter().filter(|it| it["group"] == "track" || it["group"] == "transfer").collect();
    for offer in &offered {
        let accepted = &validate(&both(), "Red", offer["reading"].as_str().unwrap())["orders"][0];
        assert_eq!([&accepted["reading"], &accepted["markings"]], [&offer["reading"], &offer["markings"]]);
    }
    // With no weapon or shield to give up, the dreadnought comes 2 hexes nearer at most and has no time to turn away.
    let at_anvil =
        offered.iter().filter(|it| it["markings"][2]["ship"] == "Anvil" && it["subject"] == "laser");
    assert_eq!(at_anvil.map(|it| it["markings"][1]["range"].clone()).collect::<Value>(), json!([1, 2, 3]));
    for (typed, completed) in [
        ("Cruiser 1: transfer sh", "Cruiser 1: transfer shields to engines"),
        (
            "Cruiser 1: fire 2 lasers at range 2 tracking Anv",
            "Cruiser 1: fire 2 lasers at range 2 tracking Anvil",
        ),
    ] {
        let completions = call("completeOrders", &[both(), json!("Red"), json!(typed), json!(typed.len())]);
        assert_eq!(completions[0]["text"], completed);
    }
}

#[test]
fn bots_play_both_with_proofs_that_hold() {
    let players = json!([{ "name": "Red" }, { "name": "Blue" }, { "name": "Green" }]);
    let setup = json!({ "game": "galax", "seed": "variants", "scenario": "skirmish", "players": players, "houseRules": both()["houseRules"] });
    let mut tracked = 0;
    play_at(&["plain", "strong"], setup, 6, |turn| tracked += events(turn.report, "tracked").len());
    assert!(tracked > 0);
}

#[test]
fn the_opening_post_shows_orders_that_its_game_takes() {
    let opening = |rules| {
        let players = json!([{ "name": "Red" }, { "name": "Blue" }]);
        let state = call(
            "newGame",
            &[json!({ "game": "galax", "seed": "1", "players": players, "houseRules": rules })],
        );
        call("renderPosts", &[state, json!({ "destination": "mail" })]).to_string()
    };
    let (plain, varied) =
        (opening(json!({})), opening(json!({ "targetTracking": true, "powerTransfer": true })));
    assert!(plain.contains("fire 2 lasers at 0412") && !plain.contains(" SL "));
    for example in ["at range 3", "transfer shields"] {
        assert!(varied.contains(example) && !plain.contains(example), "{example}");
    }
}
