//! All that is sent in a game by letter: from one empire to another, to the organiser, and from the organiser to all.

use super::Galaxy;
use crate::base::digest::Digest;
use crate::base::format::{FORMAT, StoredType};
use crate::games::galaxy2::campaign::knowledge::{News, Summary};
use crate::games::galaxy2::campaign::mail::Part;
use crate::prelude::*;
use crate::text::{check_name, excerpt};
use crate::turns::PlayerId;

#[apply(record)]
#[non_exhaustive]
pub struct Letter {
    pub format: u32,
    pub r#type: StoredType,
    pub game: String,
    /// The `id` of its galaxy.
    pub galaxy: String,
    /// That galaxy's title, so that a letter which goes astray can be told.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    /// Absent in the organiser's post.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub from: Option<String>,
    /// Absent in a report and in a post.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub to: Option<String>,
    #[cfg_attr(feature = "schema", schemars(with = "serde_json::Value"))]
    pub(super) body: Body,
}

#[apply(variants)]
pub enum Body {
    Pages(Vec<Page>),
    Report(Report),
    Post(Post),
}

/// What one step of an empire's had to say to another.
#[apply(record)]
pub struct Page {
    /// From 1, among the writer's pages to this reader.
    pub number: u32,
    pub day: u32,
    pub timing: Timing,
    /// How many of the reader's pages the writer had acted on.
    pub heard: u32,
    /// The writer's history, up to this step.
    pub history: Digest,
    pub parts: Vec<Part>,
}

/// When in the reader's game a page takes effect.
#[apply(ids)]
pub enum Timing {
    AtOnce,
    /// Once its day has come.
    Orders,
    /// Once the reader has carried out the orders of its day, as in a refereed one (ruling 14).
    Declarations,
}

/// An empire's status on a Friday, or on day 0 its founding.
#[apply(record)]
pub struct Report {
    pub day: u32,
    /// It has no planets once the empire has left the game.
    pub summary: Summary,
    /// What was done to the empire since its last report, and what it captured.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub news: Vec<News>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub out: bool,
    /// The empire's history; on day 0, the hash of its secret.
    pub history: Digest,
}

/// The reports of one day. The cap and the winner follow from them, so each reader works those out.
#[apply(record)]
pub struct Post {
    pub day: u32,
    /// In the order of the players.
    pub reports: Vec<Option<Report>>,
    /// The empires that the organiser puts out of the game.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub struck: Vec<PlayerId>,
    /// On day 0: the organiser's share in the dice.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub share: Option<Digest>,
}

impl Post {
    pub fn report_of(&self, player: PlayerId) -> Option<&Report> {
        self.reports.get(player.index())?.as_ref()
    }
}

impl Galaxy {
    pub(super) fn letter(&self, from: Option<PlayerId>, to: Option<PlayerId>, body: Body) -> Letter {
        Letter {
            format: FORMAT,
            r#type: StoredType::Letter,
            game: self.game.clone(),
            galaxy: self.id.clone(),
            title: self.start.title.clone(),
            from: from.map(|player| self.name(player).into()),
            to: to.map(|player| self.name(player).into()),
            body,
        }
    }

    /// Refuses a letter of another galaxy. Returns who wrote it, if an empire did.
    pub(super) fn writer_of(&self, letter: &Letter) -> Result<Option<PlayerId>> {
        letter.check()?;
        if letter.galaxy != self.id {
            let called = letter.title.as_ref().map(|title| format!(", \"{}\"", excerpt(title)));
            fail!(Misdirected, "This letter belongs to another galaxy{}.", called.unwrap_or_default());
        }
        letter.from.as_ref().map(|name| self.start.players.find(name)).transpose().at("from")
    }
}

impl Letter {
    /// Refuses what could not be shown. Only its reader can tell whether the rest is sound.
    pub fn check(&self) -> Result<()> {
        for (key, name) in [("title", &self.title), ("from", &self.from), ("to", &self.to)] {
            name.as_deref().map_or(Ok(()), check_name).at(key)?;
        }
        match (&self.body, &self.from, &self.to) {
            (Body::Pages(pages), Some(_), Some(_)) if !pages.is_empty() => Ok(()),
            (Body::Report(_), Some(_), None) | (Body::Post(_), None, None) => Ok(()),
            _ => Err(Error::invalid_state(
                "body",
                "A letter has pages from one empire to another, a report or a post.",
            )),
        }
    }
}
