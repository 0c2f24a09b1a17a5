//! What a game says about itself, so that the page needs no rule and no table of its own.

use serde_json::Value;

use crate::battle::Combat;
use crate::data::{id_of, to_json, to_value};
use crate::prelude::*;
use crate::words::Phrase;

/// A game's name and author.
#[apply(output)]
pub struct About {
    pub id: &'static str,
    pub name: &'static str,
    pub author: &'static str,
    /// One sentence on what kind of game it is.
    pub summary: &'static str,
    pub languages: &'static [Language],
    /// Whether its battles use dice.
    pub rolls_dice: bool,
}

#[apply(output)]
pub struct Description<T> {
    #[serde(flatten)]
    pub about: About,
    pub house_rules: Vec<HouseRule>,
    /// A worked example, as `workBattle` takes it.
    pub sample_battle: SampleBattle,
    pub tables: T,
}

#[apply(output)]
pub struct SampleBattle {
    pub game: &'static str,
    pub attacker: &'static str,
    pub defender: &'static str,
}

#[apply(output)]
pub struct HouseRule {
    #[serde(flatten)]
    pub field: Field,
    pub default: Value,
    /// Whether it can change a battle.
    pub in_battles: bool,
}

/// One input of a form: a house rule, a part of a setup, a part of a GM's correction.
#[apply(output)]
pub struct Field {
    /// Its key in the object that the form makes; `a.b` is the key `b` of the object under `a`.
    pub id: &'static str,
    pub name: &'static str,
    /// May be empty.
    pub explanation: &'static str,
    pub kind: FieldKind,
    /// With the kinds `choice` and `choices`.
    pub choices: Vec<Choice>,
    /// An optional field that is left empty is left out.
    pub optional: bool,
}

#[apply(ids)]
pub enum FieldKind {
    /// A whole number.
    Number,
    Text,
    Flag,
    /// One of `choices`.
    Choice,
    /// A list of `choices`.
    Choices,
    /// A player's name.
    Player,
}

#[apply(output)]
pub struct Choice {
    pub id: String,
    pub name: String,
}

impl Choice {
    pub fn new<T: serde::Serialize>(id: T, name: &str) -> Self {
        Self { id: id_of(&id), name: name.into() }
    }
}

impl Field {
    pub fn new(id: &'static str, name: &'static str, kind: FieldKind) -> Self {
        Self { id, name, explanation: "", kind, choices: Vec::new(), optional: false }
    }

    pub fn text(id: &'static str, name: &'static str) -> Self {
        Self::new(id, name, FieldKind::Text)
    }

    /// A whole number that may be left empty.
    pub fn number(id: &'static str, name: &'static str) -> Self {
        Self::new(id, name, FieldKind::Number).optional()
    }

    pub fn choice(id: &'static str, name: &'static str, choices: Vec<Choice>) -> Self {
        Self { choices, ..Self::new(id, name, FieldKind::Choice) }
    }

    #[must_use]
    pub fn explained(self, explanation: &'static str) -> Self {
        Self { explanation, ..self }
    }

    #[must_use]
    pub fn optional(self) -> Self {
        Self { optional: true, ..self }
    }
}

impl HouseRule {
    /// A rule of the campaign alone. [`house_rules`] fills in its default.
    pub fn of_campaign(field: Field) -> Self {
        Self { field, default: Value::Null, in_battles: false }
    }

    pub fn of_battles(field: Field) -> Self {
        Self { in_battles: true, ..Self::of_campaign(field) }
    }

    fn value_in<'a>(&self, rules: &'a Value) -> &'a Value {
        self.field.id.split('.').try_fold(rules, |value, key| value.get(key)).unwrap_or(&Value::Null)
    }
}

pub fn describe_game<G: Combat>(language: Language) -> Description<G::Tables> {
    let (attacker, defender) = G::sample_battle(language);
    Description {
        about: G::about(language),
        house_rules: house_rules::<G>(language),
        sample_battle: SampleBattle { game: G::ID, attacker, defender },
        tables: G::tables(language),
    }
}

pub fn house_rules<G: Combat>(language: Language) -> Vec<HouseRule> {
    let defaults = to_value(&G::HouseRules::default());
    let mut rules = G::house_rules(language);
    rules.iter_mut().for_each(|rule| rule.default = rule.value_in(&defaults).clone());
    rules
}

/// The sentence that names each of `known` that `chosen` moves from its default, if any.
pub fn changed_house_rules(known: &[HouseRule], chosen: &Value, language: Language) -> Option<String> {
    let named = |rule: &HouseRule| {
        let value = match rule.value_in(chosen) {
            value if *value == rule.default => return None,
            Value::Null => language.say(Phrase::NoValue),
            Value::Bool(on) => language.say(Phrase::Flag(*on)),
            Value::String(id) => rule.field.choices.iter().find(|choice| choice.id == *id)?.name.clone(),
            number => to_json(number),
        };
        Some(format!("{} ({value})", rule.field.name))
    };
    let changed: Vec<String> = known.iter().filter_map(named).collect();
    (!changed.is_empty()).then(|| language.say(Phrase::HouseRules(&changed.join(", "))))
}
