//! The orders that can be added to a draft.

use alloc::collections::BTreeSet;

use super::grammar;
use super::helm::{self, Course};
use super::map::Spot;
use super::order::{Action, Aim, Deed, Fire, Idle, Leg, Salvo, Sight, Track};
use super::plan::{Forecast, Plan, Resource, Voyage, marks};
use super::power::Power;
use super::ship::Ship;
use super::world::{Preference, World};
use crate::base::data::id_of;
use crate::base::input::unknown;
use crate::games::galax::Galax;
use crate::games::galax::numbers::Numbers;
use crate::games::galax::tables::{WEAPONS, Weapon};
use crate::orders::{Amount, Cost, Offer};
use crate::prelude::*;
use crate::text::words::capitalized;
use crate::text::{Span, same_name};
use crate::turns::{Draft, State};

/// A list takes no further ship once it is this long.
const MOST_OFFERS: usize = 3000;

pub fn offers(draft: &Draft<Galax>, at: Option<&str>) -> Result<Vec<Offer>> {
    let world = &draft.view.world;
    let plan = Plan::new(draft.view, draft.player, draft.text);
    let ships = match at {
        Some(at) => find(draft, &plan, at)?,
        None => world.fleet(draft.player).map(|(place, _)| place).collect(),
    };
    let mut list = List {
        view: draft.view,
        forecast: Forecast::new(draft.view),
        world,
        numbers: &draft.view.house_rules.tables,
        plan,
        is_full: at.is_some(),
        offers: Vec::new(),
    };
    for ship in &ships {
        if list.offers.len() < MOST_OFFERS {
            list.add_ship(*ship, &ships);
        }
    }
    debug_assert!(list.offers.iter().all(|offer| grammar::is_form(offer.group)));
    Ok(list.offers)
}

/// The player's ship of that name, or those that start or end their move in that hex.
fn find(draft: &Draft<Galax>, plan: &Plan, at: &str) -> Result<Vec<usize>> {
    let world = &draft.view.world;
    let fleet = || world.fleet(draft.player);
    if let Some((place, _)) = fleet().find(|(_, ship)| same_name(&ship.name, at.trim())) {
        return Ok(vec![place]);
    }
    if let Ok(hex) = at.trim().parse().map(Spot) {
        world.map.check_spot(hex)?;
        let ends_there = |place| plan.voyage(place).is_some_and(|voyage| voyage.ship.hex == hex);
        let there = fleet().filter(|(place, ship)| ship.hex == hex || ends_there(*place));
        return Ok(there.map(|(place, _)| place).collect());
    }
    if world.ships.iter().any(|ship| same_name(&ship.name, at.trim())) {
        return Ok(Vec::new());
    }
    let names: Vec<&str> = fleet().map(|(_, ship)| ship.name.as_str()).collect();
    Err(unknown(ErrorCode::UnknownShip, "ship", at, &names))
}

struct List<'a> {
    view: &'a State<Galax>,
    forecast: Forecast<'a>,
    world: &'a World,
    numbers: &'a Numbers,
    plan: Plan<'a>,
    /// Unless it is, a ship gets one move to each hex, and shots only at the hexes where enemies are now.
    is_full: bool,
    offers: Vec<Offer>,
}

impl List<'_> {
    fn add_ship(&mut self, ship: usize, listed: &[usize]) {
        let Some(now) = self.plan.voyage(ship).cloned() else { return };
        if now.ship.carried_by.is_some() {
            return self.add_plain(&now, Action::Launch, Deed::Launch);
        }
        if !now.does(|deed| *deed == Deed::Idle(Idle::Hold)) {
            self.add_moves(&now);
            self.add_transfers(&now);
        }
        self.add_company(&now, listed);
        if !now.does(|deed| *deed == Deed::Idle(Idle::HoldFire)) {
            self.add_shots(&now);
        }
        if !now.does(|deed| matches!(deed, Deed::Move(_))) && now.helm.moves_left > 0 {
            self.add_plain(&now, Action::Idle(Idle::Hold), Deed::Idle(Idle::Hold));
        }
        if !now.does(Deed::is_shot) && !now.ship.weapons.is_empty() && !now.power.weapons {
            self.add_plain(&now, Action::Idle(Idle::HoldFire), Deed::Idle(Idle::HoldFire));
        }
    }

    fn add_moves(&mut self, now: &Voyage) {
        let mut reached = Vec::new();
        for Course { end, maneuvers } in now.helm.courses() {
            let stays = end.hex == now.helm.hex;
            if maneuvers.is_empty() || !(self.is_full || stays || !reached.contains(&end.hex)) {
                continue;
            }
            let legs = maneuvers.iter().map(|maneuver| Leg::Repeat(*maneuver, 1)).collect();
            let Some(after) = self.plan.with(now.place, Action::Move(legs)) else { continue };
            reached.push(end.hex);
            let facing = id_of(&end.facing);
            let (group, label) = match stays {
                true => ("turn", format!("Face {facing}")),
                false => ("move", format!("Move {}", helm::written(&maneuvers))),
            };
            let offer = self.offer(now, &after, &Deed::Move(maneuvers));
            self.offers.push(Offer {
                group,
                label,
                target: Some(end.hex.to_string()),
                subject: Some(facing),
                ..offer
            });
        }
    }

    fn add_transfers(&mut self, now: &Voyage) {
        if self.view.house_rules.power_transfer {
            for power in [Power::SHIELDS, Power::WEAPONS] {
                self.add_plain(now, Action::Transfer(power), Deed::Transfer(power));
            }
        }
    }

    /// Docking, repair and launching. A host is offered the launch of each squad that is not `listed` itself.
    fn add_company(&mut self, now: &Voyage, listed: &[usize]) {
        if now.ship.docked_with.is_some() && !now.does(|deed| matches!(deed, Deed::Dock(_))) {
            self.add_plain(now, Action::Undock, Deed::Undock);
        }
        for (place, other) in self.world.fleet(now.ship.owner) {
            if other.can_host_under(&now.ship, self.numbers)
                && now.ship.docked_with.as_ref() != Some(&other.name)
            {
                self.add_plain(now, Action::Dock(Some(place)), Deed::Dock(place));
            }
            if !now.ship.is_host(self.numbers) {
                continue;
            }
            self.add_plain(now, Action::Repair(Some(place)), Deed::Repair(place));
            if other.carried_by.as_ref() == Some(&now.ship.name)
                && !listed.contains(&place)
                && let Some(squad) = self.plan.voyage(place).cloned()
            {
                self.add_plain(&squad, Action::Launch, Deed::Launch);
            }
        }
    }

    /// An order with no hex and no number, unless the ship has it already.
    fn add_plain(&mut self, now: &Voyage, action: Action, deed: Deed) {
        if now.does(|done| *done == deed) {
            return;
        }
        let Some(after) = self.plan.with(now.place, action) else { return };
        let name = |ship| self.world.name(ship);
        let (group, label, target) = match deed {
            Deed::Launch => ("launch", format!("Launch {}", name(now.place)), None),
            Deed::Undock => ("undock", "Undock".into(), None),
            Deed::Dock(host) => ("dock", format!("Dock with {}", name(host)), Some(name(host))),
            Deed::Repair(patient) => ("repair", format!("Repair {}", name(patient)), Some(name(patient))),
            Deed::Transfer(power) => ("transfer", format!("+1 move for its {}", power.name()), None),
            Deed::Idle(Idle::HoldFire) => ("hold-fire", "Hold fire".into(), None),
            _ => ("hold", "Hold".into(), None),
        };
        self.offers.push(Offer {
            group,
            label,
            target: target.map(String::from),
            ..self.offer(now, &after, &deed)
        });
    }

    fn add_shots(&mut self, now: &Voyage) {
        // Only the range differs from hex to hex, so each weapon is tried once.
        let mut ready: Vec<(Weapon, u32)> =
            WEAPONS.iter().map(|row| (row.id, now.battery.ready(row.id))).collect();
        ready.retain(|&(weapon, count)| {
            let salvos = vec![Salvo::Counted(weapon, count)];
            let aim = Aim { salvos, at: Sight::Hex(now.ship.hex), at_span: Span::START, preference: None };
            self.plan.with(now.place, Action::Fire(aim)).is_some()
        });
        let mut enemies: Vec<&Ship> = self.world.enemies(now.ship.owner).map(|(_, enemy)| enemy).collect();
        enemies.sort_by_key(|enemy| enemy.hex);
        let reach =
            ready.iter().map(|(weapon, _)| self.numbers.reach(*weapon, now.ship.hull.row().fighter)).max();
        let mut hexes = reach.map(|reach| self.world.map.within(now.ship.hex, reach)).unwrap_or_default();
        // Of offers that fit some words equally, the first are shown.
        hexes.sort_by_cached_key(|at| enemies.binary_search_by_key(at, |enemy| enemy.hex).is_err());
        for at in hexes {
            let there = enemies.get(enemies.partition_point(|enemy| enemy.hex < at)..).unwrap_or_default();
            let there = there.get(..there.partition_point(|enemy| enemy.hex == at)).unwrap_or_default();
            if self.is_full || !there.is_empty() {
                self.add_shots_at(now, &ready, at, there);
            }
        }
        if self.view.house_rules.target_tracking {
            self.add_tracking(now, &ready);
        }
    }

    /// Shots at each enemy, nearest first, for each range at which it can be; or only for its range now.
    fn add_tracking(&mut self, now: &Voyage, ready: &[(Weapon, u32)]) {
        let (from, fighter, room) =
            (now.ship.hex, now.ship.hull.row().fighter, self.offers.len() + MOST_OFFERS);
        let mut enemies: Vec<(usize, &Ship)> =
            self.world.ships.iter().enumerate().filter(|(_, ship)| ship.owner != now.ship.owner).collect();
        enemies.sort_by_key(|(_, enemy)| enemy.hex.distance(from));
        for (quarry, enemy) in enemies {
            if self.offers.len() >= room {
                break;
            }
            let hexes = if self.is_full { self.forecast.endings_of(quarry) } else { &[enemy.hex] };
            let ranges: BTreeSet<u32> = hexes.iter().map(|hex| hex.distance(from)).collect();
            let called = Preference::naming(self.view, now.ship.owner, enemy);
            for range in ranges {
                let numbers = self.numbers;
                for &salvo in ready.iter().filter(|(weapon, _)| range <= numbers.reach(*weapon, fighter)) {
                    let track =
                        Deed::Track(Track { salvos: vec![salvo], quarry, called: called.clone(), range });
                    self.add_counted(
                        now,
                        &track,
                        "track",
                        enemy.hex,
                        &format!(" at {called}, range {range}"),
                    );
                }
            }
        }
    }

    fn add_shots_at(&mut self, now: &Voyage, ready: &[(Weapon, u32)], at: Spot, there: &[&Ship]) {
        let numbers = self.numbers;
        let reaches = |salvo: &(Weapon, u32)| ready.contains(salvo) && now.ship.reaches(salvo.0, at, numbers);
        for &(weapon, most) in ready.iter().filter(|salvo| reaches(salvo)) {
            self.add_salvo(now, weapon, most, at, None);
            if self.is_full && there.len() > 1 {
                there.iter().for_each(|enemy| self.add_salvo(now, weapon, most, at, Some(enemy)));
            }
        }
        let salvos: Vec<(Weapon, u32)> = now.battery.broadside().filter(reaches).collect();
        if salvos.len() > 1 {
            let offer = self.offer(now, now, &Deed::Fire(Fire { salvos, at, preference: None }));
            self.offers.push(Offer {
                group: "fire-all",
                label: "All weapons".into(),
                target: Some(at.to_string()),
                ..offer
            });
        }
    }

    fn add_salvo(&mut self, now: &Voyage, weapon: Weapon, most: u32, at: Spot, preferred: Option<&Ship>) {
        let preference = preferred.map(|enemy| Preference::naming(self.view, now.ship.owner, enemy));
        let (group, whom) =
            preference.as_ref().map_or(("fire", String::new()), |it| ("prefer", format!(" at {it}")));
        self.add_counted(
            now,
            &Deed::Fire(Fire { salvos: vec![(weapon, most)], at, preference }),
            group,
            at,
            &whom,
        );
    }

    /// A shot of one kind of weapon, with a free number. `whom` ends its label.
    fn add_counted(&mut self, now: &Voyage, shot: &Deed, group: &'static str, at: Spot, whom: &str) {
        let Some(&[(weapon, most)]) = shot.salvos() else { return };
        let offer = self.offer(now, now, shot);
        let before = format!("{}: fire ", now.ship.name);
        let after =
            offer.reading.get(before.len()..).unwrap_or_default().trim_start_matches(char::is_numeric);
        let amount = Some(Amount { least: 1, most, after: after.into(), before });
        self.offers.push(Offer {
            group,
            label: capitalized(&format!("{}s{whom}", weapon.name())),
            target: Some(at.to_string()),
            subject: Some(weapon.id().into()),
            amount,
            ..offer
        });
    }

    /// What every offer has, for a deed that takes a ship from `now` to `after`.
    fn offer(&self, now: &Voyage, after: &Voyage, deed: &Deed) -> Offer {
        let markings = deed.markings(&mut { now.helm }, after, self.world);
        let cost = Resource::ALL.iter().map(|resource| (resource, resource.spent_by(deed, &now.ship)));
        let cost = cost.filter(|(_, amount)| *amount != 0);
        Offer {
            reading: deed.reading(now.place, self.world),
            at: Some(now.ship.name.clone()),
            cost: cost.map(|(resource, amount)| Cost { resource: resource.name().into(), amount }).collect(),
            marks: marks(&markings),
            markings,
            ..Offer::default()
        }
    }
}
