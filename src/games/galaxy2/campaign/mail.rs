//! What one empire tells another in a game by letter, where no referee holds both.
//!
//! A planet's owner rules on all that happens at it, and knows the fleets above it by their names.

use super::empire::{Planet, Site};
use super::knowledge::Finding;
use super::order::Good;
use super::world::{Attack, Sighting};
use crate::base::data::to_json;
use crate::base::digest::Digest;
use crate::battle::Role;
use crate::games::galaxy2::battle::{self, Column};
use crate::prelude::*;
use crate::turns::PlayerId;

/// What one step of an empire's has to say to others.
pub struct Mail {
    pub me: PlayerId,
    pub outbox: Vec<(PlayerId, Part)>,
    pub secret: Digest,
    /// How many salts and marks the empire has drawn.
    pub drawn: u32,
}

#[apply(variants)]
pub enum Part {
    Gift(Parcel),
    /// A gift that could not be taken.
    Returned(Parcel),
    Offer {
        gives: Vec<Good>,
        wants: Vec<Good>,
    },
    OffersCancelled,
    /// One half of an exchange. `Delivered` or `NotDelivered` answers it.
    Accepted {
        parcel: Parcel,
        wants: Vec<Good>,
    },
    Delivered(Parcel),
    NotDelivered,
    LoanEnded(Digest),

    /// Without a subject: the whole empire.
    Spy(Option<String>),
    /// Nothing, if the subject is gone.
    Intel(Option<Finding>),

    /// To a planet's owner, or from the owner to whoever must defend its orbit.
    Attack {
        attack: Attack,
        seal: Digest,
        in_strength: bool,
    },
    /// From a planet's owner: the attack comes after the battles there that the reader has heard of.
    Noted {
        seal: Digest,
        defender: PlayerId,
    },
    Defence {
        seal: Digest,
        defence: Arrayed,
    },
    Opening {
        salt: Digest,
        plan: Vec<Column>,
        assault: Arrayed,
    },
    Settled {
        seal: Digest,
        how: Settlement,
    },
    /// A captured planet, under the name that it `was`, with the other fleets above it.
    Ceded {
        seal: Digest,
        was: String,
        planet: Planet,
        fleets: Vec<Sighting>,
    },

    Blockade {
        planet: String,
        fleet: String,
        squadrons: u32,
    },
    /// From the planet's owner: a blockade has ended, or never `began`.
    Lifted {
        planet: String,
        fleet: String,
        began: bool,
    },
    /// All of the writer's fleets above one of the reader's planets.
    Present {
        planet: String,
        fleets: Vec<Berth>,
    },
    /// All the other fleets above one of the writer's planets, at which the reader has one.
    Orbit {
        planet: String,
        fleets: Vec<Sighting>,
    },
    /// The writer has no such planet. With `starved_by`, it has just died.
    NoPlanet {
        planet: String,
        starved_by: Option<PlayerId>,
    },
    /// The planet that the reader knew as `was` is the writer's now.
    Passed {
        was: Site,
        planet: String,
    },

    Farewell {
        resigns: bool,
    },
}

/// Goods on their way. They have left the giver.
#[apply(record)]
pub struct Parcel {
    pub goods: Vec<Good>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub planets: Vec<Planet>,
    /// One for each loan among the goods.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub marks: Vec<Digest>,
}

#[apply(record)]
pub struct Berth {
    pub fleet: String,
    /// Of a fleet that blockades: the fewest that it has had since it began.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub squadrons: Option<u32>,
}

/// A force as both sides of its battle see it.
#[apply(record)]
pub struct Arrayed {
    pub force: String,
    pub role: Role,
    pub side: battle::Force,
}

/// How an attack ends with no battle, or with nothing to follow it.
#[apply(ids)]
pub enum Settlement {
    Unopposed,
    Declined,
    Lapsed,
    Held,
    /// The planet is not there any more.
    Astray,
}

/// How far the letters of an attack have come.
#[apply(record)]
pub struct Posted {
    pub seal: Digest,
    /// Whether it holds the defenders in place (ruling 43).
    pub in_strength: bool,
    /// Whether its place among the battles at its planet is known.
    pub placed: bool,
    /// The own planet that the fleet has left for it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub left: Option<String>,
    pub step: Step,
}

#[apply(variants)]
pub enum Step {
    // The attacker's
    Sent {
        salt: Digest,
        defence: Option<Arrayed>,
    },
    /// The planet is awaited.
    Won,
    // The defender's
    Asked,
    /// The player has answered, and an earlier battle at the planet comes first.
    Answered,
    Shown(Arrayed),
}

pub fn seal_of(salt: &Digest, plan: &[Column]) -> Digest {
    Digest::of("plan", &[&salt.0, to_json(plan).as_bytes()])
}

impl Mail {
    /// A value that nobody can guess, and that a replay draws again.
    pub fn fresh(&mut self) -> Digest {
        self.drawn = self.drawn.wrapping_add(1);
        Digest::of("fresh", &[&self.secret.0, &self.drawn.to_le_bytes()])
    }
}

impl Posted {
    pub fn shown_name(&mut self) -> Option<&mut String> {
        if let Step::Shown(defence) = &mut self.step { Some(&mut defence.force) } else { None }
    }
}

impl Attack {
    pub(super) fn seal(&self) -> Option<Digest> {
        self.posted.as_ref().map(|posted| posted.seal)
    }

    pub(super) fn step(&self) -> Option<&Step> {
        self.posted.as_ref().map(|posted| &posted.step)
    }

    /// Whether the other side may have worked the battle already, so that nothing can call it off.
    pub(super) fn is_joined(&self) -> bool {
        matches!(self.step(), Some(Step::Shown(_) | Step::Won))
    }
}
