//! A new game, and a nation's start.

use super::map::{Map, Spot, continents, fair_starts};
use super::world::{Fleet, Nation, Province, World};
use crate::base::dice::Rng;
use crate::base::limits::STOCK;
use crate::games::hive::house_rules::HouseRules;
use crate::games::hive::numbers::Numbers;
use crate::games::hive::tables::{UNITS, Unit};
use crate::prelude::*;
use crate::turns::{PlayerId, Roster};

#[apply(record)]
pub struct Setup {
    pub players: Vec<Entrant>,
    /// Generated from the seed when absent.
    #[serde(default)]
    pub map: Option<Map>,
}

#[apply(record)]
pub struct Entrant {
    pub name: String,
    #[serde(default)]
    pub color: Option<String>,
    /// A fair start is chosen when absent.
    #[serde(default)]
    pub capitol: Option<Spot>,
}

pub fn new_world(setup: Setup, rules: &HouseRules, players: &mut Roster, rng: &mut Rng) -> Result<World> {
    let map = setup.map.unwrap_or_else(|| continents(rng));
    map.check().at("map")?;
    let mut world = World { map, nations: Vec::new(), provinces: Vec::new(), fleets: Vec::new() };
    let mut chosen = Vec::new();
    for (index, Entrant { name, color, capitol }) in setup.players.iter().enumerate() {
        players.add(name, color.as_deref()).at_item("players", index)?;
        if let Some(capitol) = *capitol {
            check_start(&world, &chosen, capitol).at("capitol").at_item("players", index)?;
            chosen.push(capitol);
        }
    }
    let mut drawn = draw_starts(&world, &chosen, players.count() - chosen.len(), rng);
    rng.shuffle(&mut drawn);
    for (player, entrant) in players.ids().zip(&setup.players) {
        let capitol = entrant.capitol.or_else(|| drawn.pop()).ok_or_else(no_room).at("map")?;
        found(&mut world, player, capitol, rules.starting_credits);
        muster(&mut world, &rules.tables, player);
    }
    Ok(world)
}

pub fn no_room() -> Error {
    Error::of(ErrorCode::NoRoom, "The map has too little free land to give every nation a capitol.".into())
}

/// Refuses a start that is not free land. `capitols` are those there are so far.
pub fn check_start(world: &World, capitols: &[Spot], hex: Spot) -> Result<()> {
    if world.map.is_sea(hex) {
        fail!(InvalidValue, "{hex} is a sea. A capitol stands on land.");
    }
    if capitols.contains(&hex) || world.owner(hex).is_some() {
        fail!(HexTaken, "{hex} is another nation's. A capitol needs an unclaimed hex.");
    }
    Ok(())
}

pub fn draw_starts(world: &World, capitols: &[Spot], count: usize, rng: &mut Rng) -> Vec<Spot> {
    if count == 0 {
        return Vec::new();
    }
    let free: Vec<Spot> = Spot::all().filter(|hex| check_start(world, capitols, *hex).is_ok()).collect();
    fair_starts(&world.map, &free, capitols, count, rng)
}

/// Ruling 10.
pub fn found(world: &mut World, player: PlayerId, capitol: Spot, credits: u32) {
    world.nations.push(Nation::new(capitol, credits));
    world.put(Province::new(capitol, player));
}

/// A new nation's starting force. Its ships lie in the first sea clockwise from straight up; without a coast it gets
/// their price.
pub(super) fn muster(world: &mut World, numbers: &Numbers, player: PlayerId) {
    let nation = world.nation(player);
    let [armies, cavalry, airwings, destroyers, transports] = UNITS.map(|row| numbers.starting(row.id));
    world.put(Province { armies, cavalry, airwings, ..Province::new(nation.capitol, player) });
    if destroyers + transports == 0 {
        return;
    }
    if let Some(&sea) = world.map.seas_beside(nation.capitol).first() {
        let place = world.fleets.partition_point(|fleet| fleet.hex <= sea);
        world.fleets.insert(place, Fleet { destroyers, transports, ..Fleet::new(sea, player) });
    } else {
        let price = destroyers * numbers.cost(Unit::Destroyer) + transports * numbers.cost(Unit::Transport);
        // Credits that were past the limit already stay so, and are refused.
        let credits = nation.credits.saturating_add(price).min(STOCK.max(nation.credits));
        world.set_nation(player, Nation { credits, ..nation });
    }
}
