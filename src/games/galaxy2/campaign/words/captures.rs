//! How a planet fell when no battle tells it. Proofs hash a day's events, so this is read from those that there are.

use super::Wording;
use crate::games::galaxy2::campaign::event::Event;
use crate::games::galaxy2::campaign::knowledge::{Happening, News};
use crate::prelude::*;

impl Wording<'_> {
    /// The sentence for one of the `day`'s events, with what those before it add.
    pub fn sentence_among(&self, event: &Event, day: &[Event]) -> String {
        match self.walkover(event, day) {
            Some(how) => format!("{} {how}", self.sentence(event)),
            None => self.sentence(event),
        }
    }

    /// For the two empires that it concerns.
    fn walkover(&self, event: &Event, day: &[Event]) -> Option<String> {
        let Event::News(capture @ News { what: Happening::Captured, player, against, site, .. }) = event
        else {
            return None;
        };
        let reader = self.me.filter(|me| me == player || me == against)?;
        let before = day.get(..day.iter().position(|other| core::ptr::eq(other, event))?)?;
        // A GM's transfer is in no stage of a day.
        let stage = before.get(before.iter().rposition(|other| matches!(other, Event::Stage(_)))?..)?;
        let won = News { what: Happening::ArmyWon, renamed: None, ..capture.clone() };
        if stage.contains(&Event::News(won)) {
            return None;
        }
        if reader == *player {
            return Some("No army stood on it, so yours landed without a battle.".into());
        }
        let (planet, captor) = (&site.planet, self.name(*player));
        Some(format!(
            "No army of yours stood on {planet}, so an army landed from a fleet of {captor} above it and met no battle."
        ))
    }
}
