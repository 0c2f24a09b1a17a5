//! What a day sends to other empires in a game by letter. In a refereed game nothing is sent.
//!
//! The rules write what a rival gains into that rival's empire, which in a view is empty. From there it is packed.

use core::mem::take;

use super::Day;
use crate::games::galaxy2::campaign::empire::Site;
use crate::games::galaxy2::campaign::event::{Event, Tiding};
use crate::games::galaxy2::campaign::knowledge::Happening;
use crate::games::galaxy2::campaign::mail::{Parcel, Part, Posted, Settlement, Step, seal_of};
use crate::games::galaxy2::campaign::order::Good;
use crate::games::galaxy2::campaign::world::{Attack, Sighting};
use crate::prelude::*;
use crate::turns::PlayerId;

impl Day<'_> {
    pub fn send(&mut self, to: PlayerId, part: Part) {
        if let Some(mail) = self.mail.as_mut().filter(|mail| mail.me != to) {
            mail.outbox.push((to, part));
        }
    }

    /// To whichever of the two is elsewhere.
    pub fn send_between(&mut self, one: PlayerId, other: PlayerId, part: Part) {
        self.send(if self.holds(one) { other } else { one }, part);
    }

    /// Takes goods from the empire, for a letter.
    pub fn pack(&mut self, to: PlayerId, goods: &[Good]) -> Parcel {
        let (lent, mut marks) = (self.state.world.loans.len(), Vec::new());
        if let Some(me) = self.mail.as_ref().map(|mail| mail.me) {
            self.hand_over(me, to, goods);
        }
        for loan in self.state.world.loans.iter_mut().skip(lent) {
            loan.mark = self.mail.as_mut().map(|mail| mail.fresh());
            marks.extend(loan.mark);
        }
        Parcel { goods: goods.into(), planets: take(&mut self.state.world[to]).uncolonized, marks }
    }

    /// Sends the empire's half of the offer at that index.
    pub fn accept_by_letter(&mut self, index: usize) {
        let offer = self.state.world.offers.remove(index);
        let parcel = self.pack(offer.from, &offer.wants);
        self.send(offer.from, Part::Accepted { parcel, wants: offer.gives });
    }

    /// The attack, with its plan under a seal if it is to travel.
    pub fn sealed(&mut self, attack: Attack) -> Attack {
        let in_strength = self.is_in_strength(&attack);
        let force = self.state.world[attack.attacker].force(&attack.force).and_then(|force| force.site());
        let left = force.filter(|site| site.owner == attack.attacker).map(|site| site.planet.clone());
        let posted = self.mail.as_mut().map(|mail| {
            let (salt, placed) = (mail.fresh(), attack.site.owner == mail.me);
            let (seal, step) = (seal_of(&salt, &attack.plan), Step::Sent { salt, defence: None });
            Box::new(Posted { seal, in_strength, placed, left, step })
        });
        Attack { posted, ..attack }
    }

    /// Ruling 43.
    pub fn is_in_strength(&self, attack: &Attack) -> bool {
        let force = self.state.world[attack.attacker].force(&attack.force);
        match &attack.posted {
            Some(posted) => posted.in_strength,
            None => force.is_some_and(|force| !self.numbers().is_token(force)),
        }
    }

    /// Sends an attack to the owner of its planet.
    pub fn dispatch(&mut self, attack: Attack) {
        self.send_attack(attack.site.owner, &attack);
        self.tell(&[attack.attacker], Event::ByLetter(Tiding::Dispatched(attack.without_plan())));
        self.state.world.attacks.push(attack);
    }

    fn send_attack(&mut self, to: PlayerId, attack: &Attack) {
        if let Some(&Posted { seal, in_strength, .. }) = attack.posted.as_deref() {
            self.send(to, Part::Attack { attack: attack.without_plan(), seal, in_strength });
        }
    }

    fn note(&mut self, attack: &Attack) {
        if let Some(seal) = attack.seal() {
            self.send(attack.attacker, Part::Noted { seal, defender: attack.defender });
        }
    }

    /// A battle at one of the empire's planets. The two who fight it write to each other from here on, and take
    /// their battles there in the order in which its owner heard of them.
    pub(super) fn post_battle(&mut self, attack: Attack) {
        if !self.holds(attack.defender) {
            let mut earlier = self.state.world.attacks.clone();
            earlier.retain(|it| it.attacker == attack.defender && it.site == attack.site);
            earlier.iter().chain([&attack]).for_each(|attack| self.note(attack));
            self.send_attack(attack.defender, &attack);
        }
        if self.holds(attack.attacker) || self.holds(attack.defender) {
            let declared = Event::ByLetter(Tiding::Declared(attack.without_plan()));
            self.tell(&[attack.attacker, attack.defender], declared);
            self.state.world.attacks.push(attack);
        }
    }

    pub fn settle(&mut self, attack: &Attack, how: Settlement) {
        if let Some(seal) = attack.seal() {
            self.send_between(attack.attacker, attack.defender, Part::Settled { seal, how });
        }
    }

    /// Sends a planet, which is now at `site`, to a captor who is elsewhere.
    pub(super) fn cede(&mut self, attack: &Attack, site: &Site) {
        if !self.holds(attack.attacker)
            && let Some(seal) = attack.seal()
            && let Some(planet) = take(&mut self.state.world[attack.attacker]).planets.pop()
        {
            let mut fleets = self.state.world.fleets_above(&|above| above == site);
            fleets.retain(|seen| seen.owner != attack.attacker);
            self.send(attack.attacker, Part::Ceded { seal, was: attack.site.planet.clone(), planet, fleets });
        }
    }

    pub fn tell_visitors_of_death(&mut self, site: &Site, blockader: PlayerId) {
        for seen in self.state.world.sightings.clone().into_iter().filter(|seen| seen.site == *site) {
            self.send(
                seen.owner,
                Part::NoPlanet { planet: site.planet.clone(), starved_by: Some(blockader) },
            );
        }
    }

    pub fn is_fought_over(&self, site: &Site) -> bool {
        self.state.world.attacks.iter().any(|attack| attack.site == *site && attack.is_joined())
    }

    /// Rivals' fleets leave, and their blockades end with that.
    pub fn lose_sight(&mut self, leaves: &dyn Fn(&Sighting) -> bool) {
        for seen in self.state.world.sightings.clone().iter().filter(|seen| leaves(seen)) {
            self.end_blockade(seen);
        }
        self.state.world.sightings.retain(|seen| !leaves(seen));
    }

    /// Of a rival's fleet.
    pub fn end_blockade(&mut self, seen: &Sighting) {
        let Some(fleet) = self.state.world.sightings.iter_mut().find(|it| *it == seen) else { return };
        let site = &seen.site;
        if take(&mut fleet.blockading) && !self.state.world.is_blockaded(site.owner, &site.planet) {
            self.publish(Happening::BlockadeEnded, seen.owner, site.owner, site);
        }
    }

    /// Ends the blockade of a rival's fleet that does not know it yet.
    pub fn break_blockade(&mut self, seen: &Sighting) {
        self.end_blockade(seen);
        let (planet, fleet) = (seen.site.planet.clone(), seen.fleet.clone());
        self.send(seen.owner, Part::Lifted { planet, fleet, began: true });
    }
}
