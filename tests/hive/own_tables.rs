//! A GM's own tables. The expected figures are worked out from the rules.

use serde_json::{Value, json};

use crate::board::{at, codes, figure, next, play, setup, with};
use crate::common::bots::play_at;
use crate::common::tables::{Number, numbers, random_tables, with_number};
use crate::common::{amend, call, events, items, post, readings, refusal, texts, validate};

fn board_under(tables: Value, entries: &str) -> Value {
    let mut setup = setup();
    setup["houseRules"]["tables"] = tables;
    with(&call("newGame", &[setup]), entries)
}

fn change_tables(state: &Value, tables: Value) -> Value {
    amend(state, json!([{ "op": "change-rules", "houseRules": { "tables": tables } }]))
}

/// A position, and the orders of Athens in which a number matters.
fn scenario(path: &str) -> (String, String) {
    let keys: Vec<&str> = path.split('.').collect();
    let (entries, orders): (&str, &str) = match keys[..] {
        ["units", _, "starting"] | ["capitolIncome"] => ("", ""),
        ["units", unit, "cost"] => return (String::new(), format!("buy 1 {unit} at C4")),
        ["units", "army", "range"] => ("Athens C4 armies=1; Athens C5", "move 1 army from C4 to C6"),
        ["units", "cavalry", "range"] => {
            ("Athens C4 cavalry=1; Athens C5; Athens C6", "move 1 cavalry from C4 to C7")
        }
        ["units", "airwing", "range"] => (
            "Athens C4 airwings=1; Athens C6 armies=2; Rome C7 armies=1",
            "attack C7 with 2 armies from C6\nsupport C7 with the airwing at C4",
        ),
        ["units", "destroyer", "range"] => ("Athens D4 destroyers=1", "sail 1 destroyer from D4 to E3"),
        ["units", "transport", "range"] => ("Athens D4 transports=1", "sail 1 transport from D4 to E3"),
        ["buildings", "town", "cost"] => ("Athens C5", "build a town at C5"),
        ["buildings", id, "cost"] => {
            return ("Athens C5 town".into(), format!("upgrade C5 to {}", id.replace('-', " ")));
        }
        ["buildings", id, "income"] => return (format!("Athens C5 {id}"), String::new()),
        ["provinceIncome"] => ("Athens C5", ""),
        ["capitolFactor" | "capturedCapitolIncome"] => ("Rome M10; Athens M9", ""),
        ["townCostStep"] => ("Athens C5; Athens B3 town", "build a town at C5"),
        ["plunder"] => ("Athens G8 armies=1; Rome C4; Rome G9", "attack G9 with 1 army from G8"),
        ["fortressBonus" | "directionBonus" | "airBonus"] => (
            "Athens G8 air-base armies=5 airwings=1; Athens G10 armies=5; Rome G9 fortress armies=5",
            "attack G9 with everything from G8 and G10\nsupport G9 with the airwing at G8",
        ),
        ["stackLimit"] => ("", "buy 27 armies at C4"),
        ["cityGap"] => ("Athens C5 town; Athens C7 city", "upgrade C5 to a city"),
        _ => panic!("{path} has no scenario"),
    };
    (entries.into(), orders.into())
}

/// The board after a scenario, and each round of its battles.
fn outcome(tables: Value, (entries, orders): &(String, String)) -> (Value, Vec<Value>) {
    let (state, report) = crate::common::resolve(&board_under(tables, entries), &[("Athens", orders)]);
    let rounds = events(&report, "battle").into_iter().map(|battle| battle["fought"]["steps"].clone());
    (state["world"].clone(), rounds.collect())
}

#[test]
fn one_more_of_any_number_changes_play() {
    let all = numbers("hive");
    for Number { path, standard, .. } in &all {
        let scenario = scenario(path);
        assert_ne!(
            outcome(with_number(&all, path, standard + 1), &scenario),
            outcome(json!({}), &scenario),
            "{path}"
        );
    }
}

#[test]
fn prices_and_incomes_follow_the_tables() {
    let tables = json!({
        "units": { "army": { "cost": 3 } }, "buildings": { "town": { "cost": 2, "income": 7 } }, "townCostStep": 4,
        "provinceIncome": 1, "capitolIncome": 5, "capitolFactor": 2, "capturedCapitolIncome": 9,
    });
    let state = board_under(tables, "Athens C5; Athens C6; Athens B3 town; Rome M10; Athens M9");
    let orders = "build a town at C5 (6 credits)\nspend 10 credits on armies";
    let validation = validate(&state, "Athens", orders);
    assert_eq!(readings(&validation), ["build a town at C5", "buy 3 armies at C4"]);
    assert_eq!(validation["problems"], json!([]));
    let income = 5 * 2 + 9 + 7 + 7 + 1;
    assert_eq!(figure(&next(&state, &[orders]), "Athens", "credits"), 30 - (2 + 4) - 3 * 3 + income);

    let offers = call("legalOrders", &[state, json!("Athens"), json!(""), json!({ "at": "C4" })]);
    assert!(texts(&offers, "reading").contains(&"buy 10 armies at C4"));
}

#[test]
fn a_battle_carries_the_tables_and_shows_a_bonus_to_the_hundredth() {
    let state = board_under(json!({ "fortressBonus": 25 }), "Athens G8 armies=2; Rome G9 fortress armies=2");
    let orders = "attack G9 with 2 armies from G8";
    let shown = &validate(&state, "Athens", orders)["orders"][0]["battle"];
    assert_eq!(shown["houseRules"]["tables"], json!({ "fortressBonus": 25 }));
    // 4 beats 3 × 1.25, though not 3 × 1.5. It kills two, and 3.75 ÷ 2 rounds down to one.
    let (after, report) = play(&state, &[orders], &[4, 3]);
    assert_eq!(at(&after, "G9"), "Athens town armies=1");
    let told = post(&report, None);
    assert!(told.contains("fortress +25%") && told.contains("× 1.25 = 3.75"), "{told}");
}

#[test]
fn a_long_move_on_land_passes_only_through_own_provinces() {
    let tables = json!({ "units": { "army": { "range": 2 }, "cavalry": { "range": 4 } } });
    let state = board_under(tables, "Athens G5 armies=1 cavalry=1; Athens G6; Athens G7; Athens G8; Rome G9");
    let attack = "attack G9 with 1 cavalry from G5 via G8";
    assert_eq!(readings(&validate(&state, "Athens", "attack G9 with 1 cavalry from G5")), [attack]);
    assert_eq!(at(&next(&state, &[attack]), "G9"), "Athens cavalry=1");
    let offers = call("legalOrders", &[state.clone(), json!("Athens"), json!(""), json!({ "at": "G9" })]);
    assert!(texts(&offers, "reading").contains(&attack));
    let threats = &call("briefing", &[state.clone(), json!("Rome")])["threats"];
    assert_eq!(threats[0]["hexes"], json!(["G9"]));

    assert_eq!(codes(&state, "move 1 army from G5 to G7"), "");
    let problem = &validate(&state, "Athens", "move 1 army from G5 to G8")["problems"][0];
    assert!(
        problem["suggestion"].as_str().unwrap().starts_with("Armies move 2 hexes and cavalry 4"),
        "{problem}"
    );
    assert_eq!(codes(&with(&state, "Rome G7"), attack), "not-adjacent");
}

#[test]
fn a_long_voyage_goes_around_other_nations_ships_and_may_begin_with_loading() {
    let state = board_under(
        json!({ "units": { "transport": { "range": 2 } } }),
        "Athens C4 armies=1; Athens D4 transports=1 destroyers=1",
    );
    let after = next(&state, &["sail 1 transport from D4 to E3\nload 1 army from C4 onto D4"]);
    assert_eq!(at(&after, "E3"), "Athens transports=1 armies=1");
    assert_eq!(codes(&state, "sail 1 destroyer from D4 to E3"), "not-adjacent");
    assert_eq!(
        codes(&with(&state, "Rome E4 transports=1"), "sail 1 transport from D4 to E3"),
        "not-adjacent"
    );
}

#[test]
fn a_starting_force_stands_at_the_capitol_and_a_landlocked_nation_is_paid_for_its_ships() {
    let units =
        json!({ "army": { "starting": 4 }, "airwing": { "starting": 1 }, "destroyer": { "starting": 3 } });
    let state = amend(
        &board_under(json!({ "units": units }), ""),
        json!([{ "op": "join", "name": "Ur", "capitol": "X2" }]),
    );
    assert_eq!([at(&state, "C4"), at(&state, "D4")], ["Athens armies=4 airwings=1", "Athens destroyers=3"]);
    assert_eq!(at(&state, "X2"), "Ur armies=4 airwings=1");
    assert_eq!(["Athens", "Rome", "Ur"].map(|name| figure(&state, name, "credits")), [30, 36, 36]);

    let rules = json!({ "houseRules": { "tables": { "units": units, "stackLimit": 3 } } });
    assert_eq!(
        refusal("describeGame", &[json!("hive"), rules]).path,
        "houseRules.tables.units.army.starting"
    );
}

#[test]
fn a_lower_limit_in_mid_game_leaves_stacks_standing_and_is_told_in_faults() {
    let state = change_tables(&board_under(json!({}), "Athens C4 armies=9"), json!({ "stackLimit": 5 }));
    assert_eq!(at(&next(&state, &["move 1 army from C4 to C5"]), "C4"), "Athens armies=8");
    let problem = &validate(&state, "Athens", "move 6 armies from C4 to C5")["problems"][0];
    assert_eq!(problem["message"], "This would leave 6 armies in C5, and the limit is 5.");
}

#[test]
fn a_changed_turn_limit_ends_the_game_or_opens_it_again() {
    let limited = |state: &Value, limit: u32| {
        amend(state, json!([{ "op": "change-rules", "houseRules": { "turnLimit": limit } }]))
    };
    let ended = limited(&next(&board_under(json!({}), "Athens C5"), &[]), 1);
    assert_eq!(ended["outcome"]["reason"], "turn-limit");
    assert_eq!(limited(&ended, 5)["outcome"], Value::Null);
}

#[test]
fn bots_of_both_levels_play_on_random_tables() {
    for seed in ["a", "b", "c", "d", "e", "f"] {
        let rules = json!({ "startingCredits": 40, "tables": random_tables("hive", seed) });
        let players = ["Ur", "Rome", "Troy"].map(|name| json!({ "name": name }));
        let setup = json!({ "game": "hive", "seed": seed, "players": players, "houseRules": rules });
        play_at(&["strong", "plain"], setup, 12, |played| {
            assert!(items(&played.report["orders"]).iter().all(|orders| orders["skipped"] == 0), "{seed}");
        });
    }
}

#[test]
fn exact_odds_on_random_and_extreme_tables_agree_with_fought_battles() {
    use turnwright::games::hive::battle::{Battle, odds};
    let bounds = [(500, 50, 50), (0, 50, 0), (33, 7, 13)]
        .map(|(fortress, direction, air)| json!({ "fortressBonus": fortress, "directionBonus": direction, "airBonus": air }));
    for tables in ["g", "h", "i"].map(|seed| random_tables("hive", seed)).into_iter().chain(bounds) {
        let battle: Battle = serde_json::from_value(json!({
            "attacker": { "armies": 9, "airwings": 3, "directions": 3 },
            "defender": { "armies": 8, "airwings": 2, "fortress": true },
            "houseRules": { "tables": tables },
        }))
        .unwrap();
        let (exact, fought) = (odds::odds(&battle).unwrap(), odds::sampled(&battle).unwrap());
        assert!(exact.exact && (exact.attacker + exact.defender + exact.draw - 1.0).abs() < 1e-9);
        assert!((exact.attacker - fought.attacker).abs() < 0.015, "{tables}");
        assert!((exact.expected.defender - fought.expected.defender).abs() < 0.1, "{tables}");
    }
}
