//! Checking fire against a ship's mounts, rounds and ranges.

use crate::games::galax::campaign::fault::{Fault, Short};
use crate::games::galax::campaign::order::{Aim, Salvo};
use crate::games::galax::campaign::ship::Ship;
use crate::games::galax::numbers::Numbers;
use crate::games::galax::tables::{MOUNTS, Mount, Weapon};
use crate::prelude::*;

/// The mounts and rounds that a ship has not yet used this turn.
#[derive(Debug, Clone)]
pub(in super::super) struct Battery(Ship);

/// Salvos that take whatever is left are checked after those that say what they take.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Openness {
    Counted,
    OneKind,
    Everything,
}

type Salvos = Vec<(Weapon, u32)>;

impl Salvo {
    fn openness(&self) -> Openness {
        match self {
            Self::Counted(..) => Openness::Counted,
            Self::Every(_) => Openness::OneKind,
            Self::Everything => Openness::Everything,
        }
    }
}

impl Aim {
    pub(super) fn openness(&self) -> Openness {
        self.salvos.iter().map(Salvo::openness).max().unwrap_or(Openness::Counted)
    }
}

impl Battery {
    pub fn of(ship: &Ship) -> Self {
        Self(ship.clone())
    }

    /// Its weapons give their power to the engines.
    pub(super) fn shut_down(&mut self) {
        self.0.weapons.clear();
    }

    /// How many more of a weapon can fire.
    pub fn ready(&self, weapon: Weapon) -> u32 {
        let mounts = self.0.mounts(weapon.row().mount);
        self.0.rounds(weapon).map_or(mounts, |rounds| mounts.min(rounds))
    }

    /// What "fire all" takes, if it reaches. Launchers fire missiles: a nuke goes only by name.
    pub fn broadside(&self) -> impl Iterator<Item = (Weapon, u32)> {
        MOUNTS.iter().map(|row| (row.fires, self.ready(row.fires))).filter(|(_, count)| *count > 0)
    }

    /// The most that it can fire. Nukes go last, when jammers may be gone.
    pub fn broadside_with_nukes(&self) -> Salvos {
        let nukes = self.ready(Weapon::Nuke);
        let missiles = self.ready(Weapon::Missile).min(self.0.mounts(Mount::Launcher) - nukes);
        let guns = self.broadside().filter(|(weapon, _)| *weapon != Weapon::Missile);
        guns.chain([(Weapon::Missile, missiles), (Weapon::Nuke, nukes)])
            .filter(|(_, count)| *count > 0)
            .collect()
    }

    /// Uses up what `ship` fires from its last hex, unless that is faulty. Returns it, and the weapons that
    /// "fire all" leaves out for their range.
    pub(super) fn fire(
        &mut self,
        ship: &Ship,
        aim: &Aim,
        numbers: &Numbers,
    ) -> Result<(Salvos, Vec<Short>), Fault> {
        let falls_short = |weapon| {
            let reach = numbers.reach(weapon, ship.hull.row().fighter);
            (aim.at.range_from(ship.hex) > reach).then_some(Short { weapon, at: aim.at, reach })
        };
        let (mut left, mut short) = (self.clone(), Vec::new());
        // Shots land in the order written, whichever takes its mounts first.
        let mut taken = vec![Salvos::new(); aim.salvos.len()];
        let mut salvos: Vec<_> = aim.salvos.iter().zip(&mut taken).collect();
        salvos.sort_by_key(|(salvo, _)| salvo.openness());
        for (salvo, taken) in salvos {
            *taken = match *salvo {
                Salvo::Counted(weapon, count) => vec![(weapon, count)],
                Salvo::Every(weapon) => vec![(weapon, left.ready(weapon).max(1))],
                Salvo::Everything => left.all_that_reach(&falls_short, &mut short)?,
            };
            for &(weapon, count) in taken.iter() {
                left.take(ship, weapon, count)?;
                falls_short(weapon).map_or(Ok(()), |short| Err(Fault::OutOfRange(short)))?;
            }
        }
        *self = left;
        Ok((taken.concat(), short))
    }

    fn all_that_reach(
        &self,
        falls_short: &dyn Fn(Weapon) -> Option<Short>,
        short: &mut Vec<Short>,
    ) -> Result<Salvos, Fault> {
        let near: Salvos = self.broadside().filter(|(weapon, _)| falls_short(*weapon).is_none()).collect();
        let far = self.broadside().filter_map(|(weapon, _)| falls_short(weapon));
        if near.is_empty() {
            let has_nuke = self.ready(Weapon::Nuke) > 0;
            return Err(far.last().map_or(Fault::NothingToFire { has_nuke }, Fault::OutOfRange));
        }
        short.extend(far);
        Ok(near)
    }

    fn take(&mut self, ship: &Ship, weapon: Weapon, count: u32) -> Result<(), Fault> {
        let mount = weapon.row().mount;
        let (fitted, unused) = (ship.mounts(mount), self.0.mounts(mount));
        match self.0.rounds(weapon) {
            _ if count == 0 => Err(Fault::NoShots),
            _ if fitted == 0 => Err(Fault::NoMount(mount)),
            Some(left) if left < count => Err(Fault::NoRounds { weapon, left, wanted: count }),
            _ if unused < count => {
                Err(Fault::TooManyShots { mount, wanted: (fitted - unused).saturating_add(count) })
            }
            _ => {
                self.0.spend(weapon, count);
                self.0.weapons.retain(|other| *other != mount);
                self.0.weapons.extend((count..unused).map(|_| mount));
                Ok(())
            }
        }
    }
}
