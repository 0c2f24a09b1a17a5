//! Phases 5, 7 and 8 as one player sees them: building, moving and raiding.

use super::{ENERGY, Group, METAL, Plan, require};
use crate::games::sectors::battle::Battle;
use crate::games::sectors::campaign::event::Event;
use crate::games::sectors::campaign::fault::Fault;
use crate::games::sectors::campaign::order::{Good, Order, Selection};
use crate::games::sectors::campaign::world::force;
use crate::games::sectors::sector::Sector;
use crate::games::sectors::tables::{Class, Cost, MAX_SHIPS, Ships, Structure, Technology};
use crate::prelude::*;
use crate::turns::PlayerId;

/// The one sector that fits an order that names none.
fn the_only(mut fitting: impl Iterator<Item = Sector>, none: Fault, several: Fault) -> Result<Sector, Fault> {
    let first = fitting.next().ok_or(none)?;
    require(fitting.next().is_none(), several).map(|()| first)
}

impl Plan<'_> {
    fn change_group(&mut self, at: Sector, change: impl FnOnce(&mut Group)) {
        if let Some(group) = self.deeds.groups.get_mut(at.index()) {
            change(group);
        }
    }

    pub fn may_build(&self, at: Sector) -> Result<(), Fault> {
        let structure = self.world().place(at).structure_of(self.deeds.player);
        require(structure == Some(Structure::Civilisation), Fault::NoCivilisation(at))?;
        self.working(at).map(drop)
    }

    pub(super) fn build(&mut self, ships: Ships, at: Option<Sector>) -> Result<Sector, Fault> {
        require(!ships.is_empty(), Fault::Zero)?;
        let shipyards = Sector::all().into_iter().filter(|at| self.may_build(*at).is_ok());
        let at = at.map_or_else(|| the_only(shipyards, Fault::NoShipyard, Fault::WhichShipyard), Ok)?;
        self.may_build(at)?;
        let owned = self.deeds.groups.iter().fold(ships, |sum, group| sum.plus(group.ships()));
        require(owned.count() <= MAX_SHIPS, Fault::TooManyShips)?;

        let full = self.numbers().cost(ships);
        let saved = (self.bonus(Technology::Robotics) - self.metal_saved).min(full.metal);
        let cost = Cost { metal: full.metal - saved, ..full };
        self.pay(&[(METAL, cost.metal.into()), (ENERGY, cost.energy.into()), (Good::Yen, cost.yen.into())])?;
        self.metal_saved += saved;
        self.change_group(at, |group| group.idle = group.idle.plus(ships));
        self.deeds.events.push(Event::Built { player: self.deeds.player, at, ships, cost });
        Ok(at)
    }

    /// How many sectors a class moves.
    pub fn range(&self, class: Class) -> u32 {
        self.numbers().ship(class).range + self.bonus(Technology::FusionEngines)
    }

    pub fn may_fly(&self, ships: Ships, from: Sector, to: Sector) -> Result<(), Fault> {
        require(from != to, Fault::AlreadyThere(to))?;
        let distance = from.distance(to);
        for class in Class::ALL.into_iter().rev().filter(|class| ships.of(*class) > 0) {
            let range = self.range(class);
            require(distance <= range, Fault::TooFar { class, range, distance })?;
        }
        Ok(())
    }

    /// The ships meant, if they are at `from` and have not moved.
    fn muster(&self, wanted: Selection, from: Sector) -> Result<Ships, Fault> {
        let (idle, staying) =
            self.deeds.group(from).map(|group| (group.idle, group.staying)).unwrap_or_default();
        let ships = wanted.among(idle.minus(staying));
        require(!ships.is_empty() && ships.minus(idle).is_empty(), Fault::MissingShips { at: from, idle })?;
        Ok(ships)
    }

    /// Where ships come from if the order does not say. Where only one sector has them, that is the one meant,
    /// however far off it is.
    fn origin(&self, wanted: Selection, to: Sector) -> Result<Sector, Fault> {
        let (none, several) = (Fault::NoShipsInRange(to), Fault::WhichFleet(to));
        let having = || {
            self.deeds.groups.iter().filter_map(|group| Some((group.at, self.muster(wanted, group.at).ok()?)))
        };
        the_only(having().map(|(from, _)| from), none, several).or_else(|_| {
            let near = having().filter(|(from, ships)| self.may_fly(*ships, *from, to).is_ok());
            the_only(near.map(|(from, _)| from), none, several)
        })
    }

    pub(super) fn move_ships(
        &mut self,
        wanted: Selection,
        from: Option<Sector>,
        to: Sector,
    ) -> Result<Order, Fault> {
        require(wanted != Selection::default(), Fault::Zero)?;
        let from = from.map_or_else(|| self.origin(wanted, to), Ok)?;
        let ships = self.muster(wanted, from)?;
        self.may_fly(ships, from, to)?;
        self.change_group(from, |group| group.idle = group.idle.minus(ships));
        self.change_group(to, |group| group.arrived = group.arrived.plus(ships));
        // The report is the same whether a move was worded with a number or without.
        let key = |from, to, ships: Ships| (from, to, Class::ALL.map(|class| ships.of(class)));
        let (events, this) = (&mut self.deeds.events, key(from, to, ships));
        let is_later = |event: &Event| matches!(*event, Event::Moved { from, to, ships, .. } if key(from, to, ships) > this);
        let place = events.iter().position(is_later).unwrap_or(events.len());
        events.insert(place, Event::Moved { player: self.deeds.player, from, to, ships });
        Ok(Order::Move { ships: Selection::of(ships), from: Some(from), to })
    }

    fn may_raid(&self, at: Sector) -> Result<(), Fault> {
        let group =
            self.deeds.group(at).filter(|group| group.ships().cruisers > 0).ok_or(Fault::NoRaiders(at))?;
        require(group.ships().cruisers == group.ships().count(), Fault::MixedRaiders(at))?;
        require(!group.raiding, Fault::SecondRaid(at))
    }

    pub fn is_foreign(&self, at: Sector) -> bool {
        self.world().place(at).owner().is_some_and(|owner| owner != self.deeds.player)
    }

    pub(super) fn raid(&mut self, at: Option<Sector>) -> Result<Sector, Fault> {
        let targets =
            Sector::all().into_iter().filter(|at| self.is_foreign(*at) && self.may_raid(*at).is_ok());
        let at = at.map_or_else(|| the_only(targets, Fault::WhichRaid, Fault::WhichRaid), Ok)?;
        self.may_raid(at)?;
        self.change_group(at, |group| group.raiding = true);
        Ok(at)
    }

    pub fn enemy_fleet(&self, at: Sector) -> Option<PlayerId> {
        let fleet = self.world().place(at).fleet;
        fleet.map(|fleet| fleet.player).filter(|owner| *owner != self.deeds.player)
    }

    /// The battle at a sector if the others do nothing, and its defender.
    pub fn battle_at(&self, at: Sector) -> Option<(Battle, PlayerId)> {
        let (world, deeds) = (self.world(), &self.deeds);
        let (place, group) = (world.place(at), deeds.group(at)?);
        let holder = if self.is_foreign(at) && !group.raiding { place.owner() } else { None };
        let enemy = self.enemy_fleet(at).or(holder)?;
        let battle = Battle {
            attacker: force(&deeds.empire, deeds.player, place, group.ships(), true),
            defender: force(world.empire(enemy), enemy, place, place.ships_of(enemy), false),
            house_rules: self.state.house_rules,
        };
        Some((battle, enemy))
    }
}
