//! A ship: what it costs, what it may carry, and what it can fire.

use super::map::{Map, Spot};
use super::power::Power;
use crate::base::hex::Direction;
use crate::base::limits;
use crate::games::galax::battle::{Shields, Shot, Target};
use crate::games::galax::numbers::Numbers;
use crate::games::galax::tables::{Hull, MAX_COUNT, MOUNTS, Mount, Sixths, Weapon, some};
use crate::prelude::*;
use crate::text::vocabulary::JOINERS;
use crate::text::{Cursor, check_name, lex};
use crate::turns::PlayerId;

#[apply(record)]
pub struct Ship {
    pub owner: PlayerId,
    /// No other ship of its owner has it.
    pub name: String,
    pub hull: Hull,
    pub hex: Spot,
    pub facing: Direction,
    pub hits: u32,
    pub weapons: Vec<Mount>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub shields: Shields,
    #[serde(default, skip_serializing_if = "is_default")]
    pub missiles: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub nukes: u32,
    /// The host in whose bay it is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub carried_by: Option<String>,
    /// The host alongside which it lies.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub docked_with: Option<String>,
}

/// A ship as events name it.
#[apply(record)]
pub struct ShipName {
    pub owner: PlayerId,
    pub name: String,
}

impl Ship {
    pub fn called(&self) -> ShipName {
        ShipName { owner: self.owner, name: self.name.clone() }
    }

    /// The hull, the mounts and the rounds that it still has.
    pub(crate) fn cost_under(&self, numbers: &Numbers) -> Sixths {
        let rounds =
            |weapon: Weapon, count: u32| numbers.round(weapon).unwrap_or_default().0 * i64::from(count);
        Sixths(
            self.fabric(numbers).0
                + rounds(Weapon::Missile, self.missiles)
                + rounds(Weapon::Nuke, self.nukes),
        )
    }

    /// The cost of the hull and the mounts.
    fn fabric(&self, numbers: &Numbers) -> Sixths {
        let mounts: u32 = self.weapons.iter().map(|mount| numbers.mount_cost(*mount)).sum();
        Sixths::points(numbers.hull(self.hull).cost + mounts)
    }

    /// At a turn limit: the hull and the mounts, in proportion to the hits left. It is rounded up.
    pub(super) fn worth_in_sixths(&self, numbers: &Numbers) -> u32 {
        (self.fabric(numbers).0 as u32 * self.hits).div_ceil(numbers.hull(self.hull).hits)
    }

    pub fn mounts(&self, mount: Mount) -> u32 {
        self.weapons.iter().filter(|fitted| **fitted == mount).count() as u32
    }

    /// The rounds of a weapon that uses them up.
    pub(super) fn rounds(&self, weapon: Weapon) -> Option<u32> {
        match weapon {
            Weapon::Missile => Some(self.missiles),
            Weapon::Nuke => Some(self.nukes),
            Weapon::Laser | Weapon::RailGun => None,
        }
    }

    pub fn rounds_mut(&mut self, weapon: Weapon) -> Option<&mut u32> {
        match weapon {
            Weapon::Missile => Some(&mut self.missiles),
            Weapon::Nuke => Some(&mut self.nukes),
            Weapon::Laser | Weapon::RailGun => None,
        }
    }

    pub fn spend(&mut self, weapon: Weapon, count: u32) {
        if let Some(rounds) = self.rounds_mut(weapon) {
            *rounds = rounds.saturating_sub(count);
        }
    }

    pub fn shot(&self, weapon: Weapon, at: Spot) -> Shot {
        Shot { weapon, range: self.hex.distance(at), fighter: self.hull.row().fighter }
    }

    pub(super) fn reaches(&self, weapon: Weapon, at: Spot, numbers: &Numbers) -> bool {
        numbers.band(weapon, self.hex.distance(at), self.hull.row().fighter).is_some()
    }

    /// "2 lasers, 1 launcher and 6 missiles".
    pub fn armament(&self) -> String {
        let mounts = MOUNTS.iter().map(|row| (self.mounts(row.id), row.name));
        let rounds = [(self.missiles, Weapon::Missile.name()), (self.nukes, Weapon::Nuke.name())];
        let held: Vec<String> = mounts
            .chain(rounds)
            .filter(|(count, _)| *count > 0)
            .map(|(count, name)| some(count, name))
            .collect();
        if held.is_empty() { "no weapons".into() } else { Language::En.list(&held) }
    }

    pub fn as_target(&self) -> Target {
        Target { hull: self.hull, hits: Some(self.hits), shields: self.shields }
    }

    /// As a target in a turn in which it has given up `power`.
    pub(super) fn as_target_without(&self, power: Power) -> Target {
        Target { shields: if power.shields { Shields::default() } else { self.shields }, ..self.as_target() }
    }

    pub fn host(&self) -> Option<&str> {
        self.carried_by.as_deref().or(self.docked_with.as_deref())
    }

    /// Whether `guest` may dock with it: a battlestation takes any other hull, and a ship with bays takes fighters.
    pub(crate) fn can_host_under(&self, guest: &Self, numbers: &Numbers) -> bool {
        match self.hull {
            Hull::Battlestation => guest.hull != Hull::Battlestation,
            _ => self.is_host(numbers) && guest.hull.row().fighter,
        }
    }

    /// Whether any ship may dock with it.
    pub(super) fn is_host(&self, numbers: &Numbers) -> bool {
        self.hull == Hull::Battlestation || numbers.hull(self.hull).bays > 0
    }

    /// All that is wrong with it by itself. Paths start at the ship.
    pub(crate) fn faults_under(&self, map: Map, numbers: &Numbers) -> Vec<Error> {
        let row = numbers.hull(self.hull);
        let mut faults = self.as_target().faults_under(numbers);
        let mut fault = |key, code, message| faults.push(Error::of(code, message).at(key));
        if self.weapons.len() > row.mounts as usize {
            let (most, given) = (some(row.mounts, "weapon"), self.weapons.len());
            fault(
                "weapons",
                ErrorCode::TooManyWeapons,
                format!("A {} mounts {most}, not {given}.", row.name),
            );
        }
        let rounds = u64::from(self.missiles) + u64::from(self.nukes);
        let key = if self.missiles > 0 { "missiles" } else { "nukes" };
        if rounds > 0 && self.mounts(Mount::Launcher) == 0 {
            fault(key, ErrorCode::NoLauncher, "Missiles and nukes need a launcher.".into());
        }
        if row.fighter && rounds > numbers.fighter_rounds.into() {
            let most = numbers.fighter_rounds;
            let message = format!("A fighter squad carries {most} missiles and nukes in all, not {rounds}.");
            fault(key, ErrorCode::TooManyRounds, message);
        }
        faults
            .extend(limits::at_most(rounds, MAX_COUNT.into(), "missiles and nukes in a ship").at(key).err());
        faults.extend(check_ship_name(&self.name).at("name").err());
        faults.extend(map.check_spot(self.hex).at("hex").err());
        faults
    }
}

/// An order starts with its ship's name and a colon, so the name must be readable there.
fn check_ship_name(name: &str) -> Result<()> {
    check_name(name)?;
    if name.contains([':', '：']) {
        fail!(BadName, "A ship's name cannot have a colon, which ends the name in an order.");
    }
    let tokens = lex(name, &[name], true).pop().unwrap_or_default().tokens;
    let start = Cursor::new(name, &tokens, Language::En);
    if start.at_end() || start.sees(JOINERS) || tokens.iter().any(|token| token.struck) {
        fail!(
            BadName,
            "Orders could not start with this name: they would not read \"{}\" as one.",
            start.typed()
        );
    }
    Ok(())
}
