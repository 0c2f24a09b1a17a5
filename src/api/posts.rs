//! The calls that write posts.

use serde_json::Value;

use super::Call;
use super::showing::{read_state, read_update};
use super::sign_up::read_invitation;
use crate::base::format::StoredType;
use crate::base::input;
use crate::links::fragment::decode_state;
use crate::links::stored;
use crate::prelude::*;
use crate::text::same_name;
use crate::turns::{self, Game, PostOptions, ReminderOptions};

pub(super) fn render_posts<G: Game>(call: &Call) -> Result<Vec<String>> {
    let value = call.argument(0);
    let found = stored::expect(
        value,
        &[StoredType::Update, StoredType::View, StoredType::Game, StoredType::Invitation],
    )?;
    let options: PostOptions = input::read(call.argument(1))?;
    check_link::<G>(&options.link, options.audience.as_deref()).at("link")?;
    check_link::<G>(&options.position_link, options.audience.as_deref()).at("positionLink")?;
    match found {
        StoredType::Update => {
            let (before, report, after) = read_update::<G>(value)?;
            turns::render_posts(&after, Some((&before, &report)), &options)
        }
        StoredType::Invitation => read_invitation(value)?.posts::<G>(&options),
        _ => turns::render_posts(&read_state::<G>(value)?, None, &options),
    }
}

pub(super) fn render_reminder<G: Game>(call: &Call) -> Result<String> {
    let options: ReminderOptions = input::read(call.argument(1))?;
    check_link::<G>(&options.link, None).at("link")?;
    turns::render_reminder(&read_state::<G>(call.argument(0))?, &options)
}

/// Refuses a link that would show the audience what the post itself keeps from them. One that holds no game, such as
/// a shortened one, cannot be judged.
pub(super) fn check_link<G: Game>(link: &Option<String>, audience: Option<&str>) -> Result<()> {
    let Some(value) = link.as_deref().and_then(|link| decode_state(link).ok()) else { return Ok(()) };
    if matches!(stored::type_of(&value), Ok(StoredType::Game | StoredType::Campaign)) {
        fail!(NotInView, "This link holds the whole game, with its secret dice. Post the link of a view.");
    }
    if matches!(stored::type_of(&value), Ok(StoredType::Empire | StoredType::Organiser)) {
        fail!(
            NotInView,
            "This link holds a whole file, with its secret dice. Post the link of the galaxy or of the post."
        );
    }
    let holder = value.get("next").unwrap_or(&value).get("viewer").and_then(Value::as_str);
    match holder {
        Some(holder) if !G::OPEN_BOARD && !audience.is_some_and(|reader| same_name(reader, holder)) => {
            fail!(NotInView, "This link holds the secrets of {holder}, and the post is not for them alone.")
        }
        _ => Ok(()),
    }
}
