//! What validation shows besides faults: marks for the board, the volley that a shot might make, and the budget.

use super::forecast::Forecast;
use super::{Plan, Voyage};
use crate::base::data::id_of;
use crate::games::galax::Galax;
use crate::games::galax::campaign::fault::Doubt;
use crate::games::galax::campaign::helm::Helm;
use crate::games::galax::campaign::map::Spot;
use crate::games::galax::campaign::order::{Checked, Deed, Fire, Idle, Track};
use crate::games::galax::campaign::power::Power;
use crate::games::galax::campaign::ship::Ship;
use crate::games::galax::campaign::world::World;
use crate::games::galax::numbers::Numbers;
use crate::games::galax::tables::{Weapon, some};
use crate::orders::{Budget, Counted, Mark, Marking, Validation};
use crate::prelude::*;
use crate::text::Problem;
use crate::turns::{PlayerId, State};

pub fn validate(view: &State<Galax>, player: PlayerId, text: &str) -> Validation {
    let (world, mut plan) = (&view.world, Plan::new(view, player, text));
    let mut validation = core::mem::take(&mut plan.validation);
    let helm = |(place, ship)| {
        let power = plan.voyage(place).map_or(0, |voyage| voyage.power.moves());
        world.helm_under(ship, &view.house_rules).boosted(power)
    };
    let mut helms: Vec<Helm> = world.ships.iter().enumerate().map(helm).collect();
    let mut forecast = Forecast::new(view);
    for (order, accepted) in plan.checked.iter().zip(&mut validation.orders) {
        let (Some(helm), Some(voyage)) = (helms.get_mut(order.ship), plan.voyage(order.ship)) else {
            continue;
        };
        accepted.markings = order.deed.markings(helm, voyage, world);
        accepted.marks = marks(&accepted.markings);
        let (volley, doubt) = forecast.of(&voyage.ship, &order.deed);
        if let Some((volley, target)) = volley {
            *accepted = accepted.clone().with_battle::<Galax>(&volley).between(player, target);
        }
        validation.problems.extend(doubt.map(|doubt| doubt.problem(&voyage.ship, order.span)));
    }
    validation.problems.append(&mut full_bays(&plan));
    validation.budget = budget(world, player, &plan.checked, &view.house_rules.tables);
    validation
}

impl Deed {
    /// A move starts from `helm`, and takes it along. `end` is the ship after all its orders.
    pub(in super::super) fn markings(&self, helm: &mut Helm, end: &Voyage, world: &World) -> Vec<Marking> {
        let Ship { name, hex, facing, .. } = &end.ship;
        let ship = Marking::Ship {
            at: hex.to_string(),
            name: name.clone(),
            facing: *facing,
            moves_left: end.helm.moves_left,
        };
        let aim = |salvos: &[(Weapon, u32)], at: Spot, range| {
            let weapons = salvos.iter().map(|&(weapon, count)| Counted { id: weapon.id().into(), count });
            Marking::Aim { from: hex.to_string(), at: at.to_string(), range, weapons: weapons.collect() }
        };
        let deed = match self {
            Self::Move(maneuvers) => {
                let path = helm.fly(maneuvers).iter().map(Spot::to_string).collect();
                return vec![Marking::Course { path, facing: helm.facing }, ship];
            }
            Self::Idle(Idle::Hold | Idle::Jump) => Marking::Hold,
            Self::Idle(Idle::HoldFire) => Marking::HoldFire,
            Self::Launch => Marking::Launch,
            Self::Undock => Marking::Undock,
            Self::Dock(host) => Marking::Dock { host: world.name(*host).into() },
            Self::Repair(patient) => Marking::Repair { ship: world.name(*patient).into() },
            Self::Transfer(Power { shields, weapons }) => {
                Marking::Transfer { shields: *shields, weapons: *weapons }
            }
            Self::Fire(Fire { salvos, at, .. }) => aim(salvos, *at, hex.distance(*at)),
            Self::Track(Track { salvos, quarry, range, .. }) => {
                let Some(quarry) = world.ships.get(*quarry) else { return vec![ship] };
                let track = Marking::Track { ship: quarry.name.clone(), owner: quarry.owner.0 };
                return vec![ship, aim(salvos, quarry.hex, *range), track];
            }
        };
        vec![ship, deed]
    }
}

/// Markings as loose text: `ship` and `moves-left`, `move` with the facing at its end, `aim` and `launch`.
pub fn marks(markings: &[Marking]) -> Vec<Mark> {
    let mut marks = Vec::new();
    let mut mark = |kind, hexes, label| marks.push(Mark { kind, hexes, label });
    for marking in markings {
        match marking {
            Marking::Ship { at, name, moves_left, .. } => {
                mark("ship", vec![at.clone()], name.clone());
                mark("moves-left", Vec::new(), moves_left.to_string());
            }
            Marking::Course { path, facing } => mark("move", path.clone(), id_of(facing)),
            Marking::Launch => mark("launch", Vec::new(), String::new()),
            Marking::Aim { from, at, weapons, .. } => {
                let salvos: Vec<String> =
                    weapons.iter().map(|it| some(it.count, &it.id.replace('-', " "))).collect();
                mark("aim", vec![from.clone(), at.clone()], Language::En.list(&salvos));
            }
            _ => {}
        }
    }
    marks
}

/// Warns of each squad that docks and finds no bay.
fn full_bays(plan: &Plan) -> Vec<Problem> {
    let dockings: Vec<&Checked> =
        plan.checked.iter().filter(|order| matches!(order.deed, Deed::Dock(_))).collect();
    if dockings.is_empty() {
        return Vec::new();
    }
    let world = plan.after_docking();
    let warning = |order: &Checked| {
        let ship = world.ships.get(order.ship)?;
        (ship.hull.row().fighter && ship.carried_by.is_none())
            .then(|| Doubt::FullBays.problem(ship, order.span))
    };
    dockings.into_iter().filter_map(warning).collect()
}

/// A column of the budget.
#[derive(Clone, Copy)]
pub(in super::super) enum Resource {
    Moves,
    Weapons,
    Missiles,
    Nukes,
}

impl Resource {
    pub const ALL: [Self; 4] = [Self::Moves, Self::Weapons, Self::Missiles, Self::Nukes];

    pub fn name(self) -> &'static str {
        match self {
            Self::Moves => "Move points",
            Self::Weapons => "Weapons",
            Self::Missiles => "Missiles",
            Self::Nukes => "Nukes",
        }
    }

    fn held_by(self, ship: &Ship, numbers: &Numbers) -> i64 {
        i64::from(match self {
            Self::Moves => numbers.hull(ship.hull).moves,
            Self::Weapons => ship.weapons.len() as u32,
            Self::Missiles => ship.missiles,
            Self::Nukes => ship.nukes,
        })
    }

    pub fn spent_by(self, deed: &Deed, ship: &Ship) -> i64 {
        let is_spent = |weapon| {
            matches!(
                (self, weapon),
                (Self::Weapons, _) | (Self::Missiles, Weapon::Missile) | (Self::Nukes, Weapon::Nuke)
            )
        };
        match (self, deed) {
            (Self::Moves, Deed::Move(maneuvers)) => maneuvers.len() as i64,
            (Self::Moves, Deed::Transfer(power)) => -i64::from(power.moves()),
            (Self::Weapons, Deed::Transfer(Power { weapons: true, .. })) => ship.weapons.len() as i64,
            _ => deed
                .salvos()
                .unwrap_or_default()
                .iter()
                .filter(|(weapon, _)| is_spent(*weapon))
                .map(|(_, count)| i64::from(*count))
                .sum(),
        }
    }
}

fn budget(world: &World, player: PlayerId, checked: &[Checked], numbers: &Numbers) -> Budget {
    let mut left = Resource::ALL
        .map(|resource| world.fleet(player).map(|(_, ship)| resource.held_by(ship, numbers)).sum());
    let mut budget = Budget::new(&Resource::ALL.map(Resource::name), "The whole fleet".into(), &left);
    let mut in_turn_order: Vec<&Checked> = checked.iter().collect();
    in_turn_order.sort_by_key(|order| (!matches!(order.deed, Deed::Transfer(_)), order.deed.is_shot()));
    for order in in_turn_order {
        let Some(ship) = world.ships.get(order.ship) else { continue };
        left.iter_mut()
            .zip(Resource::ALL)
            .for_each(|(left, resource)| *left -= resource.spent_by(&order.deed, ship));
        budget.record(order.deed.reading(order.ship, world), Some(order.span.line), &left);
    }
    budget
}
