//! A clear correction is made, with a warning. An unclear one holds the order back.

use crate::common::{readings, texts, validate};
use crate::wordings::position;

#[track_caller]
fn assert_read(game: &str, ok: bool, messages: &[(&str, &[&str])]) {
    let (state, player) = position(game);
    let mut wrong = Vec::new();
    for (message, meant) in messages {
        let (read, standard) =
            (validate(&state, &player, message), validate(&state, &player, &meant.join("\n")));
        assert_eq!(readings(&standard).len(), meant.len(), "{meant:?} should be legal");
        let is_told = texts(&read["problems"], "code").iter().any(|code| code.contains("correct"));
        if readings(&read) != readings(&standard) || read["ok"] != ok || !is_told {
            wrong.push(format!("{message:?} gave {:?}: {}", readings(&read), read["problems"]));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_count_is_corrected_in_any_words() {
    let messages = [
        "buy 2 armies at E8, sorry I mean 3",
        "buy 2 armies at E8 (oops, three)",
        "buy 2 armies at E8. Actually, make that 3.",
        "buy 2 armies at E8\n\nEDIT: make that 3",
        "buy 2 armies at E8\n*3",
        "buy 2 armies at E8\n3, not 2",
        "buy 2 armies at E8... no wait, 3 armies",
        "buy 2, sorry, 3 armies at E8",
        "buy an army at E8, actually 3",
        "buy 2 armies at E8\nCorrection: buy 3 armies at E8",
        "buy 2 armies at E8\nEDIT: buy 3 armies at E8",
        "buy 2 armies at E8, no, 4, no, 3",
        "buy 2 armies at E8, всъщност 3",
        "buy 2 cavalry at E7. No wait, buy 3 armies at E8",
        "buy 2 cavalry, I mean 3 armies, at E8",
        "buy 2 cavalry at E7. Actually no, scrap that, buy 3 armies at E8",
        "buy 2 cavalry at E7\nOn second thought cancel that, and buy 3 armies at E8 instead.",
    ];
    assert_read("hive", true, &messages.map(|message| (message, &["buy 3 armies at E8"][..])));
}

#[test]
fn a_correction_finds_its_word_and_its_order() {
    assert_read(
        "hive",
        true,
        &[
            ("build a town at E6, I mean F8", &["build a town at F8"]),
            (
                "buy 2 armies at E8\nbuild a town at E6\nEDIT: cancel the armies at E8",
                &["build a town at E6"],
            ),
            ("upgrade F7 to a city, sorry, a fortress", &["upgrade F7 to a fortress"]),
            ("buy 2 armies at E8. Scratch that. Build a town at E6 instead.", &["build a town at E6"]),
            ("buy 2 armies at E8, I meant cavalry", &["buy 2 cavalry at E8"]),
            ("move 2 armies from F7 to G7, I mean from F6", &["move 2 armies from F6 to G7"]),
            ("move 2 armies from F7 to G7\nEDIT: E7, not G7", &["move 2 armies from F7 to E7"]),
            (
                "buy 2 armies at E8\nbuild a town at E6\nEDIT: make that 3 armies at E8",
                &["buy 3 armies at E8", "build a town at E6"],
            ),
            (
                "buy 2 armies at E8, I mean 3, and build a town at E6",
                &["buy 3 armies at E8", "build a town at E6"],
            ),
            ("buy 2 armies at E8\nEDIT: build a town at E6", &["buy 2 armies at E8", "build a town at E6"]),
        ],
    );
    assert_read(
        "galax",
        true,
        &[
            ("Fighter 3 moves 1-R-1... no wait, 1-L-1.", &["Fighter 3: move 1 L 1"]),
            ("Destroyer 1 moves 1, sorry, 2", &["Destroyer 1: move 2"]),
            ("Destroyer 1 moves 1. I meant Destroyer 2.", &["Destroyer 2: move 1"]),
        ],
    );
    let mended_midway = ("collect 5 food, er, 5 energy on Aurora", &["Aurora: collect 5 energy"][..]);
    assert_read("galaxy2", true, &[("grow Aurora, no wait, Kestrel", &["grow Kestrel"]), mended_midway]);
    assert_read("sectors", true, &[("Продавам 3 метала, всъщност само 2", &["продавам 2 метала"])]);
}

#[test]
fn an_unclear_correction_holds_its_order_back() {
    assert_read(
        "hive",
        false,
        &[
            ("move 2 armies from F7 to G7\nEDIT: make that E7", &[]),
            ("buy 2 armies at E8, I mean 3 fewer", &[]),
            ("buy 2 armies at E8 and build a town at E6. Actually forget that, buy 3 armies at E8", &[]),
            ("buy 2 armies at E8\nActually, build a town at E6", &[]),
            (
                "buy 2 armies and 1 cavalry at E8\nbuild a town at E6\nEDIT: cancel the armies at E8",
                &["build a town at E6"],
            ),
        ],
    );
}

#[test]
fn talk_that_sounds_like_a_correction_changes_nothing() {
    let (state, player) = position("hive");
    for talk in [
        "Sorry for the delay",
        "I mean no offence",
        "EDIT: fixed a typo",
        "Sorry, 2 days late again",
        "PS good luck",
    ] {
        let read = validate(&state, &player, &format!("buy 3 armies at E8\n{talk}"));
        assert_eq!((readings(&read), read["ok"] == true), (vec!["buy 3 armies at E8"], true), "{talk}");
    }
}
