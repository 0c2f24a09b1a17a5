//! Forces and plans as players write them: `15 medics / 8 tanks / 7`, or the paragraphs of the rulebook's sample.

use core::str::FromStr;

use super::{Column, Force};
use crate::games::galaxy2::tables::{
    CLASSES, ClassRow, EXPERIENCE, GOVERNMENTS, Government, Kind, MAX_BATTALIONS, MAX_COLUMNS, UPGRADES,
    Upgrade,
};
use crate::prelude::*;
use crate::text::{Cursor, Problem, read_whole};
use crate::words::{grouped, joined};

pub const BATTALIONS: &str = "battalions|battalion|batts|batt|bats|bns|bn|troops";
pub const SQUADRONS: &str = "squadrons|squadron|squads|squad|sqns|sqn|sq";
const COLUMN: &str = "column|col";
const POPULATION: &str = "population|pop";
const FORTRESSES: &str =
    "planetary fortresses|planetary fortress|star fortresses|star fortress|fortresses|fortress|forts|fort";
const GUNS: &str = "planetary guns|planetary gun|guns|gun";
const FILLERS: &str = ",|;|.|:|&|+|-|(|)|and|with|is|are|has|have|defending|attacking|defender|attacker|on|in|under|\
    an|the|my|planet|experience|government|level|no bonus from population|no bonus|plan|battle plan";

/// An upgrade by name or code, or by both, as in `tanks (B4)`.
pub fn read_upgrade(cursor: &mut Cursor) -> Option<Upgrade> {
    read_row(cursor, &|cursor| cursor.choose_row(&mut UPGRADES.iter().map(|row| row.words)))
        .and_then(|row| Some(UPGRADES.get(row)?.id))
}

/// A class A or C upgrade by name or code, or by both.
pub fn read_class(cursor: &mut Cursor) -> Option<&'static ClassRow> {
    CLASSES.get(read_row(cursor, &|cursor| cursor.choose_row(&mut CLASSES.iter().map(|row| row.words)))?)
}

pub fn read_government(cursor: &mut Cursor) -> Option<Government> {
    Some(GOVERNMENTS.get(cursor.choose_row(&mut GOVERNMENTS.iter().map(|row| row.words))?)?.id)
}

fn read_row(cursor: &mut Cursor, read: &dyn Fn(&mut Cursor) -> Option<usize>) -> Option<usize> {
    let row = read(cursor)?;
    cursor.attempt(|cursor| (cursor.eat("(") && read(cursor) == Some(row) && cursor.eat(")")).then_some(()));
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
    let mut ahead = *cursor;
    label(&mut ahead).is_some() || (ahead.number().is_some() && modifier_counted(&mut ahead).is_none())
}

/// Reads columns for as long as they come, and adds them to `plan`.
pub fn read_plan(cursor: &mut Cursor, plan: &mut Plan) -> Result<(), Problem> {
    loop {
        read_column(cursor, plan)?;
        let mut ahead = *cursor;
        let slash = ahead.eat("/") || ahead.take(|token| (token.text == "|").then_some(())).is_some();
        ahead.skip(",|;|.|and|then|-");
        let separated = ahead.position() > cursor.position() || ahead.sees(COLUMN);
        if !(slash || separated && sees_plan(&ahead)) {
            return Ok(());
        }
        *cursor = ahead;
    }
}

/// The number in `Column 2:` or `2:`.
fn label(cursor: &mut Cursor) -> Option<u32> {
    cursor.attempt(|cursor| {
        let named = cursor.eat(COLUMN);
        let number = cursor.number()?;
        (cursor.eat(if named { ":|=|-|)" } else { ":|)" }) || named).then_some(number)
    })
}

fn read_column(cursor: &mut Cursor, plan: &mut Plan) -> Result<(), Problem> {
    let start = *cursor;
    let fault =
        |cursor: &Cursor, code, message| Err(Problem::error(code, cursor.span_since(&start), message));
    let due = plan.columns.len() as u32 + 1;
    if let Some(number) = label(cursor).filter(|number| *number != due) {
        return fault(
            cursor,
            "bad-plan",
            format!("Columns are filled in order: column {due} is next, not {number}."),
        );
    }
    let battalions =
        cursor.number().ok_or_else(|| cursor.expected("the number of battalions in the column"))?;
    if battalions > MAX_BATTALIONS {
        return fault(
            cursor,
            "over-limit",
            format!("The limit is {} battalions.", grouped(MAX_BATTALIONS.into())),
        );
    }
    if plan.columns.len() == MAX_COLUMNS {
        return fault(cursor, "bad-plan", format!("A plan has at most {MAX_COLUMNS} columns."));
    }
    plan.kind = cursor.choose(&[(BATTALIONS, Kind::Army), (SQUADRONS, Kind::Fleet)]).or(plan.kind);
    let upgrade = cursor.attempt(|cursor| {
        let bracket = cursor.eat("(");
        cursor.skip("&|+|,|-|with|w /|and|a|an|the|x");
        read_upgrade(cursor).filter(|_| !bracket || cursor.eat(")"))
    });
    if upgrade.is_none() {
        let joined = cursor.eat("&|+|with");
        if !cursor.eat("no upgrade|nothing|none|plain|bare") {
            let problem = cursor.expected_among("an upgrade", UPGRADES.iter().map(|row| row.name));
            if joined || (problem.suggestion.is_some() && !cursor.at_break() && !cursor.sees(COLUMN)) {
                return Err(problem);
            }
        }
    }
    plan.columns.push(Column { battalions, upgrade });
    Ok(())
}

/// A plan in its standard wording.
pub fn write_plan(columns: &[Column]) -> String {
    let column = |column: &Column| match column.upgrade {
        Some(upgrade) => format!("{} {}", column.battalions, upgrade.name()),
        None => column.battalions.to_string(),
    };
    joined(columns.iter().map(column), " / ")
}

type Modifier = fn(&mut Force) -> &mut u32;

fn modifier_counted(cursor: &mut Cursor) -> Option<Modifier> {
    let modifiers: [(&str, Modifier); 3] = [
        (POPULATION, |force| &mut force.population),
        (FORTRESSES, |force| &mut force.fortresses),
        (GUNS, |force| &mut force.guns),
    ];
    cursor.choose(&modifiers)
}

/// What a paragraph says besides its plan.
#[derive(Default)]
struct Described {
    force: Force,
    plan: Plan,
    total: Option<u32>,
    owned: Vec<Upgrade>,
}

impl FromStr for Force {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        read_whole(text, Language::En, |cursor| {
            let mut described = Described::default();
            loop {
                cursor.skip(FILLERS);
                if cursor.at_end() && !described.plan.columns.is_empty() {
                    return Ok(described);
                }
                described.read_part(cursor)?;
            }
        })?
        .into_force()
    }
}

impl Described {
    fn read_part(&mut self, cursor: &mut Cursor) -> Result<(), Problem> {
        let start = *cursor;
        if let Some(row) = cursor.choose_row(&mut EXPERIENCE.iter().map(|row| row.words)) {
            self.force.experience = EXPERIENCE.get(row).map(|row| row.id).unwrap_or_default();
        } else if let Some(government) = read_government(cursor) {
            self.force.government = government;
        } else if let Some(class) = read_class(cursor) {
            (self.force.max_columns, self.force.kind) = (Some(class.columns), Some(class.kind));
        } else if let Some(kind) = cursor.attempt(read_caption) {
            self.force.kind = Some(kind);
        } else if let Some((modifier, count)) = cursor.attempt(read_modifier) {
            *modifier(&mut self.force) = count;
        } else if let Some((total, kind)) = cursor.attempt(read_total).filter(|_| self.total.is_none()) {
            (self.total, self.plan.kind) = (Some(total), Some(kind));
        } else if sees_plan(&start) && self.plan.columns.is_empty() {
            *cursor = start;
            read_plan(cursor, &mut self.plan)?;
        } else if self.plan.columns.is_empty()
            && let Some(upgrade) = read_upgrade(cursor)
        {
            self.owned.push(upgrade);
        } else if read_upgrade(&mut start.clone()).is_some() {
            return Err(Problem::error("bad-plan", start.here(), "A column takes only one upgrade.".into()));
        } else if !cursor.eat("a") {
            let names = UPGRADES.iter().map(|row| row.name).chain(EXPERIENCE.iter().map(|row| row.name));
            let names =
                names.chain(GOVERNMENTS.iter().map(|row| row.name)).chain([POPULATION, FORTRESSES, GUNS]);
            return Err(start.expected_among("a plan such as \"15 medics / 8 tanks / 7\"", names));
        }
        Ok(())
    }

    fn into_force(self) -> Result<Force> {
        let Self { mut force, plan, total, mut owned } = self;
        force.columns = plan.columns;
        force.kind = force.kind.or(plan.kind.filter(|kind| *kind == Kind::Fleet));
        if let Some(total) = total.filter(|total| *total != force.battalions()) {
            fail!(
                "bad-plan",
                "A plan places every battalion: this has {total}, and its columns hold {}.",
                force.battalions()
            );
        }
        if !owned.is_empty() {
            for placed in force.upgrades() {
                let Some(copy) = owned.iter().position(|owned| *owned == placed) else {
                    fail!("bad-plan", "The plan uses more copies of {} than the force lists.", placed.name());
                };
                owned.remove(copy);
            }
        }
        force.reserve = owned;
        Ok(force)
    }
}

/// `Player 1's army`, or just `fleet`.
fn read_caption(cursor: &mut Cursor) -> Option<Kind> {
    let kinds = [("army", Kind::Army), ("fleet", Kind::Fleet)];
    if let Some(owner_end) =
        cursor.find("'s army|'s fleet").filter(|end| end.position() <= cursor.position() + 3)
    {
        *cursor = owner_end;
        cursor.advance(1);
    }
    cursor.choose(&kinds)
}

/// `2 fortresses`, `a fortress` or `population 4`.
fn read_modifier(cursor: &mut Cursor) -> Option<(Modifier, u32)> {
    if let Some(count) = cursor.number() {
        return Some((modifier_counted(cursor)?, count));
    }
    let needs_count = cursor.sees(POPULATION);
    let modifier = modifier_counted(cursor)?;
    let count = cursor.attempt(|cursor| {
        cursor.eat(":|=|of|x");
        cursor.number().filter(|_| needs_count || cursor.at_break())
    });
    Some((modifier, count.or((!needs_count).then_some(1))?))
}

/// `30 battalions` before a plan with labelled columns.
fn read_total(cursor: &mut Cursor) -> Option<(u32, Kind)> {
    let total = cursor.number()?;
    let kind = cursor.choose(&[(BATTALIONS, Kind::Army), (SQUADRONS, Kind::Fleet)])?;
    (cursor.finds("column 1|col 1|column one") || cursor.sees(":")).then_some((total, kind))
}
