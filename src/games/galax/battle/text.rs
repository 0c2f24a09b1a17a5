//! Volleys and targets as players write them: `2 lasers at range 3, nuke at range 10`; `cruiser, 31 hits, 2 albedo`.

use core::str::FromStr;

use super::{Shields, Shot, Target, Volley};
use crate::games::galax::tables::{HULLS, Hull, MAX_COUNT, SHIELDS, Shield, WEAPONS, Weapon};
use crate::prelude::*;
use crate::text::{Cursor, Problem, read_whole};

const BETWEEN: &str = ",|;|.|&|+|and|then|plus";
const FIGHTER: &str = "fighter|fighters|fighter 's|fighter squad|fighter squad 's";

impl FromStr for Volley {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        read_whole(text, Language::En, |cursor| {
            let mut shots = Vec::new();
            while shots.is_empty() || !cursor.at_end() {
                read_shots(cursor, &mut shots)?;
                cursor.skip(BETWEEN);
            }
            Ok(Self { shots })
        })
    }
}

/// Weapons that share a range, as in `2 lasers and a missile at range 3 from fighters`.
fn read_shots(cursor: &mut Cursor, shots: &mut Vec<Shot>) -> Result<(), Problem> {
    let first = shots.len();
    loop {
        let start = *cursor;
        cursor.eat("a|an");
        let count = cursor.number();
        cursor.eat("x");
        let fighter = cursor.eat(FIGHTER);
        let weapon = Weapon::read(cursor)
            .ok_or_else(|| cursor.expected_among("a weapon", WEAPONS.iter().map(|row| row.name)))?;
        let count = count.or_else(|| read_times(cursor)).unwrap_or(1);
        if count == 0 {
            return Err(start.expected("a number of shots from 1"));
        }
        if count > MAX_COUNT - shots.len() as u32 {
            let message = "The limit is 1,000 shots in a volley.".into();
            return Err(Problem::error("over-limit", cursor.span_since(&start), message));
        }
        let fighter = fighter || read_from_fighter(cursor);
        shots.extend((0..count).map(|_| Shot { weapon, range: 0, fighter }));
        if !cursor.eat("and|&|+") {
            break;
        }
    }
    cursor.skip("at|@|from|range|distance|of|a|:");
    let range = cursor.number().ok_or_else(|| cursor.expected("the range, as in \"laser at range 3\","))?;
    cursor.eat("hexes|hex");
    let fighter = read_from_fighter(cursor);
    for shot in shots.iter_mut().skip(first) {
        *shot = Shot { range, fighter: shot.fighter || fighter, ..*shot };
    }
    Ok(())
}

/// The count in `laser x2`.
pub fn read_times(cursor: &mut Cursor) -> Option<u32> {
    let spaced = cursor.attempt(|cursor| cursor.eat("x").then(|| cursor.number())?);
    spaced.or_else(|| cursor.take(|token| token.text.strip_prefix('x')?.parse().ok()))
}

/// `(fighter)` or `from a fighter`.
fn read_from_fighter(cursor: &mut Cursor) -> bool {
    let read = |cursor: &mut Cursor| {
        let bracket = cursor.eat("(");
        let led = cursor.eat("from|by|fired by");
        cursor.eat("a");
        ((bracket || led) && cursor.eat(FIGHTER) && (!bracket || cursor.eat(")"))).then_some(())
    };
    cursor.attempt(read).is_some()
}

impl FromStr for Target {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        read_whole(text, Language::En, |cursor| {
            cursor.eat("a|an|the|one|1");
            let hull = Hull::read(cursor)
                .ok_or_else(|| cursor.expected_among("a hull", HULLS.iter().map(|row| row.name)))?;
            let mut target = Self { hull, hits: None, shields: Shields::default() };
            loop {
                cursor.skip(",|;|.|:|&|+|(|)|and|with|a|an|no shields|unshielded|shields|undamaged");
                if cursor.at_end() {
                    return Ok(target);
                }
                read_condition(cursor, &mut target)?;
            }
        })
    }
}

/// `31 hits`, `hits: 31`, `2 albedo` or `jammer`.
fn read_condition(cursor: &mut Cursor, target: &mut Target) -> Result<(), Problem> {
    let before = cursor.number();
    cursor.eat("x");
    let count = |cursor: &mut Cursor| {
        let after = |cursor: &mut Cursor| {
            cursor.eat(":|=");
            cursor.number().filter(|_| cursor.at_break())
        };
        before.or_else(|| read_times(cursor)).or_else(|| cursor.attempt(after))
    };
    if let Some(shield) = Shield::read(cursor) {
        let shields = target.shields.of_mut(shield);
        *shields = shields.saturating_add(count(cursor).unwrap_or(1));
    } else if target.hits.is_none() && cursor.eat("hits|hit|hp|hits left|hit left|hits remaining|hit points")
    {
        target.hits = Some(count(cursor).ok_or_else(|| cursor.expected("the number of hits"))?);
    } else {
        return Err(
            cursor.expected_among("hits or a shield", SHIELDS.iter().map(|row| row.words).chain(["hits"]))
        );
    }
    Ok(())
}
