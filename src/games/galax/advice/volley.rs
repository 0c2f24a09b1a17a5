//! "What do I need?": the cheapest volley that destroys a ship with a wanted chance, and the best order of shots.

use serde_json::Value;

use super::Question;
use super::armoury::{Armoury, Load};
use crate::base::input;
use crate::games::galax::battle::odds::odds;
use crate::games::galax::battle::text::read_target;
use crate::games::galax::battle::{Battle, Shot, Target, Volley};
use crate::games::galax::numbers::Numbers;
use crate::games::galax::tables::{Sixths, Weapon, some};
use crate::prelude::*;
use crate::text::words::joined;

/// Chances that differ by less are the same but for rounding.
const ROUNDING: f64 = 1e-12;
/// The chart ends at this chance, unless more is wanted.
const CHART_ENDS: f64 = 0.995;

#[apply(output)]
#[non_exhaustive]
pub struct VolleyAdvice {
    /// Null if no weapon reaches.
    pub best: Option<Priced>,
    /// Null if only a nuke reaches.
    pub without_nukes: Option<Priced>,
    /// The best chance that each whole number of points buys, without nukes.
    pub chart: Vec<Point>,
    /// With an `attacker`.
    pub order: Option<Reordered>,
    pub summary: String,
}

#[apply(output)]
pub struct Priced {
    /// As a battle takes it.
    pub attacker: Volley,
    /// Such as "1 missile, then 1 nuke".
    pub text: String,
    /// Of the mounts and the rounds, such as "3⅙".
    pub cost: String,
    pub cost_sixths: i64,
    pub chance: f64,
}

#[apply(output)]
pub struct Point {
    pub points: i64,
    pub chance: f64,
}

#[apply(output)]
pub struct Reordered {
    pub attacker: Volley,
    pub chance: f64,
    /// If not, `attacker` is the volley as it was given.
    pub is_better: bool,
    pub summary: String,
}

pub fn advise(question: &Question) -> Result<VolleyAdvice> {
    let (battle, wanted) = (battle(question)?, question.chance.unwrap_or(0.9));
    if !(wanted > 0.0 && wanted <= 1.0) {
        return Err(Error::of(
            ErrorCode::OutOfRange,
            "Give a chance above 0 and up to 1, such as 0.9.".into(),
        )
        .at("chance"));
    }
    let first = battle.attacker.shots.first();
    let range = question.range.or(first.map(|shot| shot.range)).unwrap_or(1);
    let fighter = question.fighter.or(first.map(|shot| shot.fighter)).unwrap_or(false);
    let armoury = Armoury::new(&battle.defender, range, fighter, &battle.house_rules.tables);
    let (all, plain) = (armoury.frontier(), armoury.without_nukes().frontier());
    let cheapest =
        |loads: &[(Load, f64)]| loads.iter().find(|(_, chance)| chance + ROUNDING >= wanted).map(priced);
    let best = cheapest(&all);
    Ok(VolleyAdvice {
        summary: summary(best.as_ref(), &battle.defender, range, fighter),
        best,
        without_nukes: cheapest(&plain),
        chart: chart(&plain, wanted),
        order: question.attacker.is_some().then(|| reordered(&battle)),
    })
}

fn battle(Question { attacker, defender, house_rules, .. }: &Question) -> Result<Battle> {
    let defender = match defender {
        None => Err(Error::of(ErrorCode::MissingKey, "Give the defender: the ship to destroy.".into())),
        Some(Value::String(text)) => read_target(text, &house_rules.tables),
        Some(object) => input::read(object),
    };
    let attacker = match attacker {
        None => Ok(Volley { shots: Vec::new() }),
        Some(Value::String(text)) => text.parse(),
        Some(object) => input::read(object),
    };
    let mut battle = Battle::under(house_rules, attacker.at("attacker")?.shots, defender.at("defender")?);
    battle.check().map(|()| battle)
}

fn chart(frontier: &[(Load, f64)], wanted: f64) -> Vec<Point> {
    let mut chart: Vec<Point> = Vec::new();
    for &(ref load, chance) in frontier {
        let points = (load.cost + 5) / 6;
        chart.pop_if(|last| last.points == points);
        chart.push(Point { points, chance });
        if chance >= wanted.max(CHART_ENDS) {
            break;
        }
    }
    chart
}

fn priced((load, chance): &(Load, f64)) -> Priced {
    let mut shots = load.shots.clone();
    // Only missiles and nukes meet the same shields, so only their order matters.
    shots.sort_by_key(|shot| shot.weapon.row().stopped_by);
    let (text, cost) = (told(&shots), Sixths(load.cost).to_string());
    Priced { attacker: Volley { shots }, text, cost, cost_sixths: load.cost, chance: *chance }
}

/// "2 lasers, then 1 missile", with ranges if they differ.
fn told(shots: &[Shot]) -> String {
    let is_alike = shots.iter().zip(shots.iter().skip(1)).all(|(one, next)| one.range == next.range);
    let salvo = |salvo: &[Shot]| {
        let Shot { weapon, range, .. } = salvo.first()?;
        let range = if is_alike { String::new() } else { format!(" at range {range}") };
        Some(some(salvo.len() as u32, weapon.name()) + &range)
    };
    joined(shots.chunk_by(Shot::eq).filter_map(salvo), ", then ")
}

fn summary(best: Option<&Priced>, target: &Target, range: u32, fighter: bool) -> String {
    let whose = if fighter { "fighter's " } else { "" };
    let Some(Priced { text, cost, cost_sixths, chance, .. }) = best else {
        return format!("No {whose}weapon reaches range {range}.");
    };
    let (hull, chance) = (target.hull.name(), Language::En.percent(*chance));
    let points = if (1..=6).contains(cost_sixths) { "point" } else { "points" };
    format!(
        "The cheapest volley at range {range} is {text}. It costs {cost} {points}, and destroys the {hull} {chance} of the time."
    )
}

/// A shield stops the first shot that it can, so the weakest go first.
fn reordered(battle: &Battle) -> Reordered {
    let mut sorted = battle.clone();
    sorted.attacker.shots.sort_by_key(|shot| strength(*shot, &battle.house_rules.tables));
    let (before, after) = (odds(battle), odds(&sorted));
    let gain = before.expected.defender - after.expected.defender;
    if gain <= ROUNDING {
        let summary = "No other order of your shots does more.".into();
        return Reordered {
            attacker: battle.attacker.clone(),
            chance: before.attacker,
            is_better: false,
            summary,
        };
    }
    let [was, now] = [before.attacker, after.attacker].map(|chance| Language::En.percent(chance));
    let effect = match was == now {
        true => format!("it loses {gain:.1} more hits on average"),
        false => format!("they destroy it {now} of the time, not {was}"),
    };
    let summary = format!(
        "Spend your weakest shots on the shields. Fire {}, and {effect}.",
        told(&sorted.attacker.shots)
    );
    Reordered { attacker: sorted.attacker, chance: after.attacker, is_better: true, summary }
}

fn strength(Shot { weapon, range, fighter }: Shot, numbers: &Numbers) -> (u32, Weapon) {
    let dice = numbers.band(weapon, range, fighter).map_or(0, |band| band.dice);
    (if dice == 0 { u32::MAX } else { dice }, weapon)
}
