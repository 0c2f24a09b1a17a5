//! Advice, checked by working every plan as a whole battle.

use serde_json::{Value, json};
use turnwright::Winner;
use turnwright::api::{self, Host};
use turnwright::battle::Role;
use turnwright::dice::Rng;
use turnwright::games::galaxy2::battle::fight::work;
use turnwright::games::galaxy2::battle::{Battle, Column, Force};
use turnwright::games::galaxy2::tables::{UPGRADES, Upgrade};

use crate::common::tables::{numbers, random_tables, tables_of};
use crate::common::{assert_contains, call, cases, items, refusal};

fn typed<T: serde::de::DeserializeOwned>(value: &Value) -> T {
    serde_json::from_value(value.clone()).unwrap()
}

fn advise(question: &Value) -> Value {
    call("advise", std::slice::from_ref(question))
}

/// Every legal plan of a force, those that leave upgrades out too.
fn all_plans(force: &Value) -> Vec<Vec<Column>> {
    fn finish(plan: Vec<Column>, columns: u32, battalions: u32, upgrades: &[Upgrade]) -> Vec<Vec<Column>> {
        if columns == 0 {
            return if battalions == 0 { vec![plan] } else { vec![] };
        }
        let mut plans = Vec::new();
        for copy in (0..upgrades.len()).map(Some).chain([None]) {
            let mut rest = upgrades.to_vec();
            let upgrade = copy.map(|copy| rest.remove(copy));
            for size in if columns == 1 { battalions } else { 1 }..=battalions + 1 - columns {
                let longer = [plan.as_slice(), &[Column { battalions: size, upgrade }]].concat();
                plans.extend(finish(longer, columns - 1, battalions - size, &rest));
            }
        }
        plans
    }
    let (battalions, class): (u32, u32) = (typed(&force["battalions"]), typed(&force["maxColumns"]));
    finish(Vec::new(), class.min(battalions), battalions, &typed::<Vec<Upgrade>>(&force["upgrades"]))
}

/// A question's battle, to be fought with any two plans.
struct Field {
    role: Role,
    battle: Battle,
}

impl Field {
    fn of(question: &Value) -> Self {
        let bare = |side: &str| {
            let mut force = question[side].clone();
            force.as_object_mut().unwrap().retain(|key, _| key != "battalions" && key != "upgrades");
            force["columns"] = json!([]);
            typed::<Force>(&force)
        };
        let role = typed(&question["side"]);
        let (own, enemy) = (bare("own"), bare("enemy"));
        let mut battle =
            if role == Role::Attacker { Battle::new(own, enemy) } else { Battle::new(enemy, own) };
        battle.house_rules = question.get("houseRules").map(typed).unwrap_or_default();
        Self { role, battle }
    }

    /// Whether the asker wins, and its survivors less the enemy's.
    fn fight(&self, own: &[Column], enemy: &[Column]) -> (bool, i64) {
        let mut battle = self.battle.clone();
        let (attacker, defender) = if self.role == Role::Attacker { (own, enemy) } else { (enemy, own) };
        (battle.attacker.columns, battle.defender.columns) = (attacker.to_vec(), defender.to_vec());
        let fought = work(battle);
        let left = |role| i64::from(fought.survivors.of(role).battalions);
        (fought.winner == Winner::from(self.role), left(self.role) - left(self.role.other()))
    }

    fn chance(&self, mix: &[(Vec<Column>, f64)], enemy: &[Column]) -> f64 {
        mix.iter().filter(|(own, _)| self.fight(own, enemy).0).map(|(_, weight)| weight).sum()
    }
}

fn mix_of(advice: &Value) -> Vec<(Vec<Column>, f64)> {
    items(&advice["mix"]).iter().map(|plan| (typed(&plan["columns"]), typed(&plan["weight"]))).collect()
}

/// Draws questions, so that each combination of house rules comes in turn.
struct Draw {
    rng: Rng,
    fleet: bool,
    count: usize,
}

impl Draw {
    fn new(name: &str) -> Self {
        Self { rng: Rng::from_seed("advice", name), fleet: false, count: 0 }
    }

    /// Those that reach the whole field, and those that cancel them, come more often.
    fn upgrade(&mut self) -> Upgrade {
        use Upgrade::*;
        let reaching = if self.fleet {
            [CommandShip, Carrier, Battlecruiser, CloakShip]
        } else {
            [Artillery, Drones, Jotuns, Guardians]
        };
        let any = UPGRADES[self.rng.below(11) as usize + 11 * usize::from(self.fleet)].id;
        if self.rng.percent(50) { *self.rng.pick(&reaching).unwrap() } else { any }
    }

    fn force(&mut self, battalions: u32, columns: u32, upgrades: u32) -> Value {
        let upgrades: Vec<Upgrade> = (0..upgrades).map(|_| self.upgrade()).collect();
        json!({ "battalions": battalions, "maxColumns": columns, "upgrades": upgrades })
    }

    fn plan(&mut self, largest: u32) -> Value {
        let columns: Vec<Column> = (0..=self.rng.below(5))
            .map(|_| Column {
                battalions: 1 + self.rng.below(largest),
                upgrade: self.rng.percent(50).then(|| self.upgrade()),
            })
            .collect();
        json!({ "columns": columns })
    }

    fn question(&mut self, sides: impl FnOnce(&mut Self) -> [Value; 2]) -> Value {
        self.count += 1;
        self.fleet = self.rng.percent(50);
        let mut sides = sides(self);
        let defender = self.rng.below(2) as usize;
        for (index, side) in sides.iter_mut().enumerate() {
            side["experience"] = json!(self.rng.pick(&["green", "green", "veteran", "elite"]));
            side["government"] = json!(self.rng.pick(&["democracy", "democracy", "utopia", "warrior-state"]));
            if self.fleet {
                side["guns"] = json!(self.rng.below(2));
            } else if index == defender {
                side["population"] = json!(self.rng.below(4));
            }
        }
        let (flank, cancel, floor) =
            (["rolling", "adjacent", "wing"], ["whole", "column"], ["last", "twice"]);
        json!({ "game": "galaxy2", "kind": if self.fleet { "fleet" } else { "army" },
            "side": if defender == 0 { "defender" } else { "attacker" }, "own": sides[0], "enemy": sides[1],
            "houseRules": { "flank": flank[self.count % 3], "auraCancel": cancel[self.count / 3 % 2],
                "casualtyFloor": floor[self.count / 6 % 2] } })
    }
}

/// Returns whether the reply wins.
#[track_caller]
fn reply_equals_brute_force(question: &Value) -> bool {
    let (advice, field) = (advise(question), Field::of(question));
    let (plan, enemy): (Vec<Column>, Vec<Column>) =
        (typed(&advice["plan"]["columns"]), typed(&question["enemy"]["columns"]));
    let plans = all_plans(&question["own"]);
    let best = plans.iter().map(|plan| field.fight(plan, &enemy)).max().unwrap();
    assert!(plans.contains(&plan), "{question}");
    assert_eq!(field.fight(&plan, &enemy), best, "{question}");
    assert_eq!((advice["result"]["winner"] == question["side"], &advice["exact"]), (best.0, &json!(true)));
    best.0
}

#[test]
fn best_replies_equal_brute_force_under_every_house_rule() {
    let mut draw = Draw::new("replies");
    let mut wins = 0;
    for _ in 0..240 {
        let question = draw.question(|draw| {
            let columns = 1 + draw.rng.below(5);
            let (most, upgrades) = [(40, 5), (50, 4), (24, 3), (13, 3), (10, 2)][columns as usize - 1];
            let (battalions, upgrades) = (most - draw.rng.below(most), upgrades - draw.rng.below(2));
            [draw.force(battalions, columns, upgrades), draw.plan(4 + battalions)]
        });
        wins += u32::from(reply_equals_brute_force(&question));
    }
    assert!((60..180).contains(&wins), "{wins} wins leave one kind of answer barely tested");
}

#[test]
fn best_replies_equal_brute_force_where_columns_are_large() {
    let mut draw = Draw::new("large");
    for (battalions, columns, upgrades) in [(90, 3, 1), (700, 2, 2), (32, 4, 1), (20, 5, 0)].repeat(4) {
        reply_equals_brute_force(
            &draw.question(|draw| [draw.force(battalions, columns, upgrades), draw.plan(battalions / 2)]),
        );
    }
}

/// Random tables, and those in which every number of a battle is at its least or its most.
fn odd_tables() -> Vec<Value> {
    let all = numbers("galaxy2");
    let mut tables: Vec<Value> = ["one", "two", "three"].map(|seed| random_tables("galaxy2", seed)).into();
    tables.push(tables_of(&all, |it| if it.in_battles { it.min } else { it.standard }));
    tables.push(tables_of(&all, |it| if it.in_battles { it.max } else { it.standard }));
    tables
}

#[test]
fn replies_and_mixes_keep_their_proofs_under_any_tables() {
    let mut draw = Draw::new("tables");
    for tables in odd_tables() {
        for (battalions, columns, upgrades) in [(60, 2, 3), (20, 3, 2), (8, 5, 2)].repeat(4) {
            let mut question =
                draw.question(|draw| [draw.force(battalions, columns, upgrades), draw.plan(battalions)]);
            question["houseRules"]["tables"] = tables.clone();
            reply_equals_brute_force(&question);
        }
        for _ in 0..4 {
            let mut question = draw.question(|draw| [draw.force(7, 3, 1), draw.force(7, 3, 1)]);
            question["houseRules"]["tables"] = tables.clone();
            let (advice, field) = (advise(&question), Field::of(&question));
            let mix = mix_of(&advice);
            let worst = all_plans(&question["enemy"])
                .iter()
                .map(|enemy| field.chance(&mix, enemy))
                .fold(1.0, f64::min);
            assert_eq!(advice["exact"], true, "{question}");
            assert!((worst - typed::<f64>(&advice["winChance"])).abs() < 1e-6, "{question}");
        }
    }
}

fn sample(enemy: Value) -> Value {
    json!({ "game": "galaxy2", "side": "attacker", "enemy": enemy,
        "own": { "battalions": 30, "maxColumns": 3, "upgrades": ["medics", "tanks"] } })
}

#[test]
fn the_sample_attacker_could_have_won_and_the_result_is_that_battles() {
    let advice = advise(&sample(json!("25 medics / 10 bombers")));
    assert_eq!(advice["result"]["winner"], "attacker");
    assert_eq!(advice["result"]["battle"]["attacker"]["columns"], advice["plan"]["columns"]);
    assert_eq!(call("workBattle", &[advice["result"]["battle"].clone()]), advice["result"]);
}

#[test]
fn a_reply_does_not_throw_an_upgrade_away() {
    let mut question = sample(json!("500 / 500 / 500"));
    question["own"]["upgrades"] = json!(["jotuns"]);
    let advice = advise(&question);
    assert_eq!(advice["result"]["battle"]["attacker"]["reserve"], json!(["jotuns"]));
    assert!(advice["summary"].as_str().unwrap().starts_with("No plan wins"));
}

#[test]
fn a_reply_for_200_battalions_5_columns_and_8_upgrades_is_proved_and_reports_progress() {
    let upgrades = [
        "cruiser",
        "cloak-ship",
        "destroyer",
        "command-ship",
        "carrier",
        "battlecruiser",
        "dreadnought",
        "mauler",
    ];
    let question = json!({ "game": "galaxy2", "side": "attacker",
        "own": { "battalions": 200, "maxColumns": 5, "upgrades": upgrades },
        "enemy": "60 command ship / 40 mauler / 50 carrier / 30 cloak ship / 20 cruiser" });
    let mut heard = Vec::new();
    let advice =
        api::call("advise", &[question], Host { random: "", progress: &mut |done| heard.push(done) })
            .unwrap();
    assert_contains(&advice, &json!({ "exact": true, "result": { "winner": "attacker" } }));
    assert!(heard.len() > 2 && heard.is_sorted() && heard.last() == Some(&1.0), "{heard:?}");
}

#[test]
fn a_reply_for_the_largest_force_is_legal_and_labelled_an_estimate() {
    let question = json!({ "game": "galaxy2", "side": "attacker", "enemy": "20000 / 20000 / 20000 / 20000 / 20000",
        "own": { "battalions": 100_000, "maxColumns": 5, "upgrades": ["tanks"] } });
    let advice = advise(&question);
    assert_eq!(typed::<Force>(&advice["plan"]).battalions(), 100_000);
    assert_contains(&advice, &json!({ "exact": false, "result": { "winner": "attacker" } }));
}

/// Returns the chance, which the mix must reach against every plan of the enemy's.
#[track_caller]
fn proved_chance(question: &Value) -> f64 {
    let (advice, field) = (advise(question), Field::of(question));
    let (mix, chance, legal) =
        (mix_of(&advice), typed::<f64>(&advice["winChance"]), all_plans(&question["own"]));
    assert_eq!(advice["exact"], true, "{question}");
    assert!(mix.iter().all(|(plan, weight)| legal.contains(plan) && *weight > 0.0), "{question}");
    assert!((mix.iter().map(|(_, weight)| weight).sum::<f64>() - 1.0).abs() < 1e-9, "{question}");
    let least =
        all_plans(&question["enemy"]).iter().map(|enemy| field.chance(&mix, enemy)).fold(1.0, f64::min);
    assert!((least - chance).abs() < 1e-9, "{least} against {chance} in {question}");
    chance
}

#[test]
fn every_reference_mix_wins_as_often_as_it_must() {
    let cases = cases("galaxy2-advice.jsonl");
    assert_eq!(cases.len(), 3);
    for case in cases {
        assert!((proved_chance(&case["question"]) - typed::<f64>(&case["winChance"])).abs() < 1e-6, "{case}");
    }
}

/// If both mixes hold against every plan and their chances add up to 1, neither could be better.
#[test]
fn the_two_sides_mixes_prove_each_other_under_every_house_rule() {
    let mut draw = Draw::new("mixes");
    let mut uncertain = 0;
    for _ in 0..36 {
        let question = draw.question(|draw| {
            let columns = 2 + draw.rng.below(4);
            let (battalions, upgrades) = [(30, 2), (13, 2), (9, 1), (8, 1)][columns as usize - 2];
            [0, draw.rng.below(5) / 4].map(|fewer| draw.force(battalions, columns - fewer, upgrades))
        });
        let mut mirrored = question.clone();
        (mirrored["own"], mirrored["enemy"]) = (question["enemy"].clone(), question["own"].clone());
        mirrored["side"] = json!(typed::<Role>(&question["side"]).other());
        let chance = proved_chance(&question);
        assert!((chance + proved_chance(&mirrored) - 1.0).abs() < 1e-6, "{question}");
        uncertain += u32::from(chance > 0.0 && chance < 1.0);
    }
    assert!(uncertain >= 10, "only {uncertain} of the games needed a mix");
}

#[test]
fn a_plan_that_beats_all_is_proved_even_among_billions() {
    let force = |battalions: u32| json!({ "battalions": battalions, "maxColumns": 5, "upgrades": ["tanks"] });
    let ask = |own, enemy| {
        advise(&json!({ "game": "galaxy2", "side": "attacker", "own": force(own), "enemy": force(enemy) }))
    };
    assert_contains(&ask(400, 60), &json!({ "winChance": 1, "exact": true }));
    assert_contains(&ask(60, 400), &json!({ "winChance": 0, "exact": true }));
}

/// The enemy's plans are listed and the asker's are too many, so the chance is the mix's true one.
#[test]
fn a_mix_for_a_larger_force_is_labelled_an_estimate() {
    let question = json!({ "game": "galaxy2", "side": "attacker",
        "own": { "battalions": 27, "maxColumns": 5, "upgrades": [] },
        "enemy": { "battalions": 28, "maxColumns": 2, "upgrades": [] } });
    let (advice, field) = (advise(&question), Field::of(&question));
    assert!(
        advice["summary"].as_str().unwrap().contains("estimated") && advice["exact"] == false,
        "{advice}"
    );
    let mix = mix_of(&advice);
    let least =
        all_plans(&question["enemy"]).iter().map(|enemy| field.chance(&mix, enemy)).fold(1.0, f64::min);
    assert!(least > 0.0 && (least - typed::<f64>(&advice["winChance"])).abs() < 1e-9, "{least} in {advice}");
}

#[test]
fn either_side_may_be_text_and_a_plan_stands_for_its_force() {
    let enemy = json!({ "battalions": 20, "maxColumns": 2, "upgrades": ["tanks", "tanks"], "experience": "elite", "population": 4 });
    let expected = advise(&sample(enemy));
    let mut question = sample(json!("Elite, 20 battalions, dropships (A2), 2 tanks, population 4"));
    for own in ["30 battalions, 3 columns, medics and tanks", "15 medics / 8 / 7, tanks in reserve"] {
        question["own"] = json!(own);
        assert_eq!(advise(&question), expected, "{own}");
    }
}

#[test]
fn a_bad_question_is_refused_with_its_place() {
    for (key, value, code, path) in [
        ("battalions", json!(0), "out-of-range", "own.battalions"),
        ("battalions", json!(100_001), "over-limit", "own.battalions"),
        ("maxColumns", json!(6), "out-of-range", "own.maxColumns"),
        ("upgrade", json!([]), "unknown-key", "own.upgrade"),
        ("upgrades", json!(["tanks", "cruiser"]), "wrong-kind", "own.upgrades[1]"),
        ("population", json!(3), "wrong-kind", "own.population"),
    ] {
        let mut question = sample(json!("10"));
        question["own"][key] = value;
        let error = refusal("advise", &[question]);
        assert_eq!((error.code, error.path.as_str()), (code, path), "{error}");
    }
    for (enemy, code, path) in [
        (json!("10 tnaks"), "unreadable-text", "enemy"),
        (json!({ "columns": [] }), "bad-plan", "enemy.columns"),
        (json!("10 cruiser"), "wrong-kind", "enemy.columns[0].upgrade"),
        (json!({ "battalions": 5 }), "missing-key", "enemy.maxColumns"),
        (json!(5), "wrong-type", "enemy"),
    ] {
        let error = refusal("advise", &[sample(enemy)]);
        assert_eq!((error.code, error.path.as_str()), (code, path), "{error}");
    }
}
