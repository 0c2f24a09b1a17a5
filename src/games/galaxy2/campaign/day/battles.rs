//! The battles of a day, and what they do to the forces (rulings 12, 15 and 23 to 25).

use core::mem::{swap, take};

use super::Day;
use crate::battle::{Role, Sides, Winner};
use crate::games::galaxy2::battle::fight::work;
use crate::games::galaxy2::battle::{Battle, Column, Survivor};
use crate::games::galaxy2::campaign::empire::{Force, Place, Site};
use crate::games::galaxy2::campaign::event::{Cause, Event};
use crate::games::galaxy2::campaign::knowledge::Happening;
use crate::games::galaxy2::campaign::order::Matter;
use crate::games::galaxy2::campaign::victory::shelter;
use crate::games::galaxy2::campaign::world::Attack;
use crate::games::galaxy2::house_rules::Relief;
use crate::games::galaxy2::tables::{Experience, Government, Kind, Upgrade};
use crate::prelude::*;
use crate::turns::PlayerId;

/// A force about to fight.
struct Combatant {
    owner: PlayerId,
    force: Force,
    plan: Vec<Column>,
}

impl Day<'_> {
    pub fn fight_battles(&mut self) {
        // One at a time, since a capture renames the sites of those still waiting.
        while !self.state.world.attacks.is_empty() {
            let attack = self.state.world.attacks.remove(0);
            self.fight(attack);
        }
        self.lift_broken_blockades();
    }

    pub fn fight(&mut self, attack: Attack) {
        let (empire, invasion) = (&self.state.world[attack.attacker], attack.kind == Kind::Army);
        let may_land = attack.site.owner == attack.defender && shelter(self.state, &attack.site).is_none();
        let attacker = empire
            .force(&attack.force)
            .filter(|force| empire.whereabouts(force) == Some(&attack.site) && (!invasion || may_land));
        let defenders = self.defenders(&attack);
        let (Some(attacker), Some(strongest)) = (attacker, defenders.first()) else {
            if invasion && attacker.is_some() {
                return self.capture(&attack);
            }
            return self.tell(&[attack.attacker, attack.defender], Event::Lapsed(attack.without_plan()));
        };
        let answer = self.answer(
            &attack,
            invasion || self.refuge(attack.defender, strongest, Some(&attack.site)).is_none(),
        );
        if answer.to == Matter::Withdraw {
            return self.withdraw(&attack, answer.refuge.as_deref());
        }
        let chosen =
            defenders.iter().find(|force| Some(&force.name) == answer.force.as_ref()).unwrap_or(strongest);
        let defender = Combatant { owner: attack.defender, force: (*chosen).clone(), plan: answer.plan };
        let attacker =
            Combatant { owner: attack.attacker, force: attacker.clone(), plan: attack.plan.clone() };
        self.join_battle(&attack, Sides { attacker, defender });
    }

    /// All the defender's fleets leave, each for its own refuge or else for `to`, and the attacker's plan is never shown.
    fn withdraw(&mut self, attack: &Attack, to: Option<&str>) {
        self.publish(Happening::Declined, attack.attacker, attack.defender, &attack.site);
        for fleet in self.state.world[attack.defender].force_names(&|it| it.is_at(Kind::Fleet, &attack.site))
        {
            let force = self.state.world[attack.defender].force(&fleet);
            let own = self.answer_of(force.as_slice(), attack, false).and_then(|it| it.refuge.as_deref());
            let to = own.or(to).map(|planet| Site::new(attack.defender, planet));
            match to.filter(|to| *to != attack.site && self.state.world.planet(to).is_some()) {
                Some(to) => self.station(attack.defender, &fleet, Place::At(to), Cause::Withdrew),
                None => self.retreat(attack.defender, &fleet, &attack.site, Cause::Withdrew),
            }
        }
        self.lift_broken_blockades();
    }

    fn join_battle(&mut self, attack: &Attack, mut sides: Sides<Combatant>) {
        let (world, site, house_rules) = (&self.state.world, &attack.site, self.state.house_rules);
        if sides.defender.force.blockading && house_rules.relief == Relief::Blockader {
            swap(&mut sides.attacker, &mut sides.defender);
        }
        let mut arrayed = Sides::by_role(|role| {
            let Combatant { owner, force, plan } = sides.of(role);
            let mut side = force.array(plan, role, self.shown_government(*owner), self.numbers());
            if *owner == site.owner
                && let Some(planet) = world.planet(site)
            {
                planet.support(&mut side, attack.kind, world.is_blockaded(site.owner, &site.planet));
            }
            side
        });
        // Both sides see the battle, so it holds only what fights in it (ruling 40).
        let reserves = Sides {
            attacker: take(&mut arrayed.attacker.reserve),
            defender: take(&mut arrayed.defender.reserve),
        };
        let Sides { attacker, defender } = arrayed;
        let fought = work(Battle { kind: Some(attack.kind), attacker, defender, house_rules });
        let winner = if fought.winner == Winner::Attacker { Role::Attacker } else { Role::Defender };
        let (survivors, won) = (fought.survivors.clone(), sides.of(winner).owner == attack.attacker);
        let what = match (attack.kind, won) {
            (Kind::Army, true) => Happening::ArmyWon,
            (Kind::Army, false) => Happening::ArmyBeaten,
            (Kind::Fleet, true) => Happening::FleetWon,
            (Kind::Fleet, false) => Happening::FleetBeaten,
        };
        self.publish(what, attack.attacker, attack.defender, site);
        let players = Sides::by_role(|role| sides.of(role).owner);
        let forces = Sides::by_role(|role| sides.of(role).force.name.clone());
        let event = Event::Battle { site: site.clone(), players, forces, fought: Box::new(fought) };
        self.tell(&[attack.attacker, attack.defender], event);

        for role in Role::BOTH {
            self.take_losses(sides.of(role), survivors.of(role), reserves.of(role), role != winner);
        }
        let captures = attack.kind == Kind::Army && won && survivors.of(winner).battalions > 0;
        if captures && self.defenders(attack).is_empty() {
            self.capture(attack);
        }
        self.lift_broken_blockades();
    }

    /// A government that fights as the default one does stays secret (ruling 40).
    fn shown_government(&self, player: PlayerId) -> Government {
        let (own, default) = (self.state.world[player].government, Government::default());
        if self.numbers().government(own) == self.numbers().government(default) { default } else { own }
    }

    fn take_losses(
        &mut self,
        Combatant { owner, force, .. }: &Combatant,
        left: &Survivor,
        reserve: &[Upgrade],
        beaten: bool,
    ) {
        self.log.fought.push((*owner, force.name.clone()));
        if left.battalions == 0 {
            return self.destroy(*owner, &force.name);
        }
        if let Some(own) = self.state.world[*owner].force_mut(&force.name) {
            (own.battalions, own.experience, own.upgrades) =
                (left.battalions, left.experience, left.upgrades.clone());
            own.upgrades.extend_from_slice(reserve);
        }
        // An invading army never left its fleet.
        if beaten && let Some(site) = force.site() {
            self.retreat(*owner, &force.name, site, Cause::Beaten);
        }
    }

    /// Sends a force to another planet of its owner. With none it is destroyed.
    pub fn retreat(&mut self, owner: PlayerId, name: &str, from: &Site, cause: Cause) {
        match self.state.world[owner].force(name).and_then(|force| self.refuge(owner, force, Some(from))) {
            Some(site) => self.station(owner, name, Place::At(site), cause),
            None => self.destroy(owner, name),
        }
    }

    pub fn station(&mut self, owner: PlayerId, name: &str, to: Place, cause: Cause) {
        if self.state.world[owner].force(name).is_none_or(|force| force.place == to) {
            return;
        }
        self.lift_blockade(owner, name);
        if let Some(force) = self.state.world[owner].force_mut(name) {
            force.place = to.clone();
        }
        self.tell(&[owner], Event::Moved { force: name.into(), to, cause });
    }

    /// Destroys a force and any army aboard. One that has its building waits to return.
    pub fn destroy(&mut self, owner: PlayerId, name: &str) {
        if let Some(army) = self.state.world[owner].cargo(name).map(|army| army.name.clone()) {
            self.destroy(owner, &army);
        }
        self.lift_blockade(owner, name);
        let empire = &mut self.state.world[owner];
        let Some(force) = empire.force_mut(name) else { return };
        if force.home.is_some() {
            (force.battalions, force.class, force.experience, force.upgrades) =
                (0, 1, Experience::Green, Vec::new());
            return self.station(owner, name, Place::Destroyed, Cause::Beaten);
        }
        empire.forces.retain(|force| force.name != name);
        empire.standing_orders.retain(|order| order.force.as_deref() != Some(name));
        self.tell(&[owner], Event::Gone(name.into()));
    }

    pub fn lift_blockade(&mut self, owner: PlayerId, name: &str) {
        let Some(fleet) = self.state.world[owner].force_mut(name).filter(|fleet| fleet.blockading) else {
            return;
        };
        fleet.blockading = false;
        if let Some(site) =
            fleet.site().cloned().filter(|site| !self.state.world.is_blockaded(site.owner, &site.planet))
        {
            self.publish(Happening::BlockadeEnded, owner, site.owner, &site);
        }
    }

    pub fn lift_blockades_of(&mut self, player: PlayerId) {
        for fleet in self.state.world[player].force_names(&|force| force.blockading) {
            self.lift_blockade(player, &fleet);
        }
    }

    /// Ends each blockade by too few squadrons or of a sheltered planet, and each under a fleet of the owner's that has no battle to fight first.
    pub fn lift_broken_blockades(&mut self) {
        let world = &self.state.world;
        let is_defended = |site: &Site| {
            world[site.owner].forces.iter().any(|fleet| {
                let is_its = |attack: &Attack| attack.attacker == site.owner && attack.force == fleet.name;
                fleet.is_at(Kind::Fleet, site) && !world.attacks.iter().any(is_its)
            })
        };
        let is_broken = |fleet: &Force| {
            fleet.site().is_some_and(|site| {
                is_defended(site)
                    || shelter(self.state, site).is_some()
                    || world.planet(site).is_some_and(|it| !self.numbers().can_blockade(fleet, it))
            })
        };
        let broken = world.forces().filter(|(_, force)| force.blockading && is_broken(force));
        for (owner, name) in broken.map(|(owner, force)| (owner, force.name.clone())).collect::<Vec<_>>() {
            self.lift_blockade(owner, &name);
        }
    }
}
