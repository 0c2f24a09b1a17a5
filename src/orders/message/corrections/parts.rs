//! Which words of an order a correction replaces: "I mean 3" the count, "make that D3" the place.

use core::ops::Range;

use crate::orders::grammar::AnyGrammar;
use crate::prelude::*;
use crate::text::{Cursor, Kind, Names, Token};

/// What a correction may hold besides the new words.
const PADDING: &str = "a|an|the|of|them|it|that|only|just|instead|please|sorry|obviously|of course|rather|then|normal|\
    regular|plain|should be|is enough|will do|is plenty|is fine|no|i mean|i meant|исках да кажа|at|in|on|@|,|:|-|(|)|!|само|все пак|на|в|във|samo|na|v";
/// What stands before the old words in "4, not 3".
const CONTRASTS: &str = "not|instead of|rather than|а не|не|вместо|a ne|vmesto";
/// What only leads up to a new place: "send them to F8 instead".
const REDIRECTIONS: &str = "put it|put them|send it|send them|move it|move them|build it|build them|buy them|make it|\
    make them|make that|should go";
const MOST_CHANGES: usize = 2;
/// GALAX numbers its hexes with this many digits.
const DIGITS_OF_A_PLACE: usize = 4;
/// Two forms of one word begin with this many equal letters.
const STEM: usize = 3;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Sort {
    Count,
    Place,
    /// Steps such as `1-R-1`.
    Course,
    Name,
    /// Another word of the game.
    Thing,
    Padding,
    Other,
}

#[derive(Debug, Clone)]
pub struct Part {
    pub sort: Sort,
    /// Within its line.
    pub tokens: Range<usize>,
    key: String,
    /// It follows the "not" of "4, not 3".
    is_denied: bool,
}

impl Part {
    pub fn is_value(&self) -> bool {
        !matches!(self.sort, Sort::Padding | Sort::Other)
    }

    pub fn is_akin(&self, other: &Self) -> bool {
        let is_word = matches!(self.sort, Sort::Thing | Sort::Other) && self.sort == other.sort;
        self.key == other.key || (is_word && self.key.chars().take(STEM).eq(other.key.chars().take(STEM)))
    }
}

/// Whether they list several things, of which a correction may mean just one.
pub fn is_list(parts: &[Part]) -> bool {
    parts.iter().any(|part| ["and", "&", "+", ",", "и"].contains(&part.key.as_str()))
}

pub fn parts(grammar: &dyn AnyGrammar, names: &Names<()>, mut words: Cursor) -> Vec<Part> {
    let (mut parts, mut is_denied) = (Vec::new(), false);
    while !words.at_end() {
        if words.eat(CONTRASTS) {
            is_denied = true;
            continue;
        }
        let start = words;
        let sort = step(grammar, names, &mut words);
        let texts: Vec<&str> = start.until(&words).rest().iter().map(|token| token.text.as_str()).collect();
        let key = match { start }.number() {
            Some(count) if sort == Sort::Count => count.to_string(),
            _ => texts.join(" "),
        };
        parts.push(Part { sort, tokens: start.position()..words.position(), key, is_denied });
    }
    parts
}

fn step(grammar: &dyn AnyGrammar, names: &Names<()>, words: &mut Cursor) -> Sort {
    if !names.read(words).is_empty() {
        return Sort::Name;
    }
    let course = course_length(words.rest());
    if course > 1 {
        words.advance(course);
        return Sort::Course;
    }
    if words.take(|token| is_place(token).then_some(())).is_some() {
        return Sort::Place;
    }
    if words.attempt(|words| words.eat("all").then(|| words.number())?).is_some()
        || words.number().is_some()
        || words.eat("once|twice|thrice|both|all|веднъж|всички")
    {
        return Sort::Count;
    }
    if words.eat(REDIRECTIONS) || words.eat(PADDING) {
        return Sort::Padding;
    }
    let sort = if grammar.names_thing(words) { Sort::Thing } else { Sort::Other };
    grammar.skip_thing(words);
    sort
}

fn is_place(token: &Token) -> bool {
    let mut characters = token.text.chars();
    match token.kind {
        Kind::Number(_) => token.text.len() == DIGITS_OF_A_PLACE,
        Kind::Word => {
            !matches!(characters.next(), Some('x' | 'х')) && characters.as_str().parse::<u8>().is_ok()
        }
        Kind::Symbol => false,
    }
}

/// The tokens of single letters and digits with hyphens between them.
fn course_length(tokens: &[Token]) -> usize {
    let fits = |(index, token): &(usize, &Token)| match index % 2 {
        0 => token.kind != Kind::Symbol && token.text.len() == 1,
        _ => token.text == "-",
    };
    let length = tokens.iter().enumerate().take_while(fits).count();
    length.saturating_sub(1) / 2 * 2 + 1
}

/// How many of a correction's words an order has too.
pub fn likeness(correction: &[Part], order: &[Part]) -> usize {
    let counts = |part: &&Part| part.sort != Sort::Padding && (part.sort != Sort::Count || part.is_denied);
    correction.iter().filter(counts).filter(|part| order.iter().any(|own| own.is_akin(part))).count()
}

/// Each part of the order that changes, with what takes its place; nothing unless there is just one way.
/// `adjoins` says that the correction follows the order on its line.
pub fn changes<'a>(
    correction: &'a [Part],
    order: &'a [Part],
    adjoins: bool,
) -> Option<Vec<(&'a Part, &'a Part)>> {
    let (denied, wanted): (Vec<&Part>, Vec<&Part>) = correction.iter().partition(|part| part.is_denied);
    let mut changes: Vec<(&Part, &Part)> = Vec::new();
    for (index, new) in wanted.iter().enumerate() {
        if new.sort == Sort::Padding || (new.sort != Sort::Count && order.iter().any(|own| own.is_akin(new)))
        {
            continue;
        }
        let neighbours =
            (index.checked_sub(1).and_then(|at| wanted.get(at)).copied(), wanted.get(index + 1).copied());
        let is_free = |old: &Part| {
            let is_kept = old.sort != Sort::Count && wanted.iter().any(|part| part.is_akin(old));
            !is_kept && changes.iter().all(|(taken, _)| taken.tokens != old.tokens)
        };
        let mut candidates: Vec<usize> = (0..order.len()).collect();
        let is_denied =
            |old: &Part| denied.iter().any(|part| part.sort != Sort::Padding && part.is_akin(old));
        candidates.retain(|at| {
            order.get(*at).is_some_and(|old| {
                is_free(old) && if denied.is_empty() { suits(old, new) } else { is_denied(old) }
            })
        });
        let old = order.get(sole(candidates, order, neighbours, adjoins)?)?;
        if old.key != new.key {
            changes.push((old, new));
        }
    }
    (1..=MOST_CHANGES).contains(&changes.len()).then_some(changes)
}

fn suits(old: &Part, new: &Part) -> bool {
    let is_article = new.sort == Sort::Count && ["a", "an"].contains(&old.key.as_str());
    new.is_value() && (old.sort == new.sort || is_article)
}

/// Of several candidates, the one between the same words as the new part; or else the word just before the correction.
fn sole(
    mut candidates: Vec<usize>,
    order: &[Part],
    (before, after): (Option<&Part>, Option<&Part>),
    adjoins: bool,
) -> Option<usize> {
    let is_beside = |at: Option<usize>, neighbour: Option<&Part>| {
        at.and_then(|at| order.get(at)).zip(neighbour).is_some_and(|(own, neighbour)| own.is_akin(neighbour))
    };
    let beside = |at: &usize| is_beside(at.checked_sub(1), before) || is_beside(Some(at + 1), after);
    if candidates.len() > 1 && candidates.iter().any(beside) {
        candidates.retain(beside);
    }
    match candidates.as_slice() {
        [only] => Some(*only),
        [.., last] if adjoins && last + 1 == order.len() => Some(*last),
        _ => None,
    }
}
