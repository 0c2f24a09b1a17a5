//! The links in a message or a whole thread.

use serde_json::Value;

use super::fragment;
use crate::base::error::Refusal;
use crate::prelude::*;

/// A link's value, or why it does not open.
#[apply(output)]
#[non_exhaustive]
pub struct FoundLink {
    /// Where the link starts, from 1.
    pub line: u32,
    pub value: Option<Value>,
    pub refusal: Option<Refusal>,
}

/// Each value once, and each link that does not open.
pub fn find_links(text: &str) -> Vec<FoundLink> {
    let mut found: Vec<FoundLink> = Vec::new();
    for (line, link) in fragment::split_links(text) {
        match fragment::decode_state(link) {
            Ok(value) if found.iter().all(|earlier| earlier.value.as_ref() != Some(&value)) => {
                found.push(FoundLink { line, value: Some(value), refusal: None });
            }
            Err(error) if !error.is(ErrorCode::NotALink) => {
                found.push(FoundLink { line, value: None, refusal: Some((*error).clone()) });
            }
            _ => {}
        }
    }
    found
}
