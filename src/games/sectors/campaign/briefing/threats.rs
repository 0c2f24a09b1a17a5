//! What each rival could do to a player in the coming turn, if the player's draft is carried out.

use super::Tiding;
use crate::battle::{Combat, Sides};
use crate::games::sectors::Sectors;
use crate::games::sectors::battle::Battle;
use crate::games::sectors::campaign::order::Order;
use crate::games::sectors::campaign::plan::{Plan, Step, Trial};
use crate::games::sectors::campaign::victory::{judge, score};
use crate::games::sectors::campaign::world::force;
use crate::games::sectors::numbers::STANDARD;
use crate::games::sectors::sector::Sector;
use crate::games::sectors::tables::{Class, Prices, Ships};
use crate::prelude::*;
use crate::turns::{Draft, Note, PlayerId};

/// Odds take time, so they are worked only for so many attacks: those that look strongest.
const MOST_ATTACKS: usize = 6;
/// An attack with less of a chance is no threat.
const LEAST_CHANCE: f64 = 0.05;

/// A battle that a rival can bring about in each of some sectors.
struct Attack {
    rival: PlayerId,
    battle: Battle,
    at: Vec<Sector>,
    /// Whether ships built this turn could join it.
    may_build: bool,
}

pub fn threats(draft: &Draft<Sectors>) -> Vec<Note> {
    let own = Trial::of(draft).plan;
    let rivals = draft.view.players.playing().filter(|rival| *rival != draft.player);
    let rivals: Vec<Plan> = rivals.map(|rival| Plan::play(draft.view, rival, &[], &mut |_, _| {})).collect();
    let mut notes: Vec<Note> = coming_defeat(draft).into_iter().collect();
    notes.extend(likely_attacks(draft, rivals.iter().flat_map(|rival| attacks(rival, &own)).collect()));
    notes.extend(rivals.iter().flat_map(|rival| lesser_threats(rival, &own, draft.language)));
    notes
}

/// The rival who wins if no sector changes hands.
fn coming_defeat(draft: &Draft<Sectors>) -> Option<Note> {
    let mut next = draft.view.clone();
    score(&mut next, &mut Vec::new());
    judge(&mut next, &mut Vec::new());
    let winner = next.outcome?.winner.filter(|winner| winner != draft.view.players.name(draft.player))?;
    Some(Tiding::AboutToWin(&winner).note(&[], draft.language))
}

/// The rival's ships that can be at a sector when the moves end.
fn in_range(rival: &Plan, at: Sector) -> Ships {
    let reaching = |class: Class| {
        let near = rival.deeds.groups.iter().filter(|group| group.at.distance(at) <= rival.range(class));
        near.map(|group| group.idle.of(class)).sum()
    };
    Ships::by_class(reaching)
}

/// Whether the rival can pay for a ship, without trading, that could be at a sector this turn.
fn may_build_for(rival: &Plan, at: Sector) -> bool {
    let player = rival.deeds.player;
    let mut shipyards = rival.world().held_by(player).filter(|yard| rival.may_build(yard.at).is_ok());
    shipyards.any(|yard| {
        let mut fast_enough =
            Class::ALL.into_iter().filter(|class| yard.at.distance(at) <= rival.range(*class));
        fast_enough.any(|class| {
            let mut is_built = false;
            Plan::play(
                rival.state,
                player,
                &[Order::Build(Ships::only(class, 1), Some(yard.at))],
                &mut |_, step| {
                    is_built |= matches!(step, Step::Order(_, Ok(_)));
                },
            );
            is_built
        })
    })
}

fn ships_at(plan: &Plan, at: Sector) -> Ships {
    plan.deeds.group(at).map(|group| group.ships()).unwrap_or_default()
}

/// Where the player has something to lose in a battle. A home cannot be lost.
fn stakes(own: &Plan) -> Vec<Sector> {
    let player = own.deeds.player;
    let is_held = |at: Sector| own.world().place(at).owner() == Some(player) && at != own.deeds.empire.home;
    Sector::all().into_iter().filter(|at| is_held(*at) || !ships_at(own, *at).is_empty()).collect()
}

fn attacks(rival: &Plan, own: &Plan) -> Vec<Attack> {
    let mut attacks: Vec<Attack> = Vec::new();
    for at in stakes(own) {
        let (ships, place) = (in_range(rival, at), own.world().place(at));
        if ships.is_empty() {
            continue;
        }
        let has_moved = own.deeds.group(at).is_some_and(|group| !group.arrived.is_empty());
        let battle = Battle {
            attacker: force(
                &rival.deeds.empire,
                rival.deeds.player,
                place,
                ships,
                ships != ships_at(rival, at),
            ),
            defender: force(&own.deeds.empire, own.deeds.player, place, ships_at(own, at), has_moved),
            house_rules: own.state.house_rules,
        };
        let may_build = may_build_for(rival, at);
        match attacks.iter_mut().find(|known| known.battle == battle && known.may_build == may_build) {
            Some(known) => known.at.push(at),
            None => attacks.push(Attack { rival: rival.deeds.player, battle, at: vec![at], may_build }),
        }
    }
    attacks
}

fn likely_attacks(draft: &Draft<Sectors>, mut attacks: Vec<Attack>) -> Vec<Note> {
    let numbers = &draft.view.house_rules.tables;
    let prices = numbers.repriced(Prices::default(), STANDARD.price_ladder);
    let worth = |ships: Ships| f64::from(numbers.worth(ships, prices));
    let superiority = |Attack { battle, .. }: &Attack| {
        let structure = Ships::only(Class::Cruiser, battle.defender.structure.is_some().into());
        worth(battle.attacker.ships()) / worth(battle.defender.ships().plus(structure))
    };
    attacks.sort_by(|a, b| superiority(b).total_cmp(&superiority(a)));
    attacks.truncate(MOST_ATTACKS);

    let players = &draft.view.players;
    let mut notes = Vec::new();
    for Attack { rival, battle, at, may_build } in attacks {
        let chance = Sectors::odds(&battle).map_or(0.0, |odds| odds.attacker);
        if chance >= LEAST_CHANCE {
            let (owner, rival, ships) = (rival, players.name(rival), battle.attacker.ships());
            let sides = Sides { attacker: rival.into(), defender: players.name(draft.player).into() };
            let note =
                Tiding::MayAttack { rival, ships, at: &at, chance, may_build }.note(&at, draft.language);
            let note = note.between(owner, draft.player);
            notes.push(Note { chance: Some(chance), ..note.with_battle::<Sectors>(&battle, sides) });
        }
    }
    notes.sort_by(|a, b| b.chance.unwrap_or_default().total_cmp(&a.chance.unwrap_or_default()));
    notes
}

/// Ships yet to be built, raids and influence.
fn lesser_threats(plan: &Plan, own: &Plan, language: Language) -> Vec<Note> {
    let rival = plan.state.players.name(plan.deeds.player);
    let held = || own.world().held_by(own.deeds.player).map(|place| place.at);
    let is_open_to_new_ships = |at: &Sector| in_range(plan, *at).is_empty() && may_build_for(plan, *at);
    let built: Vec<Sector> = stakes(own).into_iter().filter(is_open_to_new_ships).collect();
    let raided: Vec<Sector> =
        held().filter(|at| ships_at(own, *at).is_empty() && in_range(plan, *at).cruisers > 0).collect();
    let swayed: Vec<Sector> = held().filter(|at| plan.may_influence(*at).is_ok()).collect();
    let threats = [
        (Tiding::MayRaid { rival, at: &raided }, &raided),
        (Tiding::MaySway { rival, at: &swayed }, &swayed),
        (Tiding::MayBuild { rival, at: &built }, &built),
    ];
    threats
        .into_iter()
        .filter(|(_, at)| !at.is_empty())
        .map(|(tiding, at)| tiding.note(at, language))
        .collect()
}
