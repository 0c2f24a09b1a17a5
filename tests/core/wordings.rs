//! Messages in players' own words, from tests/cases/orders. All are model-written, and all but the set
//! `sighted` without sight of the readers.
//!
//! `cargo test --test core wordings -- --nocapture` prints each set's score and all that is not read right.
//! `SET=round-1` before it scores that set alone.

use std::fs;

use serde_json::{Value, json};

use crate::common::{call, cases, items, readings, validate};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases/orders");
const LEAST_PERCENT_RIGHT: usize = 85;

/// The last three are for messages that order nothing.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Verdict {
    Right,
    Refused,
    WrongWarned,
    WrongSilent,
    MustNotRight,
    MustNotWarned,
    MustNotSilent,
}

/// The position that a game's messages were written for, and whose they are.
pub fn position(game: &str) -> (Value, String) {
    let all: Value =
        serde_json::from_str(&fs::read_to_string(format!("{FOLDER}/positions.json")).unwrap()).unwrap();
    let position = &all[game];
    let mut state = call("newGame", &[position["setup"].clone()]);
    if !items(&position["amend"]).is_empty() {
        state = call("amend", &[state, position["amend"].clone(), json!("corpus position")]);
    }
    for turn in items(&position["turns"]) {
        state = call("resolveTurn", &[state, turn.clone()])["state"].take();
    }
    (state, position["player"].as_str().unwrap().into())
}

/// Two orders have a second standard reading, and the writer of a message cannot know which its words will get: ships
/// that are built together or one type at a time, and exploring with the two observatories that there are.
fn in_one_form(reading: &str) -> Vec<String> {
    match reading.strip_prefix("строя ").and_then(|built| built.rsplit_once(" в ")) {
        Some((ships, sector)) => ships
            .split(", ")
            .flat_map(|part| part.split(" и "))
            .map(|ships| format!("строя {ships} в {sector}"))
            .collect(),
        None => vec![reading.replace("explore with all observatories", "explore x2")],
    }
}

fn judge(read: &Value, meant: Vec<&str>) -> Verdict {
    let mut meant: Vec<String> = meant.into_iter().flat_map(in_one_form).collect();
    let (is_silent, means_nothing) = (items(&read["problems"]).is_empty(), meant.is_empty());
    let take = |reading| meant.iter().position(|it| *it == reading).map(|at| meant.remove(at)).is_some();
    let has_extra = !readings(read).into_iter().flat_map(in_one_form).all(take);
    match (means_nothing, has_extra) {
        (true, false) => Verdict::MustNotRight,
        (true, true) if is_silent => Verdict::MustNotSilent,
        (true, true) => Verdict::MustNotWarned,
        (false, false) if read["ok"] == false => Verdict::Refused,
        (false, false) if meant.is_empty() => Verdict::Right,
        _ if is_silent => Verdict::WrongSilent,
        _ => Verdict::WrongWarned,
    }
}

fn score(game: &str) {
    use Verdict::*;
    let (state, player) = position(game);
    let mut sets: Vec<_> = fs::read_dir(FOLDER).unwrap().map(|entry| entry.unwrap().path()).collect();
    sets.retain(|set| set.join(format!("{game}.jsonl")).exists());
    sets.retain(|set| std::env::var("SET").map_or(true, |only| set.ends_with(only)));
    sets.sort();
    let mut failed = Vec::new();
    for set in sets.iter().map(|set| set.file_name().unwrap().to_str().unwrap()) {
        let verdict_of = |case: &Value| {
            let means: Vec<&str> =
                items(&case["means"]).iter().map(|order| order.as_str().unwrap()).collect();
            let standard = validate(&state, &player, &means.join("\n"));
            assert_eq!(standard["ok"], true, "{means:?} should be legal: {}", standard["problems"]);
            let read = validate(&state, &player, case["text"].as_str().unwrap());
            let verdict = judge(&read, readings(&standard));
            if !matches!(verdict, Right | MustNotRight) {
                let said: Vec<&Value> = items(&read["problems"]).iter().map(|it| &it["message"]).collect();
                println!(
                    "{game} {set} {verdict:?} {}\n  meant {means:?}\n  read {:?} {}",
                    case["text"],
                    readings(&read),
                    json!(said)
                );
            }
            verdict
        };
        let verdicts: Vec<Verdict> =
            cases(&format!("orders/{set}/{game}.jsonl")).iter().map(verdict_of).collect();
        let count = |wanted| verdicts.iter().filter(|verdict| **verdict == wanted).count();
        let counts = [Right, Refused, WrongWarned, WrongSilent, MustNotRight, MustNotWarned, MustNotSilent]
            .map(|verdict| format!("{verdict:?} {}", count(verdict)));
        println!("SCORE {game} {set}: {}", counts.join(", "));
        let (right, silent) = (count(Right) + count(MustNotRight), count(WrongSilent) + count(MustNotSilent));
        if silent > 0 || right * 100 < verdicts.len() * LEAST_PERCENT_RIGHT {
            failed.push(set);
        }
    }
    assert!(!sets.is_empty() && failed.is_empty(), "{game}: {failed:?}");
}

#[test]
fn galaxy2() {
    score("galaxy2");
}

#[test]
fn hive() {
    score("hive");
}

#[test]
fn galax() {
    score("galax");
}

#[test]
fn sectors() {
    score("sectors");
}
