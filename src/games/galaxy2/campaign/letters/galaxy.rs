//! What all empires of a game by letter start from, and how their dice are bound.
//!
//! Each empire has a secret, and founds itself with its hash. The organiser has pledged a share before that, and shows
//! it once all are founded. An empire's dice come from its secret, the share and all those hashes, so nobody knows them
//! while they can still choose a secret.

use crate::base::digest::Digest;
use crate::base::format::{FORMAT, StoredType};
use crate::battle::Combat;
use crate::games::galaxy2::Galaxy2;
use crate::games::galaxy2::campaign::State;
use crate::games::galaxy2::campaign::tables::Weekday;
use crate::prelude::*;
use crate::turns::PlayerId;

/// The link from which every player founds an empire.
#[apply(record)]
#[non_exhaustive]
pub struct Galaxy {
    pub format: u32,
    pub r#type: StoredType,
    pub game: String,
    /// Every letter carries it.
    pub id: String,
    /// The organiser's own empire, if they play.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub organiser: Option<String>,
    /// The hash of the organiser's secret, which is also that of their empire.
    pub bound: Digest,
    /// The hash of the organiser's share in the dice.
    pub pledge: Digest,
    /// The public view before the first day: the title, the roster and the house rules.
    #[cfg_attr(feature = "schema", schemars(with = "serde_json::Value"))]
    pub start: State,
}

pub fn secret_of(seed: &str) -> Digest {
    Digest::of("empire's secret", &[seed.as_bytes()])
}

pub fn bound_of(secret: &Digest) -> Digest {
    Digest::of("bound", &[&secret.0])
}

pub fn share_of(secret: &Digest) -> Digest {
    Digest::of("share", &[&secret.0])
}

pub fn pledge_of(share: &Digest) -> Digest {
    Digest::of("pledge", &[&share.0])
}

pub fn id_of(secret: &Digest) -> String {
    Digest::of("galaxy id", &[&secret.0]).fingerprint()
}

impl Galaxy {
    pub(super) fn new(start: State, secret: &Digest, organiser: Option<&str>) -> Result<Self> {
        let seat = organiser.map(|name| start.players.find(name)).transpose().at("organiser")?;
        Ok(Self {
            format: FORMAT,
            r#type: StoredType::Galaxy,
            game: Galaxy2::ID.into(),
            id: id_of(secret),
            organiser: seat.map(|seat| start.players.name(seat).into()),
            bound: bound_of(secret),
            pledge: pledge_of(&share_of(secret)),
            start,
        })
    }

    pub fn check(&self) -> Result<()> {
        if self.id.len() != 16 || !self.id.bytes().all(|digit| digit.is_ascii_hexdigit()) {
            return Err(Error::invalid_state("id", "A galaxy's id is 16 hexadecimal digits."));
        }
        let start = &self.start;
        start.check().at("start")?;
        let is_fresh = start.turn == 1
            && start.outcome.is_none()
            && start.players.playing().count() == start.players.count();
        if !is_fresh || !start.is_view() || start.viewer.is_some() {
            return Err(Error::invalid_state(
                "start",
                "A galaxy starts from the public view of its first day.",
            ));
        }
        self.organiser.iter().try_for_each(|name| start.players.find(name).map(drop)).at("organiser")
    }

    pub(super) fn name(&self, player: PlayerId) -> &str {
        self.start.players.name(player)
    }

    pub(super) fn is_organiser(&self, player: PlayerId) -> bool {
        self.organiser.as_deref() == Some(self.name(player))
    }

    /// The day of the post that follows `posts` others. The first opens the game, and is of day 0.
    pub(super) fn day_of_post(&self, posts: usize) -> u32 {
        let first = (1..=7).find(|day| self.start.world.weekday(*day) == Weekday::Friday).unwrap_or(7);
        (posts as u32).checked_sub(1).map_or(0, |weeks| weeks.saturating_mul(7).saturating_add(first))
    }
}
