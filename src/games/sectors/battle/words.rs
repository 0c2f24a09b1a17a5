//! A battle in words.

use super::{Fire, Force, Step, Survivor};
use crate::battle::{Fought, Role, Sides, Winner};
use crate::games::sectors::Sectors;
use crate::games::sectors::tables::{Class, Structure};
use crate::games::sectors::words::{self, Remark, Saying, lexicon, remark, say};
use crate::prelude::*;
use crate::text::document::Document;
use crate::text::words::{capitalized, joined};

/// What the sides are called where they are not players.
pub fn roles(language: Language) -> Sides<&'static str> {
    let [attacker, defender] = lexicon(language).roles;
    Sides { attacker, defender }
}

/// What threw some dice: the structure, or else the ships of a class.
pub fn unit(class: Class, structure: Option<Structure>, language: Language) -> &'static str {
    let words = lexicon(language);
    let [.., several] = class.of(words.ships);
    structure.map_or(several, |structure| words.bare_structure(structure))
}

/// A side's name at the start of a sentence. A player's name stays as it is spelt.
fn subject(names: &Sides<&str>, role: Role, language: Language) -> String {
    let name = *names.of(role);
    if name == *roles(language).of(role) { capitalized(name) } else { name.into() }
}

pub fn summary(fought: &Fought<Sectors>, names: &Sides<&str>, language: Language) -> String {
    let role = match fought.winner {
        Winner::Attacker => Role::Attacker,
        Winner::Defender => Role::Defender,
        Winner::Draw => return say(Saying::BothDied, language),
    };
    let left = fought.survivors.of(role);
    let left = words::force(left.ships(), left.structure, language);
    say(Saying::Won { side: &subject(names, role, language), left: &left }, language)
}

pub fn working(fought: &Fought<Sectors>, names: &Sides<&str>, language: Language, out: &mut Document) {
    let name = |role| subject(names, role, language);
    out.lines(
        Role::BOTH
            .map(|role| format!("{}: {}.", name(role), line_up(fought.battle.side(role), language)))
            .into(),
    );
    for round in fought.steps.chunk_by(|a, b| a.round == b.round) {
        let mut lines: Vec<String> =
            round.iter().take(1).map(|step| say(Saying::Round(step.round), language)).collect();
        for step in round {
            for role in Role::BOTH.into_iter().filter(|role| !fire_of(step, *role).rolls.is_empty()) {
                lines.push(format!(
                    "{}. {}: {}",
                    step.class.of(["I", "II", "III"]),
                    name(role),
                    shots(step, role, language)
                ));
            }
        }
        out.lines(lines);
    }
}

fn fire_of(step: &Step, role: Role) -> &Fire {
    if role == Role::Attacker { &step.attacker } else { &step.defender }
}

fn line_up(force: &Force, language: Language) -> String {
    let words = lexicon(language);
    let mut parts = vec![words::force(force.ships(), force.structure, language)];
    let useful = force.technologies.iter().filter(|technology| technology.in_battles());
    parts.extend(useful.map(|technology| words.technology(*technology).0.into()));
    parts.extend(force.moved.then(|| words.moved.into()));
    parts.join("; ")
}

/// "cruisers (5+) 2 6, post (5+) 1 5. 2 hits. The enemy is left with 1 frigate."
fn shots(step: &Step, role: Role, language: Language) -> String {
    let (own, enemy) = (fire_of(step, role), fire_of(step, role.other()));
    let rolls = own.rolls.iter().map(|roll| {
        format!(
            "{} ({}+) {}",
            unit(step.class, roll.structure, language),
            roll.hits_on,
            joined(&roll.dice, " ")
        )
    });
    let stopped = enemy.also_shielded.saturating_add(enemy.shielded.into());
    let hits = match stopped {
        0 | 1 => say(Saying::Hits { hits: own.hits, shielded: enemy.shielded }, language),
        _ => remark(Remark::ShieldsStop { hits: own.hits, stopped }, language),
    };
    let shots = format!("{}. {hits}", joined(rolls, ", "));
    if own.hits <= stopped {
        return shots;
    }
    let mut left = words::force(enemy.left.ships(), enemy.left.structure, language);
    if !is_default(&enemy.also_damaged) {
        let all = Survivor { destroyers: enemy.damaged, ..enemy.also_damaged };
        let damaged = words::force(all.ships(), all.structure, language);
        left = format!("{left} ({})", remark(Remark::Damaged(&damaged), language));
    } else if enemy.damaged > 0 {
        left = format!("{left} ({})", say(Saying::Damaged(enemy.damaged), language));
    }
    let is_gone = enemy.left.ships().is_empty() && enemy.left.structure.is_none();
    format!(
        "{shots} {}",
        say(if is_gone { Saying::EnemyDestroyed } else { Saying::EnemyLeft(&left) }, language)
    )
}
