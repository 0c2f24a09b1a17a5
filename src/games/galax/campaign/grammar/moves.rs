//! Moves as players write them: `1-R-1-L`, `FFRF`, `forward 2, turn left twice`, `to 0512 facing NE`.

use super::forms::{Slots, check_start, order};
use super::tokens::sees_hex;
use super::vocabulary::{Term, Verb, Word};
use crate::games::galax::campaign::fault::Unclear;
use crate::games::galax::campaign::helm::{Maneuver, written};
use crate::games::galax::campaign::order::Leg::{self, Repeat};
use crate::games::galax::campaign::order::{Action, Clause, Idle};
use crate::orders::forms::{Filled, Link, Piece, has, take};
use crate::prelude::*;
use crate::text::{Cursor, Kind};

const DEGREES_A_TURN: u32 = 60;
const ABOUT_TURN: u32 = 3;

/// The terms of a word such as `ffrf`, `r2l` or `f2sl`; none for any other word.
pub fn spell_out(cursor: &Cursor) -> Vec<Term> {
    let mut rest = cursor.peek().filter(|token| token.kind == Kind::Word).map_or("", |token| &token.text);
    let mut words = Vec::new();
    while let Some(letter) = rest.chars().next() {
        let after = rest.strip_prefix("fwd").or(rest.strip_prefix(char::is_alphabetic)).unwrap_or(rest);
        let beyond = after.trim_start_matches(|c: char| c.is_ascii_digit());
        let number = after.strip_suffix(beyond).and_then(|digits| digits.parse().ok());
        let (term, next) = match (letter, number) {
            ('f', Some(count)) => (Term::Word(Word::Run(count)), beyond),
            ('f', None) => (Term::Word(Word::Forward), after),
            ('l', _) => (Term::Word(Word::Side(Maneuver::Left)), after),
            ('r', _) => (Term::Word(Word::Side(Maneuver::Right)), after),
            ('s', _) if after.starts_with(['l', 'r']) => (Term::Word(Word::Slip), after),
            ('0'..='9', Some(count)) => (Term::Number(count), beyond),
            _ => return Vec::new(),
        };
        words.push(term);
        rest = next;
    }
    words
}

pub fn sees_letters(cursor: &Cursor) -> bool {
    !spell_out(cursor).is_empty()
}

/// Whether a move without a verb seems to be here: `FFR`, `2 R`, the R of `1-R-1`, or the 2 of `Ark: 2`.
pub fn sees_shorthand(cursor: &Cursor) -> bool {
    let mut after = *cursor;
    let count = !sees_hex(cursor) && after.eat("1|2|3|4");
    let letters = spell_out(&after).len();
    after.advance(letters.min(1));
    let is_led = cursor.previous().zip(cursor.peek()).is_some_and(|(mark, token)| {
        mark.text == ":" || (mark.text == "-" && letters > 0 && mark.bytes.end == token.bytes.start)
    });
    usize::from(count) + letters + usize::from(is_led && after.at_end()) > 1
}

pub fn fill(slots: &mut Slots) -> Filled<Vec<Clause>> {
    let from = take!(slots, Link::From, Word::Hex(hex) => hex);
    if let Some(idle) = super::forms::take_idle(slots, Idle::Hold) {
        return order(slots, Action::Idle(idle));
    }
    // A table's "Target" is not where its "Move" leads.
    let has_lent_link =
        slots.pieces.iter().any(|piece| piece.typed.is_empty() && piece.term == Term::Link(Link::To));
    // The 2 of "my destroyer 2 hexes" is no part of its name.
    let lacks_count =
        |pair: &[Piece<Word>]| matches!(pair, [ship, unit] if ship.is_name() && unit.is("hexes|spaces"));
    slots.require(!slots.clause.pieces.windows(2).any(lacks_count), "a number of hexes")?;
    let is_measured =
        slots.clause.has_number() || has!(slots.clause, Word::Hex(_) | Word::Run(_) | Word::Letters);
    let is_flat_out = slots.says("full speed|at full speed|at top speed|at flank speed");
    slots.require(is_measured || !is_flat_out, "a number of hexes")?;
    // No ship goes "2 hexes to the left".
    let is_sideways = |run: &[Piece<Word>]| matches!(run, [unit, to, _, side] if unit.is("hex|hexes") && to.is("to") && side.is("left|right"));
    slots.require(!slots.clause.pieces.windows(4).any(is_sideways), "its turns, as in L 2")?;
    let words = take_words(slots);
    let read =
        |counts_turns| Plot::of(&words, counts_turns).filter(|plot| !plot.legs.is_empty() && !has_lent_link);
    let (plain, other) = (read(false), read(true));
    let plain = slots.need(plain.or_else(|| other.clone()), "a move, such as 1 R 1 L")?;
    let mut orders = order(slots, Action::Move(plain.legs.clone()))?;
    if slots.says("run|runs|take|takes") {
        slots.terms(&[Term::It]);
    }
    for order in &mut orders {
        check_start(slots, &order.ships, from)?;
        if plain.is_doubtful {
            let mut meanings: Vec<Plot> = [plain.clone()].into_iter().chain(other.clone()).collect();
            meanings.retain(|plot| {
                !plot.is_garbled && plot.steps().len() <= slots.vocabulary.most_moves(&order.ships) as usize
            });
            meanings.dedup_by_key(|plot| plot.steps());
            let steps: Vec<Vec<Maneuver>> = meanings.iter().map(Plot::steps).collect();
            let [only] = meanings.as_slice() else {
                let named = slots.clause.pieces.iter().filter(|piece| piece.is_name() && !piece.is_lent);
                let ships: String = named.map(|piece| format!("{} ", piece.typed)).collect();
                let moves = steps.iter().map(|steps| format!("{ships}move {}", written(steps))).collect();
                return Err(Unclear::TurnsOrHexes(&steps).at(slots.span).offering(moves));
            };
            slots.warn(Unclear::Settled(&only.steps()).at(slots.span));
            order.action = Action::Move(only.legs.clone());
        }
    }
    Ok(orders)
}

/// A bare direction under the title "Facings".
pub fn face(slots: &mut Slots) -> Filled<Vec<Clause>> {
    let way = take!(slots, Word::Compass(way) => way);
    let way = slots.need(way, "a direction, such as SE")?;
    order(slots, Action::Move(vec![Leg::Face(way)]))
}

/// Takes the words of a move, with each number joined to a word that says what it counts.
fn take_words(slots: &mut Slots) -> Vec<Term> {
    let is_part = |term| {
        matches!(term, Term::Number(_))
            || super::vocabulary::verb_of(term) == Some(Verb::Move)
            || matches!(term, Term::Word(Word::Hex(_) | Word::Other | Word::Comma | Word::Then | Word::Dash))
    };
    slots.pieces.retain(|piece| !is_part(piece.term));
    let mut words: Vec<Term> = Vec::new();
    for piece in slots.clause.pieces.iter().filter(|piece| is_part(piece.term) || piece.is("->|>|→")) {
        let word = match (words.last().copied(), piece.term) {
            (Some(Term::Number(count)), Term::Word(Word::Hexsides)) => Word::Times(count),
            (Some(Term::Number(degrees)), Term::Word(Word::Degrees)) if degrees % DEGREES_A_TURN == 0 => {
                Word::Times(degrees / DEGREES_A_TURN)
            }
            (_, Term::Number(count)) if piece.typed.starts_with(['x', 'X', '×']) => Word::Times(count),
            (_, Term::Word(Word::Hex(_))) if piece.link == Link::From => continue,
            (_, Term::Word(word)) => word,
            (_, Term::Link(_)) => Word::Dash,
            (_, term) => {
                words.push(term);
                continue;
            }
        };
        match (piece.term, word) {
            (Term::Word(Word::Hexsides | Word::Degrees), Word::Times(_)) => words.truncate(words.len() - 1),
            (_, Word::Hex(_)) if piece.link == Link::On && !words.is_empty() => {
                words.push(Term::Word(Word::Ends))
            }
            _ => {}
        }
        words.push(Term::Word(word));
    }
    words
}

/// One way to read the words of a move.
#[derive(Clone, Default)]
struct Plot {
    legs: Vec<Leg>,
    /// Whether a number in it could count turns as well as hexes.
    is_doubtful: bool,
    /// Whether a number in it is left with nothing to count.
    is_garbled: bool,
}

impl Plot {
    /// Unless it `counts_turns`, a number that stands beside a side counts hexes.
    fn of(mut words: &[Term], counts_turns: bool) -> Option<Self> {
        use crate::orders::forms::Term::{Number as N, Word as W};
        use Word::*;
        // Whoever writes "forward" for hexes may mean turns by the 1 of `forward 2, right 1`.
        let says_forward = words.iter().any(|word| matches!(word, W(Forward | Run(_) | Hexes)));
        let ahead = |count| Repeat(Maneuver::Forward, count);
        let is_bare = |rest: &[Term]| match rest {
            [W(Forward), N(_), rest @ ..] => !matches!(rest, [W(Side(_) | Forward), ..]),
            rest => !matches!(rest, [W(Forward | Hexes | Compass(_)), ..]),
        };
        // After "then" or a verb, a hex or a facing goes on from the steps so far, and does not just say where they lead.
        let (mut plot, mut stretch, mut last) = (Self::default(), 0, W(Comma));
        while let Some(first) = words.first() {
            let written = plot.legs.get(stretch..).unwrap_or_default();
            let has = |is_turn: bool| {
                written.iter().any(|leg| matches!(leg, Repeat(way, _) if is_turn == matches!(way, Maneuver::Left | Maneuver::Right)))
            };
            let face = |way| if has(true) { Leg::EndsFacing(way) } else { Leg::Face(way) };
            let mut either = |side, count, legs: Vec<Leg>| {
                plot.is_doubtful = true;
                if counts_turns { vec![Repeat(side, count)] } else { legs }
            };
            let is_led = matches!(last, Term::Verb(_));
            let (legs, rest) = match *words {
                [W(Slip), W(Side(Maneuver::Left)), ref rest @ ..] => {
                    (vec![Repeat(Maneuver::SlipLeft, 1)], rest)
                }
                [W(Slip), W(Side(_)), ref rest @ ..] => (vec![Repeat(Maneuver::SlipRight, 1)], rest),
                // "Comes about to face SW" turns no further than that.
                [W(About), W(Face(_) | Facing(_)), ..] => (Vec::new(), words.get(1..)?),
                [W(About), ref rest @ ..] => (vec![Repeat(Maneuver::Right, ABOUT_TURN)], rest),
                [W(Turn | OneTurn), N(count), W(Side(side)), ref rest @ ..]
                | [W(Times(count)), W(Side(side)), ref rest @ ..]
                | [W(Times(count)), W(Turn | OneTurn), W(Side(side)), ref rest @ ..]
                | [W(Side(side)), W(Times(count)), ref rest @ ..]
                | [W(Side(side)), W(Turn | OneTurn), W(Times(count)), ref rest @ ..] => {
                    (vec![Repeat(side, count)], rest)
                }
                [W(Turn | OneTurn), W(Side(side)), N(count), ref rest @ ..] if is_bare(rest) => {
                    (either(side, count, vec![Repeat(side, 1), ahead(count)]), rest)
                }
                [W(Turn | OneTurn), W(Compass(way)), ref rest @ ..] | [W(Face(way)), ref rest @ ..] => {
                    (vec![Leg::Face(way)], rest)
                }
                [W(Turn | OneTurn), W(Side(_) | Times(_) | Face(_) | Facing(_) | About), ..] => {
                    (Vec::new(), words.get(1..)?)
                }
                [W(Turn | OneTurn), ref rest @ ..] if matches!(last, W(Side(_) | Times(_))) => {
                    (Vec::new(), rest)
                }
                [N(count @ 1), W(Side(side)), W(OneTurn), ref rest @ ..]
                | [N(count @ 2..), W(Side(side)), W(Turn), ref rest @ ..]
                    if !matches!(rest, [W(Side(_)), ..]) =>
                {
                    (vec![Repeat(side, count)], rest)
                }
                [N(count @ 1), W(OneTurn), W(Side(side)), ref rest @ ..]
                | [N(count @ 2..), W(Turn), W(Side(side)), ref rest @ ..]
                    if count > 1 || !is_led =>
                {
                    (either(side, count, vec![ahead(count), Repeat(side, 1)]), rest)
                }
                [W(Side(side)), N(count), ref rest @ ..] if says_forward && is_bare(rest) => {
                    (either(side, count, vec![Repeat(side, 1), ahead(count)]), rest)
                }
                [N(count), W(Side(side)), ref rest @ ..] if says_forward && !is_led => {
                    (either(side, count, vec![ahead(count), Repeat(side, 1)]), rest)
                }
                [W(Side(side)), W(Comma), W(Times(count))] => (vec![Repeat(side, count)], &[][..]),
                [W(Side(side)), ref rest @ ..] => (vec![Repeat(side, 1)], rest),
                [W(Compass(way)), N(count), ref rest @ ..]
                | [N(count), W(Compass(way)), ref rest @ ..]
                | [N(count), W(Hexes | Forward), W(Compass(way)), ref rest @ ..] => {
                    (vec![face(way), ahead(count)], rest)
                }
                [W(Facing(way)), ref rest @ ..] => (vec![face(way)], rest),
                [W(Comma), W(Compass(way))] if matches!(last, W(Hex(_))) => (vec![face(way)], &[][..]),
                [W(Compass(way)), ref rest @ ..] if matches!(last, W(Hex(_))) => (vec![face(way)], rest),
                [W(Compass(way)), ref rest @ ..] if !written.is_empty() => (vec![Leg::EndsFacing(way)], rest),
                [W(Forward), N(count) | W(Times(count)), ref rest @ ..]
                | [W(Forward), W(Comma), N(count), W(Hexes), ref rest @ ..]
                | [N(count), W(Hexes), W(Forward), ref rest @ ..]
                | [N(count), W(Hexes | Forward), ref rest @ ..]
                | [W(Run(count)), ref rest @ ..] => (vec![ahead(count)], rest),
                [N(count), ref rest @ ..] => {
                    plot.is_garbled |= matches!(last, W(Forward | Run(_) | Hexes) | N(_)) && says_forward;
                    plot.is_doubtful |= plot.is_garbled;
                    (vec![ahead(count)], rest)
                }
                // "One hex, straight ahead" goes no further than that.
                [W(Comma), W(Forward), ref rest @ ..]
                    if last == W(Hexes) && matches!(rest, [] | [W(Comma | Then), ..]) =>
                {
                    (Vec::new(), rest)
                }
                [W(Hexes), ref rest @ ..] if matches!(last, N(_) | W(Forward)) => (Vec::new(), rest),
                [W(Hexes), W(Forward), ref rest @ ..] | [W(Forward | Hexes), ref rest @ ..] => {
                    (vec![ahead(1)], rest)
                }
                // Of a path that only says where the steps lead, the end is checked.
                [W(Hex(_)), W(Hex(_)), ..] | [W(Hex(_)), W(Comma | Dash), W(Hex(_)), ..] if has(false) => {
                    (Vec::new(), words.get(1..)?)
                }
                [W(Ends), W(Hex(hex)), ref rest @ ..] => (vec![Leg::EndsIn(hex)], rest),
                [W(Ends), W(Ends | Facing(_)), ..] => (Vec::new(), words.get(1..)?),
                [W(Hex(hex)), ref rest @ ..] => {
                    (vec![if has(false) { Leg::EndsIn(hex) } else { Leg::To(hex) }], rest)
                }
                [W(Other), N(_) | W(Hexes), ..] => (Vec::new(), words.get(1..)?),
                [W(Other), ref rest @ ..] if is_led => (vec![ahead(1)], rest),
                [W(Comma | Then | Dash) | Term::Verb(_), ref rest @ ..] => (Vec::new(), rest),
                _ => return None,
            };
            plot.legs.extend(legs);
            if matches!(first, W(Then) | Term::Verb(_)) || matches!(plot.legs.last(), Some(Leg::To(_))) {
                stretch = plot.legs.len();
            }
            (last, words) = (*words.get(words.len() - rest.len() - 1)?, rest);
        }
        Some(plot)
    }

    /// Its written steps, each as often as a move could have it.
    fn steps(&self) -> Vec<Maneuver> {
        const TOO_OFTEN: u32 = 5;
        let steps = |leg: &Leg| {
            if let Repeat(way, count) = *leg { vec![way; count.min(TOO_OFTEN) as usize] } else { Vec::new() }
        };
        self.legs.iter().flat_map(steps).collect()
    }
}
