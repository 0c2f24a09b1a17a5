//! A whole battle: its columns from 5 to 1, then the winner and what is left.

use super::clash::{Clash, Entrant, Fighter, Support, clash, special};
use super::{Battle, Force};
use crate::battle::{Fought, Role, Sides};
use crate::games::galaxy2::Galaxy2;
use crate::games::galaxy2::house_rules::HouseRules;
use crate::games::galaxy2::tables::{Experience, MAX_COLUMNS, Special, Upgrade};
use crate::prelude::*;

/// One column of the field. A side that has nobody there is absent.
#[apply(record)]
pub struct Step {
    pub column: u8,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub attacker: Option<Fighter>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub defender: Option<Fighter>,
    /// Absent in an unopposed column, which wins nothing.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub winner: Option<Role>,
    /// The flank bonuses that go inward from here.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub flanks: Vec<Flanking>,
}

#[apply(record)]
pub struct Flanking {
    pub side: Role,
    pub to: u8,
    pub bonus: i32,
}

#[apply(record)]
pub struct Survivor {
    pub battalions: u32,
    pub experience: Experience,
    /// In the order of the columns, then those that the plan left out.
    pub upgrades: Vec<Upgrade>,
}

impl Step {
    pub fn fighter(&self, role: Role) -> Option<&Fighter> {
        if role == Role::Attacker { self.attacker.as_ref() } else { self.defender.as_ref() }
    }

    /// Whether the facing Destroyer takes this side's upgrade, given who won the battle.
    pub fn upgrade_shot(&self, role: Role, winner: Role) -> bool {
        let upgrade = |role| self.fighter(role).and_then(|fighter| fighter.upgrade);
        winner != role && special(upgrade(role.other()), upgrade(role)) == Some(Special::DestroysUpgrade)
    }
}

/// The next column toward the centre, on the field 5 3 1 2 4.
pub fn inward(column: u8) -> Option<u8> {
    (column > 1).then(|| column.saturating_sub(2).max(1))
}

/// The attacker needs more columns than the defender.
pub fn victor(columns_won: Sides<u32>) -> Role {
    if columns_won.attacker > columns_won.defender { Role::Attacker } else { Role::Defender }
}

pub fn columns_won(steps: &[Step]) -> Sides<u32> {
    Sides::by_role(|role| steps.iter().filter(|step| step.winner == Some(role)).count() as u32)
}

/// Works a checked battle.
pub fn work(battle: Battle) -> Fought<Galaxy2> {
    let supports = Sides::by_role(|role| support(&battle, role));
    let mut steps: Vec<Step> = Vec::with_capacity(MAX_COLUMNS);
    for column in (1..=battle.attacker.columns.len().max(battle.defender.columns.len()) as u8).rev() {
        let flanks = Sides::by_role(|role| {
            let sent = steps.iter().flat_map(|step| &step.flanks);
            sent.filter(|flank| flank.side == role && flank.to == column).map(|flank| flank.bonus).sum()
        });
        steps.push(work_column(&battle, column, flanks, &supports));
    }
    let winner = victor(columns_won(&steps));
    let survivors = Sides::by_role(|role| survivor(battle.force(role), role, winner, &steps));
    Fought { battle, winner: winner.into(), survivors, steps }
}

fn support(battle: &Battle, role: Role) -> Support {
    let mut support = Support::of(battle.force(role), &battle.house_rules.tables);
    for (index, column) in battle.force(role).columns.iter().enumerate() {
        let facing = battle.force(role.other()).columns.get(index).and_then(|facing| facing.upgrade);
        support.add(column.upgrade, facing, &battle.house_rules);
    }
    support
}

fn work_column(battle: &Battle, column: u8, flanks: Sides<i32>, supports: &Sides<Support>) -> Step {
    let entrants = Sides::by_role(|role| {
        let column = *battle.force(role).columns.get(usize::from(column) - 1)?;
        Some(Entrant { column, flank: *flanks.of(role), support: supports.of(role) })
    });
    let Engagement { fighters, winner, flanks, .. } = engage(entrants, &battle.house_rules);
    let flanking = |side: Role| {
        Some(Flanking { side, to: inward(column)?, bonus: *flanks.of(side) }).filter(|flank| flank.bonus > 0)
    };
    Step {
        column,
        attacker: fighters.attacker,
        defender: fighters.defender,
        winner,
        flanks: Role::BOTH.into_iter().filter_map(flanking).collect(),
    }
}

/// What happens in one column of the field, whether one side or both stand there.
pub struct Engagement {
    pub fighters: Sides<Option<Fighter>>,
    pub winner: Option<Role>,
    /// The winner of a fight, if it has anybody to flank with.
    pub flanker: Option<Role>,
    /// The flank bonuses that go inward.
    pub flanks: Sides<i32>,
}

pub fn engage(entrants: Sides<Option<Entrant>>, rules: &HouseRules) -> Engagement {
    let (Some(attacker), Some(defender)) = (entrants.attacker, entrants.defender) else {
        let fighters = Sides::by_role(|role| {
            entrants.of(role).map(|alone| Fighter::unopposed(alone.column, alone.flank))
        });
        let flanks =
            Sides::by_role(|role| fighters.of(role).map_or(0, |alone| alone.flank_sent(true, rules)));
        return Engagement { fighters, winner: None, flanker: None, flanks };
    };
    let Clash { fighters, winner, flanks } = clash(Sides { attacker, defender }, rules);
    Engagement {
        flanks: Sides::by_role(|role| fighters.of(role).flank_sent(flanks && role == winner, rules)),
        fighters: Sides { attacker: Some(fighters.attacker), defender: Some(fighters.defender) },
        winner: Some(winner),
        flanker: flanks.then_some(winner),
    }
}

fn survivor(force: &Force, role: Role, winner: Role, steps: &[Step]) -> Survivor {
    let standing =
        || steps.iter().rev().filter_map(|step| Some((step, step.fighter(role).filter(|own| own.left > 0)?)));
    let battalions = standing().map(|(_, own)| own.left).sum();
    if battalions == 0 {
        return Survivor { battalions, experience: Experience::Green, upgrades: Vec::new() };
    }
    let kept =
        standing().filter(|(step, _)| !step.upgrade_shot(role, winner)).filter_map(|(_, own)| own.upgrade);
    Survivor {
        battalions,
        experience: if role == winner { force.experience.after_victory() } else { force.experience },
        upgrades: kept.chain(force.reserve.iter().copied()).collect(),
    }
}
