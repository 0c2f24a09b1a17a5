//! A GM's corrections. Each is told only to the empire that it changes (ruling 31).

use super::State;
use super::day::Day;
use super::empire::{Force, Place, Planet, Site, force_name};
use super::event::{Cause, Correction, Event};
use super::setup::{self, Founder, new_name};
use super::tables::{Building, PlanetType, Resource, Tech};
use super::world::World;
use crate::base::input::unknown;
use crate::games::galaxy2::tables::{Experience, Government, Kind, Unique, Upgrade};
use crate::prelude::*;
use crate::text::same_name;
use crate::turns::{Audience, PlayerId};

/// A type that is only read.
macro_rules! taken {
    ($($item:tt)*) => {
        #[derive(serde::Deserialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        $($item)*
    };
}

#[apply(taken)]
#[serde(rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Change {
    Join(Founder),
    Resign {
        player: String,
    },
    SetEmpire(EmpireChange),
    AddPlanet(PlanetChange),
    SetPlanet(PlanetChange),
    /// With `to`, it goes to that empire, a colony as if captured. Without, it leaves the game.
    RemovePlanet {
        player: String,
        planet: String,
        to: Option<String>,
    },
    /// A barracks or starbase supports `force`, which it raises if there is none of that name.
    AddBuilding(BuildingChange),
    RemoveBuilding(BuildingChange),
    SetForce(ForceChange),
    /// With its building.
    RemoveForce {
        player: String,
        force: String,
    },
    CancelAttack {
        player: String,
        force: String,
    },
    EndLoans {
        player: String,
        resource: Unique,
    },
    SetCap {
        capped: bool,
    },
}

#[apply(taken)]
#[serde(rename_all = "camelCase")]
pub struct EmpireChange {
    player: String,
    food: Option<u32>,
    minerals: Option<u32>,
    energy: Option<u32>,
    science: Option<u32>,
    government: Option<Government>,
    /// Each becomes the highest known of its class.
    research: Option<Vec<Tech>>,
    missed_days: Option<u32>,
}

#[apply(taken)]
#[serde(rename_all = "camelCase")]
pub struct PlanetChange {
    player: String,
    planet: String,
    /// A new name.
    name: Option<String>,
    r#type: Option<PlanetType>,
    resource: Option<Unique>,
    no_resource: Option<bool>,
    /// Giving one colonizes the planet.
    population: Option<u32>,
}

#[apply(taken)]
pub struct BuildingChange {
    player: String,
    planet: String,
    building: Building,
    force: Option<String>,
}

#[apply(taken)]
#[serde(rename_all = "camelCase")]
pub struct ForceChange {
    player: String,
    force: String,
    /// A new name.
    name: Option<String>,
    battalions: Option<u32>,
    columns: Option<u8>,
    upgrades: Option<Vec<Upgrade>>,
    add_upgrades: Option<Vec<Upgrade>>,
    experience: Option<Experience>,
    /// A planet, or for an army a fleet.
    at: Option<String>,
    /// Whose planet that is, if not the player's.
    owner: Option<String>,
    blockading: Option<bool>,
}

pub fn amend(state: &mut State, change: Change) -> Result<Vec<(Audience, Event)>> {
    let mut gm = Gm { day: Day::new(state, None) };
    gm.make(change)?;
    gm.day.lift_broken_blockades();
    gm.day.finish()
}

/// Ends the blockades that new rules do not allow. The news keeps word of it.
pub fn adopt_rules(state: &mut State) {
    Day::new(state, None).lift_broken_blockades();
}

struct Gm<'a> {
    day: Day<'a>,
}

/// The name as the empire spells it.
fn find(what: &str, name: &str, known: &mut dyn Iterator<Item = &String>) -> Result<String> {
    let known: Vec<&str> = known.map(String::as_str).collect();
    let found = known.iter().find(|own| same_name(own, name)).map(|own| String::from(*own));
    found.ok_or_else(|| unknown(ErrorCode::UnknownName, what, name, &known))
}

impl Gm<'_> {
    fn make(&mut self, change: Change) -> Result<()> {
        match change {
            Change::Join(founder) => {
                let State { world, players, house_rules, .. } = &mut *self.day.state;
                let player = setup::found_empire(founder, world, players, &house_rules.tables)?;
                self.day.announce(Event::Joined(player));
            }
            Change::Resign { player } => {
                let player = self.player(&player)?;
                self.day.announce(Event::Resigned(player));
                self.day.remove_empire(player);
            }
            Change::SetEmpire(change) => self.set_empire(change)?,
            Change::AddPlanet(mut change) => {
                let player = self.player(&change.player)?;
                change.planet = new_name(&self.world()[player], &change.planet).at("planet")?;
                self.world()[player]
                    .uncolonized
                    .push(Planet { name: change.planet.clone(), ..Planet::default() });
                self.set_planet(change)?;
            }
            Change::SetPlanet(change) => self.set_planet(change)?,
            Change::RemovePlanet { player, planet, to } => {
                self.remove_planet(&player, &planet, to.as_deref())?
            }
            Change::AddBuilding(change) => self.add_building(change)?,
            Change::RemoveBuilding(change) => self.remove_building(change)?,
            Change::SetForce(change) => self.set_force(change)?,
            Change::RemoveForce { player, force } => self.remove_force(&player, &force)?,
            Change::CancelAttack { player, force } => {
                let player = self.player(&player)?;
                let mut attacking =
                    self.world().attacks.iter().filter(|it| it.attacker == player).map(|it| &it.force);
                let force = find("attack by", &force, &mut attacking).at("force")?;
                self.day.lapse(&|attack| attack.attacker == player && attack.force == force);
            }
            Change::EndLoans { player, resource } => {
                let player = self.player(&player)?;
                self.day.end_loans(&|loan| loan.lender == player && loan.resource == resource);
            }
            Change::SetCap { capped } => {
                self.world().status.capped = capped;
                self.day.announce(Event::Corrected(Correction::Capped(capped)));
            }
        }
        Ok(())
    }

    fn world(&mut self) -> &mut World {
        &mut self.day.state.world
    }

    fn playing(&self, name: &str) -> Result<PlayerId> {
        let player = self.day.state.players.find(name)?;
        if self.day.state.players.is_out(player) {
            fail!(PlayerOut, "{name} is out of the game.");
        }
        Ok(player)
    }

    fn player(&self, name: &str) -> Result<PlayerId> {
        self.playing(name).at("player")
    }

    fn colony(&self, player: PlayerId, name: &str) -> Result<Site> {
        let mut names = self.day.state.world[player].planets.iter().map(|planet| &planet.name);
        Ok(Site { owner: player, planet: find("colonized planet", name, &mut names)? })
    }

    /// Colonized or not.
    fn planet(&self, player: &str, name: &str) -> Result<Site> {
        let (owner, world) = (self.player(player)?, &self.day.state.world);
        let mut names =
            world[owner].planets.iter().chain(&world[owner].uncolonized).map(|planet| &planet.name);
        Ok(Site { owner, planet: find("planet", name, &mut names).at("planet")? })
    }

    fn force(&self, player: PlayerId, name: &str) -> Result<Force> {
        let empire = &self.day.state.world[player];
        let name = find("force", name, &mut empire.forces.iter().map(|force| &force.name)).at("force")?;
        empire.force(&name).cloned().ok_or_else(|| Error::of(ErrorCode::UnknownName, name))
    }

    fn correct(&mut self, player: PlayerId, correction: Correction) {
        self.day.tell(&[player], Event::Corrected(correction));
    }

    fn set_empire(&mut self, change: EmpireChange) -> Result<()> {
        let player = self.player(&change.player)?;
        let (empire, mut made) = (&mut self.world()[player], Vec::new());
        let amounts = [change.food, change.minerals, change.energy, change.science];
        for (resource, amount) in Resource::COLLECTED.into_iter().chain([Resource::Science]).zip(amounts) {
            empire.stock[resource] = amount.unwrap_or(empire.stock[resource]);
        }
        change.research.iter().flatten().for_each(|tech| empire.research.set(*tech));
        empire.government = change.government.unwrap_or(empire.government);
        empire.owe(change.missed_days.unwrap_or(empire.missed_days));
        made.extend((amounts != [None; 4]).then_some(Correction::Stock(empire.stock)));
        made.extend(change.government.map(Correction::Government));
        made.extend(change.research.map(|_| Correction::Research(empire.research)));
        made.extend(change.missed_days.map(Correction::MissedDays));
        made.into_iter().for_each(|correction| self.correct(player, correction));
        self.day.end_banned_loans(player);
        Ok(())
    }

    fn set_planet(&mut self, change: PlanetChange) -> Result<()> {
        let mut site = self.planet(&change.player, &change.planet)?;
        if let Some(name) = &change.name {
            site.planet = self.rename(site.owner, &site.planet, name)?;
        }
        let empire = &mut self.world()[site.owner];
        if change.population.is_some() {
            empire.planets.extend(empire.uncolonized.extract_if(.., |planet| planet.name == site.planet));
        }
        let Some(planet) =
            empire.planets.iter_mut().chain(&mut empire.uncolonized).find(|it| it.name == site.planet)
        else {
            return Ok(());
        };
        let resource =
            if change.no_resource == Some(true) { None } else { change.resource.or(planet.resource) };
        (planet.r#type, planet.resource) = (change.r#type.unwrap_or(planet.r#type), resource);
        planet.population = change.population.unwrap_or(planet.population);
        let planet = planet.clone();
        self.day.end_loans(&|it| {
            it.lender == site.owner
                && it.planet.as_ref() == Some(&site.planet)
                && Some(it.resource) != resource
        });
        self.day.shed_buildings(&site);
        let correction =
            self.world().planet(&site).cloned().map_or(Correction::Uncolonized(planet), Correction::Planet);
        self.correct(site.owner, correction);
        Ok(())
    }

    /// Renames a planet or a force wherever it is spoken of, in what rivals know of it too.
    fn rename(&mut self, player: PlayerId, old: &str, name: &str) -> Result<String> {
        let new = if same_name(old, name) {
            name.trim().into()
        } else {
            new_name(&self.world()[player], name).at("name")?
        };
        self.day.rename(player, old, &new);
        let World { status, news, .. } = self.world();
        let mut names: Vec<&mut String> = Vec::new();
        if let Some(summary) = status.empires.get_mut(player.index()) {
            names.extend(summary.planets.iter_mut().chain(summary.forces.iter_mut().map(|it| &mut it.name)));
        }
        names.extend(news.iter_mut().filter(|it| it.site.owner == player).map(|it| &mut it.site.planet));
        names.into_iter().filter(|name| *name == old).for_each(|name| name.clone_from(&new));
        Ok(new)
    }

    fn remove_planet(&mut self, player: &str, planet: &str, to: Option<&str>) -> Result<()> {
        let site = self.planet(player, planet)?;
        let to = to.map(|to| self.playing(to)).transpose().at("to")?;
        match (self.world().planet(&site).is_some(), to) {
            _ if to == Some(site.owner) => fail!(InvalidValue, "{player} has {planet} already."),
            (true, Some(to)) => drop(self.day.transfer(&site, to)),
            (true, None) => self.day.remove_planet(&site),
            (false, Some(to)) => self.day.hand_over_planet(site.owner, to, &site.planet),
            (false, None) => self.world()[site.owner].uncolonized.retain(|planet| planet.name != site.planet),
        }
        self.day.tell(&[site.owner], Event::Gone(site.planet));
        Ok(())
    }

    fn add_building(
        &mut self,
        BuildingChange { player, planet, building, force }: BuildingChange,
    ) -> Result<()> {
        let site = self.colony(self.player(&player)?, &planet).at("planet")?;
        let empire = &self.day.state.world[site.owner];
        let orphan = |kind, name: &str| {
            let mut orphans = empire.forces.iter().filter(|force| force.kind == kind && force.home.is_none());
            orphans.find(|force| same_name(&force.name, name)).map(|force| force.name.clone())
        };
        let force = match (building.raises(), force) {
            (Some(kind), Some(name)) => {
                Some(orphan(kind, &name).map_or_else(|| new_name(empire, &name), Ok).at("force")?)
            }
            (Some(kind), None) => Some(empire.free_name(&force_name(&site.planet, kind))),
            (None, Some(_)) => {
                return Err(Error::of(
                    ErrorCode::InvalidValue,
                    "Only a barracks or a starbase has a force.".into(),
                )
                .at("force"));
            }
            (None, None) => None,
        };
        self.day.erect(&site, building, force.clone());
        self.day.tell(&[site.owner], Event::Built { planet: site.planet, building, force });
        Ok(())
    }

    fn remove_building(
        &mut self,
        BuildingChange { player, planet, building, force }: BuildingChange,
    ) -> Result<()> {
        let site = self.colony(self.player(&player)?, &planet).at("planet")?;
        let force = force.map(|name| self.force(site.owner, &name)).transpose()?;
        let supports =
            |force: &Force| building.raises().is_some_and(|kind| force.is_supported_by(kind, &site.planet));
        if self.world().planet(&site).is_none_or(|it| it.count(building) == 0)
            || !force.as_ref().is_none_or(supports)
        {
            return Err(Error::of(
                ErrorCode::InvalidValue,
                format!("{planet} has no such {}.", building.name()),
            )
            .at("building"));
        }
        self.day.raze(&site, building, force.as_ref().map(|force| force.name.as_str()), false);
        Ok(())
    }

    fn set_force(&mut self, change: ForceChange) -> Result<()> {
        let player = self.player(&change.player)?;
        let Force { mut name, kind, .. } = self.force(player, &change.force)?;
        if let Some(new) = &change.name {
            name = self.rename(player, &name, new)?;
        }
        if let Some(at) = &change.at {
            let owner = change.owner.map_or(Ok(player), |owner| self.playing(&owner)).at("owner")?;
            let place = match self.force(owner, at) {
                Ok(fleet) if owner == player && kind == Kind::Army => Place::Aboard(fleet.name),
                _ => Place::At(self.colony(owner, at).at("at")?),
            };
            self.day.station(player, &name, place, Cause::Ordered);
        }
        let Some(force) = self.world()[player].force_mut(&name) else { return Ok(()) };
        force.battalions = change.battalions.unwrap_or(force.battalions);
        force.class = change.columns.unwrap_or(force.class);
        force.experience = change.experience.unwrap_or(force.experience);
        force.blockading = change.blockading.unwrap_or(force.blockading);
        force.upgrades = change.upgrades.unwrap_or(force.upgrades.clone());
        force.upgrades.extend(change.add_upgrades.into_iter().flatten());
        let force = force.clone();
        self.correct(player, Correction::Force(force));
        Ok(())
    }

    fn remove_force(&mut self, player: &str, force: &str) -> Result<()> {
        let player = self.player(player)?;
        let Force { name, kind, home, .. } = self.force(player, force)?;
        if let Some(home) = home {
            self.day.raze(&Site::new(player, &home), Building::supporting(kind), Some(&name), false);
        }
        self.day.lapse(&|attack| attack.attacker == player && attack.force == name);
        self.day.destroy(player, &name);
        Ok(())
    }
}
