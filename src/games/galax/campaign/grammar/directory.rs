//! The ways in which a player names one ship: `Fighter #3`, `F3`, `the station`, `Cruiser ISS Valiant`.

use super::tokens::{is_tight, sees_hex};
use crate::games::galax::campaign::fault::Unclear;
use crate::games::galax::campaign::ship::Ship;
use crate::games::galax::campaign::world::World;
use crate::games::galax::tables::{HULLS, Hull};
use crate::prelude::*;
use crate::text::{Cursor, Kind, Names, Problem, fold};

/// One side's ships, or all the others'. A ship is its place in the world's list.
pub struct Directory<'a> {
    pub names: Names<usize>,
    entries: Vec<Entry<'a>>,
}

pub struct Entry<'a> {
    pub place: usize,
    pub ship: &'a Ship,
    /// The two parts of a name such as "Escort 2", whose word is one for its hull. The word is empty in any other.
    word: String,
    pub number: Option<u32>,
}

/// "dd" and 2 from `dd2`.
fn split_number(text: &str) -> Option<(&str, u32)> {
    let word = text.trim_end_matches(|c: char| c.is_ascii_digit());
    let number = text.get(word.len()..)?.parse().ok()?;
    Some((word.trim_end_matches([' ', '#', '-']), number)).filter(|(word, _)| !word.is_empty())
}

fn stands_for(word: &str, hull: Hull) -> bool {
    hull.name().starts_with(word) || hull.row().words.split('|').any(|known| known == word)
}

/// The start of just one hull's name, before a number: "Dest 1".
fn read_shortened(cursor: &mut Cursor) -> Option<Hull> {
    const SHORTEST: usize = 4;
    let start = cursor.take(|token| Some(&token.text).filter(|text| text.len() >= SHORTEST))?;
    let mut hulls = HULLS.iter().filter(|row| row.name.starts_with(start.as_str()));
    let hull = hulls.next()?.id;
    (hulls.next().is_none() && !sees_hex(cursor) && { *cursor }.digits().is_some()).then_some(hull)
}

impl<'a> Directory<'a> {
    pub fn new(world: &'a World, holds: impl Fn(&Ship) -> bool) -> Self {
        let mut directory = Self { names: Names::default(), entries: Vec::new() };
        for (place, ship) in world.ships.iter().enumerate().filter(|(_, ship)| holds(ship)) {
            let name = fold(&ship.name);
            let (word, number) = split_number(&name).filter(|(word, _)| stands_for(word, ship.hull)).unzip();
            directory.names.add(&ship.name, place);
            directory.entries.push(Entry { place, ship, word: word.unwrap_or_default().into(), number });
        }
        directory
    }

    pub fn entry(&self, ship: usize) -> Option<&Entry<'a>> {
        self.entries.get(self.entries.binary_search_by_key(&ship, |entry| entry.place).ok()?)
    }

    pub fn all_that(&self, holds: impl Fn(&Entry) -> bool) -> Vec<usize> {
        self.entries.iter().filter(|entry| holds(entry)).map(|entry| entry.place).collect()
    }

    /// Steps over what names a ship, or seems to, and returns all that it could be.
    pub fn find(&self, cursor: &mut Cursor) -> Option<Vec<usize>> {
        let start = *cursor;
        let named = self.names.read(cursor);
        let mut by_hull = start;
        match self.find_by_hull(&mut by_hull) {
            Some(found)
                if named.is_empty() || (!found.is_empty() && by_hull.position() > cursor.position()) =>
            {
                *cursor = by_hull;
                Some(found)
            }
            _ => (!named.is_empty()).then_some(named),
        }
    }

    /// `Frigate 2`, `DD-2`, `D2`, `the destroyer Viper` or just `destroyer`.
    fn find_by_hull(&self, cursor: &mut Cursor) -> Option<Vec<usize>> {
        cursor.peek().filter(|token| token.kind == Kind::Word && token.text.len() > 1)?;
        let is_definite = cursor.back(1).until(cursor).sees("the|my");
        let Some(hull) = Hull::read(cursor).or_else(|| cursor.attempt(read_shortened)) else {
            return cursor.take(|token| {
                let (letters, number) = split_number(&token.text)?;
                let named = HULLS.iter().find(|row| row.words.split('|').any(|word| word == letters));
                let fits = |it: &Entry| match named {
                    Some(row) => row.id == it.ship.hull,
                    None => it.word.starts_with(letters) || stands_for(letters, it.ship.hull),
                };
                let found = self.all_that(|it| it.number == Some(number) && fits(it));
                // "T2" is the turn, to one who has no such transport.
                let is_hull = letters != "t" && HULLS.iter().any(|row| stands_for(letters, row.id));
                (!found.is_empty() || is_hull).then_some(found)
            });
        };
        let is_of_hull = |ship: &usize| self.entry(*ship).is_some_and(|it| it.ship.hull == hull);
        let named = cursor.attempt(|cursor| self.names.read(cursor).into_iter().find(is_of_hull));
        let numbered = |cursor: &mut Cursor| {
            cursor.eat(if cursor.sees("-") && is_tight(cursor) { "-" } else { "number|no .|nr" });
            let number = if sees_hex(cursor) { None } else { cursor.number() }?;
            let found = self.all_that(|it| it.ship.hull == hull && it.number == Some(number));
            // "Move the battleship 2 hexes", "swing the carrier one facing to port".
            let counts = cursor.sees("hex|hexes|hexside*|facings|facing to|facing left|facing right");
            let may_count =
                if found.is_empty() { counts || cursor.sees("forward|ahead") } else { counts && is_definite };
            (!may_count).then_some(found)
        };
        let found = named.map(|ship| vec![ship]).or_else(|| cursor.attempt(numbered));
        Some(found.unwrap_or_else(|| self.all_that(|it| it.ship.hull == hull)))
    }

    /// The one ship among those that the words from `start` to `end` could mean.
    pub fn only(&self, found: &[usize], start: &Cursor, end: &Cursor) -> Result<usize, Problem> {
        let typed = end.typed_since(start);
        let names = |ship: &usize| self.entry(*ship).map(|entry| entry.ship.name.as_str());
        let unclear = match found {
            [ship] => return Ok(*ship),
            [] => Unclear::UnknownShip { typed, known: self.names.all().collect() },
            _ => Unclear::WhichShip { typed, among: found.iter().filter_map(names).collect() },
        };
        let ships = found.iter().filter_map(names).map(String::from).collect();
        Err(unclear.at(end.span_since(start)).offering(ships))
    }
}
