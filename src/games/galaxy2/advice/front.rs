//! A battle as a search sees it: one plan is fixed, and the other is chosen a column at a time.
//!
//! A column's result depends on the others in two ways only: through the flank bonuses that reach it, and through
//! the auras and barrages of the whole field. Both are packed into numbers here, so that searches can key on them.

use crate::battle::{Role, Sides};
use crate::games::galaxy2::battle::clash::{Entrant, Support};
use crate::games::galaxy2::battle::fight::{engage, inward, victor};
use crate::games::galaxy2::battle::{Column, Force};
use crate::games::galaxy2::house_rules::HouseRules;
use crate::games::galaxy2::tables::{Kind, MAX_COLUMNS, UPGRADES, Upgrade};
use crate::prelude::*;

/// The work of one clash, in the additions by which work is counted.
pub const CLASH_WORK: u64 = 200;

/// The columns wing by wing, each after those that can flank it.
const WINGS_FIRST: [u8; MAX_COLUMNS] = [5, 3, 4, 2, 1];

/// A force for which plans are made.
#[derive(Clone)]
pub struct Muster {
    pub battalions: u32,
    /// How many each of its plans has.
    pub columns: usize,
    /// Its modifiers and its upgrades, wherever they stand.
    pub force: Force,
}

pub struct Matchup {
    pub kind: Kind,
    pub rules: HouseRules,
    pub musters: Sides<Muster>,
}

impl Matchup {
    /// 2 where the field looks the same from either wing, else 1. Then a mix loses nothing by drawing each plan as
    /// often as its mirror image, so the two count as one.
    pub fn images(&self) -> usize {
        1 + usize::from(self.musters.attacker.columns % 2 == 1 && self.musters.defender.columns % 2 == 1)
    }
}

impl Muster {
    /// Each upgrade that it has, with the number of copies that a plan could use.
    pub fn stock(&self) -> Vec<(Upgrade, usize)> {
        let copies =
            |upgrade| self.force.upgrades().filter(|owned| *owned == upgrade).take(self.columns).count();
        UPGRADES.iter().map(|row| (row.id, copies(row.id))).filter(|(_, copies)| *copies > 0).collect()
    }

    /// The force with this plan, and its other upgrades in reserve.
    pub fn deployed(&self, plan: &[Column]) -> Force {
        let mut reserve: Vec<Upgrade> = self.force.upgrades().collect();
        for placed in plan.iter().filter_map(|column| column.upgrade) {
            if let Some(copy) = reserve.iter().position(|owned| *owned == placed) {
                reserve.remove(copy);
            }
        }
        Force { columns: plan.to_vec(), reserve, ..self.force.clone() }
    }
}

/// The attacker's aura and barrage, then the defender's, a byte each. Those of the columns add up to the field's.
pub type Lift = u32;

/// The attacker's flank bonus and the defender's, a byte each.
pub type FlankPair = u16;

/// The flank bonuses on their way inward.
#[derive(Clone, Copy, Default)]
pub struct Flanks {
    wing: FlankPair,
    centre: FlankPair,
}

impl Flanks {
    pub fn reaching(self, column: u8) -> FlankPair {
        if column == 1 { self.centre } else { self.wing }
    }

    pub fn after(self, column: u8, sent: FlankPair) -> Self {
        match inward(column) {
            Some(1) => Self { wing: 0, centre: self.centre + sent },
            Some(_) => Self { wing: sent, centre: self.centre },
            None => Self { wing: 0, centre: 0 },
        }
    }

    pub fn key(self) -> u32 {
        u32::from(self.wing) << 16 | u32::from(self.centre)
    }
}

/// What a column's result means for the rest of the battle.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Outcome {
    /// 1 if the chooser wins it, −1 if the enemy does, 0 if it is unopposed.
    pub lead: i8,
    pub sent: FlankPair,
    /// The chooser flanks from it. This holds from some number of battalions upward, and only then does the
    /// outcome change.
    pub carried: bool,
}

/// A column's result for the chooser, less the same for the enemy.
#[derive(Clone, Copy, Default)]
pub struct Balance {
    pub survivors: i32,
    pub upgrades_lost: i32,
}

pub struct Front<'a> {
    /// The side that chooses.
    pub role: Role,
    pub muster: &'a Muster,
    /// The numbers of the columns in which anybody stands, in the order of a search.
    pub order: Vec<u8>,
    /// The least lead in columns that wins the battle.
    pub lead_needed: i8,
    enemy: &'a [Column],
    rules: &'a HouseRules,
    modifiers: Sides<Support>,
}

impl<'a> Front<'a> {
    pub fn new(matchup: &'a Matchup, role: Role, enemy: &'a [Column]) -> Self {
        let muster = matchup.musters.of(role);
        let width = muster.columns.max(enemy.len());
        Self {
            role,
            muster,
            order: WINGS_FIRST.into_iter().filter(|column| usize::from(*column) <= width).collect(),
            lead_needed: i8::from(victor(Sides::default()) != role),
            enemy,
            rules: &matchup.rules,
            modifiers: Sides::by_role(|side| {
                Support::of(&matchup.musters.of(side).force, &matchup.rules.tables)
            }),
        }
    }

    /// Whether the chooser stands in this column.
    pub fn fills(&self, column: u8) -> bool {
        usize::from(column) <= self.muster.columns
    }

    /// What this column adds to the field's lift when the chooser puts `upgrade` there.
    pub fn lift(&self, column: u8, upgrade: Option<Upgrade>) -> Lift {
        let facing = self.enemy.get(usize::from(column) - 1).and_then(|facing| facing.upgrade);
        let Sides { attacker, defender } = Sides::by_role(|side| {
            let (own, other) = if side == self.role { (upgrade, facing) } else { (facing, upgrade) };
            let mut support = Support::default();
            support.add(own, other, self.rules);
            support
        });
        Lift::from_le_bytes(
            [attacker.aura, attacker.barrage, defender.aura, defender.barrage].map(|sum| sum as u8),
        )
    }

    /// Works one column, with `own` standing in it.
    pub fn work(&self, column: u8, own: Option<Column>, flanks: FlankPair, lift: Lift) -> (Outcome, Balance) {
        let byte = |packed: u32, index: u32| (packed >> (8 * index) & 0xff) as i32;
        let mut supports = self.modifiers;
        (supports.attacker.aura, supports.attacker.barrage) = (byte(lift, 0), byte(lift, 1));
        (supports.defender.aura, supports.defender.barrage) = (byte(lift, 2), byte(lift, 3));
        let entrants = Sides::by_role(|side| {
            let column = if side == self.role { own? } else { *self.enemy.get(usize::from(column) - 1)? };
            Some(Entrant { column, flank: byte(flanks.into(), side as u32), support: supports.of(side) })
        });
        let engagement = engage(entrants, self.rules);
        let mut balance = Balance::default();
        for (side, sign) in [(self.role, 1), (self.role.other(), -1)] {
            if let Some(fighter) = engagement.fighters.of(side) {
                balance.survivors += sign * fighter.left as i32;
                balance.upgrades_lost += sign * i32::from(fighter.left == 0 && fighter.upgrade.is_some());
            }
        }
        let lead = engagement.winner.map_or(0, |winner| if winner == self.role { 1 } else { -1 });
        let sent = (engagement.flanks.attacker | engagement.flanks.defender << 8) as FlankPair;
        (Outcome { lead, sent, carried: engagement.flanker == Some(self.role) }, balance)
    }
}
