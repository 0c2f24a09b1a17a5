//! The campaign: fleets on an open board, with orders that are secret until all are in.

pub mod amend;
mod bot;
mod briefing;
pub mod event;
mod fault;
pub mod fleet;
mod grammar;
mod guide;
pub mod helm;
pub(super) mod invariants;
pub mod map;
mod offers;
pub(super) mod order;
pub(super) mod plan;
pub(super) mod power;
pub mod ready;
pub mod setup;
pub mod ship;
pub(super) mod targeting;
mod topic;
mod turn;
mod victory;
mod words;
pub mod world;

#[doc(hidden)]
pub use super::compat::orders;

use super::Galax;
use super::house_rules::HouseRules;
use crate::base::dice::Rng;
use crate::orders::{Offer, OrderForm, Validation};
use crate::prelude::*;
use crate::text::document::Document;
use crate::turns::{
    Audience, Bulletin, Draft, Game, Guide, Idea, LastTurn, Note, PlayerId, Report, Roster, Sketch, State,
    Submitted, Turn,
};
use event::Event;
use world::World;

impl Game for Galax {
    const OPEN_BOARD: bool = true;
    const RANKED_BY: &'static [&'static str] = &["ships", "hits"];

    type Setup = setup::Setup;
    type World = World;
    type Event = Event;
    type Change = amend::Change;

    fn guide(_: Language) -> Guide {
        guide::guide(&HouseRules::default())
    }

    fn opening_forms(rules: &HouseRules, _: Language) -> Vec<OrderForm> {
        grammar::first_lessons(rules)
    }

    fn guide_under(rules: &HouseRules, _: Language) -> Guide {
        guide::guide(rules)
    }

    fn adopt_rules(state: &mut State<Self>, before: &HouseRules) -> Result<()> {
        amend::adopt_tables(state, &before.tables)
    }

    fn new_world(setup: Self::Setup, rules: &HouseRules, players: &mut Roster, _: &mut Rng) -> Result<World> {
        setup::new_world_under(setup, players, &rules.tables)
    }

    fn check_state(state: &State<Self>) -> Result<()> {
        invariants::check(state)
    }

    fn figures(state: &State<Self>, player: PlayerId) -> Vec<(&'static str, i64)> {
        let hits = || state.world.fleet(player).map(|(_, ship)| i64::from(ship.hits));
        vec![("ships", hits().count() as i64), ("hits", hits().sum())]
    }

    fn validate(view: &State<Self>, player: PlayerId, text: &str, _: Language) -> Validation {
        plan::validate(view, player, text)
    }

    fn offers(draft: &Draft<Self>, at: Option<&str>) -> Result<Vec<Offer>> {
        offers::offers(draft, at)
    }

    fn forms_of(draft: &Draft<Self>, words: &str) -> Vec<&'static str> {
        grammar::likely(draft.view, draft.player, words)
    }

    fn news(turn: &LastTurn<Self>) -> Vec<Note> {
        briefing::news(turn)
    }

    fn bulletin(turn: &LastTurn<Self>, out: &mut Bulletin) {
        briefing::bulletin(turn, out);
    }

    fn sketch(view: &State<Self>, _: Language) -> Sketch {
        words::sketch(view)
    }

    fn threats(draft: &Draft<Self>) -> Vec<Note> {
        briefing::threats(draft)
    }

    fn idle(draft: &Draft<Self>) -> Vec<Note> {
        briefing::idle(draft)
    }

    fn resolve(state: &mut State<Self>, submissions: &[Submitted], turn: &mut Turn) -> Result<()> {
        turn::resolve(state, submissions, turn)
    }

    fn suggest(view: &State<Self>, player: PlayerId, rng: &mut Rng, _: Language) -> String {
        bot::suggest(view, player, rng)
    }

    fn strong_turn(view: &State<Self>, player: PlayerId, rng: &mut Rng, _: Language) -> Vec<Idea> {
        bot::strong_turn(view, player, rng)
    }

    fn amend(state: &mut State<Self>, change: Self::Change, _: &mut Rng) -> Result<Vec<(Audience, Event)>> {
        Ok(amend::amend(state, change)?.into_iter().map(|event| (Audience::Public, event)).collect())
    }

    fn tell(events: &[Event], report: &Report, _: Language, out: &mut Document) {
        words::tell(events, report, out);
    }
}
