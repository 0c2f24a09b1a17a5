//! The runs of tokens that only this game has.

use super::lexicon::{ANY_SECTION, ANY_SURE_VERB, Verb, Word, YEN};
use super::parts::{has_fleet, is_fleet, is_place};
use super::{Clause, Message, phase};
use crate::games::sectors::campaign::words;
use crate::games::sectors::sector::Sector;
use crate::games::sectors::tables::Resource;
use crate::games::sectors::vocabulary::class_by_initial;
use crate::orders::forms::{Link, Stuck, Term};
use crate::prelude::*;
use crate::text::{Cursor, Kind, excerpt, fold};

/// The Bulgarian words of this file that no table has.
pub const OTHER_WORDS: &str = "нищо|построен*|само|трябва|полета";

const TITLES: &str = "admiral|emperor|empress|адмирал*|капитан*|командир*|губернатор*|император*";

/// A letter and a digit or two, whether or not the board has such a sector.
fn looks_like_sector(cursor: &Cursor) -> bool {
    let mut letters = cursor.peek().map_or("", |token| &token.text).chars();
    letters.next().is_some_and(|letter| letter.is_alphabetic() && letter != 'x')
        && (1..=2).contains(&letters.as_str().len())
        && letters.all(|digit| digit.is_ascii_digit())
}

/// `E5` or `E-5`.
fn read_sector(cursor: &mut Cursor) -> Option<Sector> {
    cursor.attempt(|cursor| {
        let word = cursor.take(|token| Some(&token.text))?;
        Sector::named(word).or_else(|| {
            let is_letter = word.chars().count() == 1;
            let number = (is_letter && cursor.eat("-")).then(|| cursor.digits())??;
            Sector::named(&format!("{word}{number}"))
        })
    })
}

impl Message<'_> {
    /// A player's name never hides a word of the game.
    pub(super) fn word(&self, cursor: &mut Cursor) -> Option<Term<Word>> {
        let word = read_sector(cursor)
            .map(|at| Term::Word(Word::Sector(at)))
            .or_else(|| self.dictionary.read(cursor));
        word.or_else(|| match *self.players.read(cursor).as_slice() {
            [] => None,
            [player] if player == self.start.deeds.player => Some(Term::Filler),
            [player] => Some(Term::Word(Word::Rival(Some(player)))),
            _ => Some(Term::Word(Word::Rival(None))),
        })
    }

    fn next_word(&self, mut cursor: Cursor) -> Option<Term<Word>> {
        const MOST_FILLERS: usize = 3;
        core::iter::from_fn(|| self.word(&mut cursor)).take(MOST_FILLERS + 1).find(|term| !term.is_slight())
    }

    /// Role-play speaks of fleets and energy, so those count only with a number or a place.
    pub(super) fn names_something(&self, cursor: &Cursor) -> bool {
        let mut ahead = *cursor;
        let is_signed = cursor.sees("-*") && ahead.take(|token| token.text.parse::<i32>().ok()).is_some();
        let Some(first) = (if is_signed { Some(Term::Number(0)) } else { self.word(&mut ahead) }) else {
            return looks_like_sector(cursor);
        };

        match first {
            Term::Word(Word::Sector(_) | Word::Ships(_) | Word::Technology(_)) => true,
            Term::Word(Word::Good(_)) if cursor.rest().len() == 1 => true,
            Term::Word(Word::Good(_) | Word::Points | Word::Fleet | Word::SomeShip) | Term::Rest => {
                let returns = ahead.sees("се прибира*|се връща*");
                returns || matches!(self.next_word(ahead), Some(Term::Word(Word::Home) | Term::Number(_)))
            }
            Term::Number(_) | Term::All | Term::Word(Word::Both) | Term::Verb(_) => {
                matches!(self.next_word(ahead), Some(Term::Word(Word::Good(_) | Word::Points)))
            }
            _ => false,
        }
    }

    pub(super) fn scan_run(&self, cursor: &mut Cursor, clause: &mut Clause) -> Result<(), Stuck> {
        let (start, mut ahead) = (*cursor, *cursor);
        let heads = |ahead: &Cursor| {
            ahead.sees(":|/") || (start.position() == 0 && ahead.at_break() && !start.sees(ANY_SURE_VERB))
        };
        if clause.pieces.is_empty() && ahead.eat(ANY_SECTION) && heads(&ahead) {
            return Err(Stuck::Unknown);
        }
        if looks_like_sector(cursor) && self.word(&mut { start }).is_none() {
            let (message, suggestion) = words::no_such_sector(&excerpt(cursor.typed()), cursor.language);
            return Err(ProblemCode::NoSuchSector
                .error(cursor.here(), message)
                .suggest(suggestion.into())
                .into());
        }
        // "Leave D5 for E6" goes, and "leave 2 frigates at D5" stays.
        ahead = start;
        if ahead.eat("leave|leaves|depart|departs") && read_sector(&mut { ahead }).is_some() {
            *cursor = ahead;
            clause.push(Term::Verb(Verb::Goes), &start, cursor);
            clause.link = Link::From;
            return Ok(());
        }
        // "Храна:" heads a list as a verb would.
        if start.position() == 0 && start.rest().len() == 2 && start.sees("food :|храна :") {
            cursor.advance(1);
            clause.push(Term::Verb(Verb::Feed), &start, cursor);
        }
        // "Също и на D3", "И D5 също".
        if clause.pieces.is_empty() && self.repeats_elsewhere(cursor) {
            clause.push(Term::Same, &start, &start);
        }
        if let Some(sign) = self.sign(cursor) {
            clause.push(Term::Word(sign), &start, &start);
        }
        let term = cursor.attempt(|cursor| figure(cursor, clause));
        if let Some(term) = term.or_else(|| cursor.attempt(|cursor| self.connective(cursor, clause))) {
            clause.push(term, &start, cursor);
        } else if let Some(end) = self.purpose(cursor, clause) {
            clause.pass_over(cursor, end);
        }
        Ok(())
    }

    /// Whether nothing but a sector follows, with an "also" before or after it.
    fn repeats_elsewhere(&self, cursor: &Cursor) -> bool {
        const ALSO: [&str; 2] = ["също", "also"];
        let mut end = *cursor;
        end.eat("at|on|in|в|във|на");
        let before = || {
            self.text
                .get(..cursor.peek()?.bytes.start)?
                .split_whitespace()
                .rfind(|word| *word != "и")
                .map(fold)
        };
        read_sector(&mut end).is_some()
            && end.at_break()
            && (end.eat("също") || before().is_some_and(|word| ALSO.contains(&word.as_str())))
            && (end.at_end() || end.sees(".|!"))
    }

    /// The sign that touches a number. The lexer takes it for a bullet at the start of a line, as it may be.
    fn sign(&self, cursor: &Cursor) -> Option<Word> {
        let token =
            cursor.peek().filter(|token| cursor.position() == 0 || token.text.ends_with(char::is_numeric))?;
        let before = self.text.get(..token.bytes.start)?;
        let opens_trade = || {
            let mut words = *cursor;
            words.digits().is_some()
                && matches!(self.word(&mut words), Some(Term::Word(Word::Good(_))))
                && words.at_break()
        };
        let is_dash = before.ends_with('-')
            && matches!(self.past.section, None | Some(Verb::Trade))
            && cursor.position() == 0
            && opens_trade();
        if is_dash || (token.kind == Kind::Word && token.text.starts_with('-')) {
            return Some(Word::Minus);
        }
        before.ends_with('+').then_some(Word::Plus)
    }

    /// Words and marks whose sense depends on what stands before them.
    fn connective(&self, cursor: &mut Cursor, clause: &mut Clause) -> Option<Term<Word>> {
        let last = clause.pieces.last()?;
        let is_subject = clause.verb().is_none() && (is_place(last) || is_fleet(last));
        let (follows_place, last) = (is_place(last), last.word());
        if cursor.eat("-|do") {
            if read_sector(&mut { *cursor }).is_some() {
                return (follows_place || cursor.previous()?.kind == Kind::Word)
                    .then_some(Term::Link(Link::To));
            }
            // In "…, а в D4 - крайцер" the sector belongs to what follows.
            let leads_on =
                matches!(self.next_word(*cursor), Some(Term::Number(_) | Term::Word(Word::Ships(_))));
            return (follows_place && leads_on && clause.verb().is_none() && !has_fleet(clause))
                .then_some(Term::Filler);
        }
        // "Admiral Kalin".
        let is_titled = cursor.typed().starts_with(char::is_uppercase) && cursor.back(1).sees(TITLES);
        if is_titled && self.word(&mut { *cursor }).is_none() {
            return cursor.take(|name| name.text.chars().all(char::is_alphabetic).then_some(Term::Filler));
        }
        // "Two of the three frigates".
        if clause.pieces.last()?.number().is_some() && cursor.eat("of the|of my|от|от моите") {
            let whole =
                self.word(cursor).filter(|whole| matches!(whole, Term::Number(_) | Term::Word(Word::Both)));
            return whole.map(|_| Term::Filler);
        }
        if cursor.eat("+") {
            return (follows_place && { *cursor }.digits().is_some()).then_some(Term::Filler);
        }
        if cursor.eat("only|само") {
            return matches!(self.next_word(*cursor)?, Term::Number(_) | Term::Verb(_))
                .then_some(Term::Filler);
        }
        // "Two sectors to E4" counts no ships.
        let mut unit = *cursor;
        unit.advance(1);
        if unit.eat("sectors|hexes|сектора|полета") && has_fleet(clause) && cursor.number().is_some()
        {
            *cursor = unit;
            return Some(Term::Filler);
        }
        if is_subject && cursor.eat("should|must|needs to|need to|трябва да") {
            return matches!(self.word(&mut { *cursor })?, Term::Verb(_)).then_some(Term::Filler);
        }
        if matches!(clause.verb(), None | Some(Verb::Want | Verb::Get))
            && has_fleet(clause)
            && cursor.eat("built|constructed|laid down|made|построен*")
        {
            clause.pieces.retain(|piece| !matches!(piece.term, Term::Verb(_)));
            return Some(Term::Verb(Verb::Build));
        }
        if (clause.verb() == Some(Verb::Stay) && cursor.eat("put"))
            || (clause.verb() == Some(Verb::Ban) && cursor.eat("banned|closed|off limits|forbidden"))
        {
            return Some(Term::Filler);
        }
        if matches!(clause.verb(), Some(Verb::Use | Verb::Place | Verb::Pay | Verb::Want | Verb::Goes)) {
            let mut ahead = *cursor;
            ahead.eat("to|за да|да");
            if let Some(verb @ Term::Verb(_)) = self.word(&mut ahead) {
                *cursor = ahead;
                clause.pieces.retain(|piece| !matches!(piece.term, Term::Verb(_)));
                // What is used is what the second verb does it with.
                let objects = clause.pieces.iter_mut().filter(|piece| piece.link == Link::Object);
                objects.for_each(|piece| piece.link = Link::With);
                return Some(verb);
            }
        }
        // "Send both cruisers from D4 to raid E5".
        if clause.pieces.last()?.word() == Some(Word::ToRaid) && read_sector(&mut { *cursor }).is_some() {
            clause.link = Link::To;
        }
        // In "to the post at E5", the sector is still where the ships go.
        let is_midway = matches!(last, Some(Word::Planet | Word::Structure | Word::Rival(_)));
        (is_midway && matches!(clause.link, Link::To | Link::From) && cursor.eat("at|in|on|в|във|на"))
            .then_some(Term::Filler)
    }

    /// Whether the line opens with the number of a phase other than its heading's. The lexer keeps no token for it.
    pub(super) fn numbers_phase(&mut self, cursor: &Cursor) -> bool {
        let before = cursor.peek().and_then(|first| self.text.get(..first.bytes.end)).unwrap_or_default();
        let line = before.rsplit(['\n', '\r']).next().unwrap_or_default();
        let label =
            match line.trim_start_matches([' ', '\t', '*', '#', '(']).trim_start_matches("[b]").as_bytes() {
                [digit @ b'1'..=b'9', b'.' | b')', ..] => digit - b'0',
                _ => return false,
            };
        let is_item = label == 1 || label == self.past.item + 1;
        self.past.item = if is_item { label } else { 0 };
        !is_item && self.past.section.is_none_or(|section| phase(section) as u8 != label)
    }
}

/// A number that is more than a count, or a letter that stands for a noun after one.
fn figure(cursor: &mut Cursor, clause: &Clause) -> Option<Term<Word>> {
    let text = cursor.peek()?.text.as_str();
    let after_noun = clause.pieces.last().is_some_and(|last| last.word().is_some() && !last.is_slight());
    // Players label their lines with the numbers of the rules: "3.1 Продавам…".
    if cursor.position() == 0 && matches!(text.as_bytes(), [b'2'..=b'8', b'.', b'1'..=b'5']) {
        return cursor.take(|_| Some(Term::Filler));
    }
    if cursor.position() == 0
        && cursor.attempt(|cursor| cursor.digits().filter(|_| cursor.eat("/"))).is_some()
    {
        return Some(Term::Filler);
    }
    // A Cyrillic "х2" is the sector H2 too.
    if let Some(Ok(number)) =
        text.strip_prefix(if after_noun { &['-', 'х'][..] } else { &['-'] }).map(str::parse)
    {
        return cursor.take(|_| Some(Term::Number(number)));
    }
    if let Some(Term::Number(_)) = clause.last_term()
        && let Some(word) = initial(text, clause.verb())
        && read_sector(&mut { *cursor }).is_none()
    {
        return cursor.take(|_| Some(Term::Word(word)));
    }
    let is_set_off = after_noun && cursor.eat("(|-");
    let is_income = is_set_off && cursor.eat("+");
    let number = cursor.digits()?;
    if is_income {
        return cursor.eat(")").then_some(Term::Word(Word::Yen(number)));
    }
    if !is_set_off {
        return cursor.eat(YEN).then_some(Term::Word(Word::Yen(number)));
    }
    let is_whole = cursor.eat(")") || (cursor.at_break() && !cursor.sees("+|-"));
    is_whole.then_some(Term::Word(Word::Tally(number)))
}

/// The noun of "2F" or "3м".
fn initial(letter: &str, verb: Option<Verb>) -> Option<Word> {
    match letter {
        "f" if verb == Some(Verb::Sell) => Some(Word::Good(Resource::Food)),
        "f" if verb == Some(Verb::Buy) => None,
        "m" | "м" => Some(Word::Good(Resource::Metal)),
        "e" | "е" => Some(Word::Good(Resource::Energy)),
        _ => class_by_initial(letter.trim_start_matches('x')).map(Word::Ships),
    }
}
