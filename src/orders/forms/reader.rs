//! The [`Grammar`] that a [`Vocabulary`] makes.

use super::asides::passed_over;
use super::clause::{Clause, Link, Piece, Term};
use super::context::{Block, Context, Earlier};
use super::doubts::Doubts;
use super::interpret::Meaning;
use super::scan::{Scanner, Stuck, is_lead_in, word_or_name};
use super::slots::Filled;
use super::vocabulary::{Verb, Vocabulary};
use super::words::Saying;
use super::{story, sums};
use crate::orders::{self, Grammar, PassedOverAs, Read, Validation, Written};
use crate::prelude::*;
use crate::text::vocabulary::{CONDITIONS, LEAD_INS, NEGATIONS};
use crate::text::{Cursor, Kind, Problem, Token, excerpt, lex};

/// `None` where the text is no order.
pub type Reading<V> = Filled<Option<Vec<Written<<V as Vocabulary>::Order>>>>;

/// Finding what was meant is slow, so only the first unknown words of a message get an offer.
const MOST_OFFERS: u32 = 30;

pub struct Reader<V: Vocabulary> {
    pub vocabulary: V,
    /// Warnings, and what was passed over.
    pub notes: Validation,
    pub(super) language: Language,
    pub(super) context: Context<V>,
    offers_left: u32,
}

/// Reads a message, and hands the vocabulary back with all that it has remembered.
pub fn read<V: Vocabulary>(vocabulary: V, text: &str, language: Language) -> (Read<V::Order>, V) {
    let mut reader = Reader::new(vocabulary, language);
    let mut lines = lex(text, &reader.vocabulary.names(), true);
    lines.iter_mut().for_each(|line| tidy(&mut line.tokens));
    reader.vocabulary.respell(&mut lines);
    let Read { orders, mut validation } = orders::read_lexed(&mut reader, text, &lines, language);
    reader.close_heading();
    validation.problems.append(&mut reader.notes.problems);
    let talk = validation.passed_over.len();
    validation.passed_over.append(&mut reader.notes.passed_over);
    validation.problems.extend(sums::check(text, &lines, &validation.passed_over, language));
    let (talk, asides) = validation.passed_over.split_at(talk);
    let doubts = Doubts { vocabulary: &reader.vocabulary, text, lines: &lines, language };
    validation.problems.extend(doubts.check(talk, asides, &validation.problems));
    (
        Read { orders: orders.into_iter().map(|written| written.order).collect(), validation },
        reader.vocabulary,
    )
}

fn tidy(tokens: &mut [Token]) {
    let mut number_end = None;
    for token in tokens {
        // Without its apostrophe, "we're" would be a past tense.
        if token.text == "were" && token.bytes.len() > "were".len() {
            token.text = "we".into();
        }
        // "2xRG".
        let is_noun = |rest: &&str| rest.len() > 1 && rest.chars().all(char::is_alphabetic);
        if let Some(noun) =
            token.text.strip_prefix('x').filter(is_noun).filter(|_| number_end == Some(token.bytes.start))
        {
            token.text = noun.into();
        }
        number_end = matches!(token.kind, Kind::Number(_)).then_some(token.bytes.end);
    }
}

/// One try at a clause.
pub(super) struct Attempt<'t, V: Vocabulary> {
    /// As it was written.
    clause: Clause<V::Word>,
    pub end: Cursor<'t>,
    pub outcome: Result<Option<Meaning<V>>, Stuck>,
}

impl<V: Vocabulary> Grammar for Reader<V> {
    /// Each has the span of its own clause, although several may be read at once.
    type Order = Written<V::Order>;

    const VERBS: &'static str = V::VERBS;
    const HEADINGS: &'static str = V::HEADINGS;

    fn turn(&self) -> Option<u32> {
        Some(self.vocabulary.turn())
    }

    fn names(&self) -> Vec<&str> {
        self.vocabulary.names()
    }

    fn read(&mut self, cursor: &mut Cursor) -> Reading<V> {
        let start = *cursor;
        self.context.follow(start.here().line);
        self.pass_scene(cursor);
        let reading = V::read(self, cursor);
        // After a lead-in, the same clause is tried again.
        if reading.is_err() || (matches!(reading, Ok(None)) && !start.sees(LEAD_INS)) {
            self.context.earlier = None;
            if start.sees(NEGATIONS) || start.sees(CONDITIONS) {
                self.context.guarded_line = Some(start.here().line);
            }
        }
        if reading.is_err() || (!V::SUBJECT_HOLDS_FOR_LINE && cursor.sees(".|;|!")) {
            self.context.lead_in.clear();
        }
        reading
    }

    fn enter_heading(&mut self, heading: &Cursor) {
        let (mut words, mut verbs) = (*heading, Vec::new());
        while !words.at_end() {
            match self.section_verb(&mut words) {
                Some(verb) => verbs.push(verb),
                None => words.advance(1),
            }
        }
        verbs.dedup();
        self.context.section = match verbs.as_slice() {
            [verb] => Block::new(Piece::lent(Term::Verb(*verb), Link::Object, heading.here())),
            _ => None,
        };
        self.context.table = None;
    }

    fn is_game_word(&self, cursor: &Cursor) -> bool {
        self.vocabulary.is_game_word(cursor)
    }

    fn is_story(&self, clause: &Cursor) -> bool {
        story::is_story(&self.vocabulary, *clause)
    }

    fn names_thing(&self, cursor: &Cursor) -> bool {
        self.vocabulary.names_thing(cursor)
    }

    fn skip_thing(&self, cursor: &mut Cursor) {
        let is_word =
            |(term, _): (Term<V::Word>, Vec<usize>)| matches!(term, Term::Word(_) | Term::Name).then_some(());
        if cursor.attempt(|cursor| word_or_name(&self.vocabulary, cursor).and_then(is_word)).is_none() {
            cursor.advance(1);
        }
    }

    fn opens_order(&self, cursor: &Cursor) -> bool {
        self.vocabulary.opens_order(cursor)
    }

    fn example(&self, text: &Cursor) -> &'static str {
        let clause = super::form::known_words(&self.vocabulary, *text);
        super::form::example(self.vocabulary.forms(), &clause, self.language)
    }
}

impl<V: Vocabulary> Reader<V> {
    pub fn new(vocabulary: V, language: Language) -> Self {
        let (notes, context) = (Validation::default(), Context::new());
        Self { vocabulary, notes, language, context, offers_left: MOST_OFFERS }
    }

    /// Whether the line stands under a heading such as "Axis:".
    pub fn is_in_block(&self) -> bool {
        self.context.heading.as_ref().is_some_and(Block::has_begun)
    }

    /// The verb that a heading such as "Purchases:" lends here.
    pub fn section(&self) -> Option<Verb<V>> {
        if let Term::Verb(verb) = self.context.section.as_ref()?.lends.term { Some(verb) } else { None }
    }

    /// Whether a heading of any kind lends a verb here.
    pub fn lends_verb(&self) -> bool {
        self.section().is_some()
            || self.context.heading().iter().any(|piece| matches!(piece.term, Term::Verb(_)))
    }

    pub fn close_section(&mut self) {
        self.context.section = None;
    }

    /// Ends the block under a heading such as "Axis:".
    pub fn close_heading(&mut self) {
        self.context.heading = None;
        self.notes.problems.extend(self.context.awaited.take());
    }

    pub fn pass_over(&mut self, start: &Cursor, end: &Cursor, r#as: PassedOverAs) {
        self.notes.passed_over.push(passed_over(start, end, r#as));
    }

    /// An order and those after it that borrow its verb; or a heading, or a line of a table.
    pub fn read_orders(&mut self, cursor: &mut Cursor) -> Reading<V> {
        if let Some(orders) = self.read_table(cursor)? {
            return Ok(Some(orders));
        }
        let start = *cursor;
        if let Some(end) = self.empty_list(start) {
            self.context.awaited = None;
            self.pass_over(&start, &end, PassedOverAs::Chatter);
            *cursor = end;
            return Ok(Some(Vec::new()));
        }
        if let Some(end) = sums::bookkeeping(&self.vocabulary, cursor) {
            self.pass_over(&start, &end, PassedOverAs::Chatter);
            *cursor = end;
            return Ok(Some(Vec::new()));
        }
        let Attempt { clause, end, outcome } = self.best_attempt(start);
        if !matches!(outcome, Ok(Some(_)))
            && let Some(orders) = self.read_in_parts(cursor)
        {
            return Ok(Some(orders));
        }
        if self.vocabulary.disowns(&clause) {
            return Ok(None);
        }
        *cursor = end;
        if end.at_end() && self.heads_block(&start, &clause, &outcome) {
            let fault = if let Err(Stuck::Fault(problem)) = outcome { Some(problem) } else { None };
            return Ok(self.open_heading(clause, fault, &start, &end).then(Vec::new));
        }
        let mut meaning = match outcome {
            Ok(Some(meaning)) => meaning,
            Ok(None) => return Ok(None),
            Err(Stuck::Fault(problem)) => return Err(problem),
            Err(Stuck::Unknown) => return self.explain_unknown(&clause, cursor).map_or(Ok(None), Err),
        };
        let first = clause.pieces.iter().find(|piece| !piece.is_slight());
        let leads = |piece: &&Piece<V::Word>| {
            let is_fronted = piece.link == Link::From && first.is_some_and(|first| first.span == piece.span);
            piece.is_condition()
                || ((piece.link == Link::Subject || is_fronted) && self.vocabulary.is_subject(piece))
        };
        if clause.any(|piece| leads(&piece)) {
            self.context.lead_in = clause.pieces.iter().filter(leads).cloned().collect();
        }
        let mut orders = Vec::new();
        loop {
            orders.append(&mut self.accept(meaning));
            let sequel = self.context.earlier.as_ref().and_then(|it| self.read_sequel(&it.clause, cursor));
            let Some(sequel) = sequel else { return Ok(Some(orders)) };
            (meaning, *cursor) = sequel;
        }
    }

    /// Where "Attacks: none" ends, or a "None" under such a heading.
    fn empty_list<'t>(&self, mut words: Cursor<'t>) -> Option<Cursor<'t>> {
        let is_titled = words.rest().get(1).is_some_and(|colon| colon.text == ":") && words.eat(V::HEADINGS);
        words.eat(":");
        let is_empty = (is_titled || words.position() == 0) && words.eat("none|nothing|nil|n / a");
        words.eat("this turn|today|for now|yet");
        (is_empty && (words.at_end() || words.sees("."))).then_some(words)
    }

    /// Steps over a story that runs into an order, with a warning.
    fn pass_scene(&mut self, cursor: &mut Cursor) {
        let Some(after) =
            story::manner(&self.vocabulary, cursor).or_else(|| story::scene(&self.vocabulary, cursor))
        else {
            return;
        };
        self.pass_over(cursor, &after, PassedOverAs::Chatter);
        let message = orders::message::Saying::Story.say(self.language);
        self.notes.problems.push(ProblemCode::Story.warning(after.span_since(cursor), message));
        *cursor = after;
    }

    /// Where a clause is no order as a whole: several that run on, or one after some role-play.
    fn read_in_parts(&mut self, cursor: &mut Cursor) -> Option<Vec<Written<V::Order>>> {
        let (start, action) = (*cursor, story::action(&self.vocabulary, cursor));
        let meanings = match action {
            Some(after) => self
                .meaning_of(orders::message::past_lead_ins(after))
                .map(|(meaning, end)| (vec![meaning], end)),
            None if V::RUNS_ON => self.read_run_on(start),
            None => None,
        };
        let (meanings, end) = meanings?;
        if let Some(after) = action {
            self.pass_over(&start, &after, PassedOverAs::Chatter);
        }
        *cursor = end;
        Some(meanings.into_iter().flat_map(|meaning| self.accept(meaning)).collect())
    }

    /// The order that starts here, and where it ends.
    pub(super) fn meaning_of<'t>(&self, start: Cursor<'t>) -> Option<(Meaning<V>, Cursor<'t>)> {
        let Attempt { clause, end, outcome } = self.best_attempt(start);
        if self.vocabulary.disowns(&clause) { None } else { Some((outcome.ok()??, end)) }
    }

    /// A misspelt word is mended only if exactly one of its mendings makes an order.
    fn best_attempt<'t>(&self, start: Cursor<'t>) -> Attempt<'t, V> {
        let first = self.attempt(start, Some(0));
        let mendings = first.clause.mendings;
        if mendings == 0 {
            return self.with_antecedent(start, &first).unwrap_or(first);
        }
        // The word that cannot be mended is the one to tell of.
        let telling = first.clause.pieces.iter().filter(|piece| !piece.is_slight()).count();
        if matches!(first.outcome, Err(Stuck::Unknown)) && telling > first.clause.warnings.len() {
            return first;
        }
        let others = (1..mendings).map(|choice| self.attempt(start, Some(choice)));
        let mut legal = [first].into_iter().chain(others).filter(|it| matches!(it.outcome, Ok(Some(_))));
        match (legal.next(), legal.next()) {
            (Some(only), None) => only,
            _ => self.attempt(start, None),
        }
    }

    fn attempt<'t>(&self, start: Cursor<'t>, mending: Option<usize>) -> Attempt<'t, V> {
        self.attempt_with(&Scanner { vocabulary: &self.vocabulary, mending, antecedent: None }, start)
    }

    pub(super) fn attempt_with<'t>(&self, scanner: &Scanner<V>, start: Cursor<'t>) -> Attempt<'t, V> {
        let (mut clause, mut end) = (Clause::default(), start);
        let outcome = scanner
            .clause(&mut end, &mut clause)
            .and_then(|()| Ok(self.interpret_greedily(scanner, &mut clause, &start, &mut end)?));
        Attempt { clause, end, outcome }
    }

    pub(super) fn accept(&mut self, Meaning { mut clause, orders }: Meaning<V>) -> Vec<Written<V::Order>> {
        self.notes.problems.append(&mut clause.warnings);
        self.notes.passed_over.append(&mut clause.asides);
        self.vocabulary.remember(&clause, &orders);
        // "Attack G6:" wants a line that goes on with it; a bare name or verb, any order.
        let is_verb = |piece: &Piece<V::Word>| matches!(piece.term, Term::Verb(_)) && !piece.is_name();
        if !self.context.heading().iter().any(is_verb) || clause.any(|piece| piece.is_lent) {
            self.context.awaited = None;
        }
        let line = clause.pieces.last().map_or(0, |last| last.span.line);
        let plain = orders.iter().map(|written| written.order.clone()).collect();
        self.context.earlier = Some(Earlier { clause, orders: plain, line });
        orders
    }

    /// Whether a clause that ends its line is there for the lines below.
    fn heads_block(
        &self,
        start: &Cursor,
        clause: &Clause<V::Word>,
        outcome: &Result<Option<Meaning<V>>, Stuck>,
    ) -> bool {
        let has_colon = clause.ends_with(":");
        if is_lead_in(&self.vocabulary, clause) && !matches!(outcome, Err(Stuck::Unknown)) {
            let has_subject = clause.any(|piece| self.vocabulary.is_subject(piece));
            return has_colon || (start.position() == 0 && has_subject && !matches!(outcome, Ok(Some(_))));
        }
        // "To Rome:".
        let is_addressee = |piece: &Piece<V::Word>| {
            piece.is_slight() || piece.is_name() || self.vocabulary.is_subject(piece)
        };
        if has_colon && start.sees("to|към") && clause.all(is_addressee) {
            return true;
        }
        let is_unfinished =
            matches!(outcome, Err(Stuck::Fault(problem)) if problem.is(ProblemCode::Incomplete));
        let is_one_word = start.position() == 0
            && start.sees(V::HEADINGS)
            && clause.pieces.iter().skip(1).all(|piece| piece.is("this turn|today"));
        let is_whole_line = start.position() == 0 && is_unfinished;
        let may_head = ((has_colon || is_whole_line) && self.vocabulary.is_heading(clause))
            || ((has_colon || is_one_word) && is_unfinished);
        may_head && clause.verb().is_some()
    }

    /// Returns whether it lends anything.
    fn open_heading(
        &mut self,
        mut clause: Clause<V::Word>,
        fault: Option<Problem>,
        start: &Cursor,
        end: &Cursor,
    ) -> bool {
        let (verb, has_colon) = (clause.verb(), clause.ends_with(":"));
        let unheeded = match fault {
            Some(fault) if !has_colon && verb.is_some() => fault,
            _ => {
                ProblemCode::Incomplete.error(end.span_since(start), Saying::NothingBelow.say(self.language))
            }
        };
        clause.pieces.retain(|piece| match verb {
            Some(_) => !piece.is_slight(),
            None => {
                piece.is_condition()
                    || (piece.link == Link::To && piece.is_name())
                    || self.vocabulary.is_subject(piece)
            }
        });
        let lends = !clause.pieces.is_empty();
        if lends {
            self.pass_over(start, end, PassedOverAs::Heading);
        }
        if verb.is_some() && clause.pieces.len() == 1 {
            self.context.awaited = self.context.awaited.take().or((!has_colon).then_some(unheeded));
            self.context.section = clause.pieces.pop().and_then(Block::new);
            return true;
        }
        self.close_heading();
        self.context.heading = Block::new(clause.pieces);
        self.context.awaited = (verb.is_some() || !has_colon).then_some(unheeded);
        lends
    }

    /// Steps over a word of a heading or a table's title that lends a verb.
    pub(super) fn section_verb(&self, cursor: &mut Cursor) -> Option<Verb<V>> {
        cursor.choose(V::SECTIONS).or_else(|| {
            cursor.attempt(|cursor| match self.vocabulary.dictionary().read(cursor)? {
                Term::Verb(verb) => Some(verb),
                _ => None,
            })
        })
    }

    /// Nothing, if no order had begun.
    fn explain_unknown(&mut self, clause: &Clause<V::Word>, cursor: &Cursor) -> Option<Problem> {
        let is_vague =
            |piece: &Piece<V::Word>| matches!(piece.term, Term::It | Term::There) || piece.is_slight();
        if clause.all(|piece| is_vague(piece) || piece.is_condition()) {
            return None;
        }
        if clause.is_full() {
            return Some(ProblemCode::OverLimit.error(cursor.here(), Saying::TooLong.say(self.language)));
        }
        if cursor.at_break() {
            return Some(cursor.expected(&Saying::AName.say(self.language)));
        }
        let message = Saying::Unknown(&excerpt(cursor.typed())).say(self.language);
        let problem = V::UNKNOWN_WORD.error(cursor.here(), message);
        self.offers_left = self.offers_left.saturating_sub(1);
        if self.offers_left == 0 || cursor.sees(NEGATIONS) || cursor.sees(CONDITIONS) {
            return Some(problem);
        }
        let keywords = self.vocabulary.dictionary().keywords().map(|(spelling, _)| spelling);
        Some(
            cursor.offer(
                problem,
                &mut self.vocabulary.names().into_iter().chain(keywords.map(|it| it as &str)),
            ),
        )
    }
}
