//! A battle plan drawn from a mix that is hard to guess. The calculator's advice takes seconds, so this is its method in
//! small: a few plans a side, each pair of them fought, and a mix found by fictitious play.

use super::enemies::Enemy;
use super::strong::Strong;
use crate::base::dice::Rng;
use crate::battle::{Role, Sides, Winner};
use crate::games::galaxy2::battle::{Battle, Column, fight};
use crate::games::galaxy2::campaign::empire::{Force, Site};
use crate::games::galaxy2::campaign::formation::apportion;
use crate::games::galaxy2::tables::Kind;
use crate::prelude::*;

const PLANS: usize = 14;
const ROUNDS: usize = 60;
/// The first answers are to too few of the enemy's plans, so they are no part of the mix.
const FIRST_ROUNDS: usize = 10;
/// A plan's score is this for a victory, and at most a tenth of it for its survivors.
const VICTORY: i64 = 1_000;

pub(super) struct Verdict {
    pub plan: Vec<Column>,
    /// How often the mix wins against the best counter that was tried.
    pub percent: usize,
}

impl Strong<'_, '_, '_> {
    pub fn duel(&mut self, site: &Site, own: &Force, enemy: &Enemy, role: Role) -> Verdict {
        let contender =
            |side| if side == role { (self.me, own, &[][..]) } else { (enemy.owner, &enemy.force, &[][..]) };
        let mut battle = self.actor.battle_at(site, Sides::by_role(contender));
        if own.kind == Kind::Army && site.owner != self.me {
            battle.defender.population = self.population_of(site);
        }
        let count = if self.battles_left >= PLANS * PLANS { PLANS } else { 1 };
        let plans = Sides::by_role(|side| plans_like(&battle.force(side).columns, count, self.rng));
        let (ours, theirs) = (plans.of(role), plans.of(role.other()));
        self.battles_left = self.battles_left.saturating_sub(ours.len() * theirs.len());
        let row = |own: &Vec<Column>| theirs.iter().map(|enemy| score(&battle, role, own, enemy)).collect();
        let scores: Vec<Vec<i64>> = ours.iter().map(row).collect();
        let mix = mix(&scores, theirs.len());
        let wins = |counter| {
            mix.iter()
                .filter(|own| scores.get(**own).and_then(|row| row.get(counter)) > Some(&(VICTORY / 2)))
                .count()
        };
        let percent = (0..theirs.len()).map(wins).min().unwrap_or(0) * 100 / mix.len().max(1);
        let plan = self.rng.pick(&mix).and_then(|drawn| ours.get(*drawn)).cloned().unwrap_or_default();
        Verdict { plan, percent }
    }
}

/// The even plan, one that masses in each column, and others by lot.
fn plans_like(even: &[Column], count: usize, rng: &mut Rng) -> Vec<Vec<Column>> {
    let spare = even.iter().map(|column| column.battalions.saturating_sub(1)).sum();
    let mut plans = vec![even.to_vec()];
    for number in 0..if even.len() > 1 { count - 1 } else { 0 } {
        let mut upgrades: Vec<_> = even.iter().map(|column| column.upgrade).collect();
        let mut weights: Vec<u32> = (0..even.len()).map(|at| u32::from(at == number % even.len())).collect();
        if number < even.len() {
            upgrades.swap(0, number);
        } else {
            rng.shuffle(&mut upgrades);
            // Good plans give up some columns.
            weights
                .iter_mut()
                .for_each(|weight| *weight += if rng.percent(25) { 0 } else { 20 + rng.below(80) });
        }
        let columns = apportion(spare, &weights).into_iter().zip(upgrades);
        plans.push(columns.map(|(more, upgrade)| Column { battalions: 1 + more, upgrade }).collect());
    }
    plans
}

fn score(battle: &Battle, role: Role, own: &[Column], enemy: &[Column]) -> i64 {
    let mut battle = battle.clone();
    let (attacker, defender) = if role == Role::Attacker { (own, enemy) } else { (enemy, own) };
    (battle.attacker.columns, battle.defender.columns) = (attacker.into(), defender.into());
    let all = i64::from(battle.attacker.battalions() + battle.defender.battalions());
    let fought = fight::work(battle);
    let left = |side| i64::from(fought.survivors.of(side).battalions);
    let lead = (left(role) - left(role.other())) * VICTORY / 10 / all.max(1);
    lead + if fought.winner == Winner::from(role) { VICTORY } else { 0 }
}

/// Each side in turn answers all that the other has played, from the enemy's even plan on. A plan is in the mix as
/// often as it was the answer.
fn mix(scores: &[Vec<i64>], counters: usize) -> Vec<usize> {
    let best =
        |totals: &[i64]| totals.iter().enumerate().max_by_key(|(_, total)| **total).map_or(0, |(at, _)| at);
    let (mut ours, mut theirs) = (vec![0; scores.len()], vec![0; counters]);
    let (mut counter, mut answers) = (0, Vec::new());
    for _ in 0..ROUNDS {
        ours.iter_mut().zip(scores).for_each(|(total, row)| *total += row.get(counter).unwrap_or(&0));
        let answer = best(&ours);
        theirs
            .iter_mut()
            .zip(scores.get(answer).into_iter().flatten())
            .for_each(|(total, score)| *total -= score);
        counter = best(&theirs);
        answers.push(answer);
    }
    answers.split_off(FIRST_ROUNDS)
}
