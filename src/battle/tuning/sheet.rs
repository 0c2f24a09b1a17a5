//! The list of a game's changeable numbers, each with its place, its name and its bounds.

use core::ops::RangeInclusive;

use crate::prelude::*;

/// One number of a game's tables that a GM may change.
#[apply(output)]
#[non_exhaustive]
pub struct TableNumber {
    /// Its keys within `houseRules.tables`, with dots between. A key of digits is a place in a list, from 0.
    pub path: String,
    /// The heading of the table that shows it.
    pub table: &'static str,
    /// The name of its row; empty for a number that stands alone.
    pub row: String,
    /// The name of its column, or its own.
    pub name: String,
    pub value: i32,
    pub standard: i32,
    pub min: i32,
    pub max: i32,
    /// Whether it can change a battle.
    pub in_battles: bool,
    /// Whether it is a price or a limit that changes no battle, but that advice for a battle goes by.
    pub in_advice: bool,
}

impl TableNumber {
    pub(crate) fn differs(&self) -> bool {
        self.value != self.standard
    }

    /// "Cost (army)", or the name of one that stands alone.
    pub(crate) fn full_name(&self) -> String {
        if self.row.is_empty() { self.name.clone() } else { format!("{} ({})", self.name, self.row) }
    }
}

/// A field that holds a number of the tables. Its bounds see to it that the number fits.
pub(crate) trait Slot {
    fn get(&self) -> i32;
    fn set(&mut self, value: i32);
}

impl<T: Copy + Default + TryFrom<i32> + TryInto<i32>> Slot for T {
    fn get(&self) -> i32 {
        (*self).try_into().unwrap_or_default()
    }

    fn set(&mut self, value: i32) {
        *self = value.try_into().unwrap_or_default();
    }
}

/// Written from the top down: a table, its rows, and each row's cells.
pub struct Sheet<'a> {
    pub(crate) language: Language,
    table: &'static str,
    /// The path and the name of the row being written.
    row: (String, String),
    pub(super) cells: Vec<(TableNumber, &'a mut dyn Slot)>,
}

impl<'a> Sheet<'a> {
    pub(super) fn new(language: Language) -> Self {
        Self { language, table: "", row: Default::default(), cells: Vec::new() }
    }

    /// Begins a table. Until a row is begun, its cells stand alone and their keys are whole paths.
    pub(crate) fn table(&mut self, heading: &'static str) {
        (self.table, self.row) = (heading, Default::default());
    }

    /// Begins the row that `describeGame`'s tables have under `id` in `list`.
    pub(crate) fn row(&mut self, list: &str, id: &str, name: &str) {
        self.row = (format!("{list}.{id}."), name.into());
    }

    /// A number that only the campaign uses.
    pub(crate) fn cell(
        &mut self,
        key: &str,
        name: &str,
        slot: &'a mut dyn Slot,
        bounds: RangeInclusive<i32>,
    ) {
        let (value, (min, max)) = (slot.get(), bounds.into_inner());
        let (path, row, name) = (format!("{}{key}", self.row.0), self.row.1.clone(), name.into());
        let (table, standard) = (self.table, value);
        let (in_battles, in_advice) = (false, false);
        self.cells.push((
            TableNumber { path, table, row, name, value, standard, min, max, in_battles, in_advice },
            slot,
        ));
    }

    /// A number that can change a battle.
    pub(crate) fn battle_cell(
        &mut self,
        key: &str,
        name: &str,
        slot: &'a mut dyn Slot,
        bounds: RangeInclusive<i32>,
    ) {
        self.cell(key, name, slot, bounds);
        if let Some((number, _)) = self.cells.last_mut() {
            number.in_battles = true;
        }
    }

    /// Marks the cells that `write` adds as ones that advice for a battle goes by.
    pub(crate) fn for_advice(&mut self, write: impl FnOnce(&mut Self)) {
        let before = self.cells.len();
        write(self);
        self.cells.iter_mut().skip(before).for_each(|(number, _)| number.in_advice = true);
    }

    /// These numbers, each with what the same cell holds on the `standard` sheet.
    pub(super) fn beside(self, standard: Sheet) -> Vec<TableNumber> {
        let pairs = self.cells.into_iter().zip(standard.cells);
        pairs.map(|((own, _), (standard, _))| TableNumber { standard: standard.value, ..own }).collect()
    }
}
