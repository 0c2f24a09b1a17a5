//! A side of a battle: what it rolls, and how it takes hits. The fight, the odds and the advice all ask here.

use crate::base::input::at_most;
use crate::battle::{Role, Sides, Winner};
use crate::games::sectors::house_rules::{HouseRules, Overflow};
use crate::games::sectors::numbers::Numbers;
use crate::games::sectors::tables::{Class, MAX_SHIPS, Ships, Structure, Technology};
use crate::games::sectors::words::{Saying, say};
use crate::prelude::*;

#[apply(record)]
pub struct Battle {
    pub attacker: Force,
    pub defender: Force,
    #[serde(default)]
    pub house_rules: HouseRules,
}

#[apply(record)]
#[derive(Default)]
#[serde(default)]
pub struct Force {
    #[serde(deserialize_with = "at_most::<MAX_SHIPS, _>")]
    pub destroyers: u32,
    #[serde(deserialize_with = "at_most::<MAX_SHIPS, _>")]
    pub cruisers: u32,
    #[serde(deserialize_with = "at_most::<MAX_SHIPS, _>")]
    pub frigates: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub structure: Option<Structure>,
    /// Whether any of its ships moved into the sector this turn.
    #[serde(skip_serializing_if = "is_default")]
    pub moved: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub technologies: Vec<Technology>,
}

#[apply(record)]
#[derive(Copy, Default)]
pub struct Survivor {
    pub destroyers: u32,
    pub cruisers: u32,
    pub frigates: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub structure: Option<Structure>,
}

/// What is left of a side in the course of a battle. Every hit makes it sort lower.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Standing {
    pub shield: bool,
    /// The hits that its shields will stop after the next one.
    pub spare_shields: u8,
    /// The hits that each class can still take. The structure's are the last of the cruisers' (ruling 2).
    pub hulls: [u32; 3],
}

/// The dice that a class of ships, or a structure, throws at once.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Volley {
    pub dice: u32,
    pub hits_on: u32,
    pub sides: u32,
    pub structure: Option<Structure>,
}

/// A force with the tables that it fights by.
#[derive(Clone, Copy)]
pub(crate) struct Combatant<'a> {
    force: &'a Force,
    numbers: &'a Numbers,
}

impl Battle {
    pub(crate) fn combatant(&self, role: Role) -> Combatant<'_> {
        self.side(role).under(&self.house_rules.tables)
    }

    pub fn side(&self, role: Role) -> &Force {
        if role == Role::Attacker { &self.attacker } else { &self.defender }
    }

    pub fn check(&self, language: Language) -> Result<()> {
        let refuse = |code, saying, path| Err(Error::told(code, say(saying, language), language).at(path));
        if let Some(role) = Role::BOTH.into_iter().find(|role| self.side(*role).ships().count() > MAX_SHIPS) {
            return refuse(ErrorCode::OverLimit, Saying::TooManyShips, role.key());
        }
        if self.attacker.structure.is_some() && self.defender.structure.is_some() {
            return refuse(ErrorCode::TwoStructures, Saying::TwoStructures, "attacker.structure");
        }
        if self.attacker.is_empty() && self.defender.is_empty() {
            return refuse(ErrorCode::EmptyBattle, Saying::NobodyFights, "attacker");
        }
        self.house_rules.check().at("houseRules")
    }
}

impl Force {
    pub fn ships(&self) -> Ships {
        Ships { destroyers: self.destroyers, cruisers: self.cruisers, frigates: self.frigates }
    }

    #[must_use]
    pub fn with_ships(&self, Ships { destroyers, cruisers, frigates }: Ships) -> Self {
        Self { destroyers, cruisers, frigates, ..self.clone() }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.ships().is_empty() && self.structure.is_none()
    }

    pub(crate) fn under<'a>(&'a self, numbers: &'a Numbers) -> Combatant<'a> {
        Combatant { force: self, numbers }
    }
}

impl Combatant<'_> {
    fn bonus(self, technology: Technology) -> u32 {
        self.numbers.bonus(technology, &self.force.technologies)
    }

    /// The structure's share of the hulls of a whole class.
    fn walls(self, class: Class) -> u32 {
        match (class, self.force.structure) {
            (Class::Cruiser, Some(structure)) => self.numbers.structure(structure).hull,
            _ => 0,
        }
    }

    /// How it enters a battle. Shields need a ship (ruling 4).
    pub fn fresh(self) -> Standing {
        let ships = self.force.ships();
        let shields = if ships.is_empty() { 0 } else { self.bonus(Technology::EnergyShields) };
        let hulls =
            Class::ALL.map(|class| ships.of(class) * self.numbers.ship(class).hull + self.walls(class));
        Standing { hulls, ..Standing::default() }.with_shields(shields)
    }

    /// The hits that the ships of a class can still take.
    fn ship_hulls(self, class: Class, standing: Standing) -> u32 {
        class.of(standing.hulls).saturating_sub(self.walls(class))
    }

    /// No ship is lost until every one of its class is down to its last hit (ruling 3).
    fn afloat(self, class: Class, standing: Standing) -> u32 {
        self.ship_hulls(class, standing).min(self.force.ships().of(class))
    }

    fn structure(self, standing: Standing) -> Option<Structure> {
        if Class::Cruiser.of(standing.hulls) > 0 { self.force.structure } else { None }
    }

    pub fn left(self, standing: Standing) -> Survivor {
        let [destroyers, cruisers, frigates] = Class::ALL.map(|class| self.afloat(class, standing));
        Survivor { destroyers, cruisers, frigates, structure: self.structure(standing) }
    }

    /// The part of what is left that has been hit.
    pub fn damaged(self, standing: Standing) -> Survivor {
        let [destroyers, cruisers, frigates] = Class::ALL.map(|class| {
            let afloat = self.afloat(class, standing);
            afloat.min(afloat * self.numbers.ship(class).hull - self.ship_hulls(class, standing))
        });
        let is_breached = Class::Cruiser.of(standing.hulls) < self.walls(Class::Cruiser);
        let structure = if is_breached { self.structure(standing) } else { None };
        Survivor { destroyers, cruisers, frigates, structure }
    }

    /// What it fires in the step of `class`: the ships, then the structure. Either may have no dice.
    pub fn volleys(self, class: Class, standing: Standing) -> [Volley; 2] {
        let (row, sides) = (self.numbers.ship(class), self.numbers.die_sides);
        let plasma = if self.force.moved { self.bonus(Technology::PlasmaWeapons) } else { 0 };
        let hits_on = row.hits_on.saturating_sub(plasma).max(1);
        let ships = Volley { dice: self.afloat(class, standing) * row.dice, hits_on, sides, structure: None };
        let cannons = match (class, self.structure(standing)) {
            (Class::Cruiser, Some(structure)) => {
                let row = self.numbers.structure(structure);
                let dice = row.dice + self.bonus(Technology::IonCannons);
                Volley { dice, hits_on: row.hits_on, sides, structure: Some(structure) }
            }
            _ => Volley { dice: 0, ..ships },
        };
        [ships, cannons]
    }

    /// The dice that it throws in a round when whole.
    pub fn dice(self) -> u32 {
        let volleys = Class::ALL.map(|class| self.volleys(class, self.fresh()));
        volleys.as_flattened().iter().map(|volley| volley.dice).sum()
    }
}

impl Survivor {
    pub fn ships(self) -> Ships {
        Ships { destroyers: self.destroyers, cruisers: self.cruisers, frigates: self.frigates }
    }
}

impl Standing {
    pub fn is_gone(self) -> bool {
        matches!(self.hulls, [0, 0, 0])
    }

    /// The hits that its shields will still stop.
    pub(crate) fn shields(self) -> u32 {
        u32::from(self.shield) + u32::from(self.spare_shields)
    }

    pub(crate) fn with_shields(self, shields: u32) -> Self {
        Self { shield: shields > 0, spare_shields: shields.saturating_sub(1) as u8, ..self }
    }

    /// How many standings hits can lead to from this one, itself included, at most.
    pub(crate) fn rungs_within(self) -> u64 {
        let unshielded: u64 = self.hulls.iter().map(|hulls| u64::from(*hulls) + 1).product();
        unshielded + 1 + u64::from(self.spare_shields)
    }

    /// After `hits` from the step of `shooter`.
    #[must_use]
    pub fn hit(mut self, mut hits: u32, shooter: Class, overflow: Overflow) -> Self {
        if self.shield {
            let stopped = hits.min(self.shields());
            (self, hits) = (self.with_shields(self.shields() - stopped), hits - stopped);
        }
        for target in overflow.targets(shooter) {
            let hull = target.of(self.hulls.each_mut());
            let taken = hits.min(*hull);
            *hull -= taken;
            hits -= taken;
        }
        self
    }
}

/// Who has won, once a side is gone.
pub fn winner(standings: Sides<Standing>) -> Option<Winner> {
    match (standings.attacker.is_gone(), standings.defender.is_gone()) {
        (false, false) => None,
        (false, true) => Some(Winner::Attacker),
        (true, false) => Some(Winner::Defender),
        (true, true) => Some(Winner::Draw),
    }
}
