//! The words whose meaning depends on their neighbours. Above all, whether a hex is where units are or where they go.

use super::shape::{Shape, is_place, is_units, telling};
use super::vocabulary::{CREDITS, PARTICIPLES, Verb, Word};
use super::{Clause, Lexicon, Piece};
use crate::games::hive::battle::text::CAPITOL;
use crate::games::hive::campaign::map::Spot;
use crate::games::hive::campaign::order::{Aim, Sort};
use crate::games::hive::tables::Unit;
use crate::orders::forms::{Link, Opening, Stuck, Term, Vocabulary, harmless_rest};
use crate::prelude::*;
use crate::text::{Cursor, Kind, Sieve};
use crate::turns::PlayerId;

const JOINERS: [&str; 9] = [",", "and", "&", "+", "plus", "then", "-", "(", "["];
pub const LISTING: &str = ",|and|&|+|plus|/|(|[";

/// What a move is for, once it has its target. The hexes that these go on to name are no part of it.
const PURPOSES: &str = "to threaten|to guard|to protect|to defend|to cover|to block|to watch|to prepare|to screen|to face|\
    to hold|to flank|to surround|to reinforce|to support|to help|to join|to stop|to keep|ready for|ready to|in preparation";

/// They hold a word of an order, and say nothing.
const IDLE_WORDS: &str = "from my treasury|from the treasury|from our treasury|out of my treasury|from my coffers|\
    from our coffers|i owe them|i owe him|i owe|we owe them|i promised them|i promised him|i promised|to the navy|\
    to my navy|to my forces|where it is|with my savings|in those hexes|in those two hexes|in both hexes|\
    in those three hexes|'s way|on guard|as a garrison";
static IDLE: Sieve = Sieve::of(&[IDLE_WORDS]);
const SIDES: &str = "sides|directions|fronts";
/// In tokens.
const SHORT_HEADING: usize = 3;

pub fn scan(lexicon: &Lexicon, cursor: &mut Cursor, clause: &mut Clause) -> Result<(), Stuck> {
    // The word that joins two parts is kept as a filler, since it tells a list from a path.
    if let Some(joiner) = cursor.previous().filter(|token| JOINERS.contains(&&*token.text)) {
        clause.pieces.push(Piece {
            typed: joiner.text.clone(),
            is_lent: false,
            ..Piece::lent(Term::Filler, clause.link, joiner.span)
        });
    }
    // "Towns:" and "Into G7:" head the lines below as if they had their verbs.
    if cursor.position() == 0
        && cursor.rest().last().is_some_and(|last| last.text == ":")
        && cursor.rest().len() <= SHORT_HEADING
    {
        let mut title = *cursor;
        title.eat("new");
        let verb = match lexicon.dictionary.read(&mut title) {
            Some(Term::Word(Word::Building(_))) => Some(Verb::Make),
            Some(Term::Link(Link::To)) => Some(Verb::Move(Aim::Go)),
            _ => None,
        };
        clause.pieces.extend(verb.map(|verb| Piece::lent(Term::Verb(verb), Link::Object, cursor.here())));
    }
    let (start, mut end) = (*cursor, *cursor);
    if clause.pieces.is_empty()
        && let Some(hex) = split_stack(lexicon, &mut end)
    {
        *cursor = end;
        clause.push(Term::Word(Word::Label(hex)), &start, cursor);
        return Ok(());
    }
    // A nation may be called anything, so its name comes before these readings.
    let name_here = || {
        let mut end = start;
        (lexicon.read_name(&mut end), end.position())
    };
    if let Some(nation) = clause.pieces.last().and_then(|last| last.names.first())
        && end.attempt(|end| (end.eat("'s") && end.eat(CAPITOL)).then_some(())).is_some()
    {
        let capitol = lexicon.world.nation(PlayerId(*nation as u8)).capitol;
        clause.pieces.pop();
        *cursor = end;
        push_hex(lexicon, capitol, Vec::new(), &start, cursor, clause);
    } else if sees_hex(cursor) || cursor.sees(CAPITOL) {
        let (names, name_end) = name_here();
        match read_hex(lexicon, &mut end, clause) {
            Ok(Some(hex)) if name_end <= end.position() => {
                *cursor = end;
                push_hex(lexicon, hex, names, &start, cursor, clause);
            }
            Ok(None) => cursor
                .attempt(|cursor| lexicon.dictionary.read(cursor))
                .into_iter()
                .for_each(|count| clause.push(count, &start, cursor)),
            Err(stuck) if names.is_empty() => return Err(stuck),
            _ => {}
        }
    } else if let Some(term) = special_word(lexicon, &mut end, clause)
        && name_here().0.is_empty()
    {
        *cursor = end;
        clause.push(term, &start, cursor);
    } else if let Some(end) = aside(lexicon, start, clause) {
        clause.pass_over(cursor, end);
    }
    Ok(())
}

/// The hex of "split the D6 stack," or "split the armies in D6:", which heads the moves after it.
fn split_stack(lexicon: &Lexicon, cursor: &mut Cursor) -> Option<Spot> {
    cursor.attempt(|words| {
        words.eat("split|split up|divide|splitting").then_some(())?;
        let mut hex = None;
        while !words.sees(",|:|-") {
            match lexicon.read_word(words)? {
                Term::Word(Word::Hex(spot)) if hex.is_none() => hex = Some(spot),
                Term::Word(Word::Units(_)) | Term::Number(_) | Term::Filler | Term::Link(Link::On) => {}
                _ => return None,
            }
        }
        hex
    })
}

/// Steps over "Rome's 2 destroyers in", before the hex that an order is aimed at.
fn skip_enemy(lexicon: &Lexicon, words: &mut Cursor) -> Option<()> {
    lexicon.nations.read(words).into_iter().find(|nation| *nation != lexicon.player)?;
    words.eat("'s");
    words.number();
    let is_force = matches!(lexicon.dictionary.read(words)?, Term::Word(Word::Units(_)));
    (is_force && words.eat("at|in|on") && sees_hex(words)).then_some(())
}

/// Whether the word has the shape of a hex's name.
pub fn sees_hex(cursor: &Cursor) -> bool {
    cursor.peek().is_some_and(|token| {
        let digits = token.text.trim_start_matches(|c: char| c.is_ascii_lowercase());
        let letters = token.text.len() - digits.len();
        (1..=2).contains(&letters) && !digits.is_empty() && digits.bytes().all(|c| c.is_ascii_digit())
    })
}

fn read_hex(lexicon: &Lexicon, cursor: &mut Cursor, clause: &Clause) -> Result<Option<Spot>, Stuck> {
    if sees_hex(cursor) {
        // "X3" is a hex, but in "armies x3" a count, unless something is being moved from it.
        let is_count = cursor.typed().starts_with('x')
            && clause.pieces.last().is_some_and(|last| !last.is_slight() && !last.is("attack|hold"));
        let near = |hex: Spot| hex.within(1).iter().any(|hex| lexicon.world.owns(lexicon.player, *hex));
        let hex = cursor.peek().and_then(|token| Spot::parse(&token.text));
        if is_count && !hex.is_some_and(near) {
            return Ok(None);
        }
        let hex =
            hex.ok_or_else(|| ProblemCode::NoSuchHex.error(cursor.here(), Spot::unknown(cursor.typed())))?;
        cursor.advance(1);
        return Ok(Some(hex));
    }

    if clause.closes_with("their|his|her|enemy") {
        return Err(Stuck::Unknown);
    }
    cursor.eat(CAPITOL);
    cursor.eat("city");
    let of_nation =
        |cursor: &mut Cursor| if cursor.eat("of") { lexicon.nations.read(cursor).pop() } else { None };
    Ok(Some(lexicon.world.nation(cursor.attempt(of_nation).unwrap_or(lexicon.player)).capitol))
}

fn push_hex(
    lexicon: &Lexicon,
    hex: Spot,
    names: Vec<usize>,
    start: &Cursor,
    end: &Cursor,
    clause: &mut Clause,
) {
    let mut next = *end;
    let is_alone = start.position() == 0 && end.at_end();
    let is_label = is_alone || end.sees(":") || next.eat("-") && !sees_hex(&next) && !next.sees(CAPITOL);
    clause.link = link(lexicon, clause, end);
    clause.push_named(
        Term::Word(if is_label { Word::Label(hex) } else { Word::Hex(hex) }),
        names,
        start,
        end,
    );
}

/// What a hex is for, by the words before it and those `after`. Where they do not say, the form decides.
fn link(lexicon: &Lexicon, clause: &Clause, after: &Cursor) -> Link {
    let is_anchor =
        |piece: &Piece| is_place(piece) || is_units(piece) || matches!(piece.term, Term::Verb(_) | Term::It);
    let (earlier, since) =
        clause.pieces.split_at(clause.pieces.iter().rposition(is_anchor).map_or(0, |at| at + 1));
    let mut links = since
        .split(|piece| !matches!(piece.term, Term::Link(_)))
        .filter_map(<[Piece]>::last)
        .rev()
        .map(|piece| piece.link);
    let follows_verb =
        earlier.last().is_some_and(|last| matches!(last.term, Term::Verb(verb) if verb.takes_target()));
    let mut next = *after;
    next.eat("to|into|onto|->|>|-");
    let starts_path = || (sees_hex(&next) || next.sees(CAPITOL)) && !clause.any(is_place);
    let describes_units = || {
        matches!(lexicon.dictionary.read(&mut { *after }), Some(Term::Word(Word::Units(_))))
            || after.sees("'s")
    };
    match (links.next(), earlier.last().filter(|last| is_place(last))) {
        (Some(Link::On), Some(_)) if clause.says("throw|throws|throwing|hurl") => Link::To,
        // "From my base at E7".
        (Some(Link::On), _) => links.next().unwrap_or(if follows_verb { Link::To } else { Link::On }),
        (Some(link), _) => link,
        (None, Some(before)) if since.iter().any(|piece| piece.is(LISTING)) => before.link,
        (None, Some(before)) if before.link == Link::To && clause.verb().is_some_and(Verb::takes_target) => {
            Link::From
        }
        (None, Some(_)) => Link::To,
        _ if follows_verb && !describes_units() && !(starts_path() && next.position() > after.position()) => {
            Link::To
        }
        _ if starts_path() => Link::From,
        _ if earlier.is_empty() && after.sees("with") => Link::To,
        _ if clause.verb().is_some() => Link::Object,
        _ => Link::Subject,
    }
}

/// "Built" after what is to be built, the letter of "3a", "turn it into" and "another at".
fn special_word(lexicon: &Lexicon, cursor: &mut Cursor, clause: &Clause) -> Option<Term<Word>> {
    const LETTERS: [(&str, Unit); 4] =
        [("a", Unit::Army), ("c", Unit::Cavalry), ("d", Unit::Destroyer), ("t", Unit::Transport)];
    let (last, next) = (cursor.previous(), cursor.peek()?);
    if next.kind != Kind::Word {
        return None;
    }

    if last.is_some_and(|last| matches!(last.kind, Kind::Number(_)) && last.bytes.end == next.bytes.start) {
        let unit = cursor.choose(&LETTERS)?;
        // "5c" is credits, except among other such letters or before a hex.
        let is_spelt = |piece: &Piece| {
            matches!(piece.word(), Some(Word::Units(_) | Word::Building(_))) && piece.typed.len() > 1
        };
        let is_cavalry = || !clause.any(is_spelt) && (sees_hex(cursor) || cursor.sees("at|in|@"));
        return (unit != Unit::Cavalry || is_cavalry()).then_some(Term::Word(Word::Units(Sort::Only(unit))));
    }
    if cursor.eat("order") {
        return (!cursor.sees(":")).then_some(Term::Verb(Verb::Get));
    }
    if cursor.sees("down on|down at|down in") && clause.verb() == Some(Verb::Put) {
        cursor.advance(2);
        return Some(Term::Link(Link::On));
    }
    if cursor.eat("too|ot") {
        return sees_hex(cursor).then_some(Term::Link(Link::To));
    }
    if cursor.eat("turn") {
        let mut end = *cursor;
        end.skip_to(&Cursor::at_break);
        if cursor.until(&end).finds("over to") {
            return Some(Term::Verb(Verb::Give));
        }
        return (sees_hex(cursor) || cursor.sees("it|them|my|our|the|that"))
            .then_some(Term::Verb(Verb::Upgrade));
    }
    let Some(subject) = telling(clause).next_back() else {
        if cursor.eat("air support|air cover") {
            return (!cursor.at_break() && !cursor.sees("from")).then_some(Term::Verb(Verb::Support));
        }
        if lexicon.them.is_some() && clause.opening != Opening::Sentence && cursor.eat("moved|sent") {
            return Some(Term::Verb(Verb::Move(Aim::Go)));
        }
        let repeats =
            lexicon.has_built && cursor.eat("another|another one|one|one more") && cursor.sees("at|in|on");
        return repeats.then_some(Term::Same);
    };
    if !matches!(clause.verb(), None | Some(Verb::Get))
        || matches!(subject.term, Term::Name | Term::Number(_))
    {
        return None;
    }
    if cursor.eat("leave|leaves|depart|departs") {
        return (sees_hex(cursor) || cursor.sees("the|my|our|from")).then_some(Term::Link(Link::From));
    }
    let verb = cursor.choose(&PARTICIPLES)?;
    (!cursor.sees(Unit::Transport.row().words)).then_some(Term::Verb(verb))
}

/// Where words end that change nothing: "(Rome)", "from two sides", a purpose, or a sum such as "-4" or "= 9 in all".
fn aside<'t>(lexicon: &Lexicon, mut words: Cursor<'t>, clause: &Clause) -> Option<Cursor<'t>> {
    let Some(last) = telling(clause).next_back() else {
        if words.eat("navy :|fleet :|air :|ships :|units :|troops :|forces :") {
            return (!words.at_end()).then_some(words);
        }
        if words.eat("garrison included|garrison and all") {
            return Some(words);
        }
        let is_balance =
            words.digits().is_some() && words.eat("left|total|in total|in all|to spare|to spend");
        return ((is_balance || words.eat("all in")) && words.at_break()).then_some(words);
    };
    if words.eat("(") {
        let is_note = match words.digits() {
            Some(_) => clause.verb() == Some(Verb::Make) && clause.has_number() && is_units(last),
            None => is_place(last) && !lexicon.read_name(&mut words).is_empty(),
        };
        return (is_note && words.eat(")")).then_some(words);
    }
    let is_aimed = clause.link == Link::To || matches!(last.term, Term::Verb(verb) if verb.takes_target());
    if (is_aimed && words.attempt(|words| skip_enemy(lexicon, words)).is_some())
        || (IDLE.admits(&words) && words.eat(IDLE_WORDS))
    {
        return Some(words);
    }
    if words.eat("from") {
        return ((words.number().is_some() || words.eat("both|all")) && words.eat(SIDES)).then_some(words);
    }
    if !is_place(last) {
        return None;
    }
    if words.eat("@|=") || (words.rest().len() == 2 && words.eat(":")) {
        let is_sum = clause.has_number() && words.digits().is_some() && !words.sees(CREDITS);
        return if is_sum { harmless_rest(words, |word| sees_hex(word) || word.sees("%")) } else { None };
    }
    let names_units = |word: &Cursor| word.sees("with|using") || { *word }.number().is_some();
    let may_name_hex = words.eat(PURPOSES);
    let is_purpose = may_name_hex
        || words.eat("to")
            && lexicon.read_name(&mut { words }).is_empty()
            && matches!(lexicon.dictionary.read(&mut words), Some(Term::Verb(_)));
    if !is_purpose {
        return None;
    }
    let shape = Shape::of(clause);
    let is_complete = shape.has_target && shape.has_units && (shape.places > 1 || may_name_hex)
        || shape.verb == Some(Verb::Make) && shape.has_thing();
    if is_complete {
        harmless_rest(words, |word| names_units(word) || !may_name_hex && sees_hex(word))
    } else {
        None
    }
}
