//! Greetings, signatures, headings and quotations, and what must not be taken for them.

use serde_json::json;

use crate::common::{assert_contains, call, items, texts, validate};
use crate::played::{GAMES, assert_messages, marked};

#[test]
fn whole_messages_as_players_send_them() {
    let messages = [
        "Hi GM,\n\nSorry I couldn't write yesterday, here are my orders:\n\n{a}\n{b}\n\nCheers,\nMike Smith",
        "Not much to do this turn, but here goes:\n{a}\n{b}\nLet me know if I got it wrong.",
        "Ignore my last message and go with these instead:\n{a}\n{b}",
        "Sorry I didn't send these sooner, {a}\n{b}\nHope they make sense",
        "If anything is unclear just ask\n{a}\n{b}\nIf you have questions let me know",
        "Busy week!\n{a}\n{b}\nWhen is the deadline?\nUntil next time,\nBob\n\nSent from my iPhone",
        "## Turn 3 orders\n{a}\n\n**Phase 2**\n{b}\nSee you next turn",
        "{a}\n{b}\n-- \nAttack at dawn, and never give up\nhttps://example.org/move?attack=1",
        "Здравей!\nИзвинявай, че не писах вчера, ето заповедите:\n{a}\n{b}\nАко има нещо, пиши.\nПоздрави,\nИван",
        "Zdrasti, eto gi:\n{a}\nДруго: не\n{b}\nДо следващия ход!",
    ];
    assert_messages(true, &messages.map(|message| (message, "ab")));
}

#[test]
fn what_is_passed_over_is_shown_with_its_place_and_kind() {
    for game in GAMES.iter() {
        let [a, b] = &game.pair;
        let text = format!("Hello there\nTurn 3:\n> old news\n{a} // at last\n[s]{b}[/s]");
        let passed = game.validate(&text)["passedOver"].take();
        assert_eq!(
            texts(&passed, "as"),
            ["chatter", "heading", "quote", "chatter", "struck-out"],
            "{}",
            game.id
        );
        assert_eq!(texts(&passed, "text"), ["Hello there", "Turn 3:", "old news", "// at last", b]);
        items(&passed).iter().for_each(|place| assert_eq!(marked(&text, place), place["text"]));
    }
}

#[test]
fn quotations_give_way_to_the_orders_outside_them() {
    assert_messages(
        true,
        &[
            ("> {a}\n{b}", "b"),
            ("&gt; {a}\n{b}", "b"),
            ("Ignore these:\n> {a}\n{b}", "b"),
            ("[QUOTE=\"Bob, post: 12\"]\n{a}\n[/QUOTE]\n{b}", "b"),
            ("[quote][quote]Hi[/quote]{a}[/quote]{b}", "b"),
            ("{b}\n\nOn 3 May 2015 at 10:15, Bob wrote:\n> {a}\n> don't attack", "b"),
            ("{b}\n\n-----Original Message-----\nFrom: Bob\n\n{a}", "b"),
        ],
    );
    assert_messages(false, &[("> {a}\n{b} blorp", ""), ("> {a}\nIgnore that, please.", "")]);
}

#[test]
fn a_message_that_is_all_quotation_is_read_with_a_warning() {
    for game in GAMES.iter() {
        for (message, wanted) in [
            ("> {a}\n> {b}", "ab"),
            ("From Bob\n[quote]{a}[/quote]", "a"),
            ("> > {a}\n> {b}", "b"),
            (">> {a}", "a"),
        ] {
            let validation = game.validate_pair(message);
            assert_eq!(game.accepted(&validation), wanted, "{} {message}", game.id);
            let warning = items(&validation["problems"]).iter().find(|problem| problem["code"] == "quoted");
            assert_contains(warning.unwrap(), &json!({ "severity": "warning" }));
        }
    }
}

#[test]
fn an_order_with_a_word_too_many_is_an_error_with_a_suggestion() {
    for game in GAMES.iter() {
        for order in
            game.orders.iter().map(String::as_str).chain(texts(&game.description["orders"], "example"))
        {
            for text in [format!("{order} % blorp"), format!("blorp {order}")] {
                let validation = game.validate(&text);
                let mended = |problem: &serde_json::Value| {
                    problem["severity"] == "error" && problem["suggestion"].is_string()
                };
                assert!(items(&validation["problems"]).iter().any(mended), "{} {text}", game.id);
            }
        }
    }
}

#[test]
fn a_fault_costs_only_its_own_order() {
    assert_messages(false, &[("blorp {a}\n{b}", "b"), ("blorp {a}; {b}", "b"), ("{a}\nblorp {b}", "a")]);
}

#[test]
fn an_order_with_an_unreadable_end_is_told_why_it_does_not_stand() {
    let state = call(
        "newGame",
        &[json!({ "game": "sectors", "seed": "1", "players": [{ "name": "A" }, { "name": "B" }] })],
    );
    let validation = validate(&state, "A", "build 1 frigate and 3 zzz");
    assert_eq!(texts(&validation["problems"], "code"), ["half-read", "unreadable"]);
    assert_eq!(validation["orders"], json!([]));
}

#[test]
fn half_a_sentence_is_not_an_order() {
    assert_messages(false, &[("My rival is sure to {a} and {b}", ""), ("{a}, with half of them", "")]);
}

#[test]
fn a_mistyped_item_of_a_list_is_not_chatter() {
    for game in GAMES.iter() {
        for message in ["{a} and blorp", "{a}, 2 blorps"] {
            assert_eq!(game.validate_pair(message)["ok"], false, "{} {message}", game.id);
        }
    }
    assert_messages(true, &[("{a} and that's all, good luck", "a")]);
}
