use super::{Phrase, RulesPhrase};
use crate::prelude::*;
#[cfg(feature = "turns")]
use {super::TurnPhrase, crate::base::codes::Finding};

pub fn say(phrase: Phrase) -> String {
    use Phrase::*;
    match phrase {
        Place { line, column } => format!("Ред {line}, колона {column}"),
        Expected { what, found: Some(found) } => format!("Тук се очаква {what}, а не „{found}“."),
        Expected { what, found: None } => format!("След това се очаква {what}."),
        Unexpected(found) => format!("Не може да се разчете „{found}“ на това място."),
        DidYouMean(meant) => format!("Може би „{meant}“?"),
        RollNeeded { sides, purpose } => format!("Хвърлете зар d{sides} ({purpose})."),
        RollOutOfRange { roll, sides, purpose } => {
            format!("Зар d{sides} не може да покаже {roll} ({purpose}). Въведете число от 1 до {sides}.")
        }
        RollsLeftOver { given, used } => format!("Дадени хвърляния: {given}, а нужни: само {used}."),
        BattleTitle(game) => format!("{game}: сражение"),
        HouseRules(rules) => format!("Домашни правила: {rules}."),
        Seed(seed) => format!("Заровете са от началната стойност {seed}."),
        Likelihood { percent, exact: true } => format!("Вероятността за този изход беше {percent}."),
        Likelihood { percent, exact: false } => format!("Вероятността за този изход беше около {percent}."),
        Flag(on) => if on { "да" } else { "не" }.into(),
        NoValue => "няма".into(),
        #[cfg(feature = "turns")]
        Turn(phrase) => tell(phrase),
    }
}

pub fn on_rules(phrase: RulesPhrase) -> String {
    match phrase {
        RulesPhrase::InPlaceOf { name, now, was } => format!("{name} е {now} вместо {was}"),
        RulesPhrase::OwnTables(numbers) => format!("Собствени таблици на водещия: {numbers}."),
        #[cfg(feature = "turns")]
        RulesPhrase::TablesDiffer => "Таблиците се различават от стандартните:".into(),
        #[cfg(feature = "turns")]
        RulesPhrase::RulesChange => "От този ход правилата се променят:".into(),
    }
}

#[cfg(feature = "turns")]
fn tell(phrase: TurnPhrase) -> String {
    use TurnPhrase::*;
    match phrase {
        TooLong { most_kib } => {
            format!("Ограничението е {most_kib} KiB заповеди на играч, затова тези не се четат.")
        }
        Negated(word) => format!("В изречението пише „{word}“, затова нищо от него не се изпълнява."),
        Conditional(word) => {
            format!("Заповед не може да зависи от „{word}“, затова нищо от изречението не се изпълнява.")
        }
        WritePlainly => {
            "Пишете само какво да се направи, по една заповед на ред. Бележките започват с //.".into()
        }
        Withheld { line } => {
            format!("Ред {line} отменя тази заповед или ѝ поставя условие, затова тя не се изпълнява.")
        }
        HalfRead => {
            "Думите след тази заповед може да са част от нея, а не се разчитат, затова тя не се изпълнява."
                .into()
        }
        NotAnOrder => "Това прилича на заповед, но не може да се разчете.".into(),
        WriteLike(example) => {
            format!("Напишете заповедта като „{example}“ или започнете реда с //, ако е бележка.")
        }
        ReadFromQuote => "Тези заповеди са в цитат. Прочетени са, защото в съобщението няма други.".into(),
        StaleTurn { written, current } => {
            format!("Заповедите са озаглавени за ход {written}, а сега е ход {current}.")
        }
        OtherGame => "Заповедите са озаглавени за друга игра.".into(),
        OtherPlayer(name) => format!("Заповедите са озаглавени от името на {name}."),
        GameOver => "Играта свърши и не приема повече заповеди.".into(),
        PlayerIsOut(name) => format!("{name} е извън играта и не дава заповеди."),
        TurnWord => "ход".into(),
        ReportTitle { title, turn } => format!("{title}: ход {turn}"),
        PrivateTo(name) => format!("Това е личният отчет на {name}."),
        Rehearsal => "Това е репетиция с пробни зарове. Тя не решава нищо.".into(),
        Winner(name) => format!("Играта свърши: печели {name}."),
        Drawn => "Играта свърши наравно.".into(),
        Amendments => "Поправки от водещия".into(),
        AmendmentReason(reason) => format!("Причина: {reason}"),
        Orders => "Заповеди".into(),
        NoOrders => "Няма заповеди.".into(),
        Skipped(1) => "Пропусната е 1 грешна заповед.".into(),
        Skipped(count) => format!("Пропуснати са {count} грешни заповеди."),
        SkippedLine { line, message } => format!("Пропусната, ред {line}: {message}"),
        Standings => "Класиране".into(),
        Player => "Играч".into(),
        Dice => "Зарове".into(),
        DiceCommitted(print) => format!("Заровете за този ход са от ключа с отпечатък {print}."),
        DiceEntropy(entropy) => format!("Към ключа е добавено: {entropy}"),
        DiceReal => "За този ход водещият хвърли истински зарове.".into(),
        NextCommitment(print) => format!("Отпечатъкът на заровете за следващия ход е {print}."),
        NextEntropy(source) => format!("Към тях ще бъде добавено: {source}"),
        Proof(finding) => find(finding).into(),
    }
}

#[cfg(feature = "turns")]
fn find(finding: Finding) -> &'static str {
    match finding {
        Finding::WrongView => "Доказателството не започва от тази позиция.",
        Finding::WrongKey => "Ключът не е този, с който водещият се обвърза преди хода.",
        Finding::WrongAmendment => "Поправка от доказателството не може да се приложи към тази позиция.",
        Finding::WrongOrders => "Заповедите в доказателството не са тези, които са изиграни.",
        Finding::WrongDice => "Истинските зарове в доказателството не отговарят на този ход.",
        Finding::WrongReport => "Преиграният ход дава други зарове или събития от тези в отчета.",
        Finding::WrongResult => "Преиграният ход дава друга позиция от публикуваната.",
        Finding::CannotCheck => "Ходът е изигран с друга версия на Turnwright и тази не може да го провери.",
        Finding::UnnamedEntropy => {
            "Позицията преди хода не посочва източник на случайност, така че водещият е могъл да я избере."
        }
        Finding::UnusedEntropy => {
            "Позицията преди хода посочва източник на случайност, но той не е използван."
        }
    }
}
