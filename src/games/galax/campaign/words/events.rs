//! A turn in words: moves, then shots, then losses.

use crate::base::data::id_of;
use crate::battle::{Fought, battle_odds};
use crate::games::galax::Galax;
use crate::games::galax::battle::words;
use crate::games::galax::campaign::event::{Defeat, Event, Worth};
use crate::games::galax::campaign::map::Spot;
use crate::games::galax::campaign::ship::{Ship, ShipName};
use crate::games::galax::tables::{Sixths, some};
use crate::prelude::*;
use crate::text::document::{Document, Topic};
use crate::text::words::joined;
use crate::turns::{PlayerId, Report, Roster};

pub fn tell(events: &[Event], report: &Report, out: &mut Document) {
    if events.is_empty() {
        return out.paragraph("No ship moved or fired.".into());
    }
    let teller = Teller { players: &report.players };
    // A correction has a heading already.
    let headed = events.first().is_some_and(|first| section(first).is_some());
    let mut current = None;
    for event in events {
        if let Some(title) = section(event)
            && headed
            && current != Some(title)
        {
            out.section(title.into());
            current = Some(title);
        }
        teller.tell(event, out);
    }
}

pub fn sentence(event: &Event, players: &Roster) -> String {
    Teller { players }.sentence(event)
}

fn section(event: &Event) -> Option<&'static str> {
    use Event::*;
    Some(match event {
        Launched { .. } | PowerTransferred { .. } | Moved { .. } | CastOff { .. } | Docked { .. } => "Moves",
        Fired { .. } | Tracked { .. } | TargetDrawn { .. } => "Shots",
        OrderDrawn { .. } | Struck { .. } => "Damage",
        Repaired { .. } => "Repairs",
        Destroyed { .. } | Out { .. } => "Losses",
        ConvoyArrived { .. } | TimeUp { .. } => "The end",
        Joined { .. }
        | Resigned { .. }
        | Corrected { .. }
        | Removed { .. }
        | TurnLimitSet { .. }
        | ConvoySet { .. } => return None,
    })
}

struct Teller<'a> {
    players: &'a Roster,
}

impl Teller<'_> {
    fn player(&self, player: &PlayerId) -> &str {
        self.players.name(*player)
    }

    fn ship(&self, ship: &ShipName) -> String {
        super::ship_of(ship, self.players)
    }

    fn tell(&self, event: &Event, out: &mut Document) {
        match event {
            Event::Struck { target, hex, firers, fought } => {
                return self.volley(target, *hex, firers, fought, out);
            }
            Event::OrderDrawn { .. } => out.paragraph(self.sentence(event)),
            _ => out.item(self.sentence(event)),
        }
        out.tag(event.topic());
    }

    fn sentence(&self, event: &Event) -> String {
        use Event::*;
        match event {
            Struck { target, fought, .. } => words::summary(fought, &target.name),
            OrderDrawn { target, sides, rolls } => {
                let (sides, rolls) =
                    (joined(sides.iter().map(|side| self.player(side)), ", then "), joined(rolls, ", "));
                format!("The dice ({rolls}) put the fire at {} in order: {sides}.", self.ship(target))
            }
            Launched { ship, host } => format!("{} launches from {host}.", self.ship(ship)),
            Moved { ship, path, facing } => {
                let verb = if path.len() > 1 { "moves" } else { "turns in" };
                format!("{} {verb} {} and faces {}.", self.ship(ship), joined(path, " → "), id_of(facing))
            }
            CastOff { ship, host } => format!("{} casts off from {host}.", self.ship(ship)),
            Docked { ship, host, aboard: true } => format!("{} lands aboard {host}.", self.ship(ship)),
            Docked { ship, host, aboard: false } => format!("{} docks with {host}.", self.ship(ship)),
            Fired { ship, weapon, count, at, target, .. } => {
                let result = target
                    .as_ref()
                    .map_or("hits nothing".into(), |target| format!("finds {}", self.ship(target)));
                format!("{} fires {} at {at} and {result}.", self.ship(ship), some(*count, weapon.name()))
            }
            PowerTransferred { ship, power } => {
                let gain = some(power.moves(), "more move point");
                format!("{} gives up its {} this turn, for {gain}.", self.ship(ship), power.name())
            }
            Tracked { ship, weapon, count, quarry, range, found, .. } => {
                let result = match found {
                    Some(found) if found == range => "finds it".into(),
                    Some(found) => format!("misses: it is at range {found}"),
                    None => "misses: it is aboard its host".into(),
                };
                let (ship, shots, quarry) = (self.ship(ship), some(*count, weapon.name()), self.ship(quarry));
                format!("{ship} fires {shots} at {quarry}, expected at range {range}, and {result}.")
            }
            TargetDrawn { player, hex, among, roll } => {
                let ships: Vec<String> = among.iter().map(|ship| self.ship(ship)).collect();
                let (player, ships) = (self.player(player), Language::En.list(&ships));
                format!("In {hex}, {ships} are equal targets for {player}, so a die ({roll}) chooses.")
            }
            Repaired { ship, station, hits } => {
                format!("{station} repairs {}, which now has {}.", self.ship(ship), some(*hits, "hit"))
            }
            Destroyed { ship, host: Some(host), .. } => format!("{} is lost aboard {host}.", self.ship(ship)),
            Destroyed { ship, hex, .. } => format!("{} is destroyed in {hex}.", self.ship(ship)),
            Out { player, cause: Defeat::NoShips } => {
                format!("{} has no ship left and is out.", self.player(player))
            }
            Out { player, cause: Defeat::ConvoyLost } => {
                format!("{} has too few transports left for the convoy and is out.", self.player(player))
            }
            ConvoyArrived { player, edge } => {
                format!("The convoy of {} reaches the {} edge.", self.player(player), edge.name())
            }
            TimeUp { worth } => {
                let side = |Worth { player, sixths }: &Worth| {
                    format!("{} {}", self.player(player), Sixths((*sixths).into()))
                };
                format!(
                    "The turn limit is reached. Points still afloat, less damage: {}.",
                    joined(worth.iter().map(side), ", ")
                )
            }
            Joined { player, ships } => {
                format!("{} joins with {}.", self.player(player), some(*ships, "ship"))
            }
            Resigned { player } => format!("{} resigns, and their ships leave the map.", self.player(player)),
            Corrected { ship } => self.condition(ship),
            Removed { ship } => format!("{} is taken off the map.", self.ship(ship)),
            TurnLimitSet { turn_limit: Some(last) } => format!("The game ends after turn {last}."),
            TurnLimitSet { turn_limit: None } => "The game has no turn limit.".into(),
            ConvoySet { player, edge: Some(edge), transports } => {
                format!(
                    "{} must bring {} to the {} edge.",
                    self.player(player),
                    some(*transports, "transport"),
                    edge.name()
                )
            }
            ConvoySet { player, edge: None, .. } => format!("{} runs no convoy.", self.player(player)),
        }
    }

    fn volley(
        &self,
        target: &ShipName,
        hex: Spot,
        firers: &[ShipName],
        fought: &Fought<Galax>,
        out: &mut Document,
    ) {
        out.subsection(format!("{} in {hex}", self.ship(target)));
        out.tag(Topic::Battle);
        for (firer, step) in firers.iter().zip(&fought.steps) {
            out.item(format!("{}, {}", self.ship(firer), words::shot(step)));
        }
        let odds = battle_odds::<Galax>(fought.battle.clone(), Language::En).ok();
        let chance = odds.filter(|odds| odds.attacker > 0.0 && odds.defender > 0.0).map(|odds| {
            format!(
                "Once these shots had found it, the chance that they would destroy it was {}.",
                Language::En.percent(odds.attacker)
            )
        });
        out.paragraph(joined([words::summary(fought, &target.name)].into_iter().chain(chance), " "));
    }

    fn condition(&self, ship: &Ship) -> String {
        let host = match (&ship.carried_by, &ship.docked_with) {
            (Some(host), _) => format!(", aboard {host}"),
            (_, Some(host)) => format!(", docked with {host}"),
            _ => String::new(),
        };
        let (name, facing) = (self.ship(&ship.called()), id_of(&ship.facing));
        format!(
            "{name} is now {}. It has {}, and is in {} facing {facing}{host}.",
            words::target(&ship.as_target()),
            ship.armament(),
            ship.hex
        )
    }
}
