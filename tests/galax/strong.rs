//! The strong bot.

use serde_json::{Value, json};
use turnwright::base::dice::Rng;

use crate::board::{game, plain, setup, ship, usual};
use crate::common::bots::play_at;
use crate::common::{call, items, readings, resolve, texts, validate};

fn two(mut setup: Value, seed: u32) -> Value {
    setup["game"] = json!("galax");
    setup["seed"] = json!(format!("strong {seed}"));
    setup["players"] = json!([{ "name": "Red" }, { "name": "Blue" }]);
    setup
}

fn suggested(state: &Value, player: &str, level: &str, seed: u32) -> String {
    let options = json!({ "seed": seed.to_string(), "level": level });
    call("suggestOrders", &[state.clone(), json!(player), options]).as_str().unwrap().into()
}

/// Whether the strong bot, as Red, beats a Blue that gives these orders within 80 turns.
fn beats(setup: Value, mut blue: impl FnMut(&Value) -> String) -> bool {
    let mut state = call("newGame", &[setup]);
    while state["outcome"].is_null() && state["turn"].as_u64() <= Some(80) {
        state =
            resolve(&state, &[("Red", &suggested(&state, "Red", "strong", 0)), ("Blue", &blue(&state))]).0;
    }
    state["outcome"]["winner"] == "Red"
}

/// Blue's orders: each ship takes the route that `route` picks from its endings, and fires as the advice has it.
fn trick(state: &Value, mut route: impl FnMut(&[Value], &Value) -> Value) -> String {
    let side = |owner: u8| items(&state["world"]["ships"]).iter().filter(move |ship| ship["owner"] == owner);
    let aim = |at: &Value, shooter: Value| {
        let target = json!({ "hull": at["hull"], "hex": at["hex"], "facing": at["facing"] });
        call(
            "advise",
            &[json!({ "game": "galax", "map": state["world"]["map"], "target": target, "shooter": shooter })],
        )
    };
    let orders = |ship: &Value| {
        let foe = side(0).min_by_key(|foe| apart(&foe["hex"], &ship["hex"])).unwrap();
        let end = route(items(&aim(ship, Value::Null)["hexes"]), foe);
        let missiles = ship["missiles"].as_u64().unwrap_or(0);
        let fire = aim(
            foe,
            json!({ "hull": ship["hull"], "hex": end["hex"], "weapons": ship["weapons"], "missiles": missiles }),
        );
        let [name, route, fire] =
            [&ship["name"], &end["route"], &fire["order"]].map(|it| it.as_str().unwrap());
        format!(
            "{name}: {}; {fire}\n",
            if route.is_empty() { "hold".into() } else { format!("move {route}") }
        )
    };
    side(1).map(orders).collect()
}

/// Roughly, in half hexes.
fn apart(one: &Value, other: &Value) -> u32 {
    let [one, other] = [one, other].map(|hex| hex.as_str().unwrap().parse::<u32>().unwrap());
    let (across, down) = ((one / 100).abs_diff(other / 100), (one % 100).abs_diff(other % 100));
    (2 * across).max(across + 2 * down)
}

fn standing(state: &Value) -> String {
    trick(state, |ends, _| ends.iter().find(|end| end["route"] == "").unwrap().clone())
}

fn rushing(state: &Value) -> String {
    trick(state, |ends, foe| ends.iter().min_by_key(|end| apart(&end["hex"], &foe["hex"])).unwrap().clone())
}

fn fleeing(state: &Value) -> String {
    trick(state, |ends, foe| ends.iter().max_by_key(|end| apart(&end["hex"], &foe["hex"])).unwrap().clone())
}

fn jinking(state: &Value) -> String {
    let mut rng = Rng::from_seed("jinks", &format!("{} {}", state["id"], state["turn"]));
    trick(state, |ends, _| rng.pick(ends).unwrap().clone())
}

fn skirmish(seed: u32) -> Value {
    two(json!({ "scenario": "skirmish" }), seed)
}

#[test]
fn it_beats_the_plain_bot_from_either_seat() {
    for (seed, scenario) in (0..).zip(["training", "training", "skirmish", "skirmish"]) {
        let (levels, winner) =
            if seed % 2 == 0 { (["strong", "plain"], "Red") } else { (["plain", "strong"], "Blue") };
        let last = play_at(&levels, two(json!({ "scenario": scenario }), seed), 80, |_| {});
        assert_eq!(last["outcome"]["winner"], winner, "seed {seed}");
    }
}

#[test]
fn it_beats_a_fleet_that_stands_still_rushes_flees_or_jinks() {
    for (seed, trick) in (0..).zip([standing, rushing, fleeing, jinking]) {
        assert!(beats(skirmish(seed), trick), "trick {seed}");
    }
}

#[test]
fn it_clears_the_jammer_before_a_nuke_and_wastes_none_on_one() {
    let station = json!([ship("Base, battlestation, 1001, S", json!({ "shields": { "jammer": 1 } }))]);
    let rounds = json!({ "missiles": 3, "nukes": 1 });
    let orders =
        |firer| suggested(&game(json!([ship(firer, rounds.clone())]), station.clone()), "Red", "strong", 0);
    assert!(
        orders("A, destroyer, 1008, N, launcher, launcher").ends_with("fire 1 missile and 1 nuke at 1001")
    );
    assert!(orders("A, destroyer, 1008, N, launcher").ends_with("fire 1 missile at 1001"));
}

#[test]
fn it_mixes_its_moves_and_its_shots() {
    let state =
        game(json!([plain("A, gunboat, 1012, N, laser")]), json!([plain("B, gunboat, 1007, S, laser")]));
    let turns: Vec<String> = (0..30).map(|seed| suggested(&state, "Red", "strong", seed)).collect();
    for line in 0..2 {
        let orders: Vec<_> = turns.iter().map(|turn| turn.lines().nth(line)).collect();
        assert!(
            orders.iter().all(|one| orders.iter().filter(|other| *other == one).count() < 20),
            "{orders:?}"
        );
    }
}

#[test]
fn it_runs_its_convoy_with_all_the_power_that_it_has() {
    let mut setup = setup(json!([plain("Mule, transport, 1003, N, laser")]), json!([{ "hull": "gunboat" }]));
    setup["players"][0]["convoyEdge"] = json!("north");
    setup["houseRules"] = json!({ "powerTransfer": true });
    let orders = suggested(&call("newGame", &[setup]), "Red", "strong", 0);
    assert_eq!(orders, "Mule: transfer weapons to engines\nMule: move 2");
}

#[test]
fn a_hint_names_each_ship_and_the_hexes_of_its_orders() {
    let ideas = call("hint", &[usual(), json!("Red"), json!({ "seed": "why" })]);
    assert_eq!(items(&ideas).len(), 7);
    for idea in items(&ideas) {
        let (orders, why) = (idea["orders"].as_str().unwrap(), idea["why"].as_str().unwrap());
        let validation = validate(&usual(), "Red", orders);
        assert_eq!(readings(&validation).join("\n"), orders);
        let markings = items(&items(&validation["orders"]).last().unwrap()["markings"]);
        let end = markings.iter().find(|marking| marking["kind"] == "ship").unwrap();
        assert!(why.starts_with(end["name"].as_str().unwrap()) && idea["hexes"][0] == end["at"], "{idea}");
        assert_eq!(why.contains("fires at"), orders.contains(": fire"), "{idea}");
    }
    assert!(texts(&ideas, "why").iter().any(|why| why.contains("(Blue) may be if it")));
}

#[test]
fn two_strong_bots_finish_their_games() {
    for (scenario, seed) in ["training", "skirmish"].into_iter().zip(["one", "two"]) {
        let setup = json!({ "game": "galax", "scenario": scenario, "players": [{ "name": "Red" }, { "name": "Blue" }] });
        let played = call("simulate", &[setup, json!({ "games": 20, "turns": 60, "seed": seed })]);
        assert!(played["unfinished"].as_u64() <= Some(2), "{scenario}: {played}");
    }
}
