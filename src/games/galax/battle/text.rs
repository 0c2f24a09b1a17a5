//! Volleys and targets as players write them: `2 lasers at range 3, nuke at range 10`; `cruiser, 31 hits, 2 albedo`.

use core::str::FromStr;

use super::{Shields, Shot, Target, Volley};
use crate::battle::tuning::Tunable;
use crate::games::galax::numbers::Numbers;
use crate::games::galax::tables::{HULLS, Hull, MAX_COUNT, SHIELDS, Shield, WEAPONS, Weapon};
use crate::prelude::*;
use crate::text::{Cursor, Problem, read_whole};

const BETWEEN: &str = ",|;|.|&|+|and|then|plus";
const RANGE: &str = "at|all at|both at|each at|@|from|range|distance";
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

/// Weapons that share a range, as in `2 lasers and a missile at range 3 from fighters` or `range 3: 2 lasers`.
fn read_shots(cursor: &mut Cursor, shots: &mut Vec<Shot>) -> Result<(), Problem> {
    let first = shots.len();
    let led = if cursor.sees("range|at range|at a range|from range|distance") {
        Some(read_range(cursor)?)
    } else {
        None
    };
    cursor.skip(":|,|-");
    let is_fighter = cursor.attempt(|it| {
        it.eat("a|the");
        (it.eat(FIGHTER) && it.eat("fires|fire|firing|with|:")).then_some(())
    });
    loop {
        read_salvo(cursor, shots, first)?;
        let mut next = *cursor;
        if !next.eat("and|&|+|,|, and|plus") || next.sees(RANGE) {
            break;
        }
        *cursor = next;
    }
    let range = match led {
        Some(range) => range,
        None => {
            cursor.eat(",");
            read_range(cursor)?
        }
    };
    let fighter = read_from_fighter(cursor) || is_fighter.is_some();
    for shot in shots.iter_mut().skip(first) {
        *shot = Shot { range, fighter: shot.fighter || fighter, ..*shot };
    }
    Ok(())
}

/// One kind of weapon, with its count. The shots from `first` on share its range.
fn read_salvo(cursor: &mut Cursor, shots: &mut Vec<Shot>, first: usize) -> Result<(), Problem> {
    let start = *cursor;
    cursor.eat("a|an");
    let count = if cursor.eat("both") { Some(2) } else { cursor.number() };
    cursor.eat("x");
    let fighter = cursor.eat(FIGHTER);
    let weapon = Weapon::read(cursor)
        .ok_or_else(|| cursor.expected_among("a weapon", WEAPONS.iter().map(|row| row.name)))?;
    let count = counted(count, cursor, &start, "the number of shots, as in \"2 lasers\",")?;
    if count == 0 {
        return Err(start.expected("a number of shots from 1"));
    }
    if count > MAX_COUNT - shots.len() as u32 {
        let message = "The limit is 1,000 shots in a volley.".into();
        return Err(ProblemCode::OverLimit.error(cursor.span_since(&start), message));
    }
    let is_from_fighter = read_from_fighter(cursor);
    if is_from_fighter && shots.iter().skip(first).any(|shot| !shot.fighter) {
        let message = "The fighter could fire only this weapon, or those before it too.".into();
        return Err(ProblemCode::Ambiguous
            .error(cursor.span_since(&start), message)
            .suggest("Write \"a fighter's missile\", or put \"from fighters\" after the range.".into()));
    }
    shots.extend((0..count).map(|_| Shot { weapon, range: 0, fighter: fighter || is_from_fighter }));
    Ok(())
}

/// The count of the weapon or shield just read: the number `before` it or the `x2` after it. A plural needs one.
fn counted(before: Option<u32>, cursor: &mut Cursor, start: &Cursor, wanted: &str) -> Result<u32, Problem> {
    let is_plural = cursor.previous().is_some_and(|word| word.text.ends_with('s') && word.text != "las");
    match before.or_else(|| read_times(cursor)) {
        None if is_plural => Err(start.expected(wanted)),
        count => Ok(count.unwrap_or(1)),
    }
}

fn read_range(cursor: &mut Cursor) -> Result<u32, Problem> {
    while cursor.eat(RANGE) || cursor.eat("of|a|:|=") {}
    let range = cursor.number().ok_or_else(|| cursor.expected("the range, as in \"laser at range 3\","))?;
    cursor.eat("hexes|hex|hexes away|hex away");
    Ok(range)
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
        read_target(text, &Numbers::STANDARD)
    }
}

/// The hull's full hits give `9 damage` its meaning.
pub(crate) fn read_target(text: &str, numbers: &Numbers) -> Result<Target> {
    read_whole(text, Language::En, |cursor| {
        cursor.eat("a|an|the|one|1");
        let hull = Hull::read(cursor)
            .ok_or_else(|| cursor.expected_among("a hull", HULLS.iter().map(|row| row.name)))?;
        let mut target = Target { hull, hits: None, shields: Shields::default() };
        loop {
            cursor.skip(",|;|.|:|&|+|(|)|and|with|a|an|no shields|unshielded|shields|undamaged|full hits|at full strength|left|remaining");
            if cursor.at_end() {
                return Ok(target);
            }
            read_condition(cursor, &mut target, numbers.hull(hull).hits)?;
        }
    })
}

/// `31 hits`, `hits: 31`, `31/40 hits`, `9 damage`, `2 albedo`, `albedo 2` or `jammer`.
fn read_condition(cursor: &mut Cursor, target: &mut Target, full: u32) -> Result<(), Problem> {
    let start = *cursor;
    let before = if cursor.eat("no") { Some(0) } else { cursor.number() };
    cursor.eat("x");
    cursor.attempt(|cursor| (cursor.eat("/|of|out of") && cursor.number()? == full).then_some(()));
    // In "albedo 2 jammer 1" the numbers follow, and in "albedo 2 jammers" one may not.
    let after = |cursor: &mut Cursor| {
        let is_labelled = cursor.eat(":|=");
        let number = cursor.number()?;
        let mut next = *cursor;
        let has_own = Shield::read(&mut next).is_none() || next.number().is_some();
        (is_labelled || has_own).then_some(number)
    };
    let count = |cursor: &mut Cursor| before.or_else(|| cursor.attempt(after));
    if let Some(shield) = Shield::read(cursor) {
        let count = count(cursor);
        if count.is_none() && { *cursor }.number().is_some() {
            let message = "This number could count the shield before it or the one after it.".into();
            return Err(ProblemCode::Ambiguous
                .error(cursor.here(), message)
                .suggest("Put a comma between the shields.".into()));
        }
        let shields = target.shields.of_mut(shield);
        *shields = shields.saturating_add(counted(
            count,
            cursor,
            &start,
            "the number of shields, as in \"2 jammers\",",
        )?);
    } else if target.hits.is_none()
        && let Some(is_damage) =
            cursor.choose(&[("hits|hit|hp|hit points", false), ("damage|damage taken|hits taken", true)])
    {
        let count = count(cursor).ok_or_else(|| cursor.expected("the number of hits"))?;
        target.hits = Some(if is_damage { full.saturating_sub(count) } else { count });
    } else {
        return Err(
            cursor.expected_among("hits or a shield", SHIELDS.iter().map(|row| row.words).chain(["hits"]))
        );
    }
    Ok(())
}
