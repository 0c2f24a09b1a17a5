//! How large an argument may be.

use serde_json::Value;

use crate::base::input;
#[cfg(feature = "turns")]
use crate::base::limits;
use crate::links::fragment as link;
use crate::prelude::*;

/// Parses an argument of the call `name`, within its limit.
pub(super) fn parse(name: &str, json: &str) -> Result<Value> {
    #[cfg(feature = "turns")]
    if json.len() > limits::STATE_BYTES && READ_REPORTS.contains(&name) {
        return parse_record(name, json);
    }
    check(name, json).and_then(|()| input::parse(json))
}

pub(super) fn check(name: &str, json: &str) -> Result<()> {
    // A link's text is longer than what it holds, and has a limit of its own.
    if name == "decodeState" { Ok(()) } else { link::check_size(json.len()) }
}

/// The calls that take a report, or a value with reports in it.
#[cfg(feature = "turns")]
const READ_REPORTS: &[&str] = &[
    "auditCampaign",
    "auditTurn",
    "briefing",
    "checkGalaxy",
    "checkStored",
    "publicHistory",
    "renderPosts",
    "renderReport",
    "viewFor",
];

/// A lawful turn can make a report that is far larger than any state.
#[cfg(feature = "turns")]
fn parse_record(name: &str, json: &str) -> Result<Value> {
    if json.len() > limits::RECORD_BYTES {
        fail!(
            OverLimit,
            "The limit is {} MiB in a turn's record, and this has more.",
            limits::RECORD_BYTES >> 20
        );
    }
    let value = input::parse(json)?;
    if name != "checkGalaxy" && !["events", "report", "turns"].iter().any(|key| value.get(key).is_some()) {
        check(name, json)?;
    }
    Ok(value)
}
