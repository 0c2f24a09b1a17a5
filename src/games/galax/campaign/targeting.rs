//! Which ship a shot at a hex hits, and how an order names an enemy.

use core::fmt;

use super::ship::Ship;
use crate::games::galax::Galax;
use crate::games::galax::numbers::Numbers;
use crate::games::galax::tables::Hull;
use crate::prelude::*;
use crate::text::{fold, same_name};
use crate::turns::{PlayerId, State};

/// The attacker's choice among the ships in a hex.
#[derive(Debug, Clone, PartialEq)]
pub enum Preference {
    Hull(Hull),
    Ship(String),
    Owned(Owned),
}

/// One side's ships: all of them, or those `among` them.
#[derive(Debug, Clone, PartialEq)]
pub struct Owned {
    owner: PlayerId,
    /// "Green's".
    whose: String,
    among: Option<Box<Preference>>,
}

impl Preference {
    pub(super) fn owned(state: &State<Galax>, owner: PlayerId, among: Option<Self>) -> Self {
        Self::Owned(Owned { owner, whose: possessive(state, owner), among: among.map(Box::new) })
    }

    /// The shortest words by which `player` means that enemy ship and no other.
    pub(super) fn naming(state: &State<Galax>, player: PlayerId, enemy: &Ship) -> Self {
        let by_name = Self::Ship(enemy.name.clone());
        let mut others =
            state.world.ships.iter().filter(|ship| ship.owner != player && ship.owner != enemy.owner);
        if others.any(|ship| by_name.fits(ship)) {
            Self::owned(state, enemy.owner, Some(by_name))
        } else {
            by_name
        }
    }

    fn fits(&self, ship: &Ship) -> bool {
        match self {
            Self::Hull(hull) => ship.hull == *hull,
            Self::Ship(name) => same_name(&ship.name, name),
            Self::Owned(Owned { owner, among, .. }) => {
                ship.owner == *owner && among.as_ref().is_none_or(|among| among.fits(ship))
            }
        }
    }
}

/// As a standard reading has it.
impl fmt::Display for Preference {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Hull(hull) => out.write_str(hull.name()),
            Self::Ship(name) => out.write_str(name),
            Self::Owned(Owned { whose, among: Some(among), .. }) => write!(out, "{whose} {among}"),
            Self::Owned(Owned { whose, among: None, .. }) => write!(out, "{whose} ships"),
        }
    }
}

/// "Green's". If that might not read back, because the name has marks or another name begins so, it is "player 3:",
/// which no ship can be called.
fn possessive(state: &State<Galax>, owner: PlayerId) -> String {
    let name = state.players.name(owner);
    let is_word =
        |word: &str| word.starts_with(char::is_alphabetic) && word.chars().all(char::is_alphanumeric);
    let letters = |name: &str| fold(name).replace(|c: char| !c.is_alphanumeric() && c != '\'', "");
    let opening = letters(name) + "'s";
    let mut names = state.world.ships.iter().map(|ship| ship.name.as_str()).chain(state.players.all_names());
    if name.split(' ').all(is_word) && !names.any(|other| letters(other).starts_with(&opening)) {
        format!("{name}'s")
    } else {
        format!("player {}:", owner.index() + 1)
    }
}

/// The dearest of the preferred ships, or else of all. Of one side's equals it is the first listed. Where several
/// sides have such a ship, each side's is given, and the dice must choose.
pub(crate) fn choices(
    ships: &mut dyn Iterator<Item = (usize, &Ship)>,
    preference: Option<&Preference>,
    numbers: &Numbers,
) -> Vec<usize> {
    let (mut best, mut chosen) = (None, Vec::<(usize, PlayerId)>::new());
    for (place, ship) in ships {
        let rank = Some((preference.is_some_and(|it| it.fits(ship)), ship.cost_under(numbers)));
        if rank > best {
            best = rank;
            chosen.clear();
        }
        if rank == best && chosen.iter().all(|(_, owner)| *owner != ship.owner) {
            chosen.push((place, ship.owner));
        }
    }
    chosen.into_iter().map(|(place, _)| place).collect()
}
