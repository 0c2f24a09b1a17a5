//! The running budget of a player's orders.

use crate::prelude::*;

#[apply(output)]
#[derive(Default)]
pub struct Budget {
    /// The names of the resources, in the order of each row's figures.
    pub resources: Vec<String>,
    /// In the order in which the turn runs. The first row is what the player starts with.
    pub rows: Vec<BudgetRow>,
}

#[apply(output)]
pub struct BudgetRow {
    pub label: String,
    /// The line of the order behind it, if one is.
    pub line: Option<u32>,
    pub change: Vec<i64>,
    pub balance: Vec<i64>,
}

impl Budget {
    pub fn new(resources: &[&str], label: String, balance: &[i64]) -> Self {
        let opening =
            BudgetRow { label, line: None, change: vec![0; balance.len()], balance: balance.into() };
        Self { resources: resources.iter().map(|name| (*name).into()).collect(), rows: vec![opening] }
    }

    /// Adds a row if `balance` differs from the last one.
    pub fn record(&mut self, label: String, line: Option<u32>, balance: &[i64]) {
        let Some(last) = self.rows.last().filter(|last| last.balance != balance) else { return };
        let change = balance.iter().zip(&last.balance).map(|(now, before)| now - before).collect();
        self.rows.push(BudgetRow { label, line, change, balance: balance.into() });
    }
}
