use super::{PostPhrase, nth};
use crate::prelude::*;
use crate::text::words::counted;

const WEEKDAYS: &str = "понеделник вторник сряда четвъртък петък събота неделя";
const MONTHS: &str = "януари февруари март април май юни юли август септември октомври ноември декември";

pub fn say(phrase: PostPhrase) -> String {
    use PostPhrase::*;
    match phrase {
        Continued(heading) => format!("{heading}, продължение"),
        InUtc { weekday, day, month, year, time } => {
            format!("{}, {day} {} {year} г., {time} UTC", nth(WEEKDAYS, weekday), nth(MONTHS, month))
        }
        OrdersDue(turn) => format!("Срок за заповедите за ход {turn}:"),
        RulesHeading => "Правилата".into(),
        Rules(game) => format!("Прочетете правилата на „{game}“"),
        UsualRules => "Няма домашни правила.".into(),
        Headlines => "Най-важното".into(),
        QuietTurn => "Спокоен ход, без сражения.".into(),
        WentOut(name) => format!("{name} е извън играта."),
        TookLead(name) => format!("{name} поведе в класирането."),
        Upset { percent, story } => format!("Изненада (шанс {percent}): {story}"),
        Out => "извън играта".into(),
        PubliclyKnown => "Брои се само това, което е известно на всички.".into(),
        OpenTurn(turn) => format!("Вижте целия ход {turn}"),
        OpenPosition => "Отворете позицията".into(),
        TurnAsFile => "Целият ход е твърде дълъг за връзка тук, затова е във файл, който страницата отваря.".into(),
        Battles => "Сражения".into(),
        InBrief => "Други новини".into(),
        OrdersAndDice => "Заповеди и зарове".into(),
        Tally { orders, dice } => {
            let orders = if orders == 0 { "няма заповеди".into() } else { counted(orders, "заповед", "заповеди") };
            if dice == 0 { orders } else { format!("{orders}, {}", counted(dice, "зар", "зара")) }
        }
        Rolled { battle, rolls } => format!("Зарове в {battle}: {rolls}"),
        SentNothing(names) => format!("Няма заповеди от {names}."),
        OpeningTitle(title) => format!("{title}: играта започва"),
        PositionTitle { title, turn } => format!("{title}: преди ход {turn}"),
        GameOf { game, author, summary } => format!("„{game}“ от {author}. {summary}"),
        Map => "Картата".into(),
        Players => "Играчите".into(),
        OpenGame => "Отворете играта".into(),
        GameAsFile => "Играта е твърде дълга за връзка тук, затова е във файл.".into(),
        OpenFileAt => "Отворете файла в Turnwright".into(),
        HowToOrder => "Как се пращат заповеди".into(),
        OrderByLink => {
            "Отворете играта и изберете името си. Страницата проверява заповедите, докато ги давате.".into()
        }
        OrderByOwnLink => {
            "Отворете връзката от водещия и не я показвайте на никого. Страницата проверява заповедите, докато ги давате."
                .into()
        }
        OrderInPrivate => "Копирайте заповедите и ги пратете на водещия с лично съобщение.".into(),
        OrderInWords => "Или ги напишете със свои думи, по една на ред, например:".into(),
        FirstCommitment(print) => {
            format!("Заровете са определени, преди да се видят заповедите. Отпечатъкът им е {print}.")
        }
        SignUpTitle(title) => format!("{title}: търсят се играчи"),
        NobodyYet => "Още няма записани.".into(),
        SeatsLeft(0) => "Всички места са заети.".into(),
        SeatsLeft(1) => "Остава 1 място.".into(),
        SeatsLeft(seats) => format!("Остават {seats} места."),
        HowToJoin => {
            "За да се запишете, отворете поканата, изберете име, цвят и начало и отговорете с връзката, която ще получите."
                .into()
        }
        SignUpCloses => "Срок за записване:".into(),
        SignUp => "Отворете поканата".into(),
        InvitationAsFile => "Поканата е твърде дълга за връзка тук, затова е във файл.".into(),
        ThreadLine { game, id, turn, who } => format!("{game} {id}, ход {turn}, {who}"),
        Seals => "запечатва".into(),
        SealsAgain => "запечатва отново".into(),
        Opens { of: 1, .. } => "разпечатва".into(),
        Opens { part, of } => format!("разпечатва, част {part} от {of}"),
        VotesToSkip(name) => format!("гласува този ход да се изиграе без {name}"),
        VotesToRemove(name) => format!("гласува играта да продължи докрай без {name}"),
        Leaves => "напуска играта".into(),
        Departures => "Кой напусна".into(),
        ByOwnWish => "собствено желание.".into(),
        ByVote => "гласуване на останалите играчи.".into(),
        OrderBySeal => {
            "Тази игра няма водещ. Публикувайте в темата печата, който ви дава страницата, а щом всички печати са налице, и разпечатването си. Поставете темата в страницата, за да видите хода."
                .into()
        }
        DiceOfOpenings(print) => format!("Заровете за този ход са от всички разпечатвания. Отпечатъкът им е {print}."),
        WaitingFor(names) => format!("Още се чакат заповеди от {names}."),
        WaitingForCount(count) => format!("Още се чакат заповеди от {}.", counted(count, "играч", "играчи")),
        AllIn => "Заповедите на всички са получени.".into(),
    }
}
