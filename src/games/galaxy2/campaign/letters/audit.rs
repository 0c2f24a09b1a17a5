//! The final check: every empire is played again from its founding, and every letter is looked up at its writer's.

use super::EmpireFile;
use super::file::Act;
use super::galaxy::bound_of;
use super::letter::{Body, Page};
use crate::base::VERSION;
use crate::games::galaxy2::campaign::words::{Lapse, Wording};
use crate::links::AuditVerdict;
use crate::prelude::*;
use crate::turns::PlayerId;

#[apply(output)]
#[non_exhaustive]
pub struct GalaxyCheck {
    /// The worst of the flaws' verdicts.
    pub verdict: AuditVerdict,
    /// How many days were played again, and how many pages of letters were found at their writers'.
    pub days: u32,
    pub pages: u32,
    pub flaws: Vec<Flaw>,
}

#[apply(output)]
#[non_exhaustive]
pub struct Flaw {
    pub player: String,
    pub day: Option<u32>,
    /// `holds` marks what breaks no rule and is worth knowing.
    pub verdict: AuditVerdict,
    pub text: String,
}

/// An empire as its entries make it, as far as they hold.
struct Replay<'a> {
    file: &'a EmpireFile,
    made: EmpireFile,
    is_whole: bool,
}

struct Checker<'a> {
    wording: Wording<'a>,
    check: GalaxyCheck,
}

pub fn check_galaxy(files: &[EmpireFile]) -> Result<GalaxyCheck> {
    let Some(first) = files.first() else {
        fail!(MissingValue, "The check needs the file of at least one empire.")
    };
    for (index, file) in files.iter().enumerate() {
        file.check().at_item("", index)?;
        if file.galaxy.id != first.galaxy.id {
            fail!(
                Misdirected,
                "The files of {} and {} are from different galaxies.",
                first.player,
                file.player
            );
        }
        if files.iter().take(index).any(|earlier| earlier.player == file.player) {
            fail!(DuplicateSubmission, "There are two files of {}. Keep the newer.", file.player);
        }
    }
    let check = GalaxyCheck { verdict: AuditVerdict::Holds, days: 0, pages: 0, flaws: Vec::new() };
    let mut checker = Checker { wording: Wording::new(&first.galaxy.start, None), check };
    let (same, other): (Vec<_>, Vec<_>) = files.iter().partition(|file| file.galaxy == first.galaxy);
    other.iter().for_each(|file| checker.note_for(&file.player, None, Lapse::OtherRules(first.me())));
    let replays: Vec<Replay> = same.into_iter().map(|file| checker.replay(file)).collect::<Result<_>>()?;
    for writer in first.galaxy.start.players.ids() {
        let is_founded = first.now.posts.first().is_none_or(|post| post.report_of(writer).is_some());
        match replays.iter().find(|replay| replay.file.me() == writer) {
            Some(replay) => replays.iter().for_each(|reader| checker.compare(replay, reader.file)),
            None if is_founded && other.iter().all(|file| file.player != first.galaxy.name(writer)) => {
                checker.note(writer, None, Lapse::NoFile);
            }
            None => {}
        }
    }
    Ok(checker.check)
}

fn pages_from(reader: &EmpireFile, writer: &str) -> Vec<Page> {
    let bodies =
        reader.letters_taken().filter(|letter| letter.from.as_deref() == Some(writer)).map(|it| &it.body);
    bodies.flat_map(|body| if let Body::Pages(pages) = body { pages.clone() } else { Vec::new() }).collect()
}

impl Checker<'_> {
    fn note(&mut self, player: PlayerId, day: Option<u32>, lapse: Lapse) {
        let name = self.wording.name(player).to_owned();
        self.note_for(&name, day, lapse);
    }

    fn note_for(&mut self, player: &str, day: Option<u32>, lapse: Lapse) {
        let verdict = match lapse {
            Lapse::NoFile | Lapse::OtherVersion(_) | Lapse::EndsEarly(_) => AuditVerdict::CannotCheck,
            Lapse::NeverTaken(_) => AuditVerdict::Holds,
            _ => AuditVerdict::Differs,
        };
        let check = &mut self.check;
        if check.verdict != AuditVerdict::Differs && verdict != AuditVerdict::Holds {
            check.verdict = verdict;
        }
        check.flaws.push(Flaw {
            player: player.into(),
            day,
            verdict,
            text: self.wording.lapse(player, day, &lapse),
        });
    }

    fn replay<'f>(&mut self, file: &'f EmpireFile) -> Result<Replay<'f>> {
        let me = file.me();
        let mut made = EmpireFile::begin(&file.galaxy, me, file.names.clone(), file.secret)?;
        let founding = file.now.posts.first().and_then(|post| post.report_of(me));
        if founding.is_some_and(|founding| founding.history != bound_of(&file.secret)) {
            self.note(me, Some(0), Lapse::OtherDice);
            return Ok(Replay { file, made, is_whole: false });
        }
        for entry in &file.entries {
            let written = made.now.peers.iter().map(|peer| peer.sent.len()).collect::<Vec<_>>();
            let (day, reported) = (made.now.coming_day(), made.now.reports.len());
            if made.enter(entry.act.clone()).is_err() || made.now.history != entry.history {
                let lapse = if entry.version == VERSION {
                    Lapse::NotAsPlayed
                } else {
                    Lapse::OtherVersion(entry.version.clone())
                };
                self.note(me, Some(day), lapse);
                made.now
                    .peers
                    .iter_mut()
                    .zip(written)
                    .for_each(|(peer, written)| peer.sent.truncate(written));
                made.now.reports.truncate(reported);
                return Ok(Replay { file, made, is_whole: false });
            }
            self.check.days += u32::from(matches!(entry.act, Act::Played(_) | Act::Missed));
        }
        if made.now.state != file.now.state {
            self.note(me, Some(made.now.coming_day()), Lapse::NotAsPlayed);
        }
        Ok(Replay { file, made, is_whole: true })
    }

    /// What `reader` has of the writer's letters and reports, against what the writer's history makes.
    fn compare(&mut self, writer: &Replay, reader: &EmpireFile) {
        let (me, made) = (writer.file.me(), &writer.made.now);
        let written = made.peer(reader.me()).map_or(&[][..], |peer| &peer.sent);
        let held = pages_from(reader, &writer.file.player);
        let own = |page: &Page| written.get((page.number as usize).wrapping_sub(1));
        self.check.pages += held.iter().filter(|page| own(page) == Some(page)).count() as u32;
        let last = written.iter().rfind(|page| held.iter().all(|held| held.number != page.number));
        if let Some(page) = held.iter().find(|page| own(page).is_some_and(|own| own != *page)) {
            self.note(me, Some(page.day), Lapse::OtherLetter(reader.me()));
        } else if let Some(page) = held.iter().find(|page| writer.is_whole && own(page).is_none()) {
            let lapse = if page.day < made.state.turn {
                Lapse::OtherLetter(reader.me())
            } else {
                Lapse::EndsEarly(reader.me())
            };
            self.note(me, Some(page.day), lapse);
        } else if let Some(page) = last.filter(|page| page.day.saturating_add(2) < reader.now.coming_day()) {
            self.note(reader.me(), Some(page.day), Lapse::NeverTaken(me));
        }
        let theirs = reader.now.posts.iter().zip(&made.posts).find(|(theirs, own)| theirs != own);
        if let Some((post, _)) = theirs.filter(|_| me < reader.me()) {
            self.note(me, Some(post.day), Lapse::OtherPost(reader.me()));
        }
        let is_made = |report| made.reports.contains(report) || !writer.is_whole;
        let posted = reader.now.posts.iter().skip(made.posts.len()).filter_map(|post| post.report_of(me));
        if let Some(report) = posted.into_iter().find(|report| !is_made(report)) {
            let lapse =
                if report.day < made.state.turn { Lapse::OtherReport } else { Lapse::EndsEarly(reader.me()) };
            self.note(me, Some(report.day), lapse);
        }
    }
}
