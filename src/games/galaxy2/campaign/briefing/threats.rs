//! What can reach an empire in the coming day. Any fleet can reach any planet, and battles have no dice, so a threat
//! has no chance: it has the battle, where recon has seen the enemy.

use crate::battle::{Role, Sides, Winner};
use crate::games::galaxy2::Galaxy2;
use crate::games::galaxy2::battle::{Battle, fight};
use crate::games::galaxy2::campaign::day::Day;
use crate::games::galaxy2::campaign::empire::{Force, Site};
use crate::games::galaxy2::campaign::order::Matter;
use crate::games::galaxy2::campaign::plan::{Actor, Sheet};
use crate::games::galaxy2::campaign::tables::Building;
use crate::games::galaxy2::campaign::victory::shelter;
use crate::games::galaxy2::campaign::words::Wording;
use crate::games::galaxy2::campaign::world::{Attack, Sighting};
use crate::games::galaxy2::tables::Kind;
use crate::prelude::*;
use crate::turns::{Draft, Note};

/// How a battle stands for the player.
pub enum Peril<'a> {
    Undefended,
    Declined,
    Unseen { defender: &'a Force },
    Seen { enemy: &'a Force, day: u32, defender: &'a Force, is_won: bool },
}

pub fn threats(draft: &Draft<Galaxy2>) -> Vec<Note> {
    let (me, world) = (draft.player, &draft.view.world);
    let (mut view, mut sheet) = (draft.view.clone(), Sheet::read(draft.view, me, draft.text));
    let mut day = Day::new(&mut view, None);
    let mut actor = Actor::new(&mut day, &mut sheet);
    actor.answer();
    let mut attacks: Vec<&Attack> = world.attacks.iter().filter(|attack| attack.defender == me).collect();
    attacks.sort_by_key(|attack| attack.kind);
    let mut notes: Vec<Note> = attacks.iter().map(|attack| waiting_attack(&actor, attack)).collect();

    // The rest is met by the forces as the draft leaves them.
    actor.take_turn();
    actor.declare();
    let mut in_sight = world.in_sight(me);
    in_sight.retain(|seen| {
        !attacks.iter().any(|attack| attack.attacker == seen.owner && attack.force == seen.fleet)
    });
    in_sight.sort_by_key(|seen| (!seen.blockading, seen.site.owner != me));
    notes.extend(in_sight.iter().map(|seen| fleet_in_sight(&actor, seen)));
    notes.extend(fleets_abroad(&actor, &world.in_sight(me)));
    notes.extend(open_planets(&actor));
    notes
}

fn is_won(battle: &Battle, role: Role) -> bool {
    (fight::work(battle.clone()).winner == Winner::Attacker) == (role == Role::Attacker)
}

fn waiting_attack(actor: &Actor, attack: &Attack) -> Note {
    let wording = actor.wording();
    let note = |peril| Note::new(wording.waiting_attack(attack, &peril), vec![wording.site(&attack.site)]);
    let Some(strongest) = actor.day.defenders(attack).into_iter().next() else {
        return note(Peril::Undefended);
    };
    let must_fight =
        attack.kind == Kind::Army || actor.day.refuge(actor.me, strongest, Some(&attack.site)).is_none();
    let answer = actor.day.answer(attack, must_fight);
    if answer.to == Matter::Withdraw {
        return note(Peril::Declined);
    }
    match (actor.foreseen_defence(attack, &answer), actor.last_seen(attack.attacker, &attack.force)) {
        (Some((battle, defender, role)), Some((day, enemy))) => {
            let rival = wording.subject(attack.attacker, Some(&attack.force));
            let sides =
                Sides::by_role(|side| if side == role { defender.name.clone() } else { rival.clone() });
            let players = Sides::by_role(|side| if side == role { actor.me } else { attack.attacker });
            note(Peril::Seen { enemy, day, defender, is_won: is_won(&battle, role) })
                .with_battle::<Galaxy2>(&battle, sides)
                .between(players.attacker, players.defender)
        }
        (defence, _) => {
            note(Peril::Unseen { defender: defence.map_or(strongest, |(_, defender, _)| defender) })
        }
    }
}

fn fleet_in_sight(actor: &Actor, seen: &Sighting) -> Note {
    let wording = actor.wording();
    if seen.site.owner == actor.me
        && let Some(until) = shelter(actor.day.state, &seen.site)
    {
        return Note::new(wording.fleet_held_off(seen, until), vec![wording.site(&seen.site)]);
    }
    let has_army = actor.empire().forces.iter().any(|force| force.is_at(Kind::Army, &seen.site));
    let is_shielded =
        actor.world().planet(&seen.site).is_some_and(|it| it.count(Building::ShieldBattery) > 0);
    Note::new(wording.fleet_in_sight(seen, has_army, is_shielded), vec![wording.site(&seen.site)])
}

/// Each fleet that recon has seen, against the player's strongest. The strongest come first.
fn fleets_abroad(actor: &Actor, in_sight: &[Sighting]) -> Vec<Note> {
    const MOST_TOLD: usize = 3;
    let (wording, me) = (actor.wording(), actor.me);
    let own =
        actor.empire().forces.iter().filter(|force| force.kind == Kind::Fleet && force.site().is_some());
    let own = own
        .max_by_key(|force| force.might(Role::Defender, actor.numbers()))
        .and_then(|force| Some((force, force.site()?)));
    let mut fleets: Vec<_> = actor.seen_forces().filter(|(.., force)| force.kind == Kind::Fleet).collect();
    fleets.retain(|(_, owner, force)| {
        let is_near = in_sight.iter().any(|seen| seen.owner == *owner && seen.fleet == force.name);
        force.battalions > 0 && !is_near && !actor.day.state.players.is_out(*owner)
    });
    fleets.sort_by_key(|(.., force)| -force.might(Role::Attacker, actor.numbers()));
    let note = |(day, owner, enemy): (u32, _, &Force)| {
        let rival = wording.subject(owner, Some(&enemy.name));
        let Some((defender, site)) = own else {
            return Note::new(wording.fleet_abroad(&rival, &Peril::Undefended), Vec::new());
        };
        let battle =
            actor.battle_at(site, Sides { attacker: (owner, enemy, &[]), defender: (me, defender, &[]) });
        let peril = Peril::Seen { enemy, day, defender, is_won: is_won(&battle, Role::Defender) };
        let note = Note::new(wording.fleet_abroad(&rival, &peril), vec![wording.site(site)]);
        note.with_battle::<Galaxy2>(&battle, Sides { attacker: rival, defender: defender.name.clone() })
            .between(owner, me)
    };
    fleets.into_iter().take(MOST_TOLD).map(note).collect()
}

/// The planets that rivals know of and that no force guards: a fleet with an army takes one in a day.
fn open_planets(actor: &Actor) -> Option<Note> {
    let (me, empire) = (actor.me, actor.empire());
    let is_open = |site: &Site| {
        site.owner == me
            && empire.planet(&site.planet).is_some()
            && shelter(actor.day.state, site).is_none()
            && empire.forces.iter().all(|force| force.site() != Some(site))
    };
    let open: Vec<String> =
        actor.world().known_planets(None).into_iter().filter(is_open).map(|site| site.planet).collect();
    (!open.is_empty()).then(|| Note::new(Wording::open_planets(&open), open))
}
