//! Orders: from text to [`Action`]s as written, and from those to the [`Deed`]s that ships will do.

use super::helm::{self, Maneuver};
use super::map::Spot;
use super::power::Power;
use super::world::{Preference, World};
use crate::base::hex::Direction;
use crate::games::galax::tables::{Weapon, some};
use crate::prelude::*;
use crate::text::Span;

/// One clause, for one ship or several. Ships are places in the world's list.
#[derive(Debug, Clone)]
pub(super) struct Clause {
    pub ships: Vec<usize>,
    pub span: Span,
    pub action: Action,
}

#[derive(Debug, Clone)]
pub(super) enum Action {
    Idle(Idle),
    Launch,
    Undock,
    Move(Vec<Leg>),
    /// With the host that is in the hex, if none is named.
    Dock(Option<usize>),
    /// Itself, if no ship is named.
    Repair(Option<usize>),
    Fire(Aim),
    Transfer(Power),
}

impl Action {
    pub fn aim(&self) -> Option<&Aim> {
        if let Self::Fire(aim) = self { Some(aim) } else { None }
    }
}

/// Orders that do nothing.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Idle {
    Hold,
    HoldFire,
    Jump,
}

#[derive(Debug, Clone, Copy)]
pub(super) enum Leg {
    Repeat(Maneuver, u32),
    To(Spot),
    Face(Direction),
    /// Where the move so far is said to end. Before any move, it is the hex to go to.
    EndsIn(Spot),
    EndsFacing(Direction),
}

#[derive(Debug, Clone)]
pub(super) struct Aim {
    pub salvos: Vec<Salvo>,
    pub at: Sight,
    pub at_span: Span,
    pub preference: Option<Preference>,
}

/// What a shot is aimed at.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Sight {
    Hex(Spot),
    /// An enemy ship, and the range at which it is expected.
    Ship(usize, u32),
}

impl Sight {
    pub fn range_from(self, hex: Spot) -> u32 {
        match self {
            Self::Hex(at) => hex.distance(at),
            Self::Ship(_, range) => range,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Salvo {
    Counted(Weapon, u32),
    /// As many of this weapon as no other clause uses.
    Every(Weapon),
    /// Every mount that reaches and that no other clause uses.
    Everything,
}

/// A clause that one ship will carry out.
#[derive(Debug, Clone)]
pub struct Checked {
    pub ship: usize,
    pub span: Span,
    pub deed: Deed,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Deed {
    Idle(Idle),
    Launch,
    Undock,
    Move(Vec<Maneuver>),
    Dock(usize),
    Repair(usize),
    Fire(Fire),
    Track(Track),
    Transfer(Power),
}

/// Fire at a ship, which hits if that ends its move at this range.
#[derive(Debug, Clone, PartialEq)]
pub struct Track {
    pub(super) salvos: Vec<(Weapon, u32)>,
    pub(super) quarry: usize,
    /// How the reading names the quarry.
    pub(super) called: Preference,
    pub(super) range: u32,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Fire {
    pub salvos: Vec<(Weapon, u32)>,
    pub at: Spot,
    pub preference: Option<Preference>,
}

/// "2 lasers and 1 missile".
pub(super) fn weapons(salvos: &[(Weapon, u32)]) -> String {
    Language::En.list(&salvos.iter().map(|(weapon, count)| some(*count, weapon.name())).collect::<Vec<_>>())
}

impl Fire {
    pub fn weapons(&self) -> String {
        weapons(&self.salvos)
    }

    pub fn reading(&self) -> String {
        let preference = self.preference.as_ref().map(|it| format!(" prefer {it}")).unwrap_or_default();
        format!("fire {} at {}{preference}", self.weapons(), self.at)
    }
}

impl Deed {
    /// What it fires, if it is a shot.
    pub(super) fn salvos(&self) -> Option<&[(Weapon, u32)]> {
        match self {
            Self::Fire(Fire { salvos, .. }) | Self::Track(Track { salvos, .. }) => Some(salvos),
            _ => None,
        }
    }

    pub(super) fn is_shot(&self) -> bool {
        self.salvos().is_some()
    }

    /// The standard wording of this as an order to `ship`.
    pub fn reading(&self, ship: usize, world: &World) -> String {
        let order = match self {
            Self::Idle(Idle::Hold) => "hold".into(),
            Self::Idle(Idle::HoldFire) => "hold fire".into(),
            Self::Idle(Idle::Jump) => "jump".into(),
            Self::Launch => "launch".into(),
            Self::Undock => "undock".into(),
            Self::Move(maneuvers) => format!("move {}", helm::written(maneuvers)),
            Self::Dock(host) => format!("dock with {}", world.name(*host)),
            Self::Repair(patient) => format!("repair {}", world.name(*patient)),
            Self::Fire(fire) => fire.reading(),
            Self::Track(Track { salvos, called, range, .. }) => {
                format!("fire {} at range {range} tracking {called}", weapons(salvos))
            }
            Self::Transfer(power) => format!("transfer {} to engines", power.name()),
        };
        format!("{}: {order}", world.name(ship))
    }
}
