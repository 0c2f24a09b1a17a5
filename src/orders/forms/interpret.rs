//! From a clause to its orders: by its forms, with what its context lends. Nothing here changes the reader.

use super::clause::{Clause, Link, Piece, Term};
use super::form::candidates;
use super::reader::Reader;
use super::scan::{Scanner, past_joiners};
use super::slots::{Filled, Slots};
use super::vocabulary::Vocabulary;
use super::words::Saying;
use crate::orders::Written;
use crate::prelude::*;
use crate::text::words::TurnPhrase;
use crate::text::{Cursor, Problem, Span};

/// A clause that filled a form.
pub(super) struct Meaning<V: Vocabulary> {
    /// With all that it borrowed.
    pub clause: Clause<V::Word>,
    pub orders: Vec<Written<V::Order>>,
}

/// `None` where the clause is no order.
pub(super) type Interpreted<V> = Filled<Option<Meaning<V>>>;

impl<V: Vocabulary> Reader<V> {
    /// A clause that fills no form takes in what follows it, as "move Redcoats" does "and Spartans to Axis".
    pub(super) fn interpret_greedily<'t>(
        &self,
        scanner: &Scanner<V>,
        clause: &mut Clause<V::Word>,
        start: &Cursor<'t>,
        cursor: &mut Cursor<'t>,
    ) -> Interpreted<V> {
        const MOST_PARTS: usize = 8;
        let first = self.interpret_in_context(clause, cursor.span_since(start));
        if first.is_ok() || past_joiners(cursor).is_none() {
            return first;
        }
        let (mut longer, mut end) = (clause.clone(), *cursor);
        for _ in 0..MOST_PARTS {
            let Some(ahead) = past_joiners(&end) else { break };
            end = ahead;
            if scanner.part(&mut end, &mut longer).is_err() {
                break;
            }
            if let Ok(Some(meaning)) = self.interpret_in_context(&longer, end.span_since(start)) {
                (*clause, *cursor) = (longer, end);
                return Ok(Some(meaning));
            }
        }
        first
    }

    /// With as much as it can use of what heads its sentence, its block and its section. A condition is never left out.
    pub(super) fn interpret_in_context(&self, clause: &Clause<V::Word>, span: Span) -> Interpreted<V> {
        if clause.any(|piece| piece.term == Term::Same && !piece.is_name()) {
            return self.repeat_earlier(clause, span);
        }
        let says_nothing = |piece: &Piece<V::Word>| piece.is_slight() || self.vocabulary.is_signature(piece);
        let is_report = clause.opens_with("their|i have|we have|i own|i control|it has");
        let is_fancied =
            clause.pieces.windows(2).any(|pair| matches!(pair, [would, be] if would.is("id") && be.is("be")));
        if is_report || is_fancied || clause.all(says_nothing) {
            return Ok(None);
        }
        let (verb, mut heading) = (clause.verb(), self.context.heading());
        let is_verb = |piece: &Piece<V::Word>| matches!(piece.term, Term::Verb(_)) && !piece.is_name();
        let heading_verb = heading.iter().find(|piece| is_verb(piece)).map(|piece| piece.term);
        if heading_verb.zip(verb).is_some_and(|(lent, own)| lent != Term::Verb(own)) {
            heading = &[];
        }
        let has_condition = clause.any(Piece::is_condition);
        let offered = || heading.iter().chain(&self.context.lead_in);
        let conditions: Vec<_> = offered().filter(|lent| lent.is_condition() && !has_condition).collect();
        let parts: Vec<_> =
            offered().filter(|lent| !lent.is_condition() && self.vocabulary.borrows(clause, lent)).collect();
        let section = match &self.context.section {
            Some(section) if verb.is_none() && heading_verb.is_none() => vec![&section.lends],
            _ => Vec::new(),
        };
        let mut fault = None;
        for (with_section, with_parts) in [(true, true), (true, false), (false, true), (false, false)] {
            if (with_section && section.is_empty()) || (with_parts && parts.is_empty()) {
                continue;
            }
            let mut lent = conditions.clone();
            lent.extend(if with_parts { parts.as_slice() } else { &[] });
            lent.extend(if with_section { section.as_slice() } else { &[] });
            match self.interpret(clause.after(lent.into_iter(), span), span) {
                Ok(Some(meaning)) => return Ok(Some(meaning)),
                Ok(None) => {}
                // A piece that was only lent is not the player's fault.
                Err(problem)
                    if fault.is_none() || (verb.is_some() && !problem.is(ProblemCode::Incomplete)) =>
                {
                    fault = Some(problem);
                }
                Err(_) => {}
            }
        }
        fault.map_or(Ok(None), Err)
    }

    /// By the first of its verb's forms that takes every piece. If none does, the fault is the likeliest form's.
    pub(super) fn interpret(&self, mut clause: Clause<V::Word>, span: Span) -> Interpreted<V> {
        let mut fault: Option<(bool, Problem)> = None;
        for form in candidates(self.vocabulary.forms(), &clause) {
            let earlier = self.context.earlier_orders();
            let mut slots = Slots::new(&self.vocabulary, &clause, earlier, span, self.language);
            match (form.fill)(&mut slots).and_then(|orders| Ok((orders, slots.finish()?))) {
                Ok((orders, mut warnings)) => {
                    clause.warnings.append(&mut warnings);
                    let orders = orders.into_iter().map(|order| Written { order, span }).collect();
                    return Ok(Some(Meaning { clause, orders }));
                }
                Err(problem) => {
                    let is_likely = (form.sign)(&clause);
                    if fault.as_ref().is_none_or(|(was_likely, _)| is_likely && !was_likely) {
                        fault = Some((is_likely, problem));
                    }
                }
            }
        }
        fault.map_or(Ok(None), |(_, problem)| Err(self.with_example(problem, &clause)))
    }

    fn with_example(&self, problem: Problem, clause: &Clause<V::Word>) -> Problem {
        if problem.suggestion.is_some() {
            return problem;
        }
        let example = super::form::example(self.vocabulary.forms(), clause, self.language);
        problem.suggest(self.language.tell(TurnPhrase::WriteLike(example)))
    }

    /// "Same at E7", or "Kestrel does the same".
    fn repeat_earlier(&self, clause: &Clause<V::Word>, span: Span) -> Interpreted<V> {
        let mut changes = clause.clone();
        changes.pieces.retain(|piece| piece.term != Term::Same);
        if changes.all(Piece::is_slight) {
            return Ok(None);
        }
        let repeated = match &self.context.earlier {
            Some(earlier) if self.context.guarded_line != Some(earlier.line) => {
                let has_other_verb = changes.verb().is_some_and(|verb| Some(verb) != earlier.clause.verb());
                if has_other_verb { None } else { self.merged(&earlier.clause, changes, true) }
            }
            _ => None,
        };
        match repeated {
            Some(repeated) => self.interpret(repeated, span),
            None => Err(ProblemCode::Incomplete.error(span, Saying::NothingBefore.say(self.language))),
        }
    }

    /// The order before, once more with other parts: "and walkers" after "research tanks".
    pub(super) fn read_sequel<'t>(
        &self,
        before: &Clause<V::Word>,
        cursor: &Cursor<'t>,
    ) -> Option<(Meaning<V>, Cursor<'t>)> {
        let start = past_joiners(cursor)?;
        let (mut next, mut end) = (Clause::default(), start);
        let scanner = Scanner { vocabulary: &self.vocabulary, mending: Some(0), antecedent: None };
        scanner.part(&mut end, &mut next).ok()?;
        scanner.go_on(&mut end, &mut next, false).ok()?;
        let stands_alone = next.verb().is_some()
            || next.has_term(Term::Same)
            || next.any(Piece::is_condition)
            || !self.vocabulary.is_sequel(before, &next);
        if stands_alone || next.mendings > 1 {
            return None;
        }
        let meaning = self.interpret(self.merged(before, next, false)?, end.span_since(&start)).ok()??;
        Some((meaning, end))
    }

    /// `before`, with the parts of `next` in place of those that have their roles.
    fn merged(
        &self,
        before: &Clause<V::Word>,
        mut next: Clause<V::Word>,
        is_same: bool,
    ) -> Option<Clause<V::Word>> {
        let role = |piece: &Piece<V::Word>| self.vocabulary.role(piece, before);
        // What it names without a preposition, or as in "same for Kestrel", stands as it did in the order before.
        for piece in &mut next.pieces {
            if piece.link == Link::Subject || (is_same && piece.link == Link::For) {
                let alike = before.pieces.iter().rev().find(|old| {
                    role(old).is_some()
                        && role(old) == role(&Piece { link: old.link, ..piece.clone() })
                        && (role(old) == role(piece) || is_alike(old, piece))
                });
                piece.link = alike.map_or(Link::Object, |old| old.link);
            }
        }
        let roles: Vec<_> = next.pieces.iter().filter_map(role).collect();
        if roles.is_empty() {
            return None;
        }
        let is_kept = |piece: &&Piece<V::Word>| match role(piece) {
            Some(role) => !roles.contains(&role),
            None => !piece.is_slight() && self.vocabulary.is_repeatable(piece),
        };
        let kept = before.pieces.iter().filter(is_kept).map(|piece| Piece { is_lent: true, ..piece.clone() });
        next.pieces = kept.chain(next.pieces).collect();
        next.has_plus |= before.has_plus;
        Some(next)
    }
}

/// Whether both are words of one sort, such as two hexes.
fn is_alike<W: super::Word>(one: &Piece<W>, other: &Piece<W>) -> bool {
    let sort = |piece: &Piece<W>| piece.word().map(|word| core::mem::discriminant(&word));
    sort(one).is_some() && sort(one) == sort(other)
}
