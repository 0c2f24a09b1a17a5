//! The final check names the day on which a file stops following from its history.

use serde_json::{Value, json};
use turnwright::games::galaxy2::campaign::letters::{Due, check_galaxy};
use turnwright::links::AuditVerdict::{self, CannotCheck, Differs, Holds};

use super::{CARTHAGE, Club, GAUL, ROME, typed};

/// Two honest days, `cheat` and two more, in which Rome explores, pays and fights.
fn game(cheat: impl FnOnce(&mut Club)) -> Club {
    let mut club = Club::rich();
    club.day(&[(
        ROME,
        "explore\nbuild lab on Roma\nresearch warp drive\nupgrade Roma Fleet with warp drive",
    )]);
    club.day(&[(ROME, "explore\nRoma Fleet attacks Byrsa: 7 frigate / 3")]);
    cheat(&mut club);
    club.answer(CARTHAGE, "");
    for seat in [CARTHAGE, ROME, CARTHAGE] {
        for (reader, letter) in club.send(seat) {
            club.take(reader, &letter);
        }
    }
    club.day(&[(ROME, "explore\ngive Gaul 3 food")]);
    club.day(&[]);
    club
}

fn flaws(club: &Club) -> Vec<(String, Option<u32>, AuditVerdict)> {
    let flaws = check_galaxy(&club.files).unwrap().flaws;
    flaws.into_iter().map(|flaw| (flaw.player, flaw.day, flaw.verdict)).collect()
}

fn rome(day: u32) -> Vec<(String, Option<u32>, AuditVerdict)> {
    vec![("Rome".into(), Some(day), Differs)]
}

#[test]
fn an_honest_game_holds() {
    let check = check_galaxy(&game(|_| {}).files).unwrap();
    assert_eq!((check.verdict, check.days, check.flaws), (Holds, 12, vec![]));
    assert!(check.pages >= 4);
}

#[test]
fn a_changed_stock_is_caught() {
    let enrich = |club: &mut Club| club.arrange(ROME, |empire| empire["stock"]["minerals"] = json!(500));
    assert_eq!(flaws(&game(enrich)), rome(3));
    let mut club = game(|_| {});
    enrich(&mut club);
    assert_eq!(flaws(&club), rome(5));
}

#[test]
fn changed_dice_are_caught() {
    let mut secret = Value::Null;
    let mut club = game(|club| {
        club.edit(ROME, |file| secret = std::mem::replace(&mut file["secret"], json!("7".repeat(64))))
    });
    assert_eq!(flaws(&club), rome(0));
    club.edit(ROME, |file| file["secret"] = secret);
    assert_eq!(flaws(&club), rome(3));
}

#[test]
fn a_changed_plan_is_void_at_once_and_caught_at_the_end() {
    let plan = json!([{ "battalions": 9, "upgrade": "frigate" }, { "battalions": 1 }]);
    let club =
        game(|club| club.edit(ROME, |file| file["now"]["state"]["world"]["attacks"][0]["plan"] = plan));
    assert_eq!(club.awaited(CARTHAGE), ["The plan of Roma Fleet, to work the battle of Byrsa"]);
    assert_eq!(flaws(&club), rome(3));
}

#[test]
fn a_history_that_is_played_again_no_longer_fits_the_letters_that_others_hold() {
    let (mut club, mut again) = (Club::rich(), Club::rich());
    club.day(&[(ROME, "grow Roma")]);
    again.day(&[(ROME, "explore")]);
    for club in [&mut club, &mut again] {
        club.day(&[(ROME, "give Gaul 3 food")]);
    }
    club.files[ROME] = again.files.remove(ROME);
    assert_eq!(flaws(&club), rome(2));
}

#[test]
fn a_letter_that_its_reader_changed_is_caught() {
    let mut club = Club::rich();
    club.play(ROME, "give Gaul 3 food");
    let forged = json!(club.letter(ROME, GAUL)).to_string().replace(r#""food",3"#, r#""food",30"#);
    club.take(GAUL, &typed(&serde_json::from_str(&forged).unwrap()));
    let check = check_galaxy(&club.files).unwrap();
    assert_eq!(
        check.flaws[0].text,
        "Gaul holds a letter of day 1 from Rome that the file of Rome does not write."
    );
}

#[test]
fn a_missing_file_or_another_version_is_no_pass_and_no_accusation() {
    let mut club = game(|club| club.arrange(ROME, |empire| empire["stock"]["minerals"] = json!(500)));
    club.edit(ROME, |file| {
        file["entries"].as_array_mut().unwrap().iter_mut().for_each(|it| it["version"] = json!("0.0.1"))
    });
    club.files.pop();
    assert_eq!(flaws(&club), [("Rome".into(), Some(3), CannotCheck), ("Gaul".into(), None, CannotCheck)]);
}

#[test]
fn a_letter_with_any_number_or_name_changed_never_breaks_its_reader() {
    fn leaves(value: &Value, path: String, found: &mut Vec<String>) {
        match value {
            Value::Array(all) => {
                all.iter().enumerate().for_each(|(at, it)| leaves(it, format!("{path}/{at}"), found))
            }
            Value::Object(all) => all.iter().for_each(|(key, it)| leaves(it, format!("{path}/{key}"), found)),
            _ => found.push(path),
        }
    }
    let mut club = super::war::above_byrsa();
    club.play(CARTHAGE, "trade 1 food to Rome for 1 energy");
    club.play(ROME, "give Carthage 1 food\nRoma Guard invades Byrsa\nRoma Fleet blockades Byrsa");
    let mut tried = 0;
    for writer in [ROME, CARTHAGE, ROME, CARTHAGE] {
        if club.outlook(writer).due == Due::Answer {
            club.answer(CARTHAGE, "");
        }
        let (reader, letter) = club.send(writer).remove(0);
        let (value, mut paths) = (json!(letter), Vec::new());
        leaves(&value["body"], "/body".into(), &mut paths);
        for (path, odd) in paths.iter().flat_map(|path| {
            [json!(0), json!(200), json!(u32::MAX), json!(""), json!("Roma")].map(|odd| (path, odd))
        }) {
            let mut changed = value.clone();
            *changed.pointer_mut(path).unwrap() = odd;
            if let Ok(changed) = serde_json::from_value(changed)
                && let Ok((file, _)) = club.files[reader].take_letter(&changed)
            {
                file.outlook().unwrap();
                tried += 1;
            }
        }
        club.take(reader, &letter);
    }
    assert!(tried > 50, "{tried}");
}
