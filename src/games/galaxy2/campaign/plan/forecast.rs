//! The battles that orders would lead to, as far as a view can tell.

use super::Actor;
use crate::battle::{Role, Sides};
use crate::games::galaxy2::battle::{Battle, Column};
use crate::games::galaxy2::campaign::empire::{Force, Planet, Site};
use crate::games::galaxy2::campaign::knowledge::Finding;
use crate::games::galaxy2::campaign::order::{Choice, Matter, Order};

use crate::games::galaxy2::campaign::world::Attack;
use crate::games::galaxy2::house_rules::Relief;
use crate::games::galaxy2::tables::Kind;
use crate::prelude::*;
use crate::turns::PlayerId;

/// A force with its owner and its plan.
pub type Contender<'a> = (PlayerId, &'a Force, &'a [Column]);

pub(super) struct Forecast {
    pub battle: Battle,
    /// The player's.
    pub role: Role,
    pub players: Sides<PlayerId>,
    /// The day on which recon saw the enemy.
    pub seen: Option<u32>,
}

impl Actor<'_, '_> {
    /// For the calculator: against what recon last saw, or else against a starting force.
    pub(super) fn foreseen_battle(&self, order: &Order) -> Option<Forecast> {
        match order {
            _ if !self.day.is_foreseen() || self.sheet.trial.is_some() => None,
            Order::Attack { force, site, plan } => {
                self.foreseen_attack(self.force(force).ok()?, site.as_ref(), plan)
            }
            Order::Choose { choice, standing: false } if choice.to == Matter::Defend => {
                let is_answered = |attack: &&Attack| {
                    attack.defender == self.me
                        && choice.suits(attack.kind)
                        && choice.site.as_ref().is_none_or(|site| *site == attack.site)
                };
                let mut attacks = self.world().attacks.iter().filter(is_answered);
                attacks.find_map(|attack| {
                    let (battle, _, role) = self.foreseen_defence(attack, choice)?;
                    let seen = self.last_seen(attack.attacker, &attack.force).map(|(day, _)| day);
                    let players = Sides::by_role(|side| if side == role { self.me } else { attack.attacker });
                    Some(Forecast { battle, role, players, seen })
                })
            }
            _ => None,
        }
    }

    /// For a force that recon has not seen.
    fn stand_in(&self, kind: Kind, site: &Site) -> Force {
        self.numbers().starting_force(String::new(), kind, site)
    }

    fn foreseen_attack(&self, force: &Force, site: Option<&Site>, plan: &[Column]) -> Option<Forecast> {
        let (site, kind) = (self.target(force, site).ok()?, force.kind);
        let rival = match kind {
            Kind::Army if site.owner == self.me => return None,
            Kind::Army => site.owner,
            Kind::Fleet => self.world().enemy_above(&site, self.me).map_or(site.owner, |enemy| enemy.owner),
        };
        let seen = self.seen_forces().rfind(|(_, owner, seen)| *owner == rival && seen.is_at(kind, &site));
        let enemy = seen.map_or_else(|| self.stand_in(kind, &site), |(.., seen)| seen.clone());
        let battle =
            self.battle_at(&site, Sides { attacker: (self.me, force, plan), defender: (rival, &enemy, &[]) });
        let players = Sides { attacker: self.me, defender: rival };
        Some(Forecast { battle, role: Role::Attacker, players, seen: seen.map(|(day, ..)| day) })
    }

    /// With the force that meets the attack, and the role in which it fights.
    pub fn foreseen_defence(&self, attack: &Attack, answer: &Choice) -> Option<(Battle, &Force, Role)> {
        let is_named = |force: &&Force| answer.force.as_ref().is_none_or(|name| *name == force.name);
        let force = self.day.defenders(attack).into_iter().find(is_named)?;
        let seen = self.last_seen(attack.attacker, &attack.force);
        let enemy = seen.map_or_else(|| self.stand_in(attack.kind, &attack.site), |(_, seen)| seen.clone());
        let (own, rival): (Contender, Contender) =
            ((self.me, force, &answer.plan), (attack.attacker, &enemy, &[]));
        let (sides, role) = match force.blockading && self.day.state.house_rules.relief == Relief::Blockader {
            true => (Sides { attacker: own, defender: rival }, Role::Attacker),
            false => (Sides { attacker: rival, defender: own }, Role::Defender),
        };
        Some((self.battle_at(&attack.site, sides), force, role))
    }

    pub fn battle_at(&self, site: &Site, sides: Sides<Contender>) -> Battle {
        let (world, kind) = (self.world(), sides.attacker.1.kind);
        let Sides { attacker, defender } = Sides::by_role(|role| {
            let (owner, force, plan) = *sides.of(role);
            let government = if owner == self.me {
                self.empire().government
            } else {
                world.known_government(self.me, owner)
            };
            let mut side = force.array(plan, role, government, self.numbers());
            if owner == site.owner
                && let Some(planet) = self.known_planet(site)
            {
                planet.support(&mut side, kind, world.is_blockaded(owner, &planet.name));
            }
            side
        });
        Battle { kind: Some(kind), attacker, defender, house_rules: self.day.state.house_rules }
    }

    fn known_planet(&self, site: &Site) -> Option<&Planet> {
        let seen = self.empire().recon.iter().rev().find_map(|intel| match &intel.found {
            Finding::Planet { planet, .. } if site.is(intel.player, &planet.name) => Some(planet),
            _ => None,
        });
        seen.or(self.world().planet(site))
    }

    /// The forces that recon has seen, each with the day and its owner, oldest first.
    pub fn seen_forces(&self) -> impl DoubleEndedIterator<Item = (u32, PlayerId, &Force)> {
        self.empire().recon.iter().filter_map(|intel| match &intel.found {
            Finding::Force(force) => Some((intel.day, intel.player, force)),
            _ => None,
        })
    }

    /// A rival's force as recon saw it, and on which day.
    pub fn last_seen(&self, rival: PlayerId, name: &str) -> Option<(u32, &Force)> {
        let is_it = |owner, force: &Force| owner == rival && force.name == name && force.battalions > 0;
        self.seen_forces().rfind(|(_, owner, force)| is_it(*owner, force)).map(|(day, _, force)| (day, force))
    }
}
