//! The units and credits that have no task yet, and the orders so far.

use core::mem::take;

use super::Reason;
use super::survey::{Ground, Survey};
use crate::games::hive::campaign::bot::troops::{LAND_UNITS, Troops};
use crate::games::hive::campaign::map::{Grid, Spot};
use crate::games::hive::campaign::order::{Aim, Order, Pick, Sort};
use crate::games::hive::tables::{Building, Unit};
use crate::prelude::*;

/// Land units of one type on one way.
#[derive(Clone, Copy)]
pub struct Party {
    pub from: Spot,
    pub via: Option<Spot>,
    pub to: Spot,
    pub unit: Unit,
    pub count: u32,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Ships {
    pub destroyers: u32,
    pub loaded: u32,
    pub empty: u32,
}

pub struct Ledger<'a> {
    survey: &'a Survey<'a>,
    pub credits: u32,
    /// Land units without a task: those it had, ashore or ready to land, and those it has bought.
    pub veterans: Grid<Troops>,
    recruits: Grid<Troops>,
    /// The land units that end the turn in each hex, as the orders stand.
    pub ending: Grid<Troops>,
    /// Ships without a task, and all that end the turn in each sea.
    pub idle_ships: Grid<Ships>,
    pub afloat: Grid<Ships>,
    pub has_launched: Grid<bool>,
    /// The bases whose airwings have no task.
    pub airwings: Vec<Spot>,
    /// What stands in each hex after its building, and whether that was paid for this turn.
    pub buildings: Grid<Option<Building>>,
    pub is_new: Grid<bool>,
    /// The orders that wait for their reason. Marches are joined by their way.
    orders: Vec<Order>,
    marches: Vec<(Party, Troops)>,
    pub parts: Vec<(Reason, Vec<Order>)>,
}

impl Ships {
    pub fn transports(self) -> u32 {
        self.loaded + self.empty
    }

    fn combined(self, other: Self, operation: fn(u32, u32) -> u32) -> Self {
        Self {
            destroyers: operation(self.destroyers, other.destroyers),
            loaded: operation(self.loaded, other.loaded),
            empty: operation(self.empty, other.empty),
        }
    }
}

impl<'a> Ledger<'a> {
    pub fn new(survey: &'a Survey<'a>) -> Self {
        let (world, player) = (survey.world, survey.player);
        let (mut troops, mut buildings) = (Grid::filled(Troops::default()), Grid::filled(None));
        world.provinces_of(player).for_each(|province| troops[province.hex] = Troops::of(province));
        world.provinces.iter().for_each(|province| buildings[province.hex] = province.building);
        let mut ships = Grid::filled(Ships::default());
        for fleet in world.fleets_of(player) {
            let (destroyers, loaded) = (fleet.destroyers, fleet.cargo());
            ships[fleet.hex] = Ships { destroyers, loaded, empty: fleet.transports - loaded };
        }
        Self {
            survey,
            credits: world.nation(player).credits,
            veterans: troops.clone(),
            recruits: Grid::filled(Troops::default()),
            ending: troops,
            idle_ships: ships.clone(),
            afloat: ships,
            has_launched: Grid::filled(false),
            airwings: world
                .provinces_of(player)
                .filter(|base| base.airwings > 0)
                .map(|base| base.hex)
                .collect(),
            buildings,
            is_new: Grid::filled(false),
            orders: Vec::new(),
            marches: Vec::new(),
            parts: Vec::new(),
        }
    }

    pub fn order(&mut self, order: Order) {
        self.write_marches();
        self.orders.push(order);
    }

    fn write_marches(&mut self) {
        for (Party { from, via, to, .. }, troops) in take(&mut self.marches) {
            self.orders.push(Order::Move {
                picks: troops.picks(),
                from: Some(from),
                via,
                to: Some(to),
                aim: Aim::Go,
            });
        }
    }

    /// Gives the orders since the last reason theirs.
    pub fn conclude(&mut self, reason: Reason) {
        self.write_marches();
        if !self.orders.is_empty() {
            self.parts.push((reason, take(&mut self.orders)));
        }
    }

    /// Whether the hex is such a base by the end of the turn.
    pub fn will_serve(&self, hex: Spot, base: Building) -> bool {
        let Survey { world, player, .. } = *self.survey;
        self.survey.is_own(hex) && (self.buildings[hex] == Some(base) || world.nation(player).capitol == hex)
    }

    pub fn produces(&self, hex: Spot, unit: Unit) -> bool {
        self.will_serve(hex, unit.row().base) && !self.is_new[hex]
    }

    pub fn affordable(&self, unit: Unit) -> u32 {
        self.credits / self.survey.numbers.cost(unit)
    }

    /// Buys up to `most`, and returns how many. Land units must be moved on if the base has no room for them.
    pub fn buy(&mut self, unit: Unit, most: u32, at: Spot, sea: Option<Spot>) -> u32 {
        let count = if self.produces(at, unit) { most.min(self.affordable(unit)) } else { 0 };
        if count == 0 {
            return 0;
        }
        self.credits -= count * self.survey.numbers.cost(unit);
        match (unit, sea) {
            (Unit::Airwing, _) => self.airwings.push(at),
            (Unit::Destroyer, Some(sea)) => {
                self.add_ships(sea, Ships { destroyers: count, ..Ships::default() })
            }
            (_, Some(sea)) => self.add_ships(sea, Ships { empty: count, ..Ships::default() }),
            (_, None) => {
                self.recruits[at][unit] += count;
                self.ending[at][unit] += count;
            }
        }
        let earlier = self.orders.iter_mut().find_map(|order| match order {
            Order::Buy { unit: same, count, at: base, sea: into }
                if (*same, *base, *into) == (unit, Some(at), sea) =>
            {
                count.as_mut()
            }
            _ => None,
        });
        match earlier {
            Some(earlier) => *earlier += count,
            None => self.orders.push(Order::Buy { unit, count: Some(count), at: Some(at), sea }),
        }
        count
    }

    fn add_ships(&mut self, sea: Spot, ships: Ships) {
        self.has_launched[sea] = true;
        self.idle_ships[sea] = self.idle_ships[sea].combined(ships, u32::saturating_add);
        self.afloat[sea] = self.afloat[sea].combined(ships, u32::saturating_add);
    }

    pub fn spare(&self, hex: Spot, unit: Unit) -> u32 {
        self.veterans[hex][unit] + self.recruits[hex][unit]
    }

    pub fn all_spare(&self, hex: Spot) -> u32 {
        self.veterans[hex].total() + self.recruits[hex].total()
    }

    /// Ruling 13: those that may go from a hex to another.
    fn able(&self, from: Spot, to: Spot, unit: Unit) -> u32 {
        if self.survey.ground[to] == Ground::Enemy {
            self.veterans[from][unit]
        } else {
            self.spare(from, unit)
        }
    }

    /// Ruling 19.
    pub fn room(&self, hex: Spot, unit: Unit) -> u32 {
        self.survey.numbers.stack_limit.saturating_sub(self.ending[hex][unit])
    }

    /// The idle ships that must leave a sea for these to fit there, or `None` if they cannot fit. Only a fleet with
    /// troops aboard has the right of way, and not over another's escort.
    pub fn to_make_way(&self, sea: Spot, ships: Ships) -> Option<Ships> {
        let (limit, there, idle) = (self.survey.numbers.stack_limit, self.afloat[sea], self.idle_ships[sea]);
        let excess =
            |coming: u32, there: u32| if coming == 0 { 0 } else { (coming + there).saturating_sub(limit) };
        let (destroyers, empty) =
            (excess(ships.destroyers, there.destroyers), excess(ships.transports(), there.transports()));
        let can_leave =
            empty <= idle.empty && destroyers <= if idle.loaded == 0 { idle.destroyers } else { 0 };
        (destroyers + empty == 0 || ships.loaded > 0 && can_leave).then_some(Ships {
            destroyers,
            loaded: 0,
            empty,
        })
    }

    /// Keeps up to `most` in their hex, new ones first, and returns how many.
    pub fn keep(&mut self, hex: Spot, most: u32) -> u32 {
        let new = self.recruits[hex].take(most).total();
        new + self.veterans[hex].take(most - new).total()
    }

    /// Takes a party's units off the list of the idle. Its order is written by [`Self::write`].
    pub fn assign(&mut self, Party { from, to, unit, count, .. }: Party) {
        let new =
            if self.survey.ground[to] == Ground::Enemy { 0 } else { count.min(self.recruits[from][unit]) };
        self.recruits[from][unit] -= new;
        self.veterans[from][unit] = self.veterans[from][unit].saturating_sub(count - new);
        self.ending[from][unit] = self.ending[from][unit].saturating_sub(count);
        if self.survey.is_sea(to) {
            for ships in [&mut self.idle_ships[to], &mut self.afloat[to]] {
                (ships.empty, ships.loaded) = (ships.empty.saturating_sub(count), ships.loaded + count);
            }
        } else {
            self.ending[to][unit] += count;
        }
    }

    pub fn write(&mut self, party: Party) {
        let way = |party: &Party| (party.from, party.via, party.to);
        if party.count > 0 && !self.marches.iter().any(|(known, _)| way(known) == way(&party)) {
            self.marches.push((party, Troops::default()));
        }
        if let Some((_, troops)) = self.marches.iter_mut().find(|(known, _)| way(known) == way(&party)) {
            troops[party.unit] += party.count;
        }
    }

    pub fn send(&mut self, party: Party) {
        self.assign(party);
        self.write(party);
    }

    /// Ships that are sent to their own sea stay there.
    pub fn sail(&mut self, ships: Ships, from: Spot, to: Spot) {
        self.idle_ships[from] = self.idle_ships[from].combined(ships, u32::saturating_sub);
        if from == to || ships == Ships::default() {
            return;
        }
        self.afloat[from] = self.afloat[from].combined(ships, u32::saturating_sub);
        self.afloat[to] = self.afloat[to].combined(ships, u32::saturating_add);
        let sorts = [
            (ships.destroyers, Sort::Only(Unit::Destroyer)),
            (ships.loaded, Sort::LoadedTransports),
            (ships.empty, Sort::EmptyTransports),
        ];
        let picks = sorts
            .into_iter()
            .filter(|(count, _)| *count > 0)
            .map(|(count, sort)| Pick::of(Some(count), sort));
        self.order(Order::Move {
            picks: picks.collect(),
            from: Some(from),
            via: None,
            to: Some(to),
            aim: Aim::Go,
        });
    }

    /// All the idle units that can reach a hex, the nearest and then the largest parties first. Each that comes from
    /// further away enters by a side of its own, if there is one.
    fn in_reach(&self, to: Spot) -> Vec<Party> {
        let mut parties: Vec<Party> = Vec::new();
        let party = |from, via, unit| Party { from, via, to, unit, count: self.able(from, to, unit) };
        for unit in LAND_UNITS {
            parties.extend(
                to.neighbours()
                    .map(|from| party(from, None, unit))
                    .into_iter()
                    .filter(|party| party.count > 0),
            );
        }
        for unit in LAND_UNITS.into_iter().filter(|unit| self.survey.numbers.range(*unit) > 1) {
            let mut sides: Vec<Spot> =
                to.neighbours().into_iter().filter(|side| self.survey.is_own(*side)).collect();
            sides.sort_by_key(|side| parties.iter().any(|party| party.from == *side));
            for side in sides {
                for (from, _) in
                    side.walk(self.survey.numbers.range(unit) - 1, &|hex| self.survey.is_own(hex))
                {
                    let is_known = || parties.iter().any(|party| (party.from, party.unit) == (from, unit));
                    if from != to && self.able(from, to, unit) > 0 && !is_known() {
                        parties.push(party(from, Some(side), unit));
                    }
                }
            }
        }
        parties.sort_by_key(|party| (party.via.is_some(), u32::MAX - party.count));
        parties
    }

    /// Up to `wanted` idle units that can go to a hex and fit there. To `surround` it, some come from every side.
    pub fn gather(&self, to: Spot, mut wanted: u32, surround: bool) -> Vec<Party> {
        let able = self.in_reach(to);
        let mut parties: Vec<Party> = able.iter().map(|party| Party { count: 0, ..*party }).collect();
        let mut room = Troops { armies: self.room(to, Unit::Army), cavalry: self.room(to, Unit::Cavalry) };
        for most in [u32::from(surround), u32::MAX] {
            for (party, able) in parties.iter_mut().zip(&able) {
                let more = (able.count - party.count).min(most).min(wanted).min(room[party.unit]);
                party.count += more;
                room[party.unit] -= more;
                wanted -= more;
            }
        }
        parties.retain(|party| party.count > 0);
        parties
    }
}

pub fn size(parties: &[Party]) -> u32 {
    parties.iter().map(|party| party.count).sum()
}
