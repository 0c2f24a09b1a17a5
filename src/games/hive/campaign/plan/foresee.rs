//! What one more order would come to, without carrying it out.

use super::Plan;
use super::select::units_of;
use crate::games::hive::campaign::field::Field;
use crate::games::hive::campaign::map::Spot;
use crate::games::hive::campaign::order::{Act, Order, Way};
use crate::games::hive::tables::{SIDE, Unit};

impl Plan<'_> {
    /// The act of an order that names all its hexes, if it is legal after all the others. Only what costs nothing
    /// can be foreseen, since spending comes before the orders that follow from it. `landed` is [`Self::landed`].
    pub fn foresee(&self, order: &Order, landed: &Field) -> Option<Act> {
        match *order {
            Order::Move { ref picks, from: Some(from), via, to: Some(to), aim } => {
                let route = self.route(picks, from, via, to, aim).ok()?;
                let pieces = self.prepare(picks, route).ok()?.pieces;
                let arrivals = units_of(&pieces).by_type();
                let fits = route.way == Way::Load
                    || arrivals.iter().all(|(unit, count)| *count <= self.room(landed, to, *unit));
                fits.then(|| self.act_of(route, &pieces))
            }
            Order::Support { count, base: Some(base), target } => {
                self.prepare_flight(count, base, target).ok().map(|_| Act::Support { base, target })
            }
            Order::GiveUnits { ref picks, at, to, into } => {
                let (given, into) = self.prepare_gift(picks, at, to, into).ok()?;
                Some(Act::GiveUnits { units: units_of(&given), at, into, to })
            }
            Order::GiveProvince { at, to } => self.check_cession(at, to).ok().map(|()| Act::Cede { at, to }),
            Order::Hold(at) => Some(Act::Hold(at)),
            _ => None,
        }
    }

    /// Ruling 19: how many more of a type the nation's orders may bring to a hex.
    pub fn room(&self, landed: &Field, hex: Spot, unit: Unit) -> u32 {
        let of_the_type = landed.count(hex, self.player, &|other| other == unit);
        let in_all = landed.count(hex, self.player, &|other| other != Unit::Airwing);
        self.numbers.stack_limit.saturating_sub(of_the_type).min(SIDE.saturating_sub(in_all))
    }
}
