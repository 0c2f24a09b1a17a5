//! Gifts, exchanges, loans and recon, as their reader takes them.

use super::session::Session;
use crate::base::digest::Digest;
use crate::games::galaxy2::campaign::event::{Event, Tiding};
use crate::games::galaxy2::campaign::knowledge::{Finding, Intel};
use crate::games::galaxy2::campaign::mail::{Parcel, Part};
use crate::games::galaxy2::campaign::order::Good;
use crate::games::galaxy2::campaign::plan::{can_exchange, find};
use crate::games::galaxy2::campaign::world::{Loan, Offer};
use crate::prelude::*;
use crate::turns::PlayerId;

impl Session<'_, '_> {
    fn unpack(&mut self, from: PlayerId, parcel: Parcel) {
        let lent = self.day.state.world.loans.len();
        self.day.state.world[from].uncolonized = parcel.planets;
        self.day.hand_over(from, self.me, &parcel.goods);
        let world = &mut self.day.state.world;
        world[from] = Default::default();
        world.loans.iter_mut().skip(lent).zip(parcel.marks).for_each(|(loan, mark)| loan.mark = Some(mark));
        self.day.end_banned_loans(self.me);
    }

    pub fn take_gift(&mut self, from: PlayerId, parcel: Parcel) {
        match can_exchange(&self.day.state.world, self.me, &[], &parcel.goods) {
            true => self.unpack(from, parcel),
            false => self.day.send(from, Part::Returned(parcel)),
        }
    }

    /// The gift of an empire that has left the game since. Its loans have ended with it.
    pub fn inherit(&mut self, from: PlayerId, mut parcel: Parcel) {
        parcel.goods.retain(|good| !matches!(good, Good::Loan(_)));
        if !parcel.goods.is_empty() {
            self.take_gift(from, parcel);
        }
    }

    /// An empire that leaves acts on no more pages, so the gifts after the last that it `heard` come back.
    pub fn see_off(&mut self, player: PlayerId, heard: u32, resigns: bool) {
        let sent = self.peers.get(player.index()).map(|peer| peer.sent.clone()).unwrap_or_default();
        for part in sent.into_iter().skip(heard as usize).flat_map(|page| page.parts) {
            if let Part::Gift(parcel) = part {
                self.take_back(player, parcel);
            }
        }
        self.remove(player, if resigns { Event::Resigned(player) } else { Event::Eliminated(player) });
    }

    /// Goods that `to` did not take.
    pub fn take_back(&mut self, to: PlayerId, Parcel { goods, planets, marks }: Parcel) {
        let world = &mut self.day.state.world;
        world.loans.retain(|loan| loan.mark.is_none_or(|mark| !marks.contains(&mark)));
        let own = &mut world[self.me];
        for good in &goods {
            if let Good::Resource(resource, amount) = good {
                own.stock.gain(*resource, *amount);
            }
        }
        for mut planet in planets {
            planet.name = own.free_name(&planet.name);
            own.uncolonized.push(planet);
        }
        self.tell(Event::ByLetter(Tiding::Returned { from: self.me, to, goods }));
    }

    /// When two offers of one exchange cross, the empire that is first on the roster takes the other's up.
    pub fn note_offer(&mut self, from: PlayerId, day: u32, gives: Vec<Good>, wants: Vec<Good>) {
        let (me, offer) = (self.me, Offer { day, from, to: self.me, gives, wants });
        if day.saturating_add(1) < self.day.state.turn {
            return self.tell(Event::OfferEnded(offer));
        }
        self.tell(Event::Offered(offer.clone()));
        let world = &mut self.day.state.world;
        let crossed = world.offers.iter().position(|own| own.is(me, from, &offer.wants, &offer.gives));
        match crossed.filter(|_| me < from && can_exchange(world, me, &offer.wants, &offer.gives)) {
            Some(index) => {
                world.offers.splice(index..=index, [offer]);
                self.day.accept_by_letter(index);
            }
            None => world.offers.push(offer),
        }
    }

    pub fn cancel_offers(&mut self, from: PlayerId) {
        self.day.end_offers(&|offer| offer.from == from);
    }

    pub fn complete_exchange(&mut self, from: PlayerId, parcel: Parcel, wants: &[Good]) {
        let (me, world) = (self.me, &mut self.day.state.world);
        let standing = world.offers.iter().position(|own| own.is(me, from, wants, &parcel.goods));
        let Some(index) = standing.filter(|_| can_exchange(world, me, wants, &parcel.goods)) else {
            self.tell(Event::ByLetter(Tiding::Returned { from, to: me, goods: parcel.goods }));
            return self.day.send(from, Part::NotDelivered);
        };
        world.offers.remove(index);
        // The reader's copy of an offer that crossed this one.
        if let Some(crossed) =
            world.offers.iter().position(|it| me > from && it.is(from, me, &parcel.goods, wants))
        {
            world.offers.remove(crossed);
        }
        let own = self.day.pack(from, wants);
        self.unpack(from, parcel);
        self.day.send(from, Part::Delivered(own));
    }

    /// The other half of the oldest open exchange, which is taken whatever has changed since; or none.
    pub fn close_exchange(&mut self, from: PlayerId, delivered: Option<Parcel>) -> Result<()> {
        let Some(peer) = self.peers.get_mut(from.index()).filter(|peer| !peer.advanced.is_empty()) else {
            fail!(InvalidState, "It answers an exchange that is not open.");
        };
        let advanced = peer.advanced.remove(0);
        match delivered {
            Some(parcel) => self.unpack(from, parcel),
            None => self.take_back(from, advanced),
        }
        Ok(())
    }

    pub fn end_loan(&mut self, from: PlayerId, mark: &Digest) {
        let loans = &mut self.day.state.world.loans;
        let is_it =
            |loan: &Loan| loan.mark.as_ref() == Some(mark) && [loan.lender, loan.borrower].contains(&from);
        if let Some(index) = loans.iter().position(is_it) {
            let loan = loans.remove(index);
            self.day.tell_loan_ended(Loan { mark: None, ..loan });
        }
    }

    pub fn answer_spy(&mut self, spy: PlayerId, subject: Option<String>) {
        let found = find(&self.day.state.world, self.me, subject.as_deref());
        self.day.send(spy, Part::Intel(found));
        self.tell(Event::SpiedOn { spy, subject });
    }

    pub fn file_intel(&mut self, player: PlayerId, day: u32, found: Option<Finding>) -> Result<()> {
        let Some(peer) = self.peers.get_mut(player.index()).filter(|peer| !peer.spied.is_empty()) else {
            fail!(InvalidState, "It answers a recon that was not asked for.");
        };
        let (name, day) = (peer.spied.remove(0).unwrap_or_default(), day.min(self.day.state.turn));
        match found {
            Some(found) => self.day.file_intel(self.me, Intel { day, player, found }),
            None => self.tell(Event::ByLetter(Tiding::NotThere { owner: player, name })),
        }
        Ok(())
    }
}
