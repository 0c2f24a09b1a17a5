//! Strict reading of JSON into types, with errors that name the place and say what would do.

mod faults;
mod strict;

use serde::de::{self, Deserialize, DeserializeOwned, Deserializer};
use serde_json::{Map, Value};
use serde_path_to_error::{Path, Segment};

use crate::base::limits;
use crate::base::limits::grouped;
use crate::prelude::*;
pub(crate) use faults::{through_serde, unknown, wrong_type};
use strict::{OP, Strict};

/// Parses JSON text, within the limit on nesting.
pub fn parse(json: &str) -> Result<Value> {
    match serde_json::from_str(json) {
        Ok(value) => check_nesting(&value).map(|()| value),
        Err(error) if error.to_string().starts_with("recursion limit") => Err(too_deep()),
        Err(error) => fail!(NotJson, "This is not JSON: {error}."),
    }
}

pub(crate) fn too_deep() -> Error {
    Error::of(
        ErrorCode::OverLimit,
        format!("The limit is {} levels of nesting, and this has more.", limits::NESTING),
    )
}

pub(crate) fn check_nesting(value: &Value) -> Result<()> {
    fn fits(value: &Value, levels: usize) -> bool {
        match value {
            Value::Array(_) | Value::Object(_) if levels == 0 => false,
            Value::Array(items) => items.iter().all(|item| fits(item, levels - 1)),
            Value::Object(fields) => fields.values().all(|item| fits(item, levels - 1)),
            _ => true,
        }
    }
    if fits(value, limits::NESTING) { Ok(()) } else { Err(too_deep()) }
}

pub fn read<T: DeserializeOwned>(value: &Value) -> Result<T> {
    read_beside(value, &[])
}

/// Reads an object that also holds `others`, keys that are read elsewhere.
pub fn read_beside<T: DeserializeOwned>(value: &Value, others: &[&str]) -> Result<T> {
    serde_path_to_error::deserialize(Strict { value, others })
        .map_err(|error| placed(error.inner().clone(), error.path(), value))
}

fn placed(error: Error, path: &Path, root: &Value) -> Error {
    let has_op = root.get(OP).is_some();
    path.iter().enumerate().rev().fold(error, |error, (depth, segment)| match segment {
        Segment::Seq { index } => error.at_item("", *index),
        // An op's details stand beside its name, not under it.
        Segment::Enum { .. } if has_op && depth == 0 => error,
        Segment::Map { key } | Segment::Enum { variant: key } => error.at(key),
        Segment::Unknown => error,
    })
}

/// Reads one key of an object. A missing key reads as `null`.
pub fn field<T: DeserializeOwned>(value: &Value, key: &str) -> Result<T> {
    read(object(value)?.get(key).unwrap_or(&Value::Null)).at(key)
}

pub fn object(value: &Value) -> Result<&Map<String, Value>> {
    value.as_object().ok_or_else(|| wrong_type(value, "an object"))
}

/// For `deserialize_with`: a count of at most `MOST`, so that even an absurd one is told its real limit.
pub fn at_most<'de, const MOST: u32, D: Deserializer<'de>>(from: D) -> Result<u32, D::Error> {
    match u64::deserialize(from)? {
        count if count <= u64::from(MOST) => Ok(count as u32),
        count => {
            Err(de::Error::invalid_value(de::Unexpected::Unsigned(count), &grouped(MOST.into()).as_str()))
        }
    }
}
