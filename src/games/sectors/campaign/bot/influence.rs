//! Influence: each point goes where it gains the most, and more are bought while they pay.

use super::Intent;
use super::purse::Purse;
use super::reason::Reason;
use super::survey::{Site, Survey, best_class, wealth};
use crate::games::sectors::campaign::order::Order;
use crate::games::sectors::campaign::turn::sway;
use crate::games::sectors::campaign::world::Holding;
use crate::games::sectors::sector::Sector;
use crate::games::sectors::tables::{Structure, Technology};
use crate::prelude::*;

/// The share of their worth that sectors add to the one that opens the way to them.
const OPENING: f64 = 0.2;
/// The chance that a first point settles a sector which a rival can bid for too, and that a second is needed.
const UNOPPOSED: f64 = 0.6;
const OPPOSED: f64 = 0.3;
/// The chance that a rival leaves its own sector without influence.
const UNDEFENDED: f64 = 0.8;
/// What a point on one's own sector at the border saves, as a share of its worth.
const ENTRENCHED: f64 = 0.3;
/// A shipyard in striking range of the enemy, in victory points.
const FORWARD_YARD: f64 = 15.0;
/// With wealth for so many of them, a point is bought for any gain at all.
const PLENTY: f64 = 10.0;

struct Bid {
    at: Sector,
    /// What each further point adds.
    gains: Vec<f64>,
    points: usize,
}

impl Bid {
    /// The further points, up to `most`, that gain the most each, and that gain.
    fn best_raise(&self, most: u32) -> Option<(u32, f64)> {
        let mut sum = 0.0;
        let raises = (1..=most).zip(self.gains.iter().skip(self.points)).map(|(points, gain)| {
            sum += gain;
            (points, sum / f64::from(points))
        });
        raises.filter(|(_, gain)| *gain > 0.0).reduce(|best, next| if next.1 > best.1 { next } else { best })
    }
}

pub fn spread(survey: &mut Survey, purse: &mut Purse) -> Vec<Intent> {
    let free = survey.own.free_influence();
    let mut bids = bids(survey, free + survey.numbers().most_bought_influence);
    let bought = share_out(&mut bids, survey, purse).saturating_sub(free);
    let price = survey.numbers().influence_price(bought).unwrap_or(0);
    let mut intents = Vec::new();
    intents
        .extend((bought > 0).then(|| Intent::of(Order::BuyInfluence(bought), Reason::BuyInfluence(price))));
    for Bid { at, points, .. } in bids.into_iter().filter(|bid| bid.points > 0) {
        let before = survey.own.world().place(at).holding;
        let after = (0..points).fold(before, |holding, _| sway(holding, survey.player()));
        survey.expect_holding(at, after);
        let Some(site) = survey.sites().get(at.index()) else { continue };
        intents.push(Intent::of(Order::Influence(at, Some(points as u32)), reason(survey, site)));
    }
    intents
}

/// Returns the points placed.
fn share_out(bids: &mut [Bid], survey: &Survey, purse: &mut Purse) -> u32 {
    let (free, numbers) = (survey.own.free_influence(), survey.numbers());
    let price = |points: u32| f64::from(numbers.influence_price(points.saturating_sub(free)).unwrap_or(0));
    let (mut placed, mut most) = (0, free + numbers.most_bought_influence);
    loop {
        let raises = bids.iter_mut().filter_map(|bid| Some((bid.best_raise(most - placed)?, bid)));
        let Some(((points, gain), bid)) = raises.max_by(|a, b| a.0.1.total_cmp(&b.0.1)) else {
            return placed;
        };
        let extra = price(placed + points) - price(placed);
        let pays = gain * f64::from(points) >= extra || wealth(&survey.own) >= PLENTY * extra;
        if pays && purse.try_influence((placed + points).saturating_sub(free)) {
            placed += points;
            bid.points += points as usize;
        } else {
            most = placed + points - 1;
        }
    }
}

fn bids(survey: &Survey, most: u32) -> Vec<Bid> {
    let (open, closed): (Vec<&Site>, Vec<&Site>) =
        survey.sites().iter().partition(|site| survey.own.may_influence(site.place.at).is_ok());
    let yard = wanted_shipyard(survey, &open);
    let bid = |site: &&Site| {
        let at = site.place.at;
        let beyond =
            closed.iter().filter(|next| next.place.holding.is_none() && next.place.at.distance(at) == 1);
        let opening = OPENING * beyond.map(|next| next.worth).sum::<f64>();
        let mut gains = if at == survey.own.deeds.empire.home {
            feasts(survey, most)
        } else {
            steps(survey, site, opening)
        };
        if let Some(step) = gains.get_mut(usize::from(site.holding.is_none())).filter(|_| yard == Some(at)) {
            *step += FORWARD_YARD * survey.point();
        }
        Bid { at, gains, points: 0 }
    };
    open.iter().map(bid).collect()
}

/// Only whole lots count on a home (ruling 16).
fn feasts(survey: &Survey, most: u32) -> Vec<f64> {
    let lot = survey.numbers().influence_a_point;
    (1..=most).map(|points| if points % lot == 0 { survey.point() } else { 0.0 }).collect()
}

/// What each point gains on a sector that is no home.
fn steps(survey: &Survey, site: &Site, opening: f64) -> Vec<f64> {
    let danger: f64 = site.visitors.iter().map(|visitor| visitor.chance).sum();
    let held = site.worth * (1.0 - danger / 2.0) + opening;
    let gains = match (site.holding, site.suitor) {
        (None, None) => vec![held, 0.0],
        (None, Some(rival)) => {
            let swing = held + site.worth * survey.enmity(rival) / 2.0;
            vec![UNOPPOSED * swing + OPPOSED * site.worth, OPPOSED * swing]
        }
        (Some(own), suitor) if own.player == survey.player() => {
            let share = if own.structure == Structure::Post { ENTRENCHED } else { ENTRENCHED / 4.0 };
            vec![if suitor.is_some() { share * site.worth } else { 0.0 }]
        }
        (Some(Holding { player, structure }), _) => {
            let taking = [UNDEFENDED * site.worth * survey.enmity(player), UNDEFENDED * held];
            (structure == Structure::Civilisation).then_some(0.0).into_iter().chain(taking).collect()
        }
    };
    gains.into_iter().map(|gain| gain * site.whim).collect()
}

/// Where a civilisation would let new ships strike at once, if none does yet.
fn wanted_shipyard(survey: &Survey, open: &[&Site]) -> Option<Sector> {
    let range = survey.own.range(best_class(survey.numbers()));
    let present = survey.shipyards().first().map_or(u32::MAX, |yard| yard.front);
    let post = Holding { player: survey.player(), structure: Structure::Post };
    let sites = open.iter().filter(|site| site.holding.is_none_or(|held| held == post));
    let best =
        sites.min_by_key(|site| (site.front.max(range), site.holding.is_none(), site.visitors.len()))?;
    (present > range && best.front <= range + 1 && best.front < present).then_some(best.place.at)
}

/// For a site whose holding is already as the influence leaves it.
fn reason(survey: &Survey, site: &Site) -> Reason {
    let (at, player, numbers) = (site.place.at, survey.player(), survey.numbers());
    let is_civilised = site.holding.is_some_and(|held| held.structure == Structure::Civilisation);
    match site.place.holding {
        _ if at == survey.own.deeds.empire.home => Reason::Celebrate,
        None if site.suitor.is_some() => Reason::Contest(at),
        None if is_civilised => Reason::Shipyard(at),
        None => Reason::Settle { at, points: numbers.points(&site.place.planets) },
        Some(own) if own.player == player && site.suitor.is_some() => Reason::Entrench(at),
        Some(own) if own.player == player => Reason::Shipyard(at),
        Some(_) if site.holding.is_some_and(|held| held.player == player) => Reason::Convert(at),
        Some(_) => Reason::Unseat(at),
    }
}

/// Shuts the rivals out of the best sector that they could bid for, a free or a newly taken one first.
pub fn ban(survey: &Survey) -> Option<Intent> {
    if !survey.own.deeds.empire.has(Technology::ReligiousLeader) {
        return None;
    }
    let (world, player) = (survey.own.world(), survey.player());
    let is_open = |site: &&Site| {
        site.suitor.is_some()
            && world.home_of(site.place.at).is_none()
            && world.empire(player).ban != Some(site.place.at)
    };
    let appeal = |site: &Site| {
        let is_theirs = site.holding.is_some_and(|held| held.player != player);
        site.worth * site.whim * if is_theirs { 0.5 } else { 1.0 }
    };
    let at = survey.sites().iter().filter(is_open).max_by(|a, b| appeal(a).total_cmp(&appeal(b)))?.place.at;
    Some(Intent::of(Order::Ban(at), Reason::Ban(at)))
}
