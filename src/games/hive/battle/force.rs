//! What goes into a battle, and what the rules ask of it.

use super::round::Line;
use crate::base::input::at_most;
use crate::base::limits;
use crate::battle::{Role, Sides};
use crate::games::hive::house_rules::HouseRules;
use crate::games::hive::numbers::Numbers;
use crate::games::hive::tables::{MAX_DIRECTIONS, SIDE};
use crate::prelude::*;

#[apply(ids)]
#[derive(Default)]
pub enum Kind {
    #[default]
    Land,
    /// Over an unclaimed hex: the loser goes home whole.
    Exploration,
    /// Between two attackers of a third nation's province.
    Contest,
    Air,
    Naval,
}

#[apply(record)]
#[derive(Copy)]
pub struct Battle {
    /// When absent: `naval` if a side has ships, else `land`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kind: Option<Kind>,
    pub attacker: Force,
    pub defender: Force,
    /// Only the bonuses in its tables change a battle.
    #[serde(default, skip_serializing_if = "is_default")]
    pub house_rules: HouseRules,
}

#[apply(record)]
#[derive(Copy, Default)]
#[serde(default)]
pub struct Force {
    #[serde(skip_serializing_if = "is_default", deserialize_with = "at_most::<SIDE, _>")]
    pub armies: u32,
    #[serde(skip_serializing_if = "is_default", deserialize_with = "at_most::<SIDE, _>")]
    pub cavalry: u32,
    #[serde(skip_serializing_if = "is_default", deserialize_with = "at_most::<SIDE, _>")]
    pub airwings: u32,
    #[serde(skip_serializing_if = "is_default", deserialize_with = "at_most::<SIDE, _>")]
    pub destroyers: u32,
    #[serde(skip_serializing_if = "is_default", deserialize_with = "at_most::<SIDE, _>")]
    pub empty_transports: u32,
    #[serde(skip_serializing_if = "is_default", deserialize_with = "at_most::<SIDE, _>")]
    pub loaded_transports: u32,
    /// The provinces and seas that its land units come from; 1 when absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub directions: Option<u32>,
    /// A fortress, or the defender's own capitol.
    #[serde(skip_serializing_if = "is_default")]
    pub fortress: bool,
}

/// Units, counted by type.
#[apply(record)]
#[derive(Copy, Default)]
pub struct Units {
    pub armies: u32,
    pub cavalry: u32,
    pub airwings: u32,
    pub destroyers: u32,
    pub empty_transports: u32,
    pub loaded_transports: u32,
}

impl Kind {
    pub fn is_on_land(self) -> bool {
        !matches!(self, Self::Air | Self::Naval)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Land | Self::Contest => "a land battle",
            Self::Exploration => "an exploration clash",
            Self::Air => "an air battle",
            Self::Naval => "a naval battle",
        }
    }
}

impl Battle {
    pub fn new(kind: Kind, attacker: Force, defender: Force) -> Self {
        Self { kind: Some(kind), attacker, defender, house_rules: HouseRules::default() }
    }

    /// A battle of a campaign. It takes only the tables of the house rules, as the others do not bear on it.
    #[cfg(feature = "turns")]
    pub(crate) fn under(rules: &HouseRules, kind: Kind, attacker: Force, defender: Force) -> Self {
        let house_rules = HouseRules { tables: rules.tables, ..HouseRules::default() };
        Self { kind: Some(kind), attacker, defender, house_rules }
    }

    pub fn kind(&self) -> Kind {
        let has_ships = self.attacker.ships() > 0 || self.defender.ships() > 0;
        self.kind.unwrap_or(if has_ships { Kind::Naval } else { Kind::Land })
    }

    pub fn force(&self, role: Role) -> &Force {
        if role == Role::Attacker { &self.attacker } else { &self.defender }
    }

    pub fn check(&mut self) -> Result<()> {
        let kind = self.kind();
        for role in Role::BOTH {
            self.force(role).check(kind, role).at(role.key())?;
        }
        self.kind = Some(kind);
        if self.attacker.units().fighters(kind) == 0 && self.defender.units().fighters(kind) == 0 {
            let needed = match kind {
                Kind::Air => "an airwing",
                Kind::Naval => "a destroyer: transports alone never fight",
                _ => "an army or cavalry. Airwings alone fight a battle of the kind \"air\"",
            };
            let message = format!("Nobody can fight in {}. Give one side {needed}.", kind.name());
            return Err(Error::of(ErrorCode::NoBattle, message).at("attacker"));
        }
        Ok(())
    }

    /// The airwings that fight before the land units do.
    pub fn air_lines(&self) -> Sides<Line> {
        let flying = |role| if self.kind().is_on_land() { *self.force(role) } else { Force::default() };
        Sides::by_role(|role| flying(role).line_under(&self.house_rules.tables, Kind::Air, 0))
    }

    /// The two sides of the deciding fight, under the airwings that are left above it.
    pub fn lines(&self, airwings: Sides<u32>) -> Sides<Line> {
        Sides::by_role(|role| {
            self.force(role).line_under(&self.house_rules.tables, self.kind(), *airwings.of(role))
        })
    }
}

impl Force {
    fn ships(&self) -> u32 {
        self.destroyers.saturating_add(self.empty_transports).saturating_add(self.loaded_transports)
    }

    pub fn land_units(&self) -> u32 {
        self.armies.saturating_add(self.cavalry)
    }

    pub fn units(&self) -> Units {
        let Self { armies, cavalry, airwings, destroyers, empty_transports, loaded_transports, .. } = *self;
        Units { armies, cavalry, airwings, destroyers, empty_transports, loaded_transports }
    }

    /// Ruling 1: each bonus in percent, with its cause. They add.
    pub(crate) fn bonuses_under(&self, numbers: &Numbers, airwings: u32) -> [(&'static str, u32); 3] {
        let further = self.directions.unwrap_or(1).saturating_sub(1);
        [
            ("fortress", if self.fortress { numbers.fortress_bonus } else { 0 }),
            ("surrounding", further.saturating_mul(numbers.direction_bonus)),
            ("air support", airwings.saturating_mul(numbers.air_bonus)),
        ]
    }

    pub(crate) fn line_under(&self, numbers: &Numbers, kind: Kind, airwings: u32) -> Line {
        let (fighters, screen, bonus) = match kind {
            Kind::Air => (self.airwings, 0, 0),
            Kind::Naval => (self.destroyers, self.empty_transports, 0),
            _ => (
                self.land_units(),
                0,
                self.bonuses_under(numbers, airwings).iter().map(|(_, bonus)| bonus).sum(),
            ),
        };
        Line { fighters, size: if fighters > 0 { fighters + screen } else { 0 }, bonus }
    }

    pub fn check(&self, kind: Kind, role: Role) -> Result<()> {
        let (on_land, at_sea) = (kind.is_on_land(), kind == Kind::Naval);
        let counts = [
            ("armies", self.armies, on_land, "Armies"),
            ("cavalry", self.cavalry, on_land, "Cavalry"),
            ("airwings", self.airwings, !at_sea, "Airwings"),
            ("destroyers", self.destroyers, at_sea, "Destroyers"),
            ("emptyTransports", self.empty_transports, at_sea, "Transports"),
            ("loadedTransports", self.loaded_transports, at_sea, "Transports"),
        ];
        for (key, count, allowed, name) in counts {
            if count > 0 && !allowed {
                let message = format!("{name} can take no part in {}.", kind.name());
                return Err(Error::of(ErrorCode::WrongKind, message).at(key));
            }
        }
        limits::at_most(self.land_units().into(), SIDE.into(), "land units a side").at("armies")?;
        limits::at_most(self.airwings.into(), SIDE.into(), "airwings a side").at("airwings")?;
        limits::at_most(self.ships().into(), SIDE.into(), "ships a side").at("destroyers")?;
        self.check_bonuses(kind, role)
    }

    fn check_bonuses(&self, kind: Kind, role: Role) -> Result<()> {
        let defends_province = kind == Kind::Land && role == Role::Defender;
        let directions = self.directions.unwrap_or(1);
        let (code, key, message) = if !(1..=MAX_DIRECTIONS).contains(&directions) {
            (ErrorCode::OutOfRange, "directions", "A force comes from 1 to 6 directions.")
        } else if directions > 1 && (defends_province || !kind.is_on_land()) {
            (
                ErrorCode::WrongKind,
                "directions",
                "Only land units that enter a hex gain from several directions.",
            )
        } else if self.fortress && !defends_province {
            (ErrorCode::WrongKind, "fortress", "Only the defender of a land battle can be in a fortress.")
        } else {
            return Ok(());
        };
        Err(Error::of(code, message.into()).at(key))
    }
}

impl Units {
    /// What `expected` counts in a battle of this kind.
    pub fn fighters(&self, kind: Kind) -> u32 {
        match kind {
            Kind::Air => self.airwings,
            Kind::Naval => self.destroyers,
            _ => self.armies.saturating_add(self.cavalry),
        }
    }
}
