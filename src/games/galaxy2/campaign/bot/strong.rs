//! The strong bot's day. It keeps a fleet that matches a rush, grows with all the rest, takes open planets with small
//! forces, and defended ones with its largest once recon says that they would win.

use super::Reason;
use super::enemies::{self, Enemy};
use crate::base::dice::Rng;
use crate::battle::Role;
use crate::games::galaxy2::campaign::State;
use crate::games::galaxy2::campaign::day::Day;
use crate::games::galaxy2::campaign::empire::{Force, Place, Planet, Site};
use crate::games::galaxy2::campaign::order::Order;
use crate::games::galaxy2::campaign::plan::{Actor, Sheet};
use crate::games::galaxy2::campaign::victory::shelter;
use crate::games::galaxy2::numbers::Numbers;
use crate::games::galaxy2::tables::{Government, Kind};
use crate::orders::Written;
use crate::prelude::*;
use crate::text::Span;
use crate::turns::{Idea, PlayerId};

/// The battles that a day's thinking may work.
const MOST_BATTLES: usize = 4_000;
/// How long before its home's shelter ends the bot begins to arm.
const DAYS_TO_ARM: u32 = 4;

pub(super) struct Strong<'s, 'a, 'r> {
    pub actor: Actor<'s, 'a>,
    pub rng: &'r mut Rng,
    pub numbers: &'r Numbers,
    pub me: PlayerId,
    pub today: u32,
    /// The planet that it guards above all.
    pub home: Site,
    pub enemies: Vec<Enemy>,
    /// The rivals' planets that it knows of.
    pub abroad: Vec<Site>,
    pub battles_left: usize,
    ideas: Vec<Idea>,
    /// How many of its orders the ideas hold.
    explained: usize,
}

pub fn strong_turn(view: &State, me: PlayerId, rng: &mut Rng) -> Vec<Idea> {
    let numbers = &*view.house_rules.tables;
    let Some(home) = home_of(&view.world[me].planets, numbers) else { return Vec::new() };
    let (mut state, mut sheet) = (view.clone(), Sheet::new(view, me));
    let mut day = Day::new(&mut state, None);
    let abroad = view.world.known_planets(Some(me));
    let mut bot = Strong {
        actor: Actor::new(&mut day, &mut sheet),
        rng,
        numbers,
        me,
        today: view.turn,
        home: Site::new(me, &home.name),
        enemies: enemies::reckon(view, me, &abroad),
        abroad,
        battles_left: MOST_BATTLES,
        ideas: Vec::new(),
        explained: 0,
    };
    bot.answer_attacks();
    bot.give_standing_orders();
    let builders = bot.build();
    bot.collect(&builders);
    bot.expand();
    bot.arm();
    bot.wage_war();
    if bot.ideas.is_empty() {
        bot.give(Order::Pass, &Reason::Waits);
    }
    bot.ideas
}

/// The oldest planet, until another is far more populous.
fn home_of<'a>(planets: &'a [Planet], numbers: &Numbers) -> Option<&'a Planet> {
    let worth = |(at, planet): &(usize, &Planet)| {
        planet.population + if *at == 0 { numbers.start.population } else { 0 }
    };
    planets.iter().enumerate().rev().max_by_key(worth).map(|(_, planet)| planet)
}

impl Strong<'_, '_, '_> {
    pub fn attempt(&mut self, order: Order) -> bool {
        self.actor.run(&Written { order, span: Span::START })
    }

    /// Makes an idea of the orders that have stood since the last one, if any has.
    pub fn explain(&mut self, reason: &Reason) {
        let orders = &self.actor.sheet.validation.orders;
        let readings: Vec<&str> = orders.iter().skip(self.explained).map(|it| it.reading.as_str()).collect();
        if !readings.is_empty() {
            let wording = self.actor.wording();
            self.ideas.push(Idea {
                orders: readings.join("\n"),
                why: wording.why(reason),
                hexes: wording.places(reason),
            });
        }
        self.explained = orders.len();
    }

    pub fn give(&mut self, order: Order, reason: &Reason) -> bool {
        let stands = self.attempt(order);
        self.explain(reason);
        stands
    }

    pub fn is_hive(&self) -> bool {
        self.actor.empire().government == Government::HiveMind
    }

    /// Its forces of a kind that are not destroyed, the strongest first.
    pub fn forces(&self, kind: Kind) -> Vec<Force> {
        let forces = self.actor.empire().forces.iter();
        let mut forces: Vec<Force> =
            forces.filter(|it| it.kind == kind && it.place != Place::Destroyed).cloned().collect();
        forces.sort_by_cached_key(|force| -force.might(Role::Attacker, self.numbers));
        forces
    }

    pub fn main_fleet(&self) -> Option<Force> {
        self.forces(Kind::Fleet).into_iter().next()
    }

    /// The army that stays at home. A sheltered home needs none.
    pub fn garrison(&self) -> Option<Force> {
        if self.is_sheltered() {
            return None;
        }
        let armies = self.forces(Kind::Army);
        armies
            .iter()
            .find(|army| army.site() == Some(&self.home))
            .or(armies.get(1))
            .or(armies.first())
            .cloned()
    }

    /// The armies that can be sent out, the strongest first.
    pub fn field_armies(&self) -> Vec<Force> {
        let (mut armies, garrison) = (self.forces(Kind::Army), self.garrison());
        armies.retain(|army| Some(army) != garrison.as_ref());
        armies
    }

    pub fn is_sheltered(&self) -> bool {
        shelter(self.actor.day.state, &self.home).is_some_and(|until| until > self.today + DAYS_TO_ARM)
    }

    pub fn home_population(&self) -> u32 {
        self.actor.world().planet(&self.home).map_or(0, |planet| planet.population)
    }

    /// Whether a blockade or the loss of its home would leave it too little to fight back with.
    pub fn is_fragile(&self) -> bool {
        2 * self.home_population() > self.actor.empire().planets.iter().map(|planet| planet.population).sum()
    }

    pub fn is_clear(&self, site: &Site) -> bool {
        self.actor.world().enemy_above(site, self.me).is_none()
    }
}
