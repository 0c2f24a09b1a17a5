//! What ships stand to win and lose by ending the turn in a sector.

use super::forecast::{Forecast, Party};
use super::reason::Reason;
use super::survey::{Site, Survey, fleet_worth, output, usual_price};
use super::visitors::Visitor;
use crate::games::sectors::campaign::world::Holding;
use crate::games::sectors::tables::{Ships, Structure};

/// A razed sector can be settled again, so its holder loses only a share of its worth.
const RAZED_POST: f64 = 0.6;
const RAZED_CIVILISATION: f64 = 0.85;
/// The chance that a rival settles a free sector within its reach.
const SETTLES: f64 = 0.35;
/// What a turn without a shipyard costs, in units of goods.
const IDLE_SHIPYARD: f64 = 1.0;

pub struct Stakes<'a> {
    survey: &'a Survey<'a>,
    forecast: Forecast<'a>,
}

impl<'a> Stakes<'a> {
    pub fn new(survey: &'a Survey<'a>) -> Self {
        Self { survey, forecast: Forecast::new(survey) }
    }

    /// The most that ships could gain in a sector, by which sectors are ranked.
    pub fn promise(&self, site: &Site) -> f64 {
        let numbers = self.survey.numbers();
        let kills: f64 = site.visitors.iter().map(|it| it.chance * fleet_worth(it.ships, numbers)).sum();
        let danger: f64 = site.visitors.iter().map(|visitor| visitor.chance).sum();
        let prize = match site.holding {
            Some(own) if own.player == self.survey.player() => danger * self.prize(site, own),
            Some(theirs) => self.prize(site, theirs).max(self.loot(site, 1)),
            None => self.newcomer(site).map_or(0.0, |theirs| SETTLES * self.prize(site, theirs)),
        };
        (prize + kills / 2.0) * site.whim
    }

    /// What the player can expect of a sector with `ships` there. Only differences between such values mean anything.
    pub fn value(&mut self, site: &Site, ships: Ships, raiding: bool) -> f64 {
        let (mut value, mut quiet) = (0.0, 1.0);
        for visitor in &site.visitors {
            value += visitor.chance * self.clash(site, site.holding, ships, Some(visitor));
            quiet -= visitor.chance;
        }
        let undisturbed = match site.holding {
            Some(_) if raiding => self.loot(site, ships.cruisers),
            Some(_) => self.clash(site, site.holding, ships, None),
            None => SETTLES * self.clash(site, self.newcomer(site), ships, None),
        };
        value + quiet * undisturbed
    }

    fn newcomer(&self, site: &Site) -> Option<Holding> {
        site.suitor.map(|player| Holding { player, structure: Structure::Post })
    }

    /// What hangs on the structure. A home cannot be lost.
    fn prize(&self, site: &Site, Holding { player, structure }: Holding) -> f64 {
        if self.survey.own.world().home_of(site.place.at).is_some() {
            return 0.0;
        }
        let share = if structure == Structure::Post { RAZED_POST } else { RAZED_CIVILISATION };
        site.worth * share * if player == self.survey.player() { 1.0 } else { self.survey.enmity(player) }
    }

    fn loot(&self, site: &Site, cruisers: u32) -> f64 {
        let (numbers, Some(victim)) = (self.survey.numbers(), site.holding) else { return 0.0 };
        let shipyard = if victim.structure == Structure::Civilisation { IDLE_SHIPYARD } else { 0.0 };
        let stopped = (f64::from(output(site.place, numbers)) + shipyard) * usual_price(numbers);
        f64::from(cruisers * numbers.raid_yen) + stopped * self.survey.enmity(victim.player)
    }

    fn clash(
        &mut self,
        site: &Site,
        holding: Option<Holding>,
        ships: Ships,
        visitor: Option<&Visitor>,
    ) -> f64 {
        let (player, numbers) = (self.survey.player(), self.survey.numbers());
        let held_by = |player| holding.filter(|holding| holding.player == player);
        let party = |player, ships, moved| Party {
            player,
            ships,
            structure: held_by(player).map(|it| it.structure),
            moved,
        };
        let own = party(player, ships, true);
        let enemy = match (visitor, holding) {
            _ if ships.is_empty() && own.structure.is_none() => return 0.0,
            (Some(visitor), _) => party(visitor.player, visitor.ships, visitor.moved),
            (None, Some(theirs)) if theirs.player != player => party(theirs.player, Ships::default(), false),
            (None, _) => return holding.map_or(0.0, |own| self.prize(site, own)),
        };
        let outlook = self.forecast.of(own, enemy);
        let prize =
            held_by(player).or(held_by(enemy.player)).map_or(0.0, |holding| self.prize(site, holding));
        let kills =
            outlook.losses.defender * fleet_worth(enemy.ships, numbers) * self.survey.enmity(enemy.player);
        outlook.wins * prize + kills - outlook.losses.attacker * fleet_worth(ships, numbers)
    }

    /// What `ships` are sent to a sector for, if there is anybody to meet.
    pub fn purpose(&mut self, site: &Site, ships: Ships, moved: bool) -> Option<Reason> {
        let (place, player) = (site.place, self.survey.player());
        let (at, holder) = (place.at, site.holding.map(|holding| holding.player));
        let enemy = self.survey.own.enemy_fleet(at).or(holder.filter(|holder| *holder != player));
        let Some(enemy) = enemy else {
            return match (holder, site.visitors.is_empty()) {
                (Some(_), false) => Some(Reason::Guard(at)),
                (None, _) if site.suitor.is_some() => Some(Reason::Deny(at)),
                (None, false) => Some(Reason::Intercept(at)),
                _ => None,
            };
        };
        let party = |player, ships, moved| {
            let structure = site.holding.filter(|held| held.player == player).map(|held| held.structure);
            Party { player, ships, structure, moved }
        };
        let outlook =
            self.forecast.of(party(player, ships, moved), party(enemy, place.ships_of(enemy), false));
        let chance = outlook.is_exact.then_some(outlook.wins);
        let can_fall = holder == Some(enemy) && self.survey.own.world().home_of(at).is_none();
        Some(if can_fall { Reason::Storm { at, chance } } else { Reason::Engage { at, chance } })
    }
}
