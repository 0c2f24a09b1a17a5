//! A GM's own tables: the numbers of a game that `houseRules.tables` can change.
//!
//! A game keeps them in one plain struct, which its rules read, and lists them once on a [`Sheet`]. That list reads
//! and writes the house rule, bounds it, describes it to the page, and words it for posts.

mod json;
mod sheet;

use core::ops::Deref;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;

use crate::base::input;
use crate::prelude::*;
pub(crate) use json::overlay;
pub use sheet::{Sheet, TableNumber};

/// A game's numbers.
pub trait Tunable: Copy {
    /// As the rulebook has them.
    const STANDARD: Self;

    /// Lists every number that a GM may change.
    fn list<'a>(&'a mut self, sheet: &mut Sheet<'a>);

    /// Refuses numbers that are each within bounds but do not go together. Paths start inside the tables.
    fn check(&self) -> Result<()> {
        Ok(())
    }
}

/// The tables in force. As JSON they hold only what differs from the standard ones.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Tuned<N>(N);

impl<N: Tunable> Tuned<N> {
    pub(crate) fn sheet(&mut self, language: Language) -> Sheet<'_> {
        let mut sheet = Sheet::new(language);
        self.0.list(&mut sheet);
        sheet
    }

    pub(crate) fn described(mut self, language: Language) -> Vec<TableNumber> {
        self.sheet(language).beside(Self::default().sheet(language))
    }

    fn read(changes: &Value) -> Result<Self> {
        let mut tables = Self::default();
        if !changes.is_null() {
            json::read(changes, &mut tables.sheet(Language::En))?;
        }
        tables.check().map(|()| tables)
    }
}

impl<N: Tunable> Default for Tuned<N> {
    fn default() -> Self {
        Self(N::STANDARD)
    }
}

impl<N> Deref for Tuned<N> {
    type Target = N;

    fn deref(&self) -> &N {
        &self.0
    }
}

impl<N: Tunable> Serialize for Tuned<N> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        json::differences(&self.described(Language::En)).serialize(to)
    }
}

impl<'de, N: Tunable> Deserialize<'de> for Tuned<N> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Self::read(&Value::deserialize(from)?).map_err(input::through_serde)
    }
}

#[cfg(feature = "schema")]
impl<N: Tunable> schemars::JsonSchema for Tuned<N> {
    fn schema_name() -> alloc::borrow::Cow<'static, str> {
        "OwnTables".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        json::schema(&Self::default().described(Language::En)).try_into().unwrap_or_default()
    }
}
