//! Turns played in a thread, by seals and openings.

use serde_json::{Value, json};
use turnwright::api::{self, Host};

use crate::common::{call, items, post, refusal, texts};

const NAMES: [&str; 4] = ["Rome", "Carthage", "Gaul", "Egypt"];
const BUY: &str = "buy 1 army at capitol";

struct Seal {
    line: String,
    secret: Value,
}

fn start(names: &[&str], seed: &str) -> Value {
    let players: Value = names.iter().map(|name| json!({ "name": name })).collect();
    call("withoutGm", &[call("newGame", &[json!({ "game": "hive", "players": players, "seed": seed })])])
}

fn seal_with(view: &Value, player: &str, orders: &str, thread: &str, random: &str) -> Seal {
    let arguments = [view.clone(), json!(player), json!(orders), json!({ "thread": thread })];
    let made = api::call("sealTurn", &arguments, Host { random, progress: &mut |_| {} }).unwrap();
    Seal { line: format!("{}\n", made["seal"].as_str().unwrap()), secret: made["secret"].clone() }
}

fn seal(view: &Value, player: &str, orders: &str) -> Seal {
    seal_with(view, player, orders, "", &format!("{player} {orders}"))
}

fn open(view: &Value, seal: &Seal, thread: &str) -> String {
    let messages = call("openTurn", &[view.clone(), seal.secret.clone(), json!(thread)]);
    items(&messages).iter().map(|message| format!("{}\n", message.as_str().unwrap())).collect()
}

fn line(name: &str, arguments: &[Value]) -> String {
    format!("{}\n", call(name, arguments).as_str().unwrap())
}

fn vote(view: &Value, player: &str, absent: &str, for_good: bool) -> String {
    line("goOnWithout", &[view.clone(), json!(player), json!(absent), json!({ "forGood": for_good })])
}

fn read(view: &Value, thread: &str) -> Value {
    call("readThread", &[view.clone(), json!(thread)])
}

fn statuses(reading: &Value) -> Vec<&str> {
    texts(&reading["seats"], "status")
}

fn doubts(reading: &Value) -> Vec<(&str, &str)> {
    texts(&reading["doubts"], "player").into_iter().zip(texts(&reading["doubts"], "kind")).collect()
}

fn ordered_by(reading: &Value) -> Vec<&str> {
    texts(&reading["update"]["report"]["proof"]["orders"], "player")
}

/// A game in which each of so many players has sealed a purchase, and the thread of their seals.
fn sealed(players: usize) -> (Value, Vec<Seal>, String) {
    let view = start(&NAMES[..players], "thread");
    let seals: Vec<Seal> = NAMES[..players].iter().map(|name| seal(&view, name, BUY)).collect();
    let thread = seals.iter().map(|seal| seal.line.as_str()).collect();
    (view, seals, thread)
}

fn opened(view: &Value, seals: &[Seal], thread: &str) -> String {
    seals.iter().fold(thread.into(), |all, seal| all + &open(view, seal, thread))
}

#[test]
fn nobody_opens_before_all_have_sealed_and_the_last_opening_plays_the_turn() {
    let (view, seals, thread) = sealed(3);
    assert!(
        seals[0]
            .line
            .starts_with(&format!("Hive {}, turn 1, Rome seals. tw1 ", view["id"].as_str().unwrap()))
    );
    assert!(seals[0].line.len() < 120);
    let two = seals[0].line.clone() + &seals[1].line;
    assert_eq!(statuses(&read(&view, &two)), ["sealed", "sealed", "to-seal"]);
    let early = refusal("openTurn", &[view.clone(), seals[0].secret.clone(), json!(two)]);
    assert!(early.code == "out-of-turn" && early.message.contains("Gaul"));

    let waiting = read(&view, &opened(&view, &seals[..2], &thread));
    assert_eq!((statuses(&waiting), &waiting["next"]), (vec!["opened", "opened", "sealed"], &Value::Null));
    let done = read(&view, &opened(&view, &seals, &thread));
    assert_eq!((ordered_by(&done), doubts(&done)), (NAMES[..3].into(), vec![]));
    let update = &done["update"];
    let verdict = call("verifyTurn", &[view.clone(), update["report"]["proof"].clone()]);
    assert_eq!(
        (&verdict["ok"], &verdict["warnings"], &verdict["state"]),
        (&json!(true), &json!([]), &done["next"])
    );
    assert_eq!(call("isWithoutGm", &[done["next"].clone()]), true);
    assert!(post(&update["report"], None).contains("dice came from all the openings"));
}

#[test]
fn the_readings_are_sealed_and_every_salt_changes_the_dice() {
    let (view, mut seals, thread) = sealed(3);
    let wordy =
        seal(&view, "Rome", "Hello all!\nBuy one army at my capitol please\nbuy 900 armies at capitol");
    assert_eq!(wordy.secret["orders"], seals[0].secret["orders"]);
    let entropy = |seals: &[Seal], thread: &str| {
        read(&view, &opened(&view, seals, thread))["update"]["report"]["entropy"].as_str().unwrap().to_owned()
    };
    let mut seen = vec![entropy(&seals, &thread)];
    for seat in 0..3 {
        seals[seat] = seal_with(&view, NAMES[seat], BUY, "", "another salt");
        let next = entropy(&seals, &seals.iter().map(|seal| seal.line.as_str()).collect::<String>());
        assert!(!seen.contains(&next));
        seen.push(next);
    }
}

#[test]
fn order_quotes_wrapping_chatter_and_other_turns_change_nothing() {
    let (view, seals, thread) = sealed(3);
    let thread = opened(&view, &seals, &thread);
    let plain = read(&view, &thread);
    let wrapped = |width: usize, joint: &str| {
        let rows = thread.as_bytes().chunks(width).map(|row| std::str::from_utf8(row).unwrap());
        rows.collect::<Vec<_>>().join(joint)
    };
    let other_game = seal(&start(&NAMES[..3], "another"), "Rome", "").line;
    let cut: String = thread.lines().map(|line| format!("{}... Click to expand\n", &line[..90])).collect();
    for messy in [
        thread.lines().rev().collect::<Vec<_>>().join(" "),
        format!("btw 1 army is cheap :)\n[quote=Gaul]{thread}[/quote]{other_game}{cut}{thread}"),
        wrapped(7, "\r\n> > "),
        wrapped(30, "<br />\n&gt;&nbsp;"),
        wrapped(41, "[/b]\u{200b}**[b]").to_uppercase(),
        plain["kept"].as_str().unwrap().into(),
    ] {
        assert_eq!(read(&view, &messy), plain, "{messy}");
    }
    let next = &plain["next"];
    let longer = thread.clone() + &seal(next, "Gaul", "").line;
    let (first, second) = (read(&view, &longer), read(next, &longer));
    assert_eq!((&first["update"], &first["hasLaterTurns"]), (&plain["update"], &json!(true)));
    assert_eq!((statuses(&second), doubts(&second)), (vec!["to-seal", "to-seal", "sealed"], vec![]));
}

#[test]
fn a_changed_digit_never_passes_and_a_line_from_another_position_is_named() {
    let (view, seals, _) = sealed(2);
    let line = &seals[0].line;
    for (at, digit) in
        line.char_indices().skip(line.find("tw1").unwrap() + 3).filter(|it| it.1.is_alphanumeric())
    {
        let changed = format!("{}{}{}", &line[..at], if digit == '0' { 1 } else { 0 }, &line[at + 1..]);
        assert_eq!(statuses(&read(&view, &changed)), ["to-seal"; 2]);
    }
    assert_eq!(doubts(&read(&view, &line[..line.len() - 9])), [("Rome", "damaged")]);
    let mut richer = view.clone();
    richer["world"]["nations"][0]["credits"] = json!(99);
    let elsewhere = read(&view, &seal(&richer, "Rome", BUY).line);
    assert_eq!((statuses(&elsewhere)[0], doubts(&elsewhere)), ("to-seal", vec![("Rome", "other-position")]));
}

#[test]
fn two_seals_hold_the_turn_until_a_third_replaces_them() {
    let (view, mut seals, thread) = sealed(2);
    let doubled = thread + &seal(&view, "Rome", "").line;
    assert_eq!(doubts(&read(&view, &doubled)), [("Rome", "two-seals")]);
    assert_eq!(
        refusal("openTurn", &[view.clone(), seals[1].secret.clone(), json!(doubled)]).code,
        "out-of-turn"
    );
    let replaced = std::mem::replace(&mut seals[0], seal_with(&view, "Rome", "", &doubled, "third"));
    let mended = doubled + &seals[0].line;
    assert_eq!(refusal("openTurn", &[view.clone(), replaced.secret, json!(mended)]).code, "seal-broken");
    let done = read(&view, &opened(&view, &seals, &mended));
    assert_eq!((ordered_by(&done), doubts(&done)), (vec!["Carthage"], vec![]));
}

#[test]
fn a_seal_that_is_edited_after_an_opening_cannot_be_used() {
    let (view, seals, thread) = sealed(3);
    let first = open(&view, &seals[1], &thread);
    let late = [view.clone(), json!("Rome"), json!(""), json!({ "thread": thread.clone() + &first })];
    assert_eq!(refusal("sealTurn", &late).code, "out-of-turn");
    let second_thoughts = seal_with(&view, "Rome", "", &thread, "late");
    let edited = thread.replace(&seals[0].line, &second_thoughts.line);
    let mut all = edited.clone() + &first + &open(&view, &second_thoughts, &edited);
    all += &open(&view, &seals[2], &all);
    let held = read(&view, &all);
    assert_eq!(doubts(&held), [("Rome", "late-seal"), ("Rome", "false-opening")]);
    assert_eq!(statuses(&held), ["sealed", "opened", "opened"]);
    let honest = read(&view, &opened(&view, &seals, &thread));
    assert_eq!(read(&view, &(all + &open(&view, &seals[0], &thread)))["update"], honest["update"]);
}

#[test]
fn openings_that_disagree_are_named_and_a_vote_ends_it() {
    let (view, seals, thread) = sealed(3);
    let again = thread.clone() + &seal_with(&view, "Rome", "", &thread, "again").line;
    let all = again.clone() + &open(&view, &seals[1], &thread) + &open(&view, &seals[2], &again);
    let disputed = json!([{ "kind": "disputed-seal", "player": "Rome", "witnesses": ["Carthage", "Gaul"] }]);
    assert_eq!(read(&view, &all)["doubts"], disputed);
    let voted = all + &vote(&view, "Carthage", "Rome", false) + &vote(&view, "Gaul", "Rome", false);
    assert_eq!(ordered_by(&read(&view, &voted)), ["Carthage", "Gaul"]);
}

#[test]
fn no_line_of_one_player_undoes_a_complete_turn() {
    let (view, seals, thread) = sealed(3);
    let whole = opened(&view, &seals, &thread);
    let invented = thread.replace(&seals[1].line, &seal(&view, "Carthage", "").line);
    let doubted = read(&view, &(whole.clone() + &open(&view, &seals[0], &invented)));
    assert_eq!(doubted["update"], read(&view, &whole)["update"]);
    assert_eq!(doubts(&doubted), [("Rome", "false-opening")]);

    let leaving = line("leaveGame", &[view.clone(), json!("Gaul")]);
    let votes = vote(&view, "Rome", "Gaul", false) + &vote(&view, "Carthage", "Gaul", false);
    for (before, after) in [(&leaving, open(&view, &seals[2], &thread)), (&votes, leaving.clone())] {
        let whole = opened(&view, &seals[..2], &(thread.clone() + before));
        assert_eq!(ordered_by(&read(&view, &whole)), ["Rome", "Carthage"]);
        assert_eq!(read(&view, &(whole.clone() + &after))["update"], read(&view, &whole)["update"]);
    }
}

#[test]
fn more_than_half_of_the_others_go_on_without_a_player_and_a_late_opening_changes_nothing() {
    assert_eq!([2, 3, 4].map(|count| read(&sealed(count).0, "")["votesNeeded"].clone()), [1, 2, 2]);
    let (view, seals, thread) = sealed(4);
    let late = open(&view, &seals[3], &thread);
    let one = opened(&view, &seals[..3], &thread) + &vote(&view, "Rome", "Egypt", false).repeat(2);
    assert_eq!(read(&view, &one)["next"], Value::Null);
    assert_eq!(ordered_by(&read(&view, &(one.clone() + &late))), NAMES);
    let two = one + &vote(&view, "Gaul", "Egypt", false);
    let (without, after) = (read(&view, &two), read(&view, &(two + &late)));
    assert_eq!((ordered_by(&without), statuses(&without)[3]), (NAMES[..3].into(), "skipped"));
    assert_eq!((&after["update"], doubts(&after)), (&without["update"], vec![("Egypt", "late-opening")]));
    assert_eq!(statuses(&read(&without["next"], "")), ["to-seal"; 4]);
}

#[test]
fn a_player_leaves_or_is_voted_out_but_cannot_undo_a_turn_by_leaving() {
    let (view, seals, all_sealed) = sealed(4);
    let leaves = |view: &Value, player: &str| line("leaveGame", &[view.clone(), json!(player)]);
    let votes = vote(&view, "Rome", "Gaul", true) + &vote(&view, "Carthage", "Gaul", true);
    let thread = seals[0].line.clone() + &seals[1].line + &votes + &leaves(&view, "Egypt");
    let done = read(&view, &opened(&view, &seals[..2], &thread));
    assert_eq!(statuses(&done), ["opened", "opened", "removed", "leaves"]);
    assert_eq!(call("verifyTurn", &[view.clone(), done["update"]["report"]["proof"].clone()])["ok"], true);
    assert!(!post(&done["update"]["report"], None).contains("GM"));
    let next = &done["next"];
    assert_eq!(texts(&read(next, "")["seats"], "player"), ["Rome", "Carthage"]);
    let ended = read(next, &leaves(next, "Rome"));
    assert_eq!((&ended["next"]["outcome"]["winner"], &ended["update"]), (&json!("Carthage"), &Value::Null));

    let whole = opened(&view, &seals, &all_sealed);
    let sore = read(&view, &(whole.clone() + &leaves(&view, "Egypt")));
    assert_eq!(
        (&sore["update"], doubts(&sore)),
        (&read(&view, &whole)["update"], vec![("Egypt", "late-leaving")])
    );
}

#[test]
fn a_name_is_no_markup_in_a_line_and_a_gms_game_is_refused() {
    let view = start(&["[b]@everyone :) *x*", "Гал"], "names");
    assert!(
        vote(&view, "Гал", "[b]@everyone :) *x*", false)
            .contains("Гал votes to go on without b everyone x this")
    );
    let run = call("newGame", &[json!({ "game": "hive", "players": [{ "name": "Rome" }] })]);
    assert_eq!(call("isWithoutGm", std::slice::from_ref(&run)), false);
    assert_eq!(refusal("readThread", &[run, json!("")]).code, "invalid-state");
}
