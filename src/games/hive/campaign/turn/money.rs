//! Gifts of money at the start of a turn, and income and plunder at its end.

use alloc::collections::VecDeque;

use super::Play;
use crate::base::limits::STOCK;
use crate::games::hive::campaign::event::{Account, Event, Gain, Handover, Transfer};
use crate::games::hive::campaign::order::Order;
use crate::games::hive::campaign::plan::{Plan, Settled};
use crate::games::hive::campaign::world::{Nation, World};
use crate::orders::{Read, Written};
use crate::prelude::*;
use crate::turns::PlayerId;

/// A nation while gifts are being paid.
struct Purse {
    /// What it may give away.
    credits: i64,
    /// What it still expects, by giver.
    expected: Vec<i64>,
    /// Its unpaid gifts, as they were written, each with its place among the orders.
    pledges: VecDeque<(usize, Transfer)>,
    settled: Settled,
}

impl Purse {
    fn first_affordable(&self) -> Option<usize> {
        self.pledges.iter().position(|(_, gift)| i64::from(gift.credits) <= self.credits)
    }
}

pub fn open(player: PlayerId, world: &World) -> Account {
    let before = world.nation(player).credits.into();
    Account { player, before, gifts: 0, spent: 0, income: 0, plunder: 0, lost: 0, after: 0 }
}

/// The account with what the nation ends on, unless it had nothing all turn.
pub fn close(account: Account, world: &World) -> Option<Event> {
    let after = world.nation(account.player).credits.into();
    let closed = Account { after, lost: account.lost + after - account.balance(), ..account };
    (closed != open(account.player, world) || !world.is_beaten(account.player))
        .then_some(Event::Account(closed))
}

impl Account {
    fn balance(&self) -> i64 {
        self.before + self.gifts + self.spent + self.income + self.plunder + self.lost
    }
}

impl Play<'_> {
    /// Ruling 12: a gift is paid once its giver has the credits, so a circle of empty purses pays nothing.
    pub(super) fn give_money(&mut self, read: &[Read<Order>]) -> Vec<Settled> {
        let nations = self.state.players.count();
        let mut purses = Vec::new();
        for (player, read) in self.state.players.ids().zip(read) {
            let settled = Settled { paid: Vec::new(), received: vec![0; nations] };
            let mut purse = Purse {
                credits: self.world.nation(player).credits.into(),
                expected: vec![0; nations],
                pledges: VecDeque::new(),
                settled,
            };
            for (index, order) in self.money_orders(player, &read.orders) {
                match order {
                    Order::Pay { to, credits } => {
                        purse.pledges.push_back((index, Transfer { player, other: to, credits }))
                    }
                    Order::Expect { from, credits } => purse
                        .expected
                        .iter_mut()
                        .skip(from.index())
                        .take(1)
                        .for_each(|sum| *sum += i64::from(credits)),
                    _ => {}
                }
            }
            purses.push(purse);
        }
        while self.pay_in_order(&mut purses) || self.pay_past_the_unaffordable(&mut purses) {}
        purses.iter_mut().for_each(|purse| purse.settled.paid.sort());
        purses.into_iter().map(|purse| purse.settled).collect()
    }

    /// Each nation pays its gifts up to the first that must wait. Returns whether any was paid.
    fn pay_in_order(&mut self, purses: &mut [Purse]) -> bool {
        let mut paid = false;
        for giver in 0..purses.len() {
            while purses.get(giver).and_then(Purse::first_affordable) == Some(0) {
                paid |= self.pay(purses, giver, 0).is_some();
            }
        }
        paid
    }

    /// All choose before any is paid, so that no nation's choice hangs on its place in the list.
    fn pay_past_the_unaffordable(&mut self, purses: &mut [Purse]) -> bool {
        let choices: Vec<Option<usize>> = purses.iter().map(Purse::first_affordable).collect();
        let mut paid = false;
        for (giver, choice) in choices.into_iter().enumerate() {
            paid |= choice.and_then(|pledge| self.pay(purses, giver, pledge)).is_some();
        }
        paid
    }

    /// The orders about money that validation accepts, each with its place among all.
    fn money_orders(&self, player: PlayerId, orders: &[Written<Order>]) -> Vec<(usize, Order)> {
        let is_money = |(_, written): &(usize, &Written<Order>)| {
            matches!(written.order, Order::Pay { .. } | Order::Expect { .. })
        };
        let (places, money): (Vec<usize>, Vec<Written<Order>>) = orders
            .iter()
            .enumerate()
            .filter(is_money)
            .map(|(index, written)| (index, written.clone()))
            .unzip();
        if money.is_empty() {
            return Vec::new();
        }
        let accepted = Plan::make(self.state, player, &money, None).deeds;
        accepted
            .iter()
            .filter_map(|deed| Some((*places.get(deed.order)?, money.get(deed.order)?.order.clone())))
            .collect()
    }

    fn pay(&mut self, purses: &mut [Purse], giver: usize, pledge: usize) -> Option<()> {
        let giver = purses.get_mut(giver)?;
        let (order, gift) = giver.pledges.remove(pledge)?;
        let credits = i64::from(gift.credits);
        giver.credits -= credits;
        giver.settled.paid.push(order);
        let receiver = purses.get_mut(gift.other.index())?;
        let expected = receiver.expected.get_mut(gift.player.index())?;
        receiver.credits += credits.min(*expected);
        *expected -= credits.min(*expected);
        *receiver.settled.received.get_mut(gift.player.index())? += credits;
        self.enter(gift.player, &|account| account.gifts -= credits);
        self.enter(gift.other, &|account| account.gifts += credits);
        self.events.push(Event::Paid(gift));
        Some(())
    }

    /// Ruling 20 says what a lost capitol does here.
    pub(super) fn collect_income(&mut self) {
        for account in &mut self.accounts {
            if !self.state.world.has_capitol(account.player) {
                account.lost = -account.balance();
            }
            account.income = self.world.income_under(self.numbers, account.player).into();
        }
        self.plunder();
        for account in &self.accounts {
            let credits = account.balance().clamp(0, STOCK.into()) as u32;
            self.world.set_nation(account.player, Nation { credits, ..self.world.nation(account.player) });
        }
    }

    /// A short treasury is shared in proportion. What a nation plunders this turn cannot be plundered from it.
    fn plunder(&mut self) {
        let treasuries: Vec<i64> = self.accounts.iter().map(Account::balance).collect();
        let claims: Vec<Transfer> =
            self.state.players.ids().filter_map(|player| self.claim(player)).collect();
        for claim in &claims {
            let on_offender = claims.iter().filter(|other| other.other == claim.other);
            let claimed: i64 = on_offender.map(|other| i64::from(other.credits)).sum();
            let treasury = treasuries.get(claim.other.index()).copied().unwrap_or(0);
            let credits = i64::from(claim.credits) * treasury.min(claimed) / claimed;
            if credits > 0 {
                self.enter(claim.player, &|account| account.plunder += credits);
                self.enter(claim.other, &|account| account.plunder -= credits);
                self.events.push(Event::Plundered(Transfer { credits: credits as u32, ..*claim }));
            }
        }
    }

    /// What a nation may plunder from the holder of its capitol, if it took any province of theirs.
    fn claim(&self, player: PlayerId) -> Option<Transfer> {
        let offender = self.state.world.offender(player)?;
        let is_revenge = |event: &&Event| match event {
            Event::Taken(taken @ Handover { cause: Gain::Conquest, .. }) => {
                (taken.player, taken.from) == (player, Some(offender))
            }
            _ => false,
        };
        let credits = self.numbers.plunder * self.events.iter().filter(is_revenge).count() as u32;
        (credits > 0).then_some(Transfer { player, other: offender, credits })
    }
}
