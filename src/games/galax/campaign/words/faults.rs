//! Faults and doubts in words.

use crate::base::data::id_of;
use crate::games::galax::campaign::fault::{Doubt, Fault, Short, Voids};
use crate::games::galax::campaign::helm::{Balk, Helm, Maneuver, written};
use crate::games::galax::campaign::order::Sight;
use crate::games::galax::campaign::ship::Ship;
use crate::games::galax::tables::some;
use crate::prelude::*;
use crate::text::{Problem, Span};

const MOVE_COSTS: &str = "Each hex and each turn of one facing costs a move point.";
const KEEP_ONE: &str = "Keep one of the orders.";
const LEAVE_OUT: &str = "Leave this order out.";

impl Fault {
    /// `ship` is where its orders leave it.
    pub fn problem(&self, ship: &Ship, span: Span) -> Problem {
        self.code().error(span, self.message(ship)).suggest(self.remedy(ship))
    }

    fn message(&self, ship: &Ship) -> String {
        let Ship { name, hex: here, hull, .. } = ship;
        let ends = |made: &[Maneuver]| format!("{} ends", format!("Move {}", written(made)).trim_end());
        match self {
            Self::NotAboard => format!("{name} is not aboard a host, so it cannot launch."),
            Self::Carried { host } => {
                format!("{name} is aboard {host}, and can do nothing until it launches.")
            }
            Self::Balked { balk, helm } => balked(*balk, helm, ship),
            Self::Unreachable { helm, hex, facing } => {
                let facing = facing.map(|facing| format!(" facing {}", id_of(&facing))).unwrap_or_default();
                let left = some(helm.moves_left, "move point");
                format!("{name} cannot get from {} to {hex}{facing} with {left}.", helm.hex)
            }
            Self::WrongHex { made, hex, said } => format!("{} in {hex}, not {said}.", ends(made)),
            Self::WrongFacing { made, facing, said } => {
                format!("{} facing {}, not {}.", ends(made), id_of(facing), id_of(said))
            }
            Self::SecondDocking => format!("{name} docks once a turn."),
            Self::NoSoleHost => {
                format!("{name} ends its move in {here}, which has no host for it or more than one.")
            }
            Self::CannotHost(host) => format!("A {} cannot dock with a {}.", hull.name(), host.name()),
            Self::Apart { host, hex } => {
                format!("{name} ends its move in {here} and {host} in {hex}, so they cannot dock.")
            }
            Self::NoStation => format!("{name} is a {}, and only a battlestation repairs.", hull.name()),
            Self::SecondRepair { hits: 1 } => format!("{name} repairs one hit a turn."),
            Self::SecondRepair { hits } => format!("{name} repairs {hits} hits of one ship a turn."),
            Self::NotAlongside { patient } => {
                format!("{patient} is not docked with {name}, so it cannot be repaired.")
            }
            Self::Docked { host } => {
                format!("{name} is docked with {host} after the move, so it cannot fire.")
            }
            Self::OffMap { hex, map } => map.excludes(*hex),
            Self::NoShots => "A shot needs at least one weapon.".into(),
            Self::NoMount(mount) => format!("{name} has no {}.", mount.name()),
            Self::NoRounds { weapon, left, wanted } => {
                format!("{name} has {} left, not {wanted}.", some(*left, weapon.name()))
            }
            Self::TooManyShots { mount, wanted } => {
                let has = some(ship.mounts(*mount), mount.name());
                format!("{name} has {has} and each fires once a turn, but its orders use {wanted}.")
            }
            Self::OutOfRange(short) => out_of_range(ship, *short),
            Self::NothingToFire { .. } => format!("{name} has no weapon left to fire this turn."),
            Self::NoTransfers => "This game is played without the power transfer rule.".into(),
            Self::NoEngines => {
                format!("{name} is a {}, which has no engines to take the power.", hull.name())
            }
            Self::NoPower(power) => format!("{name} has no {} to give up.", power.name()),
            Self::SecondTransfer => format!("{name} gives up its shields or its weapons only once a turn."),
            Self::WeaponsDown => {
                format!("{name} has given up its weapons for a move point, so it cannot fire.")
            }
        }
    }

    fn remedy(&self, ship: &Ship) -> String {
        let name = &ship.name;
        match self {
            Self::NotAboard | Self::NothingToFire { has_nuke: false } => LEAVE_OUT.into(),
            Self::NoTransfers | Self::NoEngines | Self::NoPower(_) => LEAVE_OUT.into(),
            Self::SecondTransfer | Self::WeaponsDown => KEEP_ONE.into(),
            Self::Carried { .. } => format!("Add \"{name}: launch\" or \"launch all\"."),
            Self::Balked { balk: Balk::NoMovesLeft, .. } | Self::Unreachable { .. } => MOVE_COSTS.into(),
            Self::Balked { balk: Balk::LeavesMap, .. } => "Turn or stop before the edge.".into(),
            Self::Balked { balk: Balk::NoSideslips, .. } => "Turn, move and turn back.".into(),
            Self::Balked { balk: Balk::SecondSideslip, .. } => "Keep one sideslip.".into(),
            Self::WrongHex { .. } | Self::WrongFacing { .. } => "Give the steps or the end alone.".into(),
            Self::SecondDocking | Self::SecondRepair { .. } => KEEP_ONE.into(),
            Self::NoSoleHost => "Name the host: \"dock with Carrier 1\".".into(),
            Self::CannotHost(_) => {
                "A battlestation takes any other hull, and a carrier takes fighter squads.".into()
            }
            Self::Apart { .. } => "Move them into one hex.".into(),
            Self::NoStation => "Give the order to a battlestation.".into(),
            Self::NotAlongside { patient } => {
                format!("Bring it to {} and add \"{patient}: dock with {name}\".", ship.hex)
            }
            Self::Docked { .. } => {
                format!("Do not dock; or if it is docked already, move it or add \"{name}: undock\".")
            }
            Self::OffMap { hex, .. } => {
                format!(
                    "The last two digits are the row, so this is column {}, row {}.",
                    hex.column(),
                    hex.row()
                )
            }
            Self::NoShots | Self::NoMount(_) | Self::NoRounds { .. } | Self::TooManyShots { .. } => {
                format!("It has {}.", ship.armament())
            }
            Self::OutOfRange(Short { at: Sight::Ship(..), .. }) => "Name a shorter range.".into(),
            Self::OutOfRange(_) => "Move closer, or aim at a nearer hex.".into(),
            Self::NothingToFire { has_nuke: true } => "A nuke is fired only by name.".into(),
        }
    }
}

fn balked(balk: Balk, helm: &Helm, Ship { name, .. }: &Ship) -> String {
    match balk {
        Balk::NoMovesLeft => {
            format!("{name} has {}, and its moves need more.", some(helm.moves, "move point"))
        }
        Balk::LeavesMap => {
            format!("{name} would go off the map from {}, facing {}.", helm.hex, id_of(&helm.facing))
        }
        Balk::NoSideslips => "This game is played without the sideslip rule.".into(),
        Balk::SecondSideslip => format!("{name} may sideslip only once a turn."),
    }
}

fn out_of_range(Ship { name, hex, .. }: &Ship, Short { weapon, at, reach }: Short) -> String {
    let Sight::Hex(at) = at else {
        return format!(
            "Range {} is too far: the {}s of {name} reach {reach}.",
            at.range_from(*hex),
            weapon.name()
        );
    };
    format!(
        "Hex {at} is out of range: it is {} hexes from {hex}, where {name} ends its move, and its {}s reach {reach}.",
        hex.distance(at),
        weapon.name(),
    )
}

impl Voids<'_> {
    /// Ends the message of a fault with what it costs.
    pub fn add_to(self, problem: &mut Problem) {
        problem.message += &match self {
            Self::Clause => " Only this clause is void.".into(),
            Self::KnockOn => " The other ship's orders have a fault, so only this clause is void.".into(),
            Self::Ship(name) => format!(" This voids the whole turn of {name}."),
            Self::Ships(count) => format!(" This voids the whole turn of all {count} ships."),
        };
    }
}

impl Doubt {
    pub fn problem(self, ship: &Ship, span: Span) -> Problem {
        let message = match self {
            Self::Voided => format!("{} will not do this: a fault in its orders voids them all.", ship.name),
            Self::NotDocked => format!("{} is not docked.", ship.name),
            Self::Jump => "The game has no rules for jumping, so this does nothing.".into(),
            Self::AlsoMoves => "This ship is also told to move, and it will.".into(),
            Self::AlsoFires => "This ship is also told to fire, and it will.".into(),
            Self::AddsUp => "This adds to the ship's earlier orders. To replace one, delete it.".into(),
            Self::HeldBack(short) => {
                format!("{} Its {}s hold their fire.", out_of_range(ship, short), short.weapon.name())
            }
            Self::EmptyHex(hex) => {
                format!("No enemy ship can end its move in {hex}, so this will hit nothing.")
            }
            Self::NotAtRange(range) => {
                format!(
                    "That ship cannot end its move at range {range} from {}, so this will miss.",
                    ship.hex
                )
            }
            Self::DiceChoose(hex) => format!(
                "Several sides have an equal target in {hex}. If they stay, the dice choose. To choose, write \"prefer\" and the owner's name."
            ),
            Self::IdlePower => {
                format!("The move of {} does not need all the power that it gives up.", ship.name)
            }
            Self::FullBays => {
                "The host's bays are full, so this squad stays docked outside, where it can be hit.".into()
            }
        };
        self.code().warning(span, message)
    }
}

pub fn too_long() -> Problem {
    let message = "Written out ship by ship these orders pass the limit of 64 KiB, so none is carried out.";
    ProblemCode::OverLimit.error(Span::START, message.into())
}
