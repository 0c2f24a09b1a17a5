//! Headings, and how far the verb that each implies reaches.

use super::Reader;
use super::vocabulary::{HEADINGS, VERBS, Verb};
use crate::games::sectors::campaign::order::{Order, Phase};
use crate::prelude::*;
use crate::text::{Cursor, Line};

/// The lines at which a heading starts or ends, and the verb that is implied from there on.
pub fn outline(text: &str, lines: &[Line], language: Language) -> Vec<(u32, Option<Verb>)> {
    let (mut outline, mut implied, mut items) = (vec![(0, None)], None, 0);
    for line in lines {
        let mut cursor = Cursor::new(text, &line.tokens, language);
        cursor.eat("phase|фаза|faza");
        cursor.digits();
        skip_rule_number(&mut cursor);
        cursor.skip(":|.|-|)");
        let label = label(text.get(line.bytes.clone()).unwrap_or_default());
        if let Some(verb) = read_heading(&mut cursor).or_else(|| read_verb_heading(&mut cursor).map(Some)) {
            (implied, items) = (verb, 0);
        } else if label == Some(items + 1) {
            // A list that counts from 1 under its heading does not number phases.
            items += 1;
            continue;
        } else if label.is_some() && label != implied.map(|verb| phase(verb) as u8) {
            implied = None;
        } else {
            continue;
        }
        outline.push((line.number, implied));
    }
    outline
}

/// The digit of `6.`, `6)` or `6.2` at the start of a line. The lexer keeps no token for most of them.
fn label(line: &str) -> Option<u8> {
    match line.trim_start_matches([' ', '\t', '*', '#', '(']).trim_start_matches("[b]").as_bytes() {
        [digit @ b'1'..=b'9', b'.' | b')', ..] => Some(digit - b'0'),
        _ => None,
    }
}

fn phase(verb: Verb) -> Phase {
    match verb {
        Verb::Trade | Verb::Sell | Verb::Buy | Verb::Pass => Phase::Trade,
        Verb::Feed | Verb::Research | Verb::Ban => Phase::Production,
        Verb::Build => Phase::Building,
        Verb::Influence => Phase::Influence,
        Verb::Move => Phase::Movement,
        Verb::Raid => Phase::Raids,
    }
}

/// A phase's name with nothing after it that would make it an order.
pub fn read_heading(cursor: &mut Cursor) -> Option<Option<Verb>> {
    cursor.attempt(|cursor| {
        let verb = cursor.choose(HEADINGS)?;
        (cursor.at_break() || cursor.sees(":|/|i")).then_some(verb)
    })
}

/// `Продавам:` at the end of a line.
pub fn read_verb_heading(cursor: &mut Cursor) -> Option<Verb> {
    cursor.attempt(|cursor| {
        cursor.choose(VERBS).filter(|verb| *verb != Verb::Pass && cursor.eat(":") && cursor.at_end())
    })
}

/// Players label their lines with the numbers of the rules: `3.1 Продавам…`.
pub fn skip_rule_number(cursor: &mut Cursor) {
    let opens_line = cursor.position() == 0;
    cursor.take(|token| {
        let is_label = matches!(token.text.as_bytes(), [b'2'..=b'8', b'.', b'1'..=b'5']);
        (opens_line && is_label).then_some(())
    });
}

impl Reader {
    fn heading_above(&self, cursor: &Cursor) -> usize {
        self.headings.partition_point(|(line, _)| *line <= cursor.here().line).saturating_sub(1)
    }

    pub(super) fn implied_verb(&self, cursor: &Cursor) -> Option<Verb> {
        self.headings.get(self.heading_above(cursor))?.1
    }

    /// Sets the implied verb from here to the next heading.
    pub(super) fn imply(&mut self, verb: Option<Verb>, cursor: &Cursor) {
        let above = self.heading_above(cursor);
        if let Some(heading) = self.headings.get_mut(above) {
            heading.1 = verb;
        }
    }

    /// Ends a heading that orders with a `verb` of their own have left behind. Raids belong among moves.
    pub(super) fn leave_heading(&mut self, verb: Verb, orders: &[Order], cursor: &Cursor) {
        let Some(implied) = self.implied_verb(cursor).filter(|implied| *implied != verb) else { return };
        let is_later = |order: &Order| order.stage().phase().min(Phase::Movement) > phase(implied);
        if matches!(implied, Verb::Sell | Verb::Buy) || orders.iter().any(is_later) {
            self.imply(None, cursor);
        }
    }
}
