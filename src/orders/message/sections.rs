//! Parts of a message that are not for this turn: plans, recaps, musings and other people's advice.

use super::chatter;
use super::clause::is_in_time;
use super::reader::{Passage, Reader};
use super::words::Saying;
use crate::orders::PassedOverAs;
use crate::orders::grammar::AnyGrammar;
use crate::prelude::*;
use crate::text::vocabulary::{HEADING_WORDS, NEGATIONS};
use crate::text::words::TurnPhrase;
use crate::text::{Cursor, Line, Sieve, Span, excerpt};

pub const LATER: &str = "next turn*|next round*|next day*|next week|next time|next update|following turn*|coming turns|\
    turn after|tomorrow|long term|longer term|long run|future|for later|later|eventually|some day|someday|one day|\
    down the line|down the road|roadmap|wishlist|wish list|not this turn|not for this turn|not now|not yet|not today|\
    at some point|in two turns|in three turns|in 2 turns|in 3 turns|in a few turns|in a few days|in a couple of turns|\
    in two days|in 2 days|in a turn|end of the week|next month|next year|\
    следващ* ход*|другия ход|утре|дългосроч*|бъдещ*|занапред|за после|по късно|по нататък|не за този ход|не сега|\
    sledvasht* hod*|sledva 6 t* hod*|po kasno|po kusno|za posle";
pub const EARLIER: &str = "recap|last turn*|last round|last time|last week|previous turn*|previous round|previous day|\
    previous orders|prev turn|prior turn|old orders|earlier orders|yesterday|so far|what i did|for reference|\
    old plan|original plan|plan was|mistake was|orders were|\
    минал* ход*|миналия път|предишн* ход*|предн* ход*|стари* заповеди|вчера|досега|обобщение|minali* hod*|predishni* hod*";
/// Thinking aloud.
pub const MUSINGS: &str = "thinking|thought about|thought of|wondering|i wonder|pondering|musing*|considering|considered|\
    debating|torn between|tempted|toying with|brainstorm*|idea|ideas|option a|option b|option 1|option 2|options|\
    draft|tentative*|hypothetical*|what if|imagine|example|sample order*|template|my dream|supposing|note* to self|i could|we could|i was going to|\
    i had planned|would have done|what i would|what id|leaning|something like|look like this|looks like this|for instance|e . g|in theory|i predict|my prediction|\
    мисля си|чудя се|обмислям|колебая се|идея|идеи|чернова|вариант*|на глас|бих|можех|mislya si|chudya se";
/// What somebody else wants.
pub const HEARSAY: &str = "suggest*|advis*|advice|recommend*|propos*|wants me|wants us|told me|tells me|told us|asked me|\
    asks me|would love|would like me|urges|urged|demands|demanded|insists|thinks i|says|said|claims|reckons|rumour*|rumor*|according to|\
    sent me|wrote me|wrote to me|messaged|pmed|dmed|emailed me|texted|ultimatum|rules say|their terms|his terms|\
    предлага|предложи|предложение*|съветва|посъветва|съвет|съвети|съвета|съветът на|съветът му|иска да|иска от мен|каза|казва|според|predlaga|kaza";

pub const NOW: &str = "this turn|this round|this week|today|now|for real|current|actual|real orders|final|my orders|\
    new orders|new :|orders :|anyway|decided|decision|този ход|сега|днес|окончател*|реших|заповедите ми|заповеди :|tozi hod|sega";
/// With these, a heading only compares this turn with another: "Same as last turn:".
const COMPARISONS: &str =
    "same|again|repeat*|like|as|unlike|since|unchanged|missed|following your|per|като|същото|както|пак";
const TURN_WORDS: &str = "turn|day|round|ход|ден|hod";
/// What, besides the words of any heading, a title of plans or of a recap is made of.
const TITLE_WORDS: &str = "plan*|goal*|aim*|strategy|preview|intention*|notes|summary|a|quick|just|only|some|rough|\
    fyi|out loud|aloud|here|'s|to|do|i|did|wrote|was|on|in|from|план*|цели|ми|от|plan";
const PLANS: &str =
    "plan*|preview|intention*|recap|summary|was|were|did|already|processed|from turn|from day|план*";
/// What heads a list of what the player has.
const STOCKTAKING: &str = "status|current position*|my position*|our position*|situation|inventory|overview|sitrep|damage report|current forces|\
    current units|what i have|holdings|order of battle|move points|missiles left|състояние|положение|наличност";
/// Titles that put aside what is under them, although in a sentence they are only words.
const SHELVED: &str =
    "old :|was :|previously :|already done :|history :|rejected :|coming soon :|стари :|беше :";
/// With these, a sentence introduces the lines below as a colon would.
const OPENING_POINTERS: &str = "here is|here are|here 's|heres|below is|below are|ето";
const CLOSING_POINTERS: [&str; 5] = ["follows", "this", "these", "below", "така"];
const LONGEST_LEAD: usize = 20;

#[derive(Clone, Copy, PartialEq)]
enum When {
    Now,
    Later,
    /// An earlier turn, or no turn at all.
    Never,
    /// How things stand. Only its lines without a verb are set aside.
    Standing,
}

/// A stretch that is set aside.
struct Section {
    when: When,
    lead: Span,
    typed: String,
    /// Whether its lead is a plain title, which can mean nothing else.
    is_sure: bool,
    /// Where its last line started; nothing while the first is awaited.
    column: Option<u32>,
    after_empty_line: bool,
    is_told: bool,
}

/// The words that introduce what follows, on the line or below it.
fn lead_of<'a>(words: Cursor<'a>, line: &Line) -> Option<Cursor<'a>> {
    let mut colon = words;
    colon.skip_to(&|place| {
        place.peek().is_some_and(|it| it.text == ":")
            && !is_in_time(place)
            && !place.sees(": )|: - )|: d|: (")
    });
    colon.advance(1);
    let lead = words.until(&colon);
    let has_colon = lead.rest().last().is_some_and(|last| last.text == ":");
    let is_set_apart = has_colon || line.heading || is_title(lead) || points_below(lead);
    (is_set_apart && lead.rest().len() <= LONGEST_LEAD).then_some(lead)
}

/// "Last turn went like this." and "Here is what I would have done".
fn points_below(line: Cursor) -> bool {
    let clause = last_clause(line);
    let last = clause.rest().iter().rfind(|token| token.text != ".");
    let points =
        clause.sees(OPENING_POINTERS) || last.is_some_and(|it| CLOSING_POINTERS.contains(&&*it.text));
    let is_elsewhen = || [LATER, EARLIER, MUSINGS, HEARSAY].iter().any(|pattern| clause.finds(pattern));
    points
        && line.rest().len() == clause.rest().len()
        && is_elsewhen()
        && !clause.finds("promised|owe|owed|thank*")
}

fn is_title(mut words: Cursor) -> bool {
    const PATTERNS: [&str; 6] = [LATER, EARLIER, MUSINGS, TITLE_WORDS, NOW, HEADING_WORDS];
    static OPENINGS: Sieve = Sieve::of(&PATTERNS);
    let mut has_words = false;
    while (OPENINGS.admits(&words) && PATTERNS.iter().any(|pattern| words.eat(pattern)))
        || (has_words && words.number().is_some())
    {
        has_words = true;
    }
    has_words && words.at_end()
}

fn is_comparison(lead: Cursor) -> bool {
    lead.sees("same as|the same as|as|like|just like|unlike|като|същото като|както")
        && lead.finds(EARLIER)
        && !lead.finds(NEGATIONS)
}

fn turn_named(lead: Cursor) -> Option<u32> {
    let mut number = lead.find(TURN_WORDS)?;
    number.advance(1);
    number.number()
}

/// "On turn 5, …" and "come day 12, …".
pub fn names_other_turn(grammar: &dyn AnyGrammar, clause: Cursor) -> bool {
    clause.sees("on|in|by|come|starting|from|around|на|в|от")
        && turn_named(clause).zip(grammar.turn()).is_some_and(|(written, current)| written != current)
}

/// "Sorry about yesterday, here is what I do:" is about its last clause.
fn last_clause(mut lead: Cursor) -> Cursor {
    while let Some(mut next) = lead.find(",|.|!|but|so|но|затова") {
        next.advance(1);
        if next.rest().len() < 2 {
            break;
        }
        lead = next;
    }
    lead
}

impl Reader<'_> {
    /// Takes the tokens of such parts out of the passages, and says so.
    pub(super) fn set_aside(&mut self, passages: &mut [Passage]) {
        let (text, language) = (self.text, self.language);
        let names_this_turn = |passage: &Passage| {
            let lead = lead_of(Cursor::new(text, &passage.line.tokens, language), &passage.line);
            lead.and_then(turn_named).is_some_and(|turn| Some(turn) == self.grammar.turn())
        };
        let mut has_other_orders = passages.iter().any(names_this_turn);
        let last_line = passages.iter().rfind(|it| !it.line.tokens.is_empty()).map(|it| it.line.bytes.start);
        let mut open: Option<Section> = None;
        for Passage { line, .. } in passages {
            let words = Cursor::new(text, &line.tokens, language);
            let lead = lead_of(words, line);
            let heads_more = lead.is_some_and(|lead| lead.rest().len() == words.rest().len())
                && Some(line.bytes.start) != last_line;
            if heads_more && is_comparison(words) {
                self.pass_over_from(&words, &words.end(), PassedOverAs::Heading);
                open = None;
                line.tokens.clear();
                continue;
            }
            let lead = lead.filter(|lead| !self.grammar.opens_order(lead) || lead.sees(STOCKTAKING));
            let when = lead.and_then(|lead| self.when(lead, has_other_orders));
            open.take_if(|section| section.when == When::Standing && words.finds(self.grammar.verbs()));
            let when = when.filter(|when| *when != When::Standing || heads_more);
            if when == Some(When::Now) {
                open = None;
            } else if let Some((when, lead)) = when.zip(lead) {
                let mut section = Section::new(when, &lead);
                let is_inline = lead.rest().len() < words.rest().len();
                self.tell_of(&mut section, &words, is_inline);
                open = if is_inline { open } else { Some(section) };
                line.tokens.clear();
                continue;
            }
            let is_reached =
                !words.at_end() && open.as_mut().is_some_and(|section| section.reaches(words.here()));
            match &mut open {
                Some(section) if words.at_end() => section.after_empty_line = section.column.is_some(),
                Some(section) if is_reached => {
                    self.tell_of(section, &words, true);
                    line.tokens.clear();
                }
                Some(section) if section.when == When::Later => {
                    self.doubt(section, &words);
                    line.tokens.clear();
                }
                _ => {
                    open = None;
                    has_other_orders = has_other_orders || self.grammar.opens_order(&words);
                }
            }
        }
    }

    fn when(&mut self, lead: Cursor, has_other_orders: bool) -> Option<When> {
        let clause = last_clause(lead);
        if let Some((written, current)) = turn_named(clause).zip(self.grammar.turn()) {
            if written == current {
                return Some(When::Now);
            }
            let is_ahead = written > current + 1 && lead.sees("for|on|за");
            if !clause.finds(COMPARISONS)
                && (clause.finds(PLANS) || is_ahead || has_other_orders && is_title(lead))
            {
                return Some(if written > current { When::Later } else { When::Never });
            }
            if is_title(lead) {
                let message = self.language.tell(TurnPhrase::StaleTurn { written, current });
                self.out.problems.push(ProblemCode::StaleTurn.warning(lead.end().span_since(&lead), message));
            }
        }
        if lead.sees(SHELVED) {
            Some(When::Never)
        } else if clause.finds(COMPARISONS)
            && !clause.finds("look like|looks like|like this|as follows|something like")
        {
            None
        } else if clause.finds(LATER) {
            Some(When::Later)
        } else if [EARLIER, MUSINGS, HEARSAY].iter().any(|pattern| clause.finds(pattern)) {
            Some(When::Never)
        } else if clause.finds(STOCKTAKING) && !clause.finds("orders|заповеди*") {
            Some(When::Standing)
        } else {
            (clause.finds(NOW) && !clause.finds(NEGATIONS)).then_some(When::Now)
        }
    }

    /// The first line of a section that might be an order gets a problem, on the section's lead.
    fn tell_of(&mut self, section: &mut Section, words: &Cursor, may_be_order: bool) {
        self.pass_over_from(words, &words.end(), PassedOverAs::Chatter);
        if may_be_order && !section.is_told && chatter::might_be_order(self.grammar, words, false) {
            section.is_told = true;
            let (code, message) =
                (ProblemCode::NotThisTurn, Saying::NotThisTurn(&section.typed).say(self.language));
            self.out.problems.push(match section.is_sure {
                true => code.warning(section.lead, message),
                false => code.error(section.lead, message).suggest(Saying::HeadThisTurn.say(self.language)),
            });
        }
    }

    /// Plans often run on over several paragraphs, so what follows them is not carried out unless it says so.
    fn doubt(&mut self, section: &Section, words: &Cursor) {
        if !chatter::might_be_order(self.grammar, words, false) {
            return self.pass_over_from(words, &words.end(), PassedOverAs::Chatter);
        }
        let message = Saying::MaybeNotThisTurn { line: section.lead.line }.say(self.language);
        let problem = ProblemCode::NotThisTurn.error(words.end().span_since(words), message);
        self.out.problems.push(problem.suggest(Saying::HeadThisTurn.say(self.language)));
    }
}

impl Section {
    fn new(when: When, lead: &Cursor) -> Self {
        Self {
            when,
            lead: lead.end().span_since(lead),
            typed: excerpt(lead.end().typed_since(lead).trim_end_matches(':')),
            is_sure: when == When::Standing
                || is_title(*lead)
                || lead.sees(SHELVED)
                || last_clause(*lead).finds(HEARSAY),
            column: None,
            after_empty_line: false,
            is_told: false,
        }
    }

    /// An empty line ends it, unless its list or its indent goes on below.
    fn reaches(&mut self, start: Span) -> bool {
        let goes_on =
            !self.after_empty_line || (self.column == Some(start.column) && start.column > self.lead.column);
        if goes_on {
            (self.column, self.after_empty_line) = (Some(start.column), false);
        }
        goes_on
    }
}
