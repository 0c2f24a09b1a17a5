//! Air support.

use super::select::Candidate;
use super::{Checked, Plan, the_only};
use crate::games::hive::campaign::fault::{Bar, Blank, Fault};
use crate::games::hive::campaign::field::Piece;
use crate::games::hive::campaign::map::Spot;
use crate::games::hive::campaign::order::{Act, Pick, Sort};
use crate::games::hive::tables::Unit;
use crate::prelude::*;

impl Plan<'_> {
    pub(super) fn support(&mut self, count: Option<u32>, base: Option<Spot>, target: Spot) -> Checked {
        let Some(base) = base else { return self.support_from_any(count, target) };
        let wings = self.prepare_flight(count, base, target)?;
        self.remove(base, &wings);
        self.field[target].extend(wings.iter().map(|wing| Piece { moved: true, ..wing.piece }));
        self.accept(Act::Support { base, target });
        Ok(())
    }

    fn support_from_any(&mut self, count: Option<u32>, target: Spot) -> Checked {
        self.check_battlefield(target)?;
        let bases = self.airwings_near(target);
        if bases.is_empty() || count.is_some_and(|count| count as usize > bases.len()) {
            return Err(Fault::NoAirwingInRange(target));
        }
        if count.is_some_and(|count| count as usize != bases.len()) {
            the_only(&bases, Blank::AirBases)?;
        }
        bases
            .into_iter()
            .try_for_each(|base| self.support(count.map(|count| count.min(1)), Some(base), target))
    }

    /// The bases whose airwings are free to fly to a hex.
    pub fn airwings_near(&self, target: Spot) -> Vec<Spot> {
        let mut bases = target.within(self.numbers.air_range());
        bases
            .retain(|base| self.field[*base].iter().any(|piece| piece.unit == Unit::Airwing && !piece.moved));
        bases
    }

    fn check_battlefield(&self, target: Spot) -> Checked {
        if self.world.map.is_sea(target) { Err(Fault::SupportsSea(target)) } else { Ok(()) }
    }

    pub(super) fn prepare_flight(
        &self,
        count: Option<u32>,
        base: Spot,
        target: Spot,
    ) -> Checked<Vec<Candidate>> {
        self.check_battlefield(target)?;
        self.own(base)?;
        let pool = self.candidates(base, &|piece| piece.moved.then_some(Bar::Ordered));
        let wings = self.select(&[Pick::of(count, Sort::Only(Unit::Airwing))], pool, base)?;
        if base.distance(target) > self.numbers.air_range() {
            return Err(Fault::OutOfRange { base, target });
        }
        Ok(wings)
    }
}
