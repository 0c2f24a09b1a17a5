//! The lines of a briefing.

use crate::games::galax::campaign::map::Spot;
use crate::games::galax::campaign::order::weapons;
use crate::games::galax::campaign::ship::{Ship, ShipName};
use crate::games::galax::campaign::world::Convoy;
use crate::games::galax::tables::{Weapon, some};
use crate::prelude::*;
use crate::text::words::{capitalized, counted};
use crate::turns::{PlayerId, Roster};

/// More ships than this are counted, and not named.
const MOST_NAMED: usize = 2;

pub(in super::super) enum Line<'a> {
    GameOver {
        winner: Option<&'a str>,
    },
    Out(PlayerId),
    Volley {
        target: &'a ShipName,
        hex: Spot,
        firers: &'a [&'a ShipName],
        damage: u32,
        left: u32,
    },
    /// All that one side lost, and the sides that fired on those ships.
    Losses {
        owner: PlayerId,
        ships: &'a [&'a ShipName],
        to: &'a [PlayerId],
    },
    LostAboard {
        ship: &'a ShipName,
        host: &'a str,
    },
    Repaired {
        ship: &'a ShipName,
        hits: u32,
    },
    Faults(u32),
    Misses {
        misses: u32,
        shots: u32,
    },
    /// `distance` is that of the nearest enemy.
    Calm {
        distance: Option<u32>,
    },

    /// `others` are the further ships that can reach it.
    Threat {
        enemy: &'a ShipName,
        ship: &'a Ship,
        chance: f64,
        damage: f64,
        others: usize,
    },
    Convoy(Convoy),

    NoOrder(&'a Ship),
    StaysAboard {
        ship: &'a Ship,
        host: &'a str,
    },
    Unfired {
        ship: &'a Ship,
        salvos: Vec<(Weapon, u32)>,
    },
    NoRepair {
        station: &'a Ship,
        patient: &'a Ship,
    },
}

/// "Cruiser 1 (Red)".
pub fn ship_of(ship: &ShipName, players: &Roster) -> String {
    format!("{} ({})", ship.name, players.name(ship.owner))
}

impl Line<'_> {
    pub fn say(&self, players: &Roster, viewer: Option<PlayerId>) -> String {
        let voice = Voice { players, viewer };
        match *self {
            Self::GameOver { winner: None } => "The game ends in a draw.".into(),
            Self::GameOver { winner } if winner == viewer.map(|it| players.name(it)) => {
                "You have won.".into()
            }
            Self::GameOver { winner: Some(winner) } => format!("{winner} has won."),
            Self::Out(player) if viewer == Some(player) => "You are out.".into(),
            Self::Out(player) => format!("{} is out.", players.name(player)),
            Self::Volley { target, hex, firers, damage, left } => {
                let (target, firers) = (voice.subject(target), voice.ships(firers));
                match (damage, left) {
                    (_, 0) => format!("{target} was destroyed in {hex} by {firers}."),
                    (0, _) => format!("{target} in {hex} lost shields to {firers}, but no hits."),
                    _ => format!(
                        "{target} in {hex} took {damage} damage from {firers}, and has {} left.",
                        some(left, "hit")
                    ),
                }
            }
            Self::Losses { owner, ships, to } => {
                let lost = match ships.split_first() {
                    Some((dearest, rest)) if ships.len() > MOST_NAMED + 1 => {
                        format!("{} and {}", dearest.name, some(rest.len() as u32, "more ship"))
                    }
                    _ => Language::En.list(&ships.iter().map(|ship| ship.name.clone()).collect::<Vec<_>>()),
                };
                let foes: Vec<String> = to.iter().map(|foe| players.name(*foe).into()).collect();
                format!("{} lost {lost} to {}.", players.name(owner), Language::En.list(&foes))
            }
            Self::LostAboard { ship, host } => format!("{} was lost aboard {host}.", voice.subject(ship)),
            Self::Repaired { ship, hits } => {
                format!("{} was repaired to {}.", voice.subject(ship), some(hits, "hit"))
            }
            Self::Faults(count) => {
                format!("Your orders had {}, so not all were carried out.", some(count, "fault"))
            }
            Self::Misses { misses, shots } => {
                let whose = if viewer.is_some() { "your" } else { "the" };
                match shots {
                    1 => format!("{} one shot hit nothing.", capitalized(whose)),
                    _ if misses == shots => format!("None of {whose} {shots} shots found a ship."),
                    _ => format!("{misses} of {whose} {shots} shots hit nothing."),
                }
            }
            Self::Calm { distance: None } => "No ship was hit.".into(),
            Self::Calm { distance: Some(0) } => {
                "None of your ships was hit. An enemy shares a hex with one.".into()
            }
            Self::Calm { distance: Some(distance) } => {
                format!(
                    "None of your ships was hit. The nearest enemy is {} away.",
                    counted(distance, "hex", "hexes")
                )
            }
            Self::Threat { enemy, ship, chance, damage, others } => {
                let others = match others {
                    0 => String::new(),
                    _ => format!(" {} can reach it too.", some(others as u32, "more ship")),
                };
                let (enemy, harm) = (voice.ship(enemy), harm(chance, damage));
                format!("If {enemy} guesses that your {} ends in {}, {harm}.{others}", ship.name, ship.hex)
            }
            Self::Convoy(Convoy { owner, edge, .. }) => {
                format!("The convoy of {} can reach the {} edge and win.", players.name(owner), edge.name())
            }
            Self::NoOrder(ship) => format!("{} has no order.", ship.name),
            Self::StaysAboard { ship, host } => format!("{} stays aboard {host}.", ship.name),
            Self::Unfired { ship, ref salvos } => {
                format!("{} could still fire {}.", ship.name, weapons(salvos))
            }
            Self::NoRepair { station, patient } if station == patient => {
                format!("{} could repair itself.", station.name)
            }
            Self::NoRepair { station, patient } => format!("{} could repair {}.", station.name, patient.name),
        }
    }
}

fn harm(chance: f64, damage: f64) -> String {
    match (damage + 0.5) as u32 {
        _ if chance > 0.0 => format!("its chance of destroying it is {}", Language::En.percent(chance)),
        0 => "the shields stop all that it can fire".into(),
        damage => format!("it can do about {damage} damage"),
    }
}

/// Names ships as they are to the viewer.
struct Voice<'a> {
    players: &'a Roster,
    viewer: Option<PlayerId>,
}

impl Voice<'_> {
    fn ship(&self, ship: &ShipName) -> String {
        if self.viewer == Some(ship.owner) {
            format!("your {}", ship.name)
        } else {
            ship_of(ship, self.players)
        }
    }

    fn subject(&self, ship: &ShipName) -> String {
        if self.viewer == Some(ship.owner) { format!("Your {}", ship.name) } else { self.ship(ship) }
    }

    fn ships(&self, ships: &[&ShipName]) -> String {
        let side = |ships: &[&ShipName]| match ships {
            [first, ..] if ships.len() > MOST_NAMED && self.viewer == Some(first.owner) => {
                vec![format!("{} of your ships", ships.len())]
            }
            [first, ..] if ships.len() > MOST_NAMED => {
                vec![format!("{} ships of {}", ships.len(), self.players.name(first.owner))]
            }
            _ => ships.iter().map(|ship| self.ship(ship)).collect(),
        };
        Language::En
            .list(&ships.chunk_by(|one, next| one.owner == next.owner).flat_map(side).collect::<Vec<_>>())
    }
}
