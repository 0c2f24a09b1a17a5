//! A GM's own tables.

use serde_json::{Value, json};

use crate::common::bots::play_at;
use crate::common::tables::{numbers, random_tables, with_number};
use crate::common::{amend, call, events, items, post, refusal, resolve, texts, validate};
use crate::game::{faults, figure, game_with, knows, owns, purse, ships, stock};

fn under(tables: Value, changes: &[Value]) -> Value {
    let state = game_with("en", json!({ "tables": tables }));
    if changes.is_empty() { state } else { amend(&state, json!(changes)) }
}

fn battle(tables: &Value, attacker: &str, defender: &str) -> Value {
    json!({ "game": "sectors", "attacker": attacker, "defender": defender, "houseRules": { "tables": tables } })
}

fn odds(tables: &Value, attacker: &str, defender: &str) -> Value {
    call("battleOdds", &[battle(tables, attacker, defender)])
}

/// The chances of battles in which every unit and technology has a part.
fn battles(tables: &Value) -> Value {
    let attacker = "1 destroyer, 1 cruiser, 1 frigate, plasma, moved, shields";
    ["1 frigate, post, ion cannons", "civilisation"].map(|defender| odds(tables, attacker, defender)).into()
}

/// The world and the refusals after a turn in which Black uses the number at `path`.
fn campaign(tables: Value, path: &str) -> Value {
    let parts: Vec<&str> = path.split('.').collect();
    let rich = stock("Black", [200; 3]);
    let planets = ["E4", "D4", "D5", "E6"].map(|at| owns("Black", at, "post"));
    let (changes, orders) = match parts[..] {
        ["ships", class, "cost", _] => (vec![rich], format!("build 1 {class}")),
        ["ships", class, "range"] => {
            let to = if class == "destroyer" { "E2" } else { "E3" };
            (vec![ships("Black", "E5", [1, 1, 1])], format!("move 1 {class} from E5 to {to}"))
        }
        ["technologies", id, "energy"] => (vec![rich], format!("buy {}", id.replace('-', " "))),
        ["technologies", "fusion-engines", _] => (vec![knows("Black", &[parts[1]])], "E5 -> E2".into()),
        ["technologies", "robotics", _] => {
            (vec![rich, knows("Black", &[parts[1]])], "build 5 frigates".into())
        }
        ["technologies", "protein-farms", _] => {
            ([&planets[..], &[knows("Black", &[parts[1]])]].concat(), "pass".into())
        }
        ["technologies", "messiah", _] => (vec![knows("Black", &[parts[1]])], "4 influence on E4".into()),
        ["yields", ..] | ["ration"] => ([&planets[..], &[rich]].concat(), "buy 3 food".into()),
        ["raidYen"] => (
            vec![ships("Black", "E6", [0, 2, 0]), owns("Blue", "E7", "post")],
            "move 2 cruisers to E7, raid E7".into(),
        ),
        ["freeInfluence"] => (vec![], "3 influence on home".into()),
        ["influenceAPoint"] => (vec![], "buy 1 influence, 3 influence on home".into()),
        ["influencePrices", _] | ["mostBoughtInfluence"] => (vec![rich], "buy 4 influence".into()),
        ["winningLead"] => {
            (vec![json!({ "op": "set-stock", "player": "Black", "victoryPoints": 10 })], "pass".into())
        }
        ["priceLadder", _] | ["startingStock" | "startingShips", _] => (vec![], "pass".into()),
        _ => panic!("no scenario uses {path}"),
    };
    let (after, report) = resolve(&under(tables, &changes), &[("Black", &orders)]);
    json!([after["world"], after["outcome"], report["orders"][0]["skipped"], events(&report, "produced")])
}

#[test]
fn every_number_changes_play() {
    let all = numbers("sectors");
    for number in &all {
        let is_at_top = number.standard == number.max || number.path == "ships.frigate.hitsOn";
        let tables = with_number(&all, &number.path, number.standard + if is_at_top { -1 } else { 1 });
        if number.in_battles {
            assert_ne!(battles(&tables), battles(&json!({})), "{}", number.path);
        } else {
            assert_ne!(campaign(tables, &number.path), campaign(json!({}), &number.path), "{}", number.path);
        }
    }
}

#[test]
fn a_turn_is_paid_and_scored_by_the_tables() {
    let tables = json!({
        "priceLadder": [7, 4, 2], "ration": 2, "startingStock": { "yen": 30 }, "influencePrices": [1, 6, 6, 6],
        "yields": { "food": { "food": 5, "points": 3 }, "metal": { "metal": 4 } },
        "ships": { "frigate": { "cost": { "metal": 2, "yen": 3 } } }, "technologies": { "prophet": { "energy": 0 } },
    });
    let orders = "sell 2 food, buy Prophet, build 2 frigates, buy 2 influence";
    let (after, report) = resolve(&under(tables, &[owns("Black", "E4", "post")]), &[("Black", orders)]);
    assert_eq!(purse(&after, "Black"), [30 + 2 * 7 - 2 * 3 - (1 + 6), 1 + 4 - 2 * 2, 1]);
    assert_eq!(figure(&after, "Black", "victoryPoints"), 3 + 1);
    assert_eq!(after["world"]["prices"], json!({ "food": 2, "metal": 7, "energy": 4 }));
    let told = post(&report, None);
    assert!(told.contains("buys Prophet for 0 energy") && told.contains("1 food spoils"), "{told}");
}

#[test]
fn chances_follow_dice_hulls_and_shields() {
    let wins = |tables, defender| odds(&tables, "1 frigate", defender)["attacker"].as_f64().unwrap();
    // Each hits half the time, at once: of the three ways for a round to end the battle, one is a win.
    assert!((wins(json!({ "dieSides": 10 }), "1 frigate") - 1.0 / 3.0).abs() < 1e-9);
    // The post fires first, and the frigate never misses: it must be missed three times by two dice.
    let walled = json!({ "ships": { "frigate": { "hitsOn": 1 } }, "structures": { "post": { "hull": 3 } } });
    assert!((wins(walled, "post") - (4.0f64 / 9.0).powi(3)).abs() < 1e-9);
    // With shields for two hits, the attacker must be the only one to hit three times running.
    let shielded = json!({ "dieSides": 10, "technologies": { "energy-shields": { "bonus": 2 } } });
    assert!((wins(shielded, "1 frigate, shields") - 1.0 / 27.0).abs() < 1e-9);
}

#[test]
fn the_working_tells_of_thick_shields_and_damaged_cruisers() {
    let tables = json!({ "ships": { "cruiser": { "hull": 3 } }, "technologies": { "energy-shields": { "bonus": 2 } } });
    let rolls = [6, 6, 6, 1, 1, 1, 1, 6, 6, 6, 1, 1, 1, 1, 6, 6, 1];
    let worked = call(
        "workBattle",
        &[battle(&tables, "1 destroyer", "2 cruisers, shields"), json!({ "rolls": rolls })],
    );
    let told = call("renderReport", &[worked, json!({ "format": "text" })]).to_string();
    for line in
        ["3 hits, of which the shields stop 2.", "2 cruisers (1 cruiser damaged)", "(2 cruisers damaged)"]
    {
        assert!(told.contains(line), "{line}\n{told}");
    }
}

#[test]
fn refusals_and_the_guide_give_no_standard_number_that_has_changed() {
    let tables = json!({ "mostBoughtInfluence": 2, "influenceAPoint": 4, "technologies": { "robotics": { "bonus": 7 } } });
    let state = under(tables.clone(), &[stock("Black", [50, 0, 0])]);
    let problems = validate(&state, "Black", "buy 3 influence\n2 influence on home")["problems"].to_string();
    assert!(problems.contains("at most 2 influence") && problems.contains("lots of 4"), "{problems}");
    assert_eq!(faults(&state, "buy 2 influence\n4 influence on home"), "");
    for (language, robotics, old) in
        [("en", "7 metal less", "Every 3 buy"), ("bg", "7 метала", "Всеки 3 носят")]
    {
        let described = |tables| {
            call(
                "describeGame",
                &[json!("sectors"), json!({ "language": language, "houseRules": { "tables": tables } })],
            )
        };
        let own = described(tables.clone()).to_string();
        assert!(own.contains(robotics) && !own.contains(old) && !own.contains("2, 3, 4"), "{own}");
        assert!(described(json!({})).to_string().contains(old));
    }
}

#[test]
fn every_number_has_a_name_of_its_own_in_both_languages() {
    for (language, is_cyrillic) in [("en", false), ("bg", true)] {
        let described = call("describeGame", &[json!("sectors"), json!({ "language": language })]);
        let mut names = std::collections::BTreeSet::new();
        for number in items(&described["numbers"]) {
            let name = format!("{} {}", number["name"], number["row"]);
            assert_eq!(name.is_ascii(), !is_cyrillic, "{name}");
            assert!(names.insert(name), "{number}");
        }
    }
}

#[test]
fn numbers_that_do_not_go_together_are_refused() {
    for (tables, path) in [
        (json!({ "dieSides": 5 }), "ships.frigate.hitsOn"),
        (json!({ "structures": { "post": { "hitsOn": 7 } } }), "structures.post.hitsOn"),
        (json!({ "ships": { "frigate": { "cost": { "metal": 0, "yen": 0 } } } }), "ships.frigate.cost"),
        (json!({ "priceLadder": [1, 2, 3] }), "priceLadder"),
    ] {
        let error = refusal("battleOdds", &[battle(&tables, "1 frigate", "post")]);
        assert_eq!(error.path, format!("houseRules.tables.{path}"));
    }
}

#[test]
fn prices_keep_their_rungs_when_the_ladder_changes() {
    let before = game_with("en", json!({ "startingPrices": { "food": 1, "energy": 3 } }));
    let change = json!([{ "op": "change-rules", "houseRules": { "tables": { "priceLadder": [9, 6, 5] } } }]);
    let after = amend(&before, change);
    assert_eq!(after["world"]["prices"], json!({ "food": 5, "metal": 6, "energy": 9 }));
    let off = json!([{ "op": "set-prices", "food": 3, "metal": 6, "energy": 9 }]);
    assert!(refusal("amend", &[after, off, json!("Why not")]).message.contains("5, 6 or 9"));
}

#[test]
fn bots_of_both_levels_play_on_random_tables() {
    for seed in 0..12 {
        let rules = json!({ "tables": random_tables("sectors", &format!("bots {seed}")) });
        let players: Value = (0..2 + seed % 3).map(|seat| json!({ "name": format!("P{seat}") })).collect();
        let setup =
            json!({ "game": "sectors", "seed": format!("{seed}"), "players": players, "houseRules": rules });
        play_at(&["strong", "plain"], setup, 10, |_| {});
    }
}

#[test]
fn exact_odds_on_random_tables_agree_with_fought_battles() {
    use turnwright::games::sectors::battle::{Battle, exact, sampled::Sampler};
    use turnwright::{DiceSource, Language, Winner, games::sectors::Sectors, work_battle};
    const FOUGHT: u32 = 400;
    for seed in 0..12 {
        let battle: Battle = serde_json::from_value(json!({
            "attacker": { "destroyers": 1, "cruisers": 1, "frigates": 2, "moved": true, "technologies": ["plasma-weapons"] },
            "defender": { "cruisers": 2, "frigates": 2, "structure": "post", "technologies": ["energy-shields", "ion-cannons"] },
            "houseRules": { "tables": random_tables("sectors", &format!("odds {seed}")) },
        }))
        .unwrap();
        let chance = exact::odds(&battle).unwrap().attacker;
        let agrees = |share: f64, count: u32| {
            (share - chance).abs()
                <= 4.0 * (chance * (1.0 - chance) / f64::from(count)).sqrt() + 1.0 / f64::from(count)
        };
        let is_won = |trial: &u32| {
            let dice = DiceSource::Seed(trial.to_string());
            work_battle::<Sectors>(battle.clone(), dice, Language::En).unwrap().winner == Winner::Attacker
        };
        assert!(agrees((0..FOUGHT).filter(is_won).count() as f64 / f64::from(FOUGHT), FOUGHT), "{seed}");
        assert!(agrees(Sampler::default().tally(&battle, 8000).unwrap().sampled().attacker, 8000), "{seed}");
    }
}

#[test]
fn advice_is_exact_under_other_hulls_shields_and_costs() {
    let tables = json!({
        "ships": { "destroyer": { "hull": 1 }, "cruiser": { "hull": 2 }, "frigate": { "hull": 3, "cost": { "yen": 4 } } },
        "technologies": { "energy-shields": { "bonus": 2 } },
    });
    let defender = "2 cruisers, 1 frigate, post";
    let question = json!({ "game": "sectors", "defender": defender, "attacker": "shields", "houseRules": { "tables": tables } });
    let advice = call("advise", &[question]);
    let price = advice["best"]["price"].as_u64().unwrap();
    let mut cheapest = u64::MAX;
    for fleet in 1..6 * 6 * 6 {
        let [destroyers, cruisers, frigates] = [fleet / 36, fleet / 6 % 6, fleet % 6];
        let worth = 11 * destroyers + 7 * cruisers + 6 * frigates;
        let attacker = format!("{destroyers} destroyers, {cruisers} cruisers, {frigates} frigates, shields");
        if worth <= price && odds(&tables, &attacker, defender)["attacker"].as_f64().unwrap() >= 0.9 {
            cheapest = cheapest.min(worth);
        }
    }
    assert_eq!((&advice["exact"], cheapest), (&json!(true), price));
}

/// Black's wealth after twelve turns of buying what is cheap and selling what is dear.
fn speculate(rules: Value) -> i64 {
    let limit = rules["tradeLimit"].as_i64().unwrap_or(i64::MAX);
    let mut state = amend(&game_with("en", rules), json!([stock("Black", [24, 0, 0])]));
    for _ in 0..12 {
        let price = |good: &str| state["world"]["prices"][good].as_i64().unwrap();
        let (cheap, dear) =
            if price("metal") < price("energy") { ("metal", "energy") } else { ("energy", "metal") };
        let sold = figure(&state, "Black", dear).min(limit);
        let bought = ((figure(&state, "Black", "yen") + sold * price(dear)) / price(cheap)).min(limit);
        state = resolve(&state, &[("Black", &format!("sell {sold} {dear}\nbuy {bought} {cheap}"))]).0;
    }
    let [yen, metal, energy] = purse(&state, "Black");
    yen + 3 * (metal + energy)
}

#[test]
fn setup_warns_of_the_market_and_its_remedy_closes_the_trap() {
    let warnings = |language, rules| call("setupWarnings", &[game_with(language, rules)]);
    let warned = warnings("en", json!({}));
    assert_eq!(texts(&warned, "remedy"), ["Limit each trade to 5"]);
    assert!(texts(&warnings("bg", json!({})), "text")[0].starts_with("Без таван"));
    let remedy = &warned[0]["houseRules"];
    assert!(speculate(json!({})) > 4_000_000);
    // Five units a turn, at a profit of two yen each.
    assert!(speculate(remedy.clone()) <= 24 + 12 * 5 * 2);
    assert_eq!(warnings("en", remedy.clone()), json!([]));
    assert_eq!(warnings("en", json!({ "tables": { "priceLadder": [2, 2, 2] } })), json!([]));
}
