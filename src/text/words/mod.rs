//! The sentences that all games share, in one file a language. Each game keeps its own beside its rules.

mod bulgarian;
mod english;
#[cfg(feature = "turns")]
pub(crate) mod posts;

use core::fmt::Display;

pub use crate::base::language::Language;
pub use crate::base::limits::grouped;
use crate::prelude::*;

#[derive(Debug, Clone, Copy)]
pub enum Phrase<'a> {
    // Reading text
    Place {
        line: u32,
        column: u32,
    },
    Expected {
        what: &'a str,
        found: Option<&'a str>,
    },
    Unexpected(&'a str),
    DidYouMean(&'a str),
    // Dice and battles
    RollNeeded {
        sides: u32,
        purpose: &'a str,
    },
    RollOutOfRange {
        roll: u32,
        sides: u32,
        purpose: &'a str,
    },
    RollsLeftOver {
        given: usize,
        used: usize,
    },
    BattleTitle(&'a str),
    HouseRules(&'a str),
    Seed(&'a str),
    Likelihood {
        percent: &'a str,
        exact: bool,
    },
    Flag(bool),
    NoValue,
    #[cfg(feature = "turns")]
    Turn(TurnPhrase<'a>),
}

#[cfg(feature = "turns")]
#[derive(Debug, Clone, Copy)]
pub enum TurnPhrase<'a> {
    // Reading orders
    TooLong { most_kib: usize },
    Negated(&'a str),
    Conditional(&'a str),
    WritePlainly,
    Withheld { line: u32 },
    HalfRead,
    NotAnOrder,
    WriteLike(&'a str),
    ReadFromQuote,
    StaleTurn { written: u32, current: u32 },
    OtherGame,
    OtherPlayer(&'a str),
    GameOver,
    PlayerIsOut(&'a str),
    // Reports
    TurnWord,
    ReportTitle { title: &'a str, turn: u32 },
    PrivateTo(&'a str),
    Rehearsal,
    Winner(&'a str),
    Drawn,
    Amendments,
    AmendmentReason(&'a str),
    Orders,
    NoOrders,
    Skipped(u32),
    SkippedLine { line: u32, message: &'a str },
    Standings,
    Player,
    Dice,
    DiceCommitted(&'a str),
    DiceEntropy(&'a str),
    DiceReal,
    NextCommitment(&'a str),
    NextEntropy(&'a str),
    // Proofs
    Proof(crate::base::codes::Finding),
}

/// On a GM's own rules.
#[derive(Debug, Clone, Copy)]
pub(crate) enum RulesPhrase<'a> {
    InPlaceOf {
        name: &'a str,
        now: &'a str,
        was: &'a str,
    },
    OwnTables(&'a str),
    #[cfg(feature = "turns")]
    TablesDiffer,
    #[cfg(feature = "turns")]
    RulesChange,
}

impl Language {
    pub(crate) fn on_rules(self, phrase: RulesPhrase) -> String {
        match self {
            Self::En => english::on_rules(phrase),
            Self::Bg => bulgarian::on_rules(phrase),
        }
    }

    pub fn say(self, phrase: Phrase) -> String {
        match self {
            Self::En => english::say(phrase),
            Self::Bg => bulgarian::say(phrase),
        }
    }

    #[cfg(feature = "turns")]
    pub fn tell(self, phrase: TurnPhrase) -> String {
        self.say(Phrase::Turn(phrase))
    }

    /// "a, b and c".
    pub fn list(self, items: &[String]) -> String {
        let and = if self == Self::Bg { "и" } else { "and" };
        match items.split_last() {
            Some((last, [])) => last.clone(),
            Some((last, others)) => format!("{} {and} {last}", others.join(", ")),
            None => String::new(),
        }
    }

    /// A chance as a percentage that never rounds to certainty or to nothing.
    pub fn percent(self, chance: f64) -> String {
        let point = if self == Self::Bg { ',' } else { '.' };
        match (chance * 1000.0 + 0.5) as u32 {
            0 if chance > 0.0 => format!("<0{point}1%"),
            1000 if chance < 1.0 - 1e-12 => format!(">99{point}9%"),
            tenths if tenths % 10 == 0 => format!("{}%", tenths / 10),
            tenths => format!("{}{point}{}%", tenths / 10, tenths % 10),
        }
    }
}

/// "1 army", "3 armies".
pub fn counted(count: impl Into<u64>, one: &str, many: &str) -> String {
    let count = count.into();
    format!("{count} {}", if count == 1 { one } else { many })
}

/// With its first letter in upper case.
pub fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    let upper = |c: char| match c {
        'а'..='я' => char::from_u32(c as u32 - 0x20).unwrap_or(c),
        _ => c.to_ascii_uppercase(),
    };
    letters.next().map(upper).into_iter().chain(letters).collect()
}

/// The items with `separator` between them.
pub fn joined<T: Display>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}
