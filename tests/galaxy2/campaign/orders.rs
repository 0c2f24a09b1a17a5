//! Orders as players type them.

use serde_json::json;

use super::{DOMINION, THARIN, Table, UK};
use crate::common::{assert_contains, call, items, readings, texts, validate};

/// The Dominion, with enough of everything for any one order.
fn rich() -> Table {
    let mut table = Table::new();
    let research = ["dropships", "bombers", "warp-drive", "cruiser"];
    table.set(DOMINION, json!({ "food": 50, "minerals": 50, "energy": 50, "science": 50, "research": research, "missedDays": 1 }));
    table.colony(DOMINION, "Traxon", "ash", 6).colony(DOMINION, "Radris", "fertile", 8);
    table.change("add-planet", DOMINION, json!({ "planet": "Mercury", "resource": "gold", "population": 5 }));
    table.change("add-planet", DOMINION, json!({ "planet": "Kadish" }));
    for building in ["observatory", "laboratory", "laboratory", "black-ops"] {
        table.building(DOMINION, "Radris", building);
    }
    table.change(
        "add-building",
        DOMINION,
        json!({ "planet": "Traxon", "building": "barracks", "force": "Hôgdig Legion" }),
    );
    table.set_force(
        DOMINION,
        "Axis Squadron",
        json!({ "battalions": 30, "columns": 3, "addUpgrades": ["cruiser"] }),
    );
    table.set_force(DOMINION, "Axis Guard", json!({ "columns": 2 }));
    table
}

const ATTACK: &str = "Axis Squadron attacks The Tharinian Republic's Thain: 15 Cruiser / 8 Frigate / 7";

#[rustfmt::skip]
const FAMILIES: &[(&str, &[&str])] = &[
    ("Axis: collect 3 food, 2 energy", &[
        "collect 3 food and 2 energy on Axis", "AXIS - 3f, 2e", "Axis collects three food & two energy",
        "axis: food 3 energy 2", "I will gather 3 food, 2 energy from Axis please", "Axis:\n3 food, 2 energy",
    ]),
    ("Traxon: collect all minerals", &["Traxon all minerals", "mine minerals at Traxon", "Traxon: minerals"]),
    ("Axis: collect 1 mineral, the rest food and energy", &["Axis: 1 mineral, rest food and energy"]),
    ("collect all food everywhere", &["collect food", "all planets collect food"]),
    ("Axis: collect 3 food\nTraxon: collect all minerals", &["Axis 3 food, Traxon all minerals", "collect 3 food on Axis and minerals on Traxon"]),
    ("build laboratory on Radris", &["build lab on Radris", "Radris builds a lab", "Radris: lab", "on Radris, construct one laboratory"]),
    ("build capitol on Axis\nbuild capitol on Mercury", &["build a capital on Axis and Mercury", "Axis and Mercury build capitol"]),
    ("build barracks on Axis named \"Iron Legion\"\nadd 4 battalions to Iron Legion", &[
        "build barracks on Axis, name it Iron Legion. Iron Legion recruits 4", "raise an army called Iron Legion on Axis\nIron Legion +4 battalions",
    ]),
    ("add 2 battalions to Radris Guard\nbuild barracks on Radris", &["add two to Radris Guard; build barracks on Radris"]),
    ("demolish laboratory on Radris\ndemolish observatory on Axis", &["scrap lab on Radris and observatory on Axis"]),
    ("explore x2, name it \"Char\"", &["explore x2, name it Char", "explore twice and call it Char", "explore (2x), name it “Char”", "explore 2 times named Char"]),
    ("explore x2, name them \"Char\", \"New Hope\"", &["explore x2, name them Char and New Hope"]),
    ("explore, name it \"Char\"\ncolonize Char with 2 population from Axis", &["explore, name it Char\ncolonise Char with 2 pop from Axis", "explore and name it Char, then colonize it with 2 pop from Axis"]),
    ("colonize Kadish\nmove 2 population from Axis to Kadish\ngrow Kadish", &["colonize Kadish, move 2 pop there from Axis and grow it"]),
    ("explore with all observatories\ncolonize the best found", &["explore max, then colonize the best planet found"]),
    ("colonize Kadish with 2 population", &["settle Kadish (2 pop)", "colonize Kadish, with two people"]),
    ("rename Kadish to \"Haven\"\ncolonize Haven", &["rename Kadish as Haven then colonize Haven"]),
    ("grow all", &["grow all planets", "grow everything"]),
    ("grow Axis\ngrow Traxon\ngrow Mercury", &["grow Axis, Traxon and Mercury", "Axis grows. Add 1 pop to Traxon. Mercury: grow"]),
    ("Axis: collect all food\ngrow Axis", &["Axis: all food, grow", "Axis:\n- collect food\n- grow"]),
    ("move 2 population from Axis to Traxon\nmove 1 population from Axis to Radris", &["move 2 pop from Axis to Traxon and 1 to Radris"]),
    ("research Tanks\nresearch Walkers", &["research tanks (B4) and walkers", "Research: b4, b5"]),
    ("switch to Utopia", &["change government to utopia", "become a Utopia", "government: Utopia"]),
    ("recon The Tharinian Republic", &["spy on the Tharinian Republic", "recon Tharinian"]),
    ("recon The Tharinian Republic's Thain’s Crusaders", &["spy on thain's crusaders", "recon Thain´s Crusaders of the Tharinian Republic"]),
    ("recon The United Kingdom's Great Britain", &["scout UK's Great Britain"]),
    ("give 5 energy to The United Kingdom\ngive 3 food to The United Kingdom", &["give UK 5 energy and 3 food", "send 5 energy, 3 food to the UK"]),
    ("give planet Kadish to The United Kingdom\ngive Fighters to The United Kingdom", &["give UK Kadish and fighters"]),
    ("lend Gold to The United Kingdom\nend loan of Gold with The United Kingdom", &["loan UK my gold\nrecall gold from UK"]),
    ("trade 5 energy and 2 food to The United Kingdom for 3 minerals and planet India", &[
        "trade UK 5 energy, 2 food for 3 minerals and planet India", "swap 5 energy and 2 food for 3 minerals and \"India\" with UK",
    ]),
    ("add 5 squadrons to Axis Squadron", &["Axis Squadron: +5 squadrons", "build five squadrons for my fleet", "add 5 squadrons", "reinforce Axis Squadron with 5"]),
    ("upgrade Hôgdig Legion with Dropships", &["hogdig legion buys A2", "add dropships to HOGDIG LEGION", "give Hôgdig Legion drop ships"]),
    ("load Axis Guard onto Axis Squadron", &["Axis Guard boards Axis Squadron", "move Axis Guard to Axis Squadron", "Axis Squadron picks up Axis Guard"]),
    ("move Axis Guard to Mercury\nmove Hôgdig Legion to Mercury", &["move Axis Guard and Hogdig Legion to Mercury", "Axis Guard -> Mercury, Hogdig Legion -> Mercury"]),
    (ATTACK, &[
        "Axis Squadron attacks Thain: 15 + cruiser / 8 D1 / 7", "attack Thain with my fleet (15 cruiser, 8 frigate, 7)",
        "attack Thain with Axis Squadron. Column 1: 15 squadrons & cruiser Column 2: 8 squadrons, frigate Column 3: 7 squadrons",
        "Axis Squadron attacks Thain\nColumn 1: 15 cruiser\nColumn 2: 8 frigate\nColumn 3: 7", "move Axis Squadron to Thain: 15 D4 / 8 D1 / 7",
    ]),
    ("if attacked, withdraw to Radris", &["if attacked retreat to Radris", "Standing orders:\nretreat to Radris", "retreat to Radris if we are attacked"]),
    ("if attacked, defend Axis with Axis Guard: 6 Medics / 4\nif beaten, fall back to Radris", &[
        "if attacked, defend Axis with Axis Guard: 6 medics / 4 and retreat to Radris",
        "always defend Axis with Axis Guard: 6 B1 / 4. If beaten retreat to Radris",
    ]),
    ("if destroyed, respawn Axis Guard on Radris", &["if Axis Guard is destroyed, respawn on Radris"]),
    ("if population falls, give up observatory on Axis", &["if blockaded sacrifice the observatory on Axis"]),
    ("missed day:\nexplore\ntoday:\nexplore", &["Missed day: explore\nToday: explore"]),
    ("pass", &["no orders"]),
    ("grow Axis", &["Axis: grow (3 food)", "grow Axis for 3 food", "Growing Axis (-3 food)", "Growth: Axis", "Growth: grow Axis"]),
    ("research Tanks", &["research tanks for 7 science", "Research: research tanks (cost: 7 science)", "I'm researching tanks"]),
    ("add 5 battalions to Axis Guard", &["add 5 battalions to Axis Guard (5 minerals)", "Axis Guard: +5 battalions [5m]"]),
    ("upgrade Axis Squadron with Frigate", &["Axis Squadron buys a frigate (0 energy)"]),
    ("trade Fighters to The United Kingdom for 5 energy", &["give UK fighters for 5 energy", "send UK fighters for 5 energy"]),
    ("explore, name it \"Char\"", &["Explore. Name it Char.", "explore, if I find a planet name it Char", "Exploring; call it Char"]),
    ("explore x2", &["Exploring twice", "Exploration: 2", "Exploration: explore x2"]),
    ("explore with all observatories\ncolonize the best found", &["explore with both observatories and colonize whatever I find"]),
    ("collect all minerals everywhere", &["everything else collects minerals", "all other planets: minerals"]),
    ("if attacked, defend with Axis Squadron\nif beaten, fall back to Radris", &["if attacked, fight with Axis Squadron, retreat to Radris if I lose"]),
    (ATTACK, &["Axis Squadron attacks Thain. Split them 15 D4/8 D1/7", "Axis Squadron attacks Thain\nHere is my secret plan\n15 D4/8 D1/7"]),
    ("if attacked, defend: 15 Cruiser / 8 / 7\nif beaten, fall back to Radris", &["If attacked:\ndefend: 15 cruiser / 8 / 7\nretreat to Radris"]),
    ("if attacked, defend with Axis Guard\nif attacked, withdraw with Axis Squadron to Radris", &[
        "If attacked:\nAxis Guard defends\nAxis Squadron retreats to Radris", "if attacked, Axis Guard defends\nif attacked Axis Squadron retreats to Radris",
    ]),
    ("defend", &["I accept the battle"]),
    ("Axis: collect all food\nRadris: collect all energy", &["Axis:\n\ncollect food\n\nRadris:\n\ncollect energy"]),
    ("Axis: collect all food\ncollect all energy everywhere", &[
        "Axis all food, all other planets energy", "collect food on Axis, energy everywhere", "Axis:\nall food\nenergy on all my planets",
        "Axis:\ncollect food\n\ncollect energy",
    ]),
    ("colonize Kadish with 2 population from Traxon", &["Traxon:\ncolonize Kadish with 2 pop", "Radris:\ncolonize Kadish with 2 pop from Traxon"]),
    ("colonize the best found with 2 population", &["colonize best with 2", "colonize the best planet, 2 pop"]),
    ("missed day:\nexplore\ntoday:\nexplore", &["Missed turn (Saturday):\nexplore\nToday:\nexplore", "Missed day 3 - Monday: explore\ntoday: explore"]),
    ("explore, name it \"Foo\"", &["explore and name the new world Foo", "explore, name whatever I find Foo", "explore, name the planet I find Foo"]),
    ("explore, name it \"New World Order\"", &["explore, name it New World Order", "explore, name New World Order"]),
    ("explore x2, name them \"Foo\", \"Bar\"", &["explore x2, name the new worlds Foo and Bar"]),
    ("build barracks on Radris named \"Iron Legion\"", &["build barracks on Radris, name the new army Iron Legion"]),
    ("add 5 squadrons to Axis Squadron", &[
        "add 5 ships to my fleet", "spend 5 minerals on Axis Squadron", "Axis Squadron: 5 more squadrons", "add to Axis Squadron 5 squadrons",
    ]),
    ("move 2 population from Axis to Traxon", &["Traxon gets 2 pop from Axis", "add 2 pop to Traxon from Axis"]),
    ("trade 5 energy to The United Kingdom for 3 food", &["trade my 5 energy for UK's 3 food", "trade with UK: my 5 energy for their 3 food"]),
    ("explore", &["25/12/2026\nexplore\nI am back on 12/28"]),
    ("defend Axis", &["defend Axis against UK", "defend Axis against the Redcoats"]),
    (ATTACK, &[
        "Axis Squadron attacks High Fleet at Thain: 15 D4 / 8 D1 / 7", "Axis Squadron attacks Thain\n\n15 D4 / 8 D1 / 7",
        "Axis Squadron attacks Thain\nBattle plan:\nColumn 1: 15 cruiser\nColumn 2: 8 frigate\nColumn 3: 7",
        "Axis Squadron attacks Thain\nPlan: 15 D4 / 8 D1 / 7", "Attacking Thain with Axis Squadron using this plan:\n15 D4 / 8 D1 / 7",
    ]),
];

#[test]
fn each_order_is_read_in_all_its_wordings() {
    let table = rich();
    let mut misread = Vec::new();
    for (standard, others) in FAMILIES {
        for typed in others.iter().chain([standard]) {
            let validation = validate(&table.state, DOMINION, typed);
            if validation["ok"] != true || readings(&validation).join("\n") != *standard {
                misread.push(format!("{typed}\n  {:?}\n  {}", readings(&validation), validation["problems"]));
            }
        }
    }
    assert!(misread.is_empty(), "{}", misread.join("\n"));
}

#[test]
fn what_could_be_misread_is_refused_or_warned_of() {
    let table = rich();
    let mut missed = Vec::new();
    for (orders, problems) in [
        ("My plan is 10/5/5", "error bad-plan"),
        ("Defence 10 cruiser / 5 / 5", "error bad-plan"),
        ("Column 1: 10 squadrons\nColumn 2: 5 squadrons", "error bad-plan, error bad-plan"),
        ("Axis Squadron attacks Thain\nWish me luck.\n10/15/5", "error bad-plan"),
        ("Axis Squadron attacks Thain. Arrange them 10/15/5", "error unreadable"),
        ("if attacked, defend Axis: 99 mauler / 1 tanks", "error bad-plan"),
        ("if attacked, defend\nif attacked, withdraw", "warning replaces"),
        ("if attacked, defend Axis: 10 cruiser / 5\nif attacked, defend Axis: 10 medics", ""),
        ("trade UK's 3 food for my 5 energy", "error incomplete"),
        ("trade with UK: their 3 food for 5 energy", "error incomplete"),
        ("reinforce Axis Guard to 15 battalions", "error incomplete"),
        ("Axis Guard is 10 battalions", "error no-verb"),
        ("Axis Guard: 10 battalions\nTraxon: lab", "error no-verb, warning no-verb"),
        ("Current status:\nAxis Guard: 10 battalions\nTraxon: lab", "warning not-this-turn"),
        ("grow Axis (4 food)", "warning wrong-sum"),
        ("grow Axis (3 food)", ""),
        ("Axis Guard: +10 battalions", ""),
        ("Axis Guard: +10 battalions\nAxis Squadron: 5 squadrons", "error no-verb"),
        ("collect food\ncollect energy", "warning replaces"),
        ("Aksys Prime: collect all food", "warning unknown-planet"),
        ("Zorg:\ncollect all food", "warning unknown-planet"),
        ("Hi GM,\ncollect all food", ""),
        ("Collection: collect all food", ""),
        ("Axis all food, everything else energy", "error already-done"),
        ("colonize Kadish x2", "error incomplete"),
        ("colonize best x99999", "error incomplete"),
        ("spend 5 minerals on Axis", "error incomplete"),
        ("spend 5 energy on Axis Squadron", "error incomplete"),
        ("Axis:\nadd 2 pop to Traxon", "error already-done"),
        ("Saturday:\ngrow Axis\nToday:\ngrow Traxon", "warning missed-day"),
        ("Today:\ngrow Traxon", ""),
        ("missed day:\ngrow Axis\nDay 1:\ngrow Traxon", "warning missed-day"),
        ("explore, name the lovely thing Foo", "error unreadable"),
        ("Axis Squadron attacks High Fleet", "error incomplete"),
        ("break the blockade with Axis Squadron", "error incomplete"),
    ] {
        let found = table.problems(DOMINION, orders).join(", ");
        if found != problems {
            missed.push(format!("{orders}\n  {}", validate(&table.state, DOMINION, orders)["problems"]));
        }
    }
    assert!(missed.is_empty(), "{}", missed.join("\n"));
}

#[test]
fn several_planets_are_colonized_in_one_order() {
    let mut table = rich();
    table.change("add-planet", DOMINION, json!({ "planet": "Drak" })).building(
        DOMINION,
        "Radris",
        "colony-center",
    );
    for orders in ["colonize the two best planets", "colonize best x2"] {
        assert_eq!(table.reads(orders), ["colonize the best found"; 2]);
    }
    for orders in
        ["colonize Kadish and Drak with 2 pop each", "colonize Kadish with 2 pop and Drak with 2 pop"]
    {
        assert_eq!(
            table.reads(orders),
            ["colonize Kadish with 2 population", "colonize Drak with 2 population"]
        );
    }
    assert_eq!(table.reads("colonize Kadish and Drak"), ["colonize Kadish", "colonize Drak"]);
    table.refuses("colonize Kadish and Drak with 2 pop", "incomplete");
}

#[test]
fn an_attack_finds_its_planet_by_my_or_by_the_enemy_fleet() {
    let mut table = Table::new();
    table.colony(DOMINION, "Thain", "ice", 1);
    table.set_force(UK, "British Navy", json!({ "at": "Thain", "owner": DOMINION, "blockading": true }));
    for target in
        ["attacks my Thain", "attacks British Navy at Thain", "attacks British Navy", "breaks the blockade"]
    {
        assert_eq!(table.reads(&format!("Axis Squadron {target}")), ["Axis Squadron relieves Thain"]);
    }
    for target in ["Thain", "High Fleet at Thain"] {
        let readings = table.reads(&format!("Axis Squadron attacks {target}"));
        assert_eq!(readings, ["Axis Squadron attacks The Tharinian Republic's Thain"]);
    }
}

#[test]
fn every_example_of_the_guide_is_read() {
    let mut table = rich();
    table.change(
        "add-building",
        DOMINION,
        json!({ "planet": "Mercury", "building": "barracks", "force": "Redcoats" }),
    );
    let guide = call("describeGame", &[json!("galaxy2")]);
    for example in texts(&guide["orders"], "example") {
        let validation = validate(&table.state, DOMINION, example);
        let misread = |code: &&str| {
            ["unreadable", "unknown-name", "incomplete", "conditional", "ambiguous"].contains(code)
        };
        assert!(!texts(&validation["problems"], "code").iter().any(misread), "{example}\n{validation:#}");
        assert!(items(&validation["passedOver"]).is_empty(), "{example}");
    }
}

#[test]
fn a_whole_message_is_read_and_its_chatter_passed_over() {
    let message = "Hi Jordy,\n\nsorry this is late!\n\n[b]Collection[/b]\n1. Traxon all minerals\n\nMilitary:\n\
        * Axis Squadron attacks Thain: 15 cruiser / 8 frigate / 7\n\nCheers,\nThe Dominion";
    let table = rich();
    assert_eq!(table.reads(message), ["Traxon: collect all minerals", ATTACK]);
}

#[test]
fn a_negated_or_conditional_order_is_never_carried_out() {
    let table = rich();
    for orders in [
        "don't attack Thain with Axis Squadron",
        "Axis Squadron does not attack Thain",
        "if UK attacks, Axis Squadron attacks Thain",
        "Axis Squadron attacks Thain if it is undefended",
        "if attacked, build lab on Axis",
        "If attacked:\nbuild lab on Axis",
        "research tanks or walkers",
        "I won't resign",
        "grow Axis and give UK 5 energy if they attack Thain",
    ] {
        let validation = validate(&table.state, DOMINION, orders);
        assert_eq!((&validation["ok"], readings(&validation)), (&json!(false), vec![]), "{orders}");
    }
}

#[test]
fn what_a_rival_does_is_never_an_order() {
    let table = rich();
    for orders in [
        "UK gives 5 energy",
        "UK, give 5 energy to the Dominion",
        "UK offers 3 food for 5 energy",
        "trade 3 food from UK for 5 energy",
        "UK spies on Redcoats",
        "High Fleet attacks Axis",
        "attack Thain with High Fleet",
        "borrow gold from UK",
    ] {
        let validation = validate(&table.state, DOMINION, orders);
        assert_eq!((&validation["ok"], readings(&validation)), (&json!(false), vec![]), "{orders}");
    }
}

#[test]
fn an_unreadable_order_is_offered_an_example_of_its_own_kind() {
    let table = rich();
    for (orders, example) in [
        ("explore\nname it Char", "explore x2, name it Char"),
        ("research something", "research tanks"),
        ("move all pop from Radris to Axis", "move 2 pop from Axis to Radris"),
        ("use black ops to spy around", "spy on the Tharinian Republic"),
        ("We are now a Democracy", "switch to Utopia"),
    ] {
        let error = table.error(orders);
        assert!(error["suggestion"].as_str().unwrap().contains(example), "{orders}\n{error:#}");
    }
}

#[test]
fn a_fault_has_its_place_its_cause_and_its_fix() {
    let mut table = rich();
    assert_contains(
        &table.error("grow all\nbuild lab on Radirs"),
        &json!({ "code": "unknown-name", "line": 2, "column": 14, "length": 6, "replacement": "Radris" }),
    );
    assert_eq!(table.problems(DOMINION, "biuld lab on Radris"), ["warning misspelt"]);
    assert_contains(
        &table.error("Axis Squadron attacks Thain: 15 / 8 / 8"),
        &json!({ "message": "Axis Squadron has 30 squadrons, and the plan places 31." }),
    );
    table.refuses("explore x999999999", "needs-building");
    table.refuses("add 99999999999 squadrons", "over-limit");
    table.refuses("add 5 battalions", "incomplete");
    table.set(DOMINION, json!({ "research": ["tanks"] }));
    assert_eq!(
        table.error("upgrade Axis Guard with tanks")["message"],
        "Tanks need Diamonds, and you control none."
    );
}

#[test]
fn all_problems_come_at_once_with_a_running_budget() {
    let table = Table::new();
    let validation = validate(
        &table.state,
        DOMINION,
        "add 9 battalions\ngrow Axis\nresearch dropships\nAxis: 4 minerals, 1 food\nadd 1 squadron",
    );
    assert_eq!(texts(&validation["problems"], "code"), ["needs-building", "cannot-afford"]);
    let rows = json!([
        { "balance": [5, 5, 5, 5] },
        { "line": 4, "balance": [6, 9, 5, 5] },
        { "line": 2, "balance": [3, 9, 5, 5] },
        { "line": 1, "balance": [3, 0, 5, 5] },
    ]);
    assert_contains(&validation["budget"]["rows"], &rows);
}

#[test]
fn an_attack_comes_with_its_battle_for_the_calculator() {
    let validation = validate(&rich().state, DOMINION, ATTACK);
    let battle = &validation["orders"][0]["battle"];
    assert_eq!(battle["attacker"]["columns"][0], json!({ "battalions": 15, "upgrade": "cruiser" }));
    assert_eq!(call("workBattle", std::slice::from_ref(battle))["winner"], "attacker");
}

#[test]
fn a_name_that_two_rivals_have_must_be_told_apart() {
    let mut table = Table::new();
    table.colony(THARIN, "Char", "ice", 1).colony(UK, "Char", "ice", 1);
    (0..7).for_each(|_| _ = table.play(&[]));
    table.refuses("Axis Squadron attacks Char", "ambiguous");
    assert_eq!(
        table.reads("Axis Squadron attacks UK's Char"),
        ["Axis Squadron attacks The United Kingdom's Char"]
    );
}

#[test]
fn readings_read_back_whatever_the_names() {
    for name in [
        "<img src=x onerror=alert(1)>",
        "[/b][url]",
        "*a_b*",
        "Thain’s Crusaders",
        "A",
        "Gold",
        "Attack",
        "7",
        "1st Legion",
        "Now and Then",
    ] {
        let players = json!([{ "name": DOMINION, "homeworld": "Axis", "fleet": name }, { "name": name, "homeworld": name }]);
        let table = Table::start(json!({ "game": "galaxy2", "seed": "names", "players": players }));
        assert_eq!(table.reads("add 2 squadrons"), [format!("add 2 squadrons to {name}")]);
        for orders in
            [format!("give 5 energy to {name}"), format!("{name} attacks {name}'s {name}: 10 Frigate")]
        {
            assert_eq!(table.reads(&orders), [orders]);
        }
    }
}
