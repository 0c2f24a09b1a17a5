//! The runs of words that only this game has: battle plans, new names and prices.

use super::lexicon::Sort;
use super::vocabulary::{NAMINGS, Verb, Word};
use super::{Clause, Dialect, Term};
use crate::games::galaxy2::battle::text::{
    BATTALIONS, COLUMN, Plan, SQUADRONS, read_plan, read_upgrade, sees_plan,
};
use crate::games::galaxy2::campaign::order::Matter;
use crate::games::galaxy2::campaign::tables::{Building, Resource};
use crate::orders::forms::{Link, Stuck, Vocabulary, has, word_or_name};
use crate::text::{Cursor, Token};

pub const PLAN_TITLES: &str =
    "plan|battle plan|formation|split|split them|my|our|the|secret|here is|is|:|columns";
const ONE_COLUMN: &str = "in one column|in a single column|in 1 column";
/// After "if" and a name.
const CASES: [(&str, Matter); 4] = [
    (
        "lose|loses|lose the battle|loses the battle|lose the fight|loses the fight|get beaten|gets beaten",
        Matter::FallBack,
    ),
    ("loses population|loses pop|loses people|lose population|lose pop|starves|shrinks", Matter::GiveUp),
    (
        "dies|die|wiped out|gets wiped out|get wiped out|gets destroyed|get destroyed|killed|gets killed",
        Matter::Respawn,
    ),
    ("gets attacked|get attacked|comes under attack|come under attack|gets hit|gets invaded", Matter::Defend),
];
/// After these, "instead" takes no order back.
const DEMOLITIONS: &str = "demolish|knock down|tear down|pull down|raze|dismantle|bulldoze";
const REACH: usize = 16;
const NAME_ENDS: &str = "on|at|for|with|from|to|after";

impl Dialect<'_> {
    pub(super) fn scan_run(&self, cursor: &mut Cursor, clause: &mut Clause) -> Result<(), Stuck> {
        let (start, verb) = (*cursor, clause.verb());
        if let Some(end) = self.price(start, clause) {
            *cursor = end;
        } else if verb.is_none()
            && let Some(term) = standing_word(cursor, clause)
        {
            clause.push(term, &start, cursor);
        } else if clause.pieces.is_empty() && start.sees("should") && self.sees_name_after(start) {
            cursor.advance(1);
            clause.push(Term::Word(Word::If), &start, cursor);
        } else if verb == Some(Verb::Make)
            && start.sees("instead")
            && start.back(REACH).until(&start).finds(DEMOLITIONS)
        {
            cursor.advance(1);
        } else if matches!(clause.last_term(), Some(Term::Word(Word::Resource(_)))) && cursor.eat("/")
            || verb.is_some() && has!(clause, Word::Building(_)) && cursor.eat("built|constructed|erected")
        {
            clause.push(Term::Filler, &start, cursor);
        } else if verb == Some(Verb::Grow)
            && let Some(end) = one_more(start)
        {
            clause.pass_over(cursor, end);
        } else if verb == Some(Verb::Trade) && cursor.eat("if they give me|if they give us|if they send me") {
            clause.push(Term::Link(Link::For), &start, cursor);
        } else if self.may_plan(clause) && self.scan_plan(cursor, clause)? {
        } else if verb == Some(Verb::Rename) && clause.last_term() == Some(Term::Link(Link::To)) {
            self.scan_names(cursor, clause, false)?;
        } else if let Some(several) = self.read_naming(cursor, verb) {
            let several = skip_what_is_named(cursor)? || several;
            self.scan_names(cursor, clause, several)?;
        } else if let Some(name) = self.apposed_name(start, clause) {
            *cursor = name;
            self.scan_names(cursor, clause, false)?;
        } else if clause.last_term() == Some(Term::Word(Word::Planet)) || start.peek().is_some_and(is_quoted)
        {
            let names = self.lexicon.names.read(cursor);
            let may_be_new =
                verb == Some(Verb::Trade) || (verb.is_some() && start.peek().is_some_and(is_quoted));
            if !names.is_empty() {
                clause.push_named(Term::Name, names, &start, cursor);
            } else if may_be_new && !start.at_break() && self.read_word(&mut { start }).is_none() {
                self.scan_names(cursor, clause, false)?;
            }
        }
        Ok(())
    }

    /// Where the order's price ends, as in "grow Axis (3 food)". In "spend 3 food to grow Axis" it comes first.
    fn price<'t>(&self, mut cursor: Cursor<'t>, clause: &mut Clause) -> Option<Cursor<'t>> {
        let start = cursor;
        let pays_first = clause.verb().is_none() && cursor.eat("spend|spending|pay|use|invest");
        if !pays_first
            && !cursor
                .eat("(|[|=|for|at|:|-|costs|costing|at a cost of|, costs|, costing|, paying|, spending")
        {
            return None;
        }
        cursor.skip(if pays_first { "the|my|some" } else { "-|cost|costs|for|:" });
        let figure = cursor.here();
        let shown = cursor.number().or_else(|| cursor.take(|it| it.text.strip_prefix('-')?.parse().ok()));
        if shown.is_none() && !pays_first {
            return None;
        }
        let Term::Word(Word::Resource(resource)) = self.read_word(&mut cursor)? else { return None };
        if !pays_first {
            let is_each = cursor.sees("each");
            cursor.eat("each|total|in total");
            let is_closed = cursor.eat(")|]") || cursor.at_end() || !start.sees("(|[");
            let is_sequel = clause.verb().is_none()
                && !start.sees("at|:|-")
                && self.price == Some((resource, start.here().line));
            let is_price = is_closed && (is_sequel || price(clause) == Some(resource));
            clause.shown_price = shown.zip((is_price && !is_each).then_some(figure));
            return is_price.then_some(cursor);
        }
        cursor.eat("to|on|for|in");
        match word_or_name(self, &mut { cursor })?.0 {
            Term::Verb(_) => {}
            Term::Number(_) | Term::Word(Word::Tech(_)) => {
                let verb = if resource == Resource::Science { Verb::Research } else { Verb::Make };
                clause.push(Term::Verb(verb), &start, &cursor);
            }
            _ => return None,
        }
        Some(cursor)
    }

    fn sees_name_after(&self, mut word: Cursor) -> bool {
        word.advance(1);
        !self.lexicon.names.read(&mut word).is_empty()
    }

    pub(super) fn names_foreign_planet(&self, clause: &Clause) -> bool {
        let mut things = clause.pieces.iter().flat_map(|piece| self.lexicon.things_of(piece));
        things.any(|thing| thing.sort.is_planet() && thing.owner != self.lexicon.me)
    }

    fn may_plan(&self, clause: &Clause) -> bool {
        let names_force = || clause.any(|it| self.lexicon.own_sort(it).is_some_and(Sort::is_force));
        let takes_plan = match clause.verb() {
            Some(Verb::Move) if clause.ends_with(":") => true,
            None | Some(Verb::Move | Verb::Have) => self.names_foreign_planet(clause) && names_force(),
            Some(verb) => verb.takes_plan(),
        };
        takes_plan && !has!(clause, Word::Column(_))
    }

    /// It may follow a break, as in "defend Thain. Column 1: 15 squadrons". Returns whether there is one.
    fn scan_plan(&self, cursor: &mut Cursor, clause: &mut Clause) -> Result<bool, Stuck> {
        let mut start = *cursor;
        let is_plan = if start.eat(".|,|;|-|(|[") {
            start.skip(PLAN_TITLES);
            start.eat("all|with all");
            continued_plan(&start, Plan::default()).is_some() || start.sees(COLUMN)
        } else {
            sees_plan(&start) && self.lexicon.names.read(&mut { start }).is_empty()
        };
        if is_plan {
            let mut plan = Plan::default();
            *cursor = start;
            read_plan(cursor, &mut plan)?;
            // "12 cruiser in column 1, and 8 in column 2".
            while past_label(cursor, plan.columns.len())
                && let Some(next) = next_column(*cursor)
            {
                *cursor = next;
                read_plan(cursor, &mut plan)?;
            }
            if cursor.eat(ONE_COLUMN)
                && let [only] = plan.columns.as_mut_slice()
                && only.upgrade.is_none()
            {
                only.upgrade = cursor
                    .attempt(|cursor| cursor.eat("with|with the|using").then(|| read_upgrade(cursor))?);
            }
            for column in plan.columns {
                clause.push(Term::Word(Word::Column(column)), &start, cursor);
            }
        }
        Ok(is_plan)
    }

    /// Steps over "name it" or the like, even after "Explore.". Returns whether several names are to come.
    fn read_naming(&self, cursor: &mut Cursor, verb: Option<Verb>) -> Option<bool> {
        cursor.attempt(|cursor| {
            if matches!(verb, Some(Verb::Explore | Verb::Make | Verb::Put)) {
                cursor.eat(".|;");
            }
            let (mut after_name, is_supposed) =
                (*cursor, cursor.eat("if i find|if we find|if it finds|if it|if"));
            if is_supposed {
                cursor.skip("'s|is|a|new|planet|planets|world|one|any|anything|something|found|turns up|,");
            }
            let several = cursor.choose(&NAMINGS)?;
            self.lexicon.names.read(&mut after_name);
            (after_name.position() < cursor.position()).then_some(several)
        })
    }

    /// Where the name starts in "raise an army, the Iron Legion" or "barracks on Axis (Iron Legion)".
    fn apposed_name<'t>(&self, mut cursor: Cursor<'t>, clause: &Clause) -> Option<Cursor<'t>> {
        let raises = || has!(clause, Word::Kind(_) | Word::Building(Building::Barracks | Building::Starbase));
        let is_apposed = cursor.eat(", the|- the|(|( the") && cursor.typed().starts_with(char::is_uppercase);
        let is_due = is_apposed && raises() && !has!(clause, Word::NewName | Word::Units(_) | Word::Tech(_));
        (is_due && matches!(clause.verb(), None | Some(Verb::Make)) && self.is_new_name(&cursor))
            .then_some(cursor)
    }

    fn is_new_name(&self, cursor: &Cursor) -> bool {
        let is_coming = |name: &usize| self.lexicon.things.get(*name).is_some_and(|it| it.coming);
        word_or_name(self, &mut { *cursor }).is_none_or(|(term, names)| {
            matches!(term, Term::Name | Term::Filler) && names.iter().all(is_coming)
        })
    }

    fn scan_names(&self, cursor: &mut Cursor, clause: &mut Clause, several: bool) -> Result<(), Stuck> {
        cursor.eat(":");
        loop {
            // The article of "call it the Ash Wardens" is no part of the name.
            let mut name = *cursor;
            if name.typed() == "the"
                && name.take(|it| (!is_quoted(it)).then_some(())).is_some()
                && name.typed().starts_with(char::is_uppercase)
            {
                *cursor = name;
            }
            let start = *cursor;
            cursor.new_name(NAME_ENDS).ok_or(Stuck::Unknown)?;
            clause.push(Term::Word(Word::NewName), &start, cursor);
            let mut ahead = *cursor;
            ahead.skip(",|and|&|then");
            let is_new = self.is_new_name(&ahead);
            let goes_on = ahead.peek().is_some_and(|token| is_quoted(token) || (is_new && !ahead.at_break()));
            if !several || !goes_on || clause.is_full() {
                return Ok(());
            }
            *cursor = ahead;
        }
    }
}

/// Where "from 14 to 15" ends.
fn one_more(mut words: Cursor) -> Option<Cursor> {
    let before = words.eat("from|(").then(|| words.digits())??;
    let after = words.eat("to|->|>").then(|| words.digits())??;
    words.eat(")");
    (before.checked_add(1) == Some(after)).then_some(words)
}

/// The words that mean something else in a standing order.
fn standing_word(cursor: &mut Cursor, clause: &Clause) -> Option<Term> {
    let clears = |words: &mut Cursor| {
        words.eat("clear|cancel|wipe|drop|remove|delete|reset|scrap|forget|erase").then_some(())?;
        words.skip("all|of|my|our|the|old|existing|out");
        words.eat("standing orders").then_some(())
    };
    if cursor.attempt(clears).is_some() {
        return Some(Term::Verb(Verb::ClearStandingOrders));
    }
    if cursor.sees("pull out of|pulls out of") {
        cursor.advance(1);
        return Some(Term::Verb(Verb::Choose(Matter::Withdraw)));
    }
    if has!(clause, Word::If) && !has!(clause, Word::When(_)) {
        return cursor.choose(&CASES).map(|matter| Term::Word(Word::When(Some(matter))));
    }
    if has!(clause, Word::When(Some(Matter::GiveUp))) && cursor.eat("drop|scrap|demolish|remove|tear down") {
        return Some(Term::Verb(Verb::Choose(Matter::GiveUp)));
    }
    let respawns = has!(clause, Word::When(Some(Matter::Respawn)));
    if respawns && cursor.eat("bring it back|bring them back|rebuild it|rebuild them|it returns|they return")
    {
        return Some(Term::Verb(Verb::Choose(Matter::Respawn)));
    }
    cursor.attempt(|cursor| {
        let is_subject = cursor
            .eat("they should|it should|they are to|they will|they|have them|i want it to|i want them to");
        (is_subject && cursor.sees("retreat|fall back|withdraw|respawn|regroup")).then_some(Term::Filler)
    })
}

/// Steps over "in column 2" or "in the second", if that is the column.
fn past_label(cursor: &mut Cursor, column: usize) -> bool {
    const LABELS: [&str; 3] = [
        "in column 1|in column one|in col 1|in the first|in the first column|in the first group|up front|in front|at the front|in the front",
        "in column 2|in column two|in col 2|in the second|in the second column|in the second group|behind|behind them|in the back|at the back|in the rear|without",
        "in column 3|in column three|in col 3|in the third|in the third column|in the third group",
    ];
    LABELS.get(column.wrapping_sub(1)).is_some_and(|label| cursor.eat(label))
}

fn next_column(mut cursor: Cursor) -> Option<Cursor> {
    cursor.skip(",|;|and");
    sees_plan(&cursor).then_some(cursor)
}

fn is_quoted(token: &Token) -> bool {
    token.phrase > 0
}

/// What an order is paid in. Never a price that a rival pays.
pub fn price(clause: &Clause) -> Option<Resource> {
    match clause.verb() {
        Some(Verb::Grow) => Some(Resource::Food),
        Some(Verb::Research) => Some(Resource::Science),
        _ if has!(clause, Word::Units(_)) => Some(Resource::Minerals),
        None | Some(Verb::Make | Verb::Put) if has!(clause, Word::Tech(_)) => Some(Resource::Energy),
        _ => has!(clause, Word::Population | Word::Government(_)).then_some(Resource::Energy),
    }
}

/// Steps over "the new world" in "name the new world Char". Returns whether several are named.
fn skip_what_is_named(cursor: &mut Cursor) -> Result<bool, Stuck> {
    if cursor.peek().is_none_or(|token| token.phrase > 0) {
        return Ok(false);
    }
    let is_open = cursor.previous().is_some_and(|word| word.text == "name");
    let mut ahead = *cursor;
    ahead.skip("the|my|our|any|new|first");
    let what = [
        ("planet|world|find|army|fleet|whatever|whatever planet|whatever world|what|anything", false),
        ("planets|worlds|finds", true),
    ];
    let may_describe = is_open && (cursor.typed().starts_with(char::is_lowercase) || cursor.sees("the"));
    let several = if may_describe { ahead.choose(&what) } else { None };
    if several.is_some() && !ahead.at_break() {
        *cursor = ahead;
    }
    cursor.eat("i find|we find|it finds|they find|that i find|that we find|that turns up|found|discovered");
    // In "name the thing Char" only the capital tells where the name starts.
    let name = { *cursor }.new_name(NAME_ENDS).unwrap_or_default();
    if may_describe && name.starts_with(char::is_lowercase) && name.contains(char::is_uppercase) {
        return Err(Stuck::Fault(cursor.expected("a name in quotation marks")));
    }
    Ok(several == Some(true))
}

/// Whether what starts here can only be a plan: "Column 1" or "10 / 5", but not a date.
pub fn sees_columns(cursor: &Cursor) -> bool {
    let mut ahead = *cursor;
    if ahead.eat("column|col") {
        return ahead.number().is_some();
    }
    let is_date = |token: &Token| ["on", "until", "till", "by", "/"].contains(&&*token.text);
    let is_year = |token: &Token| token.text.len() == 4 && token.text.starts_with("20");
    if ahead.digits().is_none() || cursor.previous().is_some_and(is_date) {
        return cursor.sees("col1|column1|first column");
    }
    ahead.eat(BATTALIONS);
    ahead.eat(SQUADRONS);
    read_upgrade(&mut ahead);
    ahead.eat("/") && ahead.digits().is_some() && !cursor.rest().iter().take(5).any(is_year)
}

/// `plan` with the columns that start here, and the place after them, if they are all that the clause holds.
pub fn continued_plan<'a>(cursor: &Cursor<'a>, mut plan: Plan) -> Option<(Plan, Cursor<'a>)> {
    let mut end = *cursor;
    (sees_plan(cursor)
        && read_plan(&mut end, &mut plan).is_ok()
        && (end.at_break() || end.sees(ONE_COLUMN) || past_label(&mut { end }, plan.columns.len())))
    .then_some((plan, end))
}
