//! The most that each rival could throw at each hex, with the units that it has on the board.

use super::{note, plan_of};
use crate::battle::Sides;
use crate::games::hive::Hive;
use crate::games::hive::battle::odds::odds;
use crate::games::hive::battle::round::WHOLE;
use crate::games::hive::battle::{Battle, Force, Kind};
use crate::games::hive::campaign::map::Spot;
use crate::games::hive::campaign::plan::Plan;
use crate::games::hive::campaign::words::Voice;
use crate::games::hive::tables::Building;
use crate::prelude::*;
use crate::turns::{Draft, Note, PlayerId};

/// So many battles are told with their odds; the hexes of the others share a line.
const MOST_BATTLES: usize = 6;
/// What the loss of a hex weighs, beside that of a bare province or a fleet.
const WORTH_OF_CAPITOL: f64 = 5.0;
const WORTH_OF_BUILDING: f64 = 2.0;

pub enum Threat {
    Battle {
        rival: PlayerId,
        hex: Spot,
        is_capitol: bool,
        battle: Box<Battle>,
        chance: f64,
    },
    /// Provinces without land units, which fall without dice.
    Undefended {
        rival: PlayerId,
        hexes: Vec<Spot>,
    },
    Others(Vec<Spot>),
}

struct Assault {
    rival: PlayerId,
    hex: Spot,
    battle: Battle,
    sources: Vec<Spot>,
    worth: f64,
}

pub fn threats(draft: &Draft<Hive>) -> Vec<Note> {
    let voice = Voice { players: &draft.view.players, viewer: Some(draft.player) };
    let capitol = draft.view.world.nation(draft.player).capitol;
    let (mut open, mut fought): (Vec<Assault>, Vec<Assault>) =
        assaults(draft).into_iter().partition(|assault| {
            assault.battle.kind() == Kind::Land
                && assault.battle.defender.land_units() == 0
                && assault.hex != capitol
        });
    // Exact odds take time, so the sizes of the sides choose the battles that get them.
    fought.sort_by(|one, other| other.rough_danger().total_cmp(&one.rough_danger()));
    let lesser = fought.split_off(fought.len().min(MOST_BATTLES));

    let mut notes: Vec<(f64, Note)> = Vec::new();
    for Assault { rival, hex, battle, sources, worth } in fought {
        let Ok(chance) = odds(&battle).map(|odds| odds.attacker) else { continue };
        let text = voice.threat(&Threat::Battle {
            rival,
            hex,
            is_capitol: hex == capitol,
            battle: Box::new(battle),
            chance,
        });
        let name = |player| voice.players.name(player).into();
        let sides = Sides { attacker: name(rival), defender: name(draft.player) };
        let note = note(text, &[vec![hex], sources].concat())
            .with_battle::<Hive>(&battle, sides)
            .between(rival, draft.player);
        notes.push((chance * worth, Note { chance: Some(chance), ..note }));
    }
    open.sort_by(|one, other| {
        one.rival.index().cmp(&other.rival.index()).then(other.worth.total_cmp(&one.worth))
    });
    for of_rival in open.chunk_by(|one, other| one.rival == other.rival) {
        let Some(&Assault { rival, worth, .. }) = of_rival.first() else { continue };
        let hexes: Vec<Spot> = of_rival.iter().map(|assault| assault.hex).collect();
        let text = voice.threat(&Threat::Undefended { rival, hexes: hexes.clone() });
        notes.push((worth, Note { chance: Some(1.0), ..note(text, &hexes) }));
    }
    notes.sort_by(|(one, _), (other, _)| other.total_cmp(one));

    let mut others: Vec<Spot> = lesser.iter().map(|assault| assault.hex).collect();
    others.sort();
    others.dedup();
    let last = (!others.is_empty()).then(|| note(voice.threat(&Threat::Others(others.clone())), &others));
    notes.into_iter().map(|(_, note)| note).chain(last).collect()
}

/// Against the nation's provinces and fleets as its draft leaves them.
fn assaults(draft: &Draft<Hive>) -> Vec<Assault> {
    let (world, player) = (&draft.view.world, draft.player);
    let own = plan_of(draft);
    let landed = own.landed();
    let mut assaults = Vec::new();
    for hex in Spot::all()
        .filter(|hex| world.owns(player, *hex) || world.map.is_sea(*hex) && !landed[*hex].is_empty())
    {
        let near = hex.within(own.numbers.reach());
        let is_near = |rival: &PlayerId| {
            near.iter().any(|hex| {
                world.owns(*rival, *hex) || world.fleets_at(*hex).any(|fleet| fleet.owner == *rival)
            })
        };
        for rival in draft.view.players.playing().filter(|rival| *rival != player).filter(is_near) {
            let (attacker, sources) = Plan::assault(draft.view, rival, hex);
            let defender = Force {
                fortress: own.world.serves_as(player, hex, Building::Fortress),
                ..landed.force(hex, player, 1)
            };
            let kind = if world.map.is_sea(hex) { Kind::Naval } else { Kind::Land };
            let worth = match own.world.building(hex) {
                _ if hex == world.nation(player).capitol => WORTH_OF_CAPITOL,
                Some(_) => WORTH_OF_BUILDING,
                None => 1.0,
            };
            let mut battle = Battle::under(&draft.view.house_rules, kind, attacker, defender);
            if attacker.units().fighters(kind) > 0 && battle.check().is_ok() {
                assaults.push(Assault { rival, hex, battle, sources, worth });
            }
        }
    }
    assaults
}

impl Assault {
    /// The attacker's share of the strength on the field, squared as losses are, by the hex's worth.
    fn rough_danger(&self) -> f64 {
        let strength = |force: &Force| {
            let line = force.line_under(&self.battle.house_rules.tables, self.battle.kind(), force.airwings);
            f64::from(line.fighters * line.fighters) * f64::from(WHOLE + line.bonus)
        };
        let (attack, defence) = (strength(&self.battle.attacker), strength(&self.battle.defender));
        self.worth * attack / (attack + defence)
    }
}
