//! Whom an order is for. A ship stays addressed to the end of its line, and through the lines right below if they
//! go on from it or its own line has nothing but its name.

use super::groups::Group;
use super::tokens::sees_hex;
use super::vocabulary::{Term, Verb, Word, verb_of};
use super::{MOST_ORDERS, Orders};
use crate::games::galax::campaign::fault::Unclear;
use crate::games::galax::campaign::order::{Action, Clause};
use crate::games::galax::tables::{HULLS, Hull};
use crate::orders::forms::{Filled, RANKS};
use crate::prelude::*;
use crate::text::vocabulary::LEAD_INS;
use crate::text::{Cursor, Kind, Span};

const PRONOUNS: &str = "it|itll|she|he|they|both of them|same ship|let it|have it|have her|have them|the same ship|\
    that ship|that same ship|from there it|from its new position it";
/// What may stand before the ship that an order is for.
const SUMMONS: &str = "have|let|get|order|orders|commands|orders for|tell|want|i want|i need|id like to see|i think ill|i think i will|id like|i would like|both|all of|for|as for|ship :|meanwhile|make|and|&|+|,";

/// The place from which a line is about these ships; about none, if they could not be told.
#[derive(Debug, Clone)]
pub struct Mention {
    pub span: Span,
    pub ships: Vec<usize>,
    /// Whether they are named there, and not carried over from the line before.
    is_named: bool,
}

#[derive(Default)]
pub struct Addressed {
    pub ships: Vec<usize>,
    /// What they have been told since.
    pub actions: Vec<Action>,
    /// The other ships that their last order was about.
    pub company: Vec<usize>,
    /// Where they were named, until an order follows.
    pub waiting: Option<Span>,
    /// Named as a kind, and not one by one.
    pub is_kind: bool,
    heads_block: bool,
    line: u32,
    column: u32,
}

impl Orders<'_> {
    /// Keeps the addressed ships for a clause that starts here, if they reach that far.
    pub(super) fn carry_over(&mut self, cursor: &Cursor, is_under_title: bool) {
        let (span, it) = (cursor.here(), &self.addressed);
        if it.line == span.line || it.ships.is_empty() {
            return;
        }
        let is_predicate = self.sees_verb(cursor)
            && (cursor.typed().ends_with('s') || cursor.rest().get(1).is_some_and(|next| next.text == ":"));
        let goes_on = it.heads_block || span.column > it.column || cursor.sees(PRONOUNS) || is_predicate;
        let gap = u32::from(it.heads_block && (it.waiting.is_some() || is_under_title));
        if goes_on && span.line <= it.line + 1 + gap {
            self.addressed.line = span.line;
            self.mention(span, false);
        } else {
            self.address(span, Vec::new());
        }
    }

    pub(super) fn address(&mut self, span: Span, ships: Vec<usize>) {
        self.past.commanded.extend(&ships);
        self.past.last_named = ships.last().copied().or(self.past.last_named);
        let named = Addressed { ships, line: span.line, column: span.column, ..Addressed::default() };
        let before = core::mem::replace(&mut self.addressed, named);
        if before.ships != self.addressed.ships {
            self.past.warnings.extend(before.waiting.map(|span| Unclear::NoOrder.at(span)));
        }
        if !before.actions.is_empty() {
            self.past.earlier = before.actions;
        }
        self.mention(span, true);
    }

    /// Far past the limit on orders, a mention no longer keeps its ships: that would take much memory.
    fn mention(&mut self, span: Span, is_named: bool) {
        self.past.mentions.pop_if(|last| (last.span.line, last.span.column) == (span.line, span.column));
        self.past.mentioned += self.addressed.ships.len();
        let ships =
            if self.past.mentioned > 10 * MOST_ORDERS { Vec::new() } else { self.addressed.ships.clone() };
        self.past.mentions.push(Mention { span, ships, is_named });
    }

    pub(super) fn is_named_between(&self, first: Span, next: Span) -> bool {
        let count = |span: Span| {
            self.past
                .mentions
                .partition_point(|it| (it.span.line, it.span.column) <= (span.line, span.column))
        };
        self.past.mentions.get(count(first)..count(next)).unwrap_or_default().iter().any(|it| it.is_named)
    }

    /// Steps over the ships that a clause opens with, or over a pronoun for them. Returns whether there were ships.
    pub(super) fn read_address(&mut self, cursor: &mut Cursor) -> Filled<bool> {
        let start = *cursor;
        let subject = self.read_subject(cursor).inspect_err(|_| self.address(start.here(), Vec::new()))?;
        let Some((mut ships, is_kind)) = subject else {
            self.read_pronoun(cursor);
            self.look_ahead(cursor);
            return Ok(false);
        };
        while cursor.sees(",|and|&|+")
            && let Ok(Some((more, _))) = self.read_subject(cursor)
        {
            ships.extend(more.into_iter().filter(|ship| !ships.contains(ship)).collect::<Vec<_>>());
        }
        let span = cursor.span_since(&start);
        self.address(span, ships);
        (self.addressed.waiting, self.addressed.is_kind) = (Some(span), is_kind);
        self.skip_note(cursor)?;
        cursor.skip(":|=|'s|will|shall|is to|are to|is ordered to|now");
        cursor.advance(usize::from(cursor.sees("can stay|can hold|can sit|can wait")));
        cursor.attempt(|cursor| {
            // "Cruiser 1 should hit it" only foretells.
            let leads_up = !cursor.sees("should hit|should hold")
                && cursor.eat("to|->|>|both|each|all|also|should|must|may as well|might as well");
            (leads_up && (self.sees_verb(cursor) || cursor.sees("turn|face|end"))).then_some(())
        });
        cursor.take(|token| matches!(&*token.text, "|" | "/").then_some(()));
        self.addressed.heads_block = cursor.end().previous().is_some_and(|last| last.text == ":");
        self.skip_note(cursor)?;
        self.addressed.heads_block |= cursor.at_end();
        Ok(true)
    }

    fn read_subject(&self, cursor: &mut Cursor) -> Filled<Option<Group>> {
        const MOST_WORDS: usize = 5;
        let mut end = *cursor;
        for _ in 0..MOST_WORDS {
            if self.is_shorthand(&end) {
                break;
            }
            match self.read_group(&mut end)? {
                // "All your ships will burn" is for no ship, and must not void their turn.
                Some(group) if self.is_taunt(&group, end) => break,
                Some(group) => {
                    *cursor = end;
                    return Ok(Some(group));
                }
                // "Commodore Hale orders Cruiser 1 to…"
                None if end.eat(RANKS) => end.advance(usize::from(!end.sees(SUMMONS))),
                None if end.eat(SUMMONS)
                    || (!end.sees("their|his|does")
                        && self.dictionary.read(&mut end) == Some(Term::Filler)) => {}
                None => break,
            }
        }
        Ok(None)
    }

    fn is_taunt(&self, (ships, is_kind): &Group, mut after: Cursor) -> bool {
        let is_hull = after.previous().is_some_and(|word| Hull::named(&word.text).is_some());
        after.skip(",|-|to|please");
        *is_kind
            && !ships.is_empty()
            && !is_hull
            && !after.at_end()
            && self.next_term(&after).and_then(verb_of).is_none()
    }

    /// `F2` is a move of the addressed ship, unless there is a Fighter 2 and something follows for it to do.
    pub(super) fn is_shorthand(&self, cursor: &Cursor) -> bool {
        if self.addressed.ships.is_empty() || !super::moves::sees_letters(cursor) {
            return false;
        }
        let mut after = *cursor;
        let is_ship = self.own.find(&mut after).is_some_and(|found| found.len() == 1);
        let is_awaited = self.addressed.waiting.is_some()
            && cursor.previous().is_none_or(|mark| ![",", ";", "/", "&", "and"].contains(&&*mark.text));
        !is_ship || (!self.sees_verb(&after) && (is_awaited || after.at_break()))
    }

    /// In "Advancing 2, Cruiser 1 fires", the first order is for the ship that follows it.
    fn look_ahead(&mut self, cursor: &mut Cursor) {
        let opens_sentence = cursor.previous().is_none_or(|mark| mark.text == "." || mark.text == "!");
        let mut verb = *cursor;
        verb.eat("after");
        if opens_sentence
            && (verb.typed().ends_with("ing") || verb.sees("without"))
            && self.sees_verb(&verb)
            && verb.rest().get(1).is_none_or(|next| next.text != ",")
            && let Some(mut comma) = cursor.find(",|.|!|;").filter(|mark| mark.sees(","))
            && let Ok(Some((ships, _))) = self.read_subject(&mut comma)
        {
            self.address(cursor.here(), ships);
            *cursor = verb;
        }
    }

    fn read_pronoun(&mut self, cursor: &mut Cursor) {
        let (start, it) = (*cursor, &self.addressed);
        let are_many = it.company.len() > it.ships.len();
        if !it.company.is_empty()
            && cursor.eat(if are_many { "which|who|they|both|each" } else { "which|who" })
        {
            self.address(start.here(), it.company.clone());
        } else if it.company.is_empty() && !it.ships.is_empty() && cursor.eat(PRONOUNS) {
            cursor.eat("then|also");
        }
    }

    /// Steps over what a player notes about one ship: `(cruiser)`, `at 0514 facing N`. A false hex or facing is an
    /// error, since it could be read as a target or a turn.
    fn skip_note(&self, cursor: &mut Cursor) -> Filled<()> {
        let [place] = *self.addressed.ships else { return Ok(()) };
        let Some(ship) = self.world.ships.get(place) else { return Ok(()) };
        cursor.attempt(|it| (it.eat("(") && Hull::read(it)? == ship.hull && it.eat(")")).then_some(()));
        let (start, mut end, mut is_true) = (*cursor, *cursor, true);
        let mut lead = "(|( at|( in|( currently at|at|in|from|, at|, in|, currently at|currently at";
        while end.eat(lead)
            || (end.position() > start.position() && end.sees("facing|heading|n|ne|se|s|sw|nw"))
        {
            match self.read_term(&mut end) {
                Some(Term::Word(Word::Hex(hex))) => is_true &= hex == ship.hex,
                Some(Term::Word(Word::Mark(hex))) if hex == ship.hex && end.sees("weapons :") => {}
                Some(Term::Word(Word::Facing(facing) | Word::Compass(facing))) => {
                    is_true &= facing == ship.facing
                }
                _ => break,
            }
            let is_closed = end.eat(")");
            (*cursor, lead) = (end, ",");
            if is_closed {
                break;
            }
        }
        if is_true { Ok(()) } else { Err(Unclear::WrongStart(ship).at(cursor.span_since(&start))) }
    }

    /// Notes whom an order was for, and so whom the next one is for.
    pub(super) fn follow(&mut self, order: &Clause) {
        let is_by_host = matches!(order.action, Action::Launch) && self.are_hosts(&self.addressed.ships);
        if order.ships != self.addressed.ships && !is_by_host {
            self.address(order.span, order.ships.clone());
        }
        let it = &mut self.addressed;
        match order.action {
            Action::Launch if is_by_host => it.company.clone_from(&order.ships),
            Action::Dock(Some(other)) | Action::Repair(Some(other)) => it.company = vec![other],
            Action::Fire(ref aim) => self.past.last_aim = Some(aim.at),
            _ => {}
        }
        it.waiting = None;
        it.actions.push(order.action.clone());
    }

    pub(super) fn are_hosts(&self, ships: &[usize]) -> bool {
        !ships.is_empty()
            && ships
                .iter()
                .all(|ship| self.own.entry(*ship).is_some_and(|it| it.ship.is_host(&self.rules.tables)))
    }

    /// Words that make no order. If they name a ship or look like it, what follows is not for the ship before them.
    pub(super) fn read_stranger(&mut self, cursor: &Cursor) -> Filled<()> {
        let ends_so = |name: &&str| {
            name.rsplit_once(' ').is_some_and(|(_, last)| last.eq_ignore_ascii_case(cursor.typed()))
        };
        let (mut after, full_name) = (*cursor, self.own.names.all().find(ends_so));
        if let Some(term) = self.read_term(&mut after)
            && (term != Term::Filler || full_name.is_none())
        {
            let has_object = verb_of(term) == Some(Verb::Move) || self.addressed.ships.is_empty();
            if has_object
                && !self.is_shorthand(&after)
                && let Ok(Some((ships, _))) = self.read_subject(&mut after)
            {
                self.address(cursor.here(), ships);
            }
            return Ok(());
        }
        after = *cursor;
        if cursor.sees(LEAD_INS) || after.take(|token| (token.kind == Kind::Word).then_some(())).is_none() {
            return Ok(());
        }
        let problem = Unclear::Stranger.at(cursor.here());
        let problem = match full_name {
            None => cursor.offer(problem, &mut self.own.names.all().chain(HULLS.iter().map(|row| row.name))),
            name => problem.did_you_mean(name, cursor.language),
        };
        let is_numbered = !sees_hex(&after) && after.digits().is_some();
        let is_told = self.sees_verb(&after);
        let is_mistyped = problem.replacement.is_some()
            && (is_numbered || is_told || problem.length > cursor.here().length);
        if is_mistyped || is_told {
            self.address(cursor.here(), Vec::new());
        }
        if is_mistyped && (is_numbered || is_told) {
            self.past.suspect = Some(cursor.here());
        }
        if is_mistyped { Err(problem) } else { Ok(()) }
    }
}
