//! New games, corrections, and states that play could not have made.

use serde_json::{Value, json};
use turnwright::games::sectors::sector::Sector;

use crate::common::{amend, assert_contains, call, items, post, refusal, resolve};
use crate::game::*;

fn sector(name: &Value) -> Sector {
    Sector::try_from(name.as_str().unwrap().to_owned()).unwrap()
}

fn generated(players: usize, seed: &str) -> Value {
    let players: Vec<Value> = (0..players).map(|n| json!({ "name": format!("Player {n}") })).collect();
    call("newGame", &[json!({ "game": "sectors", "players": players, "seed": seed })])
}

#[test]
fn rule_1_3_each_starts_with_a_planet_a_frigate_and_some_stock() {
    assert_eq!(
        call("standings", &[game()])["Blue"],
        json!({ "yen": 5, "metal": 1, "energy": 1, "planets": 1, "victoryPoints": 0, "frigates": 1, "cruisers": 0, "destroyers": 0 })
    );
}

#[test]
fn ruling_08_the_board_is_a_hexagon_around_e5() {
    let (all, centre) = (Sector::all(), sector(&json!("E5")));
    let ring = |distance| {
        all.iter().filter(|each| each.distance(centre) == distance).map(Sector::to_string).collect::<Vec<_>>()
    };
    assert_eq!([0, 1, 2, 3, 4].map(|distance| ring(distance).len()), [1, 6, 12, 18, 24]);
    assert_eq!(ring(1), ["D4", "D5", "E4", "E6", "F4", "F5"]);
}

#[test]
fn generated_maps_are_four_fifths_full_and_fair() {
    for (players, seed) in [(2, "a"), (3, "b"), (4, "c"), (5, "d"), (6, "e"), (6, "f")] {
        let state = generated(players, seed);
        let sectors = items(&state["world"]["sectors"]);
        assert_eq!(
            sectors.iter().filter(|place| (1..=2).contains(&items(&place["planets"]).len())).count(),
            49
        );
        let around = |empire: &Value, distance| -> Vec<String> {
            let ring = sectors
                .iter()
                .filter(|place| sector(&place["at"]).distance(sector(&empire["home"])) == distance);
            ring.flat_map(|place| items(&place["planets"])).map(Value::to_string).collect()
        };
        let start = |empire| {
            let near = around(empire, 1);
            let yields = ["food", "metal", "energy"]
                .map(|kind| near.iter().filter(|planet| planet.contains(kind)).count());
            (yields, near.len(), around(empire, 2).len())
        };
        let starts: Vec<_> = items(&state["world"]["empires"]).iter().map(start).collect();
        assert!(
            starts.iter().all(|start| *start == starts[0] && !start.0.contains(&0)),
            "{seed}: {starts:?}"
        );
    }
    assert_eq!(generated(2, "a"), generated(2, "a"));
    assert_ne!(generated(2, "a")["world"], generated(2, "b")["world"]);
}

#[test]
fn a_wrong_setup_is_refused_at_its_path() {
    let path = |players: Value, map: Value| {
        refusal("newGame", &[json!({ "game": "sectors", "players": players, "map": map })]).path.clone()
    };
    let two = |home| json!([{ "name": "A", "home": "A1" }, { "name": "B", "home": home }]);
    assert_eq!(path(two("A1"), Value::Null), "players[1].home");
    assert_eq!(path(two("A6"), Value::Null), "players[1].home");
    assert_eq!(path(two("A5"), json!({ "J1": ["food"] })), "map.J1");
    assert_eq!(path(json!([{ "name": "A" }]), Value::Null), "players");
}

#[test]
fn a_state_that_play_could_not_make_is_refused_at_its_path() {
    for (pointer, value, path) in [
        ("/world/empires/0/home", json!("A1"), "world.empires[0].home"),
        ("/world/empires/1/yen", json!(2_000_000_000), "world.empires[1].yen"),
        ("/world/prices/food", json!(0), "world.prices.food"),
        ("/world/sectors/30/fleet/player", json!(7), "world.sectors[30].fleet.player"),
        ("/world/sectors/30/fleet/ships/cruisers", json!(u32::MAX), "world.empires[0]"),
        ("/world/sectors/30/planets", json!([]), "world.sectors[30].holding"),
        ("/world/sectors", json!([]), "world.sectors"),
    ] {
        let mut state = game();
        *state.pointer_mut(pointer).unwrap() = value;
        assert_eq!(refusal("standings", &[state]).path, path);
    }
}

#[test]
fn ruling_24_players_join_with_a_start_and_leave_without_a_trace() {
    let resign = |player| json!({ "op": "resign", "player": player });
    let state = given(&[json!({ "op": "join", "name": "Red", "home": "B3" }), resign("Blue")]);
    assert_eq!((purse(&state, "Red"), holder(&state, "B3")), ([5, 1, 1], "Red civilisation".into()));
    assert_eq!(*place(&state, "E8"), json!({ "at": "E8", "planets": ["food"] }));
    let (last, _) = resolve(&amend(&state, json!([resign("Red"), resign("White")])), &[]);
    assert_contains(&last["outcome"], &json!({ "winner": "Black", "reason": "last-standing" }));
}

#[test]
fn every_correction_is_made_and_told() {
    let state = given(&[
        owns("Blue", "E7", "post"),
        knows("Blue", &["religious-leader"]),
        json!({ "op": "set-planets", "sector": "F4", "metal": 2 }),
        json!({ "op": "set-blockade", "sector": "E5", "blockaded": true }),
        json!({ "op": "set-ban", "player": "Blue", "sector": "D4" }),
        json!({ "op": "set-prices", "food": 1, "metal": 3, "energy": 2 }),
    ]);
    assert_eq!(
        faults(&state, "1 on F4\n1 on D4\nbuild a frigate at E5\nbuy 2 metal"),
        "banned blockaded cannot-afford"
    );
    let told = post(&resolve(&state, &[]).1, None);
    assert!(
        told.contains("The planets at F4 are now: metal, metal.") && told.contains("E5 is now blockaded."),
        "{told}"
    );
    assert_eq!(
        refusal("amend", &[game(), json!([owns("Blue", "E5", "post")]), json!("No")]).path,
        "changes[0]"
    );
}
