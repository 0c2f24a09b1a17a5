//! Plans as players write them: `15 medics / 8 tanks / 7`, or `Column 1: 15 battalions & medics Column 2: …`.

use super::{Column, Force};
use crate::games::galaxy2::tables::{
    CLASSES, ClassRow, EXPERIENCE, Experience, GOVERNMENTS, Government, Kind, MAX_BATTALIONS, MAX_COLUMNS,
    UPGRADES, Upgrade,
};
use crate::prelude::*;
use crate::text::words::{grouped, joined};
use crate::text::{Cursor, Problem, Token};

pub const BATTALIONS: &str = "battalions|battalion|batts|batt|bats|bns|bn|troops";
pub const SQUADRONS: &str = "squadrons|squadron|squads|squad|sqns|sqn|sq";
pub(crate) const COLUMN: &str = "column|col|group|wave";
pub(super) const POPULATION: &str = "population|pop";
pub(super) const FORTRESSES: &str =
    "planetary fortresses|planetary fortress|star fortresses|star fortress|fortresses|fortress|forts|fort";
pub(super) const GUNS: &str = "planetary guns|planetary gun|guns|gun";

pub(super) const RESERVE: &str = "reserve|reserves|in reserve|spare|unused|left out";

/// Labels that hold their column's number.
const LABELS: [(&str, u32); MAX_COLUMNS] = [
    ("col1|column1|first column|1 st column|1 st :", 1),
    ("col2|column2|second column|2 nd column|2 nd :", 2),
    ("col3|column3|third column|3 rd column|3 rd :", 3),
    ("col4|column4|fourth column|4 th column|4 th :", 4),
    ("col5|column5|fifth column|5 th column|5 th :", 5),
];
/// Without their colon, these are the codes of a fleet's drives.
const SHORT_LABELS: [&str; MAX_COLUMNS] = ["c1 :|c1 =", "c2 :|c2 =", "c3 :|c3 =", "c4 :|c4 =", "c5 :|c5 ="];

/// An upgrade by name or code, or by both, as in `tanks (B4)`.
pub fn read_upgrade(cursor: &mut Cursor) -> Option<Upgrade> {
    read_row(cursor, &|cursor| cursor.choose_row(&mut UPGRADES.iter().map(|row| row.words)))
        .and_then(|row| Some(UPGRADES.get(row)?.id))
}

/// A class A or C upgrade by name or code, or by both.
pub fn read_class(cursor: &mut Cursor) -> Option<&'static ClassRow> {
    CLASSES.get(read_row(cursor, &|cursor| cursor.choose_row(&mut CLASSES.iter().map(|row| row.words)))?)
}

pub fn read_experience(cursor: &mut Cursor) -> Option<Experience> {
    Some(EXPERIENCE.get(cursor.choose_row(&mut EXPERIENCE.iter().map(|row| row.words))?)?.id)
}

pub fn read_government(cursor: &mut Cursor) -> Option<Government> {
    Some(GOVERNMENTS.get(cursor.choose_row(&mut GOVERNMENTS.iter().map(|row| row.words))?)?.id)
}

fn read_row(cursor: &mut Cursor, read: &dyn Fn(&mut Cursor) -> Option<usize>) -> Option<usize> {
    let sees_code =
        |cursor: &Cursor| cursor.peek().is_some_and(|token| token.text.ends_with(char::is_numeric));
    let by_code = sees_code(cursor);
    let row = read(cursor)?;
    cursor.attempt(|cursor| (cursor.eat("(") && read(cursor) == Some(row) && cursor.eat(")")).then_some(()));
    cursor.attempt(|cursor| (sees_code(cursor) != by_code && read(cursor) == Some(row)).then_some(()));
    Some(row)
}

/// A plan, and the kind of force that its words for battalions imply.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Plan {
    pub columns: Vec<Column>,
    pub kind: Option<Kind>,
}

/// Whether a plan starts here.
pub fn sees_plan(cursor: &Cursor) -> bool {
    sees_column(cursor, 1)
}

/// Whether a column starts here, when column `due` is the next.
fn sees_column(cursor: &Cursor, due: u32) -> bool {
    let mut ahead = *cursor;
    if label(&mut ahead, due).is_some() {
        return true;
    }
    let upgrade_first = leading_upgrade(&mut ahead).is_some();
    if read_size(&mut ahead).is_none() {
        return false;
    }
    ahead.eat("x");
    let counts_other = ahead.sees("columns|cols") || read_defence(&mut ahead).is_some();
    !(counts_other || upgrade_first && trailing_upgrade(&mut ahead).is_some())
}

/// Reads columns for as long as they come, and adds them to `plan`. Labelled ones may come in any order.
pub fn read_plan(cursor: &mut Cursor, plan: &mut Plan) -> Result<(), Problem> {
    let start = *cursor;
    let mut places: Vec<Option<Column>> = plan.columns.iter().copied().map(Some).collect();
    loop {
        read_column(cursor, &mut places, &mut plan.kind)?;
        let mut ahead = *cursor;
        let slash = ahead.eat("/") || ahead.take(|token| (token.text == "|").then_some(())).is_some();
        ahead.skip(",|;|.|and|then|-|•");
        if !(slash || sees_column(&ahead, places.len() as u32 + 1)) {
            break;
        }
        *cursor = ahead;
    }
    plan.columns = places.iter().map_while(|place| *place).collect();
    if plan.columns.is_empty() || places.iter().flatten().count() > plan.columns.len() {
        let message = format!("Columns are filled in order, and column {} is empty.", plan.columns.len() + 1);
        return Err(ProblemCode::BadPlan.error(cursor.span_since(&start), message));
    }
    Ok(())
}

/// The number in `Column 2:`, `col2` or `2:`. What could be something else is a label only for column `due`.
pub(super) fn label(cursor: &mut Cursor, due: u32) -> Option<u32> {
    if SHORT_LABELS.get(due as usize - 1).is_some_and(|label| cursor.eat(label)) {
        return Some(due);
    }
    cursor.attempt(|cursor| {
        let start = *cursor;
        let spelled = cursor.choose(&LABELS);
        let named = spelled.is_some() || cursor.eat(COLUMN);
        let number = spelled.or_else(|| cursor.number())?;
        // The bracket of "(7 / 5)" closes the plan.
        let closes = !named && cursor.sees(")") && !sees_size_after(*cursor);
        let marked = !closes && cursor.eat(if named { ":|=|-|)|.|is|has|gets|will be" } else { ":|)" });
        let listed = !named && !marked && number == due && in_numbered_list(&start, due) && cursor.eat(".|-");
        (named || listed || marked && number <= MAX_COLUMNS as u32).then_some(number)
    })
}

fn sees_size_after(mut mark: Cursor) -> bool {
    mark.advance(1);
    leading_upgrade(&mut mark);
    mark.sees("empty|none|nothing|unused") || read_size(&mut mark).is_some()
}

/// Whether this is an item of `1. 15 medics`, `2. 8 tanks`, and not a column of 1 or 2 battalions.
fn in_numbered_list(cursor: &Cursor, due: u32) -> bool {
    let [number, _, size, ..] = cursor.rest() else { return false };
    let opens_line = |token: &Token| token.span.column <= 5;
    let is_second =
        |token: &Token| token.text == "2" && token.span.line == number.span.line + 1 && opens_line(token);
    size.span.line == number.span.line
        && if due == 1 {
            cursor.rest().iter().take(20).any(is_second)
        } else {
            opens_line(number) && number.span.line > 1
        }
}

fn read_column(
    cursor: &mut Cursor,
    places: &mut Vec<Option<Column>>,
    kind: &mut Option<Kind>,
) -> Result<(), Problem> {
    let start = *cursor;
    let fault =
        |cursor: &Cursor, code, message| Err(Problem::error(code, cursor.span_since(&start), message));
    let due = places.len() as u32 + 1;
    let label = label(cursor, due);
    if label.is_some() && cursor.eat("empty|none|nothing|unused") {
        return Ok(());
    }
    let leading = leading_upgrade(cursor);
    let battalions =
        read_size(cursor).ok_or_else(|| cursor.expected("the number of battalions in the column"))?;
    if battalions > MAX_BATTALIONS {
        return fault(
            cursor,
            "over-limit",
            format!("The limit is {} battalions.", grouped(MAX_BATTALIONS.into())),
        );
    }
    let number = label.unwrap_or(due) as usize;
    places.resize(places.len().max(number.min(MAX_COLUMNS)), None);
    let Some(place) = places.get_mut(number.wrapping_sub(1)) else {
        return fault(
            cursor,
            "bad-plan",
            format!("A plan has at most {MAX_COLUMNS} columns, numbered from 1."),
        );
    };
    if place.is_some() {
        return fault(cursor, "bad-plan", format!("Column {number} is given twice."));
    }
    *kind = read_unit(cursor).or(*kind);
    let upgrade = if leading.is_some() { leading } else { read_column_upgrade(cursor)? };
    *place = Some(Column { battalions, upgrade });
    Ok(())
}

/// `15` or `x15`.
pub(super) fn read_size(cursor: &mut Cursor) -> Option<u32> {
    cursor.number().or_else(|| cursor.take(|token| token.text.strip_prefix('x')?.parse().ok()))
}

pub(super) fn read_unit(cursor: &mut Cursor) -> Option<Kind> {
    cursor.choose(&[(BATTALIONS, Kind::Army), (SQUADRONS, Kind::Fleet)])
}

/// The upgrade in `tanks 8` or `tanks x 8`.
fn leading_upgrade(cursor: &mut Cursor) -> Option<Upgrade> {
    cursor.attempt(|cursor| {
        let line = cursor.here().line;
        let upgrade = read_upgrade(cursor)?;
        cursor.eat("x|with|+|&");
        (cursor.here().line == line && read_size(&mut cursor.clone()).is_some()).then_some(upgrade)
    })
}

/// The upgrade in `8 tanks`, `8 with tanks` or `8 (tanks)`, but not in `8, tanks 7`, where it opens a column.
fn trailing_upgrade(cursor: &mut Cursor) -> Option<Upgrade> {
    cursor.attempt(|cursor| {
        let bracket = cursor.eat("(|[");
        if cursor.eat(",")
            && leading_upgrade(&mut cursor.clone()).is_some()
            && label_follows(cursor).is_none()
        {
            return None;
        }
        cursor.skip("&|+|-|with|w /|and|a|an|the|x|of|using");
        let upgrade = read_upgrade(cursor)?;
        if bracket && !cursor.eat(")|]") {
            return None;
        }
        let mut ahead = *cursor;
        (!ahead.eat(RESERVE) || ahead.sees(":")).then_some(upgrade)
    })
}

/// The label after the upgrade that stands here.
fn label_follows(cursor: &Cursor) -> Option<u32> {
    let mut ahead = *cursor;
    read_upgrade(&mut ahead)?;
    label(&mut ahead, 1)
}

/// Refuses a word that stands where an upgrade would and is nearly one.
fn read_column_upgrade(cursor: &mut Cursor) -> Result<Option<Upgrade>, Problem> {
    let upgrade = trailing_upgrade(cursor);
    let bare = |cursor: &mut Cursor| {
        let bracket = cursor.eat("(");
        cursor.eat("&|+|with|,|-");
        (cursor.eat("no upgrade|no upgrades|nothing|none|plain|bare") && (!bracket || cursor.eat(")")))
            .then_some(())
    };
    if upgrade.is_some() || cursor.attempt(bare).is_some() {
        return Ok(upgrade);
    }
    let mut ahead = *cursor;
    let joined = ahead.eat("&|+|with");
    if sees_modifier(&ahead) || !joined && (ahead.at_break() || ahead.sees(COLUMN)) {
        return Ok(None);
    }
    let problem = ahead.expected_among("an upgrade", UPGRADES.iter().map(|row| row.name));
    if joined || problem.suggestion.is_some() { Err(problem) } else { Ok(None) }
}

/// Whether something that belongs to the whole force stands here.
pub(super) fn sees_modifier(cursor: &Cursor) -> bool {
    let mut ahead = *cursor;
    ahead.number();
    ahead.eat("x|a");
    read_experience(&mut ahead).is_some()
        || read_government(&mut ahead).is_some()
        || read_class(&mut ahead).is_some()
        || read_defence(&mut ahead).is_some()
}

/// The place in a force of its population, fortresses or guns.
pub(super) type Defence = fn(&mut Force) -> &mut u32;

pub(super) fn read_defence(cursor: &mut Cursor) -> Option<Defence> {
    let defences: [(&str, Defence); 3] = [
        (POPULATION, |force| &mut force.population),
        (FORTRESSES, |force| &mut force.fortresses),
        (GUNS, |force| &mut force.guns),
    ];
    cursor.choose(&defences)
}

/// A plan in its standard wording.
pub fn write_plan(columns: &[Column]) -> String {
    let column = |column: &Column| match column.upgrade {
        Some(upgrade) => format!("{} {}", column.battalions, upgrade.name()),
        None => column.battalions.to_string(),
    };
    joined(columns.iter().map(column), " / ")
}
