//! The campaign in English.

mod briefing;
mod faults;
mod hints;
mod labels;
mod readings;
mod report;
mod sketch;
mod unread;

pub use briefing::{Voice, idle_line};
pub use faults::problem;
pub use hints::why;
pub use labels::label;
pub use readings::reading;
pub use report::tell;
pub use sketch::sketch;
pub use unread::{Need, Unread};

use crate::prelude::*;
use crate::text::words::counted;

fn credits(sum: impl Into<i64>) -> String {
    counted(sum.into().unsigned_abs(), "credit", "credits")
}
