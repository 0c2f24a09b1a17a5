//! After the battles: capture, retreats, rebasing, and gifts of units and provinces.

use alloc::collections::BTreeMap;
use core::mem::take;

use super::Play;
use crate::games::hive::campaign::event::{Event, Fate, Gain, Handover};
use crate::games::hive::campaign::field::{Gift, Piece};
use crate::games::hive::campaign::map::Spot;
use crate::games::hive::campaign::world::Province;
use crate::games::hive::tables::{Building, SIDE, Unit};
use crate::prelude::*;
use crate::turns::PlayerId;

impl Play<'_> {
    pub(super) fn capture(&mut self, hex: Spot, player: PlayerId) {
        let cause = if self.world.owner(hex).is_some() { Gain::Conquest } else { Gain::Claim };
        self.announce_handover(cause, player, hex);
        let ruins =
            self.world.building(hex).filter(|building| *building != Building::Town).map(|_| Building::Town);
        self.world.put(Province { building: ruins, ..Province::new(hex, player) });
        for wing in self.field.take(hex, &mut |piece| piece.unit == Unit::Airwing && !piece.moved) {
            self.note(Fate::CaughtOnGround, &wing, hex, None);
        }
    }

    fn announce_handover(&mut self, cause: Gain, player: PlayerId, hex: Spot) {
        let (from, building, capitol) =
            (self.world.owner(hex), self.world.building(hex), self.world.founder(hex));
        self.events.push(Event::Taken(Handover { cause, player, hex, from, building, capitol }));
    }

    /// Whether a piece of `player`'s can end the turn in a hex.
    fn has_room(&self, player: PlayerId, unit: Unit, hex: Spot) -> bool {
        if unit == Unit::Airwing {
            self.world.serves_as(player, hex, Building::AirBase)
                && self.field.count(hex, player, &|unit| unit == Unit::Airwing) == 0
        } else {
            (unit.is_ship() || self.world.owns(player, hex))
                && self.field.count(hex, player, &|unit| unit != Unit::Airwing) < SIDE
        }
    }

    /// Ruling 7. Those who came by sea go back aboard.
    pub(super) fn send_back(&mut self) {
        for (hex, troop) in take(&mut self.retreating) {
            let Piece { owner, unit, home, .. } = troop;
            let refuge = if let Some(ship) =
                self.field[home].iter_mut().find(|ship| ship.owner == owner && ship.is_empty_transport())
            {
                ship.load(unit);
                Some(home)
            } else {
                let refuge = [home]
                    .into_iter()
                    .chain(home.neighbours())
                    .chain(hex.neighbours())
                    .find(|next| self.has_room(owner, unit, *next));
                refuge.inspect(|refuge| self.field[*refuge].push(troop))
            };
            self.note(if refuge.is_some() { Fate::Returned } else { Fate::Stranded }, &troop, hex, refuge);
        }
    }

    /// Ruling 16. Airwings that still have their bases land first.
    pub(super) fn rebase(&mut self) {
        let mut wings = Vec::new();
        for hex in Spot::all() {
            wings.extend(
                self.field
                    .take(hex, &mut |piece| piece.unit == Unit::Airwing)
                    .into_iter()
                    .map(|wing| (hex, wing)),
            );
        }
        wings.retain(|(_, wing)| {
            let lands = self.has_room(wing.owner, wing.unit, wing.home);
            self.field[wing.home].extend(lands.then_some(*wing));
            !lands
        });
        for (hex, wing) in wings {
            let base = hex
                .within(self.numbers.air_range())
                .into_iter()
                .find(|base| self.has_room(wing.owner, wing.unit, *base));
            if let Some(base) = base {
                self.field[base].push(wing);
            }
            self.note(if base.is_some() { Fate::Rebased } else { Fate::Crashed }, &wing, hex, base);
        }
    }

    /// Ruling 22.
    pub(super) fn give_units(&mut self) {
        let mut shares = self.shares_of_room();
        for hex in Spot::all() {
            for piece in self.field.take(hex, &mut |piece| piece.gift.is_some()) {
                let Some(Gift { to, into }) = piece.gift else { continue };
                let share = shares.entry((into, to, piece.unit)).or_default().entry(piece.owner).or_default();
                let taken =
                    (*share > 0 || piece.unit == Unit::Airwing) && self.has_room(to, piece.unit, into);
                *share = share.saturating_sub(1);
                self.note(if taken { Fate::Given } else { Fate::GiftLapsed }, &piece, hex, Some(into));
                let (owner, place) = if taken { (to, into) } else { (piece.owner, hex) };
                self.field[place].push(Piece { owner, gift: None, ..piece });
            }
        }
    }

    /// Ruling 19: how many units of a type each giver can add to what a receiver has in a hex.
    fn shares_of_room(&self) -> BTreeMap<(Spot, PlayerId, Unit), BTreeMap<PlayerId, u32>> {
        let mut shares = BTreeMap::<_, BTreeMap<PlayerId, u32>>::new();
        for piece in Spot::all().flat_map(|hex| &self.field[hex]) {
            let Some(Gift { to, into }) = piece.gift else { continue };
            *shares.entry((into, to, piece.unit)).or_default().entry(piece.owner).or_default() += 1;
        }
        for (&(hex, to, unit), givers) in &mut shares {
            let room =
                self.numbers.stack_limit.saturating_sub(self.field.count(hex, to, &|other| other == unit));
            let offered: u32 = givers.values().sum();
            givers.values_mut().for_each(|share| *share = *share * room.min(offered) / offered);
        }
        shares
    }

    pub(super) fn give_provinces(&mut self) {
        for (hex, giver, to) in take(&mut self.ceded) {
            let stands = self.world.owns(giver, hex);
            self.announce_handover(if stands { Gain::Gift } else { Gain::GiftLapsed }, to, hex);
            if stands && let Some(province) = self.world.province_mut(hex) {
                province.owner = to;
                self.field[hex].iter_mut().for_each(|piece| piece.owner = to);
            }
        }
    }
}
