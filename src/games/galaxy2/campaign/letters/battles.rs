//! A battle in three letters: the attack with its plan sealed, the defence in the open, and the opening of the seal.
//! Each side then works the battle from the same two forces, and takes its own losses.

use super::session::Session;
use crate::base::digest::Digest;
use crate::battle::Role;
use crate::games::galaxy2::battle::Column;
use crate::games::galaxy2::campaign::day::Met;
use crate::games::galaxy2::campaign::empire::{Force, Place, Planet, Site};
use crate::games::galaxy2::campaign::event::{Cause, Event, Tiding};
use crate::games::galaxy2::campaign::fault::Action;
use crate::games::galaxy2::campaign::knowledge::Happening;
use crate::games::galaxy2::campaign::mail::{Arrayed, Part, Posted, Settlement, Step, seal_of};
use crate::games::galaxy2::campaign::plan::check_orbit;
use crate::games::galaxy2::campaign::world::{Attack, Sighting};
use crate::games::galaxy2::house_rules::{BattleDay, Relief};
use crate::games::galaxy2::tables::Kind;
use crate::prelude::*;
use crate::turns::PlayerId;

impl Attack {
    fn at_step(mut self, step: Step) -> Self {
        self.posted.iter_mut().for_each(|posted| posted.step = step.clone());
        self
    }
}

impl Session<'_, '_> {
    fn attacks(&mut self) -> &mut Vec<Attack> {
        &mut self.day.state.world.attacks
    }

    /// Takes the attack with that seal from the list, and says where it stood.
    fn pull(&mut self, seal: &Digest) -> Option<(usize, Attack)> {
        let index = self.attacks().iter().position(|attack| attack.seal().as_ref() == Some(seal))?;
        Some((index, self.attacks().remove(index)))
    }

    /// The own planets and forces that take no orders until a letter has come.
    pub fn waiting(&self) -> Vec<String> {
        let (world, mut names) = (&self.day.state.world, Vec::new());
        let own = &world[self.me];
        for attack in world.attacks.iter().filter(|attack| attack.step() != Some(&Step::Asked)) {
            let fights = |force: &Force| match attack.step() {
                _ if attack.attacker == self.me => force.name == attack.force,
                Some(Step::Shown(defence)) if defence.force == force.name => true,
                _ => force.is_at(attack.kind, &attack.site),
            };
            for force in own.forces.iter().filter(|force| fights(force)) {
                let carrier = if let Place::Aboard(fleet) = &force.place { Some(fleet) } else { None };
                let cargo = own.cargo(&force.name).map(|army| &army.name);
                names.extend([Some(&force.name), carrier, cargo].into_iter().flatten().cloned());
            }
            names.extend(
                (attack.kind == Kind::Army && attack.defender == self.me).then(|| attack.site.planet.clone()),
            );
        }
        names
    }

    pub fn answer_attacks(&mut self) {
        let posted = self.attacks().iter_mut().filter_map(|attack| attack.posted.as_mut());
        posted.filter(|posted| posted.step == Step::Asked).for_each(|posted| posted.step = Step::Answered);
    }

    /// An attack at one of the own planets, or from a planet's owner one on the own fleets above it.
    pub fn face(&mut self, from: PlayerId, attack: Attack, seal: Digest, in_strength: bool) -> Result<()> {
        let at_once = self.day.state.house_rules.battles == BattleDay::AtOnce;
        let step = if at_once { Step::Answered } else { Step::Asked };
        let posted = Some(Box::new(Posted { seal, in_strength, placed: true, left: None, step }));
        let (me, attack) = (self.me, Attack { posted, ..attack.without_plan() });
        let is_lawful = match attack.site.owner == me {
            true => attack.attacker == from,
            false => attack.site.owner == from && attack.kind == Kind::Fleet && attack.attacker != me,
        };
        if !is_lawful || attack.defender != me {
            fail!(
                InvalidState,
                "An attack comes from the attacker to the planet's owner, or from the owner."
            );
        }
        if attack.site.owner != me {
            if self.is_playing(attack.attacker) {
                self.tell(Event::ByLetter(Tiding::Declared(attack.without_plan())));
                self.attacks().push(attack);
            }
        } else if self.day.state.world.planet(&attack.site).is_none() {
            self.day.settle(&attack, Settlement::Astray);
            self.day.send(from, Part::NoPlanet { planet: attack.site.planet, starved_by: None });
        } else if attack.kind == Kind::Fleet {
            self.admit(attack.arrival());
            self.day.contest_orbit(attack);
        } else if self.may_land(&attack) {
            self.day.log.invaded.push(attack.site.clone());
            self.day.land(attack);
        } else {
            self.day.settle(&attack, Settlement::Lapsed);
        }
        Ok(())
    }

    fn may_land(&self, attack: &Attack) -> bool {
        let (state, site) = (&*self.day.state, &attack.site);
        let carrier = self.fleet_of(attack);
        carrier.is_some_and(|it| {
            check_orbit(state, it.owner, (&it.fleet, Some(site)), site, Action::Attack).is_ok()
        }) && !self.day.log.invaded.contains(site)
            && !state.world.attacks.iter().any(|open| open.kind == Kind::Army && open.site == *site)
    }

    /// The attacking fleet, or one that could carry the invader.
    fn fleet_of(&self, attack: &Attack) -> Option<&Sighting> {
        self.day.state.world.sightings.iter().find(|seen| {
            (seen.owner, &seen.site) == (attack.attacker, &attack.site)
                && (attack.kind == Kind::Army || seen.fleet == attack.force)
        })
    }

    pub fn place(&mut self, seal: &Digest, defender: PlayerId) {
        let Some((index, mut attack)) = self.pull(seal) else { return };
        let was_placed =
            attack.posted.as_mut().is_some_and(|posted| core::mem::replace(&mut posted.placed, true));
        if was_placed || attack.attacker != self.me {
            return self.attacks().insert(index, attack);
        }
        match self.is_playing(defender) {
            true => self.attacks().push(Attack { defender, ..attack }),
            false => self.day.tell_lapsed(&attack),
        }
    }

    /// Takes each battle as far as it goes without a letter.
    pub fn advance_battles(&mut self) {
        while let Some(index) = (0..self.day.state.world.attacks.len()).find(|index| self.can_advance(*index))
        {
            let attack = self.attacks().remove(index);
            match attack.step().cloned() {
                _ if self.has_lapsed(&attack) => self.day.tell_lapsed(&attack),
                Some(Step::Sent { salt, defence: Some(defence) }) => self.open(index, attack, salt, defence),
                _ => self.defend(index, attack),
            }
            self.day.lift_broken_blockades();
        }
    }

    fn has_lapsed(&self, attack: &Attack) -> bool {
        match attack.step() {
            Some(Step::Sent { .. }) => self.day.attacker_of(attack).is_none(),
            Some(Step::Asked | Step::Answered) if attack.site.owner == self.me => {
                self.fleet_of(attack).is_none()
            }
            _ => false,
        }
    }

    /// A force fights one battle at a time, and the battles at a planet are fought in their order.
    fn can_advance(&self, index: usize) -> bool {
        let attacks = &self.day.state.world.attacks;
        let Some(attack) = attacks.get(index) else { return false };
        let is_shown = |name: &str| {
            attacks.iter().any(|it| matches!(it.step(), Some(Step::Shown(defence)) if defence.force == name))
        };
        let is_before =
            |it: &Attack| it.site == attack.site && it.posted.as_ref().is_some_and(|it| it.placed);
        self.has_lapsed(attack)
            || match attack.step() {
                Some(Step::Sent { defence: Some(_), .. }) => {
                    let place = self.day.attacker_of(attack).map(|force| &force.place);
                    !is_shown(&attack.force)
                        && !matches!(place, Some(Place::Aboard(fleet)) if is_shown(fleet))
                }
                Some(Step::Answered) => {
                    !attacks.iter().take(index).any(is_before)
                        && !self.day.defenders(attack).iter().any(|force| is_shown(&force.name))
                }
                _ => false,
            }
    }

    fn defend(&mut self, index: usize, attack: Attack) {
        if let Met::Defence(defence) = self.day.meet(&attack)
            && let Some(seal) = attack.seal()
        {
            self.day.send(attack.attacker, Part::Defence { seal, defence: defence.clone() });
            self.attacks().insert(index, attack.at_step(Step::Shown(defence)));
        }
    }

    pub fn take_defence(&mut self, from: PlayerId, seal: Digest, defence: Arrayed) -> Result<()> {
        let Some((index, attack)) = self.pull(&seal) else {
            self.day.send(from, Part::Settled { seal, how: Settlement::Lapsed });
            return Ok(());
        };
        let Some(&Step::Sent { salt, defence: None }) = attack.step() else {
            fail!(InvalidState, "It answers an attack that has its answer.");
        };
        let may_turn = attack.kind == Kind::Fleet && self.day.state.house_rules.relief == Relief::Blockader;
        if defence.role == Role::Attacker && !may_turn {
            fail!(InvalidState, "Its defence counts itself as the attacker.");
        }
        defence.check(attack.kind)?;
        let attack = Attack { defender: from, ..attack }.at_step(Step::Sent { salt, defence: Some(defence) });
        self.attacks().insert(index, attack);
        Ok(())
    }

    fn open(&mut self, index: usize, attack: Attack, salt: Digest, defence: Arrayed) {
        let Some(force) = self.day.attacker_of(&attack) else { return };
        let assault = self.day.arrayed(self.me, force, &attack.plan, defence.role.other(), &attack);
        self.day.send(
            attack.defender,
            Part::Opening { salt, plan: attack.plan.clone(), assault: assault.clone() },
        );
        if self.day.join_battle(&attack, assault, defence) {
            let index = index.min(self.attacks().len());
            self.attacks().insert(index, attack.at_step(Step::Won));
        }
    }

    pub fn take_opening(
        &mut self,
        from: PlayerId,
        salt: &Digest,
        plan: &[Column],
        assault: Arrayed,
        has_crossed: bool,
    ) -> Result<()> {
        let opened =
            self.pull(&seal_of(salt, plan)).map(|(_, attack)| attack).filter(|it| it.attacker == from);
        let Some((attack, Step::Shown(defence))) =
            opened.and_then(|it| it.step().cloned().map(|step| (it, step)))
        else {
            fail!(SealBroken, "Its battle plan is not the one that was sealed.");
        };
        assault.check(attack.kind)?;
        if assault.role == defence.role || !self.follows(&assault, plan, &attack) {
            fail!(SealBroken, "Its force does not fight by the plan that was sealed.");
        }
        let defender = defence.force.clone();
        self.day.join_battle(&attack, assault, defence);
        let is_there =
            self.day.state.world[self.me].force(&defender).is_some_and(|it| it.site() == Some(&attack.site));
        if !is_there && !has_crossed {
            self.take_as_known(from, &attack.site, &defender);
        }
        Ok(())
    }

    /// An earlier battle can have cost the force something, and the plan is then fitted to it (ruling 39).
    fn follows(&self, assault: &Arrayed, plan: &[Column], attack: &Attack) -> bool {
        let side = &assault.side;
        let force = Force {
            battalions: side.battalions(),
            class: side.max_columns.unwrap_or_default(),
            upgrades: side.upgrades().collect(),
            ..Force::raised(String::new(), attack.kind, &attack.site)
        };
        let sealed: u32 = plan.iter().map(|column| column.battalions).sum();
        (1..=sealed).contains(&force.battalions)
            && force.class > 0
            && force.fit(plan, assault.role, self.day.numbers()) == side.columns
    }

    pub fn take_settlement(&mut self, seal: &Digest, how: Settlement) {
        let Some((_, attack)) = self.pull(seal) else { return };
        match how {
            Settlement::Unopposed => self.tell(Event::Arrived(attack.arrival())),
            Settlement::Declined => {
                self.day.publish(Happening::Declined, attack.attacker, attack.defender, &attack.site)
            }
            Settlement::Lapsed => self.tell(Event::Lapsed(attack.without_plan())),
            Settlement::Held => self.tell(Event::ByLetter(Tiding::Held(attack.site))),
            Settlement::Astray => self.turn_back(&attack),
        }
    }

    /// A fleet that has found no planet returns to the one that it left.
    fn turn_back(&mut self, attack: &Attack) {
        self.tell(Event::Lapsed(attack.without_plan()));
        let left = attack.posted.as_ref().and_then(|posted| posted.left.as_deref());
        let back = left.map(|planet| Site::new(self.me, planet));
        if let Some(back) = back.filter(|back| self.day.state.world.planet(back).is_some())
            && self.day.attacker_of(attack).is_some()
        {
            self.day.station(self.me, &attack.force, Place::At(back), Cause::PlanetGone);
        }
    }

    /// The planet is taken whatever has become of the army since.
    pub fn take_planet(
        &mut self,
        from: PlayerId,
        seal: &Digest,
        was: String,
        planet: Planet,
        fleets: Vec<Sighting>,
    ) {
        let (me, old, called) = (self.me, Site::new(from, &was), Site::new(self.me, &planet.name));
        let attack = self.pull(seal).map(|(_, attack)| attack);
        let invader =
            attack.filter(|it| it.attacker == me && it.site == old && self.day.attacker_of(it).is_some());
        self.day.state.world.sightings.retain(|seen| seen.site != old);
        self.with_planets(from, vec![Planet { name: was, ..planet }], |day| match &invader {
            Some(attack) => day.capture(attack),
            None => drop(day.transfer(&old, me)),
        });
        self.forget_berths(&old);
        let Some(site) = self.day.state.world[me].planets.last().map(|planet| Site::new(me, &planet.name))
        else {
            return;
        };
        let mut told = Vec::new();
        for seen in fleets
            .into_iter()
            .filter(|seen| seen.owner != me && self.is_playing(seen.owner))
            .collect::<Vec<_>>()
        {
            // The loser has called the planet by the name that it expected.
            let was = if seen.owner == from { &called } else { &old };
            if *was != site && !told.contains(&seen.owner) {
                told.push(seen.owner);
                self.day.send(seen.owner, Part::Passed { was: was.clone(), planet: site.planet.clone() });
            }
            self.admit(Sighting { site: site.clone(), blockading: false, ..seen });
        }
    }
}
