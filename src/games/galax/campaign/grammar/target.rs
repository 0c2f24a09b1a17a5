//! The enemy that a shot prefers.

use super::Orders;
use super::scan::{Clause, last_of, open_link, read_joint};
use super::tokens::sees_hex;
use super::vocabulary::{IF_THERE, MAY_PREFER, PREFER, PURPOSES, Term, Verb, Word, verb_of};
use crate::games::galax::campaign::fault::Unclear;
use crate::games::galax::campaign::order::Action;
use crate::games::galax::tables::HULLS;
use crate::orders::forms::{Filled, Link, has};
use crate::text::{Cursor, Token};

impl Orders<'_> {
    /// The enemy to hit: `prefer carrier`, `(Ark)`, or the `the carrier` of `at the carrier in 0412`.
    pub(super) fn scan_enemy(&self, cursor: &mut Cursor, clause: &mut Clause) -> Filled<bool> {
        let mut end = *cursor;
        let is_bracket = end.eat("(|[");
        let is_joined = is_bracket || end.eat(".") || read_joint(&mut end).is_some();
        let start = end;
        let marker = end.choose(&[(PREFER, PREFER), (MAY_PREFER, MAY_PREFER), (PURPOSES, PURPOSES)]);
        let attacks = clause.pieces.last().is_some_and(|last| {
            last.term == Term::Verb(Verb::Fire) && (self.addressed.waiting.is_some() || !last.is("fire|use"))
                || last.is("nuke|nukes")
        });
        let awaits_hex = matches!(last_of(clause), Some(Term::Word(Word::Weapon(_) | Word::Weapons(_))))
            && !has!(clause, Word::Hex(_) | Word::Mark(_));
        let is_aimed = match open_link(clause) {
            Some(link) => !is_joined && matches!(link, Link::On | Link::To),
            None => (attacks && !is_joined) || (awaits_hex && (!is_joined || cursor.sees("-"))),
        };
        let is_sure = marker.is_some() || is_bracket || (is_aimed && self.next_term(&end).is_none());
        let is_rank = |word: &Token| {
            ["first", "prefer", "priority", "target", "ideally"].iter().any(|it| word.text.starts_with(it))
        };
        let may_follow =
            (is_joined || open_link(clause) == Some(Link::With)) && end.rest().iter().take(5).any(is_rank);
        // "Fire Cruiser 1 lasers at 0912" is the player's own, where no ship has been named.
        let mut own = end;
        own.eat("the|my");
        if marker.is_none()
            && self.addressed.waiting.is_none()
            && open_link(clause).is_none()
            && self.own.find(&mut own).is_some_and(|found| found.len() == 1)
            && self
                .next_term(&own)
                .is_some_and(|next| verb_of(next).is_some() || next == Term::Word(Word::Other))
            && (self.enemies.names.read(&mut { end }).is_empty())
        {
            return Ok(false);
        }
        if (marker.is_none() && sees_hex(&end)) || !(is_sure || may_follow) {
            return Ok(false);
        }
        if may_follow && marker.is_none() {
            end.eat("with");
        } else if marker == Some(PREFER) {
            end.eat("hitting|targeting|aiming at|aimed at");
        }
        let words = end;
        let Some(named) = self.read_enemy(&mut end) else {
            let known = HULLS.iter().map(|row| row.name).chain(self.enemies.names.all());
            if marker == Some(PREFER) {
                *cursor = end;
                return Err(end.expected_among("a hull or an enemy ship", known));
            }
            return Ok(false);
        };
        let enemy = Word::Enemy(self.choice_of(&named, &words)?);
        end.attempt(|end| {
            end.eat(",");
            end.eat("over|rather than|instead of|not|before").then(|| self.read_enemy(end))?
        });
        let is_marked = end.attempt(|end| {
            let is_bracket = end.choose(&[("(", true), (",", false)]) == Some(true);
            (end.eat(IF_THERE) && (!is_bracket || end.eat(")"))).then_some(())
        });
        let is_closed = !is_bracket || end.eat(")|]") || marker.is_some();
        if !is_closed
            || !(is_sure || is_marked.is_some())
            || (end.sees("'s") && !end.sees("'s hex|'s position"))
        {
            return Ok(false);
        }
        // "The Wasp's hex, 0711" only says where.
        let mut hex = end;
        if hex.eat("'s hex|'s position") && hex.eat(",|(|-") && sees_hex(&hex) {
            clause.pass_over(cursor, hex);
            return Ok(true);
        }
        if marker == Some(PURPOSES) {
            clause.warnings.push(Unclear::TakenAsChoice.at(end.span_since(&start)));
        }
        clause.push(Term::Word(enemy), &start, &end);
        *cursor = end;
        Ok(true)
    }

    /// Talk of an enemy in the sentence of a shot may be meant to choose its target.
    pub(super) fn doubt_enemy(&mut self, talk: &Cursor) {
        let is_open =
            self.addressed.actions.last().and_then(Action::aim).is_some_and(|aim| aim.preference.is_none());
        if is_open && talk.previous().is_some_and(|mark| [",", "(", "-", "["].contains(&&*mark.text)) {
            let mut enemy = *talk;
            enemy.skip_to(&|word| word.at_break() || self.enemies.find(&mut { *word }).is_some());
            self.past.warnings.extend((!enemy.at_break()).then(|| Unclear::NotAChoice.at(enemy.here())));
        }
    }
}
