//! What happened, what threatens, and what is idle.

use serde_json::{Value, json};

use crate::board::{game, plain, setup, ship, usual};
use crate::common::{assert_contains, bots, call, events, items, post, resolve, texts};

fn news(before: &Value, report: &Value, after: &Value, player: Option<&str>) -> Value {
    let view = |state: &Value| call("viewFor", &[state.clone(), json!(player)]);
    let update = json!({ "format": 1, "type": "update", "game": "galax", "view": view(before), "report": report, "next": view(after) });
    call("briefing", &[update, json!(player)])["news"].take()
}

fn ahead(state: &Value, draft: &str, list: &str) -> Value {
    call("briefing", &[state.clone(), json!("Red"), json!({ "orders": draft })])[list].take()
}

#[test]
fn news_puts_losses_before_kills_faults_and_misses() {
    let nuke = json!({ "nukes": 1 });
    let state = game(
        json!([
            ship("Lance, cruiser, 0505, S, launcher, laser, rail-gun", nuke.clone()),
            plain("Nest, carrier, 0606, S"),
            ship("Gnat, fighter-squad, 0606, S", json!({ "carriedBy": "Nest" })),
        ]),
        json!([
            ship("Ark, destroyer, 0508, N, launcher", nuke),
            ship("Bulwark, cruiser, 0608, N", json!({ "shields": { "albedo": 1 } }))
        ]),
    );
    let red = "Lance: nuke at 0508, laser at 0608, rail gun at 0101\nNest: move 9";
    let (after, report) = resolve(&state, &[("Red", red), ("Blue", "Ark: nuke at 0606")]);
    let told = news(&state, &report, &after, Some("Red"));
    assert_eq!(
        texts(&told, "text"),
        [
            "Your Nest was destroyed in 0606 by Ark (Blue).",
            "Your Gnat was lost aboard Nest.",
            "Ark (Blue) was destroyed in 0508 by your Lance.",
            "Your orders had 1 fault, so not all were carried out.",
            "Bulwark (Blue) in 0608 lost shields to your Lance, but no hits.",
            "1 of your 3 shots hit nothing.",
        ]
    );
    assert_contains(
        &told[0],
        &json!({ "hexes": ["0606", "0508"], "sides": { "attacker": "Blue", "defender": "Nest (Red)" } }),
    );
}

#[test]
fn a_quiet_turn_tells_where_the_enemy_is() {
    let (after, report) = resolve(&usual(), &[]);
    let text = "None of your ships was hit. The nearest enemy is 2 hexes away.";
    assert_eq!(
        news(&usual(), &report, &after, Some("Red")),
        json!([{ "text": text, "hexes": ["0412", "0514"], "topic": "fire" }])
    );
}

#[test]
fn every_volley_of_a_bots_game_is_worked_again_from_its_note() {
    let players = json!([{ "name": "Red" }, { "name": "Blue" }, { "name": "Green" }]);
    let setup = json!({ "game": "galax", "seed": "news", "points": 16, "map": { "columns": 9, "rows": 9 }, "players": players });
    let mut volleys = 0;
    bots::play(setup, 6, |turn| {
        let (told, struck) =
            (news(turn.before, turn.report, turn.after, None), events(turn.report, "struck"));
        let battles: Vec<&Value> = items(&told).iter().filter(|note| note.get("battle").is_some()).collect();
        assert_eq!(battles.len(), struck.len());
        for note in battles {
            let worked = call("workBattle", &[note["battle"].clone(), json!({ "rolls": note["rolls"] })]);
            assert!(
                struck
                    .iter()
                    .any(|it| it["hex"] == note["hexes"][0] && it["fought"]["steps"] == worked["steps"])
            );
            volleys += 1;
        }
    });
    assert!(volleys > 3);
}

#[test]
fn a_threat_counts_the_enemys_move_and_the_draft() {
    // Viper's three move points bring it to 0504, and a laser reaches 8 hexes with one die.
    let state = game(
        json!([ship("Dart, gunboat, 0512, S", json!({ "hits": 3 }))]),
        json!([plain("Viper, destroyer, 0501, S, laser"), plain("Slug, destroyer, 0501, N, laser")]),
    );
    let threats = ahead(&state, "", "threats");
    assert_eq!(
        texts(&threats, "text"),
        ["If Viper (Blue) guesses that your Dart ends in 0512, its chance of destroying it is 66.7%."]
    );
    let battle = json!({ "attacker": { "shots": [{ "weapon": "laser", "range": 8 }] } });
    assert_contains(
        &threats[0],
        &json!({ "chance": 4.0 / 6.0, "hexes": ["0512", "0501"], "battle": battle }),
    );
    assert_eq!(ahead(&state, "Dart: move 1", "threats"), json!([]));
}

#[test]
fn the_likeliest_loss_comes_first_and_a_squad_aboard_is_safe() {
    let state = game(
        json!([
            ship("Nest, carrier, 0510, N", json!({ "shields": { "jammer": 2 } })),
            ship("Lance, cruiser, 0511, N", json!({ "shields": { "jammer": 1 } })),
            plain("Gnat, fighter-squad, 0510, N"),
        ]),
        json!([ship("Ark, destroyer, 0501, S, launcher, launcher", json!({ "missiles": 1, "nukes": 1 }))]),
    );
    assert_eq!(
        texts(&ahead(&state, "Gnat: dock", "threats"), "text"),
        [
            "If Ark (Blue) guesses that your Lance ends in 0511, its chance of destroying it is 100%.",
            "If Ark (Blue) guesses that your Nest ends in 0510, the shields stop all that it can fire.",
        ]
    );
}

#[test]
fn a_convoy_about_to_arrive_is_a_threat() {
    let mut setup =
        setup(json!([plain("Dart, gunboat, 2020, S")]), json!([plain("Mule, transport, 0502, N")]));
    setup["players"][1]["convoyEdge"] = json!("north");
    let text = "The convoy of Blue can reach the north edge and win.";
    assert_eq!(
        ahead(&call("newGame", &[setup]), "", "threats"),
        json!([{ "text": text, "hexes": ["0502"] }])
    );
}

#[test]
fn idle_lists_what_the_draft_leaves_unused() {
    let draft = "Station: laser at 0412\nCruiser 1: dock\nCarrier 1: move 1\nDestroyer 2: hold fire\nFighter 3: move 9";
    let idle = ahead(&usual(), draft, "idle");
    assert_eq!(
        texts(&idle, "text"),
        [
            "Station could repair Cruiser 1.",
            "Carrier 1 could still fire 1 laser.",
            "Fighter 1 stays aboard Carrier 1.",
            "Fighter 2 has no order.",
            "Fighter 3 has no order.",
        ]
    );
    assert_eq!(idle[2]["hexes"], json!(["0615"]));
}

#[test]
fn a_report_says_what_its_chance_is_the_chance_of() {
    let state = game(
        json!([plain("Lance, cruiser, 0505, S, laser")]),
        json!([ship("Dart, gunboat, 0512, S", json!({ "hits": 4 }))]),
    );
    let report = post(&resolve(&state, &[("Red", "Lance: laser at 0512")]).1, None);
    assert!(report.contains("the chance that they would destroy it was 50%."), "{report}");
}
