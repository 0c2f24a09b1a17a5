//! Proofs, secrets and seals.

use serde_json::{Value, json};

use crate::common::{amend, call, items, post, refusal, texts, try_call};
use crate::generate::{any_json, for_all};
use crate::played::{GAMES, NAMES, SEED, Turn, battles, bot_turns, open_boards};

fn public(value: &Value) -> Value {
    call("viewFor", &[value.clone(), Value::Null])
}

fn resolved(state: &Value, submissions: &Value, options: Value) -> Value {
    call("resolveTurn", &[state.clone(), submissions.clone(), options])
}

fn verdict(state: &Value, proof: &Value) -> Value {
    call("verifyTurn", &[public(state), proof.clone()])
}

#[track_caller]
fn assert_holds(state: &Value, resolved: &Value, dice: &str) -> Value {
    let verdict = verdict(state, &public(&resolved["report"])["proof"]);
    assert_eq!(
        (&verdict["problems"], &verdict["ok"], &verdict["dice"]),
        (&json!([]), &json!(true), &json!(dice))
    );
    assert!(verdict["state"] == public(&resolved["state"]));
    verdict
}

/// Plays the turn with real dice. One that the turn refuses as too high is rolled again, and shows 1.
fn with_real_dice(turn: &Turn) -> Value {
    let mut rolls: Vec<u32> = (1..2000).map(|count| count % 7 % 6 + 1).collect();
    loop {
        match try_call(
            "resolveTurn",
            &[turn.before.clone(), turn.submissions.clone(), json!({ "rolls": rolls })],
        ) {
            Ok(resolved) => return resolved,
            Err(error) => {
                let at: usize = error.path.trim_matches(|c: char| !c.is_ascii_digit()).parse().unwrap();
                if error.code == "rolls-left-over" { rolls.truncate(at) } else { rolls[at] = 1 }
            }
        }
    }
}

/// Each submission with private words around it, and among them a faulty order.
fn with_chatter(turn: &Turn) -> Value {
    let wrap = |it: &Value| {
        let orders = format!(
            "Hello zanzibar\n> zanzibar\n{} // zanzibar\n\nmove zanzibar",
            it["orders"].as_str().unwrap()
        );
        json!({ "player": it["player"], "orders": orders })
    };
    items(&turn.submissions).iter().map(wrap).collect()
}

#[test]
fn an_honest_turn_holds_with_any_dice_and_with_skipped_orders() {
    for turn in open_boards().map(|game| game.last()) {
        assert_holds(&turn.before, &resolved(&turn.before, &with_chatter(turn), json!({})), "committed");
        assert_holds(&turn.before, &with_real_dice(turn), "gm-chosen");
        let mixed = resolved(&turn.before, &turn.submissions, json!({ "entropy": "4 8 15" }));
        assert_eq!(
            texts(&assert_holds(&turn.before, &mixed, "entropy")["warnings"], "code"),
            ["unnamed-entropy"]
        );
        assert_ne!(mixed["report"]["events"], turn.report["events"]);
    }
}

#[test]
fn an_amended_turn_holds_from_the_view_before_or_after_the_amendment() {
    for turn in open_boards().map(|game| game.last()) {
        let changes = json!([{ "op": "resign", "player": NAMES[3] }, { "op": "name-entropy", "source": "The lottery" }]);
        let amended = amend(&turn.before, changes);
        let mut played = resolved(&amended, &turn.submissions, json!({ "entropy": "4 8 15" }));
        assert_eq!(assert_holds(&amended, &played, "entropy")["warnings"], json!([]));
        assert_holds(&turn.before, &played, "entropy");
        played["report"]["proof"]["amendments"] = json!([]);
        assert_eq!(verdict(&turn.before, &played["report"]["proof"])["ok"], false);
    }
}

#[test]
fn a_changed_order_result_or_key_fails() {
    for game in open_boards() {
        let (turn, other) = (game.last(), json!("ab".repeat(32)));
        for (pointer, value, code) in [
            ("/key", other.clone(), "wrong-key"),
            ("/after", other.clone(), "wrong-result"),
            ("/nextCommitment", other.clone(), "wrong-result"),
            ("/events", other.clone(), "wrong-report"),
            ("/before", other, "wrong-view"),
            ("/orders/0/orders", json!(""), "wrong-orders"),
            ("/orders/0/player", json!("Nobody"), "wrong-orders"),
        ] {
            let mut proof = turn.report["proof"].clone();
            *proof.pointer_mut(pointer).unwrap() = value;
            let verdict = verdict(&turn.before, &proof);
            assert!(
                verdict["ok"] == false && texts(&verdict["problems"], "code").contains(&code),
                "{} {pointer}",
                game.id
            );
        }
    }
}

#[test]
fn a_changed_die_fails() {
    for turn in open_boards().map(|game| game.last()) {
        let mut proof = with_real_dice(turn)["report"]["proof"].take();
        proof["rolls"][0] = json!(1);
        assert_eq!(verdict(&turn.before, &proof)["ok"], false);

        // A GM who rerolls with entropy, and then hides it.
        let mut proof =
            resolved(&turn.before, &turn.submissions, json!({ "entropy": "again" }))["report"]["proof"]
                .take();
        proof["entropy"] = Value::Null;
        assert!(texts(&verdict(&turn.before, &proof)["problems"], "code").contains(&"wrong-report"));
    }
}

#[test]
fn a_mismatch_under_another_version_is_no_accusation() {
    for turn in open_boards().map(|game| game.last()) {
        let mut proof = turn.report["proof"].clone();
        proof["version"] = json!("99.0.0");
        assert_eq!(verdict(&turn.before, &proof)["ok"], true);
        proof["after"] = proof["before"].clone();
        assert_eq!(texts(&verdict(&turn.before, &proof)["problems"], "code"), ["cannot-check"]);
    }
}

#[test]
fn a_turn_on_a_view_is_a_rehearsal_or_is_refused() {
    for game in GAMES.iter() {
        let turn = game.last();
        let arguments = [public(&turn.before), turn.submissions.clone()];
        if game.description["openBoard"] == true {
            let report = call("resolveTurn", &arguments)["report"].take();
            assert!(post(&report, None).contains("rehearsal") && report["proof"].is_null());
            assert!(!post(&turn.report, None).contains("rehearsal"));
            assert_ne!(report["events"], turn.report["events"]);
        } else {
            assert_eq!(refusal("resolveTurn", &arguments).code, "not-in-view");
        }
    }
}

/// Spoils one order after another, until the turn's first battle changes and a later one does not. A battle
/// between the same forces must always go the same way.
fn a_later_battle_outlasts_the_first(turn: &Turn) -> bool {
    let (fought, orders) = (battles(&turn.report), texts(&turn.submissions, "orders"));
    let alike =
        |among: &[&Value], battle: &Value| among.iter().filter(|it| it["battle"] == battle["battle"]).count();
    let mut lines =
        orders.iter().enumerate().flat_map(|(player, text)| text.lines().map(move |line| (player, line)));
    fought.len() > 1
        && lines.any(|(player, line)| {
            let mut submissions = turn.submissions.clone();
            submissions[player]["orders"] = json!(orders[player].replace(line, "move blorp"));
            let report = resolved(&turn.before, &submissions, json!({}))["report"].take();
            let others = battles(&report);
            let kept: Vec<_> =
                fought.iter().filter(|it| alike(&fought, it) == 1 && alike(&others, it) == 1).collect();
            assert!(kept.iter().all(|battle| others.contains(battle)), "{line}");
            !kept.is_empty() && !others.contains(&fought[0])
        })
}

#[test]
fn mending_one_players_order_leaves_other_battles_dice() {
    for game in open_boards() {
        let mut turns = bot_turns(game.last().before.clone());
        assert!(turns.any(|turn| a_later_battle_outlasts_the_first(&turn)), "{}", game.id);
    }
}

#[test]
fn nothing_public_holds_the_secret_the_seed_or_a_private_word() {
    for game in GAMES.iter() {
        let turn = game.last();
        let played = resolved(&turn.before, &with_chatter(turn), json!({}));
        assert!(played["report"].to_string().contains("zanzibar"), "{}: the faults should quote it", game.id);
        let mut published = vec![public(&played["state"]), public(&played["report"])];
        published.push(call("viewFor", &[played["state"].clone(), json!(NAMES[0])]));
        for format in ["text", "markdown", "bbcode", "html"] {
            published.push(call("renderReport", &[played["report"].clone(), json!({ "format": format })]));
        }
        let next_key = resolved(&played["state"], &json!([]), json!({}))["report"]["proof"]["key"].take();
        let (published, secret) = (json!(published).to_string(), turn.before["secret"].as_str().unwrap());
        for private in [secret, SEED, "zanzibar"].into_iter().chain(next_key.as_str()) {
            assert!(!published.contains(private), "{} publishes {private}", game.id);
        }
    }
}

#[test]
fn a_seal_opens_to_its_value_and_to_no_other() {
    for_all(100, any_json(), |value| {
        let sealed = call("seal", std::slice::from_ref(&value));
        assert_eq!(call("openSeal", &[sealed["seal"].clone(), sealed["opening"].clone()]), value);
        for (key, changed) in [("value", json!([value])), ("salt", json!("ab".repeat(32)))] {
            let mut opening = sealed["opening"].clone();
            opening[key] = changed;
            assert_eq!(refusal("openSeal", &[sealed["seal"].clone(), opening]).code, "seal-broken");
        }
    });
}

#[test]
fn seals_of_one_value_differ_by_their_salt() {
    let hash = |salt| turnwright::seal(json!("15 / 8"), turnwright::digest::Digest([salt; 32])).seal.hash;
    assert_ne!(hash(1), hash(2));
}
