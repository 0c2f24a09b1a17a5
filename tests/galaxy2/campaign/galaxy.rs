//! The week, victory, secrets and the GM's corrections.

use serde_json::{Value, json};

use super::{DOMINION, THARIN, Table, UK};
use crate::common::{amend, call, events, items, refusal, texts, validate};

impl Table {
    fn wait(&mut self, days: u32) -> &mut Self {
        (0..days).for_each(|_| _ = self.play(&[]));
        self
    }

    fn find_planets(&mut self, player: &str, count: usize) -> &mut Self {
        let held = items(&self.empire(player)["uncolonized"]).len();
        let find = |number| json!({ "op": "add-planet", "player": player, "planet": format!("Find {}", held + number) });
        self.state = amend(&self.state, (0..count).map(find).collect());
        self
    }
}

/// Name, government, planets, uncolonized planets, armies and fleets.
type Reported = (&'static str, &'static str, &'static str, usize, &'static str, &'static str);

#[rustfmt::skip]
const WEEK_2: [Reported; 5] = [
    (DOMINION, "Utopia", "Axis,Traxon,Radris,Kadish,Char", 17, "Traxon Guard,Radris Guard,Kadish Guard,Axis Guard", "Axis Squadron"),
    ("Mykonian Empire", "Planetary Council", "Mykonia,Taerwadi,Drak,Hyde,Mnosjetz", 11, "Mykonia Guard,Drak Guard", "Mykonia Grand fleet"),
    ("Praetorian Empire", "Utopia", "Hôgdig,Çheroñ,Jinion,Miry,Novæle,Wentyre,Seränt,Preatoria", 8, "Quasar Legion,Çheroñian Army", "Hôgdigian Fleet"),
    (THARIN, "Utopia", "Thain,Khalen,Arisne,Antioch,Texla,Midgard", 26,
        "Thain’s Crusaders,Guardians of Khalen,Argonauts,Spartans,Alpha Legion", "High Fleet,Admiral Benbow’s Strikers"),
    (UK, "Planetary Council", "Great Britain,Greenland,India,New World,Shanghai,Greece", 20,
        "Her Majesty's Royal Highlanders,Indian Guard,Redcoats,Savage Norsemen", "British Navy"),
];

fn week_2(victory: &str) -> String {
    let first = |names: &'static str| names.split(',').next();
    let players = WEEK_2.map(|(name, _, planets, _, armies, fleets)| {
        json!({ "name": name, "homeworld": first(planets), "army": first(armies), "fleet": first(fleets) })
    });
    let mut table = Table::start(
        json!({ "game": "galaxy2", "seed": "2", "players": players, "houseRules": { "victory": victory } }),
    );
    table.wait(12);
    for (name, government, planets, uncolonized, armies, fleets) in WEEK_2 {
        let mut changes =
            vec![json!({ "op": "set-empire", "government": government.to_lowercase().replace(' ', "-") })];
        changes.extend(
            planets
                .split(',')
                .skip(1)
                .map(|planet| json!({ "op": "add-planet", "planet": planet, "population": 1 })),
        );
        for (building, forces) in [("barracks", armies), ("starbase", fleets)] {
            let raise = |force| json!({ "op": "add-building", "planet": first(planets), "building": building, "force": force });
            changes.extend(forces.split(',').skip(1).map(raise));
        }
        changes.iter_mut().for_each(|change| change["player"] = json!(name));
        table.state = amend(&table.state, changes.into());
        table.find_planets(name, uncolonized);
    }
    table.wait(2).post(None)
}

#[test]
fn ruling_29_the_real_week_2_report() {
    let post = week_2("at-least");
    let list = |title, names: &str, suffix| {
        let names: Vec<String> = names.split(',').map(|name| format!("{name}{suffix}\n")).collect();
        format!("{title}: {}\n{}\n", names.len(), names.concat())
    };
    let empires = WEEK_2.map(|(name, government, planets, uncolonized, armies, fleets)| {
        let forces = list("Armies", armies, " (green)") + &list("Fleets", fleets, " (green)");
        format!(
            "{name}:\n({government})\n\n{}Uncolonized Planets: {uncolonized}\n\n{forces}",
            list("Planets", planets, "")
        )
    });
    // The real one allows 60, for a sixth player who is not in it.
    let totals = "Colonized: 30\nTotal: 112\n\nAllowed: 50\nNeeded to Win: 20\n";
    assert!(
        post.contains(&format!(
            "Week 2 Status Reports\n---------------------\n\n{}{totals}",
            empires.concat()
        )),
        "{post}"
    );
}

#[test]
fn ruling_29_the_first_friday_is_day_7_unless_the_setup_says_otherwise() {
    let reports =
        |table: &mut Table| (0..8).map(|_| events(&table.wait(1).report, "status").len()).collect::<Vec<_>>();
    assert_eq!(reports(&mut Table::new()), [0, 0, 0, 0, 0, 0, 1, 0]);
    let setup = json!({ "game": "galaxy2", "seed": "", "firstDay": "friday", "players": [{ "name": "A" }, { "name": "B" }] });
    assert_eq!(reports(&mut Table::start(setup)), [1, 0, 0, 0, 0, 0, 0, 1]);
}

#[test]
fn ruling_29_the_cap_is_checked_only_on_fridays() {
    let finds = |table: &Table, rolls: &[u32]| {
        table.clone().roll("explore", rolls).empire(DOMINION)["uncolonized"].is_array()
    };
    let mut table = Table::new();
    assert!(finds(table.find_planets(UK, 27).wait(7), &[6, 6, 1, 1]));
    assert!(finds(table.find_planets(UK, 1), &[6, 6, 1, 1]));
    assert!(!finds(table.wait(7), &[6, 6]));
    assert_eq!(table.clone().roll("explore", &[1, 1]).stock(DOMINION)[3], 20);
    table.state = amend(&table.state, json!([{ "op": "join", "name": "Latecomer" }]));
    assert!(finds(table.wait(7), &[6, 6, 1, 1]));
}

#[test]
fn ruling_30_victory_takes_more_than_two_thirds_or_at_least() {
    for (victory, colonies) in [("more-than", 4), ("at-least", 3)] {
        let mut table = Table::with(json!({ "victory": victory }));
        for colony in 0..colonies {
            assert!(table.wait(1).state["outcome"].is_null());
            table.colony(DOMINION, &format!("Colony {colony}"), "ice", 0);
        }
        assert_eq!(table.wait(1).state["outcome"], json!({ "winner": DOMINION, "reason": "two-thirds" }));
    }
}

#[test]
fn ruling_30_players_join_late_and_resign() {
    let mut table = Table::new();
    table.wait(2).blockade_axis();
    table.state = amend(&table.state, json!([{ "op": "join", "name": "Mykonia", "homeworld": "Drak" }]));
    assert_eq!(table.stock("Mykonia"), [5; 4]);
    table
        .set_force(DOMINION, "Axis Squadron", json!({ "at": "Thain", "owner": THARIN }))
        .reads("Axis Squadron attacks Drak");
    table.change("resign", THARIN, json!({})).reads("Axis all food");
    assert_eq!((table.empire(THARIN), table.place(DOMINION, "Axis Squadron")), (&json!({}), &json!("Axis")));
    table.play(&[(UK, "I resign"), ("Mykonia", "resign")]);
    assert_eq!(table.state["outcome"], json!({ "winner": DOMINION, "reason": "last-standing" }));
}

#[test]
fn ruling_31_rivals_are_known_as_of_the_last_friday() {
    let mut table = Table::new();
    let before = [Some(DOMINION), None].map(|viewer| table.clone().wait(1).view(viewer));
    table.colony(THARIN, "Khalen", "ash", 3).state["amendments"] = json!([]);
    table.play(&[(THARIN, "explore\nadd 3 squadrons\nbuild barracks on Khalen\nswitch to Utopia\nif attacked withdraw\nmove 1 pop from Thain to Khalen")]);
    assert_eq!([Some(DOMINION), None].map(|viewer| table.view(viewer)), before);
    assert!(!table.post(Some(DOMINION)).contains("Khalen"));
    table.refuses("Axis Squadron attacks Khalen", "unknown-name");
    assert_eq!(call("standings", &[table.view(Some(DOMINION))])[THARIN], json!({ "planets": 1 }));

    table.wait(6).reads("Axis Squadron attacks Khalen");
    assert_eq!(call("standings", &[table.view(None)])[THARIN], json!({ "planets": 2 }));
}

#[test]
fn ruling_31_a_view_validates_as_the_whole_game_does() {
    let mut table = Table::new();
    let orders = "Axis all food\nrelieve Axis: 10 frigate\nspy on High Fleet\ngive UK 9 food";
    let view = table.blockade_axis().view(Some(DOMINION));
    assert_eq!(validate(&view, DOMINION, orders), validate(&table.state, DOMINION, orders));
    assert_eq!(call("viewFor", &[view.clone(), json!(DOMINION)]), view);
    assert_eq!(call("viewFor", &[view, Value::Null]), table.view(None));
}

#[test]
fn ruling_31_a_corrections_reason_is_public_and_its_changes_are_not() {
    let mut table = Table::new();
    table.set(DOMINION, json!({ "food": 77 })).wait(1);
    for (audience, is_told) in [(Some(DOMINION), true), (Some(UK), false), (None, false)] {
        let post = table.post(audience);
        assert_eq!((post.contains("Set up for a test"), post.contains("77 food")), (true, is_told));
    }
}

#[test]
fn every_correction_of_the_guide_can_be_made() {
    let mut table = Table::new();
    table.change("add-planet", DOMINION, json!({ "planet": "Mint", "resource": "gold", "population": 2 }));
    table.play(&[(
        DOMINION,
        "lend gold to UK\nAxis Squadron attacks Thain\nif beaten retreat to Axis\nload Axis Guard",
    )]);
    let world = |op: &str, fields: Value| table.clone().change(op, DOMINION, fields).state["world"].clone();
    assert!(world("cancel-attack", json!({ "force": "axis squadron" }))["attacks"].is_null());
    assert!(world("end-loans", json!({ "resource": "gold" }))["loans"].is_null());
    assert!(world("set-planet", json!({ "planet": "Mint", "noResource": true }))["loans"].is_null());
    assert!(
        !world("set-planet", json!({ "planet": "Axis", "name": "Hub" })).to_string().contains("\"Axis\"")
    );
    assert!(
        !world("set-force", json!({ "force": "Axis Squadron", "name": "Spear" }))
            .to_string()
            .contains("Axis Squadron")
    );
    assert_eq!(
        world("remove-planet", json!({ "planet": "Mint", "to": UK }))["empires"][2]["planets"][1]["name"],
        "Mint"
    );
    assert!(
        world("remove-building", json!({ "planet": "Axis", "building": "barracks" }))["empires"][0]["forces"]
            [0]["home"]
            .is_null()
    );
    assert_eq!(
        amend(&table.state, json!([{ "op": "set-cap", "capped": true }]))["world"]["status"]["capped"],
        true
    );

    for form in items(&call("describeGame", &[json!("galaxy2")])["changes"]) {
        for field in texts(&form["fields"], "id") {
            let change = json!([{ "op": form["op"], field: {} }]);
            let error = refusal("amend", &[table.state.clone(), change, json!("why")]);
            assert!(["wrong-type", "missing-key"].contains(&error.code), "{error}");
        }
    }
}

#[test]
fn a_faulty_setup_or_correction_is_refused_at_its_place() {
    let setup = json!({ "game": "galaxy2", "players": [{ "name": "A" }, { "name": "B", "homeworld": "Axis", "fleet": "axis" }] });
    assert_eq!(refusal("newGame", &[setup]).path, "players[1].fleet");
    let change = |change: Value| refusal("amend", &[Table::new().state, json!([change]), json!("why")]);
    let error = change(json!({ "op": "set-planet", "player": DOMINION, "planet": "Axsi" }));
    assert_eq!((error.path.as_str(), error.message.contains("\"Axis\"")), ("changes[0].planet", true));
    assert_eq!(
        change(json!({ "op": "set-force", "player": UK, "force": "Redcoats", "upgrades": ["cruiser"] })).code,
        "invalid-state"
    );
}

#[test]
fn a_hand_edited_state_is_refused_at_its_place() {
    for (pointer, value, path) in [
        ("/empires/0/stock/food", json!(1_000_000_001), "empires[0].stock.food"),
        ("/empires/0/planets/0/population", json!(4), "empires[0].planets[0].buildings"),
        ("/empires/1/planets/0/buildings", json!([]), "empires[1].planets[0].buildings"),
        ("/empires/0/forces/0/class", json!(6), "empires[0].forces[0].class"),
        ("/empires/0/forces/0/battalions", json!(0), "empires[0].forces[0].battalions"),
        ("/empires/0/forces/0/place", json!({ "aboard": "Axis Guard" }), "empires[0].forces[0].place"),
        ("/empires/0/forces/1/place/at/owner", json!(9), "empires[0].forces[1].place"),
        ("/empires/0/forces/1/name", json!("AXIS"), "empires[0]"),
        ("/empires", json!([]), "empires"),
    ] {
        let mut state = Table::new().state;
        *state["world"].pointer_mut(pointer).unwrap() = value;
        assert_eq!(refusal("standings", &[state]).path, format!("world.{path}"));
    }
}
