//! Why an order is refused, and what would mend it.

use super::{Wording, goods};
use crate::base::limits::grouped;
use crate::games::galaxy2::battle::text::write_plan;
use crate::games::galaxy2::campaign::fault::{Action, Barred, Expense, Fault, Limit, Misfit, Operation};
use crate::games::galaxy2::campaign::tables::{Building, MAX_ITEMS, MAX_POPULATION, unique_name};
use crate::games::galaxy2::tables::{Kind, MAX_BATTALIONS, Unique, Upgrade};
use crate::prelude::*;
use crate::text::words::counted;
use crate::text::{Problem, Span};

pub(super) fn support(kind: Kind) -> &'static str {
    Building::supporting(kind).name()
}

/// "Tanks need Diamonds".
pub(super) fn needs(upgrade: Upgrade, unique: Unique) -> String {
    let name = upgrade.name();
    format!("{name} {} {}", if name.ends_with('s') { "need" } else { "needs" }, unique_name(unique))
}

#[rustfmt::skip]
impl Wording<'_> {
    pub fn fault(&self, fault: &Fault, span: Span) -> Problem {
        Problem { suggestion: self.fix(fault), ..fault.code().error(span, self.cause(fault)) }
    }

    pub(super) fn cause(&self, fault: &Fault) -> String {
        use Fault::*;
        match fault {
            NoPlanet(name) => format!("You have no planet called {name}."),
            NotColonized(name) => format!("{name} is not colonized at this point of the day."),
            Blockaded { planet, barred } => format!("{planet} is blockaded, so {}.", barred.words()),
            NoForce(name) => format!("You have no force called {name}."),
            Destroyed(name) => format!("{name} is destroyed. It returns at the end of a day, on a planet with no enemy above it."),
            BadName { error, .. } => error.message.clone(),
            CannotAfford { expense, resource, cost, have } => format!("{} costs {}, and you have {have}.", expense.words(), resource.counted(*cost)),
            OverLimit(limit) => limit.words(),
            OwnEmpire => "That is your own empire.".into(),
            PlayerOut(player) => format!("{} is out of the game.", self.name(*player)),
            NoMissedDay => "You have no missed day left to make up.".into(),
            IdleOnMissedDay(planet) => format!("{planet} could not have done this on the day that you missed."),
            FewerOnMissedDay(0) => "You had no further exploration on the day that you missed.".into(),
            FewerOnMissedDay(left) => format!("You could have explored only {left} more on the day that you missed."),
            NotMadeUp { is_owed: true } => "This is among the orders for a missed day, which has only collection, exploration and growth.".into(),
            NotMadeUp { is_owed: false } => "This is among the orders for a missed day, and none is owed.".into(),

            MixedPlan => "This plan mixes an army's upgrades with a fleet's.".into(),
            NotAttacked(force) => format!("{force} is not where a force of its kind is attacked."),
            BadPlan { force, kind, misfit, .. } => misfit.words(force, *kind),

            Builds(planet) => format!("{planet} builds today, and that takes its yield."),
            Built(planet) => format!("{planet} has built today, and a planet builds one improvement a day."),
            Collects(planet) => format!("{planet} collects today, and only a Utopia can build there too."),
            Collected(planet) => format!("{planet} has collected today."),
            Orphan { planet, force, kind } => format!("{planet} yields nothing while {force} is there without a {}.", support(*kind)),
            NoneYields => "None of your planets yields that.".into(),
            CannotYield { planet, r#type, resource } => {
                let building = resource.building().map_or("", Building::name);
                format!("{planet}, being {}, yields no {} without a {building}.", r#type.name(), resource.name())
            }
            OverYield { planet, population, workers, total, asked } => {
                let rate = if total > workers { format!(", times {}", total / workers) } else { String::new() };
                format!("{planet} yields {total} ({population} population less {} for buildings{rate}), not {asked}.", population - workers)
            }
            NoRoom { planet, population } => format!("{planet} has a population of {population}, and so no room for another building."),
            NoForceToName => "Only a barracks or a starbase has a force to name.".into(),
            WrongSupport { force, needs, given } => format!("{force} needs a {}, not a {}.", support(*needs), support(*given)),
            Supported { force, kind, home } => format!("{force} has its {} on {home}.", support(*kind)),
            NoBuilding { planet, building } => format!("{planet} has no {}.", building.name()),
            DoesNotSupport { planet, building, force } => format!("No {} on {planet} supports {force}.", building.name()),
            CannotDisband { force, kind, home } => format!("Only a force without its {} can be disbanded, and {force} has one on {home}.", support(*kind)),
            DisbandsCarrier { fleet, army } => format!("{fleet} carries {army}."),

            NeedsBuilding { operation, left, usable, is_built } => {
                let why = match (usable, left) {
                    (0, _) if *is_built => "yours is blockaded".into(),
                    (0, _) => "you have none".into(),
                    (_, 0) => "yours can do no more today".into(),
                    _ => format!("yours can do {left} more today"),
                };
                format!("{} takes a turn at your {}, and {why}.", operation.words(), operation.building().name())
            }
            TooManyNames(times) => format!("This gives more names than {} can find planets.", counted(*times, "exploration", "explorations")),
            NamedTwice(name) => format!("Two planets cannot both be called {name}."),
            Colonized { planet, renaming: true } => format!("{planet} is colonized, and its name is fixed."),
            Colonized { planet, renaming: false } => format!("{planet} is colonized already."),
            NotFound(name) => format!("You have found no planet called {name}."),
            NothingFound => "You have no uncolonized planet.".into(),
            TooFewPeople { planet, there, asked } => format!("{planet} has a population of {there}, not {asked}."),
            PeopleThere(planet) => format!("The population is on {planet} already."),
            Grown(planet) => format!("{planet} has grown today, and a planet grows once a day."),
            NoneCanGrow => "None of your planets can grow any more today.".into(),
            Known(tech) => format!("You know {} already.", tech.name()),
            ResearchOutOfOrder { tech, next } => format!("Research runs in order, and {} comes before {}.", next.with_code(), tech.with_code()),
            Governs(government) => format!("Your government is {} already.", government.row().name),
            Governed => "A government can change once a day.".into(),
            NeedsCapitol => "Changing government needs a capitol that is not blockaded, and you have none.".into(),
            Gone { owner, subject } => format!("{} is no more.", self.subject(*owner, subject.as_deref())),

            NotTaken { to, goods: given } => format!("{} could not take {}.", self.name(*to), goods(given)),
            NotKept(other) => format!("{} could not keep their side of the exchange.", self.name(*other)),
            NoOfferFrom { from, are_several: true } => format!("{} has more than one offer open to you.", self.name(*from)),
            NoOfferFrom { from, are_several: false } => format!("{} has no offer open to you.", self.name(*from)),
            NoOfferTo(to) => format!("You have no offer open to {}.", self.name(*to)),
            NoLoan(resource) => format!("You have no such loan of {}.", unique_name(*resource)),
            SeveralLoans { resource, .. } => format!("You have loans of {} with more than one empire.", unique_name(*resource)),
            ScienceUntradable => "Science cannot be traded.".into(),
            HiveMindUntradable => "A Hive Mind cannot trade unique resources, planets or technology.".into(),
            ColonyUntradable(planet) => format!("{planet} is colonized, and only uncolonized planets can be traded."),
            GivesTooMuch { resource, amount, have } => format!("This gives {}, and you have {have}.", resource.counted(*amount)),
            NoPlanetToGive(name) => format!("You have no uncolonized planet called {name} to give."),
            NotResearched(tech) | UpgradeUnknown { tech, .. } => format!("You have not researched {}.", tech.name()),
            NothingToLend { resource, is_borrowed } => {
                let borrowed = if *is_borrowed { ": a loan cannot be lent on" } else { "" };
                format!("No colony of yours has {} to lend{borrowed}.", unique_name(*resource))
            }
            CannotTake(tech) => format!("You can take {} only if it is the next of its class that you lack.", tech.with_code()),

            Acted { force, action, is_hive_mind } => {
                let rule = if *is_hive_mind { "each type of operation once" } else { "one operation" };
                format!("{force} is {} today, and a force does {rule} a day.", action.name())
            }
            WrongUpgrade { force, tech } => match tech.kind() {
                Kind::Army => format!("{} is for armies, and {force} is a fleet.", tech.with_code()),
                Kind::Fleet => format!("{} is for fleets, and {force} is an army.", tech.with_code()),
            },
            HasClass { force, tech } => format!("{force} has {} or better.", tech.name()),
            ClassOutOfOrder { force, tech, next } => format!("{force} needs {} before {}.", next.name(), tech.name()),
            NeedsUnique { upgrade, unique, .. } => format!("{}, and you control none.", needs(*upgrade, *unique)),
            ForceThere(force) => format!("{force} is there already."),
            CannotCarry => "Only an army can be carried, and only by a fleet.".into(),
            FleetFull { fleet, army } => format!("{fleet} carries {army}, and has room for one army."),

            NoEnemy { fleet, planet } => format!("{fleet} is above {planet} already, and no enemy fleet is there."),
            NoTarget => "Name the planet to attack.".into(),
            PlanetGone(site) => format!("{} no longer has {}.", self.name(site.owner), site.planet),
            OwnPlanet { action, site } => format!("{} is for a rival's planet, and {} is yours.", action.in_orbit(), site.planet),
            NotInOrbit { fleet, site } => format!("{fleet} is not above {}.", self.site(site)),
            Besieged { planet, enemy, token: None } => format!("{enemy} is above {planet}, so no force can be raised there."),
            Besieged { planet, enemy, token: Some(force) } => format!("{enemy} is above {planet}, and {force} is too small to get through."),
            Waits(name) => format!("{name} is held by a battle that waits for a letter."),
            MustAnswer { fleet, enemy } => format!("{enemy} has declared an attack on {fleet}, which stays to answer it."),
            Resigns => "An empire that resigns neither attacks nor blockades that day.".into(),
            OrbitHeld { action, site, enemy, .. } => format!("{} needs a clear orbit, and {enemy} is above {}.", action.in_orbit(), self.site(site)),
            NotAboard(army) => format!("An army attacks from a fleet, and {army} is not aboard one."),
            Invaded(planet) => format!("Only one army may attack {planet} in a day."),
            ArmyBlockades(army) => format!("Only a fleet can blockade, and {army} is an army."),
            Blockading { fleet, planet } => format!("{fleet} is blockading {planet} already, and goes on without orders."),
            TooFewSquadrons { fleet, squadrons, planet } => format!("{planet} has more population than {}.", self.blockading_power(fleet, *squadrons)),
            Sheltered { site, until } => format!("{} is a homeworld, which can be neither invaded nor blockaded before day {until}.", self.site(site)),
        }
    }

    /// What a planet's population is measured against.
    pub(super) fn blockading_power(&self, fleet: &str, squadrons: u32) -> String {
        let size = Kind::Fleet.counted(squadrons);
        match self.numbers.war.blockade_squadrons {
            1 => format!("the {size} of {fleet}"),
            each => format!("the {size} of {fleet} can blockade, at {each} for each"),
        }
    }

    fn fix(&self, fault: &Fault) -> Option<String> {
        use Fault::*;
        Some(match fault {
            NotColonized(_) => "Colonize it first. A new colony can grow that day, and collect or build the next.".into(),
            Blockaded { planet, .. } => format!("Break the blockade: \"relieve {planet} with\" a fleet."),
            BadName { is_new: true, .. } => "Choose another name.".into(),
            CannotAfford { cost, have, .. } => format!("Find {} more, or spend less before this.", cost - have),
            OverLimit(Limit::StandingOrders) => "Write \"clear standing orders\" first.".into(),
            NotMadeUp { .. } => "Put \"today:\" on a line before today's orders.".into(),
            MixedPlan => "Write an order for each.".into(),
            BadPlan { fitted, .. } => format!("This would do: {}.", write_plan(fitted)),
            Builds(_) | Collects(_) | Acted { .. } => "Keep one of the two orders.".into(),
            Collected(planet) => format!("Give all it collects in one order, as in \"{planet}: collect 3 food, 2 energy\"."),
            Orphan { planet, force, kind } => format!("Write \"build {} on {planet} for {force}\" or \"disband {force}\".", support(*kind)),
            CannotYield { planet, resource, .. } => format!("Write \"build {} on {planet}\", or collect something else.", resource.building()?.name()),
            OverYield { total, asked, .. } => format!("Collect {} less.", asked - total),
            NoRoom { .. } => "Grow it or move population there today, and build tomorrow; or demolish a building first.".into(),
            CannotDisband { force, kind, home } => format!("Write \"demolish {} on {home} for {force}\" before this.", support(*kind)),
            DisbandsCarrier { .. } => "Land the army today, and disband the fleet tomorrow.".into(),
            NeedsBuilding { operation, .. } => format!("Each {} that you build can be used that same day.", operation.building().name()),
            NothingFound => "Explore before you colonize.".into(),
            ResearchOutOfOrder { next, .. } => format!("Write \"research {}\".", next.name()),
            NeedsCapitol => "Build a capitol first.".into(),
            NoOfferFrom { from, .. } => format!("Write the exchange out, as in \"trade 5 energy to {} for 3 food\".", self.name(*from)),
            SeveralLoans { resource, with } => format!("Write \"end loan of {} with {}\".", unique_name(*resource), self.name(*with)),
            ScienceUntradable => "Give a technology instead.".into(),
            UpgradeUnknown { next, .. } => format!("The next in its class is \"research {}\".", next.name()),
            ClassOutOfOrder { force, next, .. } => format!("Write \"upgrade {force} with {}\".", next.name()),
            NeedsUnique { unique, found_on: Some(planet), .. } => format!("Write \"colonize {planet}\": it has {}.", unique_name(*unique)),
            NeedsUnique { unique, .. } => format!("Colonize a planet with {}, borrow some, or become a Democracy.", unique_name(*unique)),
            FleetFull { .. } => "Move that army off first.".into(),
            NoEnemy { .. } => "A fleet can blockade a planet, and an army aboard it can invade.".into(),
            OwnPlanet { .. } => "Name the planet.".into(),
            NotInOrbit { fleet, site } => format!("Take the orbit first. Orders run as written, so \"{fleet} attacks {}\" must come before this one.", self.site(site)),
            Besieged { token: Some(force), .. } => format!("Recruit first: \"add 5 to {force}\"."),
            OrbitHeld { fleet, site, .. } => format!("Drive it off first: \"{fleet} attacks {}\".", self.site(site)),
            NotAboard(army) => format!("Load it onto a fleet first: \"load {army} onto\" the fleet."),
            _ => return None,
        })
    }
}

impl Action {
    /// A Democracy's dice are named after it, so it never changes.
    pub fn name(self) -> &'static str {
        match self {
            Self::Recruit => "recruiting",
            Self::Upgrade => "upgrading",
            Self::Move => "moving",
            Self::Attack => "attacking",
            Self::Blockade => "blockading",
        }
    }

    fn in_orbit(self) -> &'static str {
        if self == Self::Blockade { "A blockade" } else { "Invading" }
    }
}

impl Operation {
    fn words(self) -> &'static str {
        match self {
            Self::Exploring => "Each exploration",
            Self::Colonizing => "Colonizing",
            Self::Research => "Research",
            Self::Recon => "Recon",
        }
    }
}

impl Barred {
    fn words(self) -> &'static str {
        match self {
            Self::Collecting => "it cannot collect",
            Self::Building => "it cannot build",
            Self::Growth => "it cannot grow",
            Self::Emigration => "no population can leave it",
            Self::Immigration => "no population can reach it",
            Self::Departure => "no army can leave it",
            Self::Arrival => "nothing can be moved there",
        }
    }
}

impl Expense {
    fn words(&self) -> String {
        match self {
            Self::Building { building, is_surcharged: true } => {
                format!("In a Warrior State a {}", building.name())
            }
            Self::Building { building, .. } => format!("Building the {}", building.name()),
            Self::Fee => "In a Bureaucracy this".into(),
            Self::Moving(population) => format!("Moving {population} population"),
            Self::Growing(planet) => format!("Growing {}", planet.as_deref().unwrap_or("a planet")),
            Self::Researching(tech) => format!("Researching {}", tech.name()),
            Self::Governing => "Changing government".into(),
            Self::Recruits(kind, count) => format!("Adding {}", kind.counted(*count)),
            Self::Upgrade(tech) => format!("Adding {}", tech.name()),
        }
    }
}

impl Limit {
    fn words(self) -> String {
        let items = |what| format!("The limit is {MAX_ITEMS} {what}.");
        match self {
            Self::Buildings => items("buildings on a planet"),
            Self::Forces => items("forces in an empire"),
            Self::Operations => items("operations at buildings in a day"),
            Self::StandingOrders => items("standing orders"),
            Self::Upgrades => items("upgrades in a force"),
            Self::Offers => items("open offers"),
            Self::Population => {
                format!("The limit is {} population on a planet.", grouped(MAX_POPULATION.into()))
            }
            Self::Battalions => {
                format!("The limit is {} battalions in a force.", grouped(MAX_BATTALIONS.into()))
            }
            Self::Stock(resource) => format!("That would pass the limit on a stock of {}.", resource.name()),
        }
    }
}

impl Misfit {
    pub fn words(self, force: &str, kind: Kind) -> String {
        match self {
            Self::Size { has, placed } => {
                format!("{force} has {}, and the plan places {placed}.", kind.counted(has))
            }
            Self::Columns { due, given } => {
                format!(
                    "{force} fights in {}, and the plan has {given}.",
                    counted(due as u32, "column", "columns")
                )
            }
            Self::EmptyColumn => format!("Every column needs at least {}.", kind.counted(1)),
            Self::TooFewCopies(upgrade) => {
                format!("{force} has too few copies of {}: each serves one column.", upgrade.name())
            }
            Self::Lacks(upgrade) => format!("{force} has no {}.", upgrade.name()),
        }
    }
}
