//! What a GM publishes on a forum or in a chat: a turn, a position, a call for players and a reminder.

mod bulletin;
mod frame;
mod notice;
mod opening;
mod options;
mod reminder;
mod standings;
mod turn;

pub use bulletin::{Bulletin, Weight};
pub use notice::{Notice, render_notice};
pub use opening::{Sketch, render_sign_up};
pub use options::{PostForm, PostOptions, ReminderOptions};
pub use reminder::render_reminder;

use super::{Game, Report, State};
use crate::prelude::*;

/// The messages to post, in order. With `last`, the view before a turn and its report, they tell of that turn, which
/// led to `state`. Without it they open the game.
pub fn render_posts<G: Game>(
    state: &State<G>,
    last: Option<(&State<G>, &Report)>,
    options: &PostOptions,
) -> Result<Vec<String>> {
    match last {
        Some((before, report)) => turn::render(before, report, state, options),
        None => opening::render(state, options),
    }
}
