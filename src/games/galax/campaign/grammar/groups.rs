//! Ships that are named together: `Fighters 1-3`, `Destroyer 1 and 2`, `all fighters`, `the others`.

use super::Orders;
use super::directory::Entry;
use super::tokens::{is_tight, read_count, sees_hex};
use super::vocabulary::{Term, Verb, Word, verb_of};
use crate::games::galax::campaign::fault::Unclear;
use crate::games::galax::tables::Hull;
use crate::orders::forms::{Filled, Link};
use crate::prelude::*;
use crate::text::Cursor;

const AND: &str = "and|&|+|, and";
const EVERY_SHIP: &str = "all|all ships|all my ships|all of my ships|all units|every ship|each ship|everyone|everybody|\
    the fleet|whole fleet|the whole fleet|entire fleet|the entire fleet";
const OTHER_SHIPS: &str = "all other ships|all others|all the others|the others|other ships|every other ship|\
    everyone else|everybody else|the rest|all the rest|all remaining ships|remaining ships|the rest of the fleet|\
    rest of the fleet|rest of fleet|all my other ships|all the other ships";

/// Ships, and whether they were named as a kind and not one by one.
pub type Group = (Vec<usize>, bool);

impl Orders<'_> {
    /// On an error the cursor stays.
    pub(super) fn read_group(&self, cursor: &mut Cursor) -> Filled<Option<Group>> {
        let (start, mut by_kind, mut by_ship) = (*cursor, *cursor, *cursor);
        let is_name = !self.own.names.read(&mut by_ship).is_empty();
        let kind = self.read_kind(&mut by_kind).transpose();
        if let Some(kind) = kind
            && (!is_name || by_kind.position() > by_ship.position())
        {
            return kind.inspect(|_| *cursor = by_kind).map(Some);
        }
        by_ship = start;
        let Some(found) = self.own.find(&mut by_ship) else { return Ok(None) };
        let first = self.own.only(&found, &start, &by_ship)?;
        let ships = self.read_sisters(&mut by_ship, first, &start)?;
        *cursor = by_ship;
        Ok(Some((ships, false)))
    }

    fn read_kind(&self, cursor: &mut Cursor) -> Filled<Option<Group>> {
        let start = *cursor;
        let every = cursor.eat("all|every|each|both");
        cursor.skip("of|the|my|our|its|her|carried");
        let count = if every || start.sees("the") { cursor.number() } else { None };
        let Some(hull) = Hull::read(cursor) else {
            *cursor = start;
            return Ok(self.read_fleet(cursor).map(|ships| (ships, true)));
        };
        let is_plural = cursor.previous().is_some_and(|word| word.text.ends_with('s') && word.text.len() > 2);
        let mut after = *cursor;
        if let Some(first) = read_count(&mut after) {
            if !is_plural {
                return Ok(None);
            }
            // "All fighters 2 R" lists no ships.
            if !every || after.sees(AND) {
                *cursor = after;
                return self.read_numbers(cursor, hull, first, &start).map(|ships| Some((ships, false)));
            }
        }
        let ships = self.own.all_that(|it| it.ship.hull == hull);
        match count {
            _ if !every && !is_plural => Ok(None),
            _ if ships.is_empty() => self.own.only(&ships, &start, cursor).map(|_| None),
            Some(count) if count as usize != ships.len() => Ok(None),
            _ => Ok(Some((ships, true))),
        }
    }

    /// Not the "all" of "all lasers" or "all right", nor "the rest at 0412".
    fn read_fleet(&self, cursor: &mut Cursor) -> Option<Vec<usize>> {
        let start = *cursor;
        let are_others = cursor.choose(&[(EVERY_SHIP, false), (OTHER_SHIPS, true)])?;
        let may_be_weapons = cursor.previous().is_some_and(|word| word.text == "all" || word.text == "rest");
        let is_of_weapons = match self.next_term(cursor) {
            Some(Term::Link(Link::On | Link::To) | Term::Word(Word::Hex(_))) => true,
            next => {
                next.is_some_and(|next| verb_of(next) == Some(Verb::Fire) && next != Term::Verb(Verb::Fire))
            }
        };
        // After ships that were named, ", all straight ahead" may mean just those.
        let sums_up = start.back(1).sees(", all") && cursor.position() == start.position() + 1;
        if start.sees("all right|all stop|all ahead !|all ahead full")
            || (may_be_weapons && is_of_weapons)
            || (sums_up && !self.past.commanded.is_empty())
        {
            return None;
        }
        let is_other = |it: &Entry| !self.past.commanded.contains(&it.place) && it.ship.carried_by.is_none();
        Some(self.own.all_that(|it| !are_others || is_other(it)))
    }

    /// A ship and those that follow by number alone: `Destroyer 1 and 2`, `DD1, 2:`, but not `Fighter 3, 2 R`.
    fn read_sisters(&self, cursor: &mut Cursor, first: usize, start: &Cursor) -> Filled<Vec<usize>> {
        let Some(Entry { ship, number: Some(number), .. }) = self.own.entry(first) else {
            return Ok(vec![first]);
        };
        if !cursor.sees(",|/|-|and|&|+|to|through") {
            return Ok(vec![first]);
        }
        let mut end = *cursor;
        let listed = self.read_numbers(&mut end, ship.hull, *number, start);
        let is_joined = cursor.until(&end).finds(AND);
        let are_shots = matches!(self.next_term(&end), Some(Term::Word(Word::Weapon(_) | Word::Weapons(_))));
        if end.position() > cursor.position() && (self.sees_verb(&end) || (is_joined && !are_shots)) {
            *cursor = end;
            return listed;
        }
        let is_count = are_shots || end.sees("r|l|f|- r|- l|- f|, r|, l|hex*|forward|fwd|ahead|x");
        if listed.is_err() || (is_count && !is_joined && !cursor.sees("/")) {
            return Ok(vec![first]);
        }
        Err(Unclear::ShipOrCount.at(end.span_since(start)))
    }

    /// A list of two or more, from after its first number.
    fn read_numbers(
        &self,
        cursor: &mut Cursor,
        hull: Hull,
        first: u32,
        start: &Cursor,
    ) -> Filled<Vec<usize>> {
        let (mut ranges, mut next, mut is_closed) = (Vec::new(), Some(first), false);
        while let Some(first) = next {
            let last = self.number_after(cursor, "-|to|through").unwrap_or(first);
            // Ships are lost, so only the ends of a range need be there.
            for end in [first, last] {
                self.own.only(
                    &self.own.all_that(|it| it.ship.hull == hull && it.number == Some(end)),
                    start,
                    cursor,
                )?;
            }
            ranges.push(first.min(last)..=last.max(first));
            let is_last = cursor.sees(AND);
            let link = if is_closed || is_last { AND } else { ",|/" };
            next = cursor.attempt(|it| self.number_after(it, link).filter(|next| is_last || *next > last));
            is_closed |= is_last;
        }
        let is_listed = |number| ranges.iter().any(|range| range.contains(&number));
        let ships = self.own.all_that(|it| it.ship.hull == hull && it.number.is_some_and(is_listed));
        if ships.len() < 2 { Err(Unclear::ShipOrCount.at(cursor.span_since(start))) } else { Ok(ships) }
    }

    /// A spaced dash or slash may set off a move: `Fighter 3 - 2 R`.
    fn number_after(&self, cursor: &mut Cursor, link: &str) -> Option<u32> {
        let surely_links = !cursor.sees("-|/") || is_tight(cursor);
        cursor.attempt(|cursor| {
            let number = (cursor.eat(link) && !sees_hex(cursor)).then(|| cursor.number())??;
            (surely_links || cursor.sees(":|move")).then_some(number)
        })
    }
}
