//! Planets and forces change their names (ruling 32).

use super::Day;
use crate::games::galaxy2::campaign::empire::{Force, Place, Site, first_free};
use crate::games::galaxy2::campaign::event::Event;
use crate::games::galaxy2::campaign::world::{Attack, World};
use crate::prelude::*;
use crate::text::same_name;
use crate::turns::PlayerId;

impl Day<'_> {
    /// The name for a planet that `captor` takes. The news gives it, so only a public name makes it gain a numeral.
    /// Anything secret that has the name gives way.
    pub(super) fn clear_name(&mut self, captor: PlayerId, wanted: &str) -> String {
        let world = &self.state.world;
        let planets = world.known_planets(None).into_iter().filter(|site| site.owner == captor);
        let forces = world.status.empires.get(captor.index()).into_iter().flat_map(|known| &known.forces);
        let public: Vec<String> =
            planets.map(|site| site.planet).chain(forces.map(|force| force.name.clone())).collect();
        let name = first_free(wanted, &|name| public.iter().any(|known| same_name(known, name)));
        if let Some(secret) = world[captor].spelling(&name).map(String::from) {
            let free = world[captor].free_name(&secret);
            self.rename(captor, &secret, &free);
        }
        name
    }

    /// Renames a planet or a force wherever it is spoken of, but for the status report and the news.
    pub fn rename(&mut self, player: PlayerId, old: &str, new: &str) {
        self.relabel(&Site::new(player, old), &Site::new(player, new));
        let World { empires, loans, attacks, .. } = &mut self.state.world;
        let mut names: Vec<&mut String> = Vec::new();
        for (owner, empire) in (0..).map(PlayerId).zip(empires) {
            for order in &mut empire.standing_orders {
                names.extend(
                    order.site.as_mut().filter(|site| site.owner == player).map(|site| &mut site.planet),
                );
                if owner == player {
                    names.extend([&mut order.force, &mut order.refuge].into_iter().flatten());
                }
            }
            if owner != player {
                continue;
            }
            names.extend(empire.planets.iter_mut().chain(&mut empire.uncolonized).map(|it| &mut it.name));
            for run in &mut empire.missed {
                names.extend(run.planets.iter_mut().map(|planet| &mut planet.name).chain(&mut run.stopped));
            }
            for Force { name, home, place, .. } in &mut empire.forces {
                let carrier = if let Place::Aboard(fleet) = place { Some(fleet) } else { None };
                names.extend([Some(name), home.as_mut(), carrier].into_iter().flatten());
            }
        }
        names.extend(loans.iter_mut().filter(|it| it.lender == player).filter_map(|it| it.planet.as_mut()));
        for Attack { attacker, defender, force, posted, .. } in attacks {
            names.extend((*attacker == player).then_some(force));
            names.extend(posted.as_mut().filter(|_| *defender == player).and_then(|it| it.shown_name()));
        }
        names.into_iter().filter(|name| *name == old).for_each(|name| *name = new.into());
        self.tell(&[player], Event::Renamed { from: old.into(), to: new.into() });
    }

    /// Makes all that is at `old` be at `new`.
    pub fn relabel(&mut self, old: &Site, new: &Site) {
        let world = &mut self.state.world;
        let forces = world.empires.iter_mut().flat_map(|empire| &mut empire.forces);
        forces
            .filter(|force| force.site() == Some(old))
            .for_each(|force| force.place = Place::At(new.clone()));
        world
            .attacks
            .iter_mut()
            .filter(|attack| attack.site == *old)
            .for_each(|attack| attack.site = new.clone());
        world.sightings.iter_mut().filter(|seen| seen.site == *old).for_each(|seen| seen.site = new.clone());
    }
}
