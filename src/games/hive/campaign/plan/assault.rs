//! A nation's strongest attack on one hex, made of orders that its plan accepts.

use super::Plan;
use crate::games::hive::Hive;
use crate::games::hive::battle::Force;
use crate::games::hive::campaign::map::Spot;
use crate::games::hive::campaign::order::{Aim, Order, Pick, Sort};
use crate::games::hive::tables::Unit;
use crate::prelude::*;
use crate::turns::{PlayerId, State};

impl<'a> Plan<'a> {
    /// The force, and the hexes that it starts from. It buys nothing.
    pub fn assault(state: &'a State<Hive>, player: PlayerId, target: Spot) -> (Force, Vec<Spot>) {
        let mut plan = Self::make(state, player, &[], None);
        if state.world.map.is_sea(target) {
            plan.converge(target, Sort::Only(Unit::Destroyer));
        } else {
            for sea in state.world.map.seas_beside(target) {
                plan.converge(sea, Sort::LoadedTransports);
            }
            plan.converge(target, Sort::Only(Unit::Army));
            plan.converge(target, Sort::Only(Unit::Cavalry));
            plan.carry_out(&Order::Support { count: None, base: None, target }).ok();
        }
        let landed = plan.landed();
        let mut sources: Vec<Spot> =
            plan.deeds.iter().filter_map(|deed| deed.act.hexes().first().copied()).collect();
        sources.sort();
        sources.dedup();
        (landed.force(target, player, landed.directions(target, player)), sources)
    }

    /// Brings all that can come, up to the limit of a hex, and some from every side.
    fn converge(&mut self, to: Spot, sort: Sort) {
        let order = |from, via, count| Order::Move {
            picks: vec![Pick::of(Some(count), sort)],
            from: Some(from),
            via,
            to: Some(to),
            aim: Aim::Go,
        };
        let mut sources = to.within(self.numbers.reach());
        sources.retain(|from| {
            self.at_most(*from, sort) > 0 && self.foresee(&order(*from, None, 1), &self.field).is_some()
        });
        let mut room = self
            .numbers
            .stack_limit
            .saturating_sub(self.field[to].iter().filter(|piece| sort.includes(piece)).count() as u32);
        for (done, &from) in sources.iter().enumerate() {
            let kept_for_others = (sources.len() - done - 1) as u32;
            let most = self.at_most(from, sort).min(room.saturating_sub(kept_for_others).max(1)).min(room);
            let via = self.new_direction(&self.field, from, to);
            room -=
                (1..=most).rev().find(|count| self.carry_out(&order(from, via, *count)).is_ok()).unwrap_or(0);
        }
    }
}
