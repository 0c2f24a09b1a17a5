//! Friday's reports, and what follows from a post of them (rulings 29 and 30).

use super::galaxy::pledge_of;
use super::letter::{Post, Report, Timing};
use super::{Due, EmpireFile, Galaxy};
use crate::games::galaxy2::campaign::day::Day;
use crate::games::galaxy2::campaign::event::{Event, Tiding};
use crate::games::galaxy2::campaign::knowledge::{Happening, News, Summary};
use crate::games::galaxy2::campaign::tables::MAX_PLANETS;
use crate::games::galaxy2::campaign::{State, victory};
use crate::prelude::*;
use crate::turns::PlayerId;

impl Galaxy {
    /// The public view after these posts, and what the last of them tells.
    pub(super) fn after(&self, posts: &[Post]) -> Result<(State, Vec<Event>)> {
        let (mut state, mut events) = (self.start.clone(), Vec::new());
        for (index, post) in posts.iter().enumerate() {
            self.check_post(post, index)?;
            if state.outcome.is_some() {
                fail!(GameOver, "The game is over, so it has no more posts.");
            }
            events = tally(&mut state, post)?;
        }
        state.check().map(|()| (state, events))
    }

    /// `index` is how many posts come before it.
    fn check_post(&self, post: &Post, index: usize) -> Result<()> {
        let players = &self.start.players;
        let is_of_its_day = |report: &Report| report.day == post.day;
        let is_whole =
            post.reports.len() == players.count() && post.reports.iter().flatten().all(is_of_its_day);
        if !is_whole || post.day != self.day_of_post(index) {
            fail!(InvalidState, "A post has the reports of one Friday, in the order of the players.");
        }
        post.struck.iter().try_for_each(|player| players.check_id(*player))?;
        post.reports.iter().flatten().try_for_each(|report| report.check(players))?;
        if index > 0 {
            return Ok(());
        }
        let is_founded = |player| match post.report_of(player) {
            Some(founding) => !self.is_organiser(player) || founding.history == self.bound,
            None => post.struck.contains(&player),
        };
        if post.share.map(|share| pledge_of(&share)) != Some(self.pledge) || !players.ids().all(is_founded) {
            fail!(
                SealBroken,
                "This opening post does not keep to the dice that the galaxy's link was bound to."
            );
        }
        Ok(())
    }
}

/// An empire that has not reported counts as it last did.
fn tally(state: &mut State, post: &Post) -> Result<Vec<Event>> {
    let (mut empires, mut events) = (state.world.status.empires.clone(), Vec::new());
    let reports = || {
        (0..).map(PlayerId).zip(&post.reports).filter_map(|(player, report)| Some((player, report.as_ref()?)))
    };
    for (player, report) in reports() {
        empires.get_mut(player.index()).into_iter().for_each(|summary| *summary = report.summary.clone());
        events.extend(report.news.iter().filter(|news| news.against == player).cloned().map(Event::News));
    }
    events.sort_by_key(|event| if let Event::News(news) = event { news.day } else { 0 });
    reports().for_each(|(player, report)| {
        report.news.iter().for_each(|news| count_once(&mut empires, post, player, news))
    });
    for (player, summary) in state.players.ids().zip(&mut empires) {
        let has_left = post.report_of(player).is_some_and(|report| report.out);
        if !state.players.is_out(player) && (has_left || post.struck.contains(&player)) {
            events.push(Event::ByLetter(if has_left {
                Tiding::Left(player)
            } else {
                Tiding::StruckOut(player)
            }));
            state.players.set_out(player, true);
        }
        if state.players.is_out(player) {
            *summary = Summary::default();
        }
    }
    let planets: Vec<usize> = empires.iter().map(|summary| summary.planets.len()).collect();
    if post.day == 0 {
        state.world.status.empires = empires;
        return Ok(events);
    }
    state.turn = post.day;
    let mut day = Day::new(state, None);
    day.publish_status(empires);
    events.extend(day.finish()?.into_iter().map(|(_, event)| event));
    victory::judge(state, &planets);
    state.turn += 1;
    Ok(events)
}

/// A planet whose letter was on its way when one of the two reported counts for its captor alone.
fn count_once(empires: &mut [Summary], post: &Post, reporter: PlayerId, news: &News) {
    let captures = |player| {
        let all = post.report_of(player).into_iter().flat_map(|report| &report.news);
        all.filter(|other| other.what == Happening::Captured)
    };
    let other = if reporter == news.player { news.against } else { news.player };
    let is_same = |it: &News| (it.player, &it.site) == (news.player, &news.site);
    if news.what != Happening::Captured || captures(other).any(is_same) {
        return;
    }
    let Some(Summary { planets, .. }) = empires.get_mut(other.index()) else { return };
    let called = |it: &News| it.renamed.clone().unwrap_or(it.site.planet.clone());
    if other == news.against {
        let is_retaken = captures(other).any(|it| it.player == other && called(it) == news.site.planet);
        planets.retain(|name| is_retaken || *name != news.site.planet);
    } else if !planets.contains(&called(news)) && !captures(other).any(|it| it.site.is(other, &called(news)))
    {
        planets.push(called(news));
    }
}

impl EmpireFile {
    /// The day of the next post that this empire needs.
    pub(super) fn friday(&self) -> u32 {
        self.galaxy.day_of_post(self.now.posts.len())
    }

    pub(super) fn report(&mut self) -> Result<()> {
        self.expect(Due::Report)?;
        self.pass_evening();
        let (day, out, me, now) = (self.friday(), self.is_out(), self.me(), &mut self.now);
        let mut news = core::mem::take(&mut now.news);
        news.drain(..news.len().saturating_sub(MAX_PLANETS));
        now.reports.push(Report {
            day,
            summary: Summary::of(&now.state.world[me]),
            news,
            out,
            history: now.history,
        });
        Ok(())
    }

    pub(super) fn hold_post(&mut self, post: &Post) -> Result<()> {
        let index = (0..=post.day as usize / 7 + 1).find(|index| self.galaxy.day_of_post(*index) == post.day);
        self.galaxy.check_post(post, index.unwrap_or(0))?;
        if post.report_of(self.me()).is_some_and(|report| !self.now.reports.contains(report)) {
            fail!(
                ConflictingLetters,
                "This post has a report of {} that this file did not make. Play on from the copy of your empire that did: save it as a file where it is kept, and open that here.",
                self.player
            );
        }
        if post.day < self.friday() {
            fail!(ConflictingLetters, "You have taken in a post of day {} already.", post.day);
        }
        if post.day == self.friday() {
            self.galaxy.after(&[self.now.posts.as_slice(), core::slice::from_ref(post)].concat())?;
        }
        self.now.held_posts.push(post.clone());
        Ok(())
    }

    /// The next post takes effect once its Friday has been played, or at once if it ends this empire's game.
    /// Returns whether it did.
    pub(super) fn open_post(&mut self) -> bool {
        let (me, friday) = (self.me(), self.friday());
        let Some(index) = self.now.held_posts.iter().position(|post| post.day == friday) else {
            return false;
        };
        let mut posts = self.now.posts.clone();
        posts.extend(self.now.held_posts.get(index).cloned());
        let (Ok((public, events)), Some(post)) = (self.galaxy.after(&posts), posts.last().cloned()) else {
            return false;
        };
        let is_over =
            public.outcome.is_some() || public.players.is_out(me) || self.is_out() || self.now.leaving;
        if self.now.coming_day() <= friday && !is_over {
            return false;
        }
        self.pass_evening();
        self.now.held_posts.remove(index);
        self.now.posts = posts;
        self.now.state.turn = self.now.state.turn.max(friday + 1);
        let awaited: Vec<Option<PlayerId>> = self.waits().into_iter().map(|(from, _)| from).collect();
        let known = self.now.state.world.news.clone();
        self.step(Timing::AtOnce, |session| {
            for player in public.players.ids().filter(|player| public.players.is_out(*player)) {
                // The last letters of one who has left may still be on their way.
                if post.struck.contains(&player) {
                    session.remove(player, Event::ByLetter(Tiding::StruckOut(player)));
                } else if !awaited.contains(&Some(player)) {
                    session.remove(player, Event::ByLetter(Tiding::Left(player)));
                }
            }
        });
        let is_abroad = |news: &News| {
            news.player != me
                && news.against != me
                && !known.iter().any(|it| (it.what, &it.site) == (news.what, &news.site))
        };
        self.now.events.extend(events.into_iter().filter(|event| match event {
            Event::News(news) => is_abroad(news),
            event => matches!(event, Event::Status { .. }),
        }));
        let state = &mut self.now.state;
        state.world.status = public.world.status;
        for (player, summary) in state.players.ids().zip(&mut state.world.status.empires) {
            if state.players.is_out(player) {
                *summary = Summary::default();
            }
        }
        state.outcome = public.outcome.or(state.outcome.take());
        true
    }
}
