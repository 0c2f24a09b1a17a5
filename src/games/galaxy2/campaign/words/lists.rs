//! Friday's status report and an empire's position, and the descriptions that they share with sentences.

use super::Wording;
use crate::games::galaxy2::campaign::empire::{Empire, Force, Place, Planet, Research, Stock};
use crate::games::galaxy2::campaign::knowledge::{Banner, Status, Summary};
use crate::games::galaxy2::campaign::tables::{BUILDINGS, Building, RESOURCES, Tech, unique_name};
use crate::games::galaxy2::campaign::world::Sighting;
use crate::games::galaxy2::tables::{ClassRow, Kind, UPGRADES, Unique};
use crate::prelude::*;
use crate::text::document::{Document, Topic};
use crate::text::words::joined;
use crate::turns::Roster;

fn listed(items: Vec<String>) -> String {
    if items.is_empty() { "none".into() } else { items.join(", ") }
}

/// "laboratory ×2", or nothing for a count of 0.
fn several(name: &str, count: usize) -> Option<String> {
    (count > 0).then(|| if count == 1 { name.into() } else { format!("{name} ×{count}") })
}

pub fn stock(stock: Stock) -> String {
    joined(RESOURCES.iter().map(|row| row.id.counted(stock[row.id])), ", ")
}

pub fn research(research: Research) -> String {
    joined((0..4).filter_map(|line| Tech::at(line, research.level(line))).map(Tech::with_code), ", ")
}

pub fn planet(planet: &Planet, colonized: bool) -> String {
    let mut parts: Vec<String> = vec![planet.r#type.name().into()];
    parts.extend(planet.resource.map(|unique| unique_name(unique).into()));
    if colonized {
        parts.push(format!("population {}", planet.population));
        parts.extend(BUILDINGS.iter().filter_map(|row| several(row.name, planet.count(row.id) as usize)));
    }
    format!("{} ({})", planet.name, parts.join(", "))
}

pub fn banners(banners: &[Banner], players: &Roster) -> String {
    let banner = |it: &Banner| {
        let owner = it.owner.map(|owner| format!(" of {}", players.name(owner))).unwrap_or_default();
        format!("{} ({} {}{owner})", it.name, it.experience.row().name, it.kind.name())
    };
    listed(banners.iter().map(banner).collect())
}

impl Wording<'_> {
    pub(super) fn force(&self, force: &Force) -> String {
        let mut parts: Vec<String> =
            vec![force.experience.row().name.into(), force.kind.counted(force.battalions)];
        parts.extend(ClassRow::find(force.kind, force.class).map(|class| class.name.into()));
        let copies = |id| force.upgrades.iter().filter(|own| **own == id).count();
        parts.extend(UPGRADES.iter().filter_map(|row| several(row.name, copies(row.id))));
        if force.place == Place::Destroyed {
            parts = vec!["waiting to return".into()];
        }
        let building = Building::supporting(force.kind).name();
        parts.push(
            force.home.as_ref().map_or(format!("no {building}"), |home| format!("{building} on {home}")),
        );
        let blockading = if force.blockading { ", blockading it" } else { "" };
        format!("{} ({}), {}{blockading}", force.name, parts.join(", "), self.place(&force.place))
    }

    /// Laid out as the designer's own were (ruling 29).
    pub(super) fn status(&self, status: &Status, allowed: u32, needed: u32, out: &mut Document) {
        out.section(format!("Week {} Status Reports", status.day.div_ceil(7)));
        out.tag(Topic::Status);
        let (mut colonized, mut uncolonized) = (0, 0);
        for (player, summary) in
            self.players.ids().zip(&status.empires).filter(|(_, it)| !it.planets.is_empty())
        {
            colonized += summary.planets.len() as u64;
            uncolonized += u64::from(summary.uncolonized.unwrap_or(0));
            tell_summary(self.name(player), summary, out);
        }
        out.lines(vec![format!("Colonized: {colonized}"), format!("Total: {}", colonized + uncolonized)]);
        out.lines(vec![format!("Allowed: {allowed}"), format!("Needed to Win: {needed}")]);
        if status.capped {
            out.paragraph(
                "The planet cap is passed, so exploring finds no planets in the coming week.".into(),
            );
        }
    }

    pub(super) fn position(
        &self,
        empire: &Empire,
        uniques: &[Unique],
        in_sight: &[Sighting],
        out: &mut Document,
    ) {
        out.section("Where you stand".into());
        out.lines(vec![
            format!("In stock: {}", stock(empire.stock)),
            format!("Government: {}", empire.government.row().name),
            format!("Research: {}", research(empire.research)),
            format!(
                "Unique resources: {}",
                listed(uniques.iter().map(|it| unique_name(*it).into()).collect())
            ),
        ]);
        let mut list = |title: &str, items: Vec<String>| {
            if !items.is_empty() {
                out.subsection(title.into());
                items.into_iter().for_each(|item| out.item(item));
            }
        };
        let colony = |it: &Planet| {
            format!(
                "{}, yield {}",
                planet(it, true),
                if it.is_barren() { 0 } else { self.numbers.yield_of(it) }
            )
        };
        list("Planets", empire.planets.iter().map(colony).collect());
        list("Uncolonized planets", empire.uncolonized.iter().map(|it| planet(it, false)).collect());
        for (title, kind) in [("Armies", Kind::Army), ("Fleets", Kind::Fleet)] {
            list(title, empire.forces.iter().filter(|it| it.kind == kind).map(|it| self.force(it)).collect());
        }
        let seen = |it: &Sighting| {
            let doing = if it.blockading { "blockades" } else { "is above" };
            format!("{} {doing} {}", self.subject(it.owner, Some(&it.fleet)), self.site(&it.site))
        };
        list("Enemy fleets in sight", in_sight.iter().map(seen).collect());
        list("Standing orders", empire.standing_orders.iter().map(|it| self.choice(it, true)).collect());
    }
}

fn tell_summary(name: &str, summary: &Summary, out: &mut Document) {
    let headed = |title: &str, mut names: Vec<String>| {
        names.insert(0, format!("{title}: {}", names.len()));
        names
    };
    out.lines(vec![format!("{name}:"), format!("({})", summary.government.row().name)]);
    out.lines(headed("Planets", summary.planets.clone()));
    out.paragraph(format!("Uncolonized Planets: {}", summary.uncolonized.unwrap_or(0)));
    for (title, kind) in [("Armies", Kind::Army), ("Fleets", Kind::Fleet)] {
        let forces = summary.forces.iter().filter(|force| force.kind == kind);
        out.lines(headed(
            title,
            forces.map(|it| format!("{} ({})", it.name, it.experience.row().name)).collect(),
        ));
    }
}
