//! Where a nation can buy a unit, and why it cannot elsewhere.

use super::{Checked, Plan, the_only};
use crate::games::hive::campaign::event::Work;
use crate::games::hive::campaign::fault::{Blank, Fault, Remedy, Site};
use crate::games::hive::campaign::map::Spot;
use crate::games::hive::tables::Unit;
use crate::prelude::*;

impl Plan<'_> {
    pub fn can_produce(&self, unit: Unit, at: Spot) -> bool {
        self.unfit_site(unit, at).is_none() && self.check_ready(unit, at).is_ok()
    }

    /// What the hex is, if it is not a base of the nation's for that unit.
    pub(super) fn unfit_site(&self, unit: Unit, at: Spot) -> Option<Site> {
        if self.world.serves_as(self.player, at, unit.row().base) {
            return None;
        }
        Some(match (self.holder(at), self.world.founder(at)) {
            (Some(holder), _) => Site::Foreign(at, holder),
            (None, Some(founder)) if founder == self.player => Site::Landlocked(at),
            (None, Some(_)) => Site::CapturedCapitol(at),
            (None, None) => Site::Plain(at),
        })
    }

    /// Ruling 14: a base that was bought this turn does not produce yet.
    pub(super) fn check_ready(&self, unit: Unit, at: Spot) -> Checked {
        let latest = self.works.iter().rfind(|works| works.hex == at);
        if latest.is_some_and(|works| works.cause != Work::CapitolLost) {
            return Err(Fault::NewBase(at, unit.row().base));
        }
        if unit == Unit::Airwing && self.field.count(at, self.player, &|unit| unit == Unit::Airwing) > 0 {
            return Err(Fault::BaseFull(at));
        }
        Ok(())
    }

    /// The base that an order means where it names none.
    pub(super) fn only_producer(&self, unit: Unit, sea: Option<Spot>) -> Checked<Spot> {
        let mut bases = self.world.bases(self.player, unit.row().base);
        bases.retain(|at| sea.is_none_or(|sea| sea.touches(*at)));
        let site = match sea {
            _ if !bases.is_empty() => Site::NoneReady,
            Some(sea) => Site::NoneBeside(sea),
            None => Site::None,
        };
        // A lone base is kept even if it cannot produce, so that the player hears why.
        if bases.len() > 1 {
            bases.retain(|at| self.check_ready(unit, *at).is_ok());
        }
        if bases.is_empty() { Err(self.no_base(unit, site)) } else { the_only(&bases, Blank::Producer) }
    }

    pub(super) fn no_base(&self, unit: Unit, site: Site) -> Fault {
        let (nation, base) = (self.world.nation(self.player), unit.row().base);
        let mut ready: Vec<Spot> = self.world.bases(self.player, base);
        ready.retain(|at| self.check_ready(unit, *at).is_ok());
        ready.sort_by_key(|at| at.distance(site.hex().unwrap_or(nation.capitol)));
        let remedy = match ready.first() {
            Some(&at) => Remedy::BuyAt { at, is_capitol: at == nation.capitol },
            None if self.is_due_free(base) => Remedy::Designate,
            None if !self.world.has_capitol(self.player) => Remedy::WinBack(nation.capitol),
            None if unit.is_ship() && !nation.had_harbour => Remedy::FirstHarbour,
            None => Remedy::Build,
        };
        Fault::NoBase(unit, site, remedy)
    }
}
