//! The strong bot: against the plain one, against cheap tricks, and in set positions.

use serde_json::{Value, json};
use turnwright::games::hive::Hive;
use turnwright::games::hive::campaign::map::{Spot, steps_to};
use turnwright::turns::{Level, PlayerId, Submission, TurnOptions, suggest_orders_at};
use turnwright::{State, resolve_turn};

use crate::board::{at, board, codes, figure, next, with};
use crate::common::bots::play_at;
use crate::common::{call, items, texts};

const ROME: PlayerId = PlayerId(1);

fn setup(seed: &str) -> Value {
    json!({ "game": "hive", "seed": seed, "players": [{ "name": "Athens" }, { "name": "Rome" }] })
}

/// Athens starts at C4, and Rome at `capitol`.
fn painted(capitol: &str, is_sea: impl Fn(Spot) -> bool, rules: Value) -> Value {
    let row =
        |row| (0..26).map(|column| if is_sea(Spot::at(column, row)) { '~' } else { '.' }).collect::<String>();
    let players = json!([{ "name": "Athens", "capitol": "C4" }, { "name": "Rome", "capitol": capitol }]);
    let map: Vec<String> = (0..17).map(row).collect();
    call(
        "newGame",
        &[json!({ "game": "hive", "seed": "trick", "map": map, "players": players, "houseRules": rules })],
    )
}

fn hex(name: &str) -> Spot {
    Spot::parse(name).unwrap()
}

/// Athens has a round continent, and Rome an island of one hex.
fn islands() -> Value {
    painted("K4", |spot| spot.distance(hex("C4")) > 4 && spot != hex("K4"), json!({}))
}

#[track_caller]
fn assert_beats(start: Value, mut trick: impl FnMut(&State<Hive>) -> String) {
    let mut state: State<Hive> = serde_json::from_value(start).unwrap();
    while state.outcome.is_none() && state.turn <= 80 {
        let strong = suggest_orders_at(Level::Strong, &state, "Athens", "trick", None).unwrap();
        let submissions = [("Athens", strong), ("Rome", trick(&state))]
            .map(|(player, orders)| Submission { player: player.into(), orders });
        state = resolve_turn(&state, &submissions, &TurnOptions::default()).unwrap().state;
    }
    assert!(state.world.is_beaten(ROME), "{}", json!(state.world.fleets));
}

#[test]
fn it_beats_the_plain_bot_across_the_sea_from_either_seat() {
    for (seed, levels, loser) in [("east", ["strong", "plain"], 1), ("west", ["plain", "strong"], 0)] {
        let end = play_at(&levels, setup(seed), 80, |_| {});
        assert_eq!(
            (&end["outcome"]["reason"], &end["players"][loser]["out"]),
            (&json!("last-standing"), &json!(true))
        );
    }
}

#[test]
fn it_finds_and_beats_a_nation_that_stands_still() {
    assert_beats(call("newGame", &[setup("still")]), |_| String::new());
}

#[test]
fn it_builds_its_way_to_the_sea_from_a_landlocked_start() {
    assert_beats(islands(), |_| String::new());
}

#[test]
fn it_survives_a_rush_at_its_capitol() {
    let rush = |state: &State<Hive>| {
        let steps = steps_to(vec![hex("C4")], &|_| true);
        let march = |from: Spot| {
            format!(
                "move all armies from {from} to {}\n",
                from.neighbours().into_iter().min_by_key(|to| steps[*to]).unwrap()
            )
        };
        let marches: String =
            state.world.provinces_of(ROME).filter(|it| it.hex != hex("C4")).map(|it| march(it.hex)).collect();
        format!("spend the rest on armies at the capitol\n{marches}")
    };
    for (capitol, credits) in [("F4", 1), ("H6", 1), ("F4", 26), ("H6", 26), ("K4", 26)] {
        let is_sea = |spot: Spot| spot.distance(hex("G5")) > 5;
        assert_beats(painted(capitol, is_sea, json!({ "startingCredits": credits })), rush);
    }
}

#[test]
fn it_storms_an_island_that_a_hoard_keeps_full() {
    let refill = "spend the rest on armies at K4\nspend the rest on cavalry at K4";
    assert_beats(with(&islands(), "Rome credits=100000"), |_| refill.into());
}

#[test]
fn it_breaks_through_a_ring_of_destroyers() {
    let ring = hex("K4").neighbours().map(|sea| format!("Rome {sea} destroyers=26")).join(";");
    assert_beats(with(&islands(), &ring), |_| String::new());
}

#[test]
fn it_runs_down_a_last_army_that_flees_by_sea() {
    let start = call("newGame", &[setup("flight")]);
    let world = serde_json::from_value::<State<Hive>>(start.clone()).unwrap().world;
    let sea = world.map.seas_beside(world.nation(ROME).capitol)[0];
    assert_beats(
        with(&start, &format!("Rome {sea} transports=1 armies=1")),
        |State { world, turn, .. }| {
            let Some(fleet) = world.fleets_of(ROME).next() else { return String::new() };
            let hunters = world.fleets.iter().filter(|other| other.destroyers > 0).map(|other| other.hex);
            let room = steps_to(hunters.collect(), &|hex| world.map.is_sea(hex));
            let ways = world.map.seas_beside(fleet.hex).into_iter();
            let safest = ways.max_by_key(|sea| (room[*sea], (sea.index() * 7 + *turn as usize) % 5));
            safest.map(|to| format!("sail everything from {} to {to}", fleet.hex)).unwrap_or_default()
        },
    );
}

fn hint(state: &Value, seed: &str) -> Value {
    call("hint", &[state.clone(), json!("Athens"), json!({ "seed": seed })])
}

fn orders(state: &Value) -> String {
    texts(&hint(state, "set"), "orders").join("\n")
}

#[test]
fn it_guards_its_capitol_before_it_claims_land() {
    let state = board("Athens credits=9; Rome C5 armies=8");
    assert_eq!(at(&next(&state, &[&orders(&state)]), "C4"), "Athens armies=9");
    assert_eq!(hint(&state, "set")[0]["hexes"][0], "C4");
}

#[test]
fn it_attacks_from_several_sides_and_tells_the_calculators_odds() {
    let state = board("Athens credits=0; Athens G8 armies=9; Athens G10 armies=9; Rome G9 armies=8");
    let ideas = hint(&state, "set");
    let attack = items(&ideas).iter().find(|idea| idea["hexes"][0] == "G9").unwrap();
    let checked = crate::common::validate(&state, "Athens", attack["orders"].as_str().unwrap());
    let battle = &checked["orders"][0]["battle"];
    let chance = call("battleOdds", std::slice::from_ref(battle))["attacker"].as_f64().unwrap();
    let why = attack["why"].as_str().unwrap();
    assert_eq!(battle["attacker"]["directions"], 2);
    assert!(why.contains(&turnwright::Language::En.percent(chance)) && why.contains("2 directions"), "{why}");
}

#[test]
fn it_neither_attacks_nor_waits_for_a_far_stronger_enemy() {
    let state = board("Athens credits=0; Athens G7; Athens G8 armies=4; Rome G9 armies=20");
    let after = next(&state, &[&orders(&state)]);
    assert_eq!((at(&after, "G8"), figure(&after, "Athens", "armies")), ("Athens".into(), 4));
}

#[test]
fn without_its_capitol_it_takes_a_free_base_and_spends() {
    let state = board("Athens G8; Athens G9; Rome C4; Athens credits=6");
    let orders = orders(&state);
    assert!(orders.contains("as a military base"), "{orders}");
    assert_eq!(
        (codes(&state, &orders), figure(&next(&state, &[&orders]), "Athens", "armies")),
        (String::new(), 6)
    );
}

#[test]
fn it_buys_what_a_gms_tables_make_cheap() {
    let rules = json!({ "startingCredits": 4, "tables": { "units": { "army": { "cost": 9 }, "cavalry": { "cost": 1 } } } });
    let state = painted("M9", |_| false, rules);
    assert_eq!(figure(&next(&state, &[&orders(&state)]), "Athens", "cavalry"), 4);
}

#[test]
fn its_plans_vary_with_the_seed() {
    let state = board("Athens credits=2");
    assert!(["b", "c", "d"].iter().any(|seed| hint(&state, seed) != hint(&state, "a")));
}
