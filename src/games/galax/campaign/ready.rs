//! Ready fleets, for players who bring none.

#[doc(hidden)]
pub use crate::games::galax::compat::ready::*;

use super::fleet::{self, Berth, Design};
use super::map::Map;
use crate::games::galax::battle::Shields;
use crate::games::galax::numbers::Numbers;
use crate::games::galax::tables::{Hull, MAX_COUNT, Mount, Sixths};
use crate::prelude::*;
use crate::turns::PlayerId;

/// By the standard tables the first eight cost 30 points with their weapons, and all of them 100.
#[rustfmt::skip]
const SHOPPING_LIST: [Hull; 18] = {
    use Hull::*;
    [
        Cruiser, Destroyer, Destroyer, Gunboat, FighterSquad, FighterSquad, FighterSquad, FighterSquad,
        Dreadnought, Battleship, Carrier, Cruiser, Destroyer, Destroyer, Gunboat, Gunboat, Gunboat, FighterSquad,
    ]
};

/// The weapons that a hull takes first. One with more mounts goes round the list again.
fn weapons_by_priority(hull: Hull) -> &'static [Mount] {
    use Mount::{Laser as L, Launcher as M, RailGun as R};
    match hull {
        Hull::Battlestation => &[L, R, M, L, R, L, R, M, L, R],
        Hull::Dreadnought => &[L, R, M, L, R, M, L, R],
        Hull::Battleship => &[L, R, M, L, R, L],
        Hull::Carrier => &[L, M],
        Hull::Cruiser => &[L, R, M, L],
        Hull::Destroyer => &[L, R],
        Hull::Gunboat | Hull::FighterSquad | Hull::Transport => &[L],
    }
}

/// A hull with every mount and shield filled.
pub(crate) fn standard_under(hull: Hull, numbers: &Numbers) -> Design {
    let (mounts, slots) = (numbers.hull(hull).mounts as usize, numbers.hull(hull).shields);
    let mut weapons: Vec<Mount> = weapons_by_priority(hull).iter().copied().cycle().take(mounts).collect();
    weapons.sort();
    let launchers = weapons.iter().filter(|mount| **mount == Mount::Launcher).count() as u32;
    let has_nukes = launchers > 0 && matches!(hull, Hull::Dreadnought | Hull::Battleship);
    let missiles = launchers * numbers.starts.ready_missiles;
    let nukes = if has_nukes { numbers.starts.ready_nukes } else { 0 };
    let shields = Shields { albedo: slots.div_ceil(3), inertia: slots / 3, jammer: (slots + 1) / 3 };
    Design {
        name: None,
        hull,
        hex: None,
        facing: None,
        hits: None,
        weapons,
        shields,
        missiles,
        nukes,
        carried_by: None,
    }
}

/// A legal fleet within the allowance. It buys `transports` first, as far as the points go.
pub(crate) fn fleet_under(allowance: Option<u32>, transports: u32, numbers: &Numbers) -> Vec<Design> {
    let standard = |hull| standard_under(hull, numbers);
    let Some(points) = allowance else {
        let escort = |number| Design { name: Some(format!("Escort {number}")), ..standard(Hull::Gunboat) };
        return (1..=numbers.starts.training_ships).map(escort).collect();
    };
    let unarmed = |hull| Design { weapons: Vec::new(), missiles: 0, nukes: 0, ..standard(hull) };
    let mut purchase = Purchase { designs: Vec::new(), left: Sixths::points(points), numbers };
    for _ in 0..transports.min(MAX_COUNT) {
        purchase.buy(unarmed(Hull::Transport));
    }
    while SHOPPING_LIST.iter().filter(|hull| purchase.buy(standard(**hull))).count() > 0 {}
    if purchase.designs.is_empty() {
        purchase.buy(unarmed(numbers.cheapest_hull().id));
    }
    let mut designs = purchase.designs;
    designs.sort_by_key(|design| design.hull);
    if designs.iter().any(|design| design.hull == Hull::Carrier) {
        let squads = designs.iter_mut().filter(|design| design.hull == Hull::FighterSquad);
        squads
            .take(numbers.hull(Hull::Carrier).bays as usize)
            .for_each(|squad| squad.carried_by = Some("Carrier 1".into()));
    }
    designs
}

struct Purchase<'a> {
    designs: Vec<Design>,
    left: Sixths,
    numbers: &'a Numbers,
}

impl Purchase<'_> {
    /// Returns whether there were points and room for it.
    fn buy(&mut self, design: Design) -> bool {
        let (mut built, owner) = (Vec::new(), PlayerId(0));
        fleet::commission_under(
            &mut built,
            core::slice::from_ref(&design),
            owner,
            Berth::of(owner, 1, Map::default()),
            self.numbers,
        );
        let price = fleet::cost_under(&built, self.numbers);
        let affordable = price <= self.left && fleet::check_size(self.designs.len() + 1).is_ok();
        if affordable {
            self.left.0 -= price.0;
            self.designs.push(design);
        }
        affordable
    }
}
