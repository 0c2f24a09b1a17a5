//! A battle in English.

use super::fight::Throw;
use super::round::WHOLE;
use super::{Force, Kind, Step, Units};
use crate::battle::{Fought, Role, Sides, Winner};
use crate::games::hive::Hive;
use crate::games::hive::tables::Unit;
use crate::prelude::*;
use crate::text::document::Document;
use crate::text::words::{counted, joined};

/// What the two sides are called at the start of a sentence.
pub type Names = Sides<String>;

pub fn roles() -> Names {
    Sides::by_role(|role| format!("The {}", role.key()))
}

/// "8 armies, 2 cavalry and 1 airwing".
pub fn units(units: &Units) -> String {
    let parts = [
        (units.armies, Unit::Army, ""),
        (units.cavalry, Unit::Cavalry, ""),
        (units.airwings, Unit::Airwing, ""),
        (units.destroyers, Unit::Destroyer, ""),
        (units.loaded_transports, Unit::Transport, "loaded "),
        (units.empty_transports, Unit::Transport, "empty "),
    ];
    let mut named = Vec::new();
    for (count, unit, state) in parts {
        if count > 0 {
            named.push(format!(
                "{count} {state}{}",
                if count == 1 { unit.row().name } else { unit.row().plural }
            ));
        }
    }
    if named.is_empty() { "nothing".into() } else { Language::En.list(&named) }
}

/// In the wording that a side can be given in.
pub fn force(force: &Force) -> String {
    let mut text = units(&force.units());
    if let Some(directions) = force.directions.filter(|directions| *directions > 1) {
        text += &format!(" from {directions} directions");
    }
    if force.fortress {
        text += " in a fortress";
    }
    text
}

pub fn summary(fought: &Fought<Hive>, names: &Names) -> String {
    let kind = fought.battle.kind();
    let winner = match (fought.winner, kind) {
        (Winner::Attacker, _) => Role::Attacker,
        (Winner::Defender, _) => Role::Defender,
        (Winner::Draw, Kind::Land) => return "A draw: both sides die, and the hex keeps its owner.".into(),
        (Winner::Draw, Kind::Exploration) => {
            return "A draw: no loss counts, and both sides go back whole.".into();
        }
        (Winner::Draw, Kind::Naval) => {
            return "A draw: every destroyer sinks, and loaded transports escape.".into();
        }
        (Winner::Draw, _) => return "A draw: both sides die.".into(),
    };
    let rounds = match fought.steps.len() as u32 {
        0 => "without a fight".into(),
        rounds => format!("in {}", counted(rounds, "round", "rounds")),
    };
    let retreat = if kind == Kind::Exploration { " The loser goes back whole." } else { "" };
    format!("{} wins {rounds}, with {} left.{retreat}", names.of(winner), units(fought.survivors.of(winner)))
}

pub fn explain(fought: &Fought<Hive>, names: &Names, out: &mut Document) {
    let side = |role| {
        let own = fought.battle.force(role);
        let mut bonuses =
            own.bonuses_under(&fought.battle.house_rules.tables, fought.survivors.of(role).airwings).to_vec();
        bonuses.retain(|(_, bonus)| *bonus > 0 && fought.battle.kind().is_on_land());
        let terms = joined(bonuses.iter().map(|(cause, bonus)| format!("{cause} +{bonus}%")), ", ");
        let terms = if terms.is_empty() { terms } else { format!(" ({terms})") };
        format!("{}: {}{terms}.", names.of(role), force(own))
    };
    out.lines(Role::BOTH.map(side).into());
    let (mut round, mut air) = (0, false);
    for step in &fought.steps {
        (round, air) = (if air == step.air { round + 1 } else { 1 }, step.air);
        out.item(told_round(step, round, names));
    }
}

fn told_round(step: &Step, round: u32, names: &Names) -> String {
    let thrown = |role: Role| {
        let Throw { sides, roll, bonus, rounds_up, hits, .. } = *step.throw(role);
        let boost = u64::from(WHOLE) + u64::from(bonus);
        let score = u64::from(roll).saturating_mul(boost);
        let boosted = if bonus > 0 {
            format!(" × {} = {}", hundredths(boost), hundredths(score))
        } else {
            String::new()
        };
        let rounding = match score.checked_rem(u64::from(WHOLE) * u64::from(step.divisor)) {
            Some(0) => "is",
            _ if rounds_up => "rounds up to",
            _ => "rounds down to",
        };
        format!(
            "{} rolls {roll} on a d{sides}{boosted}; ÷ {} {rounding} {}.",
            names.of(role),
            step.divisor,
            counted(hits, "hit", "hits")
        )
    };
    let Step { attacker, defender, .. } = step;
    format!(
        "{} {round}, {} against {}. {} {} {}Losses: {} and {}.",
        if step.air { "Air round" } else { "Round" },
        attacker.fighters,
        defender.fighters,
        thrown(Role::Attacker),
        thrown(Role::Defender),
        if attacker.rounds_up && defender.rounds_up { "A standoff. " } else { "" },
        attacker.losses,
        defender.losses
    )
}

/// With no more decimals than it needs.
fn hundredths(number: u64) -> String {
    match (number / 100, number % 100) {
        (whole, 0) => whole.to_string(),
        (whole, part) if part % 10 == 0 => format!("{whole}.{}", part / 10),
        (whole, part) => format!("{whole}.{part:02}"),
    }
}
