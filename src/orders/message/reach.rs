//! How far a negation or condition reaches beyond its own sentence.
//!
//! People break a thought over lines and full stops. Where it is unclear which orders are meant, all that could
//! be are held back: the player is told and can reword, while an order carried out cannot be taken back.

use super::chatter::SMALL_TALK;
use super::sections::{EARLIER, HEARSAY, LATER, MUSINGS};
use crate::orders::grammar::AnyGrammar;
use crate::text::vocabulary::{CONDITIONS, FULL_STOPS, HEADING_WORDS, JOINERS, NEGATIONS};
use crate::text::{Cursor, Kind, Sieve};

/// What opens a condition that needs a main clause.
pub const SUPPOSITIONS: &str = "if|unless|when|whenever|in case|in the event|on condition|provided|providing|assuming|\
    as long as|so long as|as soon as|depending|ако|когато|докато|щом|в случай|при условие|при положение|ako|kogato|dokato";

/// What, opening a sentence, can only be about the one before.
const QUALIFIERS: &str = "unless|only if|only when|but only|but not|provided|as long as|except|освен|само ако|\
    но само|но не|стига да|osven|samo ako";

pub const RETRACTIONS: &str = "never mind|nevermind|scratch that|strike that|belay that|cancel that|ignore that|\
    ignore this|ignore these|forget that|forget it|disregard that|kidding|joking|jk|actually no|wait no|no wait|no , wait|\
    nvm|do that|do this|do these|майтап|отказвам се|абе не|отменям това|отмени това|забрави|игнорирай това|шегувам|всъщност не";

/// What, opening an order, offers it in place of the one before.
const SECOND_THOUGHTS: &str = "no ,|actually|edit|correction|не ,|всъщност|поправка|ili";

/// What, opening a sentence, puts off all that follows it.
pub const WAITS: &str =
    "wait for|wait until|wait till|wait to hear|wait to see|wait and see|hold off until|изчакай*";
const EVERYTHING_BELOW: &str = "the following|below|следното|следните|по долу";

const EVERYTHING_ABOVE: &str = "above|all that|all of that|all of this|горното|горните|по горе";

/// What disowns all the orders round it.
pub const DISCLAIMERS: &str = "not an order|not orders|not my orders|not my final|not final|not real orders|not official|\
    just a draft|only a draft|just an idea|just ideas|just a thought|just thinking|thinking out loud|thinking aloud|\
    dont process|do not process|dont count|do not count|dont run|do not run|dont use these|do not use these|dont play these|\
    for your records|for the archive*|for posterity|reposting for the record|what i did on|\
    wrong game|wrong window|wrong thread|wrong chat|wrong channel|sent by accident|sent by mistake|will confirm|until i confirm|real orders tonight|real orders later|real orders to follow|daydreaming|\
    would this be|would this work|would the following|is this legal|is this allowed|не са заповеди|\
    не е заповед|не е окончателно|само идея|само пример|само чернова|мисля на глас|разсъждавам на глас";

/// What says nothing by itself.
const FILLERS: &str = "actually|wait|oh|oops|hmm|well|ok|sorry|please|do|it|yet|now|today|this turn|\
    on second thought*|,|-|(|)|:|всъщност|чакай|опа|това|го|още|сега";

/// What marks a condition as meant for the GM: "if anything is unclear let me know".
const ASIDES: &str = "you|anything|something|questions|let me know|нещо|въпроси|кажи|кажете|пиши|пишете";

/// What cannot end a thought.
const DANGLING: &str = "not|dont|never|wont|cant|cannot|if|unless|or|otherwise|не|да|ако|или|иначе|ako|ili";

/// Steps over words that set a condition, or that make an order somebody else's or another turn's.
pub fn eat_reservation(words: &mut Cursor) -> bool {
    const RESERVATIONS: [&str; 7] = [WAITS, CONDITIONS, LATER, EARLIER, MUSINGS, HEARSAY, DISCLAIMERS];
    static OPENINGS: Sieve = Sieve::of(&RESERVATIONS);
    OPENINGS.admits(words) && RESERVATIONS.iter().any(|pattern| words.eat(pattern))
}

/// "As Rome suggested" reserves nothing.
pub fn find_reservation(mut words: Cursor) -> Option<Cursor> {
    if words.sees("had|were i|were we|were it")
        && !words.sees("had a|had an|had to|had no|had some|had the|had my|had fun|had enough")
    {
        return Some(words);
    }
    let is_agreed = words.sees("as|like|per|както");
    words.skip_to(&|place| eat_reservation(&mut { *place }) && (place.sees(CONDITIONS) || !is_agreed));
    (!words.at_end()).then_some(words)
}

#[derive(Clone, Copy, PartialEq)]
pub enum Back {
    Nothing,
    /// The orders of the sentence before, unless chatter or an empty line comes between.
    Adjacent,
    /// The last sentence that had orders.
    Last,
    All,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Forward {
    Nothing,
    /// Up to the next empty line.
    Paragraph,
    /// What it introduces, which may start after an empty line.
    List,
}

/// A sentence with a negation or condition that the grammar did not read.
pub struct Guarded<'a> {
    /// Its words, without the stops that close it.
    pub words: Cursor<'a>,
    /// Those stops, as typed.
    pub stops: &'a str,
    pub is_heading: bool,
    pub has_orders: bool,
    /// Has orders, or what might be one.
    pub is_about_game: bool,
    /// Ends with all the words of the sentence before.
    pub repeats_last: bool,
    /// Says that what went before is not for this turn.
    pub points_away: bool,
}

impl Guarded<'_> {
    pub fn back(&self, grammar: &dyn AnyGrammar) -> Back {
        let words = &self.words;
        let is_negated = words.finds(NEGATIONS);
        if (is_negated && words.finds(EVERYTHING_ABOVE)) || self.disowns() {
            Back::All
        } else if self.points_away {
            if words.finds("these|those|all|above|^|sent|posted|pasted|old|message|тези") {
                Back::All
            } else {
                Back::Last
            }
        } else if is_negated && words.finds(RETRACTIONS) && !self.ends_with(":") {
            Back::Last
        } else if words.sees("or|или|failing that")
            || self.is_about_game
                && (words.sees(SECOND_THOUGHTS)
                    || self.ends_with("instead")
                    || is_negated && self.repeats_last)
        {
            Back::Adjacent
        } else if self.ends_with(":|,|then") || self.stops.contains('?') || self.gives_order(grammar) {
            Back::Nothing
        } else if words.sees(QUALIFIERS) && !self.is_aside() {
            Back::Last
        } else if self.hangs() || (self.is_bare(FILLERS) && (is_negated || !self.is_title())) {
            Back::Adjacent
        } else {
            Back::Nothing
        }
    }

    pub fn forward(&self, grammar: &dyn AnyGrammar) -> Forward {
        let words = &self.words;
        let trails_off = self.stops.is_empty() || self.stops.starts_with("..") || self.stops == "…";
        let is_serious = self.is_about_game || (words.finds(SUPPOSITIONS) && !self.is_aside());
        let is_title = self.is_heading || (self.is_bare(HEADING_WORDS) && !words.finds(NEGATIONS));
        let is_unfinished = (is_serious && self.ends_with(",|then|and|и"))
            || (self.hangs() && !self.gives_order(grammar))
            || (self.is_about_game && !self.has_orders && words.sees("should|once|after"))
            || (self.ends_with(DANGLING) && !self.is_answer() && !self.is_aside());
        let introduces = self.ends_with(":") || words.finds(EVERYTHING_BELOW);
        if self.disowns()
            || (trails_off && is_title)
            || (introduces && (is_serious || self.last_clause_is_guarded()))
        {
            Forward::List
        } else if (trails_off && is_unfinished) || words.sees(WAITS) {
            Forward::Paragraph
        } else {
            Forward::Nothing
        }
    }

    fn disowns(&self) -> bool {
        !self.is_about_game && self.words.finds(DISCLAIMERS)
    }

    fn ends_with(&self, pattern: &str) -> bool {
        let mut last = self.words;
        last.advance(last.rest().len().saturating_sub(1));
        last.sees(pattern)
    }

    /// Like the "no" of "Piracy: no".
    fn is_answer(&self) -> bool {
        self.ends_with("не") && self.words.rest().iter().nth_back(1).is_none_or(|it| it.kind == Kind::Symbol)
    }

    fn is_aside(&self) -> bool {
        !self.is_about_game && self.words.finds(ASIDES)
    }

    /// Opens with "if", and has no comma for a main clause to follow.
    fn hangs(&self) -> bool {
        let mut words = self.words;
        words.skip("only|but|само|освен");
        words.sees(SUPPOSITIONS) && !words.finds(",") && !self.is_aside()
    }

    /// Whether it has a main clause with an order: "if Rome attacks hold C4", but not "if they attack".
    fn gives_order(&self, grammar: &dyn AnyGrammar) -> bool {
        let mut place = self.words;
        place.advance(2);
        place.skip_to(&|place| {
            let has_subject = place
                .previous()
                .is_some_and(|it| ["i", "we", "they", "to", "of", "can"].contains(&&*it.text));
            let is_third_person = place.peek().is_some_and(|it| it.text.ends_with('s') && it.text != "pass");
            !has_subject && !is_third_person && place.sees(grammar.verbs())
        });
        self.has_orders || !place.at_end()
    }

    /// Whether it is nothing but negations, conditions and `padding`.
    fn is_bare(&self, padding: &str) -> bool {
        let mut words = self.words;
        while [NEGATIONS, CONDITIONS, padding].iter().any(|pattern| words.eat(pattern)) {}
        words.at_end() && !self.words.sees(SMALL_TALK)
    }

    /// "Next turn" heads what follows; "next turn" ends what went before.
    fn is_title(&self) -> bool {
        self.stops.is_empty() && self.words.peek().is_some_and(|first| first.text != self.words.typed())
    }

    /// True of "Things I will not do:", but not of "Not much time, but here are my orders:".
    fn last_clause_is_guarded(&self) -> bool {
        let (mut place, mut is_guarded) = (self.words, false);
        while !place.at_end() {
            if place.sees(JOINERS) || place.sees(FULL_STOPS) || place.sees("but|so|но|затова") {
                is_guarded = false;
            } else if !place.sees("only|instead|само|samo") {
                is_guarded |= place.sees(NEGATIONS) || place.sees(CONDITIONS);
            }
            place.advance(1);
        }
        is_guarded
    }
}
