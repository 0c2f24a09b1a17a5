//! Gifts, exchanges and loans (rulings 18 and 20).

use super::actor::{Actor, Done};
use crate::base::limits;
use crate::games::galaxy2::campaign::empire::Planet;
use crate::games::galaxy2::campaign::event::Event;
use crate::games::galaxy2::campaign::fault::{Doubt, Fault, Limit, Warning};
use crate::games::galaxy2::campaign::mail::Part;
use crate::games::galaxy2::campaign::order::Good;
use crate::games::galaxy2::campaign::tables::{MAX_ITEMS, PlanetType, Resource};
use crate::games::galaxy2::campaign::words::goods as listed;
use crate::games::galaxy2::campaign::world::{Loan, Offer, World};
use crate::games::galaxy2::tables::{Government, Unique};
use crate::prelude::*;
use crate::text::{check_name, fold, same_name};
use crate::turns::PlayerId;

impl Actor<'_, '_> {
    pub(super) fn give(&mut self, to: PlayerId, goods: &[Good]) -> Done {
        self.check_rival(to)?;
        check_giving(self.world(), self.me, goods)?;
        if self.day.is_foreseen() {
            self.warn_of_taker(to, goods);
        } else if !self.day.holds(to) {
            let parcel = self.day.pack(to, goods);
            self.day.send(to, Part::Gift(parcel));
            return Ok(());
        } else if check_taking(self.world(), to, goods).is_err() {
            // The cause is the rival's secret.
            return Err(Fault::NotTaken { to, goods: goods.into() });
        }
        self.day.hand_over(self.me, to, goods);
        Ok(())
    }

    fn warn_of_taker(&mut self, to: PlayerId, goods: &[Good]) {
        if self.world().known_government(self.me, to) == Government::HiveMind
            && !goods.iter().all(is_resource)
        {
            self.warn(Warning::HiveMindTaker(to));
        } else if goods.iter().any(|good| matches!(good, Good::Technology(_))) {
            self.warn(Warning::TechnologyTaker(to));
        }
    }

    pub(super) fn offer(&mut self, to: PlayerId, gives: &[Good], wants: &[Good]) -> Done {
        self.check_rival(to)?;
        check_giving(self.world(), self.me, gives)?;
        check_taking(self.world(), self.me, wants)?;
        let (me, offers) = (self.me, &self.world().offers);
        if let Some(index) = offers.iter().position(|offer| offer.is(to, me, wants, gives)) {
            return self.exchange(index, gives, wants);
        }
        if offers.iter().filter(|offer| offer.from == me).count() >= MAX_ITEMS {
            return Err(Fault::OverLimit(Limit::Offers));
        }

        self.warn(Warning::AwaitsAnswer(to));
        let offer =
            Offer { day: self.day.state.turn, from: me, to, gives: gives.into(), wants: wants.into() };
        self.day.state.world.offers.push(offer.clone());
        self.day.tell(&[me, to], Event::Offered(offer));
        self.day.send(to, Part::Offer { gives: gives.into(), wants: wants.into() });
        Ok(())
    }

    fn exchange(&mut self, offer: usize, gives: &[Good], wants: &[Good]) -> Done {
        let Some(other) = self.world().offers.get(offer).map(|offer| offer.from) else { return Ok(()) };
        let world = self.world();
        if self.day.is_foreseen() {
            self.warn(Warning::AwaitsGoods(other));
            for name in
                wants.iter().filter_map(|good| if let Good::Planet(name) = good { Some(name) } else { None })
            {
                let stand_in = Planet { name: name.clone(), r#type: PlanetType::Desert, ..Planet::default() };
                self.day.state.world[other].uncolonized.push(stand_in);
                self.sheet.doubts.names.push((name.clone(), Doubt::Exchange));
            }
        } else if !self.day.holds(other) {
            self.day.accept_by_letter(offer);
            return Ok(());
        } else if !can_exchange(world, other, wants, gives) {
            return Err(Fault::NotKept(other));
        }
        self.day.state.world.offers.remove(offer);
        self.day.hand_over(self.me, other, gives);
        self.day.hand_over(other, self.me, wants);
        Ok(())
    }

    pub(super) fn accept_offer(&mut self, from: PlayerId) -> Done {
        let mut offers = self.world().offers.iter().filter(|offer| (offer.from, offer.to) == (from, self.me));
        match (offers.next().cloned(), offers.next()) {
            (Some(offer), None) => self.offer(from, &offer.wants, &offer.gives),
            (offer, _) => Err(Fault::NoOfferFrom { from, are_several: offer.is_some() }),
        }
    }

    pub(super) fn cancel_offer(&mut self, to: PlayerId) -> Done {
        let me = self.me;
        if !self.day.end_offers(&|offer| (offer.from, offer.to) == (me, to)) {
            return Err(Fault::NoOfferTo(to));
        }
        self.day.send(to, Part::OffersCancelled);
        Ok(())
    }

    pub(super) fn end_loan(&mut self, resource: Unique, with: Option<PlayerId>) -> Done {
        let partner = |loan: &Loan| {
            let mut pairs = [(loan.lender, loan.borrower), (loan.borrower, loan.lender)].into_iter();
            let (_, other) = pairs.find(|(one, _)| *one == self.me && loan.resource == resource)?;
            Some(other).filter(|other| with.is_none_or(|with| with == *other))
        };
        let loans = &self.world().loans;
        let Some((index, other)) =
            loans.iter().enumerate().find_map(|(index, loan)| Some((index, partner(loan)?)))
        else {
            return Err(Fault::NoLoan(resource));
        };
        if loans.iter().filter_map(partner).any(|partner| partner != other) {
            return Err(Fault::SeveralLoans { resource, with: other });
        }
        let loan = self.day.state.world.loans.remove(index);
        self.day.tell_loan_ended(loan);
        Ok(())
    }
}

impl Offer {
    /// Whether it has these terms, in any order and spelling.
    pub(crate) fn is(&self, from: PlayerId, to: PlayerId, gives: &[Good], wants: &[Good]) -> bool {
        (self.from, self.to) == (from, to) && alike(&self.gives, gives) && alike(&self.wants, wants)
    }
}

pub fn can_exchange(world: &World, player: PlayerId, gives: &[Good], takes: &[Good]) -> bool {
    check_giving(world, player, gives).and(check_taking(world, player, takes)).is_ok()
}

fn is_resource(good: &Good) -> bool {
    matches!(good, Good::Resource(..))
}

/// Whether two lists hold the same goods, in any order and spelling.
fn alike(a: &[Good], b: &[Good]) -> bool {
    let sorted = |goods: &[Good]| {
        let mut each: Vec<String> = goods.chunks(1).map(|good| fold(&listed(good))).collect();
        each.sort();
        each
    };
    sorted(a) == sorted(b)
}

fn check_tradable(world: &World, player: PlayerId, goods: &[Good]) -> Done {
    if goods.iter().any(|good| matches!(good, Good::Resource(Resource::Science, _))) {
        return Err(Fault::ScienceUntradable);
    }
    if world[player].government == Government::HiveMind && !goods.iter().all(is_resource) {
        return Err(Fault::HiveMindUntradable);
    }
    Ok(())
}

fn check_giving(world: &World, giver: PlayerId, goods: &[Good]) -> Done {
    check_tradable(world, giver, goods)?;
    let (empire, mut stock) = (&world[giver], world[giver].stock);
    for (index, good) in goods.iter().enumerate() {
        let earlier = goods
            .iter()
            .take(index)
            .filter(|earlier| alike(&[(*earlier).clone()], core::slice::from_ref(good)))
            .count();
        match good {
            Good::Resource(resource, amount) if *amount > stock[*resource] => {
                return Err(Fault::GivesTooMuch {
                    resource: *resource,
                    amount: *amount,
                    have: stock[*resource],
                });
            }
            Good::Resource(resource, amount) => stock.spend(*resource, *amount),
            Good::Planet(name) if empire.planet(name).is_some() => {
                return Err(Fault::ColonyUntradable(name.clone()));
            }
            Good::Planet(name)
                if earlier > 0 || !empire.uncolonized.iter().any(|it| same_name(&it.name, name)) =>
            {
                return Err(Fault::NoPlanetToGive(name.clone()));
            }
            Good::Technology(tech) if !empire.research.knows(*tech) => {
                return Err(Fault::NotResearched(*tech));
            }
            Good::Loan(resource)
                if world.unlent(giver).filter(|it| it.resource == Some(*resource)).count() <= earlier =>
            {
                let is_borrowed = world.uniques(giver).contains(resource);
                return Err(Fault::NothingToLend { resource: *resource, is_borrowed });
            }
            Good::Planet(_) | Good::Technology(_) | Good::Loan(_) => {}
        }
    }
    Ok(())
}

fn check_taking(world: &World, taker: PlayerId, goods: &[Good]) -> Done {
    check_tradable(world, taker, goods)?;
    let (mut research, mut stock) = (world[taker].research, world[taker].stock);
    for good in goods {
        match good {
            Good::Technology(tech) if research.next(tech.line()) != Some(*tech) => {
                return Err(Fault::CannotTake(*tech));
            }
            Good::Technology(tech) => research.set(*tech),
            Good::Resource(resource, amount) if *amount > limits::STOCK - stock[*resource] => {
                return Err(Fault::OverLimit(Limit::Stock(*resource)));
            }
            Good::Resource(resource, amount) => stock.gain(*resource, *amount),
            Good::Planet(name) => {
                check_name(name).map_err(|error| Fault::BadName { error, is_new: false })?;
            }
            Good::Loan(_) => {}
        }
    }
    Ok(())
}
