//! The day being played: the game, its dice and the record of what happens, and the changes that orders, battles
//! and corrections all make.

mod battles;
mod choices;
mod conquest;
mod names;
mod posting;
mod trade;

pub use battles::Met;

use crate::battle::Dice;
use crate::games::galaxy2::campaign::State;
use crate::games::galaxy2::campaign::empire::Site;
use crate::games::galaxy2::campaign::event::Event;
use crate::games::galaxy2::campaign::knowledge::{Happening, News};
use crate::games::galaxy2::campaign::mail::Mail;
use crate::games::galaxy2::campaign::order::Choice;
use crate::games::galaxy2::campaign::tables::{DIE, MAX_PLANETS};
use crate::games::galaxy2::numbers::Numbers;
use crate::prelude::*;
use crate::turns::{Audience, PlayerId};

pub struct Day<'a> {
    pub state: &'a mut State,
    dice: Option<&'a mut Dice>,
    /// Real dice that ran out or did not fit. The day is played on and then thrown away.
    dice_error: Option<Error>,
    events: Vec<(Audience, Event)>,
    pub log: Log,
    /// Present in a game by letter. `state` is then one empire's view, and what touches another goes in here.
    pub mail: Option<Mail>,
}

/// What the rest of the day must know of its start.
#[apply(record)]
#[derive(Default)]
pub struct Log {
    /// Those given for this day only.
    pub choices: Vec<(PlayerId, Choice)>,
    pub invaded: Vec<Site>,
    pub resigning: Vec<PlayerId>,
    /// The forces that were due in a battle today, whose owners could not know their size.
    pub fought: Vec<(PlayerId, String)>,
}

impl<'a> Day<'a> {
    pub fn new(state: &'a mut State, dice: Option<&'a mut Dice>) -> Self {
        let (world, mut log) = (&state.world, Log::default());
        for (owner, force) in world.forces() {
            let site = world[owner].whereabouts(force);
            if world.attacks.iter().any(|attack| attack.kind == force.kind && site == Some(&attack.site)) {
                log.fought.push((owner, force.name.clone()));
            }
        }
        Self { dice, ..Self::resume(state, log) }
    }

    /// Goes on with a look ahead.
    pub fn resume(state: &'a mut State, log: Log) -> Self {
        Self { state, dice: None, dice_error: None, events: Vec::new(), log, mail: None }
    }

    /// Goes on with one empire's day in a game by letter.
    pub fn by_letter(state: &'a mut State, dice: &'a mut Dice, log: Log, mail: Mail) -> Self {
        Self { dice: Some(dice), mail: Some(mail), ..Self::resume(state, log) }
    }

    pub fn numbers(&self) -> &Numbers {
        &self.state.house_rules.tables
    }

    /// Whether this is a look ahead from a view, with dice and rivals unknown.
    pub fn is_foreseen(&self) -> bool {
        self.state.is_view() && self.mail.is_none()
    }

    /// Whether that empire's affairs are played here, and not in another browser.
    pub fn holds(&self, player: PlayerId) -> bool {
        self.mail.as_ref().is_none_or(|mail| mail.me == player)
    }

    /// Dice from the stream `name`, or none in a look ahead.
    pub fn roll<const N: usize>(&mut self, player: PlayerId, name: &str, purpose: &str) -> Option<[u32; N]> {
        let stream = self.dice.as_mut()?.stream(&format!("{} {name}", player.0));
        let mut stream = stream.described(self.state.players.name(player).into());
        Some([(); N].map(|()| {
            stream.roll(DIE, &purpose).unwrap_or_else(|error| {
                self.dice_error.get_or_insert(error);
                1
            })
        }))
    }

    pub fn announce(&mut self, event: Event) {
        self.events.push((Audience::Public, event));
    }

    pub fn tell(&mut self, to: &[PlayerId], event: Event) {
        if self.dice.is_none() && self.is_foreseen() {
            return;
        }
        let mut to = to.to_vec();
        to.sort();
        to.dedup();
        self.events.push((Audience::Only(to), event));
    }

    pub fn publish(&mut self, what: Happening, player: PlayerId, against: PlayerId, site: &Site) {
        self.publish_news(News {
            day: self.state.turn,
            what,
            player,
            against,
            site: site.clone(),
            renamed: None,
        });
    }

    pub fn publish_news(&mut self, news: News) {
        let kept = &mut self.state.world.news;
        kept.drain(..kept.len().saturating_sub(MAX_PLANETS - 1));
        kept.push(news.clone());
        self.announce(Event::News(news));
    }

    pub fn dawn(&mut self) {
        let day = self.state.turn;
        self.announce(Event::Dawn { day, weekday: self.state.world.weekday(day) });
    }

    pub fn finish(self) -> Result<Vec<(Audience, Event)>> {
        self.dice_error.map_or(Ok(self.events), Err)
    }
}
