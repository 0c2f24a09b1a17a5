//! The orders that a draft has room for. Each is found by playing the draft's plan with it.

use super::grammar::form_id;
use super::order::{Order, Selection};
use super::plan::{Trial, loose_mark};
use super::words::{self, phrases};
use crate::base::data::id_of;
use crate::base::limits::STOCK;
use crate::games::sectors::Sectors;
use crate::games::sectors::sector::Sector;
use crate::games::sectors::tables::{Class, MAX_SHIPS, Planet, Resource, Ships, Technology};
use crate::orders::{Amount, Cost, Offer};
use crate::prelude::*;
use crate::turns::Draft;

struct Offers<'a> {
    trial: Trial<'a>,
    language: Language,
    found: Vec<Offer>,
}

pub fn offers(draft: &Draft<Sectors>, at: Option<&str>) -> Result<Vec<Offer>> {
    let at = at.map(|name| Sector::try_from(name.to_owned())).transpose();
    let at = at.map_err(|why| Error::of(ErrorCode::UnknownName, why))?;
    let mut offers = Offers { trial: Trial::of(draft), language: draft.language, found: Vec::new() };
    if !offers.takes_another_line(draft) {
        return Ok(Vec::new());
    }
    match at {
        Some(at) => offers.at(at),
        None => {
            offers.anywhere();
            Sector::all().into_iter().for_each(|at| offers.at(at));
        }
    }
    Ok(offers.found)
}

impl Offers<'_> {
    /// A draft may end inside a quotation or under a condition, where a further line is no order.
    fn takes_another_line(&self, draft: &Draft<Sectors>) -> bool {
        let text = format!("{}\n{}", draft.text, words::reading(Order::Pass, self.language));
        let mut longer = *draft;
        longer.text = &text;
        Trial::of(&longer).order_count() == self.trial.order_count() + 1
    }

    /// The orders that name no sector.
    fn anywhere(&mut self) {
        for resource in Resource::ALL {
            self.counted(STOCK, &|count| Order::Sell(resource, Some(count)));
            self.counted(STOCK, &|count| Order::Buy(resource, count));
        }
        Technology::ALL.into_iter().for_each(|technology| self.fixed(Order::Research(technology)));
        self.counted(self.trial.plan.numbers().most_bought_influence, &Order::BuyInfluence);
        if self.trial.order_count() == 0 {
            self.fixed(Order::Pass);
        }
    }

    fn at(&mut self, at: Sector) {
        let place = self.trial.plan.world().place(at);
        self.moves(at);
        if self.trial.plan.is_foreign(at) {
            self.fixed(Order::Raid(Some(at)));
        }
        if self.trial.plan.may_build(at).is_ok() {
            for class in Class::ALL {
                self.counted(MAX_SHIPS, &|count| Order::Build(Ships::only(class, count), Some(at)));
            }
        }
        self.counted(self.trial.plan.influence, &|points| Order::Influence(at, Some(points)));
        if place.owner() == Some(self.trial.plan.deeds.player) {
            let planets = Planet::ALL.into_iter().filter(|planet| place.planets.contains(planet));
            planets.for_each(|planet| self.fixed(Order::Feed(at, Some(planet))));
        }
        if self.trial.plan.deeds.empire.has(Technology::ReligiousLeader) {
            self.fixed(Order::Ban(at));
        }
    }

    /// For each class by itself, and for a mixed fleet as a whole.
    fn moves(&mut self, from: Sector) {
        let Some(idle) = self.trial.plan.deeds.group(from).map(|group| group.idle) else { return };
        let classes: Vec<Class> = Class::ALL.into_iter().filter(|class| idle.of(*class) > 0).collect();
        for to in Sector::all() {
            let send = |ships| Order::Move { ships: Selection::of(ships), from: Some(from), to };
            if classes.len() > 1 && self.trial.plan.may_fly(idle, from, to).is_ok() {
                self.fixed(send(idle));
            }
            for &class in &classes {
                if self.trial.plan.may_fly(Ships::only(class, 1), from, to).is_ok() {
                    self.counted(idle.of(class), &|count| send(Ships::only(class, count)));
                }
            }
        }
    }

    fn fixed(&mut self, order: Order) {
        self.found.extend(self.offer(order));
    }

    fn counted(&mut self, limit: u32, order: &dyn Fn(u32) -> Order) {
        let most = self.trial.most(limit, order);
        if most > 0
            && let Some(mut offer) = self.offer(order(most))
        {
            // In every reading, the count comes before any sector's number.
            let around = offer.reading.split_once(&most.to_string());
            offer.amount = around.map(|(before, after)| Amount {
                least: 1,
                most,
                before: before.into(),
                after: after.into(),
            });
            self.found.push(offer);
        }
    }

    fn offer(&self, order: Order) -> Option<Offer> {
        let added = self.trial.add(order)?;
        let spent =
            phrases(self.language).goods.into_iter().zip(added.cost).filter(|(_, amount)| *amount != 0);
        let markings: Vec<_> = added.plan.marking(order).into_iter().collect();
        let (at, target) = places(order);
        Some(Offer {
            reading: words::reading(order, self.language),
            group: form_id(order),
            label: words::button(order, self.language),
            at: at.map(String::from),
            target: target.map(String::from),
            subject: subject(order),
            cost: spent.map(|(resource, amount)| Cost { resource: resource.into(), amount }).collect(),
            amount: None,
            marks: markings.iter().filter_map(loose_mark).collect(),
            markings,
        })
    }
}

/// Where an order is given, and where it is aimed.
fn places(order: Order) -> (Option<Sector>, Option<Sector>) {
    match order {
        Order::Move { from, to, .. } => (from, Some(to)),
        _ => (order.place(), None),
    }
}

fn subject(order: Order) -> Option<String> {
    match order {
        Order::Sell(resource, _) | Order::Buy(resource, _) => Some(id_of(&resource)),
        Order::Research(technology) => Some(id_of(&technology)),
        Order::Feed(_, planet) => planet.as_ref().map(id_of),
        Order::Build(ships, _) | Order::Move { ships: Selection { counted: ships, .. }, .. } => {
            ships.sole_class().as_ref().map(id_of)
        }
        _ => None,
    }
}
