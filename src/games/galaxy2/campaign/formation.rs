//! A force's battle plans: the default one, checking a written one, and fitting one to a force that has changed.

use core::cmp::Reverse;

use super::empire::{Force, Planet};
use super::fault::Misfit;
use super::tables::Building;
use crate::battle::Role;
use crate::games::galaxy2::battle::{self, Column, force::columns_due};
use crate::games::galaxy2::numbers::Numbers;
use crate::games::galaxy2::tables::{Government, Kind, Upgrade};
use crate::prelude::*;

/// Divides `total` in proportion to `weights`. What does not divide goes to the first that have weight.
pub fn apportion(total: u32, weights: &[u32]) -> Vec<u32> {
    let sum = weights.iter().map(|weight| u64::from(*weight)).sum::<u64>().max(1);
    let mut parts: Vec<u32> =
        weights.iter().map(|w| (u64::from(total) * u64::from(*w) / sum) as u32).collect();
    let left = total - parts.iter().sum::<u32>();
    let weighty = parts.iter_mut().zip(weights).filter(|(_, weight)| **weight > 0);
    weighty.take(left as usize).for_each(|(part, _)| *part += 1);
    parts
}

fn take(upgrades: &mut Vec<Upgrade>, upgrade: Upgrade) -> bool {
    upgrades.iter().position(|own| *own == upgrade).map(|copy| upgrades.remove(copy)).is_some()
}

impl Force {
    pub fn columns(&self) -> usize {
        columns_due(self.class, self.battalions)
    }

    /// An even split, with the upgrades of the highest bonus from column 1 outward.
    pub(crate) fn even_plan(&self, role: Role, numbers: &Numbers) -> Vec<Column> {
        let mut best = self.upgrades.clone();
        best.sort_by_key(|upgrade| Reverse((numbers.bonus(*upgrade, role), *upgrade)));
        let sizes = apportion(self.battalions, &vec![1; self.columns()]).into_iter().enumerate();
        sizes.map(|(at, battalions)| Column { battalions, upgrade: best.get(at).copied() }).collect()
    }

    /// The strengths of its default plan's columns together, by which the strongest force is told.
    pub(crate) fn might(&self, role: Role, numbers: &Numbers) -> i32 {
        let column = |column: &Column| {
            column.battalions as i32
                + numbers.experience(self.experience)
                + column.upgrade.map_or(0, |it| numbers.bonus(it, role))
        };
        self.even_plan(role, numbers).iter().map(column).sum()
    }

    /// What is wrong with a plan for this force (ruling 11).
    pub(crate) fn misfit(&self, plan: &[Column]) -> Option<Misfit> {
        let placed = plan.iter().map(|column| column.battalions).sum::<u32>();
        if placed != self.battalions {
            return Some(Misfit::Size { has: self.battalions, placed });
        }
        if plan.len() != self.columns() {
            return Some(Misfit::Columns { due: self.columns(), given: plan.len() });
        }
        if plan.iter().any(|column| column.battalions == 0) {
            return Some(Misfit::EmptyColumn);
        }
        let mut left = self.upgrades.clone();
        let lacking =
            plan.iter().filter_map(|column| column.upgrade).find(|upgrade| !take(&mut left, *upgrade))?;
        Some(if self.upgrades.contains(&lacking) {
            Misfit::TooFewCopies(lacking)
        } else {
            Misfit::Lacks(lacking)
        })
    }

    /// The plan in the same proportions, for the force as it now is. Without a plan, the default.
    pub(crate) fn fit(&self, plan: &[Column], role: Role, numbers: &Numbers) -> Vec<Column> {
        if plan.is_empty() || self.battalions == 0 {
            return self.even_plan(role, numbers);
        }
        let columns = self.columns();
        let above_one = |at| plan.get(at).map_or(0, |column: &Column| column.battalions.saturating_sub(1));
        let mut weights: Vec<u32> = (0..columns).map(above_one).collect();
        if weights.iter().all(|weight| *weight == 0) {
            weights.fill(1);
        }
        let mut left = self.upgrades.clone();
        let column = |(at, extra): (usize, u32)| Column {
            battalions: extra + 1,
            upgrade: plan
                .get(at)
                .and_then(|column| column.upgrade)
                .filter(|upgrade| take(&mut left, *upgrade)),
        };
        apportion(self.battalions - columns as u32, &weights).into_iter().enumerate().map(column).collect()
    }

    /// As it goes into a battle, before any bonus of a planet.
    pub(crate) fn array(
        &self,
        plan: &[Column],
        role: Role,
        government: Government,
        numbers: &Numbers,
    ) -> battle::Force {
        let columns = self.fit(plan, role, numbers);
        let (experience, max_columns, reserve) = (self.experience, Some(self.class), self.reserve(&columns));
        battle::Force { columns, experience, government, reserve, max_columns, ..battle::Force::default() }
    }

    /// The upgrades that a plan leaves out.
    pub(crate) fn reserve(&self, plan: &[Column]) -> Vec<Upgrade> {
        let mut reserve = self.upgrades.clone();
        for upgrade in plan.iter().filter_map(|column| column.upgrade) {
            take(&mut reserve, upgrade);
        }
        reserve
    }
}

impl Planet {
    /// Gives its owner's force the planet's bonuses. Fortresses and guns do not work under blockade (ruling 23).
    pub fn support(&self, side: &mut battle::Force, kind: Kind, blockaded: bool) {
        let working = |building| if blockaded { 0 } else { self.count(building) };
        match kind {
            Kind::Army => (side.population, side.fortresses) = (self.population, working(Building::Fortress)),
            Kind::Fleet => side.guns = working(Building::Guns),
        }
    }
}
