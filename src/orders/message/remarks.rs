//! Sentences about the game that order nothing: news, refusals and questions. Beside orders that stand, they are no
//! fault of the player's.

use super::chatter;
use super::reach::{RETRACTIONS, SUPPOSITIONS, eat_reservation, find_reservation};
use super::sections::{EARLIER, HEARSAY, LATER, MUSINGS, NOW};
use crate::orders::grammar::AnyGrammar;
use crate::text::vocabulary::{FULL_STOPS, LEAD_INS, NEGATIONS};
use crate::text::{Cursor, Kind, Token};

/// The verbs of a sentence that tells how things are.
const STATES: &str = "is|are|was|were|has|have|had|got|ive|hes|theyre|theres|there 's|that 's|it 's|he 's|isnt|arent|\
    wasnt|hasnt|havent|looks|look|seems|seem|sounds|feels|needs|need|keeps|sits|sit|lies|stands|owes|knows|know|\
    thinks|think|likes|hates|costs|took|lost|left|went|came|saw|see|noticed|could use|will be|never|always|\
    има|имат|имам|е|са|беше|бяха|изглежда|седи|стои|стоят";
/// With these it may be an order all the same: "F7 is to be fortified".
const INTENTIONS: &str = "is to|are to|is going|are going|have to|has to|need to|needs to|got to|will be|shall|\
    is now|are now|is getting|are getting|is mine|is ours";
const QUESTIONS: &str = "how|what|why|where|who|which|when|is|are|does|do i|do we|did|was|any|anyone|колко|как|\
    какво|защо|кой|кога|къде";
const PROHIBITIONS: &str = "dont|don t|do not|never|недей*";
const REASONS: &str = "since|because|as|seeing as|given|now that|with|понеже|тъй като|защото";
/// What foretells. The verbs after it are not the writer's.
const FORECASTS: &str = "i bet|i reckon|will|going to|gonna|sure to|about to|plan*|wants|want|likely|bound to|expect*|would|could|can|ще";
const DELIBERATIONS: &str = "after long|after a long|after much|after careful|after some|after due|after thinking|\
    after weeks|after months|after years|after days|after all|after a night|след дълго|след дълъг|след дълги";
/// All that a hurried greeting is made of, which runs into the order with no comma.
const HURRIES: &str = "hi|hey|yo|hello|gm|sorry|ok|so|at work|at lunch|on my phone|on my break|on the bus|on the train|\
    on mobile|on phone|in a rush|in a hurry|in a meeting|busy|cant get to my pc|not at my pc|away from my pc|cant talk|\
    cant write much|cant type much|cant type|no time|quick one|quick|short one|running late|rn|atm|right now|today|lol|\
    just|real quick|driving|travelling|traveling|at the airport|at the gym|on the tram|in class|from my phone|battery dying|\
    phone dying|low battery|short and sweet|keeping it short|im|от телефона съм|пиша от телефона|от телефона|ot telefona sam|ot telefona sum|ot telefona|\
    на работа съм|в автобуса съм|на път съм|бързам|набързо|здрасти|сори|накратко";
const REQUESTS: &str = "can you|could you|would you|can i get|can i have|could i get|could i have|may i have";
/// What points at the orders round it.
const POINTERS: &str = "that|this|these|those|the above|all of this|all that|which|това|тези";
const HESITATIONS: &str = "no|nah|nope|actually|wait|hmm|oops|не|абе|всъщност|чакай";
/// What takes back or changes the order before it, in a way that cannot be carried out.
const DISOWNINGS: &str = "would that|would this|not really|as if|i refused|i declined|let 's not|lets not|better not|\
    rather not|maybe not|changed my mind|i changed my mind|ive changed my mind|i take that back|i take it back|\
    double that|double it|halve that|yeah right|i said no|those are old|these are old|thats old|\
    on reflection|hold off on that|hold that|scrap that|delete that|remove that|undo|take that back|in your dreams|\
    bad idea|too risky|half that|make it double|other way round|the other way round|the opposite|размислих|задраскай|\
    изтрий|махни го|шега";
/// What, besides the words of any heading, introduces this turn's orders.
pub const PRESENTING: &str = "this|time|week|today|now|'s|is|they|these|it|you|goes|go|as follows|below|new|final|answer|real|\
    one|ones|short|quick|brief|move|moves|thing|things|two|three|four|just|a|few|from|me|do|i|what|ooc|ic|ps|p . s|note|gm|\
    updated|revised|corrected|monday|tuesday|wednesday|thursday|friday|saturday|sunday|\
    ето|ги|ми|този|днес|сега|новия|нови|новите|са|от|мен|eto|gi";
const LONGEST_PREFACE: usize = 30;
/// A shorter lead is a label, such as "OOC:".
const SHORTEST_LEAD: usize = 3;

pub fn past_lead_ins(mut words: Cursor) -> Cursor {
    while words.eat(LEAD_INS) {
        words.skip(",");
    }
    words
}

/// Whether a sentence in which no order was read was not meant as one.
pub fn is_remark(grammar: &dyn AnyGrammar, words: Cursor) -> bool {
    let opening = past_lead_ins(words);
    let is_question = opening.sees(QUESTIONS);
    if grammar.opens_order(&opening)
        || opening.sees(PROHIBITIONS)
        || (!is_question && words.finds(SUPPOSITIONS))
    {
        return false;
    }
    let mut verb = opening;
    verb.skip_to(&|place| place.sees(grammar.verbs()));
    let before_verb = opening.until(&verb);
    let is_elsewhen = [LATER, EARLIER, MUSINGS, HEARSAY].iter().any(|pattern| before_verb.finds(pattern));
    is_question
        || opening.sees("nothing|нищо")
        || (before_verb.finds(NEGATIONS) && !words.finds("but|so|instead|но"))
        || (is_elsewhen && !words.finds(NOW))
        || (verb.at_end() && (is_statement(words) || is_flourish(grammar, words)))
}

/// "Let Rome tremble" and "the forges of E7 roar".
fn is_flourish(grammar: &dyn AnyGrammar, mut words: Cursor) -> bool {
    let has_count = words.rest().iter().any(|token| matches!(token.kind, Kind::Number(_)));
    let is_wish = words.sees("let|may|long live|death to|woe to") && !words.finds("have|get|take");
    let has_stranger = words.eat("the")
        && words.rest().get(1).is_some_and(|of| of.text == "of")
        && !grammar.names_thing(&words);
    !has_count && (is_wish || has_stranger)
}

/// Whether a clause before an order only sounds like a condition: "After long debate", "Seasick but eager".
pub fn sets_scene(clause: Cursor) -> bool {
    let mut rest = clause;
    if !rest.eat(DELIBERATIONS) {
        rest.advance(2);
    }
    let is_contrast = clause.rest().get(1).is_some_and(|word| word.text == "but") && clause.rest().len() == 3;
    (is_contrast || clause.sees(DELIBERATIONS))
        && !clause.finds(NEGATIONS)
        && find_reservation(rest).is_none()
}

/// Whether another turn's order starts here, after this turn's: "…, and next turn attack F7".
pub fn turns_to_later(grammar: &dyn AnyGrammar, mut words: Cursor) -> bool {
    words.eat("but|но");
    words.eat("next turn|next round|tomorrow|later|следващия* ход|утре") && {
        let mut end = words;
        end.skip_to(&|place| place.sees(FULL_STOPS) || place.position() > words.position() + LONGEST_PREFACE);
        !words.at_break() && chatter::might_be_order(grammar, &words.until(&end), false)
    }
}

/// Whether a clause after an order only says how things stand or add up: "we have food to spare", "4 planets = 4 energy".
pub fn is_afterword(grammar: &dyn AnyGrammar, words: Cursor) -> bool {
    let is_counted = words.rest().iter().any(|token| token.text.contains(char::is_numeric));
    let is_aside = words.previous().is_some_and(|mark| mark.text == ",") && !words.finds(grammar.verbs());
    let is_sum =
        words.sees("total|leaves|leaving") || words.find("=").is_some_and(|sign| sign.rest().len() <= 3);
    is_aside && if is_counted { is_sum } else { words.rest().len() > SHORTEST_LEAD && is_statement(words) }
}

pub fn is_statement(words: Cursor) -> bool {
    let is_past = |token: &Token| token.text.len() > "need".len() && token.text.ends_with("ed");
    let tells = words.finds(STATES) || (words.rest().iter().any(is_past) && !words.finds("be"));
    tells && !words.finds(INTENTIONS)
}

/// Where the news or the refusal ends that leads up to an order, and where that order starts: "Rome is weak, so
/// attack F7", "I thought of a city, but I'll buy armies".
pub fn preface<'t>(grammar: &dyn AnyGrammar, start: Cursor<'t>) -> Option<(Cursor<'t>, Cursor<'t>)> {
    if grammar.opens_order(&start) || grammar.opens_order(&past_lead_ins(start)) {
        return None;
    }
    if let Some(order) = hurried(grammar, start).or_else(|| presented(grammar, start)) {
        return Some((order, order));
    }
    let mut end = start;
    for _ in 0..LONGEST_PREFACE {
        end.advance(1);
        if end.at_end() || end.sees(FULL_STOPS) || end.sees(";") {
            return None;
        }
        let mut next = end;
        if next.eat(",|-")
            && !chatter::might_be_order(grammar, &start.until(&end), false)
            && let Some(order) = presented(grammar, next)
        {
            return Some((order, order));
        }
        next = end;
        if (next.eat(",|-|:") | next.eat("so|therefore|but|instead|as|затова|така че|но"))
            && leads_to_order(grammar, start.until(&end), end, next)
        {
            next.eat(":");
            return Some((end, next));
        }
        if end.sees(":") {
            return None;
        }
    }
    None
}

/// Where the order starts after "My move:" or "New one here:", whose words could be part of one.
fn presented<'t>(grammar: &dyn AnyGrammar, mut words: Cursor<'t>) -> Option<Cursor<'t>> {
    words.eat("my move|my turn|my go|new one|new ones|new one here").then_some(())?;
    (words.eat(":") && grammar.opens_order(&words)).then_some(words)
}

/// Where the order starts that a hurried greeting runs into: "at work cant see the map just move…".
fn hurried<'t>(grammar: &dyn AnyGrammar, start: Cursor<'t>) -> Option<Cursor<'t>> {
    const MOST_UNKNOWN: usize = 6;
    let (mut end, mut unknown) = (start, 0);
    while end.eat(HURRIES) || (end.position() > start.position() && skip_byline(grammar, &mut end)) {}
    if end.position() > start.position() + 1 && end.back(1).sees("just") && !eat_reservation(&mut end.back(1))
    {
        return Some(end);
    }
    // One such word may open a remark as well as an order.
    let is_long = end.position() > start.position() + 1 && !start.until(&end).finds("sorry|so|just");
    while end.position() > start.position() {
        let order = past_lead_ins(end);
        let is_thing =
            end.position() > start.position() + 2 && grammar.is_game_word(&order) && !is_statement(order);
        if grammar.opens_order(&order) || is_thing {
            return (unknown == 0 || !end.back(1).sees("to|cant|i|we|you")).then_some(end);
        }
        let bears = (end.sees(NEGATIONS) && !end.sees("cant"))
            || end.sees(FORECASTS)
            || eat_reservation(&mut { end });
        if !is_long
            || bears
            || end.at_break()
            || unknown == MOST_UNKNOWN
            || grammar.names_thing(&end)
            || end.sees("he|she|they")
        {
            break;
        }
        end.take(|token| (token.kind == Kind::Word).then_some(()))?;
        unknown += 1;
    }
    None
}

/// Steps over the "it's Rome" of "hey it's Rome".
fn skip_byline(grammar: &dyn AnyGrammar, words: &mut Cursor) -> bool {
    let byline = |words: &mut Cursor| {
        (words.eat("its|it 's|this is") && grammar.names_thing(words)).then(|| grammar.skip_thing(words))?;
        words.eat("here");
        Some(())
    };
    words.attempt(byline).is_some()
}

fn leads_to_order(grammar: &dyn AnyGrammar, words: Cursor, mut joint: Cursor, next: Cursor) -> bool {
    joint.eat(",|-|:");
    let opening = past_lead_ins(next);
    let is_own = next.sees("i|ill|im|ive|we|let 's|lets|instead|ще|аз");
    let is_deed =
        opening.peek().is_some_and(|verb| verb.text.ends_with("ing") || next.sees("ill|let 's|lets|i will"));
    let opens = grammar.opens_order(&opening)
        || (joint.sees("so|but") && ((is_own && is_deed) || next.sees(":")))
        || (joint.sees("so|as") && joint_subject(grammar, opening));
    if !opens || words.finds(SUPPOSITIONS) || words.finds("maybe|perhaps|probably|might|or|може би|или")
    {
        return false;
    }
    let is_talk = !chatter::might_be_order(grammar, &words, false);
    let is_negated = words.finds(NEGATIONS);
    let is_theirs = words.finds(LATER) || words.finds(HEARSAY) || words.finds(MUSINGS);
    let is_decided = next.until(&opening).finds("this turn|today|now|for now|first|този ход|сега|първо");
    let is_news = || is_remark(grammar, words) || (words.sees(REASONS) && is_statement(words));
    if is_decided && (is_theirs || words.finds(EARLIER)) {
        true
    } else if joint.sees("but|instead|но") {
        let is_turned = is_own || joint.sees("instead") || (is_talk && is_negated);
        is_turned && !words.finds(LATER) && (is_talk || is_theirs || is_news())
    } else if is_theirs {
        false
    } else if joint.sees("so|therefore|затова|така че") {
        is_talk || is_news() || words.finds(FORECASTS)
    } else if is_negated {
        next.sees("just|просто") && (is_talk || is_news() || words.sees(PROHIBITIONS))
    } else if words.finds(FORECASTS) || find_reservation(words).is_some_and(|word| !word.sees("only")) {
        false
    } else if joint.sees("as") {
        !words.finds("as|such|same")
            && (is_talk || words.sees("the") && !words.finds(grammar.verbs()))
            && words.rest().len() > SHORTEST_LEAD
    } else {
        !is_talk && is_news()
    }
}

/// Whether somebody of the game acts here, as in "so the Marines attack".
fn joint_subject(grammar: &dyn AnyGrammar, mut words: Cursor) -> bool {
    let is_own = words.sees("my|our");
    words.eat("the|my|our");
    let mut end = words;
    end.skip_to(&Cursor::at_break);
    (is_own || grammar.is_game_word(&words)) && words.until(&end).finds(grammar.verbs())
}

/// "Could you buy me 2 armies?" asks for no answer, but "Can you attack from the sea?" does.
pub fn is_request(mut words: Cursor) -> bool {
    if words.sees("hi|hey|hello|dear")
        && let Some(comma) = words.find(",").filter(|comma| comma.position() <= words.position() + 3)
    {
        words = comma;
    }
    words.skip("hi|hey|please|gm|,|oh|and|also");
    words.sees(REQUESTS)
        && !words.finds("tell|check|confirm|explain|say|legally|even|really|actually|still")
        && (words.finds("me|please|pls|plz") || !words.sees("can you|would you"))
}

/// Whether a sentence says that the orders before it are another turn's or nobody's: "That was last turn's order".
pub fn points_away(mut words: Cursor) -> bool {
    let hesitates = words.sees(HESITATIONS);
    while words.eat(HESITATIONS) || words.eat("^|<|-|(|oh|ha|sorry|well|,") {}
    if words.sees(DISOWNINGS)
        || (hesitates && words.sees("leave it|keep it|leave them|keep them|better keep|better leave|too"))
    {
        return true;
    }
    if !words.eat(POINTERS) || !(words.eat("is|are|was|were|'s|е|са|беше|бяха") | words.eat("would be"))
    {
        return false;
    }
    if words.eat("what") {
        return words.finds("id|would|expects|wants|wanted|i sent|i posted|i wrote")
            || words.finds(HEARSAY)
            || words.finds(EARLIER);
    }
    words.skip("the|my|our|a|an|just|only|all|plan|order|orders|move|for|from|meant|план*|за|от|само");
    [LATER, EARLIER, MUSINGS].iter().any(|pattern| words.sees(pattern))
        || words.sees("old|стар*")
        || words.finds("not mine")
}

/// Whether a sentence under a pasted chat message speaks of that message: "found it, that's the one I meant".
pub fn recalls(words: Cursor) -> bool {
    const RECOLLECTIONS: &str =
        "old|sent|posted|pasted|wrote|was|before|meant|found|earlier|стар*|пратих|писах|беше";
    (words.finds(POINTERS) || words.finds("thats|it")) && words.finds(RECOLLECTIONS)
}

/// Whether a clause after an order is about somebody else, so that its "never" takes nothing back.
pub fn is_about_others(grammar: &dyn AnyGrammar, mut words: Cursor) -> bool {
    let is_long = words.rest().len() > SHORTEST_LEAD;
    let has_subject =
        words.eat("these|those|he|she|they|his|their") && !words.sees("is|are|were|arent|dont count");
    is_long
        && has_subject
        && !words.finds(grammar.verbs())
        && !words.finds(RETRACTIONS)
        && !words.finds("order*|yet")
}
