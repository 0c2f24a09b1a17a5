//! One step of an empire's game: the rules are run on its view, and what they send becomes a page to each reader.

use core::mem::take;

use super::EmpireFile;
use super::affairs::Peer;
use super::letter::{Page, Timing};
use crate::base::digest::Digest;
use crate::battle::Dice;
use crate::games::galaxy2::campaign::day::Day;
use crate::games::galaxy2::campaign::empire::{Planet, Site};
use crate::games::galaxy2::campaign::event::Event;
use crate::games::galaxy2::campaign::knowledge::Happening;
use crate::games::galaxy2::campaign::mail::{Mail, Part, Step};
use crate::games::galaxy2::campaign::world::Attack;
use crate::games::galaxy2::tables::Kind;
use crate::prelude::*;
use crate::turns::PlayerId;

pub struct Session<'s, 'a> {
    pub me: PlayerId,
    pub day: &'s mut Day<'a>,
    pub peers: &'s mut [Peer],
}

impl EmpireFile {
    /// Does `act`, and then all that needs nobody's word.
    pub(super) fn step<T>(&mut self, timing: Timing, act: impl FnOnce(&mut Session) -> T) -> T {
        let (me, mut dice) = (self.me(), self.dice());
        let now = &mut self.now;
        let mail = Mail { me, outbox: Vec::new(), secret: self.secret, drawn: now.drawn };
        let mut day = Day::by_letter(&mut now.state, &mut dice, take(&mut now.log), mail);
        let mut session = Session { me, day: &mut day, peers: &mut now.peers };
        let done = act(&mut session);
        session.advance_battles();
        if now.leaving || now.dusk {
            session.leave_if_due(now.leaving);
        }
        session.tell_orbits();

        now.log = take(&mut day.log);
        let mail = day.mail.take();
        let events = day.finish().unwrap_or_default();
        for (_, event) in events.into_iter().filter(|(audience, _)| audience.includes(Some(me))) {
            if let Event::News(news) = &event
                && (news.against == me || news.what == Happening::Captured)
            {
                now.news.push(news.clone());
            }
            now.events.push(event);
        }
        if let Some(mail) = mail {
            now.drawn = mail.drawn;
            self.write(timing, &mail.outbox);
        }
        done
    }

    /// The day's dice. No die is rolled before the opening post, which completes their key.
    fn dice(&self) -> Dice {
        let (opening, day) = (self.now.posts.first(), self.now.state.turn.to_le_bytes());
        let bounds =
            opening.into_iter().flat_map(|post| &post.reports).flatten().map(|report| &report.history);
        let mixed =
            [&self.secret].into_iter().chain(opening.and_then(|post| post.share.as_ref())).chain(bounds);
        let parts: Vec<&[u8]> = mixed.map(|digest| digest.0.as_slice()).chain([day.as_slice()]).collect();
        Dice::from_key(Digest::of("day key", &parts), Language::En)
    }

    fn write(&mut self, timing: Timing, outbox: &[(PlayerId, Part)]) {
        let now = &mut self.now;
        for (reader, peer) in now.state.players.ids().zip(&mut now.peers) {
            let mut parts: Vec<Part> =
                outbox.iter().filter(|(to, _)| *to == reader).map(|(_, part)| part.clone()).collect();
            parts.dedup_by(|one, other| one == other && matches!(one, Part::NoPlanet { .. }));
            if parts.is_empty() || now.state.players.is_out(reader) {
                continue;
            }
            for part in &parts {
                match part {
                    Part::Spy(subject) => peer.spied.push(subject.clone()),
                    Part::Accepted { parcel, .. } => peer.advanced.push(parcel.clone()),
                    _ => {}
                }
            }
            let attacks = parts.iter().any(|part| matches!(part, Part::Attack { .. }));
            let timing = if attacks { Timing::Declarations } else { timing };
            let (number, day, heard) = (peer.sent.len() as u32 + 1, now.state.turn, peer.taken);
            peer.sent.push(Page { number, day, timing, heard, history: now.history, parts });
        }
    }

    /// Ends the day that has been played, if its evening is still to come.
    pub(super) fn pass_evening(&mut self) {
        if !self.now.dusk {
            return;
        }
        self.step(Timing::AtOnce, |session| session.day.nightfall());
        let now = &mut self.now;
        (now.dusk, now.state.turn) = (false, now.state.turn + 1);
        // The day's answers say where a beaten force goes, so they last as long as a battle that they answered.
        let is_answered = |attack: &Attack| matches!(attack.step(), Some(Step::Answered | Step::Shown(_)));
        let still_count = now.state.world.attacks.iter().any(is_answered);
        let choices = if still_count { take(&mut now.log.choices) } else { Vec::new() };
        now.log = Day::new(&mut now.state, None).log;
        now.log.choices = choices;
    }
}

impl Session<'_, '_> {
    pub fn is_playing(&self, player: PlayerId) -> bool {
        !self.day.state.players.is_out(player)
    }

    pub fn tell(&mut self, event: Event) {
        self.day.tell(&[self.me], event);
    }

    /// Runs rules that take a planet from a rival, whose empire in a view is empty.
    pub fn with_planets(&mut self, owner: PlayerId, planets: Vec<Planet>, act: impl FnOnce(&mut Day)) {
        self.day.state.world[owner].planets = planets;
        act(self.day);
        self.day.state.world[owner] = Default::default();
    }

    /// An empire leaves when it has resigned or has no planet, once no battle can change that or needs it.
    fn leave_if_due(&mut self, resigns: bool) {
        if resigns {
            self.answer_attacks();
            self.advance_battles();
        }
        let (me, world) = (self.me, &self.day.state.world);
        let is_due = match resigns {
            true => world.attacks.iter().all(|attack| attack.defender != me),
            false => {
                world[me].planets.is_empty() && world.attacks.iter().all(|attack| attack.kind != Kind::Army)
            }
        };
        if is_due && self.is_playing(me) {
            self.remove(me, if resigns { Event::Resigned(me) } else { Event::Eliminated(me) });
            self.day.state.players.ids().for_each(|player| self.day.send(player, Part::Farewell { resigns }));
        }
    }

    /// Takes an empire out of the game, and ends all that waits for it.
    pub fn remove(&mut self, player: PlayerId, why: Event) {
        if !self.is_playing(player) {
            return;
        }
        self.day.announce(why);
        if player == self.me {
            self.day.remove_empire(player);
            self.day.state.world.sightings.clear();
            return self.peers.iter_mut().for_each(Peer::forget);
        }
        let advanced = self.peers.get_mut(player.index()).map(|peer| take(&mut peer.advanced));
        advanced.into_iter().flatten().for_each(|parcel| self.take_back(player, parcel));
        self.peers.get_mut(player.index()).into_iter().for_each(Peer::forget);
        self.day.lose_sight(&|seen| seen.owner == player);
        let own = &self.day.state.world[self.me];
        let sites = own.forces.iter().filter_map(|force| force.site());
        let sites = sites.chain(own.standing_orders.iter().filter_map(|order| order.site.as_ref()));
        let planets = sites.filter(|site| site.owner == player).map(Planet::at).collect();
        self.with_planets(player, planets, |day| day.remove_empire(player));
        if self.day.state.players.playing().eq([self.me]) {
            self.day.state.end(Some(self.me), "last-standing");
        }
    }
}

impl Planet {
    /// A rival's planet, of which only the name is known.
    pub(super) fn at(site: &Site) -> Self {
        Self { name: site.planet.clone(), ..Self::default() }
    }
}

impl Peer {
    fn forget(&mut self) {
        (self.berths, self.shown, self.spied, self.advanced) = Default::default();
    }
}
