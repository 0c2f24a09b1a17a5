//! Marching, sailing, loading and unloading.

use super::select::{Candidate, units_of};
use super::{Checked, Plan, the_only};
use crate::games::hive::campaign::fault::{Bar, Blank, Doubt, Fault, Ground, GroundRule};
use crate::games::hive::campaign::field::Piece;
use crate::games::hive::campaign::map::Spot;
use crate::games::hive::campaign::order::{Act, Aim, Pick, Route, Sort, Way};
use crate::games::hive::tables::Unit;
use crate::prelude::*;

/// A move that has passed every check.
pub(super) struct Move {
    route: Route,
    pub pieces: Vec<Candidate>,
    /// For loading: a transport for each piece.
    berths: Vec<Candidate>,
}

/// New units go first, which leaves the old ones free to attack; so do transports that have just loaded.
pub(super) fn put_new_first(pool: &mut [Candidate]) {
    pool.sort_by_key(|Candidate { piece, .. }| (piece.is_empty_transport(), !piece.worked, !piece.new));
}

impl Plan<'_> {
    pub(super) fn order_move(
        &mut self,
        picks: &[Pick],
        from: Option<Spot>,
        via: Option<Spot>,
        to: Option<Spot>,
        aim: Aim,
    ) -> Checked {
        // "From C4 SU to C3" names one step twice.
        let via = via.filter(|via| ![from, to].contains(&Some(*via)));
        let prepare = |plan: &Self, from, to| plan.prepare(picks, plan.route(picks, from, via, to, aim)?);
        let beside = |hex: Spot, works: &dyn Fn(Spot) -> bool| -> Vec<Spot> {
            via.unwrap_or(hex).neighbours().into_iter().filter(|next| works(*next)).collect()
        };
        let (sources, to) = match (from, to) {
            (Some(from), Some(to)) => (vec![from], to),
            (Some(from), None) => {
                (vec![from], the_only(&beside(from, &|to| prepare(self, from, to).is_ok()), Blank::Target)?)
            }
            (None, Some(to)) => {
                let takes_all = picks.iter().all(|pick| pick.count.is_none());
                let is_free = |from| !(takes_all && self.held.contains(&from));
                let mut sources = beside(to, &|from| is_free(from) && prepare(self, from, to).is_ok());
                if sources.is_empty() {
                    // Those that have such units, so that the player hears why they cannot go.
                    let is_meant = |piece: &Piece| picks.iter().any(|pick| pick.includes(piece));
                    sources = beside(to, &|from| is_free(from) && self.field[from].iter().any(is_meant));
                    sources.truncate(1);
                }
                sources.sort();
                let all_attack = aim == Aim::Attack && !sources.is_empty() && takes_all;
                (if all_attack { sources } else { vec![the_only(&sources, Blank::Source)?] }, to)
            }
            (None, None) => return Err(Fault::NoRoute),
        };
        for from in sources {
            let prepared = prepare(self, from, to)?;
            self.commit(prepared);
        }
        if aim == Aim::Attack && self.world.owns(self.player, to) {
            self.warn(Doubt::AttacksOwn(to));
        }
        Ok(())
    }

    pub(super) fn route(
        &self,
        picks: &[Pick],
        from: Spot,
        via: Option<Spot>,
        to: Spot,
        aim: Aim,
    ) -> Checked<Route> {
        let way = match (self.world.map.is_sea(from), self.world.map.is_sea(to)) {
            (false, false) => Way::March,
            (true, true) => Way::Sail,
            (false, true) => Way::Load,
            (true, false) => Way::Unload,
        };
        if matches!(way, Way::March | Way::Load) {
            self.own(from)?;
        }
        if from == to {
            return Err(Fault::AlreadyThere(to));
        }
        let names_ships = aim == Aim::Sail || picks.iter().any(|pick| pick.sort.is_ships());
        let names_troops = picks.iter().any(|pick| !pick.sort.is_ships() && pick.sort != Sort::Any);
        let rule = match (way, aim) {
            _ if names_ships && way != Way::Sail => GroundRule::ShipsKeepToSea,
            (Way::Sail, _) if names_troops => GroundRule::TroopsNeedTransports,
            (Way::March | Way::Sail | Way::Unload, Aim::Load) => GroundRule::LoadsFromLand,
            (Way::March | Way::Sail | Way::Load, Aim::Unload) => GroundRule::UnloadsFromSea,
            (Way::Load, Aim::Attack) => GroundRule::NoAttackOnSea,
            _ => return Ok(Route { way, from, via: self.middle(way, from, via, to)?, to }),
        };
        let ground = |hex| (hex, if self.world.map.is_sea(hex) { Ground::Sea } else { Ground::Land });
        Err(Fault::WrongGround { rule, from: ground(from), to: ground(to) })
    }

    /// No order can take more than this from a hex. At sea, land units are those aboard.
    pub fn at_most(&self, hex: Spot, sort: Sort) -> u32 {
        let count = match sort {
            Sort::Only(unit) if unit.is_land() && self.world.map.is_sea(hex) => {
                let carries = |ship: &&Candidate| ship.piece.cargo.is_some_and(|cargo| cargo.unit == unit);
                self.transports(hex, true).iter().filter(carries).count()
            }
            _ => self.field[hex].iter().filter(|piece| sort.includes(piece)).count(),
        };
        count as u32
    }

    pub(super) fn prepare(&self, picks: &[Pick], route: Route) -> Checked<Move> {
        let Route { way, from, to, .. } = route;
        let steps = self.steps(route);
        let too_slow = |unit| steps > if unit == Unit::Airwing { 1 } else { self.numbers.range(unit) };
        let mut pool = if way == Way::Unload {
            self.troops_aboard(route, &too_slow)
        } else {
            self.candidates(from, &|piece| self.bar(piece, to).or(too_slow(piece.unit).then_some(Bar::Slow)))
        };
        put_new_first(&mut pool);
        let pieces = self.select(picks, pool, from).map_err(|fault| match fault {
            Fault::TooFew { bar: Some(Bar::Slow), .. } => Fault::TooSlow { from, to },
            fault => fault,
        })?;
        let mut berths = Vec::new();
        if way == Way::Load {
            berths = self.transports(to, true);
            berths.retain(|berth| berth.piece.is_empty_transport());
            if berths.len() < pieces.len() {
                return Err(Fault::NoTransport {
                    sea: to,
                    needed: pieces.len() as u32,
                    empty: berths.len() as u32,
                });
            }
        }
        Ok(Move { route, pieces, berths })
    }

    /// Rulings 13, 17 and 20: what keeps a piece from going to `to`.
    fn bar(&self, piece: &Piece, to: Spot) -> Option<Bar> {
        let is_barred = |owner| owner != self.player && Some(owner) != self.world.offender(self.player);
        if piece.moved {
            Some(Bar::Ordered)
        } else if piece.cargo.is_some_and(|cargo| cargo.landing.is_some()) {
            Some(Bar::Landing)
        } else if piece.new
            && piece.unit.is_ship()
            && self.world.fleets_at(to).any(|fleet| is_barred(fleet.owner))
        {
            Some(Bar::NewAtSea)
        } else if piece.new && self.world.owner(to).is_some_and(is_barred) {
            Some(Bar::NewOnLand)
        } else {
            None
        }
    }

    /// The ships in a sea, those that can still sail first. Ruling 18: with `before_sailing`, also the ones that
    /// have sailed from it and could have done this first.
    fn transports(&self, sea: Spot, before_sailing: bool) -> Vec<Candidate> {
        let mut ships = self.candidates(sea, &|_| None);
        ships.sort_by_key(|ship| ship.piece.moved);
        if !before_sailing {
            return ships;
        }
        for (next, _) in sea.walk(self.numbers.range(Unit::Transport), &|_| true) {
            ships.extend(
                self.candidates(next, &|_| None)
                    .into_iter()
                    .filter(|ship| ship.piece.home == sea && !ship.piece.worked),
            );
        }
        ships
    }

    fn troops_aboard(
        &self,
        Route { from, via, to, .. }: Route,
        too_slow: &dyn Fn(Unit) -> bool,
    ) -> Vec<Candidate> {
        let aboard = |ship: Candidate| {
            let cargo = ship.piece.cargo?;
            let bars = [
                (cargo.landing.is_some(), Bar::Ordered),
                (cargo.just_loaded, Bar::JustLoaded),
                (too_slow(cargo.unit), Bar::Slow),
            ];
            let bar = bars.into_iter().find_map(|(holds, bar)| holds.then_some(bar));
            Some(Candidate { piece: Piece::new(self.player, cargo.unit, from), bar, ..ship })
        };
        self.transports(from, self.world.owns(self.player, via.unwrap_or(to)))
            .into_iter()
            .filter_map(aboard)
            .collect()
    }

    fn commit(&mut self, Move { route, pieces, berths }: Move) {
        let Route { way, from, via, to } = route;
        let order = Some(self.order);
        let arrived = |piece: Piece| Piece { moved: true, via: via.unwrap_or(from), order, ..piece };
        let onto_own_land = self.world.owns(self.player, via.unwrap_or(to));
        for (number, chosen) in pieces.iter().enumerate() {
            let ship = if way == Way::Load { berths.get(number) } else { Some(chosen) };
            let Some(ship) = ship.and_then(|ship| self.field[ship.hex].get_mut(ship.index)) else { continue };
            match way {
                Way::March | Way::Sail => self.field[to].push(arrived(chosen.piece)),
                Way::Load => ship.load(chosen.piece.unit),
                Way::Unload if onto_own_land => {
                    let troop = ship.unload(via.unwrap_or(to));
                    self.field[to].extend(troop.map(arrived));
                }
                Way::Unload => ship.cargo.iter_mut().for_each(|cargo| cargo.landing = Some((to, self.order))),
            }
        }
        if way != Way::Unload {
            self.remove(from, &pieces);
        }
        if let Some(by) = self.world.rival_at(self.player, to)
            && via.is_none()
            && self.world.fleets_at(from).any(|fleet| fleet.owner == by)
        {
            self.warn(Doubt::LandingBlocked { sea: from, by });
        }
        self.accept(self.act_of(route, &pieces));
    }

    pub(super) fn remove(&mut self, hex: Spot, pieces: &[Candidate]) {
        let mut indices = 0..;
        let gone = self.field.take(hex, &mut |_| {
            indices.next().is_some_and(|index| pieces.iter().any(|chosen| chosen.index == index))
        });
        self.departed[hex].extend(gone);
    }

    pub(super) fn act_of(&self, route: Route, pieces: &[Candidate]) -> Act {
        let attacks = self.world.rival_at(self.player, route.to).is_some()
            || route.way == Way::Sail && self.world.rival_fleet(self.player, route.to).is_some();
        Act::Move { route, units: units_of(pieces), attacks }
    }
}
