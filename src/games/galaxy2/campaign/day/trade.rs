//! Goods change hands, and offers and loans end (rulings 18 and 20).

use super::Day;
use crate::games::galaxy2::campaign::event::Event;
use crate::games::galaxy2::campaign::mail::Part;
use crate::games::galaxy2::campaign::order::Good;
use crate::games::galaxy2::campaign::world::{Loan, Offer};
use crate::games::galaxy2::tables::Government;
use crate::prelude::*;
use crate::text::same_name;
use crate::turns::PlayerId;

impl Day<'_> {
    pub fn hand_over(&mut self, from: PlayerId, to: PlayerId, goods: &[Good]) {
        self.tell(&[from, to], Event::Gave { from, to, goods: goods.into() });
        for good in goods {
            let world = &mut self.state.world;
            match good {
                Good::Resource(resource, amount) => {
                    world[from].stock.spend(*resource, *amount);
                    world[to].stock.gain(*resource, *amount);
                }
                Good::Technology(tech) if world[to].research.knows(*tech) => {}
                Good::Technology(tech) => world[to].research.set(*tech),
                Good::Loan(resource) => {
                    let planet = world
                        .unlent(from)
                        .find(|it| it.resource == Some(*resource))
                        .map(|it| it.name.clone());
                    world.loans.push(Loan {
                        lender: from,
                        borrower: to,
                        resource: *resource,
                        planet,
                        mark: None,
                    });
                }
                Good::Planet(name) => self.hand_over_planet(from, to, name),
            }
        }
    }

    pub fn hand_over_planet(&mut self, from: PlayerId, to: PlayerId, name: &str) {
        let world = &mut self.state.world;
        let Some(index) = world[from].uncolonized.iter().position(|planet| same_name(&planet.name, name))
        else {
            return;
        };
        let mut planet = world[from].uncolonized.remove(index);
        planet.name = world[to].free_name(&planet.name);
        world[to].uncolonized.push(planet.clone());
        self.tell(&[to], Event::Received(planet));
    }

    /// Returns whether there were any.
    pub fn end_offers(&mut self, ends: &dyn Fn(&Offer) -> bool) -> bool {
        let ended: Vec<Offer> = self.state.world.offers.extract_if(.., |offer| ends(offer)).collect();
        let any = !ended.is_empty();
        ended.into_iter().for_each(|offer| self.tell(&[offer.from, offer.to], Event::OfferEnded(offer)));
        any
    }

    pub fn end_loans(&mut self, ends: &dyn Fn(&Loan) -> bool) {
        let ended: Vec<Loan> = self.state.world.loans.extract_if(.., |loan| ends(loan)).collect();
        ended.into_iter().for_each(|loan| self.tell_loan_ended(loan));
    }

    /// A Hive Mind neither lends nor borrows (ruling 41).
    pub fn end_banned_loans(&mut self, player: PlayerId) {
        if self.state.world[player].government == Government::HiveMind {
            self.end_loans(&|loan| loan.lender == player || loan.borrower == player);
        }
    }

    pub fn tell_loan_ended(&mut self, loan: Loan) {
        if let Some(mark) = loan.mark {
            self.send_between(loan.lender, loan.borrower, Part::LoanEnded(mark));
        }
        self.tell(&[loan.lender, loan.borrower], Event::LoanEnded(Loan { planet: None, mark: None, ..loan }));
    }
}
