//! The battle rulings, experience, governments, buildings and house rules. Every figure is worked from the rules.

use serde_json::{Value, json};

use crate::common::{assert_contains, call, items, post, refusal};

pub fn fight(attacker: &str, defender: &str) -> Value {
    fight_under(json!({}), attacker, defender)
}

fn fight_under(rules: Value, attacker: &str, defender: &str) -> Value {
    call(
        "workBattle",
        &[json!({ "game": "galaxy2", "attacker": attacker, "defender": defender, "houseRules": rules })],
    )
}

pub fn column(result: &Value, number: u64) -> &Value {
    items(&result["steps"]).iter().find(|step| step["column"] == number).unwrap()
}

/// The attacker's and the defender's.
pub fn strengths(result: &Value, number: u64) -> [i64; 2] {
    ["attacker", "defender"].map(|side| column(result, number)[side]["strength"]["total"].as_i64().unwrap())
}

/// The attacker's and the defender's battalions after the battle.
pub fn left(result: &Value) -> [i64; 2] {
    ["attacker", "defender"].map(|side| result["survivors"][side]["battalions"].as_i64().unwrap())
}

pub fn kept<'a>(result: &'a Value, side: &str) -> &'a Value {
    &result["survivors"][side]["upgrades"]
}

#[test]
fn ruling_01_attackers_use_a_and_defenders_d() {
    assert_eq!(strengths(&fight("20 guardians", "20 guardians"), 1), [22, 30]);
}

#[test]
fn ruling_02_specials_are_cancelled_before_bonuses_are_negated() {
    assert_eq!(strengths(&fight("20 jotuns", "20 hellfire"), 1), [30, 25]);
    assert_eq!(strengths(&fight("20 hellfire", "20 phoenix"), 1), [32, 28]);
    assert_eq!(strengths(&fight("20 hellfire", "20 hellfire"), 1), [20, 20]);
    assert_eq!(strengths(&fight("20 artillery", "20 hellfire"), 1), [22, 25]);
}

#[test]
fn ruling_02_only_the_facing_column_cancels() {
    assert_eq!(column(&fight("20 jotuns / 20", "20 / 20 tanks"), 2)["attacker"]["lostBefore"], 3);
}

#[test]
fn ruling_03_auras_stack_and_work_from_an_unopposed_column() {
    // 20, 4 for Artillery, two auras, and the flank of column 2.
    assert_eq!(strengths(&fight("20 artillery / 1 artillery", "20"), 1), [33, 20]);
}

#[test]
fn ruling_03_an_aura_outlasts_its_column() {
    let result = fight("20 / 1 artillery", "20 / 30");
    assert_eq!(column(&result, 2)["attacker"]["left"], 0);
    assert_eq!(strengths(&result, 1), [22, 25]);
}

#[test]
fn ruling_03_carriers_stack_and_spare_columns_that_do_not_fight() {
    // 30 against 30: each loses 15, and the defender 6 more.
    assert_eq!(left(&fight("20 / 1 carrier / 1 carrier", "30")), [12, 9]);
    // 29 against 29: the defender loses 12 + 3, and nothing in column 2.
    assert_eq!(left(&fight("20 carrier", "24 / 10")), [10, 19]);
}

#[test]
fn house_rule_aura_cancel() {
    let under = |rule| fight_under(json!({ "auraCancel": rule }), "20 / 20 artillery", "20 / 20 drones");
    assert_eq!([strengths(&under("whole"), 2), strengths(&under("whole"), 1)], [[24, 26], [20, 25]]);
    assert_eq!([strengths(&under("column"), 2), strengths(&under("column"), 1)], [[24, 26], [22, 25]]);
}

#[test]
fn ruling_03_a_canceller_that_faces_another_column_leaves_the_aura() {
    for rule in ["whole", "column"] {
        let result = fight_under(json!({ "auraCancel": rule }), "20 / 20 artillery", "20 drones / 40");
        assert_eq!(strengths(&result, 1), [22, 31]);
    }
}

#[test]
fn ruling_04_columns_are_worked_from_5_to_1() {
    let result = fight("1/1/1/1/1", "1/1/1");
    let order: Vec<&Value> = items(&result["steps"]).iter().map(|step| &step["column"]).collect();
    assert_eq!(order, [5, 4, 3, 2, 1]);
}

#[test]
fn ruling_05_losses_before_battle_are_simultaneous_and_the_rest_is_halved() {
    let result = fight("13 tanks", "13 tanks");
    assert_eq!((strengths(&result, 1), left(&result)), ([14, 14], [5, 5]));
}

#[test]
fn ruling_05_medics_and_cruisers_do_not_reduce_losses_before_battle() {
    assert_eq!(left(&fight("1 tanks", "40 medics")), [0, 37]);
    assert_eq!(left(&fight("1 missile frigate", "40 cruiser")), [0, 37]);
}

#[test]
fn ruling_05_a_column_wiped_out_beforehand_does_not_fight() {
    let result = fight("10 / 1 tanks", "10 / 3 walkers");
    assert_contains(
        column(&result, 2),
        &json!({ "winner": "attacker", "attacker": { "left": 1, "strength": null } }),
    );
    assert_eq!(strengths(&result, 1), [15, 10]);
}

#[test]
fn ruling_05_when_both_are_wiped_out_the_defender_wins_and_nobody_flanks() {
    let result = fight("11 / 3 tanks", "10 / 2 tanks");
    assert_eq!(column(&result, 2)["winner"], "defender");
    assert_eq!(strengths(&result, 1), [11, 10]);
    assert_eq!(result["winner"], "defender");
}

#[test]
fn ruling_06_modifiers_add_to_every_column() {
    let result = fight("elite, warrior state, 10 / 10", "veteran, population 4, 2 fortresses, 10 / 10");
    assert_eq!([strengths(&result, 2), strengths(&result, 1)], [[17, 22], [17, 27]]);
}

#[test]
fn ruling_06_strength_may_be_negative() {
    let result = fight("utopia, 2", "utopia, 1");
    assert_eq!((strengths(&result, 1), left(&result)), ([-1, -2], [2, 0]));
}

#[test]
fn experience_gives_0_2_4_and_6() {
    for (level, strength) in [("green", 10), ("veteran", 12), ("elite", 14), ("legendary", 16)] {
        let side = format!("{level}, 10");
        assert_eq!(strengths(&fight(&side, &side), 1), [strength; 2]);
    }
}

#[test]
fn only_the_warrior_state_and_utopia_change_strength() {
    let governments = [
        ("planetary council", 10),
        ("democracy", 10),
        ("hive mind", 10),
        ("bureaucracy", 10),
        ("warrior state", 13),
        ("utopia", 7),
    ];
    for (government, strength) in governments {
        let side = format!("{government}, 10");
        assert_eq!(strengths(&fight(&side, &side), 1), [strength; 2]);
    }
}

#[test]
fn population_gives_1_and_each_fortress_3() {
    assert_eq!(strengths(&fight("10", "10, population 7"), 1), [10, 17]);
    assert_eq!(strengths(&fight("10", "10, 3 fortresses"), 1), [10, 19]);
}

#[test]
fn guns_give_3_each_to_either_fleet() {
    assert_eq!(strengths(&fight("10 squadrons, 1 gun", "10 squadrons, 2 guns"), 1), [13, 16]);
}

/// The attacker's strengths in columns 3 and 1.
fn flanked(rule: &str, attacker: &str, defender: &str) -> [i64; 2] {
    let result = fight_under(json!({ "flank": rule }), attacker, defender);
    [3, 1].map(|number| strengths(&result, number)[0])
}

const EVEN: &str = "10 / 10 / 10 / 10 / 10";

#[test]
fn ruling_07_rolling_is_the_default_and_passes_on_what_it_received() {
    assert_eq!(strengths(&fight(EVEN, "10 / 5 / 5 / 5 / 5"), 1), [30, 10]);
    assert_eq!(flanked("rolling", EVEN, "10 / 50 / 5 / 50 / 5"), [15, 20]);
    assert_eq!(flanked("rolling", EVEN, "10 / 50 / 50 / 50 / 5"), [15, 10]);
}

#[test]
fn house_rule_flank_adjacent_passes_just_5() {
    assert_eq!(flanked("adjacent", EVEN, "10 / 50 / 5 / 50 / 5"), [15, 15]);
}

#[test]
fn house_rule_flank_wing_reaches_the_centre_past_a_lost_column() {
    assert_eq!(flanked("wing", EVEN, "10 / 50 / 5 / 50 / 5"), [15, 20]);
    assert_eq!(flanked("wing", EVEN, "10 / 50 / 50 / 50 / 5"), [15, 15]);
}

#[test]
fn ruling_07_a_column_that_wins_against_guardians_passes_only_its_own_5() {
    let (attacker, defender) = ("10 / 10 / 30 / 10 / 10", "10 / 50 / 5 guardians / 50 / 5");
    assert_eq!(flanked("rolling", attacker, defender), [30, 15]);
    // Column 5's bonus goes to the centre directly.
    assert_eq!(flanked("wing", attacker, defender), [30, 20]);
}

#[test]
fn ruling_07_a_winner_flanks_though_its_casualties_destroy_it() {
    let result = fight("10 / 5", "10 / 1 walkers");
    assert_eq!(column(&result, 2)["winner"], "attacker");
    assert_eq!(column(&result, 2)["attacker"]["left"], 0);
    assert_eq!(strengths(&result, 1), [15, 10]);
}

#[test]
fn ruling_08_an_unopposed_column_flanks_but_wins_nothing() {
    // Four unopposed columns bring 20 to the centre, which ties and so loses the battle.
    let result = fight("10 / 1 / 1 / 1 / 1", "30");
    assert_eq!((strengths(&result, 1), left(&result)), ([30, 30], [9, 15]));
    assert_eq!(result["winner"], "defender");
}

#[test]
fn ruling_09_casualties_are_half_and_the_margin_within_the_column() {
    assert_eq!(left(&fight("21", "19")), [13, 8]);
    assert_eq!(left(&fight("50", "9")), [50, 0]);
}

#[test]
fn house_rule_casualty_floor() {
    // 30 against 8: the winner's 15 − 22 is −7, and Walkers add 6.
    let under = |rule| left(&fight_under(json!({ "casualtyFloor": rule }), "30", "5 walkers"));
    assert_eq!([under("last"), under("twice")], [[30, 0], [24, 0]]);
}

#[test]
fn ruling_10_a_frigate_needs_its_own_column_to_win() {
    // The attacker wins two columns of three, but not the Frigate's: there the defender loses 10 − 1.
    let result = fight("50 / 50 / 19 frigate", "1 / 1 / 20");
    assert_eq!(result["winner"], "attacker");
    assert_eq!(column(&result, 3)["defender"]["left"], 11);
}

#[test]
fn ruling_10_a_cruiser_protects_win_or_lose() {
    assert_eq!(left(&fight("20 cruiser", "24"))[0], 17);
    assert_eq!(left(&fight("20 cruiser", "26"))[0], 15);
}

#[test]
fn ruling_10_a_destroyer_needs_only_its_fleet_to_win() {
    let won = fight("50 / 50 / 1 destroyer", "1 / 1 / 40 cruiser");
    assert_eq!((kept(&won, "attacker"), kept(&won, "defender")), (&json!([]), &json!([])));
    let lost = fight("1 / 1 / 40 destroyer", "50 / 50 / 40 cruiser");
    assert_eq!(column(&lost, 3)["winner"], "attacker");
    assert_eq!(kept(&lost, "defender"), &json!(["cruiser"]));
}

#[test]
fn ruling_11_a_plan_places_every_battalion_in_all_its_columns() {
    let refused =
        |side| refusal("workBattle", &[json!({ "game": "galaxy2", "attacker": side, "defender": "5" })]);
    assert!(refused("landing craft, 10 / 10").message.contains("fight in 3 columns"));
    assert!(refused("dropships, 10 / 10 / 10").message.contains("fight in 2 columns"));
    assert!(refused("30 battalions: 10 / 10").message.contains("places every battalion"));
    assert!(refused("tanks, dropships: 10 tanks / 10 tanks").message.contains("more copies of Tanks"));
    assert_eq!(items(&fight("teleporters, 1 / 1", "5")["steps"]).len(), 2);
}

#[test]
fn ruling_11_copies_left_out_survive_unless_the_force_dies() {
    let side = "tanks, walkers, medics: 20 / 1 medics";
    assert_eq!(kept(&fight(side, "10 / 30"), "attacker"), &json!(["tanks", "walkers"]));
    assert_eq!(kept(&fight(side, "90 / 30"), "attacker"), &json!([]));
}

#[test]
fn ruling_12_the_winner_gains_a_level_up_to_legendary() {
    for (before, after) in
        [("green", "veteran"), ("veteran", "elite"), ("elite", "legendary"), ("legendary", "legendary")]
    {
        let result = fight(&format!("{before}, 30"), "elite, 25");
        assert_contains(
            &result["survivors"],
            &json!({ "attacker": { "experience": after }, "defender": { "experience": "elite" } }),
        );
    }
}

#[test]
fn ruling_12_a_winner_with_nobody_left_gains_nothing() {
    assert_contains(
        &fight("veteran, 3", "1 walkers"),
        &json!({ "winner": "attacker", "survivors": { "attacker": { "battalions": 0, "experience": "green", "upgrades": [] } } }),
    );
}

#[test]
fn the_working_names_each_house_rule_that_is_not_at_its_default() {
    let told = post(&fight_under(json!({ "flank": "wing" }), "10", "10"), None);
    assert!(told.contains("wing") && !told.contains("Casualty floor"), "{told}");
}

#[test]
fn the_odds_of_a_battle_without_dice_are_certain() {
    let odds = call("battleOdds", &[json!({ "game": "galaxy2", "attacker": "21", "defender": "19" })]);
    assert_contains(
        &odds,
        &json!({ "attacker": 1, "defender": 0, "exact": true, "expected": { "attacker": 13, "defender": 8 } }),
    );
}
