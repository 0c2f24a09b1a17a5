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
        ("hive", "Attack G8 with 6 armies from F7. Our armies are mighty!", 0),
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
