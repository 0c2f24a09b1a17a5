//! Exact advice. Worked from the end of the battle backward, one table holds the chance of every fleet with the
//! same core, since a smaller fleet is just a larger one that has taken hits. The core is the ships that take
//! several hits, of which that is not true: under the standard tables, the destroyers.

#![expect(clippy::indexing_slicing, reason = "a cell is a rung of each ladder, and there are three steps")]

use super::{Offer, Task};
use crate::battle::advice::{Meter, Progress};
use crate::games::sectors::battle::exact::{MAX_CELLS, ladder_height};
use crate::games::sectors::battle::force::Standing;
use crate::games::sectors::battle::ladder::{Fall, Ladder, Steps, standings_within};
use crate::games::sectors::tables::{Class, Ships};
use crate::prelude::*;

/// Multiplications, after which advice is estimated instead.
const MAX_WORK: u64 = 900_000_000;
/// Each table has a cost of its own, however small it is.
const MAX_TABLES: usize = 500;

/// Every fleet up to a price at which one has the wanted chance; `None` when that would take too long.
pub fn offers(task: &Task, progress: Progress) -> Option<Vec<Offer>> {
    let defence = &task.battle.defender;
    if ladder_height(defence, task.numbers())? > MAX_CELLS / 1000 {
        return None;
    }
    let defender = Ladder::whole(defence, &task.battle.house_rules);
    let [destroyer, cruiser, frigate] = Class::ALL.map(|class| task.worth(Ships::only(class, 1)));
    let margin = (2 * destroyer).min(12 * cruiser).min(12 * frigate);
    let mut ceiling = task.worth(defence.ships()) + margin;
    let mut meter = Meter::new(MAX_WORK, progress);
    loop {
        let mut offers = Vec::new();
        for core in cores(task, ceiling)? {
            let (attacker, fleets) = fleets(task, core, ceiling)?;
            let chances = chances(&attacker, &defender, &mut meter)?;
            offers.extend(fleets.into_iter().map(|(rung, ships)| task.offer(ships, chances[rung])));
        }
        if offers.iter().any(|offer| offer.chance >= task.chance) {
            return Some(offers);
        }
        ceiling += (ceiling / 4).max(1);
    }
}

fn is_core(task: &Task, class: Class) -> bool {
    task.numbers().ship(class).hull > 1
}

/// How many of a class `yen` pay for.
fn most(task: &Task, class: Class, yen: u32) -> u32 {
    yen / task.worth(Ships::only(class, 1))
}

/// Every core that `ceiling` pays for.
fn cores(task: &Task, ceiling: u32) -> Option<Vec<Ships>> {
    let mut cores = vec![Ships::default()];
    for class in Class::ALL.into_iter().filter(|class| is_core(task, *class)) {
        let grown = |core: &Ships| {
            let core = *core;
            (0..=most(task, class, ceiling - task.worth(core)))
                .map(move |count| core.plus(Ships::only(class, count)))
        };
        cores = cores.iter().flat_map(grown).take(MAX_TABLES + 1).collect();
    }
    (cores.len() <= MAX_TABLES).then_some(cores)
}

/// One ladder for all fleets with that core that `ceiling` pays for, and the rung that each starts on.
fn fleets(task: &Task, core: Ships, ceiling: u32) -> Option<(Ladder, Vec<(usize, Ships)>)> {
    let with_core = |others: &dyn Fn(Class) -> u32| {
        Ships::by_class(|class| if is_core(task, class) { core.of(class) } else { others(class) })
    };
    let largest = with_core(&|class| most(task, class, ceiling - task.worth(core)));
    let force = task.battle.attacker.with_ships(largest);
    if ladder_height(&force, task.numbers())? > MAX_CELLS {
        return None;
    }
    let ships = |standing: &Standing| with_core(&|class| class.of(standing.hulls));
    let mut rungs = standings_within(force.under(task.numbers()).fresh().hulls);
    rungs.retain(|rung| task.worth(ships(rung)) <= ceiling);

    let whole = |standing: &Standing| {
        let fresh = force.with_ships(ships(standing)).under(task.numbers()).fresh();
        (fresh.hulls == standing.hulls && !fresh.is_gone()).then_some(fresh)
    };
    let starts: Vec<Standing> = rungs.iter().filter_map(whole).collect();
    for shields in 1..=starts.first().map_or(0, |fresh| fresh.shields()) {
        rungs.extend(starts.iter().map(|fresh| fresh.with_shields(shields)));
    }
    let fleet = |fresh: &Standing| Some((rungs.binary_search(fresh).ok()?, ships(fresh)));
    let fleets = starts.iter().filter_map(fleet).collect();
    Some((Ladder::with_rungs(&force, rungs, &task.battle.house_rules), fleets))
}

/// The attacker's chance against the whole defence, from each of its rungs.
fn chances(attacker: &Ladder, defender: &Ladder, meter: &mut Meter) -> Option<Vec<f64>> {
    let (own, enemy) = (attacker.hits_by_rung(), defender.hits_by_rung());
    let (height, width) = (own.len(), enemy.len());
    if height as u64 * width as u64 > MAX_CELLS {
        return None;
    }
    let mut table = Table {
        attacker: attacker.steps(&own),
        defender: defender.steps(&enemy),
        cells: &mut vec![[0.0; 3]; height * width],
        rows: &mut vec![Fall::default(); defender.widest()],
        columns: &mut vec![Fall::default(); attacker.widest()],
        work: 0,
    };
    for row in 1..height {
        table.fill_row(row);
        meter.spend(core::mem::take(&mut table.work));
        if meter.left() == 0 {
            return None;
        }
    }
    Some((1..=height).map(|row| table.cells[row * width - 1][0]).collect())
}

/// A cell holds the attacker's chance to win from before each of the three steps.
struct Table<'a> {
    attacker: Steps<'a>,
    defender: Steps<'a>,
    cells: &'a mut [[f64; 3]],
    rows: &'a mut [Fall],
    columns: &'a mut [Fall],
    work: u64,
}

impl Table<'_> {
    fn fill_row(&mut self, row: usize) {
        let width = self.defender.hits.len();
        self.cells[row * width] = [1.0; 3];
        for column in 1..width {
            let quiet = self.attacker.quiet(row, &self.defender, column);
            let by_hits =
                [self.gather(row, column, 0), self.gather(row, column, 1), self.gather(row, column, 2)];
            let first = (by_hits[0] + quiet[0] * (by_hits[1] + quiet[1] * by_hits[2]))
                / (1.0 - quiet[0] * quiet[1] * quiet[2]);
            let third = by_hits[2] + quiet[2] * first;
            self.cells[row * width + column] = [first, by_hits[1] + quiet[1] * third, third];
        }
    }

    /// The chance of winning by way of a hit in `step`. A step without hits adds nothing, as its cell is still 0.
    fn gather(&mut self, row: usize, column: usize, step: usize) -> f64 {
        let rows = self.attacker.falls(row, step, self.defender.hits[column][step], self.rows);
        let columns = self.defender.falls(column, step, self.attacker.hits[row][step], self.columns);
        let (width, next) = (self.defender.hits.len(), (step + 1) % Class::ALL.len());
        let from_row = |row: &Fall| {
            let cells = &self.cells[row.rung * width..][..width];
            row.chance
                * self.columns[..columns].iter().map(|fall| fall.chance * cells[fall.rung][next]).sum::<f64>()
        };
        let sum = self.rows[..rows].iter().map(from_row).sum();
        self.work += ((rows + 2) * (columns + 2)) as u64;
        sum
    }
}
