//! Each building and each government.

use serde_json::{Value, json};

use super::{DOMINION, THARIN, Table, UK};
use crate::common::{assert_contains, events};

fn raises(building: &str, force: &str, upgrade: &str) {
    let mut table = Table::new();
    table.colony(DOMINION, "Char", "ice", 1).play(&[(DOMINION, &format!("build {building} on Char"))]);
    assert_contains(
        table.force(DOMINION, force),
        &json!({ "battalions": 1, "class": 1, "upgrades": [upgrade], "home": "Char" }),
    );
    assert_eq!(table.place(DOMINION, force), "Char");
}

#[test]
fn a_barracks_raises_an_army() {
    raises("barracks", "Char Guard", "medics");
}

#[test]
fn a_starbase_raises_a_fleet() {
    raises("starbase", "Char Fleet", "frigate");
}

fn lets_a_desert_yield(building: &str, resource: &str) {
    let mut table = Table::new();
    let orders = format!("Char: 3 {resource}");
    table.colony(DOMINION, "Char", "desert", 4).refuses(&orders, "cannot-yield");
    table.building(DOMINION, "Char", building).reads(&orders);
}

#[test]
fn a_factory_yields_minerals() {
    lets_a_desert_yield("factory", "minerals");
}

#[test]
fn a_reactor_yields_energy() {
    lets_a_desert_yield("reactor", "energy");
}

#[test]
fn a_biosphere_yields_food() {
    lets_a_desert_yield("biosphere", "food");
}

#[test]
fn a_capitol_is_needed_to_change_government() {
    Table::new().refuses("demolish capitol on Axis\nswitch to Utopia", "needs-building");
    Table::new().reads("switch to Utopia");
}

/// Orders that need one more of a building than the Dominion has.
fn takes_one_more(building: &str, orders: &str) {
    let mut table = Table::new();
    for planet in ["One", "Two"] {
        table.change("add-planet", DOMINION, json!({ "planet": planet }));
    }
    table.refuses(orders, "needs-building");
    table.building(DOMINION, "Axis", building).reads(orders);
}

#[test]
fn a_colony_center_colonizes_once_a_day() {
    takes_one_more("colony-center", "colonize One and Two");
}

#[test]
fn a_black_ops_recons_once_a_day() {
    takes_one_more("black-ops", "spy on UK");
}

#[test]
fn an_observatory_explores_once_a_day() {
    takes_one_more("observatory", "explore x2");
}

#[test]
fn a_laboratory_researches_once_a_day() {
    takes_one_more("laboratory", "research warp drive");
}

#[test]
fn a_shield_battery_stops_only_the_loss_of_population() {
    let mut table = Table::new();
    table.building(DOMINION, "Axis", "shield-battery").blockade_axis().play(&[(DOMINION, "pass")]);
    assert_eq!((&table.planet(DOMINION, "Axis")["population"], table.stock(DOMINION)), (&json!(10), [5; 4]));
}

/// The defender's strength in column 1 when the Dominion sends this force against Thain.
fn defence(table: &mut Table, force: &str) -> Value {
    table.play(&[(DOMINION, &format!("{force} attacks Thain"))]).play(&[]);
    events(&table.report, "battle")[0]["fought"]["steps"][0]["defender"]["strength"]["total"].clone()
}

#[test]
fn planetary_fortresses_stack_for_armies_with_the_population() {
    let mut table = Table::new();
    table
        .building(THARIN, "Thain", "fortress")
        .building(THARIN, "Thain", "fortress")
        .building(THARIN, "Thain", "guns");
    assert_eq!(defence(table.land_at_thain(), "Axis Guard"), 10 + 10 + 3 + 3);
}

#[test]
fn planetary_guns_stack_for_fleets_without_the_population() {
    let mut table = Table::new();
    table
        .building(THARIN, "Thain", "guns")
        .building(THARIN, "Thain", "guns")
        .building(THARIN, "Thain", "fortress");
    assert_eq!(defence(&mut table, "Axis Squadron"), 10 + 3 + 3);
}

fn under(government: &str) -> Table {
    let mut table = Table::new();
    table.set(DOMINION, json!({ "government": government })).set(THARIN, json!({ "government": government }));
    table
}

#[test]
fn a_planetary_council_has_no_bonus_and_one_operation_a_force() {
    under("planetary-council")
        .refuses("add 1 battalion\nload Axis Guard onto Axis Squadron", "already-acted");
    assert_eq!(defence(&mut Table::new(), "Axis Squadron"), 10);
}

#[test]
fn a_democracy_needs_no_unique_resources() {
    let mut table = under("democracy");
    table.set(DOMINION, json!({ "research": ["tanks"] })).roll("upgrade Axis Guard with tanks", &[5]);
    assert_eq!(table.force(DOMINION, "Axis Guard")["upgrades"], json!(["medics", "tanks"]));
}

#[test]
fn ruling_22_a_democracys_six_wastes_the_action_and_not_the_payment() {
    let mut table = under("democracy");
    table.colony(DOMINION, "Char", "desert", 0);
    table.roll(
        "Axis all food\nexplore\ngrow Axis\nmove 1 pop from Axis to Char\nadd 5 battalions\nadd 1 battalion",
        &[6, 6],
    );
    assert_eq!(
        (table.stock(DOMINION), &table.force(DOMINION, "Axis Guard")["battalions"]),
        ([7, 5, 4, 5], &json!(10))
    );
    assert_eq!(table.skipped(), ["Axis Guard is recruiting today, and a force does one operation a day."]);
}

#[test]
fn a_hive_mind_does_one_operation_of_each_type() {
    let mut table = under("hive-mind");
    table.refuses("add 1 battalion\nadd 1 battalion", "already-acted");
    table.change("remove-force", THARIN, json!({ "force": "High Fleet" }));
    table.play(&[(DOMINION, "add 1 squadron\nupgrade Axis Squadron with frigate\nAxis Squadron attacks Thain\nAxis Squadron blockades")]);
    assert_contains(
        table.force(DOMINION, "Axis Squadron"),
        &json!({ "battalions": 11, "upgrades": ["frigate", "frigate"], "blockading": true }),
    );
}

#[test]
fn ruling_20_a_hive_mind_neither_gives_nor_takes_more_than_resources() {
    let mut table = under("hive-mind");
    for player in [DOMINION, UK] {
        table.change("add-planet", player, json!({ "planet": "Far" }));
    }
    table.refuses("give UK Far", "untradable");
    table.play_with(
        &[(UK, "give the Dominion Far and 2 food"), (DOMINION, "give UK 1 food\nAxis all energy")],
        json!({}),
    );
    assert_eq!(
        (table.skipped(), table.stock(DOMINION)[0]),
        (vec!["The Dominion could not take planet Far."], 6)
    );
}

#[test]
fn ruling_22_a_bureaucracy_uses_each_building_twice_for_one_energy_a_time() {
    let mut table = under("bureaucracy");
    table.refuses("explore x3", "needs-building");
    table.building(DOMINION, "Axis", "laboratory").building(DOMINION, "Axis", "black-ops");
    table.roll(
        "Axis all food\nexplore x2, name it Char\ncolonize Char\nspy on UK\nresearch dropships\ngrow Axis",
        &[3, 4, 6, 6, 3, 4],
    );
    assert_eq!((table.stock(DOMINION), table.skipped().len()), ([5, 5, 0, 0], 0));
    table.refuses("explore", "cannot-afford");
}

#[test]
fn a_warrior_state_fights_better_and_pays_for_production() {
    let mut table = under("warrior-state");
    assert_eq!(
        table
            .play(&[(DOMINION, "build lab on Axis")])
            .play(&[(DOMINION, "build reactor on Axis")])
            .stock(DOMINION)[1],
        2
    );
    table.refuses("build biosphere on Axis", "cannot-afford");
    assert_eq!(defence(&mut table, "Axis Squadron"), 13);
}

#[test]
fn a_utopia_collects_before_it_builds_and_fights_worse() {
    let mut table = under("utopia");
    assert_eq!(table.play(&[(DOMINION, "build lab on Axis\nAxis all food")]).stock(DOMINION)[0], 10);
    assert_eq!(table.play(&[(DOMINION, "build lab on Axis")]).stock(DOMINION)[0], 14);
    assert_eq!(defence(&mut table, "Axis Squadron"), 7);
}
