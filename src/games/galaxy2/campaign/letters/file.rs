//! An empire's file, and what its player does with it.

use super::affairs::{Affairs, Peer};
use super::galaxy::{bound_of, secret_of};
use super::letter::{Body, Report, Timing};
use super::{Due, Galaxy, Letter, Organiser};
use crate::base::data::to_value;
use crate::base::digest::Digest;
use crate::base::format::{FORMAT, StoredType};
use crate::base::{VERSION, limits};
use crate::games::galaxy2::campaign::day::Log;
use crate::games::galaxy2::campaign::knowledge::Summary;
use crate::games::galaxy2::campaign::plan::{Actor, Sheet};
use crate::games::galaxy2::campaign::setup::{Founder, Setup, new_galaxy};
use crate::games::galaxy2::campaign::world::Attack;
use crate::orders::{Validation, cap_problems};
use crate::prelude::*;
use crate::turns::{PlayedOrders, PlayerId, Roster};

/// One empire with its whole history. It holds the empire's secrets, and is shown only when the game is over.
#[apply(record)]
#[non_exhaustive]
pub struct EmpireFile {
    pub format: u32,
    pub r#type: StoredType,
    pub game: String,
    pub galaxy: Galaxy,
    pub player: String,
    pub(super) secret: Digest,
    /// What the player called the homeworld, the army and the fleet.
    pub(super) names: [Option<String>; 3],
    #[cfg_attr(feature = "schema", schemars(with = "Vec<serde_json::Value>"))]
    pub(super) entries: Vec<Entry>,
    #[cfg_attr(feature = "schema", schemars(with = "serde_json::Value"))]
    pub(super) now: Affairs,
    /// How many pages the player has sent off to each empire.
    pub(super) mailed: Vec<u32>,
    pub(super) reports_mailed: u32,
}

#[apply(record)]
pub struct Entry {
    pub day: u32,
    pub act: Act,
    /// A hash of the history before, the act, and the empire after it.
    pub history: Digest,
    pub version: String,
}

/// Orders are kept as their standard readings.
#[apply(variants)]
pub enum Act {
    Took(Box<Letter>),
    Answered(String),
    Played(String),
    Missed,
    Reported,
}

impl EmpireFile {
    /// Founds the empire of `founder.name`. Whoever knows or guesses `seed` knows its dice.
    pub fn found(galaxy: &Galaxy, founder: Founder, seed: &str) -> Result<Self> {
        let player = galaxy.start.players.find(&founder.name).at("name")?;
        if galaxy.is_organiser(player) {
            let message = "That is the organiser's own empire, which is founded from the organiser's file.";
            return Err(Error::of(ErrorCode::InvalidValue, message.into()).at("name"));
        }
        Self::begin(galaxy, player, [founder.homeworld, founder.army, founder.fleet], secret_of(seed))
    }

    /// Founds the organiser's own empire, whose dice were bound with the galaxy.
    pub fn found_own(organiser: &Organiser, founder: Founder) -> Result<Self> {
        let galaxy = &organiser.galaxy;
        let player = galaxy.start.players.find(&founder.name).at("name")?;
        if !galaxy.is_organiser(player) {
            let message =
                "That is not the organiser's own empire: its player founds it from the galaxy's link.";
            return Err(Error::of(ErrorCode::InvalidValue, message.into()).at("name"));
        }
        Self::begin(galaxy, player, [founder.homeworld, founder.army, founder.fleet], organiser.secret)
    }

    pub(super) fn begin(
        galaxy: &Galaxy,
        me: PlayerId,
        names: [Option<String>; 3],
        secret: Digest,
    ) -> Result<Self> {
        galaxy.check().at("galaxy")?;
        let mut state = galaxy.start.clone();
        let founder = |(player, known): (PlayerId, &Summary)| {
            let [homeworld, army, fleet] = if player == me { names.clone() } else { Default::default() };
            let force = |index: usize| {
                known.forces.get(index).filter(|_| homeworld.is_none()).map(|it| it.name.clone())
            };
            let (army, fleet) = (army.or_else(|| force(0)), fleet.or_else(|| force(1)));
            let homeworld = homeworld.or_else(|| known.planets.first().cloned());
            Founder { name: galaxy.name(player).into(), color: None, homeworld, army, fleet }
        };
        let players = state.players.ids().zip(&state.world.status.empires).map(founder).collect();
        let setup = Setup { players, first_day: Some(state.world.first_day) };
        state.world =
            new_galaxy(setup, &mut Roster::default(), &state.house_rules.tables).map_err(|mut error| {
                let key = error.path.rsplit('.').next().unwrap_or_default().to_owned();
                error = error.unplaced();
                error.at(&key)
            })?;
        state.world.hide(Some(me));
        state.viewer = Some(galaxy.name(me).into());
        let (summary, history) = (Summary::of(&state.world[me]), bound_of(&secret));
        let count = state.players.count();
        let now = Affairs {
            dusk: false,
            leaving: false,
            log: Log::default(),
            drawn: 0,
            peers: vec![Peer::default(); count],
            held: Vec::new(),
            posts: Vec::new(),
            held_posts: Vec::new(),
            reports: vec![Report { day: 0, summary, news: Vec::new(), out: false, history }],
            news: Vec::new(),
            events: Vec::new(),
            played: None,
            history: Digest::of("founded", &[&secret.0, &Digest::of_value("empire", &to_value(&state)).0]),
            state,
        };
        Ok(Self {
            format: FORMAT,
            r#type: StoredType::Empire,
            game: galaxy.game.clone(),
            galaxy: galaxy.clone(),
            player: galaxy.name(me).into(),
            secret,
            names,
            entries: Vec::new(),
            now,
            mailed: vec![0; count],
            reports_mailed: 0,
        })
    }

    /// Refuses a file that play could not have made. Whether it is true to its history is the final check's affair.
    pub fn check(&self) -> Result<()> {
        self.galaxy.check().at("galaxy")?;
        let (now, players) = (&self.now, &self.galaxy.start.players);
        now.state.check().at("now.state")?;
        now.state.world.attacks.iter().try_for_each(Attack::check_posted).at("now.state.world.attacks")?;
        let is_whole = now.state.viewer.as_ref() == Some(&self.player)
            && now.state.players.all_names() == players.all_names()
            && [now.peers.len(), self.mailed.len()] == [players.count(); 2];
        if !is_whole {
            return Err(Error::invalid_state("now", "This is not the empire of that player in that galaxy."));
        }
        now.held.iter().try_for_each(|(from, _)| players.check_id(*from)).at("now.held")?;
        now.peers
            .iter()
            .flat_map(|peer| &peer.advanced)
            .try_for_each(|parcel| parcel.check())
            .at("now.peers")?;
        self.galaxy.after(&now.posts).map(drop).at("now.posts")
    }

    pub(super) fn me(&self) -> PlayerId {
        self.now.state.viewer_id().unwrap_or(PlayerId(0))
    }

    /// Answers the attacks that wait: by the answers among `orders`, or else by standing orders, or else by default.
    pub fn answer_attacks(&self, orders: &str) -> Result<Self> {
        self.after(Act::Answered(orders.into()))
    }

    /// Plays the coming day. Without orders the day is missed, and owed.
    pub fn play_day(&self, orders: Option<&str>) -> Result<Self> {
        self.after(orders.map_or(Act::Missed, |orders| Act::Played(orders.into())))
    }

    /// Makes Friday's report, or the last one of an empire that has left the game.
    pub fn make_report(&self) -> Result<Self> {
        self.after(Act::Reported)
    }

    /// Notes that all which is written to that empire, or with `None` to the organiser, has been sent off.
    pub fn mark_sent(&self, to: Option<&str>) -> Result<Self> {
        self.check()?;
        let mut file = self.clone();
        let Some(to) = to else {
            return Ok(Self { reports_mailed: self.now.reports.len() as u32, ..file });
        };
        let to = self.galaxy.start.players.find(to)?;
        if let Some((mailed, peer)) = file.mailed.get_mut(to.index()).zip(self.now.peer(to)) {
            *mailed = peer.sent.len() as u32;
        }
        Ok(file)
    }

    pub(super) fn after(&self, act: Act) -> Result<Self> {
        self.check()?;
        let mut file = self.clone();
        file.enter(act)?;
        file.check().map(|()| file)
    }

    /// Carries out an act, and adds it to the history.
    pub(super) fn enter(&mut self, act: Act) -> Result<()> {
        let written: Vec<usize> = self.now.peers.iter().map(|peer| peer.sent.len()).collect();
        let (day, reported) = (self.now.coming_day(), self.now.reports.len());
        let act = match act {
            Act::Took(letter) => self.hold(&letter).map(|()| Act::Took(letter))?,
            Act::Answered(orders) => Act::Answered(self.answer(&orders)?),
            Act::Played(orders) => Act::Played(self.play(Some(&orders))?),
            Act::Missed => self.play(None).map(|_| Act::Missed)?,
            Act::Reported => self.report().map(|()| Act::Reported)?,
        };
        self.open_held(false);
        let (done, empire) = (to_value(&act), to_value(&self.now.state));
        let [done, empire] = [Digest::of_value("act", &done), Digest::of_value("empire", &empire)];
        let history = Digest::of("history", &[&self.now.history.0, &done.0, &empire.0]);
        for (peer, written) in self.now.peers.iter_mut().zip(written) {
            peer.sent.iter_mut().skip(written).for_each(|page| page.history = history);
        }
        self.now.reports.iter_mut().skip(reported).for_each(|report| report.history = history);
        self.now.history = history;
        self.entries.push(Entry { day, act, history, version: VERSION.into() });
        Ok(())
    }

    pub(super) fn expect(&self, due: Due) -> Result<()> {
        match self.due() {
            found if found == due => Ok(()),
            found => fail!(OutOfTurn, "{}", found.instruction()),
        }
    }

    fn read(&self, orders: &str) -> Result<Sheet> {
        limits::at_most(orders.len() as u64, limits::ORDER_BYTES as u64, "bytes of orders").at("orders")?;
        Ok(Sheet::read(&self.now.state, self.me(), orders))
    }

    fn answer(&mut self, orders: &str) -> Result<String> {
        if self.now.unanswered().next().is_none() {
            fail!(OutOfTurn, "No attack waits for an answer.");
        }
        self.pass_evening();
        let mut sheet = self.read(orders)?;
        self.step(Timing::AtOnce, |session| {
            Actor::new(session.day, &mut sheet).answer();
            session.answer_attacks();
        });
        Ok(self.played(sheet.validation).readings.join("\n"))
    }

    fn play(&mut self, orders: Option<&str>) -> Result<String> {
        if orders.is_none() && self.due() == Due::Answer {
            self.answer("")?;
        }
        self.expect(Due::Day)?;
        limits::at_most(self.now.coming_day().into(), limits::TURNS.into(), "days")?;
        self.pass_evening();
        let (me, mut sheet) = (self.me(), self.read(orders.unwrap_or_default())?);
        self.now.events.clear();
        self.step(Timing::Orders, |session| {
            if sheet.resigns {
                session.day.stand_down(me);
            }
            session.day.state.world.waiting = session.waiting();
            match orders {
                Some(_) => Actor::new(session.day, &mut sheet).take_turn(),
                None => session.day.miss(me),
            }
        });
        let waiting = core::mem::take(&mut self.now.state.world.waiting);
        self.step(Timing::Declarations, |session| session.day.starve_blockaded());
        self.open_held(true);
        self.now.state.world.waiting = waiting;
        if !self.is_out() {
            self.step(Timing::Declarations, |session| Actor::new(session.day, &mut sheet).declare());
        }
        self.now.state.world.waiting.clear();
        (self.now.dusk, self.now.leaving) = (true, sheet.resigns);
        self.step(Timing::AtOnce, |_| {});
        let played = self.played(sheet.validation);
        Ok(self.now.played.insert(played).readings.join("\n"))
    }

    fn played(&self, validation: Validation) -> PlayedOrders {
        let mut played = PlayedOrders::of(self.me(), validation);
        cap_problems(&mut played.problems, Language::En);
        played
    }

    pub(super) fn is_out(&self) -> bool {
        self.now.state.players.is_out(self.me())
    }

    pub(super) fn is_homeless(&self) -> bool {
        !self.is_out() && self.now.state.world[self.me()].planets.is_empty()
    }

    /// The latest report, as a letter to the organiser.
    pub(super) fn report_letter(&self) -> Option<Letter> {
        let report = self.now.reports.last()?.clone();
        Some(self.galaxy.letter(Some(self.me()), None, Body::Report(report)))
    }
}
