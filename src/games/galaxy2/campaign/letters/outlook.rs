//! What an empire's player sees: the position, the next thing to do, the letters to send and those awaited.

use super::letter::{Body, Page, Timing};
use super::{EmpireFile, Letter};
use crate::base::data::to_value;
use crate::base::format::{FORMAT, StoredType};
use crate::games::galaxy2::campaign::mail::{Part, Step};
use crate::games::galaxy2::campaign::order::Good;
use crate::games::galaxy2::campaign::words::{Wording, dawn};
use crate::games::galaxy2::campaign::world::Attack;
use crate::links::Update;
use crate::prelude::*;
use crate::text::document::{Document, Markup};
use crate::turns::{Audience, PlayerId, Report, Told};

/// What the player can do next.
#[apply(ids)]
#[non_exhaustive]
pub enum Due {
    /// Wait for the organiser's post, and take it in.
    Post,
    /// Answer the attacks that have come.
    Answer,
    /// Play the coming day.
    Day,
    /// Make the report.
    Report,
    /// The empire has left the game, or the game is over.
    Nothing,
}

#[apply(output)]
#[non_exhaustive]
pub struct Outlook {
    pub due: Due,
    /// Says that in words, after the coming day.
    pub instruction: String,
    /// Its `next` is the view that the coming day's orders are written for. Its report has what has happened since
    /// the last day began to be played.
    pub update: Update,
    /// Those events in full, as HTML.
    pub account: String,
    /// The last letter to each reader who is not known to have it.
    pub outgoing: Vec<Outgoing>,
    pub awaited: Vec<Awaited>,
    /// The hash of the empire's history.
    pub history: String,
}

#[apply(output)]
#[non_exhaustive]
pub struct Outgoing {
    /// Null for the organiser.
    pub to: Option<String>,
    /// Once it is marked as sent it has every page that its reader is not known to have, and so makes up for a lost one.
    pub letter: Letter,
    /// Whether it has been marked as sent.
    pub sent: bool,
    /// What is new in it.
    pub says: Vec<String>,
}

#[apply(output)]
#[non_exhaustive]
pub struct Awaited {
    /// Null for the organiser.
    pub from: Option<String>,
    pub text: String,
    /// Whether the letter has come, and only waits for its day.
    pub kept: bool,
}

/// What an empire waits for, or what waits in its file.
pub enum Wait {
    Answer(Attack),
    Opening(Attack),
    Planet(Attack),
    Intel(Option<String>),
    Exchange(Vec<Good>),
    Post(u32),
    /// A later page has come.
    EarlierLetter,
    /// A letter is kept until this day has come.
    Dawn(u32),
    /// A letter is kept until this day has been played.
    Play(u32),
}

/// So many of the pages that were sent before go again with each new one, until they are confirmed.
const REPEATED_PAGES: usize = 4;

impl Wait {
    pub(super) fn holds_a_letter(&self) -> bool {
        matches!(self, Self::EarlierLetter | Self::Dawn(_) | Self::Play(_))
    }
}

impl EmpireFile {
    pub(super) fn due(&self) -> Due {
        let (now, friday) = (&self.now, self.friday());
        let has_reported = now.reports.last().is_some_and(|report| report.day >= friday);
        let has_days = now.coming_day() <= friday && !self.is_out();
        let is_known_out =
            self.galaxy.after(&now.posts).is_ok_and(|(public, _)| public.players.is_out(self.me()));
        if now.state.outcome.is_some() || is_known_out || (now.leaving && !self.is_out()) {
            Due::Nothing
        } else if !has_days && !has_reported {
            Due::Report
        } else if now.unanswered().next().is_some() {
            Due::Answer
        } else if has_days {
            Due::Day
        } else {
            Due::Post
        }
    }

    pub(super) fn waits(&self) -> Vec<(Option<PlayerId>, Wait)> {
        let (now, mut waits) = (&self.now, Vec::new());
        for attack in &now.state.world.attacks {
            waits.extend(match attack.step() {
                Some(Step::Sent { defence: None, .. }) => {
                    Some((Some(attack.defender), Wait::Answer(attack.clone())))
                }
                Some(Step::Won) => Some((Some(attack.defender), Wait::Planet(attack.clone()))),
                Some(Step::Shown(_)) => Some((Some(attack.attacker), Wait::Opening(attack.clone()))),
                _ => None,
            });
        }
        for (player, peer) in now.state.players.ids().zip(&now.peers) {
            let spied = peer.spied.iter().cloned().map(Wait::Intel);
            let exchanges = peer.advanced.iter().map(|parcel| Wait::Exchange(parcel.goods.clone()));
            let first = now
                .held
                .iter()
                .filter(|(from, _)| *from == player)
                .map(|(_, page)| page)
                .min_by_key(|page| page.number);
            let held = first.filter(|_| !now.posts.is_empty()).map(|page| match page.timing {
                _ if !self.is_next(player, page) => Wait::EarlierLetter,
                Timing::Declarations => Wait::Play(page.day),
                _ => Wait::Dawn(page.day),
            });
            let unopened = first.filter(|_| now.posts.is_empty()).map(|_| Wait::Dawn(1));
            waits.extend(spied.chain(exchanges).chain(held).chain(unopened).map(|wait| (Some(player), wait)));
        }
        match now.held_posts.iter().map(|post| post.day).min() {
            Some(day) if day == self.friday() => waits.push((None, Wait::Play(day))),
            Some(_) => waits.push((None, Wait::EarlierLetter)),
            None if self.due() == Due::Post => waits.push((None, Wait::Post(self.friday()))),
            None => {}
        }
        waits
    }

    pub fn outlook(&self) -> Result<Outlook> {
        self.check()?;
        let (me, wording) = (self.me(), Wording::new(&self.now.state, Some(self.me())));
        let mut ahead = self.clone();
        ahead.pass_evening();
        let waiting = ahead.step(Timing::AtOnce, |session| session.waiting());
        let mut view = ahead.now.state.clone();
        view.world.attacks = ahead.now.unanswered().map(Attack::without_plan).collect();
        view.world.waiting = waiting;

        let mut instruction =
            format!("{} {}", dawn(view.turn, view.world.weekday(view.turn)), self.due().instruction());
        if self.is_homeless() {
            instruction = format!("{instruction} {}", Wording::HOMELESS);
        }
        let told = |event| Told { to: Audience::player(me), event: to_value(event) };
        let report = Report {
            turn: view.turn - 1,
            orders: self.now.played.iter().cloned().collect(),
            events: ahead.now.events.iter().map(told).collect(),
            ..Report::of_corrections(&view)
        };
        let (game, view, report) = (self.game.clone(), to_value(&view), to_value(&report));
        let mut account = Document::default();
        wording.account(&ahead.now.events, &mut account);
        let name = |player: Option<PlayerId>| player.map(|player| self.galaxy.name(player).into());
        let awaited = |(from, wait)| Awaited {
            from: name(from),
            text: wording.wait(from, &wait),
            kept: matches!(wait, Wait::Dawn(_) | Wait::Play(_)),
        };
        Ok(Outlook {
            due: self.due(),
            instruction,
            update: Update {
                format: FORMAT,
                r#type: StoredType::Update,
                game,
                view: view.clone(),
                report,
                next: view,
            },
            account: account.render(Markup::Html),
            outgoing: self.outgoing(&wording),
            awaited: self.waits().into_iter().map(awaited).collect(),
            history: self.now.history.fingerprint(),
        })
    }

    fn outgoing(&self, wording: &Wording) -> Vec<Outgoing> {
        let (now, mut outgoing) = (&self.now, Vec::new());
        for ((reader, peer), mailed) in now.state.players.ids().zip(&now.peers).zip(&self.mailed) {
            let (confirmed, mailed) = (peer.confirmed as usize, (*mailed).max(peer.confirmed) as usize);
            let sent = mailed >= peer.sent.len();
            let from = if sent { confirmed } else { confirmed.max(mailed.saturating_sub(REPEATED_PAGES)) };
            let pages = |from: usize| peer.sent.get(from..).unwrap_or_default();
            if pages(from).is_empty() || now.state.players.is_out(reader) {
                continue;
            }
            let parts: Vec<&Part> =
                pages(if sent { from } else { mailed }).iter().flat_map(|page: &Page| &page.parts).collect();
            let letter = self.galaxy.letter(Some(self.me()), Some(reader), Body::Pages(pages(from).into()));
            outgoing.push(Outgoing { to: letter.to.clone(), letter, sent, says: wording.contents(&parts) });
        }
        if let Some((report, letter)) =
            now.reports.last().filter(|it| it.day >= self.friday()).zip(self.report_letter())
        {
            let sent = self.reports_mailed as usize >= now.reports.len();
            outgoing.push(Outgoing { to: None, letter, sent, says: vec![Wording::report_made(report)] });
        }
        outgoing
    }
}
