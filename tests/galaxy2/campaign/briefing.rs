//! What happened, what threatens, and what has no order.

use serde_json::{Value, json};

use super::{DOMINION, THARIN, Table, UK};
use crate::common::{call, items, texts};

impl Table {
    /// Plays a day, and briefs `player` on it.
    fn briefed(&mut self, orders: &[(&str, &str)], player: Option<&str>) -> Value {
        let before = self.state.clone();
        self.play(orders);
        let update = json!({ "format": 1, "type": "update", "game": "galaxy2", "view": before, "report": self.report, "next": self.state });
        call("briefing", &[update, json!(player)])["news"].take()
    }

    fn ahead(&self, orders: &str) -> Value {
        call("briefing", &[self.view(Some(DOMINION)), json!(DOMINION), json!({ "orders": orders })])
    }
}

/// High Fleet, of 20 squadrons, is above Axis and fights in the morning.
fn attacked(dominion: &str) -> Table {
    let mut table = Table::new();
    table.colony(DOMINION, "Char", "ice", 2).building(DOMINION, "Char", "black-ops");
    table.set_force(THARIN, "High Fleet", json!({ "battalions": 20 }));
    table.play(&[(DOMINION, dominion), (THARIN, "High Fleet attacks Axis"), (UK, "")]);
    table
}

#[test]
fn a_battle_heads_the_news_and_opens_in_the_calculator() {
    let news = attacked("").briefed(&[(DOMINION, ""), (UK, "give the Dominion 2 food")], Some(DOMINION));
    let lines = texts(&news, "text");
    assert!(
        lines[0].starts_with("The Tharinian Republic's High Fleet beats Axis Squadron at Axis"),
        "{lines:#?}"
    );
    assert_eq!(news[0]["hexes"], json!(["Axis"]));
    assert_eq!(news[0]["sides"]["defender"], "Axis Squadron");
    assert_eq!(call("workBattle", &[news[0]["battle"].clone()])["winner"], "attacker");
    assert!(lines.contains(&"The United Kingdom gives 2 food to The Dominion."), "{lines:#?}");
    // Axis splits its 5 evenly, and Char's 1 is energy.
    assert_eq!(lines.last(), Some(&"Your planets collect 2 food, 2 minerals and 2 energy."));
}

#[test]
fn others_hear_of_a_battle_but_not_of_its_forces() {
    for (listener, lead) in [(None, ""), (Some(UK), "Elsewhere: ")] {
        let news = attacked("").briefed(&[(UK, "")], listener);
        let told = "A fleet of The Tharinian Republic attacks one of The Dominion above The Dominion's Axis, and wins.";
        assert_eq!(
            news[0],
            json!({ "text": format!("{lead}{told}"), "hexes": ["The Dominion's Axis"], "topic": "battle" })
        );
        assert!(!news.to_string().contains("High Fleet"));
    }
}

#[test]
fn a_threat_has_its_battle_only_where_recon_has_seen_the_enemy() {
    let unseen = &attacked("").ahead("")["threats"][0];
    assert!(unseen["text"].as_str().unwrap().ends_with("Recon has not seen its size."), "{unseen}");
    assert_eq!(unseen["battle"], Value::Null);

    let table = attacked("spy on High Fleet");
    let seen = &table.ahead("defend Axis: 10")["threats"][0];
    assert!(
        seen["text"]
            .as_str()
            .unwrap()
            .ends_with("It had 20 squadrons on day 1. If it splits them evenly, Axis Squadron is beaten."),
        "{seen}"
    );
    assert_eq!(seen["battle"]["defender"]["columns"], json!([{ "battalions": 10 }]));
    assert!(
        table.ahead("withdraw")["threats"][0]["text"].as_str().unwrap().ends_with("Your fleets withdraw.")
    );
}

#[test]
fn a_blockade_and_an_unguarded_planet_are_threats() {
    let mut table = Table::new();
    table.colony(DOMINION, "Char", "ice", 2);
    assert_eq!(table.ahead("")["threats"], json!([]));
    let open = table.ahead("move Axis Guard to Char\nmove Axis Squadron to Char");
    assert_eq!(open["threats"][0]["hexes"], json!(["Axis"]));
    table.set_force(UK, "British Navy", json!({ "at": "Char", "owner": DOMINION, "blockading": true }));
    let blockade = "The United Kingdom's British Navy blockades Char, which yields nothing and loses 1 population a day. \
        An army aboard it would take the planet, since you have none there.";
    assert_eq!(texts(&table.ahead("")["threats"], "text"), [blockade]);
}

#[test]
fn what_has_no_order_is_listed_until_it_has_one() {
    let table = Table::new();
    let idle = [
        "You could make 1 more exploration.",
        "Axis Guard and Axis Squadron have no order.",
        "Axis has no order, and collects by default.",
        "Axis could still grow, for 3 food.",
        "Your orders leave 7 food, 7 minerals, 6 energy and 5 science in stock.",
    ];
    assert_eq!(texts(&table.ahead("")["idle"], "text"), idle);
    let busy = table.ahead("build reactor on Axis\nexplore\ngrow Axis\nadd 3 battalions\nadd 2 squadrons");
    assert_eq!(texts(&busy["idle"], "text"), ["Your orders leave 2 food, 5 energy and 5 science in stock."]);
    let unanswered = attacked("").ahead("");
    assert!(
        items(&unanswered["idle"])[0]["text"]
            .as_str()
            .unwrap()
            .starts_with("No order answers the attack at Axis")
    );
}
