//! What `validateOrders` returns.

use serde_json::Value;

use super::message::Saying;
use super::{Budget, Mark, Marking};
use crate::base::limits;
use crate::prelude::*;
use crate::text::{Problem, Span};

#[apply(output)]
#[derive(Default)]
pub struct Validation {
    /// False when a problem is an error.
    pub ok: bool,
    /// The orders that will be carried out, as written.
    pub orders: Vec<Accepted>,
    pub problems: Vec<Problem>,
    pub budget: Budget,
    /// Text that was not taken for an order.
    pub passed_over: Vec<PassedOver>,
    /// What things cost this player after these orders, where that is not in the game's tables.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub prices: Vec<RealPrice>,
}

#[apply(output)]
pub struct RealPrice {
    /// The id of a technology or the like.
    pub subject: String,
    pub resource: &'static str,
    pub amount: u32,
}

#[apply(output)]
pub struct Accepted {
    pub line: u32,
    pub column: u32,
    /// Of the text that it was read from, which several orders may share.
    pub length: u32,
    /// The order in its one standard wording, which reads back as itself.
    pub reading: String,
    /// What to draw for it on the board.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub markings: Vec<Marking>,
    /// The same as loose text.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub marks: Vec<Mark>,
    /// The battle it would lead to as things stand, as `workBattle` takes it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub battle: Option<Value>,
    /// Who would fight that battle.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub players: Option<Opponents>,
}

/// The players of a battle, by their places in the state's `players`.
#[apply(output)]
#[derive(Copy)]
pub struct Opponents {
    /// Null where several attack together.
    pub attacker: Option<usize>,
    pub defender: usize,
}

#[apply(output)]
pub struct PassedOver {
    pub line: u32,
    pub column: u32,
    pub length: u32,
    pub text: String,
    pub r#as: PassedOverAs,
}

#[apply(ids)]
pub enum PassedOverAs {
    Chatter,
    Heading,
    Quote,
    StruckOut,
}

impl Accepted {
    pub fn new(span: Span, reading: String) -> Self {
        let Span { line, column, length } = span;
        let (markings, marks) = (Vec::new(), Vec::new());
        Self { line, column, length, reading, markings, marks, battle: None, players: None }
    }
}

impl Validation {
    /// Puts everything in the order of the text, and sets `ok`.
    pub(crate) fn settle(&mut self) {
        self.orders.sort_by_key(|order| (order.line, order.column));
        self.problems.sort_by_key(|problem| (problem.line, problem.column));
        self.problems.dedup();
        self.passed_over.sort_by_key(|passed| (passed.line, passed.column));
        self.ok = !self.problems.iter().any(Problem::is_error);
    }
}

/// Keeps the first problems, errors before warnings, and counts the rest in one more.
pub(crate) fn cap_problems(problems: &mut Vec<Problem>, language: Language) {
    if problems.len() <= limits::PROBLEMS {
        return;
    }
    problems.sort_by_key(|problem| problem.severity);
    let rest = problems.split_off(limits::PROBLEMS);
    problems.sort_by_key(|problem| (problem.line, problem.column));
    problems.extend(rest.first().map(|next| {
        let more =
            ProblemCode::MoreProblems.error(next.span(), Saying::MoreProblems(rest.len()).say(language));
        Problem { severity: next.severity, ..more }
    }));
}
