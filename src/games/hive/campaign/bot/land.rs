//! The bot's land units and airwings.

use super::Bot;
use crate::games::hive::campaign::map::{Spot, steps_to};
use crate::games::hive::campaign::order::Order;
use crate::prelude::*;

impl Bot<'_> {
    /// The land beside its own that is not.
    fn border(&self) -> Vec<Spot> {
        let mut border = Vec::new();
        for hex in self.provinces.iter().flat_map(|hex| hex.neighbours()) {
            if self.front[hex] == 0 && !border.contains(&hex) {
                border.push(hex);
            }
        }
        border
    }

    /// What stays in its capitol while enemies are beside it.
    fn guard(&self, hex: Spot) -> u32 {
        let enemies = hex
            .neighbours()
            .into_iter()
            .filter_map(|next| self.world.province(next))
            .filter(|province| province.owner != self.player);
        if hex == self.world.nation(self.player).capitol {
            enemies.map(|province| province.land_units()).sum()
        } else {
            0
        }
    }

    /// Attacks where it has the numbers, capitols first.
    pub(super) fn attack(&mut self) {
        let (mut targets, limit) = (self.border(), self.numbers.stack_limit);
        targets.retain(|hex| self.world.owner(*hex).is_some());
        targets.sort_by_key(|hex| self.world.founder(*hex).is_none());
        for target in targets {
            let free =
                |hex: Spot| self.idle[hex].total().min(self.spare(hex).saturating_sub(self.guard(hex)));
            let sources = target.neighbours().map(|hex| (hex, free(hex)));
            let needed = self.needed(target).min(limit);
            if sources.iter().map(|(_, free)| free).sum::<u32>() >= needed {
                let wanted =
                    if self.world.founder(target).is_some() { limit } else { (needed * 2).min(limit) };
                for (source, free) in sources {
                    self.send(source, target, free.min(wanted - self.sent[target]));
                }
            }
        }
    }

    pub(super) fn claim(&mut self) {
        for target in self.border().into_iter().filter(|hex| self.world.owner(*hex).is_none()) {
            if let Some(source) =
                target.neighbours().into_iter().find(|hex| self.spare(*hex) > self.guard(*hex))
            {
                self.send(source, target, 1);
            }
        }
    }

    /// Marches what is left toward free land or a capitol to take, or else toward a harbour.
    pub(super) fn advance(&mut self) {
        let (world, player) = (self.world, self.player);
        let is_prize = |hex: &Spot| {
            self.front[*hex] == 0
                && self.sent[*hex] == 0
                && (world.owner(*hex).is_none() || world.founder(*hex).is_some())
        };
        let to_prize = steps_to(Spot::all().filter(is_prize).collect(), &|hex| world.map.is_land(hex));
        let to_harbour = steps_to(self.bases(super::Building::NavalBase), &|hex| world.owns(player, hex));
        for from in self.provinces.clone() {
            let rank = |hex: Spot| {
                if self.is_cut_off(from) { (to_harbour[hex], 0) } else { (to_prize[hex], self.front[hex]) }
            };
            let next = from
                .neighbours()
                .into_iter()
                .filter(|hex| world.owns(player, *hex))
                .min_by_key(|hex| rank(*hex));
            if let Some(to) = next.filter(|to| rank(*to) < rank(from)) {
                let room = self.numbers.stack_limit.saturating_sub(self.spare(to) + self.sent[to]);
                self.send(from, to, self.spare(from).saturating_sub(self.guard(from)).min(room));
            }
        }
    }

    /// Each airwing joins the hardest attack in its reach, or covers a garrison at the front.
    pub(super) fn fly(&mut self) {
        for base in self.world.provinces_of(self.player).filter(|province| province.airwings > 0) {
            let worth = |hex: &Spot| match self.world.rival_at(self.player, *hex) {
                Some(_) if self.sent[*hex] > 0 => self.numbers.stack_limit * 2 + self.needed(*hex),
                None if self.front[*hex] == 1 => self.spare(*hex) + self.sent[*hex],
                _ => 0,
            };
            if let Some(target) = base
                .hex
                .within(self.numbers.air_range())
                .into_iter()
                .max_by_key(worth)
                .filter(|hex| worth(hex) > 0)
            {
                self.order(Order::Support { count: None, base: Some(base.hex), target });
            }
        }
    }
}
