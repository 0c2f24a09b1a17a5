//! Words in and round an order that change nothing in it: reasons, remarks and role-play.

use super::clause::{Clause, Link, Term};
use super::common::PURPOSES;
use super::vocabulary::Vocabulary;
use crate::orders::message::{eat_reservation, find_reservation};
use crate::orders::{PassedOver, PassedOverAs};
use crate::text::vocabulary::{CONDITIONS, NEGATIONS};
use crate::text::{Cursor, Kind, Span};

/// No aside is longer, and it keeps the work linear.
const MOST_WORDS: usize = 24;

/// What opens a remark after an order.
const SPEAKERS: &str = "i|im|ive|ill|we|weve|he|hes|she|they|theyre|theyve|theyll|it|its|itll|that|thatll|this|there|\
    you|a|the|nothing|nobody|everyone|someone|somebody|time|about time|may|let|lets|well see|just|\
    be quick|show them|show no|make them|gotta|got to|always|better|need|той|те";
/// These sound like a negation or a condition, but take no order back.
const HARMLESS: &str = "dont trust|do not trust|dont really trust|never trust*|cant trust|dont like|do not like|cant hurt|\
    cant wait|cant be too|can never have too many|can never have too much|cant have too many|can never|never know|never hurts|wont know what hit|never know what hit|wont see|never see|\
    wont expect|wont mind|wont notice|wont miss|wont stand|dont stand|dont mind|dont ask|dont care|dont need|do not need|\
    no longer need|wont need|not using|never use*|never find*|never found|not worth the|no quarter|no mercy|no prisoners|no reason|no rush|\
    no hurry|no offence|no offense|no choice|no worries|no harm|no sense in waiting|no point waiting|no time to|\
    not taking any|not taking chances|not letting|wont let|cant let|cant afford to lose|dont want to lose|\
    dont want any|dont want him|dont want them|that should|this should|that ought to|we could do with|i could do with|we could use|i could use|\
    should have done|should be enough|should be plenty|should be fine|\
    should be fun|should hold|should keep|should do|should help|should teach|should slow|should stop|should give|\
    should make|should scare|might as well|may as well|might need|might come in|see if|one bit|that one|this one|cant stop|wont stop|only fair|\
    any ideas|ready for next turn|range for next turn|position for next turn";
/// A reason may look to another turn: "so it can shoot next turn".
const OTHER_TURNS: &str = "next turn|next round|next week|later|tomorrow|last turn|last week|last time|yesterday|eventually|по късно|утре|\
    следващия* ход";
/// With these, a remark adds to the order or changes it.
const ADDITIONS: &str =
    "too|also|as well|along|more|less|fewer|rest|all|half|both|same|ditto|mean|meant|wish|would|id";

/// Where a remark ends that starts here, after an order and its comma: ", he had it coming".
pub(super) fn afterword<'t, V: Vocabulary>(vocabulary: &V, start: Cursor<'t>) -> Option<Cursor<'t>> {
    let is_opened = start.sees(SPEAKERS) || start.sees(HARMLESS) || vocabulary.skip_bystander(&mut { start });
    let mut end = start;
    end.skip_to(&|word| {
        word.sees(",|;|.|!|?|)|(|-|and|и") || word.position() > start.position() + MOST_WORDS
    });
    let words = start.until(&end);
    if !is_opened || words.rest().len() < 2 {
        return None;
    }
    // "I'll need them on Thule" tells why, whatever it names.
    let is_reason = words.finds("need|needs|trust|like the look|deserves|deserve|earned|owe");
    let matters = |word: &mut Cursor<'t>| {
        if word.eat(HARMLESS)
            || word.eat("going to need")
            || vocabulary.skip_bystander(word)
            || (is_reason && word.eat(OTHER_TURNS))
        {
            return false;
        }
        let has_digit = word.peek().is_some_and(|token| token.text.contains(char::is_numeric));
        let is_of_game = has_digit || vocabulary.is_game_word(word) || vocabulary.names_thing(word);
        (is_of_game && !is_reason)
            || { *word }.number().is_some()
            || [V::VERBS, NEGATIONS, ADDITIONS].iter().any(|pattern| word.sees(pattern))
            || eat_reservation(&mut { *word })
    };
    end_of(words, |_| false, matters).map(|_| end).filter(Cursor::at_break)
}

/// The break that ends some words, unless one of them negates, sets a condition or `matters`.
pub fn harmless_rest<'t>(words: Cursor<'t>, matters: impl Fn(&Cursor<'t>) -> bool) -> Option<Cursor<'t>> {
    end_of(words, Cursor::at_break, |word| word.sees(NEGATIONS) || word.sees(CONDITIONS) || matters(word))
}

/// Steps over "before Rome gets there", which hurries an order and sets no condition.
pub(super) fn pass_urgency<V: Vocabulary>(
    vocabulary: &V,
    cursor: &mut Cursor,
    clause: &mut Clause<V::Word>,
) -> bool {
    let mut words = *cursor;
    let is_urgent = clause.verb().is_some()
        && words.eat("before|so|while")
        && (words.eat("he|hes|she|they|anyone|anybody|someone|somebody|anyone else|someone else|somebody else|it 's too late|its too late|things|i forget|i still can|we still can")
            || vocabulary.skip_bystander(&mut words));
    is_urgent && reason(words).map(|end| clause.pass_over(cursor, end)).is_some()
}

/// "Because I do not trust Rome" may name what it likes, so long as it sets no condition.
fn reason(words: Cursor) -> Option<Cursor> {
    end_of(words, ends_talk, |word| {
        !word.eat(OTHER_TURNS) && !word.eat(HARMLESS) && word.sees(CONDITIONS) && !word.sees("only|само")
    })
}

/// The "too" of "too close" is no break.
fn ends_talk(word: &Cursor) -> bool {
    let mut next = *word;
    word.at_break() && (!next.eat("too") || next.at_break())
}

/// Where "(just grabbing some land, nothing sinister)" ends.
pub(super) fn bracketed<'t, V: Vocabulary>(vocabulary: &V, mut words: Cursor<'t>) -> Option<Cursor<'t>> {
    (words.eat("(") && words.sees("just|because|nothing|i know")).then_some(())?;
    let mut end = end_of_talk(vocabulary, words, |word| word.sees(")"))?;
    let inside = words.until(&end);
    let counts = inside.finds(ADDITIONS) || inside.finds("one|two|three|once|twice|the");
    (!counts && find_reservation(inside).is_none() && end.eat(")")).then_some(end)
}

/// Where the aside ends that `term` opens. The cursor is after the term.
pub(super) fn tail<'t, V: Vocabulary>(
    vocabulary: &V,
    term: Term<V::Word>,
    cursor: &Cursor<'t>,
) -> Option<Cursor<'t>> {
    let mut words = *cursor;
    let is_purpose = term == Term::Link(Link::To) && cursor.previous()?.text == "to";
    match term {
        Term::Remark => end_of_talk(vocabulary, words, ends_talk),
        Term::Reason => reason(words),
        _ if is_purpose && vocabulary.read_name(&mut { words }).is_empty() && words.eat(PURPOSES) => {
            end_of_talk(vocabulary, words, ends_talk)
        }
        _ => None,
    }
}

/// Where an insertion ends that starts here: "(at long last)", or ", scorched and leaking air,".
pub(super) fn insertion<'t, V: Vocabulary>(vocabulary: &V, cursor: &Cursor<'t>) -> Option<Cursor<'t>> {
    let mut words = *cursor;
    let closing = words.choose(&[("(", ")"), (",", ","), ("-", "-")])?;
    let mut end = end_of_talk(vocabulary, words, |word| word.sees(closing) || word.sees(".|;"))?;
    // One word may be a mistyped item of a list.
    let is_talk = end.position() > words.position() + 1 && !words.until(&end).finds(V::VERBS);
    let opens_with_verb = matches!(vocabulary.read_word(&mut words), Some(Term::Verb(_)));
    (is_talk && !opens_with_verb && end.eat(closing)).then_some(end)
}

pub(super) fn end_of_talk<'t, V: Vocabulary>(
    vocabulary: &V,
    words: Cursor<'t>,
    ends: impl Fn(&Cursor<'t>) -> bool,
) -> Option<Cursor<'t>> {
    end_of(words, ends, |word| {
        // "Battered but unbowed".
        let mut contrast = *word;
        contrast.advance(2);
        let is_contrast = word.sees("but") && contrast.sees(",") && word.back(1).typed().ends_with("ed");
        if is_contrast || vocabulary.skip_bystander(word) || word.eat(HARMLESS) {
            return false;
        }
        let has_digit = |text: &str| text.bytes().any(|byte| byte.is_ascii_digit());
        word.peek().is_some_and(|token| token.kind != Kind::Symbol && has_digit(&token.text))
            || word.sees(NEGATIONS)
            || word.sees(CONDITIONS)
            || vocabulary.is_game_word(word)
    })
}

fn end_of<'t>(
    mut words: Cursor<'t>,
    ends: impl Fn(&Cursor<'t>) -> bool,
    matters: impl Fn(&mut Cursor<'t>) -> bool,
) -> Option<Cursor<'t>> {
    for _ in 0..MOST_WORDS {
        if words.at_end() || ends(&words) {
            return Some(words);
        }
        let start = words.position();
        if matters(&mut words) {
            return None;
        }
        words.advance(usize::from(words.position() == start));
    }
    None
}

pub(super) fn passed_over(start: &Cursor, end: &Cursor, r#as: PassedOverAs) -> PassedOver {
    let Span { line, column, length } = end.span_since(start);
    PassedOver { line, column, length, text: end.typed_since(start).into(), r#as }
}

impl<W: super::Word> Clause<W> {
    /// Steps to `end`, and has the player shown that the words were passed over.
    pub fn pass_over<'t>(&mut self, cursor: &mut Cursor<'t>, end: Cursor<'t>) {
        self.asides.push(passed_over(cursor, &end, PassedOverAs::Chatter));
        *cursor = end;
    }
}
