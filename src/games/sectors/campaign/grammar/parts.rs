//! The parts that several forms take: places, counts and ships, and what was said before.

use super::lexicon::Word;
use super::{Clause, Piece, Slots};
use crate::games::sectors::campaign::order::{Order, Selection};
use crate::games::sectors::campaign::plan::Plan;
use crate::games::sectors::campaign::words::{self, Phrases, Wanted, phrases};
use crate::games::sectors::sector::Sector;
use crate::games::sectors::tables::Ships;
use crate::games::sectors::vocabulary::PLURAL_ENDINGS;
use crate::orders::forms::{Filled, Link, Term, has};
use crate::prelude::*;
use crate::text::Problem;

/// The endings of a noun with the article, which means all of it.
pub const DEFINITE: [&str; 10] = ["та", "то", "те", "ът", "ла", "ta", "to", "te", "at", "la"];

/// A sector as a clause names it.
#[derive(Clone, Copy)]
pub struct Place {
    pub at: Sector,
    pub link: Link,
    pub is_lent: bool,
    /// Among the clause's pieces.
    pub index: usize,
}

pub fn is_place(piece: &Piece) -> bool {
    matches!(piece.term, Term::There | Term::Word(Word::Sector(_) | Word::Home))
}

pub fn is_fleet(piece: &Piece) -> bool {
    matches!(piece.word(), Some(Word::Ships(_) | Word::Fleet | Word::SomeShip))
}

pub fn has_fleet(clause: &Clause) -> bool {
    clause.any(is_fleet)
}

/// The pieces that the one at `index` could own or belong to, as in "Orion's 2 frigates".
pub fn near(clause: &Clause, index: usize) -> impl Iterator<Item = &Piece> {
    const REACH: usize = 3;
    clause.pieces.iter().take(index + REACH + 1).skip(index.saturating_sub(REACH))
}

/// Endings tell the plural and the article, in either alphabet.
pub fn ends_with(piece: &Piece, endings: &[&str]) -> bool {
    let typed = || piece.typed.chars().rev().flat_map(char::to_lowercase);
    endings.iter().any(|ending| ending.chars().rev().eq(typed().take(ending.chars().count())))
}

impl<'s> Slots<'s, '_> {
    pub(super) fn wants(&self, wanted: Wanted) -> Problem {
        self.lacks(phrases(self.language).wanted(wanted))
    }

    pub(super) fn unclear(&self, how: fn(&Phrases) -> [&'static str; 2]) -> Problem {
        let [message, suggestion] = how(phrases(self.language));
        self.fault(ProblemCode::Ambiguous, message).suggest(suggestion.into())
    }

    pub(super) fn either(&self, meanings: [Order; 2]) -> Problem {
        self.offer(self.ambiguous(&meanings.map(|order| words::reading(order, self.language))), meanings)
    }

    /// The order as the plan would carry it out before any other.
    pub(super) fn try_out(&self, order: Order) -> Option<Order> {
        let start = &self.vocabulary.start;
        Plan::new(start.state, start.deeds.player).carry_out(order).ok()
    }

    pub(super) fn offer(&self, problem: Problem, meanings: [Order; 2]) -> Problem {
        let legal = meanings.into_iter().filter_map(|order| self.try_out(order));
        problem.offering(legal.map(|order| words::reading(order, self.language)).collect())
    }

    /// Tells the player which way a wording was taken that could also be no order at all.
    pub(super) fn guess(&mut self) {
        self.warn(ProblemCode::Ambiguous.warning(self.span, phrases(self.language).guessed.into()));
    }

    pub(super) fn was_said(&self, wanted: impl Fn(Order) -> bool) -> bool {
        self.recent(self.span.line).any(wanted)
    }

    /// The orders of this line and of so many lines above, the last first.
    pub(super) fn recent(&self, lines: u32) -> impl Iterator<Item = Order> + use<'s> {
        const MOST: usize = 16;
        let (line, said) = (
            self.span.line,
            self.vocabulary.past.said.get(self.vocabulary.past.forgotten..).unwrap_or_default(),
        );
        said.iter().rev().take(MOST).take_while(move |it| it.span.line + lines >= line).map(|it| it.order)
    }

    /// The last order that a pronoun could be about.
    pub(super) fn last(&self, lines: u32) -> Option<Order> {
        self.recent(lines).find(|order| !matches!(order, Order::Raid(_) | Order::Stay(..)))
    }

    /// Takes every sector that the clause names or has been lent.
    pub(super) fn all_places(&mut self) -> Vec<Place> {
        let (pieces, start) = (&self.clause.pieces, &self.vocabulary.start);
        let mut places: Vec<Place> = Vec::new();
        for (index, piece) in pieces.iter().enumerate() {
            let at = match piece.term {
                Term::Word(Word::Sector(at)) => Some(at),
                Term::There => self.recent(1).find_map(Order::place),
                Term::Word(Word::Home) => {
                    let rival = near(self.clause, index)
                        .find_map(|it| if let Word::Rival(rival) = it.word()? { Some(rival) } else { None });
                    rival.unwrap_or(Some(start.deeds.player)).map(|owner| start.world().empire(owner).home)
                }
                _ => None,
            };
            let Some(at) = at else { continue };
            self.pieces.retain(|left| !core::ptr::eq(*left, piece));
            // "At home, C4" names one sector.
            if places
                .last()
                .is_none_or(|last| last.at != at || (piece.link == Link::To && last.link != Link::To))
            {
                places.push(Place { at, link: piece.link, is_lent: piece.is_lent, index });
            }
        }
        places
    }

    /// The clause's own sectors, or else those that it has been lent.
    pub(super) fn places(&mut self) -> Vec<Place> {
        let mut places = self.all_places();
        if places.iter().any(|place| !place.is_lent) {
            places.retain(|place| !place.is_lent);
        }
        places
    }

    /// Drops what the order before has lent and this one has no use for.
    pub(super) fn drop_lent(&mut self, useless: impl Fn(&Piece) -> bool) {
        self.pieces.retain(|piece| !piece.is_lent || !useless(piece));
    }

    /// A count that was lent belongs to the noun that came with it, but for "2 each of" and "the same for".
    pub(super) fn drop_lent_count(&mut self) {
        let is_noun =
            |piece: &&Piece| matches!(piece.word(), Some(Word::Ships(_) | Word::Good(_) | Word::Points));
        let own = self.pieces.iter().copied().filter(is_noun).find(|noun| !noun.is_lent);
        if own.is_some_and(|noun| noun.link != Link::For) && !self.is_each() {
            self.drop_lent(|piece| {
                matches!(piece.term, Term::Number(_) | Term::Word(Word::Tally(_) | Word::Both | Word::Other))
            });
        }
    }

    pub(super) fn is_each(&self) -> bool {
        has!(self.clause, Word::Each)
    }

    /// Takes the numbers. "Both" and "the other" count only where no figure does.
    pub(super) fn counts(&mut self) -> Vec<u32> {
        let mut counts = self.take_all(|piece| match piece.term {
            Term::Number(count) | Term::Word(Word::Tally(count)) => Some(count),
            _ => None,
        });
        let worded =
            [(Word::Both, 2), (Word::Other, 1)].map(|(word, count)| self.word(word).then_some(count));
        if counts.is_empty() {
            counts.extend(worded.into_iter().flatten().next());
        }
        counts
    }

    /// Takes the one count, which may be repeated.
    pub(super) fn one_count(&mut self) -> Filled<Option<u32>> {
        let mut counts = self.counts();
        counts.dedup();
        if counts.len() > 1 { Err(self.unclear(|it| it.unclear_count)) } else { Ok(counts.pop()) }
    }

    /// Takes "2 frigates and the cruiser". A plural without a number means all of that class.
    pub(super) fn ships(&mut self) -> Filled<Option<Selection>> {
        self.drop_lent_count();
        let is_noun = |piece: &&Piece| matches!(piece.word(), Some(Word::Ships(_)));
        let (mut ships, mut rest, mut unused) = (None, core::mem::take(&mut self.pieces), Vec::new());
        let counts_follow =
            rest.iter().rfind(|it| is_noun(it) || it.number().is_some()).is_some_and(|last| !is_noun(last));
        while let Some((at, noun)) = rest.iter().copied().enumerate().find(|(_, piece)| is_noun(piece))
            && let Some(Word::Ships(class)) = noun.word()
        {
            // Its share of the clause ends with itself; or at the next noun, where counts follow their nouns.
            let next = rest.iter().skip(at + 1).position(is_noun);
            let end = next.map_or(rest.len(), |next| at + 1 + if counts_follow { next } else { 0 });
            self.pieces = rest.drain(..end).collect();
            let ships = ships.get_or_insert_with(Selection::default);
            let is_plural = ends_with(noun, &PLURAL_ENDINGS);
            let has_tally = self.pieces.iter().any(|it| matches!(it.word(), Some(Word::Tally(2..))));
            if has_tally && !is_plural && self.pieces.iter().all(|it| it.number().is_none()) {
                return Err(self.unclear(|it| it.unclear_count));
            }
            let is_all = self.terms(&[Term::All, Term::Rest]) || is_plural;
            if is_all {
                self.word(Word::Other);
            }
            match self.one_count()? {
                None if is_all => *class.of(ships.all.each_mut()) = true,
                count => ships.counted = ships.counted.plus(Ships::only(class, count.unwrap_or(1))),
            }
            self.word(Word::Ships(class));
            unused.append(&mut self.pieces);
        }
        unused.append(&mut rest);
        self.pieces = unused;
        Ok(ships)
    }

    /// Takes the player whom an order is aimed at. One who stands before the verb would be giving it.
    pub(super) fn drop_rival(&mut self) {
        self.pieces
            .retain(|piece| !matches!(piece.word(), Some(Word::Rival(_))) || piece.link == Link::Subject);
    }

    /// Takes any yen, and a pronoun that adds nothing: "buy a frigate with them", "2 метала ги продавам".
    pub(super) fn drop_payment(&mut self) {
        self.pieces.retain(|piece| !matches!(piece.term, Term::Word(Word::Yen(_)) | Term::It));
    }
}
