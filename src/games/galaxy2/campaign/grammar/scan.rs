//! From tokens to pieces: the words and names of a clause, each with the preposition that governs it.

use super::lexicon::{Lexicon, Sort, Thing};
use super::vocabulary::{Link, Verb, Word};
use crate::games::galaxy2::battle::Column;
use crate::games::galaxy2::battle::text::{BATTALIONS, Plan, SQUADRONS, read_plan, read_upgrade, sees_plan};
use crate::prelude::*;
use crate::text::{Cursor, Problem, Span, Token};

/// A name can be spelled like a word, as a planet called Mercury is. Then a piece is both, and the order decides.
#[derive(Clone)]
pub struct Piece {
    pub word: Option<Word>,
    /// Places in the lexicon.
    pub things: Vec<usize>,
    pub link: Link,
    pub typed: String,
    pub span: Span,
}

/// Pieces that belong to one order.
#[derive(Clone, Default)]
pub struct Clause {
    pub pieces: Vec<Piece>,
    pub plan: Vec<Column>,
}

/// Why a clause could not be scanned. The cursor is at the fault.
pub enum Stuck {
    Unknown,
    Fault(Problem),
}

pub const PLAN_TITLES: &str = "plan|battle plan|formation|split|split them|my|our|the|secret|here is|is|:";

/// No order has more, and with it the work on a clause is bounded.
const MOST_PIECES: usize = 100;

impl Piece {
    pub fn is_name(&self) -> bool {
        !self.things.is_empty() && !self.word.is_some_and(Word::is_slight)
    }

    pub fn is_slight(&self) -> bool {
        self.word.is_some_and(Word::is_slight)
    }

    /// Whether it was typed as one of some single words, with `|` between them.
    pub fn is(&self, words: &str) -> bool {
        !self.is_name() && words.split('|').any(|word| word.eq_ignore_ascii_case(&self.typed))
    }

    pub fn is_condition(&self) -> bool {
        matches!(self.word, Some(Word::If | Word::When(_))) && self.things.is_empty()
    }

    pub fn things<'a>(&'a self, lexicon: &'a Lexicon) -> impl Iterator<Item = &'a Thing> {
        self.things.iter().filter_map(|index| lexicon.things.get(*index))
    }

    /// The sort of the player's own planet or force that it names.
    pub fn own_sort(&self, lexicon: &Lexicon) -> Option<Sort> {
        let mut own = self.things(lexicon).filter(|it| it.owner == lexicon.me && it.sort != Sort::Empire);
        own.next().filter(|_| self.is_name()).map(|thing| thing.sort)
    }
}

impl Clause {
    /// The first verb; but one that is also a name only if there is no other.
    pub fn verb(&self) -> Option<(usize, Verb)> {
        let verbs = self.pieces.iter().enumerate().filter_map(|(index, piece)| match piece.word {
            Some(Word::Verb(verb)) => Some((piece.is_name(), index, verb)),
            _ => None,
        });
        verbs.min_by_key(|(is_name, ..)| *is_name).map(|(_, index, verb)| (index, verb))
    }

    pub fn has(&self, wanted: &dyn Fn(Word) -> bool) -> bool {
        self.pieces.iter().any(|piece| piece.word.is_some_and(wanted))
    }

    /// Whether it says only whom or when an order is for, as "Axis" and "if attacked" do.
    pub fn is_lead_in(&self) -> bool {
        self.pieces.iter().all(|piece| piece.is_name() || piece.is_slight() || piece.is_condition())
            && !self.has(&|word| word == Word::Link(Link::To))
    }

    /// Adds the pieces from here to the next break.
    pub fn scan(&mut self, cursor: &mut Cursor, lexicon: &Lexicon) -> Result<(), Stuck> {
        let mut link = self.pieces.last().map_or(Link::Subject, |last| last.link);
        let mut verb = self.verb().map(|(_, verb)| verb);
        while self.goes_past_aside(cursor, lexicon, verb) {
            let start = *cursor;
            let follows = self.pieces.last().and_then(|last| last.word);
            let (word, things) = word_or_name(cursor, lexicon, follows == Some(Word::Planet));
            let may_plan =
                verb.is_some_and(Verb::takes_plan) || (verb == Some(Verb::Move) && self.ends_with(":"));
            if may_plan && things.is_empty() && self.plan.is_empty() && sees_plan(&start) {
                *cursor = start;
                self.scan_plan(cursor)?;
                continue;
            }
            match word {
                _ if self.pieces.len() >= MOST_PIECES => return Err(Stuck::Unknown),
                Some(Word::Naming { several }) if things.is_empty() => {
                    let several = skip_what_is_named(cursor)? || several;
                    self.scan_names(cursor, lexicon, several, link)?
                }
                None if things.is_empty() => {
                    if cursor.at_break() {
                        break;
                    }
                    let is_quoted = cursor.peek().is_some_and(|token| token.phrase > 0) && verb.is_some();
                    if !is_quoted && (verb, follows) != (Some(Verb::Trade), Some(Word::Planet)) {
                        return Err(Stuck::Unknown);
                    }
                    self.scan_names(cursor, lexicon, false, link)?;
                }
                _ => {
                    match word {
                        Some(Word::Link(new)) => link = new,
                        Some(Word::Verb(new)) if things.is_empty() => {
                            (link, verb) = (Link::Object, verb.or(Some(new)))
                        }
                        Some(Word::Planet) if things.is_empty() => {
                            let before = self.pieces.iter_mut().rfind(|it| it.word != Some(Word::Filler));
                            if let Some(all) = before.filter(|it| it.word == Some(Word::All)) {
                                all.word = Some(Word::Everywhere);
                            }
                        }
                        _ => {}
                    }
                    let (typed, span) = (cursor.typed_since(&start).into(), cursor.span_since(&start));
                    self.pieces.push(Piece { word, things, link, typed, span });
                    if (verb, word) == (Some(Verb::Rename), Some(Word::Link(Link::To))) {
                        self.scan_names(cursor, lexicon, false, link)?;
                    }
                }
            }
        }
        self.scan_plan_after_break(cursor, verb)
    }

    /// Steps over the order's price, as in "grow Axis (3 food)", or over the full stop in "Explore. Name it Char".
    /// Returns whether the line goes on.
    fn goes_past_aside(&self, cursor: &mut Cursor, lexicon: &Lexicon, verb: Option<Verb>) -> bool {
        let mut ahead = *cursor;
        if ahead.eat("(|[|for|costs|costing") {
            ahead.skip("-|cost|costs|for|:");
            if ahead.number().or_else(|| ahead.take(|it| it.text.strip_prefix('-')?.parse().ok())).is_some()
                && let Some(Word::Resource(resource)) = lexicon.vocabulary.read(&mut ahead)
                && self.has(&|word| word.price(verb) == Some(resource))
                && (ahead.eat(")|]") || ahead.at_end() || !cursor.sees("(|["))
            {
                *cursor = ahead;
            }
        } else if matches!(verb, Some(Verb::Explore | Verb::Make))
            && ahead.eat(".|;")
            && ahead.sees("name|call|if")
            && let Some(Word::Naming { .. }) = lexicon.vocabulary.read(&mut ahead.clone())
        {
            *cursor = ahead;
        }
        !cursor.at_end()
    }

    pub fn ends_with(&self, typed: &str) -> bool {
        self.pieces.last().is_some_and(|last| last.typed == typed)
    }

    fn scan_plan(&mut self, cursor: &mut Cursor) -> Result<(), Stuck> {
        let mut plan = Plan::default();
        read_plan(cursor, &mut plan).map_err(Stuck::Fault)?;
        self.plan = plan.columns;
        Ok(())
    }

    /// As in "defend Thain. Column 1: 15 squadrons".
    fn scan_plan_after_break(&mut self, cursor: &mut Cursor, verb: Option<Verb>) -> Result<(), Stuck> {
        let mut ahead = *cursor;
        if verb.is_some_and(Verb::takes_plan) && self.plan.is_empty() && ahead.eat(".|,|;|-|(|[") {
            ahead.skip(PLAN_TITLES);
            if continued_plan(&ahead, Plan::default()).is_some() || ahead.sees("column|col") {
                *cursor = ahead;
                return self.scan_plan(cursor);
            }
        }
        Ok(())
    }

    fn scan_names(
        &mut self,
        cursor: &mut Cursor,
        lexicon: &Lexicon,
        several: bool,
        link: Link,
    ) -> Result<(), Stuck> {
        cursor.eat(":");
        loop {
            let start = *cursor;
            let name = cursor.new_name("on|at|for|with|from|to").ok_or(Stuck::Unknown)?;
            let (word, span) = (Some(Word::NewName), cursor.span_since(&start));
            self.pieces.push(Piece { word, things: Vec::new(), link, typed: name.into(), span });
            let mut ahead = *cursor;
            ahead.skip(",|and|&|then");
            let (word, things) = word_or_name(&mut ahead.clone(), lexicon, false);
            let is_new = word.is_none_or(|word| word == Word::Filler)
                && things.iter().all(|it| lexicon.things.get(*it).is_some_and(|it| it.coming));
            let goes_on = ahead.peek().is_some_and(|token| token.phrase > 0 || (is_new && !ahead.at_break()));
            if !several || !goes_on || self.pieces.len() >= MOST_PIECES {
                return Ok(());
            }
            *cursor = ahead;
        }
    }
}

/// Steps over "the new world" in "name the new world Char". Returns whether several are named.
fn skip_what_is_named(cursor: &mut Cursor) -> Result<bool, Stuck> {
    if cursor.peek().is_none_or(|token| token.phrase > 0) {
        return Ok(false);
    }
    let is_open = cursor.previous().is_some_and(|word| word.text == "name");
    let mut ahead = *cursor;
    ahead.skip("the|my|our|any|new");
    let what =
        [("planet|world|find|army|fleet|whatever|what|anything", false), ("planets|worlds|finds", true)];
    let may_describe = is_open && (cursor.typed().starts_with(char::is_lowercase) || cursor.sees("the"));
    let several = ahead.choose(&what).filter(|_| may_describe && !ahead.at_break());
    if several.is_some() {
        *cursor = ahead;
    }
    cursor.eat("i find|we find|that i find|that we find");
    // In "name the thing Char" only the capital tells where the name starts.
    let name = { *cursor }.new_name("on|at|for|with|from|to").filter(|_| may_describe).unwrap_or_default();
    if name.starts_with(char::is_lowercase) && name.contains(char::is_uppercase) {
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
    (sees_plan(cursor) && read_plan(&mut end, &mut plan).is_ok() && end.at_break()).then_some((plan, end))
}

/// Steps over the longer of the word and the name that start here, or over both if they are one.
pub fn word_or_name(
    cursor: &mut Cursor,
    lexicon: &Lexicon,
    prefers_name: bool,
) -> (Option<Word>, Vec<usize>) {
    let is_quoted = cursor.peek().is_some_and(|token| token.phrase > 0);
    let mut after_name = *cursor;
    let things = lexicon.names.read(&mut after_name);
    let word = lexicon.vocabulary.read(cursor);
    if things.is_empty() || cursor.position() > after_name.position() {
        return (word, Vec::new());
    }
    let is_both = cursor.position() == after_name.position() && !is_quoted && !prefers_name;
    *cursor = after_name;
    (word.filter(|_| is_both), things)
}
