//! A turn of an open-board game without a GM. Each player posts a seal in the thread, and an opening once all seals
//! are in. Whoever reads the thread works out the same turn.

mod code;
mod moves;
mod outcome;
mod post;
mod reading;
mod tally;

pub use moves::{SealSecret, TurnSeal, go_on_without, leave_game, open_turn, seal_turn};
pub use reading::{SeatStatus, ThreadDoubt, ThreadDoubtKind, ThreadReading, ThreadSeat, read_thread};

use crate::base::data::to_value;
use crate::base::digest::Digest;
use crate::prelude::*;
use crate::turns::{Game, PlayerId, State, is_without_gm, view_for};

/// A seal's hash, or a salt.
type Bits = [u8; 16];

fn first<const N: usize>(digest: &Digest) -> [u8; N] {
    digest.0.first_chunk().copied().unwrap_or([0; N])
}

/// The position from which a turn is played.
struct Table<G: Game> {
    view: State<G>,
    position: Digest,
}

impl<G: Game> Table<G> {
    fn at(state: &State<G>) -> Result<Self> {
        let view = view_for(state, None)?;
        if !is_without_gm(&view) {
            fail!(InvalidState, "This game has a GM. To play it without one, start from `withoutGm`.");
        }
        Ok(Self { position: Digest::of_value("view", &to_value(&view)), view })
    }

    /// Refuses one who has nothing to post.
    fn playing(&self, name: &str) -> Result<PlayerId> {
        let players = &self.view.players;
        let player = players.find(name)?;
        if self.view.outcome.is_some() {
            fail!(GameOver, "The game is over, so it has no more turns.");
        }
        if players.is_out(player) {
            fail!(PlayerOut, "{} is out of the game.", players.name(player));
        }
        Ok(player)
    }

    fn seal_of(&self, player: PlayerId, salt: &Bits, orders: &str) -> Bits {
        first(&Digest::of("turn seal", &[&self.position.0, &[player.0], salt, orders.as_bytes()]))
    }
}
