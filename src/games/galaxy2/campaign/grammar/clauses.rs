//! Where a clause ends, and what it borrows from the text before it.

use super::lexicon::{Sort, Thing};
use super::scan::{price, sees_columns};
use super::vocabulary::{AUXILIARIES, HEADINGS, OPENERS, SECTIONS, Verb, Word};
use super::{Clause, Dialect, Piece, Term};
use crate::games::galaxy2::battle::text::{read_class, read_upgrade};
use crate::games::galaxy2::campaign::order::{Matter, Order};
use crate::games::galaxy2::campaign::tables::Tech;
use crate::orders::Written;
use crate::orders::forms::{
    Dictionary, Form, Link, Reader, Reading, Role, Stuck, Vocabulary, adds_complement, has, word_or_name,
};
use crate::prelude::*;
use crate::text::{Cursor, Line};

type Fits = fn(&Thing) -> bool;

/// With what each can stand for.
const PRONOUNS: [(&str, Fits); 5] = [
    ("it", |it| it.sort != Sort::Empire),
    ("them", |it| !it.sort.is_planet()),
    ("there", |it| it.sort.is_planet()),
    ("the new colony|the new planet|the new world", |it| it.sort == Sort::Uncolonized),
    ("the new army|the new fleet", |it| it.sort.is_force() && it.coming),
];

impl Vocabulary for Dialect<'_> {
    type Word = Word;
    type Order = Order;

    const VERBS: &'static str = OPENERS;
    const HEADINGS: &'static str = HEADINGS;
    const SECTIONS: &'static [(&'static str, Verb)] = SECTIONS;
    const MEASURES: &'static str =
        "food|minerals|mineral|mins|energy|science|sci|pop|population|buildings|planets";
    const PASSES_OVER_TALK: bool = true;
    const UNKNOWN_WORD: ProblemCode = ProblemCode::UnknownName;

    fn dictionary(&self) -> &Dictionary<Word> {
        &self.lexicon.dictionary
    }

    fn forms(&self) -> &[Form<Self>] {
        Self::FORMS
    }

    fn turn(&self) -> u32 {
        self.lexicon.day
    }

    fn author(&self) -> &str {
        self.lexicon.empire_name(self.lexicon.me)
    }

    fn names(&self) -> Vec<&str> {
        self.lexicon.names.all().collect()
    }

    fn read_name(&self, cursor: &mut Cursor) -> Vec<usize> {
        let names = self.lexicon.names.read(cursor);
        if !names.is_empty() || self.antecedents.is_empty() {
            return names;
        }
        let Some(fits) = cursor.choose(&PRONOUNS) else { return names };
        self.antecedents.iter().copied().filter(|it| self.lexicon.things.get(*it).is_some_and(fits)).collect()
    }

    fn respell(&self, lines: &mut [Line]) {
        let ands = lines.iter_mut().flat_map(|line| &mut line.tokens).filter(|token| token.text == "n");
        if !self.names().iter().any(|name| name.split(' ').any(|word| word.eq_ignore_ascii_case("n"))) {
            ands.for_each(|token| token.text = "and".into());
        }
    }

    fn read_word(&self, cursor: &mut Cursor) -> Option<Term> {
        let start = *cursor;
        let term = self.dictionary().read(cursor)?;
        let mut ahead = *cursor;
        match term {
            // These take a code in brackets after the name too.
            Term::Word(Word::Tech(_)) => {
                *cursor = start;
                let tech =
                    read_upgrade(cursor).map(Tech::Upgrade).or_else(|| read_class(cursor).map(Tech::Class));
                tech.map(|tech| Term::Word(Word::Tech(tech)))
            }
            // "Build a colony center" founds no colony.
            Term::Verb(Verb::Colonize) if ahead.sees("center|centre") && ahead.back(1).sees("colony") => {
                *cursor = ahead.back(1);
                Some(Term::Verb(Verb::Make))
            }
            // The player's own rulers, in role-play.
            Term::Word(Word::Government(_))
                if start.sees("council")
                    && ahead.sees("resolves|votes|decides|has|agrees|orders|decrees") =>
            {
                Some(Term::Filler)
            }
            Term::Filler if start.sees("a|an") && ahead.sees("food|mineral|energy|pop|population") => {
                Some(Term::Number(1))
            }
            Term::All | Term::Rest => {
                ahead.skip("of|my|our|the|other");
                if self.dictionary().read(&mut ahead) != Some(Term::Word(Word::Planet)) {
                    return Some(term);
                }
                *cursor = ahead;
                Some(Term::Word(Word::Everywhere))
            }
            _ => Some(term),
        }
    }

    fn scan(&self, cursor: &mut Cursor, clause: &mut Clause) -> Result<(), Stuck> {
        self.scan_run(cursor, clause)
    }

    fn read(reader: &mut Reader<Self>, cursor: &mut Cursor) -> Reading<Self> {
        super::read_orders(reader, cursor)
    }

    fn is_game_word(&self, cursor: &Cursor) -> bool {
        use Word::*;
        let is_more_than_empire =
            |name: &usize| self.lexicon.things.get(*name).is_some_and(|it| it.sort != Sort::Empire);
        match word_or_name(self, &mut { *cursor }) {
            // These are everyday words too.
            Some((Term::Word(_), _)) if cursor.sees("council|counsel|people|citizens|pioneers") => false,
            Some((Term::Word(Building(_) | Tech(_) | Government(_) | Units(_) | Population), _)) => true,
            Some((Term::Word(Unique(_)), _)) => {
                cursor.previous().is_some_and(|it| ["my", "our"].contains(&&*it.text))
            }
            Some((Term::Word(Resource(_)), _)) => cursor.typed().len() > "min".len(),
            Some((Term::Name, names)) => names.iter().any(is_more_than_empire),
            _ => sees_columns(cursor),
        }
    }

    /// Any verb will do between a force and "to" a planet.
    fn may_ignore(&self, word: &Cursor, clause: &Clause) -> bool {
        let mut end = *word;
        end.skip_to(&Cursor::at_break);
        let mut rest = word.until(&end);
        rest.advance(1);
        rest.skip("the|my|our|back|home|over|off");
        let is_force = |thing: &Thing| thing.owner == self.lexicon.me && thing.sort.is_force();
        let mut next =
            self.lexicon.names.read(&mut rest).into_iter().filter_map(|it| self.lexicon.things.get(it));
        let has_force = next.any(is_force)
            || clause.pieces.iter().flat_map(|it| self.lexicon.things_of(it)).any(is_force);
        clause.verb().is_none() && has_force && rest.sees("to|over to|back to") && !rest.finds(OPENERS)
    }

    fn skip_bystander(&self, cursor: &mut Cursor) -> bool {
        let is_empire =
            |name: &usize| self.lexicon.things.get(*name).is_some_and(|it| it.sort == Sort::Empire);
        cursor.attempt(|cursor| self.lexicon.names.read(cursor).into_iter().find(is_empire)).is_some()
    }

    fn is_subject(&self, piece: &Piece) -> bool {
        self.lexicon.own_sort(piece).is_some()
    }

    fn is_signature(&self, piece: &Piece) -> bool {
        self.lexicon.things_of(piece).any(|it| it.sort == Sort::Empire && it.owner == self.lexicon.me)
    }

    fn gives_way(&self, first: &Piece, second: Verb) -> bool {
        use Verb::*;
        let is_errand = matches!(
            second,
            Attack
                | Invade
                | Relieve
                | Blockade
                | Explore
                | Colonize
                | Recon
                | Load
                | Choose(Matter::Withdraw)
        );
        first.is(AUXILIARIES) || (first.term == Term::Verb(Move) && is_errand)
    }

    /// The only conditions are those of standing orders, and "my plan is to invade" orders nothing yet.
    fn disowns(&self, clause: &Clause) -> bool {
        let is_planned =
            clause.pieces.iter().take_while(|piece| piece.is_slight()).any(|piece| piece.is("plan"));
        (has!(clause, Word::If) && !has!(clause, Word::When(Some(_)))) || (is_planned && !clause.says(":"))
    }

    fn goes_on(&self, clause: &Clause, next: &Clause, is_whole: bool) -> bool {
        let is_force = |piece: &Piece| self.lexicon.own_sort(piece).is_some_and(Sort::is_force);
        let verb = clause.verb();
        match (verb, next.verb()) {
            (Some(Verb::Trade), None) => return true,
            // "Defend Axis (Redcoats)".
            (Some(Verb::Choose(_)), None)
                if next.link == Link::Subject && !next.has_plus && next.any(is_force) =>
            {
                return !clause.any(is_force);
            }
            _ if !is_whole => return false,
            // "Colonize Char, taking 2 pop from Axis".
            (Some(Verb::Colonize), Some(Verb::Move | Verb::Take)) => {
                let is_aimless = next.all(|it| it.link != Link::To && it.term != Term::There);
                return is_aimless && has!(next, Word::Population);
            }
            // "Fly to Thain and attack".
            (Some(Verb::Move), Some(Verb::Attack | Verb::Invade)) => {
                return self.names_foreign_planet(clause) && !next.any(Piece::is_name);
            }
            // "Decline the battle and withdraw to Axis".
            (Some(Verb::Choose(Matter::Withdraw)), second) if second == verb || next.says("pull") => {
                let is_mover = |piece: &Piece| is_force(piece) && !clause.any(is_force);
                return clause.link != Link::To
                    && next.all(|it| it.link == Link::To || !it.is_name() || is_mover(it));
            }
            (_, Some(_)) => return false,
            (_, None) => {}
        }
        // Its new name, its "x2", its "with …", more of its planets to colonize, or more of its resources.
        let is_find = |piece: &Piece| self.lexicon.own_sort(piece) == Some(Sort::Uncolonized);
        let is_count = |piece: &Piece| {
            piece.is_slight() || piece.word() == Some(Word::Population) || piece.link == Link::From
        };
        let says_where = |it: &Clause| it.pieces.iter().any(Piece::is_name) || has!(it, Word::Everywhere);
        // Only amounts leave a rest.
        let has_no_rest = (next.has_term(Term::All) || next.has_term(Term::Rest)) && !clause.has_number();
        match (next.pieces.split_first(), verb) {
            (Some((first, _)), _) if first.word() == Some(Word::NewName) || adds_complement(next) => true,
            // "With 2 pop (Axis)".
            (Some((first, [])), Some(Verb::Colonize))
                if self.lexicon.own_sort(first) == Some(Sort::Colony) =>
            {
                clause.last_term() == Some(Term::Word(Word::Population))
            }
            (Some((first, _)), Some(Verb::Colonize)) if is_find(first) => {
                clause.pieces.last().is_some_and(is_find)
            }
            (Some((first, rest)), Some(Verb::Explore | Verb::Colonize)) if first.number().is_some() => {
                rest.iter().all(is_count)
            }
            _ => {
                let both_collect = has!(clause, Word::Resource(_)) && has!(next, Word::Resource(_));
                both_collect && !(says_where(clause) && (says_where(next) || has_no_rest))
            }
        }
    }

    fn is_sequel(&self, _: &Clause, next: &Clause) -> bool {
        !(has!(next, Word::Resource(_)) && next.any(|piece| self.is_subject(piece)))
    }

    fn is_repeatable(&self, piece: &Piece) -> bool {
        !matches!(piece.word(), Some(Word::NewName | Word::Column(_)))
    }

    fn role(&self, piece: &Piece, clause: &Clause) -> Option<Role> {
        use Word::*;
        let thing = self.lexicon.things_of(piece).next();
        let Some(thing) = thing.filter(|thing| piece.is_name() || thing.sort == Sort::Empire) else {
            return match piece.term {
                Term::Number(_) | Term::All | Term::Rest | Term::Word(Everywhere | Best) => Some(Role::What),
                Term::Word(Resource(_) | Building(_) | Tech(_) | Unique(_)) => Some(Role::What),
                Term::Word(Units(_) | Population) => Some(Role::Units),
                _ => None,
            };
        };
        let verb = clause.verb();
        let is_gift = verb == Some(Verb::Give) || (verb == Some(Verb::Move) && has!(clause, Resource(_)));
        Some(match thing.sort {
            _ if is_gift && self.lexicon.things_of(piece).any(|it| it.sort == Sort::Empire) => Role::Party,
            sort if verb == Some(Verb::Recon) || (sort.is_planet() && is_gift) => Role::What,
            _ if piece.link == Link::From && verb != Some(Verb::Collect) => Role::Source,
            Sort::Empire => Role::Party,
            Sort::Force(_) if piece.link == Link::To && matches!(verb, Some(Verb::Move | Verb::Load)) => {
                Role::Place
            }
            Sort::Force(_) => Role::Actor,
            Sort::Colony | Sort::Uncolonized => Role::Place,
        })
    }

    fn borrows(&self, clause: &Clause, lent: &Piece) -> bool {
        let own =
            || clause.pieces.iter().filter_map(|piece| Some((self.lexicon.own_sort(piece)?, piece.link)));
        match self.lexicon.own_sort(lent) {
            // The colonists come from it.
            Some(Sort::Colony) if clause.verb() == Some(Verb::Colonize) => {
                own().all(|(sort, _)| sort != Sort::Colony)
            }
            Some(sort) => !own().any(|(own, link)| {
                own.is_planet() == sort.is_planet() && matches!(link, Link::Subject | Link::Object)
            }),
            None => true,
        }
    }

    fn remember(&mut self, clause: &Clause, orders: &[Written<Order>]) {
        let Some(last) = orders.last() else { return };
        if clause.verb() == Some(Verb::Choose(Matter::Defend)) {
            self.defends = Some(last.span.line);
        } else if self.stands_apart(clause, last.span.line) {
            self.defends = None;
        }
        self.is_lent = clause.all(|piece| piece.is_lent || !piece.is_name());
        self.price = price(clause).zip(Some(last.span.line));
        let named = clause.pieces.iter().rev().filter(|it| it.is_name() && it.link != Link::From);
        let mut named: Vec<_> = named.flat_map(|it| it.names.clone()).collect();
        match &last.order {
            _ if orders.len() > 1 => named.clear(),
            Order::Research(_) | Order::Govern(_) => return,
            Order::Explore { .. } | Order::Rename { .. } => named.clear(),
            _ => {}
        }
        if let [(_, name)] = self.lexicon.given_by(&last.order).as_slice() {
            let is_given = |it: &Thing| it.owner == self.lexicon.me && it.name == *name;
            named.extend(self.lexicon.things.iter().position(is_given));
        }
        self.antecedents = named;
    }
}

impl Dialect<'_> {
    /// A retreat that has a force of its own, or a line and a case of its own, is not the defender's.
    pub(super) fn stands_apart(&self, clause: &Clause, line: u32) -> bool {
        clause.pieces.iter().filter(|piece| !piece.is_lent).any(|piece| match self.lexicon.own_sort(piece) {
            Some(sort) if sort.is_force() && piece.link == Link::Subject => true,
            sort => {
                self.defends != Some(line)
                    && (piece.is_condition() || sort.is_some() && piece.link != Link::To)
            }
        })
    }
}
