//! The points on which the rules can be read in more than one way.

use super::numbers::{Numbers, STANDARD};
use super::tables::{Class, Prices};
use super::words::lexicon;
use crate::battle::describe::{Choice, Field, FieldKind, HouseRule};
use crate::battle::tuning::Tuned;
use crate::prelude::*;

#[apply(record)]
#[derive(Copy, Default)]
#[serde(default)]
pub struct HouseRules {
    pub overflow: Overflow,
    pub piracy: Piracy,
    /// Under a price ladder of the GM's own, 3, 2 and 1 stand for its highest, middle and lowest price.
    pub starting_prices: Prices,
    /// The most units of a resource in one trade.
    pub trade_limit: Option<u32>,
    /// The turn after which the most points win.
    pub turn_limit: Option<u32>,
    /// The numbers that differ from the standard tables.
    #[serde(skip_serializing_if = "is_default")]
    pub tables: Tuned<Numbers>,
}

/// Where hits go once the shooter's own class is gone from the other side.
#[apply(ids)]
#[derive(Default)]
pub enum Overflow {
    #[default]
    Lowest,
    Next,
}

/// Who pays a pirate.
#[apply(ids)]
#[derive(Default)]
pub enum Piracy {
    #[default]
    Bank,
    Victim,
}

impl Overflow {
    /// The classes that `shooter`'s hits land on, in order (ruling 2).
    pub fn targets(self, shooter: Class) -> [Class; 3] {
        use Class::{Cruiser, Destroyer, Frigate};
        match (shooter, self) {
            (Destroyer, Self::Lowest) => [Destroyer, Frigate, Cruiser],
            (Destroyer, Self::Next) => [Destroyer, Cruiser, Frigate],
            (Cruiser, _) => [Cruiser, Frigate, Destroyer],
            (Frigate, _) => [Frigate, Cruiser, Destroyer],
        }
    }
}

impl HouseRules {
    pub fn check(&self) -> Result<()> {
        STANDARD.check_prices(self.starting_prices).at("startingPrices")?;
        if self.turn_limit == Some(0) {
            let error =
                Error::of(ErrorCode::OutOfRange, "A turn limit is 1 or more; leave it out for none.".into());
            return Err(error.at("turnLimit"));
        }
        Ok(())
    }

    /// The first turn's prices, in yen.
    #[cfg(feature = "turns")]
    pub(crate) fn opening_prices(&self) -> Prices {
        self.tables.repriced(self.starting_prices, STANDARD.price_ladder)
    }
}

pub fn describe(language: Language) -> Vec<HouseRule> {
    let words = lexicon(language);
    let [overflow, piracy, food, metal, energy, trade_limit, turn_limit] = words.house_rules;
    let choice = |id, (name, explanation), ids: [&str; 2], names: [&str; 2]| {
        let choices = ids.iter().zip(names).map(|(id, name)| Choice::new(id, name)).collect();
        Field::choice(id, name, choices).explained(explanation)
    };
    let number = |id, (name, explanation)| Field::new(id, name, FieldKind::Number).explained(explanation);
    vec![
        HouseRule::of_battles(choice("overflow", overflow, ["lowest", "next"], words.overflows)),
        HouseRule::of_campaign(choice("piracy", piracy, ["bank", "victim"], words.payers)),
        HouseRule::of_campaign(number("startingPrices.food", food)),
        HouseRule::of_campaign(number("startingPrices.metal", metal)),
        HouseRule::of_campaign(number("startingPrices.energy", energy)),
        HouseRule::of_campaign(number("tradeLimit", trade_limit).optional()),
        HouseRule::of_campaign(number("turnLimit", turn_limit).optional()),
    ]
}
