//! Many games of one setup, played by bots, to see whom it favours and how long it lasts.

use alloc::collections::BTreeMap;

use super::resolve::play_unrecorded;
use super::{Game, Level, State, Submitted, suggest_orders_at};
use crate::base::limits;
use crate::prelude::*;

const MOST_GAMES: u64 = 10_000;
const MOST_TURNS: u64 = 1_000;
const MOST_TURNS_IN_ALL: u64 = 1_000_000;

/// Which games to play. Each depends only on `seed` and on its number, so a run can be shared out by `first`.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Trial {
    pub games: u32,
    /// A game that is not over after so many is unfinished.
    pub turns: u32,
    pub seed: String,
    pub level: Level,
    /// The number of the first game.
    pub first: u32,
}

/// What came of a trial.
#[apply(output)]
#[non_exhaustive]
pub struct Simulation {
    pub games: u32,
    /// By player. One who never won has 0.
    pub wins: BTreeMap<String, u32>,
    pub draws: u32,
    pub unfinished: u32,
    /// The turns that each game took, in their order. An unfinished game took all that it was given.
    pub lengths: Vec<u32>,
    pub seed: String,
}

impl Trial {
    /// Strong bots, from game 0.
    pub fn new(games: u32, turns: u32, seed: &str) -> Self {
        Self { games, turns, seed: seed.into(), level: Level::Strong, first: 0 }
    }

    fn check(&self) -> Result<()> {
        let (games, turns) = (u64::from(self.games), u64::from(self.turns));
        check_count(games, MOST_GAMES, "games").at("games")?;
        check_count(turns, MOST_TURNS, "turns a game").at("turns")?;
        limits::at_most(games * turns, MOST_TURNS_IN_ALL, "turns in all the games").at("games")
    }
}

fn check_count(count: u64, most: u64, what: &str) -> Result<()> {
    if count == 0 {
        fail!(OutOfRange, "This must be at least 1.");
    }
    limits::at_most(count, most, what)
}

/// Plays the games that `start` makes from the seeds that it is given. `progress` hears how far it is, from 0 to 1.
pub fn simulate<G: Game>(
    start: impl Fn(&str) -> Result<State<G>>,
    trial: &Trial,
    progress: &mut dyn FnMut(f64),
) -> Result<Simulation> {
    trial.check()?;
    let (games, seed) = (trial.games, trial.seed.clone());
    let mut all =
        Simulation { games, wins: BTreeMap::new(), draws: 0, unfinished: 0, lengths: Vec::new(), seed };
    for played in 0..games {
        let number = u64::from(trial.first) + u64::from(played);
        let seed = format!("{} {number}", trial.seed);
        let (mut state, mut length) = (start(&seed)?, 0);
        while state.outcome.is_none() && length < trial.turns {
            progress((f64::from(played) + f64::from(length) / f64::from(trial.turns)) / f64::from(games));
            play_turn(&mut state, trial.level, &seed, number + u64::from(length))?;
            length += 1;
        }
        all.count(&state, length);
    }
    progress(1.0);
    Ok(all)
}

/// Where it matters whose orders came first, the `lead` passes round the table, so that it favours no seat.
fn play_turn<G: Game>(state: &mut State<G>, level: Level, seed: &str, lead: u64) -> Result<()> {
    let mut orders = Vec::new();
    for player in state.players.ids().filter(|player| !state.players.is_out(*player)) {
        orders.push((player, suggest_orders_at(level, state, state.players.name(player), seed, None)?));
    }
    let lead = lead.checked_rem(orders.len() as u64).unwrap_or_default();
    orders.rotate_left(lead as usize);
    let submitted = orders.iter().map(|(player, text)| Submitted { player: *player, text });
    play_unrecorded(state, submitted.collect(), seed)
}

impl Simulation {
    fn count<G: Game>(&mut self, end: &State<G>, length: u32) {
        let winner = end.outcome.as_ref().map(|outcome| outcome.winner.as_deref());
        for name in end.players.ids().map(|player| end.players.name(player)) {
            *self.wins.entry(name.into()).or_default() += u32::from(winner == Some(Some(name)));
        }
        self.draws += u32::from(winner == Some(None));
        self.unfinished += u32::from(winner.is_none());
        self.lengths.push(length);
    }
}
