//! Players' names stay text in all four formats.

use serde_json::json;
use turnwright::Markup;
use turnwright::document::Document;

use crate::common::{call, items, readings, texts, validate};
use crate::played::{GAMES, NAMES};

/// How each format must write the first three of the names.
const ESCAPED: [(&str, [&str; 3]); 4] = [
    ("text", ["<img src=x onerror=alert(1)>", "[/b][url]", "*a_b*"]),
    ("html", ["&lt;img src=x onerror=alert(1)&gt;", "[/b][url]", "*a_b*"]),
    ("markdown", ["&lt;img src=x onerror=alert(1)&gt;", r"\[/b\]\[url\]", r"\*a\_b\*"]),
    ("bbcode", ["<\u{200b}img src=x onerror=alert(1)>", "[\u{200b}/b][\u{200b}url]", "*a_b*"]),
];

#[test]
fn names_are_escaped_wherever_a_report_has_them() {
    for game in GAMES.iter() {
        for (format, escaped) in ESCAPED {
            let render = |audience| {
                call(
                    "renderReport",
                    &[game.last().report.clone(), json!({ "format": format, "audience": audience })],
                )
            };
            for (name, escaped) in NAMES.into_iter().zip(escaped) {
                let post = render(name);
                let post = post.as_str().unwrap();
                assert!(
                    post.contains(escaped) && (name == escaped || !post.contains(name)),
                    "{} {format}: {post}",
                    game.id
                );
            }
        }
    }
}

#[test]
fn every_kind_of_block_escapes_its_text() {
    let text = || "<i>[b]*&\n# x".to_owned();
    let mut document = Document::default();
    document.title(text());
    document.section(text());
    document.subsection(text());
    document.paragraph(text());
    document.strong(text());
    document.item(text());
    document.table(vec![text()], vec![vec![text()]]);
    for (markup, escaped) in [
        (Markup::Text, "<i>[b]*& # x"),
        (Markup::Html, "&lt;i&gt;[b]*&amp; # x"),
        (Markup::Markdown, r"&lt;i&gt;\[b\]\*&amp; \# x"),
        (Markup::Bbcode, "<\u{200b}i>[\u{200b}b]*& # x"),
    ] {
        assert_eq!(document.render(markup).matches(escaped).count(), 8, "{markup:?}");
    }
}

#[test]
fn markdown_takes_no_name_for_a_list_or_a_rule() {
    let mut document = Document::default();
    document.lines(["1. Legion", "- Dash", "===", "    Code"].map(String::from).into());
    assert_eq!(document.render(Markup::Markdown), "1\\. Legion  \n\\- Dash  \n\\===  \nCode\n");
}

#[test]
fn the_orders_of_players_with_such_names_read_back() {
    for game in GAMES.iter() {
        let turn = game.last();
        for (name, orders) in NAMES.into_iter().zip(texts(&turn.submissions, "orders")) {
            let first = validate(&turn.before, name, orders);
            let second = validate(&turn.before, name, &readings(&first).join("\n"));
            assert!(first["ok"] == true && items(&second["passedOver"]).is_empty(), "{orders}: {first}");
            assert_eq!(readings(&second), readings(&first));
        }
    }
}
