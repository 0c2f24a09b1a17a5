//! The order of the list of players changes nothing but who throws which dice.

use serde_json::{Value, json};

use crate::common::bots::play_at;
use crate::common::{call, events, items};

const PLAYERS: [(&str, &str); 5] = [("Ada", "C3"), ("Bo", "E3"), ("Cy", "G3"), ("Di", "F6"), ("Ed", "D6")];

fn setup(seed: usize, seats: &[usize]) -> Value {
    let players: Value =
        seats.iter().map(|seat| json!({ "name": PLAYERS[*seat].0, "home": PLAYERS[*seat].1 })).collect();
    let rules = json!({ "piracy": "victim", "tradeLimit": 5, "tables": { "winningLead": 99, "startingStock": { "yen": 30, "metal": 12 } } });
    json!({ "game": "sectors", "seed": format!("seats {seed}"), "players": players, "houseRules": rules })
}

/// The position with names in place of the players' numbers.
fn by_name(state: &Value) -> Value {
    let name = |player: usize| state["players"][player]["name"].as_str().unwrap();
    let mut world = state["world"].clone();
    let empires = items(&state["world"]["empires"]).iter().enumerate();
    world["empires"] = empires.map(|(player, empire)| (name(player), empire.clone())).collect();
    for place in world["sectors"].as_array_mut().unwrap() {
        for key in ["holding", "fleet"] {
            if let Some(player) = place[key]["player"].as_u64() {
                place[key]["player"] = name(player as usize).into();
            }
        }
    }
    json!([world, state["outcome"]])
}

/// Real dice that give each player what they threw in `report`, in a game that lists its players as `seats`.
fn same_luck(report: &Value, seats: &[usize]) -> Vec<Value> {
    let seat = |player: &Value| seats.iter().position(|each| player == each).unwrap();
    let mut rolls = Vec::new();
    for event in items(&report["events"]).iter().map(|told| &told["event"]) {
        let order: Vec<usize> = items(&event["drawn"]["order"]).iter().map(seat).collect();
        for next in 1..order.len() {
            rolls.push(json!(1 + order[next..].iter().filter(|waiting| **waiting < order[next - 1]).count()));
        }
        let Some(battle) = event.get("battle") else { continue };
        // Between equals, the later player throws second (ruling 22).
        let claim = |role: &str| {
            let force = &battle["fought"]["battle"][role];
            (!force["structure"].is_null(), force["moved"] != true, seat(&battle["sides"][role]))
        };
        let mut roles = ["attacker", "defender"];
        roles.sort_by_key(|role| claim(role));
        for step in items(&battle["fought"]["steps"]) {
            let thrown = roles.iter().flat_map(|role| items(&step[role]["rolls"]));
            rolls.extend(thrown.flat_map(|roll| items(&roll["dice"])).cloned());
        }
    }
    rolls
}

#[test]
fn reordering_the_players_changes_nothing_but_the_dice() {
    let mut seen = [0; 3];
    for (seed, seats) in
        [&[2, 0, 1][..], &[3, 2, 1, 0], &[1, 4, 0, 3, 2], &[4, 3, 2, 1, 0]].into_iter().enumerate()
    {
        let mut reordered = call("newGame", &[setup(seed, seats)]);
        let listed: Vec<usize> = (0..seats.len()).collect();
        play_at(&["plain", "strong", "plain"], setup(seed, &listed), 12, |turn| {
            let dice = json!({ "rolls": same_luck(turn.report, seats) });
            reordered =
                call("resolveTurn", &[reordered.take(), turn.submissions.clone(), dice])["state"].take();
            assert_eq!(by_name(&reordered), by_name(turn.after), "seed {seed}, turn {}", turn.before["turn"]);
            for (count, kind) in seen.iter_mut().zip(["battle", "drawn", "raided"]) {
                *count += events(turn.report, kind).len();
            }
        });
    }
    assert!(seen.iter().all(|count| *count > 0), "{seen:?}");
}
