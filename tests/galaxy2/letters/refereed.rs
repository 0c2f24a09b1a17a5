//! With every letter delivered at once, a game by letter goes as a refereed one with the same orders and dice.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use turnwright::games::galaxy2::Galaxy2;
use turnwright::games::galaxy2::campaign::knowledge::Status;
use turnwright::games::galaxy2::campaign::letters::Due;
use turnwright::games::galaxy2::campaign::world::World;
use turnwright::turns::{PlayerId, Resolved, Submission, TurnOptions};
use turnwright::{Level, State, resolve_turn, suggest_orders_at};

use super::{Club, NAMES, setup, typed};
use crate::common::{call, events, items};

/// What a day of the game by letter left behind.
#[derive(Default)]
struct Played {
    submissions: Vec<Submission>,
    /// In the order in which a referee rolls them.
    rolls: Vec<u32>,
    readings: Vec<Value>,
}

/// Each bot answers on what it sees in the morning, and gives its orders on what it sees when its turn comes.
fn play_by_letter(club: &mut Club, seats: &[usize], seed: &str) -> Played {
    let orders = |club: &Club, seat: usize, are_answers: bool| {
        let level = if (seat + seed.len()).is_multiple_of(2) { Level::Plain } else { Level::Strong };
        let text = suggest_orders_at(level, &club.view(seat), NAMES[seat], seed, None).unwrap();
        let is_answer =
            |line: &str| ["defend", "withdraw", "fall back", "if "].iter().any(|verb| line.starts_with(verb));
        text.lines().filter(|line| is_answer(line) == are_answers).collect::<Vec<_>>().join("\n")
    };
    let mut answers = vec![String::new(); NAMES.len()];
    for seat in seats.iter().copied() {
        if club.outlook(seat).due == Due::Answer {
            answers[seat] = orders(club, seat, true);
            club.answer(seat, &answers[seat]);
        }
    }
    club.deliver();
    let (mut played, mut late_votes) = (Played::default(), Vec::new());
    for seat in seats.iter().copied() {
        let text = orders(club, seat, false);
        club.files[seat] = club.files[seat].play_day(Some(&text)).unwrap();
        club.deliver();
        played
            .submissions
            .push(Submission { player: NAMES[seat].into(), orders: format!("{}\n{text}", answers[seat]) });
        let report = club.outlook(seat).update.report;
        played.readings.push(report["orders"][0]["readings"].clone());
        for event in items(&report["events"]).iter().map(|told| &told["event"]) {
            let (explored, vote) = (&event["explored"], &event["vote"]);
            let dice = items(&explored["dice"]).iter().chain(items(&explored["planet"][1]));
            played.rolls.extend(dice.map(typed::<u32>));
            match vote["on"].as_str() {
                Some(on) if on.ends_with(" attacking") || on.ends_with(" blockading") => {
                    late_votes.push(typed::<u32>(&vote["roll"]))
                }
                Some(_) => played.rolls.push(typed(&vote["roll"])),
                None => {}
            }
        }
    }
    played.rolls.append(&mut late_votes);
    played
}

/// A declaration that only one of the two games lets stand leaves a vote over, or lacks one.
fn resolve_with(
    state: &State<Galaxy2>,
    submissions: &[Submission],
    mut rolls: Vec<u32>,
) -> Resolved<Galaxy2> {
    loop {
        match resolve_turn(state, submissions, &TurnOptions { rolls: Some(rolls.clone()), entropy: None }) {
            Ok(resolved) => return resolved,
            Err(error) if error.code == "roll-needed" => rolls.push(1),
            Err(error) => assert!(error.code == "rolls-left-over" && rolls.pop().is_some(), "{error}"),
        }
    }
}

/// All that the rules play on. Recon is answered at another moment of the day, so only its subjects count,
/// and planets are listed in the order in which their letters came.
fn substance(world: &World) -> Value {
    let mut world = world.clone();
    let spied: Vec<Vec<_>> = world
        .empires
        .iter()
        .map(|it| it.recon.iter().map(|intel| json!([intel.day, intel.player, intel.subject()])).collect())
        .collect();
    for empire in &mut world.empires {
        empire.recon.clear();
        empire.planets.sort_by(|one, other| one.name.cmp(&other.name));
    }
    let sorted = |list: Value| {
        let mut each: Vec<String> = items(&list).iter().map(Value::to_string).collect();
        each.sort();
        each
    };
    let (attacks, loans, offers) =
        (sorted(json!(world.attacks)), sorted(json!(world.loans)), sorted(json!(world.offers)));
    let spied: Vec<_> = spied.into_iter().map(|each| sorted(json!(each))).collect();
    json!({ "empires": world.empires, "attacks": attacks, "loans": loans, "offers": offers, "spied": spied })
}

fn differences(by_letter: &Value, refereed: &Value, path: &str) -> Vec<String> {
    let keys: Vec<String> = match (by_letter, refereed) {
        _ if by_letter == refereed => return Vec::new(),
        (Value::Object(one), Value::Object(other)) if one.len() == other.len() => {
            one.keys().cloned().collect()
        }
        (Value::Array(one), Value::Array(other)) if one.len() == other.len() => {
            (0..one.len()).map(|at| at.to_string()).collect()
        }
        _ => return vec![format!("{path}: {by_letter} by letter, {refereed} refereed")],
    };
    let part = |value: &Value, key: &str| value.pointer(&format!("/{key}")).cloned().unwrap_or_default();
    keys.iter()
        .flat_map(|key| differences(&part(by_letter, key), &part(refereed, key), &format!("{path}/{key}")))
        .collect()
}

/// The difference of timing, among those that the manual lists, that this day has.
fn difference(before: &State<Galaxy2>, report: &Value, played: &Played) -> Option<&'static str> {
    let attacks = &before.world.attacks;
    let is_in_two = |player: PlayerId| {
        let mut sites =
            attacks.iter().filter(|it| [it.attacker, it.defender].contains(&player)).map(|it| &it.site);
        sites.next().is_some_and(|first| sites.any(|site| site != first))
    };
    let stage =
        |name: &str| items(&report["events"]).iter().position(|told| told["event"]["stage"] == name).unwrap();
    let mut during_orders = items(&report["events"])[stage("orders")..stage("declarations")].iter();
    let is_declaration = |reading: &&Value| {
        [" attacks ", " invades ", " blockades ", " relieves ", "recon "]
            .iter()
            .any(|verb| reading.as_str().unwrap().contains(verb))
    };
    let declared =
        |readings: &Value| items(readings).iter().filter(is_declaration).cloned().collect::<Vec<_>>();
    let refereed = items(&report["orders"]).iter().map(|orders| declared(&orders["readings"]));
    if !events(report, "eliminated").is_empty() {
        Some("an empire leaves")
    } else if during_orders.any(|told| told["event"]["news"]["what"] == "blockade-ended") {
        Some("hunger comes with the owner's day")
    } else if !refereed.eq(played.readings.iter().map(declared)) {
        Some("an empire acts on what it has been told")
    } else if before.players.ids().any(is_in_two) {
        Some("battles at several planets")
    } else {
        None
    }
}

/// Counts the days that agree, those that differ by their cause, and what happened on the former.
fn compare(seed: &str, empires: usize, days: u32, counts: &mut BTreeMap<String, u32>) -> bool {
    let setup = setup(seed, empires, json!({}));
    let mut club = Club::open(setup.clone());
    let mut state: State<Galaxy2> = typed(&call("newGame", &[setup]));
    let mut is_alike = true;
    while state.turn <= days && state.outcome.is_none() {
        let seats: Vec<usize> = state.players.playing().map(PlayerId::index).collect();
        let played = play_by_letter(&mut club, &seats, seed);
        let submissions = &played.submissions;
        let is_friday = state.turn.is_multiple_of(7);
        if is_friday {
            club.hold_friday(&[]);
        }
        let resolved = resolve_with(&state, submissions, played.rolls.clone());
        let (report, world) = (json!(resolved.report), club.world());
        let before = std::mem::replace(&mut state, resolved.state);
        let mut count = |what: &str| *counts.entry(what.into()).or_default() += 1;
        if substance(&world) == substance(&state.world) {
            count("days alike");
            events(&report, "news").iter().for_each(|news| count(news["what"].as_str().unwrap()));
            for seat in state.players.playing() {
                assert_eq!(
                    club.view(seat.index()).world.sightings,
                    state.world.in_sight(seat),
                    "{seed}, day {}",
                    before.turn
                );
            }
            for (refereed, by_letter) in state.world.empires.iter_mut().zip(&world.empires) {
                refereed.planets.clone_from(&by_letter.planets);
            }
            if is_friday {
                let sorted = |mut status: Status| {
                    status.empires.iter_mut().for_each(|empire| empire.planets.sort());
                    json!(status)
                };
                let differences = differences(&sorted(world.status), &sorted(state.world.status.clone()), "");
                assert_eq!(differences, [""; 0], "{seed}, day {}", before.turn);
                assert_eq!(club.organiser.roll().unwrap().view.outcome, state.outcome);
            }
            continue;
        }
        let cause = difference(&before, &report, &played).unwrap_or_else(|| {
            let differences = differences(&substance(&world), &substance(&state.world), "");
            panic!("{seed}, day {}: {differences:#?}\n{submissions:#?}", before.turn)
        });
        count(cause);
        is_alike = false;
        if club
            .seats()
            .any(|seat| club.view(seat).players != state.players || club.view(seat).outcome.is_some())
        {
            break;
        }
        let news = std::mem::take(&mut state.world.news);
        (state.world, state.outcome) = (world, None);
        state.world.news = news;
        state.world.attacks.sort_by_key(|attack| attack.attacker);
    }
    club.passes_the_final_check();
    is_alike
}

#[test]
fn bot_empires_end_as_they_do_under_a_referee() {
    let games: usize = std::env::var("GAMES").map_or(6, |games| games.parse().unwrap());
    let mut counts = BTreeMap::new();
    let alike =
        (0..games).filter(|game| compare(&format!("game {game}"), 2 + game % 3, 24, &mut counts)).count();
    println!("{alike} of {games} games alike to their end: {counts:#?}");
    assert!(alike * 3 >= games * 2, "{alike} of {games}: {counts:#?}");
    for happening in ["fleet-won", "fleet-beaten", "blockaded", "captured"] {
        assert!(counts.contains_key(happening), "no day that agrees has {happening}: {counts:#?}");
    }
}
