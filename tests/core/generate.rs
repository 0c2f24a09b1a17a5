//! Seeded input for the properties. `MORE_CASES=50 cargo test --test core` looks fifty times as far.

use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};
use serde_json::{Value, json};

use crate::common::items;

#[track_caller]
pub fn for_all<S: Strategy>(cases: u32, strategy: S, check: impl Fn(S::Value)) {
    let cases = cases * std::env::var("MORE_CASES").map_or(1, |factor| factor.parse().unwrap());
    let config = Config { cases, failure_persistence: None, max_shrink_iters: 40, ..Config::default() };
    let mut runner = TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let outcome = runner.run(&strategy, |input| {
        check(input);
        Ok(())
    });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
}

pub fn any_json() -> impl Strategy<Value = Value> {
    let leaf = prop_oneof![
        select(extremes()),
        any::<i64>().prop_map(Value::from),
        any::<u64>().prop_map(Value::from),
        any::<f64>().prop_map(Value::from),
        "(?s).{0,8}".prop_map(Value::from),
    ];
    let key = || "game|type|players|seed|op|language|attacker|steps|(?s).{0,3}";
    leaf.prop_recursive(3, 16, 4, move |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..4).prop_map(Value::from),
            prop::collection::vec((key(), inner), 0..4).prop_map(|fields| fields.into_iter().collect()),
        ]
    })
}

const NUMBERS: [i64; 16] = [
    0,
    1,
    2,
    3,
    7,
    64,
    104,
    255,
    1000,
    65_535,
    100_000,
    1_000_000_000,
    0x7fff_ffff,
    0xffff_ffff,
    -0x8000_0000,
    i64::MAX,
];

fn extremes() -> Vec<Value> {
    let others = json!([null, true, -1, 0.5, 1e300, "", "hive", "view", "A1", "😈", [], {}]);
    items(&others).iter().cloned().chain(NUMBERS.map(Value::from)).collect()
}

/// An edit by hand, which can be made to any value.
#[derive(Debug, Clone)]
pub struct Edit([Index; 4], u8);

pub fn edits() -> impl Strategy<Value = Vec<Edit>> {
    prop::collection::vec((any::<[Index; 4]>(), 0..8u8).prop_map(|(picks, kind)| Edit(picks, kind)), 1..3)
}

/// The edited value and what was done to it.
pub fn edited(value: &Value, edits: &[Edit]) -> (Value, String) {
    let (mut value, mut log) = (value.clone(), String::new());
    for Edit([shape, place, other, replacement], kind) in edits {
        // Choosing among shapes first keeps a long list from drawing all the edits.
        let mut shapes = BTreeMap::new();
        collect_pointers(&value, String::new(), &mut shapes);
        let alike = *shape.get(&shapes.values().collect::<Vec<_>>());
        let sibling = value.pointer(other.get::<String>(alike)).unwrap().clone();
        let pointer: &String = place.get(alike);
        let target = value.pointer_mut(pointer).unwrap();
        match (kind, &mut *target) {
            (0, _) => *target = replacement.get(&extremes()).clone(),
            (1..=5, Value::Number(_)) => *target = json!(replacement.get(&NUMBERS)),
            (_, Value::Bool(flag)) => *flag = !*flag,
            (1..=3, Value::Array(list)) if !list.is_empty() => {
                drop(list.remove(replacement.index(list.len())))
            }
            (4..=6, Value::Array(list)) if !list.is_empty() => list.push(replacement.get(list).clone()),
            (1..=4, Value::Object(fields)) if !fields.is_empty() => {
                let key = fields.keys().nth(replacement.index(fields.len())).unwrap().clone();
                fields.remove(&key);
            }
            _ => *target = sibling,
        }
        log += &format!("{pointer} = {:.200}; ", target.to_string());
    }
    (value, log)
}

fn collect_pointers(value: &Value, pointer: String, shapes: &mut BTreeMap<String, Vec<String>>) {
    for (index, item) in items(value).iter().enumerate() {
        collect_pointers(item, format!("{pointer}/{index}"), shapes);
    }
    for (key, field) in value.as_object().into_iter().flatten() {
        collect_pointers(field, format!("{pointer}/{}", key.replace('~', "~0").replace('/', "~1")), shapes);
    }
    shapes.entry(pointer.replace(|c: char| c.is_ascii_digit(), "")).or_default().push(pointer);
}

/// Lines made from `orders`: whole, with words swapped for others of the game, and with noise.
pub fn garbled(orders: Vec<String>) -> impl Strategy<Value = String> {
    const NOISE: &str = "0|1|2|x2|1000|4294967295|99999999999999999999|-1|all|and|then|not|if|,|.|:|;|/|-|(|)|\"|'s|\
        ->|\n|\n>|~~|[s]|[quote]|[/quote]|//|#|*|две|и|не|\u{301}|\u{200b}|😈";
    let words = orders.iter().flat_map(|order| order.split(' ')).map(String::from).collect::<Vec<_>>();
    let noise = select(NOISE.split('|').map(String::from).collect::<Vec<_>>());
    let word = prop_oneof![4 => select(words), 4 => noise, 1 => "(?s).{0,3}"];
    let slips = prop::collection::vec((any::<Index>(), any::<bool>(), word), 0..3);
    let line = (select(orders), slips).prop_map(|(order, slips)| {
        let mut words: Vec<String> = order.split(' ').map(String::from).collect();
        for (at, replaces, word) in slips {
            let at = at.index(words.len());
            words.splice(at..at + usize::from(replaces), [word]);
        }
        words.join(" ")
    });
    prop::collection::vec(line, 1..8).prop_map(|lines| lines.join("\n"))
}
