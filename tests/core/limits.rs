//! Each limit, from both sides.

use serde_json::{Value, json};
use turnwright::api::{Host, call_with_text};
use turnwright::{Error, decode_state};

use crate::common::{call, items, readings, refusal, resolve, texts, try_call, validate};
use crate::links::packed;
use crate::played::{GAMES, NAMES, setup};

const MIB: usize = 1024 * 1024;

fn call_on_text(name: &str, json: &str) -> Result<String, Error> {
    call_with_text(name, &[json], Host { random: "", progress: &mut |_| {} })
}

/// `attempt` must take `most`, and refuse one more with a message that names the limit as `named`.
#[track_caller]
fn assert_limit<T>(most: usize, named: &str, attempt: impl Fn(usize) -> Result<T, Error>) {
    assert_eq!(attempt(most).err(), None);
    let error = attempt(most + 1).err().expect("one more should be refused");
    assert!(error.message.contains(named), "{error}");
}

#[test]
fn orders_of_64_kib() {
    for game in GAMES.iter() {
        let padded = |bytes: usize| game.pair[0].clone() + &" ".repeat(bytes - game.pair[0].len());
        assert_eq!(readings(&game.validate(&padded(65_536))), [&game.pair[0]]);
        let refused = game.validate(&padded(65_537));
        assert_eq!((texts(&refused["problems"], "code"), readings(&refused)), (vec!["over-limit"], vec![]));
        let (_, report) = resolve(&game.state, &[(&game.player, &padded(65_537))]);
        assert!(items(&report["orders"]).iter().any(|played| played["problems"][0]["code"] == "over-limit"));
    }
}

#[test]
fn a_link_or_an_argument_of_8_mib() {
    let json = |bytes: usize| format!("{{}}{}", " ".repeat(bytes - 2));
    assert_limit(8 * MIB, "8 MiB", |bytes| decode_state(&packed(json(bytes).as_bytes())));
    assert_limit(8 * MIB, "8 MiB", |bytes| call_on_text("encodeState", &json(bytes)));
}

#[test]
fn a_deflate_bomb() {
    let bomb = packed(&vec![b' '; 64 * MIB]);
    assert!(bomb.len() < MIB);
    assert_eq!(decode_state(&bomb).unwrap_err().code, "over-limit");
}

#[test]
fn nesting_of_32() {
    let nested = |levels: usize| format!("{{\"a\":{}{}}}", "[".repeat(levels - 1), "]".repeat(levels - 1));
    assert_limit(32, "32 levels", |levels| call_on_text("encodeState", &nested(levels)));
    assert_limit(32, "32 levels", |levels| decode_state(&format!("state={}", nested(levels))));
    assert_eq!(call_on_text("workBattle", &nested(100_000)).unwrap_err().code, "over-limit");
    assert_eq!(decode_state(&packed(nested(100_000).as_bytes())).unwrap_err().code, "over-limit");
}

#[test]
fn players_of_64_or_as_many_as_the_game_takes() {
    for game in GAMES.iter() {
        let most = game.description["maxPlayers"].as_u64().unwrap() as usize;
        assert!(most <= 64);
        assert_limit(most, &most.to_string(), |count| {
            let names: Vec<String> = (0..count).map(|number| format!("Player {number}")).collect();
            try_call("newGame", &[setup(&game.id, &names.iter().map(String::as_str).collect::<Vec<_>>())])
        });
    }
}

#[test]
fn a_name_of_100_characters() {
    for game in GAMES.iter() {
        assert_limit(100, "100", |length| {
            try_call("newGame", &[setup(&game.id, &[&"Ж".repeat(length), "Bob"])])
        });
    }
}

#[test]
fn the_sides_of_a_battle() {
    for (game, side, defender, most, named) in [
        ("galaxy2", "{} tanks", "5", 100_000, "100,000"),
        ("hive", "{} armies", "1 army", 104, "104"),
        ("hive", "1 army, {} airwings", "1 army", 104, "104"),
        ("hive", "{} destroyers", "1 destroyer", 104, "104"),
        ("galax", "{} lasers at range 1", "destroyer", 1000, "1,000"),
        ("sectors", "{} frigates", "1 frigate", 1000, "1,000"),
    ] {
        let work = |count: &str| {
            try_call(
                "workBattle",
                &[json!({ "game": game, "attacker": side.replace("{}", count), "defender": defender })],
            )
        };
        assert_limit(most, named, |count| work(&count.to_string()));
        assert!(work("1000000000000000000").is_err());
    }
}

#[test]
fn absurd_battalions_are_told_the_real_limit() {
    let battle =
        json!({ "game": "galaxy2", "attacker": { "columns": [{ "battalions": 1e18 }] }, "defender": "5" });
    let error = refusal("workBattle", &[battle]);
    assert_eq!((error.code, error.path.as_str()), ("over-limit", "attacker.columns[0].battalions"));
    assert!(error.message.contains("100,000"), "{error}");
}

#[test]
fn a_stock_of_a_billion() {
    for game in GAMES.iter() {
        let is_stock = |change: &&Value| {
            ["set-stock", "set-credits", "set-resources"].contains(&change["op"].as_str().unwrap())
        };
        for change in items(&game.description["changes"]).iter().filter(is_stock) {
            let field = items(&change["fields"]).iter().find(|field| field["kind"] == "number").unwrap();
            assert_limit(1_000_000_000, "1,000,000,000", |amount| {
                let change = json!([{ "op": change["op"], "player": NAMES[0], field["id"].as_str().unwrap(): amount }]);
                let rich = try_call("amend", &[game.turns[0].before.clone(), change, json!("A windfall")])?;
                Ok(call("checkStored", &[resolve(&resolve(&rich, &[]).0, &[]).0]))
            });
        }
    }
}

#[test]
fn an_absurd_count_in_an_order_is_a_fault() {
    let state = call("newGame", &[setup("galaxy2", &["Ann", "Bob"])]);
    let validation = validate(&state, "Ann", "explore x999999999");
    assert_eq!((&validation["ok"], readings(&validation)), (&json!(false), vec![]));
}
