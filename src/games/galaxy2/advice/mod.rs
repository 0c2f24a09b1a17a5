//! Advice: the best reply to a known plan, and the mix of plans to draw from against a force known by recon.

mod curve;
mod front;
mod game;
mod judge;
mod memo;
mod mix;
mod plan_set;
mod pool;
mod question;
mod reply;
mod simplex;

pub use question::{Question, Side};

use super::Galaxy2;
use super::battle::text::write_plan;
use super::battle::{Battle, Column};
use crate::battle::advice::{Advisor, Meter, Progress};
use crate::battle::{BattleResult, DiceSource, Role, Sides, work_battle};
use crate::prelude::*;
use crate::text::words::counted;
use front::{Front, Matchup};

#[apply(output)]
#[serde(untagged)]
pub enum Advice {
    Reply(Box<Reply>),
    Mix(Mix),
}

/// The answer to a known plan.
#[apply(output)]
pub struct Reply {
    pub plan: Plan,
    /// The battle that the plan would fight.
    pub result: BattleResult<Galaxy2>,
    /// Whether the plan is proved to be the best.
    pub exact: bool,
    pub summary: String,
}

#[apply(output)]
#[cfg_attr(feature = "schema", schemars(rename = "AdvisedPlan"))]
pub struct Plan {
    pub columns: Vec<Column>,
}

/// The answer to a force whose plan is not known.
#[apply(output)]
pub struct Mix {
    /// The likeliest plan first.
    pub mix: Vec<WeightedPlan>,
    /// Against the enemy's best counter; in an estimate, against the best that was found.
    pub win_chance: f64,
    /// Whether it is proved that this mix wins so often and that no mix does better.
    pub exact: bool,
    pub summary: String,
}

#[apply(output)]
pub struct WeightedPlan {
    pub columns: Vec<Column>,
    /// The chance with which to draw it.
    pub weight: f64,
}

impl Advisor for Galaxy2 {
    type Question = Question;
    type Advice = Advice;

    fn advise(question: Question, language: Language, progress: Progress) -> Result<Advice> {
        let (matchup, enemy_plan) = question.read()?;
        let advice = match enemy_plan {
            Some(plan) => Advice::Reply(Box::new(answer_plan(&matchup, question.side, &plan, progress)?)),
            None => Advice::Mix(answer_force(&matchup, question.side, language, progress)),
        };
        progress(1.0);
        Ok(advice)
    }
}

fn answer_plan(matchup: &Matchup, role: Role, enemy: &[Column], progress: Progress) -> Result<Reply> {
    let meter = &mut Meter::new(reply::MOST_WORK, progress);
    let reply::Found { columns, wins, exact, .. } = reply::best(&Front::new(matchup, role, enemy), meter);
    let Sides { attacker, defender } =
        Sides::by_role(|side| matchup.musters.of(side).deployed(if side == role { &columns } else { enemy }));
    let battle = Battle { kind: Some(matchup.kind), attacker, defender, house_rules: matchup.rules };
    let result = work_battle::<Galaxy2>(battle, DiceSource::Rolls(Vec::new()), Language::En)?;
    let left = matchup.kind.counted(result.survivors.of(role).battalions);
    let enemy_left = result.survivors.of(role.other()).battalions;
    let verdict = match (wins, exact) {
        (true, true) => "The best plan wins",
        (true, false) => "The best plan found wins",
        (false, true) => "No plan wins. The best loses",
        (false, false) => "No winning plan was found, though there may be one. The best found loses",
    };
    let summary =
        format!("{verdict} with {left} left to the enemy's {enemy_left}: {}.", write_plan(&columns));
    Ok(Reply { plan: Plan { columns }, result, exact, summary })
}

fn answer_force(matchup: &Matchup, role: Role, language: Language, progress: Progress) -> Mix {
    let mix::Found { mut mix, chance, exact } = mix::best(matchup, role, progress);
    // Rounding lets a half read as 0.5.
    let chance = (chance * 1e12 + 0.5) as u64 as f64 / 1e12;
    mix.sort_by(|a, b| b.weight.total_cmp(&a.weight));
    let (percent, plans) = (language.percent(chance), counted(mix.len() as u32, "plan", "plans"));
    let how =
        if mix.len() == 1 { "This plan wins".into() } else { format!("Drawing from these {plans} wins") };
    let summary = match (exact, chance > 0.0) {
        (true, true) => {
            format!("{how} {percent} of the time against the enemy's best counter, and nothing does better.")
        }
        (false, true) => format!("{how} {} against the enemy's best counter.", estimated(chance, &percent)),
        (true, false) => {
            "The enemy has a plan that beats all of yours. This one does well against the others.".into()
        }
        (false, false) => {
            "No plan was found that stands a chance against the enemy's best, though there may be one.".into()
        }
    };
    Mix { mix, win_chance: chance, exact, summary }
}

/// How often, in words that claim no more than an estimate can.
fn estimated(chance: f64, percent: &str) -> String {
    match chance {
        ..0.001 => "hardly ever, by an estimate,".into(),
        0.999.. => "nearly always, by an estimate,".into(),
        _ => format!("an estimated {percent} of the time"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_estimate_claims_neither_a_bound_nor_a_certainty() {
        let worded = |chance| estimated(chance, &Language::En.percent(chance));
        assert_eq!([worded(1.0), worded(0.9999)], ["nearly always, by an estimate,"; 2]);
        assert_eq!(worded(0.0001), "hardly ever, by an estimate,");
        assert_eq!(worded(0.25), "an estimated 25% of the time");
    }
}
