//! A GM's own tables.

use serde_json::{Value, json};

use crate::board::{errors, find, place, plain, setup, ship};
use crate::common::bots::play_at;
use crate::common::tables::{numbers, random_tables, with_number};
use crate::common::{
    amend, assert_contains, call, events, items, readings, refusal, resolve, texts, try_call, validate,
};

fn under(tables: &Value, mut asked: Value) -> Value {
    asked["game"] = json!("galax");
    asked["houseRules"] = json!({ "tables": tables });
    asked
}

fn game(tables: &Value, red: Value, blue: Value) -> Value {
    call("newGame", &[under(tables, setup(red, blue))])
}

fn two() -> Value {
    json!([{ "name": "Red" }, { "name": "Blue" }])
}

/// The ships that a setup makes, or why it is refused.
fn mustered(tables: &Value, setup: Value) -> Value {
    try_call("newGame", &[under(tables, setup)])
        .map_or_else(|error| json!(error.message), |state| state["world"]["ships"].clone())
}

/// What comes of a part of the game that the number at `path` bears on.
fn tried(path: &str, standard: i64, tables: &Value) -> Value {
    let fielded = |red: Value| mustered(tables, setup(red, json!([{ "hull": "gunboat" }])));
    let priced = |red: Value| {
        mustered(
            tables,
            json!({ "points": 1, "players": [{ "name": "Red", "ships": [red, red] }, { "name": "Blue" }] }),
        )
    };
    let fired = |shot: Value| {
        let battle = under(tables, json!({ "attacker": { "shots": [shot] }, "defender": "battlestation" }));
        try_call("battleOdds", &[battle]).map_or(Value::Null, |odds| odds["expected"].clone())
    };
    let many = |item: Value| vec![item; standard as usize + 1];
    match *path.split('.').collect::<Vec<_>>() {
        ["hulls", hull, "cost"] => priced(json!({ "hull": hull })),
        ["mounts", mount, "cost"] => priced(json!({ "hull": "gunboat", "weapons": [mount] })),
        ["weapons", _, "roundSixths"] => {
            priced(json!({ "hull": "gunboat", "weapons": ["launcher"], "missiles": 1, "nukes": 1 }))
        }
        ["hulls", hull, "moves"] => {
            let state =
                game(tables, json!([plain(&format!("A, {hull}, 1010, N"))]), json!([{ "hull": "gunboat" }]));
            json!(place(&resolve(&state, &[("Red", &format!("A: move {}", standard + 1))]).0, "A"))
        }
        ["hulls", hull, "hits"] => fielded(json!([{ "hull": hull }])),
        ["hulls", hull, "shields"] => {
            fielded(json!([{ "hull": hull, "shields": { "jammer": standard + 1 } }]))
        }
        ["hulls", hull, "mounts"] => fielded(json!([{ "hull": hull, "weapons": many(json!("laser")) }])),
        ["hulls", hull, "bays"] => {
            let squads = many(json!({ "hull": "fighter-squad", "carriedBy": "A" }));
            fielded([vec![json!({ "name": "A", "hull": hull })], squads].concat().into())
        }
        ["weapons", weapon, "bands", _, "range"] => fired(json!({ "weapon": weapon, "range": standard + 1 })),
        ["weapons", weapon, "bands", _, "fighterRange"] => {
            fired(json!({ "weapon": weapon, "range": standard + 1, "fighter": true }))
        }
        ["weapons", weapon, "bands", _, "dice"] => {
            [2, 4, 8].map(|range| fired(json!({ "weapon": weapon, "range": range }))).to_vec().into()
        }
        ["die"] => fired(json!({ "weapon": "laser", "range": 1 })),
        ["fighterRounds"] => {
            fielded(json!([{ "hull": "fighter-squad", "weapons": ["launcher"], "missiles": standard + 1 }]))
        }
        ["repairHits"] => {
            let station = json!([ship("A, battlestation, 1010, N", json!({ "hits": 50 }))]);
            let state = game(tables, station, json!([{ "hull": "gunboat" }]));
            find(&resolve(&state, &[("Red", "A: repair A")]).0, "A").clone()
        }
        ["starts", "trainingShips"] => mustered(tables, json!({ "players": two() })),
        ["starts", "skirmishPoints" | "fleetActionPoints"] => {
            let scenario = if standard == 30 { "skirmish" } else { "fleet-action" };
            let side = json!({ "name": "Red", "ships": many(json!({ "hull": "transport" })) });
            mustered(tables, json!({ "scenario": scenario, "players": [side, { "name": "Blue" }] }))
        }
        ["starts", _] => mustered(tables, json!({ "scenario": "fleet-action", "players": two() })),
        // The page runs the clock by these.
        ["orderClock", _] => call(
            "describeGame",
            &[json!("galax"), json!({ "houseRules": { "tables": tables } })],
        )["tables"]["orderClock"]
            .clone(),
        _ => panic!("no scenario for {path}"),
    }
}

#[test]
fn every_number_changes_play() {
    let all = numbers("galax");
    for number in &all {
        let tables = with_number(&all, &number.path, number.standard + 1);
        let [standard, changed] = [json!({}), tables].map(|it| tried(&number.path, number.standard, &it));
        assert_ne!(standard, changed, "{}", number.path);
    }
}

#[test]
fn a_volley_follows_the_die_the_bands_and_the_hull() {
    let tables = json!({ "die": 4, "hulls": { "gunboat": { "hits": 16 } }, "weapons": { "nuke": { "bands": [{ "dice": 2 }] } } });
    let battle = under(&tables, json!({ "attacker": "nuke at range 3", "defender": "gunboat, 9 damage" }));
    // Two four-sided dice make 7 or more in 3 ways of 16.
    assert_contains(&call("battleOdds", &[battle]), &json!({ "attacker": 3.0 / 16.0 }));
}

#[test]
fn a_turn_s_previews_and_battles_carry_the_tables() {
    let tables = json!({ "weapons": { "laser": { "bands": [{}, {}, { "range": 10, "dice": 2 }] } } });
    let state =
        game(&tables, json!([plain("A, gunboat, 1001, S, laser")]), json!([plain("B, cruiser, 1011, N")]));
    let preview = validate(&state, "Red", "A: laser at 1011")["orders"][0]["battle"].clone();
    assert_contains(&call("battleOdds", &[preview])["expected"], &json!({ "defender": 33 }));
    let report = resolve(&state, &[("Red", "A: laser at 1011")]).1;
    assert_eq!(items(&events(&report, "struck")[0]["fought"]["steps"][0]["rolls"]).len(), 2);
    let far = validate(&state, "Red", "A: laser at 1012");
    assert!(texts(&far["problems"], "message")[0].contains("its lasers reach 10"), "{far}");
}

#[test]
fn a_round_s_cost_is_told_as_text_and_as_a_number() {
    let rules = json!({ "houseRules": { "tables": { "weapons": { "missile": { "roundSixths": 9 } } } } });
    let weapons = &call("describeGame", &[json!("galax"), rules])["tables"]["weapons"];
    assert_contains(&weapons[2], &json!({ "id": "missile", "round": "1½", "roundSixths": 9 }));
}

#[test]
fn the_ready_fleet_and_the_builder_follow_the_tables() {
    let cruiser = json!({ "cost": 10, "mounts": 6, "shields": 6 });
    let tables = json!({ "hulls": { "cruiser": cruiser }, "starts": { "skirmishPoints": 17 } });
    let advice = call("advise", &[under(&tables, json!({ "kind": "fleet", "scenario": "skirmish" }))]);
    // The hull, six mounts and six missiles.
    let weapons = ["laser", "laser", "laser", "rail-gun", "rail-gun", "launcher"];
    let ships =
        json!([{ "weapons": weapons, "missiles": 6, "shields": { "albedo": 2, "inertia": 2, "jammer": 2 } }]);
    assert_contains(&advice, &json!({ "points": 17, "spent": "17", "faults": [], "ships": ships }));
}

#[test]
fn numbers_that_do_not_go_together_are_refused() {
    let path = |tables: Value| {
        refusal("describeGame", &[json!("galax"), json!({ "houseRules": { "tables": tables } })]).path.clone()
    };
    let bands = json!({ "weapons": { "laser": { "bands": [{ "range": 5 }, {}, {}] } } });
    assert_eq!(path(bands), "houseRules.tables.weapons.laser.bands[1].range");
    let dear = json!({ "hulls": { "fighter-squad": { "cost": 2 }, "transport": { "cost": 2 } }, "starts": { "skirmishPoints": 1 } });
    assert_eq!(path(dear), "houseRules.tables.starts.skirmishPoints");
}

#[test]
fn ships_dock_where_a_moving_station_ends() {
    let red =
        json!([plain("Base, battlestation, 1010, N"), ship("A, cruiser, 1011, N", json!({ "hits": 30 }))]);
    let state =
        game(&json!({ "hulls": { "battlestation": { "moves": 1 } } }), red, json!([{ "hull": "gunboat" }]));
    let after = resolve(&state, &[("Red", "Base: move 1; repair A\nA: move 2; dock with Base")]).0;
    assert_contains(find(&after, "A"), &json!({ "hex": "1009", "dockedWith": "Base", "hits": 31 }));
    assert_eq!(errors(&state, "Base: move 1\nA: move 1; dock with Base"), ["not-in-hex"]);
    let missed = validate(&state, "Red", "Base: move 1; repair A\nA: move 2");
    assert_eq!(readings(&missed), ["Base: move 1", "A: move 2"]);
}

#[test]
fn in_mid_game_a_ship_keeps_its_share_of_hits_and_must_fit_its_hull() {
    let red = json!([ship("A, cruiser, 1010, N, laser, laser", json!({ "hits": 30 }))]);
    let state = game(&json!({}), red, json!([{ "hull": "gunboat" }]));
    let change = |cruiser: Value| json!([{ "op": "change-rules", "houseRules": { "tables": { "hulls": { "cruiser": cruiser } } } }]);
    assert_eq!(find(&amend(&state, change(json!({ "hits": 10 }))), "A")["hits"], 8);
    let error = refusal("amend", &[state, change(json!({ "mounts": 1 })), json!("Lighter cruisers")]);
    assert!(
        error.message.contains("A (Red) would not fit these tables. A cruiser mounts 1 weapon, not 2."),
        "{error}"
    );
}

#[test]
fn bots_play_on_random_tables() {
    for seed in 0..8 {
        let scenario = ["training", "skirmish"][seed % 2];
        let setup = json!({ "seed": "own", "scenario": scenario, "map": { "columns": 12, "rows": 10 }, "players": two() });
        let setup = under(&random_tables("galax", &format!("game {seed}")), setup);
        play_at(&["plain", "strong"], setup, 5, |_| {});
    }
}

#[test]
fn exact_odds_agree_with_simulation_on_random_tables() {
    const TRIALS: u32 = 200;
    for seed in 0..4 {
        let sides = json!({ "attacker": "laser, rail gun and missile at range 0", "defender": "cruiser" });
        let battle = under(&random_tables("galax", &format!("odds {seed}")), sides);
        let expected =
            call("battleOdds", std::slice::from_ref(&battle))["expected"]["defender"].as_f64().unwrap();
        let left = |trial| {
            let result = call("workBattle", &[battle.clone(), json!({ "seed": format!("{trial}") })]);
            result["survivors"]["defender"]["hits"].as_f64().unwrap()
        };
        let seen: Vec<f64> = (0..TRIALS).map(left).collect();
        let mean = seen.iter().sum::<f64>() / f64::from(TRIALS);
        let error = seen.iter().map(|hits| (hits - mean).powi(2)).sum::<f64>().sqrt() / f64::from(TRIALS);
        assert!((mean - expected).abs() <= 4.0 * error + 0.05, "seed {seed}: {mean} against {expected}");
    }
}
