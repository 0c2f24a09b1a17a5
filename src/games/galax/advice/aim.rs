//! Where a ship can end its move, and the aim that covers most of that.

use alloc::collections::BTreeMap;

use crate::base::hex::Direction;
use crate::base::limits;
use crate::games::galax::campaign::helm::{self, Helm};
use crate::games::galax::campaign::map::{Map, Spot};
use crate::games::galax::campaign::order::Fire;
use crate::games::galax::campaign::power::Power;
use crate::games::galax::house_rules::HouseRules;
use crate::games::galax::numbers::Numbers;
use crate::games::galax::tables::{Hull, Mount, Weapon};
use crate::prelude::*;
use crate::text::words::joined;

#[apply(record)]
pub struct Sighting {
    pub hull: Hull,
    pub hex: Spot,
    pub facing: Direction,
    /// The move points that it has left, if it has used some or gains some by a power transfer.
    pub moves: Option<u32>,
}

#[apply(record)]
pub struct Shooter {
    pub hull: Hull,
    pub hex: Spot,
    pub weapons: Vec<Mount>,
    #[serde(default)]
    pub missiles: u32,
}

#[apply(output)]
pub struct AimAdvice {
    /// Heaviest first.
    pub hexes: Vec<Ending>,
    /// One for each of the shooter's mounts that can reach any of the hexes.
    pub aim: Vec<AimedShot>,
    /// The weight of the hexes that are aimed at, from 0 to 1. No other aim covers more.
    pub coverage: f64,
    /// The aim as the clauses of an order; empty without one.
    pub order: String,
    /// With a shooter and target tracking: the ranges at which the target can be, nearest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "schema", schemars(default))]
    pub ranges: Vec<Ring>,
}

/// The hexes at one range from the shooter.
#[apply(output)]
pub struct Ring {
    pub range: u32,
    pub weight: f64,
}

/// A hex in which the target can end its move.
#[apply(output)]
pub struct Ending {
    pub hex: Spot,
    /// Its share of all the pairs of hex and facing in which the move can end.
    pub weight: f64,
    /// The facings that it can have there, cheapest first.
    pub facings: Vec<Direction>,
    /// The shortest move there, such as "2 R 1"; empty for staying.
    pub route: String,
}

#[apply(output)]
pub struct AimedShot {
    pub weapon: Weapon,
    pub hex: Spot,
    pub range: u32,
}

pub fn advise(
    target: &Sighting,
    shooter: Option<&Shooter>,
    map: Map,
    rules: &HouseRules,
) -> Result<AimAdvice> {
    map.check_spot(target.hex).at("target.hex")?;
    let usual = rules.tables.hull(target.hull).moves;
    let most = usual + if rules.power_transfer && usual > 0 { Power::BOTH.moves() } else { 0 };
    let moves = target.moves.unwrap_or(usual);
    limits::at_most(moves.into(), most.into(), "move points for this hull").at("target.moves")?;
    let mut hexes = endings(Helm::new(target.hex, target.facing, moves, map, rules.sideslip));
    if let Some(shooter) = shooter {
        map.check_spot(shooter.hex).at("shooter.hex")?;
        let (mounts, most) = (shooter.weapons.len() as u64, rules.tables.hull(shooter.hull).mounts.into());
        limits::at_most(mounts, most, "weapons on this hull").at("shooter.weapons")?;
    }
    // Of hexes that weigh the same, the nearer takes more damage.
    let range = |hex: Spot| shooter.map_or(0, |shooter| shooter.hex.distance(hex));
    hexes.sort_by_key(|ending| (core::cmp::Reverse(ending.facings.len()), range(ending.hex)));
    let aim = shooter.map(|shooter| spread(shooter, &hexes, &rules.tables)).unwrap_or_default();
    let covered = hexes.iter().filter(|ending| aim.iter().any(|shot| shot.hex == ending.hex));
    let coverage = covered.fold(0.0, |sum, ending| sum + ending.weight).min(1.0);
    let clause =
        |shot: &AimedShot| Fire { salvos: vec![(shot.weapon, 1)], at: shot.hex, preference: None }.reading();
    let order = joined(aim.iter().map(clause), "; ");
    let ranges = match shooter {
        Some(shooter) if rules.target_tracking => rings(shooter.hex, &hexes),
        _ => Vec::new(),
    };
    Ok(AimAdvice { hexes, aim, coverage, order, ranges })
}

fn rings(from: Spot, hexes: &[Ending]) -> Vec<Ring> {
    let mut weights = BTreeMap::new();
    hexes.iter().for_each(|ending| *weights.entry(from.distance(ending.hex)).or_insert(0.0) += ending.weight);
    weights.into_iter().map(|(range, weight)| Ring { range, weight: f64::min(weight, 1.0) }).collect()
}

fn endings(helm: Helm) -> Vec<Ending> {
    let courses = helm.courses();
    let mut endings: Vec<Ending> = Vec::new();
    for course in &courses {
        let (hex, facing) = (course.end.hex, course.end.facing);
        match endings.iter_mut().find(|ending| ending.hex == hex) {
            Some(ending) => ending.facings.push(facing),
            None => endings.push(Ending {
                hex,
                weight: 0.0,
                facings: vec![facing],
                route: helm::written(&course.maneuvers),
            }),
        }
    }
    endings.iter_mut().for_each(|ending| ending.weight = ending.facings.len() as f64 / courses.len() as f64);
    endings
}

/// Gives each hex, heaviest first, the shortest weapon left that reaches it. A longer weapon reaches all that a
/// shorter one does, so this is the best cover. Weapons that are left over go round again.
fn spread(shooter: &Shooter, hexes: &[Ending], numbers: &Numbers) -> Vec<AimedShot> {
    let fighter = shooter.hull.row().fighter;
    let mut weapons: Vec<Weapon> = shooter.weapons.iter().map(|mount| mount.row().fires).collect();
    weapons.sort();
    let guns = weapons.iter().filter(|weapon| weapon.row().round.is_none()).count();
    weapons.truncate(guns.saturating_add(shooter.missiles as usize));
    weapons.sort_by_key(|weapon| numbers.reach(*weapon, fighter));
    let mut aim = Vec::new();
    for ending in hexes.iter().cycle().take(hexes.len() * weapons.len()) {
        let range = shooter.hex.distance(ending.hex);
        if let Some(place) = weapons.iter().position(|weapon| numbers.band(*weapon, range, fighter).is_some())
        {
            aim.push(AimedShot { weapon: weapons.remove(place), hex: ending.hex, range });
        }
    }
    aim
}
