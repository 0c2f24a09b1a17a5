//! The lines of a report.

use super::{EN, ships, technology};
use crate::games::sectors::campaign::amend::{self, Change};
use crate::games::sectors::campaign::event::{Ending, Event};
use crate::games::sectors::campaign::order::Good;
use crate::games::sectors::campaign::words::{amount, cost, listed, meals, planets, said, stock, yen};
use crate::games::sectors::numbers::Numbers;
use crate::games::sectors::tables::{Cost, Prices};
use crate::games::sectors::words::lexicon;
use crate::prelude::*;
use crate::text::words::{counted, joined};
use crate::turns::Roster;

pub(super) fn prices(Prices { food, metal, energy }: Prices) -> String {
    format!("food {food}, metal {metal}, energy {energy}")
}

pub fn event(event: &Event, players: &Roster, numbers: &Numbers) -> String {
    use Event::*;
    let name = |player| players.name(player);
    match *event {
        Harvested { player, food, ref blockaded } => {
            let stopped = (!blockaded.is_empty())
                .then(|| format!(" Idle under blockade: {}.", joined(blockaded, ", ")));
            format!("{} harvests {food} food.{}", name(player), said(stopped))
        }
        Traded { player, sold, resource, amount: number, price } => format!(
            "{} {} {} for {} yen.",
            name(player),
            if sold { "sells" } else { "buys" },
            amount(number, Good::Resource(resource), EN),
            u64::from(number) * u64::from(price),
        ),
        Priced(next) => format!("Prices next turn: {}.", prices(next)),
        Produced { player, ref fed, metal, energy, wasted } => format!(
            "{} produces {}.{}{}{}",
            name(player),
            cost(Cost { metal, energy, yen: 0 }, EN),
            said(meals(fed, false, EN).map(|meals| format!(" Fed: {meals}."))),
            said(meals(fed, true, EN).map(|meals| format!(" Fed by default, without an order: {meals}."))),
            said((wasted > 0).then(|| format!(" {wasted} food spoils."))),
        ),
        Researched { player, technology: bought } => {
            format!(
                "{} buys {} for {} energy.",
                name(player),
                technology(bought),
                numbers.technology(bought).energy
            )
        }
        Banned { player, at } => {
            format!("The religious leader of {} bans all others' influence at {at} next turn.", name(player))
        }
        Built { player, at, ships: built, cost: paid } => {
            format!("{} builds {} at {at} for {}.", name(player), ships(built), cost(paid, EN))
        }
        BoughtInfluence { player, points, yen } => {
            format!("{} buys {points} influence for {yen} yen.", name(player))
        }
        Influenced { at, ref bids, left, before, after: Some(held) }
            if before != Some(held) && bids.iter().all(|bid| bid.player == held.player) =>
        {
            let (player, gained) = (name(held.player), lexicon(EN).structure(held.structure));
            format!("{player} places {left} influence on {at} and gains {gained}.")
        }
        Influenced { at, ref bids, left, before, after } => {
            let net = match (bids.as_slice(), left) {
                ([_, _, ..], 0) => ", which cancel out".into(),
                ([first, _, ..], _) => format!(", which leaves {} {left}", name(first.player)),
                _ => String::new(),
            };
            let result = match after {
                _ if after == before => "Nothing changes.".into(),
                Some(held) => {
                    format!("{} now has {} there.", name(held.player), lexicon(EN).structure(held.structure))
                }
                None => "The sector is now nobody's.".into(),
            };
            format!(
                "{at}: {}{net}. {result}",
                joined(bids.iter().map(|bid| format!("{} {}", name(bid.player), bid.points)), ", ")
            )
        }
        Celebrated { player, influence, points } => format!(
            "{} places {influence} influence at home, for {}.",
            name(player),
            counted(points, "victory point", "victory points")
        ),
        Moved { player, from, to, ships: moved } => {
            format!("{} moves {} from {from} to {to}.", name(player), ships(moved))
        }
        Drawn { at, ref order, ref rolls } => format!(
            "Several sides meet at {at}. The dice ({}) set the order of the duels: {}.",
            joined(rolls, ", "),
            joined(order.iter().map(|player| name(*player)), ", "),
        ),
        Battle { at, sides, .. } => {
            format!("Battle at {at}: {} against {}", name(sides.attacker), name(sides.defender))
        }
        Razed { at, player, home: true } => {
            format!("The home of {} at {at} was silenced for this battle, but cannot be lost.", name(player))
        }
        Razed { at, player, .. } => format!("{} loses {at}, which is now nobody's.", name(player)),
        Raided { player, at, victim, yen: loot } => format!(
            "{} raids {} at {at} for {}. The sector is blockaded next turn.",
            name(player),
            name(victim),
            yen(loot, EN)
        ),
        RaidFailed { player, at, guarded } => format!(
            "{} does not raid {at}: {}.",
            name(player),
            if guarded { "enemy ships were there" } else { "it is no other player's" },
        ),
        Scored { player, planets, total } => {
            format!("{} scores {planets} for planets, and has {total}.", name(player))
        }
        Ended(Ending::Lead) => format!(
            "A lead of {} over every rival ends the game.",
            counted(numbers.winning_lead, "point", "points")
        ),
        Ended(Ending::TurnLimit) => "This was the last turn, so the most points win.".into(),
        Ended(Ending::LastStanding) => "No rivals are left, so the game ends.".into(),
        Corrected(ref change) => correction(change),
    }
}

fn correction(change: &Change) -> String {
    use Change::*;
    match *change {
        Join { ref name, home, .. } => format!("{name} joins the game, at {home}."),
        Resign { ref player } => format!("{player} leaves the game. Their ships and structures are removed."),
        SetStock { ref player, yen, metal, energy, victory_points } => {
            format!("{player} now has: {}.", stock([yen, metal, energy, victory_points], EN))
        }
        SetTechnologies { ref player, ref technologies } => format!(
            "The technologies of {player} are now: {}.",
            listed(technologies.iter().map(|known| technology(*known).into()), EN)
        ),
        SetShips { ref player, sector, destroyers, cruisers, frigates } => format!(
            "The fleet of {player} at {sector} is now: {}.",
            ships(amend::ships(destroyers, cruisers, frigates))
        ),
        SetOwner { sector, player: Some(ref player), structure } => {
            format!("{player} now has {} at {sector}.", lexicon(EN).structure(structure.unwrap_or_default()))
        }
        SetOwner { sector, .. } => format!("{sector} is now nobody's."),
        SetPlanets { sector, food, metal, energy, metal_energy } => {
            format!("The planets at {sector} are now: {}.", planets([metal_energy, metal, energy, food], EN))
        }
        SetBlockade { sector, blockaded } => {
            format!("{sector} is {} blockaded.", if blockaded { "now" } else { "not" })
        }
        SetBan { ref player, sector: Some(sector) } => {
            format!("The religious leader of {player} bans {sector} this turn.")
        }
        SetBan { ref player, .. } => format!("The religious leader of {player} bans no sector this turn."),
        SetPrices { food, metal, energy } => {
            format!("Prices are now: {}.", prices(Prices { food, metal, energy }))
        }
    }
}
