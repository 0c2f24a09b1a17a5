//! Each upgrade's bonus and special. Every figure is worked from the rules.

use serde_json::json;

use crate::battle_rules::{column, fight, kept, left, strengths};

/// Checks what the upgrade adds to its own column, as attacker and as defender.
#[track_caller]
fn bonus(upgrade: &str, attack: i64, defense: i64) {
    let side = format!("40 {upgrade}");
    assert_eq!(strengths(&fight(&side, "40"), 1)[0], 40 + attack);
    assert_eq!(strengths(&fight("40", &side), 1)[1], 40 + defense);
}

#[test]
fn medics_take_3_fewer_casualties_win_or_lose() {
    bonus("medics", 0, 0);
    assert_eq!(left(&fight("20 medics", "20 medics")), [13, 13]);
}

#[test]
fn fighters_negate_the_bonus_of_bombers_only() {
    bonus("fighters", 2, 2);
    assert_eq!(strengths(&fight("20 bombers", "20 fighters"), 1), [20, 22]);
    assert_eq!(strengths(&fight("20 drones", "20 fighters"), 1), [26, 22]);
}

#[test]
fn bombers_cancel_the_special_of_walkers() {
    bonus("bombers", 4, 1);
    // 24 against 23.
    assert_eq!(left(&fight("20 bombers", "20 walkers")), [11, 9]);
}

#[test]
fn tanks_kill_3_before_the_battle() {
    bonus("tanks", 4, 4);
    // 24 against 17: the loser's 17 lose 8 + 7.
    assert_eq!(left(&fight("20 tanks", "20")), [17, 2]);
}

#[test]
fn walkers_add_6_casualties_win_or_lose() {
    bonus("walkers", 5, 3);
    // 45 against 43.
    assert_eq!(left(&fight("40 walkers", "40 walkers")), [16, 12]);
}

#[test]
fn drones_cancel_the_special_of_artillery() {
    bonus("drones", 6, 6);
    assert_eq!(strengths(&fight("20 artillery", "20 drones"), 1), [24, 26]);
}

#[test]
fn phoenix_cancels_the_special_of_hellfire() {
    bonus("phoenix", 7, 8);
    assert_eq!(strengths(&fight("20 phoenix", "20 hellfire"), 1), [27, 25]);
}

#[test]
fn guardians_negate_the_facing_flank_bonus() {
    bonus("guardians", 2, 10);
    assert_eq!(strengths(&fight("20 / 1 / 1", "20 guardians"), 1), [20, 30]);
    assert_eq!(strengths(&fight("20 guardians / 1", "20"), 1), [27, 20]);
}

#[test]
fn artillery_adds_2_to_every_column_its_own_too() {
    bonus("artillery", 4 + 2, 3 + 2);
    assert_eq!(strengths(&fight("20 artillery / 20", "20 / 20"), 2), [22, 20]);
}

#[test]
fn jotuns_cancel_any_special() {
    bonus("jotuns", 10, 10);
    // Each defender has 50, as the attacker has, so both lose just half.
    assert_eq!(left(&fight("40 jotuns", "50 medics")), [20, 25]);
    assert_eq!(left(&fight("40 jotuns", "46 tanks")), [20, 23]);
    assert_eq!(left(&fight("40 jotuns", "47 walkers")), [20, 24]);
    assert_eq!(left(&fight("40 jotuns", "47 artillery")), [20, 24]);
    assert_eq!(strengths(&fight("20 jotuns / 1", "20 guardians"), 1), [35, 30]);
}

#[test]
fn hellfire_negates_any_bonus_but_no_special() {
    bonus("hellfire", 12, 5);
    assert_eq!(strengths(&fight("20 hellfire", "20 tanks"), 1), [29, 20]);
}

#[test]
fn a_frigate_adds_3_casualties_when_it_wins() {
    bonus("frigate", 0, 0);
    assert_eq!(left(&fight("20 frigate", "20 frigate")), [7, 10]);
}

#[test]
fn an_assault_ship_cancels_the_special_of_a_cloak_ship() {
    bonus("assault ship", 3, 1);
    assert_eq!(strengths(&fight("20 assault ship / 1", "20 cloak ship"), 1), [28, 25]);
}

#[test]
fn a_missile_frigate_kills_3_before_the_battle() {
    bonus("missile frigate", 1, 4);
    // 21 against 17.
    assert_eq!(left(&fight("20 missile frigate", "20")), [14, 5]);
}

#[test]
fn a_cruiser_takes_6_fewer_casualties() {
    bonus("cruiser", 5, 3);
    // 25 against 23.
    assert_eq!(left(&fight("20 cruiser", "20 cruiser")), [18, 14]);
}

#[test]
fn a_cloak_ship_negates_the_facing_flank_bonus() {
    bonus("cloak ship", 1, 5);
    assert_eq!(strengths(&fight("20 / 1", "20 cloak ship"), 1), [20, 25]);
}

#[test]
fn a_destroyer_takes_the_facing_upgrade_when_its_fleet_wins() {
    bonus("destroyer", 7, 6);
    let result = fight("40 destroyer / 40", "40 cruiser / 39 frigate");
    assert_eq!(column(&result, 1)["defender"]["left"], 17);
    assert_eq!(kept(&result, "defender"), &json!(["frigate"]));
}

#[test]
fn a_command_ship_adds_2_to_every_column_its_own_too() {
    bonus("command ship", 2 + 2, 2 + 2);
    assert_eq!(strengths(&fight("20 / 20", "20 command ship / 20"), 2), [20, 22]);
}

#[test]
fn a_carrier_adds_3_casualties_in_every_column() {
    bonus("carrier", 9, 9);
    // Column 2 is a tie, and column 1 is 49 against 45.
    assert_eq!(left(&fight("40 carrier / 20", "40 / 20")), [24 + 10, 13 + 7]);
}

#[test]
fn a_battlecruiser_cancels_the_special_of_a_command_ship() {
    bonus("battlecruiser", 5, 12);
    assert_eq!(strengths(&fight("20 command ship", "20 battlecruiser"), 1), [22, 32]);
}

#[test]
fn a_dreadnought_cancels_the_special_of_a_mauler() {
    bonus("dreadnought", 12, 12);
    // 55 against 52.
    assert_eq!(left(&fight("40 mauler", "40 dreadnought")), [23, 17]);
}

#[test]
fn a_mauler_adds_10_casualties_win_or_lose() {
    bonus("mauler", 15, 0);
    // 75 against 60.
    assert_eq!(left(&fight("60 mauler", "60 mauler")), [35, 5]);
}
