//! What the crate writes for itself to stay small, checked against the usual libraries and first principles.

use proptest::prelude::*;
use serde_json::{Value, json};
use turnwright::data::to_json;
use turnwright::hex::{Direction, Hex};
use turnwright::list::Sorting;
use turnwright::text::{edit_distance, fold, nearest, read_whole};
use turnwright::{Language, input};

use crate::generate::{any_json, for_all};

#[test]
fn sorting_is_the_standard_stable_sort() {
    for_all(200, prop::collection::vec((0..6u8, any::<u8>()), 0..40), |mut ours| {
        let mut standard = ours.clone();
        standard.sort_by_key(|(key, _)| *key);
        ours.order_by_key(|(key, _)| *key);
        assert_eq!(ours, standard);
    });
}

#[test]
fn edit_distance_is_that_of_strsim() {
    for_all(500, ("[abяж]{0,7}", "[abяж]{0,7}"), |(a, b)| {
        assert_eq!(edit_distance(&a, &b), strsim::osa_distance(&a, &b))
    });
}

#[test]
fn only_a_near_word_is_offered() {
    let offered = |typed| nearest(typed, ["tanks", "medics", "bombers"]);
    assert_eq!(["TNAKS", "bomb", "lasers"].map(offered), [Some("tanks"), Some("bombers"), None]);
}

#[test]
fn json_is_written_and_read_as_serde_json_does() {
    for_all(300, any_json(), |value| {
        assert_eq!(serde_json::from_str::<Value>(&to_json(&value)).unwrap(), value);
        assert_eq!(input::read::<Value>(&value).unwrap(), value);
    });
    let commas = json!({ ",": [",", [], {}, "\\"], "": { "a,": null } });
    assert_eq!(to_json(&commas), commas.to_string());
}

#[test]
fn folding_joins_the_spellings_of_a_name() {
    assert_eq!(fold(" Thain’s\u{a0} NOVÆLE — C\u{327}heroñ\u{200b} "), "thain's novaele - cheron");
    assert_eq!(fold("И\u{306}ОННИ"), "йонни");
}

#[test]
fn numbers_in_words() {
    let read =
        |text| read_whole(text, Language::En, |cursor| cursor.number().ok_or(cursor.unexpected())).ok();
    for (text, number) in
        [("Twenty-five", 25), ("two hundred and one", 201), ("a dozen", 12), ("сто двадесет и пет", 125)]
    {
        assert_eq!(read(text), Some(number), "{text}");
    }
    assert_eq!(["-3", "2.5", "1,000", "five six"].map(read), [None; 4]);
}

#[test]
fn odd_columns_sit_lower() {
    let around = |column, row| Hex::new(column, row).neighbours().map(|hex| (hex.column, hex.row));
    assert_eq!(around(0, 0), [(0, -1), (1, -1), (1, 0), (0, 1), (-1, 0), (-1, -1)]);
    assert_eq!(around(-1, 0), [(-1, -1), (0, 0), (0, 1), (-1, 1), (-2, 1), (-2, 0)]);
    assert_eq!(
        [1, -1, 9].map(|sixths| Direction::N.turned(sixths)),
        [Direction::Ne, Direction::Nw, Direction::S]
    );
}

#[test]
fn distance_is_the_fewest_steps() {
    for centre in [Hex::new(0, 0), Hex::new(-3, 2)] {
        let mut reached = vec![centre];
        for radius in 1..6 {
            reached.extend(reached.clone().into_iter().flat_map(Hex::neighbours));
            reached.sort();
            reached.dedup();
            assert_eq!(centre.within(radius), reached);
        }
    }
}
