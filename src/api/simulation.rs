//! The call that plays a setup many times.

use super::{Call, Reply};
use crate::base::input;
use crate::prelude::*;
use crate::turns::{self, Game, Level, Trial};

#[derive(serde::Deserialize)]
#[serde(deny_unknown_fields)]
struct Options {
    games: u32,
    turns: u32,
    seed: Option<String>,
    level: Option<Level>,
    first: Option<u32>,
}

/// A setup with a seed is one position, which every game starts from. Without one, each game draws its own.
pub(super) fn simulate<G: Game, R: Reply>(call: &mut Call) -> Result<R> {
    let setup = call.argument(0);
    let Options { games, turns, seed, level, first } = input::read(call.argument(1))?;
    let seed = seed.or(input::field(setup, "seed")?).unwrap_or_else(|| call.fresh().short(8));
    let mut trial = Trial::new(games, turns, &seed);
    (trial.level, trial.first) = (level.unwrap_or(trial.level), first.unwrap_or(trial.first));
    let start = |seed: &str| turns::new_game_from::<G>(setup, seed);
    Ok(R::verbatim(&turns::simulate(start, &trial, call.host.progress)?))
}
