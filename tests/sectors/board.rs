//! Phases 6 to 9.

use serde_json::{Value, json};

use crate::common::{amend, assert_contains, call, events, post, resolve, resolve_with, validate};
use crate::game::*;

#[track_caller]
fn rolled(state: &Value, orders: &[(&str, &str)], rolls: &[u32]) -> (Value, Value) {
    resolve_with(state, orders, json!({ "rolls": rolls }))
}

fn raiders(house_rules: Value) -> Value {
    let changes = json!([
        owns("Blue", "E6", "civilisation"),
        ships("Black", "E5", [0, 2, 1]),
        stock("Blue", [1, 5, 5])
    ]);
    amend(&game_with("en", house_rules), changes)
}

const RAID: &str = "move 2 cruisers from E5 to E6 and blockade";

#[test]
fn rule_6_1_and_ruling_14_two_points_are_free_and_four_more_cost_2_3_4_5() {
    let state = given(&[stock("Black", [30, 0, 1])]);
    assert_eq!(faults(&state, "3 influence on D4"), "not-enough-influence");
    assert_eq!(faults(&state, "3 influence on D4, buy Messiah"), "");
    assert_eq!(faults(&state, "buy 5 influence"), "too-much-influence");
    let (next, _) = resolve(&state, &[("Black", "buy 1 influence\nbuy 3 influence")]);
    assert_eq!(figure(&next, "Black", "yen"), 16);
    assert_eq!(faults(&next, "3 influence on D4"), "not-enough-influence");
    assert_eq!(figure(&resolve(&next, &[("Black", "buy 1 influence")]).0, "Black", "yen"), 14);
}

#[test]
fn rule_6_2_and_ruling_15_influence_goes_next_to_what_one_held_before_and_needs_planets() {
    let state = given(&[ships("Black", "E3", [0, 0, 1]), ships("Blue", "E4", [1, 0, 0])]);
    assert_eq!(faults(&state, "1 on E4\n1 on E3\n1 on F4"), "out-of-reach no-planets");
    assert_eq!(holder(&rolled(&game(), &[("Black", "1 on E4")], &[]).0, "E4"), "Black post");
    assert!(events(&resolve(&state, &[("Black", "1 on E4")]).1, "influenced")[0]["after"].is_object());
}

#[test]
fn rule_1_2_a_sector_is_held_whole_by_a_post_or_civilisation_and_never_by_ships() {
    let (next, _) = resolve(&game(), &[("Black", "1 influence on D4, move the frigate to E4")]);
    assert_eq!([holder(&next, "D4"), holder(&next, "E4")], ["Black post", "nobody"]);
    assert_eq!(figure(&next, "Black", "planets"), 3);
    assert_eq!(faults(&next, "1 influence on F4"), "no-planets");
}

#[test]
fn rule_4_4_the_messiah_gives_three_free_points_at_once_and_every_turn() {
    let (next, _) = resolve(&game(), &[("Black", "buy Messiah, 3 influence on home")]);
    assert_eq!(figure(&next, "Black", "victoryPoints"), 2);
    assert_eq!(faults(&next, "3 influence on home"), "");
    assert_eq!(faults(&next, "4 influence on D4"), "not-enough-influence");
}

#[test]
fn rule_6_3_a_tie_leaves_nothing() {
    let (next, _) = resolve(&game(), &[("Black", "2 on D4"), ("White", "2 on D4")]);
    assert_eq!(holder(&next, "D4"), "nobody");
}

#[test]
fn rule_6_4_each_point_takes_one_step() {
    let state = given(&[owns("White", "D4", "civilisation"), stock("Black", [14, 0, 0])]);
    for (points, held) in
        (1..).zip(["White post", "nobody", "Black post", "Black civilisation", "Black civilisation"])
    {
        let (next, _) = resolve(&state, &[("Black", &format!("buy 3 influence; {points} on D4"))]);
        assert_eq!(holder(&next, "D4"), held);
    }
}

#[test]
fn rule_6_4_the_example_of_five_two_and_one_on_a_civilisation() {
    let state =
        given(&[owns("White", "D4", "civilisation"), owns("Blue", "E4", "post"), stock("Black", [9, 0, 0])]);
    let (next, _) =
        resolve(&state, &[("Black", "buy 3 influence, 5 on D4"), ("Blue", "2 on D4"), ("White", "1 on D4")]);
    assert_eq!(holder(&next, "D4"), "Black post");
}

#[test]
fn rule_6_5_and_ruling_16_every_three_influence_at_home_buy_a_point() {
    let state = given(&[stock("Black", [14, 0, 0])]);
    let points = |order| figure(&resolve(&state, &[("Black", order)]).0, "Black", "victoryPoints");
    assert_eq!(
        ["2 on home", "buy 3 influence, 5 on home", "buy 4 influence, 6 on E5"].map(points),
        [1, 2, 3]
    );
    assert_eq!(faults(&state, "2 influence on home"), "influence-wasted");
}

#[test]
fn ruling_13_the_prophet_reaches_across_a_sector_without_planets_only() {
    assert_eq!(faults(&game(), "1 on G3"), "out-of-reach");
    assert_eq!(faults(&game(), "buy prophet\n1 on G3"), "");
    assert_eq!(faults(&game(), "buy prophet\n1 on E3"), "out-of-reach");
}

#[test]
fn ruling_13_the_leaders_ban_holds_next_turn_for_the_others_and_not_twice_running() {
    assert_eq!(faults(&game(), "ban D4"), "no-leader");
    let state = given(&[stock("White", [0, 0, 3]), knows("Black", &["religious-leader"])]);
    let (next, _) =
        resolve(&state, &[("White", "buy Religious Leader, ban D4"), ("Black", "1 on D4, ban E4")]);
    assert_eq!(holder(&next, "D4"), "Black post");
    assert_eq!(faults(&next, "1 on D4\n1 on E4\nban E4"), "banned ban-repeated");
    assert_eq!(faults(&resolve(&next, &[]).0, "1 on D4\nban E4"), "");
}

#[test]
fn ruling_21_a_ban_may_name_a_home() {
    let (next, _) = resolve(&given(&[knows("White", &["religious-leader"])]), &[("White", "ban E5")]);
    assert_eq!(faults(&next, "2 on home"), "banned");
}

#[test]
fn rule_7_1_and_ruling_13_ranges_are_1_1_2_and_one_more_with_engines() {
    let state =
        given(&[ships("Black", "E5", [1, 1, 1]), stock("Black", [0, 0, 2]), ships("Blue", "E4", [5, 0, 0])]);
    let far = "move a frigate to E3\nmove a cruiser to E3\nmove a destroyer to E2";
    assert_eq!(faults(&state, far), "too-far too-far too-far");
    assert_eq!(faults(&state, "move a destroyer to E3\nmove a destroyer from E3 to E2"), "no-ships");
    let (next, _) = rolled(&state, &[("Black", &format!("{far}\nbuy engines"))], &[]);
    assert_eq!(place(&next, "E2")["fleet"]["ships"]["destroyers"], 1);
}

#[test]
fn rule_7_2_and_7_2_6_fleets_that_meet_fight_to_the_end_by_the_battle_code() {
    let state = given(&[
        ships("Black", "E5", [0, 1, 0]),
        ships("Blue", "E7", [0, 0, 2]),
        knows("Black", &["plasma-weapons"]),
    ]);
    let rolls = [4, 1, 1, 3, 4];
    let (next, report) = rolled(&state, &[("Black", "E5 -> E6"), ("Blue", "E7 -> E6")], &rolls);
    assert_contains(&place(&next, "E6")["fleet"], &json!({ "player": 0, "ships": { "cruisers": 1 } }));
    let battle =
        json!({ "game": "sectors", "attacker": "1 cruiser, plasma, moved", "defender": "2 frigates, moved" });
    assert_eq!(
        events(&report, "battle")[0]["fought"]["steps"],
        call("workBattle", &[battle, json!({ "rolls": rolls })])["steps"]
    );
}

#[test]
fn rule_7_2_5_a_damaged_destroyer_starts_its_next_battle_whole() {
    let state =
        given(&[ships("Black", "E5", [1, 0, 0]), owns("Blue", "E6", "post"), owns("Blue", "E7", "post")]);
    let rolls = [1, 1, 1, 6, 1, 6, 1, 1];
    let (next, _) = rolled(&state, &[("Black", "E5 -> E6")], &rolls);
    assert_eq!(figure(&rolled(&next, &[("Black", "E6 -> E7")], &rolls).0, "Black", "destroyers"), 1);
}

#[test]
fn ruling_06_a_lone_structure_fights_and_its_fall_frees_the_sector() {
    let state = given(&[owns("Blue", "E6", "civilisation")]);
    assert_eq!(figure(&rolled(&state, &[("Black", "E5 -> E6")], &[1, 1, 5]).0, "Black", "frigates"), 0);
    assert_eq!(holder(&rolled(&state, &[("Black", "E5 -> E6")], &[1, 1, 1, 6]).0, "E6"), "nobody");
}

#[test]
fn rulings_06_and_09_a_home_is_only_silenced_and_takes_no_influence() {
    let state =
        given(&[ships("Blue", "E8", [0; 3]), ships("Black", "E7", [1, 0, 0]), owns("Black", "E7", "post")]);
    assert_eq!(faults(&state, "1 on E8"), "home-sector");
    let (next, _) = rolled(&state, &[("Black", "E7 -> E8")], &[6, 1, 1]);
    assert_eq!(holder(&next, "E8"), "Blue civilisation");
    assert_eq!(events(&resolve(&next, &[]).1, "battle").len(), 1);
}

#[test]
fn rule_7_3_and_rulings_07_and_22_three_sides_duel_in_a_drawn_order_each_duel_a_new_battle() {
    let state = given(&[ships("Blue", "E4", [0, 0, 1]), knows("White", &["energy-shields"])]);
    let orders = [("Black", "E5 -> D4"), ("Blue", "E4 -> D4"), ("White", "C4 -> D4")];
    let (next, report) = rolled(&state, &orders, &[3, 2, 6, 6, 6, 6]);
    assert_eq!(events(&report, "drawn")[0]["order"], json!([2, 1, 0]));
    assert_eq!(place(&next, "D4")["fleet"]["player"], 2);
}

#[test]
fn rule_8_1_and_8_2_cruisers_with_an_order_raid_for_a_yen_each() {
    let (next, _) = rolled(&raiders(json!({})), &[("Black", RAID)], &[]);
    assert_eq!([figure(&next, "Black", "yen"), figure(&next, "Blue", "yen")], [7, 1]);
}

#[test]
fn rule_8_3_a_blockade_stops_harvest_production_and_building_for_one_turn() {
    let (next, _) = resolve(&raiders(json!({})), &[("Black", RAID)]);
    let orders = "sell 2 food\nfeed E6\nbuild a frigate at E6";
    let codes = |state| crate::common::texts(&validate(state, "Blue", orders)["problems"], "code").join(" ");
    assert_eq!(codes(&next), "cannot-afford blockaded blockaded");
    let (after, _) = resolve(&next, &[("Black", "E6 -> E5")]);
    assert_eq!(codes(&after), "no-food");
}

#[test]
fn ruling_17_without_an_order_or_with_other_ships_there_they_fight() {
    let state = raiders(json!({}));
    assert_eq!(faults(&state, "move everything from E5 to E6 and blockade"), "not-only-cruisers");
    for orders in
        [&[("Black", "move 2 cruisers to E6")][..], &[("Black", RAID), ("Blue", "build a frigate at E6")]]
    {
        let (_, report) = resolve(&state, orders);
        assert_eq!((events(&report, "battle").len(), events(&report, "raided").len()), (1, 0));
    }
}

#[test]
fn rulings_17_and_23_a_victim_pays_what_it_has() {
    let (next, _) = resolve(&raiders(json!({ "piracy": "victim" })), &[("Black", RAID)]);
    assert_eq!([figure(&next, "Black", "yen"), figure(&next, "Blue", "yen")], [6, 0]);
}

#[test]
fn rule_9_1_and_ruling_18_each_planet_held_after_battles_scores() {
    let state = given(&[owns("Blue", "E6", "post"), owns("Black", "D4", "post")]);
    let (next, _) = rolled(&state, &[("Black", "E5 -> E6")], &[1, 1, 6]);
    let (after, _) = resolve(&next, &[]);
    assert_eq!(["Black", "Blue"].map(|player| figure(&after, player, "victoryPoints")), [6, 2]);
}

#[test]
fn rule_9_2_a_lead_of_ten_over_every_rival_wins() {
    let points = |player, points| json!({ "op": "set-stock", "player": player, "victoryPoints": points });
    assert_eq!(resolve(&given(&[points("Black", 10), points("Blue", 1)]), &[]).0["outcome"], Value::Null);
    assert_eq!(
        resolve(&given(&[points("Black", 10)]), &[]).0["outcome"],
        json!({ "winner": "Black", "reason": "lead" })
    );
}

#[test]
fn ruling_18_a_turn_limit_ends_on_most_points() {
    let state = game_with("en", json!({ "turnLimit": 1 }));
    assert_eq!(
        resolve(&state, &[("White", "1 on B3")]).0["outcome"],
        json!({ "winner": "White", "reason": "turn-limit" })
    );
    assert_eq!(resolve(&state, &[]).0["outcome"]["winner"], Value::Null);
}

#[test]
fn ruling_19_the_public_sees_the_whole_board() {
    assert_eq!(call("viewFor", &[game(), Value::Null])["world"], game()["world"]);
}

#[test]
fn an_attack_order_carries_its_battle_and_its_arrow() {
    let order = validate(&raiders(json!({})), "Black", "move 2 cruisers to E6")["orders"][0].take();
    assert_contains(
        &order,
        &json!({ "marks": [{ "kind": "attack", "hexes": ["E5", "E6"] }],
            "battle": { "attacker": { "cruisers": 2, "moved": true }, "defender": { "structure": "civilisation" } } }),
    );
}

#[test]
fn mending_one_order_leaves_another_battles_dice() {
    let state = given(&[owns("Blue", "E6", "post"), owns("Blue", "B3", "post")]);
    let last_battle = |white| {
        events(&resolve(&state, &[("Black", "E5 -> E6"), ("White", white)]).1, "battle").pop().cloned()
    };
    assert_eq!(last_battle("C4 -> B3").unwrap(), last_battle("C4 -> B33").unwrap());
}

#[test]
fn a_turns_report_in_both_languages() {
    let state = amend(&raiders(json!({ "piracy": "victim" })), json!([ships("White", "C4", [0, 1, 1])]));
    let orders = [
        ("Black", &*format!("sell 1 food, buy Messiah, build a frigate, 2 on D4, 1 on D5, {RAID}")),
        ("Blue", "sell 2 metal, buy 1 influence, 3 on home"),
        ("White", "1 on D4, C4 -> D4"),
    ];
    let (_, report) = resolve(&state, &orders);
    let bulgarian = call("renderReport", &[report.clone(), json!({ "format": "text", "language": "bg" })]);
    insta::assert_snapshot!(format!("{}\n{}", post(&report, None), bulgarian.as_str().unwrap()));
}
