//! Fire as players write it: `2 lasers at 0415`, `attack hex 0415 with a missile`, `fire all at 0512 prefer carrier`.

use super::{Aim, Salvo};
use crate::games::galax::battle::text::read_times;
use crate::games::galax::campaign::map::Spot;
use crate::games::galax::campaign::world::Preference;
use crate::games::galax::tables::{HULLS, Hull, WEAPONS, Weapon};
use crate::prelude::*;
use crate::text::{Cursor, Kind, Names, Problem};

pub const FIRE: &str =
    "fire|fires|firing|open fire|opens fire|attack|attacks|attacking|shoot|shoots|target|targets|aim|aims";
const AT: &str = "at|to|on|into|against|@|->|hex|space";
const WEAPONS_WORD: &str = "weapons|guns|mounts|batteries";
const PREFER: &str = "prefer|prefers|preferring|preferably|pref|priority|targeting|choose|pick";

/// Whether an `all` in front of this is of weapons, not of ships.
pub fn follows_all(cursor: &Cursor) -> bool {
    cursor.sees(AT) || cursor.sees(WEAPONS_WORD) || Weapon::read(&mut { *cursor }).is_some()
}

/// Three digits are too many for a count.
pub fn sees_hex(cursor: &Cursor) -> bool {
    cursor.peek().is_some_and(|token| matches!(token.kind, Kind::Number(_)) && token.text.len() >= 3)
}

pub fn read_hex(cursor: &mut Cursor) -> Result<Spot, Problem> {
    cursor.digits().map(Spot).ok_or_else(|| cursor.expected("the number of a hex, such as 0415,"))
}

pub fn sees_salvo(cursor: &Cursor) -> bool {
    read_salvo(&mut { *cursor }).is_some()
}

/// Reads on from the verb, if there was one.
pub fn read_aim(cursor: &mut Cursor, enemies: &Names<String>) -> Result<Aim, Problem> {
    let hex_first = cursor.sees(AT) || sees_hex(cursor);
    let mut salvos = if hex_first { Vec::new() } else { read_salvos(cursor, false) };
    if salvos.is_empty() && !hex_first {
        cursor.skip("with|using|its|the|a|an");
        cursor.number();
        return Err(cursor.expected_among("a weapon or a hex", WEAPONS.iter().map(|row| row.name)));
    }
    cursor.eat(FIRE);
    cursor.skip(AT);
    cursor.eat(":");
    let at_span = cursor.here();
    if read_preferred(&mut { *cursor }, enemies).is_some() {
        let problem = Problem::error("needs-hex", at_span, "Fire is aimed at a hex, not at a ship.".into());
        return Err(problem
            .suggest("Name the hex where you expect it, as in \"laser at 0415 prefer cruiser\".".into()));
    }
    let at = read_hex(cursor)?;
    let mut preference = read_preference(cursor, enemies)?;
    if hex_first {
        salvos = read_salvos(cursor, true);
        preference = preference.or(read_preference(cursor, enemies)?);
    }
    if salvos.is_empty() {
        salvos.push(Salvo::Everything);
    }
    Ok(Aim { salvos, at, at_span, preference })
}

/// `after_hex`, a weapon with a hex of its own is left for the next clause.
fn read_salvos(cursor: &mut Cursor, after_hex: bool) -> Vec<Salvo> {
    let mut salvos = Vec::new();
    loop {
        let next = cursor.attempt(|cursor| {
            cursor.eat(",|and|&|+|plus|, and");
            read_salvo(cursor).filter(|_| !after_hex || !(cursor.sees(AT) || sees_hex(cursor)))
        });
        let Some(salvo) = next else { return salvos };
        salvos.push(salvo);
    }
}

fn read_salvo(cursor: &mut Cursor) -> Option<Salvo> {
    cursor.skip("with|using|its|her|the|my|a|an");
    let all = cursor.eat("all|all its|all the|all of its|every|everything|the rest|broadside");
    let count = if cursor.eat("both") {
        Some(2)
    } else if sees_hex(cursor) {
        None
    } else {
        cursor.number()
    };
    cursor.eat("x");
    let start = *cursor;
    let Some(weapon) = Weapon::read(cursor) else {
        cursor.eat(WEAPONS_WORD);
        return (all && count.is_none()).then_some(Salvo::Everything);
    };
    let word = cursor.typed_since(&start);
    let plural = word.ends_with(['s', 'S']) && !word.eq_ignore_ascii_case("las");
    Some(match count.or_else(|| read_times(cursor)) {
        None if all || plural => Salvo::Every(weapon),
        count => Salvo::Counted(weapon, count.unwrap_or(1)),
    })
}

fn read_preference(cursor: &mut Cursor, enemies: &Names<String>) -> Result<Option<Preference>, Problem> {
    let mut ahead = *cursor;
    let bracket = ahead.sees("(");
    ahead.eat("(|,|;|-");
    if !ahead.eat(PREFER) {
        return Ok(None);
    }
    *cursor = ahead;
    let Some(preference) = read_preferred(cursor, enemies) else {
        return Err(cursor.expected_among(
            "a hull or an enemy ship",
            HULLS.iter().map(|row| row.name).chain(enemies.all()),
        ));
    };
    if bracket {
        cursor.eat(")");
    }
    Ok(Some(preference))
}

/// A hull or an enemy's name, whichever is longer; the hull if they are the same words.
fn read_preferred(cursor: &mut Cursor, enemies: &Names<String>) -> Option<Preference> {
    loop {
        let mut by_name = *cursor;
        let name = enemies.read(&mut by_name).into_iter().next();
        let hull = Hull::read(cursor);
        if by_name.position() > cursor.position() {
            *cursor = by_name;
            return name.map(Preference::Ship);
        }
        if hull.is_some() || !cursor.eat("the|a|an|any|enemy|their|:") {
            return hull.map(Preference::Hull);
        }
    }
}
