//! Which ship is hit where several sides share a hex.

use serde_json::{Value, json};

use crate::board::{errors, plain};
use crate::common::bots::play;
use crate::common::{call, events, items, post, readings, resolve, resolve_with, texts, validate};

/// Red's guns bear on 0505, where each of the others has a Cruiser 1. The last has a gunboat there too.
fn crowd(second: &str, third: &str, gunboat: &str) -> Value {
    let cruiser = plain("Cruiser 1, cruiser, 0505, N");
    let players = json!([
        { "name": "Red", "ships": [plain("Gun, cruiser, 0507, N, laser, laser, rail-gun")] },
        { "name": second, "ships": [cruiser] },
        { "name": third, "ships": [cruiser, plain(&format!("{gunboat}, gunboat, 0505, N"))] },
    ]);
    call("newGame", &[json!({ "game": "galax", "seed": "crowd", "points": 50, "players": players })])
}

fn usual() -> Value {
    crowd("Blue", "Green", "Gnat")
}

fn struck(report: &Value) -> Value {
    events(report, "struck").iter().map(|it| json!([it["target"]["owner"], it["target"]["name"]])).collect()
}

#[test]
fn the_attacker_chooses_by_owner() {
    for (words, reading, hit) in [
        ("at 0505 prefer Green's Cruiser 1", "Green's Cruiser 1", json!([2, "Cruiser 1"])),
        ("at 0505 prefer Blue’s CA1", "Blue's Cruiser 1", json!([1, "Cruiser 1"])),
        ("at 0505, prefer Cruiser 1 (Green)", "Green's Cruiser 1", json!([2, "Cruiser 1"])),
        ("at 0505 prefer the cruiser of green", "Green's cruiser", json!([2, "Cruiser 1"])),
        ("at 0505 prefer the Green gunboat", "Green's gunboat", json!([2, "Gnat"])),
        ("at 0505 prefer Green", "Green's ships", json!([2, "Cruiser 1"])),
        ("at Green's Cruiser 1 in 0505", "Green's Cruiser 1", json!([2, "Cruiser 1"])),
    ] {
        let (order, reading) =
            (format!("Gun: laser {words}"), format!("Gun: fire 1 laser at 0505 prefer {reading}"));
        for text in [&order, &reading] {
            let validation = validate(&usual(), "Red", text);
            assert_eq!(
                (readings(&validation), &validation["problems"]),
                (vec![&*reading], &json!([])),
                "{text}"
            );
        }
        assert_eq!(struck(&resolve(&usual(), &[("Red", &order)]).1), json!([hit]), "{order}");
    }
    for stranger in ["Blue's Gnat", "Gnat (Blue)", "Green's Cruiser 2"] {
        assert_eq!(
            errors(&usual(), &format!("Gun: laser at 0505 prefer {stranger}")),
            ["unknown-ship"],
            "{stranger}"
        );
    }
}

#[test]
fn one_die_chooses_between_sides_for_all_of_a_volley() {
    let orders = "Gun: laser at 0505 prefer Cruiser 1\nGun: rail gun at 0505";
    assert_eq!(texts(&validate(&usual(), "Red", orders)["problems"], "code"), ["ambiguous-aim"; 2]);
    for roll in [1, 2] {
        let report =
            resolve_with(&usual(), &[("Red", orders)], json!({ "rolls": [roll, 1, 1, 1, 1, 1, 1] })).1;
        assert_eq!(struck(&report), json!([[roll, "Cruiser 1"]]));
        let told = format!(
            "Cruiser 1 (Blue) and Cruiser 1 (Green) are equal targets for Red, so a die ({roll}) chooses"
        );
        assert!(post(&report, None).contains(&told));
    }
}

#[test]
fn each_offered_choice_reads_back_and_hits_its_own_ship_whatever_the_names() {
    for (second, third, gunboat) in [
        ("Blue", "Green", "Gnat"),
        ("Blue", "Green", "Blue's Cruiser 1"),
        ("Blue", "Green", "Blue"),
        ("No Mercy", "If Only", "Gnat"),
        ("The Hive", "Cruiser", "player 2"),
        ("Instead", "and then", "Gnat"),
        ("xX_Ace_Xx", "0505", "Gnat"),
        ("Ares", "Ares's Cruiser", "Gnat"),
        ("Жълти", "Edit: sorry", "Gnat"),
    ] {
        let state = crowd(second, third, gunboat);
        let offers = call("legalOrders", &[state.clone(), json!("Red"), json!(""), json!({ "at": "Gun" })]);
        let choices = items(&offers).iter().filter(|it| it["group"] == "prefer" && it["subject"] == "laser");
        let hit = |offer: &Value| {
            let reading = offer["reading"].as_str().unwrap();
            assert_eq!(readings(&validate(&state, "Red", reading)), [reading]);
            struck(&resolve(&state, &[("Red", reading)]).1)[0].clone()
        };
        assert_eq!(
            choices.map(hit).collect::<Value>(),
            json!([[1, "Cruiser 1"], [2, "Cruiser 1"], [2, gunboat]])
        );
    }
}

/// The same position with the players, and their ships, listed backwards.
fn reversed(state: &Value) -> Value {
    let (mut state, last) = (state.clone(), items(&state["players"]).len() as u64 - 1);
    state["players"].as_array_mut().unwrap().reverse();
    let ships = state["world"]["ships"].as_array_mut().unwrap();
    ships.iter_mut().for_each(|ship| ship["owner"] = json!(last - ship["owner"].as_u64().unwrap()));
    ships.sort_by_key(|ship| ship["owner"].as_u64());
    state
}

/// All of a turn that comes before its damage dice, with players by name. A ship that a die chose is left out.
fn undiced(report: &Value) -> Vec<String> {
    let player = |number: &Value| report["players"][number.as_u64().unwrap() as usize]["name"].clone();
    let ship = |ship: &Value| {
        if ship.is_null() { Value::Null } else { json!([player(&ship["owner"]), ship["name"]]) }
    };
    let draws = events(report, "target-drawn");
    let mut facts = Vec::new();
    for fired in events(report, "fired") {
        let is_drawn =
            draws.iter().any(|it| it["player"] == fired["ship"]["owner"] && it["hex"] == fired["at"]);
        let target = if is_drawn { Value::Null } else { ship(&fired["target"]) };
        facts.push(json!([ship(&fired["ship"]), fired["weapon"], fired["count"], fired["at"], target]));
    }
    for draw in &draws {
        facts.extend(items(&draw["among"]).iter().map(|it| json!([player(&draw["player"]), ship(it)])));
    }
    facts.extend(
        events(report, "moved").iter().map(|it| json!([ship(&it["ship"]), it["path"], it["facing"]])),
    );
    facts.extend(items(&report["orders"]).iter().map(|it| json!([player(&it["player"]), it["readings"]])));
    let mut facts: Vec<String> = facts.iter().map(Value::to_string).collect();
    facts.sort();
    facts
}

#[test]
fn reordering_the_players_changes_nothing_but_the_dice() {
    let mut draws = 0;
    for (seed, count) in [3, 4, 5, 4].into_iter().enumerate() {
        let players: Value = ["Red", "Blue", "Green", "Gold", "Grey"][..count]
            .iter()
            .map(|name| json!({ "name": name }))
            .collect();
        let map = json!({ "columns": 4, "rows": 4 });
        play(
            json!({ "game": "galax", "seed": format!("order {seed}"), "points": 24, "map": map, "players": players }),
            3,
            |turn| {
                let other = call("resolveTurn", &[reversed(turn.before), turn.submissions.clone()]);
                assert_eq!(undiced(&other["report"]), undiced(turn.report), "seed {seed}");
                draws += events(turn.report, "target-drawn").len();
            },
        );
    }
    assert!(draws > 0, "no shot found equals of two sides");
}
