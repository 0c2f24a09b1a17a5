//! Gifts, exchanges, loans and recon by letter.

use serde_json::json;

use super::astray::parts;
use super::{CARTHAGE, Club, GAUL, ROME};

fn with_gold(club: &mut Club, seat: usize) {
    club.arrange(seat, |empire| {
        empire["planets"]
            .as_array_mut()
            .unwrap()
            .push(json!({ "name": "Mint", "type": "desert", "resource": "gold" }));
        empire["uncolonized"] =
            json!([{ "name": "Thule", "type": "ice" }, { "name": "Hidden", "type": "ash" }]);
    });
}

#[test]
fn an_exchange_takes_three_letters_and_each_half_is_in_one_place_at_a_time() {
    let mut club = Club::rich();
    with_gold(&mut club, ROME);
    club.play(ROME, "collect food everywhere\ntrade 5 energy and planet Thule to Carthage for 3 minerals");
    club.deliver();
    club.play(CARTHAGE, "collect food everywhere\naccept the offer from Rome");
    let stocks =
        |club: &Club| [ROME, CARTHAGE].map(|seat| club.empire(seat).stock).map(|it| (it.minerals, it.energy));
    assert_eq!(stocks(&club), [(50, 50), (47, 50)]);
    assert_eq!(club.awaited(CARTHAGE), ["The other half of the exchange for 3 minerals"]);
    assert_eq!(club.deliver().len(), 2);
    assert_eq!(stocks(&club), [(53, 45), (47, 55)]);
    assert_eq!(json!(club.empire(CARTHAGE).uncolonized), json!([{ "name": "Thule", "type": "ice" }]));
    assert_eq!(club.empire(ROME).uncolonized.len(), 1);
    assert_eq!(club.awaited(CARTHAGE), [""; 0]);
}

#[test]
fn two_offers_of_one_exchange_that_cross_make_it_once() {
    let mut club = Club::rich();
    club.play(ROME, "collect food everywhere\ntrade 5 energy to Carthage for 3 minerals");
    club.play(CARTHAGE, "collect food everywhere\ntrade 3 minerals to Rome for 5 energy");
    club.deliver();
    let stocks = [ROME, CARTHAGE].map(|seat| club.empire(seat).stock).map(|it| (it.minerals, it.energy));
    assert_eq!(stocks, [(53, 45), (47, 55)]);
    assert!([ROME, CARTHAGE].iter().all(|seat| club.view(*seat).world.offers.is_empty()));
}

#[test]
fn an_offer_that_is_taken_up_too_late_gives_the_goods_back() {
    let mut club = Club::rich();
    club.day(&[(ROME, "trade 5 energy to Carthage for 3 minerals"), (CARTHAGE, "collect food everywhere")]);
    club.play(CARTHAGE, "collect food everywhere\naccept the offer from Rome");
    club.play(ROME, "pass");
    club.play(ROME, "pass");
    club.deliver();
    assert_eq!((club.empire(CARTHAGE).stock.minerals, club.empire(CARTHAGE).stock.energy), (50, 50));
}

#[test]
fn a_loan_moves_the_use_and_either_side_ends_it() {
    let mut club = Club::rich();
    with_gold(&mut club, ROME);
    let uniques = |club: &Club| {
        [ROME, CARTHAGE]
            .map(|seat| club.view(seat).world.uniques(turnwright::turns::PlayerId(seat as u8)).len())
    };
    for ender in [(ROME, "recall gold from Carthage"), (CARTHAGE, "end the loan of gold")] {
        club.day(&[(ROME, "lend gold to Carthage")]);
        assert_eq!(uniques(&club), [0, 1]);
        club.day(&[ender]);
        assert_eq!(uniques(&club), [1, 0]);
    }
}

#[test]
fn a_gift_that_cannot_be_taken_comes_back_without_the_reason() {
    let mut club = Club::rich();
    with_gold(&mut club, ROME);
    club.day(&[(CARTHAGE, "switch to Hive Mind")]);
    club.play(ROME, "give Carthage planet Thule\nlend gold to Carthage");
    assert_eq!((club.empire(ROME).uncolonized.len(), club.view(ROME).world.loans.len()), (1, 1));
    let letters = json!(club.deliver()).to_string();
    assert_eq!((club.empire(ROME).uncolonized.len(), club.view(ROME).world.loans.len()), (2, 0));
    assert!(
        !letters.contains("hive") && !letters.contains("Mint") && !letters.contains("Hidden"),
        "{letters}"
    );
}

#[test]
fn recon_is_answered_truly_and_with_no_more_than_was_asked() {
    let mut club = Club::rich();
    with_gold(&mut club, CARTHAGE);
    club.day(&[
        (ROME, "build black ops on Roma"),
        (CARTHAGE, "add 7 squadrons to Byrsa Fleet\nswitch to Utopia"),
    ]);
    let mut spy = |subject: &str| {
        club.play(ROME, &format!("spy on {subject}"));
        assert_eq!(club.awaited(ROME).len(), 1);
        club.play(CARTHAGE, "collect food everywhere");
        club.play(GAUL, "pass");
        let (_, answer) = club.deliver().pop().unwrap();
        assert_eq!(club.events(CARTHAGE, "spied-on").len(), 1);
        let found = parts(&answer).pop().unwrap().1;
        assert_eq!(json!(club.empire(ROME).recon.last().unwrap().found), found);
        found
    };
    let banners =
        json!([{ "name": "Byrsa Guard", "kind": "army" }, { "name": "Byrsa Fleet", "kind": "fleet" }]);
    assert_eq!(
        spy("Carthage"),
        json!({ "empire": { "government": "utopia", "planets": ["Byrsa", "Mint"], "forces": banners } })
    );
    assert_eq!(spy("Byrsa Fleet")["force"]["battalions"], 17);
    let planet = spy("Byrsa");
    assert_eq!(
        (&planet["planet"]["planet"]["population"], &planet["planet"]["forces"]),
        (&json!(10), &banners)
    );
    assert!(planet["planet"]["planet"].get("split").is_none());
}

#[test]
fn a_gift_comes_back_once_if_its_reader_has_left_without_taking_it() {
    let mut club = Club::rich();
    club.day(&[(ROME, "collect food everywhere\ngive Gaul 3 energy")]);
    club.play(ROME, "collect food everywhere\ngive Gaul 5 energy");
    let gift = club.letter(ROME, GAUL);
    club.play(GAUL, "resign");
    assert_eq!(club.empire(ROME).stock.energy, 42);
    club.take(GAUL, &gift);
    for (reader, farewell) in club.send(GAUL) {
        club.take(reader, &farewell);
        club.take(reader, &farewell);
    }
    assert_eq!(club.empire(ROME).stock.energy, 47);
}
