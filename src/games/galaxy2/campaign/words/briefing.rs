//! The lines of a briefing.

use super::Wording;
use crate::battle::{Fought, Role, Sides, Winner};
use crate::games::galaxy2::Galaxy2;
use crate::games::galaxy2::campaign::briefing::Peril;
use crate::games::galaxy2::campaign::empire::{Site, Stock};
use crate::games::galaxy2::campaign::fault::Operation;
use crate::games::galaxy2::campaign::knowledge::Status;
use crate::games::galaxy2::campaign::tables::RESOURCES;
use crate::games::galaxy2::campaign::world::{Attack, Sighting};
use crate::games::galaxy2::tables::Kind;
use crate::prelude::*;
use crate::text::words::counted;
use crate::turns::PlayerId;

/// "A, B and C", or "A, B, C and 5 more".
fn some_of(names: &[String]) -> String {
    const MOST_NAMED: usize = 5;
    match names.split_at_checked(MOST_NAMED - 1) {
        Some((first, more)) if more.len() > 1 => format!("{} and {} more", first.join(", "), more.len()),
        _ => Language::En.list(names),
    }
}

fn agreeing<'a>(names: &[String], one: &'a str, many: &'a str) -> &'a str {
    if names.len() == 1 { one } else { many }
}

fn amounts(stock: Stock) -> String {
    let held = RESOURCES.iter().filter(|row| stock[row.id] > 0);
    Language::En.list(&held.map(|row| row.id.counted(stock[row.id])).collect::<Vec<_>>())
}

impl Wording<'_> {
    pub fn battle_fought(&self, site: &Site, sides: &Sides<String>, fought: &Fought<Galaxy2>) -> String {
        let (winner, loser) = match fought.winner {
            Winner::Attacker => (Role::Attacker, Role::Defender),
            _ => (Role::Defender, Role::Attacker),
        };
        let left = |role| {
            format!("{} of {}", fought.survivors.of(role).battalions, fought.battle.force(role).battalions())
        };
        let (beats, site) = (if winner == Role::Attacker { "beats" } else { "beats off" }, self.site(site));
        format!(
            "{} {beats} {} at {site}, with {} left against {}.",
            sides.of(winner),
            sides.of(loser),
            left(winner),
            left(loser)
        )
    }

    /// The public does not learn the forces in a battle, only how large the empires are.
    pub fn upset(&self, winner: (PlayerId, usize), loser: (PlayerId, usize)) -> String {
        let sized = |(empire, planets): (PlayerId, usize)| {
            format!("{}, with {}", self.name(empire), counted(planets as u32, "planet", "planets"))
        };
        format!("An upset: {}, beats {}.", sized(winner), sized(loser))
    }

    /// Who leads in a Friday's report.
    pub fn elsewhere(&self, news: &str) -> String {
        format!("Elsewhere: {news}")
    }

    pub fn race(&self, status: &Status, needed: u32) -> String {
        let planets = || (0..).map(PlayerId).zip(status.empires.iter().map(|empire| empire.planets.len()));
        let most = planets().map(|(_, count)| count).max().unwrap_or(0);
        let leaders: Vec<String> =
            planets().filter(|it| it.1 == most).map(|it| self.name(it.0).into()).collect();
        let (lead, most) = (agreeing(&leaders, "leads", "lead"), counted(most as u32, "planet", "planets"));
        format!("Friday's report: {} {lead} with {most}, and {needed} win the game.", some_of(&leaders))
    }

    pub fn collected(stock: Stock) -> String {
        format!("Your planets collect {}.", amounts(stock))
    }

    pub fn waiting_attack(&self, attack: &Attack, peril: &Peril) -> String {
        let (enemy, site) = (self.subject(attack.attacker, Some(&attack.force)), self.site(&attack.site));
        let does = if attack.kind == Kind::Army { "invades" } else { "attacks your fleets above" };
        format!("{enemy} {does} {site} this morning. {}", peril.words())
    }

    pub fn fleet_abroad(&self, enemy: &str, peril: &Peril) -> String {
        format!("{enemy} can reach any of your planets. {}", peril.words())
    }

    pub fn fleet_in_sight(&self, seen: &Sighting, has_army: bool, is_shielded: bool) -> String {
        let (enemy, site) = (self.subject(seen.owner, Some(&seen.fleet)), self.site(&seen.site));
        if Some(seen.site.owner) != self.me {
            return format!("{enemy} is beside your fleet above {site}, and can attack it.");
        }
        let loss = self.numbers.war.blockade_loss;
        let does = match (seen.blockading, is_shielded || loss == 0) {
            (true, true) => format!("blockades {site}, which yields nothing"),
            (true, false) => {
                format!("blockades {site}, which yields nothing and loses {loss} population a day")
            }
            (false, _) => format!("is above {site}, and can blockade it"),
        };
        let landing =
            if has_army { "can invade" } else { "would take the planet, since you have none there" };
        format!("{enemy} {does}. An army aboard it {landing}.")
    }

    pub fn fleet_held_off(&self, seen: &Sighting, until: u32) -> String {
        let (enemy, site) = (self.subject(seen.owner, Some(&seen.fleet)), self.site(&seen.site));
        format!(
            "{enemy} is above {site}. From day {until} it can blockade it, and an army aboard it can invade."
        )
    }

    pub fn open_planets(planets: &[String]) -> String {
        let it = agreeing(planets, "it", "one");
        format!(
            "No force of yours guards {}. A fleet with an army aboard can take {it} in a day.",
            some_of(planets)
        )
    }

    pub fn idle_forces(forces: &[String]) -> String {
        format!("{} {} no order.", some_of(forces), agreeing(forces, "has", "have"))
    }

    pub fn idle_planets(planets: &[String]) -> String {
        format!(
            "{} {} by default.",
            some_of(planets),
            agreeing(planets, "has no order, and collects", "have no order, and collect")
        )
    }

    pub fn ungrown_planets(&self, planets: &[String]) -> String {
        format!(
            "{} could still grow, for {} food{}.",
            some_of(planets),
            self.numbers.prices.growth,
            agreeing(planets, "", " each")
        )
    }

    pub fn unspent(stock: Stock) -> String {
        format!("Your orders leave {} in stock.", amounts(stock))
    }
}

impl Peril<'_> {
    fn words(&self) -> String {
        match self {
            Self::Undefended => "You have no force to meet it.".into(),
            Self::Declined => "Your fleets withdraw.".into(),
            Self::Unseen { defender } => {
                format!(
                    "{} meets it with {}. Recon has not seen its size.",
                    defender.name,
                    defender.kind.counted(defender.battalions)
                )
            }
            Self::Seen { enemy, day, defender, is_won } => format!(
                "It had {} on day {day}. If it splits them evenly, {} {}.",
                enemy.kind.counted(enemy.battalions),
                defender.name,
                if *is_won { "wins" } else { "is beaten" }
            ),
        }
    }
}

impl Operation {
    pub fn unused(self, left: u32) -> String {
        match self {
            Self::Exploring => {
                format!("You could make {}.", counted(left, "more exploration", "more explorations"))
            }
            Self::Colonizing => "You could colonize a planet that you have found.".into(),
            Self::Research => "You could research: a laboratory is free, and you have the science.".into(),
            Self::Recon => format!("You could spy {}.", counted(left, "more time", "more times")),
        }
    }
}
