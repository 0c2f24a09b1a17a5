//! Advice in English. What rests on sampled battles is worded as an estimate.

use super::levy::Levy;
use super::search::Trial;
use crate::battle::odds::SAMPLED_MARGIN;
use crate::games::hive::battle::words::force;
use crate::prelude::*;
use crate::text::words::counted;

fn percent(chance: f64) -> String {
    Language::En.percent(chance)
}

fn chance_of(trial: &Trial) -> String {
    match trial.chance {
        chance if trial.exact => percent(chance),
        chance if chance > 1.0 - SAMPLED_MARGIN => format!("about {} or more", percent(1.0 - SAMPLED_MARGIN)),
        chance if chance < SAMPLED_MARGIN => format!("about {} or less", percent(SAMPLED_MARGIN)),
        chance => format!("about {}", percent(chance)),
    }
}

pub fn enough(wanted: f64, best: &Trial, exact: bool, levy: &Levy) -> String {
    let excess = levy.excess().map(|unit| {
        format!(" But no more than {} can be ordered into one battle.", unit.counted(levy.limit(unit)))
    });
    format!(
        "For {} you {} {}: {}, for a chance of {}.{}",
        percent(wanted),
        if exact { "need" } else { "need, by an estimate," },
        force(&best.force),
        counted(levy.cost(&best.force), "credit", "credits"),
        chance_of(best),
        excess.unwrap_or_default()
    )
}

/// `surrounding` is the `largest` force from the fewest directions that would do.
pub fn too_few(wanted: f64, largest: &Trial, surrounding: Option<&Trial>) -> String {
    let remedy = surrounding.map(|trial| {
        format!(
            " From {} directions it would have {}.",
            trial.force.directions.unwrap_or(1),
            chance_of(trial)
        )
    });
    format!(
        "{} force that can be ordered wins {} of the time. The largest, {}, has a chance of {}.{}",
        if largest.exact { "No" } else { "By an estimate, no" },
        percent(wanted),
        force(&largest.force),
        chance_of(largest),
        remedy.unwrap_or_default()
    )
}
