//! What is unclear in a message, in words.

use crate::base::data::id_of;
use crate::games::galax::campaign::fault::Unclear;
use crate::games::galax::campaign::helm::written;
use crate::prelude::*;
use crate::text::words::joined;
use crate::text::{Problem, Span, excerpt};

/// A message lists no more ships than this.
const MOST_LISTED: usize = 8;

fn listed(ships: &[&str]) -> String {
    joined(ships.iter().take(MOST_LISTED), ", ") + if ships.len() > MOST_LISTED { " and others" } else { "" }
}

impl Unclear<'_> {
    pub fn at(self, span: Span) -> Problem {
        let (code, message) = (self.code(), self.message());
        let problem = if self.is_warning() { code.warning(span, message) } else { code.error(span, message) };
        Problem { suggestion: self.remedy(), ..problem }
    }

    fn message(&self) -> String {
        match self {
            Self::NoShip { .. } => "This order names no ship.".into(),
            Self::UnknownShip { typed, .. } => format!("You have no ship \"{}\".", excerpt(typed)),
            Self::Stranger => "You have no ship of this name.".into(),
            Self::WhichShip { typed, .. } => {
                format!("\"{}\" could be more than one of your ships.", excerpt(typed))
            }
            Self::ShipOrCount => "A number here could be a ship or a count.".into(),
            Self::UnknownEnemy => "The enemy has no such ship.".into(),
            Self::WhichEnemy(_) => "This could be more than one enemy ship.".into(),
            Self::WrongStart(ship) => {
                format!("{} starts the turn in {} facing {}.", ship.name, ship.hex, id_of(&ship.facing))
            }
            Self::TurnsOrHexes([one, other]) => {
                format!(
                    "A number here could count hexes or turns: \"move {}\" or \"move {}\".",
                    written(one),
                    written(other)
                )
            }
            Self::TurnsOrHexes(_) => {
                "A number here could count turns or hexes, and neither makes a legal move.".into()
            }
            Self::HexesOrShots => "This number could count hexes or shots.".into(),
            Self::MoveOrNote => "This could be a move or a note.".into(),
            Self::NeedsHex => "Fire is aimed at a hex, not at a ship.".into(),
            Self::NeedsRange => "A shot at a ship needs the range at which you expect it.".into(),
            Self::NoTracking => "This game is played without the target tracking rule.".into(),
            Self::WhichHex => "This does not say which weapons fire at which hex.".into(),
            Self::NobodyAboard => "No fighter squad is aboard to launch.".into(),
            Self::TooManyOrders => "The limit is 20,000 orders to ships.".into(),
            Self::NoOrder => "No order follows for this ship.".into(),
            Self::Settled(steps) => {
                format!(
                    "A number here could count turns or hexes. It is read as the one legal move, {}.",
                    written(steps)
                )
            }
            Self::TakenAsChoice => {
                "This is read as the choice of target, should several enemies be in the hex.".into()
            }
            Self::NotAChoice => "This is read as a remark, and not as the choice of target.".into(),
        }
    }

    fn remedy(&self) -> Option<String> {
        Some(match self {
            Self::NoShip { last } => format!("Try \"{}:\" in front.", (*last)?),
            Self::UnknownShip { known, .. } => format!("Your ships are {}.", listed(known)),
            Self::WhichShip { among, .. } => format!("Name one of {}.", listed(among)),
            Self::ShipOrCount => "Put a colon after the last ship, or \"all\" in front of a kind.".into(),
            Self::TurnsOrHexes(_) => {
                "Write R R to turn twice, or R, forward 2 to turn once and go two hexes.".into()
            }
            Self::HexesOrShots => "Put a comma between the move and the fire.".into(),
            Self::MoveOrNote => "Put \"move\" in front of a move, or // in front of a note.".into(),
            Self::WhichEnemy(among) => {
                format!("Name one of {}.", listed(&among.iter().map(String::as_str).collect::<Vec<_>>()))
            }
            Self::NeedsRange => "Write \"laser at Cruiser 1 at range 3\", or aim at a hex.".into(),
            Self::NeedsHex | Self::NoTracking => {
                "Name the hex where you expect it, as in \"laser at 0415 prefer cruiser\".".into()
            }
            Self::WhichHex => "Give each hex its own: \"2 lasers at 0415, missile at 0416\".".into(),
            Self::NotAChoice => "To choose one, write \"prefer\" before it.".into(),
            Self::NobodyAboard => "Leave this order out.".into(),
            _ => return None,
        })
    }
}
