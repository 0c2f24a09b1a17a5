//! Phase 1: answers to attacks, and standing orders (rulings 15 and 16).

use super::actor::{Actor, Done};

use crate::battle::Role;
use crate::games::galaxy2::campaign::empire::Force;
use crate::games::galaxy2::campaign::fault::{Fault, Limit, Warning};
use crate::games::galaxy2::campaign::order::{Choice, Matter};
use crate::games::galaxy2::campaign::tables::MAX_ITEMS;
use crate::games::galaxy2::campaign::world::Attack;
use crate::games::galaxy2::tables::Kind;
use crate::prelude::*;

impl Actor<'_, '_> {
    pub(super) fn choose(&mut self, choice: &Choice, standing: bool) -> Done {
        if let Some(force) = &choice.force {
            self.listed_force(force)?;
        }
        if let Some(refuge) = &choice.refuge {
            self.colony(refuge)?;
        }
        if matches!(choice.to, Matter::Defend | Matter::Withdraw) {
            self.check_answer(choice, standing)?;
        }
        if !standing {
            self.day.log.choices.push((self.me, choice.clone()));
            return Ok(());
        }
        let todays = self.empire().standing_orders.iter().rev().take(self.sheet.used.standing);
        let replaced: Vec<Choice> = todays.filter(|old| old.rivals(choice)).cloned().collect();
        self.sheet.used.standing = self.sheet.used.standing + 1 - replaced.len();
        for old in replaced {
            self.warn(Warning::Replaces(Box::new(old)));
        }
        let orders = &mut self.empire_mut().standing_orders;
        orders.retain(|old| !old.rivals(choice));
        if orders.len() >= MAX_ITEMS {
            return Err(Fault::OverLimit(Limit::StandingOrders));
        }
        orders.push(choice.clone());
        Ok(())
    }

    fn check_answer(&mut self, choice: &Choice, standing: bool) -> Done {
        if !choice.suits(Kind::Army) && !choice.suits(Kind::Fleet) {
            return Err(Fault::MixedPlan);
        }
        let force = choice.force.as_ref().and_then(|name| self.empire().force(name));
        let at = |attack: &&Attack| {
            attack.defender == self.me && choice.site.as_ref().is_none_or(|it| *it == attack.site)
        };
        let mut attacks = self.world().attacks.iter().filter(at).peekable();
        let is_attacked = attacks.peek().is_some();
        let answered =
            attacks.find(|attack| force.is_none_or(|force| force.is_at(attack.kind, &attack.site)));
        if let Some(force) = force
            && !standing
            && is_attacked
            && answered.is_none()
        {
            return Err(Fault::NotAttacked(force.name.clone()));
        }
        let strongest = || if standing { None } else { self.day.defenders(answered?).into_iter().next() };
        let fighter = force.or_else(strongest);
        if let Some(force) = fighter {
            self.check_plan(force, &choice.plan, Role::Defender)?;
        }
        let is_army = fighter.is_some_and(|force| force.kind == Kind::Army);
        let is_cornered = answered
            .zip(fighter)
            .is_some_and(|(attack, force)| self.day.refuge(self.me, force, Some(&attack.site)).is_none());
        let fleets_attack = self.world().attacks.iter().filter(at).any(|attack| attack.kind == Kind::Fleet);
        if answered.is_none() && !standing {
            self.warn(Warning::NoAttackWaits);
        } else if choice.to == Matter::Withdraw && is_army && (force.is_some() || !fleets_attack) {
            self.warn(Warning::ArmyMustFight);
        } else if choice.to == Matter::Withdraw && is_cornered {
            self.warn(Warning::Cornered);
        }
        Ok(())
    }

    /// Each waiting attack that has no answer, or answers that cannot all be followed.
    pub fn open_attacks(&self) -> Vec<Warning> {
        let day = &*self.day;
        let warning = |attack: &Attack| {
            let (defenders, site) = (day.defenders(attack), attack.site.clone());
            let strongest = defenders.first()?;
            let leaves = |forces: &[&Force]| {
                Some(day.answer_of(forces, attack, attack.kind == Kind::Army)?.to == Matter::Withdraw)
            };
            let Some(all_leave) = leaves(&defenders) else {
                let (force, plan) =
                    (strongest.name.clone(), strongest.even_plan(Role::Defender, self.numbers()));
                return Some(Warning::Unanswered { site, force, plan });
            };
            let differ = defenders.chunks(1).any(|one| leaves(one).unwrap_or(false) != all_leave);
            differ.then_some(Warning::AllOrNone { site, all_leave })
        };
        self.world().attacks.iter().filter(|attack| attack.defender == self.me).filter_map(warning).collect()
    }

    pub(super) fn clear_standing_orders(&mut self) -> Done {
        self.empire_mut().standing_orders.clear();
        Ok(())
    }
}
