//! One empire's orders for the day, and what it has used up so far.

use crate::games::galaxy2::campaign::State;
use crate::games::galaxy2::campaign::fault::{Action, Doubt, Warning};
use crate::games::galaxy2::campaign::grammar::{self, Lexicon};
use crate::games::galaxy2::campaign::missed::MissedDays;
use crate::games::galaxy2::campaign::order::{Order, Phase};
use crate::games::galaxy2::campaign::tables::{Building, RESOURCES};
use crate::games::galaxy2::campaign::words::Wording;
use crate::orders::{Budget, Validation, Written};
use crate::prelude::*;
use crate::text::{Problem, Span};
use crate::turns::PlayerId;

pub struct Sheet {
    pub player: PlayerId,
    pub validation: Validation,
    /// Whether today's orders take the empire out of the game.
    pub resigns: bool,
    /// Today's orders that have not run yet, as written.
    pub(super) orders: Vec<Written<Order>>,
    /// The blocks for missed days, each opening with its heading.
    pub(super) missed: Vec<Vec<Written<Order>>>,
    /// Kept while part of the text is unread: it may name what a battle or a gift is yet to bring.
    unread: Option<(Lexicon, Vec<Span>)>,
    /// The problems of reading, apart from those of playing.
    pub(super) misread: Vec<Problem>,
    pub(super) used: Used,
    pub(super) doubts: Doubts,
    /// Whether a line added to the text would be for a missed day.
    pub(super) ends_in_missed_day: bool,
    /// Kept in place of `validation` while an order is only being tried.
    pub(super) trial: Option<Outcomes>,
    /// The order being played.
    pub(super) span: Span,
}

/// What can be done once a day.
#[derive(Clone, Default)]
pub(super) struct Used {
    /// 0 for today; then 1, 2, … for the missed days being made up.
    pub day: usize,
    /// The missed day as it was, if that is on record.
    pub missed: Option<MissedDays>,
    pub collected: Vec<String>,
    /// Those that collected without an order.
    pub defaulted: Vec<String>,
    pub built: Vec<String>,
    pub grown: Vec<String>,
    /// A building for each operation.
    pub operations: Vec<Building>,
    pub actions: Vec<(String, Action)>,
    pub governed: bool,
    /// How many standing orders, at the end of their list, were given today.
    pub standing: usize,
    /// The resources of the orders to collect everywhere.
    pub everywhere: [u32; 3],
    /// The names of the Democracy's dice.
    pub votes: Vec<String>,
}

/// How the orders went, without any words.
#[derive(Clone, Default)]
pub(super) struct Outcomes {
    /// The orders that met a fault, and whether a battle or a die may yet mend it.
    pub faults: Vec<(Span, bool)>,
    /// The orders that are legal but would do nothing, or would undo another.
    pub pointless: Vec<Span>,
    /// What each order that stands took from the stock.
    pub costs: Vec<(Span, [i64; 4])>,
}

/// What a look ahead cannot know.
#[derive(Clone, Default)]
pub(super) struct Doubts {
    /// Planets and forces, each with what it hangs on.
    pub names: Vec<(String, Doubt)>,
    /// The most that today's explorations could bring.
    pub science: u32,
    /// A colony's unique resource is yet to be rolled.
    pub uniques: bool,
    /// A morning's battle could win a planet or free one.
    pub gains: bool,
    /// The warning about a Democracy's dice has been given.
    pub votes: bool,
}

impl Sheet {
    pub fn new(state: &State, player: PlayerId) -> Self {
        let resources = RESOURCES.map(|row| row.name);
        let budget = Budget::new(&resources, "In stock".into(), &state.world[player].stock.figures());
        Self {
            player,
            validation: Validation { budget, ..Validation::default() },
            resigns: false,
            orders: Vec::new(),
            missed: Vec::new(),
            unread: None,
            misread: Vec::new(),
            used: Used::default(),
            doubts: Doubts::default(),
            ends_in_missed_day: false,
            trial: None,
            span: Span::START,
        }
    }

    pub fn read(state: &State, player: PlayerId, text: &str) -> Self {
        let mut sheet = Self::new(state, player);
        let mut lexicon = Lexicon::new(state, player);
        let spans = sheet.file(state, &mut lexicon, text, &[]);
        let is_whole = sheet.misread.is_empty() && sheet.validation.passed_over.is_empty();
        sheet.unread = (!is_whole).then_some((lexicon, spans));
        sheet
    }

    /// Reads the text with the names of what the empire has gained since the morning.
    pub fn read_again(&mut self, state: &State, text: &str) {
        if let Some((mut lexicon, answered)) = self.unread.take()
            && lexicon.learn(state)
        {
            self.file(state, &mut lexicon, text, &answered);
        }
    }

    /// Sorts the orders into days, but for those at `done`. Returns where the morning's orders stand.
    fn file(&mut self, state: &State, lexicon: &mut Lexicon, text: &str, done: &[Span]) -> Vec<Span> {
        let read = grammar::read(lexicon, text);
        (self.misread, self.validation.passed_over) = (read.validation.problems, read.validation.passed_over);
        (self.orders, self.missed) = (Vec::new(), Vec::new());
        let (mut in_block, wording) = (false, Wording::new(state, Some(self.player)));
        for written in read.orders {
            if written.order == Order::MissedDay {
                self.missed.push(Vec::new());
            }
            if written.order == Order::Today && self.missed.is_empty() && !self.orders.is_empty() {
                self.misread.push(wording.warning(&Warning::NoMissedDayAbove, written.span));
            }
            in_block = written.order == Order::MissedDay || (in_block && written.order != Order::Today);
            match self.missed.last_mut() {
                Some(block) if in_block => block.push(written),
                _ if done.binary_search(&written.span).is_ok() => {}
                _ => self.orders.push(written),
            }
        }
        self.ends_in_missed_day = in_block;
        self.resigns = self.orders.iter().any(|written| written.order == Order::Resign);
        if let Some(heading) = self.missed.last().and_then(|block| block.first())
            && self.orders.is_empty()
            && done.is_empty()
        {
            self.misread.push(wording.warning(&Warning::AllForMissedDay, heading.span));
        }
        let answers = self.orders.iter().filter(|it| it.order.phase() == Phase::Answers);
        answers.map(|written| written.span).collect()
    }

    /// The orders that are still to run and all that is used up, for trying one more.
    pub(super) fn for_trial(&self) -> Self {
        Self {
            validation: Validation::default(),
            orders: self.orders.clone(),
            missed: self.missed.clone(),
            unread: None,
            misread: Vec::new(),
            used: self.used.clone(),
            doubts: self.doubts.clone(),
            trial: Some(self.trial.clone().unwrap_or_default()),
            ..*self
        }
    }

    /// Takes out the orders that `wanted` picks.
    pub(super) fn take(&mut self, wanted: &dyn Fn(&Order) -> bool) -> Vec<Written<Order>> {
        let (taken, left) = core::mem::take(&mut self.orders).into_iter().partition(|it| wanted(&it.order));
        self.orders = left;
        taken
    }
}
