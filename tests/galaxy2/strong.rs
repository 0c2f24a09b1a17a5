//! The strong bot.

use serde_json::{Value, json};
use turnwright::games::galaxy2::Galaxy2;
use turnwright::turns::{Level, Submission, TurnOptions, suggest_orders_at};
use turnwright::{resolve_turn, validate_orders};

use crate::campaign::{DOMINION, THARIN, Table};
use crate::common::{bots, call, items, texts, validate};

type State = turnwright::State<Galaxy2>;
/// The orders of the player in this seat.
type Player = fn(&State, usize) -> String;

const NAMES: [&str; 4] = ["Rome", "Troy", "Ur", "Kush"];

fn setup(seed: &str, players: usize, rules: &Value) -> Value {
    let players: Vec<Value> = NAMES[..players].iter().map(|name| json!({ "name": name })).collect();
    json!({ "game": "galaxy2", "seed": seed, "players": players, "houseRules": rules })
}

fn strong(state: &State, seat: usize) -> String {
    let orders = suggest_orders_at(Level::Strong, state, NAMES[seat], "bots", None).unwrap();
    let validation = validate_orders(state, NAMES[seat], &orders, None).unwrap();
    assert!(validation.ok && validation.passed_over.is_empty(), "{orders}\n{:#?}", validation.problems);
    orders
}

/// Plays until the game ends or its last day, with the players in their seats.
fn play(seed: &str, players: &[Player], rules: &Value, days: u32) -> State {
    let mut state: State =
        serde_json::from_value(call("newGame", &[setup(seed, players.len(), rules)])).unwrap();
    while state.outcome.is_none() && state.turn <= days {
        let playing = state.players.playing().map(|player| player.index());
        let submissions: Vec<_> = playing
            .map(|seat| Submission { player: NAMES[seat].into(), orders: players[seat](&state, seat) })
            .collect();
        state = resolve_turn(&state, &submissions, &TurnOptions::default()).unwrap().state;
    }
    state
}

fn winner(state: &State) -> Option<&str> {
    state.outcome.as_ref()?.winner.as_deref()
}

/// Grows twice, and puts all else into one force until `day`, and from then on attacks, blockades and invades the other's homeworld daily.
fn onslaught(state: &State, seat: usize, day: u32, recruits: &str, hoards: bool) -> String {
    let (own, other, empire) = (NAMES[seat], NAMES[1 - seat], &state.world.empires[seat]);
    let food = u32::from(state.turn == 2 && day > 2);
    let minerals = (empire.stock.minerals + empire.planets[0].workers()).saturating_sub(food);
    let collection = if food > 0 { "1 food, the rest minerals" } else { "all minerals" };
    let mut orders = format!("{own} Prime: collect {collection}\nswitch to Hive Mind\ngrow {own} Prime\n");
    if !hoards || state.turn >= day {
        let has_orbit = empire.forces.iter().any(|force| force.blockading);
        orders += &format!("add {minerals} to {own} Prime {}\n", if has_orbit { "Guard" } else { recruits });
    }
    if state.turn >= day {
        orders += &format!(
            "load {own} Prime Guard onto {own} Prime Fleet\n{own} Prime Fleet attacks {other} Prime\n"
        );
        orders +=
            &format!("{own} Prime Fleet blockades {other} Prime\n{own} Prime Guard invades {other} Prime");
    }
    orders
}

const TRICKS: [(&str, Player); 6] = [
    ("a rush on day 1", |state, seat| onslaught(state, seat, 1, "Fleet", false)),
    ("a rush on day 4", |state, seat| onslaught(state, seat, 4, "Fleet", false)),
    ("a rush of armies", |state, seat| onslaught(state, seat, 3, "Guard", false)),
    ("a hoard, spent on day 9", |state, seat| onslaught(state, seat, 9, "Fleet", true)),
    ("arming and staying at home", |state, seat| onslaught(state, seat, 999, "Fleet", false)),
    ("standing still", |_, _| "pass".into()),
];

/// Between two empires the standard share goes to whoever finds two colonies first, which would hide a weakness in war.
fn long_game() -> Value {
    json!({ "tables": { "war": { "winningParts": 9, "winningWhole": 10 } } })
}

#[test]
fn it_does_not_spend_all_on_guarding_against_one_peaceful_rival() {
    let plain: Player =
        |state, seat| suggest_orders_at(Level::Plain, state, NAMES[seat], "bots", None).unwrap();
    assert_eq!(winner(&play("first", &[strong, plain], &long_game(), 40)), Some("Rome"));
    assert_eq!(winner(&play("second", &[plain, strong], &long_game(), 40)), Some("Troy"));
}

#[test]
fn cheap_tricks_do_not_beat_it() {
    for (name, trick) in TRICKS {
        for rules in [long_game(), json!({ "earliestVictory": 15 })] {
            assert_eq!(winner(&play(name, &[strong, trick], &rules, 40)), Some("Rome"), "{name}, {rules}");
            assert_eq!(winner(&play(name, &[trick, strong], &rules, 40)), Some("Troy"), "{name}, {rules}");
        }
    }
}

#[test]
fn it_beats_three_plain_bots_from_any_seat() {
    for (seat, name) in NAMES.into_iter().enumerate() {
        let mut levels = ["plain"; 4];
        levels[seat] = "strong";
        let end = bots::play_at(&levels, setup(name, 4, &json!({})), 40, |_| {});
        assert_eq!(end["outcome"]["winner"], name);
    }
}

#[test]
fn strong_bots_give_valid_orders_against_each_other_under_every_house_rule() {
    let other =
        json!({ "battles": "at-once", "relief": "blockader", "flank": "wing", "earliestVictory": 12 });
    for rules in [json!({}), other] {
        let end = play("peers", &[strong, strong, strong], &rules, 24);
        assert!(end.world.empires.iter().any(|empire| empire.planets.len() > 5));
    }
}

fn hint(table: &Table, seed: &str) -> Value {
    call("hint", &[table.state.clone(), json!(DOMINION), json!({ "seed": seed })])
}

fn orders(table: &Table, seed: &str) -> String {
    let orders = texts(&hint(table, seed), "orders").join("\n");
    assert_eq!(validate(&table.state, DOMINION, &orders)["ok"], true, "{orders}");
    orders
}

/// The Dominion has spied on the High Fleet, which attacks Axis.
fn attacked(own: Value, enemy: Value) -> Table {
    let mut table = Table::new();
    table.colony(DOMINION, "Char", "ash", 3).building(DOMINION, "Char", "black-ops");
    table.set_force(DOMINION, "Axis Squadron", own).set_force(THARIN, "High Fleet", enemy);
    table.play(&[(DOMINION, "spy on High Fleet"), (THARIN, "High Fleet attacks Axis")]);
    table
}

#[test]
fn it_answers_an_even_attack_with_plans_that_it_mixes() {
    let table =
        attacked(json!({ "battalions": 45, "columns": 3 }), json!({ "battalions": 40, "columns": 3 }));
    let mut answers = ["a", "b", "c", "d", "e", "f"]
        .map(|seed| orders(&table, seed).lines().next().unwrap().to_owned())
        .to_vec();
    assert!(
        answers.iter().all(|answer| answer.starts_with("defend Axis with Axis Squadron: ")),
        "{answers:?}"
    );
    answers.sort();
    answers.dedup();
    assert!(answers.len() >= 4, "{answers:?}");
}

#[test]
fn it_declines_a_battle_that_recon_shows_to_be_lost_and_says_why() {
    let table = attacked(json!({ "battalions": 20 }), json!({ "battalions": 90 }));
    let first = &hint(&table, "a")[0];
    assert_eq!((&first["orders"], &first["hexes"]), (&json!("withdraw from Axis to Char"), &json!(["Axis"])));
    assert!(first["why"].as_str().unwrap().contains("lose only the orbit"));
    assert!(orders(&table, "a").contains("recon The Tharinian Republic's High Fleet"));
}

#[test]
fn it_gives_standing_orders_once() {
    let mut table = Table::new();
    let first = orders(&table, "a");
    assert!(first.contains("if attacked, defend with Axis Squadron"), "{first}");
    assert!(!orders(table.play(&[(DOMINION, &first)]), "a").contains("if attacked"));
}

#[test]
fn it_breaks_a_blockade_that_it_can() {
    let mut table = Table::new();
    table.colony(DOMINION, "Char", "ash", 3).set_force(
        DOMINION,
        "Axis Squadron",
        json!({ "battalions": 60 }),
    );
    table.set_force(THARIN, "High Fleet", json!({ "at": "Char", "owner": DOMINION, "blockading": true }));
    assert!(orders(&table, "a").contains("Axis Squadron relieves Char"));
}

#[test]
fn it_takes_a_homeworld_that_it_has_the_forces_for() {
    let mut table = Table::new();
    table.set(DOMINION, json!({ "government": "hive-mind" })).building(DOMINION, "Axis", "barracks");
    table.set_force(DOMINION, "Axis Squadron", json!({ "battalions": 150 }));
    table.set_force(DOMINION, "Axis Guard", json!({ "battalions": 150 }));
    table.set_force(DOMINION, "Axis Guard II", json!({ "battalions": 140 }));
    for _ in 0..3 {
        let orders = orders(&table, "a");
        table.play_with(&[(DOMINION, &orders)], json!({}));
    }
    assert_eq!(items(&table.state["players"]).iter().filter(|player| player["out"] == true).count(), 1);
}

#[test]
fn it_follows_the_gms_tables() {
    assert!(orders(&Table::new(), "a").contains("switch to Warrior State"));
    let tables = json!({ "governments": { "warrior-state": { "bonus": -2 } }, "prices": { "squadron": 5 } });
    let orders = orders(&Table::with(json!({ "tables": tables })), "a");
    assert!(!orders.contains("Warrior") && orders.contains("add 2 squadrons to Axis Squadron"), "{orders}");
}
