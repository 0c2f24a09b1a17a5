//! Hulls, point-buy and the scenarios.

use serde_json::{Value, json};

use crate::board::{errors, game, plain, setup};
use crate::common::{call, items, refusal, texts};

fn shipyard(ships: Value) -> Value {
    call("advise", &[json!({ "game": "galax", "kind": "fleet", "points": 500, "ships": ships })])
}

fn check_hull(hull: &str, [cost, moves, hits, shields, mounts, bays]: [usize; 6]) {
    let faults = |shields: usize, mounts: usize, bays: usize| {
        let mut ships = vec![
            json!({ "name": "A", "hull": hull, "weapons": vec!["laser"; mounts], "shields": { "inertia": shields } }),
        ];
        ships.extend(vec![json!({ "hull": "fighter-squad", "carriedBy": "A" }); bays]);
        items(&shipyard(ships.into())["faults"]).len()
    };
    assert_eq!((faults(shields, mounts, bays), faults(shields + 1, mounts + 1, bays + 1)), (0, 3));
    assert_eq!(shipyard(json!([{ "hull": hull }]))["spent"], cost.to_string());
    let state = game(json!([plain(&format!("A, {hull}, 1010, N"))]), json!([{ "hull": "gunboat" }]));
    assert_eq!(call("standings", std::slice::from_ref(&state))["Red"]["hits"], hits);
    assert_eq!(
        (errors(&state, &format!("A: {moves}")).len(), errors(&state, &format!("A: {moves} R")).len()),
        (0, 1)
    );
}

macro_rules! hulls {
    ($($test:ident $hull:literal $figures:expr;)*) => {$(
        #[test]
        fn $test() {
            check_hull($hull, $figures);
        }
    )*};
}

hulls! {
    hull_battlestation "battlestation" [8, 0, 100, 12, 10, 10];
    hull_dreadnought "dreadnought" [7, 2, 80, 6, 8, 0];
    hull_battleship "battleship" [6, 2, 60, 5, 6, 0];
    hull_carrier "carrier" [5, 2, 40, 4, 2, 6];
    hull_cruiser "cruiser" [4, 3, 40, 3, 4, 0];
    hull_destroyer "destroyer" [3, 3, 20, 2, 2, 0];
    hull_gunboat "gunboat" [2, 3, 10, 1, 1, 0];
    hull_fighter_squad "fighter-squad" [1, 4, 5, 0, 1, 0];
    hull_transport "transport" [1, 1, 30, 0, 1, 0];
}

#[test]
fn weapon_launcher_and_ruling_04_costs_are_kept_in_sixths() {
    let advice = shipyard(
        json!([{ "hull": "cruiser", "weapons": ["laser", "rail-gun", "launcher"], "missiles": 5, "nukes": 2 }]),
    );
    assert_eq!((&advice["spent"], &advice["left"]), (&json!("9⅚"), &json!("490⅙")));
}

#[test]
fn ruling_04_nukes_count_toward_a_fighters_six() {
    let squad = |nukes: u32| {
        shipyard(json!([{ "hull": "fighter", "weapons": ["launcher"], "missiles": 4, "nukes": nukes }]))
    };
    assert_eq!(squad(2)["faults"], json!([]));
    assert_eq!(texts(&squad(3)["faults"], "code"), ["too-many-rounds"]);
}

#[test]
fn an_illegal_fleet_is_refused_with_every_fault() {
    let red =
        json!([{ "hull": "gunboat", "weapons": ["laser", "laser"], "shields": { "jammer": 2 }, "nukes": 1 }]);
    let blue = json!([{ "name": "A", "hull": "cruiser", "hex": "3001" }, { "name": "a", "hull": "fighter", "carriedBy": "Ark" }]);
    let mut setup = setup(red, blue);
    setup["points"] = json!(4);
    let error = refusal("newGame", &[setup]);
    assert_eq!((error.code, error.path.as_str()), ("illegal-fleet", "players[0].ships[0].shields"));
    assert_eq!(error.message.lines().count(), 1 + 8);
    insta::assert_snapshot!(error.message);
}

fn ready(scenario: Value) -> Value {
    let mut question = json!({ "game": "galax", "kind": "fleet" });
    question.as_object_mut().unwrap().extend(scenario.as_object().unwrap().clone());
    let advice = call("advise", &[question]);
    assert_eq!(advice["faults"], json!([]));
    advice
}

#[test]
fn scenario_training_and_ruling_19_two_escorts_a_side() {
    assert_eq!(texts(&ready(json!({}))["ships"], "hull"), ["gunboat", "gunboat"]);
    let players = json!([{ "name": "Red", "ships": [{ "hull": "cruiser" }] }, { "name": "Blue" }]);
    assert_eq!(
        refusal("newGame", &[json!({ "game": "galax", "players": players })]).path,
        "players[0].ships"
    );
}

#[test]
fn scenario_skirmish_is_30_points() {
    assert_eq!(ready(json!({ "scenario": "skirmish" }))["spent"], "30");
}

#[test]
fn scenario_fleet_action_is_100_points() {
    assert_eq!(ready(json!({ "scenario": "fleet-action" }))["spent"], "100");
}

#[test]
fn a_ready_fleet_is_legal_for_any_points_and_map() {
    for points in (1..40).chain([333]) {
        let players: Value = (0..5).map(|number| json!({ "name": format!("P{number}") })).collect();
        call(
            "newGame",
            &[
                json!({ "game": "galax", "points": points, "map": { "columns": 1 + points % 7, "rows": 3 }, "players": players }),
            ],
        );
    }
}

#[test]
fn a_side_has_at_most_1000_ships() {
    let squads = |count| json!({ "game": "galax", "kind": "fleet", "points": 2000, "ships": vec![json!({ "hull": "fighter" }); count] });
    assert_eq!(call("advise", &[squads(1000)])["faults"], json!([]));
    assert_eq!(refusal("advise", &[squads(1001)]).code, "over-limit");
}

#[test]
fn ruling_20_a_ships_name_must_be_readable_in_an_order() {
    for name in ["Red: One", "Plus Ultra"] {
        assert_eq!(
            texts(&shipyard(json!([{ "name": name, "hull": "gunboat" }]))["faults"], "code"),
            ["bad-name"]
        );
    }
}
