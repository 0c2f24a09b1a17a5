//! A whole report in words: the frame that all games share around the game's own account of its events.

use super::{DiceKind, Figure, Game, PlayedOrders, Report, Told, report_for};
use crate::battle::{Departures, Scope, changes_between, spoken};
use crate::prelude::*;
use crate::text::Problem;
use crate::text::document::{Document, Markup};
use crate::text::words::posts::PostPhrase;
use crate::text::words::{RulesPhrase, TurnPhrase};

/// The report for the player called `audience`, or with `None` for the public.
pub fn render_report<G: Game>(
    report: &Report,
    markup: Markup,
    audience: Option<&str>,
    language: Option<Language>,
) -> Result<String> {
    Ok(document::<G>(report, audience, language)?.render(markup))
}

pub(crate) fn document<G: Game>(
    report: &Report,
    audience: Option<&str>,
    language: Option<Language>,
) -> Result<Document> {
    let report = report_for(report, audience, G::OPEN_BOARD).at("audience")?;
    let language = spoken::<G>(language.unwrap_or(report.language));
    let mut post = Post { report: &report, language, out: Document::default() };
    post.opening(G::about(language).name, G::OPEN_BOARD);
    post.out.lines(Departures::of::<G>(&report.house_rules, Scope::Campaign, language).lines(language));
    post.out.append(corrections::<G>(&report, language)?);
    G::tell(&report.events_of::<G>()?, &report, language, &mut post.out);
    post.standings(G::guide(language).figures);
    post.orders();
    post.dice();
    Ok(post.out)
}

struct Post<'a> {
    report: &'a Report,
    language: Language,
    out: Document,
}

impl Post<'_> {
    fn opening(&mut self, game: &str, open_board: bool) {
        let Self { report, language, out } = self;
        let title = report.title.as_deref().unwrap_or(game);
        out.title(language.tell(TurnPhrase::ReportTitle { title, turn: report.turn }));
        if report.rehearsal {
            out.strong(language.tell(TurnPhrase::Rehearsal));
        }
        if !open_board && let Some(viewer) = &report.viewer {
            out.paragraph(language.tell(TurnPhrase::PrivateTo(viewer)));
        }
        if let Some(outcome) = &report.outcome {
            out.strong(
                language.tell(outcome.winner.as_deref().map_or(TurnPhrase::Drawn, TurnPhrase::Winner)),
            );
        }
    }

    fn standings(&mut self, mut figures: Vec<Figure>) {
        let Self { report, language, out } = self;
        figures.retain(|figure| report.standings.iter().any(|shown| shown.contains_key(figure.id)));
        if figures.is_empty() {
            return;
        }
        let mut head = vec![language.tell(TurnPhrase::Player)];
        head.extend(figures.iter().map(|figure| figure.name.into()));
        let rows = report.players.ids().zip(&report.standings).map(|(player, shown)| {
            let mut row = vec![report.players.name(player).into()];
            row.extend(figures.iter().map(|figure| shown.get(figure.id).map_or("–".into(), i64::to_string)));
            row
        });
        out.section(language.tell(TurnPhrase::Standings));
        out.table(head, rows.collect());
    }

    fn orders(&mut self) {
        let Self { report, language, out } = self;
        if !report.orders.is_empty() {
            out.section(language.tell(TurnPhrase::Orders));
        }
        for played in &report.orders {
            out.subsection(report.players.name(played.player).into());
            played.readings.iter().for_each(|reading| out.item(reading.clone()));
            out.lines(faults(played, *language));
            if played.skipped == 0 && played.readings.is_empty() {
                out.paragraph(language.tell(TurnPhrase::NoOrders));
            }
        }
    }

    fn dice(&mut self) {
        let lines = dice_lines(self.report, self.language);
        if !lines.is_empty() {
            self.out.section(self.language.tell(TurnPhrase::Dice));
            self.out.lines(lines);
        }
    }
}

/// The section on the GM's corrections, if there were any.
pub(super) fn corrections<G: Game>(report: &Report, language: Language) -> Result<Document> {
    let mut out = Document::default();
    for (index, amendment) in report.amendments.iter().enumerate() {
        if index == 0 && report.is_without_gm() {
            out.section(language.post(PostPhrase::Departures));
        } else if index == 0 {
            out.section(language.tell(TurnPhrase::Amendments));
        }
        out.paragraph(language.tell(TurnPhrase::AmendmentReason(&amendment.reason)));
        if let Some(rules) = &amendment.rules {
            out.paragraph(language.on_rules(RulesPhrase::RulesChange));
            changes_between::<G>(&rules.before, &rules.after, language)
                .into_iter()
                .for_each(|line| out.item(line));
        }
        let events = Told::read_all::<G>(&amendment.events).at_item("amendments", index)?;
        if !events.is_empty() {
            G::tell(&events, report, language, &mut out);
        }
    }
    Ok(out)
}

/// Why orders were skipped, or how many if the reader may not know why.
pub(super) fn faults(played: &PlayedOrders, language: Language) -> Vec<String> {
    if played.skipped > 0 && played.problems.is_empty() {
        return vec![language.tell(TurnPhrase::Skipped(played.skipped))];
    }
    let skipped = |problem: &Problem| {
        language.tell(TurnPhrase::SkippedLine { line: problem.line, message: &problem.message })
    };
    played.problems.iter().map(skipped).collect()
}

/// Where the turn's dice came from, and what binds the GM to the next.
pub(super) fn dice_lines(report: &Report, language: Language) -> Vec<String> {
    if report.rehearsal {
        return Vec::new();
    }
    if report.is_without_gm() {
        let print = |entropy: &String| entropy.chars().take(16).collect::<String>();
        return report
            .entropy
            .iter()
            .map(|it| language.post(PostPhrase::DiceOfOpenings(&print(it))))
            .collect();
    }
    let (used, next) = (report.commitment.fingerprint(), report.next_commitment.fingerprint());
    let goes_on = report.outcome.is_none();
    let phrases = [
        Some(if report.dice == DiceKind::GmChosen {
            TurnPhrase::DiceReal
        } else {
            TurnPhrase::DiceCommitted(&used)
        }),
        report.entropy.as_deref().map(TurnPhrase::DiceEntropy),
        goes_on.then_some(TurnPhrase::NextCommitment(&next)),
        if goes_on { report.next_entropy_source.as_deref().map(TurnPhrase::NextEntropy) } else { None },
    ];
    phrases.into_iter().flatten().map(|phrase| language.tell(phrase)).collect()
}
