//! The last day as news for a post: the public's, and for an empire its own affairs below that.

use crate::games::galaxy2::Galaxy2;
use crate::games::galaxy2::campaign::event::Event;
use crate::games::galaxy2::campaign::knowledge::{Happening, News};
use crate::games::galaxy2::campaign::words::{self, Wording};
use crate::prelude::*;
use crate::text::words::capitalized;
use crate::turns::{Bulletin, LastTurn, PlayerId, Weight};

pub fn bulletin(turn: &LastTurn<Galaxy2>, out: &mut Bulletin) {
    let wording = Wording::new(turn.after, turn.viewer);
    let mut account = Vec::new();
    for event in turn.events {
        match event {
            Event::News(news) => happening(news, wording.sentence_among(event, turn.events), turn, out),
            Event::Dawn { day, weekday } => out.dateline = Some(words::dawn(*day, *weekday)),
            Event::Eliminated(_) => {}
            Event::Status { status, needed, .. } => {
                out.story(Weight::Major, wording.race(status, *needed));
                account.push(event.clone());
            }
            Event::Declared(attack) if turn.viewer == Some(attack.defender) => {
                out.story(Weight::Fate, wording.sentence(event));
            }
            Event::Missed(_)
            | Event::Starved { .. }
            | Event::SpiedOn { .. }
            | Event::Gave { .. }
            | Event::Offered(_)
            | Event::Colonized(_) => out.story(Weight::Minor, capitalized(&wording.sentence(event))),
            _ => account.push(event.clone()),
        }
    }
    if account.iter().any(|event| !matches!(event, Event::Stage(_))) {
        words::tell(&account, turn.report, &mut out.account);
    }
}

fn happening(news: &News, sentence: String, turn: &LastTurn<Galaxy2>, out: &mut Bulletin) {
    let (winner, loser) = match news.what {
        Happening::Captured | Happening::Died => return out.story(Weight::Major, sentence),
        Happening::Blockaded => return out.story(Weight::Capture, sentence),
        Happening::Declined | Happening::BlockadeEnded => return out.story(Weight::Minor, sentence),
        Happening::FleetWon | Happening::ArmyWon => (news.player, news.against),
        Happening::FleetBeaten | Happening::ArmyBeaten => (news.against, news.player),
    };
    out.clash(sentence);
    let known = turn.before.world.known_planets(None);
    let sized = |empire: PlayerId| (empire, known.iter().filter(|site| site.owner == empire).count());
    let (winner, loser) = (sized(winner), sized(loser));
    if winner.1 > 0 && loser.1 > 2 * winner.1 {
        out.story(Weight::Upset, Wording::new(turn.after, None).upset(winner, loser));
    }
}
