//! What a correction does to the orders before it.

use core::ops::Range;

use super::markers::{CANCELLATIONS, Marked, Marker, SCRAPS};
use super::parts::{Part, Sort, changes, is_list, likeness};
use crate::orders::grammar::AnyGrammar;
use crate::prelude::*;
use crate::text::vocabulary::{CONDITIONS, NEGATIONS};

const ADDITIONS: &str =
    "also|too|as well|forgot|one more|another|additionally|plus|още|също|забравих|освен това";
/// After "I mean", these correct nothing.
const EMPHASES: &str = "offence|offense|harm|disrespect|it|business|really|well|come on|seriously|war|fixed|fix*|enough|fine|ok|okay|plenty|fun|easy|safe|good|interesting|called|named|renamed|сериозно";

/// After "on second thought", these call an order off without naming it.
const RESTRAINTS: &str = "leave|keep|stay|stays|hold|wait|postpone|save|остави|оставям|стои|стоят";

/// An earlier order, by the look of it.
pub struct Statement {
    /// The index of its line, and its tokens there.
    pub line: usize,
    pub tokens: Range<usize>,
    pub parts: Vec<Part>,
    /// Whether the correction follows it on its line.
    pub adjoins: bool,
}

pub enum Verdict<'a> {
    /// It only sounded like a correction.
    Talk,
    /// One more order. `is_doubtful` if it does not say so.
    Addition { is_doubtful: bool },
    /// It takes that order back, or sets a condition on it.
    Cancels(&'a Statement),
    /// It takes back all of that order, and can mean no other.
    Withdraws(&'a Statement),
    /// These tokens of the order give way to those of the correction.
    Replaces(&'a Statement, Vec<(Range<usize>, Range<usize>)>),
    /// It may concern any of these.
    Unclear(Vec<&'a Statement>),
}

/// `new` are the correction's parts. `earlier` are the statements before it, the nearest last.
pub fn judge<'a>(
    grammar: &dyn AnyGrammar,
    marked: &Marked,
    new: &[Part],
    earlier: &'a [Statement],
) -> Verdict<'a> {
    let Marked { marker, words, .. } = *marked;
    let mut opening = words;
    opening.eat("only|just");
    let scraps = marked.start.until(&words).finds(SCRAPS);
    let redirects = new.first().is_some_and(|first| first.sort == Sort::Padding && first.tokens.len() > 1);
    let is_order = !redirects
        && (grammar.opens_order(&opening) || ((scraps || new.len() > 3) && words.finds(grammar.verbs())));
    let Some(old) = earlier.iter().max_by_key(|statement| likeness(new, &statement.parts)) else {
        return if is_order { Verdict::Addition { is_doubtful: false } } else { Verdict::Talk };
    };
    let alike = likeness(new, &old.parts);
    if words.sees(NEGATIONS)
        || words.sees(CANCELLATIONS)
        || (words.sees(CONDITIONS)
            && !words.sees("only|само|samo")
            && !(words.sees("once") && new.len() == 1))
    {
        let is_only = earlier.iter().filter(|other| likeness(new, &other.parts) == alike).count() == 1;
        let is_of_old =
            |part: &Part| part.sort == Sort::Padding || old.parts.iter().any(|it| it.is_akin(part));
        let is_whole = words.sees(CANCELLATIONS) && new.iter().skip(1).all(is_of_old) && !is_list(&old.parts);
        return match alike {
            0 => Verdict::Talk,
            _ if is_only && is_whole => Verdict::Withdraws(old),
            _ => Verdict::Cancels(old),
        };
    }
    if scraps && is_order {
        // "That" may be more than the order which the new one resembles.
        let since: Vec<&Statement> = earlier.iter().skip_while(|it| !core::ptr::eq(*it, old)).collect();
        if since.len() > 1 {
            return Verdict::Unclear(since);
        }
        let end = words.find("instead").unwrap_or(words.end()).position();
        return Verdict::Replaces(old, vec![(old.tokens.clone(), words.position()..end)]);
    }
    if words.finds(ADDITIONS) {
        return Verdict::Addition { is_doubtful: false };
    }
    let is_repeat = alike * 2 > new.iter().filter(|part| part.sort != Sort::Padding).count();
    if marker == Marker::Edit && is_order && !is_repeat && !words.finds("instead|вместо") {
        return Verdict::Addition { is_doubtful: marked.start.sees("edit*|едит|редакция") };
    }
    if !is_order && is_talk(marked, new) {
        return Verdict::Talk;
    }
    match replacement(marked, new, old, is_order) {
        Some(changes) => Verdict::Replaces(old, changes),
        None if marker == Marker::Faint && new.iter().all(|part| part.sort == Sort::Name) => Verdict::Talk,
        None => Verdict::Unclear(suspects(new, old, earlier, alike)),
    }
}

/// "Sorry, 2 days late again" and "EDIT: fixed a typo".
fn is_talk(marked: &Marked, new: &[Part]) -> bool {
    let count = |sort| new.iter().filter(|part| part.sort == sort).count();
    let values = new.iter().filter(|part| part.is_value()).count();
    match marked.marker {
        Marker::Faint if marked.words.finds("of my|of our|total|left|spent") => true,
        Marker::Faint | Marker::Edit => {
            values == 0 || (values == count(Sort::Count) && count(Sort::Other) > 1)
        }
        Marker::Turnabout => values == 0 && !marked.words.finds(RESTRAINTS),
        Marker::Retraction => values == 0 && (count(Sort::Other) != 1 || marked.words.sees(EMPHASES)),
    }
}

fn replacement(
    marked: &Marked,
    new: &[Part],
    old: &Statement,
    is_order: bool,
) -> Option<Vec<(Range<usize>, Range<usize>)>> {
    let all = marked.words.position()..marked.words.end().position();
    let is_sure = marked.marker == Marker::Retraction || marked.words.finds("instead");
    if let Some(changes) =
        changes(new, &old.parts, old.adjoins).filter(|changes| !is_order || is_sure || changes.len() == 1)
    {
        return Some(changes.iter().map(|(old, new)| (old.tokens.clone(), new.tokens.clone())).collect());
    }
    let (first, last) = (new.iter().find(|part| !is_order || part.sort != Sort::Padding)?, old.parts.last()?);
    if is_order {
        let has_same_verb = old.parts.iter().any(|part| part.is_akin(first));
        let end = new.iter().rfind(|part| part.sort != Sort::Padding)?.tokens.end;
        return (is_sure && has_same_verb).then(|| vec![(old.tokens.clone(), all.start..end)]);
    }
    // "Make that 3 food and 2 energy" gives all the amounts anew.
    let is_amount =
        |part: &Part| matches!(part.sort, Sort::Count | Sort::Thing) || is_list(core::slice::from_ref(part));
    if let Some(at) = old.parts.iter().position(|part| part.sort == Sort::Count)
        && first.sort == Sort::Count
        && is_list(new)
        && old.parts.iter().skip(at).chain(new).all(is_amount)
    {
        return Some(vec![(old.parts.get(at)?.tokens.start..last.tokens.end, all)]);
    }
    // "Buy 2, sorry, 3 armies at C4" and "move 3 armies, I mean 3 cavalry, to F6" go on from the words that they mend.
    let tails = [1, 2].into_iter().filter_map(|length| old.parts.get(old.parts.len().checked_sub(length)?..));
    let mut mended = tails.filter(|tail| tail.iter().zip(new).all(|(old, new)| old.sort == new.sort));
    let start = mended.next()?.first()?.tokens.start;
    (old.adjoins && old.parts.len() < new.len()).then(|| vec![(start..last.tokens.end, all)])
}

/// The likest order; and if none is like it at all, also the last that has a word of its sort.
fn suspects<'a>(
    new: &[Part],
    old: &'a Statement,
    earlier: &'a [Statement],
    alike: usize,
) -> Vec<&'a Statement> {
    let sort = new
        .iter()
        .find(|part| part.sort != Sort::Padding)
        .filter(|part| part.is_value())
        .map(|part| part.sort);
    let has_sort =
        |statement: &&Statement| alike == 0 && statement.parts.iter().any(|part| Some(part.sort) == sort);
    [old].into_iter().chain(earlier.iter().rfind(has_sort)).collect()
}
