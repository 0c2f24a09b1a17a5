//! The strong bot's reasons, as hints to a player.

use super::{EN, technology};
use crate::games::sectors::campaign::bot::Reason;
use crate::games::sectors::numbers::Numbers;
use crate::games::sectors::words::{effect, lexicon};
use crate::prelude::*;
use crate::text::words::{capitalized, counted};

fn odds(chance: Option<f64>) -> String {
    let told = |chance| format!(" Against what is there now, your chance to win is {}.", EN.percent(chance));
    chance.map(told).unwrap_or_default()
}

pub fn reason(reason: Reason, numbers: &Numbers) -> String {
    use Reason::*;
    let name = |resource| lexicon(EN).resource(resource);
    let [high, _, low] = numbers.price_ladder;
    match reason {
        Wait => "Nothing that you can pay for would help now, so save for the next turn.".into(),
        SellSpareFood => "No planet needs this food, and food that is not sold spoils.".into(),
        SellFoodForCash(price) => {
            format!("At {price} yen each, this food does more as money now than it would on your planets.")
        }
        SellDear(resource, price) => format!(
            "{} fetches {price} yen and can fall to {low}, so sell what this turn does not need.",
            capitalized(name(resource))
        ),
        SellToPay(resource) => {
            format!("This turn's orders need the yen, so sell {} although it is cheap.", name(resource))
        }
        BuyFood => {
            "A planet produces only when it is fed, and yours will give more than this food costs.".into()
        }
        BuyToUse(resource) => format!("This turn's orders take more {} than you have.", name(resource)),
        Speculate(resource) => format!(
            "At {low} yen, {} cannot get cheaper. If it is in most demand this turn, it sells for {high} in the next.",
            name(resource)
        ),
        FeedBest => "There is not food for every planet, so feed those that give the most.".into(),
        Research(bought) => {
            format!(
                "{} serves you for the rest of the game. {}",
                technology(bought),
                effect(bought, numbers, EN)
            )
        }
        BuyInfluence(yen) => {
            format!(
                "Influence is what wins sectors and points, and you have a use for more. It costs {yen} yen."
            )
        }
        Settle { at, points } => format!(
            "{at} is free, and no rival can reach it. It will give you {} every turn.",
            counted(points, "victory point", "victory points")
        ),
        Contest(at) => {
            format!("{at} is free, but a rival can bid for it too, and only the higher bid counts.")
        }
        Convert(at) => {
            format!("This takes {at} from a rival who does not bid for it, and its points with it.")
        }
        Unseat(at) => format!("This drives a rival out of {at}, unless they bid for it too."),
        Shipyard(at) => format!("A civilisation at {at} lets you build ships there, nearer to the enemy."),
        Entrench(at) => {
            format!("A rival can place influence on {at}. Yours cancels theirs, point for point.")
        }
        Celebrate => format!(
            "On your home, influence buys victory points at {} each, and no sector in reach would gain more.",
            numbers.influence_a_point
        ),
        Ban(at) => format!("A rival can reach {at}. The ban keeps their influence out of it next turn."),
        Storm { at, chance } => {
            format!("Destroy the structure at {at}, and its owner stops scoring there.{}", odds(chance))
        }
        Engage { at, chance } => format!("Enemy ships may be caught at {at}.{}", odds(chance)),
        Guard(at) => format!("Enemy ships can reach {at}. Ships there fight beside its structure."),
        Intercept(at) => format!("Enemy ships may come to {at}, so meet them there."),
        Deny(at) => format!("A rival may settle {at} this turn. Ships there attack the new post at once."),
        Raid(at) => format!("Raiding cruisers do not fight the structure, and they stop {at} for a turn."),
        Arm(at) => {
            format!("The enemy is near, and idle money wins nothing. {at} is your shipyard nearest to them.")
        }
        Mass(at) => format!("Gather at {at}: ships that fight together lose fewer."),
        Dodge(at) => format!("The enemy could catch these ships at {at}, so move them to a safer place."),
        Advance(at) => {
            format!("These ships have no target worth attacking yet, and {at} is nearer to the enemy.")
        }
        Redeploy(at) => {
            format!("These ships have no target worth attacking yet, and can wait for one at {at}.")
        }
    }
}
