//! Words that no dictionary has, in the few places where they cannot change an order: "6 *fearless* armies",
//! "4 armies *slip* from G7", "our *gallant sailors* take…", "…for *the war effort*".

use super::asides::end_of_talk;
use super::clause::{Clause, Link, Piece, Term};
use super::common::SERVANTS;
use super::scan::word_or_name;
use super::vocabulary::Vocabulary;
use super::words::Saying;
use crate::orders::message::eat_reservation;
use crate::prelude::*;
use crate::text::vocabulary::{CONDITIONS, NEGATIONS};
use crate::text::{Cursor, Kind, Token, edit_distance, excerpt};

/// These make a wish, a report, a plan or another number of an order, so they are never passed over.
const HEDGES: &str = "could|would|can|may|was|were|had|has|been|want*|wish*|need*|think*|thought|say|says|said|tell*|\
    told|ask*|suggest*|advis*|recommend*|propos*|urge*|insist*|plan|plans|planning|idea*|option*|consider*|wonder*|\
    tempt*|able|about|intend*|dream*|rumo*|pretend*|feign*|fake*|bluff*|joke|enough|future|someday|soon|next|previous*|\
    turn|turns|ago|already|earlier|resort|backup|fallback|alternative*|example|pending|awaiting|subject|barring|\
    excluding|minus|without|half|few|fewer|less|couple|several|dozen*|hundred*|thousand*|million*|lot|lots|many|far|double|triple|\
    hostile|allied|ally|allies|friend|opponent*|rival*|neighbo*|dead|lost|went|came|fled|fell|took|got|sent|built|\
    stop|undo|halt|recall|reverse|withhold|delay|postpone|suspend|pause|prevent|beware|watch|note|\
    bought|gave|rode|ran|died|former|old|first|second|third";

/// What opens a remark by itself.
const OPENERS: &str = "like|while|whilst|so|as|per";

/// After these, unknown words name the player's own servants.
const OWNERS: &str =
    "my|our|royal|imperial|general|admiral|captain|marshal|commander|lord|queen|king|emperor|crown";

const SMALL_NUMBERS: [&str; 9] = ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
/// A word after a larger number might be more of it.
const LARGEST_WHOLE_WORD: u32 = 19;
const MOST_WORDS: usize = 3;

/// Steps over the talk that starts with the unknown word here. A word within the order, or a deed joined to it by
/// "and", could have been meant to count, and gets a warning.
pub(super) fn pass_over<V: Vocabulary>(
    vocabulary: &V,
    cursor: &mut Cursor,
    clause: &mut Clause<V::Word>,
) -> bool {
    // What stands in quotation marks is a name.
    if cursor.peek().is_none_or(|token| token.phrase > 0) {
        return false;
    }
    let ornament = ornament(vocabulary, cursor, clause);
    let Some(end) = ornament.or_else(|| remark(vocabulary, cursor, clause)) else { return false };
    if ornament.is_some() || cursor.back(1).sees("and") {
        let message = Saying::Ignored(&excerpt(end.typed_since(cursor))).say(cursor.language);
        clause.warnings.push(ProblemCode::Story.warning(end.span_since(cursor), message));
    }
    clause.pass_over(cursor, end);
    true
}

/// A few words between two parts of an order.
fn ornament<'t, V: Vocabulary>(
    vocabulary: &V,
    cursor: &Cursor<'t>,
    clause: &Clause<V::Word>,
) -> Option<Cursor<'t>> {
    let (last, mut end) = (clause.pieces.last()?, *cursor);
    let mut next = None;
    for _ in 0..MOST_WORDS {
        let token = end.peek().filter(|token| token.kind == Kind::Word && !end.at_break())?;
        let may_count = SMALL_NUMBERS.iter().any(|number| edit_distance(&token.text, number) <= 1);
        if may_count || token.text.ends_with("ed") || is_hedge(&end) || vocabulary.is_game_word(&end) {
            return None;
        }
        end.advance(1);
        next = word_or_name(vocabulary, &mut { end });
        if next.is_some() {
            break;
        }
    }
    let is_owned =
        clause.pieces.iter().rev().take_while(|piece| piece.is_slight()).any(|piece| piece.is(OWNERS));
    let is_counted = last.is("a|an|the") || last.number().is_some_and(|count| count <= LARGEST_WHOLE_WORD);
    let fits = match next?.0 {
        Term::Word(word) => (is_owned || is_counted) && vocabulary.takes_adjectives(word),
        Term::Verb(_) => is_owned && clause.verb().is_none(),
        Term::Link(Link::From | Link::To | Link::Via) => {
            matches!(last.term, Term::Word(_) | Term::Verb(_)) && !is_counted
        }
        Term::Link(Link::On) => {
            last.link == Link::From && matches!(last.term, Term::Word(_)) && clause.verb().is_none()
        }
        Term::Filler if end.sees(SERVANTS) => is_owned || last.is("the"),
        _ => is_owned && end.eat("of|in") && !vocabulary.read_name(&mut { end }).is_empty(),
    };
    fits.then_some(end)
}

/// The rest of a clause, after "for", "as", "while" or an "and" that brings nothing of the game.
fn remark<'t, V: Vocabulary>(
    vocabulary: &V,
    cursor: &Cursor<'t>,
    clause: &Clause<V::Word>,
) -> Option<Cursor<'t>> {
    let is_telling = |piece: &&Piece<V::Word>| !piece.is_slight() && !piece.is("a|an");
    let mut since = clause.pieces.iter().rev().take_while(|piece| !is_telling(piece));
    let follows_and = cursor.previous()?.text == "and";
    let is_purpose =
        cursor.previous()?.text == "to" && cursor.rest().get(1).is_some_and(|next| next.kind == Kind::Word);
    let is_opened = is_purpose
        || cursor.sees(OPENERS)
        || since
            .any(|piece| piece.term == Term::Link(Link::For) || piece.typed.split(' ').next() == Some("as"));
    let follows_order = is_opened && clause.any(|piece| is_telling(&piece));
    if !follows_and && !follows_order {
        return None;
    }
    let end = end_of_talk(vocabulary, *cursor, Cursor::at_break)?;
    let words = cursor.until(&end);
    // One word after "and" may be a mistyped item of a list.
    let is_item = !follows_order && (words.rest().len() < 2 || words.finds(V::VERBS));
    // "For Iron Legoin" names something, however badly.
    let first = &cursor.peek()?.text;
    let is_like = |part: &str| first.len() > 3 && edit_distance(first, &part.to_lowercase()) <= 1;
    let is_near = |name: &str| name.split(' ').any(is_like);
    (!is_item && !words.finds(HEDGES) && !vocabulary.names().into_iter().any(is_near)).then_some(end)
}

/// Steps over an unknown word that the game can do without, and warns of it.
pub(super) fn ignore<V: Vocabulary>(
    vocabulary: &V,
    cursor: &mut Cursor,
    clause: &mut Clause<V::Word>,
) -> bool {
    const MOST_IGNORED: usize = 2;
    let is_plain = |token: &Token| {
        let may_count = SMALL_NUMBERS.iter().any(|number| edit_distance(&token.text, number) <= 1);
        token.text.chars().all(char::is_alphabetic) && !token.text.ends_with("ed") && !may_count
    };
    let ignored = clause.warnings.iter().filter(|warning| warning.is(ProblemCode::Unreadable)).count();
    let start = *cursor;
    if !cursor.peek().is_some_and(is_plain)
        || ignored >= MOST_IGNORED
        || !vocabulary.may_ignore(cursor, clause)
        || is_hedge(cursor)
        || eat_reservation(&mut { start })
    {
        return false;
    }
    let message = Saying::Ignored(&excerpt(cursor.typed())).say(cursor.language);
    clause.warnings.push(ProblemCode::Unreadable.warning(cursor.here(), message));
    cursor.advance(1);
    clause.push(Term::Filler, &start, cursor);
    true
}

pub(super) fn is_hedge(word: &Cursor) -> bool {
    word.sees(HEDGES) || word.sees(NEGATIONS) || word.sees(CONDITIONS)
}
