//! Telling headings and chatter from what might be an order, in a clause that the grammar could not read.

use crate::orders::grammar::AnyGrammar;
use crate::text::vocabulary::{HEADING_WORDS, LEAD_INS};
use crate::text::{Cursor, Kind, Token, edit_distance, fold};

/// What greetings and farewells open with, and everyday words that are one letter from an order's verb.
pub const SMALL_TALK: &str = "hi|hello|hey|dear|greetings|good|thanks|thank|thx|cheers|regards|best|kind|yours|\
    sincerely|sorry|have|love|more|here|will|sent|hope|looking|see|later|that|busy|used|take care|live|glory|hail|\
    all hail|това|здравей|здравейте|здрасти|привет|поздрави|благодаря|мерси|успех|приятна|zdravei|zdrasti|pozdravi";

/// What opens a clause whose verbs and negations are not about the orders: "Sorry I didn't send these sooner".
pub const PLEASANTRIES: &str = "sorry|apologies|hope|i hope|thanks for|thank you for|looking forward|good luck|\
    may the|извинявай|извинете|съжалявам|надявам|дано|благодаря за";

/// In the middle of a clause with no number and no word of the game, these are just talk: "here goes".
const EVERYDAY_VERBS: &str = "go|goes|going|make|use|put|place|take|get|keep|expect|правя";

/// What ends the line that a forum or a mail program puts above a quotation.
pub const ATTRIBUTIONS: &str = "wrote :|написа :";

/// What hands on the orders in a quotation.
pub const PRESENTATIONS: &str = "here|orders|forward*|fwd|fw|resend*|re sending|again|same|below|attached|from|behalf|\
    ето|заповеди*|препращам|същите|същото|eto|zapovedi*";
/// With one of these, it does not.
const DISMISSALS: &str = "to follow|will follow|coming|tonight|later|tomorrow|soon|old|were|was|got|did|look|lol|?|\
    example|haha|record|records|archive*|earlier|reference|last week|last time|\
    ще|после|довечера|утре|стар*|за сведение|бяха|ли";
/// A line this short is a name or a greeting.
const LONGEST_SIGNATURE: usize = 3;

/// A word is like a name if it has at most one slip in so many letters.
const LETTERS_A_SLIP: usize = 3;

/// The most tokens in a heading.
const LONGEST_HEADING: usize = 24;

pub fn is_heading(grammar: &dyn AnyGrammar, mut clause: Cursor) -> bool {
    let (mut words, is_short) = (0, clause.rest().len() <= LONGEST_HEADING);
    while is_short && !clause.at_end() {
        let is_word = clause.peek().is_some_and(|token| token.kind == Kind::Word);
        if clause.eat(grammar.headings()) || clause.eat(HEADING_WORDS) {
            words += usize::from(is_word);
        } else if clause.number().is_none() {
            return false;
        }
    }
    words > 0
}

/// Whether the line is what a chat puts above a message: "Rome — Yesterday at 9:14 PM".
pub fn is_byline(grammar: &dyn AnyGrammar, line: Cursor) -> bool {
    let mut tokens = line.rest().iter().rev().skip_while(|token| ["am", "pm"].contains(&&*token.text));
    let mut next_is = |wanted: fn(&Token) -> bool| tokens.next().is_some_and(wanted);
    let is_number = |token: &Token| matches!(token.kind, Kind::Number(_));
    let ends_in_time = next_is(|minutes| minutes.text.len() == 2)
        && next_is(|token| token.text == ":")
        && next_is(is_number);
    ends_in_time && line.finds("today at|yesterday at|днес в|вчера в|/") && !line.finds(grammar.verbs())
}

/// Where the "Order 2:", or the "For turn 2" of this very turn, ends that opens an order.
pub fn numbering<'t>(grammar: &dyn AnyGrammar, mut words: Cursor<'t>) -> Option<Cursor<'t>> {
    let is_label = if words.eat("order|заповед") {
        words.digits().is_some() && words.eat(":|)|.|-")
    } else {
        words.eat("for turn|for day|on turn|on day|in turn|за ход")
            && words.number() == grammar.turn()
            && !words.sees(":|,|.|-|(")
    };
    (is_label && !words.at_end()).then_some(words)
}

/// Whether a message's own lines do no more than hand on what it quotes.
pub fn only_presents<'a>(grammar: &dyn AnyGrammar, lines: impl Iterator<Item = Cursor<'a>>) -> bool {
    let (mut presents, mut remarks) = (false, false);
    for words in lines.filter(|words| {
        !words.at_end() && !words.sees("turnwright :|sent from") && !words.finds(ATTRIBUTIONS)
    }) {
        if words.finds(DISMISSALS) {
            return false;
        }
        presents |= words.finds(PRESENTATIONS) || words.sees("от");
        let is_name = words.rest().len() <= LONGEST_SIGNATURE && !words.finds(".|!");
        remarks |=
            !is_name && !words.sees("hi|hello|hey|dear|здравей*|здрасти") && !is_heading(grammar, words);
    }
    presents || !remarks
}

/// Signatures hold mottoes and titles, so there it takes both a verb and a word of the game.
pub fn might_be_order(grammar: &dyn AnyGrammar, clause: &Cursor, in_signature: bool) -> bool {
    let mut opening = *clause;
    let is_counted = has_number(clause);
    let must_open = in_signature || (!is_counted && opening.eat(PLEASANTRIES));
    let mut verb = opening;
    if !must_open && !verb.sees(grammar.verbs()) {
        verb.skip_to(&|place| place.sees(grammar.verbs()) && (is_counted || !place.sees(EVERYDAY_VERBS)));
    }
    let commands = verb.sees(grammar.verbs()) || mistyped_verb(grammar, clause).is_some();
    if commands != in_signature {
        return commands;
    }
    opening.skip_to(&|place| grammar.is_game_word(place));
    !opening.at_end()
}

/// Whether the clause, coming right after an order, reads as one more item of it: "grow Axis and Radirs".
pub fn is_list_item(grammar: &dyn AnyGrammar, clause: &Cursor, is_half_read: bool) -> bool {
    let joiner = clause.previous().map_or("", |joiner| &joiner.text);
    let is_like_name = |token: &Token| {
        let is_near =
            |word: &str| edit_distance(&token.text, &fold(word)) * LETTERS_A_SLIP <= token.text.len();
        grammar.names().iter().flat_map(|name| name.split(' ')).any(is_near)
    };
    let may_name = || {
        clause.typed().starts_with(char::is_uppercase)
            || has_number(clause)
            || clause.rest().iter().any(is_like_name)
    };
    let is_figures =
        clause.rest().first().zip(clause.rest().last()).is_some_and(|(first, last)| {
            matches!((first.kind, last.kind), (Kind::Number(_), Kind::Number(_)))
        });
    let is_short = is_half_read || is_figures || (joiner == "," && clause.rest().len() <= 2 && may_name());
    let is_joined = ["and", "&", "+", "и"].contains(&joiner) || (joiner == "," && is_short);
    is_joined && !clause.sees(SMALL_TALK) && !clause.sees(PLEASANTRIES)
}

fn has_number(clause: &Cursor) -> bool {
    clause.rest().iter().any(|token| matches!(token.kind, Kind::Number(_)))
}

/// The clause's first word, and the verb that it is one slip away from.
pub fn mistyped_verb<'a>(
    grammar: &dyn AnyGrammar,
    clause: &Cursor<'a>,
) -> Option<(Cursor<'a>, &'static str)> {
    let mut word = *clause;
    word.skip(LEAD_INS);
    if word.sees(SMALL_TALK) || word.sees(grammar.verbs()) {
        return None;
    }
    let typed = &word.peek()?.text;
    let letters = Some(typed.chars().count()).filter(|letters| (4..20).contains(letters))?;
    let sum = |word: &str| word.bytes().map(usize::from).sum::<usize>();
    let mut verbs = grammar.verbs().split('|').filter(|verb| !verb.contains([' ', '*']));
    let verb = verbs.find(|verb| {
        // A short word with one letter changed is mostly another word: "Mike", "need", "fine".
        let is_slip = || match verb.len() == typed.len() {
            true => sum(verb) == sum(typed) || word.rest().get(1).is_some_and(|next| next.kind != Kind::Word),
            false => word.rest().len() > 1,
        };
        verb.len().abs_diff(typed.len()) <= 2
            && edit_distance(typed, verb) == 1
            && (letters >= 6 || is_slip())
    });
    Some((word, verb?))
}
