//! The calls on a game without a GM.

use super::showing::read_state;
use super::{Call, Reply};
use crate::base::input;
use crate::links;
use crate::prelude::*;
use crate::turns::{self, Game};

#[derive(Clone, Copy, strum::EnumString)]
#[strum(serialize_all = "camelCase")]
pub(super) enum AtTable {
    WithoutGm,
    IsWithoutGm,
    SealTurn,
    OpenTurn,
    ReadThread,
    GoOnWithout,
    LeaveGame,
}

#[derive(Default, serde::Deserialize)]
#[serde(deny_unknown_fields)]
struct SealOptions {
    thread: Option<String>,
}

#[derive(Default, serde::Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct VoteOptions {
    for_good: Option<bool>,
}

pub(super) fn at_table<G: Game, R: Reply>(which: AtTable, call: &Call) -> Result<R> {
    let view = read_state::<G>(call.argument(0))?;
    let player = || call.text(1, "player");
    Ok(match which {
        AtTable::WithoutGm => R::of(&turns::without_gm(&view)?),
        AtTable::IsWithoutGm => R::of(&turns::is_without_gm(&view)),
        AtTable::SealTurn => {
            let thread = call.options::<SealOptions>(3)?.thread.unwrap_or_default();
            R::of(&links::seal_turn(&view, player()?, call.text(2, "orders")?, &thread, call.fresh())?)
        }
        AtTable::OpenTurn => {
            let secret = input::read(call.argument(1)).at("secret")?;
            R::of(&links::open_turn(&view, &secret, call.text(2, "thread")?)?)
        }
        AtTable::ReadThread => R::verbatim(&links::read_thread(&view, call.text(1, "thread")?)?),
        AtTable::GoOnWithout => {
            let for_good = call.options::<VoteOptions>(3)?.for_good.unwrap_or_default();
            R::of(&links::go_on_without(&view, player()?, call.text(2, "absent")?, for_good)?)
        }
        AtTable::LeaveGame => R::of(&links::leave_game(&view, player()?)?),
    })
}
