//! Where an empire stands: all that follows from the entries of its file.

use super::letter::{Page, Post, Report};
use crate::base::digest::Digest;
use crate::games::galaxy2::campaign::State;
use crate::games::galaxy2::campaign::day::Log;
use crate::games::galaxy2::campaign::event::Event;
use crate::games::galaxy2::campaign::knowledge::News;
use crate::games::galaxy2::campaign::mail::{Berth, Parcel, Step};
use crate::games::galaxy2::campaign::world::{Attack, Sighting};
use crate::prelude::*;
use crate::turns::{PlayedOrders, PlayerId};

#[apply(record)]
pub struct Affairs {
    /// The empire's view, with the attacks whose letters are under way.
    pub state: State,
    /// The day has been played. Its evening comes with the first thing of the next day, so that those who play later
    /// are in time.
    pub dusk: bool,
    /// It has resigned, and leaves once it has fought the battles that it answered.
    pub leaving: bool,
    pub log: Log,
    pub drawn: u32,
    /// In the order of the players.
    pub peers: Vec<Peer>,
    /// The pages that have come and not yet taken effect, in the order in which they came.
    pub held: Vec<(PlayerId, Page)>,
    /// The posts that have taken effect.
    pub posts: Vec<Post>,
    pub held_posts: Vec<Post>,
    pub reports: Vec<Report>,
    /// For the next report.
    pub news: Vec<News>,
    /// What has happened since the last day began to be played.
    pub events: Vec<Event>,
    pub played: Option<PlayedOrders>,
    pub history: Digest,
}

/// The dealings with one other empire.
#[apply(record)]
#[derive(Default)]
pub struct Peer {
    pub sent: Vec<Page>,
    /// How many of its pages have taken effect.
    pub taken: u32,
    /// How many of the sent pages it is known to have.
    pub confirmed: u32,
    /// The own fleets above its planets, as it has been told.
    pub berths: Vec<(String, Berth)>,
    /// The other fleets above the own planets at which it has one, as it has been told.
    pub shown: Vec<Sighting>,
    /// The subjects of recon that it has yet to answer.
    pub spied: Vec<Option<String>>,
    /// The own halves of exchanges that it has yet to answer.
    pub advanced: Vec<Parcel>,
}

impl Affairs {
    /// The day that is played next.
    pub fn coming_day(&self) -> u32 {
        self.state.turn + u32::from(self.dusk)
    }

    pub fn peer(&self, player: PlayerId) -> Option<&Peer> {
        self.peers.get(player.index())
    }

    /// The attacks that the player has yet to answer.
    pub fn unanswered(&self) -> impl Iterator<Item = &Attack> {
        self.state.world.attacks.iter().filter(|attack| attack.step() == Some(&Step::Asked))
    }
}
