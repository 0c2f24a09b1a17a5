//! What is said about a message as a whole.

use crate::base::limits::grouped;
use crate::prelude::*;

#[derive(Debug, Clone, Copy)]
pub(crate) enum Saying<'a> {
    Story,
    Cancelled(&'a str),
    OnlyQuoted,
    Unquote,
    BelowRule,
    OldByline,
    StrayCharacter(char),
    Corrected { old: &'a str, new: &'a str },
    TakenAsAddition,
    UnclearCorrection,
    HeldForCorrection { line: u32 },
    WriteAnew,
    NotThisTurn(&'a str),
    MaybeNotThisTurn { line: u32 },
    HeadThisTurn,
    MoreProblems(usize),
}

impl Saying<'_> {
    pub fn say(self, language: Language) -> String {
        match language {
            Language::En => self.english(),
            Language::Bg => self.bulgarian(),
        }
    }

    fn english(self) -> String {
        match self {
            Self::Story => "This is taken for a remark: it gives no order, and changes none.".into(),
            Self::Cancelled(order) => format!("This takes back \"{order}\", so that is not carried out."),
            Self::OnlyQuoted => {
                "These orders are in a quotation that the message answers, so they are not carried out."
                    .into()
            }
            Self::Unquote => "If they are this turn's, send them by themselves.".into(),
            Self::BelowRule => {
                "All below the line of underscores is taken for an earlier message, and is not carried out."
                    .into()
            }
            Self::OldByline => {
                "This was copied from an earlier day of a chat. Check that it is for this turn.".into()
            }
            Self::StrayCharacter(it) => {
                format!("The character \"{it}\" (U+{:04X}) cannot be read.", u32::from(it))
            }
            Self::Corrected { old, new } => {
                format!("Read with this correction: \"{new}\" in place of \"{old}\".")
            }
            Self::TakenAsAddition => "This is read as one more order. It replaces none above.".into(),
            Self::UnclearCorrection => "It is not clear what this correction changes.".into(),
            Self::HeldForCorrection { line } => {
                format!("Line {line} may correct this order, so it is not carried out.")
            }
            Self::WriteAnew => "Write the order once, as you want it.".into(),
            Self::NotThisTurn(words) => format!(
                "\"{words}\" says that these are not this turn's orders, so they are not carried out."
            ),
            Self::MaybeNotThisTurn { line } => {
                format!("This may still belong to the plans under line {line}, so it is not carried out.")
            }
            Self::HeadThisTurn => "Put \"This turn:\" above what is to be done now.".into(),
            Self::MoreProblems(count) => format!("And {} more.", grouped(count as u64)),
        }
    }

    fn bulgarian(self) -> String {
        match self {
            Self::Story => "Това се приема за бележка: не дава заповед и не променя никоя.".into(),
            Self::Cancelled(order) => format!("Това отменя „{order}“, затова то не се изпълнява."),
            Self::OnlyQuoted => {
                "Тези заповеди са в цитат, на който съобщението отговаря, затова не се изпълняват.".into()
            }
            Self::Unquote => "Ако са за този ход, изпратете ги отделно.".into(),
            Self::BelowRule => "Всичко под чертата се приема за предишно съобщение и не се изпълнява.".into(),
            Self::OldByline => "Това е копирано от чат от предишен ден. Проверете дали е за този ход.".into(),
            Self::StrayCharacter(it) => {
                format!("Знакът „{it}“ (U+{:04X}) не може да се разчете.", u32::from(it))
            }
            Self::Corrected { old, new } => format!("Прочетено с поправката: „{new}“ вместо „{old}“."),
            Self::TakenAsAddition => {
                "Това е прочетено като още една заповед. Не заменя никоя от горните.".into()
            }
            Self::UnclearCorrection => "Не е ясно какво променя тази поправка.".into(),
            Self::HeldForCorrection { line } => {
                format!("Ред {line} може да поправя тази заповед, затова тя не се изпълнява.")
            }
            Self::WriteAnew => "Напишете заповедта веднъж, както я искате.".into(),
            Self::NotThisTurn(words) => {
                format!("„{words}“ показва, че това не са заповеди за този ход, затова не се изпълняват.")
            }
            Self::MaybeNotThisTurn { line } => {
                format!("Това може още да е част от плановете под ред {line}, затова не се изпълнява.")
            }
            Self::HeadThisTurn => "Напишете „Този ход:“ над това, което е за сега.".into(),
            Self::MoreProblems(count) => format!("И още {count}."),
        }
    }
}
