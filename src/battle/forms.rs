//! A game's name, and the inputs of the forms that it asks the page to show.

use serde_json::Value;

use crate::base::data::id_of;
use crate::prelude::*;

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
    /// A rule of the campaign alone. [`super::describe::house_rules`] fills in its default.
    pub fn of_campaign(field: Field) -> Self {
        Self { field, default: Value::Null, in_battles: false }
    }

    pub fn of_battles(field: Field) -> Self {
        Self { in_battles: true, ..Self::of_campaign(field) }
    }

    /// A flag that is left out is off.
    pub(super) fn value_in<'a>(&self, rules: &'a Value) -> &'a Value {
        let absent = if self.field.kind == FieldKind::Flag { &Value::Bool(false) } else { &Value::Null };
        self.field.id.split('.').try_fold(rules, |value, key| value.get(key)).unwrap_or(absent)
    }
}
