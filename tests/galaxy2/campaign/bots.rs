//! Whole games between bots.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use turnwright::games::galaxy2::Galaxy2;
use turnwright::games::galaxy2::campaign::{event::Event, knowledge::Happening};
use turnwright::turns::{Report, Submission, TurnOptions, report_for};
use turnwright::{State, resolve_turn, suggest_orders, validate_orders, view_for};

use crate::common::{bots, call};

const NAMES: [&str; 6] =
    ["The Dominion", "Mykonian Empire", "<img src=x onerror=alert(1)>", "[/b][url]", "*a_b*", "Thain’s Own"];

fn setup(seed: &str) -> Value {
    json!({ "game": "galaxy2", "seed": seed, "players": NAMES.map(|name| json!({ "name": name })) })
}

fn submission(state: &State<Galaxy2>, player: &str) -> Submission {
    let orders = suggest_orders(state, player, "bots", None).unwrap();
    let validation = validate_orders(state, player, &orders, None).unwrap();
    assert!(
        validation.ok && validation.passed_over.is_empty(),
        "day {}, {player}:\n{orders}\n{:#?}",
        state.turn,
        validation.problems
    );
    let readings: Vec<&str> = validation.orders.iter().map(|order| order.reading.as_str()).collect();
    assert_eq!(readings, orders.lines().collect::<Vec<_>>());
    Submission { player: player.into(), orders }
}

/// Changes all that is the secret of those other than `viewer`. Their view must not notice.
fn check_view(state: &State<Galaxy2>, viewer: usize) {
    let mut other = state.clone();
    for (_, empire) in
        other.world.empires.iter_mut().enumerate().filter(|(at, it)| *at != viewer && !it.planets.is_empty())
    {
        empire.stock.science += 1;
        empire.research.0 = [5, 11, 5, 11];
        empire.uncolonized.clear();
        empire.recon.clear();
        empire.missed_days += 1;
        empire.planets.iter_mut().for_each(|planet| planet.split = [7, 7, 7]);
        empire.forces.reverse();
        empire.forces.iter_mut().filter(|force| force.battalions > 0).for_each(|force| force.battalions += 1);
    }
    other
        .world
        .attacks
        .iter_mut()
        .filter(|it| it.attacker.index() != viewer)
        .for_each(|attack| attack.plan.clear());
    assert_eq!(view_for(&other, Some(NAMES[viewer])).unwrap(), view_for(state, Some(NAMES[viewer])).unwrap());
}

/// No report names a planet that another empire holds uncolonized.
fn check_report(state: &State<Galaxy2>, report: &Report, viewer: usize) {
    let shown = serde_json::to_string(&report_for(report, Some(NAMES[viewer]), false).unwrap()).unwrap();
    let world = &state.world;
    let is_known = |name: &str| {
        world.empires[viewer].names().any(|own| own == name)
            || world.empires.iter().any(|it| it.planet(name).is_some())
    };
    for planet in world.empires.iter().flat_map(|empire| &empire.uncolonized).filter(|it| !is_known(&it.name))
    {
        assert!(!shown.contains(&format!("\"{}\"", planet.name)), "day {}: {}", report.turn, planet.name);
    }
    assert_eq!(shown.matches("\"stock\"").count(), usize::from(!world.empires[viewer].planets.is_empty()));
}

fn play(seed: &str) {
    let mut state: State<Galaxy2> = serde_json::from_value(call("newGame", &[setup(seed)])).unwrap();
    let mut seen = BTreeSet::new();
    while state.turn <= 60 && state.outcome.is_none() {
        let submissions = NAMES.map(|player| submission(&state, player));
        let resolved = resolve_turn(&state, &submissions, &TurnOptions::default()).unwrap();
        state = resolved.state;
        let viewer = state.turn as usize % NAMES.len();
        check_view(&state, viewer);
        check_report(&state, &resolved.report, viewer);
        seen.extend(resolved.report.events_of::<Galaxy2>().unwrap().iter().filter_map(|event| match event {
            Event::Colonized(_) => Some("colonies"),
            Event::Researched { .. } => Some("research"),
            Event::Upgraded { .. } => Some("upgrades"),
            Event::Spied(_) => Some("recon"),
            Event::Battle { .. } => Some("battles"),
            Event::News(news) if news.what == Happening::Blockaded => Some("blockades"),
            Event::News(news) if news.what == Happening::Captured => Some("captures"),
            _ => None,
        }));
    }
    // Counts are unsigned and tests trap on overflow, so none has gone negative.
    state.check().unwrap();
    let all = ["battles", "blockades", "captures", "colonies", "recon", "research", "upgrades"];
    assert_eq!(Vec::from_iter(seen), all);
}

#[test]
fn six_bots_play_sixty_days() {
    play("first");
}

#[test]
fn six_bots_play_sixty_days_on_a_second_seed() {
    play("second");
}

#[test]
fn six_bots_play_sixty_days_on_a_third_seed() {
    play("third");
}

#[test]
fn a_seed_gives_the_same_game_again() {
    assert_eq!(bots::play(setup("again"), 8, |_| {}), bots::play(setup("again"), 8, |_| {}));
}
