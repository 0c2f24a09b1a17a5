//! What a draft leaves without an order.

use core::cmp::Reverse;

use super::{note, plan_of};
use crate::games::hive::Hive;
use crate::games::hive::battle::Units;
use crate::games::hive::campaign::map::Spot;
use crate::games::hive::campaign::order::Act;
use crate::games::hive::campaign::plan::Plan;
use crate::games::hive::campaign::words::idle_line;
use crate::games::hive::tables::{Building, UNITS, Unit};
use crate::prelude::*;
use crate::turns::{Draft, Note};

/// So many hexes have a line each; the others share one.
const MOST_STACKS: usize = 5;

pub enum Idle {
    /// Ruling 20: without the capitol they vanish.
    Credits {
        left: i64,
        vanish: bool,
    },
    FreeBase(Building),
    Bases(Vec<Spot>),
    Units(Spot, Units),
    OtherUnits(Vec<Spot>),
    Airwings(Vec<Spot>),
}

pub fn idle(draft: &Draft<Hive>) -> Vec<Note> {
    let plan = plan_of(draft);
    let has_order = |act| plan.deeds.iter().any(|deed| deed.act == act);
    let mut idle = Vec::new();
    if !has_order(Act::Bank(None)) {
        idle.extend(money(&plan));
    }
    let free_bases = [Building::MilitaryBase, Building::NavalBase].into_iter();
    idle.extend(free_bases.filter(|base| plan.is_due_free(*base)).map(Idle::FreeBase));
    if !has_order(Act::Hold(None)) {
        idle.extend(units(&plan));
    }
    let told = |idle: &Idle| match idle {
        Idle::Credits { .. } | Idle::FreeBase(_) => note(idle_line(idle), &[]),
        Idle::Units(hex, _) => note(idle_line(idle), &[*hex]),
        Idle::Bases(hexes) | Idle::OtherUnits(hexes) | Idle::Airwings(hexes) => note(idle_line(idle), hexes),
    };
    idle.iter().map(told).collect()
}

/// The credits that are neither spent nor banked, and the bases that could spend them.
fn money(plan: &Plan) -> Vec<Idle> {
    let left = plan.unbanked();
    if left == 0 {
        return Vec::new();
    }
    let is_busy =
        |hex: Spot| plan.deeds.iter().any(|deed| matches!(deed.act, Act::Buy { at, .. } if at == hex));
    let can_build = |hex: Spot| {
        UNITS.iter().any(|row| i64::from(plan.numbers.cost(row.id)) <= left && plan.can_produce(row.id, hex))
    };
    let provinces = plan.world.provinces_of(plan.player).map(|province| province.hex);
    let bases: Vec<Spot> = provinces.filter(|hex| can_build(*hex) && !is_busy(*hex)).collect();
    let credits = Idle::Credits { left, vanish: !plan.world.has_capitol(plan.player) };
    [credits].into_iter().chain((!bases.is_empty()).then_some(Idle::Bases(bases))).collect()
}

/// The largest stacks first.
fn units(plan: &Plan) -> Vec<Idle> {
    let mut stacks: Vec<Spot> = Spot::all().filter(|hex| plan.idle(*hex).next().is_some()).collect();
    stacks.sort_by_key(|hex| Reverse(plan.idle(*hex).count()));
    let others = if stacks.len() > MOST_STACKS + 1 { stacks.split_off(MOST_STACKS) } else { Vec::new() };
    let stack = |hex: Spot| {
        let mut units = Units::default();
        plan.idle(hex).for_each(|piece| *piece.slot(&mut units) += 1);
        Idle::Units(hex, units)
    };
    let is_grounded =
        |hex: &Spot| plan.field[*hex].iter().any(|piece| piece.unit == Unit::Airwing && piece.is_idle());
    let airwings: Vec<Spot> = Spot::all().filter(is_grounded).collect();
    let mut idle: Vec<Idle> = stacks.into_iter().map(stack).collect();
    idle.extend((!others.is_empty()).then_some(Idle::OtherUnits(others)));
    idle.extend((!airwings.is_empty()).then_some(Idle::Airwings(airwings)));
    idle
}
