//! Bulgarian: names and labels, and the standard readings of orders.

mod briefing;
mod events;
mod faults;
mod reasons;

pub use briefing::tiding;
pub use events::event;
pub use faults::{fault, no_such_sector};
pub use reasons::reason;

use super::{Buttons, Explanations, Phrases, amount, said};
use crate::games::sectors::campaign::order::{Good, Order};
use crate::games::sectors::tables::{Resource, Ships, Technology};
use crate::games::sectors::words::{force, lexicon};
use crate::prelude::*;

const BG: Language = Language::Bg;

pub const PHRASES: Phrases = Phrases {
    phases: [
        "Добив",
        "Търговия",
        "Производство и наука",
        "Строеж",
        "Влияние",
        "Движение и сражения",
        "Пиратство и блокада",
        "Точкуване",
    ],
    goods: ["Храна", "Метал", "Енергия", "Йени", "Влияние"],
    opening: "Наличност",
    harvest: "добив",
    production: "производство",
    free_influence: "безплатно влияние",
    yen: ["йена", "йени", "йени"],
    influence: ["точка влияние", "точки влияние", "точки влияние"],
    duel_order: "кой се бие следващ, като чакащите се броят по реда на играчите",
    wanted: [
        "число",
        "сектор",
        "храна, метал или енергия",
        "технология",
        "разрушител, крайцер или фрегата",
        "ресурс, технология, кораб или влияние",
        "глагол като „купувам“, „строя“ или „местя“",
    ],
    changes: [
        "Нов играч",
        "Напускане на играч",
        "Наличности и точки",
        "Технологии",
        "Кораби в сектор",
        "Собственик на сектор",
        "Планети в сектор",
        "Блокада",
        "Забрана на религиозен лидер",
        "Цени",
    ],
    labels: [
        ("victoryPoints", "Точки"),
        ("planets", "Планети"),
        ("yen", "Йени"),
        ("food", "Храна"),
        ("metal", "Метал"),
        ("energy", "Енергия"),
        ("metalEnergy", "Метал и енергия"),
        ("frigates", "Фрегати"),
        ("cruisers", "Крайцери"),
        ("destroyers", "Разрушители"),
        ("name", "Име"),
        ("home", "Начална планета"),
        ("color", "Цвят"),
        ("player", "Играч"),
        ("sector", "Сектор"),
        ("structure", "Структура"),
        ("technologies", "Технологии"),
        ("blockaded", "Под блокада"),
    ],
    flaws: [
        "На всеки играч отговаря по една империя.",
        "В играта има най-много 6 играчи едновременно.",
        "Картата изброява всичките 61 сектора поред, от A1 до I5.",
        "Играч извън играта няма сектори и кораби.",
        "Сектор без планети не може да има собственик.",
        "Флотът има поне един кораб.",
        "Под блокада може да е само сектор със собственик.",
        "Технологиите се изброяват по веднъж, в реда от правилата.",
        "За забрана е нужен Религиозен лидер.",
        "Началната планета е цивилизация на своя играч върху една планета за храна.",
        "Секторът е зает. Изберете такъв без структура и кораби.",
        "Там има кораби на друг играч. Първо махнете тях.",
    ],
    buttons: Buttons {
        whole_fleet: "Целият флот",
        influence: "Влияние",
        ban: "Забрана",
        raid: "Блокада",
        pass: "Пас",
    },
    legend: "Числото е броят на планетите в сектора, а знакът в скоби е на играч. Секторите се броят от върха на колоната си.",
    home_at: "дом в",
    home_help: "Сектор, например A1. Ако остане празно, се избира ъгъл.",
    unclear: [
        "Не е ясно за какво се отнася тази заповед.",
        "Уточнете, например „1 фрегата към D4“ или „1 влияние на D4“.",
    ],
    unclear_count: [
        "Не е ясно какво брои това число.",
        "Напишете го отпред, например „2 фрегати“ или „2 планети в D4“.",
    ],
    unclear_trade: [
        "Не е ясно дали продавате, или купувате.",
        "Уточнете, например „продавам 1 храна“ или „купувам 2 метала“.",
    ],
    unclear_route: [
        "Не е ясно кои кораби накъде отиват.",
        "Напишете всяко движение отделно, например „местя 1 крайцер от E5 към E6“.",
    ],
    under_rival: "Това стои под името на друг играч. Ако заповедта е ваша, оставете празен ред над нея.",
    guessed: "Това е прочетено като единствената заповед, която може да бъде. Проверете я или добавете глагол.",
    structure_help: "Постове и цивилизации се печелят с влияние, например „1 влияние на D4“.",
    limit_trades: "Ограничи всяка сделка до",
    without_numbers: Explanations {
        feed: "Нахранената планета произвежда. Храната без заповед се разпределя сама.",
        buy_influence: "Допълнителните точки се купуват според таблиците на тази игра.",
        celebrate: "Носи точки Победа според таблиците на тази игра.",
        travel: "Колкото е обхватът им в таблиците на тази игра. Ако там има противник, следва сражение.",
        raid: "Само крайцери и без чужди кораби там: плячка според таблиците на тази игра и блокада.",
    },
};

pub fn market_trap(low: u32, high: u32) -> String {
    format!(
        "Без таван на сделките играч може да купува по {low}, с което вдига цената, и след един ход да продава по {high} йени, отново и отново. Така парите растат безкрайно и решават играта."
    )
}

fn ships(ships: Ships) -> String {
    force(ships, None, BG)
}

fn technology(technology: Technology) -> &'static str {
    lexicon(BG).technology(technology).0
}

fn goods(number: u32, resource: Resource) -> String {
    amount(number, Good::Resource(resource), BG)
}

fn influence(points: u32) -> String {
    amount(points, Good::Influence, BG)
}

pub fn reading(order: Order) -> String {
    match order {
        Order::Sell(resource, number) => format!("продавам {}", goods(number.unwrap_or(0), resource)),
        Order::Buy(resource, number) => format!("купувам {}", goods(number, resource)),
        Order::Feed(at, planet) => {
            format!("храня планетата за {} в {at}", said(planet.map(|planet| lexicon(BG).planet(planet))))
        }
        Order::Research(bought) => format!("купувам {}", technology(bought)),
        Order::Ban(at) => format!("забранявам {at}"),
        Order::Build(built, at) => format!("строя {} в {}", ships(built), said(at)),
        Order::BuyInfluence(points) => format!("купувам {}", influence(points)),
        Order::Influence(at, points) => format!("{} на {at}", influence(points.unwrap_or(0))),
        Order::Move { ships: moved, from, to } => {
            format!("местя {} от {} към {to}", ships(moved.counted), said(from))
        }
        Order::Raid(at) => format!("блокирам {}", said(at)),
        Order::Stay(..) => String::new(),
        Order::Pass => "пас".into(),
    }
}
