//! What a sharp player would try.

use serde_json::{Value, json};

use super::{DOMINION, THARIN, Table, UK};
use crate::common::events;

/// The Dominion has 1,000 squadrons and as many battalions aboard. The Tharinians have Khalen besides Thain.
fn armada(battles: &str) -> Table {
    let mut table = Table::with(json!({ "battles": battles }));
    table.colony(THARIN, "Khalen", "ash", 9).colony(UK, "India", "ice", 1);
    table.set_force(DOMINION, "Axis Squadron", json!({ "battalions": 1000 }));
    table.set_force(DOMINION, "Axis Guard", json!({ "battalions": 1000, "at": "Axis Squadron" }));
    table
}

/// Whether Thain falls within a week, with the Tharinians always the first to submit.
fn falls(table: &mut Table, defence: &str) -> bool {
    for _ in 0..7 {
        let attack = "Axis Squadron attacks Thain\nAxis Guard invades Thain";
        table.play_with(&[(THARIN, defence), (DOMINION, attack)], json!({}));
        if table.planet(THARIN, "Thain").is_null() {
            return true;
        }
    }
    false
}

#[test]
fn ruling_42_no_free_force_holds_a_planet() {
    let rebuilt = |building| format!("demolish {building} on Thain\nbuild {building} on Thain");
    let reserves = |building, kind| {
        let mut orders = format!("build {building} on Khalen\n");
        for numeral in ["", " II", " III", " IV"] {
            orders += &format!("move Khalen {kind}{numeral} to Thain\n");
        }
        orders
    };
    for battles in ["next-day", "at-once"] {
        for defence in [rebuilt("starbase"), reserves("starbase", "Fleet")] {
            assert!(falls(&mut armada(battles), &defence), "{battles}: {defence}");
        }
        for defence in [rebuilt("barracks"), reserves("barracks", "Guard")] {
            let mut table = armada(battles);
            assert!(falls(table.building(THARIN, "Thain", "barracks"), &defence), "{battles}: {defence}");
        }
    }
}

#[test]
fn ruling_42_a_paid_force_gets_through_and_a_building_can_be_replaced() {
    let mut table = Table::new();
    table.colony(DOMINION, "Char", "ash", 4).building(DOMINION, "Char", "barracks");
    table.set_force(DOMINION, "Axis Squadron", json!({ "at": "Char" }));
    table.set_force(THARIN, "High Fleet", json!({ "at": "Axis", "owner": DOMINION }));
    table.refuses("build barracks on Axis", "orbit-held");
    table.refuses("move Char Guard to Axis", "orbit-held");
    table.reads("demolish barracks on Axis\nbuild barracks on Axis for Axis Guard");
    table.set_force(DOMINION, "Char Guard", json!({ "battalions": 2 })).reads("move Char Guard to Axis");
}

#[test]
fn ruling_42_a_force_may_be_raised_if_the_morning_clears_the_orbit() {
    let mut table = Table::new();
    table.set_force(DOMINION, "Axis Squadron", json!({ "battalions": 100 }));
    table.play(&[(THARIN, "High Fleet attacks Axis")]);
    assert!(table.problems(DOMINION, "build barracks on Axis").contains(&"warning uncertain".into()));
    assert_eq!(table.play(&[(DOMINION, "build barracks on Axis")]).place(DOMINION, "Axis Guard II"), "Axis");
}

#[test]
fn ruling_43_a_fleet_stays_to_answer_all_but_a_token() {
    for (squadrons, place) in [(10, "Thain"), (1, "Axis")] {
        let mut table = Table::new();
        table.set_force(DOMINION, "Axis Squadron", json!({ "battalions": squadrons }));
        let orders = [(DOMINION, "Axis Squadron attacks Thain"), (THARIN, "High Fleet attacks Axis")];
        assert_eq!(table.play_with(&orders, json!({})).place(THARIN, "High Fleet"), place);
    }
}

#[test]
fn ruling_28_a_missed_day_pays_by_the_planets_of_that_day() {
    let mut table = Table::new();
    table.play(&[]).play(&[]).colony(DOMINION, "Char", "ash", 30).building(DOMINION, "Char", "observatory");
    table.refuses("missed day:\nChar all minerals\ntoday:\npass", "missed-day");
    table.refuses("missed day:\ngrow Char\ntoday:\npass", "missed-day");
    table.refuses("missed day:\nexplore x2\ntoday:\npass", "missed-day");
    table.play(&[(
        DOMINION,
        "missed day:\nAxis all minerals\ngrow Axis\nmissed day:\ntoday:\nChar all minerals",
    )]);
    // Axis yields 5, and 6 once it has grown. Char yields today alone.
    assert_eq!(table.stock(DOMINION)[1], 5 + 5 + 6 + 6 + 29);
}

#[test]
fn ruling_28_a_day_missed_under_blockade_pays_nothing_and_one_before_it_pays_in_full() {
    let mut table = Table::new();
    table.play(&[]).blockade_axis().play(&[]);
    let after = |table: &Table, days: usize| {
        let orders = "missed day:\n".repeat(days) + "today:\ncollect minerals everywhere";
        table.clone().play(&[(DOMINION, &orders)]).stock(DOMINION).iter().sum::<u64>()
    };
    assert_eq!([after(&table, 1), after(&table, 2)], [20 + 5, 20 + 5]);
    table.set_force(THARIN, "High Fleet", json!({ "at": "Thain" }));
    // The blockade took 1 of the population, so today yields 4.
    assert_eq!(after(&table, 2), 20 + 5 + 4);
}

#[test]
fn ruling_23_a_blockade_ends_when_the_owners_fleet_comes_into_the_orbit() {
    for answer in ["withdraw from Char to Axis", "fall back to Axis"] {
        let mut table = Table::new();
        table.blockade_axis().set_force(DOMINION, "Axis Squadron", json!({ "battalions": 20 }));
        table.set_force(UK, "British Navy", json!({ "battalions": 22, "at": "Char", "owner": DOMINION }));
        table.play(&[(UK, "British Navy attacks Char")]).play(&[(DOMINION, answer)]);
        assert_eq!(table.place(DOMINION, "Axis Squadron"), "Axis");
        assert_eq!(table.force(THARIN, "High Fleet")["blockading"], Value::Null);
        assert_eq!(table.planet(DOMINION, "Axis")["population"], 9);
    }
}

#[test]
fn ruling_30_an_empire_that_resigns_takes_nothing() {
    let mut table = armada("next-day");
    table.land_at_thain();
    for orders in ["Axis Guard invades Thain\nresign", "resign\nAxis Squadron blockades Thain"] {
        table.refuses(orders, "resigning");
    }
    table.play(&[(DOMINION, "Axis Guard invades Thain")]).play(&[(DOMINION, "resign")]);
    assert_eq!(
        (events(&table.report, "battle").len(), &table.planet(THARIN, "Thain")["population"]),
        (0, &json!(10))
    );

    let mut table = Table::new();
    assert_eq!(table.blockade_axis().play(&[(THARIN, "resign")]).planet(DOMINION, "Axis")["population"], 10);
}

#[test]
fn ruling_32_the_news_of_a_capture_betrays_no_secret_name() {
    let news_after = |secret: Option<Value>| {
        let mut table = armada("next-day");
        table.land_at_thain().change("remove-force", THARIN, json!({ "force": "Thain’s Crusaders" }));
        if let Some(planet) = secret {
            table.change("add-planet", DOMINION, planet);
        }
        table.play(&[(DOMINION, "Axis Guard invades Thain")]);
        assert_eq!(table.planet(DOMINION, "Thain")["population"], 10);
        (
            table.view(None)["world"].clone(),
            table.post(Some(DOMINION)).contains("Thain is now called Thain II."),
        )
    };
    let (public, _) = news_after(None);
    for secret in [json!({ "planet": "Thain" }), json!({ "planet": "Thain", "population": 1 })] {
        assert_eq!(news_after(Some(secret)), (public.clone(), true));
    }
}

#[test]
fn an_order_that_cancels_something_takes_back_no_order_before_it() {
    let mut table = Table::new();
    table.play(&[(DOMINION, "trade 1 food to UK for 1 energy\nif beaten, retreat to Axis")]);
    for cancels in
        ["cancel offer to The United Kingdom", "cancel my offer to UK", "cancel my standing orders"]
    {
        assert_eq!(table.reads(&format!("grow Axis\n{cancels}")).len(), 2, "{cancels}");
    }
}
