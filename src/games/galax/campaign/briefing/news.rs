//! The last turn, as it bears on one side or on all.

use core::cmp::Reverse;

use super::note;
use crate::battle::{Fought, Sides};
use crate::games::galax::Galax;
use crate::games::galax::campaign::event::{Event, Salvo};
use crate::games::galax::campaign::map::Spot;
use crate::games::galax::campaign::ship::ShipName;
use crate::games::galax::campaign::words::{Line, ship_of};
use crate::prelude::*;
use crate::turns::{LastTurn, Note, PlayerId};

/// Weightiest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Ending,
    OwnLoss,
    Kill,
    Faults,
    OwnDamage,
    Damage,
    OthersLoss,
    Minor,
}

struct Paper<'a, 't> {
    turn: &'a LastTurn<'t, Galax>,
    /// Within a rank, the greater size comes first.
    stories: Vec<(Rank, Reverse<u32>, Note)>,
}

pub fn news(turn: &LastTurn<Galax>) -> Vec<Note> {
    let mut paper = Paper { turn, stories: Vec::new() };
    if let Some(outcome) = &turn.after.outcome {
        paper.print(Rank::Ending, &Line::GameOver { winner: outcome.winner.as_deref() }, None);
    }
    turn.events.iter().for_each(|event| paper.cover(event));
    paper.count_faults();
    paper.stories.extend(misses(turn).map(|note| (Rank::Minor, Reverse(0), note)));
    if paper.stories.is_empty() {
        paper.tell_of_calm();
    }
    paper.stories.sort_by_key(|(rank, size, _)| (*rank, *size));
    paper.stories.into_iter().map(|(.., note)| note).collect()
}

pub(super) fn each_once<T: PartialEq>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut distinct = Vec::new();
    for item in items {
        if !distinct.contains(&item) {
            distinct.push(item);
        }
    }
    distinct
}

/// The damage that a volley did, and the hits that its target has left.
pub(super) fn toll(fought: &Fought<Galax>) -> (u32, u32) {
    let left = fought.survivors.defender.hits;
    (fought.battle.defender.hits().saturating_sub(left), left)
}

/// How many of the viewer's shots, or of all, hit nothing.
pub(super) fn misses(turn: &LastTurn<Galax>) -> Option<Note> {
    let (mut shots, mut misses, mut hexes) = (0u32, 0u32, Vec::new());
    for Salvo { ship, count, at, hit, .. } in turn.events.iter().filter_map(Event::salvo) {
        if turn.viewer.is_some_and(|viewer| viewer != ship.owner) {
            continue;
        }
        shots = shots.saturating_add(count);
        if hit.is_none() {
            misses = misses.saturating_add(count);
            hexes.push(at);
        }
    }
    (misses > 0).then(|| note(&Line::Misses { misses, shots }, &turn.report.players, turn.viewer, hexes))
}

impl Paper<'_, '_> {
    fn note(&self, line: &Line, hexes: impl IntoIterator<Item = Spot>) -> Note {
        note(line, &self.turn.report.players, self.turn.viewer, hexes)
    }

    fn print(&mut self, rank: Rank, line: &Line, hexes: impl IntoIterator<Item = Spot>) {
        self.stories.push((rank, Reverse(0), self.note(line, hexes)));
    }

    fn is_viewer(&self, player: PlayerId) -> bool {
        self.turn.viewer == Some(player)
    }

    fn hex_of(&self, called: &ShipName) -> Option<Spot> {
        let mut fleet = self.turn.after.world.fleet(called.owner);
        fleet.find(|(_, ship)| ship.name == called.name).map(|(_, ship)| ship.hex)
    }

    fn cover(&mut self, event: &Event) {
        match event {
            Event::Struck { target, hex, firers, fought } => self.cover_volley(target, *hex, firers, fought),
            Event::Destroyed { ship, hex, host: Some(host), .. } => {
                let rank = if self.is_viewer(ship.owner) { Rank::OwnLoss } else { Rank::OthersLoss };
                self.print(rank, &Line::LostAboard { ship, host }, [*hex]);
            }
            Event::Out { player, .. } => self.print(Rank::Ending, &Line::Out(*player), None),
            Event::Repaired { ship, hits, .. } if self.is_viewer(ship.owner) => {
                self.print(Rank::Minor, &Line::Repaired { ship, hits: *hits }, self.hex_of(ship));
            }
            _ => {}
        }
    }

    fn cover_volley(&mut self, target: &ShipName, hex: Spot, shots: &[ShipName], fought: &Fought<Galax>) {
        let (firers, hull, (damage, left)) = (each_once(shots), fought.battle.defender.hull, toll(fought));
        let cost = fought.battle.house_rules.tables.hull(hull).cost;
        let takes_part = self.turn.viewer.is_none() || firers.iter().any(|firer| self.is_viewer(firer.owner));
        let (rank, size) = match (self.is_viewer(target.owner), takes_part, left) {
            (true, _, 0) => (Rank::OwnLoss, cost),
            (true, _, _) => (Rank::OwnDamage, damage),
            (_, true, 0) => (Rank::Kill, cost),
            (_, true, _) => (Rank::Damage, damage),
            (_, false, 0) => (Rank::OthersLoss, cost),
            (_, false, _) => return,
        };
        let salvos = self.turn.events.iter().filter_map(Event::salvo);
        let sources = salvos.filter(|salvo| salvo.hit == Some(target)).map(|salvo| salvo.from);
        let note = self.note(
            &Line::Volley { target, hex, firers: &firers, damage, left },
            [hex].into_iter().chain(sources),
        );
        let players = &self.turn.report.players;
        let mut sides: Vec<String> = firers.iter().map(|firer| players.name(firer.owner).into()).collect();
        sides.dedup();
        let alone = if sides.len() == 1 { firers.first().map(|firer| firer.owner) } else { None };
        let note = note.between(alone, target.owner);
        let sides = Sides { attacker: Language::En.list(&sides), defender: ship_of(target, players) };
        let rolls = Some(fought.steps.iter().flat_map(|step| step.rolls.iter().copied()).collect());
        self.stories.push((
            rank,
            Reverse(size),
            Note { rolls, ..note.with_battle::<Galax>(&fought.battle, sides) },
        ));
    }

    fn count_faults(&mut self) {
        let own = self.turn.report.orders.iter().find(|orders| self.is_viewer(orders.player));
        if let Some(orders) = own.filter(|orders| orders.skipped > 0) {
            self.print(Rank::Faults, &Line::Faults(orders.skipped), None);
        }
    }

    fn tell_of_calm(&mut self) {
        let world = &self.turn.after.world;
        let nearest = self.turn.viewer.and_then(|viewer| {
            let pairs = world
                .fleet(viewer)
                .flat_map(|(_, own)| world.enemies(viewer).map(move |(_, enemy)| (enemy.hex, own.hex)));
            pairs.min_by_key(|(enemy, own)| enemy.distance(*own))
        });
        let line = Line::Calm { distance: nearest.map(|(enemy, own)| enemy.distance(own)) };
        self.print(Rank::Minor, &line, nearest.into_iter().flat_map(|(enemy, own)| [enemy, own]));
    }
}
