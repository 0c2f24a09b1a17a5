//! The posts before a turn is played: the call for players, and the position from which they start.

use super::PostOptions;
use super::frame::Frame;
use super::standings::{self, Ranking};
use crate::base::data::to_value;
use crate::battle::{Departures, Scope};
use crate::prelude::*;
use crate::text::words::posts::PostPhrase;
use crate::text::words::{RulesPhrase, TurnPhrase};
use crate::turns::full_report::corrections;
use crate::turns::{Game, PlayerId, Report, State, is_without_gm, view_for};

const EXAMPLES: usize = 3;

/// A position in plain text.
#[derive(Debug, Default)]
pub struct Sketch {
    /// The map, for a fixed-width font. It must hold nobody's name.
    pub(crate) drawing: Vec<String>,
    pub(crate) legend: String,
    /// Where each player is.
    pub(crate) places: Vec<(PlayerId, String)>,
}

impl Sketch {
    /// The character that stands for a player on the map.
    pub(crate) fn mark(player: PlayerId) -> char {
        ('1'..='9').chain('a'..='z').chain('A'..='Z').chain("+*=".chars()).nth(player.index()).unwrap_or('?')
    }
}

pub fn render<G: Game>(state: &State<G>, options: &PostOptions) -> Result<Vec<String>> {
    let view = view_for(state, options.audience.as_deref())?;
    let mut frame = Frame::new(&view, options)?;
    let (language, title, is_start) = (frame.language, frame.game_title(), view.turn == 1);
    frame.begin(&language.post(if is_start {
        PostPhrase::OpeningTitle(title)
    } else {
        PostPhrase::PositionTitle { title, turn: view.turn }
    }));
    if is_start {
        introduce(&mut frame);
    }
    frame.ending().into_iter().for_each(|ending| frame.post.strong(ending));
    frame.post.append(corrections::<G>(&Report::of_corrections(&view), language)?);
    if !is_start {
        standings::write(&mut frame, &Ranking::of(&view), None);
    }
    frame.deadline(PostPhrase::OrdersDue(view.turn));
    frame.link_or_file(PostPhrase::OpenGame, PostPhrase::GameAsFile);
    if is_start {
        position(&mut frame);
    }
    rules(&mut frame);
    if view.outcome.is_none() {
        how_to_order(&mut frame);
        dice(&mut frame);
    }
    frame.messages()
}

/// `preview` is the game as it would start now. Its first `seated` players are real, and the rest stand-ins.
pub fn render_sign_up<G: Game>(
    preview: &State<G>,
    seated: usize,
    seats: Option<u32>,
    options: &PostOptions,
) -> Result<Vec<String>> {
    let mut frame = Frame::new(preview, options)?;
    frame.begin(&frame.language.post(PostPhrase::SignUpTitle(frame.game_title())));
    introduce(&mut frame);
    frame.section(PostPhrase::Players);
    let names: Vec<String> = preview.players.all_names().into_iter().take(seated).map(String::from).collect();
    frame.post.list(&names);
    if names.is_empty() {
        frame.say(PostPhrase::NobodyYet);
    }
    let left = seats.map(|seats| seats.saturating_sub(seated as u32));
    left.into_iter().for_each(|left| frame.say(PostPhrase::SeatsLeft(left)));
    if left != Some(0) {
        frame.say(PostPhrase::HowToJoin);
        frame.deadline(PostPhrase::SignUpCloses);
    }
    frame.link_or_file(PostPhrase::SignUp, PostPhrase::InvitationAsFile);
    rules(&mut frame);
    frame.messages()
}

fn introduce<G: Game>(frame: &mut Frame<G>) {
    let about = G::about(frame.language);
    frame.say(PostPhrase::GameOf { game: about.name, author: about.author, summary: about.summary });
}

fn position<G: Game>(frame: &mut Frame<G>) {
    let (players, Sketch { drawing, legend, places }) =
        (&frame.view.players, G::sketch(frame.view, frame.language));
    let is_drawn = frame.options.is_full() && !drawing.is_empty();
    let line = |player: PlayerId| {
        let mark = if is_drawn { format!(" ({})", Sketch::mark(player)) } else { String::new() };
        let place = places.iter().find(|(owner, place)| *owner == player && !place.is_empty());
        format!(
            "{}{mark}{}",
            players.name(player),
            place.map(|(_, place)| format!(": {place}")).unwrap_or_default()
        )
    };
    frame.section(PostPhrase::Players);
    frame.post.list(&players.playing().map(line).collect::<Vec<_>>());
    if is_drawn {
        frame.section(PostPhrase::Map);
        frame.post.drawing(drawing);
        frame.post.paragraph(legend);
    }
}

pub(super) fn rules<G: Game>(frame: &mut Frame<G>) {
    let (language, options) = (frame.language, frame.options);
    let Departures { house_rules, numbers } =
        Departures::of::<G>(&to_value(&frame.view.house_rules), Scope::Campaign, language);
    frame.section(PostPhrase::RulesHeading);
    let usual = numbers.is_empty().then(|| language.post(PostPhrase::UsualRules));
    house_rules.or(usual).into_iter().for_each(|rules| frame.post.paragraph(rules));
    if !numbers.is_empty() {
        frame.post.paragraph(language.on_rules(RulesPhrase::TablesDiffer));
        frame.post.list(&numbers);
    }
    frame.link(PostPhrase::Rules(G::about(language).name), &options.rules_link);
}

fn how_to_order<G: Game>(frame: &mut Frame<G>) {
    let language = frame.language;
    let by_link = if G::OPEN_BOARD { PostPhrase::OrderByLink } else { PostPhrase::OrderByOwnLink };
    frame.section(PostPhrase::HowToOrder);
    let handing_in =
        if is_without_gm(frame.view) { PostPhrase::OrderBySeal } else { PostPhrase::OrderInPrivate };
    frame.post.paragraph([by_link, handing_in].map(|phrase| language.post(phrase)).join(" "));
    if frame.options.is_full() {
        let forms = G::opening_forms(&frame.view.house_rules, language);
        frame.say(PostPhrase::OrderInWords);
        frame.post.list(&forms.iter().take(EXAMPLES).map(|form| form.example.into()).collect::<Vec<_>>());
    }
}

fn dice<G: Game>(frame: &mut Frame<G>) {
    let (language, view) = (frame.language, frame.view);
    if !view.rehearsal && !is_without_gm(view) {
        let mut lines = vec![language.post(PostPhrase::FirstCommitment(&view.commitment.fingerprint()))];
        lines.extend(
            view.entropy_source.as_deref().map(|source| language.tell(TurnPhrase::NextEntropy(source))),
        );
        frame.post.section(&language.tell(TurnPhrase::Dice));
        frame.post.prose(&lines.join("\n"));
    }
}
