//! The cheapest fleet for a wanted chance.

use serde_json::{Value, json};

use crate::common::{call, items, refusal};

fn chance(question: &Value, ships: &Value) -> f64 {
    let mut attacker = question["attacker"].as_object().cloned().unwrap_or_default();
    attacker.extend(ships.as_object().cloned().unwrap());
    let rules = question.get("houseRules").cloned().unwrap_or(json!({}));
    let battle = json!({ "game": "sectors", "attacker": attacker, "defender": question["defender"], "houseRules": rules });
    call("battleOdds", &[battle])["attacker"].as_f64().unwrap()
}

#[test]
fn no_cheaper_fleet_has_the_chance() {
    for question in [
        json!({ "game": "sectors", "defender": "1 cruiser, 2 frigates, post" }),
        json!({ "game": "sectors", "defender": { "destroyers": 1, "structure": "civilisation", "technologies": ["energy-shields"] },
            "attacker": { "technologies": ["energy-shields", "plasma-weapons"], "moved": true },
            "chance": 0.75, "houseRules": { "overflow": "next" } }),
    ] {
        let advice = call("advise", std::slice::from_ref(&question));
        let (wanted, price) =
            (question["chance"].as_f64().unwrap_or(0.9), advice["best"]["price"].as_u64().unwrap());
        assert!(advice["exact"] == true && chance(&question, &advice["best"]["ships"]) >= wanted);
        for offer in items(&advice["chart"]) {
            assert!(
                (chance(&question, &offer["ships"]) - offer["chance"].as_f64().unwrap()).abs() < 1e-9,
                "{offer}"
            );
        }
        // At the starting prices, a destroyer comes to 11 yen, a cruiser to 7 and a frigate to 3.
        for (destroyers, cruisers) in (0..=price / 11).flat_map(|d| (0..=price / 7).map(move |c| (d, c))) {
            for frigates in
                (0..=price / 3).filter(|frigates| 11 * destroyers + 7 * cruisers + 3 * frigates < price)
            {
                let ships = json!({ "destroyers": destroyers, "cruisers": cruisers, "frigates": frigates });
                assert!(chance(&question, &ships) < wanted, "{ships} is cheaper than {}", advice["best"]);
            }
        }
    }
}

#[test]
fn a_huge_defence_gets_an_estimate_that_holds() {
    let question = json!({ "game": "sectors", "defender": "210 cruisers", "chance": 0.8 });
    let advice = call("advise", std::slice::from_ref(&question));
    assert!(advice["exact"] == false && advice["summary"].as_str().unwrap().contains("estimate"));
    assert!(chance(&question, &advice["best"]["ships"]) >= 0.8, "{advice}");
}

#[test]
fn a_wrong_question_is_refused_at_its_path() {
    for (key, value) in [("chance", json!(1)), ("attacker", json!("2 frigates")), ("defender", json!({}))] {
        let mut question = json!({ "game": "sectors", "defender": "post" });
        question[key] = value;
        assert_eq!(refusal("advise", &[question]).path, key);
    }
}

#[test]
fn an_estimate_claims_neither_certainty_nor_that_nothing_will_do() {
    let summary = |defender, chance, language| {
        let question = json!({ "game": "sectors", "defender": defender, "chance": chance });
        call("advise", &[question, json!({ "language": language })])["summary"].as_str().unwrap().to_owned()
    };
    let sure = summary("201 frigates", 0.9995, "en");
    assert!(sure.starts_with("As an estimate") && sure.contains("nearly always wins"), "{sure}");
    let hopeless = summary("1000 destroyers", 0.9, "bg");
    assert!(hopeless.starts_with("По приблизителна оценка никой флот"), "{hopeless}");
}
