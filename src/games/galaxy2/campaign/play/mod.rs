//! Playing a day. Resolution plays it on the whole game with dice. Validation and the bots play one empire's part
//! of it, by the same code, on that empire's view and without dice.

/// Returns a [`Fault`] with a code, a formatted message and, after `=>`, the fix.
macro_rules! refuse {
    ($code:literal, $($message:expr),+ $(=> $($fix:expr),+)?) => {
        return Err(Fault::new($code, format_args!($($message),+))$(.fix(format_args!($($fix),+)))?)
    };
}

mod actor;
mod battles;
mod choices;
mod collection;
mod conquest;
mod day;
mod declarations;
mod evening;
mod expansion;
mod military;
mod recon;
mod sheet;
mod trade;

pub use actor::Actor;
pub use day::Day;
pub use sheet::Sheet;

use super::State;
use super::event::{Event, Stage};
use crate::orders::Validation;
use crate::prelude::*;
use crate::turns::{PlayerId, Submitted, Turn};

/// Ruling 14.
pub fn resolve(state: &mut State, submissions: &[Submitted], turn: &mut Turn) -> Result<()> {
    let mut sheets: Vec<Sheet> =
        submissions.iter().map(|it| Sheet::read(state, it.player, it.text)).collect();
    let mut day = Day::new(state, Some(&mut turn.dice));
    day.dawn();
    sheets.iter_mut().for_each(|sheet| day.actor(sheet).answer());

    day.announce(Event::Stage(Stage::Battles));
    day.fight_battles();

    day.announce(Event::Stage(Stage::Orders));
    for (sheet, submitted) in sheets.iter_mut().zip(submissions) {
        sheet.read_again(day.state, submitted.text);
        day.actor(sheet).take_turn();
    }
    day.owe_missed_days(submissions);

    day.announce(Event::Stage(Stage::Declarations));
    day.starve_blockaded();
    sheets.iter_mut().for_each(|sheet| day.actor(sheet).declare());

    day.announce(Event::Stage(Stage::Evening));
    day.end();

    for (audience, event) in day.finish()? {
        turn.tell(audience, &event);
    }
    sheets.into_iter().for_each(|sheet| turn.played(sheet.player, sheet.validation));
    Ok(())
}

/// One empire's day, as far as its view can tell.
pub fn foresee(mut view: State, player: PlayerId, text: &str) -> Validation {
    let mut sheet = Sheet::read(&view, player, text);
    let mut day = Day::new(&mut view, None);
    let mut actor = day.actor(&mut sheet);
    actor.answer();
    actor.check_waiting_attacks();
    actor.doubt_battles();
    actor.take_turn();
    actor.declare();
    sheet.validation
}
