//! Dice. Each battle or roll draws from its own named stream, so a change in one place rerolls nothing elsewhere.

use core::fmt;

use rand_chacha::ChaCha20Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

use crate::digest::Digest;
use crate::prelude::*;
use crate::words::Phrase;

/// Where a battle's dice come from.
#[derive(Debug, Clone, PartialEq)]
pub enum DiceSource {
    Seed(String),
    /// Real dice, in the order they are asked for.
    Rolls(Vec<u32>),
}

/// Seeded chance for what nobody rolls by hand: maps, bots and sampling.
#[derive(Debug, Clone)]
pub struct Rng(ChaCha20Rng);

impl Rng {
    pub fn new(key: &Digest, name: &str) -> Self {
        Self(ChaCha20Rng::from_seed(Digest::of("stream", &[&key.0, name.as_bytes()]).0))
    }

    pub fn from_seed(seed: &str, name: &str) -> Self {
        Self::new(&key_of_seed(seed), name)
    }

    /// A number from 0 to `bound` − 1; 0 when `bound` is 0.
    ///
    /// The rejection step is ours because rand's ranges change between versions, and old links must replay.
    pub fn below(&mut self, bound: u32) -> u32 {
        let bound = bound.max(1);
        let highest_fair = u32::MAX - bound.wrapping_neg() % bound;
        loop {
            let drawn = self.0.next_u32();
            if drawn <= highest_fair {
                return drawn % bound;
            }
        }
    }

    pub fn percent(&mut self, chance: u32) -> bool {
        self.below(100) < chance
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len() as u32) as usize)
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}

fn key_of_seed(seed: &str) -> Digest {
    Digest::of("seed", &[seed.as_bytes()])
}

/// All the dice of one battle or one turn.
#[derive(Debug)]
pub struct Dice {
    source: Source,
    language: Language,
}

#[derive(Debug)]
enum Source {
    Key(Digest),
    Real(RealDice),
}

#[derive(Debug)]
struct RealDice {
    rolls: Vec<u32>,
    used: usize,
}

impl Dice {
    pub fn new(source: DiceSource, language: Language) -> Self {
        match source {
            DiceSource::Seed(seed) => Self::from_key(key_of_seed(&seed), language),
            DiceSource::Rolls(rolls) => Self { source: Source::Real(RealDice { rolls, used: 0 }), language },
        }
    }

    pub fn from_key(key: Digest, language: Language) -> Self {
        Self { source: Source::Key(key), language }
    }

    /// The dice of one happening, named by where it is, such as `land F7`. A name always gives the same
    /// dice, so no two happenings of a turn may share one. Names are part of the format: never translate them.
    pub fn stream(&mut self, name: &str) -> Stream<'_> {
        let draw = match &mut self.source {
            Source::Key(key) => Draw::Seeded(Box::new(Rng::new(key, name))),
            Source::Real(real) => Draw::Real(real),
        };
        Stream { draw, language: self.language, place: String::new() }
    }

    /// Refuses real dice that were given and never asked for.
    pub fn finish(self) -> Result<()> {
        match self.source {
            Source::Real(RealDice { rolls, used }) if used < rolls.len() => {
                let message = self.language.say(Phrase::RollsLeftOver { given: rolls.len(), used });
                Err(Error::new("rolls-left-over", message).at_item("rolls", used))
            }
            _ => Ok(()),
        }
    }
}

/// The dice of one happening.
#[derive(Debug)]
pub struct Stream<'a> {
    draw: Draw<'a>,
    language: Language,
    place: String,
}

#[derive(Debug)]
enum Draw<'a> {
    Seeded(Box<Rng>),
    Real(&'a mut RealDice),
}

impl Stream<'_> {
    /// Names the happening, in the game's language, in front of the purpose of each die.
    #[must_use]
    pub fn described(mut self, place: String) -> Self {
        self.place = place;
        self
    }

    /// The language in which to word a die's purpose.
    pub fn language(&self) -> Language {
        self.language
    }

    /// One die, from 1 to `sides`. `purpose` is only worded when a real die has to be asked for.
    pub fn roll(&mut self, sides: u32, purpose: &dyn fmt::Display) -> Result<u32> {
        let real = match &mut self.draw {
            Draw::Seeded(rng) => return Ok(rng.below(sides) + 1),
            Draw::Real(real) => real,
        };
        let given = real.rolls.get(real.used).copied();
        if let Some(roll) = given.filter(|roll| (1..=sides).contains(roll)) {
            real.used += 1;
            return Ok(roll);
        }
        let colon = if self.place.is_empty() { "" } else { ": " };
        let purpose = format!("{}{colon}{purpose}", self.place);
        let error = match given {
            Some(roll) => {
                let phrase = Phrase::RollOutOfRange { roll, sides, purpose: &purpose };
                Error::new("roll-out-of-range", self.language.say(phrase))
            }
            None => {
                let message = self.language.say(Phrase::RollNeeded { sides, purpose: &purpose });
                Error::roll_needed(sides, purpose, message)
            }
        };
        Err(error.at_item("rolls", real.used))
    }

    /// Puts `items` in an order drawn by the dice, and returns the rolls: a die as large as the number
    /// still waiting picks who goes next.
    pub fn draw_order<T>(&mut self, items: &mut [T], purpose: &dyn fmt::Display) -> Result<Vec<u32>> {
        let mut rolls = Vec::new();
        for next in 0..items.len().saturating_sub(1) {
            let roll = self.roll((items.len() - next) as u32, purpose)?;
            for at in (next + 1..next + roll as usize).rev() {
                items.swap(at - 1, at);
            }
            rolls.push(roll);
        }
        Ok(rolls)
    }
}
