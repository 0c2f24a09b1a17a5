//! Gifts of money, units and provinces.

use super::select::{Candidate, units_of};
use super::{Checked, Plan};
use crate::base::limits::STOCK;
use crate::games::hive::campaign::fault::{Bar, Doubt, Fault};
use crate::games::hive::campaign::field::Gift;
use crate::games::hive::campaign::map::Spot;
use crate::games::hive::campaign::order::{Act, Pick};
use crate::games::hive::tables::{Building, Unit};
use crate::prelude::*;
use crate::turns::PlayerId;

impl Plan<'_> {
    fn check_partner(&self, other: PlayerId) -> Checked {
        if other == self.player {
            return Err(Fault::OwnNation(other));
        }
        if self.state.players.is_out(other) {
            return Err(Fault::NationOut(other));
        }
        Ok(())
    }

    fn check_sum(&self, other: PlayerId, sum: u32) -> Checked {
        self.check_partner(other)?;
        if !(1..=STOCK).contains(&sum) {
            return Err(Fault::GiftSize);
        }
        Ok(())
    }

    /// Ruling 12: only what was both expected and given can be spent at once.
    pub(super) fn expect(&mut self, from: PlayerId, sum: u32) -> Checked {
        self.check_sum(from, sum)?;
        let mut credits = i64::from(sum);
        match self.settled.as_mut().and_then(|settled| settled.received.get_mut(from.index())) {
            Some(received) => {
                credits = credits.min(*received);
                *received -= credits;
            }
            None => self.hoped += credits,
        }
        self.credits += credits;
        self.accept(Act::Expect { from, sum });
        Ok(())
    }

    pub(super) fn pay(&mut self, to: PlayerId, sum: u32) -> Checked {
        self.check_sum(to, sum)?;
        if self.settled.as_ref().is_some_and(|settled| settled.paid.binary_search(&self.order).is_err()) {
            return Err(Fault::GiftUnpaid(sum));
        }
        self.charge(sum.into())?;
        self.accept(Act::Pay { to, sum });
        Ok(())
    }

    /// Ruling 22. The units are those that stand in the hex after movement.
    pub(super) fn give_units(
        &mut self,
        picks: &[Pick],
        at: Spot,
        to: PlayerId,
        into: Option<Spot>,
    ) -> Checked {
        let (given, into) = self.prepare_gift(picks, at, to, into)?;
        for chosen in &given {
            if let Some(piece) = self.field[at].get_mut(chosen.index) {
                piece.gift = Some(Gift { to, into });
            }
        }
        if self.world.map.is_sea(at) && given.len() < self.field[at].len() {
            self.warn(Doubt::SharedSea(at));
        }
        self.accept(Act::GiveUnits { units: units_of(&given), at, into, to });
        Ok(())
    }

    /// The pieces to be given, and the hex where the receiver gets them.
    pub(super) fn prepare_gift(
        &self,
        picks: &[Pick],
        at: Spot,
        to: PlayerId,
        into: Option<Spot>,
    ) -> Checked<(Vec<Candidate>, Spot)> {
        self.check_partner(to)?;
        let at_sea = self.world.map.is_sea(at);
        if !at_sea {
            self.own(at)?;
        }
        let pool = self.candidates(at, &|piece| {
            (piece.gift.is_some() || piece.unit == Unit::Airwing && piece.moved).then_some(Bar::Ordered)
        });
        let given = self.select(picks, pool, at)?;
        let units = units_of(&given);
        let into = match into {
            Some(into) if at_sea && into != at => return Err(Fault::ShipsStayInSea),
            _ if at_sea => at,
            _ => self.crossing(at, to, into, units.airwings > 0, units.armies + units.cavalry > 0)?,
        };
        Ok((given, into))
    }

    /// The receiver's province that takes the units in. Where several would, it is the first clockwise.
    fn crossing(
        &self,
        at: Spot,
        to: PlayerId,
        named: Option<Spot>,
        airwing: bool,
        troops: bool,
    ) -> Checked<Spot> {
        let mut choices = if troops { at.neighbours().into() } else { at.within(self.numbers.air_range()) };
        choices.retain(|hex| self.world.owns(to, *hex) && named.is_none_or(|named| named == *hex));
        choices.retain(|hex| !airwing || self.world.serves_as(to, *hex, Building::AirBase));
        choices.sort_by_key(|hex| airwing && self.world.province(*hex).is_some_and(|base| base.airwings > 0));
        match choices.first() {
            Some(hex) => Ok(*hex),
            None if airwing => Err(Fault::NoBaseForGift { at, to }),
            None => Err(Fault::NoBorder { at, to }),
        }
    }

    pub(super) fn check_cession(&self, at: Spot, to: PlayerId) -> Checked {
        self.check_partner(to)?;
        self.own(at)?;
        if self.world.founder(at).is_some_and(|founder| founder != to) {
            return Err(Fault::CedesCapitol(at));
        }
        if self.ceded.iter().any(|(hex, _)| *hex == at) {
            return Err(Fault::CededTwice(at));
        }
        Ok(())
    }

    pub(super) fn give_province(&mut self, at: Spot, to: PlayerId) -> Checked {
        self.check_cession(at, to)?;
        self.ceded.push((at, to));
        self.accept(Act::Cede { at, to });
        Ok(())
    }
}
