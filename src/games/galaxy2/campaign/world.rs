//! The galaxy: its empires, and what goes on between them.

use core::ops::{Index, IndexMut};

use super::empire::{Empire, Force, Planet, Site};
use super::knowledge::{News, Status};
use super::mail::Posted;
use super::order::Good;
use super::tables::{Building, Weekday};
use crate::base::digest::Digest;
use crate::games::galaxy2::battle::Column;
use crate::games::galaxy2::numbers::Numbers;
use crate::games::galaxy2::tables::{Government, Kind, Unique};
use crate::prelude::*;
use crate::turns::PlayerId;

#[apply(record)]
#[derive(Default)]
pub struct World {
    pub first_day: Weekday,
    /// In the order of the players.
    pub empires: Vec<Empire>,
    /// The last Friday's report; before the first, the empires as they began.
    pub status: Status,
    /// Of the last seven days, oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub news: Vec<News>,
    /// To be fought next morning, in this order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub attacks: Vec<Attack>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub loans: Vec<Loan>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub offers: Vec<Offer>,
    /// Only in a view: rivals' fleets above the viewer's planets and beside the viewer's fleets.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub sightings: Vec<Sighting>,
    /// Only in a game by letter: the viewer's planets and forces whose battle waits for a letter.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) waiting: Vec<String>,
}

#[apply(record)]
pub struct Attack {
    pub attacker: PlayerId,
    pub force: String,
    pub kind: Kind,
    pub site: Site,
    pub defender: PlayerId,
    /// Only its owner sees it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub plan: Vec<Column>,
    /// Only in a game by letter.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(skip))]
    pub(crate) posted: Option<Box<Posted>>,
}

#[apply(record)]
pub struct Loan {
    pub lender: PlayerId,
    pub borrower: PlayerId,
    pub resource: Unique,
    /// Where it comes from. The borrower does not see that.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub planet: Option<String>,
    /// Only in a game by letter, where both sides know the loan by it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) mark: Option<Digest>,
}

/// One side of an exchange. It stands to the end of the day after `day`.
#[apply(record)]
pub struct Offer {
    pub day: u32,
    pub from: PlayerId,
    pub to: PlayerId,
    pub gives: Vec<Good>,
    pub wants: Vec<Good>,
}

#[apply(record)]
pub struct Sighting {
    pub owner: PlayerId,
    pub fleet: String,
    pub site: Site,
    #[serde(default, skip_serializing_if = "is_default")]
    pub blockading: bool,
}

#[expect(clippy::indexing_slicing, reason = "a checked state has an empire for every id in it")]
impl Index<PlayerId> for World {
    type Output = Empire;

    fn index(&self, player: PlayerId) -> &Empire {
        &self.empires[player.index()]
    }
}

#[expect(clippy::indexing_slicing, reason = "a checked state has an empire for every id in it")]
impl IndexMut<PlayerId> for World {
    fn index_mut(&mut self, player: PlayerId) -> &mut Empire {
        &mut self.empires[player.index()]
    }
}

impl Attack {
    /// As the defender may know it.
    pub fn without_plan(&self) -> Self {
        Self { plan: Vec::new(), posted: None, ..self.clone() }
    }

    /// The attacking fleet, as others in the orbit see it.
    pub(crate) fn arrival(&self) -> Sighting {
        Sighting {
            owner: self.attacker,
            fleet: self.force.clone(),
            site: self.site.clone(),
            blockading: false,
        }
    }
}

impl World {
    pub fn planet(&self, site: &Site) -> Option<&Planet> {
        self[site.owner].planet(&site.planet)
    }

    pub fn planet_mut(&mut self, site: &Site) -> Option<&mut Planet> {
        self[site.owner].planet_mut(&site.planet)
    }

    /// Colonized or not.
    pub fn planet_count(&self) -> usize {
        self.empires.iter().map(|empire| empire.planets.len() + empire.uncolonized.len()).sum()
    }

    pub fn forces(&self) -> impl Iterator<Item = (PlayerId, &Force)> {
        let empires = (0..).map(PlayerId).zip(&self.empires);
        empires.flat_map(|(owner, empire)| empire.forces.iter().map(move |force| (owner, force)))
    }

    /// The fleets that this state or view shows above the planets that `wanted` picks.
    pub fn fleets_above(&self, wanted: &dyn Fn(&Site) -> bool) -> Vec<Sighting> {
        let mut fleets: Vec<Sighting> =
            self.sightings.iter().filter(|seen| wanted(&seen.site)).cloned().collect();
        for (owner, force) in self.forces().filter(|(_, force)| force.kind == Kind::Fleet) {
            if let Some(site) = force.site().filter(|site| wanted(site)) {
                let (fleet, site) = (force.name.clone(), site.clone());
                fleets.push(Sighting { owner, fleet, site, blockading: force.blockading });
            }
        }
        fleets
    }

    /// The fleet that `player` would have to fight for an orbit: the planet's own first, then a blockader.
    pub fn enemy_above(&self, site: &Site, player: PlayerId) -> Option<Sighting> {
        let enemies = self.fleets_above(&|own| own == site).into_iter().filter(|seen| seen.owner != player);
        enemies.min_by_key(|seen| (seen.owner != site.owner, !seen.blockading))
    }

    pub fn is_blockaded(&self, owner: PlayerId, planet: &str) -> bool {
        self.sightings.iter().any(|seen| seen.blockading && seen.site.is(owner, planet))
            || self
                .forces()
                .any(|(_, force)| force.blockading && force.site().is_some_and(|at| at.is(owner, planet)))
    }

    /// How many of a building the empire has on planets that are not blockaded.
    pub fn usable(&self, player: PlayerId, building: Building) -> u32 {
        let usable = |planet: &Planet| {
            Some(planet.count(building))
                .filter(|count| *count > 0 && !self.is_blockaded(player, &planet.name))
        };
        self[player].planets.iter().filter_map(usable).sum()
    }

    /// How many operations the empire's buildings of one type can do in a day.
    pub(super) fn operations(&self, player: PlayerId, building: Building, numbers: &Numbers) -> u32 {
        let is_bureaucracy = self[player].government == Government::Bureaucracy;
        let each = if is_bureaucracy { numbers.politics.bureaucracy_operations } else { 1 };
        each * self.usable(player, building)
    }

    /// The empire's colonized planets whose unique resource is not lent out.
    pub fn unlent(&self, player: PlayerId) -> impl Iterator<Item = &Planet> {
        let is_lent = move |planet: &Planet| {
            self.loans.iter().any(|loan| loan.lender == player && loan.planet.as_ref() == Some(&planet.name))
        };
        self[player].planets.iter().filter(move |planet| planet.resource.is_some() && !is_lent(planet))
    }

    /// The unique resources that the empire has the use of, duplicates too.
    pub fn uniques(&self, player: PlayerId) -> Vec<Unique> {
        let borrowed = self.loans.iter().filter(|loan| loan.borrower == player).map(|loan| loan.resource);
        self.unlent(player).filter_map(|planet| planet.resource).chain(borrowed).collect()
    }

    pub fn weekday(&self, day: u32) -> Weekday {
        self.first_day.after(day.saturating_sub(1))
    }
}
