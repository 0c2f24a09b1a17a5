//! The sentences of posts, in one file a language.

mod bulgarian;
mod english;

use crate::prelude::*;

#[derive(Debug, Clone, Copy)]
pub enum PostPhrase<'a> {
    // Any post
    Continued(&'a str),
    /// `weekday` counts from Monday, and `month` from January, both from 0.
    InUtc {
        weekday: usize,
        day: u8,
        month: usize,
        year: i32,
        time: &'a str,
    },
    OrdersDue(u32),
    RulesHeading,
    Rules(&'a str),
    UsualRules,
    // A turn
    Headlines,
    QuietTurn,
    WentOut(&'a str),
    TookLead(&'a str),
    Upset {
        percent: &'a str,
        story: &'a str,
    },
    Out,
    PubliclyKnown,
    OpenTurn(u32),
    OpenPosition,
    TurnAsFile,
    Battles,
    InBrief,
    OrdersAndDice,
    Tally {
        orders: u32,
        dice: u32,
    },
    Rolled {
        battle: &'a str,
        rolls: &'a str,
    },
    SentNothing(&'a str),
    // A position
    OpeningTitle(&'a str),
    PositionTitle {
        title: &'a str,
        turn: u32,
    },
    GameOf {
        game: &'a str,
        author: &'a str,
        summary: &'a str,
    },
    Map,
    Players,
    OpenGame,
    GameAsFile,
    OpenFileAt,
    HowToOrder,
    OrderByLink,
    OrderByOwnLink,
    OrderInPrivate,
    OrderInWords,
    FirstCommitment(&'a str),
    // Signing up
    SignUpTitle(&'a str),
    NobodyYet,
    SeatsLeft(u32),
    HowToJoin,
    SignUpCloses,
    SignUp,
    InvitationAsFile,
    // Without a GM
    ThreadLine {
        game: &'a str,
        id: &'a str,
        turn: u32,
        who: &'a str,
    },
    Seals,
    SealsAgain,
    Opens {
        part: u8,
        of: u8,
    },
    VotesToSkip(&'a str),
    VotesToRemove(&'a str),
    Leaves,
    Departures,
    ByOwnWish,
    ByVote,
    OrderBySeal,
    DiceOfOpenings(&'a str),
    // Reminders
    WaitingFor(&'a str),
    WaitingForCount(u32),
    AllIn,
}

impl Language {
    pub(crate) fn post(self, phrase: PostPhrase) -> String {
        match self {
            Self::En => english::say(phrase),
            Self::Bg => bulgarian::say(phrase),
        }
    }
}

/// The word at `index` of those parted by spaces.
fn nth(words: &str, index: usize) -> &str {
    words.split(' ').nth(index).unwrap_or_default()
}
