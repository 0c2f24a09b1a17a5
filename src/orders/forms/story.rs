//! Role-play round an order: who decrees it, what is acted out before it, and sentences that only tell a story.

use super::clause::{Clause, Term};
use super::scan::word_or_name;
use super::talk::is_hedge;
use super::vocabulary::Vocabulary;
use crate::orders::message::find_reservation;
use crate::text::vocabulary::{LEAD_INS, NEGATIONS};
use crate::text::{Cursor, Kind, Token};

const RULERS: &str = "emperor|empress|king|queen|council|high council|senate|throne|crown|high command|chancellor|\
    president|archon|overlord|majesty|i|we";
const DECREES: &str = "decrees|decree|has decreed|hereby decree|hereby decrees|orders that|order that|commands that|\
    command that|proclaims that|has ordered that|announces that";
/// What the player's own people do before an order's verb.
const RESOLVES: &str = "resolves to|resolve to|has resolved to|votes to|has voted to|decides to|has decided to|\
    agrees to|pleased to|sees fit to|summoned to|ordered to|commanded to|instructed to|sets out to|set about";
pub const RANKS: &str = "admiral|general|captain|commander|commodore|marshal|governor|colonel";
/// After a subject these order, although elsewhere they may set a condition.
const MODALS: &str =
    "should|must|needs to|need to|is going to|are going to|is ordered to|are ordered to|can now";
/// "Kestrel should hold" only foretells.
const FORECASTS: &str = "hold|do|have|get|make|take|work|be";

/// No lead-up to an order has more tokens.
const LONGEST: usize = 20;

/// Steps over words that lead up to the order or to its verb, and change nothing in it.
pub(super) fn pass_lead_up<V: Vocabulary>(
    vocabulary: &V,
    cursor: &mut Cursor,
    clause: &mut Clause<V::Word>,
) -> bool {
    lead_up(vocabulary, cursor, clause).map(|end| clause.pass_over(cursor, end)).is_some()
}

fn lead_up<'t, V: Vocabulary>(
    vocabulary: &V,
    cursor: &Cursor<'t>,
    clause: &Clause<V::Word>,
) -> Option<Cursor<'t>> {
    let mut end = *cursor;
    let sees_verb =
        |place: &Cursor| matches!(word_or_name(vocabulary, &mut { *place }), Some((Term::Verb(_), _)));
    if clause.verb().is_some() {
        return None;
    }
    let is_led = clause.all(|piece| piece.is_slight() || vocabulary.is_signature(piece));
    if is_led && !clause.pieces.is_empty() && end.eat(RESOLVES) {
        return Some(end);
    }
    let has_word = clause.any(|piece| piece.word().is_some() && !piece.is_slight());
    if has_word && end.eat("should|must") {
        return (!end.sees(FORECASTS) && sees_verb(&end)).then_some(end);
    }
    if clause.any(|piece| vocabulary.is_subject(piece)) {
        let leads_up = end.eat(LEAD_INS) || (end.eat(MODALS) && !end.sees(FORECASTS));
        return (leads_up && sees_verb(&end)).then_some(end);
    }
    if clause.any(|piece| !piece.is("the|my|our")) {
        return None;
    }
    if end.eat(RANKS) {
        end.advance(usize::from(!sees_verb(&end) && !vocabulary.is_game_word(&end)));
        let is_past = end.peek()?.text.ends_with("ed");
        return (sees_verb(&end) && !is_past).then_some(end);
    }
    if end.eat(RULERS) && end.eat(DECREES) {
        end.eat("that|:");
        return Some(end);
    }
    None
}

/// Where "*a shadow slips past*" ends, if an order may follow it on its line.
pub(super) fn action<'t, V: Vocabulary>(vocabulary: &V, cursor: &Cursor<'t>) -> Option<Cursor<'t>> {
    if !cursor.end().typed_since(cursor).contains('*') {
        return None;
    }
    let mut end = *cursor;
    for _ in 0..LONGEST {
        let last = end;
        end.advance(1);
        let mut pair = end;
        pair.advance(1);
        let gap = pair.typed_since(&last).strip_prefix(last.typed()).unwrap_or_default();
        if gap.starts_with('*') && gap.contains("* ") {
            // Stars that open within the words only stress one of them.
            (!end.typed_since(cursor).contains('*')).then_some(())?;
            let words = cursor.until(&end);
            let is_guarded = words.finds(NEGATIONS) || find_reservation(words).is_some();
            let mut piece = words;
            piece.skip_to(&|word| {
                vocabulary.is_game_word(word) || word.sees(V::VERBS) || { *word }.number().is_some()
            });
            let is_gesture = piece.at_end() && words.rest().len() > 2;
            return ((is_gesture || is_story(vocabulary, words)) && !is_guarded).then_some(end);
        }
    }
    None
}

/// Where "The guild bows to the throne and" ends, if an order follows it. Its subject is nobody of the game.
pub(super) fn scene<'t, V: Vocabulary>(vocabulary: &V, cursor: &Cursor<'t>) -> Option<Cursor<'t>> {
    const OTHERS: &str = "he|she|they|you|your|his|their|enemy|enem*|opponent*|той|тя|те|ти|враг*|противник*";
    let is_joint = |token: &Token| ["and", "as", "и"].contains(&&*token.text);
    if !cursor.rest().iter().take(LONGEST).any(is_joint) {
        return None;
    }
    let mut end = *cursor;
    end.skip_to(&|word| word.sees("as") || word.at_break() || word.position() > cursor.position() + LONGEST);
    let words = cursor.until(&end);
    if !end.eat("and|as|и") || !opens_deed(vocabulary, end) {
        return None;
    }
    let mut subject = words;
    subject.skip("the|my|our");
    let is_of_game = word_or_name(vocabulary, &mut subject).is_some_and(|(term, _)| !term.is_slight());
    let is_guarded = words.finds(NEGATIONS) || words.finds(OTHERS) || find_reservation(words).is_some();
    (!is_of_game && !is_guarded && is_story(vocabulary, words)).then_some(end)
}

/// Where "With a roar of engines" ends, if an order follows it with no comma between.
pub(super) fn manner<'t, V: Vocabulary>(vocabulary: &V, cursor: &Cursor<'t>) -> Option<Cursor<'t>> {
    const OPENINGS: &str = "with a|with great|with much|amid|amidst|under cover of|to the sound of|in the name of|\
        с гръм и|с|със|под звуците на|в името на|по волята на|под прикритието на";
    const LONGEST_MANNER: usize = 4;
    let mut end = *cursor;
    end.eat(OPENINGS).then_some(())?;
    let first = end;
    let is_strange = |word: &Cursor| word_or_name(vocabulary, &mut { *word }).is_none() && !is_hedge(word);
    is_strange(&end).then_some(())?;
    while end.position() < first.position() + LONGEST_MANNER
        && !end.at_break()
        && (end.sees("of|на") || is_strange(&end))
    {
        end.advance(1);
    }
    opens_deed(vocabulary, end).then_some(end)
}

/// Whether an order starts here, by its verb or by so many of a thing.
fn opens_deed<V: Vocabulary>(vocabulary: &V, mut words: Cursor) -> bool {
    vocabulary.opens_order(&words) || {
        words.eat("the|my|our");
        let is_counted = words.eat("both|двата|двете|трите|четирите") || words.number().is_some();
        is_counted && vocabulary.names_thing(&words)
    }
}

/// Whether a clause is prose: it has several words that the game does not know, and no number or order's verb.
pub(super) fn is_story<V: Vocabulary>(vocabulary: &V, mut words: Cursor) -> bool {
    let has_digit = |text: &str| text.bytes().any(|byte| byte.is_ascii_digit());
    if words.rest().iter().any(|token| has_digit(&token.text)) || words.finds(V::VERBS) {
        return false;
    }
    let mut strange = 0;
    while let Some(token) = words.peek() {
        match word_or_name(vocabulary, &mut words) {
            Some((Term::Number(_), _)) => return false,
            Some(_) => {}
            None => {
                strange += usize::from(token.kind == Kind::Word && !words.sees(LEAD_INS));
                words.advance(1);
            }
        }
    }
    strange >= V::STRANGE_WORDS_OF_A_STORY
}
