//! One column against the column it faces. This is the only copy of the combat rules: working a battle, the
//! bots and advice all come here.

use super::{Column, Force};
use crate::battle::tuning::Tunable;
use crate::battle::{Role, Sides};
use crate::games::galaxy2::house_rules::{AuraCancel, CasualtyFloor, Flank, HouseRules};
use crate::games::galaxy2::numbers::Numbers;
use crate::games::galaxy2::tables::{Special, Upgrade};
use crate::prelude::*;

/// The terms of a column's strength.
#[apply(record)]
#[derive(Copy, Default)]
#[serde(default)]
pub struct Strength {
    /// After losses before battle.
    pub battalions: i32,
    #[serde(skip_serializing_if = "is_default")]
    pub upgrade: i32,
    #[serde(skip_serializing_if = "is_default")]
    pub experience: i32,
    #[serde(skip_serializing_if = "is_default")]
    pub government: i32,
    #[serde(skip_serializing_if = "is_default")]
    pub population: i32,
    #[serde(skip_serializing_if = "is_default")]
    pub fortresses: i32,
    #[serde(skip_serializing_if = "is_default")]
    pub guns: i32,
    /// From its side's Artillery or Command Ships.
    #[serde(skip_serializing_if = "is_default")]
    pub aura: i32,
    #[serde(skip_serializing_if = "is_default")]
    pub flank: i32,
    pub total: i32,
}

/// The terms of a column's casualties.
#[apply(record)]
#[derive(Copy, Default)]
#[serde(default)]
pub struct Casualties {
    pub half: i32,
    /// The difference in strength: negative for the winner.
    pub margin: i32,
    /// What the house rule adds to bring the first two up to 0.
    #[serde(skip_serializing_if = "is_default")]
    pub floor: i32,
    /// From its own upgrade: negative.
    #[serde(skip_serializing_if = "is_default")]
    pub protection: i32,
    /// From the facing upgrade.
    #[serde(skip_serializing_if = "is_default")]
    pub extra: i32,
    /// From the enemy's Carriers.
    #[serde(skip_serializing_if = "is_default")]
    pub barrage: i32,
    /// Their sum, held between 0 and the column's size.
    pub total: u32,
}

/// What a whole force brings to each of its columns.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Support {
    /// The terms that no column changes.
    modifiers: Strength,
    pub aura: i32,
    /// The casualties that it adds to each enemy column.
    pub barrage: i32,
}

/// One side of a clash, before it.
#[derive(Debug, Clone, Copy)]
pub struct Entrant<'a> {
    pub column: Column,
    pub flank: i32,
    pub support: &'a Support,
}

/// One side of a clash, after it.
#[apply(record)]
#[derive(Copy)]
pub struct Fighter {
    /// As the plan placed them.
    pub battalions: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub upgrade: Option<Upgrade>,
    /// The facing upgrade cancelled its special.
    #[serde(default, skip_serializing_if = "is_default")]
    pub cancelled: bool,
    /// The facing upgrade negated its bonus.
    #[serde(default, skip_serializing_if = "is_default")]
    pub negated: bool,
    /// The flank bonus that reached it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub flank: i32,
    /// The facing upgrade negated that flank bonus.
    #[serde(default, skip_serializing_if = "is_default")]
    pub flank_negated: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub lost_before: u32,
    /// Absent when there was no fight.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub strength: Option<Strength>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub casualties: Option<Casualties>,
    pub left: u32,
}

#[derive(Debug, Clone, Copy)]
pub struct Clash {
    pub fighters: Sides<Fighter>,
    pub winner: Role,
    /// False only when both columns were wiped out before the fight.
    pub flanks: bool,
}

/// An upgrade's special in the standard tables, unless the facing upgrade cancels it.
pub fn special(own: Option<Upgrade>, facing: Option<Upgrade>) -> Option<Special> {
    special_under(own, facing, &Numbers::STANDARD)
}

fn special_under(own: Option<Upgrade>, facing: Option<Upgrade>, numbers: &Numbers) -> Option<Special> {
    let own = own?;
    match facing.map(|facing| numbers.special(facing)) {
        Some(Special::CancelsAny) => None,
        Some(Special::Cancels(target)) if target == own => None,
        _ => Some(numbers.special(own)),
    }
}

impl Support {
    /// A force's modifiers, without anything from its upgrades.
    pub(crate) fn of(force: &Force, numbers: &Numbers) -> Self {
        let modifiers = Strength {
            experience: numbers.experience(force.experience),
            government: numbers.government(force.government),
            population: force.population as i32 * numbers.bonuses.population,
            fortresses: force.fortresses as i32 * numbers.bonuses.fortress,
            guns: force.guns as i32 * numbers.bonuses.guns,
            ..Strength::default()
        };
        Self { modifiers, aura: 0, barrage: 0 }
    }

    /// Adds what one column's upgrade does for the whole force. It lasts the battle, even if that column dies.
    pub fn add(&mut self, own: Option<Upgrade>, facing: Option<Upgrade>, rules: &HouseRules) {
        let facing = if rules.aura_cancel == AuraCancel::Whole { facing } else { None };
        match special_under(own, facing, &rules.tables) {
            Some(Special::Aura(bonus)) => self.aura += bonus,
            Some(Special::Barrage(casualties)) => self.barrage += casualties,
            _ => {}
        }
    }
}

impl Fighter {
    pub fn unopposed(column: Column, flank: i32) -> Self {
        Self {
            battalions: column.battalions,
            upgrade: column.upgrade,
            cancelled: false,
            negated: false,
            flank,
            flank_negated: false,
            lost_before: 0,
            strength: None,
            casualties: None,
            left: column.battalions,
        }
    }

    /// The flank bonus that it keeps.
    fn kept_flank(&self) -> i32 {
        if self.flank_negated { 0 } else { self.flank }
    }

    fn special(&self, numbers: &Numbers) -> Option<Special> {
        if self.cancelled { None } else { self.upgrade.map(|upgrade| numbers.special(upgrade)) }
    }

    /// The flank bonus that reaches the next column inward of this side. Under `wing`, what came from further
    /// out goes on whatever happens here.
    pub(crate) fn flank_sent(&self, flanks: bool, rules: &HouseRules) -> i32 {
        let bonus = rules.tables.bonuses.flank;
        match (rules.flank, flanks) {
            (Flank::Rolling, true) => bonus + self.kept_flank(),
            (Flank::Adjacent, true) => bonus,
            (Flank::Wing, true) => bonus + self.flank,
            (Flank::Wing, false) => self.flank,
            (_, false) => 0,
        }
    }
}

pub fn clash(entrants: Sides<Entrant>, rules: &HouseRules) -> Clash {
    let mut fighters = Sides::by_role(|role| {
        meet(entrants.of(role), entrants.of(role.other()).column.upgrade, &rules.tables)
    });
    if fighters.attacker.left == 0 || fighters.defender.left == 0 {
        let winner = if fighters.attacker.left > 0 { Role::Attacker } else { Role::Defender };
        return Clash { fighters, winner, flanks: fighters.of(winner).left > 0 };
    }
    let strengths =
        Sides::by_role(|role| strength(fighters.of(role), entrants.of(role).support, role, rules));
    let winner =
        if strengths.attacker.total > strengths.defender.total { Role::Attacker } else { Role::Defender };
    let casualties = Sides::by_role(|role| {
        let enemy = role.other();
        let margin = strengths.of(enemy).total - strengths.of(role).total;
        let barrage = entrants.of(enemy).support.barrage;
        casualties(fighters.of(role), fighters.of(enemy), winner == enemy, margin, barrage, rules)
    });
    for role in Role::BOTH {
        let fighter = fighters.of_mut(role);
        fighter.strength = Some(*strengths.of(role));
        fighter.casualties = Some(*casualties.of(role));
        fighter.left -= casualties.of(role).total;
    }
    Clash { fighters, winner, flanks: true }
}

/// What the facing upgrade does to a column before the fight. Specials are cancelled first; only those that
/// are left negate anything.
fn meet(entrant: &Entrant, facing: Option<Upgrade>, numbers: &Numbers) -> Fighter {
    let own = entrant.column.upgrade;
    let mut fighter = Fighter::unopposed(entrant.column, entrant.flank);
    fighter.cancelled = own.is_some() && special_under(own, facing, numbers).is_none();
    match special_under(facing, own, numbers) {
        Some(Special::NegatesAnyBonus) => fighter.negated = own.is_some(),
        Some(Special::NegatesBonusOf(target)) => fighter.negated = own == Some(target),
        Some(Special::NegatesFlank) => fighter.flank_negated = entrant.flank > 0,
        Some(Special::StrikesFirst(losses)) => fighter.lost_before = losses.min(fighter.battalions),
        _ => {}
    }
    fighter.left -= fighter.lost_before;
    fighter
}

fn strength(fighter: &Fighter, support: &Support, role: Role, rules: &HouseRules) -> Strength {
    let bonus = fighter.upgrade.map_or(0, |upgrade| rules.tables.bonus(upgrade, role));
    let aura_lost_here = match fighter.upgrade.map(|upgrade| rules.tables.special(upgrade)) {
        Some(Special::Aura(bonus)) if fighter.cancelled && rules.aura_cancel == AuraCancel::Column => bonus,
        _ => 0,
    };
    let terms = Strength {
        battalions: fighter.left as i32,
        upgrade: if fighter.negated { 0 } else { bonus },
        aura: support.aura - aura_lost_here,
        flank: fighter.kept_flank(),
        ..support.modifiers
    };
    let modifiers = terms.experience + terms.government + terms.population + terms.fortresses + terms.guns;
    Strength { total: terms.battalions + terms.upgrade + modifiers + terms.aura + terms.flank, ..terms }
}

fn casualties(
    own: &Fighter,
    enemy: &Fighter,
    lost: bool,
    margin: i32,
    barrage: i32,
    rules: &HouseRules,
) -> Casualties {
    let half = own.left as i32 / 2;
    let floor = if rules.casualty_floor == CasualtyFloor::Twice { (-half - margin).max(0) } else { 0 };
    let protection = if let Some(Special::Protects(fewer)) = own.special(&rules.tables) { -fewer } else { 0 };
    let extra = match enemy.special(&rules.tables) {
        Some(Special::Punishes(more)) => more,
        Some(Special::Pursues(more)) if lost => more,
        _ => 0,
    };
    let total = (half + margin + floor + protection + extra + barrage).clamp(0, own.left as i32) as u32;
    Casualties { half, margin, floor, protection, extra, barrage, total }
}
