//! Whole games between bots.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::common::bots::{Played, play};
use crate::common::{events, items};

fn number(value: &Value) -> i64 {
    value.as_i64().unwrap()
}

/// A player's stock after a turn must be the stock before it, and what the report says was gained and spent.
fn check_accounts(turn: &Played, player: usize) {
    let own = |kind| events(turn.report, kind).into_iter().filter(move |event| event["player"] == player);
    let sum = |kind, amount: &dyn Fn(&Value) -> i64| own(kind).map(amount).sum::<i64>();
    let bought = |trade: &Value| number(&trade["amount"]) * if trade["sold"] == true { -1 } else { 1 };
    let change = |good| {
        number(&turn.after["world"]["empires"][player][good])
            - number(&turn.before["world"]["empires"][player][good])
    };
    let built = |good: &str| sum("built", &|event| number(&event["cost"][good]));
    let gained = |good: &str| {
        sum("traded", &|trade| if trade["resource"] == good { bought(trade) } else { 0 })
            + sum("produced", &|event| number(&event[good]))
    };
    let science = sum("researched", &|event| match event["technology"].as_str().unwrap() {
        "messiah" | "prophet" => 1,
        "religious-leader" | "energy-shields" | "ion-cannons" => 3,
        _ => 2,
    });
    let yen = |kind| sum(kind, &|event| number(&event["yen"]));
    let traded = sum("traded", &|trade| bought(trade) * number(&trade["price"]));
    assert_eq!(change("metal"), gained("metal") - built("metal"));
    assert_eq!(change("energy"), gained("energy") - built("energy") - science);
    assert_eq!(change("yen"), yen("raided") - traded - built("yen") - yen("bought-influence"));
}

#[test]
fn bots_play_whole_games_in_which_everything_happens() {
    let names = ["<img src=x onerror=alert(1)>", "[/b][url]", "*a_b*", "Иван", "Thain’s Crusaders", "Мария"];
    let (mut seen, mut won) = (BTreeSet::new(), 0);
    for (count, language) in [(2, "bg"), (3, "en"), (4, "bg"), (5, "en"), (6, "bg")] {
        let players: Vec<Value> = names.iter().take(count).map(|name| json!({ "name": name })).collect();
        let setup = json!({ "game": "sectors", "seed": format!("bots {count}"), "language": language, "players": players });
        let last = play(setup, 25, |turn| {
            (0..count).for_each(|player| check_accounts(&turn, player));
            for kind in ["traded", "built", "banned", "battle", "raided"] {
                seen.extend(events(turn.report, kind).first().map(|_| kind.to_owned()));
            }
            seen.extend(
                events(turn.report, "researched").iter().map(|event| event["technology"].to_string()),
            );
            let contested =
                events(turn.report, "influenced").iter().any(|event| items(&event["bids"]).len() > 1);
            seen.extend(contested.then(|| "contested".to_owned()));
        });
        won += usize::from(last["outcome"]["reason"] == "lead");
    }
    assert_eq!(seen.len(), 5 + 9 + 1, "{seen:?}");
    assert!(won >= 3, "only {won} games were won");
}
