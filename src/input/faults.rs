//! The wording of faults in the shape of an argument.

use core::fmt;

use serde::de;
use serde_json::Value;

use crate::prelude::*;
use crate::text::{excerpt, nearest};

pub fn wrong_type(found: &Value, wanted: &str) -> Error {
    let found = match found {
        Value::Null => return Error::new("missing-value", format!("Nothing is given here. Give {wanted}.")),
        Value::String(text) => format!("the text \"{}\"", excerpt(text)),
        Value::Array(_) => "a list".into(),
        Value::Object(_) => "an object".into(),
        plain => crate::data::to_json(plain),
    };
    Error::new("wrong-type", format!("This must be {wanted}, not {found}."))
}

/// `given` is no known `what`; offers the nearest that is, or else all of them.
pub fn unknown(code: &'static str, what: &str, given: &str, known: &[&str]) -> Error {
    let offer = match nearest(given, known.iter().copied()) {
        Some(near) => format!("Did you mean \"{near}\"?"),
        None if known.is_empty() => "None is allowed here.".into(),
        None => format!("The choices are: {}.", known.join(", ")),
    };
    Error::new(code, format!("There is no {what} \"{}\". {offer}", excerpt(given)))
}

impl de::Error for Error {
    fn custom<T: fmt::Display>(message: T) -> Self {
        Self::new("invalid-value", message.to_string())
    }

    /// The reader checks each type before it visits, so this is left to types that take any value.
    #[inline(always)]
    fn invalid_type(_: de::Unexpected, _: &dyn de::Expected) -> Self {
        fixed("wrong-type", "This is the wrong kind of value.")
    }

    /// Fields are read by position, so this is how a struct says that the next one is missing.
    #[inline(always)]
    fn invalid_length(_: usize, _: &dyn de::Expected) -> Self {
        fixed("missing-key", "This key is required.")
    }

    /// Whole numbers are checked before they are visited, so only [`super::at_most`] reports a value.
    fn invalid_value(_: de::Unexpected, most: &dyn de::Expected) -> Self {
        Self::new("over-limit", format!("This is too large: the limit is {most}."))
    }

    fn unknown_variant(given: &str, known: &'static [&'static str]) -> Self {
        unknown("unknown-id", "id", given, known)
    }
}

#[inline(never)]
pub fn fixed(code: &'static str, message: &str) -> Error {
    Error::new(code, message.into())
}
