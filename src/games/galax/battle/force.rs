//! The two sides of a battle: the shots, and the ship that they land on.

use crate::base::limits;
use crate::games::galax::house_rules::HouseRules;
use crate::games::galax::numbers::Numbers;
use crate::games::galax::tables::{Hull, MAX_COUNT, Shield, Weapon, some};
use crate::prelude::*;

#[apply(record)]
pub struct Battle {
    pub attacker: Volley,
    pub defender: Target,
    #[serde(default)]
    pub house_rules: HouseRules,
}

#[apply(record)]
pub struct Volley {
    /// In the order in which they land.
    pub shots: Vec<Shot>,
}

#[apply(record)]
#[derive(Copy)]
pub struct Shot {
    pub weapon: Weapon,
    pub range: u32,
    /// Fired by a fighter squad.
    #[serde(default, skip_serializing_if = "is_default")]
    pub fighter: bool,
}

#[apply(record)]
pub struct Target {
    pub hull: Hull,
    /// The hull's full hits if left out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hits: Option<u32>,
    #[serde(default)]
    pub shields: Shields,
}

#[apply(record)]
#[derive(Copy, Default)]
#[serde(default)]
pub struct Shields {
    pub albedo: u32,
    pub inertia: u32,
    pub jammer: u32,
}

/// What a shot does on arrival, before any die is rolled.
#[derive(Debug, Clone, Copy)]
pub enum Impact {
    Stopped(Shield),
    Dice(u32),
    Destroys,
}

impl Shields {
    pub fn of_mut(&mut self, shield: Shield) -> &mut u32 {
        match shield {
            Shield::Albedo => &mut self.albedo,
            Shield::Inertia => &mut self.inertia,
            Shield::Jammer => &mut self.jammer,
        }
    }

    pub fn of(mut self, shield: Shield) -> u32 {
        *self.of_mut(shield)
    }

    pub fn total(self) -> u32 {
        self.albedo.saturating_add(self.inertia).saturating_add(self.jammer)
    }

    /// Meets a shot that is in range. A matching shield must stop it, and is used up.
    pub(crate) fn meet_under(&mut self, shot: Shot, numbers: &Numbers) -> Impact {
        let shield = shot.weapon.row().stopped_by;
        if let Some(left) = self.of(shield).checked_sub(1) {
            *self.of_mut(shield) = left;
            return Impact::Stopped(shield);
        }
        match numbers.band(shot.weapon, shot.range, shot.fighter).map(|band| band.dice) {
            Some(0) => Impact::Destroys,
            dice => Impact::Dice(dice.unwrap_or(0)),
        }
    }
}

impl Shot {
    pub(crate) fn check_under(self, numbers: &Numbers) -> Result<()> {
        let Self { weapon, range, fighter } = self;
        if numbers.band(weapon, range, fighter).is_none() {
            let whose = if fighter { "A fighter's" } else { "A" };
            fail!(
                OutOfRange,
                "{whose} {} reaches {} hexes, not {range}.",
                weapon.name(),
                numbers.reach(weapon, fighter)
            );
        }
        Ok(())
    }
}

impl Target {
    /// Checking a battle fills them in from its tables; until then, full hits are the standard hull's.
    pub fn hits(&self) -> u32 {
        self.hits.unwrap_or(self.hull.row().hits)
    }

    /// What the hull does not allow.
    pub(crate) fn faults_under(&self, numbers: &Numbers) -> Vec<Error> {
        let (row, mut faults) = (numbers.hull(self.hull), Vec::new());
        if !(1..=row.hits).contains(&self.hits()) {
            let message = format!("A {} has 1 to {} hits, not {}.", row.name, row.hits, self.hits());
            faults.push(Error::of(ErrorCode::OutOfRange, message).at("hits"));
        }
        if self.shields.total() > row.shields {
            let (most, given) = (some(row.shields, "shield"), self.shields.total());
            let message = format!("A {} has room for {most}, not {given}.", row.name);
            faults.push(Error::of(ErrorCode::TooManyShields, message).at("shields"));
        }
        faults
    }
}

impl Battle {
    pub fn new(shots: Vec<Shot>, defender: Target) -> Self {
        Self { attacker: Volley { shots }, defender, house_rules: HouseRules::default() }
    }

    /// A volley in a game with these rules. Only their tables bear on it.
    #[cfg(feature = "turns")]
    pub(crate) fn under(rules: &HouseRules, shots: Vec<Shot>, defender: Target) -> Self {
        let house_rules = HouseRules { tables: rules.tables, ..HouseRules::default() };
        Self { attacker: Volley { shots }, defender, house_rules }
    }

    pub fn check(&mut self) -> Result<()> {
        let (shots, numbers) = (&self.attacker.shots, &self.house_rules.tables);
        limits::at_most(shots.len() as u64, MAX_COUNT.into(), "shots in a volley").at("attacker.shots")?;
        for (index, shot) in shots.iter().enumerate() {
            shot.check_under(numbers).at("range").at_item("attacker.shots", index)?;
        }
        self.defender.hits.get_or_insert(numbers.hull(self.defender.hull).hits);
        self.defender.faults_under(numbers).into_iter().next().map_or(Ok(()), Err).at("defender")
    }
}
