//! The words that announce a correction, and how far the correction runs.

use crate::orders::grammar::AnyGrammar;
use crate::text::vocabulary::{FULL_STOPS, JOINERS};
use crate::text::{Cursor, Kind, Sieve};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Marker {
    /// Corrects only if a number or a place follows: "sorry, 3".
    Faint,
    /// May as well add an order: "EDIT:".
    Edit,
    /// Corrects or adds: "actually".
    Turnabout,
    /// Surely corrects: "I mean".
    Retraction,
}

pub const MARKERS: [(&str, Marker); 4] = [
    (
        "sorry|oops|whoops|oh|argh|ugh|hmm|er|err|um|no|nope|nah|well ,|go with|ill go with|let 's go with|lets go with|\
         bump that to|bump it to|up that to|bump that up to|wait|hang on|hold on|my bad|my mistake|make it|better make it|\
         lets make it|let 's make it|let 's do|let 's say|lets say|thats|that 's|извинявай|извинете|пардон|опа|упс|чакай|не|сори|\
         грешка|нека|нека да|нека е|нека са|нека да е|нека да са|нека бъдат|нека да бъдат|да са|да бъдат|направи ги|opa|chakai|ne|sori",
        Marker::Faint,
    ),
    (
        "edit|edited|edit 2|edit2|eta :|upd|update :|ps|p . s|едит|редакция|редактирано|ъпдейт|пп|п . п|п . с",
        Marker::Edit,
    ),
    (
        "actually|on second thought*|second thought*|come to think of it|thinking about it|change of plan*|changed my mind|\
         i changed my mind|ive changed my mind|instead ,|better yet|всъщност|размислих|промяна|по добре|vsashtnost|vsushtnost|\
         vsyshtnost|vs 6 tnost|vsa 6 tnost|vsu 6 tnost|razmislih",
        Marker::Turnabout,
    ),
    (
        "i mean|i meant|meant|i meant to say|i meant to write|meant to say|make that|better make that|change that to|change it to|change the target to|\
         change to|should be|should read|should say|should have been|that should be|that should read|it should be|\
         correction|typo|or rather|no wait|no , wait|wait no|wait , no|cancel that , and|cancel that and|scratch that and|forget that and|\
         ignore that ,|forget that ,|cancel that ,|scrap that ,|scratch that|strike that|belay that|поправка|корекция|имам предвид|\
         имах предвид|исках да кажа|искам да кажа|тоест|т . е|да се чете|трябва да е|трябва да са|popravka|imam predvid|imah predvid|toest",
        Marker::Retraction,
    ),
];
/// After these, a lone word of the game corrects too: "a city, sorry, a fortress".
const APOLOGIES: &str =
    "sorry|oops|whoops|hmm|wait|no|er|err|my bad|извинявай|извинете|пардон|опа|упс|чакай|не|сори";
pub const SCRAPS: &str = "ignore that|forget that|cancel that|scrap that|scratch that|strike that|belay that";
/// What may stand between the words of a marker, and round it.
const PAUSES: &str = ",|:|.|!|-|(|;|=";
pub const CANCELLATIONS: &str =
    "cancel|scratch|forget|ignore|disregard|drop|skip|scrap|отменям|отмени|забрави|махам|махни";
const LONGEST_CORRECTION: usize = 30;

pub struct Marked<'t> {
    pub marker: Marker,
    /// At the marker.
    pub start: Cursor<'t>,
    /// The correction's own words, and no more.
    pub words: Cursor<'t>,
}

/// The next correction from `start` on. `typed` is its line as it was written.
pub fn find<'t>(grammar: &dyn AnyGrammar, mut start: Cursor<'t>, typed: &str) -> Option<Marked<'t>> {
    while !start.at_end() {
        let mut words = start;
        let marker = read(&mut words).or_else(|| unspoken(grammar, start, typed));
        if marker.is_none() {
            start.advance(1);
            continue;
        }
        // One of these words in the middle of a clause is only a word.
        let is_casual = marker < Some(Marker::Turnabout)
            && words.position() == start.position() + 1
            && !follows_pause(&start);
        let is_north_east = start.sees("ne") && (start.typed() == "NE" || !follows_pause(&start));
        if let Some(marker) = marker.filter(|_| !is_casual && !is_north_east) {
            let mut end = words.until(&ahead(words, LONGEST_CORRECTION));
            end.skip_to(&|place| place.sees(")") || ends_statement(grammar, place) || opens_another(*place));
            if words.sees(CANCELLATIONS) {
                end = words.until(&end).find(", just|, keep|, only").unwrap_or(end);
            }
            // "Sorry, 14, I misread my stockpile".
            if { words }.number().is_some() {
                end = words.until(&end).find(", i|, my").unwrap_or(end);
            }
            let own = words.until(&end);
            let is_instead = marker == Marker::Faint && start.sees(APOLOGIES) && own.finds("instead");
            // "Wait, I had it backwards, it turns right".
            let is_redone = marker == Marker::Faint
                && start.sees("wait ,|oops ,|whoops ,|hang on ,")
                && own.sees("i had|i misread|i mixed|i miscounted|i got|wrong");
            let marker =
                if is_redone || is_instead && !start.sees("no|не") { Marker::Turnabout } else { marker };
            if corrects(marker, words) || is_lone_thing(grammar, start, own, end) {
                return Some(Marked { marker, start, words: own });
            }
        }
        start.advance((words.position() - start.position()).max(1));
    }
    None
}

pub fn ends_statement(grammar: &dyn AnyGrammar, place: &Cursor) -> bool {
    let mut next = *place;
    place.sees(FULL_STOPS) || place.sees(";") || (next.eat(JOINERS) && grammar.opens_order(&next))
}

/// "Sorry, Rome!" and "sorry Rome" are said to a rival.
fn is_lone_thing(grammar: &dyn AnyGrammar, start: Cursor, mut words: Cursor, end: Cursor) -> bool {
    let is_remade = start.until(&words).finds("make it|go with");
    let is_set_off = is_remade || follows_pause(&words);
    words.skip("a|an|the|to|on|at|from|към|до|на|в|от");
    let is_thing = grammar.names_thing(&words);
    grammar.skip_thing(&mut words);
    words.digits();
    words.eat("instead");
    start.sees(APOLOGIES) && is_set_off && is_thing && words.at_end() && !end.sees("!")
}

/// Steps over all the markers that start here, and returns the strongest.
fn read(words: &mut Cursor) -> Option<Marker> {
    static OPENINGS: Sieve = Sieve::of_rows(&MARKERS);
    let mut strongest = None;
    while OPENINGS.admits(words) {
        // "EDIT: no, …" adds nothing.
        let denies = strongest == Some(Marker::Edit) && words.sees("no ,|no -|не ,");
        let Some(marker) = words.choose(&MARKERS) else { return strongest };
        strongest = strongest.max(Some(if denies { Marker::Turnabout } else { marker }));
        words.skip(PAUSES);
    }
    strongest
}

/// A correction without a marker: chat's "*3", "3, not 2" and "cancel the attack".
fn unspoken(grammar: &dyn AnyGrammar, start: Cursor, typed: &str) -> Option<Marker> {
    if !follows_pause(&start) {
        return None;
    }
    let is_starred = start.position() == 0 && typed.matches('*').count() == 1 && !typed.starts_with("* ");
    if is_starred && typed.ends_with('*') && grammar.opens_order(&start) {
        return Some(Marker::Turnabout);
    }
    if (is_starred
        && start.until(&start.find(", sorry|sorry|, oops").unwrap_or(start.end())).rest().len() <= 2)
        || (has_digit(&start) && start.until(&ahead(start, 4)).finds("not|не"))
    {
        return Some(Marker::Faint);
    }
    static CANCELS: Sieve = Sieve::of(&[CANCELLATIONS]);
    (CANCELS.admits(&start) && start.sees(CANCELLATIONS) && !grammar.opens_order(&start))
        .then_some(Marker::Turnabout)
}

fn follows_pause(place: &Cursor) -> bool {
    place.previous().is_none_or(|before| before.kind == Kind::Symbol)
}

fn has_digit(place: &Cursor) -> bool {
    place.peek().is_some_and(|token| token.text.contains(|c: char| c.is_ascii_digit()))
}

fn ahead(mut place: Cursor, tokens: usize) -> Cursor {
    place.advance(tokens);
    place
}

/// As the second "no" of "2, no, 4, no, 3" does.
fn opens_another(mut place: Cursor) -> bool {
    // "2, не 3" is one.
    place.eat(",")
        && (!place.sees("не|ne") || place.sees("не ,|ne ,"))
        && read(&mut place).is_some()
        && corrects(Marker::Faint, place)
}

/// Whether these words, after that marker, are a correction at all.
fn corrects(marker: Marker, mut words: Cursor) -> bool {
    words.skip("only|just|all|to|at|from|само|на|в|от|към|до|samo|na");
    // "That's 1 + 1 = 2" shows a sum.
    let is_sum = words.back(2).until(&words).finds("thats|that 's")
        && words.until(&ahead(words, LONGEST_CORRECTION)).finds("=");
    // "Rome should be sending me 5 credits".
    let foretells = words.back(2).sees("should be") && words.typed().ends_with("ing");
    let is_talk = is_sum || foretells || words.at_end() || words.sees(FULL_STOPS);
    !is_talk
        && (marker != Marker::Faint
            || has_digit(&words)
            || words.sees("once|twice")
            || words.number().is_some())
}
