//! The ways in which a player names enemies: `carrier`, `Ark`, `Green's Cruiser 1`, `DD1 (Green)`, `Green`.

use super::Orders;
use super::directory::Directory;
use super::tokens::read_count;
use crate::games::galax::campaign::fault::Unclear;
use crate::games::galax::campaign::world::Preference;
use crate::games::galax::tables::Hull;
use crate::orders::forms::Filled;
use crate::prelude::*;
use crate::text::{Cursor, same_name};
use crate::turns::PlayerId;

/// A [`Preference`] as a word. With neither hull nor ship, it is all of its owner's.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Enemy {
    owner: Option<PlayerId>,
    hull: Option<Hull>,
    ship: Option<usize>,
}

/// Words for enemies, and all the ships that they could mean.
pub struct Named<'t> {
    owner: Option<PlayerId>,
    /// If they are no more than a hull.
    hull: Option<Hull>,
    /// None if they name only an owner.
    ships: Option<Vec<usize>>,
    /// The ship's part of them.
    typed: &'t str,
    end: Cursor<'t>,
}

fn read_ships<'t>(directory: &Directory, start: Cursor<'t>, owner: Option<PlayerId>) -> Option<Named<'t>> {
    let (mut end, mut by_hull) = (start, start);
    let ships = Some(directory.find(&mut end)?);
    let hull = Hull::read(&mut by_hull).filter(|_| by_hull.position() >= end.position());
    Some(Named { owner, hull, ships, typed: end.typed_since(&start), end })
}

impl Orders<'_> {
    pub(super) fn read_enemy<'t>(&self, cursor: &mut Cursor<'t>) -> Option<Named<'t>> {
        let mut start = *cursor;
        let sees_name = |at: Cursor| {
            !self.enemies.names.read(&mut { at }).is_empty() || self.read_owner(&mut { at }).is_some()
        };
        while !sees_name(start) && start.eat("the|a|an|at|on|any|enemy|their|his|that|:|=") {}
        let named = match (self.read_owned(start), read_ships(&self.enemies, start, None)) {
            // A ship may be called "Green's Pride", or "Green".
            (Some(owned), Some(plain)) if self.outweighs(&plain, &owned) => self.with_owner_after(plain),
            (Some(owned), _) => owned,
            (None, plain) => self.with_owner_after(plain?),
        };
        *cursor = named.end;
        Some(named)
    }

    /// Another player, by name or as `player 3`.
    fn read_owner(&self, cursor: &mut Cursor) -> Option<PlayerId> {
        let numbered = cursor.attempt(|it| {
            let number = it.eat("player").then(|| read_count(it))??;
            it.eat(":").then(|| self.state.players.ids().nth(number.checked_sub(1)? as usize))?
        });
        let owner =
            numbered.or_else(|| if let [named] = *self.players.read(cursor) { Some(named) } else { None });
        owner.filter(|owner| *owner != self.player)
    }

    fn read_owned<'t>(&self, mut end: Cursor<'t>) -> Option<Named<'t>> {
        let owner = self.read_owner(&mut end)?;
        let is_possessive = end.eat("'s");
        read_ships(&Directory::new(self.world, |ship| ship.owner == owner), end, Some(owner)).or_else(|| {
            let is_whole = end.eat("ships|ship|fleet") || !is_possessive;
            // What else follows "Green's" is no ship of Green's.
            Some(Named { owner: Some(owner), hull: None, ships: (!is_whole).then(Vec::new), typed: "", end })
        })
    }

    fn with_owner_after<'t>(&self, mut named: Named<'t>) -> Named<'t> {
        named.owner = named.end.attempt(|it| {
            let is_bracket = it.choose(&[("(", true), ("of|belonging to|owned by", false)])?;
            let owner = self.read_owner(it)?;
            it.eat("'s");
            (!is_bracket || it.eat(")")).then_some(owner)
        });
        if let (Some(owner), Some(ships)) = (named.owner, &mut named.ships) {
            ships.retain(|place| self.world.ships.get(*place).is_some_and(|ship| ship.owner == owner));
        }
        named
    }

    /// Whether words that may begin with an owner are rather a hull or a ship alone.
    fn outweighs(&self, plain: &Named, owned: &Named) -> bool {
        let is_spelt_out =
            plain.ships.iter().flatten().any(|ship| same_name(self.world.name(*ship), plain.typed));
        plain.end.position() >= owned.end.position()
            && (is_spelt_out || plain.hull.is_some() || owned.ships.is_none())
    }

    /// A hull, or a name that several sides may have. The words begin at `start`.
    pub(super) fn choice_of(&self, named: &Named, start: &Cursor) -> Filled<Enemy> {
        let Named { owner, hull, typed, .. } = *named;
        let (None, Some(ships)) = (hull, &named.ships) else { return Ok(Enemy { owner, hull, ship: None }) };
        let name = |ship: usize| self.world.name(ship);
        // Sides may spell one name differently, and their order must not decide between the spellings.
        match ships.iter().copied().min_by_key(|ship| (name(*ship) != typed, name(*ship))) {
            Some(ship) if ships.iter().all(|other| same_name(name(*other), name(ship))) => {
                Ok(Enemy { owner, hull, ship: Some(ship) })
            }
            _ => self.only_enemy(named, start).map(|ship| Enemy { owner, hull, ship: Some(ship) }),
        }
    }

    /// The one ship that the words from `start` can mean.
    pub(super) fn only_enemy(&self, named: &Named, start: &Cursor) -> Filled<usize> {
        let fleet = || {
            named
                .owner
                .into_iter()
                .flat_map(|owner| self.world.fleet(owner))
                .map(|(place, _)| place)
                .collect()
        };
        let span = named.end.span_since(start);
        match *named.ships.clone().unwrap_or_else(fleet) {
            [] => Err(Unclear::UnknownEnemy.at(span)),
            [only] => Ok(only),
            ref several => {
                let ships = several.iter().filter_map(|place| self.world.ships.get(*place));
                let names: Vec<String> =
                    ships.map(|ship| Preference::naming(self.state, self.player, ship).to_string()).collect();
                Err(Unclear::WhichEnemy(&names).at(span).offering(names))
            }
        }
    }

    pub(super) fn preference(&self, Enemy { owner, hull, ship }: Enemy) -> Option<Preference> {
        let among =
            hull.map(Preference::Hull).or(ship.map(|ship| Preference::Ship(self.world.name(ship).into())));
        match owner {
            Some(owner) => Some(Preference::owned(self.state, owner, among)),
            None => among,
        }
    }
}
