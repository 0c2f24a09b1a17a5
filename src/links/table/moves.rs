//! The lines that a player makes.

use super::post::{Opening, Post};
use super::tally::Tally;
use super::{Bits, Table, first};
use crate::base::digest::Digest;
use crate::base::limits;
use crate::prelude::*;
use crate::turns::{Game, State, validate_orders};

/// What a player keeps between sealing and opening, and shows to nobody.
#[apply(record)]
#[non_exhaustive]
pub struct SealSecret {
    pub player: String,
    /// The seal that it opens, as `readThread` lists it.
    pub seal: String,
    pub salt: Digest,
    /// The standard readings of the accepted orders, one a line.
    pub orders: String,
}

#[apply(output)]
#[non_exhaustive]
pub struct TurnSeal {
    /// The line to post.
    pub seal: String,
    pub secret: SealSecret,
}

/// Faulty orders are left out. The seal replaces any that the player has in `thread`. `salt` must be fresh and random.
pub fn seal_turn<G: Game>(
    view: &State<G>,
    player: &str,
    orders: &str,
    thread: &str,
    salt: Digest,
) -> Result<TurnSeal> {
    let table = Table::at(view)?;
    let player = table.playing(player)?;
    let name = table.view.players.name(player);
    let within_limit =
        |text: &str| limits::at_most(text.len() as u64, limits::ORDER_BYTES as u64, "bytes of orders");
    within_limit(orders).at("orders")?;
    let accepted = validate_orders(&table.view, name, orders, None)?.orders;
    let orders = accepted.into_iter().map(|order| order.reading).collect::<Vec<_>>().join("\n");
    within_limit(&orders).at("orders")?;

    let thread = table.read(thread);
    let tally = Tally::of(&table, &thread);
    if tally.has_openings() {
        fail!(OutOfTurn, "Somebody has opened, so it is too late to seal this turn.");
    }
    let hash = table.seal_of(player, &first(&salt), &orders);
    let earlier = thread.posts.iter().filter_map(|(author, post)| match post {
        Post::Seal { hash: earlier, .. } if *author == player && *earlier != hash => Some(*earlier),
        _ => None,
    });
    let seal = table.write(player, &Post::Seal { hash, replaces: earlier.collect() }).concat();
    Ok(TurnSeal { seal, secret: SealSecret { player: name.into(), seal: hex::encode(hash), salt, orders } })
}

/// The opening, as messages of under 2,000 characters. Post only one opening a turn: a second, made after other seals,
/// would let in a seal that was made in sight of the first.
pub fn open_turn<G: Game>(view: &State<G>, secret: &SealSecret, thread: &str) -> Result<Vec<String>> {
    let table = Table::at(view)?;
    let players = &table.view.players;
    let player = table.playing(&secret.player).at("secret.player")?;
    let salt: Bits = first(&secret.salt);
    let own = table.seal_of(player, &salt, &secret.orders);
    if hex::encode(own) != secret.seal {
        fail!(SealBroken, "This secret belongs to another turn or another position, or it was changed.");
    }
    let thread = table.read(thread);
    let tally = Tally::of(&table, &thread);
    if tally.seat(player).is_some_and(|seat| seat.absence.is_some()) {
        fail!(OutOfTurn, "This turn is played without {}, who has nothing to open.", secret.player);
    }
    let unsealed = tally.present().filter(|seat| seat.seal().is_none());
    let unsealed: Vec<&str> = unsealed.map(|seat| players.name(seat.player)).collect();
    if !unsealed.is_empty() {
        fail!(
            OutOfTurn,
            "It is too early to open: the thread has no seal that stands of {}.",
            unsealed.join(", ")
        );
    }
    let seal_of = |player| tally.present().find(|seat| seat.player == player)?.seal();
    if seal_of(player) != Some(own) {
        fail!(
            SealBroken,
            "The seal of {} in this thread is not the one that this secret opens.",
            secret.player
        );
    }
    let opening =
        Opening { salt, after: players.ids().map(seal_of).collect(), orders: secret.orders.clone() };
    Ok(table.write(player, &Post::Opening(opening)))
}

/// The player's vote to play this turn without `absent`, or to put them out of the game `for_good`.
pub fn go_on_without<G: Game>(view: &State<G>, player: &str, absent: &str, for_good: bool) -> Result<String> {
    let table = Table::at(view)?;
    let (player, absent) = (table.playing(player)?, table.playing(absent).at("absent")?);
    if player == absent {
        let message = "Nobody votes on themselves. Seal no orders, or leave the game.";
        return Err(Error::of(ErrorCode::InvalidValue, message.into()).at("absent"));
    }
    Ok(table.write(player, &if for_good { Post::Remove(absent) } else { Post::Skip(absent) }).concat())
}

/// The line by which a player resigns. It counts until somebody has opened after a seal of theirs.
pub fn leave_game<G: Game>(view: &State<G>, player: &str) -> Result<String> {
    let table = Table::at(view)?;
    Ok(table.write(table.playing(player)?, &Post::Leave).concat())
}
