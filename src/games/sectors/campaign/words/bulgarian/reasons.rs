//! The strong bot's reasons, as hints to a player.

use super::{BG, influence, technology};
use crate::games::sectors::campaign::bot::Reason;
use crate::games::sectors::campaign::words::yen;
use crate::games::sectors::numbers::Numbers;
use crate::games::sectors::words::{effect, lexicon};
use crate::prelude::*;
use crate::text::words::counted;

fn odds(chance: Option<f64>) -> String {
    let told =
        |chance| format!(" Срещу това, което е там сега, шансът ви за победа е {}.", BG.percent(chance));
    chance.map(told).unwrap_or_default()
}

pub fn reason(reason: Reason, numbers: &Numbers) -> String {
    use Reason::*;
    let name = |resource| lexicon(BG).resource(resource);
    let [high, _, low] = numbers.price_ladder;
    match reason {
        Wait => "Нищо, което можете да платите, не би помогнало сега. Пестете за следващия ход.".into(),
        SellSpareFood => "Тази храна не трябва на никоя планета, а непродадената храна се губи.".into(),
        SellFoodForCash(price) => {
            format!(
                "При цена {} тази храна е по-полезна сега като пари, отколкото на планетите ви.",
                yen(price, BG)
            )
        }
        SellDear(resource, price) => format!(
            "Сега за {} дават {}, а цената може да падне до {low}. Продайте онова, което не ви трябва този ход.",
            name(resource),
            yen(price, BG)
        ),
        SellToPay(resource) => {
            format!("За заповедите трябват йени, затова продайте {} въпреки ниската цена.", name(resource))
        }
        BuyFood => {
            "Само нахранена планета произвежда, а вашите ще дадат повече, отколкото струва храната.".into()
        }
        BuyToUse(resource) => {
            format!("За заповедите този ход трябва повече {}, отколкото имате.", name(resource))
        }
        Speculate(resource) => format!(
            "Цената за {} е {} и не може да падне. Ако търсенето този ход е най-голямо, в следващия тя става {high}.",
            name(resource),
            yen(low, BG)
        ),
        FeedBest => {
            "Храната не стига за всички планети, затова нахранете онези, които дават най-много.".into()
        }
        Research(bought) => {
            format!(
                "Технологията {} ви остава до края на играта. {}",
                technology(bought),
                effect(bought, numbers, BG)
            )
        }
        BuyInfluence(price) => {
            format!(
                "Сектори и точки се печелят с влияние, а имате къде да поставите още. Струва {}.",
                yen(price, BG)
            )
        }
        Settle { at, points } => format!(
            "{at} е свободен и никой съперник не го достига. Ще ви носи по {} на ход.",
            counted(points, "точка Победа", "точки Победа")
        ),
        Contest(at) => format!(
            "{at} е свободен, но и съперник може да наддава за него, а важи само по-голямото влияние."
        ),
        Convert(at) => {
            format!("Така отнемате {at} заедно с точките му, ако съперникът не постави влияние там.")
        }
        Unseat(at) => format!("Така измествате съперника от {at}, освен ако и той не постави влияние там."),
        Shipyard(at) => format!("С цивилизация в {at} ще можете да строите кораби по-близо до противника."),
        Entrench(at) => {
            format!("Съперник може да постави влияние в {at}. Вашето го неутрализира точка за точка.")
        }
        Celebrate => format!(
            "На началната планета получавате точка Победа за {}, а никой близък сектор не би донесъл повече.",
            influence(numbers.influence_a_point)
        ),
        Ban(at) => format!("Съперник достига {at}. Забраната спира влиянието му там през следващия ход."),
        Storm { at, chance } => {
            format!(
                "Унищожете структурата в {at} и собственикът ѝ спира да печели точки оттам.{}",
                odds(chance)
            )
        }
        Engage { at, chance } => format!("В {at} може да заварите чужди кораби.{}", odds(chance)),
        Guard(at) => {
            format!("Чужди кораби могат да стигнат до {at}. Вашите там се бият заедно със структурата.")
        }
        Intercept(at) => format!("В {at} може да дойдат чужди кораби, затова ги посрещнете там."),
        Deny(at) => {
            format!("Съперник може да засели {at} този ход. Корабите там веднага нападат новия пост.")
        }
        Raid(at) => format!("При набег крайцерите не се бият със структурата и спират {at} за един ход."),
        Arm(at) => format!(
            "Противникът е близо, а парите сами не печелят. От цивилизациите ви {at} е най-близо до него."
        ),
        Mass(at) => format!("Съберете се в {at}: корабите, които се бият заедно, дават по-малко жертви."),
        Dodge(at) => format!(
            "Противникът може да завари тези кораби в {at}, затова ги преместете на по-сигурно място."
        ),
        Advance(at) => format!("Тези кораби още нямат добра цел, а {at} е по-близо до противника."),
        Redeploy(at) => {
            format!("Тези кораби още нямат добра цел и могат да я изчакат в {at}.")
        }
    }
}
