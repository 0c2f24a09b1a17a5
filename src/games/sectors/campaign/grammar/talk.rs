//! Words in and round an order that are no part of it: purposes, unknown verbs, and what a player will not do.

use super::lexicon::{ANY_SECTION, Verb, Word};
use super::parts::{has_fleet, is_place};
use super::{Clause, Message, Piece};
use crate::orders::LATER;
use crate::orders::forms::{Link, Term, has};
use crate::prelude::*;
use crate::text::Cursor;
use crate::text::vocabulary::{CONDITIONS, NEGATIONS};

/// What, after "to", gives the purpose of an order and is none itself.
const PURPOSES: &str = "guard|protect|defend|cover|hold|keep|stop|block|counter|deter|support|secure|take|claim|\
    flip|contest|upgrade|pay for|fund|afford|finance|raise|get some|make up|replace|screen|escort|scout";

/// Verbs that tell of a loss, a sighting or a wish, and so are never ignored.
const CONTRARY_VERBS: &str = "ти|вие|you|he|she|губ*|загуб*|вижда*|забеляз*|очаква*|чака*|има*|спест*|пест*|запаз*|мах*|отнема*|сваля*|спира*|\
    отказ*|отлага*|планира*|възнамер*|смята*|обмисля*|мечта*|трябва*|стига*|липсва*|струва*|lose*|see*|saw|cost*|expect*|lack*|\
    remov*|withdraw*|sav*|spar*|withhold*|cancel*|undo|spent|drew|threw|led|flew|left|got|ran";

const LONGEST_PURPOSE: usize = 20;

impl Message<'_> {
    /// Steps over a rival's name.
    pub(super) fn skip_rival(&self, cursor: &mut Cursor) -> bool {
        cursor
            .attempt(|name| matches!(self.word(name)?, Term::Word(Word::Rival(Some(_)))).then_some(()))
            .is_some()
    }

    /// Where "to guard D4", "за по-сигурно" or "before Orion does" ends, after an order that has all that it needs.
    pub(super) fn purpose<'t>(&self, cursor: &Cursor<'t>, clause: &Clause) -> Option<Cursor<'t>> {
        let (mut end, mut after_opener) = (*cursor, *cursor);
        after_opener.advance(1);
        let (opens_known, is_race) = (end.eat("to") && end.eat(PURPOSES), cursor.sees("before|преди"));
        if !opens_known {
            end = *cursor;
            end.eat(
                "before|преди|to|for|so|as a|as an|за|за по|да|да ги|да го|да си|да си го|да се|да му|като",
            )
            .then_some(())?;
            let is_word = self.word(&mut { end }).is_some()
                || self.word(&mut { *cursor }).is_some_and(|it| !it.is_slight());
            ((is_race || !is_word) && !cursor.sees("so long as")).then_some(())?;
        }
        let is_tail = is_race
            && cursor.previous().is_some_and(|mark| mark.text == ",")
            && self.skip_rival(&mut after_opener);
        // "Move the frigates in D4 to safety" still lacks its place.
        let is_end =
            |place: &Piece| place.link == Link::To || (place.link != Link::From && !cursor.sees("to"));
        let is_done = if has_fleet(clause) && clause.verb() != Some(Verb::Build) {
            clause.any(|piece| is_place(piece) && (is_end(piece) || clause.verb() == Some(Verb::Attack)))
        } else {
            clause.any(is_place) || has!(clause, Word::Good(_) | Word::Technology(_) | Word::Ships(_))
        };
        let matters = |word: &Cursor| {
            let is_figure = word.peek().is_some_and(|token| token.text.ends_with(char::is_numeric));
            [CONDITIONS, LATER].iter().any(|words| word.sees(words))
                || (!opens_known && (is_figure || word.sees(NEGATIONS) || self.names_something(word)))
        };
        let first = end.position();
        end.skip_to(&|word| word.at_break() || word.position() > first + LONGEST_PURPOSE || matters(word));
        ((is_done || is_tail) && end.at_break()).then_some(end)
    }

    /// An unknown word in an order for ships to go from one sector to another, or for so much influence to go to
    /// one. Not before a verb, whose subject it may be, nor at the end, where it may tell when.
    pub(super) fn is_needless(&self, word: &Cursor, clause: &Clause) -> bool {
        const PAST: [&str; 6] = ["х", "хме", "ха", "ше", "л", "ли"];
        const PRESENT: [&str; 8] = ["ам", "ям", "аме", "яме", "ат", "ят", "ва", "я"];
        let (mut whole, mut rest) = (clause.clone(), *word);
        while !rest.at_break() && rest.position() < word.position() + LONGEST_PURPOSE {
            let start = rest;
            match self.word(&mut rest) {
                Some(term) => whole.push(term, &start, &rest),
                None => rest.advance(1),
            }
        }
        let later = whole.pieces.get(clause.pieces.len()..).unwrap_or_default();
        let links: Vec<Link> = whole.pieces.iter().filter(|it| is_place(it)).map(|it| it.link).collect();
        let is_clear = match *links {
            [Link::From, Link::On | Link::To] | [Link::On | Link::To, Link::From] => has_fleet(&whole),
            [Link::From] => false,
            [_] => has!(whole, Word::Points) && (whole.has_number() || has!(whole, Word::Both)),
            _ => false,
        };
        let is_verb =
            word.peek().is_some_and(|token| PRESENT.iter().any(|ending| token.text.ends_with(ending)));
        // Any other word that opens the clause could change all of it.
        let is_within = clause.any(|piece| !piece.is_slight());
        let is_past = word.peek().is_some_and(|token| PAST.iter().any(|ending| token.text.ends_with(ending)));
        is_clear
            && (is_verb || (is_within && !is_past))
            && !word.sees(CONTRARY_VERBS)
            && !has!(whole, Word::Rival(_))
            && later.iter().any(|piece| !piece.is_slight())
            && later.iter().all(|piece| !matches!(piece.term, Term::Verb(_)))
    }

    /// Steps over "не строя нищо", "no moves" and the "none" of "Trade: none": they take nothing back.
    pub(super) fn eat_refraining(&self, cursor: &mut Cursor) -> bool {
        const NOTHING: &str = "nothing|none|n / a|нищо";
        const LONGEST: usize = 4;
        let mut end = *cursor;
        end.advance(LONGEST);
        if !cursor.until(&end).finds("nothing|none|n / a|нищо|no|не|няма|без") {
            return false;
        }
        let follows_heading = cursor.previous().is_some_and(|it| [":", "-"].contains(&&*it.text))
            && self.past.section.is_some();
        let found = cursor.attempt(|cursor| {
            let mut first = *cursor;
            first.eat("this turn|този ход");
            (self.word(&mut first) != Some(Term::Verb(Verb::Pass))).then_some(())?;
            let is_whole = cursor.eat(NOTHING);
            let is_negated = cursor.eat("no|не|няма|без");
            let is_noun = is_negated && cursor.eat(ANY_SECTION);
            let verb = cursor.attempt(|cursor| match self.word(cursor)? {
                Term::Verb(verb) if verb != Verb::Pass => Some(verb),
                _ => None,
            });
            let is_whole = is_whole || cursor.eat(NOTHING) || (is_negated && cursor.eat("технологи*|кораби"));
            cursor.eat("this turn|този ход|change|changes|промяна");
            let refrains = match verb {
                Some(_) => is_whole || (is_negated && verb == self.past.section),
                None => is_noun || (follows_heading && (is_whole || is_negated)),
            };
            (refrains && (cursor.at_end() || cursor.sees(".|;") || (cursor.sees(",") && verb.is_some())))
                .then_some(())
        });
        found.is_some()
    }
}
