//! A turn's events as a post, under the headings of the phases.

use super::phrases;
use crate::battle::{Sides, likelihood};
use crate::games::sectors::battle::words::{summary, working};
use crate::games::sectors::campaign::event::Event;
use crate::games::sectors::numbers::Numbers;
use crate::prelude::*;
use crate::text::document::Document;
use crate::turns::Roster;

pub fn report(events: &[Event], players: &Roster, numbers: &Numbers, language: Language, out: &mut Document) {
    let mut heading = None;
    for event in events {
        if let Some(phase) = event.phase().filter(|phase| heading.replace(*phase) != Some(*phase)) {
            out.section(format!("{}. {}", phase as u8, phrases(language).phase(phase)));
        }
        let sentence = super::event(event, players, numbers, language);
        if let Event::Battle { sides, fought, .. } = event {
            let names = Sides::by_role(|role| players.name(*sides.of(role)));
            out.subsection(sentence);
            out.tag(event.topic());
            working(fought, &names, language, out);
            out.strong(summary(fought, &names, language));
            out.lines(likelihood(fought, language).into_iter().collect());
        } else {
            out.item(sentence);
            out.tag(event.topic());
        }
    }
}
