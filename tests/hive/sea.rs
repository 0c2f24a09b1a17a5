//! Ships, cargo and landings.

use crate::board::{at, board, codes, figure, next, play, with};
use crate::common::events;

#[test]
fn ruling_17_a_ship_launches_into_a_named_sea_and_attacks_or_moves() {
    let state = board("Athens D3 naval-base; Rome E3 transports=1");
    assert_eq!(codes(&state, "buy a destroyer at D3"), "ambiguous");
    assert_eq!(at(&next(&state, &["buy a destroyer at C4, sail RU"]), "E4"), "Athens destroyers=1");
    assert_eq!(at(&next(&state, &["buy a destroyer at D3 into E3"]), "E3"), "Athens destroyers=1");
    assert_eq!(codes(&state, "buy a destroyer at D3 into E4\nsail from E4 to E3"), "new-unit");
    assert_eq!(codes(&state, "buy a destroyer at D3 into E3\nsail from E3 to E4"), "already-ordered");
}

#[test]
fn transports_sent_among_enemy_destroyers_without_an_escort_are_warned_of() {
    let state = board("Rome D4 destroyers=1; Athens E4 destroyers=1 transports=1");
    for (orders, code) in [
        ("buy 2 transports at C4", "unescorted"),
        ("sail 1 transport from E4 to D4", "unescorted"),
        ("buy 2 transports and a destroyer at C4", ""),
        ("buy 2 transports at C4\nsail 1 destroyer from E4 to D4", ""),
    ] {
        assert_eq!(codes(&state, orders), code, "{orders}");
    }
}

#[test]
fn a_transport_carries_one_army_or_cavalry() {
    let state = board("Athens C4 armies=1 cavalry=2; Athens D4 transports=2");
    let after = next(&state, &["load 1 army and 1 cavalry from C4 onto D4"]);
    assert_eq!(at(&after, "D4"), "Athens transports=2 armies=1 cavalry=1");
    assert_eq!(codes(&state, "load everything from C4 onto D4"), "no-transport");
}

#[test]
fn ships_that_swap_seas_pass_each_other_and_transports_share_one() {
    let state = board("Athens D4 destroyers=1 transports=1; Rome E4 transports=2");
    assert_eq!(at(&next(&state, &["sail D4 to E4", "sail E4 to D4"]), "D4"), "Rome transports=2");
    assert_eq!(
        at(&next(&state, &["sail 1 transport D4 to E4"]), "E4"),
        "Athens transports=1; Rome transports=2"
    );
}

#[test]
fn the_losers_loaded_transports_sink_with_their_cargo() {
    let state = board("Athens D4 destroyers=2; Rome E4 destroyers=1 transports=2 armies=2");
    let (after, report) = play(&state, &["attack E4 from D4"], &[4, 1]);
    assert_eq!(at(&after, "E4"), "Athens destroyers=2");
    assert_eq!(events(&report, "units")[0]["units"]["armies"], 2);
}

#[test]
fn ruling_18_a_unit_loads_or_unloads_but_never_both() {
    let state = board("Athens C4 armies=3; Athens D4 transports=2");
    for orders in [
        "load 2 armies from C4 onto D4, sail RU",
        "sail from D4 to E4\nload 2 armies at C4 onto the transports at D4",
    ] {
        assert_eq!(at(&next(&state, &[orders]), "E4"), "Athens transports=2 armies=2");
    }
    assert_eq!(codes(&state, "load 2 armies from C4 onto D4\nunload all from D4 to D5"), "just-loaded");
    assert_eq!(codes(&state, "load 3 armies from C4 onto D4"), "no-transport");
}

#[test]
fn ruling_18_only_unloading_onto_ones_own_land_comes_before_sailing() {
    let state = board("Athens D4 transports=1 armies=1");
    assert_eq!(at(&next(&state, &["unload at C4 from D4; sail D4 to E4"]), "C4"), "Athens armies=1");
    assert_eq!(at(&next(&state, &["unload all from E4 to F4\nsail D4 to E4"]), "F4"), "Athens armies=1");
    assert_eq!(codes(&state, "unload from D4 to D5; sail D4 to E4"), "already-ordered");
}

#[test]
fn ruling_18_a_landing_is_called_off_while_the_owners_ships_are_there() {
    let state = board("Athens E4 transports=1 armies=1; Rome F4; Rome E3 transports=1");
    let orders = ["land 1 army at F4", "sail E3 to E4"];
    let blocked = next(&state, &orders);
    assert_eq!(
        [at(&blocked, "F4"), at(&blocked, "E4")],
        ["Rome", "Athens transports=1 armies=1; Rome transports=1"]
    );
    assert_eq!(at(&next(&with(&state, "Athens E4 destroyers=1"), &orders), "F4"), "Athens armies=1");
    let sunk = next(&with(&state, "Rome E3 destroyers=1"), &orders);
    assert_eq!((at(&sunk, "F4"), figure(&sunk, "Athens", "armies")), ("Rome".into(), 0));
}

#[test]
fn cavalry_rides_before_loading_or_after_unloading_onto_its_own_land() {
    let state = board("Athens B4 cavalry=1; Athens C5; Athens D4 transports=2 cavalry=1");
    let after = next(&state, &["unload 1 cav from D4 to C5 then C6\n1 cav B4 -> C4 -> D4"]);
    assert_eq!([at(&after, "C6"), at(&after, "D4")], ["Athens cavalry=1", "Athens transports=2 cavalry=1"]);
    assert_eq!(codes(&state, "1 cav D4 -> D5 -> D6"), "not-yours");
}

#[test]
fn a_sea_counts_as_a_direction() {
    let state = board("Athens C4 armies=1; Athens D4 transports=1 armies=1; Rome C5 armies=1");
    let (_, report) = play(&state, &["attack C5 with everything"], &[4, 1]);
    assert_eq!(events(&report, "battle")[0]["fought"]["battle"]["attacker"]["directions"], 2);
}

#[test]
fn ruling_26_explorers_from_the_sea_go_back_aboard() {
    let state = board("Athens E4 transports=1 armies=1; Rome G4 armies=3");
    let (after, _) = play(&state, &["unload all from E4 to F4", "move all from G4 to F4"], &[1, 9]);
    assert_eq!(at(&after, "E4"), "Athens transports=1 armies=1");
}

#[test]
fn ruling_27_newcomers_to_a_sea_fight_each_other_before_its_holder() {
    let state = board("Athens D4 destroyers=1; Troy E3 destroyers=1; Rome E4 destroyers=1");
    let (after, _) = play(&state, &["sail D4 to E4", "", "sail E3 to E4"], &[1, 1, 1]);
    assert_eq!(at(&after, "E4"), "Rome destroyers=1");
}
