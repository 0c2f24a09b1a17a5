//! Phase 6 as one player sees it, and the religious leader's ban on it.

use super::{Plan, require};
use crate::games::sectors::campaign::event::Event;
use crate::games::sectors::campaign::fault::Fault;
use crate::games::sectors::campaign::order::Good;
use crate::games::sectors::sector::Sector;
use crate::games::sectors::tables::Technology;
use crate::prelude::*;

impl Plan<'_> {
    pub(super) fn ban(&mut self, at: Sector) -> Result<(), Fault> {
        let player = self.deeds.player;
        require(self.deeds.empire.has(Technology::ReligiousLeader), Fault::NoLeader)?;
        if let Some(first) = self.deeds.empire.ban {
            return Err(Fault::SecondBan(first));
        }
        require(self.world().empire(player).ban != Some(at), Fault::BanRepeated(at))?;
        require(!self.world().place(at).planets.is_empty(), Fault::NoPlanets(at))?;
        self.deeds.empire.ban = Some(at);
        self.deeds.events.push(Event::Banned { player, at });
        Ok(())
    }

    pub fn free_influence(&self) -> u32 {
        self.numbers().free_influence + self.bonus(Technology::Messiah)
    }

    /// Collects the turn's free points.
    pub fn gather_influence(&mut self) {
        self.influence = self.free_influence();
    }

    pub(super) fn buy_influence(&mut self, points: u32) -> Result<(), Fault> {
        require(points > 0, Fault::Zero)?;
        let bought = self.bought_influence.saturating_add(points);
        let numbers = self.numbers();
        let price = |points| {
            numbers.influence_price(points).ok_or(Fault::TooMuchInfluence(numbers.most_bought_influence))
        };
        let yen = price(bought)? - price(self.bought_influence)?;
        self.pay(&[(Good::Yen, yen.into())])?;
        self.bought_influence = bought;
        self.influence += points;
        self.deeds.events.push(Event::BoughtInfluence { player: self.deeds.player, points, yen });
        Ok(())
    }

    pub(super) fn place_influence(&mut self, at: Sector, points: u32) -> Result<(), Fault> {
        require(points > 0, Fault::Zero)?;
        self.may_influence(at)?;
        self.pay(&[(Good::Influence, points.into())])?;
        self.deeds.influence.push((at, points));
        Ok(())
    }

    pub fn may_influence(&self, at: Sector) -> Result<(), Fault> {
        let (world, player) = (self.world(), self.deeds.player);
        require(!world.place(at).planets.is_empty(), Fault::NoPlanets(at))?;
        require(world.home_of(at).is_none_or(|owner| owner == player), Fault::OthersHome(at))?;
        let bans = |other| other != player && world.empire(other).ban == Some(at);
        require(!self.state.players.ids().any(bans), Fault::Banned(at))?;
        let borders = |sector: Sector| world.held_by(player).any(|own| own.at.distance(sector) <= 1);
        let across = || {
            world
                .sectors
                .iter()
                .any(|gap| gap.planets.is_empty() && gap.at.distance(at) == 1 && borders(gap.at))
        };
        require(
            borders(at) || (self.deeds.empire.has(Technology::Prophet) && across()),
            Fault::OutOfReach(at),
        )
    }
}
