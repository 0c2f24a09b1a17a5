//! Why the strong bot gives a ship its orders.

use super::ship_of;
use crate::games::galax::campaign::map::{Edge, Spot};
use crate::games::galax::campaign::order::Sight;
use crate::games::galax::campaign::power::Power;
use crate::games::galax::campaign::ship::Ship;
use crate::games::galax::tables::some;
use crate::prelude::*;
use crate::turns::Roster;

/// What would bring a ship to a hex. Where several would, the first is told.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(in super::super) enum Manner {
    Standing,
    Charging,
    Slipping,
}

/// The enemy that a shot is meant for, and where it is guessed to be.
#[derive(Clone, Copy)]
pub(in super::super) struct Guessed<'a> {
    pub ship: &'a Ship,
    pub hex: Spot,
    pub manner: Manner,
}

/// What a move is for.
#[derive(Clone, Copy)]
pub(in super::super) enum Purpose<'a> {
    Convoy(Edge),
    Stay,
    Dodge,
    Close(&'a Ship),
    Shift,
}

pub(in super::super) struct Reason<'a> {
    pub ship: &'a Ship,
    pub end: Spot,
    pub power: Power,
    pub purpose: Purpose<'a>,
    pub aims: &'a [(Sight, Guessed<'a>)],
}

impl Reason<'_> {
    pub fn say(&self, players: &Roster) -> String {
        let (name, end) = (&self.ship.name, self.end);
        let launch = if self.ship.carried_by.is_some() { "launches and " } else { "" };
        let course = match self.purpose {
            Purpose::Convoy(edge) => format!("makes for the {} edge, where the convoy wins", edge.name()),
            Purpose::Stay => format!("stays in {end}"),
            Purpose::Dodge => {
                format!("slips to {end}, since the enemy will expect it to charge or to stand still")
            }
            Purpose::Close(foe) => format!(
                "closes on {} to {end}, to bring its weapons to bear",
                ship_of(&foe.called(), players)
            ),
            Purpose::Shift => format!("moves to {end}, to be no sitting target"),
        };
        let power = match self.power {
            Power::NONE => String::new(),
            power => format!(" It gives up its {} to go so far.", power.name()),
        };
        format!("{name} {launch}{course}.{power}{}", self.fire(players).unwrap_or_default())
    }

    fn fire(&self, players: &Roster) -> Option<String> {
        let (&(sight, Guessed { ship, hex, manner }), others) = self.aims.split_first()?;
        let enemy = ship_of(&ship.called(), players);
        let manner = match manner {
            Manner::Standing => "stays put",
            Manner::Charging => "comes straight on",
            Manner::Slipping => "slips aside",
        };
        let aim = match sight {
            Sight::Hex(_) => format!("fires at {hex}, where {enemy} may be if it {manner}"),
            Sight::Ship(_, range) => {
                format!("tracks {enemy} at range {range}, where it may be if it {manner}")
            }
        };
        let spread = match others.len() as u32 {
            0 => String::new(),
            count => format!(", and covers {} too", some(count, "other chance")),
        };
        Some(format!(" It {aim}{spread}."))
    }
}
