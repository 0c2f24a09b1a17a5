//! Joining, resigning and a GM's corrections.

use super::event::Event;
use super::map::{Map, Spot};
use super::setup::{check_start, draw_starts, found, muster, no_room};
use super::victory;
use super::world::{Fleet, Province};
use crate::base::dice::Rng;
use crate::base::limits;
use crate::games::hive::Hive;
use crate::games::hive::tables::{Building, SIDE};
use crate::prelude::*;
use crate::turns::State;

/// A start is crowded if another nation's province is this near.
const CROWDED: u32 = 3;

/// A key that is left out leaves its figure as it is.
#[apply(variants)]
pub enum Change {
    Join {
        name: String,
        color: Option<String>,
        capitol: Option<Spot>,
        credits: Option<u32>,
    },
    Resign {
        player: String,
    },
    SetCredits {
        player: String,
        credits: u32,
    },
    /// Which of its free bases a nation has had.
    SetGrants {
        player: String,
        had_harbour: Option<bool>,
        had_military_base: Option<bool>,
        had_naval_base: Option<bool>,
    },
    /// Without a player the hex becomes unclaimed. The garrison goes with the province.
    SetOwner {
        hex: Spot,
        player: Option<String>,
    },
    /// Without a building the hex has none.
    SetBuilding {
        hex: Spot,
        building: Option<Building>,
    },
    SetUnits(Stack),
    SetTerrain {
        hex: Spot,
        terrain: Terrain,
    },
}

#[apply(record)]
pub struct Stack {
    pub hex: Spot,
    /// Needed at sea. On land it also makes the hex that nation's.
    pub player: Option<String>,
    /// At sea, those aboard.
    pub armies: Option<u32>,
    pub cavalry: Option<u32>,
    pub airwings: Option<u32>,
    pub destroyers: Option<u32>,
    pub transports: Option<u32>,
}

#[apply(ids)]
pub enum Terrain {
    Land,
    Sea,
}

pub fn amend(state: &mut State<Hive>, change: Change, rng: &mut Rng) -> Result<Vec<Event>> {
    let event = match change {
        Change::Join { name, color, capitol, credits } => {
            join(state, &name, color.as_deref(), capitol, credits, rng)?
        }
        Change::Resign { player } => {
            let player = state.players.find(&player).at("player")?;
            state.world.provinces.retain(|province| province.owner != player);
            state.world.fleets.retain(|fleet| fleet.owner != player);
            state.players.set_out(player, true);
            Event::Resigned(player)
        }
        Change::SetCredits { player, credits } => set_nation(state, &player, Some(credits), [None; 3])?,
        Change::SetGrants { player, had_harbour, had_military_base, had_naval_base } => {
            set_nation(state, &player, None, [had_harbour, had_military_base, had_naval_base])?
        }
        Change::SetOwner { hex, player: None } => {
            state.world.provinces.retain(|province| province.hex != hex);
            Event::SetHex { hex, sea: state.world.map.is_sea(hex) }
        }
        Change::SetOwner { hex, player } => set_province(state, hex, player.as_deref(), &|_| {})?,
        Change::SetBuilding { hex, building } => {
            set_province(state, hex, None, &|province| province.building = building)?
        }
        Change::SetUnits(stack) => set_units(state, &stack)?,
        Change::SetTerrain { hex, terrain } => set_terrain(state, hex, terrain == Terrain::Sea),
    };
    Ok([vec![event], victory::judge(state, state.turn - 1)].concat())
}

fn join(
    state: &mut State<Hive>,
    name: &str,
    color: Option<&str>,
    capitol: Option<Spot>,
    credits: Option<u32>,
    rng: &mut Rng,
) -> Result<Event> {
    let (player, world) = (state.players.add(name, color)?, &mut state.world);
    let capitols: Vec<Spot> = world.nations.iter().map(|nation| nation.capitol).collect();
    let capitol =
        capitol.or_else(|| draw_starts(world, &capitols, 1, rng).pop()).ok_or_else(no_room).at("capitol")?;
    check_start(world, &capitols, capitol).at("capitol")?;
    let crowded_by = capitol.within(CROWDED).into_iter().find_map(|hex| world.owner(hex));
    found(world, player, capitol, credits.unwrap_or(state.house_rules.starting_credits));
    muster(world, &state.house_rules.tables, player);
    Ok(Event::Joined { player, capitol, crowded_by })
}

fn set_nation(
    state: &mut State<Hive>,
    name: &str,
    credits: Option<u32>,
    grants: [Option<bool>; 3],
) -> Result<Event> {
    let player = state.players.find(name).at("player")?;
    if state.players.is_out(player) {
        return Err(
            Error::of(ErrorCode::PlayerOut, format!("{name} is out. Give it a province first.")).at("player")
        );
    }
    let mut nation = state.world.nation(player);
    nation.credits = credits.unwrap_or(nation.credits);
    for (had, given) in [&mut nation.had_harbour, &mut nation.had_military_base, &mut nation.had_naval_base]
        .into_iter()
        .zip(grants)
    {
        *had = given.unwrap_or(*had);
    }
    state.world.set_nation(player, nation);
    Ok(if credits.is_some() {
        Event::SetCredits { player, credits: nation.credits }
    } else {
        Event::SetGrants { player, nation }
    })
}

fn set_province(
    state: &mut State<Hive>,
    hex: Spot,
    owner: Option<&str>,
    edit: &dyn Fn(&mut Province),
) -> Result<Event> {
    let named = owner.map(|name| state.players.find(name)).transpose().at("player")?;
    let Some(owner) = named.or(state.world.owner(hex)) else {
        return Err(Error::of(
            ErrorCode::MissingValue,
            format!("{hex} is nobody's province. Give it an owner first."),
        )
        .at("hex"));
    };
    let mut province =
        Province { owner, ..state.world.province(hex).copied().unwrap_or(Province::new(hex, owner)) };
    edit(&mut province);
    state.world.put(province);
    Ok(Event::SetProvince(province))
}

fn set_units(state: &mut State<Hive>, stack: &Stack) -> Result<Event> {
    let Stack { hex, ref player, armies, cavalry, airwings, destroyers, transports } = *stack;
    let at_sea = state.world.map.is_sea(hex);
    let counts = [
        ("armies", armies, true),
        ("cavalry", cavalry, true),
        ("airwings", airwings, !at_sea),
        ("destroyers", destroyers, at_sea),
        ("transports", transports, at_sea),
    ];
    for (key, count, allowed) in counts {
        limits::at_most(count.unwrap_or(0).into(), SIDE.into(), "units in a hex").at(key)?;
        if count.unwrap_or(0) > 0 && !allowed {
            return Err(
                Error::of(ErrorCode::InvalidValue, format!("There can be no {key} in {hex}.")).at(key)
            );
        }
    }
    let set = |figure: &mut u32, given: Option<u32>| *figure = given.unwrap_or(*figure);
    if !at_sea {
        return set_province(state, hex, player.as_deref(), &|province| {
            set(&mut province.armies, armies);
            set(&mut province.cavalry, cavalry);
            set(&mut province.airwings, airwings);
        });
    }
    let name =
        player.as_deref().ok_or_else(|| Error::of(ErrorCode::MissingKey, "Say whose ships they are.".into()));
    let owner = name.and_then(|name| state.players.find(name)).at("player")?;
    let fleets = &mut state.world.fleets;
    let mut fleet = fleets
        .extract_if(.., |fleet| (fleet.hex, fleet.owner) == (hex, owner))
        .next()
        .unwrap_or(Fleet::new(hex, owner));
    set(&mut fleet.destroyers, destroyers);
    set(&mut fleet.transports, transports);
    set(&mut fleet.armies, armies);
    set(&mut fleet.cavalry, cavalry);
    if fleet != Fleet::new(hex, owner) {
        fleets.insert(fleets.partition_point(|other| (other.hex, other.owner) < (hex, owner)), fleet);
    }
    Ok(Event::SetFleet(fleet))
}

/// What stood on the old ground is gone.
fn set_terrain(State { world, .. }: &mut State<Hive>, hex: Spot, sea: bool) -> Event {
    world.map = Map::from_fn(&|spot| if spot == hex { sea } else { world.map.is_sea(spot) });
    world.provinces.retain(|province| province.hex != hex);
    world.fleets.retain(|fleet| fleet.hex != hex);
    Event::SetHex { hex, sea }
}
