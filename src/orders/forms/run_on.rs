//! Orders with no comma between them, as they are typed on a phone: "explore twice grow Rime / research tanks".

use super::interpret::Meaning;
use super::reader::Reader;
use super::vocabulary::Vocabulary;
use crate::prelude::*;
use crate::text::Cursor;

const MOST_ORDERS: usize = 8;
/// No order has more tokens.
const LONGEST_ORDER: usize = 30;

fn is_separator(place: &Cursor) -> bool {
    place.peek().is_some_and(|token| {
        matches!(&*token.text, "/" | "|" | "n" | "i" | "while" | "whereas" | "meanwhile")
    })
}

impl<V: Vocabulary> Reader<V> {
    /// The orders that make up a clause which is no single one, and where they end. Every part must be an order.
    pub(super) fn read_run_on<'t>(&self, mut start: Cursor<'t>) -> Option<(Vec<Meaning<V>>, Cursor<'t>)> {
        let mut meanings = Vec::new();
        for _ in 0..MOST_ORDERS {
            let (meaning, next) = self.first_of_several(start)?;
            meanings.push(meaning);
            start = next;
            // In "grow Axis / Char, research tanks", Char has no part in the research.
            let mut first_break = start;
            first_break.skip_to(&Cursor::at_break);
            if self.meaning_of(start.until(&first_break)).is_some()
                && let Some((last, end)) = self.meaning_of(start)
            {
                meanings.push(last);
                return Some((meanings, end));
            }
        }
        None
    }

    /// "Axis collect 3 food Char collect 2 energy".
    fn opens_with_name(&self, mut words: Cursor) -> bool {
        !self.vocabulary.read_name(&mut words).is_empty() && self.vocabulary.opens_order(&words)
    }

    /// With the place where the next starts.
    fn first_of_several<'t>(&self, start: Cursor<'t>) -> Option<(Meaning<V>, Cursor<'t>)> {
        let mut place = start;
        for _ in 0..LONGEST_ORDER {
            place.advance(1);
            if place.at_break() {
                return None;
            }
            let is_next_subject = || self.opens_with_name(start) && self.opens_with_name(place);
            if (is_separator(&place) || self.vocabulary.opens_order(&place) || is_next_subject())
                && let Some((meaning, end)) = self.meaning_of(start.until(&place))
                && end.at_end()
                && meaning.clause.pieces.last().is_some_and(|last| !last.is_slight())
            {
                place.advance(usize::from(is_separator(&place)));
                return Some((meaning, place));
            }
        }
        None
    }
}
