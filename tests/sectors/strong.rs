//! The strong bot, and its hints.

use serde_json::{Value, json};

use crate::common::bots::play_at;
use crate::common::{amend, call, events, items, resolve, texts, validate};
use crate::game::{game, game_with, given, knows, owns, ships, stock};

fn hints(state: &Value, seed: &str) -> Value {
    call("hint", &[state.clone(), json!("Black"), json!({ "seed": seed })])
}

fn orders(state: &Value, seed: &str) -> String {
    let orders = texts(&hints(state, seed), "orders").join("\n");
    assert_eq!(validate(state, "Black", &orders)["problems"], json!([]), "{orders}");
    orders
}

/// The hint whose orders hold `words`.
#[track_caller]
fn hint_on(state: &Value, words: &str) -> Value {
    let all = hints(state, "hints");
    let found = items(&all).iter().find(|idea| idea["orders"].as_str().unwrap().contains(words));
    found.unwrap_or_else(|| panic!("no \"{words}\" in {all:#}")).clone()
}

#[test]
fn it_wins_most_games_against_plain_bots_at_tables_of_any_size() {
    for (count, language) in [(2, "en"), (3, "bg"), (6, "en")] {
        let players: Value = (0..count).map(|seat| json!({ "name": format!("P{seat}") })).collect();
        let is_won = |game: &usize| {
            let (seat, mut levels) = (game % count, vec!["plain"; count]);
            levels[seat] = "strong";
            let setup = json!({ "game": "sectors", "seed": format!("strong {game}"), "language": language, "players": players });
            play_at(&levels, setup, 40, |_| {})["outcome"]["winner"] == players[seat]["name"]
        };
        let wins = (0..4).filter(is_won).count();
        assert!(wins >= 3, "{count} players: {wins} of 4");
    }
}

#[test]
fn strong_bots_fight_each_other_and_give_a_reason_for_every_order() {
    for (language, limit) in [("en", json!(5)), ("bg", Value::Null)] {
        let players = json!([{ "name": "Black" }, { "name": "Blue" }, { "name": "White" }]);
        let rules = json!({ "tradeLimit": limit, "tables": { "winningLead": 200 } });
        let setup = json!({ "game": "sectors", "seed": "war", "language": language, "players": players, "houseRules": rules });
        let mut battles = 0;
        let last = play_at(&["strong"], setup, 14, |turn| {
            battles += events(turn.report, "battle").len();
            for idea in items(&hints(turn.before, "hints")) {
                let (orders, why) = (idea["orders"].as_str().unwrap(), idea["why"].as_str().unwrap());
                assert!(why.ends_with('.') && why.is_ascii() == (language == "en"), "{idea}");
                assert!(
                    items(&idea["hexes"]).iter().all(|at| orders.contains(at.as_str().unwrap())),
                    "{idea}"
                );
            }
        });
        assert!(battles >= 20, "{battles} battles");
        assert!(
            items(&last["world"]["empires"]).iter().all(|empire| empire["yen"].as_u64() < Some(200)),
            "{last}"
        );
    }
}

#[test]
fn it_storms_an_open_post_and_quotes_the_true_odds() {
    let state = given(&[owns("Blue", "G3", "post"), ships("Black", "G5", [1, 0, 0]), stock("Black", [0; 3])]);
    let idea = hint_on(&state, "move 1 destroyer from G5 to G3");
    let odds =
        call("battleOdds", &[json!({ "game": "sectors", "attacker": "1 destroyer", "defender": "post" })]);
    let percent = format!("{:.1}%", 100.0 * odds["attacker"].as_f64().unwrap());
    assert!(idea["why"].as_str().unwrap().contains(&percent), "{idea} {percent}");
    assert_eq!(idea["hexes"], json!(["G3", "G5"]));
}

#[test]
fn it_masses_ships_from_several_sectors_against_a_fleet() {
    let fleets =
        [ships("Black", "G5", [2, 0, 0]), ships("Black", "G1", [2, 0, 0]), ships("Blue", "G3", [2, 0, 0])];
    let state = given(&[&fleets[..], &[owns("Blue", "G3", "post"), stock("Black", [0; 3])]].concat());
    let attack = hint_on(&state, "to G3")["orders"].to_string();
    assert!(attack.contains("from G5") && attack.contains("from G1"), "{attack}");
}

#[test]
fn it_guards_a_sector_that_an_enemy_can_reach() {
    let fleets = [ships("Black", "G5", [1, 0, 0]), ships("Blue", "G2", [0, 1, 0])];
    let state = given(&[&fleets[..], &[owns("Black", "G3", "post"), stock("Black", [0; 3])]].concat());
    assert!(hint_on(&state, "from G5 to G3")["why"].as_str().unwrap().contains("Enemy ships can reach G3"));
}

#[test]
fn it_dodges_a_far_stronger_fleet() {
    let state =
        given(&[ships("Black", "H3", [0, 2, 0]), ships("Blue", "I3", [0, 20, 0]), stock("Black", [0; 3])]);
    let flight = hint_on(&state, "2 cruisers from H3");
    assert!(flight["why"].as_str().unwrap().contains("safer") && flight["hexes"][0] != "I3", "{flight}");
}

#[test]
fn it_raids_a_home_that_it_cannot_take() {
    let state =
        given(&[ships("Blue", "E8", [0; 3]), ships("Black", "E9", [0, 1, 0]), stock("Black", [0; 3])]);
    assert_eq!(hint_on(&state, "raid")["orders"], "move 1 cruiser from E9 to E8\nraid E8");
}

#[test]
fn it_plays_the_market_modestly_until_a_rival_hoards() {
    let bought = |rules: Value, hoard| {
        let state = amend(
            &game_with("en", rules),
            json!([stock("Black", [5000, 0, 0]), stock("Blue", [0, hoard, 0])]),
        );
        let report = resolve(&state, &[("Black", &orders(&state, "market"))]).1;
        let trades = events(&report, "traded");
        trades.iter().find(|trade| trade["resource"] == "energy").unwrap()["amount"].as_u64().unwrap()
    };
    assert!(bought(json!({}), 0) < 40);
    assert!(bought(json!({}), 500) >= 500);
    assert_eq!(bought(json!({ "tradeLimit": 5 }), 500), 5);
}

#[test]
fn it_follows_the_tables() {
    let under =
        |tables| amend(&game_with("en", json!({ "tables": tables })), json!([stock("Black", [0; 3])]));
    let one_point = |planet: &str| {
        json!({ "freeInfluence": 1, "mostBoughtInfluence": 0, "yields": { planet: { "points": 20 } },
        "technologies": { "messiah": { "energy": 99 } } })
    };
    assert!(orders(&under(one_point("food")), "tables").contains("1 influence on E6"));
    assert!(orders(&under(one_point("metal-energy")), "tables").contains("1 influence on D5"));
}

#[test]
fn it_mixes_its_plans_and_a_seed_repeats_one() {
    let state = game();
    let plans: std::collections::BTreeSet<String> =
        (0..8).map(|seed| orders(&state, &seed.to_string())).collect();
    assert!(plans.len() > 1 && plans.contains(&orders(&state, "0")));
}

#[test]
fn it_gives_sound_orders_at_the_limits() {
    let all = ["energy-shields", "plasma-weapons", "fusion-engines", "religious-leader", "prophet"];
    let state = given(&[
        stock("Black", [1_000_000_000; 3]),
        stock("Blue", [1_000_000_000; 3]),
        knows("Black", &all),
        ships("Black", "E5", [300, 300, 390]),
        ships("Blue", "E7", [300, 300, 300]),
        owns("Blue", "E7", "civilisation"),
    ]);
    assert!(orders(&state, "limits").contains("influence"));
}
