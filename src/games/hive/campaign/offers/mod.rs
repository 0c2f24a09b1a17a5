//! The orders that a nation could add to its draft. Each is proposed here, and a [`Trial`] says whether it is legal.

mod trial;

use super::grammar::form_of;
use super::map::Spot;
use super::order::{Act, Aim, Order, Pick, Route, Sort};
use super::plan::{CREDITS, mark, marking};
use super::words;
use crate::base::data::id_of;
use crate::games::hive::Hive;
use crate::games::hive::tables::{BUILDINGS, Building, UNITS, Unit};
use crate::orders::{Amount, Cost, Offer};
use crate::prelude::*;
use crate::turns::{Draft, PlayerId};
use trial::{Outcome, Trial};

const TROOPS: [Sort; 2] = [Sort::Only(Unit::Army), Sort::Only(Unit::Cavalry)];
const SHIPS: [Sort; 3] = [Sort::Only(Unit::Destroyer), Sort::LoadedTransports, Sort::EmptyTransports];

/// For a hex where the nation has nothing, these are the orders aimed at it, and credits for its owner.
pub fn offers(draft: &Draft<Hive>, at: Option<&str>) -> Result<Vec<Offer>> {
    let hex = |name: &str| {
        Spot::parse(name.trim()).ok_or_else(|| Error::of(ErrorCode::OffMap, Spot::unknown(name)))
    };
    let at = at.map(hex).transpose()?;
    let Some(trial) = Trial::new(draft) else { return Ok(Vec::new()) };
    let mut offering = Offering { draft, trial: &trial, aimed_at: None, offers: Vec::new() };
    match at {
        None => {
            Spot::all().for_each(|hex| offering.all_at(hex));
            offering.rivals().for_each(|rival| offering.pay(rival));
        }
        Some(hex) if trial.plan.is_present(hex) => offering.all_at(hex),
        Some(hex) => {
            offering.aimed_at = Some(hex);
            let numbers = trial.plan.numbers;
            hex.within(numbers.reach().max(numbers.air_range()))
                .into_iter()
                .for_each(|from| offering.moves(from));
            draft.view.world.owner(hex).into_iter().for_each(|owner| offering.pay(owner));
        }
    }
    Ok(offering.offers)
}

struct Offering<'a> {
    draft: &'a Draft<'a, Hive>,
    trial: &'a Trial<'a>,
    /// The only hex that moves may go to.
    aimed_at: Option<Spot>,
    offers: Vec<Offer>,
}

impl<'a> Offering<'a> {
    fn rivals(&self) -> impl Iterator<Item = PlayerId> + use<'a> {
        let player = self.draft.player;
        self.draft.view.players.playing().filter(move |other| *other != player)
    }

    fn all_at(&mut self, hex: Spot) {
        if !self.trial.plan.is_present(hex) {
            return;
        }
        self.moves(hex);
        if self.draft.view.world.map.is_land(hex) {
            self.purchases(hex);
            self.works(hex);
        }
        self.hold(hex);
        self.rivals().for_each(|rival| self.gifts(hex, rival));
    }

    fn moves(&mut self, from: Spot) {
        let plan = &self.trial.plan;
        if !plan.is_present(from) {
            return;
        }
        let aimed_at = self.aimed_at;
        let targets =
            |reach| from.within(reach).into_iter().filter(move |to| aimed_at.is_none_or(|only| only == *to));
        let sails = |to| plan.world.map.is_sea(from) && plan.world.map.is_sea(to);
        for to in targets(plan.numbers.reach()) {
            let via = plan.new_direction(&self.trial.landed, from, to);
            let order = |picks| Order::Move { picks, from: Some(from), via, to: Some(to), aim: Aim::Go };
            self.units(from, if sails(to) { &SHIPS } else { &TROOPS }, &order);
        }
        if plan.field[from].iter().any(|piece| piece.unit == Unit::Airwing && !piece.moved) {
            targets(plan.numbers.air_range())
                .for_each(|target| self.add(Order::Support { count: Some(1), base: Some(from), target }));
        }
    }

    /// An offer for each sort of unit that can obey, and one for all of them together.
    fn units(&mut self, at: Spot, sorts: &[Sort], order: &dyn Fn(Vec<Pick>) -> Order) {
        let mut together = Vec::new();
        for &sort in sorts {
            let pick = |count| Pick::of(Some(count), sort);
            let most = self.trial.plan.at_most(at, sort);
            if let Some(count) = self.add_counted(most, |count| order(vec![pick(count)])) {
                together.push(pick(count));
            }
        }
        if together.len() > 1 {
            self.add(order(together));
        }
    }

    fn purchases(&mut self, at: Spot) {
        let (plan, landed) = (&self.trial.plan, &self.trial.landed);
        for row in UNITS.iter().filter(|row| plan.world.serves_as(plan.player, at, row.base)) {
            let places = if row.id.is_ship() { plan.world.map.seas_beside(at) } else { vec![at] };
            for into in places {
                let room = if row.id == Unit::Airwing { 1 } else { plan.room(landed, into, row.id) };
                let sea = (into != at).then_some(into);
                let order = |count| Order::Buy { unit: row.id, count: Some(count), at: Some(at), sea };
                self.add_counted(room.min(self.credits() / plan.numbers.cost(row.id)), order);
            }
        }
    }

    fn works(&mut self, at: Spot) {
        let plan = &self.trial.plan;
        let (standing, free) = (plan.world.building(at), !plan.world.has_capitol(plan.player));
        for building in BUILDINGS.iter().map(|row| row.id) {
            let ground = (building != Building::Town).then_some(Building::Town);
            let may_stand = match free {
                true => matches!(building, Building::MilitaryBase | Building::NavalBase),
                false => {
                    standing == ground
                        && plan.world.price_under(plan.numbers, plan.player, building) <= self.credits()
                }
            };
            if may_stand {
                self.add(Order::Build { at, building, free });
            }
        }
        if standing.is_some() {
            self.add(Order::Demolish { at, named: None, to_town: false });
        }
        if standing.is_some_and(|standing| standing != Building::Town) {
            self.add(Order::Demolish { at, named: None, to_town: true });
        }
    }

    fn hold(&mut self, at: Spot) {
        let plan = &self.trial.plan;
        if plan.idle(at).next().is_some() {
            self.add(Order::Hold(Some(at)));
        }
    }

    fn gifts(&mut self, at: Spot, to: PlayerId) {
        let order = |picks| Order::GiveUnits { picks, at, to, into: None };
        if self.draft.view.world.map.is_sea(at) {
            self.units(at, &SHIPS, &order);
        } else {
            self.units(at, &TROOPS, &order);
            self.units(at, &[Sort::Only(Unit::Airwing)], &order);
            self.add(Order::GiveProvince { at, to });
        }
    }

    fn pay(&mut self, to: PlayerId) {
        self.add_counted(self.credits(), |credits| Order::Pay { to, credits });
    }

    fn credits(&self) -> u32 {
        self.trial.plan.credits.try_into().unwrap_or(u32::MAX)
    }

    fn add(&mut self, order: Order) {
        self.offers.extend(self.trial.outcome(order).map(|outcome| offer(self.draft, outcome)));
    }

    /// Offers the order with its number free, and returns the largest.
    fn add_counted(&mut self, most: u32, order: impl Fn(u32) -> Order) -> Option<u32> {
        let (most, outcome) = self.trial.largest(most, order)?;
        let offer = offer(self.draft, outcome);
        // The first number that stands alone is the count: a hex's follows a letter, and names come last.
        let amount = offer.reading.split_once(&format!(" {most} ")).map(|(before, after)| Amount {
            least: 1,
            most,
            before: format!("{before} "),
            after: format!(" {after}"),
        });
        self.offers.push(Offer { amount, ..offer });
        Some(most)
    }
}

fn offer(draft: &Draft<Hive>, Outcome { act, cost }: Outcome) -> Offer {
    let players = &draft.view.players;
    let (at, target) = match act {
        Act::Pay { to, .. } => (None, Some(players.name(to).into())),
        Act::GiveUnits { at, to, .. } | Act::Cede { at, to } => (Some(at), Some(players.name(to).into())),
        Act::Move { route: Route { from, to, .. }, .. } | Act::Support { base: from, target: to } => {
            (Some(from), Some(to.into()))
        }
        Act::Buy { at, into, .. } if at != into => (Some(at), Some(into.into())),
        _ => (act.hexes().first().copied(), None),
    };
    let markings: Vec<_> = marking(&act).into_iter().collect();
    Offer {
        reading: words::reading(&act, players),
        group: form_of(&act),
        label: words::label(&act, players),
        at: at.map(String::from),
        target,
        subject: subject(&act),
        cost: if cost == 0 { Vec::new() } else { vec![Cost { resource: CREDITS.into(), amount: cost }] },
        amount: None,
        marks: markings.iter().filter_map(mark).collect(),
        markings,
    }
}

/// The building, or the one type of unit, that an act is about.
fn subject(act: &Act) -> Option<String> {
    match *act {
        Act::Build { building, .. } | Act::Designate { base: building, .. } => Some(id_of(&building)),
        Act::Buy { unit, .. } => Some(id_of(&unit)),
        Act::Support { .. } => Some(id_of(&Unit::Airwing)),
        Act::Move { units, .. } | Act::GiveUnits { units, .. } => {
            units.only_sort().map(|(unit, _)| id_of(&unit))
        }
        _ => None,
    }
}
