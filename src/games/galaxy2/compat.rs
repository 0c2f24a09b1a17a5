//! Released paths that have moved, and released functions that know only the standard tables.

use super::battle::Force;
use super::battle::clash::{Fighter, Support};
use super::house_rules::{Flank, HouseRules};
use super::numbers::Numbers;
use crate::battle::tuning::Tunable;

pub mod work {
    pub use crate::games::galaxy2::battle::fight::*;
}

#[doc(hidden)]
impl Support {
    pub fn of_modifiers(force: &Force) -> Self {
        Self::of(force, &Numbers::STANDARD)
    }
}

#[doc(hidden)]
impl Fighter {
    pub fn flank_inward(&self, flanks: bool, rule: Flank) -> i32 {
        self.flank_sent(flanks, &HouseRules { flank: rule, ..HouseRules::default() })
    }
}

#[cfg(feature = "turns")]
pub mod campaign {
    use super::{Numbers, Tunable};
    use crate::battle::Role;
    use crate::games::galaxy2::battle::{self, Column};
    use crate::games::galaxy2::campaign::empire::Force;
    use crate::games::galaxy2::campaign::setup::{self, Founder, Setup};
    use crate::games::galaxy2::campaign::tables::Tech;
    use crate::games::galaxy2::campaign::world::World;
    use crate::games::galaxy2::tables::Government;
    use crate::prelude::*;
    use crate::turns::{PlayerId, Roster};

    pub fn new_world(setup: Setup, players: &mut Roster) -> Result<World> {
        setup::new_galaxy(setup, players, &Numbers::STANDARD)
    }

    pub fn found(founder: Founder, world: &mut World, players: &mut Roster) -> Result<PlayerId> {
        setup::found_empire(founder, world, players, &Numbers::STANDARD)
    }

    #[doc(hidden)]
    impl Force {
        pub fn plan_fault(&self, plan: &[Column]) -> Option<String> {
            Some(self.misfit(plan)?.words(&self.name, self.kind))
        }

        pub fn default_plan(&self, role: Role) -> Vec<Column> {
            self.even_plan(role, &Numbers::STANDARD)
        }

        pub fn strength(&self, role: Role) -> i32 {
            self.might(role, &Numbers::STANDARD)
        }

        pub fn fitted(&self, plan: &[Column], role: Role) -> Vec<Column> {
            self.fit(plan, role, &Numbers::STANDARD)
        }

        pub fn arrayed(&self, plan: &[Column], role: Role, government: Government) -> battle::Force {
            self.array(plan, role, government, &Numbers::STANDARD)
        }
    }

    #[doc(hidden)]
    impl Tech {
        pub fn energy(self) -> u32 {
            Numbers::STANDARD.price(self).energy
        }

        pub fn science(self, uniques: usize) -> u32 {
            Numbers::STANDARD.science(self, uniques)
        }
    }
}
