//! The volley that a shot makes if its guess is right.

use crate::games::galax::Galax;
use crate::games::galax::battle::{Battle, Shot};
use crate::games::galax::campaign::fault::Doubt;
use crate::games::galax::campaign::map::Spot;
use crate::games::galax::campaign::order::{Deed, Fire, Track};
use crate::games::galax::campaign::power::Power;
use crate::games::galax::campaign::ship::Ship;
use crate::games::galax::campaign::targeting::choices;
use crate::prelude::*;
use crate::turns::{PlayerId, State};

/// A volley holds no more of the shots before its own, or a fleet's previews would grow with its square.
const MOST_EARLIER_SHOTS: usize = 50;

/// With the owner of its target.
type Volley = (Battle, PlayerId);

pub(in super::super) struct Forecast<'a> {
    view: &'a State<Galax>,
    /// The hexes in which each ship can end its move, worked out when first asked for.
    endings: Vec<Option<Vec<Spot>>>,
    /// The side's shots so far, each with its target and the hexes in which it would find that.
    fired: Vec<(usize, Vec<Spot>, Shot)>,
}

impl<'a> Forecast<'a> {
    pub fn new(view: &'a State<Galax>) -> Self {
        Self { view, endings: vec![None; view.world.ships.len()], fired: Vec::new() }
    }

    /// The volley of a deed that is a shot from where `ship` is, and what is doubtful about it.
    pub(super) fn of(&mut self, ship: &Ship, deed: &Deed) -> (Option<Volley>, Option<Doubt>) {
        match *deed {
            Deed::Fire(ref fire @ Fire { at, .. }) => {
                let (targets, is_there) = self.likely_targets(ship.owner, fire);
                let Some(&target) = targets.first() else { return (None, Some(Doubt::EmptyHex(at))) };
                let doubt = (is_there && targets.len() > 1).then_some(Doubt::DiceChoose(at));
                (self.volley(ship, deed, target, vec![at]), doubt)
            }
            Deed::Track(Track { quarry, range, .. }) => {
                let ring =
                    self.endings_of(quarry).iter().copied().filter(|hex| hex.distance(ship.hex) == range);
                let ring: Vec<Spot> = ring.collect();
                let doubt = ring.is_empty().then_some(Doubt::NotAtRange(range));
                (self.volley(ship, deed, quarry, ring), doubt)
            }
            _ => (None, None),
        }
    }

    pub fn endings_of(&mut self, place: usize) -> &[Spot] {
        let State { world, house_rules, .. } = self.view;
        let Some((known, ship)) = self.endings.get_mut(place).zip(world.ships.get(place)) else { return &[] };
        known.get_or_insert_with(|| world.utmost_helm(ship, house_rules, Power::NONE).hexes())
    }

    /// Who would be hit as things stand, or else if all came that can; and whether it is the former.
    fn likely_targets(&mut self, player: PlayerId, fire: &Fire) -> (Vec<usize>, bool) {
        let State { world, house_rules: rules, .. } = self.view;
        let there = world.targets(player, fire.at, fire.preference.as_ref(), &rules.tables);
        if !there.is_empty() {
            return (there, true);
        }
        let mut arriving = world.ships.iter().enumerate().filter(|(place, ship)| {
            ship.owner != player
                && ship.hex.distance(fire.at) <= world.utmost_helm(ship, rules, Power::NONE).moves
                && self.endings_of(*place).contains(&fire.at)
        });
        (choices(&mut arriving, fire.preference.as_ref(), &rules.tables), false)
    }

    /// The side's earlier shots that must find the target too come first, since they use up its shields.
    fn volley(&mut self, ship: &Ship, deed: &Deed, target: usize, hexes: Vec<Spot>) -> Option<Volley> {
        let at = *hexes.first()?;
        let lands_too = |(hit, there, _): &&(usize, Vec<Spot>, Shot)| {
            *hit == target && hexes.iter().all(|hex| there.contains(hex))
        };
        let earlier = self.fired.iter().filter(lands_too).take(MOST_EARLIER_SHOTS);
        let mut shots: Vec<Shot> = earlier.map(|(.., shot)| *shot).collect();
        for weapon in deed.salvos()?.iter().flat_map(|&(weapon, count)| (0..count).map(move |_| weapon)) {
            shots.push(ship.shot(weapon, at));
            self.fired.push((target, hexes.clone(), ship.shot(weapon, at)));
        }
        let target = self.view.world.ships.get(target)?;
        Some((Battle::under(&self.view.house_rules, shots, target.as_target()), target.owner))
    }
}
