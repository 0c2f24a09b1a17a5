//! The battles of a day, and what they do to the forces (rulings 12, 15 and 23 to 25).

use core::mem::swap;

use super::Day;
use crate::battle::{Role, Sides, Winner};
use crate::games::galaxy2::battle::fight::work;
use crate::games::galaxy2::battle::{Battle, Column, Survivor};
use crate::games::galaxy2::campaign::empire::{Force, Place, Site};
use crate::games::galaxy2::campaign::event::{Cause, Event};
use crate::games::galaxy2::campaign::knowledge::Happening;
use crate::games::galaxy2::campaign::mail::{Arrayed, Settlement};
use crate::games::galaxy2::campaign::order::Matter;
use crate::games::galaxy2::campaign::victory::shelter;
use crate::games::galaxy2::campaign::world::Attack;
use crate::games::galaxy2::house_rules::{BattleDay, Relief};
use crate::games::galaxy2::tables::{Experience, Government, Kind};
use crate::prelude::*;
use crate::turns::PlayerId;

/// What an attack meets.
pub enum Met {
    Nobody,
    /// The fleets have declined the battle, and left.
    Retreat,
    Defence(Arrayed),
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

    /// Battles are fought in the morning, unless a house rule has them fought at once.
    fn declare_battle(&mut self, attack: Attack) {
        if self.mail.is_some() {
            return self.post_battle(attack);
        }
        if self.state.house_rules.battles == BattleDay::AtOnce {
            return self.fight(attack);
        }
        self.tell(&[attack.attacker, attack.defender], Event::Declared(attack.without_plan()));
        self.state.world.attacks.push(attack);
    }

    /// A fleet that has come into an orbit fights whoever holds it (ruling 37).
    pub fn contest_orbit(&mut self, attack: Attack) {
        match self.state.world.enemy_above(&attack.site, attack.attacker) {
            Some(enemy) => self.declare_battle(Attack { defender: enemy.owner, ..attack }),
            None => {
                self.tell(&[attack.attacker, attack.site.owner], Event::Arrived(attack.arrival()));
                self.settle(&attack, Settlement::Unopposed);
            }
        }
    }

    /// An army takes a planet at once if no other stands on it (ruling 24).
    pub fn land(&mut self, attack: Attack) {
        match self.defenders(&attack).is_empty() {
            true => self.capture(&attack),
            false => self.declare_battle(attack),
        }
    }

    fn fight(&mut self, attack: Attack) {
        let Some(force) = self.attacker_of(&attack).cloned() else { return self.tell_lapsed(&attack) };
        if let Met::Defence(defence) = self.meet(&attack) {
            let assault = self.arrayed(attack.attacker, &force, &attack.plan, defence.role.other(), &attack);
            self.join_battle(&attack, assault, defence);
        }
    }

    /// The attacking force, if it can still fight that battle.
    pub fn attacker_of(&self, attack: &Attack) -> Option<&Force> {
        let empire = &self.state.world[attack.attacker];
        let may_land = attack.site.owner == attack.defender && shelter(self.state, &attack.site).is_none();
        let is_there = |force: &&Force| empire.whereabouts(force) == Some(&attack.site);
        empire.force(&attack.force).filter(is_there).filter(|_| attack.kind == Kind::Fleet || may_land)
    }

    /// The defender's part. All that needs no battle is carried out.
    pub fn meet(&mut self, attack: &Attack) -> Met {
        let (defenders, invasion) = (self.defenders(attack), attack.kind == Kind::Army);
        let Some(strongest) = defenders.first() else {
            match invasion {
                true => self.capture(attack),
                false => self.tell_lapsed(attack),
            }
            return Met::Nobody;
        };
        let must_fight = invasion || self.refuge(attack.defender, strongest, Some(&attack.site)).is_none();
        let answer = self.answer(attack, must_fight);
        if answer.to == Matter::Withdraw {
            self.withdraw(attack, answer.refuge.as_deref());
            return Met::Retreat;
        }
        let chosen =
            defenders.iter().find(|force| Some(&force.name) == answer.force.as_ref()).unwrap_or(strongest);
        let is_turned = chosen.blockading && self.state.house_rules.relief == Relief::Blockader;
        let role = if is_turned { Role::Attacker } else { Role::Defender };
        Met::Defence(self.arrayed(attack.defender, chosen, &answer.plan, role, attack))
    }

    /// Both sides see the battle, so this holds only what fights in it (ruling 40).
    pub fn arrayed(
        &self,
        owner: PlayerId,
        force: &Force,
        plan: &[Column],
        role: Role,
        attack: &Attack,
    ) -> Arrayed {
        let (world, site) = (&self.state.world, &attack.site);
        let mut side = force.array(plan, role, self.shown_government(owner), self.numbers());
        side.reserve.clear();
        if owner == site.owner
            && let Some(planet) = world.planet(site)
        {
            planet.support(&mut side, attack.kind, world.is_blockaded(site.owner, &site.planet));
        }
        Arrayed { force: force.name.clone(), role, side }
    }

    /// All the defender's fleets leave, each for its own refuge or else for `to`, and the attacker's plan is never shown.
    fn withdraw(&mut self, attack: &Attack, to: Option<&str>) {
        self.publish(Happening::Declined, attack.attacker, attack.defender, &attack.site);
        self.settle(attack, Settlement::Declined);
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

    /// Returns whether an invader has won, and has battalions left to land.
    pub fn join_battle(&mut self, attack: &Attack, assault: Arrayed, defence: Arrayed) -> bool {
        let mut sides = Sides { attacker: (attack.attacker, assault), defender: (attack.defender, defence) };
        if sides.defender.1.role == Role::Attacker {
            swap(&mut sides.attacker, &mut sides.defender);
        }
        let Sides { attacker, defender } = Sides::by_role(|role| sides.of(role).1.side.clone());
        let (site, house_rules) = (&attack.site, self.state.house_rules);
        let fought = work(Battle { kind: Some(attack.kind), attacker, defender, house_rules });
        let winner = if fought.winner == Winner::Attacker { Role::Attacker } else { Role::Defender };
        let (survivors, won) = (fought.survivors.clone(), sides.of(winner).0 == attack.attacker);
        let what = match (attack.kind, won) {
            (Kind::Army, true) => Happening::ArmyWon,
            (Kind::Army, false) => Happening::ArmyBeaten,
            (Kind::Fleet, true) => Happening::FleetWon,
            (Kind::Fleet, false) => Happening::FleetBeaten,
        };
        self.publish(what, attack.attacker, attack.defender, site);
        let players = Sides::by_role(|role| sides.of(role).0);
        let forces = Sides::by_role(|role| sides.of(role).1.force.clone());
        let event = Event::Battle { site: site.clone(), players, forces, fought: Box::new(fought) };
        self.tell(&[attack.attacker, attack.defender], event);

        for role in Role::BOTH {
            let (owner, arrayed) = sides.of(role);
            self.take_losses(*owner, arrayed, survivors.of(role), (role != winner).then_some(site));
        }
        let lands = attack.kind == Kind::Army && won && survivors.of(winner).battalions > 0;
        if lands && self.holds(attack.defender) {
            match self.defenders(attack).is_empty() {
                true => self.capture(attack),
                false => self.settle(attack, Settlement::Held),
            }
        }
        self.lift_broken_blockades();
        lands
    }

    /// A government that fights as the default one does stays secret (ruling 40).
    fn shown_government(&self, player: PlayerId) -> Government {
        let (own, default) = (self.state.world[player].government, Government::default());
        if self.numbers().government(own) == self.numbers().government(default) { default } else { own }
    }

    /// `lost` is where the force was beaten, if it was.
    fn take_losses(&mut self, owner: PlayerId, arrayed: &Arrayed, left: &Survivor, lost: Option<&Site>) {
        let name = &arrayed.force;
        self.log.fought.push((owner, name.clone()));
        if !self.holds(owner) && (lost.is_some() || left.battalions == 0) {
            self.lose_sight(&|seen| seen.owner == owner && seen.fleet == *name);
        }
        // While a letter is on its way a force can be destroyed with its planet, and a new one take its name.
        let is_as_shown = |force: &&mut Force| force.battalions == arrayed.side.battalions();
        let Some(force) = self.state.world[owner].force_mut(name).filter(is_as_shown) else { return };
        if left.battalions == 0 {
            return self.destroy(owner, name);
        }
        let upgrades = [left.upgrades.clone(), force.reserve(&arrayed.side.columns)].concat();
        (force.battalions, force.experience, force.upgrades) = (left.battalions, left.experience, upgrades);
        // An invading army never left its fleet.
        if let Some(site) = lost.filter(|site| force.site() == Some(site)) {
            self.retreat(owner, name, site, Cause::Beaten);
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
        let is_open = |site: &Site| is_defended(site) || shelter(self.state, site).is_some();
        let is_broken = |fleet: &Force| {
            let is_too_large = |planet| !self.numbers().can_blockade(fleet.battalions, planet);
            fleet.site().is_some_and(|site| is_open(site) || world.planet(site).is_some_and(is_too_large))
        };
        let mut visitors = world.sightings.clone();
        visitors.retain(|seen| seen.blockading && self.holds(seen.site.owner) && is_open(&seen.site));
        let broken = world.forces().filter(|(_, force)| force.blockading && is_broken(force));
        for (owner, name) in broken.map(|(owner, force)| (owner, force.name.clone())).collect::<Vec<_>>() {
            self.lift_blockade(owner, &name);
        }
        visitors.iter().for_each(|seen| self.break_blockade(seen));
    }
}
