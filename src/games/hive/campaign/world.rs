//! The board between two turns.

use super::map::{Map, Spot};
use crate::base::limits::STOCK;
use crate::games::hive::numbers::Numbers;
use crate::games::hive::tables::Building;
use crate::prelude::*;
use crate::turns::PlayerId;

#[apply(record)]
pub struct World {
    pub map: Map,
    /// In the order of the players.
    pub nations: Vec<Nation>,
    /// The claimed land, by hex.
    pub provinces: Vec<Province>,
    /// By hex and then owner.
    pub fleets: Vec<Fleet>,
}

#[apply(record)]
#[derive(Copy)]
pub struct Nation {
    /// Where it started, whoever holds that now.
    pub capitol: Spot,
    pub credits: u32,
    /// Ruling 21: its first coastal town has become a naval base.
    #[serde(default, skip_serializing_if = "is_default")]
    pub had_harbour: bool,
    /// Ruling 20: it has had this free base since it lost its capitol.
    #[serde(default, skip_serializing_if = "is_default")]
    pub had_military_base: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub had_naval_base: bool,
}

#[apply(record)]
#[derive(Copy)]
pub struct Province {
    pub hex: Spot,
    pub owner: PlayerId,
    /// A capitol has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub building: Option<Building>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub armies: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub cavalry: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub airwings: u32,
}

#[apply(record)]
#[derive(Copy)]
pub struct Fleet {
    pub hex: Spot,
    pub owner: PlayerId,
    #[serde(default, skip_serializing_if = "is_default")]
    pub destroyers: u32,
    /// Loaded ones included.
    #[serde(default, skip_serializing_if = "is_default")]
    pub transports: u32,
    /// Aboard.
    #[serde(default, skip_serializing_if = "is_default")]
    pub armies: u32,
    /// Aboard.
    #[serde(default, skip_serializing_if = "is_default")]
    pub cavalry: u32,
}

impl Nation {
    pub fn new(capitol: Spot, credits: u32) -> Self {
        Self { capitol, credits, had_harbour: false, had_military_base: false, had_naval_base: false }
    }
}

impl Province {
    pub fn new(hex: Spot, owner: PlayerId) -> Self {
        Self { hex, owner, building: None, armies: 0, cavalry: 0, airwings: 0 }
    }

    pub fn land_units(&self) -> u32 {
        self.armies + self.cavalry
    }
}

impl Fleet {
    pub fn new(hex: Spot, owner: PlayerId) -> Self {
        Self { hex, owner, destroyers: 0, transports: 0, armies: 0, cavalry: 0 }
    }

    pub fn cargo(&self) -> u32 {
        self.armies + self.cavalry
    }
}

impl World {
    pub fn nation(&self, player: PlayerId) -> Nation {
        self.nations.get(player.index()).copied().unwrap_or(Nation::new(Spot::at(0, 0), 0))
    }

    pub fn set_nation(&mut self, player: PlayerId, nation: Nation) {
        if let Some(slot) = self.nations.get_mut(player.index()) {
            *slot = nation;
        }
    }

    fn place_of(&self, hex: Spot) -> Result<usize, usize> {
        self.provinces.binary_search_by_key(&hex, |province| province.hex)
    }

    pub fn province(&self, hex: Spot) -> Option<&Province> {
        self.provinces.get(self.place_of(hex).ok()?)
    }

    pub fn province_mut(&mut self, hex: Spot) -> Option<&mut Province> {
        let place = self.place_of(hex).ok()?;
        self.provinces.get_mut(place)
    }

    /// Adds a province, or replaces the one in its hex.
    pub fn put(&mut self, province: Province) {
        match self.province_mut(province.hex) {
            Some(slot) => *slot = province,
            None => self
                .provinces
                .insert(self.provinces.partition_point(|known| known.hex < province.hex), province),
        }
    }

    pub fn owner(&self, hex: Spot) -> Option<PlayerId> {
        Some(self.province(hex)?.owner)
    }

    pub fn owns(&self, player: PlayerId, hex: Spot) -> bool {
        self.owner(hex) == Some(player)
    }

    /// The owner, if that is another nation.
    pub fn rival_at(&self, player: PlayerId, hex: Spot) -> Option<PlayerId> {
        self.owner(hex).filter(|owner| *owner != player)
    }

    pub fn building(&self, hex: Spot) -> Option<Building> {
        self.province(hex)?.building
    }

    pub fn provinces_of(&self, player: PlayerId) -> impl Iterator<Item = &Province> {
        self.provinces.iter().filter(move |province| province.owner == player)
    }

    pub fn fleets_of(&self, player: PlayerId) -> impl Iterator<Item = &Fleet> {
        self.fleets.iter().filter(move |fleet| fleet.owner == player)
    }

    pub fn fleets_at(&self, hex: Spot) -> impl Iterator<Item = &Fleet> {
        let first = self.fleets.partition_point(|fleet| fleet.hex < hex);
        self.fleets.iter().skip(first).take_while(move |fleet| fleet.hex == hex)
    }

    pub fn rival_fleet(&self, player: PlayerId, sea: Spot) -> Option<&Fleet> {
        self.fleets_at(sea).find(|fleet| fleet.owner != player)
    }

    /// The nation that started here.
    pub fn founder(&self, hex: Spot) -> Option<PlayerId> {
        self.nations.iter().position(|nation| nation.capitol == hex).map(|index| PlayerId(index as u8))
    }

    pub fn has_capitol(&self, player: PlayerId) -> bool {
        self.owns(player, self.nation(player).capitol)
    }

    /// Ruling 20: whoever holds the nation's capitol.
    pub fn offender(&self, player: PlayerId) -> Option<PlayerId> {
        self.rival_at(player, self.nation(player).capitol)
    }

    /// Whether the hex is the player's and serves as that base or as a fortress. A nation's own capitol is all
    /// of them, but launches no ship without a coast.
    pub fn serves_as(&self, player: PlayerId, hex: Spot, building: Building) -> bool {
        let Some(province) = self.province(hex).filter(|province| province.owner == player) else {
            return false;
        };
        let is_capitol = self.nation(player).capitol == hex;
        province.building == Some(building)
            || is_capitol && (building != Building::NavalBase || self.map.is_coastal(hex))
    }

    /// The player's provinces that serve as that base.
    pub fn bases(&self, player: PlayerId, base: Building) -> Vec<Spot> {
        self.provinces_of(player)
            .map(|province| province.hex)
            .filter(|hex| self.serves_as(player, *hex, base))
            .collect()
    }

    pub fn count(&self, player: PlayerId, building: Building) -> u32 {
        self.provinces_of(player).filter(|province| province.building == Some(building)).count() as u32
    }

    /// Ruling 14: towns that were upgraded no longer count.
    pub(crate) fn price_under(&self, numbers: &Numbers, player: PlayerId, building: Building) -> u32 {
        numbers.price(building, self.count(player, Building::Town))
    }

    pub(crate) fn income_under(&self, numbers: &Numbers, player: PlayerId) -> u32 {
        let own = self.nation(player).capitol;
        let captured =
            self.nations.iter().filter(|nation| nation.capitol != own && self.owns(player, nation.capitol));
        let factor = numbers.capitol_factor.saturating_pow(captured.count() as u32);
        let pay = |province: &Province| match self.founder(province.hex) {
            Some(founder) if founder == player => numbers.capitol_income.saturating_mul(factor),
            Some(_) => numbers.captured_capitol_income,
            None => numbers.income(province.building),
        };
        self.provinces_of(player).map(pay).fold(0, u32::saturating_add).min(STOCK)
    }

    /// Ruling 23.
    pub fn is_beaten(&self, player: PlayerId) -> bool {
        self.provinces_of(player).next().is_none() && self.fleets_of(player).all(|fleet| fleet.cargo() == 0)
    }
}
