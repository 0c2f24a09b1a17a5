//! The forms of orders and corrections, and the figures of the standings.

use super::words::phrases;
use super::world::World;
use crate::battle::describe::{Choice, Field, FieldKind};
use crate::games::sectors::numbers::Numbers;
use crate::games::sectors::tables::{MAX_PLAYERS, Structure, Technology};
use crate::games::sectors::words::lexicon;
use crate::prelude::*;
use crate::turns::{ChangeForm, Figure, Guide, PlayerId};

const FIGURES: [&str; 8] =
    ["victoryPoints", "planets", "yen", "metal", "energy", "frigates", "cruisers", "destroyers"];

pub fn figures(world: &World, player: PlayerId) -> Vec<(&'static str, i64)> {
    let (empire, ships) = (world.empire(player), world.ships_of(player));
    let amounts = [
        empire.victory_points,
        world.planets_of(player),
        empire.yen,
        empire.metal,
        empire.energy,
        ships.frigates,
        ships.cruisers,
        ships.destroyers,
    ];
    FIGURES.into_iter().zip(amounts.map(i64::from)).collect()
}

/// Each op with its fields; `?` marks one that may be left out.
const CHANGES: [(&str, &str); 10] = [
    ("join", "name home color?"),
    ("resign", "player"),
    ("set-stock", "player yen? metal? energy? victoryPoints?"),
    ("set-technologies", "player technologies?"),
    ("set-ships", "player sector destroyers? cruisers? frigates?"),
    ("set-owner", "sector player? structure?"),
    ("set-planets", "sector food? metal? energy? metalEnergy?"),
    ("set-blockade", "sector blockaded"),
    ("set-ban", "player sector?"),
    ("set-prices", "food metal energy"),
];

pub fn guide(numbers: &Numbers, language: Language) -> Guide {
    let words = phrases(language);
    let change = |((op, fields), name): ((&'static str, &'static str), _)| ChangeForm {
        op,
        name,
        fields: fields.split(' ').map(|id| field(id, language)).collect(),
    };
    Guide {
        min_players: 2,
        max_players: MAX_PLAYERS as u32,
        figures: FIGURES.map(|id| Figure { id, name: words.label(id) }).into(),
        orders: super::grammar::guide(numbers, language),
        setup_fields: Vec::new(),
        player_fields: vec![field("home?", language).explained(words.home_help)],
        changes: CHANGES.into_iter().zip(words.changes).map(change).collect(),
    }
}

fn field(marked: &'static str, language: Language) -> Field {
    let (id, words) = (marked.trim_end_matches('?'), lexicon(language));
    let (kind, choices) = match id {
        "name" | "home" | "color" | "sector" => (FieldKind::Text, Vec::new()),
        "player" => (FieldKind::Player, Vec::new()),
        "blockaded" => (FieldKind::Flag, Vec::new()),
        "structure" => {
            (FieldKind::Choice, Structure::ALL.map(|id| Choice::new(id, words.structure(id))).into())
        }
        "technologies" => {
            (FieldKind::Choices, Technology::ALL.map(|id| Choice::new(id, words.technology(id).0)).into())
        }
        _ => (FieldKind::Number, Vec::new()),
    };
    Field { choices, optional: id != marked, ..Field::new(id, phrases(language).label(id), kind) }
}
