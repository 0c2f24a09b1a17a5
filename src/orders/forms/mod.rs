//! One way to write a grammar.
//!
//! A game's [`Vocabulary`] says what its words mean. The scanner turns a clause into [`Piece`]s, each with the
//! preposition that governs it. The [`Form`]s of the clause's verb then take their parts from [`Slots`] by what they
//! are, in whatever order they were written, and a form holds only if it takes every piece.

mod antecedents;
mod arithmetic;
mod asides;
mod clause;
mod common;
mod context;
mod dictionary;
mod doubts;
mod form;
mod interpret;
mod reader;
mod run_on;
mod scan;
mod slots;
mod spelling;
mod story;
mod sums;
mod table;
mod talk;
mod vocabulary;
mod words;

pub(crate) use asides::harmless_rest;
pub(crate) use clause::{Clause, Link, Opening, Piece, Term, Word, has};
pub(crate) use dictionary::Dictionary;
pub(crate) use form::{Form, bg, en, guide, likely};
pub(crate) use reader::{Reader, Reading, read};
pub(crate) use scan::{Stuck, word_or_name};
pub(crate) use slots::{Filled, Slots, take};
pub(crate) use story::RANKS;
pub(crate) use sums::wrong_price;
pub(crate) use vocabulary::{Role, Vocabulary, adds_complement};
