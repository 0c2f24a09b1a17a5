//! Released paths that have moved, and released functions that know only the standard tables.

use super::battle::force::{Impact, Shields, Shot, Target};
use super::numbers::Numbers;
use super::tables::{Band, Weapon};
use crate::battle::tuning::Tunable;
use crate::prelude::*;

const STANDARD: &Numbers = &Numbers::STANDARD;

impl Weapon {
    pub fn band(self, range: u32, fighter: bool) -> Option<&'static Band> {
        STANDARD.band(self, range, fighter)
    }

    pub fn reach(self, fighter: bool) -> u32 {
        STANDARD.reach(self, fighter)
    }
}

impl Shields {
    pub fn meet(&mut self, shot: Shot) -> Impact {
        self.meet_under(shot, STANDARD)
    }
}

impl Shot {
    pub fn check(self) -> Result<()> {
        self.check_under(STANDARD)
    }
}

impl Target {
    pub fn faults(&self) -> Vec<Error> {
        self.faults_under(STANDARD)
    }
}

pub mod volley {
    pub use crate::games::galax::battle::fight::{Condition, Step, Survivors, Untouched, fire};
    pub use crate::games::galax::battle::force::{Battle, Impact, Shields, Shot, Target, Volley};
}

#[cfg(feature = "turns")]
pub mod orders {
    pub use crate::games::galax::campaign::order::{Checked, Deed, Fire, Idle};
    pub use crate::games::galax::campaign::plan::{check, validate};
}

#[cfg(feature = "turns")]
pub mod world {
    pub use crate::games::galax::campaign::invariants::{check, check_turn_limit};

    use super::STANDARD;
    use crate::games::galax::campaign::helm::Helm;
    use crate::games::galax::campaign::map::{Map, Spot};
    use crate::games::galax::campaign::ship::Ship;
    use crate::games::galax::campaign::targeting::choices;
    use crate::games::galax::campaign::world::{Preference, World};
    use crate::games::galax::house_rules::HouseRules;
    use crate::games::galax::tables::Sixths;
    use crate::prelude::*;
    use crate::turns::PlayerId;

    pub fn choose(
        ships: &mut dyn Iterator<Item = (usize, &Ship)>,
        preference: Option<&Preference>,
    ) -> Option<usize> {
        choices(ships, preference, STANDARD).first().copied()
    }

    impl World {
        pub fn helm(&self, ship: &Ship, rules: HouseRules) -> Helm {
            self.helm_under(ship, &rules)
        }

        pub fn target(&self, owner: PlayerId, hex: Spot, preference: Option<&Preference>) -> Option<usize> {
            self.targets(owner, hex, preference, STANDARD).first().copied()
        }

        pub fn dock(&mut self, guest: usize, host: usize) -> bool {
            self.dock_under(guest, host, STANDARD)
        }
    }

    impl Ship {
        pub fn cost(&self) -> Sixths {
            self.cost_under(STANDARD)
        }

        pub fn can_host(&self, guest: &Self) -> bool {
            self.can_host_under(guest, STANDARD)
        }

        pub fn faults(&self, map: Map) -> Vec<Error> {
            self.faults_under(map, STANDARD)
        }
    }
}

#[cfg(feature = "turns")]
pub mod fleet {
    use super::STANDARD;
    use crate::games::galax::campaign::fleet::{self, Berth, Design};
    use crate::games::galax::campaign::map::Map;
    use crate::games::galax::campaign::ship::Ship;
    use crate::games::galax::campaign::world::Scenario;
    use crate::games::galax::tables::{Sixths, TRAINING_SHIPS};
    use crate::prelude::*;
    use crate::turns::PlayerId;

    pub const TRAINING_GUNBOATS: usize = TRAINING_SHIPS as usize;

    pub fn allowance(scenario: Scenario, points: Option<u32>) -> Result<Option<u32>> {
        fleet::allowance_under(scenario, points, STANDARD)
    }

    pub fn commission(ships: &mut Vec<Ship>, designs: &[Design], owner: PlayerId, berth: Berth) {
        fleet::commission_under(ships, designs, owner, berth, STANDARD);
    }

    pub fn cost<'a>(ships: impl IntoIterator<Item = &'a Ship>) -> Sixths {
        fleet::cost_under(ships, STANDARD)
    }

    pub fn ship_faults(ships: &[&Ship], map: Map) -> Vec<(usize, Error)> {
        fleet::ship_faults_under(ships, map, STANDARD)
    }

    pub fn faults(ships: &[Ship], allowance: Option<u32>, map: Map) -> Vec<Error> {
        fleet::faults_under(ships, allowance, map, STANDARD)
    }
}

#[cfg(feature = "turns")]
pub mod ready {
    use super::STANDARD;
    use crate::games::galax::campaign::fleet::Design;
    use crate::games::galax::campaign::ready;
    use crate::games::galax::tables::Hull;
    use crate::prelude::*;

    pub fn standard(hull: Hull) -> Design {
        ready::standard_under(hull, STANDARD)
    }

    pub fn fleet(allowance: Option<u32>, transports: u32) -> Vec<Design> {
        ready::fleet_under(allowance, transports, STANDARD)
    }
}

#[cfg(feature = "turns")]
pub mod setup {
    use super::STANDARD;
    use crate::games::galax::campaign::fleet::Berth;
    use crate::games::galax::campaign::setup::{self, Setup, Side};
    use crate::games::galax::campaign::world::World;
    use crate::prelude::*;
    use crate::turns::{PlayerId, Roster};

    pub fn new_world(setup: Setup, players: &mut Roster) -> Result<World> {
        setup::new_world_under(setup, players, STANDARD)
    }

    pub fn enter(world: &mut World, side: &Side, player: PlayerId, berth: Berth) -> Result<Vec<Error>> {
        setup::enter_under(world, side, player, berth, STANDARD)
    }
}
