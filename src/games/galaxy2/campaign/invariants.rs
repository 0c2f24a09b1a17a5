//! Refusing a state or a view that play could not have made.

use super::State;
use super::empire::{Empire, Force, Place, Planet, Site};
use super::knowledge::{Finding, Intel};
use super::order::Good;
use super::tables::{Building, MAX_ITEMS, MAX_PLANETS, MAX_POPULATION, RECON_KEPT, RESOURCES, Tech};
use super::world::{Attack, Loan};
use crate::base::limits::{self, at_most};
use crate::games::galaxy2::battle::Column;
use crate::games::galaxy2::tables::{ClassRow, Kind, MAX_BATTALIONS, MAX_COLUMNS};
use crate::prelude::*;
use crate::text::{check_name, fold};
use crate::turns::PlayerId;

pub fn check(state: &State) -> Result<()> {
    let (world, checker) = (&state.world, Checker { state, viewer: state.viewer_id() });
    let players = state.players.count();
    require(world.empires.len() == players, "There must be one empire for each player.").at("empires")?;
    require(world.status.empires.len() == players, "There must be one for each player.")
        .at("status.empires")?;
    require(world.status.day < state.turn, "That day has not been played.").at("status.day")?;
    require(state.is_view() || world.sightings.is_empty(), "Only a view has sightings.").at("sightings")?;
    at_most(world.planet_count() as u64, MAX_PLANETS as u64, "planets").at("empires")?;
    let reported = world.status.empires.iter().map(|summary| summary.planets.len() as u64).sum();
    for (key, length) in [("loans", world.loans.len()), ("news", world.news.len())] {
        at_most(length as u64, MAX_PLANETS as u64, "items in this list").at(key)?;
    }
    // Those who join are added to a report that was made before.
    at_most(reported, (MAX_PLANETS + limits::PLAYERS) as u64, "planets").at("status")?;
    at_most(world.attacks.len() as u64, (MAX_ITEMS * players) as u64, "attacks").at("attacks")?;
    for player in state.players.ids() {
        checker.empire(player).at_item("empires", player.index())?;
    }
    each("attacks", &world.attacks, &|attack| checker.attack(attack))?;
    each("loans", &world.loans, &|loan| checker.loan(loan))?;
    each("offers", &world.offers, &|offer| {
        checker.rivals(offer.from, offer.to)?;
        at_most((offer.gives.len() + offer.wants.len()) as u64, MAX_ITEMS as u64, "goods in an offer")?;
        each("gives", &offer.gives, &check_good).and(each("wants", &offer.wants, &check_good))
    })?;
    each("sightings", &world.sightings, &|seen| checker.player(seen.owner).and(checker.site(&seen.site)))?;
    each("news", &world.news, &|news| {
        require(news.day <= state.turn, "That day has not been played.")?;
        [news.player, news.against, news.site.owner].into_iter().try_for_each(|it| checker.player(it))
    })?;
    each("status.empires", &world.status.empires, &|summary| {
        summary.forces.iter().filter_map(|banner| banner.owner).try_for_each(|owner| checker.player(owner))
    })
}

fn require(holds: bool, message: &str) -> Result<()> {
    if holds { Ok(()) } else { Err(Error::invalid_state("", message)) }
}

fn each<T>(key: &str, items: &[T], check: &dyn Fn(&T) -> Result<()>) -> Result<()> {
    items.iter().enumerate().try_for_each(|(index, item)| check(item).at_item(key, index))
}

struct Checker<'a> {
    state: &'a State,
    viewer: Option<PlayerId>,
}

impl Checker<'_> {
    fn is_shown(&self, player: PlayerId) -> bool {
        !self.state.is_view() || self.viewer == Some(player)
    }

    fn player(&self, player: PlayerId) -> Result<()> {
        self.state.players.check_id(player)
    }

    fn rivals(&self, one: PlayerId, other: PlayerId) -> Result<()> {
        let is_playing = |player| !self.state.players.is_out(player);
        require(
            one != other && is_playing(one) && is_playing(other),
            "This takes two empires that are in the game.",
        )
    }

    fn site(&self, site: &Site) -> Result<()> {
        self.player(site.owner)?;
        if self.is_shown(site.owner) && self.state.world.planet(site).is_none() {
            fail!(
                InvalidState,
                "{} has no colonized planet {}.",
                self.state.players.name(site.owner),
                site.planet
            );
        }
        Ok(())
    }

    fn empire(&self, player: PlayerId) -> Result<()> {
        let empire = &self.state.world[player];
        if !self.is_shown(player) || self.state.players.is_out(player) {
            return require(*empire == Empire::default(), "An empire that is hidden or out has nothing.");
        }
        for row in &RESOURCES {
            at_most(empire.stock[row.id].into(), limits::STOCK.into(), row.name).at(row.name).at("stock")?;
        }
        let is_known = |line| Tech::at(line, empire.research.level(line)).is_some();
        require((0..4).all(is_known), "A class has no such level.").at("research")?;
        at_most(empire.missed_days.into(), limits::TURNS.into(), "missed days").at("missedDays")?;
        at_most(empire.recorded_days(), empire.missed_days.into(), "missed days on record").at("missed")?;
        each("missed", &empire.missed, &|run| {
            require(run.days > 0, "A run of missed days has at least one.").at("days")?;
            at_most(run.planets.len() as u64, MAX_PLANETS as u64, "planets").at("planets")?;
            each("planets", &run.planets, &check_planet)
        })?;
        at_most(empire.forces.len() as u64, MAX_ITEMS as u64, "forces in an empire").at("forces")?;
        at_most(empire.standing_orders.len() as u64, MAX_ITEMS as u64, "standing orders")
            .at("standingOrders")?;
        each("planets", &empire.planets, &|planet| check_colony(planet, empire))?;
        each("uncolonized", &empire.uncolonized, &|planet| {
            check_name(&planet.name).at("name")?;
            require(
                planet.population == 0 && planet.buildings.is_empty(),
                "An uncolonized planet has no population or buildings.",
            )
        })?;
        each("forces", &empire.forces, &|force| {
            check_force(force).and_then(|()| self.place(force, player).at("place"))
        })?;
        each("standingOrders", &empire.standing_orders, &|order| {
            order.site.iter().try_for_each(|site| self.player(site.owner)).and(check_plan(&order.plan))
        })?;
        at_most(empire.recon.len() as u64, RECON_KEPT as u64, "findings of recon").at("recon")?;
        each("recon", &empire.recon, &|intel| self.intel(intel))?;
        check_names(empire)
    }

    fn place(&self, force: &Force, owner: PlayerId) -> Result<()> {
        let (empire, is_army) = (&self.state.world[owner], force.kind == Kind::Army);
        require(
            force.home.as_ref().is_none_or(|home| empire.planet(home).is_some()),
            "Its home is no colony of its empire.",
        )?;
        let mut may_blockade = false;
        match &force.place {
            Place::At(site) => {
                self.site(site)?;
                require(
                    !is_army || site.owner == owner,
                    "An army stands only on a planet of its own empire.",
                )?;
                let is_enough = |planet| self.state.house_rules.tables.can_blockade(force.battalions, planet);
                may_blockade = site.owner != owner && self.state.world.planet(site).is_none_or(is_enough);
            }
            Place::Aboard(fleet) => {
                let is_fleet =
                    empire.force(fleet).is_some_and(|it| it.kind == Kind::Fleet && it.site().is_some());
                require(
                    is_army && is_fleet,
                    "Only an army can be carried, and only by a fleet of its empire.",
                )?;
                require(
                    empire.cargo(fleet).is_some_and(|it| it.name == force.name),
                    "A fleet carries only one army.",
                )?;
            }
            Place::Destroyed => {
                require(force.home.is_some(), "A destroyed force without its building is gone.")?
            }
        }
        require(
            may_blockade || !force.blockading,
            "A blockade takes a fleet above a rival's planet, with enough squadrons for its population.",
        )
    }

    fn intel(&self, intel: &Intel) -> Result<()> {
        self.player(intel.player)?;
        let banners = match &intel.found {
            Finding::Empire(summary) => &summary.forces,
            Finding::Planet { planet, forces } => check_planet(planet).map(|()| forces)?,
            Finding::Force(force) => {
                return check_force(force).and(force.site().map_or(Ok(()), |site| self.player(site.owner)));
            }
        };
        banners.iter().filter_map(|banner| banner.owner).try_for_each(|owner| self.player(owner))
    }

    fn attack(&self, attack: &Attack) -> Result<()> {
        self.rivals(attack.attacker, attack.defender)?;
        self.site(&attack.site).at("site")?;
        let force = self.state.world[attack.attacker].force(&attack.force);
        require(
            force.is_none_or(|force| force.kind == attack.kind),
            "The attacking force is of the other kind.",
        )?;
        check_plan(&attack.plan)
    }

    fn loan(&self, loan: &Loan) -> Result<()> {
        self.rivals(loan.lender, loan.borrower)?;
        let world = &self.state.world;
        let source = loan.planet.as_ref().and_then(|name| world[loan.lender].planet(name));
        let is_sole =
            world.loans.iter().filter(|it| (it.lender, &it.planet) == (loan.lender, &loan.planet)).count()
                == 1;
        let is_backed = is_sole && source.is_some_and(|planet| planet.resource == Some(loan.resource));
        require(
            is_backed || !self.is_shown(loan.lender),
            "Each loan needs a colony of the lender that has the resource.",
        )
    }
}

fn check_names(empire: &Empire) -> Result<()> {
    let mut names: Vec<String> = empire.names().map(fold).collect();
    names.sort();
    match names.iter().zip(names.iter().skip(1)).find(|(one, next)| one == next) {
        Some((name, _)) => fail!(NameTaken, "An empire has two planets or forces called {name}."),
        None => Ok(()),
    }
}

pub(super) fn check_planet(planet: &Planet) -> Result<()> {
    check_name(&planet.name).at("name")?;
    at_most(planet.population.into(), MAX_POPULATION.into(), "population on a planet").at("population")?;
    at_most(planet.buildings.len() as u64, MAX_ITEMS as u64, "buildings on a planet").at("buildings")?;
    require(
        planet.buildings.len() <= planet.population as usize,
        "A planet cannot have more buildings than population.",
    )
    .at("buildings")
}

fn check_colony(planet: &Planet, empire: &Empire) -> Result<()> {
    check_planet(planet)?;
    let is_matched = |kind| {
        let supported = empire.forces.iter().filter(|force| force.is_supported_by(kind, &planet.name));
        supported.count() == planet.count(Building::supporting(kind)) as usize
    };
    require(Kind::BOTH.into_iter().all(is_matched), "Each barracks and starbase supports exactly one force.")
        .at("buildings")
}

pub(super) fn check_force(force: &Force) -> Result<()> {
    check_name(&force.name).at("name")?;
    at_most(force.battalions.into(), MAX_BATTALIONS.into(), "battalions in a force").at("battalions")?;
    require(
        (force.battalions == 0) == (force.place == Place::Destroyed),
        "A force has at least 1 battalion, unless it is destroyed.",
    )
    .at("battalions")?;
    require(ClassRow::find(force.kind, force.class).is_some(), "A class gives 1 to 5 columns.")
        .at("class")?;
    at_most(force.upgrades.len() as u64, MAX_ITEMS as u64, "upgrades in a force").at("upgrades")?;
    let fits = force.upgrades.iter().all(|upgrade| upgrade.row().kind == force.kind);
    require(fits, "An army takes class B upgrades, and a fleet class D.").at("upgrades")
}

pub(super) fn check_plan(plan: &[Column]) -> Result<()> {
    let fits = plan.len() <= MAX_COLUMNS && plan.iter().all(|column| column.battalions <= MAX_BATTALIONS);
    require(fits, "A plan has at most 5 columns.").at("plan")
}

pub(super) fn check_good(good: &Good) -> Result<()> {
    match good {
        Good::Resource(resource, amount) => at_most((*amount).into(), limits::STOCK.into(), resource.name()),
        Good::Planet(name) => check_name(name),
        Good::Technology(_) | Good::Loan(_) => Ok(()),
    }
}
