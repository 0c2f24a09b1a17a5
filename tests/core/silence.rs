//! What is not carried out, or is passed over, is never so in silence.

use crate::common::{items, readings, validate};
use crate::played::{GAMES, assert_messages};
use crate::wordings::position;

#[test]
fn an_order_that_waits_or_is_only_fancied_is_held_back() {
    assert_messages(
        false,
        &[
            ("Wait for the reply. Then {a}", ""),
            ("Had they answered, {a}", ""),
            ("{a}. Only joking!", ""),
            ("{a}. Or maybe something else.", ""),
            ("{a}\n{b}\n^ this is what I sent before", ""),
            ("Last turn went like this.\n{a}\n{b}", ""),
            ("Here's what I would have done\n{a}", ""),
            ("{a}. Scrap that.", ""),
            ("{a}\n{b}\n\nWrong window!", ""),
            ("Reposting for the record.\n{a}", ""),
            ("Sam — Yesterday at 9:14 PM\n{a}\n{b}\n\nfound it, that's the message I meant", ""),
        ],
    );
}

#[test]
fn a_message_copied_from_an_earlier_day_of_a_chat_is_read_with_a_warning() {
    for game in GAMES.iter() {
        let order = &game.orders[0];
        for (byline, warnings) in
            [("Yesterday at 9:14 PM", 1), ("03/03/2025 8:47 PM", 1), ("Today at 7:15 PM", 0)]
        {
            let validation = game.validate(&format!("Sam — {byline}\n{order}"));
            assert_eq!(readings(&validation), readings(&game.validate(order)), "{byline}");
            assert!(
                validation["ok"] == true && items(&validation["problems"]).len() == warnings,
                "{validation}"
            );
        }
    }
}

#[test]
fn passed_over_words_that_may_have_been_an_order_get_a_warning() {
    let cases = [
        ("hive", "Attack G8 with 6 armies from F7. Bring the cavalry.", 1),
        ("hive", "Attack G8 with 6 armies from F7. Planes too.", 1),
        ("hive", "Attack G8 with 6 armies from F7. Glory awaits!", 0),
        ("hive", "Build a town at E6. Lumeria gets five.", 1),
        ("hive", "Build a town at E6 and pocket the change.", 1),
        ("hive", "Move some armies from F7 to G7.", 1),
        ("galax", "Cruiser 1 fires an atomic missile at 0912.", 1),
        ("galax", "Cruiser 1 fires a laser at 0912 because I want to hit Talon.", 1),
        ("sectors", "Sell 3 metal to pay for 2 frigates at D4.", 1),
        ("galaxy2", "Research tanks, then the next one.", 1),
        ("galaxy2", "Research tanks. Thanks for running this.", 0),
        ("galax", "Destroyer 2 forward 2, then open up on him.", 1),
        ("sectors", "Buy 2 metal. The rest goes on ships.", 1),
        ("sectors", "Купувам 2 метала. И още един.", 1),
    ];
    for (game, text, warnings) in cases {
        let (state, player) = position(game);
        let validation = validate(&state, &player, text);
        assert_eq!(
            (readings(&validation).len(), items(&validation["problems"]).len()),
            (1, warnings),
            "{text}"
        );
    }
}

#[test]
fn talk_gets_a_warning_only_if_it_could_bear_on_the_orders() {
    let doubtful = [
        "Rough sketch\n{a}\nStill thinking it over",
        "{a} (optional)",
        "{a}. Three is better.",
        "{a}\nAnd the thing we discussed.",
        "{a}\n\nWhat do you think?",
        "Worst case:\n{a}",
        "{a} // only in an emergency",
        "{a}\nОще не съм решил.",
    ];
    let harmless = [
        "Hi GM,\nSorry for the delay. Here are my orders:\n{a}\nThat's all, thanks for running this!\nBob",
        "The horns sound at dawn. {a}. Glory awaits!",
        "{a} // for the sake of safety\n\nSent from my phone",
        "Здравей! Ето ги:\n{a}\nТова е. Поздрави",
    ];
    for game in GAMES.iter() {
        for message in doubtful.iter().chain(&harmless) {
            let validation = game.validate_pair(message);
            assert_eq!(
                (game.accepted(&validation).as_str(), &validation["ok"]),
                ("a", &true.into()),
                "{message}"
            );
            let is_silent = items(&validation["problems"]).is_empty();
            assert_eq!(is_silent, harmless.contains(message), "{} {message}", game.id);
        }
    }
}

#[test]
fn a_pronoun_or_a_verb_is_not_lent_to_the_order_before() {
    let (state, player) = position("galax");
    for (text, meant) in [
        (
            "At 0711, Bastion fires a missile; at 0912 it fires two lasers.",
            ["Bastion: fire 1 missile at 0711", "Bastion: fire 2 lasers at 0912"],
        ),
        ("Launch Fighter 1, and keep the Ironclad stationary.", ["Fighter 1: launch", "Ironclad: hold"]),
    ] {
        assert_eq!(readings(&validate(&state, &player, text)), meant);
    }
}

#[test]
fn a_number_or_an_owner_is_never_guessed() {
    for (game, text) in [
        ("hive", "Move 2-3 armies from F7 to G7."),
        ("hive", "I want air cover."),
        ("hive", "My rival is *sure* to buy 4 armies at E8"),
        ("galax", "Cruiser 1 full speed ahead."),
        ("galax", "Cruiser 1 moves forward as far as possible."),
        ("galax", "His cruiser moves 2."),
        ("sectors", "Metal sells for 2."),
    ] {
        let (state, player) = position(game);
        let validation = validate(&state, &player, text);
        assert!(readings(&validation).is_empty() && !items(&validation["problems"]).is_empty(), "{text}");
    }
}
