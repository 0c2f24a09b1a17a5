//! The campaign in English.

mod briefing;
mod captures;
mod faults;
mod hints;
mod letters;
mod lists;
mod offers;
mod readings;
mod rules;
mod sentences;
mod sketch;
mod unread;
mod warnings;

pub use letters::{Lapse, post_title};
pub use rules::{early_end, fit_to_tables};
pub use sketch::sketch;
pub use unread::{Need, Unread};

use super::State;
use super::empire::{Place, Site};
use super::event::{Event, Stage};
use super::order::Good;
use super::tables::{Weekday, unique_name};
use crate::base::input;
use crate::battle::{Role, Sides};
use crate::games::galaxy2::battle::{text::write_plan, words as battle};
use crate::games::galaxy2::house_rules::HouseRules;
use crate::games::galaxy2::numbers::Numbers;
use crate::prelude::*;
use crate::text::document::Document;
use crate::text::words::{capitalized, joined};
use crate::turns::{PlayerId, Report, Roster};

/// Words things as the player `me` reads and writes them, or as the public does.
pub struct Wording<'a> {
    pub players: &'a Roster,
    pub me: Option<PlayerId>,
    pub numbers: &'a Numbers,
}

impl<'a> Wording<'a> {
    pub fn new(state: &'a State, me: Option<PlayerId>) -> Self {
        Self { players: &state.players, me, numbers: &state.house_rules.tables }
    }

    pub fn name(&self, player: PlayerId) -> &str {
        self.players.name(player)
    }

    /// "Char" for the reader's own, else "The Dominion's Char"; without a planet or force, the empire.
    pub fn subject(&self, owner: PlayerId, subject: Option<&str>) -> String {
        match subject {
            Some(subject) if Some(owner) == self.me => subject.into(),
            Some(subject) => format!("{}'s {subject}", self.name(owner)),
            None => self.name(owner).into(),
        }
    }

    pub fn site(&self, site: &Site) -> String {
        self.subject(site.owner, Some(&site.planet))
    }

    fn place(&self, place: &Place) -> String {
        match place {
            Place::At(site) => format!("at {}", self.site(site)),
            Place::Aboard(fleet) => format!("aboard {fleet}"),
            Place::Destroyed => "destroyed".into(),
        }
    }
}

pub fn goods(goods: &[Good]) -> String {
    let good = |good: &Good| match good {
        Good::Resource(resource, amount) => resource.counted(*amount),
        Good::Planet(name) => format!("planet {name}"),
        Good::Technology(tech) => tech.name().into(),
        Good::Loan(unique) => unique_name(*unique).into(),
    };
    joined(goods.iter().map(good), " and ")
}

pub fn dawn(day: u32, weekday: Weekday) -> String {
    format!("Day {day} is a {}.", weekday.name())
}

pub fn tell(events: &[Event], report: &Report, out: &mut Document) {
    let me = report.viewer.as_ref().and_then(|viewer| report.players.find(viewer).ok());
    let rules: HouseRules = input::read(&report.house_rules).unwrap_or_default();
    let wording = Wording { players: &report.players, me, numbers: &rules.tables };
    wording.account(events, out);
    let is_quiet = |event: &Event| matches!(event, Event::Stage(_) | Event::Dawn { .. });
    if events.iter().all(is_quiet) {
        out.paragraph("There is no news of battles, blockades or captures.".into());
    }
    if events.iter().any(|event| matches!(event, Event::Dawn { .. })) {
        out.paragraph("The standings count the planets that are publicly known.".into());
    }
}

fn stage_name(stage: Stage) -> &'static str {
    match stage {
        Stage::Battles => "The morning's battles",
        Stage::Orders => "Your day",
        Stage::Declarations => "Attacks and blockades",
        Stage::Evening => "The end of the day",
    }
}

impl Wording<'_> {
    pub fn account(&self, events: &[Event], out: &mut Document) {
        // A part of the day gets its heading only once there is something to tell in it.
        let mut heading = None;
        for event in events {
            match event {
                Event::Stage(stage) => heading = Some(stage_name(*stage)),
                Event::Dawn { day, weekday } => out.paragraph(dawn(*day, *weekday)),
                Event::Status { status, allowed, needed } => self.status(status, *allowed, *needed, out),
                Event::Position { empire, uniques, in_sight } => {
                    self.position(empire, uniques, in_sight, out)
                }
                event => {
                    heading.take().into_iter().for_each(|heading| out.section(heading.into()));
                    self.happening(event, events, out);
                }
            }
        }
    }

    fn happening(&self, event: &Event, day: &[Event], out: &mut Document) {
        let Event::Battle { site, players, forces, fought } = event else {
            out.item(capitalized(&self.sentence_among(event, day)));
            return out.tag(event.topic());
        };
        let side = |role| {
            let (force, plan) =
                (self.subject(*players.of(role), Some(forces.of(role))), &fought.battle.force(role).columns);
            format!("The {} is {force}: {}", Role::key(role), write_plan(plan))
        };
        out.subsection(format!("The battle of {}", site.planet));
        out.tag(event.topic());
        out.lines(Role::BOTH.map(side).into());
        out.strong(battle::summary(fought));
        let names = Sides::by_role(|role| self.name(*players.of(role)).into());
        battle::explain(fought, &names, out);
    }
}
