//! The lines of a report. They use the present tense, whose verbs do not show a player's gender.

use super::{BG, goods, influence, ships, technology};
use crate::games::sectors::campaign::amend::{self, Change};
use crate::games::sectors::campaign::event::{Ending, Event};
use crate::games::sectors::campaign::order::Good;
use crate::games::sectors::campaign::words::{amount, cost, listed, meals, planets, said, stock, yen};
use crate::games::sectors::numbers::Numbers;
use crate::games::sectors::tables::{Cost, Prices, Resource};
use crate::games::sectors::words::bulgarian::with;
use crate::games::sectors::words::lexicon;
use crate::prelude::*;
use crate::text::words::{counted, joined};
use crate::turns::Roster;

pub(super) fn prices(Prices { food, metal, energy }: Prices) -> String {
    format!("храна {food}, метал {metal}, енергия {energy}")
}

pub fn event(event: &Event, players: &Roster, numbers: &Numbers) -> String {
    use Event::*;
    let name = |player| players.name(player);
    match *event {
        Harvested { player, food, ref blockaded } => {
            let stopped =
                (!blockaded.is_empty()).then(|| format!(" Под блокада: {}.", joined(blockaded, ", ")));
            format!("{} добива {}.{}", name(player), goods(food, Resource::Food), said(stopped))
        }
        Traded { player, sold, resource, amount: number, price } => format!(
            "{} {} {} за {}.",
            name(player),
            if sold { "продава" } else { "купува" },
            goods(number, resource),
            amount(u64::from(number) * u64::from(price), Good::Yen, BG),
        ),
        Priced(next) => format!("Цени за следващия ход: {}.", prices(next)),
        Produced { player, ref fed, metal, energy, wasted } => format!(
            "{} {}произвежда {}.{}{}{}",
            name(player),
            if metal == 0 && energy == 0 { "не " } else { "" },
            cost(Cost { metal, energy, yen: 0 }, BG),
            said(meals(fed, false, BG).map(|meals| format!(" Храни {meals}."))),
            said(meals(fed, true, BG).map(|meals| format!(" По подразбиране храни {meals}."))),
            said((wasted > 0).then(|| format!(" Губи {}.", goods(wasted, Resource::Food)))),
        ),
        Researched { player, technology: bought } => format!(
            "{} купува {} за {}.",
            name(player),
            technology(bought),
            goods(numbers.technology(bought).energy, Resource::Energy)
        ),
        Banned { player, at } => format!(
            "Религиозният лидер на {} забранява чуждото влияние в {at} за следващия ход.",
            name(player)
        ),
        Built { player, at, ships: built, cost: paid } => {
            format!("{} строи {} в {at} за {}.", name(player), ships(built), cost(paid, BG))
        }
        BoughtInfluence { player, points, yen: paid } => {
            format!("{} купува {} за {}.", name(player), influence(points), yen(paid, BG))
        }
        Influenced { at, ref bids, left, before, after: Some(held) }
            if before != Some(held) && bids.iter().all(|bid| bid.player == held.player) =>
        {
            let (player, gained) = (name(held.player), lexicon(BG).structure(held.structure));
            format!("{player} поставя {} в {at} и получава {gained}.", influence(left))
        }
        Influenced { at, ref bids, left, before, after } => {
            let net = match (bids.as_slice(), left) {
                ([_, _, ..], 0) => "; точките се неутрализират".into(),
                ([first, _, ..], _) => format!("; {} остава {}", name(first.player), with(&left.to_string())),
                _ => String::new(),
            };
            let result = match after {
                _ if after == before => "Без промяна.".into(),
                Some(held) => {
                    format!("Сега там {} има {}.", name(held.player), lexicon(BG).structure(held.structure))
                }
                None => "Секторът вече е ничий.".into(),
            };
            format!(
                "{at}: {}{net}. {result}",
                joined(bids.iter().map(|bid| format!("{} {}", name(bid.player), bid.points)), ", ")
            )
        }
        Celebrated { player, influence: placed, points } => format!(
            "{} поставя {} на началната си планета и печели {} Победа.",
            name(player),
            influence(placed),
            counted(points, "точка", "точки")
        ),
        Moved { player, from, to, ships: moved } => {
            format!("{} мести {} от {from} към {to}.", name(player), ships(moved))
        }
        Drawn { at, ref order, ref rolls } => format!(
            "В {at} се срещат няколко страни. Заровете ({}) определят реда на двубоите: {}.",
            joined(rolls, ", "),
            joined(order.iter().map(|player| name(*player)), ", "),
        ),
        Battle { at, sides, .. } => {
            format!("Сражение в {at}: {} срещу {}", name(sides.attacker), name(sides.defender))
        }
        Razed { at, player, home: true } => format!(
            "Началната планета на {} в {at} замлъква за това сражение, но не може да бъде загубена.",
            name(player)
        ),
        Razed { at, player, .. } => format!("{} губи {at} и секторът остава ничий.", name(player)),
        Raided { player, at, victim, yen: loot } => format!(
            "{} пиратства в {at}, сектор на {}, и печели {}. Следващия ход секторът е под блокада.",
            name(player),
            name(victim),
            yen(loot, BG)
        ),
        RaidFailed { player, at, guarded } => format!(
            "{} не успява да блокира {at}: {}.",
            name(player),
            if guarded {
                "там има чужди кораби"
            } else {
                "секторът не е на друг играч"
            },
        ),
        Scored { player, planets, total } => format!(
            "{} печели {} от планети и има общо {total}.",
            name(player),
            counted(planets, "точка", "точки")
        ),
        Ended(Ending::Lead) => format!(
            "Преднина от {} пред всеки съперник слага край на играта.",
            counted(numbers.winning_lead, "точка", "точки")
        ),
        Ended(Ending::TurnLimit) => "Това е последният ход, затова решават точките.".into(),
        Ended(Ending::LastStanding) => "Не остават съперници и играта свършва.".into(),
        Corrected(ref change) => correction(change),
    }
}

fn correction(change: &Change) -> String {
    use Change::*;
    match *change {
        Join { ref name, home, .. } => format!("{name} влиза в играта с начална планета в {home}."),
        Resign { ref player } => {
            format!("{player} напуска играта. Корабите и структурите на играча се махат.")
        }
        SetStock { ref player, yen, metal, energy, victory_points } => {
            format!("{player} вече има: {}.", stock([yen, metal, energy, victory_points], BG))
        }
        SetTechnologies { ref player, ref technologies } => format!(
            "Технологиите на {player} вече са: {}.",
            listed(technologies.iter().map(|known| technology(*known).into()), BG)
        ),
        SetShips { ref player, sector, destroyers, cruisers, frigates } => format!(
            "Флотът на {player} в {sector} вече е: {}.",
            ships(amend::ships(destroyers, cruisers, frigates))
        ),
        SetOwner { sector, player: Some(ref player), structure } => {
            format!("{player} вече има {} в {sector}.", lexicon(BG).structure(structure.unwrap_or_default()))
        }
        SetOwner { sector, .. } => format!("{sector} вече е ничий."),
        SetPlanets { sector, food, metal, energy, metal_energy } => {
            format!("Планетите в {sector} вече са: {}.", planets([metal_energy, metal, energy, food], BG))
        }
        SetBlockade { sector, blockaded } => {
            format!("{sector} {} под блокада.", if blockaded { "вече е" } else { "не е" })
        }
        SetBan { ref player, sector: Some(sector) } => {
            format!("Този ход религиозният лидер на {player} забранява {sector}.")
        }
        SetBan { ref player, .. } => format!("Този ход религиозният лидер на {player} не забранява нищо."),
        SetPrices { food, metal, energy } => {
            format!("Цените вече са: {}.", prices(Prices { food, metal, energy }))
        }
    }
}
