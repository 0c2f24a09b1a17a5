//! The working that players show: prices after an order, and lines of bookkeeping. It is passed over, with a
//! warning where it does not add up.

use super::clause::{Clause, Term};
use super::vocabulary::Vocabulary;
use super::words::Saying;
use crate::orders::{PassedOver, PassedOverAs};
use crate::prelude::*;
use crate::text::{Cursor, Kind, Line, Problem, Sieve, Span, shown_sum};

/// What opens a line of bookkeeping.
pub(super) const ACCOUNTS: &str = "have|i have|we have|ive got|i had|i start with|starting with|start|left|leaving|leaves|end of day|\
    end of turn|to start|to start with|to spend|stockpile|stockpiles|stocks|stores|reserves|on hand|new total|new balance|left over|funds|\
    that leaves|this leaves|which leaves|im left with|remaining|total|in total|sum|balance|stock|treasury|budget|\
    income|cost|costs|costing|that costs|it costs|this costs|spent|price|pay|плащам|харча|доход|имам|имах|имаме|стават|става|остават|\
    остава|ми остават|ми остава|остатък|общо|всичко общо|наличност|налични|ресурси|начало|струва|струват|цена|сметка|\
    разход|разходи|баланс";

static ACCOUNTING: Sieve = Sieve::of(&[ACCOUNTS]);

/// What may stand between an order and its price.
pub(super) const BEFORE_PRICE: &str = "for|at|@|=|-|:|->|at a cost of|paying|за|по|на цена|на цена от|срещу";

const SIGNS: &str = "+|-|=|/|:|->|x|х";

const PADDING: &str = "each|apiece|per|a|me|us|of|my|the|with|is|so|now|in all|in the bank|in the magazine|in stock|in reserve|in the treasury|minus|plus|for uniques|uniques|discount|\
    over|left over|to spare|\
    unit|units|ми|ни|по|на|всяка|всеки|броя|бр .|бр|единица|още";

/// After these, a figure is no total of the order.
const NO_TOTAL: &str =
    "at|@|each|apiece|per|left|leaving|leaves|remaining|have|-|-*|по|всяка|всеки|цена|остава*|имам";

/// More tokens than any sum has. It keeps the look ahead short.
const LONGEST: usize = 40;

/// A run of figures.
#[derive(Clone, Copy)]
struct Run<'t> {
    end: Cursor<'t>,
    numbers: u32,
    /// Whether an equals sign follows two numbers.
    is_equation: bool,
    has_price: bool,
    /// Whether it measures what the order itself could count.
    has_goods: bool,
    /// Whether such goods stand before any equals sign.
    opens_with_goods: bool,
    /// The number before the last unit of a price.
    total: Option<(u32, Span)>,
}

/// "-4" and the "x2" of "3x2" are words to the lexer.
fn eat_figure(cursor: &mut Cursor) -> Option<u32> {
    let digits = |text: &str| text.strip_prefix(['-', 'x', 'х'])?.parse().ok();
    cursor.number().or_else(|| cursor.take(|token| digits(&token.text)))
}

/// The longest run from `start` that is `wanted` and ends where a word of the order, or a break, can follow.
fn longest<'t, V: Vocabulary>(
    start: Cursor<'t>,
    prices: &str,
    joiners: &str,
    wanted: impl Fn(&Run<'t>) -> bool,
) -> Option<Run<'t>> {
    let mut run = Run {
        end: start,
        numbers: 0,
        is_equation: false,
        has_price: false,
        has_goods: false,
        opens_with_goods: false,
        total: None,
    };
    let (mut found, mut figure, mut has_equals) = (None, None, false);
    for _ in 0..LONGEST {
        let here = run.end;
        let is_sign = here.sees(SIGNS) || here.sees(joiners);
        if let Some(number) = eat_figure(&mut run.end) {
            run.numbers += 1;
            run.is_equation |= has_equals && run.numbers > 2;
            figure = Some((number, here.here()));
        } else if run.end.eat(prices) {
            (run.has_price, run.total) = (true, figure);
        } else if run.end.eat(V::MEASURES) {
            run.has_goods = true;
            run.opens_with_goods |= !has_equals;
        } else if [SIGNS, PADDING, ACCOUNTS, joiners].iter().any(|words| run.end.eat(words)) {
            has_equals |= here.sees("=");
        } else {
            break;
        }
        if !is_sign && run.numbers > 0 && wanted(&run) {
            found = Some(run);
        }
    }
    found
}

/// Steps over the working that stands here in a clause, if any does.
pub(super) fn pass_over<V: Vocabulary>(
    vocabulary: &V,
    cursor: &mut Cursor,
    clause: &mut Clause<V::Word>,
) -> bool {
    let has_figure = |token: &crate::text::Token| {
        token.text.trim_start_matches(['-', 'x', 'х']).starts_with(|first: char| first.is_ascii_digit())
    };
    let may_follow = cursor.rest().iter().take(NEAR).any(has_figure);
    let end = match clause.all(|piece| piece.is_slight()) {
        _ if !may_follow => None,
        true => bookkeeping(vocabulary, cursor),
        // "It costs 3 yen to buy food" is no order with a price.
        false if clause.all(|piece| piece.is_slight() || piece.term == Term::It) => None,
        false => price(vocabulary, cursor, clause)
            .or_else(|| total(cursor, clause))
            .or_else(|| deduction(vocabulary, cursor, clause)),
    };
    end.map(|end| clause.pass_over(cursor, end)).is_some()
}

/// A sum's first figure is among so many tokens.
const NEAR: usize = 6;

/// Where the "-6" or ": -12 minerals" ends that a ledger sets against an order.
fn deduction<'t, V: Vocabulary>(
    vocabulary: &V,
    cursor: &Cursor<'t>,
    clause: &mut Clause<V::Word>,
) -> Option<Cursor<'t>> {
    let mut end = *cursor;
    let is_set_off = end.eat(":|=|(|[");
    let figure = end.here();
    let shown = end.take(|token| token.text.strip_prefix('-')?.parse().ok())?;
    let prices = vocabulary.prices(clause);
    let is_price = end.eat(prices) || !end.eat(V::MEASURES);
    if cursor.sees("(|[") {
        end.eat(")|]");
    }
    let is_due = end.at_break() && (!prices.is_empty() || (is_set_off && clause.has_number()));
    if is_due && is_price && !prices.is_empty() {
        clause.shown_price = Some((shown, figure));
    }
    is_due.then_some(end)
}

/// Where the total of "3 food + 2 energy = 5" ends.
fn total<'t, W: super::Word>(cursor: &Cursor<'t>, clause: &mut Clause<W>) -> Option<Cursor<'t>> {
    let mut end = *cursor;
    let shown = end.eat("=").then(|| end.digits())??;
    end.eat("total|in total|in all");
    let terms: Vec<u64> = clause.pieces.iter().filter_map(|piece| piece.number()).map(u64::from).collect();
    let is_sum =
        clause.has_plus && terms.len() > 1 && clause.pieces.last()?.number().is_none() && end.at_break();
    let sum = terms.iter().sum();
    if is_sum && sum != u64::from(shown) {
        clause.warnings.push(wrong_price((shown, end.span_since(cursor)), sum, cursor.language));
    }
    is_sum.then_some(end)
}

/// Where "for 4 yen", "x 3 = 6 credits" or "(8 - 2 = 6 left)" ends.
fn price<'t, V: Vocabulary>(
    vocabulary: &V,
    cursor: &Cursor<'t>,
    clause: &mut Clause<V::Word>,
) -> Option<Cursor<'t>> {
    let mut start = *cursor;
    let run = if start.eat("(") {
        let is_working = |run: &Run| {
            let explains = run.is_equation || run.has_price || start.until(&run.end).finds(ACCOUNTS);
            explains && run.end.sees(")")
        };
        let mut run = longest::<V>(start, vocabulary.prices(clause), ",|;|&|and|for|и|за", is_working)?;
        run.end.advance(1);
        run
    } else {
        let is_factor = start.peek()?.text.starts_with(['x', 'х']) && clause.has_number();
        let is_introduced =
            start.eat(BEFORE_PRICE) || (ACCOUNTING.admits(cursor) && start.sees(ACCOUNTS)) || is_factor;
        let mut after_figure = start;
        if !is_introduced && (after_figure.digits().is_none() || !after_figure.sees("+|-|x|х")) {
            return None;
        }
        // In "frigate: 2 x 1 = 2 yen" the first factor may be the order's own count.
        let may_count = !clause.has_number() && !is_factor && clause.has(|_| true);
        let is_working = |run: &Run| {
            let words = start.until(&run.end);
            let is_price = is_introduced && run.has_price && !run.has_goods;
            let is_over =
                run.end.at_break() || matches!(vocabulary.read_word(&mut { run.end }), Some(Term::Link(_)));
            let is_counting = may_count && words.finds("x*|х*");
            let ends_in_number = run.end.previous().is_some_and(|last| matches!(last.kind, Kind::Number(_)));
            let is_open = ends_in_number && !run.is_equation && !words.finds(ACCOUNTS);
            // After a comma comes another order, unless an "and" closes the list.
            let ends_working =
                run.is_equation && (run.end.at_end() || run.end.sees(".")) && start.back(1).sees(":");
            let is_list = !words.finds(",") || words.finds("and|и") || ends_working;
            (is_price || (run.is_equation && !run.opens_with_goods))
                && is_over
                && is_list
                && !is_counting
                && !is_open
        };
        longest::<V>(start, vocabulary.prices(clause), ",|and|и", is_working)?
    };
    if !cursor.until(&run.end).finds(NO_TOTAL) {
        clause.shown_price = run.total.or(clause.shown_price);
    }
    Some(run.end)
}

/// Where "I have 5 yen and 1 metal", "Minerals: 94 - 10 = 84" or "5 + 3 - 4 = 4" ends.
pub(super) fn bookkeeping<'t, V: Vocabulary>(vocabulary: &V, cursor: &Cursor<'t>) -> Option<Cursor<'t>> {
    let mut start = *cursor;
    let is_opened = ACCOUNTING.admits(cursor) && start.eat(ACCOUNTS);
    // In a game where "left" is a side, "left 2" is an order.
    if is_opened
        && matches!(vocabulary.read_word(&mut { *cursor }), Some(Term::Word(_)))
        && cursor.sees("left")
    {
        return None;
    }
    let is_balance = !is_opened && start.eat(V::MEASURES);
    if !is_opened && !is_balance && !matches!(start.peek()?.kind, Kind::Number(_)) {
        return None;
    }
    let is_account = |run: &Run| {
        let words = start.until(&run.end);
        let is_arithmetic = run.is_equation && !run.opens_with_goods && !(is_balance && words.finds("x*|х*"));
        let is_left = run.has_goods
            && !is_balance
            && run.end.previous().is_some_and(|last| ["left", "total", "all"].contains(&&*last.text));
        (is_opened || is_arithmetic || is_left) && run.end.at_break()
    };
    longest::<V>(start, "", if is_opened { ",|&|and|и" } else { "" }, is_account).map(|run| run.end)
}

/// A warning for each equation that does not hold, in what was passed over or stands in brackets.
pub(super) fn check(
    text: &str,
    lines: &[Line],
    passed_over: &[PassedOver],
    language: Language,
) -> Vec<Problem> {
    let mut shown: Vec<(Span, &str)> = Vec::new();
    for PassedOver { line, column, length, text, r#as } in passed_over {
        if *r#as == PassedOverAs::Chatter {
            shown.push((Span { line: *line, column: *column, length: *length }, text));
        }
    }
    let is_own =
        |line: &&Line| line.tokens.first().is_some_and(|first| first.quote_depth == 0 && !first.struck);
    let has_equation = |line: &&Line| text.get(line.bytes.clone()).is_some_and(|typed| typed.contains('='));
    for line in lines.iter().filter(is_own).filter(has_equation) {
        let (typed, mut column) = (text.get(line.bytes.clone()).unwrap_or_default(), 1);
        for (at, character) in typed.char_indices() {
            if let Some(sum) = typed.get(at..).and_then(|rest| rest.get(..shown_sum(rest)?)) {
                shown.push((Span { line: line.number, column, length: sum.chars().count() as u32 }, sum));
            }
            column += character.len_utf16() as u32;
        }
    }
    let warning = |(span, sum): (Span, &str)| {
        let (right, shown) = super::arithmetic::mistake(sum)?;
        Some(ProblemCode::WrongSum.warning(span, Saying::WrongSum { right, shown }.say(language)))
    };
    shown.into_iter().filter_map(warning).collect()
}

/// The warning that the price which a player wrote is not what the order `costs`.
pub fn wrong_price((shown, span): (u32, Span), costs: u64, language: Language) -> Problem {
    let (right, shown) = (i64::try_from(costs).unwrap_or(i64::MAX), shown.into());
    ProblemCode::WrongSum.warning(span, Saying::WrongSum { right, shown }.say(language))
}
