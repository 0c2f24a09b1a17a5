//! The ways in which a player names their own ships: `Fighter #3`, `F3`, `the station`, `Fighters 1-3`, `all fighters`.

use super::{fire, moves};
use crate::games::galax::campaign::ship::Ship;
use crate::games::galax::campaign::world::World;
use crate::games::galax::tables::{HULLS, Hull};
use crate::prelude::*;
use crate::text::{Cursor, Names, Problem, excerpt, fold};
use crate::turns::PlayerId;
use crate::words::joined;

const AND: &str = ",|and|&|+|, and";
const EVERY_SHIP: &str =
    "all|all ships|all my ships|every ship|everyone|everybody|the fleet|whole fleet|the whole fleet";
const OTHER_SHIPS: &str = "all other ships|all others|all the others|the others|other ships|every other ship|\
    everyone else|everybody else|the rest|all the rest|all remaining ships|remaining ships";
/// A message lists no more ships than this.
const MOST_LISTED: usize = 8;

pub struct Directory<'a> {
    names: Names<usize>,
    entries: Vec<Entry<'a>>,
}

struct Entry<'a> {
    place: usize,
    ship: &'a Ship,
    /// The two parts of a name such as "Escort 2", whose word is one for its hull.
    numbered: Option<(String, u32)>,
    /// Whether it has been addressed, and so is not one of "the others".
    addressed: bool,
}

/// Ships that were named together.
#[derive(Debug, Clone, Default)]
pub struct Group {
    pub ships: Vec<usize>,
    /// Named as a kind, as in `all fighters`, and not one by one.
    pub wholesale: bool,
}

/// "dd" and 2 from `dd2`.
fn split_number(text: &str) -> Option<(&str, u32)> {
    let word = text.trim_end_matches(|c: char| c.is_ascii_digit());
    let number = text.get(word.len()..)?.parse().ok()?;
    Some((word.trim_end_matches([' ', '#', '-']), number)).filter(|(word, _)| !word.is_empty())
}

fn stands_for(word: &str, hull: Hull) -> bool {
    hull.name().starts_with(word) || Hull::named(word) == Some(hull)
}

impl<'a> Directory<'a> {
    pub fn new(world: &'a World, player: PlayerId) -> Self {
        let mut directory = Self { names: Names::default(), entries: Vec::new() };
        for (place, ship) in world.fleet(player) {
            let name = fold(&ship.name);
            let numbered = split_number(&name).filter(|(word, _)| stands_for(word, ship.hull));
            directory.names.add(&ship.name, place);
            directory.entries.push(Entry {
                place,
                ship,
                numbered: numbered.map(|(word, number)| (word.into(), number)),
                addressed: false,
            });
        }
        directory
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.names.all()
    }

    pub fn all_that(&self, holds: &dyn Fn(&Ship) -> bool) -> Vec<usize> {
        self.entries.iter().filter(|entry| holds(entry.ship)).map(|entry| entry.place).collect()
    }

    pub fn tick_off(&mut self, ships: &[usize]) {
        for ship in ships {
            let at = self.entries.partition_point(|entry| entry.place < *ship);
            self.entries.get_mut(at).into_iter().for_each(|entry| entry.addressed = true);
        }
    }

    /// Steps over what a player notes about one ship, as far as it is true: `(cruiser)`, `at 0514 facing N`.
    pub fn skip_note(&self, cursor: &mut Cursor, ships: &[usize]) {
        let Some(Entry { ship, .. }) = self.entries.iter().find(|entry| ships == [entry.place]) else {
            return;
        };
        cursor.attempt(|cursor| {
            (cursor.eat("(") && Hull::read(cursor)? == ship.hull && cursor.eat(")")).then_some(())
        });
        cursor.attempt(|cursor| {
            cursor.skip("(|at|in|from|hex");
            (fire::sees_hex(cursor) && cursor.digits()? == ship.hex.0).then_some(())?;
            cursor.attempt(|cursor| {
                cursor.skip(",|facing|heading");
                cursor.choose(&moves::FACINGS).filter(|facing| *facing == ship.facing)
            });
            cursor.eat(")");
            // Before a weapon, its own hex is a target.
            (cursor.previous()?.text == ")" || !cursor.sees("with")).then_some(())
        });
    }

    fn numbered(&self, number: u32, fits: &dyn Fn(&str, Hull) -> bool) -> Vec<usize> {
        let is_it = |entry: &&Entry| {
            entry.numbered.as_ref().is_some_and(|(word, own)| *own == number && fits(word, entry.ship.hull))
        };
        self.entries.iter().filter(is_it).map(|entry| entry.place).collect()
    }

    /// Whether a ship is named here, or seems to be.
    pub fn sees_ship(&self, cursor: &Cursor) -> bool {
        !matches!(self.read_ship(&mut { *cursor }), Ok(None))
    }

    /// One ship. On an error the cursor stays.
    pub fn read_ship(&self, cursor: &mut Cursor) -> Result<Option<usize>, Problem> {
        let (mut by_name, mut by_hull) = (*cursor, *cursor);
        let mut named = self.names.read(&mut by_name);
        if named.is_empty() && by_name.eat("the|my|our") {
            by_hull = by_name;
            named = self.names.read(&mut by_name);
        }
        if named.is_empty()
            && let Some(hull) = Hull::read(&mut by_name)
        {
            named = self.names.read(&mut by_name);
            named.retain(|place| {
                self.entries.iter().any(|entry| entry.place == *place && entry.ship.hull == hull)
            });
        }
        let (found, end) = match self.read_by_hull(&mut by_hull) {
            Some(found)
                if named.is_empty() || (!found.is_empty() && by_hull.position() > by_name.position()) =>
            {
                (found, by_hull)
            }
            None if named.is_empty() => return Ok(None),
            _ => (named, by_name),
        };
        let ship = self.only(&found, cursor, &end)?;
        *cursor = end;
        Ok(Some(ship))
    }

    /// `Frigate 2`, `DD-2`, `D2` or just `destroyer`, with every ship that it could be.
    fn read_by_hull(&self, cursor: &mut Cursor) -> Option<Vec<usize>> {
        if let Some(hull) = Hull::read(cursor) {
            let number = cursor.attempt(|cursor| {
                let hyphen = cursor.sees("-")
                    && matches!(cursor.rest(), [dash, next, ..] if dash.bytes.end == next.bytes.start);
                cursor.eat(if hyphen { "-" } else { "number|no .|nr" });
                cursor.number()
            });
            return Some(match number {
                Some(number) => self.numbered(number, &|_, own| own == hull),
                None => self.all_that(&|ship| ship.hull == hull),
            });
        }
        cursor.take(|token| {
            let (letters, number) = split_number(&token.text)?;
            let fits = |word: &str, hull| match Hull::named(letters) {
                Some(named) => named == hull,
                None => word.starts_with(letters) || stands_for(letters, hull),
            };
            let found = self.numbered(number, &fits);
            (!found.is_empty() || HULLS.iter().any(|row| stands_for(letters, row.id))).then_some(found)
        })
    }

    /// The one ship among those that the words from `start` to `end` could mean.
    fn only(&self, found: &[usize], start: &Cursor, end: &Cursor) -> Result<usize, Problem> {
        let (span, typed) = (end.span_since(start), excerpt(end.typed_since(start)));
        let listed = |wanted: &dyn Fn(usize) -> bool| {
            let ships = self.entries.iter().filter(|entry| wanted(entry.place));
            let more = if ships.clone().count() > MOST_LISTED { " and others" } else { "" };
            joined(ships.take(MOST_LISTED).map(|entry| &entry.ship.name), ", ") + more
        };
        match found {
            [ship] => Ok(*ship),
            [] => Err(Problem::error("unknown-ship", span, format!("You have no ship \"{typed}\"."))
                .suggest(format!("Your ships are {}.", listed(&|_| true)))),
            _ => Err(Problem::error(
                "ambiguous-ship",
                span,
                format!("\"{typed}\" could be more than one of your ships."),
            )
            .suggest(format!("Name one of {}.", listed(&|place| found.contains(&place))))),
        }
    }

    /// One ship, a list of them, or all of a kind.
    pub fn read_group(&self, cursor: &mut Cursor) -> Result<Option<Group>, Problem> {
        let (mut by_name, mut by_kind) = (*cursor, *cursor);
        self.names.read(&mut by_name);
        if let Some(group) =
            self.read_kind(&mut by_kind).transpose().filter(|_| by_kind.position() > by_name.position())
        {
            *cursor = by_kind;
            return group.map(Some);
        }
        let Some(first) = self.read_ship(cursor)? else { return Ok(None) };
        let mut ships = vec![first];
        while let Some(next) =
            cursor.attempt(|cursor| cursor.eat(AND).then(|| self.read_ship(cursor).ok()?)?)
        {
            ships.extend(Some(next).filter(|next| !ships.contains(next)));
        }
        Ok(Some(Group { ships, wholesale: false }))
    }

    /// `all ships`, `the others`, `all fighters` or `Fighters 1, 2 and 4-6`.
    fn read_kind(&self, cursor: &mut Cursor) -> Result<Option<Group>, Problem> {
        let start = *cursor;
        if cursor.eat(OTHER_SHIPS) && !fire::follows_all(cursor) && !cursor.sees("of") {
            let others =
                self.entries.iter().filter(|entry| !entry.addressed && entry.ship.carried_by.is_none());
            return Ok(Some(Group { ships: others.map(|entry| entry.place).collect(), wholesale: true }));
        }
        *cursor = start;
        let every = cursor.eat("all|all my|all the|all its|every|each|both");
        cursor.eat("the|my|our|its");
        let hull_start = *cursor;
        let Some(hull) = Hull::read(cursor) else {
            *cursor = start;
            let whole_fleet =
                cursor.eat(EVERY_SHIP) && !fire::follows_all(cursor) && !fire::sees_salvo(cursor);
            return Ok(whole_fleet.then(|| Group { ships: self.all_that(&|_| true), wholesale: true }));
        };
        let word = cursor.typed_since(&hull_start);
        if !every && (word.len() <= 2 || !word.ends_with(['s', 'S'])) {
            return Ok(None);
        }
        if !every && { *cursor }.number().is_some() {
            return self.read_numbers(cursor, hull, &start).map(Some);
        }
        let ships = self.all_that(&|ship| ship.hull == hull);
        if ships.is_empty() {
            self.only(&ships, &start, cursor)?;
        }
        Ok(Some(Group { ships, wholesale: true }))
    }

    fn read_numbers(&self, cursor: &mut Cursor, hull: Hull, start: &Cursor) -> Result<Group, Problem> {
        let number_after =
            |cursor: &mut Cursor, link| cursor.attempt(|cursor| cursor.eat(link).then(|| cursor.number())?);
        let mut ships = Vec::new();
        let mut next = cursor.number();
        while let Some(first) = next {
            let last = number_after(cursor, "-|to|through").unwrap_or(first);
            // Ships are lost, so only the ends of a range need be there.
            for end in [first, last] {
                self.only(&self.numbered(end, &|_, own| own == hull), start, cursor)?;
            }
            let in_range = |entry: &&Entry| {
                entry
                    .numbered
                    .as_ref()
                    .is_some_and(|(_, own)| (first.min(last)..=last.max(first)).contains(own))
            };
            ships.extend(
                self.entries
                    .iter()
                    .filter(|entry| entry.ship.hull == hull)
                    .filter(in_range)
                    .map(|entry| entry.place),
            );
            ships.order();
            ships.dedup();
            next = number_after(cursor, AND);
        }
        if ships.len() < 2 {
            let message = "This could be one numbered ship, or all of that hull and a count.".into();
            let problem = Problem::error("ambiguous-ship", cursor.span_since(start), message);
            return Err(problem.suggest("Put \"all\" in front, or name one ship.".into()));
        }
        Ok(Group { ships, wholesale: false })
    }
}
