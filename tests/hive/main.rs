#[path = "../common/mod.rs"]
mod common;

mod advice;
mod battles;
