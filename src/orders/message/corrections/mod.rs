//! Second thoughts: "buy 2 armies, sorry I mean 3", "EDIT: make that 4".
//!
//! A clear correction is made in the tokens before the grammar reads them. An unclear one holds back the order that
//! it most likely concerns.

pub(super) mod markers;
mod parts;
mod verdict;

use core::cmp::Reverse;
use core::ops::Range;

use markers::Marked;
use parts::{Sort, parts};
use verdict::{Statement, Verdict};

use super::reader::{Passage, Reader};
use super::remarks::is_statement;
use super::words::Saying;
use crate::orders::grammar::AnyGrammar;
use crate::prelude::*;
use crate::text::{Cursor, Names, Problem, Span, Token, excerpt};

/// Past this many, all of a message is held back. It keeps the work linear.
const MOST_CORRECTIONS: usize = 50;
/// How many statements back a correction can reach.
const REACH: usize = 60;

/// What is held back, and by which line.
pub(super) type Held = Vec<(Span, u32)>;

struct Corrector<'a> {
    grammar: &'a dyn AnyGrammar,
    text: &'a str,
    language: Language,
    passages: &'a mut [Passage],
    /// Made for the first correction.
    names: Option<Names<()>>,
    problems: &'a mut Vec<Problem>,
    held: Held,
}

impl Reader<'_> {
    pub(super) fn correct(&mut self, passages: &mut [Passage]) -> Held {
        let (grammar, text, language, problems) =
            (&*self.grammar, self.text, self.language, &mut self.out.problems);
        let mut corrector =
            Corrector { grammar, text, language, passages, names: None, problems, held: Held::new() };
        let (mut line, mut from) = (0, 0);
        for _ in 0..MOST_CORRECTIONS {
            match corrector.make_next(line, from) {
                Some(next) => (line, from) = next,
                None => return corrector.held,
            }
        }
        let holder = corrector.span(line, 0..usize::MAX).line;
        (0..corrector.passages.len()).map(|line| (corrector.span(line, 0..usize::MAX), holder)).collect()
    }
}

impl Corrector<'_> {
    fn words(&self, line: usize, tokens: Range<usize>) -> Cursor<'_> {
        let all = self.passages.get(line).map_or(&[][..], |passage| &passage.line.tokens);
        let mut words = Cursor::new(self.text, all.get(..tokens.end).unwrap_or(all), self.language);
        words.advance(tokens.start);
        words
    }

    fn span(&self, line: usize, tokens: Range<usize>) -> Span {
        let words = self.words(line, tokens);
        words.end().span_since(&words)
    }

    fn typed(&self, line: usize, tokens: Range<usize>) -> String {
        let words = self.words(line, tokens);
        excerpt(words.end().typed_since(&words))
    }

    fn splice(&mut self, line: usize, old: Range<usize>, new: Vec<Token>) {
        if let Some(passage) =
            self.passages.get_mut(line).filter(|passage| old.end <= passage.line.tokens.len())
        {
            passage.line.tokens.splice(old, new);
        }
    }

    fn find(&self, line: usize, from: usize) -> Option<Marked<'_>> {
        let typed = self.text.get(self.passages.get(line)?.line.bytes.clone())?.trim();
        markers::find(self.grammar, self.words(line, from..usize::MAX), typed)
    }

    /// Deals with the next correction from that token of that line on, and returns where to look for another.
    fn make_next(&mut self, first_line: usize, from: usize) -> Option<(usize, usize)> {
        let from = |line| if line == first_line { from } else { 0 };
        let line = (first_line..self.passages.len()).find(|line| self.find(*line, from(*line)).is_some())?;
        let names = self.names.take().unwrap_or_else(|| {
            let mut names = Names::default();
            self.grammar.names().into_iter().for_each(|name| names.add_with_short_forms(name, ()));
            names
        });
        let marked = self.find(line, from(line))?;
        let (marker, whole) = (
            marked.start.position()..marked.words.position(),
            marked.start.position()..marked.words.end().position(),
        );
        let earlier = self.statements(&names, line, whole.start);
        let verdict =
            verdict::judge(self.grammar, &marked, &parts(self.grammar, &names, marked.words), &earlier);
        self.names = Some(names);
        Some((line, self.carry_out(verdict, line, marker, whole)))
    }

    /// Those before a token of a line, the nearest last.
    fn statements(&self, names: &Names<()>, last_line: usize, before: usize) -> Vec<Statement> {
        let mut found = Vec::new();
        for line in last_line.saturating_sub(REACH)..=last_line {
            let adjoins = line == last_line;
            let mut words = self.words(line, 0..if adjoins { before } else { usize::MAX });
            while !words.at_end() {
                let start = words;
                words.skip_to(&|place| markers::ends_statement(self.grammar, place));
                found.push((line, adjoins, start.until(&words)));
                words.advance(1);
            }
        }
        let statement = |(line, adjoins, words): (usize, bool, Cursor)| {
            let mut parts = parts(self.grammar, names, words);
            while parts.pop_if(|part| part.sort == Sort::Padding).is_some() {}
            let tokens = words.position()..parts.last()?.tokens.end;
            let is_of_game = parts.iter().any(|part| part.is_value() && part.sort != Sort::Count);
            let is_news = words.sees("i have|we have|ive got|there") && is_statement(words);
            (is_of_game && !is_news || self.grammar.opens_order(&words)).then_some(Statement {
                line,
                tokens,
                parts,
                adjoins,
            })
        };
        found.drain(found.len().saturating_sub(REACH)..).filter_map(statement).collect()
    }

    /// `whole` are the correction's tokens, and `marker` the first of them. Returns the token to go on from.
    fn carry_out(
        &mut self,
        verdict: Verdict,
        line: usize,
        marker: Range<usize>,
        whole: Range<usize>,
    ) -> usize {
        let (here, language) = (self.span(line, whole.clone()), self.language);
        match verdict {
            Verdict::Talk => return whole.end.max(whole.start + 1),
            Verdict::Replaces(old, changes) => return self.replace(old.line, changes, line, whole),
            Verdict::Unclear(suspects) => {
                suspects.into_iter().for_each(|old| self.hold(old, here));
                let problem =
                    ProblemCode::UnclearCorrection.error(here, Saying::UnclearCorrection.say(language));
                self.problems.push(problem.suggest(Saying::WriteAnew.say(language)));
                self.splice(line, whole.clone(), Vec::new());
                return whole.start;
            }
            Verdict::Withdraws(old) => {
                let message = Saying::Cancelled(&self.typed(old.line, old.tokens.clone())).say(language);
                self.problems.push(ProblemCode::Corrected.warning(here, message));
                // "Forget the town, buy armies instead".
                if let Some(at) = self
                    .words(line, whole.end..usize::MAX)
                    .find("instead")
                    .filter(|it| it.rest().len() <= 2)
                    .map(|it| it.position())
                {
                    self.splice(line, at..at + 1, Vec::new());
                }
                self.splice(line, whole.clone(), Vec::new());
                self.splice(old.line, old.tokens.clone(), Vec::new());
                return whole.start.saturating_sub(if old.line == line { old.tokens.len() } else { 0 });
            }
            Verdict::Cancels(old) => self.hold(old, here),
            Verdict::Addition { is_doubtful: true } => {
                self.problems
                    .push(ProblemCode::Corrected.warning(here, Saying::TakenAsAddition.say(language)));
            }
            Verdict::Addition { is_doubtful: false } => {}
        }
        self.splice(line, marker, Vec::new());
        whole.start + 1
    }

    fn hold(&mut self, old: &Statement, by: Span) {
        self.held.push((self.span(old.line, old.tokens.clone()), by.line));
    }

    /// Puts tokens of the correction in place of tokens of `old_line`, where they take the old ones' span.
    fn replace(
        &mut self,
        old_line: usize,
        mut changes: Vec<(Range<usize>, Range<usize>)>,
        line: usize,
        whole: Range<usize>,
    ) -> usize {
        changes.sort_by_key(|(old, _)| Reverse(old.start));
        let mut edits = Vec::new();
        for (old, new) in changes {
            let saying = Saying::Corrected {
                old: &self.typed(old_line, old.clone()),
                new: &self.typed(line, new.clone()),
            }
            .say(self.language);
            self.problems.push(ProblemCode::Corrected.warning(self.span(line, whole.clone()), saying));
            let span = self.span(old_line, old.clone());
            let tokens: Vec<Token> =
                self.words(line, new).rest().iter().map(|token| Token { span, ..token.clone() }).collect();
            edits.push((old, tokens));
        }
        let mut next = whole.start;
        self.splice(line, whole, Vec::new());
        for (old, tokens) in edits {
            if old_line == line {
                next = next + tokens.len() - old.len();
            }
            self.splice(old_line, old, tokens);
        }
        next
    }
}
