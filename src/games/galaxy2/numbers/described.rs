//! The campaign's rows, as `describeGame` gives them.

use super::Numbers;
use crate::games::galaxy2::economy::{BUILDINGS, Building, EXPLORATION, Find, PLANET_TYPES, PlanetType};
use crate::prelude::*;

#[apply(output)]
#[non_exhaustive]
pub struct BuildingRow {
    pub id: Building,
    pub name: &'static str,
    pub minerals: u32,
    /// How many a homeworld has.
    pub at_start: u32,
}

#[apply(output)]
#[non_exhaustive]
pub struct PlanetTypeRow {
    pub id: PlanetType,
    pub name: &'static str,
    /// What each population without a building collects.
    pub r#yield: u32,
}

/// A find of an exploration that is worth science.
#[apply(output)]
#[non_exhaustive]
pub struct FindRow {
    pub id: String,
    pub name: &'static str,
    /// The sum of two dice.
    pub roll: u32,
    pub science: u32,
}

/// The id and the name of a find that is worth science.
pub(super) fn named(find: Find) -> Option<(String, &'static str)> {
    let Find::Science(with_article, _) = find else { return None };
    let (_, name) = with_article.split_once(' ')?;
    Some((name.replace(' ', "-"), name))
}

impl Numbers {
    pub(crate) fn building_rows(&self) -> Vec<BuildingRow> {
        let rows = BUILDINGS.iter().zip(self.buildings);
        rows.map(|(row, own)| BuildingRow {
            id: row.id,
            name: row.name,
            minerals: own.minerals,
            at_start: own.at_start,
        })
        .collect()
    }

    pub(crate) fn planet_type_rows(&self) -> Vec<PlanetTypeRow> {
        PLANET_TYPES
            .iter()
            .zip(self.yields)
            .map(|(&(id, name, _), r#yield)| PlanetTypeRow { id, name, r#yield })
            .collect()
    }

    pub(crate) fn find_rows(&self) -> Vec<FindRow> {
        let rows = EXPLORATION.iter().zip(self.finds).zip(2..);
        rows.filter_map(|((row, science), roll)| {
            named(row.0).map(|(id, name)| FindRow { id, name, roll, science })
        })
        .collect()
    }
}
