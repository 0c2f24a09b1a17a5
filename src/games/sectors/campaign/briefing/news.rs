//! What the last turn did, to one player or to all.

use super::{Sway, Tiding, Who};
use crate::battle::{Fought, Role, Sides, Winner};
use crate::games::sectors::Sectors;
use crate::games::sectors::campaign::event::{Bid, Event};
use crate::games::sectors::campaign::victory::ranked;
use crate::games::sectors::campaign::world::Holding;
use crate::games::sectors::sector::Sector;
use crate::games::sectors::tables::{Ships, Structure};
use crate::prelude::*;
use crate::turns::{LastTurn, Note, PlayerId};

/// The weightiest comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Weight {
    Ending,
    Defeat,
    Battle,
    Loss,
    Gain,
    Setback,
    Routine,
}

struct News<'a> {
    turn: &'a LastTurn<'a, Sectors>,
    notes: Vec<(Weight, Note)>,
}

pub fn news(turn: &LastTurn<Sectors>) -> Vec<Note> {
    let mut news = News { turn, notes: Vec::new() };
    turn.events.iter().for_each(|event| news.event(event));
    turn.after.players.ids().for_each(|player| news.growth(player));
    news.standing();
    news.notes.sort_by_key(|(weight, _)| *weight);
    news.notes.into_iter().map(|(_, note)| note).collect()
}

/// The line that the news has on one event, if it has one.
pub(super) fn line_on(event: &Event, turn: &LastTurn<Sectors>) -> Option<String> {
    let mut news = News { turn, notes: Vec::new() };
    news.event(event);
    news.notes.pop().map(|(_, note)| note.text)
}

/// The lines on what was settled, and on the score and the prices, each kind apart.
pub(super) fn growth_and_standing(turn: &LastTurn<Sectors>) -> [Vec<String>; 2] {
    let mut news = News { turn, notes: Vec::new() };
    turn.after.players.ids().for_each(|player| news.growth(player));
    news.standing();
    [Weight::Gain, Weight::Routine].map(|wanted| {
        news.notes.iter().filter(|(weight, _)| *weight == wanted).map(|(_, note)| note.text.clone()).collect()
    })
}

impl<'a> News<'a> {
    fn is_reader(&self, player: PlayerId) -> bool {
        self.turn.viewer == Some(player)
    }

    fn who(&self, player: PlayerId) -> Who<'a> {
        (!self.is_reader(player)).then(|| self.turn.after.players.name(player))
    }

    /// Everything concerns the public.
    fn concerns(&self, players: &[PlayerId]) -> bool {
        self.turn.viewer.is_none_or(|viewer| players.contains(&viewer))
    }

    fn add(&mut self, weight: Weight, tiding: Tiding, sectors: &[Sector]) {
        self.notes.push((weight, tiding.note(sectors, self.turn.language)));
    }

    fn event(&mut self, event: &Event) {
        match *event {
            Event::Battle { at, sides, ref fought } if self.concerns(&[sides.attacker, sides.defender]) => {
                self.battle(at, sides, fought);
            }
            Event::Influenced { at, ref bids, before: Some(before), after, .. } => {
                self.influence(at, bids, before, after);
            }
            Event::Raided { player, at, victim, yen } if self.concerns(&[player, victim]) => {
                let weight = if self.is_reader(victim) { Weight::Loss } else { Weight::Gain };
                self.add(
                    weight,
                    Tiding::Raided { pirate: self.who(player), victim: self.who(victim), at, yen },
                    &[at],
                );
            }
            Event::RaidFailed { player, at, .. } if self.is_reader(player) => {
                self.add(Weight::Setback, Tiding::RaidFailed(at), &[at]);
            }
            Event::Banned { player, at } if !self.is_reader(player) && self.is_near(at) => {
                self.add(
                    Weight::Setback,
                    Tiding::Banned { by: self.turn.after.players.name(player), at },
                    &[at],
                );
            }
            Event::Researched { player, technology } if self.is_reader(player) => {
                self.add(Weight::Routine, Tiding::Researched(technology), &[]);
            }
            _ => {}
        }
    }

    /// Whether a sector is the reader's or next to one that is.
    fn is_near(&self, at: Sector) -> bool {
        let borders = |viewer| self.turn.after.world.held_by(viewer).any(|own| own.at.distance(at) <= 1);
        self.turn.viewer.is_some_and(borders)
    }

    fn battle(&mut self, at: Sector, sides: Sides<PlayerId>, fought: &Fought<Sectors>) {
        let who = |role| self.who(*sides.of(role));
        let lost = |role| fought.battle.side(role).ships().minus(fought.survivors.of(role).ships());
        let winner = match fought.winner {
            Winner::Attacker => Some(Role::Attacker),
            Winner::Defender => Some(Role::Defender),
            Winner::Draw => None,
        };
        let is_razed =
            |event: &Event| matches!(*event, Event::Razed { at: razed, home: false, .. } if razed == at);
        let was_razed = fought.battle.defender.structure.is_some() && self.turn.events.iter().any(is_razed);
        let tiding = match winner {
            Some(role) => Tiding::Beat {
                winner: who(role),
                loser: who(role.other()),
                at,
                lost: [lost(role), lost(role.other())],
            },
            None => Tiding::BothDied { sides: Role::BOTH.map(who), at },
        };
        let mut note = tiding.note(&[at], self.turn.language);
        if was_razed && fought.survivors.defender.structure.is_none() {
            let razed = Tiding::Razed(who(Role::Defender), at).note(&[], self.turn.language);
            note.text = format!("{} {}", note.text, razed.text);
        }
        let names = Sides::by_role(|role| self.turn.after.players.name(*sides.of(role)).into());
        note = note.with_battle::<Sectors>(&fought.battle, names).between(sides.attacker, sides.defender);
        let thrown =
            fought.steps.iter().flat_map(|step| step.attacker.rolls.iter().chain(&step.defender.rolls));
        note.rolls = Some(thrown.flat_map(|roll| roll.dice.iter().copied()).collect());
        let is_defeat = winner.is_some_and(|role| self.is_reader(*sides.of(role.other())));
        self.notes.push((if is_defeat { Weight::Defeat } else { Weight::Battle }, note));
    }

    /// What influence did to a sector that was held.
    fn influence(&mut self, at: Sector, bids: &[Bid], before: Holding, after: Option<Holding>) {
        let Some(by) = bids.first().map(|bid| bid.player) else { return };
        if by == before.player || after == Some(before) || !self.concerns(&[by, before.player]) {
            return;
        }
        let change = match after {
            Some(after) if after.player == by => Sway::Taken,
            Some(_) => Sway::Weakened,
            None => Sway::Freed,
        };
        let weight = if self.is_reader(before.player) { Weight::Loss } else { Weight::Gain };
        self.add(
            weight,
            Tiding::Swayed { by: self.who(by), from: self.who(before.player), at, change },
            &[at],
        );
    }

    /// What a player settled, and what the reader built up or bid for in vain: a line for each kind.
    fn growth(&mut self, player: PlayerId) {
        let (mut settled, mut civilised, mut matched) = (Vec::new(), Vec::new(), Vec::new());
        let (mut built, mut shipyards) = (Ships::default(), Vec::new());
        let civilisation = Some(Holding { player, structure: Structure::Civilisation });
        for event in self.turn.events {
            match *event {
                Event::Influenced { at, ref bids, left, before, after }
                    if bids.iter().any(|bid| bid.player == player) =>
                {
                    let was_own = before.is_some_and(|held| held.player == player);
                    if left == 0 || bids.first().is_some_and(|first| first.player != player) {
                        matched.extend((!was_own).then_some(at));
                    } else if before.is_none() {
                        settled.push(at);
                    } else if was_own && before != civilisation && after == civilisation {
                        civilised.push(at);
                    }
                }
                Event::Built { player: builder, at, ships, .. } if builder == player => {
                    built = built.plus(ships);
                    shipyards.push(at);
                }
                _ => {}
            }
        }
        shipyards.dedup();
        let is_reader = self.is_reader(player);
        for (is_told, weight, tiding, sectors) in [
            (self.concerns(&[player]), Weight::Gain, Tiding::Settled(self.who(player), &settled), &settled),
            (is_reader, Weight::Gain, Tiding::Civilised(&civilised), &civilised),
            (is_reader, Weight::Setback, Tiding::Matched(&matched), &matched),
            (is_reader, Weight::Routine, Tiding::Built(built), &shipyards),
        ] {
            if is_told && !sectors.is_empty() {
                self.add(weight, tiding, sectors);
            }
        }
    }

    /// The score, and the end of the game or else the new prices.
    fn standing(&mut self) {
        let (before, after) = (self.turn.before, self.turn.after);
        let ranked = ranked(after);
        let points = |player| after.world.empire(player).victory_points;
        if let Some(player) = self.turn.viewer.or(ranked.first().copied())
            && let Some(&rival) = ranked.iter().find(|rival| **rival != player)
        {
            let (who, rival_points, rival) = (self.who(player), points(rival), after.players.name(rival));
            self.add(
                Weight::Routine,
                Tiding::Score { who, points: points(player), rival, rival_points },
                &[],
            );
        }
        if let Some(outcome) = &after.outcome {
            let winner = outcome.winner.as_deref().and_then(|name| after.players.find(name).ok());
            self.add(
                Weight::Ending,
                winner.map_or(Tiding::GameDrawn, |winner| Tiding::GameWon(self.who(winner))),
                &[],
            );
        } else if after.world.prices != before.world.prices {
            self.add(Weight::Routine, Tiding::Prices(after.world.prices), &[]);
        }
    }
}
