//! Why an order is refused or doubtful, and what would mend it.

use super::{BG, goods, influence, ships, technology};
use crate::games::sectors::campaign::fault::Fault;
use crate::games::sectors::campaign::order::Good;
use crate::games::sectors::campaign::words::{Complaint, amount};
use crate::games::sectors::tables::{MAX_SHIPS, Resource};
use crate::games::sectors::words::lexicon;
use crate::prelude::*;
use crate::text::words::counted;

pub fn no_such_sector(typed: &str) -> Complaint {
    (format!("Няма сектор {typed}."), "Колоните от A до I имат по 5, 6, 7, 8, 9, 8, 7, 6 и 5 сектора.")
}

pub fn fault(fault: Fault) -> Complaint {
    use Fault::*;
    match fault {
        Zero => ("Заповедта е за нула броя.".into(), "Напишете число над 0 или махнете заповедта."),
        Short { good, needed, held } => (
            format!(
                "За това {} {}, а в този момент от хода имате {held}.",
                if needed == 1 { "трябва" } else { "трябват" },
                amount(needed, good, BG)
            ),
            match good {
                Good::Influence => "Поставете по-малко или добавете „купувам 1 влияние“.",
                Good::Yen => "Поръчайте по-малко или продайте нещо.",
                Good::Resource(_) => "Намалете количеството. Сметката показва какво имате във всяка фаза.",
            },
        ),
        OverStock => ("Ограничението за всяка наличност е един милиард.".into(), "Намалете сделката."),
        SecondTrade(resource) => (
            format!("Този ход вече търгувате с {}.", lexicon(BG).resource(resource)),
            "Оставете една продажба или една покупка.",
        ),
        OverTradeLimit(limit) => (
            format!("В тази игра сделката е най-много за {}.", counted(limit, "единица", "единици")),
            "Намалете сделката.",
        ),
        NotYours(at) => (format!("{at} не е ваш в началото на хода."), ""),
        Blockaded(at) => (format!("{at} е под блокада, затова този ход не произвежда и не строи."), ""),
        NothingToFeed { at, ration } => (
            format!("В {at} няма такава ненахранена планета."),
            if ration == 1 {
                "Хранят се само планетите за метал и енергия, с по 1 храна."
            } else {
                "Хранят се само планетите за метал и енергия."
            },
        ),
        NoFood => ("За тази планета не остава храна.".into(), "Купете храна или продайте по-малко."),
        Known(known) => (format!("Вече имате {}.", technology(known)), ""),
        SecondTechnology(first) => (
            format!("На ход се купува една технология, а вие вече купувате {}.", technology(first)),
            "Оставете едната.",
        ),
        NoLeader => ("За забрана е нужен Религиозен лидер.".into(), "Добавете „купувам Религиозен лидер“."),
        SecondBan(first) => (
            format!("Лидерът забранява по един сектор на ход, а вие вече посочихте {first}."),
            "Оставете единия.",
        ),
        BanRepeated(at) => {
            (format!("Забранихте {at} миналия ход, а два поредни пъти не може."), "Посочете друг сектор.")
        }
        NoCivilisation(at) => (
            format!("Нямате цивилизация в {at}."),
            "Стройте на началната планета или в друга своя цивилизация. Влиянието е след строежа.",
        ),
        WhichShipyard => (
            "Имате няколко цивилизации, в които може да се строи.".into(),
            "Добавете сектора, например „строя 2 фрегати в E5“.",
        ),
        NoShipyard => ("Този ход всичките ви цивилизации са под блокада.".into(), ""),
        TooManyShips => (format!("Ограничението е {MAX_SHIPS} кораба на играч."), "Постройте по-малко."),
        TooMuchInfluence(0) => ("В тази игра влияние не се купува.".into(), ""),
        TooMuchInfluence(most) => {
            let verb = if most == 1 { "купува" } else { "купуват" };
            (format!("На ход се {verb} най-много {}.", influence(most)), "Купете по-малко.")
        }
        NoPlanets(at) => (format!("В {at} няма планети, затова там не се поставя влияние."), ""),
        OthersHome(at) => (format!("{at} е началната планета на друг играч и е недосегаема за влияние."), ""),
        Banned(at) => (format!("Този ход чужд религиозен лидер забранява влиянието в {at}."), ""),
        OutOfReach(at) => (
            format!("{at} не граничи със сектор, който е ваш в началото на хода."),
            "Изберете по-близък. С Пророк влиянието прескача сектор без планети.",
        ),
        MissingShips { at, idle } if idle.is_empty() => (
            format!("В {at} нямате кораби, които още могат да се местят."),
            "Всеки кораб се мести по веднъж на ход.",
        ),
        MissingShips { at, idle } => {
            (format!("От {at} можете да преместите само {}.", ships(idle)), "Намалете броя.")
        }
        NoShipsInRange(to) => (format!("Нямате такива кораби, които още могат да стигнат до {to}."), ""),
        WhichFleet(to) => (
            format!("Такива кораби могат да стигнат до {to} от няколко сектора."),
            "Посочете откъде, например „местя 1 крайцер от E5 към E6“.",
        ),
        AlreadyThere(at) => {
            (format!("Тези кораби вече са в {at}."), "За кораби, които остават на място, не трябва заповед.")
        }
        TooFar { class, range, distance } => {
            let [.., class] = class.of(lexicon(BG).ships);
            (
                format!("Разстоянието е {distance} сектора, а вашите {class} изминават {range}."),
                "Изберете по-близък сектор.",
            )
        }
        WhichRaid => ("Не е ясно кой сектор блокирате.".into(), "Посочете го, например „блокирам E6“."),
        NoRaiders(at) => (
            format!("Нито един ваш крайцер не завършва хода в {at}."),
            "Добавете и заповед за движение дотам.",
        ),
        MixedRaiders(at) => (
            format!("Блокада правят само крайцери, а в {at} имате и други кораби. Те ще се сражават."),
            "Изпратете крайцерите сами.",
        ),
        SecondRaid(at) => {
            (format!("Вече блокирате {at}. Една заповед дава и пиратство, и блокада."), "Оставете едната.")
        }
        FoodWasted(food) => (
            format!("Ще изгубите {}, защото няма повече планети за хранене.", goods(food, Resource::Food)),
            "Купете по-малко.",
        ),
        InfluenceLapses(points) => (
            format!("Ще изгубите {}: непоставеното влияние не се пази.", influence(points)),
            "Поставете го или купете по-малко.",
        ),
        HomeRemainder { wasted, lot: 3 } => (
            format!(
                "На началната планета влиянието се брои по три, затова ще изгубите {}.",
                influence(wasted)
            ),
            "Поставете там 3 или 6.",
        ),
        HomeRemainder { wasted, lot } => (
            format!(
                "На началната планета влиянието се брои по {lot}, затова ще изгубите {}.",
                influence(wasted)
            ),
            "Поставете там брой, който се дели без остатък.",
        ),
        NobodyToRaid(at) => {
            (format!("Сега {at} не е на друг играч. Блокада ще има само ако това се промени този ход."), "")
        }
        RaidGuarded(at) => {
            (format!("В {at} има чужди кораби. Ако останат там, крайцерите ви ще се сражават."), "")
        }
    }
}
