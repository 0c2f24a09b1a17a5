//! Phases 7 and 8: what happens where ships end their move.

use crate::base::limits::STOCK;
use crate::battle::{Combat, Dice, Role, Sides, Winner};
use crate::games::sectors::Sectors;
use crate::games::sectors::battle::Battle;
use crate::games::sectors::campaign::State;
use crate::games::sectors::campaign::event::Event;
use crate::games::sectors::campaign::plan::Deeds;
use crate::games::sectors::campaign::words::phrases;
use crate::games::sectors::campaign::world::force;
use crate::games::sectors::house_rules::Piracy;
use crate::games::sectors::sector::Sector;
use crate::games::sectors::tables::Ships;
use crate::prelude::*;
use crate::turns::PlayerId;

/// One player's ships in a sector, or just that player's structure.
#[derive(Clone, Copy)]
struct Party {
    player: PlayerId,
    ships: Ships,
    moved: bool,
    raiding: bool,
}

pub struct Raid {
    player: PlayerId,
    at: Sector,
    victim: PlayerId,
    cruisers: u32,
}

/// Returns the raids that take place.
pub fn move_and_fight(
    state: &mut State,
    plans: &[Deeds],
    dice: &mut Dice,
    events: &mut Vec<Event>,
) -> Result<Vec<Raid>> {
    let mut raids = Vec::new();
    for at in Sector::all() {
        let mut parties: Vec<Party> = plans.iter().filter_map(|deeds| party(deeds, at)).collect();
        let owner = state.world.place(at).owner();
        if let Some(raid) = raid_at(at, &parties, owner, events) {
            raids.push(raid);
        } else if let Some(player) = owner.filter(|owner| parties.iter().all(|party| party.player != *owner))
        {
            parties.push(Party { player, ships: Ships::default(), moved: false, raiding: false });
        }
        let holder = fight_out(state, at, parties, dice, events)?;
        let place = state.world.place_mut(at);
        (place.fleet, place.blockaded) = (None, false);
        if let Some(Party { player, ships, .. }) = holder {
            place.station(player, ships);
        }
    }
    Ok(raids)
}

fn party(deeds: &Deeds, at: Sector) -> Option<Party> {
    let group = deeds.group(at)?;
    Some(Party {
        player: deeds.player,
        ships: group.ships(),
        moved: !group.arrived.is_empty(),
        raiding: group.raiding,
    })
}

/// A raid needs another player's sector with nobody else's ships in it (ruling 17).
fn raid_at(at: Sector, fleets: &[Party], owner: Option<PlayerId>, events: &mut Vec<Event>) -> Option<Raid> {
    let guarded = fleets.len() > 1;
    for &Party { player, ships, .. } in fleets.iter().filter(|fleet| fleet.raiding) {
        match owner.filter(|owner| *owner != player && !guarded) {
            Some(victim) => return Some(Raid { player, at, victim, cruisers: ships.cruisers }),
            None => events.push(Event::RaidFailed { player, at, guarded }),
        }
    }
    None
}

/// Duels until at most one party is left (ruling 7).
fn fight_out(
    state: &mut State,
    at: Sector,
    mut parties: Vec<Party>,
    dice: &mut Dice,
    events: &mut Vec<Event>,
) -> Result<Option<Party>> {
    if parties.len() > 2 {
        parties.sort_by_key(|party| party.player);
        let mut stream = dice.stream(&format!("order {at}")).described(at.into());
        let rolls = stream.draw_order(&mut parties, &phrases(state.language).duel_order)?;
        events.push(Event::Drawn { at, order: parties.iter().map(|party| party.player).collect(), rolls });
    }
    let mut holder = None;
    for (index, challenger) in parties.into_iter().enumerate() {
        holder = match holder {
            Some(holder) => duel(state, at, [holder, challenger], index, dice, events)?,
            None => Some(challenger),
        };
    }
    Ok(holder)
}

fn duel(
    state: &mut State,
    at: Sector,
    [first, second]: [Party; 2],
    number: usize,
    dice: &mut Dice,
    events: &mut Vec<Event>,
) -> Result<Option<Party>> {
    let (world, place) = (&state.world, state.world.place(at));
    let claim = |party: Party| (place.owner() == Some(party.player), !party.moved, party.player);
    let (attacker, defender) = if claim(first) < claim(second) { (first, second) } else { (second, first) };
    let side =
        |party: Party| force(world.empire(party.player), party.player, place, party.ships, party.moved);
    let battle =
        Battle { attacker: side(attacker), defender: side(defender), house_rules: state.house_rules };

    let names = [attacker, defender].map(|party| state.players.name(party.player));
    let mut stream =
        dice.stream(&format!("battle {at} {number}")).described(format!("{at}, {}", names.join(" – ")));
    let fought = Sectors::fight(battle, &mut stream)?;
    let left = |party: Party, role| Party { ships: fought.survivors.of(role).ships(), ..party };
    let survivor = match fought.winner {
        Winner::Attacker => Some(left(attacker, Role::Attacker)),
        Winner::Defender => Some(left(defender, Role::Defender)),
        Winner::Draw => None,
    };
    let razed = fought.battle.defender.structure.is_some() && fought.survivors.defender.structure.is_none();
    let sides = Sides { attacker: attacker.player, defender: defender.player };
    events.push(Event::Battle { at, sides, fought: Box::new(fought) });
    if razed {
        let home = world.home_of(at).is_some();
        events.push(Event::Razed { at, player: defender.player, home });
        if !home {
            state.world.place_mut(at).holding = None;
        }
    }
    Ok(survivor)
}

/// Victims pay before any pirate is paid, so that nobody pays out of this turn's loot.
pub fn raid(state: &mut State, raids: &[Raid], events: &mut Vec<Event>) {
    let world = &mut state.world;
    let mut loot = Vec::new();
    for &Raid { at, victim, cruisers, .. } in raids {
        let mut yen = cruisers * state.house_rules.tables.raid_yen;
        world.place_mut(at).blockaded = true;
        if state.house_rules.piracy == Piracy::Victim {
            let purse = &mut world.empire_mut(victim).yen;
            yen = yen.min(*purse);
            *purse -= yen;
        }
        loot.push(yen);
    }
    for (&Raid { player, at, victim, .. }, yen) in raids.iter().zip(loot) {
        let purse = &mut world.empire_mut(player).yen;
        *purse = STOCK.min(*purse + yen);
        events.push(Event::Raided { player, at, victim, yen });
    }
}
