//! The numbers that a GM may change. Rules read them here, and take only names and kinds from [`super::tables`].

use super::tables::{
    Band, DIE, FIGHTER_ROUNDS, GUN_BANDS, HULLS, Hull, HullRow, MISSILE_BANDS, MISSILE_SIXTHS, MOUNTS,
    MountRow, NUKE_BANDS, NUKE_SIXTHS, ORDER_CLOCK, OrderClock, Sixths, TRAINING_SHIPS, Weapon,
};
use crate::battle::tuning::{Sheet, Tunable};
use crate::prelude::*;

/// A ship's choices grow with the square of its move points.
const MOST_MOVES: i32 = 8;
/// Exact odds take time with the square of a ship's hits.
const MOST_HITS: i32 = 500;
/// Of mounts, shields or bays on one hull.
const MOST_SLOTS: i32 = 30;
const LONGEST_RANGE: i32 = 30;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Numbers {
    hulls: [HullRow; 9],
    mounts: [MountRow; 3],
    laser: [Band; 3],
    rail_gun: [Band; 3],
    missile: [Band; 1],
    nuke: [Band; 1],
    missile_sixths: u32,
    nuke_sixths: u32,
    pub(crate) die: u32,
    pub(crate) fighter_rounds: u32,
    pub(crate) repair_hits: u32,
    pub(crate) starts: Starts,
    pub(crate) order_clock: OrderClock,
}

/// What a side starts with.
#[apply(output)]
#[derive(Copy)]
#[non_exhaustive]
pub struct Starts {
    /// Gunboats.
    pub training_ships: u32,
    pub skirmish_points: u32,
    pub fleet_action_points: u32,
    /// For each launcher of a ready design.
    pub ready_missiles: u32,
    /// In a ready dreadnought or battleship.
    pub ready_nukes: u32,
}

impl Numbers {
    pub(crate) fn hull(&self, hull: Hull) -> &HullRow {
        self.hulls.get(hull as usize).unwrap_or(hull.row())
    }

    #[cfg(feature = "turns")]
    pub(crate) fn mount_cost(&self, mount: super::tables::Mount) -> u32 {
        self.mounts.get(mount as usize).map_or(0, |row| row.cost)
    }

    /// Of hulls that cost the same, the first.
    pub(crate) fn cheapest_hull(&self) -> &HullRow {
        self.hulls.iter().min_by_key(|row| row.cost).unwrap_or(Hull::FighterSquad.row())
    }

    /// The cost of a round, for a weapon that uses them up.
    pub(crate) fn round(&self, weapon: Weapon) -> Option<Sixths> {
        match weapon {
            Weapon::Missile => Some(Sixths(self.missile_sixths.into())),
            Weapon::Nuke => Some(Sixths(self.nuke_sixths.into())),
            Weapon::Laser | Weapon::RailGun => None,
        }
    }

    /// Nearest first.
    fn bands(&self, weapon: Weapon) -> &[Band] {
        match weapon {
            Weapon::Laser => &self.laser,
            Weapon::RailGun => &self.rail_gun,
            Weapon::Missile => &self.missile,
            Weapon::Nuke => &self.nuke,
        }
    }

    /// The band that `range` falls in, unless it is out of range.
    pub(crate) fn band(&self, weapon: Weapon, range: u32, fighter: bool) -> Option<&Band> {
        self.bands(weapon).iter().find(|band| range <= band.reach(fighter))
    }

    pub(crate) fn reach(&self, weapon: Weapon, fighter: bool) -> u32 {
        self.bands(weapon).last().map_or(0, |band| band.reach(fighter))
    }

    fn check_bands(&self, weapon: Weapon) -> Result<()> {
        let bands = self.bands(weapon);
        for (index, (near, far)) in bands.iter().zip(bands.iter().skip(1)).enumerate() {
            for (key, fighter) in [("range", false), ("fighterRange", true)] {
                let (near, far) = (near.reach(fighter), far.reach(fighter));
                if far < near {
                    let name = weapon.name();
                    let message = format!(
                        "This band of the {name} ends at {far}, but the one before it reaches {near}."
                    );
                    return Err(Error::of(ErrorCode::OutOfRange, message)
                        .at(key)
                        .at_item("bands", index + 1));
                }
            }
        }
        Ok(())
    }
}

impl Tunable for Numbers {
    const STANDARD: Self = Self {
        hulls: HULLS,
        mounts: MOUNTS,
        laser: GUN_BANDS,
        rail_gun: GUN_BANDS,
        missile: MISSILE_BANDS,
        nuke: NUKE_BANDS,
        missile_sixths: MISSILE_SIXTHS,
        nuke_sixths: NUKE_SIXTHS,
        die: DIE,
        fighter_rounds: FIGHTER_ROUNDS,
        repair_hits: 1,
        starts: Starts {
            training_ships: TRAINING_SHIPS,
            skirmish_points: 30,
            fleet_action_points: 100,
            ready_missiles: 6,
            ready_nukes: 1,
        },
        order_clock: ORDER_CLOCK,
    };

    fn list<'a>(&'a mut self, sheet: &mut Sheet<'a>) {
        sheet.table("Hulls");
        self.hulls.iter_mut().for_each(|row| list_hull(row, sheet));

        sheet.table("Ranges and damage");
        list_bands(Weapon::Laser, &mut self.laser, sheet);
        list_bands(Weapon::RailGun, &mut self.rail_gun, sheet);
        list_bands(Weapon::Missile, &mut self.missile, sheet);
        list_bands(Weapon::Nuke, &mut self.nuke, sheet);

        sheet.table("Mounts");
        for row in &mut self.mounts {
            sheet.row("mounts", row.id.id(), row.name);
            sheet.for_advice(|sheet| sheet.cell("cost", "Cost", &mut row.cost, 0..=20));
        }

        sheet.table("Rounds");
        for (weapon, cost) in
            [(Weapon::Missile, &mut self.missile_sixths), (Weapon::Nuke, &mut self.nuke_sixths)]
        {
            sheet.row("weapons", weapon.id(), weapon.name());
            sheet.for_advice(|sheet| sheet.cell("roundSixths", "Cost in sixths of a point", cost, 0..=120));
        }

        sheet.table("Other rules");
        sheet.battle_cell("die", "Sides of a die", &mut self.die, 2..=20);
        sheet.for_advice(|sheet| {
            sheet.cell("fighterRounds", "Rounds in a fighter squad", &mut self.fighter_rounds, 0..=100)
        });
        sheet.cell("repairHits", "Hits repaired a turn", &mut self.repair_hits, 1..=100);
        sheet.cell("orderClock.seconds", "Seconds for orders", &mut self.order_clock.seconds, 0..=3600);
        let more = &mut self.order_clock.seconds_per_ship;
        sheet.cell("orderClock.secondsPerShip", "Seconds more for each ship", more, 0..=600);

        list_starts(&mut self.starts, sheet);
    }

    fn check(&self) -> Result<()> {
        for weapon in [Weapon::Laser, Weapon::RailGun] {
            self.check_bands(weapon).at(weapon.id()).at("weapons")?;
        }
        let (least, starts) = (self.cheapest_hull().cost, self.starts);
        for (key, points) in
            [("skirmishPoints", starts.skirmish_points), ("fleetActionPoints", starts.fleet_action_points)]
        {
            if points < least {
                let message = format!("These points buy no ship: the cheapest hull costs {least}.");
                return Err(Error::of(ErrorCode::OutOfRange, message).at(key).at("starts"));
            }
        }
        Ok(())
    }
}

fn list_hull<'a>(row: &'a mut HullRow, sheet: &mut Sheet<'a>) {
    sheet.row("hulls", row.id.id(), row.name);
    sheet.cell("cost", "Cost", &mut row.cost, 1..=100);
    sheet.cell("moves", "Move", &mut row.moves, 0..=MOST_MOVES);
    sheet.battle_cell("hits", "Hits", &mut row.hits, 1..=MOST_HITS);
    sheet.battle_cell("shields", "Shields", &mut row.shields, 0..=MOST_SLOTS);
    sheet.cell("mounts", "Mounts", &mut row.mounts, 0..=MOST_SLOTS);
    // Squads that carried squads could carry each other.
    if !row.fighter {
        sheet.cell("bays", "Bays", &mut row.bays, 0..=MOST_SLOTS);
    }
}

fn list_bands<'a>(weapon: Weapon, bands: &'a mut [Band], sheet: &mut Sheet<'a>) {
    let names: &[&str] = match weapon {
        Weapon::Laser | Weapon::RailGun => &[", near", ", middle", ", far"],
        Weapon::Missile => &[""],
        Weapon::Nuke => &[", which destroys at 0 dice"],
    };
    for (index, (band, name)) in bands.iter_mut().zip(names).enumerate() {
        sheet.row("weapons", &format!("{}.bands.{index}", weapon.id()), &format!("{}{name}", weapon.name()));
        sheet.battle_cell("range", "Range", &mut band.range, 0..=LONGEST_RANGE);
        sheet.battle_cell("fighterRange", "Fighter's range", &mut band.fighter_range, 0..=LONGEST_RANGE);
        sheet.battle_cell("dice", "Dice", &mut band.dice, i32::from(weapon != Weapon::Nuke)..=20);
    }
}

fn list_starts<'a>(starts: &'a mut Starts, sheet: &mut Sheet<'a>) {
    sheet.table("Starting fleets");
    sheet.cell(
        "starts.trainingShips",
        "Escorts in the training simulator",
        &mut starts.training_ships,
        1..=20,
    );
    sheet.cell("starts.skirmishPoints", "Points in a skirmish", &mut starts.skirmish_points, 1..=500);
    sheet.cell(
        "starts.fleetActionPoints",
        "Points in a fleet action",
        &mut starts.fleet_action_points,
        1..=500,
    );
    sheet.cell(
        "starts.readyMissiles",
        "Missiles for each launcher of a ready ship",
        &mut starts.ready_missiles,
        0..=30,
    );
    sheet.cell(
        "starts.readyNukes",
        "Nukes in a ready dreadnought or battleship",
        &mut starts.ready_nukes,
        0..=30,
    );
}
