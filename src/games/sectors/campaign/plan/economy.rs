//! Phases 2 to 4: harvest, trade, production and science.

use super::{ENERGY, Plan, require};
use crate::base::limits::STOCK;
use crate::games::sectors::campaign::event::{Event, Fed};
use crate::games::sectors::campaign::fault::Fault;
use crate::games::sectors::campaign::order::Good;
use crate::games::sectors::sector::Sector;
use crate::games::sectors::tables::{Planet, Resource, Technology};
use crate::prelude::*;

impl Plan<'_> {
    pub(super) fn harvest(&mut self) {
        let numbers = self.numbers();
        let (player, mut blockaded) = (self.deeds.player, Vec::new());
        for place in self.world().held_by(player) {
            if place.blockaded {
                blockaded.push(place.at);
            } else {
                self.food +=
                    place.planets.iter().map(|planet| numbers.yields(*planet, Resource::Food)).sum::<u32>();
            }
        }
        self.deeds.events.push(Event::Harvested { player, food: self.food, blockaded });
    }

    pub(super) fn trade(&mut self, resource: Resource, amount: u32, sold: bool) -> Result<(), Fault> {
        require(amount > 0, Fault::Zero)?;
        require(resource.of(self.deeds.demand) == 0, Fault::SecondTrade(resource))?;
        if let Some(limit) = self.state.house_rules.trade_limit {
            require(amount <= limit, Fault::OverTradeLimit(limit))?;
        }
        let price = self.world().prices.of(resource);
        let goods = (Good::Resource(resource), u64::from(amount));
        let money = (Good::Yen, u64::from(amount) * u64::from(price));
        let (given, (gained, gain)) = if sold { (goods, money) } else { (money, goods) };
        let affordable = given.1 <= self.held(given.0).into();
        require(!affordable || u64::from(self.held(gained)) + gain <= STOCK.into(), Fault::OverStock)?;
        self.pay(&[given])?;
        *self.stock(gained) += gain as u32;
        *resource.of(self.deeds.demand.each_mut()) = if sold { -i64::from(amount) } else { amount.into() };
        self.deeds.events.push(Event::Traded { player: self.deeds.player, sold, resource, amount, price });
        Ok(())
    }

    /// How many more planets can be fed. Farms bought this turn come too late, since science follows production.
    pub fn rations(&self) -> u32 {
        self.food / self.numbers().ration + self.farmed().saturating_sub(self.fed.len() as u32)
    }

    fn farmed(&self) -> u32 {
        self.bonus(Technology::ProteinFarms)
    }

    /// The planets that could still produce, in the order in which food without orders reaches them: the sectors
    /// that orders named, then by kind, then by sector (ruling 12).
    pub fn hungry(&self) -> Vec<(Sector, Planet)> {
        let mut hungry = Vec::new();
        for place in self.world().held_by(self.deeds.player).filter(|place| !place.blockaded) {
            let producing = place.planets.iter().filter(|planet| **planet != Planet::Food);
            hungry.extend(producing.map(|planet| (place.at, *planet)));
        }
        for fed in &self.fed {
            if let Some(index) = hungry.iter().position(|each| *each == (fed.at, fed.planet)) {
                hungry.remove(index);
            }
        }
        hungry.sort_by_key(|(at, planet)| (self.fed.iter().all(|fed| fed.at != *at), *planet));
        hungry
    }

    pub(super) fn feed(&mut self, sector: Sector, wanted: Option<Planet>) -> Result<Planet, Fault> {
        self.working(sector)?;
        // A planet of both is meant by "metal" or "energy" only where there is no plain one.
        let hungry = self.hungry();
        let find = |wanted: Option<Planet>| {
            hungry.iter().find(|(at, planet)| *at == sector && wanted.is_none_or(|kind| kind == *planet))
        };
        let none = Fault::NothingToFeed { at: sector, ration: self.numbers().ration };
        let &(at, planet) = find(wanted).or_else(|| find(Some(Planet::MetalEnergy))).ok_or(none)?;
        require(self.rations() > 0, Fault::NoFood)?;
        self.serve(Fed { at, planet, unordered: false });
        Ok(planet)
    }

    fn serve(&mut self, fed: Fed) {
        if self.fed.len() as u32 >= self.farmed() {
            self.food -= self.numbers().ration;
        }
        self.fed.push(fed);
    }

    /// Feeds what the orders left, and collects the yield.
    pub fn produce(&mut self) {
        for (at, planet) in self.hungry().into_iter().take(self.rations() as usize) {
            self.serve(Fed { at, planet, unordered: true });
        }
        let (mut fed, wasted) = (core::mem::take(&mut self.fed), core::mem::take(&mut self.food));
        fed.sort_by_key(|fed| (fed.at, fed.planet));
        let numbers = self.numbers();
        let [metal, energy] = [Resource::Metal, Resource::Energy].map(|resource| {
            let stock = self.stock(Good::Resource(resource));
            let made =
                fed.iter().map(|fed| numbers.yields(fed.planet, resource)).sum::<u32>().min(STOCK - *stock);
            *stock += made;
            made
        });
        if !fed.is_empty() || wasted > 0 {
            self.deeds.events.push(Event::Produced { player: self.deeds.player, fed, metal, energy, wasted });
        }
        self.spoilt = wasted;
    }

    pub(super) fn research(&mut self, technology: Technology) -> Result<(), Fault> {
        let player = self.deeds.player;
        require(!self.deeds.empire.has(technology), Fault::Known(technology))?;
        let before = self.world().empire(player);
        if let Some(first) = self.deeds.empire.technologies.iter().find(|known| !before.has(**known)) {
            return Err(Fault::SecondTechnology(*first));
        }
        self.pay(&[(ENERGY, self.numbers().technology(technology).energy.into())])?;
        self.deeds.empire.technologies.push(technology);
        self.deeds.empire.technologies.sort();
        self.deeds.events.push(Event::Researched { player, technology });
        Ok(())
    }
}
