//! The forms of orders, setup and corrections.

use super::fleet::escorts;
use super::grammar;
use super::map::Edge;
use super::world::Scenario;
use crate::base::data::id_of;
use crate::base::hex::Direction;
use crate::base::limits;
use crate::battle::describe::{Choice, Field, FieldKind};
use crate::games::galax::house_rules::HouseRules;
use crate::games::galax::numbers::Numbers;
use crate::games::galax::tables::{HULLS, some};
use crate::prelude::*;
use crate::turns::{ChangeForm, Figure, Guide};

pub fn guide(rules: &HouseRules) -> Guide {
    Guide {
        min_players: 2,
        max_players: limits::PLAYERS as u32,
        figures: vec![Figure { id: "ships", name: "Ships" }, Figure { id: "hits", name: "Hits" }],
        orders: grammar::guide(rules),
        setup_fields: setup_fields(&rules.tables),
        player_fields: convoy_fields(),
        changes: changes(),
    }
}

fn turn_limit() -> Field {
    Field::number("turnLimit", "Turn limit")
        .explained("After this turn, the side whose surviving ships cost most wins.")
}

fn setup_fields(numbers: &Numbers) -> Vec<Field> {
    let points = |points| some(points, "point");
    let scenarios = vec![
        Choice::new(Scenario::Training, &format!("Training simulator: {} a side", escorts(numbers))),
        Choice::new(Scenario::Skirmish, &format!("Skirmish: {}", points(numbers.starts.skirmish_points))),
        Choice::new(
            Scenario::FleetAction,
            &format!("Fleet action: {}", points(numbers.starts.fleet_action_points)),
        ),
        Choice::new(Scenario::Custom, "Custom: your own points, and convoys"),
    ];
    vec![
        Field::choice("scenario", "Scenario", scenarios),
        Field::number("points", "Points a side").explained("For a custom scenario only."),
        turn_limit(),
        Field::number("map.columns", "Map columns").explained("24 unless given."),
        Field::number("map.rows", "Map rows").explained("20 unless given."),
    ]
}

fn convoy_fields() -> Vec<Field> {
    let edges = Edge::ALL.iter().map(|edge| Choice::new(edge, edge.name())).collect();
    vec![
        Field::choice("convoyEdge", "Convoy to", edges)
            .explained("In a custom scenario: this side wins by bringing transports to that edge, and loses with too few left.")
            .optional(),
        Field::number("convoyTransports", "Transports that must arrive").explained("All of them unless given."),
    ]
}

fn changes() -> Vec<ChangeForm> {
    let player = || Field::new("player", "Player", FieldKind::Player);
    let ship = || Field::text("ship", "Ship");
    let facing = || {
        Field::choice(
            "facing",
            "Facing",
            Direction::ALL.iter().map(|way| Choice::new(way, &id_of(way))).collect(),
        )
    };
    let hull = Field::choice("hull", "Hull", HULLS.iter().map(|row| Choice::new(row.id, row.name)).collect())
        .explained("It comes with the standard weapons and shields, which can be corrected next.");
    let mut refit = vec![
        player(),
        ship(),
        Field::text("name", "New name").optional(),
        Field::text("hex", "Hex").optional(),
        facing().optional(),
    ];
    let figures = [
        ("hits", "Hits"),
        ("lasers", "Lasers"),
        ("railGuns", "Rail guns"),
        ("launchers", "Launchers"),
        ("missiles", "Missiles"),
        ("nukes", "Nukes"),
        ("albedo", "Albedo screens"),
        ("inertia", "Inertia fields"),
        ("jammer", "Jammers"),
    ];
    refit.extend(figures.map(|(id, name)| Field::number(id, name)));
    let host = Field::text("host", "Host").explained("Leave empty to set the ship free.").optional();
    let form = |op, name, fields| ChangeForm { op, name, fields };
    vec![
        form(
            "join",
            "Add a player",
            [vec![Field::text("name", "Name"), Field::text("color", "Colour").optional()], convoy_fields()]
                .concat(),
        ),
        form("resign", "A player resigns", vec![player()]),
        form("set-ship", "Correct a ship", refit),
        form(
            "add-ship",
            "Add a ship",
            vec![player(), hull, Field::text("name", "Name").optional(), Field::text("hex", "Hex"), facing()],
        ),
        form("remove-ship", "Remove a ship", vec![player(), ship()]),
        form("set-host", "Dock or free a ship", vec![player(), ship(), host]),
        form("set-turn-limit", "Set the turn limit", vec![turn_limit()]),
        form("set-convoy", "Set a convoy", [vec![player()], convoy_fields()].concat()),
    ]
}
