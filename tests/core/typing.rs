//! Orders read the same however they were typed, pasted or dressed up.

use turnwright::text::fold;

use crate::common::{items, readings};
use crate::played::{GAMES, assert_messages, marked};

type Dress<'a> = &'a dyn Fn(&[String]) -> String;

#[track_caller]
fn assert_read_as_clean(forms: &[Dress]) {
    let mut wrong = Vec::new();
    for game in GAMES.iter() {
        for dress in forms {
            let text = dress(&game.orders);
            let validation = game.validate(&text);
            // A name that an order gives keeps the letters it was typed in.
            if validation["ok"] != true
                || fold(&readings(&validation).join("|")) != fold(&game.orders.join("|"))
            {
                wrong.push(format!(
                    "{} {text:?}\n {:?}\n {}",
                    game.id,
                    readings(&validation),
                    validation["problems"]
                ));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

/// `frame` has `{}` for the order and `{n}` for its number.
fn each(orders: &[String], frame: &str) -> String {
    (1..).zip(orders).map(|(n, order)| frame.replace("{n}", &format!("{n}")).replace("{}", order)).collect()
}

#[test]
fn line_endings_and_spaces_of_every_kind() {
    assert_read_as_clean(&[
        &|orders| orders.join("\r\n"),
        &|orders| orders.join("\r"),
        &|orders| format!("\u{feff}{}", orders.join("\n\n")),
        &|orders| each(orders, "\t{}  \n").replace(' ', "\t"),
        &|orders| orders.join("\n").replace(' ', "\u{a0}"),
        &|orders| orders.join("\n").replace(' ', "\u{200b} \u{202f}"),
        &|orders| orders.join("\n").chars().flat_map(|c| [c, '\u{200b}']).collect(),
    ]);
}

#[test]
fn letter_case_accents_and_typography() {
    assert_read_as_clean(&[
        &|orders| orders.join("\n").to_uppercase(),
        &|orders| orders.join("\n").to_lowercase(),
        &|orders| orders.join("\n").replace('Ç', "C\u{327}").replace('e', "e\u{301}"),
        &|orders| orders.join("\n").replace('\'', "’").replace('-', "–"),
        &|orders| orders.join("\n").replace('’', "'"),
        &|orders| each(orders, "“{}”\n"),
        &|orders| each(orders, "{}.\n"),
    ]);
}

#[test]
fn bullets_and_numbering() {
    for frame in [
        "- {}\n",
        "* {}\n",
        "• {}\n",
        "— {}\n",
        "→ {}\n",
        "🔹 {} 😈\n",
        "- [x] {}\n",
        "{n}. {}\n",
        "{n}) {}\n",
        "({n}) {}\n",
        "a) {}\n",
        "Order {n}: {}\n",
    ] {
        assert_read_as_clean(&[&|orders| each(orders, frame)]);
    }
}

#[test]
fn bbcode_markdown_and_html() {
    assert_read_as_clean(&[
        &|orders| each(orders, "[B][color=#ff0000]{}[/color][/B]\n"),
        &|orders| format!("[spoiler=Orders][list=1]{}[/list][/spoiler]", each(orders, "[*]{}")),
        &|orders| each(orders, "**{}**\n"),
        &|orders| each(orders, "_{}_\n"),
        &|orders| each(orders, "||`{}`||\n"),
        &|orders| format!("```\n{}\n```", orders.join("\n")),
        &|orders| format!("<ul>{}</ul>", each(orders, "<li><b>{}</b></li>")),
        &|orders| format!("~~~~~~\n{}\n~~~~~~\n------", orders.join("\n")),
    ]);
}

#[test]
fn several_orders_on_a_line() {
    for between in ["; ", ". ", ", ", " and ", ", then ", " -- "] {
        assert_read_as_clean(&[&|orders| orders.join(between)]);
    }
}

#[test]
fn numbers_as_words() {
    let names = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
    let in_words = |order: &String| {
        let spelled = |word| str::parse(word).ok().and_then(|n: usize| names.get(n).copied()).unwrap_or(word);
        order.split(' ').map(spelled).collect::<Vec<_>>().join(" ") + "\n"
    };
    assert_read_as_clean(&[&|orders| orders.iter().map(in_words).collect()]);
}

#[test]
fn courtesies_around_an_order() {
    assert_messages(
        true,
        &[
            ("Please {a}, thanks!\nOK, I'll also {b} :)", "ab"),
            ("First, {a}. After that, {b} please", "ab"),
            ("{a} // or maybe not\nP.S. {b}", "ab"),
        ],
    );
}

#[test]
fn columns_count_utf_16_units() {
    for game in GAMES.iter() {
        let text = format!("\u{feff}Здравей\r\n😈𝒜é! Don’t {}", game.pair[0]);
        let validation = game.validate(&text);
        let problem = &items(&validation["problems"])[0];
        assert_eq!((&problem["line"], &problem["column"]), (&2.into(), &8.into()), "{}", game.id);
        assert_eq!(marked(&text, problem), "Don’t");
    }
}
