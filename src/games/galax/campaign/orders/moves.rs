//! Moves as players write them: `1-R-1-L`, `FFRF`, `forward 2, turn left twice`, `to 0512 facing NE`.

use super::Leg;
use super::fire::{read_hex, sees_hex, sees_hex_and_salvo};
use crate::games::galax::battle::text::read_times;
use crate::games::galax::campaign::helm::Maneuver;
use crate::games::galax::tables::{HULLS, Weapon};
use crate::hex::Direction;
use crate::prelude::*;
use crate::text::{Cursor, Kind, Problem, Token};

pub const MOVE: &str = "move|moves|moving|mv|go|goes|fly|flies|advance|advances|proceed|proceeds|movement";
const TO: &str = "to|to hex|into|into hex|->|ending in|ending at|ends in|ends at|ends|ending";
const FORWARD: &str = "forward|forwards|fwd|ahead|straight|straight ahead";
const HEXES: &str = "hexes|hex|spaces|space";
const TURN: &str = "turn|turns|turning|rotate|rotates|pivot|pivots";
const SIDES: [(&str, Maneuver); 2] = [("left|port", Maneuver::Left), ("right|starboard", Maneuver::Right)];
pub const FACINGS: [(&str, Direction); 6] = [
    ("n|north", Direction::N),
    ("ne|northeast|north east", Direction::Ne),
    ("se|southeast|south east", Direction::Se),
    ("s|south", Direction::S),
    ("sw|southwest|south west", Direction::Sw),
    ("nw|northwest|north west", Direction::Nw),
];

/// Reads legs for as long as they come. After a comma it stops where `names_ship`, since `F2` can be a ship too.
pub fn read_legs(
    cursor: &mut Cursor,
    after_verb: bool,
    names_ship: &dyn Fn(&Cursor) -> bool,
) -> Result<Vec<Leg>, Problem> {
    let mut legs = Vec::new();
    let mut ahead = *cursor;
    let mut surely = after_verb;
    loop {
        match read_leg(&mut ahead, &mut legs, surely) {
            Ok(true) => *cursor = ahead,
            Ok(false) => return Ok(legs),
            Err(problem) => {
                *cursor = ahead;
                return Err(problem);
            }
        }
        surely = matches!(ahead.rest(), [dash, next, ..] if dash.text == "-" && dash.bytes.end == next.bytes.start);
        ahead.skip("-|,|/|->|+|then|and");
        if ahead.position() == cursor.position() && counts_either(&ahead) {
            let problem = Problem::error(
                "ambiguous-move",
                ahead.here(),
                "This number could count hexes or shots.".into(),
            );
            return Err(problem.suggest("Put a comma between the move and the fire.".into()));
        }
        if !surely && ahead.position() > cursor.position() && names_ship(&ahead) {
            return Ok(legs);
        }
        surely |= ahead.eat(MOVE);
    }
}

/// The last number in `1 R 1 laser at 0415`.
fn counts_either(cursor: &Cursor) -> bool {
    let mut after = *cursor;
    !sees_hex(cursor) && after.digits().is_some() && Weapon::read(&mut after).is_some()
}

/// Whether a move without a verb seems to be here: `FFR`, `2 R`, the R of `1-R-1`, or the 2 of `Ark: 2`.
pub fn sees_shorthand(cursor: &Cursor) -> bool {
    let mut after = *cursor;
    let count = after.digits().is_some_and(|count| HULLS.iter().any(|row| count <= row.moves));
    let letters = after.take(spell_word).map_or(0, |legs| legs.len());
    let led = cursor.previous().zip(cursor.peek()).is_some_and(|(mark, token)| {
        mark.text == ":" || (mark.text == "-" && letters > 0 && mark.bytes.end == token.bytes.start)
    });
    usize::from(count) + letters + usize::from(led && after.at_end()) > 1
}

/// Unless a move `surely` stands here, a number in front of a weapon counts shots.
fn read_leg(cursor: &mut Cursor, legs: &mut Vec<Leg>, surely: bool) -> Result<bool, Problem> {
    let in_path = matches!(legs.last(), Some(Leg::To(_))) && !sees_hex_and_salvo(cursor);
    if cursor.eat(TO) || ((surely || in_path) && sees_hex(cursor)) {
        legs.push(Leg::To(read_hex(cursor)?));
    } else if let Some(facing) = cursor.attempt(read_facing) {
        legs.push(Leg::Face(facing));
    } else if let Some(slip) = cursor.attempt(read_slip) {
        legs.push(Leg::Repeat(slip, 1));
    } else if let Some(turn) = read_turn(cursor)? {
        legs.push(turn);
    } else if cursor.eat(FORWARD) {
        legs.push(Leg::Repeat(Maneuver::Forward, read_count(cursor, true).unwrap_or(1)));
        cursor.eat(HEXES);
    } else if let Some(count) = read_count(cursor, surely) {
        read_counted(cursor, legs, count);
    } else {
        let Some(mut spelled) = cursor.take(spell_word) else { return Ok(false) };
        legs.append(&mut spelled);
    }
    Ok(true)
}

fn read_count(cursor: &mut Cursor, surely: bool) -> Option<u32> {
    cursor.attempt(|cursor| {
        let count = if sees_hex(cursor) { None } else { cursor.number() }?;
        let mut after = *cursor;
        after.eat("x");
        (surely || Weapon::read(&mut after).is_none()).then_some(count)
    })
}

/// What follows a number: `2`, `2 hexes forward`, `2F` or `2 right turns`.
fn read_counted(cursor: &mut Cursor, legs: &mut Vec<Leg>, count: u32) {
    let turns = if count == 1 { "turn" } else { "turns" };
    if let Some(side) = cursor.attempt(|cursor| cursor.choose(&SIDES).filter(|_| cursor.eat(turns))) {
        return legs.push(Leg::Repeat(side, count));
    }
    legs.push(Leg::Repeat(Maneuver::Forward, count));
    cursor.eat(HEXES);
    if !cursor.eat(FORWARD) {
        let rest =
            |text: &str| spell(text.strip_prefix('f').filter(|rest| !rest.starts_with(char::is_numeric))?);
        legs.append(&mut cursor.take(|token| rest(&token.text)).unwrap_or_default());
    }
}

fn read_facing(cursor: &mut Cursor) -> Option<Direction> {
    let turned = cursor.eat(TURN);
    cursor.eat("to");
    (cursor.eat("face|faces|facing|heading") || turned).then(|| cursor.choose(&FACINGS))?
}

fn read_slip(cursor: &mut Cursor) -> Option<Maneuver> {
    cursor.eat("sideslip|sideslips|side slip|slip|slips").then_some(())?;
    cursor.skip("to|the");
    Some(if cursor.choose(&SIDES)? == Maneuver::Left { Maneuver::SlipLeft } else { Maneuver::SlipRight })
}

fn read_turn(cursor: &mut Cursor) -> Result<Option<Leg>, Problem> {
    let mut ahead = *cursor;
    let verb = ahead.eat(TURN);
    if verb && ahead.eat("around|round|about") {
        *cursor = ahead;
        return Ok(Some(Leg::Repeat(Maneuver::Right, 3)));
    }
    let before = if verb {
        ahead.skip("to|the");
        ahead.number()
    } else {
        None
    };
    let lettered = |ahead: &mut Cursor| ahead.choose(&[("l", Maneuver::Left), ("r", Maneuver::Right)]);
    let Some(side) = ahead.choose(&SIDES).or_else(|| lettered(&mut ahead).filter(|_| verb)) else {
        return Ok(None);
    };
    *cursor = ahead;
    if !verb {
        cursor.attempt(|cursor| {
            (cursor.eat("turn") && !cursor.sees("left|right|port|starboard|to")).then_some(())
        });
    }
    let counted = |cursor: &mut Cursor| {
        cursor.number().filter(|_| cursor.eat("times|time|facings|facing|hexsides|hexside"))
    };
    let count = before.or_else(|| cursor.choose(&[("once", 1), ("twice", 2), ("thrice", 3)]));
    let count = count.or_else(|| read_times(cursor)).or_else(|| cursor.attempt(counted));
    let mut after = *cursor;
    if verb
        && count.is_none()
        && read_count(&mut after, false).is_some()
        && !after.sees(HEXES)
        && !after.sees(FORWARD)
    {
        let problem =
            Problem::error("ambiguous-move", cursor.here(), "This number could count turns or hexes.".into());
        return Err(problem.suggest("Write R R to turn twice, or R 2 to turn once and go two hexes.".into()));
    }
    Ok(Some(Leg::Repeat(side, count.unwrap_or(1))))
}

/// The legs in a word such as `ffrf`, `r2l` or `f2sl`.
pub fn spell_word(token: &Token) -> Option<Vec<Leg>> {
    spell(&token.text).filter(|_| token.kind == Kind::Word)
}

fn spell(word: &str) -> Option<Vec<Leg>> {
    let mut legs = Vec::new();
    let mut rest = word;
    while !rest.is_empty() {
        let letters = [
            ("sl", Maneuver::SlipLeft),
            ("sr", Maneuver::SlipRight),
            ("l", Maneuver::Left),
            ("r", Maneuver::Right),
        ];
        if let Some((after, maneuver)) =
            letters.iter().find_map(|(letter, maneuver)| Some((rest.strip_prefix(letter)?, *maneuver)))
        {
            legs.push(Leg::Repeat(maneuver, 1));
            rest = after;
            continue;
        }
        let bare = rest.strip_prefix('f').unwrap_or(rest);
        let after = bare.trim_start_matches(|c: char| c.is_ascii_digit());
        let digits = bare.strip_suffix(after).filter(|_| after.len() < rest.len())?;
        legs.push(Leg::Repeat(Maneuver::Forward, if digits.is_empty() { 1 } else { digits.parse().ok()? }));
        // The F of `2F` only says what was counted.
        rest = if bare.len() == rest.len() { after.strip_prefix('f').unwrap_or(after) } else { after };
    }
    Some(legs)
}
