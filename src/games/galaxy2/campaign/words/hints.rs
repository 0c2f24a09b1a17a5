//! The reasons for the strong bot's orders, as a hint tells them to a newcomer.

use super::Wording;
use crate::games::galaxy2::campaign::bot::{Purpose, Reason};
use crate::games::galaxy2::campaign::tables::{Building, Tech};
use crate::games::galaxy2::tables::{Government, Kind};
use crate::prelude::*;

#[rustfmt::skip]
impl Wording<'_> {
    pub fn why(&self, reason: &Reason) -> String {
        use Reason::*;
        let squadrons = |count: &u32| Kind::Fleet.counted(*count);
        match reason {
            Defends { site, force, kind, enemy, is_mixed } => {
                let plan = if *is_mixed { " Its plan is drawn by lot from good ones, so that the enemy cannot guess it." } else { "" };
                format!("{force} meets this morning's attack at {}, by perhaps {}. A tie goes to the defender.{plan}", self.site(site), kind.counted(*enemy))
            }
            Withdraws { site, enemy } => format!("Perhaps {} attack at {}, and would most likely win. Fleets that decline a battle lose only the orbit.", squadrons(enemy), self.site(site)),
            StandsReady(_) => "A standing order answers an attack when you cannot, and says who fights.".into(),
            Disbands(force) => format!("{force} has lost its building and stops a planet's yield. It is too small to be worth another."),
            Builds { planet, building, is_replacement: true } => format!("A force without its {} stops the yield of the planet where it is, so {planet} builds it another.", building.name()),
            Builds { planet, building, .. } => format!("{} It takes up one population of {planet}.", use_of(*building)),
            Collects { is_arming: true, .. } => "Minerals come first, since a rival's fleet may be larger than yours. Food for growth comes next.".into(),
            Collects { .. } => "Collect the food that lets every planet grow and the energy that you need. The rest is best in minerals, for recruits.".into(),
            Governs(Government::HiveMind) => "In a Hive Mind a force can recruit, board and attack on one day, so a fleet and an army can take a planet every day.".into(),
            Governs(government) => format!("While your fleet guards your home, a {} serves best: each column fights at {:+}.", government.row().name, self.numbers.government(*government)),
            Colonizes(_) => "Every colony counts towards victory, however poor, and is one more planet that can grow each day.".into(),
            Grows(_) => format!("A new population costs {} food once, and then collects every day or makes room for a building.", self.numbers.prices.growth),
            Researches(tech @ Tech::Class(_)) => format!("With {} a force fights in one more column, and a column that nobody faces flanks the enemy.", tech.name()),
            Researches(tech) => format!("Science buys nothing but research, and {} is the next step to stronger upgrades.", tech.name()),
            Spies => "Recon of a force shows its size before you fight it, and recon of an empire shows its colonies before Friday does.".into(),
            Explores if self.numbers.most_science_found() == 0 => "Exploring is the way to new planets, while the planet cap allows.".into(),
            Explores => "Exploring finds science, and new planets while the planet cap allows.".into(),
            Recruits { force, kind, purpose } => recruits(force, *kind, *purpose),
            Upgrades { force, tech: Tech::Class(row) } => format!("{force} then fights in {} columns, and outflanks an enemy with fewer.", row.columns),
            Upgrades { force, tech } => format!("Of the upgrades that you can buy, {} adds most to a column of {force}.", tech.name()),
            Relieves { site, fleet, enemy } => format!("An enemy above {} can blockade or invade it. It has perhaps {}, which {fleet} should beat.", self.site(site), squadrons(enemy)),
            Raids { site, fleet, army } => format!("No force is known to guard {}. If none does, {fleet} has the orbit and {army} takes the planet today, without a battle.", self.site(site)),
            Embarks { army, fleet } => format!("An army invades only from a fleet, so {army} joins {fleet} for a later day's attack."),
            TakesOrbit { site, fleet, enemy } => format!("The orbit of {} must be won before an invasion or a blockade. {fleet} should beat the {} or so that may be there.", self.site(site), squadrons(enemy)),
            Invades { site, army, enemy } => format!("{army} should beat the {} or so that may hold {}, even with its population behind them.", Kind::Army.counted(*enemy), self.site(site)),
            FollowsUp { site, fleet } => format!("If {fleet} wins the orbit of {} this morning, this uses it the same day.", self.site(site)),
            Blockades { site, fleet } => format!("No army is ready to take {}, but under a blockade by {fleet} it can neither collect, build nor grow.", self.site(site)),
            Guards { planet, force, kind: Kind::Fleet } => format!("With {force} above {planet}, an enemy must win a battle before it can blockade or invade it."),
            Guards { planet, force, .. } => format!("A planet without an army falls without a battle, so {force} guards {planet}."),
            Waits => "Nothing that you can order today would help.".into(),
        }
    }

    /// The planets and forces to look at, the chief one first.
    pub fn places(&self, reason: &Reason) -> Vec<String> {
        use Reason::*;
        match reason {
            Defends { site, force, .. } | Relieves { site, fleet: force, .. } | Raids { site, fleet: force, .. }
            | TakesOrbit { site, fleet: force, .. } | Invades { site, army: force, .. } | FollowsUp { site, fleet: force }
            | Blockades { site, fleet: force } => vec![self.site(site), force.clone()],
            Withdraws { site, .. } => vec![self.site(site)],
            StandsReady(names) | Collects { planets: names, .. } | Colonizes(names) | Grows(names) => names.clone(),
            Disbands(name) | Builds { planet: name, .. } | Recruits { force: name, .. } | Upgrades { force: name, .. } => vec![name.clone()],
            Embarks { army: first, fleet: second } | Guards { planet: first, force: second, .. } => vec![first.clone(), second.clone()],
            Governs(_) | Researches(_) | Spies | Explores | Waits => Vec::new(),
        }
    }
}

#[rustfmt::skip]
fn recruits(force: &str, kind: Kind, purpose: Purpose) -> String {
    match (purpose, kind) {
        (Purpose::Guard(enemy), Kind::Fleet) => format!("A rival could have {} by tomorrow. If they beat {force}, they can blockade your home.", kind.counted(enemy)),
        (Purpose::Guard(enemy), Kind::Army) => format!("A rival could land {} on your home, and {force} must hold it while your fleet is away.", kind.counted(enemy)),
        (Purpose::Strike(enemy), _) => format!("A rival may have {}, and {force} must be well above that before it attacks them.", kind.counted(enemy)),
        (Purpose::Surplus, _) => format!("Minerals in stock win no battle, so those that are left go to {force}."),
    }
}

fn use_of(building: Building) -> &'static str {
    match building {
        Building::Barracks => {
            "A barracks raises an army: even the smallest takes a planet that has none, or makes an invader fight."
        }
        Building::Starbase => {
            "A starbase raises a fleet: even the smallest carries an army to a planet that no fleet guards."
        }
        Building::Factory => "A factory lets the planet yield minerals, for recruits.",
        Building::Biosphere => "A biosphere lets the planet yield food, for growth.",
        Building::Capitol => "A capitol lets your government change.",
        Building::ColonyCenter => "A colony center colonizes one more of your finds each day.",
        Building::BlackOps => "A black ops spies on a rival each day, so that you need not guess.",
        Building::Observatory => "An observatory explores once more each day.",
        Building::Laboratory => "A laboratory turns your science into columns and upgrades.",
        Building::Reactor => "A reactor lets the planet yield energy, for upgrades.",
        Building::ShieldBattery | Building::Fortress | Building::Guns => "This helps the planet to hold out.",
    }
}
