//! Foundings, Friday's reports and the organiser's posts.

use serde_json::{Value, json};
use turnwright::games::galaxy2::campaign::letters::{Arrival, Due, EmpireFile, Letter};

use super::war::above_byrsa;
use super::{CARTHAGE, Club, GAUL, ROME, setup, typed};
use crate::common::{call, items};

fn post(club: &Club) -> String {
    call("renderPosts", &[json!(club.organiser), json!({ "destination": "mail" })])[0]
        .as_str()
        .unwrap()
        .into()
}

fn planets(club: &Club) -> Vec<Vec<String>> {
    club.organiser
        .roll()
        .unwrap()
        .view
        .world
        .status
        .empires
        .into_iter()
        .map(|empire| empire.planets)
        .collect()
}

fn explorations(club: &mut Club, seat: usize) -> Vec<Value> {
    let mut explore = |_| {
        club.play(seat, "explore");
        club.events(seat, "explored")[0]["dice"].clone()
    };
    (0..6).map(&mut explore).collect()
}

#[test]
fn no_day_is_played_before_the_opening_post_and_every_founding_changes_everybodys_dice() {
    let mut club = Club::founded(setup("club", 3, json!({})));
    assert_eq!(club.files[GAUL].play_day(Some("explore")).unwrap_err().code, "out-of-turn");
    assert!(club.organiser.publish(&[]).unwrap_err().message.contains("Rome is not founded yet"));

    let mut other = club.clone();
    let founder = typed(&json!({ "name": "Gaul", "homeworld": "Lutetia" }));
    other.files[GAUL] = EmpireFile::found(&other.organiser.galaxy, founder, "another secret").unwrap();
    club.hold_friday(&[]);
    other.hold_friday(&[]);
    for seat in [ROME, CARTHAGE] {
        assert_eq!(explorations(&mut club.clone(), seat), explorations(&mut club.clone(), seat));
        assert_ne!(explorations(&mut club, seat), explorations(&mut other, seat));
    }
    assert_eq!(other.view(ROME).world.status.empires[GAUL].planets, ["Lutetia"]);
    assert_eq!(other.empire(GAUL).forces[1].name, "Lutetia Fleet");
}

#[test]
fn the_organiser_cannot_choose_other_dice_after_seeing_the_foundings() {
    let mut club = Club::founded(setup("club", 3, json!({})));
    let foundings: Vec<Letter> = club.seats().filter_map(|seat| club.report(seat)).collect();
    let post = json!(club.publish(&foundings, &[]));
    for pointer in ["/body/post/share", "/body/post/reports/0/history"] {
        let mut changed = post.clone();
        *changed.pointer_mut(pointer).unwrap() = json!("0".repeat(64));
        assert_eq!(club.files[GAUL].take_letter(&typed(&changed)).unwrap_err().code, "seal-broken");
    }
    let founder = typed(&json!({ "name": "Rome" }));
    assert!(EmpireFile::found(&club.organiser.galaxy, founder, "a luckier one").is_err());
}

#[test]
fn saturday_waits_for_the_post_which_has_the_cap_and_no_secret() {
    let mut club = Club::rich();
    let found: Vec<Value> =
        (0..28).map(|number| json!({ "name": format!("Hidden{number}"), "type": "ash" })).collect();
    club.arrange(CARTHAGE, |empire| empire["uncolonized"] = json!(found));
    (0..7).for_each(|_| club.day(&[]));
    assert_eq!(club.outlook(ROME).due, Due::Report);
    let report = club.report(CARTHAGE).unwrap();
    let forces =
        json!([{ "name": "Byrsa Guard", "kind": "army" }, { "name": "Byrsa Fleet", "kind": "fleet" }]);
    let mut said = json!(report)["body"]["report"].take();
    said.as_object_mut().unwrap().remove("history");
    let summary = json!({ "government": "planetary-council", "planets": ["Byrsa"], "uncolonized": 28, "forces": forces });
    assert_eq!(said, json!({ "day": 7, "summary": summary }));
    assert_eq!(club.files[CARTHAGE].play_day(Some("pass")).unwrap_err().code, "out-of-turn");

    club.hold_friday(&[]);
    // 31 planets are more than 10 for each of 3 empires, and more than two thirds of 3 colonies is 3.
    assert!(
        club.seats().all(|seat| club.view(seat).world.status.capped && club.outlook(seat).due == Due::Day)
    );
    let post = post(&club);
    assert!(
        ["week 1", "Total: 31", "Allowed: 30", "Needed to Win: 3"].iter().all(|line| post.contains(line)),
        "{post}"
    );
    assert_eq!(club.organiser.take_letter(&report).unwrap().1.arrival, Arrival::Twice);
}

#[test]
fn a_planet_whose_letter_is_on_its_way_counts_once() {
    let mut club = above_byrsa();
    (3..7).for_each(|_| club.day(&[]));
    club.day(&[(ROME, "Roma Guard invades Byrsa")]);
    club.answer(CARTHAGE, "");
    let defence = club.letter(CARTHAGE, ROME);
    club.take(ROME, &defence);
    let opening = club.letter(ROME, CARTHAGE);
    for early in [ROME, CARTHAGE] {
        let mut club = club.clone();
        let mut reports = vec![club.report(early).unwrap()];
        club.take(CARTHAGE, &opening);
        club.deliver();
        reports.extend(club.seats().filter_map(|seat| club.report(seat)));
        club.publish(&reports, &[]);
        assert_eq!(planets(&club), [vec!["Roma", "Byrsa"], vec!["Utica"], vec!["Alesia"]]);
    }
}

#[test]
fn the_post_finds_the_winner() {
    let mut club = Club::rich();
    let colonies = ["Ostia", "Capua", "Veii", "Cumae"].map(|name| json!({ "name": name, "type": "ice" }));
    club.arrange(ROME, |empire| empire["planets"].as_array_mut().unwrap().extend(colonies));
    (0..7).for_each(|_| club.day(&[]));
    club.hold_friday(&[]);
    assert!(club.seats().all(|seat| club.view(seat).outcome.unwrap().winner.as_deref() == Some("Rome")));
    assert_eq!(club.organiser.publish(&[]).unwrap_err().code, "game-over");
}

#[test]
fn striking_out_a_silent_empire_frees_all_that_waited_for_it() {
    let mut club = Club::rich();
    club.play(CARTHAGE, "trade 1 food to Rome for 9 energy");
    club.deliver();
    club.play(ROME, "collect food everywhere\naccept the offer from Carthage\nRoma Fleet attacks Byrsa");
    for _ in 0..6 {
        club.play(ROME, "collect food everywhere");
    }
    assert_eq!((club.awaited(ROME).len(), club.empire(ROME).stock.energy), (2, 41));
    let report = club.report(ROME).unwrap();
    let letter = club.publish(&[report], &[CARTHAGE]);
    assert!(post(&club).contains("strikes Carthage out") && post(&club).contains("No report came from Gaul"));
    club.take(ROME, &letter);
    assert_eq!((club.awaited(ROME).len(), club.empire(ROME).stock.energy), (0, 50));
    assert_eq!(json!(club.empire(ROME).forces[1].place)["at"]["planet"], "Roma");

    assert_eq!(
        club.take(GAUL, &letter).says,
        ["A post from the organiser is kept until you have played day 7."]
    );
    (0..7).for_each(|_| club.files[GAUL] = club.files[GAUL].play_day(None).unwrap());
    assert_eq!((club.outlook(GAUL).due, club.empire(GAUL).missed_days), (Due::Day, 7));
    club.take(CARTHAGE, &letter);
    assert_eq!(club.outlook(CARTHAGE).due, Due::Nothing);
}

#[test]
fn an_empire_that_resigns_fights_the_battle_that_it_answered_and_tells_everybody() {
    let mut club = above_byrsa();
    club.day(&[(ROME, "Roma Guard invades Byrsa")]);
    club.answer(CARTHAGE, "");
    club.play(CARTHAGE, "resign");
    club.deliver();
    assert_eq!(club.empire(ROME).planet_names(), ["Roma", "Byrsa"]);
    assert!(club.seats().all(|seat| items(&json!(club.view(seat).players))[CARTHAGE]["out"] == true));
    assert_eq!(json!(club.report(CARTHAGE))["body"]["report"]["out"], true);
}
