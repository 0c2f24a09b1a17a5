//! The reasons that a hint gives.

use super::briefing::listed;
use super::credits;
use crate::games::hive::Hive;
use crate::games::hive::campaign::bot::Reason;
use crate::prelude::*;
use crate::text::words::counted;
use crate::turns::State;

fn units(count: u32) -> String {
    counted(count, "land unit", "land units")
}

#[rustfmt::skip]
pub fn why(reason: &Reason, State { world, players, house_rules, .. }: &State<Hive>) -> String {
    use Reason::*;
    let numbers = &house_rules.tables;
    match *reason {
        FreeBase(at, base) => format!("Without your capitol you cannot build, but {} at {at} is free and produces at once.", base.with_article()),
        GuardCapitol { hex, threat } => format!("Enemies have {} near your capitol, {hex}. If it falls, you can neither build nor keep credits.", units(threat)),
        Guard { hex, threat, fortifies: true } => format!("Up to {} can attack {hex}. A new fortress defends at once, and adds {}% to your rolls.", units(threat), numbers.fortress_bonus),
        Guard { hex, threat, .. } => format!("Up to {} can attack {hex}, which is worth keeping. Units that are bought or brought there defend at once.", units(threat)),
        GuardBorder => "Enemies can reach these provinces, and an empty one falls without dice.".into(),
        Cover => format!("An airwing helps only when ordered. Over a garrison that may be attacked, it adds {}% to your rolls.", numbers.air_bonus),

        Attack { hex, owner, force, directions, garrison, chance } => {
            let place = if world.founder(hex).is_some() { format!("the capitol at {hex}") } else { hex.to_string() };
            let odds = chance.map(|chance| format!(": {} to win if they stay as they are", Language::En.percent(chance)));
            let bonus = directions.saturating_sub(1) * numbers.direction_bonus;
            let sides = (bonus > 0).then(|| format!(" Coming from {directions} directions adds {bonus}% to your rolls."));
            format!("{} holds {place} with {}, and you bring {force}{}.{}", players.name(owner), units(garrison), odds.unwrap_or_default(), sides.unwrap_or_default())
        }
        WalkIn(ref hexes) => format!("No troops stand in {}. A province that is still empty after the moves falls without dice.", listed(hexes)),
        Claim(ref hexes) => format!("Nobody owns {}. One unit claims a hex, which then pays {} a turn and needs no garrison.", listed(hexes), credits(numbers.province_income)),
        Advance => "These units have nothing to do where they stand. Move them toward land to take, or to ships that can carry them there.".into(),
        FallBack(hex) => format!("The units at {hex} are badly outnumbered. Step out of the way, and fight when more have come."),

        Settlers { free } => format!("This land still has {}, and new units can move and claim at once.", counted(free, "unclaimed hex", "unclaimed hexes")),
        Soldiers { enemies: 0 } => "An enemy has provinces on this land. Buy now what you will attack with next turn.".into(),
        Soldiers { enemies } => format!("Enemies have {} on this land. The larger side loses far less, so buy now what you will attack with next turn.", units(enemies)),
        Bases(ref hexes) => format!("From next turn you can buy troops at {}, close to the land that you want, and save the long way there.", listed(hexes)),
        Port { sea } => format!("With a naval base and a military base beside {sea}, troops can be bought, loaded and shipped in one turn."),
        AirBase { at, stronghold } => format!("{stronghold} is strongly held, and only {} of a type fit in a hex. An airwing from {at} adds {}% to an attack on it.", numbers.stack_limit, numbers.air_bonus),
        Invest { cost, gain } => format!("Idle credits earn nothing. This costs {}, and pays {gain} more every turn.", credits(cost)),
        Save(left) => format!("Nothing more is worth buying now with {}. What you do not spend is kept.", credits(left)),

        Embark { beach, is_free: true, .. } => format!("The land at {beach} is unclaimed, and far from your troops. Ship settlers there before a rival does."),
        Embark { beach, is_escorted, .. } => format!("Open a front by sea, at {beach}.{}", if is_escorted { " The destroyers go along because transports cannot fight." } else { "" }),
        Voyage { beach, arrives: true } => format!("From there the troops aboard can land at {beach}."),
        Voyage { beach, .. } => format!("Sail on toward {beach}, where these troops are to land."),
        Hunt { sea, owner } => format!("Go after the ships of {} in {sea}. When a fleet is beaten, its transports sink with all aboard.", players.name(owner)),
        Fetch => "Bring the empty transports back to where more troops can board.".into(),
    }
}
