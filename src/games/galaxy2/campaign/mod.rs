//! The campaign: a day at a time, with every empire's affairs secret.

mod amend;
mod bot;
mod briefing;
mod day;
pub mod empire;
pub mod event;
mod fault;
mod formation;
mod grammar;
mod guide;
mod invariants;
pub mod knowledge;
pub mod letters;
mod mail;
pub mod missed;
mod offers;
pub mod order;
mod plan;
mod reckoning;
pub mod setup;
pub mod tables;
mod topic;
mod turn;
mod victory;
mod words;
pub mod world;

pub use amend::Change;

use self::event::Event;
use self::tables::RESOURCES;
use self::world::World;
use super::Galaxy2;
use super::house_rules::HouseRules;
use crate::base::dice::Rng;
use crate::orders::{Offer, Validation};
use crate::prelude::*;
use crate::text::document::Document;
use crate::turns::{
    Audience, Bulletin, Draft, Game, Guide, Idea, LastTurn, Note, PlayerId, Report, Roster, SetupWarning,
    Sketch, Submitted, Turn,
};

type State = crate::turns::State<Galaxy2>;

impl Game for Galaxy2 {
    const OPEN_BOARD: bool = false;
    const RANKED_BY: &'static [&'static str] = &["planets"];

    type Setup = setup::Setup;
    type World = World;
    type Event = Event;
    type Change = Change;

    fn guide(_: Language) -> Guide {
        guide::guide()
    }

    fn guide_under(rules: &HouseRules, _: Language) -> Guide {
        let mut guide = guide::guide();
        guide.orders.iter_mut().for_each(|form| words::fit_to_tables(form, &rules.tables));
        guide
    }

    fn new_world(
        setup: setup::Setup,
        rules: &HouseRules,
        players: &mut Roster,
        _: &mut Rng,
    ) -> Result<World> {
        setup::new_galaxy(setup, players, &rules.tables)
    }

    fn setup_warnings(state: &State, _: Language) -> Vec<SetupWarning> {
        victory::early_end(state).into_iter().collect()
    }

    fn adopt_rules(state: &mut State, _: &HouseRules) -> Result<()> {
        amend::adopt_rules(state);
        Ok(())
    }

    fn check_state(state: &State) -> Result<()> {
        victory::check_earliest(&state.house_rules).at("houseRules")?;
        invariants::check(state).at("world")
    }

    fn hide(world: &mut World, viewer: Option<PlayerId>) {
        world.hide(viewer);
    }

    fn as_first_released(world: &mut World) {
        world.empires.iter_mut().for_each(|empire| empire.missed.clear());
    }

    fn figures(state: &State, player: PlayerId) -> Vec<(&'static str, i64)> {
        let viewer = state.viewer_id();
        if state.is_view() && viewer != Some(player) {
            let known = state.world.known_planets(viewer).iter().filter(|site| site.owner == player).count();
            return vec![("planets", known as i64)];
        }
        let empire = &state.world[player];
        let mut figures: Vec<_> = RESOURCES.iter().map(|row| row.name).zip(empire.stock.figures()).collect();
        figures.push(("planets", empire.planets.len() as i64));
        figures.push(("population", empire.planets.iter().map(|planet| i64::from(planet.population)).sum()));
        figures
    }

    fn validate(view: &State, player: PlayerId, text: &str, _: Language) -> Validation {
        plan::foresee(view.clone(), player, text)
    }

    fn offers(draft: &Draft<Self>, at: Option<&str>) -> Result<Vec<Offer>> {
        offers::offers(draft, at)
    }

    fn forms_of(draft: &Draft<Self>, words: &str) -> Vec<&'static str> {
        grammar::likely(&grammar::Lexicon::new(draft.view, draft.player), words)
    }

    fn news(turn: &LastTurn<Self>) -> Vec<Note> {
        briefing::news(turn)
    }

    fn bulletin(turn: &LastTurn<Self>, out: &mut Bulletin) {
        briefing::bulletin(turn, out);
    }

    fn sketch(view: &State, _: Language) -> Sketch {
        words::sketch(view)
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

    fn suggest(view: &State, player: PlayerId, rng: &mut Rng, _: Language) -> String {
        bot::suggest(view.clone(), player, rng)
    }

    fn strong_turn(view: &State, player: PlayerId, rng: &mut Rng, _: Language) -> Vec<Idea> {
        bot::strong_turn(view, player, rng)
    }

    fn amend(state: &mut State, change: Change, _: &mut Rng) -> Result<Vec<(Audience, Event)>> {
        amend::amend(state, change)
    }

    fn tell(events: &[Event], report: &Report, _: Language, out: &mut Document) {
        words::tell(events, report, out);
    }
}
