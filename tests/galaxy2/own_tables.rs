//! A GM's own tables.

use serde_json::{Value, json};

use crate::campaign::{DOMINION, THARIN, Table, UK};
use crate::common::tables::{numbers, random_tables, with_number};
use crate::common::{amend, bots, call, items, refusal, validate};

fn under(tables: Value) -> Table {
    Table::with(json!({ "tables": tables }))
}

fn battle(attacker: Value, defender: Value, tables: &Value) -> Value {
    let rules = json!({ "tables": tables });
    call(
        "workBattle",
        &[json!({ "game": "galaxy2", "attacker": attacker, "defender": defender, "houseRules": rules })],
    )
}

/// The survivors of a battle in which the number at `path` plays a part.
fn fought(path: &[&str], tables: &Value) -> Value {
    let side = |size| json!({ "columns": [{ "battalions": size }, { "battalions": size }] });
    let (mut strong, weak) = (side(100), side(98));
    match path {
        ["upgrades", id, ..] => strong["columns"][1]["upgrade"] = json!(id),
        ["experience", id, _] => strong["experience"] = json!(id),
        ["governments", id, _] => strong["government"] = json!(id),
        ["bonuses", "flank"] => {}
        ["bonuses", "population"] => strong["population"] = json!(1),
        ["bonuses", "fortress"] => strong["fortresses"] = json!(1),
        ["bonuses", "guns"] => (strong["guns"], strong["kind"]) = (json!(1), json!("fleet")),
        _ => panic!("no battle for {path:?}"),
    }
    // The other side's modifiers must not move with it.
    let weak = match path {
        ["experience", "green", _] => json!({ "columns": weak["columns"], "experience": "veteran" }),
        ["governments", "planetary-council", _] => {
            json!({ "columns": weak["columns"], "government": "democracy" })
        }
        _ => weak,
    };
    let defends = matches!(path, [.., "defense"] | ["bonuses", _]);
    let mut result = if defends { battle(weak, strong, tables) } else { battle(strong, weak, tables) };
    result["survivors"].take()
}

/// The row of a technology, and the one before it in its class.
fn technology(list: &str, id: &str) -> (Value, Value) {
    let description = call("describeGame", &[json!("galaxy2")]);
    let rows = items(&description["tables"][list]);
    let at = rows.iter().position(|row| row["id"] == id).unwrap();
    (rows[at].clone(), rows[at.saturating_sub(1)].clone())
}

fn buy(table: &mut Table, list: &str, id: &str) {
    let (row, before) = technology(list, id);
    let force = if row["kind"] == "army" { "Axis Guard" } else { "Axis Squadron" };
    table.set(DOMINION, json!({ "research": [id] }));
    if list == "classes" {
        table.set_force(DOMINION, force, json!({ "columns": before["columns"] }));
    } else if !row["requires"].is_null() {
        table.change("set-planet", DOMINION, json!({ "planet": "Axis", "resource": row["requires"] }));
    }
    table.play(&[(DOMINION, &format!("upgrade {force} with {}", row["name"].as_str().unwrap()))]);
}

fn research(table: &mut Table, list: &str, id: &str) {
    let (row, before) = technology(list, id);
    table.set(DOMINION, json!({ "research": [before["id"]] })).building(DOMINION, "Axis", "laboratory");
    table.play(&[(DOMINION, &format!("research {}", row["name"].as_str().unwrap()))]);
}

/// The Dominion's fleet of 10 is above the Tharinians' colony of 6.
fn above_char(table: &mut Table) -> &mut Table {
    table.colony(THARIN, "Char", "ash", 6);
    table.set_force(DOMINION, "Axis Squadron", json!({ "at": "Char", "owner": THARIN }))
}

/// The galaxy and the outcome after days in which the number at `path` plays a part.
fn played(path: &[&str], tables: Value) -> Value {
    let mut table = under(tables);
    let day = |table: &mut Table, orders: &str| _ = table.play_with(&[(DOMINION, orders)], json!({}));
    if path[0] != "start" {
        table.set(DOMINION, json!({ "food": 99, "minerals": 99, "energy": 99, "science": 99 }));
    }
    let ruled =
        |table: &mut Table, government: &str| _ = table.set(DOMINION, json!({ "government": government }));
    match *path {
        ["start", _] | ["buildings", _, "atStart"] => {}
        [list @ ("upgrades" | "classes"), id, "energy"] => buy(&mut table, list, id),
        [list @ ("upgrades" | "classes"), id, "science"] => research(&mut table, list, id),
        ["buildings", id, "minerals"] => day(&mut table, &format!("build {} on Axis", id.replace('-', " "))),
        ["planetTypes", id, "yield"] => {
            day(table.colony(DOMINION, "Char", id, 4).building(DOMINION, "Char", "factory"), "pass")
        }
        ["finds", id, "science"] => {
            let sum =
                ["black-hole", "nebula", "asteroid", "gas-giant", "star"].iter().position(|it| *it == id);
            table.roll("explore", &[1, 1 + sum.unwrap() as u32]);
        }
        ["prices", "growth"] => day(&mut table, "grow Axis"),
        ["prices", "battalion"] => day(&mut table, "add 3 to Axis Guard"),
        ["prices", "squadron"] => day(&mut table, "add 3 to Axis Squadron"),
        ["prices", "migration"] => {
            day(table.colony(DOMINION, "Char", "ash", 0), "move 2 pop from Axis to Char")
        }
        ["prices", "government"] => day(&mut table, "switch to Utopia"),
        ["prices", "uniqueDiscount"] => {
            table.change("set-planet", DOMINION, json!({ "planet": "Axis", "resource": "gold" }));
            research(&mut table, "classes", "dropships");
        }
        ["politics", "refusal"] => {
            ruled(&mut table, "democracy");
            table.roll("add 3 to Axis Guard", &[6]);
        }
        ["politics", "bureaucracyOperations" | "bureaucracyFee"] => {
            ruled(&mut table, "bureaucracy");
            day(&mut table, "explore with all observatories");
        }
        ["politics", "warriorSurcharge"] => {
            ruled(&mut table, "warrior-state");
            day(&mut table, "build factory on Axis");
        }
        ["war", "newForce"] => day(&mut table, "build barracks on Axis"),
        ["war", "blockadeSquadrons" | "blockadeLoss"] => {
            day(above_char(&mut table), "Axis Squadron blockades Char");
            day(&mut table, "pass");
        }
        ["war", "planetsAPlayer"] => {
            for number in 0..29 {
                table.change("add-planet", UK, json!({ "planet": format!("Rock N{number}") }));
            }
            (0..7).for_each(|_| day(&mut table, "pass"));
        }
        // 5 planets of 7 win as standard, and 5 of 7 miss 3 in 4.
        ["war", "winningParts" | "winningWhole"] => {
            ["Char", "Drak", "Eden", "Fell"]
                .into_iter()
                .for_each(|name| _ = table.colony(DOMINION, name, "ash", 0));
            day(&mut table, "pass");
        }
        _ => panic!("no scenario for {path:?}"),
    }
    json!([table.state["world"], table.state["outcome"]])
}

#[test]
fn every_number_changes_play() {
    let all = numbers("galaxy2");
    for number in &all {
        let path: Vec<&str> = number.path.split('.').collect();
        // 2 in 4 would be no majority.
        let other = if number.path == "war.winningWhole" { 2 } else { number.standard + 1 };
        let [standard, changed] = [json!({}), with_number(&all, &number.path, other)]
            .map(|tables| if number.in_battles { fought(&path, &tables) } else { played(&path, tables) });
        assert_ne!(standard, changed, "{}", number.path);
    }
}

#[test]
fn a_battle_is_worked_by_the_gms_numbers() {
    let tables = json!({
        "upgrades": { "tanks": { "attack": 9, "special": { "strikes-first": 5 } } },
        "bonuses": { "flank": 8, "population": 2 },
    });
    // Column 2: 10 + 9 against 12 − 5 + 2 × 2. Column 1: 20 + 8 against 20 + 2 × 2.
    let result = battle(json!("20 / 10 tanks"), json!("20 / 12, population 2"), &tables);
    let totals =
        |step: usize| ["attacker", "defender"].map(|side| &result["steps"][step][side]["strength"]["total"]);
    assert_eq!([totals(0), totals(1)], [[19, 11], [28, 24]]);
    // The attacker loses 0 and 10 − 4, and the defender all 12 and 10 + 4.
    assert_eq!(["attacker", "defender"].map(|side| &result["survivors"][side]["battalions"]), [24, 6]);
    let described = call("describeGame", &[json!("galaxy2"), json!({ "houseRules": { "tables": tables } })]);
    assert_eq!(described["tables"]["upgrades"][3]["effect"], "The facing column loses 5 before the fight.");
}

#[test]
fn a_day_is_paid_and_told_by_the_gms_numbers() {
    let mut table = under(json!({
        "start": { "minerals": 20 },
        "prices": { "growth": 7, "squadron": 4 },
        "planetTypes": { "fertile": { "yield": 3 } },
        "finds": { "star": { "science": 9 } },
    }));
    let overdrawn = table.error("Axis: collect 16 food");
    assert_eq!(overdrawn["message"], "Axis yields 15 (10 population less 5 for buildings, times 3), not 16.");
    assert_eq!(table.problems(DOMINION, "Axis all food\ngrow Axis (7 food)"), [""; 0]);
    assert_eq!(table.problems(DOMINION, "Axis all food\ngrow Axis (3 food)").len(), 1);
    assert_eq!(table.reads("spend 12 minerals on Axis Squadron"), ["add 3 squadrons to Axis Squadron"]);
    table.refuses("spend 13 minerals on Axis Squadron", "incomplete");
    let offers = call(
        "legalOrders",
        &[table.state.clone(), json!(DOMINION), json!("Axis all food"), json!({ "at": "Axis Squadron" })],
    );
    assert!(items(&offers).iter().any(|offer| offer["reading"] == "add 5 squadrons to Axis Squadron"));

    table.roll("Axis all food\ngrow Axis\nexplore\nadd 4 to Axis Squadron", &[3, 3]);
    assert_eq!(table.stock(DOMINION), [5 + 15 - 7, 20 - 16, 5, 5 + 9]);
    let told = table.post(Some(DOMINION));
    assert!(told.contains("a star, worth 9 science") && told.contains("yield 18"), "{told}");
}

#[test]
fn the_guide_gives_no_number_that_the_gm_has_changed() {
    let guide = |tables: Value| {
        call("describeGame", &[json!("galaxy2"), json!({ "houseRules": { "tables": tables } })])["orders"]
            .take()
    };
    let changed = guide(json!({
        "prices": { "growth": 2, "squadron": 2, "migration": 2, "government": 2, "uniqueDiscount": 2 },
        "planetTypes": { "ice": { "yield": 2 } },
        "buildings": { "guns": { "minerals": 2 } },
        "war": { "newForce": 2, "blockadeSquadrons": 2 },
    }));
    let standard = guide(json!({}));
    assert_eq!(items(&standard).iter().zip(items(&changed)).filter(|(was, now)| was != now).count(), 9);
    assert!(standard.to_string().contains("3 food for") && !changed.to_string().contains("3 food for"));
}

#[test]
fn a_government_that_stays_secret_fights_with_its_own_bonus() {
    let mut table = under(json!({ "governments": { "planetary-council": { "bonus": 4 } } }));
    table.set(THARIN, json!({ "government": "bureaucracy" }));
    table.play(&[(DOMINION, "Axis Squadron attacks Thain")]).play(&[]);
    assert!(table.post(None).contains("above The Tharinian Republic's Thain, and wins"));
}

#[test]
fn numbers_that_do_not_go_together_are_refused() {
    for (tables, path) in [
        (json!({ "start": { "population": 4 } }), "start.population"),
        (json!({ "war": { "winningWhole": 4 } }), "war.winningParts"),
        (json!({ "war": { "winningParts": 4 } }), "war.winningParts"),
    ] {
        let error =
            refusal("describeGame", &[json!("galaxy2"), json!({ "houseRules": { "tables": tables } })]);
        assert_eq!(error.path, format!("houseRules.tables.{path}"));
    }
}

#[test]
fn a_change_in_mid_game_ends_the_blockades_that_it_forbids() {
    let mut table = Table::new();
    above_char(&mut table).play(&[(DOMINION, "Axis Squadron blockades Char")]);
    let rules = json!({ "tables": { "war": { "blockadeSquadrons": 2 } } });
    table.state = amend(&table.state, json!([{ "op": "change-rules", "houseRules": rules }]));
    assert_eq!(table.force(DOMINION, "Axis Squadron")["blockading"], Value::Null);
    assert_eq!(table.play(&[]).planet(THARIN, "Char")["population"], 6);
}

#[test]
fn a_battle_of_the_campaign_opens_in_the_calculator_with_the_games_tables() {
    let tables = json!({ "prices": { "growth": 2 }, "bonuses": { "flank": 7 } });
    let validation = validate(&under(tables.clone()).state, DOMINION, "Axis Squadron attacks Thain");
    assert_eq!(validation["orders"][0]["battle"]["houseRules"]["tables"], tables);
}

#[test]
fn bots_of_both_levels_play_on_random_tables() {
    for seed in ["one", "two", "three", "four"] {
        let players = ["Rome", "Troy", "Ur"].map(|name| json!({ "name": name }));
        let rules = json!({ "tables": random_tables("galaxy2", seed), "earliestVictory": 8 });
        let setup = json!({ "game": "galaxy2", "seed": seed, "players": players, "houseRules": rules });
        bots::play_at(&["strong", "plain"], setup, 20, |_| {});
    }
}
