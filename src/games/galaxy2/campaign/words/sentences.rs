//! Events that take one sentence.

use super::lists::{banners, planet, research, stock};
use super::{Wording, goods};
use crate::games::galaxy2::campaign::empire::Place;
use crate::games::galaxy2::campaign::event::{Cause, Correction, Event};
use crate::games::galaxy2::campaign::knowledge::{Finding, Happening, Intel, News};
use crate::games::galaxy2::campaign::order::Good;
use crate::games::galaxy2::campaign::tables::{Building, Find, Resource, find_of, unique_name};
use crate::games::galaxy2::campaign::world::{Attack, Offer};
use crate::games::galaxy2::tables::Kind;
use crate::prelude::*;
use crate::text::words::{counted, joined};

fn days(owed: u32) -> String {
    counted(owed, "day is", "days are")
}

impl Wording<'_> {
    pub fn sentence(&self, event: &Event) -> String {
        use Event::*;
        match event {
            News(news) => self.news(news),
            Joined(player) => format!("{} joins the game.", self.name(*player)),
            Resigned(player) => {
                format!("{} resigns, and all its planets and forces leave the game.", self.name(*player))
            }
            Eliminated(player) => format!("{} has no planet left and is out.", self.name(*player)),
            Missed(owed) => format!(
                "You sent no orders and collect nothing. {} owed: write \"missed day:\" to make one up.",
                days(*owed)
            ),
            MadeUp(owed) => format!("You make up a missed day, after which {} owed.", days(*owed)),
            Collected { planet, split } => {
                let amounts = Resource::COLLECTED.into_iter().zip(*split).filter(|(_, amount)| *amount > 0);
                format!(
                    "{planet} collects {}.",
                    joined(amounts.map(|(resource, amount)| resource.counted(amount)), ", ")
                )
            }
            Idle { planet, orphan: Some(force) } => {
                format!("{planet} yields nothing: {force} is there without its building.")
            }
            Idle { planet, orphan: None } => format!("{planet} yields nothing: it is blockaded."),
            Built { planet, building, force: Some(force) } => {
                format!("{planet} builds a {} for {force}.", building.name())
            }
            Built { planet, building, force: None } => format!("{planet} builds its {}.", building.name()),
            Demolished { planet, building, ordered } => {
                format!("{planet} {} its {}.", if *ordered { "demolishes" } else { "loses" }, building.name())
            }
            Orphaned { force, kind } => {
                format!(
                    "{force} has no {} now: a planet of yours yields nothing while it is there.",
                    Building::supporting(*kind).name()
                )
            }
            Vote { on, roll } => {
                format!(
                    "The vote on {on}: rolled {roll}, so the people {}.",
                    if self.numbers.is_refusal(*roll) { "refuse" } else { "agree" }
                )
            }
            Explored { dice: dice @ [a, b], planet: found } => {
                let found = match (found, find_of(*dice)) {
                    (Some((found, [c, d])), _) => {
                        format!("{}. The roll for its resource was {c} + {d}", planet(found, false))
                    }
                    (None, Find::Science(what, _)) => {
                        format!("{what}, worth {} science", self.numbers.science_found(*dice))
                    }
                    (None, Find::World(_)) => "only void, since the planet cap is reached".into(),
                    (None, Find::Void) => "only void".into(),
                };
                format!("An exploration rolls {a} + {b} and finds {found}.")
            }
            Renamed { from, to } => format!("{from} is now called {to}."),
            Colonized(colony) => format!("You colonize {}.", planet(colony, false)),
            Migrated { from, to, population } => {
                format!("You move {population} population from {from} to {to}.")
            }
            Grew { planet, population } => format!("{planet} grows to {population}."),
            Researched { tech, science } => {
                format!("You research {} for {science} science.", tech.with_code())
            }
            Governed { government, energy } => {
                format!("Your government becomes {}, for {energy} energy.", government.row().name)
            }
            Spied(intel) => self.intel(intel),
            SpiedOn { spy, subject } => {
                format!("{} has spied on {}.", self.name(*spy), subject.as_deref().unwrap_or("your empire"))
            }
            Gave { from, to, goods: given } => {
                let verb =
                    if given.iter().all(|good| matches!(good, Good::Loan(_))) { "lends" } else { "gives" };
                format!("{} {verb} {} to {}.", self.name(*from), goods(given), self.name(*to))
            }
            Received(new) => format!("You now hold {}.", planet(new, new.population > 0)),
            Offered(offer) => {
                format!("{} is open until the end of day {}.", self.offer(offer), offer.day.saturating_add(1))
            }
            OfferEnded(offer) => format!("{} has ended.", self.offer(offer)),
            LoanEnded(loan) => {
                format!(
                    "The loan of {} from {} to {} ends.",
                    unique_name(loan.resource),
                    self.name(loan.lender),
                    self.name(loan.borrower)
                )
            }
            Recruited { force, kind, count } => format!("{force} gains {}.", kind.counted(*count)),
            Upgraded { force, tech } => format!("{force} gains {}.", tech.with_code()),
            Moved { force, to, cause } => self.moved(force, to, *cause),
            Gone(name) => format!("{name} is gone for good."),
            Arrived(seen) => format!(
                "{} takes the orbit of {} unopposed.",
                self.subject(seen.owner, Some(&seen.fleet)),
                self.site(&seen.site)
            ),
            Declared(attack) => self.declared(attack, "is tomorrow morning"),
            Lapsed(attack) => {
                format!("The attack of {} on {} lapses.", self.attacker(attack), self.site(&attack.site))
            }
            Starved { planet, population: Some(left) } => {
                format!("The blockade brings the population of {planet} down to {left}.")
            }
            Starved { planet, population: None } => {
                format!("{planet} is blockaded, but its shield battery saves its population.")
            }
            Corrected(correction) => self.correction(correction),
            ByLetter(tiding) => self.tiding(tiding),
            Dawn { .. } | Stage(_) | Status { .. } | Battle { .. } | Position { .. } => String::new(),
        }
    }

    fn news(&self, News { what, player, against, site, renamed, .. }: &News) -> String {
        let (player, against) = (self.name(*player), self.name(*against));
        let site = format!("{}'s {}", self.name(site.owner), site.planet);
        match what {
            Happening::FleetWon => {
                format!("A fleet of {player} attacks one of {against} above {site}, and wins.")
            }
            Happening::FleetBeaten => {
                format!("A fleet of {player} attacks one of {against} above {site}, and is beaten.")
            }
            Happening::ArmyWon => format!("An army of {player} invades {site}, and wins."),
            Happening::ArmyBeaten => format!("An army of {player} invades {site}, and is beaten."),
            Happening::Declined => format!("{against} declines battle with {player} above {site}."),
            Happening::Blockaded => format!("{player} blockades {site}."),
            Happening::BlockadeEnded => format!("The blockade of {site} ends."),
            Happening::Captured => {
                format!(
                    "{player} takes {site}{}.",
                    renamed.as_ref().map(|name| format!(", now called {name}")).unwrap_or_default()
                )
            }
            Happening::Died => format!("{site} dies under the blockade of {player}, and leaves the game."),
        }
    }

    fn offer(&self, Offer { from, to, gives, wants, .. }: &Offer) -> String {
        format!(
            "The offer of {} from {} for {} from {}",
            goods(gives),
            self.name(*from),
            goods(wants),
            self.name(*to)
        )
    }

    fn moved(&self, force: &str, to: &Place, cause: Cause) -> String {
        let how = match cause {
            _ if *to == Place::Destroyed => {
                return format!("{force} is destroyed. It will return as a new force.");
            }
            Cause::Ordered => "moves",
            Cause::Withdrew => "withdraws",
            Cause::Beaten => "retreats",
            Cause::PlanetGone => "has to leave",
            Cause::Returned => "returns as a new force",
        };
        format!("{force} {how} and is now {}.", self.place(to))
    }

    pub(super) fn attacker(&self, attack: &Attack) -> String {
        self.subject(attack.attacker, Some(&attack.force))
    }

    pub(super) fn declared(&self, attack: &Attack, when: &str) -> String {
        let site = self.site(&attack.site);
        let (verb, or) = if attack.kind == Kind::Army {
            ("invades", "")
        } else {
            ("attacks the fleets above", ", or with \"withdraw\"")
        };
        let answer = match self.me == Some(attack.defender) {
            true => format!(" Answer with \"defend {site}\", a force and a plan{or}."),
            false => String::new(),
        };
        format!("{} {verb} {site}. The battle {when}.{answer}", self.attacker(attack))
    }

    fn intel(&self, intel: &Intel) -> String {
        let found = match &intel.found {
            Finding::Empire(summary) => {
                let (government, planets) = (summary.government.row().name, summary.planets.join(", "));
                format!(
                    "{government}. Planets: {planets}. Forces: {}",
                    banners(&summary.forces, self.players)
                )
            }
            Finding::Planet { planet: seen, forces } => {
                format!("{}. Forces there: {}", planet(seen, true), banners(forces, self.players))
            }
            Finding::Force(force) => self.force(force),
        };
        format!("Recon of {}: {found}.", self.name(intel.player))
    }

    fn correction(&self, correction: &Correction) -> String {
        match correction {
            Correction::Stock(new) => format!("You now have {}.", stock(*new)),
            Correction::Government(government) => {
                format!("Your government is now {}.", government.row().name)
            }
            Correction::Research(new) => format!("Your research now reaches {}.", research(*new)),
            Correction::MissedDays(owed) => format!("{} now owed to you.", days(*owed)),
            Correction::Planet(new) => format!("You now have {}.", planet(new, true)),
            Correction::Uncolonized(new) => format!("You now have, uncolonized, {}.", planet(new, false)),
            Correction::Force(new) => format!("You now have {}.", self.force(new)),
            Correction::Capped(true) => "No planets can be found until the next Friday.".into(),
            Correction::Capped(false) => "Planets can be found until the next Friday.".into(),
        }
    }
}
