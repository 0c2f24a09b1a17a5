//! What the bot reads off the board before it gives any order.

use crate::base::dice::Rng;
use crate::games::hive::Hive;
use crate::games::hive::campaign::bot::troops::{LAND_UNITS, Troops};
use crate::games::hive::campaign::map::{Grid, Spot, UNREACHED, steps_to};
use crate::games::hive::campaign::world::{Fleet, Province, World};
use crate::games::hive::numbers::Numbers;
use crate::games::hive::tables::{Building, Unit};
use crate::prelude::*;
use crate::turns::{PlayerId, State};

/// Land this few steps from its provinces is claimed on foot, and this few from its bases is attacked on foot.
const ON_FOOT: u32 = 3;

pub struct Survey<'a> {
    pub view: &'a State<Hive>,
    pub world: &'a World,
    pub numbers: &'a Numbers,
    pub player: PlayerId,
    /// In an order drawn by chance, which breaks every tie.
    pub hexes: Vec<Spot>,
    /// Its own, in that order.
    pub provinces: Vec<Spot>,
    /// The nations that earn clearly less than it does.
    pub poorer: Vec<PlayerId>,
    pub ground: Grid<Ground>,
    /// The enemy land units that can enter each hex this turn.
    pub threat: Grid<u32>,
    /// The enemy destroyers that can enter each sea this turn.
    pub sea_threat: Grid<u32>,
    /// The land units that an attack on an enemy's province should expect, with some that may come or be bought.
    pub defence: Grid<u32>,
    /// Steps overland to an enemy's province, and to any land that is not its own.
    pub to_enemy: Grid<u32>,
    pub to_foreign: Grid<u32>,
    /// Each sea with each land hex beside it.
    pub shores: Vec<(Spot, Spot)>,
    pub lands: Vec<Land>,
    /// The unclaimed hexes of each hex's land.
    pub free_land: Grid<u32>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ground {
    Sea,
    Free,
    Own,
    Enemy,
}

/// A continent or an island.
pub struct Land {
    pub hexes: Vec<Spot>,
    pub free: u32,
    pub hostile: u32,
}

impl<'a> Survey<'a> {
    pub fn new(view: &'a State<Hive>, player: PlayerId, rng: &mut Rng) -> Self {
        let (world, numbers) = (&view.world, &*view.house_rules.tables);
        let mut hexes: Vec<Spot> = Spot::all().collect();
        rng.shuffle(&mut hexes);
        let mut ground = Grid::filled(Ground::Sea);
        Spot::all().filter(|hex| world.map.is_land(*hex)).for_each(|hex| ground[hex] = Ground::Free);
        for province in &world.provinces {
            ground[province.hex] = if province.owner == player { Ground::Own } else { Ground::Enemy };
        }
        let all = |wanted: &[Ground]| {
            hexes.iter().copied().filter(|hex| wanted.contains(&ground[*hex])).collect::<Vec<_>>()
        };
        let is_land = |hex: Spot| ground[hex] != Ground::Sea;
        let beaches =
            |sea: Spot| sea.neighbours().into_iter().filter(|hex| is_land(*hex)).map(move |hex| (sea, hex));
        let income = |nation| u64::from(world.income_under(numbers, nation));
        let own_income = income(player);
        let mut survey = Self {
            view,
            world,
            numbers,
            player,
            provinces: all(&[Ground::Own]),
            poorer: view.players.playing().filter(|nation| income(*nation) * 5 < own_income * 4).collect(),
            threat: Grid::filled(0),
            sea_threat: Grid::filled(0),
            defence: Grid::filled(0),
            to_enemy: steps_to(all(&[Ground::Enemy]), &is_land),
            to_foreign: steps_to(all(&[Ground::Enemy, Ground::Free]), &is_land),
            shores: all(&[Ground::Sea]).into_iter().flat_map(beaches).collect(),
            lands: Vec::new(),
            free_land: Grid::filled(0),
            hexes,
            ground,
        };
        survey.find_lands();
        survey.weigh_enemies();
        survey
    }

    fn find_lands(&mut self) {
        let mut known = Grid::filled(false);
        for &first in &self.hexes {
            if known[first] || self.is_sea(first) {
                continue;
            }
            let steps = self.overland(vec![first]);
            let hexes: Vec<Spot> =
                self.hexes.iter().copied().filter(|hex| steps[*hex] != UNREACHED).collect();
            let count = |ground| hexes.iter().filter(|hex| self.ground[**hex] == ground).count() as u32;
            let (free, hostile) = (count(Ground::Free), count(Ground::Enemy));
            hexes.iter().for_each(|hex| (known[*hex], self.free_land[*hex]) = (true, free));
            self.lands.push(Land { hexes, free, hostile });
        }
    }

    fn weigh_enemies(&mut self) {
        let (world, numbers, player) = (self.world, self.numbers, self.player);
        let mut reaching = Grid::filled(Troops::default());
        for province in world.provinces.iter().filter(|province| province.owner != player) {
            let mut troops = Troops::of(province);
            // Ruling 20: their new units may attack the holder of their capitol.
            if world.offender(province.owner) == Some(player) {
                troops.armies += self.recruits(province).min(numbers.stack_limit);
            }
            for unit in LAND_UNITS.into_iter().filter(|unit| troops[*unit] > 0) {
                let near = province.hex.walk(numbers.range(unit), &|hex| !self.is_sea(hex));
                let is_way_in = |hex: &Spot| world.owns(province.owner, *hex);
                for (hex, _) in near.into_iter().filter(|(hex, _)| hex.neighbours().iter().any(is_way_in)) {
                    reaching[hex][unit] += troops[unit];
                }
            }
            self.defence[province.hex] = self.expected_defence(province);
        }
        for fleet in self.enemy_fleets() {
            for hex in fleet.hex.within(numbers.range(Unit::Transport) + 1) {
                reaching[hex].armies += fleet.armies;
                reaching[hex].cavalry += fleet.cavalry;
            }
            for sea in fleet.hex.within(numbers.range(Unit::Destroyer)) {
                self.sea_threat[sea] += fleet.destroyers;
            }
        }
        for hex in Spot::all() {
            self.threat[hex] =
                LAND_UNITS.iter().map(|unit| reaching[hex][*unit].min(numbers.stack_limit)).sum();
        }
    }

    /// How many land units its owner could buy in a province.
    fn recruits(&self, province: &Province) -> u32 {
        if !self.world.serves_as(province.owner, province.hex, Building::MilitaryBase) {
            return 0;
        }
        self.world.nation(province.owner).credits / self.numbers.cost(self.staple())
    }

    /// A capitol gets all that can be bought, and another base half a stack. A third of the neighbours come to help.
    fn expected_defence(&self, province: &Province) -> u32 {
        let (limit, garrison) = (self.numbers.stack_limit, province.land_units());
        let is_capitol = self.world.nation(province.owner).capitol == province.hex;
        let bought =
            self.recruits(province).min(if is_capitol { limit } else { limit.saturating_sub(garrison) / 2 });
        let beside = province.hex.neighbours().into_iter().filter_map(|hex| self.world.province(hex));
        let helpers: u32 = beside.filter(|next| next.owner == province.owner).map(Province::land_units).sum();
        garrison.max((garrison + bought + helpers / 3).min(limit * 3 / 2))
    }

    /// The foreign land that needs no ship to reach soon.
    pub fn within_reach(&self) -> Grid<bool> {
        let from_provinces = self.overland(self.provinces.clone());
        let from_bases = self.overland(self.world.bases(self.player, Building::MilitaryBase));
        let mut reached = Grid::filled(false);
        for hex in Spot::all() {
            let steps = if self.ground[hex] == Ground::Free { &from_provinces } else { &from_bases };
            reached[hex] = steps[hex] <= ON_FOOT;
        }
        reached
    }

    pub fn overland(&self, goals: Vec<Spot>) -> Grid<u32> {
        steps_to(goals, &|hex| !self.is_sea(hex))
    }

    pub fn all(&self, ground: Ground) -> impl Iterator<Item = Spot> {
        self.hexes.iter().copied().filter(move |hex| self.ground[*hex] == ground)
    }

    pub fn is_sea(&self, hex: Spot) -> bool {
        self.ground[hex] == Ground::Sea
    }

    pub fn is_own(&self, hex: Spot) -> bool {
        self.ground[hex] == Ground::Own
    }

    /// Whether the hex is on a land that is all its own.
    pub fn is_at_peace(&self, hex: Spot) -> bool {
        self.is_own(hex) && self.to_foreign[hex] == UNREACHED
    }

    pub fn has_capitol(&self) -> bool {
        self.world.has_capitol(self.player)
    }

    pub fn enemy_fleets(&self) -> impl Iterator<Item = &'a Fleet> + use<'a> {
        let player = self.player;
        self.world.fleets.iter().filter(move |fleet| fleet.owner != player)
    }

    /// The cheaper land unit.
    pub fn staple(&self) -> Unit {
        self.by_price()[0]
    }

    pub fn by_price(&self) -> [Unit; 2] {
        let mut units = LAND_UNITS;
        units.sort_by_key(|unit| self.numbers.cost(*unit));
        units
    }

    /// What a hex's owner adds to their rolls there, in percent.
    pub fn walls(&self, hex: Spot) -> u32 {
        if self.is_fortified(hex) { self.numbers.fortress_bonus } else { 0 }
    }

    pub fn is_fortified(&self, hex: Spot) -> bool {
        self.world.owner(hex).is_some_and(|owner| self.world.serves_as(owner, hex, Building::Fortress))
    }

    /// Whether one stack of one type is too few to attack the hex.
    pub fn is_stronghold(&self, hex: Spot) -> bool {
        super::odds::to_beat(self.defence[hex], self.walls(hex)) > self.numbers.stack_limit
    }

    /// What it is worth to take or to keep a province, where a bare one is 1.
    pub fn worth(&self, hex: Spot) -> u32 {
        match (self.world.founder(hex), self.world.building(hex)) {
            (Some(founder), _) if founder == self.player => 200,
            (Some(_), _) => 100,
            (None, Some(Building::MilitaryBase)) => 12,
            (None, Some(Building::Town)) => 2,
            (None, Some(_)) => 6,
            (None, None) => 1,
        }
    }
}
