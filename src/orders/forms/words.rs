//! What the forms tell a player.

use crate::prelude::*;
use crate::text::words::joined;

#[derive(Clone, Copy)]
pub(super) enum Saying<'a> {
    Quoted(&'a str),
    Unknown(&'a str),
    Ignored(&'a str),
    AName,
    NoPlace(&'a str),
    TooLong,
    Zero,
    Range,
    NoNumber(&'a str),
    Needs { understood: &'a str, what: &'a str },
    CouldMean(&'a [String]),
    WriteWhich,
    Mended { typed: &'a str, meant: &'a str },
    NothingBefore,
    NothingBelow,
    UnreadRow,
    WrongSum { right: i64, shown: i64 },
}

impl Saying<'_> {
    pub fn say(self, language: Language) -> String {
        match language {
            Language::En => self.english(),
            Language::Bg => self.bulgarian(),
        }
    }

    fn english(self) -> String {
        use Saying::*;
        match self {
            Quoted(text) => format!("\"{text}\""),
            Unknown(word) => format!("\"{word}\" is no word of an order, and no name that you know of."),
            Ignored(word) => format!("\"{word}\" is not understood, and the order is read without it."),
            AName => "a name".into(),
            NoPlace(word) => format!("\"{word}\" has no place in this order."),
            TooLong => "This is too long for one order.".into(),
            Range => "An order takes one number, and not a range.".into(),
            NoNumber(word) => format!("\"{word}\" is no number, and the order is read without it."),
            Zero => "The number must be 1 or more.".into(),
            Needs { understood: "", what } => format!("This order needs {what}."),
            Needs { understood, what } => format!("This order has {understood}, but needs {what}."),
            CouldMean(meanings) => format!("This could mean \"{}\".", joined(meanings, "\" or \"")),
            WriteWhich => "Write the one you mean in full.".into(),
            Mended { typed, meant } => format!("\"{typed}\" is read as \"{meant}\"."),
            NothingBefore => {
                "This repeats an order, but no order that it fits stands right before it.".into()
            }
            NothingBelow => "This opens an order or a list, but no line under it goes on with it.".into(),
            WrongSum { right, shown } => format!("This comes to {right}, not {shown}. Sums change no order."),
            UnreadRow => "This row does not make an order with the titles of its table.".into(),
        }
    }

    fn bulgarian(self) -> String {
        use Saying::*;
        match self {
            Quoted(text) => format!("„{text}“"),
            Unknown(word) => format!("„{word}“ не е дума от заповед, нито познато име."),
            Ignored(word) => format!("„{word}“ не се разбира и заповедта се чете без тази дума."),
            AName => "име".into(),
            NoPlace(word) => format!("„{word}“ няма място в тази заповед."),
            TooLong => "Това е твърде дълго за една заповед.".into(),
            Range => "В заповед се пише едно число, а не интервал.".into(),
            NoNumber(word) => format!("„{word}“ не е число и заповедта се чете без тази дума."),
            Zero => "Числото трябва да е поне 1.".into(),
            Needs { understood: "", what } => format!("В тази заповед липсва {what}."),
            Needs { understood, what } => format!("В тази заповед има {understood}, но липсва {what}."),
            CouldMean(meanings) => format!("Това може да значи „{}“.", joined(meanings, "“ или „")),
            WriteWhich => "Напишете изцяло това, което имате предвид.".into(),
            Mended { typed, meant } => format!("„{typed}“ се чете като „{meant}“."),
            NothingBefore => "Това повтаря заповед, но точно преди него няма подходяща.".into(),
            NothingBelow => "Това започва заповед или списък, но никой ред отдолу не го продължава.".into(),
            WrongSum { right, shown } => {
                format!("Това прави {right}, а не {shown}. Сметките не променят заповедите.")
            }
            UnreadRow => "Този ред не образува заповед със заглавията на таблицата си.".into(),
        }
    }
}
