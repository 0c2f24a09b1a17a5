//! The names that one player can use: their own, and those of rivals that they know of (ruling 31).

use super::Piece;
use super::vocabulary::{Word, dictionary};
use crate::games::galaxy2::campaign::State;
use crate::games::galaxy2::campaign::empire::{Force, first_free, force_name};
use crate::games::galaxy2::campaign::order::{Good, Order};
use crate::games::galaxy2::campaign::tables::Building;
use crate::games::galaxy2::campaign::world::Sighting;
use crate::games::galaxy2::numbers::Prices;
use crate::games::galaxy2::tables::Kind;
use crate::orders::forms::Dictionary;
use crate::prelude::*;
use crate::text::{Names, fold, same_name};
use crate::turns::PlayerId;

pub struct Lexicon {
    pub me: PlayerId,
    pub(super) day: u32,
    pub(super) prices: Prices,
    pub(super) dictionary: Dictionary<Word>,
    /// Each stands for a place in `things`.
    pub(super) names: Names<usize>,
    pub(super) things: Vec<Thing>,
    pub(super) in_sight: Vec<Sighting>,
    /// Each of the player's forces that is at a planet, with that planet's name.
    pub(super) stations: Vec<(String, String)>,
    /// The player's own names, folded.
    taken: Vec<String>,
}

pub struct Thing {
    pub owner: PlayerId,
    pub sort: Sort,
    pub name: String,
    /// It does not exist yet, but may later in the day.
    pub coming: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Sort {
    Empire,
    Colony,
    Uncolonized,
    Force(Kind),
}

impl Sort {
    pub fn is_planet(self) -> bool {
        matches!(self, Self::Colony | Self::Uncolonized)
    }

    pub fn is_force(self) -> bool {
        matches!(self, Self::Force(_))
    }
}

impl Lexicon {
    pub fn new(state: &State, me: PlayerId) -> Self {
        let (names, things, taken) = Default::default();
        let in_sight = state.world.in_sight(me);
        let empire = &state.world[me];
        let station = |force: &Force| Some((force.name.clone(), empire.whereabouts(force)?.planet.clone()));
        let stations = empire.forces.iter().filter_map(station).collect();
        let mut lexicon = Self {
            me,
            day: state.turn,
            prices: state.house_rules.tables.prices,
            dictionary: dictionary(),
            stations,
            names,
            things,
            in_sight,
            taken,
        };
        for player in state.players.ids() {
            lexicon.add(player, Sort::Empire, state.players.name(player), false);
        }
        for site in state.world.known_planets(Some(me)) {
            lexicon.add(site.owner, Sort::Colony, &site.planet, false);
            // "Korvath" is the Korvath Dominion as well as its planet.
            if state.players.name(site.owner).split(' ').any(|word| word == site.planet) {
                lexicon.names.add(&site.planet, site.owner.index());
            }
        }
        let mut forces = state.world.known_forces(me);
        forces.sort();
        forces.dedup();
        for (owner, kind, name) in forces {
            lexicon.add(owner, Sort::Force(kind), &name, false);
        }
        lexicon.learn(state);
        lexicon.add_nicknames();
        if let Some(home) = empire.planets.first().filter(|first| first.count(Building::Capitol) > 0)
            && let Some(thing) = lexicon.things.iter().position(|it| it.owner == me && it.name == home.name)
        {
            ["homeworld", "home world", "home planet"]
                .iter()
                .for_each(|alias| lexicon.names.add_alias(alias, thing));
        }
        lexicon
    }

    /// Adds what the player has, is invading or has been offered. Returns whether any of it is new.
    pub fn learn(&mut self, state: &State) -> bool {
        let (known, me, world) = (self.things.len(), self.me, &state.world);
        world[me].planets.iter().for_each(|planet| self.add_own(Sort::Colony, &planet.name, false));
        world[me].uncolonized.iter().for_each(|planet| self.add_own(Sort::Uncolonized, &planet.name, false));
        world[me].forces.iter().for_each(|force| self.add_own(Sort::Force(force.kind), &force.name, false));
        for attack in world.attacks.iter().filter(|attack| attack.attacker == me && attack.kind == Kind::Army)
        {
            self.add_own(Sort::Colony, &attack.site.planet, true);
        }
        let offered =
            world.offers.iter().filter(|offer| offer.to == me).flat_map(|it| planets_among(&it.gives));
        offered.for_each(|name| self.add_own(Sort::Uncolonized, name, true));
        self.things.len() > known
    }

    /// "The Marines" are the Void Marines, if nothing else that the player knows has that word in its name.
    fn add_nicknames(&mut self) {
        let words = |thing: &Thing| fold(&thing.name).split(' ').map(String::from).collect::<Vec<_>>();
        let all: Vec<Vec<String>> = self.things.iter().map(words).collect();
        for (place, (thing, own)) in self.things.iter().zip(&all).enumerate() {
            let [_, .., last] = own.as_slice() else { continue };
            let is_force = thing.owner == self.me && thing.sort.is_force();
            let is_unique = || all.iter().filter(|other| other.contains(last)).count() == 1;
            if is_force && !self.dictionary.knows(last) && is_unique() {
                self.names.add_alias(&format!("the {last}"), place);
            }
        }
    }

    /// Adds the names that an order gives.
    pub(super) fn expect(&mut self, order: &Order) {
        self.given_by(order).into_iter().for_each(|(sort, name)| self.add_own(sort, &name, true));
    }

    pub(super) fn given_by(&self, order: &Order) -> Vec<(Sort, String)> {
        let exists = |name: &str| {
            self.things.iter().any(|it| it.owner == self.me && !it.coming && same_name(&it.name, name))
        };
        match order {
            Order::Explore { names, .. } => {
                names.iter().map(|name| (Sort::Uncolonized, name.clone())).collect()
            }
            Order::Rename { name, .. } => vec![(Sort::Uncolonized, name.clone())],
            Order::Offer { wants, .. } => {
                planets_among(wants).map(|name| (Sort::Uncolonized, name.clone())).collect()
            }
            Order::Build { planet, building, force, .. } => {
                let name =
                    |kind| force.clone().unwrap_or_else(|| first_free(&force_name(planet, kind), &exists));
                Vec::from_iter(building.raises().map(|kind| (Sort::Force(kind), name(kind))))
            }
            _ => Vec::new(),
        }
    }

    pub(super) fn things_of<'a>(&'a self, piece: &'a Piece) -> impl Iterator<Item = &'a Thing> {
        piece.names.iter().filter_map(|index| self.things.get(*index))
    }

    /// The sort of the player's own planet or force that a piece names.
    pub(super) fn own_sort(&self, piece: &Piece) -> Option<Sort> {
        let own = self.things_of(piece).find(|it| it.owner == self.me && it.sort != Sort::Empire)?;
        piece.is_name().then_some(own.sort)
    }

    fn add_own(&mut self, sort: Sort, name: &str, coming: bool) {
        let folded = fold(name);
        if let Err(place) = self.taken.binary_search(&folded) {
            self.taken.insert(place, folded);
            self.add(self.me, sort, name, coming);
        }
    }

    fn add(&mut self, owner: PlayerId, sort: Sort, name: &str, coming: bool) {
        match sort {
            Sort::Empire => self.names.add_with_short_forms(name, self.things.len()),
            _ => self.names.add(name, self.things.len()),
        }
        self.things.push(Thing { owner, sort, name: name.into(), coming });
    }

    pub(super) fn empire_name(&self, player: PlayerId) -> &str {
        self.things.get(player.index()).map_or("", |empire| &empire.name)
    }

    /// The kind of one of the player's forces.
    pub(super) fn kind_of(&self, force: &str) -> Kind {
        let is_it =
            |it: &Thing| it.owner == self.me && it.sort == Sort::Force(Kind::Fleet) && it.name == force;
        if self.things.iter().any(is_it) { Kind::Fleet } else { Kind::Army }
    }

    /// The player's planet or force of a sort, if they have just one.
    pub(super) fn sole(&self, sort: Sort) -> Option<String> {
        let mut own = self.things.iter().filter(|it| it.owner == self.me && it.sort == sort && !it.coming);
        let first = own.next()?;
        own.next().is_none().then(|| first.name.clone())
    }
}

fn planets_among(goods: &[Good]) -> impl Iterator<Item = &String> {
    goods.iter().filter_map(|good| if let Good::Planet(name) = good { Some(name) } else { None })
}
