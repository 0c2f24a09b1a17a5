//! The choices that come up in the middle of a day. Today's orders answer them, then standing orders, then a
//! default (rulings 15 and 16).

use super::Day;
use crate::battle::Role;
use crate::games::galaxy2::campaign::empire::{Force, Planet, Site};
use crate::games::galaxy2::campaign::order::{Choice, Matter};
use crate::games::galaxy2::campaign::tables::Building;
use crate::games::galaxy2::campaign::world::Attack;
use crate::prelude::*;
use crate::turns::PlayerId;

impl Day<'_> {
    /// The choice among those that `fits` picks. Today's comes before a standing one, one that names a planet or a
    /// force before one that does not, and a later before an earlier.
    fn choice(&self, player: PlayerId, fits: &dyn Fn(&Choice) -> bool) -> Option<&Choice> {
        let standing = self.state.world[player].standing_orders.iter().map(|choice| (false, choice));
        let today =
            self.log.choices.iter().filter(|(own, _)| *own == player).map(|(_, choice)| (true, choice));
        let rank = |(today, choice): &(bool, &Choice)| {
            (*today, choice.site.is_some() || choice.force.is_some(), choice.to)
        };
        standing.chain(today).filter(|(_, choice)| fits(choice)).max_by_key(rank).map(|(_, choice)| choice)
    }

    /// The forces that could meet an attack, the strongest first.
    pub fn defenders(&self, attack: &Attack) -> Vec<&Force> {
        let forces = self.state.world[attack.defender].forces.iter();
        let mut there: Vec<&Force> = forces.filter(|force| force.is_at(attack.kind, &attack.site)).collect();
        there.sort_by_key(|force| -force.might(Role::Defender, self.numbers()));
        there
    }

    /// How the defender answers. With `must_fight`, orders to withdraw do not count.
    pub fn answer(&self, attack: &Attack, must_fight: bool) -> Choice {
        let answer = self.answer_of(&self.defenders(attack), attack, must_fight);
        answer.cloned().unwrap_or(Choice::new(Matter::Defend))
    }

    /// The answer among those that are for any of `defenders`.
    pub fn answer_of(&self, defenders: &[&Force], attack: &Attack, must_fight: bool) -> Option<&Choice> {
        let fits = |choice: &Choice| {
            (choice.to == Matter::Defend || (choice.to == Matter::Withdraw && !must_fight))
                && choice.suits(attack.kind)
                && choice.site.as_ref().is_none_or(|site| *site == attack.site)
                && choice.force.as_ref().is_none_or(|name| defenders.iter().any(|force| force.name == *name))
        };
        self.choice(attack.defender, &fits)
    }

    /// The planet that a force goes to when it must leave `from`, or with `None` when it returns from destruction.
    /// By default its home, or else the most populous; but one with a clear orbit before any other.
    pub fn refuge(&self, player: PlayerId, force: &Force, from: Option<&Site>) -> Option<Site> {
        let world = &self.state.world;
        let is_clear = |name: &str| world.enemy_above(&Site::new(player, name), player).is_none();
        let will_do = |name: &str| from.map_or_else(|| is_clear(name), |from| !from.is(player, name));
        let fits = |choice: &Choice| {
            (if from.is_some() {
                matches!(choice.to, Matter::FallBack | Matter::Withdraw)
            } else {
                choice.to == Matter::Respawn
            }) && choice.site.as_ref().is_none_or(|site| Some(site) == from)
                && choice.force.as_ref().is_none_or(|name| *name == force.name)
                && choice
                    .refuge
                    .as_ref()
                    .is_some_and(|name| world[player].planet(name).is_some() && will_do(name))
        };
        let default = || {
            let rank =
                |it: &&Planet| (is_clear(&it.name), force.home.as_ref() == Some(&it.name), it.population);
            Some(&world[player].planets.iter().rev().filter(|it| will_do(&it.name)).max_by_key(rank)?.name)
        };
        let chosen = self.choice(player, &fits).and_then(|choice| choice.refuge.as_ref());
        chosen.or_else(default).map(|name| Site::new(player, name))
    }

    /// By default the newest building, but one that supports a force only when no other is left.
    pub fn building_to_lose(&self, site: &Site, planet: &Planet) -> Option<Building> {
        let fits = |choice: &Choice| {
            choice.to == Matter::GiveUp
                && choice.site.as_ref().is_none_or(|own| own == site)
                && choice.building.is_some_and(|building| planet.count(building) > 0)
        };
        let default = || planet.buildings.iter().copied().max_by_key(|building| building.raises().is_none());
        self.choice(site.owner, &fits).and_then(|choice| choice.building).or_else(default)
    }
}
