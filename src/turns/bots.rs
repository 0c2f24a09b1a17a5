//! Turns that the engine plays: a bot's orders, and a hint that gives their reasons.

use super::{Game, PlayerId, State, view_for};
use crate::base::dice::Rng;
use crate::battle::spoken;
use crate::prelude::*;

/// How hard a bot tries.
#[apply(ids)]
#[derive(Default)]
#[non_exhaustive]
pub enum Level {
    /// Legal and sensible: a stand-in for a player who is away.
    #[default]
    Plain,
    /// Plays to win.
    Strong,
}

/// A part of a strong turn.
#[apply(output)]
#[non_exhaustive]
pub struct Idea {
    /// One order or several, a line each.
    pub orders: String,
    /// What they are for, in a sentence.
    pub why: String,
    /// Where to look: hexes, sectors or planets, the chief one first.
    pub hexes: Vec<String>,
}

/// A legal, sensible turn from the player's view alone; empty for one who is out.
pub fn suggest_orders<G: Game>(
    state: &State<G>,
    player: &str,
    seed: &str,
    language: Option<Language>,
) -> Result<String> {
    think(state, player, seed, language, G::suggest)
}

/// [`suggest_orders`] by a bot of that level.
pub fn suggest_orders_at<G: Game>(
    level: Level,
    state: &State<G>,
    player: &str,
    seed: &str,
    language: Option<Language>,
) -> Result<String> {
    if level == Level::Plain {
        return suggest_orders(state, player, seed, language);
    }
    let orders: Vec<String> =
        hint(state, player, seed, language)?.into_iter().map(|idea| idea.orders).collect();
    Ok(orders.join("\n"))
}

/// The strong bot's turn, in the order of its orders, with the reason for each part.
pub fn hint<G: Game>(
    state: &State<G>,
    player: &str,
    seed: &str,
    language: Option<Language>,
) -> Result<Vec<Idea>> {
    think(state, player, seed, language, G::strong_turn)
}

fn think<G: Game, T: Default>(
    state: &State<G>,
    player: &str,
    seed: &str,
    language: Option<Language>,
    bot: fn(&State<G>, PlayerId, &mut Rng, Language) -> T,
) -> Result<T> {
    let view = view_for(state, Some(player))?;
    let player = view.players.find(player)?;
    if view.outcome.is_some() || view.players.is_out(player) {
        return Ok(T::default());
    }
    let mut rng = Rng::from_seed(seed, &format!("bot {} {} {}", view.id, view.turn, player.0));
    Ok(bot(&view, player, &mut rng, spoken::<G>(language.unwrap_or(view.language))))
}
