//! Who has won, and how early anybody can (rulings 30 and 44).

use super::empire::Site;
use super::{State, words};
use crate::base::limits::TURNS;
use crate::games::galaxy2::house_rules::{HouseRules, Victory};
use crate::games::galaxy2::numbers::War;
use crate::prelude::*;
use crate::turns::{PlayerId, SetupWarning};

/// After two Friday reports, by when an empire has colonies and a choice of forces.
const ADVISED_EARLIEST: u32 = 15;

/// How many of the `colonized` planets win the game.
pub fn needed(rules: &HouseRules, colonized: u32) -> u32 {
    let War { winning_parts: parts, winning_whole: whole, .. } = rules.tables.war;
    match rules.victory {
        Victory::MoreThan => parts * colonized / whole + 1,
        Victory::AtLeast => (parts * colonized).div_ceil(whole),
    }
}

pub fn check(state: &mut State) {
    let planets: Vec<usize> = state.world.empires.iter().map(|empire| empire.planets.len()).collect();
    judge(state, &planets);
}

/// `planets` has each empire's number of colonies.
pub fn judge(state: &mut State, planets: &[usize]) {
    let playing: Vec<_> = state.players.playing().collect();
    let needed = needed(&state.house_rules, planets.iter().sum::<usize>() as u32) as usize;
    let has_enough = |player: &PlayerId| planets.get(player.index()).is_some_and(|count| *count >= needed);
    if playing.len() <= 1 {
        state.end(playing.first().copied(), "last-standing");
    } else if awaited_day(state).is_none()
        && let Some(winner) = playing.into_iter().find(has_enough)
    {
        state.end(Some(winner), "two-thirds");
    }
}

/// The earliest day of victory, while it is yet to come.
fn awaited_day(state: &State) -> Option<u32> {
    state.house_rules.earliest_victory.filter(|day| state.turn < *day)
}

/// The day before which a planet can be neither invaded nor blockaded, if it is its empire's oldest colony.
/// A view goes by the last status report.
pub fn shelter(state: &State, site: &Site) -> Option<u32> {
    let (day, world) = (awaited_day(state)?, &state.world);
    let oldest = match world[site.owner].planets.first() {
        Some(planet) => &planet.name,
        None => world.status.empires.get(site.owner.index())?.planets.first()?,
    };
    (*oldest == site.planet).then_some(day)
}

pub fn check_earliest(rules: &HouseRules) -> Result<()> {
    match rules.earliest_victory {
        Some(day) if !(1..=TURNS).contains(&day) => {
            let message = format!("The earliest day of victory must be from 1 to {TURNS}, not {day}.");
            Err(Error::of(ErrorCode::OutOfRange, message).at("earliestVictory"))
        }
        _ => Ok(()),
    }
}

/// Between two empires, one lost homeworld or two early colonies end the game.
pub fn early_end(state: &State) -> Option<SetupWarning> {
    const USUAL_END: u32 = 4;
    if state.players.count() != 2 || state.house_rules.earliest_victory > Some(USUAL_END) {
        return None;
    }
    let (text, remedy) = words::early_end(ADVISED_EARLIEST);
    Some(SetupWarning {
        text,
        remedy,
        house_rules: serde_json::json!({ "earliestVictory": ADVISED_EARLIEST }),
    })
}
