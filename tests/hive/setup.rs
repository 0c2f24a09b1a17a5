//! The map, starts, joining, and states that are refused.

use serde_json::{Value, json};
use turnwright::games::hive::campaign::map::Spot;

use crate::board::{at, board, figure, next, play, setup};
use crate::common::{amend, call, items, post, readings, refusal, texts, validate};

#[test]
fn ruling_09_the_map_wraps_both_ways() {
    let orders = "move 1 army each from A1 SU, SD, RU, RD, LU, LD";
    let validation = validate(&board("Athens A1 armies=6"), "Athens", orders);
    assert_eq!(
        readings(&validation),
        ["A17", "A2", "B17", "B1", "Z17", "Z1"].map(|hex| format!("move 1 army from A1 to {hex}"))
    );
    for hex in Spot::all() {
        assert_eq!(Spot::all().filter(|other| hex.distance(*other) <= 2).count(), 19);
    }
}

#[test]
fn ruling_10_a_nation_starts_with_its_capitol_and_one_credit() {
    let state = call("newGame", &[json!({ "game": "hive", "players": [{ "name": "A" }, { "name": "B" }] })]);
    assert_eq!(["credits", "income", "provinces", "armies"].map(|id| figure(&state, "A", id)), [1, 1, 1, 0]);
}

#[test]
fn generated_maps_have_land_seas_and_starts_on_coasts_well_apart() {
    for seed in ["a", "b", "c"] {
        let players: Value = (1..=8).map(|number| json!({ "name": format!("N{number}") })).collect();
        let world =
            call("newGame", &[json!({ "game": "hive", "seed": seed, "players": players })])["world"].take();
        let is_sea = |hex: &Spot| world["map"][hex.row()].as_str().unwrap().as_bytes()[hex.column()] == b'~';
        assert!((150..=250).contains(&Spot::all().filter(is_sea).count()));
        let starts: Vec<Spot> =
            texts(&world["nations"], "capitol").into_iter().filter_map(Spot::parse).collect();
        for start in &starts {
            assert!(start.neighbours().iter().any(is_sea));
            assert_eq!(starts.iter().filter(|other| start.distance(**other) < 4).count(), 1);
        }
    }
}

#[test]
fn a_wrong_setup_is_refused_at_its_place() {
    for (pointer, value, path) in [
        ("/players/1/capitol", json!("D4"), "players[1].capitol"),
        ("/players/1/capitol", json!("C4"), "players[1].capitol"),
        ("/players/2/capitol", json!("C18"), "players[2].capitol"),
        ("/map/3", json!("..~"), "map[3]"),
        ("/houseRules", json!({ "turnLimit": 0 }), "houseRules.turnLimit"),
    ] {
        let mut setup = setup();
        *setup.pointer_mut(pointer).unwrap() = value;
        assert_eq!(refusal("newGame", &[setup]).path, path);
    }
}

#[test]
fn a_state_that_play_could_not_make_is_refused_at_its_place() {
    for (list, key, value, path) in [
        ("provinces", "armies", json!(4_000_000_000u32), "provinces[0].armies"),
        ("provinces", "airwings", json!(2), "provinces[0].airwings"),
        ("provinces", "owner", json!(9), "provinces[0].owner"),
        ("provinces", "hex", json!("D4"), "provinces[0].hex"),
        ("provinces", "building", json!("city"), "provinces[0].building"),
        ("fleets", "cavalry", json!(2), "fleets[0].transports"),
        ("nations", "capitol", json!("D4"), "nations[0].capitol"),
    ] {
        let mut state = board("Athens D4 transports=1");
        state["world"][list][0][key] = value;
        assert_eq!(refusal("standings", &[state]).path, format!("world.{path}"));
    }
}

#[test]
fn ruling_23_a_nation_joins_late_with_a_warning_when_crowded() {
    let told = |change: Value| post(&play(&amend(&next(&board(""), &[]), json!([change])), &[], &[]).1, None);
    assert!(told(json!({ "op": "join", "name": "Ur", "capitol": "C6" })).contains("crowded"));
    assert!(!told(json!({ "op": "join", "name": "Ur" })).contains("crowded"));
    let taken = json!([{ "op": "join", "name": "Ur", "capitol": "C4" }]);
    assert_eq!(refusal("amend", &[board(""), taken, json!("Late")]).path, "changes[0].capitol");
}

#[test]
fn ruling_30_a_resigned_nations_capitol_can_be_claimed_as_a_captured_one() {
    let state =
        amend(&board("Athens M8 armies=1; Rome M9 armies=5"), json!([{ "op": "resign", "player": "Rome" }]));
    assert_eq!(figure(&next(&state, &["move 1 army from M8 to M9"]), "Athens", "income"), 3 + 4 + 2);
}

#[test]
fn a_gm_can_correct_owners_terrain_and_grants() {
    let changes = json!([
        { "op": "set-owner", "hex": "B2" },
        { "op": "set-owner", "hex": "B3", "player": "Troy" },
        { "op": "set-terrain", "hex": "M8", "terrain": "sea" },
        { "op": "set-grants", "player": "Troy", "hadHarbour": true },
    ]);
    let state = amend(&board("Rome B2; Rome B3 city armies=2; Troy D5"), changes);
    let after = next(&state, &["", "buy a destroyer", "build a town at D5"]);
    assert_eq!(
        ["B2", "B3", "M8", "D5"].map(|hex| at(&after, hex)),
        ["", "Troy city armies=2", "Rome destroyers=1", "Troy town"]
    );
}

#[test]
fn ruling_24_the_board_is_public() {
    let state = board("Rome F7 armies=3");
    assert_eq!(call("viewFor", &[state.clone(), Value::Null])["world"], state["world"]);
    assert_eq!(items(&state["world"]["provinces"]).len(), 4);
}
