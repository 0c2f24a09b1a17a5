//! The strong bot's answers to the morning's attacks, and its standing orders.

use super::Reason;
use super::strong::Strong;
use crate::battle::Role;
use crate::games::galaxy2::campaign::empire::Force;
use crate::games::galaxy2::campaign::order::{Choice, Matter, Order};
use crate::games::galaxy2::campaign::world::Attack;
use crate::games::galaxy2::house_rules::{BattleDay, Relief};
use crate::games::galaxy2::tables::Kind;
use crate::prelude::*;

/// With a smaller chance than this, in percent, a fleet declines the battle.
const WORTH_A_FIGHT: usize = 30;

impl Strong<'_, '_, '_> {
    pub fn answer_attacks(&mut self) {
        let mut attacks = self.actor.world().attacks.clone();
        attacks.retain(|attack| attack.defender == self.me);
        // One answer meets all the attacks of a kind at a planet, so it is made for the largest.
        attacks.sort_by_key(|it| {
            core::cmp::Reverse(self.enemy(it.attacker, &it.force).map(|enemy| enemy.likely))
        });
        for (index, attack) in attacks.iter().enumerate() {
            if !attacks
                .iter()
                .take(index)
                .any(|other| (&other.site, other.kind) == (&attack.site, attack.kind))
            {
                self.answer(attack);
            }
        }
    }

    fn answer(&mut self, attack: &Attack) {
        let Some(own) = self.actor.day.defenders(attack).first().copied().cloned() else { return };
        let Some(mut enemy) = self.enemy(attack.attacker, &attack.force).cloned() else { return };
        let (site, kind, size) = (attack.site.clone(), attack.kind, enemy.likely);
        enemy.force.battalions = size;
        let role = if own.blockading && self.blockader_attacks() { Role::Attacker } else { Role::Defender };
        let verdict = self.duel(&site, &own, &enemy, role);
        let here = |to| Choice { site: Some(site.clone()), ..Choice::new(to) };
        // A guess is no reason to leave the planet that all depends on.
        let is_last_stand = site == self.home && self.is_fragile() && enemy.seen.is_none();
        let refuge = self.actor.day.refuge(self.me, &own, Some(&site));
        if kind == Kind::Fleet
            && verdict.percent < WORTH_A_FIGHT
            && !is_last_stand
            && self.is_worth_saving(&own)
            && let Some(refuge) = refuge
        {
            let choice = Choice { refuge: Some(refuge.planet), ..here(Matter::Withdraw) };
            self.give(Order::Choose { choice, standing: false }, &Reason::Withdraws { site, enemy: size });
            return;
        }
        let is_mixed = verdict.plan.len() > 1;
        let choice = Choice { force: Some(own.name.clone()), plan: verdict.plan, ..here(Matter::Defend) };
        let reason = Reason::Defends { site, force: own.name, kind, enemy: size, is_mixed };
        self.give(Order::Choose { choice, standing: false }, &reason);
    }

    pub fn blockader_attacks(&self) -> bool {
        self.actor.day.state.house_rules.relief == Relief::Blockader
    }

    pub fn fights_at_once(&self) -> bool {
        self.actor.day.state.house_rules.battles == BattleDay::AtOnce
    }

    /// A force as small as a new one returns for nothing.
    fn is_worth_saving(&self, fleet: &Force) -> bool {
        let cargo = self.actor.empire().cargo(&fleet.name);
        cargo.into_iter().chain([fleet]).any(|force| !self.numbers.is_token(force))
    }

    /// Its two chief defenders get a plan each. Where that is all the answer there is, it is drawn anew every day.
    pub fn give_standing_orders(&mut self) {
        let mut ready = Vec::new();
        for own in self.main_fleet().into_iter().chain(self.garrison()) {
            let is_current = |order: &Choice| {
                let fits = if own.columns() == 1 {
                    order.plan.is_empty()
                } else {
                    order.plan.len() == own.columns() && !self.fights_at_once()
                };
                order.to == Matter::Defend && order.force.as_ref() == Some(&own.name) && fits
            };
            if self.actor.empire().standing_orders.iter().any(is_current) {
                continue;
            }
            let mut choice = Choice { force: Some(own.name.clone()), ..Choice::new(Matter::Defend) };
            if own.columns() > 1 {
                let Some(enemy) = self.largest(own.kind, &|_| true).cloned() else { continue };
                choice.plan = self.duel(&self.home.clone(), &own, &enemy, Role::Defender).plan;
            }
            if self.attempt(Order::Choose { choice, standing: true }) {
                ready.push(own.name);
            }
        }
        self.explain(&Reason::StandsReady(ready));
    }
}
