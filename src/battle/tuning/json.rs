//! A sheet's numbers as JSON: in `houseRules.tables`, and in the tables that `describeGame` gives.

use serde_json::{Map, Value};

use super::{Sheet, TableNumber};
use crate::base::input;
use crate::prelude::*;

fn place(key: &str) -> Option<usize> {
    key.parse().ok()
}

/// The keys that follow `prefix` in those paths that start with it, each once.
fn keys_under<'a>(prefix: &str, paths: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut keys = Vec::new();
    for key in paths.filter_map(|path| path.strip_prefix(prefix)?.split('.').next()) {
        if !keys.contains(&key) {
            keys.push(key);
        }
    }
    keys
}

/// Writes a GM's changes into the sheet's cells. A `null` leaves a number standard.
pub fn read(changes: &Value, sheet: &mut Sheet) -> Result<()> {
    let paths: Vec<String> = sheet.cells.iter().map(|(number, _)| number.path.clone()).collect();
    read_under("", changes, &paths, sheet)
}

fn read_under(prefix: &str, changes: &Value, paths: &[String], sheet: &mut Sheet) -> Result<()> {
    let known = keys_under(prefix, paths.iter().map(String::as_str));
    let mut read_key = |key: &str, change: &Value| {
        let path = format!("{prefix}{key}");
        match sheet.cells.iter_mut().find(|(number, _)| number.path == path) {
            _ if change.is_null() && known.contains(&key) => Ok(()),
            Some((number, slot)) => within_bounds(change, number).map(|value| slot.set(value)),
            None if known.contains(&key) => read_under(&format!("{path}."), change, paths, sheet),
            None => Err(input::unknown(ErrorCode::UnknownKey, "changeable number or row", key, &known)),
        }
    };
    match changes {
        Value::Array(items) if known.contains(&"0") && items.len() == known.len() => {
            let mut places = known.iter().zip(items).enumerate();
            places.try_for_each(|(index, (key, item))| read_key(key, item).at_item("", index))
        }
        Value::Array(items) if known.contains(&"0") => {
            fail!(WrongType, "This must be a list of {} items, not of {}.", known.len(), items.len())
        }
        _ if known.contains(&"0") => Err(input::wrong_type(changes, "a list")),
        _ => input::object(changes)?.iter().try_for_each(|(key, change)| read_key(key, change).at(key)),
    }
}

fn within_bounds(change: &Value, number: &TableNumber) -> Result<i32> {
    let TableNumber { min, max, .. } = *number;
    match i32::try_from(input::read::<i64>(change)?) {
        Ok(value) if (min..=max).contains(&value) => Ok(value),
        _ => fail!(OutOfRange, "\"{}\" must be from {min} to {max}, not {change}.", number.full_name()),
    }
}

/// What differs from the standard. A list whose rows have no ids is written whole.
pub fn differences(numbers: &[TableNumber]) -> Value {
    let list_of = |number: &TableNumber| {
        number.path.split('.').take_while(|key| place(key).is_none()).collect::<Vec<_>>().join(".")
    };
    let changed: Vec<String> = numbers.iter().filter(|number| number.differs()).map(list_of).collect();
    let mut tables = Value::Object(Map::new());
    for number in numbers.iter().filter(|number| changed.contains(&list_of(number))) {
        if let Some(cell) = number.path.split('.').try_fold(&mut tables, made) {
            *cell = number.value.into();
        }
    }
    tables
}

/// What is under `key`, made if it is not there. A list's items come in order.
fn made<'a>(parent: &'a mut Value, key: &str) -> Option<&'a mut Value> {
    if parent.is_null() {
        *parent = if place(key).is_some() { Value::Array(Vec::new()) } else { Value::Object(Map::new()) };
    }
    match parent {
        Value::Array(items) => {
            items.resize(items.len().max(place(key)? + 1), Value::Null);
            items.get_mut(place(key)?)
        }
        _ => Some(parent.as_object_mut()?.entry(key).or_insert(Value::Null)),
    }
}

/// Puts a GM's numbers into the tables that `describeGame` gives.
pub fn overlay(tables: &mut Value, numbers: &[TableNumber]) {
    fn under<'a>(parent: &'a mut Value, key: &str) -> Option<&'a mut Value> {
        match (parent, place(key)) {
            (Value::Array(items), Some(index)) => items.get_mut(index),
            (Value::Array(rows), None) => {
                rows.iter_mut().find(|row| row.get("id").is_some_and(|id| id == key))
            }
            (parent, _) => parent.get_mut(key),
        }
    }
    for number in numbers.iter().filter(|number| number.differs()) {
        if let Some(cell) = number.path.split('.').try_fold(&mut *tables, under) {
            *cell = number.value.into();
        }
    }
}

#[cfg(feature = "schema")]
pub fn schema(numbers: &[TableNumber]) -> Value {
    use serde_json::json;

    fn of(path: &str, numbers: &[TableNumber]) -> Value {
        if let Some(number) = numbers.iter().find(|number| number.path == path) {
            return json!({ "type": "integer", "minimum": number.min, "maximum": number.max });
        }
        let prefix = if path.is_empty() { String::new() } else { format!("{path}.") };
        let keys = keys_under(&prefix, numbers.iter().map(|number| number.path.as_str()));
        let parts = keys.iter().map(|key| (String::from(*key), of(&format!("{prefix}{key}"), numbers)));
        if keys.contains(&"0") {
            let items: Vec<Value> = parts.map(|(_, part)| part).collect();
            return json!({ "type": "array", "minItems": items.len(), "maxItems": items.len(), "items": items });
        }
        json!({ "type": "object", "properties": parts.collect::<Map<_, _>>(), "additionalProperties": false })
    }
    of("", numbers)
}
