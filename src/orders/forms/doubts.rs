//! The last guard against silence. What was passed over gets a warning, unless it is a known courtesy or has no word
//! that could add to the orders, change them or disown them.

use alloc::collections::BTreeSet;

use super::clause::Term;
use super::scan::word_or_name;
use super::vocabulary::Vocabulary;
use crate::orders::message::{PRESENTING, Saying, eat_reservation, past_lead_ins};
use crate::orders::{PassedOver, PassedOverAs};
use crate::prelude::*;
use crate::text::vocabulary::{HEADING_WORDS, NEGATIONS};
use crate::text::{Cursor, Kind, Line, Problem, Span, fold, lex};

/// Looking words up is slow, so past so many remarks, or tokens in one, all is doubtful.
const MOST_WEIGHED: usize = 40;

/// What opens a clause that is about the post or the people. Only a piece of the game makes it doubtful.
const COURTESIES: &str = "hi|hello|hey|dear|greetings|good morning|good evening|good luck|good game|good night|thanks|\
    thank you|many thanks|thx|cheers|regards|sorry for|sorry about|sorry im|sorry this is|sorry its|sorry i didnt|sorry i couldnt|apologies|hope|i hope|\
    hoping|hopefully|looking forward|see you|until next|have a|have fun|let me know|wish me|fingers crossed|cant wait|\
    nice|great|lovely|loving|love the|enjoying|здравей*|здрасти|привет|поздрави|благодаря|мерси|извинявай|извинете|\
    надявам|дано|успех|приятн*|до следващ*";
const FOOTERS: &str = "sent from|sent via|sent with|get outlook|изпратено от|http|https";
/// They hold a word of [`BEARINGS`], and bear on nothing.
const IDIOMS: &str = "thats all|that 's all|that is all|thats it|that 's it|that is it|thats the lot|that 's the lot|\
    thats everything|that 's everything|thats me|that 's me|that will do|thatll do|that should do|that should do it|\
    this turn|this round|this time|this week|this game|these days|for now|nothing else|nothing more|by the way|at last|\
    quick one|short one|make it so|so be it|no mercy|no quarter|no prisoners|no hard feelings|no rush|no worries|\
    here goes|here we go|over to you|take your time|keep up the good work|by order of|by decree of|това е|това е всичко|толкова от мен|този ход|този път|засега|между другото";
/// What points at the orders, counts or compares, or puts them in another time or mood.
const BEARINGS: &str = "this|that|thats|these|those|it|them|they|above|below|following|follows|^|last|latter|former|\
    first|second|other|others|rest|remainder|everything|both|each|line|order|orders|plan|plans|list|message|post|mail|\
    more|less|fewer|half|double|twice|again|too|as well|another|same|ditto|usual|better|rather|prefer*|opposite|\
    my|we|you|he|anything|whatever|whichever|see|look|would|id|could|will be|shall|want|wish|suppose|say|pretend|try|was|were|had|did|done|already|old|ago|earlier|\
    previous*|history|soon|tonight|yet|still|though|wait|depend*|decid*|undecided|confirm*|tbc|tbd|optional|wrong|\
    mistake|error|undo|delete|remove|change|swap|risky|practice|test|testing|joke|havent|hasnt|isnt|arent|wasnt|\
    това|тези|онова|така|го|ги|те|горн*|долн*|последн*|първ*|втор*|друг*|останал*|всичко|заповед*|план*|още|повече|\
    по малко|половин*|двойно|пак|отново|също*|по добре|би|бих|беше|бяха|бях|щях|вече|стар*|скоро|довечера|пример*|\
    грешк*|шега|да речем|реш*";
const TIME_UNITS: &str =
    "day*|hour*|minute*|mins|week*|month*|year*|turn*|am|pm|th|st|nd|rd|%|/|:|дни|ден*|час*|седмиц*";
const DATINGS: &str = "turn|day|round|ход|ден";
/// A larger number is a year or a telephone's.
const LARGEST_COUNT: u32 = 99;
/// A shorter word of a game, such as "a" or "up", is an everyday one too.
const SHORTEST_THING: usize = 4;

pub(super) struct Doubts<'a, V> {
    pub vocabulary: &'a V,
    pub text: &'a str,
    pub lines: &'a [Line],
    pub language: Language,
}

impl<V: Vocabulary> Doubts<'_, V> {
    /// One warning at most for each line that has no problem yet. `talk` stands by itself, and `asides` within orders.
    pub fn check(&self, talk: &[PassedOver], asides: &[PassedOver], problems: &[Problem]) -> Vec<Problem> {
        if problems.iter().any(|problem| {
            problem.is(ProblemCode::NotThisTurn) || problem.is(ProblemCode::Quoted) && problem.is_error()
        }) {
            return Vec::new();
        }
        let is_rule = |line: &&Line| self.text.get(line.bytes.clone()).is_some_and(|it| it.trim() == "--");
        let signature = self.lines.iter().find(is_rule).map_or(u32::MAX, |line| line.number);
        let mut told: BTreeSet<u32> = problems.iter().map(|problem| problem.line).collect();
        let all = talk.iter().map(|it| (it, false)).chain(asides.iter().map(|it| (it, true)));
        let all = all.filter(|(it, _)| it.r#as == PassedOverAs::Chatter && it.line < signature);
        let mut warnings = Vec::new();
        for (weighed, (passed, is_aside)) in all.enumerate() {
            let span = Span { line: passed.line, column: passed.column, length: passed.length };
            let is_unweighed = weighed >= MOST_WEIGHED;
            if is_unweighed && is_aside || told.contains(&span.line) {
                continue;
            }
            if is_unweighed || self.is_doubtful(&passed.text, span, is_aside) {
                told.insert(span.line);
                warnings.push(ProblemCode::Story.warning(span, Saying::Story.say(self.language)));
                if is_unweighed {
                    break;
                }
            }
        }
        warnings
    }

    fn is_doubtful(&self, typed: &str, span: Span, is_aside: bool) -> bool {
        if let Some(comment) = typed.strip_prefix("//") {
            let mut words = lex(comment, &[], false).into_iter();
            return words.any(|line| is_reserved(Cursor::new(comment, &line.tokens, self.language)));
        }
        let lines = self.lines.iter().skip(self.lines.partition_point(|line| line.number < span.line));
        lines.take_while(|line| line.number == span.line).any(|line| {
            let mut start = Cursor::new(self.text, &line.tokens, self.language);
            start.advance(line.tokens.iter().take_while(|token| !token.span.overlaps(span)).count());
            let mut end = start;
            end.skip_to(&|word| !word.here().overlaps(span));
            let words = start.until(&end);
            match is_aside {
                _ if words.at_end() => false,
                true => self.may_order(words),
                false => words.rest().len() > MOST_WEIGHED || self.may_bear(words, end),
            }
        })
    }

    /// Whether a reason or a purpose may be an order of its own: "to pay for 2 frigates". Sums and hexes are not.
    fn may_order(&self, mut words: Cursor) -> bool {
        let vocabulary = self.vocabulary;
        if words.finds("=") || words.peek().is_some_and(|first| first.kind != Kind::Word) {
            return false;
        }
        if vocabulary.skip_bystander(&mut { words }) || words.sees(super::sums::ACCOUNTS) {
            return false;
        }
        words.advance(1);
        while !words.at_end() {
            let mut counted = words;
            counted.number();
            let is_plain =
                !words.typed().ends_with(char::is_numeric) || counted.position() > words.position();
            if counted.eat(V::MEASURES) || vocabulary.skip_bystander(&mut counted) {
                words = counted;
            } else if words.sees(V::VERBS) || (is_plain && self.is_piece(&words)) {
                return true;
            } else {
                words.advance(1);
            }
        }
        false
    }

    /// `after` is the rest of their line.
    fn may_bear(&self, words: Cursor, after: Cursor) -> bool {
        let opening = past_lead_ins(words);
        if opening.sees(FOOTERS) {
            return false;
        }
        let is_courtesy = words.sees(COURTESIES) || opening.sees(COURTESIES);
        let is_lead = words.end().back(1).sees(":") && !after.sees(")|(|- )|d|p");
        if (is_lead && self.presents(opening)) || self.presents(words) && words.finds("orders|заповеди*")
        {
            return false;
        }
        if !is_courtesy && (is_lead || (after.sees("?") && words.finds("мислиш|ли"))) {
            return true;
        }
        let is_for_rival = |mut word: Cursor| {
            word.eat("to|for|на|за")
                && !self.skip_author(&mut word)
                && self.vocabulary.skip_bystander(&mut word)
        };
        let mut word = if is_courtesy { words } else { opening };
        while !word.at_end() {
            if word.eat(IDIOMS) || self.skip_author(&mut word) || self.vocabulary.skip_bystander(&mut word) {
                continue;
            }
            let bears = || {
                let may_be_verb = word.position() <= opening.position() + 1;
                word.sees(BEARINGS)
                    || word.sees(NEGATIONS)
                    || eat_reservation(&mut { word })
                    || word.sees(V::VERBS)
                    || word.sees(V::HEADINGS)
                    || is_for_rival(word)
                    || is_count(word)
                    || match word_or_name(self.vocabulary, &mut { word }) {
                        Some((Term::Verb(_), _)) => may_be_verb,
                        Some((term @ Term::Word(_), _)) => {
                            !term.is_slight() && word.typed().chars().count() >= SHORTEST_THING
                        }
                        _ => false,
                    }
            };
            if self.is_piece(&word) || (!is_courtesy && bears()) {
                return true;
            }
            word.advance(1);
        }
        false
    }

    /// Whether something that is on the board, or could be, is named here.
    fn is_piece(&self, word: &Cursor) -> bool {
        let is_named = || self.vocabulary.names().iter().any(|name| word.sees(&fold(name)));
        self.vocabulary.is_game_word(word) || (word.typed().starts_with(char::is_uppercase) && is_named())
    }

    /// Whether the words do no more than introduce the orders: "Here are Rome's orders for turn 3".
    fn presents(&self, mut words: Cursor) -> bool {
        while [PRESENTING, HEADING_WORDS, V::HEADINGS].iter().any(|pattern| words.eat(pattern))
            || self.skip_author(&mut words)
            || words.digits().is_some()
        {}
        words.at_end()
    }

    fn skip_author(&self, words: &mut Cursor) -> bool {
        let author = fold(self.vocabulary.author());
        words.take(|token| author.split(' ').any(|word| word == token.text).then_some(())).is_some()
    }
}

fn is_reserved(mut words: Cursor) -> bool {
    words.skip_to(&|word| word.sees(NEGATIONS) || eat_reservation(&mut { *word }));
    !words.at_end()
}

/// Whether a number stands here that is no date and no time.
fn is_count(mut word: Cursor) -> bool {
    let is_dated = word.back(1).until(&word).sees(DATINGS)
        || word.back(2).until(&word).rest().iter().any(|token| matches!(token.kind, Kind::Number(_)));
    let is_times = word.sees("x2|x3|x4|х2|х3|х4");
    is_times
        || (word.number().is_some_and(|count| count <= LARGEST_COUNT) && !is_dated && !word.sees(TIME_UNITS))
}
