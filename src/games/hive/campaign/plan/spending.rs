//! Demolition, building and recruiting.

use super::{Checked, Plan, the_only};
use crate::games::hive::campaign::event::{Work, Works};
use crate::games::hive::campaign::fault::{Blank, Doubt, Fault};
use crate::games::hive::campaign::field::Piece;
use crate::games::hive::campaign::map::Spot;
use crate::games::hive::campaign::order::Act;
use crate::games::hive::campaign::world::Nation;
use crate::games::hive::tables::{Building, Unit, hexes_around};

impl Plan<'_> {
    /// Takes `cost` from the purse, with a warning if that dips into a gift that is only expected.
    pub(super) fn charge(&mut self, cost: i64) -> Checked {
        if cost > self.credits {
            return Err(Fault::CannotAfford { cost, left: self.credits });
        }
        self.credits -= cost;
        if cost > 0 && self.credits < self.hoped {
            self.warn(Doubt::DependsOnGift);
        }
        Ok(())
    }

    fn spend(&mut self, cost: u32) -> Checked {
        self.charge(cost.into())?;
        self.spent += i64::from(cost);
        Ok(())
    }

    /// The credits that are neither spent nor banked.
    pub fn unbanked(&self) -> i64 {
        (self.credits - self.banked).max(0)
    }

    pub(super) fn bank(&mut self, sum: Option<u32>) -> Checked {
        if !self.world.has_capitol(self.player) {
            self.warn(Doubt::CreditsVanish);
        }
        let left = self.unbanked();
        if sum.is_some_and(|sum| i64::from(sum) > left) {
            self.warn(Doubt::CannotBank { left });
        }
        self.banked += i64::from(sum.unwrap_or(0));
        self.accept(Act::Bank(sum));
        Ok(())
    }

    /// Refuses a hex where the nation cannot build or demolish, and returns what stands there.
    fn site(&self, at: Spot) -> Checked<Option<Building>> {
        self.own(at)?;
        if self.world.founder(at).is_some() {
            return Err(Fault::IsCapitol(at));
        }
        Ok(self.world.building(at))
    }

    fn set_building(&mut self, hex: Spot, building: Option<Building>, cause: Work, cost: u32) {
        if let Some(province) = self.world.province_mut(hex) {
            province.building = building;
        }
        self.works.push(Works { player: self.player, hex, cause, building, cost });
        if building != Some(Building::AirBase)
            && self.field.count(hex, self.player, &|unit| unit == Unit::Airwing) > 0
        {
            self.warn(Doubt::AirwingHomeless(hex));
        }
    }

    pub(super) fn demolish(&mut self, at: Spot, named: Option<Building>, to_town: bool) -> Checked {
        let Some(standing) = self.site(at)? else { return Err(Fault::NothingToDemolish(at)) };
        if named.is_some_and(|named| named != standing) || to_town && standing == Building::Town {
            return Err(Fault::OtherBuilding(at, standing));
        }
        self.set_building(at, to_town.then_some(Building::Town), Work::Demolished, 0);
        self.accept(Act::Demolish { at, to_town });
        Ok(())
    }

    pub(super) fn build(&mut self, at: Spot, building: Building, free: bool) -> Checked {
        let standing = self.site(at)?;
        if building == Building::NavalBase && !self.world.map.is_coastal(at) {
            return Err(Fault::NotCoastal(at));
        }
        if free || !self.world.has_capitol(self.player) {
            return self.designate(at, building);
        }
        self.check_ground(at, standing, building)?;
        let cost = self.world.price_under(self.numbers, self.player, building);
        self.spend(cost)?;

        let mut nation = self.world.nation(self.player);
        let is_due_harbour = !nation.had_harbour && !self.world.map.is_coastal(nation.capitol);
        if building == Building::Town && is_due_harbour && self.world.map.is_coastal(at) {
            nation.had_harbour = true;
            self.world.set_nation(self.player, nation);
            self.set_building(at, Some(Building::NavalBase), Work::FirstHarbour, cost);
        } else {
            self.set_building(at, Some(building), Work::Bought, cost);
        }
        self.accept(Act::Build { at, building, stands: self.world.building(at).unwrap_or(building) });
        Ok(())
    }

    fn check_ground(&self, at: Spot, standing: Option<Building>, building: Building) -> Checked {
        match (standing, building) {
            (None, Building::Town) => {}
            (None, _) => return Err(Fault::NeedsTown(at, building)),
            (Some(Building::Town), _) if building != Building::Town => {}
            (Some(standing), _) => return Err(Fault::Occupied(at, standing)),
        }
        if building != Building::City {
            return Ok(());
        }
        let mut near = at.walk(self.numbers.city_gap, &|_| true).into_iter().map(|(hex, _)| hex);
        let city = near.find(|hex| self.world.building(*hex) == Some(Building::City));
        city.map_or(Ok(()), |city| Err(Fault::CityNear(city)))
    }

    /// Ruling 20: the free bases of a nation without its capitol. Returns the nation as it is once it has had this one.
    fn grant(&self, base: Building) -> Checked<Nation> {
        if self.world.has_capitol(self.player) {
            return Err(Fault::HasCapitol);
        }
        let mut nation = self.world.nation(self.player);
        let had = match base {
            Building::MilitaryBase => &mut nation.had_military_base,
            Building::NavalBase => &mut nation.had_naval_base,
            _ => return Err(Fault::NoCapitol),
        };
        if core::mem::replace(had, true) {
            return Err(Fault::HadFreeBase(base));
        }
        if self.world.count(self.player, base) > 0 {
            return Err(Fault::HasSuchBase(base));
        }
        Ok(nation)
    }

    /// Whether the nation could still designate such a base somewhere.
    pub fn is_due_free(&self, base: Building) -> bool {
        let is_site =
            |hex| self.site(hex).is_ok() && (base != Building::NavalBase || self.world.map.is_coastal(hex));
        self.grant(base).is_ok() && self.world.provinces_of(self.player).any(|province| is_site(province.hex))
    }

    fn designate(&mut self, at: Spot, building: Building) -> Checked {
        let nation = self.grant(building)?;
        self.world.set_nation(self.player, nation);
        self.set_building(at, Some(building), Work::CapitolLost, 0);
        self.accept(Act::Designate { at, base: building });
        Ok(())
    }

    pub(super) fn buy(
        &mut self,
        unit: Unit,
        count: Option<u32>,
        at: Option<Spot>,
        sea: Option<Spot>,
    ) -> Checked {
        let at = at.map_or_else(|| self.only_producer(unit, sea), Ok)?;
        if let Some(site) = self.unfit_site(unit, at) {
            return Err(self.no_base(unit, site));
        }
        self.check_ready(unit, at)?;
        let hex = if unit.is_ship() { self.launching_sea(at, sea)? } else { at };
        let fills = count.is_none();
        let count = count.map_or_else(|| self.most_to_buy(unit, hex), Ok)?;
        if count == 0 {
            return Err(Fault::BuysNothing);
        }
        if unit == Unit::Airwing && count > 1 {
            return Err(Fault::OneAirwingABase);
        }
        let cost = count.saturating_mul(self.numbers.cost(unit));
        if i64::from(cost) <= self.credits
            && count.saturating_add(self.field[hex].len() as u32) > self.most_mustered()
        {
            return Err(Fault::FarOverLimit(hex));
        }
        self.spend(cost)?;

        // Ruling 17: launching among enemies is the ship's attack.
        let attacks = self.world.rival_fleet(self.player, hex).is_some();
        let piece = Piece {
            new: true,
            moved: attacks,
            order: Some(self.order),
            ..Piece::new(self.player, unit, hex)
        };
        for pieces in [&mut self.field[hex], &mut self.recruits]
            .into_iter()
            .chain(fills.then_some(&mut self.forecast[hex]))
        {
            pieces.resize(pieces.len() + count as usize, piece);
        }
        self.accept(Act::Buy { unit, count, at, into: hex, attacks });
        Ok(())
    }

    /// The most that one hex could send out in a turn: full stacks of two types for every hex in reach.
    fn most_mustered(&self) -> u32 {
        2 * (1 + hexes_around(self.numbers.reach())) * self.numbers.stack_limit
    }

    /// What "the rest" buys. With an empty purse it is one, so that the player hears the price.
    fn most_to_buy(&self, unit: Unit, hex: Spot) -> Checked<u32> {
        let standing = self.forecast.count(hex, self.player, &|other| other == unit);
        let room = if unit == Unit::Airwing { 1 } else { self.numbers.stack_limit.saturating_sub(standing) };
        let paid_for = (self.credits - self.banked) / i64::from(self.numbers.cost(unit));
        if room == 0 {
            return Err(Fault::HexFull(hex));
        }
        if paid_for < 1 && self.banked > 0 {
            return Err(Fault::CannotAffordBesideBanked);
        }
        Ok(paid_for.min(room.into()).max(1) as u32)
    }

    fn launching_sea(&self, base: Spot, named: Option<Spot>) -> Checked<Spot> {
        let seas = self.world.map.seas_beside(base);
        match named {
            Some(sea) if !seas.contains(&sea) => Err(Fault::NoSuchLaunch { base, sea }),
            Some(sea) => Ok(sea),
            None => the_only(&seas, Blank::LaunchingSea),
        }
    }
}
