//! What is said of a GM's own rules: in the guide, and at setup.

use crate::battle::tuning::Tunable;
use crate::games::galaxy2::numbers::Numbers;
use crate::orders::OrderForm;
use crate::prelude::*;

/// An entry of the guide that gives a standard number, and what it says where a GM has changed that.
struct Rewording {
    form: &'static str,
    numbers: fn(&Numbers) -> Vec<u32>,
    explanation: &'static str,
}

#[rustfmt::skip]
const REWORDINGS: [Rewording; 9] = [
    Rewording { form: "<planet>: collect", numbers: |it| it.yields.into(),
        explanation: "A planet yields its population less its buildings, times this game's rate for its type. Without an order it repeats its last split." },
    Rewording { form: "build <building>", numbers: |it| it.buildings.map(|row| row.minerals).into(),
        explanation: "Costs the minerals in this game's tables, and takes the planet's yield. Add \"named\" for a new army or fleet, or \"for\" to support one that lost its building." },
    Rewording { form: "grow <planet>", numbers: |it| vec![it.prices.growth],
        explanation: "1 population for the food in this game's tables, once a day on each planet." },
    Rewording { form: "research <technology>", numbers: |it| vec![it.prices.unique_discount],
        explanation: "Once for each laboratory, in order within a class. Each unique resource takes this game's discount off the cost." },
    Rewording { form: "switch to", numbers: |it| vec![it.prices.government],
        explanation: "Needs a capitol, and for each colonized planet the energy in this game's tables." },
    Rewording { form: "add <number>", numbers: |it| vec![it.prices.battalion, it.prices.squadron],
        explanation: "Costs the minerals in this game's tables, and the force turns green. A force does one operation a day." },
    Rewording { form: "move <number> pop", numbers: |it| vec![it.prices.migration],
        explanation: "Costs the energy in this game's tables." },
    Rewording { form: "<fleet> blockades", numbers: |it| vec![it.war.blockade_squadrons],
        explanation: "Needs a clear orbit, and for each population the squadrons in this game's tables. It goes on without orders." },
    Rewording { form: "if destroyed", numbers: |it| vec![it.war.new_force],
        explanation: "A destroyed force returns as a new one if its building stands." },
];

pub fn fit_to_tables(entry: &mut OrderForm, numbers: &Numbers) {
    let applies = |it: &&Rewording| {
        entry.form.starts_with(it.form) && (it.numbers)(numbers) != (it.numbers)(&Numbers::STANDARD)
    };
    if let Some(rewording) = REWORDINGS.iter().find(applies) {
        entry.explanation = rewording.explanation;
    }
}

/// The warning, and its remedy.
pub fn early_end(earliest: u32) -> (String, String) {
    let text = "A game of two empires often ends by day 4: one rush takes the other's only planet, or a few lucky finds make the winning share.";
    (text.into(), format!("Let nobody win before day {earliest}"))
}
