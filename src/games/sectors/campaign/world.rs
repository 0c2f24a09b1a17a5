//! The board and the empires between two turns.

use crate::games::sectors::battle::Force;
use crate::games::sectors::sector::Sector;
use crate::games::sectors::tables::{Planet, Prices, Ships, Structure, Technology};
use crate::prelude::*;
use crate::turns::PlayerId;

#[apply(record)]
pub struct World {
    /// For the coming turn.
    pub prices: Prices,
    /// In the order of the players.
    pub empires: Vec<Empire>,
    /// All 61, in order.
    pub sectors: Vec<Place>,
}

#[apply(record)]
pub struct Empire {
    pub home: Sector,
    pub yen: u32,
    pub metal: u32,
    pub energy: u32,
    pub victory_points: u32,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub technologies: Vec<Technology>,
    /// Where its religious leader keeps the others' influence out in the coming turn.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ban: Option<Sector>,
}

/// A sector and what is in it.
#[apply(record)]
pub struct Place {
    pub at: Sector,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub planets: Vec<Planet>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub holding: Option<Holding>,
    /// Battles leave at most one player's ships in a sector.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fleet: Option<Fleet>,
    /// For the coming turn.
    #[serde(default, skip_serializing_if = "is_default")]
    pub blockaded: bool,
}

#[apply(record)]
#[derive(Copy)]
pub struct Holding {
    pub player: PlayerId,
    pub structure: Structure,
}

#[apply(record)]
#[derive(Copy)]
pub struct Fleet {
    pub player: PlayerId,
    pub ships: Ships,
}

impl Empire {
    pub fn has(&self, technology: Technology) -> bool {
        self.technologies.contains(&technology)
    }
}

impl Place {
    pub fn owner(&self) -> Option<PlayerId> {
        self.holding.map(|holding| holding.player)
    }

    pub fn ships_of(&self, player: PlayerId) -> Ships {
        self.fleet.filter(|fleet| fleet.player == player).map(|fleet| fleet.ships).unwrap_or_default()
    }

    pub fn structure_of(&self, player: PlayerId) -> Option<Structure> {
        self.holding.filter(|holding| holding.player == player).map(|holding| holding.structure)
    }

    pub fn station(&mut self, player: PlayerId, ships: Ships) {
        self.fleet = (!ships.is_empty()).then_some(Fleet { player, ships });
    }
}

#[expect(
    clippy::indexing_slicing,
    reason = "a checked world has every sector, and an empire for each player"
)]
impl World {
    pub fn place(&self, sector: Sector) -> &Place {
        &self.sectors[sector.index()]
    }

    pub fn place_mut(&mut self, sector: Sector) -> &mut Place {
        &mut self.sectors[sector.index()]
    }

    pub fn empire(&self, player: PlayerId) -> &Empire {
        &self.empires[player.index()]
    }

    pub fn empire_mut(&mut self, player: PlayerId) -> &mut Empire {
        &mut self.empires[player.index()]
    }
}

impl World {
    /// Whose home it is. One who has left the game holds nothing, and so has none.
    pub fn home_of(&self, sector: Sector) -> Option<PlayerId> {
        self.place(sector).owner().filter(|owner| self.empire(*owner).home == sector)
    }

    pub fn held_by(&self, player: PlayerId) -> impl Iterator<Item = &Place> {
        self.sectors.iter().filter(move |place| place.owner() == Some(player))
    }

    pub fn planets_of(&self, player: PlayerId) -> u32 {
        self.held_by(player).map(|place| place.planets.len() as u32).sum()
    }

    pub fn ships_of(&self, player: PlayerId) -> Ships {
        self.sectors.iter().fold(Ships::default(), |sum, place| sum.plus(place.ships_of(player)))
    }
}

/// The side that `empire`, which is `player`'s, brings to a battle at `place`.
pub fn force(empire: &Empire, player: PlayerId, place: &Place, ships: Ships, moved: bool) -> Force {
    let technologies = empire.technologies.iter().copied().filter(|known| known.in_battles()).collect();
    Force { structure: place.structure_of(player), moved, technologies, ..Force::default() }.with_ships(ships)
}
