//! What happened to an empire, what threatens it, and what it leaves without an order.

mod bulletin;
mod news;
mod threats;

pub use bulletin::bulletin;
pub use news::news;
pub use threats::{Peril, threats};

use super::empire::Stock;
use super::fault::Warning;
use super::plan::unused;
use super::words::Wording;
use crate::games::galaxy2::Galaxy2;
use crate::prelude::*;
use crate::turns::{Draft, Note};

pub fn idle(draft: &Draft<Galaxy2>) -> Vec<Note> {
    let wording = Wording::new(draft.view, Some(draft.player));
    let (unused, empire) =
        (unused(draft.view.clone(), draft.player, draft.text), &draft.view.world[draft.player]);
    let mut notes = Vec::new();
    for warning in &unused.attacks {
        if let Warning::Unanswered { site, .. } = warning {
            notes.push(Note::new(wording.doubt(warning), vec![wording.site(site)]));
        }
    }
    for (operation, left) in unused.operations {
        let hosts = empire.planets.iter().filter(|planet| planet.count(operation.building()) > 0);
        notes.push(Note::new(operation.unused(left), hosts.map(|planet| planet.name.clone()).collect()));
    }
    let lists = [
        (Wording::idle_forces(&unused.forces), unused.forces),
        (Wording::idle_planets(&unused.planets), unused.planets),
        (wording.ungrown_planets(&unused.ungrown), unused.ungrown),
    ];
    for (text, names) in lists.into_iter().filter(|(_, names)| !names.is_empty()) {
        notes.push(Note::new(text, names));
    }
    if unused.stock != Stock::default() {
        notes.push(Note::new(Wording::unspent(unused.stock), Vec::new()));
    }
    notes
}
