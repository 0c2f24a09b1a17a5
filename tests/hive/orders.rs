//! Orders as players type them, and faulty ones.

use serde_json::{Value, json};

use crate::board::{at, board, codes, setup};
use crate::common::{call, post, readings, resolve, texts, validate};

fn position() -> Value {
    board(
        "Athens C4 armies=5 cavalry=2 airwings=1; Athens C5 town; Athens D5 fortress; Athens E7 armies=5; \
         Athens F6 armies=2 cavalry=1; Rome F7 armies=1; Athens D4 transports=2; Athens E4 transports=2 armies=2; Athens B2",
    )
}

#[test]
fn the_family_of_orders_is_read_and_readings_read_back() {
    let state = position();
    let (march, ride) = ("move 2 armies from C4 to C5", "move 2 cavalry from C4 to D5 via C5");
    let attack = "attack F7 with 5 armies from E7|attack F7 with 2 armies and 1 cavalry from F6";
    for (typed, read) in [
        (
            "buy 2 armies at capitol, send one each SU, LD",
            "buy 2 armies at C4|move 1 army from C4 to C3|move 1 army from C4 to B4",
        ),
        ("Recruit three armies and a cav in my capital.", "buy 3 armies at C4|buy 1 cavalry at C4"),
        ("C4: build 2x army, move them up", "buy 2 armies at C4|move 2 armies from C4 to C3"),
        ("buy an army and move it SU", "buy 1 army at C4|move 1 army from C4 to C3"),
        ("I will send two armies to c5 from c4 please", march),
        ("2 armies C4-C5", march),
        ("buy an army (1 credit), claim C3", "buy 1 army at C4|move 1 army from C4 to C3"),
        ("build a town at B2 for 6 credits", "build a town at B2"),
        ("C4 -> C5 2 armies", march),
        ("2 armies at C4 march straight down", march),
        ("move 2 armies C4 to C5 and 1 army to C3", "move 2 armies from C4 to C5|move 1 army from C4 to C3"),
        ("2 cav C4 -> C5 -> D5", ride),
        ("move the cavalry from C4 through C5 to D5", ride),
        ("move 2 cav from C4 SD then RD", ride),
        ("2 cav from C4 to D5", ride),
        ("attack F7 with everything from E7 and F6", attack),
        ("attack F7 with 5 armies from E7 and 2 armies, 1 cav from F6", attack),
        ("all units in E7, F6 attack F7", attack),
        ("invade F7 with everything", attack),
        ("build town at B2 and upgrade to mil base", "build a town at B2|upgrade B2 to a military base"),
        ("upgrade the town in C5 into a city", "upgrade C5 to a city"),
        ("demolish D5 to a town", "demolish D5 to a town"),
        ("buy 2 transports at C4 into D4", "buy 2 transports at C4 into D4"),
        (
            "load 2 armies from C4 onto D4, sail RU",
            "load 2 armies from C4 onto D4|sail 2 loaded transports from D4 to E4",
        ),
        ("load the transports at D4 with 2 cav from C4", "load 2 cavalry from C4 onto D4"),
        ("unload all from E4 to F4", "unload 2 armies from E4 to F4"),
        ("airwing at C4 supports D5", "support D5 with the airwing at C4"),
        ("send my airwing to support the defence of D5", "support D5 with the airwing at C4"),
        ("give Rome 5 credits", "give 5 credits to Rome"),
        ("send 5 credits to troy", "give 5 credits to Troy"),
        ("give 2 armies from E7 to Rome", "give 2 armies at E7 into F7 to Rome"),
        ("bank the rest", "bank the rest"),
        (
            "Hi GM!\n[b]Spending:[/b]\n- save the remaining credits\nAll other units hold.\nThanks",
            "bank the rest|hold everything else",
        ),
    ] {
        for text in [typed, &read.replace('|', "\n")] {
            let validation = validate(&state, "Athens", text);
            assert_eq!(
                (readings(&validation).join("|").as_str(), &validation["problems"]),
                (read, &json!([])),
                "{text}"
            );
        }
    }
}

/// Each text must be read without a problem as these orders, which must read back as themselves.
#[track_caller]
fn assert_read(cases: &[(&str, &str)]) {
    let state = position();
    let mut wrong = Vec::new();
    for (typed, read) in cases {
        for text in [*typed, read.replace('|', "\n").as_str()] {
            let validation = validate(&state, "Athens", text);
            if readings(&validation).join("|") != *read || validation["problems"] != json!([]) {
                wrong.push(format!("{text:?}: {:?} {}", readings(&validation), validation["problems"]));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_purchase_may_name_its_credits_instead_of_its_units() {
    assert_read(&[
        ("spend 3 credits on armies", "buy 3 armies at C4"),
        ("spend 5 on cavalry at the capitol", "buy 2 cavalry at C4"),
        ("spend the rest on armies, buy 10 cav", "buy 10 armies at C4|buy 10 cavalry at C4"),
        ("spend all my credits on cavalry", "buy 15 cavalry at C4"),
        ("buy as many armies as possible", "buy 21 armies at C4"),
        ("spend 6 credits on a town at B2", "build a town at B2"),
        ("build 2 towns at B2 and E7", "build a town at B2|build a town at E7"),
    ]);
}

#[test]
fn them_and_new_mean_the_units_just_bought() {
    let spread = "buy 2 armies at C4|move 1 army from C4 to C3|move 1 army from C4 to B4";
    assert_read(&[
        ("buy 2 armies; move the new armies to C3", "buy 2 armies at C4|move 2 armies from C4 to C3"),
        ("buy 1 cav, ride it via C5 to C6", "buy 1 cavalry at C4|move 1 cavalry from C4 to C6 via C5"),
        (
            "buy 2 armies and 1 cav, move them SU",
            "buy 2 armies at C4|buy 1 cavalry at C4|move 2 armies and 1 cavalry from C4 to C3",
        ),
        ("buy a destroyer and move it to E4", "buy 1 destroyer at C4 into D4|sail 1 destroyer from D4 to E4"),
        ("buy 2 armies\nsend 1 SU\nsend 1 LD", spread),
        ("buy 2 armies and send them SU, LD", spread),
        ("buy 1 army\nmove 2 armies to E8", "buy 1 army at C4|move 2 armies from E7 to E8"),
    ]);
}

#[test]
fn units_that_are_told_to_stay_are_not_moved_with_the_rest() {
    assert_read(&[
        (
            "2 armies stay at E7, the rest move from E7 to E8",
            "hold 2 armies at E7|move 3 armies from E7 to E8",
        ),
        (
            "move everything from E7 to E8, leaving 2 armies behind",
            "move 3 armies from E7 to E8|hold 2 armies at E7",
        ),
        (
            "cavalry at C4 holds\nmove everything from C4 to C3",
            "hold all cavalry at C4|move 5 armies from C4 to C3",
        ),
        ("defend C4", "hold C4"),
        ("airwing defends D5", "support D5 with the airwing at C4"),
        ("defend D5 with the airwing at C4", "support D5 with the airwing at C4"),
        ("defend C5 with 2 armies from C4", "move 2 armies from C4 to C5"),
    ]);
}

#[test]
fn an_attack_with_no_units_under_it_is_an_error() {
    for text in ["Attack F7:", "Attack F7 with:\nbuy 1 army", "Attack F7:\n\nthanks"] {
        let validation = validate(&position(), "Athens", text);
        assert_eq!(validation["problems"][0]["code"], "incomplete", "{text}");
        assert_eq!(validation["passedOver"][0]["as"], "heading", "{text}");
    }
}

#[test]
fn a_heading_lends_its_verb_or_hex_to_the_lines_under_it() {
    assert_read(&[
        (
            "Buy:\n- 3 armies\n- a town at B2\nFrom E7:\n1 army SD\n2 armies to F7\nmove 1 army from C4 to C3\nthanks",
            "buy 3 armies at C4|build a town at B2|move 1 army from E7 to E8|attack F7 with 2 armies from E7|move 1 army from C4 to C3",
        ),
        ("Demolish:\nD5", "demolish D5"),
    ]);
}

#[test]
fn orders_are_read_in_everyday_words_and_chatter_in_the_same_words_is_not() {
    let attack = "attack F7 with 3 armies from E7";
    assert_read(&[
        (
            "attack F7 from E7 (3 armies) and F6 (1 cav)",
            "attack F7 with 3 armies from E7|attack F7 with 1 cavalry from F6",
        ),
        ("E7 => F7 (3 armies)", attack),
        ("take F7 with 3 of my 5 armies from E7", attack),
        ("Athens attacks Rome at F7 with 3 armies from E7", attack),
        ("I'm attacking Rome's F7 with 3 armies from E7", attack),
        ("move the infantry from E7 to E8 and claim it", "move 5 armies from E7 to E8"),
        ("B2: town\nC5 -> city", "build a town at B2|upgrade C5 to a city"),
        ("5 credits to Rome", "give 5 credits to Rome"),
        ("Rome is giving me 5 credits", "expect 5 credits from Rome"),
        ("Take your time, and keep up the good work!", ""),
    ]);
}

#[test]
fn a_hold_keeps_its_units_from_everything_in_either_order_of_the_lines() {
    let (foot, horse) = ("attack F7 with 2 armies from F6", "hold all cavalry at F6");
    let from_f6 = "attack F7 with 2 armies and 1 cavalry from F6";
    let leaving = "move 5 armies from C4 to C3|hold all cavalry at C4";
    assert_read(&[
        ("hold E7; attack F7 with everything", &format!("hold E7|{from_f6}")),
        ("attack F7 with everything\nE7 stays put", &format!("{from_f6}|hold E7")),
        ("defend E7, attack F7 with all units", &format!("hold E7|{from_f6}")),
        ("E7:\nhold\n\nattack F7 with everything", &format!("hold E7|{from_f6}")),
        ("hold E7; move 1 army from E7 to E8", "hold E7|move 1 army from E7 to E8"),
        ("move everything from C4 to C3, leaving the cavalry behind", leaving),
        ("move everything from C4 to C3, cavalry stays", leaving),
        ("attack F7 with everything from F6, keep the cavalry back", &format!("{foot}|{horse}")),
        (
            "attack F7 with everything\nkeep the cavalry at F6",
            &format!("attack F7 with 5 armies from E7|{foot}|{horse}"),
        ),
        ("keep the cavalry back\nattack F7 from F6", &format!("hold all cavalry at C4|{horse}|{foot}")),
        (
            "move 1 army from E7 to E8, the rest stay. Attack F7 with everything",
            &format!("move 1 army from E7 to E8|hold E7|{from_f6}"),
        ),
        ("move all from E7 to E8\nall other armies hold", "move 5 armies from E7 to E8|hold everything else"),
        (
            "sail everything from D4 to E4, leaving 1 transport",
            "sail 1 empty transport from D4 to E4|hold 1 transport at D4",
        ),
    ]);
}

#[test]
fn a_hold_that_holds_nothing_is_warned_of() {
    for text in
        ["hold E7; attack F7 with everything from E7", "keep the cavalry at E7", "hold B2", "destroyers stay"]
    {
        assert_eq!(codes(&position(), text), "holds-nothing", "{text}");
    }
}

#[test]
fn a_pronoun_after_a_purchase_leaves_the_garrison_at_home() {
    let two = "buy 2 armies at C4|move 2 armies from C4 to C3";
    let horse = "buy 1 cavalry at C4|move 1 cavalry from C4 to C3";
    assert_read(&[
        ("buy 2 armies at C4, send them all to C3", two),
        ("buy 2 armies at C4, send all of them to C3", two),
        ("buy 2 armies at C4 and move them from C4 to C3", two),
        ("buy 2 armies at C4, move both armies to C3", two),
        ("buy 2 armies at C4, move both to C3", two),
        ("C4:\nbuy 2 armies\nsend them to C3", two),
        ("buy 1 cavalry at C4 and send the cavalry to C3", horse),
        ("buy 1 cavalry at C4\nmove it from C4 to C3", horse),
        (
            "load 2 armies from C4 onto D4 and move them from D4 to E4",
            "load 2 armies from C4 onto D4|sail 2 loaded transports from D4 to E4",
        ),
        ("buy 1 cav, send all cavalry to C3", "buy 1 cavalry at C4|move 3 cavalry from C4 to C3"),
        ("buy 1 army, send the cavalry to C3", "buy 1 army at C4|move 2 cavalry from C4 to C3"),
        (
            "buy 3 armies, send 1 SU, send the rest SD",
            "buy 3 armies at C4|move 1 army from C4 to C3|move 2 armies from C4 to C5",
        ),
    ]);
}

#[test]
fn a_banked_sum_is_kept_from_the_rest_and_warned_of_if_it_is_spent() {
    assert_read(&[
        ("bank 25 credits, spend the rest on armies", "bank 25 credits|buy 5 armies at C4"),
        ("spend the rest on cavalry\nsave 25", "buy 2 cavalry at C4|bank 25 credits"),
    ]);
    for (text, code) in [
        ("save 25 credits\nbuy 10 armies", "cannot-bank"),
        ("bank 500 credits", "cannot-bank"),
        ("bank 30 credits, spend the rest on armies", "cannot-afford"),
    ] {
        assert_eq!(codes(&position(), text), code, "{text}");
    }
}

#[test]
fn a_heading_gives_way_to_a_lines_own_hexes() {
    assert_read(&[
        ("C4:\nbuy 1 army\n1 cav F6 -> F5", "buy 1 army at C4|move 1 cavalry from F6 to F5"),
        (
            "From E7:\n1 army to E8\nmove 1 army F6 to F5",
            "move 1 army from E7 to E8|move 1 army from F6 to F5",
        ),
        ("From E7:\nmove 1 army E8", "move 1 army from E7 to E8"),
        (
            "Attack F7 with:\n3 armies from E7\n1 cav from F6\n1 army from C4 to C3",
            "attack F7 with 3 armies from E7|attack F7 with 1 cavalry from F6|move 1 army from C4 to C3",
        ),
    ]);
}

#[test]
fn units_under_a_heading_of_purchases_are_bought() {
    let two = "buy 2 armies at C4";
    assert_read(&[
        ("Spending: 1 army (1 credit)", "buy 1 army at C4"),
        ("Purchases: 2 armies", two),
        ("Builds:\n2 armies at C4", two),
        ("Recruitment:\n2 armies at C4\n1 army E7 -> E8", "buy 2 armies at C4|move 1 army from E7 to E8"),
        ("[b]Purchases[/b]\n- 2 armies\nThanks", two),
        ("buy 2 armies at C4 for 2", two),
    ]);
}

#[test]
fn a_province_is_given_with_its_units_or_with_credits() {
    let (province, both) = ("give E7 to Rome", "give 5 credits to Rome|give E7 to Rome");
    assert_read(&[
        ("give province E7 with all units to Rome", province),
        ("give E7 with its armies to Rome", province),
        ("give E7 and its garrison to Rome", province),
        ("give Rome E7 and 5 credits", "give E7 to Rome|give 5 credits to Rome"),
        ("give E7 and 5 credits to Rome", both),
        ("give Rome E7 and 5 credits to Troy", "give E7 to Rome|give 5 credits to Troy"),
        ("E7: give 2 armies to Rome", "give 2 armies at E7 into F7 to Rome"),
        ("E7:\ngive 5 credits to Rome", "give 5 credits to Rome"),
    ]);
}

#[test]
fn the_rest_are_what_other_orders_leave_in_that_hex() {
    let split = "move 2 armies from E7 to E8|attack F7 with 3 armies from E7";
    assert_read(&[
        ("move 2 armies from E7 to E8, the rest attack F7", split),
        ("move 2 armies from E7 to E8, attack F7 with the rest", split),
        ("move 2 armies from E7 to E8, the others attack F7", split),
        ("From E7:\n2 armies to E8\nall other units attack F7", split),
        (
            "attack F7 with the rest from E7\nmove 1 army from E7 to E8",
            "attack F7 with 4 armies from E7|move 1 army from E7 to E8",
        ),
        (
            "attack F7 with the rest from F6\nmove the cavalry from F6 to F5",
            "attack F7 with 2 armies from F6|move 1 cavalry from F6 to F5",
        ),
        (
            "load the cavalry from C4 onto D4\nsail 1 transport from D4 to E4",
            "load 2 cavalry from C4 onto D4|sail 1 loaded transport from D4 to E4",
        ),
    ]);
}

#[test]
fn a_move_may_have_several_parties_steps_or_names_for_one_step() {
    let ride = "move 2 cavalry from C4 to C6 via C5";
    assert_read(&[
        ("move 1 army from C4 up and to the left", "move 1 army from C4 to B3"),
        ("move 1 army from C4 up and left", "move 1 army from C4 to B3"),
        ("move 1 army from E7 down and right", "attack F7 with 1 army from E7"),
        ("move 2 armies from C4 SU to C3", "move 2 armies from C4 to C3"),
        ("move 2 cavalry from C4 to C5, then attack C6", ride),
        ("2 cav C4 -> C5 and then move to C6", ride),
        (
            "move 2 cav from C4 to C5, then attack F7 from E7",
            "move 2 cavalry from C4 to C5|attack F7 with 5 armies from E7",
        ),
        (
            "3 armies from E7 and 1 cav from F6 attack F7",
            "attack F7 with 3 armies from E7|attack F7 with 1 cavalry from F6",
        ),
        (
            "move 1 army from E7 and 1 army from F6 to E6",
            "move 1 army from E7 to E6|move 1 army from F6 to E6",
        ),
    ]);
    let state = board("Athens C4 airwings=1; Athens C5 armies=3; Rome C6");
    assert_eq!(
        readings(&validate(&state, "Athens", "attack C6 with 3 armies from C5 and the airwing")),
        ["attack C6 with 3 armies from C5", "support C6 with the airwing at C4"]
    );
}

#[test]
fn what_could_be_misread_is_refused() {
    for text in [
        "buy 2 zeppelins at C4\nsend them from C4 to C3",
        "send them all from C4 to C3",
        "move it from C4 to C3",
        "give E7 with 2 armies to Rome",
        "1 army from E7 and 1 army from F6",
        "Rome pays 5 credits",
        "give 5 credits from Rome",
        "Rome attacks F7 from E7",
        "build 3 towns at B2 and E7",
        "spend 6 credits on armies and cavalry",
        "spend 6 credits on 2 armies",
        "attack F7 (1 army) with 5 armies from E7",
        "If Rome comes, attack:\nF7 from E7",
    ] {
        let validation = validate(&position(), "Athens", text);
        assert!(validation["ok"] == false && readings(&validation).is_empty(), "{text}");
    }
}

#[test]
fn each_faulty_order_names_its_cause_and_the_rest_of_the_turn_stands() {
    let state = position();
    for (order, code, cause) in [
        ("move 1 army from C4 to C19", "no-such-hex", "C19"),
        ("move 1 army from C4 to K9", "not-adjacent", "not adjacent"),
        ("move 1 army from F7 to F8", "not-yours", "Rome"),
        ("buy 16 cavalry", "cannot-afford", "32 credits"),
        ("move 5 armies from C4 to C5", "already-ordered", "only 4 armies"),
        ("move 9 armies from E7 to E8", "not-enough-units", "only 5 armies"),
        ("move 2 from F6 to F5", "ambiguous", "several types"),
        ("sail from D4 to D5", "wrong-terrain", "D5 is land"),
        ("buy 4294967299 armies", "cannot-afford", "afford"),
        ("buy 2 zeppelins", "unreadable", "zeppelins"),
        ("move 2 armies from E7 to E8, E6", "incomplete", "each"),
        ("don't attack F7 from E7", "negated", "don't"),
        ("attack F7 from E7 if it is empty", "conditional", "if"),
    ] {
        let orders = format!("move 1 army from C4 to C3\n{order}");
        assert_eq!(codes(&state, &orders), code, "{order}");
        let (after, report) = resolve(&state, &[("Athens", &orders)]);
        assert!(
            post(&report, Some("Athens"))
                .lines()
                .any(|line| line.starts_with("Skipped") && line.contains(cause)),
            "{order}"
        );
        assert_eq!([at(&after, "C3"), at(&after, "E7")], ["Athens armies=1", "Athens armies=5"]);
    }
}

#[test]
fn awkward_names_read_back() {
    for name in [
        "<img src=x onerror=alert(1)>",
        "[/b][url]",
        "*a_b*",
        "Thain’s Crusaders",
        "North",
        "C5",
        "No Man's Army",
    ] {
        let mut setup = setup();
        setup["players"][1]["name"] = name.into();
        let orders = [format!("give 5 credits to {name}"), format!("expect 1 credit from {name}")];
        assert_eq!(readings(&validate(&call("newGame", &[setup]), "Athens", &orders.join("\n"))), orders);
    }
}

#[test]
fn every_example_of_the_guide_is_read() {
    for example in texts(&call("describeGame", &[json!("hive")])["orders"], "example") {
        let validation = validate(&position(), "Athens", example);
        let unread = texts(&validation["problems"], "code")
            .iter()
            .any(|code| ["unreadable", "incomplete"].contains(code));
        assert!(!unread && validation["passedOver"] == json!([]), "{example}");
    }
}

#[test]
fn land_units_that_are_bought_at_sea_are_refused_for_the_place() {
    let problems = validate(&position(), "Athens", "buy 2 armies at D4")["problems"].take();
    assert!(texts(&problems, "message")[0].ends_with("D4 is a sea, not a province of yours."), "{problems}");
}
