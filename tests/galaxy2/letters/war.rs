//! Attacks, blockades and captures by letter, and what each letter gives away.

use serde_json::{Value, json};
use turnwright::games::galaxy2::campaign::letters::{Arrival, Due, Letter};

use super::astray::parts;
use super::{CARTHAGE, Club, GAUL, ROME};
use crate::common::{texts, validate};

const ARM: &str = "add 30 squadrons to Roma Fleet\nadd 20 battalions to Roma Guard";

/// Rome is the stronger, and Carthage has a second planet to fall back on.
pub fn armed() -> Club {
    let mut club = Club::rich();
    club.arrange(CARTHAGE, |empire| {
        empire["planets"]
            .as_array_mut()
            .unwrap()
            .push(json!({ "name": "Utica", "type": "ice", "population": 2 }));
        empire["uncolonized"] = json!([{ "name": "Hidden", "type": "ash" }]);
    });
    club.day(&[(ROME, ARM)]);
    club
}

fn place(club: &Club, seat: usize, force: &str) -> Value {
    json!(club.empire(seat).force(force).unwrap().place)
}

fn kinds(letter: &Letter) -> Vec<String> {
    parts(letter).into_iter().map(|(kind, _)| kind).collect()
}

#[test]
fn a_battle_takes_three_letters_and_both_sides_work_the_same() {
    let mut club = armed();
    club.play(ROME, "Roma Fleet attacks Byrsa: 40 frigate");
    let attack = club.letter(ROME, CARTHAGE);
    let told = json!(parts(&attack)).to_string();
    assert!(
        ["frigate", "battalions", "\"plan\"", "squadrons"].iter().all(|secret| !told.contains(secret)),
        "{told}"
    );

    assert_eq!(club.take(CARTHAGE, &attack).arrival, Arrival::Held);
    club.play(CARTHAGE, "pass");
    assert_eq!(club.outlook(CARTHAGE).due, Due::Answer);
    assert_eq!(club.files[CARTHAGE].play_day(Some("pass")).unwrap_err().code, "out-of-turn");
    club.answer(CARTHAGE, "defend Byrsa with Byrsa Fleet: 10");
    let defence = club.letter(CARTHAGE, ROME);
    assert!(
        !json!(parts(&defence)).to_string().contains("frigate"),
        "an upgrade that the plan leaves out is secret"
    );

    club.take(ROME, &defence);
    let opening = club.letter(ROME, CARTHAGE);
    club.take(CARTHAGE, &opening);
    assert_eq!(club.deliver().len(), 0);
    assert_eq!(club.events(ROME, "battle"), club.events(CARTHAGE, "battle"));
    // 40 beat 10 by 30: the winner loses half less 30, and the loser all.
    assert_eq!(club.empire(ROME).force("Roma Fleet").unwrap().battalions, 40);
    assert_eq!(place(&club, CARTHAGE, "Byrsa Fleet"), "destroyed");
}

#[test]
fn a_declined_battle_never_shows_the_plan() {
    let mut club = armed();
    club.day(&[(ROME, "Roma Fleet attacks Byrsa: 40 frigate")]);
    club.answer(CARTHAGE, "withdraw from Byrsa to Utica");
    let letters = club.deliver();
    assert_eq!(letters.iter().map(|(_, letter)| kinds(letter).pop().unwrap()).collect::<Vec<_>>(), ["orbit"]);
    assert!(!json!(letters).to_string().contains("Utica"), "the refuge is secret");
    assert_eq!(place(&club, CARTHAGE, "Byrsa Fleet")["at"]["planet"], "Utica");
    assert_eq!(club.awaited(ROME), [""; 0]);
}

#[test]
fn only_what_is_in_a_battle_waits_for_its_letter() {
    let mut club = armed();
    club.play(ROME, "Roma Fleet attacks Byrsa");
    let orders = "move Roma Fleet to Roma\nadd 1 battalion to Roma Guard";
    let validation = validate(&club.outlook(ROME).update.next, "Rome", orders);
    assert_eq!(texts(&validation["problems"], "code"), ["waits"]);
    club.files[ROME] = club.files[ROME].play_day(Some(orders)).unwrap();
    assert_eq!(place(&club, ROME, "Roma Fleet")["at"]["planet"], "Byrsa");
    assert_eq!(club.empire(ROME).force("Roma Guard").unwrap().battalions, 31);
}

/// Rome's fleet holds the orbit of Byrsa, with its army aboard.
pub fn above_byrsa() -> Club {
    let mut club = armed();
    club.day(&[(ROME, "load Roma Guard onto Roma Fleet\nRoma Fleet attacks Byrsa")]);
    club.answer(CARTHAGE, "withdraw from Byrsa to Utica");
    club.deliver();
    club
}

#[test]
fn a_captured_planet_comes_by_letter_without_what_it_loses() {
    let mut club = above_byrsa();
    club.day(&[(ROME, "Roma Guard invades Byrsa"), (CARTHAGE, "Byrsa: collect 5 food")]);
    club.answer(CARTHAGE, "");
    let defence = club.letter(CARTHAGE, ROME);
    let held = validate(
        &club.outlook(CARTHAGE).update.next,
        "Carthage",
        "move 3 pop from Byrsa to Utica\ngrow Byrsa",
    );
    assert_eq!(texts(&held["problems"], "code"), ["waits"]);
    club.take(ROME, &defence);
    assert_eq!(club.awaited(ROME), ["Byrsa, or word that another army holds it"]);
    club.deliver();
    let planet = json!({ "name": "Byrsa", "type": "fertile", "population": 10, "buildings": ["observatory", "colony-center"] });
    assert_eq!(json!(club.empire(ROME).planets[1]), planet);
    assert_eq!(club.empire(CARTHAGE).planet_names(), ["Utica"]);
    assert_eq!(place(&club, ROME, "Roma Guard"), json!({ "at": { "owner": 0, "planet": "Byrsa" } }));
}

#[test]
fn the_owner_rules_on_a_blockade_and_starves_under_it() {
    let mut club = above_byrsa();
    club.day(&[(ROME, "Roma Fleet blockades Byrsa")]);
    let population = |club: &Club| club.empire(CARTHAGE).planets[0].population;
    assert_eq!(population(&club), 10);
    club.day(&[]);
    assert_eq!((population(&club), club.events(CARTHAGE, "idle").len()), (9, 1));

    let mut club = above_byrsa();
    club.arrange(CARTHAGE, |empire| empire["planets"][0]["population"] = json!(41));
    club.day(&[(ROME, "Roma Fleet blockades Byrsa")]);
    assert!(!club.empire(ROME).force("Roma Fleet").unwrap().blockading);
    assert!(!json!(club.files[ROME]).to_string().contains(r#""population":41"#));
}

#[test]
fn a_third_empire_fights_whoever_holds_the_orbit_and_the_owner_sees_no_plan() {
    let mut club = above_byrsa();
    club.day(&[(GAUL, "Alesia Fleet attacks Byrsa")]);
    assert_eq!(club.outlook(GAUL).awaited[0].from.as_deref(), Some("Rome"));
    club.answer(ROME, "");
    club.deliver();
    assert_eq!(club.events(ROME, "battle"), club.events(GAUL, "battle"));
    assert_eq!(club.events(ROME, "battle").len(), 1);
    let seen: Vec<String> = club.view(CARTHAGE).world.sightings.into_iter().map(|seen| seen.fleet).collect();
    assert_eq!(seen, ["Roma Fleet"]);
    assert!(!json!(club.files[CARTHAGE]).to_string().contains("columns"));
}

#[test]
fn an_attack_that_has_come_holds_the_fleet_that_it_is_declared_on() {
    let mut club = armed();
    club.play(ROME, "Roma Fleet attacks Byrsa");
    club.deliver();
    club.files[CARTHAGE] = club.files[CARTHAGE].play_day(Some("Byrsa Fleet attacks Roma")).unwrap();
    assert_eq!(place(&club, CARTHAGE, "Byrsa Fleet")["at"]["planet"], "Byrsa");
}

#[test]
fn an_empire_that_loses_its_last_planet_is_told_what_follows() {
    let mut club = above_byrsa();
    club.day(&[(ROME, "Roma Guard invades Byrsa")]);
    club.arrange(CARTHAGE, |empire| {
        empire["planets"].as_array_mut().unwrap().truncate(1);
        empire["forces"][1]["place"] = json!("destroyed");
        empire["forces"][1]["battalions"] = json!(0);
    });
    club.answer(CARTHAGE, "");
    let defence = club.letter(CARTHAGE, ROME);
    club.take(ROME, &defence);
    let opening = club.letter(ROME, CARTHAGE);
    let says = club.take(CARTHAGE, &opening).says;
    assert!(says.last().unwrap().starts_with("You have no colonized planet."), "{says:?}");
    assert!(club.outlook(CARTHAGE).instruction.ends_with("your empire leaves the game."));
    club.play(CARTHAGE, "pass");
    assert_eq!(club.outlook(CARTHAGE).due, Due::Report);
}
