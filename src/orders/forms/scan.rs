//! From tokens to pieces, and where a clause ends.

use super::clause::{Clause, Link, Opening, Piece, Term};
use super::vocabulary::Vocabulary;
use super::words::Saying;
use super::{asides, spelling, story, sums, talk};
use crate::prelude::*;
use crate::text::{Cursor, Problem, Sieve};

const LIST_JOINERS: &str =
    ", please ,|,|&|+|-|(|)|[|]|and|then|also|plus|finally|after that|afterwards|и|а|после";

const SEQUENCES: &str = "also|finally|после|също|накрая";

pub(super) const PRONOUNS: &str = "it|them|there|that hex|that planet|that sector|the place|ги|го|я|там";
/// What tells of the units that a "them" may go on to mean.
pub(super) const POSSESSIONS: &str =
    "i have|we have|ive got|i have got|there are|there is|there 's|has|needs|имам|имаме";
const CONDITIONAL_ONCE: &str =
    "once i|once ive|once im|once we|once the|once they|once he|once it|once that|once my|once you";

/// Why a clause could not be scanned. The cursor is at the fault.
pub enum Stuck {
    Unknown,
    Fault(Problem),
}

impl From<Problem> for Stuck {
    fn from(problem: Problem) -> Self {
        Self::Fault(problem)
    }
}

pub(super) struct Scanner<'a, V> {
    pub vocabulary: &'a V,
    /// Which of its possible meanings a misspelt word gets; with `None`, it stays unknown.
    pub mending: Option<usize>,
    /// The words that are scanned in place of "it", "them" and "there".
    pub antecedent: Option<Cursor<'a>>,
}

impl<V: Vocabulary> Scanner<'_, V> {
    /// Scans across each comma or "and" after which the same order surely goes on.
    pub fn clause(&self, cursor: &mut Cursor, clause: &mut Clause<V::Word>) -> Result<(), Stuck> {
        self.part(cursor, clause)?;
        // "Kestrel too".
        let (start, mut end) = (*cursor, *cursor);
        if end.eat("too|as well") && end.at_break() && is_lead_in(self.vocabulary, clause) {
            *cursor = end;
            clause.push(Term::Same, &start, &end);
        }
        self.go_on(cursor, clause, true)
    }

    /// Scans the further parts of a clause. An item of a list is no lead-in, though it may look like one.
    pub fn go_on(
        &self,
        cursor: &mut Cursor,
        clause: &mut Clause<V::Word>,
        may_lead_in: bool,
    ) -> Result<(), Stuck> {
        while !clause.pieces.is_empty() {
            let leads_in = may_lead_in && is_lead_in(self.vocabulary, clause);
            if leads_in && let Some(end) = asides::insertion(self.vocabulary, cursor) {
                clause.pass_over(cursor, end);
                self.part(cursor, clause)?;
                continue;
            }
            if !leads_in && let Some(end) = asides::bracketed(self.vocabulary, *cursor) {
                clause.pass_over(cursor, end);
                continue;
            }
            let Some(mut ahead) = past_joiners(cursor) else { break };
            let (mut next, mut end) = (Clause::default(), ahead);
            let is_whole = self.part(&mut end, &mut next).is_ok();
            if !leads_in
                && (!is_whole || !next.warnings.is_empty())
                && let Some(end) = asides::afterword(self.vocabulary, ahead)
            {
                clause.pass_over(&mut ahead, end);
                *cursor = end;
                continue;
            }
            if is_whole && end.position() > ahead.position() && is_idle(&next) {
                clause.pass_over(&mut ahead, end);
                clause.warnings.append(&mut next.warnings);
                *cursor = end;
                continue;
            }
            if next.pieces.is_empty() || !(leads_in || self.vocabulary.goes_on(clause, &next, is_whole)) {
                break;
            }
            let scanned = self.part(&mut ahead, clause);
            *cursor = ahead;
            scanned?;
        }
        Ok(())
    }

    /// Adds the pieces from here to the next break.
    pub fn part(&self, cursor: &mut Cursor, clause: &mut Clause<V::Word>) -> Result<(), Stuck> {
        clause.has_plus |= cursor.previous().is_some_and(|sign| sign.text == "+");
        if clause.pieces.is_empty() {
            clause.opening = match cursor.previous().map(|token| token.text.as_str()) {
                None | Some("." | ";" | "!" | "?") => Opening::Sentence,
                Some(":") => Opening::Colon,
                Some(",") => Opening::Comma,
                Some(_) => Opening::And,
            };
        }
        while !cursor.at_end() {
            if clause.is_full() {
                return Err(Stuck::Unknown);
            }
            if let Some(mut antecedent) = self.antecedent
                && cursor.eat(PRONOUNS)
            {
                let scanner = Scanner { antecedent: None, ..*self };
                if let Some(mut owned) = antecedent.find(POSSESSIONS) {
                    scanner.part(&mut antecedent.until(&owned), clause)?;
                    owned.eat(POSSESSIONS);
                    antecedent = owned;
                }
                scanner.part(&mut antecedent, clause)?;
                continue;
            }
            let start = *cursor;
            if self.ends_order(start, clause) {
                break;
            }
            self.vocabulary.scan(cursor, clause)?;
            if clause.is_closed {
                break;
            }
            if cursor.position() > start.position() || sums::pass_over(self.vocabulary, cursor, clause) {
                continue;
            }
            match word_or_name(self.vocabulary, cursor) {
                Some((Term::Link(_), _)) if start.sees("as well") && !start.sees("as well as") => {
                    *cursor = start;
                    break;
                }
                Some((Term::Number(low), _)) if is_range(low, *cursor) => {
                    let message = Saying::Range.say(cursor.language);
                    return Err(ProblemCode::Ambiguous.error(start.here(), message).into());
                }
                Some((Term::Number(_), _)) if is_conditional_once(&start, clause) => {
                    *cursor = start;
                    return Err(Stuck::Unknown);
                }
                Some((term, names)) if !names.is_empty() => clause.push_named(term, names, &start, cursor),
                Some((term, _)) => match asides::tail(self.vocabulary, term, cursor) {
                    Some(end) => {
                        *cursor = start;
                        clause.pass_over(cursor, end);
                    }
                    None if matches!(term, Term::Remark | Term::Reason) => {
                        *cursor = start;
                        return Err(Stuck::Unknown);
                    }
                    None => {
                        self.drop_auxiliary(clause, term);
                        clause.push(term, &start, cursor);
                        if term == Term::Filler && start.sees("as|like|per") {
                            cursor.eat("yesterday|earlier|before|last turn|last week|last time");
                        }
                    }
                },
                None if cursor.at_break() => break,
                None if cursor.sees("these :|those :|тези :") => cursor.advance(1),
                None if story::pass_lead_up(self.vocabulary, cursor, clause) => {}
                None if cursor.take(|token| (token.text == "|").then_some(())).is_some() => {}
                None if asides::pass_urgency(self.vocabulary, cursor, clause) => {}
                None if self.mend(cursor, clause).is_some() => {}
                None if V::PASSES_OVER_TALK && talk::pass_over(self.vocabulary, cursor, clause) => {}
                None if talk::ignore(self.vocabulary, cursor, clause) => {}
                None => return Err(Stuck::Unknown),
            }
        }
        Ok(())
    }

    /// A smiley, or an "also" before the next order, although a game may have their tokens for fillers.
    fn ends_order(&self, mut words: Cursor, clause: &Clause<V::Word>) -> bool {
        static ENDINGS: Sieve = Sieve::of(&[SEQUENCES, ":"]);
        if !ENDINGS.admits(&words) || clause.verb().is_none() {
            return false;
        }
        let is_smiley = words.end().typed_since(&words).trim_end_matches(['.', '!']) == ":D";
        let has_object = clause
            .pieces
            .iter()
            .skip_while(|piece| !matches!(piece.term, Term::Verb(_)))
            .skip(1)
            .any(|piece| !piece.is_slight());
        is_smiley || (has_object && words.eat(SEQUENCES) && self.opens_with_verb(words))
    }

    fn opens_with_verb(&self, mut words: Cursor) -> bool {
        words.eat("ги|го|я");
        matches!(self.vocabulary.read_word(&mut words), Some(Term::Verb(_)))
    }

    fn drop_auxiliary(&self, clause: &mut Clause<V::Word>, next: Term<V::Word>) {
        if let Term::Verb(second) = next
            && let Some((at, _)) = clause.verb_at()
            && clause
                .pieces
                .get(at)
                .is_some_and(|first| !first.is_name() && self.vocabulary.gives_way(first, second))
        {
            clause.pieces.remove(at);
            // "Tell Rome to give 5 food" is no gift to Rome.
            let objects = clause.pieces.iter_mut().filter(|piece| piece.link == Link::Object);
            objects.for_each(|piece| piece.link = Link::Subject);
        }
    }

    fn mend(&self, cursor: &mut Cursor, clause: &mut Clause<V::Word>) -> Option<()> {
        let (choice, start) = (self.mending?, *cursor);
        let mut mendings = spelling::mendings(self.vocabulary, cursor, clause.pieces.is_empty());
        // The "chat" of "as agreed in chat" is no verb.
        if matches!(clause.last_term(), Some(Term::Link(link)) if link != Link::To) {
            mendings.retain(|mending| !matches!(mending.term, Term::Verb(_)));
        }
        let mending = mendings.get(choice).or(mendings.last())?;
        cursor.advance(mending.tokens);
        clause.push(mending.term, &start, cursor);
        clause.mendings = clause.mendings.max(mendings.len());
        let meant = mending.spelling.replace('*', "…");
        let message =
            Saying::Mended { typed: cursor.typed_since(&start), meant: &meant }.say(cursor.language);
        let replacement = (meant == mending.spelling).then(|| meant.into());
        let warning = ProblemCode::Misspelt.warning(cursor.span_since(&start), message);
        clause.warnings.push(Problem { replacement, ..warning });
        Some(())
    }
}

/// Steps over the longer of the word and the name that start here, or over both if they are one.
pub fn word_or_name<V: Vocabulary>(
    vocabulary: &V,
    cursor: &mut Cursor,
) -> Option<(Term<V::Word>, Vec<usize>)> {
    let is_quoted = cursor.peek()?.phrase > 0;
    let mut after_name = *cursor;
    let names = vocabulary.read_name(&mut after_name);
    let term = vocabulary.read_word(cursor);
    if names.is_empty() || cursor.position() > after_name.position() {
        return term.map(|term| (term, Vec::new()));
    }
    let is_both = cursor.position() == after_name.position() && !is_quoted;
    *cursor = after_name;
    match term {
        Some(Term::Remark | Term::Reason) | None => Some((Term::Name, names)),
        Some(term) => Some((if is_both { term } else { Term::Name }, names)),
    }
}

/// Whether the words after a number make it "2-3 armies".
fn is_range(low: u32, mut after: Cursor) -> bool {
    let is_tight =
        matches!(after.rest(), [dash, high, ..] if dash.text == "-" && dash.bytes.end == high.bytes.start);
    after.advance(1);
    is_tight
        && after.digits().is_some_and(|high| high > low)
        && after.peek().is_some_and(|noun| noun.text.chars().filter(|it| it.is_alphabetic()).count() > 2)
        && !after.at_break()
}

/// Whether this is the "once" of "once Rome pays", and no count.
fn is_conditional_once<W: super::Word>(word: &Cursor, clause: &Clause<W>) -> bool {
    let mut next = *word;
    let opens = next.eat("once") && !next.at_break() && clause.all(Piece::is_slight);
    opens || word.sees(CONDITIONAL_ONCE)
}

/// Whether it says only whom or when an order is for, as "Axis" and "if attacked" do.
pub(super) fn is_lead_in<V: Vocabulary>(vocabulary: &V, clause: &Clause<V::Word>) -> bool {
    let leads = |piece: &Piece<V::Word>| {
        piece.is_slight() || piece.is_name() || piece.is_condition() || vocabulary.is_subject(piece)
    };
    clause.all(leads) && !clause.has_term(Term::Link(Link::To)) && clause.verb().is_none()
}

/// Whether it has nothing but fillers and asides, as ", as we agreed" has.
fn is_idle<W: super::Word>(clause: &Clause<W>) -> bool {
    clause.all(|piece| piece.term == Term::Filler && piece.names.is_empty()) && !clause.ends_with(":")
}

pub(super) fn past_joiners<'t>(cursor: &Cursor<'t>) -> Option<Cursor<'t>> {
    let mut ahead = *cursor;
    ahead.skip(LIST_JOINERS);
    (ahead.position() > cursor.position() && !ahead.at_end()).then_some(ahead)
}
