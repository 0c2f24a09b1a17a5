//! Whole games between bots.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::common::bots::{Played, play};
use crate::common::{call, events, items};

const LOSSES: [&str; 5] = ["drowned", "stranded", "crashed", "caught-on-ground", "disbanded"];

fn count(units: &Value) -> i64 {
    let keys =
        ["armies", "cavalry", "airwings", "destroyers", "transports", "emptyTransports", "loadedTransports"];
    keys.iter().filter_map(|key| units[key].as_i64()).sum()
}

fn worth(units: &Value) -> i64 {
    count(units)
        + ["cavalry", "airwings", "destroyers"].iter().filter_map(|key| units[key].as_i64()).sum::<i64>()
}

fn check_accounts(Played { before, after, report, .. }: &Played) {
    let on_board = |state: &Value| {
        ["provinces", "fleets"].iter().flat_map(|list| items(&state["world"][list])).map(count).sum::<i64>()
    };
    let shifts = events(report, "units");
    let befell = |fates: &[&str], measure: fn(&Value) -> i64| -> i64 {
        shifts
            .iter()
            .filter(|shift| fates.contains(&shift["fate"].as_str().unwrap()))
            .map(|shift| measure(&shift["units"]))
            .sum()
    };
    let dead = |battle: &&Value| {
        ["attacker", "defender"].map(|side| {
            count(&battle["fought"]["battle"][side]) - count(&battle["fought"]["survivors"][side])
        })
    };
    let killed: i64 = events(report, "battle").iter().flat_map(dead).sum();
    assert_eq!(
        on_board(after),
        on_board(before) + befell(&["recruited"], count) - killed - befell(&LOSSES, count)
    );

    let sum = |list: Vec<&Value>, key: &str| list.iter().map(|item| item[key].as_i64().unwrap()).sum::<i64>();
    let credits = |state: &Value| sum(items(&state["world"]["nations"]).iter().collect(), "credits");
    let income =
        sum(call("standings", &[(*after).clone()]).as_object().unwrap().values().collect(), "income");
    let spent = sum(events(report, "built"), "cost") + befell(&["recruited"], worth);
    let mut accounts = events(report, "account");
    accounts.retain(|account| {
        let player = account["player"].as_u64().unwrap() as usize;
        let capitol = &before["world"]["nations"][player]["capitol"];
        let held = items(&before["world"]["provinces"])
            .iter()
            .any(|land| land["hex"] == *capitol && land["owner"] == player);
        !held || after["players"][player]["out"] == true
    });
    assert_eq!(credits(after), credits(before) + income - spent + sum(accounts, "lost"));
}

fn happenings(report: &Value) -> Vec<&'static str> {
    let any = |kind, test: &dyn Fn(&Value) -> bool| events(report, kind).into_iter().any(test);
    let has_air = |battle: &Value| {
        ["attacker", "defender"].iter().any(|side| battle["fought"]["battle"][side].get("airwings").is_some())
    };
    [
        ("town", any("built", &|works| works["building"] == "town")),
        ("fleet", any("units", &|shift| shift["fate"] == "recruited" && shift["units"]["destroyers"] != 0)),
        ("landing", any("units", &|shift| shift["fate"] == "landed")),
        ("air support", any("battle", &has_air)),
        (
            "capitol capture",
            any("taken", &|taken| taken["cause"] == "conquest" && taken.get("capitol").is_some()),
        ),
    ]
    .into_iter()
    .filter_map(|(name, happened)| happened.then_some(name))
    .collect()
}

const NATIONS: [&str; 8] = ["Ur", "Rome", "Troy", "Athens", "Thebes", "Sparta", "Tyre", "Kush"];

fn setup(seed: &str) -> Value {
    json!({ "game": "hive", "seed": seed, "players": NATIONS.map(|name| json!({ "name": name })) })
}

#[test]
fn eight_bots_play_forty_turns_and_shuffling_their_submissions_changes_nothing() {
    for seed in ["one", "two", "three"] {
        let (mut state, mut seen) = (call("newGame", &[setup(seed)]), BTreeSet::new());
        for turn in 0..40 {
            let suggested = |name| json!({ "player": name, "orders": call("suggestOrders", &[state.clone(), json!(name)]) });
            let submissions = json!(NATIONS.map(suggested));
            let mut resolved = call("resolveTurn", &[state.clone(), submissions.clone()]);
            // An odd stride visits each of the eight once.
            let shuffled = (0..8).map(|place| submissions[(place * [3, 5, 7][turn % 3] + turn) % 8].clone());
            assert!(
                call("resolveTurn", &[state.clone(), shuffled.collect()]) == resolved,
                "{seed}, turn {turn}"
            );
            let (after, report) = (resolved["state"].take(), &resolved["report"]);
            assert!(
                items(&report["orders"]).iter().all(|orders| orders["skipped"] == 0),
                "{:#}",
                report["orders"]
            );
            check_accounts(&Played { before: &state, submissions: &submissions, report, after: &after });
            seen.extend(happenings(report));
            state = after;
        }
        assert_eq!(seen.len(), 5, "{seed}: {seen:?}");
    }
}

#[test]
fn rich_bots_turns_read_back_verify_and_ignore_the_order_of_submissions() {
    let mut setup = setup("four");
    setup["houseRules"] = json!({ "startingCredits": 150 });
    play(setup, 15, |played| check_accounts(&played));
}
