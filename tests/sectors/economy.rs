//! Phases 2 to 5.

use serde_json::json;

use crate::common::{amend, assert_contains, items, post, resolve, validate};
use crate::game::*;

#[test]
fn rule_2_each_held_food_planet_gives_one_food() {
    let state = given(&[owns("Black", "E6", "post")]);
    assert_eq!(faults(&state, "sell 2 food"), "");
    assert_eq!(faults(&state, "sell 3 food"), "cannot-afford");
}

#[test]
fn rule_3_1_trade_is_at_the_prices_and_within_ones_means() {
    let (next, _) = resolve(&game(), &[("Black", "sell 1 food, buy 2 metal")]);
    assert_eq!(purse(&next, "Black"), [5 + 3 - 4, 3, 1]);
    assert_eq!(faults(&game(), "buy 3 metal"), "cannot-afford");
}

#[test]
fn rule_3_2_prices_follow_everybodys_net_purchases() {
    let (next, _) =
        resolve(&game(), &[("Black", "buy 3 energy, sell 1 food"), ("Blue", "sell 1 energy, buy 1 metal")]);
    assert_eq!(next["world"]["prices"], json!({ "energy": 3, "metal": 2, "food": 1 }));
}

#[test]
fn rule_4_1_food_is_not_kept() {
    let (next, _) = resolve(&game(), &[]);
    assert_eq!(faults(&next, "sell 2 food"), "cannot-afford");
    assert_eq!(faults(&game(), "buy 1 food"), "food-wasted");
}

#[test]
fn rule_4_2_a_fed_planet_yields_metal_energy_or_both() {
    let state = given(&[owns("Black", "D4", "post"), owns("Black", "D5", "post")]);
    for (order, yielded) in
        [("feed energy at D4", [5, 1, 2]), ("feed metal at D4", [5, 2, 1]), ("feed D5", [5, 2, 2])]
    {
        assert_eq!(purse(&resolve(&state, &[("Black", order)]).0, "Black"), yielded, "{order}");
    }
    assert_eq!(faults(&state, "feed D4\nfeed D5\nfeed E5\nfeed E4"), "no-food nothing-to-feed not-yours");
}

#[test]
fn rule_4_3_one_technology_a_turn() {
    let state = given(&[stock("Black", [0, 0, 9]), knows("Black", &["robotics"])]);
    assert_eq!(faults(&state, "buy robotics\nbuy messiah\nbuy prophet"), "already-known second-technology");
}

#[test]
fn rule_4_4_each_technology_has_its_price() {
    let state = given(&[stock("Black", [0, 0, 3])]);
    let prices = [
        ("religious leader", 3),
        ("energy shields", 3),
        ("ion cannons", 3),
        ("plasma weapons", 2),
        ("fusion engines", 2),
        ("robotics", 2),
        ("protein farms", 2),
        ("messiah", 1),
        ("prophet", 1),
    ];
    for (name, price) in prices {
        let (next, _) = resolve(&state, &[("Black", &format!("buy {name}"))]);
        assert_eq!(figure(&next, "Black", "energy"), 3 - price, "{name}");
    }
}

#[test]
fn rule_5_1_ships_have_their_prices() {
    let state = given(&[stock("Black", [9, 9, 9])]);
    for (ship, left) in [("frigate", [8, 8, 9]), ("cruiser", [7, 7, 8]), ("destroyer", [6, 6, 7])] {
        assert_eq!(purse(&resolve(&state, &[("Black", &format!("build a {ship}"))]).0, "Black"), left);
    }
}

#[test]
fn rule_5_2_ships_are_built_at_civilisations_and_move_at_once() {
    let state = given(&[owns("Black", "E4", "post"), owns("Black", "D4", "civilisation")]);
    assert_eq!(faults(&state, "1 influence on E4\nbuild a frigate at E4"), "no-civilisation");
    assert_eq!(faults(&state, "build a frigate"), "ambiguous");
    let (next, _) = resolve(&state, &[("Black", "move 1 frigate from D4 to D3\nbuild a frigate at D4")]);
    assert_eq!(place(&next, "D3")["fleet"]["ships"]["frigates"], 1);
}

#[test]
fn ruling_10_phases_run_in_their_order_however_the_lines_came() {
    let state = given(&[stock("Black", [0, 0, 0])]);
    let (next, _) = resolve(&state, &[("Black", "build 1 frigate\nbuy 1 metal\nsell 1 food")]);
    assert_eq!((purse(&next, "Black"), figure(&next, "Black", "frigates")), ([0, 0, 0], 2));
}

#[test]
fn ruling_11_one_trade_a_resource_and_this_turns_produce_cannot_be_sold() {
    let state = given(&[owns("Black", "E4", "post")]);
    assert_eq!(faults(&state, "sell 1 metal\nbuy 1 metal"), "second-trade");
    assert_eq!(faults(&state, "feed E4\nsell 2 metal"), "cannot-afford");
}

#[test]
fn ruling_11_tied_prices_keep_their_order_and_house_rules_set_prices_and_a_limit() {
    let state =
        game_with("en", json!({ "startingPrices": { "food": 1, "metal": 2, "energy": 3 }, "tradeLimit": 1 }));
    let (next, _) = resolve(&state, &[("Black", "buy 1 food")]);
    assert_eq!(next["world"]["prices"], json!({ "food": 3, "energy": 2, "metal": 1 }));
    assert_eq!(faults(&state, "buy 2 metal"), "over-trade-limit");
}

#[test]
fn ruling_12_food_without_orders_goes_by_the_default_and_the_report_says_so() {
    let state = given(&[owns("Black", "D4", "post"), owns("Black", "D5", "post")]);
    let (next, report) = resolve(&state, &[("Black", "buy 1 food")]);
    assert_eq!(purse(&next, "Black"), [2, 3, 2]);
    assert!(
        post(&report, None)
            .contains("Fed by default, without an order: D4 (metal) and D5 (metal and energy).")
    );
}

#[test]
fn ruling_13_energy_made_this_turn_buys_technology_but_farms_wait_a_turn() {
    let state = given(&[owns("Black", "D4", "post"), owns("Black", "D5", "post")]);
    let (next, _) = resolve(&state, &[("Black", "buy protein farms")]);
    assert_eq!(purse(&next, "Black"), [5, 2, 0]);
    assert_eq!(purse(&resolve(&next, &[]).0, "Black"), [5, 4, 2]);
}

#[test]
fn ruling_13_robotics_takes_two_metal_off_the_whole_phase() {
    let state = given(&[stock("Black", [9, 1, 2])]);
    let (next, _) = resolve(&state, &[("Black", "buy robotics\nbuild 1 frigate\nbuild 2 frigates")]);
    assert_eq!((purse(&next, "Black"), figure(&next, "Black", "frigates")), ([6, 0, 0], 4));
    assert_eq!(purse(&resolve(&next, &[("Black", "build 1 frigate")]).0, "Black"), [5, 0, 0]);
}

#[test]
fn ruling_20_naming_a_sector_feeds_one_planet_and_spare_food_goes_there_first() {
    let state = given(&[owns("Black", "D4", "post"), owns("Black", "D5", "post")]);
    assert_eq!(purse(&resolve(&state, &[("Black", "feed D4")]).0, "Black"), [5, 2, 1]);
    assert_eq!(purse(&resolve(&state, &[("Black", "buy 1 food, feed D4")]).0, "Black"), [2, 2, 2]);
}

#[test]
fn the_budget_does_the_sums_phase_by_phase() {
    let state = given(&[owns("Black", "E6", "post")]);
    let budget =
        validate(&state, "Black", "2 influence on D4\nbuild 2 frigates\nsell 1 food")["budget"].take();
    let rows: Vec<_> =
        items(&budget["rows"]).iter().map(|row| json!([row["label"], row["balance"]])).collect();
    assert_contains(
        &json!(rows),
        &json!([
            ["In stock", [0, 1, 1, 5, 0]],
            ["2. harvest", [2, 1, 1, 5, 0]],
            ["3. sell 1 food", [1, 1, 1, 8, 0]],
            ["4. production", [0, 2, 1, 8, 0]],
            ["5. build 2 frigates at E5", [0, 0, 1, 6, 0]],
            ["6. free influence", [0, 0, 1, 6, 2]],
            ["6. 2 influence on D4", [0, 0, 1, 6, 0]],
        ]),
    );
}

#[test]
fn orders_that_would_pass_a_limit_are_faulty_and_the_state_stays_legal() {
    let rich = given(&[stock("Black", [1_000_000_000; 3]), owns("Black", "D5", "post")]);
    assert_eq!(
        faults(&rich, "sell 1 metal\nbuy 1 energy\nbuild 1000 frigates"),
        "over-limit over-limit over-limit"
    );
    assert_eq!(
        faults(&rich, "buy 99999999999 food\nbuy 99999999999 influence"),
        "cannot-afford too-much-influence"
    );
    let (next, _) = resolve(&rich, &[("Black", "build 999 frigates")]);
    assert_eq!(figure(&amend(&next, json!([stock("Blue", [0; 3])])), "Black", "frigates"), 1000);
}
