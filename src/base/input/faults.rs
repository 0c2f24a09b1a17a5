//! The wording of faults in the shape of an argument.

use core::fmt;

use serde::de::{self, Expected, Unexpected};
use serde_json::Value;

use crate::base::limits::grouped;
use crate::base::spelling::{excerpt, nearest};
use crate::prelude::*;

pub fn wrong_type(found: &Value, wanted: &str) -> Error {
    let found = match found {
        Value::Null => Unexpected::Unit,
        Value::String(text) => Unexpected::Str(text),
        Value::Array(_) => Unexpected::Seq,
        Value::Object(_) => Unexpected::Map,
        plain => return mismatch(Unexpected::Other(&plain.to_string()), wanted),
    };
    mismatch(found, wanted)
}

fn mismatch(found: Unexpected, wanted: &str) -> Error {
    let found = match found {
        Unexpected::Unit => {
            return Error::of(ErrorCode::MissingValue, format!("Nothing is given here. Give {wanted}."));
        }
        Unexpected::UnitVariant => {
            return Error::of(ErrorCode::WrongType, "This needs its details: give an object.".into());
        }
        Unexpected::Str(text) => format!("the text \"{}\"", excerpt(text)),
        Unexpected::Seq => "a list".into(),
        Unexpected::Map => "an object".into(),
        Unexpected::Bool(flag) => flag.to_string(),
        Unexpected::Unsigned(number) => number.to_string(),
        Unexpected::Signed(number) => number.to_string(),
        Unexpected::Float(number) => Value::from(number).to_string(),
        Unexpected::Other(text) => text.into(),
        _ => "this".into(),
    };
    Error::of(ErrorCode::WrongType, format!("This must be {wanted}, not {found}."))
}

/// What serde expects, in a player's words.
fn plainly(expected: &dyn Expected) -> &'static str {
    match expected.to_string().as_str() {
        "a string" | "a character" => "text",
        "a boolean" => "true or false",
        "f32" | "f64" => "a number",
        _ => "a list",
    }
}

/// The range of a type of whole number, by serde's name for it. Any other `expected` is the limit itself, from
/// [`super::at_most`].
fn range(expected: &str) -> Option<(i64, u64)> {
    let (sign, bits) = expected.split_at_checked(1)?;
    let most = u64::MAX >> (64 - bits.parse::<u32>().ok().filter(|bits| (8..=64).contains(bits))?);
    match sign {
        "u" => Some((0, most)),
        "i" => Some((-((most / 2) as i64) - 1, most / 2)),
        _ => None,
    }
}

/// `given` is no known `what`; offers the nearest that is, or else all of them.
pub fn unknown(code: ErrorCode, what: &str, given: &str, known: &[&str]) -> Error {
    let offer = match nearest(given, known.iter().copied()) {
        Some(near) => format!("Did you mean \"{near}\"?"),
        None if known.is_empty() => "None is allowed here.".into(),
        None => format!("The choices are: {}.", known.join(", ")),
    };
    Error::of(code, format!("There is no {what} \"{}\". {offer}", excerpt(given)))
}

/// For a type that checks itself as it is read. serde carries only text, so the code and the path go as lines of it.
pub fn through_serde<E: de::Error>(error: Error) -> E {
    E::custom(format_args!("{}\n{}\n{}", error.code, error.message, error.path))
}

fn from_serde(text: &str) -> Option<Error> {
    let (code, rest) = text.split_once('\n')?;
    let (message, path) = rest.split_once('\n')?;
    Some(Error::of(code.parse().ok()?, message.into()).at(path))
}

impl de::Error for Error {
    fn custom<T: fmt::Display>(message: T) -> Self {
        let message = message.to_string();
        from_serde(&message).unwrap_or_else(|| Self::of(ErrorCode::InvalidValue, message))
    }

    fn invalid_type(found: Unexpected, expected: &dyn Expected) -> Self {
        mismatch(found, plainly(expected))
    }

    fn invalid_value(found: Unexpected, expected: &dyn Expected) -> Self {
        let expected = expected.to_string();
        match (found, range(&expected)) {
            (Unexpected::Signed(number), Some((least, _))) if number < least => Self::of(
                ErrorCode::OutOfRange,
                format!("This must be a whole number, {least} or more, not {number}."),
            ),
            (_, Some((_, most))) => Self::of(
                ErrorCode::OverLimit,
                format!("This is too large: nothing here can pass {}.", grouped(most)),
            ),
            _ => Self::of(ErrorCode::OverLimit, format!("This is too large: the limit is {expected}.")),
        }
    }

    fn invalid_length(length: usize, expected: &dyn Expected) -> Self {
        let wanted: String = expected.to_string().matches(char::is_numeric).collect();
        Self::of(ErrorCode::WrongType, format!("This must be a list of {wanted} items, not of {length}."))
    }

    fn missing_field(key: &'static str) -> Self {
        Self::of(ErrorCode::MissingKey, "This key is required.".into()).at(key)
    }

    fn unknown_field(given: &str, known: &'static [&'static str]) -> Self {
        unknown(ErrorCode::UnknownKey, "key", given, known)
    }

    fn unknown_variant(given: &str, known: &'static [&'static str]) -> Self {
        unknown(ErrorCode::UnknownId, "id", given, known)
    }
}
