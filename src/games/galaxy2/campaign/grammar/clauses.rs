//! Where a clause ends, and what it borrows from the text before it.

use super::Reader;
use super::forms::forms;
use super::lexicon::Sort;
use super::scan::{Clause, Piece, Stuck};
use super::slots::{Filled, Slots};
use super::vocabulary::{Link, Verb, Word};
use crate::games::galaxy2::campaign::order::{Matter, Order};
use crate::orders::Written;
use crate::prelude::*;
use crate::text::{Cursor, Problem, Severity, Span, excerpt};

const LIST_JOINERS: &str = ",|&|+|-|(|)|[|]|and|then|also|plus";

/// `None` where the text is no order.
type Reading = Filled<Option<Vec<Written<Order>>>>;

impl Reader<'_> {
    /// An order, and those after it that borrow its verb.
    pub(super) fn read_orders(&mut self, cursor: &mut Cursor) -> Reading {
        let (start, mut clause) = (*cursor, Clause::default());
        let scanned = self.scan_clause(cursor, &mut clause);
        if clause.has(&|word| word == Word::If) && !clause.has(&|word| matches!(word, Word::When(Some(_)))) {
            *cursor = start;
            return Ok(None);
        }
        if let Err(stuck) = scanned {
            return self.explain(stuck, &clause, cursor).map_or(Ok(None), Err);
        }
        if clause.is_lead_in() && clause.ends_with(":") && cursor.at_end() {
            clause.pieces.retain(|piece| piece.is_condition() || piece.own_sort(self.lexicon).is_some());
            let is_heading = !clause.pieces.is_empty();
            self.above = Some((clause.pieces, u32::MAX));
            return Ok(is_heading.then(Vec::new));
        }
        // A retreat that has a force of its own, or a line and a case of its own, is not the defender's.
        let line = start.here().line;
        let stands_apart = |piece: &Piece| match piece.own_sort(self.lexicon) {
            Some(sort) if sort.is_force() && piece.link == Link::Subject => true,
            sort => {
                self.defends != Some(line)
                    && (piece.is_condition() || sort.is_some() && piece.link != Link::To)
            }
        };
        self.defends = self.defends.filter(|_| !clause.pieces.iter().any(stands_apart));
        let Some(mut orders) = self.interpret_greedily(&mut clause, &start, cursor)? else { return Ok(None) };
        let adds = cursor.typed_since(&start).contains('+')
            || start.previous().is_some_and(|sign| sign.text == "+")
            || clause.pieces.iter().any(|piece| piece.is("more|new|another"));
        if let Some(first) = orders.first().filter(|_| !adds && clause.verb().is_none()) {
            self.check_verbless(first)?;
        }
        let is_lead_in = |piece: &&Piece| {
            piece.is_condition() || (piece.link == Link::Subject && piece.own_sort(self.lexicon).is_some())
        };
        if clause.pieces.iter().any(|piece| is_lead_in(&piece)) {
            self.lead_in = clause.pieces.iter().filter(is_lead_in).cloned().collect();
        }
        if clause.verb().is_some_and(|(_, verb)| verb == Verb::Choose(Matter::Defend)) {
            self.defends = Some(line);
        }
        while let Some(mut more) = self.read_sequel(&mut clause, cursor) {
            orders.append(&mut more);
        }
        Ok(Some(orders))
    }

    /// "Axis Guard: 10 battalions" and "Axis: lab" may only tell what is there.
    fn check_verbless(&mut self, Written { order, span }: &Written<Order>) -> Filled<()> {
        let message = "With no verb, this may only tell what you have.".into();
        let doubt = Problem::warning("no-verb", *span, message);
        match order {
            Order::Recruit { .. } => {
                let doubt = Problem { severity: Severity::Error, ..doubt };
                return Err(doubt.suggest("To recruit, write \"add\" and the number to add.".into()));
            }
            Order::Build { .. } | Order::Upgrade { .. } => {
                self.doubts.push(doubt.suggest("It is read as an order. If it is none, take it out.".into()))
            }
            _ => {}
        }
        Ok(())
    }

    /// Scans across each comma or "and" after which the same order surely goes on.
    fn scan_clause(&self, cursor: &mut Cursor, clause: &mut Clause) -> Result<(), Stuck> {
        clause.scan(cursor, self.lexicon)?;
        while !clause.pieces.is_empty()
            && let Some(mut ahead) = past_joiners(cursor)
        {
            let (mut next, mut probe) = (Clause::default(), ahead);
            let is_whole = next.scan(&mut probe, self.lexicon).is_ok();
            let is_trade =
                clause.verb().is_some_and(|(_, verb)| verb == Verb::Trade) && next.verb().is_none();
            let leads_in = clause.is_lead_in() && clause.verb().is_none();
            let is_find = |piece: &Piece| piece.own_sort(self.lexicon) == Some(Sort::Uncolonized);
            let lists_finds = clause.verb().is_some_and(|(_, verb)| verb == Verb::Colonize)
                && clause.pieces.last().is_some_and(is_find)
                && next.pieces.first().is_some_and(is_find)
                && next.verb().is_none();
            let is_more = leads_in || is_trade || (is_whole && (lists_finds || goes_on(clause, &next)));
            if next.pieces.is_empty() || !is_more {
                break;
            }
            let scanned = clause.scan(&mut ahead, self.lexicon);
            *cursor = ahead;
            scanned?;
        }
        Ok(())
    }

    /// An incomplete clause takes in what follows it, as "move Redcoats" does "and Spartans to Axis".
    fn interpret_greedily<'t>(
        &self,
        clause: &mut Clause,
        start: &Cursor<'t>,
        cursor: &mut Cursor<'t>,
    ) -> Reading {
        const MOST_PARTS: usize = 8;
        let first = self.interpret_in_context(clause, cursor.span_since(start));
        let (mut longer, mut end) = (None, *cursor);
        for _ in (0..MOST_PARTS).filter(|_| first.is_err()) {
            let longer: &mut Clause = longer.get_or_insert_with(|| clause.clone());
            let Some(mut ahead) = past_joiners(&end) else { break };
            if longer.scan(&mut ahead, self.lexicon).is_err() {
                break;
            }
            end = ahead;
            if let Ok(Some(orders)) = self.interpret_in_context(longer, end.span_since(start)) {
                (*clause, *cursor) = (longer.clone(), end);
                return Ok(Some(orders));
            }
        }
        first
    }

    /// With the planet, force or condition that heads its sentence or its block. A condition is never left out.
    fn interpret_in_context(&self, clause: &Clause, span: Span) -> Reading {
        let is_new = |lent: &&Piece| match lent.own_sort(self.lexicon) {
            // The colonists come from it.
            Some(Sort::Colony) if clause.has(&|word| word == Word::Verb(Verb::Colonize)) => {
                !clause.pieces.iter().any(|own| own.own_sort(self.lexicon) == Some(Sort::Colony))
            }
            Some(sort) => !clause.pieces.iter().any(|own| {
                own.own_sort(self.lexicon).is_some_and(|it| it.is_planet() == sort.is_planet())
                    && (own.link == Link::Subject || own.link == Link::Object)
            }),
            None => !clause.pieces.iter().any(Piece::is_condition),
        };
        let context = self.above.iter().flat_map(|(pieces, _)| pieces).chain(&self.lead_in).filter(is_new);
        let (conditions, subjects): (Vec<Piece>, Vec<Piece>) =
            context.cloned().partition(Piece::is_condition);
        if conditions.is_empty() && subjects.is_empty() {
            return self.interpret(clause, span);
        }
        let with = |lent: &[&[Piece]]| {
            let lent =
                lent.iter().flat_map(|pieces| pieces.iter()).map(|piece| Piece { span, ..piece.clone() });
            Clause { pieces: lent.chain(clause.pieces.iter().cloned()).collect(), plan: clause.plan.clone() }
        };
        match self.interpret(&with(&[&conditions, &subjects]), span) {
            Ok(Some(orders)) => Ok(Some(orders)),
            _ => self.interpret(&with(&[&conditions]), span),
        }
    }

    /// By the first of its verb's forms that takes every piece. If none does, the fault is the likeliest form's.
    fn interpret(&self, clause: &Clause, span: Span) -> Reading {
        let verb = clause.verb().map(|(_, verb)| match verb {
            Verb::Choose(Matter::Withdraw) if self.defends.is_some() => Verb::Choose(Matter::FallBack),
            verb => verb,
        });
        let antecedent =
            self.antecedent.as_ref().filter(|(line, _)| *line == span.line).map(|(_, name)| name);
        let mut fault: Option<(bool, Problem)> = None;
        for form in forms(verb) {
            let is_likely = clause.has(&form.sign);
            if verb.is_none() && !is_likely {
                continue;
            }
            let mut slots = Slots::new(self.lexicon, clause, antecedent, span);
            match (form.fill)(&mut slots, verb).and_then(|orders| slots.finish().map(|()| orders)) {
                Ok(orders) => {
                    return Ok(Some(orders.into_iter().map(|order| Written { order, span }).collect()));
                }
                Err(problem) if fault.as_ref().is_none_or(|(was_likely, _)| is_likely && !was_likely) => {
                    fault = Some((is_likely, problem));
                }
                Err(_) => {}
            }
        }
        fault.map_or(Ok(None), |(_, problem)| Err(problem))
    }

    /// The order before, once more with other parts: "and walkers" after "research tanks".
    fn read_sequel(&self, before: &mut Clause, cursor: &mut Cursor) -> Option<Vec<Written<Order>>> {
        let start = past_joiners(cursor)?;
        let (mut clause, mut end) = (Clause::default(), start);
        clause.scan(&mut end, self.lexicon).ok()?;
        let roles: Vec<u8> = clause.pieces.iter().filter_map(|piece| self.role(piece, before)).collect();
        let collects = clause.has(&|word| matches!(word, Word::Resource(_)))
            && clause.pieces.iter().any(|it| it.own_sort(self.lexicon).is_some());
        if roles.is_empty()
            || collects
            || clause.verb().is_some()
            || clause.pieces.iter().any(Piece::is_condition)
        {
            return None;
        }
        // What it names without a preposition stands as it did in the order before.
        for piece in clause.pieces.iter_mut().filter(|piece| piece.link == Link::Subject) {
            let alike = before.pieces.iter().find(|old| self.role(old, before) == self.role(piece, before));
            piece.link = alike.map_or(Link::Object, |old| old.link);
        }
        let is_kept = |piece: &&Piece| {
            piece.word != Some(Word::NewName)
                && self.role(piece, before).map_or(!piece.is_slight(), |role| !roles.contains(&role))
        };
        clause.pieces = before.pieces.iter().filter(is_kept).cloned().chain(clause.pieces).collect();
        let orders = self.interpret_in_context(&clause, end.span_since(&start)).ok()??;
        (*before, *cursor) = (clause, end);
        Some(orders)
    }

    /// Pieces of one role take each other's place in a sequel.
    fn role(&self, piece: &Piece, before: &Clause) -> Option<u8> {
        const WHAT: u8 = 0;
        let verb = before.verb().map(|(_, verb)| verb);
        let Some(thing) = piece.things(self.lexicon).next().filter(|_| piece.is_name()) else {
            use Word::*;
            let is_what = matches!(
                piece.word?,
                Number(_) | Resource(_) | Building(_) | Tech(_) | Unique(_) | All | Everywhere | Best
            );
            return is_what.then_some(WHAT).or(matches!(piece.word?, Units(_) | Population).then_some(1));
        };
        let is_gift = verb == Some(Verb::Give)
            || before.has(&|word| matches!(word, Word::Resource(_))) && verb == Some(Verb::Move);
        Some(match thing.sort {
            _ if verb == Some(Verb::Recon) => WHAT,
            sort if sort.is_planet() && is_gift => WHAT,
            _ if piece.link == Link::From => 2,
            Sort::Empire => 3,
            Sort::Force(_) if piece.link == Link::To && matches!(verb, Some(Verb::Move | Verb::Load)) => 4,
            Sort::Force(_) => 5,
            Sort::Colony | Sort::Uncolonized => 4,
        })
    }

    /// Nothing, if no order had begun.
    fn explain(&mut self, stuck: Stuck, clause: &Clause, cursor: &Cursor) -> Option<Problem> {
        if let Stuck::Fault(problem) = stuck {
            return Some(problem);
        }
        if clause.pieces.iter().all(|piece| piece.is_slight() || piece.is_condition()) {
            return None;
        }
        if cursor.at_break() {
            return Some(cursor.expected("a name"));
        }
        let message =
            format!("\"{}\" is no word of an order, and no name that you know of.", excerpt(cursor.typed()));
        let problem = Problem::error("unknown-name", cursor.here(), message);
        self.offers_left = self.offers_left.saturating_sub(1);
        let mut known = self.lexicon.names.all().chain(self.lexicon.vocabulary.spellings());
        Some(if self.offers_left > 0 { cursor.offer(problem, &mut known) } else { problem })
    }
}

fn past_joiners<'t>(cursor: &Cursor<'t>) -> Option<Cursor<'t>> {
    let mut ahead = *cursor;
    ahead.skip(LIST_JOINERS);
    Some(ahead).filter(|ahead| ahead.position() > cursor.position() && !ahead.at_end())
}

/// Whether `next` can only be more of `clause`: its new name, its "x2", its "with …", or more of its resources.
fn goes_on(clause: &Clause, next: &Clause) -> bool {
    let is_resource = |word| matches!(word, Word::Resource(_));
    let has_name = |clause: &Clause| {
        clause.pieces.iter().any(|piece| piece.is_name() || piece.word == Some(Word::Everywhere))
    };
    // Only amounts leave a rest.
    let has_no_rest =
        next.has(&|word| word == Word::All) && !clause.has(&|word| matches!(word, Word::Number(_)));
    let takes_count = clause.verb().is_some_and(|(_, verb)| matches!(verb, Verb::Explore | Verb::Colonize));
    let is_count =
        |piece: &Piece| piece.is_slight() || piece.word == Some(Word::Population) || piece.link == Link::From;
    next.verb().is_none()
        && match next.pieces.first().filter(|first| !first.is_name()).and_then(|first| first.word) {
            Some(Word::NewName | Word::Link(Link::With | Link::From | Link::For)) => true,
            Some(Word::Number(_)) if takes_count && next.pieces.iter().skip(1).all(is_count) => true,
            _ => {
                clause.has(&is_resource)
                    && next.has(&is_resource)
                    && !(has_name(clause) && (has_name(next) || has_no_rest))
            }
        }
}
