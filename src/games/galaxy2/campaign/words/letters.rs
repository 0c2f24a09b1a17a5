//! A game by letter in English: what a letter holds, what is awaited, the organiser's posts and the final check.

use super::{Wording, goods};
use crate::games::galaxy2::battle::words::summary;
use crate::games::galaxy2::campaign::State;
use crate::games::galaxy2::campaign::event::{Event, Tiding};
use crate::games::galaxy2::campaign::knowledge::Happening;
use crate::games::galaxy2::campaign::letters::{Arrival, Due, Report, Wait};
use crate::games::galaxy2::campaign::mail::{Part, Settlement};
use crate::games::galaxy2::tables::Kind;
use crate::prelude::*;
use crate::text::document::Document;
use crate::text::words::{capitalized, joined};
use crate::turns::{Notice, PlayerId};

/// Why an empire's file does not pass the final check. A player in it is the other party.
pub enum Lapse {
    NoFile,
    OtherRules(PlayerId),
    OtherDice,
    NotAsPlayed,
    OtherVersion(String),
    OtherLetter(PlayerId),
    OtherReport,
    OtherPost(PlayerId),
    EndsEarly(PlayerId),
    NeverTaken(PlayerId),
}

impl Due {
    pub(crate) fn instruction(self) -> &'static str {
        match self {
            Self::Post => "The day waits for the organiser's post.",
            Self::Answer => "An attack waits for your answer, which comes before all else.",
            Self::Day => "The day is yours to play.",
            Self::Report => "Your report to the organiser is due.",
            Self::Nothing => "This empire has no more days to play.",
        }
    }
}

/// Before any post, the title of the call to found empires.
pub fn post_title(view: &State, day: Option<u32>) -> String {
    let title = view.title.as_deref().unwrap_or("Galaxy II");
    match day {
        None => format!("{title}: found your empire"),
        Some(0) => format!("{title}: the galaxy opens"),
        Some(day) => format!("{title}: week {}", day.div_ceil(7)),
    }
}

fn post_of(day: u32) -> String {
    if day == 0 { "the opening post".into() } else { format!("the post of week {}", day.div_ceil(7)) }
}

impl Wording<'_> {
    fn writer(&self, from: Option<PlayerId>) -> &str {
        from.map_or("the organiser", |player| self.name(player))
    }

    pub(super) fn tiding(&self, tiding: &Tiding) -> String {
        match tiding {
            Tiding::Dispatched(attack) => {
                let verb = if attack.kind == Kind::Army { "invades" } else { "flies against" };
                let (site, owner) = (self.site(&attack.site), self.name(attack.site.owner));
                format!(
                    "{} {verb} {site}. The answer of {owner} will say what it meets.",
                    self.attacker(attack)
                )
            }
            Tiding::Declared(attack) => self.declared(attack, "follows its answer"),
            Tiding::Held(site) => format!("Another army still holds {}.", self.site(site)),
            Tiding::NotBlockaded { fleet, site } => format!(
                "The blockade of {} does not hold: {fleet} is too small for it, or does not have the orbit to itself.",
                self.site(site)
            ),
            Tiding::NotThere { owner, name } => format!("{} has no {name} any more.", self.name(*owner)),
            Tiding::Returned { from, to, goods: given } if self.me == Some(*from) => {
                format!("{} did not take {}, so you have that back.", self.name(*to), goods(given))
            }
            Tiding::Returned { from, goods: given, .. } => format!(
                "{} has taken up an offer that has ended or that you cannot keep, so you send back {}.",
                self.name(*from),
                goods(given)
            ),
            Tiding::Left(player) => format!("{} has left the game.", self.name(*player)),
            Tiding::StruckOut(player) => {
                format!(
                    "The organiser strikes {} out, and all its planets and forces leave the game.",
                    self.name(*player)
                )
            }
            Tiding::Void { from, number, why } => {
                format!(
                    "Page {number} from {} breaks the rules, and nothing on it counts. {why}",
                    self.name(*from)
                )
            }
        }
    }

    /// An event in one sentence. A battle's own says all that its news does.
    pub fn in_short(&self, event: &Event) -> Option<String> {
        use Happening::{ArmyBeaten, ArmyWon, FleetBeaten, FleetWon};
        match event {
            Event::Battle { site, fought, .. } => {
                Some(format!("The battle of {}: {}", site.planet, summary(fought)))
            }
            Event::News(news) if matches!(news.what, FleetWon | FleetBeaten | ArmyWon | ArmyBeaten) => {
                Some(self.sentence(event))
                    .filter(|_| ![news.player, news.against].map(Some).contains(&self.me))
            }
            Event::Status { status, needed, .. } => Some(self.race(status, *needed)),
            event => Some(self.sentence(event)).filter(|sentence| !sentence.is_empty()),
        }
    }

    pub fn taken_before(&self, from: Option<PlayerId>) -> String {
        format!("You have taken this in from {} before, so it changes nothing.", self.writer(from))
    }

    pub const HOMELESS: &'static str =
        "You have no colonized planet. Unless your next day brings one, your empire leaves the game.";

    pub fn too_late(&self, from: PlayerId, is_reader_out: bool) -> String {
        match is_reader_out {
            true => "Your empire has left the game, so this letter changes nothing.".into(),
            false => format!("{} has left the game, so of its letters only gifts count.", self.name(from)),
        }
    }

    pub fn wait(&self, from: Option<PlayerId>, wait: &Wait) -> String {
        let (writer, letter) = (self.writer(from), if from.is_some() { "A letter" } else { "A post" });
        match wait {
            Wait::Answer(attack) => {
                format!("The answer to the attack of {} on {}", attack.force, self.site(&attack.site))
            }
            Wait::Opening(attack) => {
                format!("The plan of {}, to work the battle of {}", attack.force, attack.site.planet)
            }
            Wait::Planet(attack) => format!("{}, or word that another army holds it", attack.site.planet),
            Wait::Intel(subject) => {
                format!("What your recon finds of {}", subject.as_deref().unwrap_or("the empire"))
            }
            Wait::Exchange(given) => format!("The other half of the exchange for {}", goods(given)),
            Wait::Post(day) => capitalized(&post_of(*day)),
            Wait::EarlierLetter => format!(
                "{letter} has come before an earlier one, and is kept until that does. Ask {writer} to send it again."
            ),
            Wait::Dawn(day) => format!("{letter} from {writer} is kept until your day {day} begins."),
            Wait::Play(day) => format!("{letter} from {writer} is kept until you have played day {day}."),
        }
    }

    /// What a letter holds, for its writer.
    pub fn contents(&self, parts: &[&Part]) -> Vec<String> {
        let mut says: Vec<String> = parts.iter().filter_map(|part| self.part(part)).collect();
        says.dedup();
        if says.is_empty() {
            says.push("Where fleets are now".into());
        }
        says
    }

    /// Nothing for what only keeps the reader's orbits up to date.
    fn part(&self, part: &Part) -> Option<String> {
        Some(match part {
            Part::Gift(parcel) => format!("A gift of {}", goods(&parcel.goods)),
            Part::Returned(parcel) => format!("A gift that you cannot take: {}", goods(&parcel.goods)),
            Part::Offer { gives, wants } => format!("An offer of {} for {}", goods(gives), goods(wants)),
            Part::OffersCancelled => "The end of your offers".into(),
            Part::Accepted { parcel, .. } | Part::Delivered(parcel) => {
                format!("Your half of an exchange: {}", goods(&parcel.goods))
            }
            Part::NotDelivered => "An exchange that has come to nothing".into(),
            Part::LoanEnded(_) => "The end of a loan".into(),
            Part::Spy(subject) => format!("Recon of {}", subject.as_deref().unwrap_or("their empire")),
            Part::Intel(_) => "The answer to their recon".into(),
            Part::Attack { attack, .. } => {
                format!(
                    "The attack of {} at {}, with its plan sealed",
                    self.attacker(attack),
                    attack.site.planet
                )
            }
            Part::Defence { defence, .. } => format!("The defence by {}", defence.force),
            Part::Opening { assault, .. } => format!("The opened plan of {}", assault.force),
            Part::Settled { how: Settlement::Unopposed, .. } => "Word that their fleet meets no other".into(),
            Part::Settled { how: Settlement::Declined, .. } => "Word that you decline the battle".into(),
            Part::Settled { how: Settlement::Lapsed | Settlement::Astray, .. } => {
                "Word that an attack lapses".into()
            }
            Part::Settled { how: Settlement::Held, .. } => "Word that another army holds the planet".into(),
            Part::Ceded { was, .. } => format!("The planet {was}"),
            Part::Blockade { planet, .. } => format!("The blockade of {planet}"),
            Part::Lifted { planet, .. } => format!("Word that {planet} is not blockaded"),
            Part::NoPlanet { planet, .. } => format!("Word that you have no {planet} any more"),
            Part::Passed { planet, .. } => format!("Word that {planet} is yours"),
            Part::Farewell { .. } => "Word that you have left the game".into(),
            Part::Noted { .. } | Part::Present { .. } | Part::Orbit { .. } => return None,
        })
    }

    pub fn report_made(report: &Report) -> String {
        match report.day {
            0 => "Your founding: your names, and what binds you to your dice".into(),
            _ if report.out => "Your last report".into(),
            day => format!("Your report of week {}", day.div_ceil(7)),
        }
    }

    /// What became of a report at the organiser's.
    pub fn filed(&self, from: PlayerId, report: &Report, arrival: Arrival, replaces: bool) -> String {
        let what =
            format!("The {} of {}", if report.day == 0 { "founding" } else { "report" }, self.name(from));
        match arrival {
            Arrival::Twice => format!("{what} was filed before."),
            Arrival::Late if report.day == 0 => format!(
                "{what} is not filed, as the galaxy has opened with another or without it. An empire is played on from the file that was founded first."
            ),
            Arrival::Late => {
                format!("{what} has come too late for {}, and is not filed.", post_of(report.day))
            }
            _ if replaces => format!("{what} is filed, in place of another that came before."),
            _ => format!("{what} is filed."),
        }
    }

    pub fn call_to_found(&self, out: &mut Document) -> Notice {
        out.paragraph(
            "This galaxy has no GM. You keep your own empire in your browser, play a day at a time, and send other empires \
             their letters as links. To begin, open the link, found your empire, and send the organiser the link that you get."
                .into(),
        );
        out.section("Empires".into());
        self.players.all_names().into_iter().for_each(|name| out.item(name.into()));
        Notice { label: "Found your empire", as_file: "The galaxy comes as a file with this post." }
    }

    /// `silent` are those who sent no report.
    pub fn weekly_post(
        &self,
        view: &State,
        events: &[Event],
        silent: &[PlayerId],
        out: &mut Document,
    ) -> Notice {
        if view.world.status.day == 0 {
            out.paragraph(
                "Every empire is founded and bound to its dice. Take this post in, and play day 1.".into(),
            );
            out.section("Empires".into());
            for (player, summary) in view.players.ids().zip(&view.world.status.empires) {
                summary
                    .planets
                    .first()
                    .into_iter()
                    .for_each(|home| out.item(format!("{}: {home}", self.name(player))));
            }
        }
        let (status, news): (Vec<Event>, Vec<Event>) =
            events.iter().cloned().partition(|it| matches!(it, Event::Status { .. }));
        status.iter().filter_map(|event| self.in_short(event)).for_each(|race| out.paragraph(race));
        if !news.is_empty() {
            out.section("News".into());
        }
        for event in &news {
            let day =
                if let Event::News(news) = event { format!("Day {}: ", news.day) } else { String::new() };
            out.item(format!("{day}{}", self.sentence(event)));
        }
        self.account(&status, out);
        if !silent.is_empty() {
            let names = joined(silent.iter().map(|player| self.name(*player)), ", ");
            out.paragraph(format!("No report came from {names}, so the last figures stand."));
        }
        Notice {
            label: "Take this post in",
            as_file: "The post comes as a file too, which every empire takes in.",
        }
    }

    pub fn lapse(&self, player: &str, day: Option<u32>, lapse: &Lapse) -> String {
        let day = day.unwrap_or(0);
        match lapse {
            Lapse::NoFile => {
                format!("The file of {player} is missing, so its days and letters are not checked.")
            }
            Lapse::OtherRules(other) => {
                format!("{player} was founded from other rules or another roster than {}.", self.name(*other))
            }
            Lapse::OtherDice => format!("{player} has played with other dice than it was founded with."),
            Lapse::NotAsPlayed => {
                format!(
                    "On day {day}, {player} is not what its orders, letters and dice make it. Its later days are not checked."
                )
            }
            Lapse::OtherVersion(version) => format!(
                "Day {day} of {player} was played with version {}, and this one plays it otherwise. Check with that version.",
                crate::text::excerpt(version)
            ),
            Lapse::OtherLetter(reader) => {
                format!(
                    "{} holds a letter of day {day} from {player} that the file of {player} does not write.",
                    self.name(*reader)
                )
            }
            Lapse::OtherReport => {
                format!("The post of day {day} has a report that the file of {player} does not make.")
            }
            Lapse::OtherPost(other) => {
                format!("{player} and {} took in different posts for day {day}.", self.name(*other))
            }
            Lapse::EndsEarly(other) => {
                format!(
                    "{} has heard from {player} on day {day}, but the file of {player} ends before that. Ask for a newer copy.",
                    self.name(*other)
                )
            }
            Lapse::NeverTaken(writer) => {
                format!(
                    "{player} played on without taking in a letter of day {day} from {}. It may never have been sent.",
                    self.name(*writer)
                )
            }
        }
    }
}
