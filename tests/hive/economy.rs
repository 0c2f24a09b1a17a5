//! Claims, income, buildings and gifts.

use serde_json::json;

use crate::board::{NATIONS, at, board, codes, codes_of, figure, next};
use crate::common::{events, resolve, validate};

#[test]
fn each_province_pays_by_its_building() {
    let state = board(
        "Athens B2; Athens B3 town; Athens B4 military-base; Athens C5 naval-base; Athens B5 air-base; Athens B6 fortress; Athens B7 city",
    );
    assert_eq!(figure(&state, "Athens", "income"), 1 + 2 + 3 + 2 + 2 + 2 + 2 + 4);
    assert_eq!(figure(&next(&state, &[]), "Athens", "credits"), 30 + 18);
}

#[test]
fn units_and_upgrades_cost_what_the_rules_say() {
    let state = board("Athens C5 town");
    for (order, cost) in [
        ("buy an army", 1),
        ("buy 1 cavalry", 2),
        ("buy a transport", 1),
        ("buy a destroyer", 2),
        ("buy an airwing", 2),
        ("upgrade C5 to a military base", 5),
        ("upgrade C5 to a naval base", 5),
        ("upgrade C5 to an airforce base", 5),
        ("fortify C5", 5),
        ("upgrade C5 to a city", 10),
    ] {
        assert_eq!(
            validate(&state, "Athens", order)["budget"]["rows"][1]["balance"][0],
            30 - cost,
            "{order}"
        );
    }
}

#[test]
fn a_hex_takes_one_building_and_only_a_town_is_upgraded() {
    let state = board("Athens B2; Athens B3 town; Athens B4 fortress");
    assert_eq!(
        codes(&state, "build a fort at B2\nbuild a town at B4\nupgrade B3 to naval base\nbuild town at C4"),
        "needs-town occupied not-coastal is-capitol"
    );
}

#[test]
fn a_city_may_stand_next_to_a_capitol() {
    assert_eq!(at(&next(&board("Athens C5 town"), &["upgrade C5 to a city"]), "C5"), "Athens city");
    let captured = board("Athens C3; Rome C4; Rome C5 town");
    assert_eq!(at(&next(&captured, &["", "upgrade C5 to a city"]), "C5"), "Rome city");
}

#[test]
fn a_naval_base_needs_a_coast_and_builds_destroyers_and_transports() {
    let state = board("Athens C5 town; Athens B3 town");
    assert_eq!(codes(&state, "upgrade B3 to a naval base"), "not-coastal");
    let built = next(&state, &["upgrade C5 to a naval base"]);
    let after = next(&built, &["buy 1 destroyer and 1 transport at C5"]);
    assert_eq!(at(&after, "D4"), "Athens destroyers=1 transports=1");
}

#[test]
fn ruling_15_military_bases_raise_armies_and_cavalry() {
    let state = board("Athens C5 military-base; Athens B3 town");
    let after = next(&state, &["buy 2 armies and 1 cavalry at C5"]);
    assert_eq!(at(&after, "C5"), "Athens military-base armies=2 cavalry=1");
    assert_eq!(
        codes(&state, "buy 1 army at B3\nbuy 1 transport at C5\nbuy 1 airwing at C5"),
        "no-base no-base no-base"
    );
}

#[test]
fn an_air_base_builds_and_houses_one_airwing() {
    let after = next(&board("Athens B3 air-base"), &["buy an airwing at B3"]);
    assert_eq!(at(&after, "B3"), "Athens air-base airwings=1");
    assert_eq!(codes(&after, "buy an airwing at B3"), "base-full");
}

#[test]
fn demolition_is_free_and_may_leave_a_town() {
    let after = next(
        &board("Athens B3 city; Athens B4 fortress"),
        &["demolish B3 to a town; tear down the fort at B4"],
    );
    assert_eq!([at(&after, "B3"), at(&after, "B4")], ["Athens town", "Athens"]);
    assert_eq!(figure(&after, "Athens", "credits"), 30 + 1 + 3 + 2);
}

#[test]
fn ruling_11_phases_run_in_their_order_whatever_the_order_of_the_lines() {
    let orders = "move 2 armies from C4 to C3\nbuy 2 armies at C4\nbuild town at B3\ndemolish B3";
    let after = next(&board("Athens B3 fortress"), &[orders]);
    assert_eq!([at(&after, "C3"), at(&after, "B3")], ["Athens armies=2", "Athens town"]);
    assert_eq!(figure(&after, "Athens", "credits"), 30 - 2 - 5 + 1 + 2 + 3);
}

#[test]
fn ruling_12_a_gift_is_spent_at_once_only_if_it_is_expected() {
    let state = board("Athens credits=0");
    let spend = "expect 5 credits from Rome\nbuy 5 armies";
    assert_eq!([codes(&state, "buy 5 armies"), codes(&state, spend)], ["cannot-afford", "depends-on-gift"]);
    assert_eq!(at(&next(&state, &[spend, "give Athens 5 credits"]), "C4"), "Athens armies=5");
    let short = next(&state, &[spend, "give Athens 4 credits"]);
    assert_eq!((at(&short, "C4"), figure(&short, "Athens", "credits")), ("Athens".into(), 5));
}

#[test]
fn ruling_12_gifts_in_a_circle_create_no_money_but_a_chain_is_paid() {
    let state = board("Athens credits=0; Rome credits=0");
    let (athens, rome) = (
        "expect 5 credits from Rome; give Rome 5 credits",
        "expect 5 credits from Athens; give Athens 5 credits",
    );
    assert!(events(&resolve(&state, &[("Athens", athens), ("Rome", rome)]).1, "paid").is_empty());
    let chain =
        ["expect 5 from Rome; buy 5 armies", "expect 5 from Troy; give Athens 5", "pay Rome 5 credits"];
    assert_eq!(at(&next(&state, &chain), "C4"), "Athens armies=5");
}

#[test]
fn ruling_14_a_towns_price_counts_plain_towns_at_that_moment() {
    let state = board("Athens B1 town; Athens B2; Athens B3; Athens B4");
    let after = next(&state, &["build town at B2 and upgrade to mil base\nbuild towns at B3 and B4"]);
    assert_eq!(figure(&after, "Athens", "credits") - figure(&after, "Athens", "income"), 30 - 6 - 5 - 6 - 7);
    assert_eq!(codes(&state, "upgrade B1 to military base\nbuy 1 army at B1"), "new-base");
    assert_eq!(codes(&after, "buy 1 army at B2"), "");
}

#[test]
fn ruling_14_any_city_blocks_an_adjacent_one_unless_both_are_built_at_once() {
    assert_eq!(codes(&board("Athens B3 town; Rome B2 city"), "upgrade B3 to city"), "city-adjacent");
    let after = next(&board("Athens B3 town; Rome B2 town"), &["upgrade B3 to city", "upgrade B2 to city"]);
    assert_eq!([at(&after, "B3"), at(&after, "B2")], ["Athens city", "Rome city"]);
}

#[test]
fn ruling_21_a_landlocked_nations_first_coastal_town_becomes_a_naval_base() {
    let state = board("Rome M8; Rome F4; Rome F3");
    assert_eq!(codes_of(&state, "Rome", "buy a transport at M9"), "no-base");
    let after = next(&state, &["", "build a town at M8, F4 and F3"]);
    assert_eq!(["M8", "F4", "F3"].map(|hex| at(&after, hex)), ["Rome town", "Rome naval-base", "Rome town"]);
    assert_eq!(figure(&after, "Rome", "credits") - figure(&after, "Rome", "income"), 30 - 5 - 6 - 6);
}

#[test]
fn ruling_22_units_cross_garrisons_stay_and_cargo_goes_with_its_ship() {
    let state =
        board("Athens E7 armies=3; Rome F7; Athens B2 town cavalry=2; Athens D4 transports=1 armies=1");
    let after =
        next(&state, &["give Rome 2 armies from E7\ngive B2 to Rome\ngive the transport at D4 to Troy"]);
    let expected = ["Athens armies=1", "Rome armies=2", "Rome town cavalry=2", "Troy transports=1 armies=1"];
    assert_eq!(["E7", "F7", "B2", "D4"].map(|hex| at(&after, hex)), expected);
    assert_eq!(codes(&state, "give Troy 2 armies from E7\ngive Athens 2 credits"), "not-adjacent own-nation");
}

#[test]
fn ruling_22_a_gift_lapses_if_either_province_fell() {
    let state = board("Athens E7 armies=3; Rome F7; Troy G7 armies=2; Athens G6");
    let after = next(
        &state,
        &["give Rome 2 armies from E7\ngive G6 to Rome", "", "send one each from G7 to F7 and G6"],
    );
    assert_eq!(
        ["E7", "F7", "G6"].map(|hex| at(&after, hex)),
        ["Athens armies=3", "Troy armies=1", "Troy armies=1"]
    );
}

#[test]
fn ruling_29_a_given_airwing_needs_a_free_base_in_reach() {
    let state = board("Athens C4 airwings=1; Rome C6 air-base");
    assert_eq!(at(&next(&state, &["give Rome the airwing at C4"]), "C6"), "Rome air-base airwings=1");
    assert_eq!(codes(&state, "give Troy the airwing at C4"), "out-of-range");
}

#[test]
fn a_town_and_its_upgrade_may_be_written_in_either_order() {
    let state = board("Athens B2; Athens B3");
    for orders in
        ["build a town at B2\nupgrade B2 to a fortress", "upgrade B2 to a fortress\nbuild a town at B2"]
    {
        let after = next(&state, &[&format!("{orders}\nbuild a town at B3")]);
        assert_eq!([at(&after, "B2"), at(&after, "B3")], ["Athens fortress", "Athens town"]);
        // Three times 5, since the upgraded town no longer raises the price. The income is 1 + 2 + 3.
        assert_eq!(figure(&after, "Athens", "credits"), 30 - 15 + 6);
    }
}

#[test]
fn ruling_12_the_givers_own_order_says_which_gift_is_paid() {
    // The nation in the middle of the list gets one gift before its own place, and one after.
    let state = board("Rome credits=0");
    let rome = "expect 5 from Athens; expect 9 from Troy; give Athens 10 credits; give Troy 4 credits";
    let report = resolve(&state, &[("Athens", "give Rome 5"), ("Rome", rome), ("Troy", "give Rome 5")]).1;
    let from_rome: Vec<_> = events(&report, "paid").into_iter().filter(|gift| gift["player"] == 1).collect();
    assert_eq!(from_rome, [&json!({ "player": 1, "other": 0, "credits": 10 })]);
}

#[test]
fn ruling_12_a_gift_that_cannot_be_paid_holds_up_no_other() {
    let state = board("Athens credits=2; Rome credits=8");
    let athens = "expect 10 from Rome; give Troy 10 credits; give Rome 2 credits";
    let after = next(&state, &[athens, "expect 2 from Athens; give Athens 10 credits"]);
    assert_eq!(NATIONS.map(|nation| figure(&after, nation, "credits")), [1, 1, 41]);
}

#[test]
fn ruling_12_a_purchase_beyond_the_purse_names_expect() {
    let problems = &validate(&board("Athens credits=2"), "Athens", "buy 5 armies")["problems"];
    assert!(problems[0]["suggestion"].as_str().unwrap().contains("\"expect 3 credits from\""));
}

#[test]
fn ruling_19_what_does_not_fit_of_a_gift_stays_with_the_giver() {
    let state = board("Athens E7 armies=9 cavalry=3; Rome F7 armies=20; Troy G7 armies=3");
    let give = "give Rome 9 armies and 3 cavalry from E7";
    let after = next(&state, &[give]);
    assert_eq!([at(&after, "E7"), at(&after, "F7")], ["Athens armies=3", "Rome armies=26 cavalry=3"]);
    // The room for 6 is shared 9 to 3.
    let after = next(&state, &[give, "", "give Rome 3 armies from G7"]);
    assert_eq!(
        ["E7", "F7", "G7"].map(|hex| at(&after, hex)),
        ["Athens armies=5", "Rome armies=25 cavalry=3", "Troy armies=2"]
    );
    let at_sea = board("Athens D4 transports=5; Rome D4 transports=24");
    let after = next(&at_sea, &["give Rome 5 transports at D4"]);
    assert_eq!(at(&after, "D4"), "Athens transports=3; Rome transports=26");
}

#[test]
fn a_purchase_without_a_base_says_where_the_unit_can_be_bought() {
    let state = board("Athens B3; Athens G8 military-base; Athens G9; Troy T15; Rome T14");
    for (player, order, message, suggestion) in [
        (
            "Athens",
            "buy 1 army at B3",
            "your own capitol or at a military base, and B3 is neither",
            "Buy them at your capitol, C4.",
        ),
        (
            "Athens",
            "buy 1 army at G9",
            "G9 is neither",
            "Buy them at G8. New units can move in the same turn.",
        ),
        (
            "Athens",
            "buy 1 army at C5",
            "or at a military base. C5 is not yours",
            "Buy them at your capitol, C4.",
        ),
        ("Athens", "buy 1 transport into E3", "you have neither next to E3", "Buy them at your capitol, C4."),
        ("Rome", "buy 1 transport", "and you have neither", "Build a town on a coast: your first"),
        (
            "Rome",
            "buy 1 transport at M9",
            "your capitol, M9, touches no sea",
            "Build a town on a coast: your first",
        ),
        ("Troy", "buy 1 army", "and you have neither", "Without your capitol you may designate"),
        (
            "Troy",
            "buy 1 airwing at T15",
            "T15 is neither",
            "You can build no base until you win back your capitol, T14.",
        ),
    ] {
        let problem = &crate::common::validate(&state, player, order)["problems"][0];
        assert!(problem["message"].as_str().unwrap().contains(message), "{problem}");
        assert!(problem["suggestion"].as_str().unwrap().starts_with(suggestion), "{problem}");
    }
}
