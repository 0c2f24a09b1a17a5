//! Fire as players write it: `2 lasers at 0415`, `attack hex 0415 with a missile`, `fire all at 0512 prefer carrier`.

use super::forms::{Slots, actors, order, take_idle};
use super::vocabulary::{Term, Word};
use crate::games::galax::campaign::fault::Unclear;
use crate::games::galax::campaign::order::{Action, Aim, Clause, Idle, Salvo, Sight};
use crate::games::galax::campaign::world::Preference;
use crate::orders::forms::{Filled, Link, Piece};
use crate::prelude::*;
use crate::text::Span;

/// Weapons, and the hexes that share them. Each aim comes with its own stretch of the text.
#[derive(Default)]
struct Volley {
    salvos: Vec<Salvo>,
    aims: Vec<(Aim, Span)>,
    is_hex_first: bool,
    is_for_each: bool,
}

/// The shots so far, and what waits for its hex.
#[derive(Default)]
struct Shots {
    volleys: Vec<Volley>,
    salvos: Vec<Salvo>,
    preference: Option<Preference>,
    since: Option<Span>,
}

pub fn fill(slots: &mut Slots) -> Filled<Vec<Clause>> {
    if take_idle(slots, Idle::HoldFire).is_some() {
        return order(slots, Action::Idle(Idle::HoldFire));
    }
    // In "fire Cruiser 1 at 1007 lasers at 0912", the first hex is where the ship is.
    for run in slots.clause.pieces.windows(3) {
        if let [ship, _, place] = run
            && let (&[ship], Some(Word::Hex(hex))) = (ship.names.as_slice(), place.word())
            && slots.vocabulary.world.ships.get(ship).is_some_and(|ship| ship.hex == hex)
            && slots.clause.any(|it| it.span > place.span && is_hex(Some(&it)))
        {
            slots.pieces.retain(|piece| piece.span != place.span);
        }
    }
    // The "it" of "at 0912 it fires" is the ship, and no second target.
    for pair in slots.clause.pieces.windows(2) {
        if let [it, verb] = pair
            && it.term == Term::It
            && matches!(verb.term, Term::Verb(_))
        {
            slots.pieces.retain(|piece| piece.span != it.span);
        }
    }
    let is_part = |piece: &&Piece<Word>| match piece.term {
        Term::Word(Word::Hex(_)) => piece.link != Link::From,
        Term::Word(Word::Ships(_)) => false,
        Term::Word(Word::Dash) => true,
        term => !matches!(term, Term::Filler | Term::Link(_)),
    };
    let mut rest: Vec<&Piece<Word>> = slots.pieces.iter().copied().filter(is_part).collect();
    slots.pieces.retain(|piece| !is_part(piece));
    // "Laser 2" is the mount's own number, but "laser (2)" and "laser x2" count.
    let is_mount = |pair: &[Piece<Word>]| matches!(pair, [weapon, number] if matches!(weapon.term, Term::Word(Word::Weapon(_))) && number.number().is_some() && number.typed.starts_with(char::is_numeric));
    let mounts: Vec<Span> = slots
        .clause
        .pieces
        .windows(2)
        .filter(|pair| is_mount(pair))
        .filter_map(|pair| Some(pair.last()?.span))
        .collect();
    rest.retain(|piece| piece.word() != Some(Word::Dash) && !mounts.contains(&piece.span));
    let (mut shots, mut rest) = (Shots { since: Some(slots.span), ..Shots::default() }, rest.as_slice());
    while let [piece, after @ ..] = rest {
        match shots.add(piece, after, slots) {
            Some(used) => rest = after.get(used..).unwrap_or_default(),
            None => return Err(slots.misplaced(piece)),
        }
    }
    if shots.preference.is_some() {
        let unclear =
            if slots.vocabulary.rules.target_tracking { Unclear::NeedsRange } else { Unclear::NeedsHex };
        return Err(unclear.at(slots.span));
    }
    slots.require(shots.salvos.is_empty() && !shots.volleys.is_empty(), "a hex to fire at")?;
    let (ships, mut orders) = (actors(slots)?, Vec::new());
    for volley in shots.volleys {
        let salvos = volley.at_each_hex().ok_or_else(|| Unclear::WhichHex.at(slots.span))?;
        let shot = |(aim, span)| Clause {
            ships: ships.clone(),
            span,
            action: Action::Fire(Aim { salvos: salvos.clone(), ..aim }),
        };
        orders.extend(volley.aims.into_iter().map(shot));
    }
    Ok(orders)
}

fn is_hex(piece: Option<&&Piece<Word>>) -> bool {
    piece.is_some_and(|piece| {
        matches!(
            piece.term,
            Term::Word(Word::Hex(_) | Word::Mark(_) | Word::Tracked(..)) | Term::There | Term::It
        )
    })
}

impl Shots {
    /// Returns how many of the pieces `after` went with it; nothing if it has no place.
    fn add(&mut self, piece: &Piece<Word>, after: &[&Piece<Word>], slots: &Slots) -> Option<usize> {
        let term = |at: usize| after.get(at).map(|piece| piece.term);
        let count_at = |at: usize| {
            after.get(at).and_then(|piece| {
                piece.number().or(match piece.term {
                    Term::Word(Word::Shots(count)) if piece.typed.starts_with(['x', 'X']) => Some(count),
                    _ => None,
                })
            })
        };
        if !piece.is_slight() {
            self.since.get_or_insert(piece.span);
        }
        let (salvo, used) = match (piece.term, term(0)) {
            (Term::Word(Word::Comma | Word::Then), _) | (Term::Word(Word::Other), Some(Term::Number(_))) => {
                return Some(0);
            }
            (
                Term::All | Term::Rest | Term::Word(Word::Other),
                Some(Term::All | Term::Rest | Term::Word(Word::Other | Word::Shots(_) | Word::Weapons(_))),
            )
            | (Term::Word(Word::Other), Some(Term::Word(Word::Weapon(_)))) => return Some(0),
            (
                Term::Number(count) | Term::Word(Word::Shots(count)),
                Some(Term::Word(Word::Weapon(weapon) | Word::Weapons(weapon))),
            ) => (Salvo::Counted(weapon, count), 1),
            (Term::All | Term::Rest, Some(Term::Word(Word::Weapon(weapon)))) => (Salvo::Every(weapon), 1),
            (Term::Word(Word::Weapon(weapon) | Word::Weapons(weapon)), _) if count_at(0).is_some() => {
                (Salvo::Counted(weapon, count_at(0)?), 1)
            }
            (Term::Word(Word::Weapon(weapon)), _) => (Salvo::Counted(weapon, 1), 0),
            (Term::Word(Word::Weapons(weapon)), _) => (Salvo::Every(weapon), 0),
            (Term::All, next)
                if next.is_none()
                    && self.volleys.last().is_some_and(|it| matches!(*it.salvos, [Salvo::Every(_)])) =>
            {
                return Some(0);
            }
            (Term::All | Term::Rest, _) => (Salvo::Everything, 0),
            (Term::Number(_) | Term::Word(Word::Other), _) => {
                // "Destroyer 1 fires one there too".
                if self.volleys.is_empty() && self.salvos.is_empty() && is_hex(after.first()) {
                    self.salvos.clone_from(&slots.earlier.last()?.action.aim()?.salvos);
                }
                return self.recount(piece.number().unwrap_or(1), is_hex(after.first()));
            }
            (Term::Word(Word::Times(count)), _) => return self.recount(count, false),
            (Term::Word(Word::Each), _) => {
                return self.volleys.last_mut().map_or(Some(0), |volley| {
                    volley.is_for_each = true;
                    Some(0)
                });
            }
            (Term::Word(Word::Enemy(enemy)), _) => {
                return self.prefer(slots.vocabulary.preference(enemy)?, piece, is_hex(after.first()));
            }
            _ => return self.aim(piece, slots),
        };
        let has_own_hex = is_hex(after.get(used)) || !self.salvos.is_empty();
        match self.volleys.last_mut().filter(|volley| volley.is_hex_first && !has_own_hex) {
            Some(volley) => {
                volley.salvos.push(salvo);
                self.stretch_to(
                    used.checked_sub(1).and_then(|at| after.get(at)).map_or(piece.span, |last| last.span),
                );
            }
            None => self.salvos.push(salvo),
        }
        Some(used)
    }

    fn stretch_to(&mut self, last: Span) {
        if let Some((_, span)) = self.volleys.last_mut().and_then(|volley| volley.aims.last_mut()) {
            (*span, self.since) = (span.to(last), None);
        }
    }

    /// A number for the weapon before: "one at 0412, the other at 0413", or "lasers at 0412, both of them".
    fn recount(&mut self, count: u32, has_own_hex: bool) -> Option<usize> {
        let is_waiting = !self.salvos.is_empty();
        let salvos = if is_waiting { &mut self.salvos } else { &mut self.volleys.last_mut()?.salvos };
        let [Salvo::Counted(weapon, _) | Salvo::Every(weapon)] = **salvos else { return None };
        *(if has_own_hex { &mut self.salvos } else { salvos }) = vec![Salvo::Counted(weapon, count)];
        Some(0)
    }

    fn prefer(&mut self, preference: Preference, piece: &Piece<Word>, has_own_hex: bool) -> Option<usize> {
        match self.volleys.last_mut().and_then(|volley| volley.aims.last_mut()) {
            Some((aim, _)) if !has_own_hex && self.salvos.is_empty() => {
                (matches!(aim.at, Sight::Hex(_)) && aim.preference.replace(preference).is_none())
                    .then_some(())?;
                self.stretch_to(piece.span);
            }
            _ => self.preference.replace(preference).is_none().then_some(())?,
        }
        Some(0)
    }

    fn aim(&mut self, piece: &Piece<Word>, slots: &Slots) -> Option<usize> {
        let last = self.volleys.last();
        let at = match piece.term {
            Term::Word(Word::Hex(hex) | Word::Mark(hex)) => Sight::Hex(hex),
            Term::Word(Word::Tracked(quarry, range)) if self.preference.is_none() => {
                Sight::Ship(quarry, range)
            }
            Term::There | Term::It if piece.term == Term::There || piece.link == Link::On => last
                .and_then(|volley| volley.aims.last())
                .map(|(aim, _)| aim.at)
                .or(slots.vocabulary.past.last_aim)?,
            _ => return None,
        };
        let has_weapons = matches!(piece.term, Term::Word(Word::Mark(_)));
        let goes_on =
            last.is_some_and(|last| if last.is_hex_first { last.salvos.is_empty() } else { !has_weapons });
        if !self.salvos.is_empty() || !goes_on {
            let salvos = core::mem::take(&mut self.salvos);
            self.volleys.push(Volley { is_hex_first: salvos.is_empty(), salvos, ..Volley::default() });
        }
        let span = Span { length: 0, ..self.since.take()? }.to(piece.span);
        let aim = Aim { salvos: Vec::new(), at, at_span: piece.span, preference: self.preference.take() };
        self.volleys.last_mut()?.aims.push((aim, span));
        Some(0)
    }
}

impl Volley {
    /// "Lasers at 0415, 0416 and 0417" is one shot at each.
    fn at_each_hex(&self) -> Option<Vec<Salvo>> {
        match (self.salvos.as_slice(), self.aims.len()) {
            ([], 1) => Some(vec![Salvo::Everything]),
            (_, 1) => Some(self.salvos.clone()),
            ([Salvo::Counted(..)], _) if self.is_for_each => Some(self.salvos.clone()),
            (&[Salvo::Every(weapon) | Salvo::Counted(weapon, 1)], _) => Some(vec![Salvo::Counted(weapon, 1)]),
            (&[Salvo::Counted(weapon, count)], hexes) if count as usize == hexes => {
                Some(vec![Salvo::Counted(weapon, 1)])
            }
            _ => None,
        }
    }
}
