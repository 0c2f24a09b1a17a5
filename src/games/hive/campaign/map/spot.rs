//! A hex of the map, and its name.

use core::fmt;

use crate::base::hex::{Direction, Hex};
use crate::games::hive::tables::{COLUMNS, ROWS};
use crate::prelude::*;
use crate::text::excerpt;

pub const HEXES: usize = (COLUMNS * ROWS) as usize;

/// Written like `C4`. Spots are ordered by column and then row.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(try_from = "String", into = "String")]
pub struct Spot(u16);

impl Spot {
    /// Counting from 0, and wrapping.
    pub fn at(column: i32, row: i32) -> Self {
        Self(column.rem_euclid(COLUMNS.into()) as u16 * ROWS + row.rem_euclid(ROWS.into()) as u16)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..HEXES as u16).map(Self)
    }

    pub fn parse(name: &str) -> Option<Self> {
        let (letter, digits) = name.split_at_checked(1)?;
        let column = letter.chars().next()?.to_digit(36)?.checked_sub(10)?;
        let row =
            digits.parse::<u16>().ok().filter(|row| (1..=ROWS).contains(row) && !digits.starts_with('+'))?;
        Some(Self(column as u16 * ROWS + row - 1))
    }

    /// The sentence on a name that is no hex's.
    pub fn unknown(name: &str) -> String {
        format!("There is no hex \"{}\": columns run from A to Z, and rows from 1 to {ROWS}.", excerpt(name))
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn column(self) -> usize {
        (self.0 / ROWS).into()
    }

    pub fn row(self) -> usize {
        (self.0 % ROWS).into()
    }

    fn hex(self) -> Hex {
        Hex::new(self.column() as i32, self.row() as i32)
    }

    #[must_use]
    pub fn step(self, direction: Direction) -> Self {
        let Hex { column, row } = self.hex().step(direction);
        Self::at(column, row)
    }

    pub fn neighbours(self) -> [Self; 6] {
        Direction::ALL.map(|direction| self.step(direction))
    }

    pub fn touches(self, other: Self) -> bool {
        self.neighbours().contains(&other)
    }

    /// The shortest way, across the edges or not.
    pub fn distance(self, other: Self) -> u32 {
        let (from, to) = (self.hex(), other.hex());
        let (columns, rows) = (i32::from(COLUMNS), i32::from(ROWS));
        let column = from.column + (to.column - from.column + columns / 2).rem_euclid(columns) - columns / 2;
        let by_row = |row| from.distance(Hex::new(column, row));
        by_row(to.row).min(by_row(to.row - rows)).min(by_row(to.row + rows))
    }

    /// Every hex at most `radius` away, the nearest first.
    pub fn within(self, radius: u32) -> Vec<Self> {
        let mut near = self.hex().within(radius);
        near.sort_by_key(|hex| self.hex().distance(*hex));
        near.into_iter().map(|hex| Self::at(hex.column, hex.row)).collect()
    }

    /// The other hexes that are at most `most` steps away over `passable` ones, each with its steps, the nearest first.
    pub(crate) fn walk(self, most: u32, passable: &dyn Fn(Self) -> bool) -> Vec<(Self, u32)> {
        let (mut found, mut done) = (vec![(self, 0)], 0);
        while let Some(&(hex, steps)) = found.get(done).filter(|(_, steps)| *steps < most) {
            for next in hex.neighbours() {
                if passable(next) && found.iter().all(|(known, _)| *known != next) {
                    found.push((next, steps + 1));
                }
            }
            done += 1;
        }
        found.split_off(1)
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}{}", char::from(b'A' + self.column() as u8), self.row() + 1)
    }
}

impl From<Spot> for String {
    fn from(hex: Spot) -> Self {
        hex.to_string()
    }
}

impl TryFrom<String> for Spot {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        Self::parse(name.trim()).ok_or_else(|| Self::unknown(&name))
    }
}
