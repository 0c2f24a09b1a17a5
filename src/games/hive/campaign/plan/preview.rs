//! What a player is shown while writing orders.

use super::marks::{mark, marking};
use super::{Deed, Plan};
use crate::games::hive::Hive;
use crate::games::hive::battle::{Battle, Force, Kind};
use crate::games::hive::campaign::fault::{Doubt, Fault};
use crate::games::hive::campaign::map::Spot;
use crate::games::hive::campaign::order::Act;
use crate::games::hive::campaign::{grammar, words};
use crate::games::hive::tables::{Building, Unit};
use crate::orders::{Accepted, Budget, Read, Validation};
use crate::turns::{PlayerId, State};

/// The one resource of a budget.
pub const CREDITS: &str = "Credits";

pub fn validate(view: &State<Hive>, player: PlayerId, text: &str) -> Validation {
    let Read { orders, mut validation } = grammar::read(view, player, text);
    let mut plan = Plan::make(view, player, &orders, None);
    plan.field = plan.landed();
    let mut credits = view.world.nation(player).credits.into();
    let mut budget = Budget::new(&[CREDITS], "Treasury".into(), &[credits]);
    for Deed { order, act, cost, .. } in &plan.deeds {
        let Some(span) = orders.get(*order).map(|written| written.span) else { continue };
        let mut accepted = Accepted::new(span, words::reading(act, &view.players));
        credits -= cost;
        budget.record(accepted.reading.clone(), Some(span.line), &[credits]);
        accepted.markings.extend(marking(act));
        accepted.marks.extend(accepted.markings.iter().filter_map(mark));
        if let Some(target) = battlefield(act) {
            let doubt = plan.doubt_of_battle(act, target);
            validation.problems.extend(doubt.map(|doubt| words::problem(&Fault::Doubt(doubt), span, view)));
            if let Some((battle, holder)) = plan.battle_at(target) {
                accepted = accepted.with_battle::<Hive>(&battle).between(player, holder);
            }
        }
        validation.orders.push(accepted);
    }
    validation.problems.extend(plan.problems(&orders));
    Validation { budget, ..validation }
}

/// Where an attack or an airwing is sent to fight.
fn battlefield(act: &Act) -> Option<Spot> {
    match *act {
        Act::Move { route, attacks: true, .. } => Some(route.to),
        Act::Buy { into, attacks: true, .. } => Some(into),
        Act::Support { target, .. } => Some(target),
        _ => None,
    }
}

impl Plan<'_> {
    fn doubt_of_battle(&self, act: &Act, hex: Spot) -> Option<Doubt> {
        let sends = |kind: fn(Unit) -> bool| self.field.count(hex, self.player, &kind) > 0;
        if matches!(act, Act::Support { .. }) {
            let is_in_vain = !self.world.owns(self.player, hex) && !sends(Unit::is_land);
            return is_in_vain.then_some(Doubt::NoBattleToSupport(hex));
        }
        let is_guarded =
            self.world.fleets_at(hex).any(|fleet| fleet.owner != self.player && fleet.destroyers > 0);
        (is_guarded && !sends(|unit| unit == Unit::Destroyer)).then_some(Doubt::Unescorted(hex))
    }

    /// All that the nation sends to a hex, against what stands there now, and whose that is.
    fn battle_at(&self, hex: Spot) -> Option<(Battle, PlayerId)> {
        let attacker = self.field.force(hex, self.player, self.field.directions(hex, self.player));
        let mut defender = Force::default();
        let (kind, holder) = if let Some(fleet) = self.world.rival_fleet(self.player, hex) {
            (defender.destroyers, defender.loaded_transports) = (fleet.destroyers, fleet.cargo());
            defender.empty_transports = fleet.transports - fleet.cargo();
            (Kind::Naval, fleet.owner)
        } else {
            let province = self.world.province(hex).filter(|province| province.owner != self.player)?;
            (defender.armies, defender.cavalry) = (province.armies, province.cavalry);
            defender.fortress = self.world.serves_as(province.owner, hex, Building::Fortress);
            (Kind::Land, province.owner)
        };
        let mut battle = Battle::under(&self.state.house_rules, kind, attacker, defender);
        battle.check().ok().map(|()| (battle, holder))
    }
}
