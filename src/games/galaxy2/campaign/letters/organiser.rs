//! The organiser's file: the galaxy, the reports that have come, and the posts. It holds no empire's secrets but,
//! if the organiser plays, the dice of their own.

use super::galaxy::{id_of, secret_of, share_of};
use super::letter::{Body, Post, Report};
use super::{Arrival, Galaxy, Letter, Receipt};
use crate::base::digest::Digest;
use crate::base::format::{FORMAT, StoredType};
use crate::games::galaxy2::campaign::State;
use crate::games::galaxy2::campaign::words::{self, Wording};
use crate::prelude::*;
use crate::text::document::Document;
use crate::text::excerpt;
use crate::turns::{PlayerId, PostOptions, render_notice, view_for};

#[apply(record)]
#[non_exhaustive]
pub struct Organiser {
    pub format: u32,
    pub r#type: StoredType,
    pub game: String,
    /// What the players are sent.
    pub galaxy: Galaxy,
    pub(super) secret: Digest,
    /// For the next post, in the order of the players.
    #[cfg_attr(feature = "schema", schemars(with = "serde_json::Value"))]
    reports: Vec<Option<Report>>,
    #[cfg_attr(feature = "schema", schemars(with = "serde_json::Value"))]
    pub(super) posts: Vec<Post>,
}

/// Where the organiser's week stands.
#[apply(output)]
#[non_exhaustive]
pub struct Roll {
    /// The public view, as of the last post.
    #[cfg_attr(feature = "schema", schemars(with = "serde_json::Value"))]
    pub view: State,
    /// The day of the reports that are being gathered. Those of day 0 are the foundings.
    pub day: u32,
    /// The empires that are in the game.
    pub seats: Vec<Seat>,
    /// Every post, oldest first, for all to take in.
    pub posts: Vec<Letter>,
}

#[apply(output)]
#[cfg_attr(feature = "schema", schemars(rename = "RollSeat"))]
#[non_exhaustive]
pub struct Seat {
    pub player: String,
    pub reported: bool,
    /// How many posts in a row have gone without its report.
    pub missed: u32,
}

impl Organiser {
    /// `start` makes the game from a seed. `organiser` names the organiser's own empire, if they play.
    pub fn new(start: impl Fn(&str) -> Result<State>, organiser: Option<&str>, seed: &str) -> Result<Self> {
        let secret = secret_of(seed);
        let galaxy = Galaxy::new(view_for(&start(&id_of(&secret))?, None)?, &secret, organiser)?;
        let (game, reports) = (galaxy.game.clone(), vec![None; galaxy.start.players.count()]);
        Ok(Self {
            format: FORMAT,
            r#type: StoredType::Organiser,
            game,
            galaxy,
            secret,
            reports,
            posts: Vec::new(),
        })
    }

    pub fn check(&self) -> Result<()> {
        self.public().map(drop)
    }

    fn public(&self) -> Result<State> {
        self.galaxy.check().at("galaxy")?;
        if self.reports.len() != self.galaxy.start.players.count() {
            return Err(Error::invalid_state("reports", "There must be a place for each player."));
        }
        Ok(self.galaxy.after(&self.posts).at("posts")?.0)
    }

    pub fn roll(&self) -> Result<Roll> {
        let view = self.public()?;
        let seat = |player: PlayerId| Seat {
            player: self.galaxy.name(player).into(),
            reported: self.reports.get(player.index()).is_some_and(Option::is_some),
            missed: self.posts.iter().rev().take_while(|post| post.report_of(player).is_none()).count()
                as u32,
        };
        let letter = |post: &Post| self.galaxy.letter(None, None, Body::Post(post.clone()));
        Ok(Roll {
            day: self.galaxy.day_of_post(self.posts.len()),
            seats: view.players.playing().map(seat).collect(),
            posts: self.posts.iter().map(letter).collect(),
            view,
        })
    }

    /// Files an empire's report, or its founding. Until the post, a later one replaces an earlier.
    pub fn take_letter(&self, letter: &Letter) -> Result<(Self, Receipt)> {
        let (view, from) = (self.public()?, self.galaxy.writer_of(letter)?);
        let (Body::Report(report), Some(from)) = (&letter.body, from) else {
            let reader = letter.to.as_deref().map_or("the players".into(), excerpt);
            fail!(Misdirected, "This is for {reader}. The organiser takes only reports.");
        };
        report.check(&view.players).at("body")?;
        let (due, mut file) = (self.galaxy.day_of_post(self.posts.len()), self.clone());
        if report.day > due {
            fail!(
                ConflictingLetters,
                "This report is of day {}, and the post of day {due} is not made. Is there a newer copy of the organiser's file?",
                report.day
            );
        }
        if report.day == 0 && self.galaxy.is_organiser(from) && report.history != self.galaxy.bound {
            fail!(
                SealBroken,
                "This founds the organiser's own empire with other dice than the galaxy was bound to."
            );
        }
        let filed = self
            .posts
            .iter()
            .map(|post| post.report_of(from))
            .chain(self.reports.get(from.index()).map(Option::as_ref));
        let arrival = match filed.into_iter().any(|filed| filed == Some(report)) {
            true => Arrival::Twice,
            false if report.day < due || view.players.is_out(from) => Arrival::Late,
            false => Arrival::Taken,
        };
        let place = file.reports.get_mut(from.index()).filter(|_| arrival == Arrival::Taken);
        let replaces = place.and_then(|place| place.replace(report.clone())).is_some();
        let says = vec![Wording::new(&view, None).filed(from, report, arrival, replaces)];
        Ok((file, Receipt { arrival, says }))
    }

    /// Makes the post from the reports that have come. The empires in `strike` are put out of the game. The opening
    /// post needs every other empire's founding.
    pub fn publish(&self, strike: &[String]) -> Result<Self> {
        let view = self.public()?;
        let find = |(index, name): (usize, &String)| view.players.find(name).at_item("strike", index);
        let struck = strike.iter().enumerate().map(find).collect::<Result<Vec<_>>>()?;
        let (day, mut file) = (self.galaxy.day_of_post(self.posts.len()), self.clone());
        let reports = core::mem::replace(&mut file.reports, vec![None; view.players.count()]);
        let post = Post { day, reports, struck, share: (day == 0).then(|| share_of(&self.secret)) };
        if day == 0 {
            let staying = || view.players.ids().filter(|player| !post.struck.contains(player));
            if let Some(missing) = staying().find(|player| post.report_of(*player).is_none()) {
                fail!(
                    OutOfTurn,
                    "{} is not founded yet. Wait for its letter, or strike it out.",
                    view.players.name(missing)
                );
            }
            if staying().count() < 2 {
                fail!(OutOfTurn, "A galaxy takes two empires or more.");
            }
        }
        file.posts.push(post);
        file.check().map(|()| file)
    }

    /// The latest post in words, or before the first the call to found empires.
    pub fn render_posts(&self, options: &PostOptions) -> Result<Vec<String>> {
        self.check()?;
        let ((view, events), mut body) = (self.galaxy.after(&self.posts)?, Document::default());
        let wording = Wording::new(&view, None);
        let notice = match self.posts.last() {
            None => wording.call_to_found(&mut body),
            Some(post) => {
                let silent = view.players.playing().filter(|player| post.report_of(*player).is_none());
                wording.weekly_post(&view, &events, &silent.collect::<Vec<_>>(), &mut body)
            }
        };
        let title = words::post_title(&view, self.posts.last().map(|post| post.day));
        render_notice(&view, &title, body, notice, self.posts.len() < 2, options)
    }
}
