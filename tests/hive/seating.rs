//! Reordering the list of players changes nothing but the dice.
//!
//! Each turn of a bot game is played again with the list reordered, and with real dice that give every nation the
//! rolls and the places in a draw that it had.

use serde_json::{Value, json};
use turnwright::base::dice::Rng;

use crate::common::{call, items, resolve, resolve_with, texts};

const NATIONS: [&str; 7] = ["Ur", "Rome", "Troy", "Athens", "Thebes", "Sparta", "Tyre"];

fn index(player: &Value) -> usize {
    player.as_u64().unwrap() as usize
}

/// The state with each player moved to their place in `seats`.
fn reseated(state: &Value, seats: &[usize]) -> Value {
    let mut moved = state.clone();
    for (player, &seat) in seats.iter().enumerate() {
        moved["players"][seat] = state["players"][player].clone();
        moved["world"]["nations"][seat] = state["world"]["nations"][player].clone();
    }
    for list in ["provinces", "fleets"] {
        let entries = moved["world"][list].as_array_mut().unwrap();
        entries.iter_mut().for_each(|entry| entry["owner"] = seats[index(&entry["owner"])].into());
        for hex in entries.chunk_by_mut(|one, other| one["hex"] == other["hex"]) {
            hex.sort_by_key(|entry| index(&entry["owner"]));
        }
    }
    moved
}

/// Counts the cases in which the list matters to the dice.
#[derive(Default, Debug)]
struct Seen {
    draws: u32,
    swaps: u32,
}

/// A die picks each next nation from those still waiting, in the order of the list.
fn rolls_of_draw(order: &[Value], seats: &[usize]) -> Vec<Value> {
    let order: Vec<usize> = order.iter().map(|player| seats[index(player)]).collect();
    let roll = |next: usize| 1 + order[next..].iter().filter(|seat| **seat < order[next]).count();
    (0..order.len() - 1).map(|next| roll(next).into()).collect()
}

/// Where neither of two nations held the hex, the one that is listed first rolls first.
fn goes_by_list(before: &Value, battle: &Value) -> bool {
    let holds = |role: &&str| {
        let mut entries = ["provinces", "fleets"].into_iter().flat_map(|list| items(&before["world"][list]));
        entries.any(|entry| entry["hex"] == battle["hex"] && entry["owner"] == battle["nations"][*role])
    };
    ["attacker", "defender"].into_iter().filter(holds).count() != 1
}

fn same_dice(before: &Value, report: &Value, seats: &[usize], seen: &mut Seen) -> Vec<Value> {
    let (mut rolls, mut drawn) = (Vec::new(), &Value::Null);
    for event in items(&report["events"]).iter().map(|told| &told["event"]) {
        if let Some(draw) = event.get("drawn") {
            rolls.extend(rolls_of_draw(items(&draw["order"]), seats));
            (drawn, seen.draws) = (&draw["hex"], seen.draws + 1);
        } else if let Some(battle) = event.get("battle") {
            let mut roles = ["attacker", "defender"];
            if battle["hex"] != *drawn && goes_by_list(before, battle) {
                roles.sort_by_key(|role| seats[index(&battle["nations"][role])]);
            }
            seen.swaps += u32::from(roles[0] == "defender");
            rolls.extend(
                items(&battle["fought"]["steps"])
                    .iter()
                    .flat_map(|step| roles.map(|role| step[role]["roll"].clone())),
            );
        }
    }
    rolls
}

/// A bot's turn, with gifts that bots do not make: credits that are expected but may not come, and a province.
fn orders(state: &Value, player: usize, rng: &mut Rng) -> String {
    let names = texts(&state["players"], "name");
    let level = ["strong", "plain"][player % 2];
    let bot = call("suggestOrders", &[state.clone(), json!(names[player]), json!({ "level": level })]);
    let own: Vec<&Value> =
        items(&state["world"]["provinces"]).iter().filter(|land| land["owner"] == player).collect();
    let hex = rng.pick(&own).map_or("A1", |land| land["hex"].as_str().unwrap());
    let [giver, receiver, heir] = [(); 3].map(|()| *rng.pick(&names).unwrap());
    let gifts = format!(
        "expect 4 credits from {giver}\ngive {} credits to {receiver}\ngive {hex} to {heir}",
        1 + rng.below(6)
    );
    format!("{}\n{}", bot.as_str().unwrap(), if rng.percent(40) { &gifts } else { "" })
}

#[test]
fn reordering_the_players_changes_nothing_but_the_dice() {
    let mut seen = Seen::default();
    for (seed, count) in [("one", 3), ("two", 5), ("three", 7)] {
        let players: Vec<Value> = NATIONS[..count].iter().map(|name| json!({ "name": name })).collect();
        let setup = json!({ "game": "hive", "seed": seed, "players": players, "houseRules": { "startingCredits": 60 } });
        let (mut state, mut rng) = (call("newGame", &[setup]), Rng::from_seed(seed, "seats"));
        for turn in 1..=18 {
            let texts: Vec<String> = (0..count).map(|player| orders(&state, player, &mut rng)).collect();
            let given: Vec<(&str, &str)> =
                NATIONS.into_iter().zip(texts.iter().map(String::as_str)).collect();
            let (after, report) = resolve(&state, &given);

            let mut seats: Vec<usize> = (0..count).collect();
            rng.shuffle(&mut seats);
            let rolls = same_dice(&state, &report, &seats, &mut seen);
            let twin = resolve_with(&reseated(&state, &seats), &given, json!({ "rolls": rolls })).0;
            let expected = reseated(&after, &seats);
            assert!(
                twin["world"] == expected["world"] && twin["players"] == expected["players"],
                "{seed}, turn {turn}"
            );
            state = after;
        }
    }
    assert!(seen.draws >= 3 && seen.swaps >= 3, "{seen:?}");
}
