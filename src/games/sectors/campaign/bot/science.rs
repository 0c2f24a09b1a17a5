//! The turn's technology.

use super::Intent;
use super::purse::Purse;
use super::reason::Reason;
use super::survey::{Survey, usual_price, wealth};
use crate::games::sectors::campaign::order::Order;
use crate::games::sectors::campaign::plan::Plan;
use crate::games::sectors::tables::Technology::{self, *};
use crate::prelude::*;

/// These are paid for before the influence that they help, and the others after it.
pub const FOR_INFLUENCE: [Technology; 2] = [Messiah, Prophet];
pub const OTHERS: [Technology; 7] =
    [ProteinFarms, FusionEngines, EnergyShields, PlasmaWeapons, Robotics, IonCannons, ReligiousLeader];

/// What arms are worth in peace, as a share of their worth in war.
const IN_PEACE: f64 = 0.3;
/// With wealth for so many of them, a technology is bought for any gain at all.
const PLENTY: f64 = 8.0;

/// Buys the best of `wanted` that pays and can be paid for, and lets the survey know it.
pub fn research(wanted: &[Technology], survey: &mut Survey, purse: &mut Purse) -> Option<Intent> {
    let (numbers, prices) = (survey.numbers(), survey.own.world().prices);
    let mut offers = Vec::new();
    for &technology in wanted.iter().filter(|technology| !survey.own.deeds.empire.has(**technology)) {
        let price = f64::from(numbers.technology(technology).energy * prices.energy);
        let worth = units_gained(technology, survey) * usual_price(numbers);
        if worth > price || (worth > 0.0 && wealth(&survey.own) >= PLENTY * price) {
            offers.push((worth - price, technology));
        }
    }
    offers.sort_by(|(a, _), (b, _)| b.total_cmp(a));
    let (_, technology) = offers.into_iter().find(|(_, technology)| purse.try_technology(*technology))?;
    survey.own.deeds.empire.technologies.push(technology);
    Some(Intent::of(Order::Research(technology), Reason::Research(technology)))
}

/// What a technology is worth, in units of goods.
fn units_gained(technology: Technology, survey: &Survey) -> f64 {
    let numbers = survey.numbers();
    let bonus = numbers.technology(technology).bonus.unwrap_or(1);
    let arms = f64::from(bonus) * if survey.is_at_war() { 1.0 } else { IN_PEACE };
    match technology {
        Messiah => 10.0 * f64::from(bonus),
        Prophet => 6.0 * sectors_across_gaps(survey) as f64,
        ProteinFarms => 2.5 * f64::from(bonus.min(survey.own.hungry().len() as u32) * numbers.ration),
        FusionEngines | EnergyShields => 8.0 * arms,
        PlasmaWeapons => 6.0 * arms,
        Robotics => 3.0 * arms,
        IonCannons | ReligiousLeader => 5.0 * arms,
    }
}

/// The sectors that the Prophet would bring within reach.
fn sectors_across_gaps(survey: &Survey) -> usize {
    let mut with_prophet = Plan::new(survey.own.state, survey.player());
    with_prophet.deeds.empire.technologies.push(Prophet);
    let places = survey.sites().iter().map(|site| site.place.at);
    places
        .filter(|at| survey.own.may_influence(*at).is_err() && with_prophet.may_influence(*at).is_ok())
        .count()
}
