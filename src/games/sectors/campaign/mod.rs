//! The campaign. Orders are read by `grammar`, checked and paid for by `plan`, and meet each other in `turn`.

mod amend;
mod bot;
mod briefing;
mod event;
mod fault;
mod grammar;
mod guide;
mod invariants;
mod offers;
mod order;
mod own_rules;
mod plan;
mod setup;
mod topic;
mod turn;
mod victory;
mod words;
mod world;

pub use amend::Change;
pub use event::Event;
pub use setup::Setup;
pub use world::World;

use super::Sectors;
use super::house_rules::HouseRules;
use super::numbers::STANDARD;
use crate::base::dice::Rng;
use crate::base::input;
use crate::orders::{Offer, Validation};
use crate::prelude::*;
use crate::text::document::Document;
use crate::turns::{
    self, Audience, Bulletin, Draft, Game, Guide, Idea, LastTurn, Note, PlayerId, Report, Roster,
    SetupWarning, Sketch, Submitted, Turn,
};

type State = turns::State<Sectors>;

impl Game for Sectors {
    const OPEN_BOARD: bool = true;
    const RANKED_BY: &'static [&'static str] = &["victoryPoints"];

    type Setup = Setup;
    type World = World;
    type Event = Event;
    type Change = Change;

    fn guide(language: Language) -> Guide {
        guide::guide(&STANDARD, language)
    }

    fn guide_under(rules: &HouseRules, language: Language) -> Guide {
        guide::guide(&rules.tables, language)
    }

    fn setup_warnings(state: &State, language: Language) -> Vec<SetupWarning> {
        own_rules::market_trap(&state.house_rules, language).into_iter().collect()
    }

    fn adopt_rules(state: &mut State, before: &HouseRules) -> Result<()> {
        own_rules::adopt(state, before)
    }

    fn new_world(setup: Setup, rules: &HouseRules, players: &mut Roster, rng: &mut Rng) -> Result<World> {
        setup::new_world(setup, rules, players, rng)
    }

    fn check_state(state: &State) -> Result<()> {
        invariants::check(state)
    }

    fn figures(state: &State, player: PlayerId) -> Vec<(&'static str, i64)> {
        guide::figures(&state.world, player)
    }

    fn validate(view: &State, player: PlayerId, text: &str, language: Language) -> Validation {
        plan::preview(view, player, text, language).1
    }

    fn offers(draft: &Draft<Self>, at: Option<&str>) -> Result<Vec<Offer>> {
        offers::offers(draft, at)
    }

    fn forms_of(draft: &Draft<Self>, words: &str) -> Vec<&'static str> {
        grammar::likely_forms(words, draft.view, draft.player, draft.language)
    }

    fn news(turn: &LastTurn<Self>) -> Vec<Note> {
        briefing::news(turn)
    }

    fn bulletin(turn: &LastTurn<Self>, out: &mut Bulletin) {
        briefing::bulletin(turn, out);
    }

    fn sketch(view: &State, language: Language) -> Sketch {
        words::sketch(view, language)
    }

    fn threats(draft: &Draft<Self>) -> Vec<Note> {
        briefing::threats(draft)
    }

    fn idle(draft: &Draft<Self>) -> Vec<Note> {
        briefing::idle(draft)
    }

    fn resolve(state: &mut State, submissions: &[Submitted], turn: &mut Turn) -> Result<()> {
        turn::resolve(state, submissions, turn)
    }

    fn suggest(view: &State, player: PlayerId, rng: &mut Rng, language: Language) -> String {
        bot::suggest(view, player, rng, language)
    }

    fn strong_turn(view: &State, player: PlayerId, rng: &mut Rng, language: Language) -> Vec<Idea> {
        bot::strong_turn(view, player, rng, language)
    }

    fn amend(state: &mut State, change: Change, _: &mut Rng) -> Result<Vec<(Audience, Event)>> {
        amend::make(state, &change)?;
        Ok(vec![(Audience::Public, Event::Corrected(change))])
    }

    fn tell(events: &[Event], report: &Report, language: Language, out: &mut Document) {
        let rules: HouseRules = input::read(&report.house_rules).unwrap_or_default();
        words::report(events, &report.players, &rules.tables, language, out);
    }
}
