//! Refusing what no empire could have written, before the rules see it.

use super::letter::Report;
use crate::base::limits::at_most;
use crate::battle::Role;
use crate::games::galaxy2::campaign::empire::Planet;
use crate::games::galaxy2::campaign::invariants::{check_good, check_plan, check_planet};
use crate::games::galaxy2::campaign::knowledge::Summary;
use crate::games::galaxy2::campaign::mail::{Arrayed, Parcel, Part, Step};
use crate::games::galaxy2::campaign::order::Good;
use crate::games::galaxy2::campaign::tables::{Building, MAX_ITEMS, MAX_PLANETS};
use crate::games::galaxy2::campaign::world::{Attack, Sighting};
use crate::games::galaxy2::tables::Kind;
use crate::prelude::*;
use crate::text::check_name;
use crate::turns::Roster;

fn few(count: usize, what: &str) -> Result<()> {
    at_most(count as u64, MAX_ITEMS as u64, what)
}

fn check_goods(goods: &[Good]) -> Result<()> {
    few(goods.len(), "goods")?;
    goods.iter().try_for_each(check_good)
}

fn check_fleets(fleets: &[Sighting], players: &Roster) -> Result<()> {
    at_most(fleets.len() as u64, (MAX_ITEMS * players.count()) as u64, "fleets")?;
    fleets.iter().try_for_each(|seen| players.check_id(seen.owner).and(check_name(&seen.fleet)))
}

impl Parcel {
    pub(super) fn check(&self) -> Result<()> {
        check_goods(&self.goods)?;
        let loans = self.goods.iter().filter(|good| matches!(good, Good::Loan(_))).count();
        if loans != self.marks.len() {
            fail!(InvalidState, "Each loan has one mark.");
        }
        few(self.planets.len(), "planets")?;
        self.planets.iter().try_for_each(check_planet)
    }
}

impl Arrayed {
    pub(super) fn check(&self, kind: Kind) -> Result<()> {
        check_name(&self.force)?;
        if !self.side.reserve.is_empty() {
            fail!(InvalidState, "A force shows only the upgrades that fight.");
        }
        self.side.check(kind, if kind == Kind::Army { self.role } else { Role::Attacker })
    }
}

impl Attack {
    /// Of one that is kept in a file.
    pub(super) fn check_posted(&self) -> Result<()> {
        match self.step() {
            Some(Step::Sent { defence: Some(arrayed), .. } | Step::Shown(arrayed)) => {
                arrayed.check(self.kind)
            }
            Some(_) => Ok(()),
            None => fail!(InvalidState, "An attack by letter has a seal."),
        }
    }
}

fn check_captured(planet: &Planet) -> Result<()> {
    let is_kept = |building: &Building| building.raises().is_none() && *building != Building::Capitol;
    if !planet.buildings.iter().all(is_kept) {
        fail!(InvalidState, "A captured planet has no barracks, starbase or capitol.");
    }
    check_planet(planet)
}

impl Part {
    /// What it leaves behind in the empire is checked afterwards, with all the rest.
    pub(super) fn check(&self, players: &Roster) -> Result<()> {
        match self {
            Self::Gift(parcel) | Self::Returned(parcel) | Self::Delivered(parcel) => parcel.check(),
            Self::Offer { gives, wants } => check_goods(gives).and(check_goods(wants)),
            Self::Accepted { parcel, wants } => parcel.check().and(check_goods(wants)),
            Self::Spy(subject) => subject.as_deref().map_or(Ok(()), check_name),
            Self::Attack { attack, .. } => {
                [attack.attacker, attack.defender, attack.site.owner]
                    .into_iter()
                    .try_for_each(|it| players.check_id(it))?;
                check_name(&attack.force).and(check_name(&attack.site.planet))
            }
            Self::Noted { defender, .. } => players.check_id(*defender),
            Self::Opening { plan, .. } => check_plan(plan),
            Self::Ceded { was, planet, fleets, .. } => {
                check_name(was).and(check_captured(planet)).and(check_fleets(fleets, players))
            }
            Self::Blockade { planet, fleet, .. } | Self::Lifted { planet, fleet, .. } => {
                check_name(planet).and(check_name(fleet))
            }
            Self::Present { planet, fleets } => {
                few(fleets.len(), "fleets").and(check_name(planet))?;
                fleets.iter().try_for_each(|berth| check_name(&berth.fleet))
            }
            Self::Orbit { fleets, .. } => check_fleets(fleets, players),
            Self::NoPlanet { planet, starved_by } => {
                check_name(planet).and(starved_by.map_or(Ok(()), |player| players.check_id(player)))
            }
            Self::Passed { was, planet } => players.check_id(was.owner).and(check_name(planet)),
            Self::OffersCancelled
            | Self::NotDelivered
            | Self::LoanEnded(_)
            | Self::Intel(_)
            | Self::Defence { .. }
            | Self::Settled { .. }
            | Self::Farewell { .. } => Ok(()),
        }
    }
}

impl Report {
    pub(super) fn check(&self, players: &Roster) -> Result<()> {
        let Summary { planets, uncolonized, forces, .. } = &self.summary;
        at_most(planets.len() as u64 + u64::from(uncolonized.unwrap_or(0)), MAX_PLANETS as u64, "planets")?;
        at_most(self.news.len() as u64, MAX_PLANETS as u64, "items of news")?;
        few(forces.len(), "forces")?;
        planets.iter().chain(forces.iter().map(|force| &force.name)).try_for_each(|name| check_name(name))?;
        forces.iter().filter_map(|force| force.owner).try_for_each(|owner| players.check_id(owner))?;
        self.news.iter().try_for_each(|news| {
            [news.player, news.against, news.site.owner]
                .into_iter()
                .try_for_each(|it| players.check_id(it))?;
            [&news.site.planet].into_iter().chain(&news.renamed).try_for_each(|name| check_name(name))
        })
    }
}
