//! What the test suites share. They drive the JSON API, as the package does.

#![allow(dead_code, reason = "each suite uses a part of this")]

pub mod bots;
pub mod tables;

use serde_json::{Value, json};
use turnwright::Error;
use turnwright::api::{self, Host};

pub fn try_call(name: &str, arguments: &[Value]) -> Result<Value, Error> {
    api::call(name, arguments, Host { random: "not random in tests", progress: &mut |_| {} })
}

#[track_caller]
pub fn call(name: &str, arguments: &[Value]) -> Value {
    match try_call(name, arguments) {
        Ok(result) => result,
        Err(error) => panic!("{name} refused ({}): {error}", error.code),
    }
}

#[track_caller]
pub fn refusal(name: &str, arguments: &[Value]) -> Error {
    match try_call(name, arguments) {
        Ok(result) => panic!("{name} should have refused, but gave {result}"),
        Err(error) => error,
    }
}

/// The lines of a file in tests/cases.
pub fn cases(file: &str) -> Vec<Value> {
    let text = std::fs::read_to_string(format!("{}/tests/cases/{file}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Whether `actual` has all that `expected` has, with numbers within `tolerance`.
pub fn contains(actual: &Value, expected: &Value, tolerance: f64) -> bool {
    match (actual, expected) {
        (Value::Object(_), Value::Object(fields)) => {
            fields.iter().all(|(key, value)| contains(&actual[key], value, tolerance))
        }
        (Value::Array(have), Value::Array(want)) => {
            have.len() == want.len()
                && have.iter().zip(want).all(|(have, want)| contains(have, want, tolerance))
        }
        (Value::Number(have), Value::Number(want)) => {
            (have.as_f64().unwrap() - want.as_f64().unwrap()).abs() <= tolerance
        }
        _ => actual == expected,
    }
}

#[track_caller]
pub fn assert_contains(actual: &Value, expected: &Value) {
    assert!(contains(actual, expected, 1e-9), "expected {expected}\n   among {actual}");
}

pub fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

pub fn texts<'a>(list: &'a Value, key: &str) -> Vec<&'a str> {
    items(list).iter().map(|item| item[key].as_str().unwrap()).collect()
}

#[track_caller]
pub fn validate(state: &Value, player: &str, orders: &str) -> Value {
    call("validateOrders", &[state.clone(), json!(player), json!(orders)])
}

pub fn readings(validation: &Value) -> Vec<&str> {
    texts(&validation["orders"], "reading")
}

pub fn submissions(orders: &[(&str, &str)]) -> Value {
    orders.iter().map(|(player, orders)| json!({ "player": player, "orders": orders })).collect()
}

/// The next state and the report.
#[track_caller]
pub fn resolve(state: &Value, orders: &[(&str, &str)]) -> (Value, Value) {
    resolve_with(state, orders, json!({}))
}

#[track_caller]
pub fn resolve_with(state: &Value, orders: &[(&str, &str)], options: Value) -> (Value, Value) {
    let mut resolved = call("resolveTurn", &[state.clone(), submissions(orders), options]);
    (resolved["state"].take(), resolved["report"].take())
}

#[track_caller]
pub fn amend(state: &Value, changes: Value) -> Value {
    call("amend", &[state.clone(), changes, json!("Set up for a test")])
}

/// The report as plain text, for a player or with `None` for the public.
#[track_caller]
pub fn post(report: &Value, audience: Option<&str>) -> String {
    call("renderReport", &[report.clone(), json!({ "format": "text", "audience": audience })])
        .as_str()
        .unwrap()
        .into()
}

/// The contents of the report's events of one kind.
pub fn events<'a>(report: &'a Value, kind: &str) -> Vec<&'a Value> {
    let content =
        |told: &'a Value| told["event"].get(kind).or((told["event"] == kind).then_some(&told["event"]));
    items(&report["events"]).iter().filter_map(content).collect()
}
