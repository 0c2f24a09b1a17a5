//! The campaign: the [`grammar`] reads orders, each nation's become a [`plan`], and the [`turn`] brings the plans together.

pub mod amend;
mod bot;
mod briefing;
pub mod event;
mod fault;
mod field;
mod grammar;
mod guide;
mod invariants;
pub mod map;
mod offers;
mod order;
mod plan;
pub mod setup;
mod topic;
mod turn;
mod victory;
mod words;
pub mod world;

use super::Hive;
use super::house_rules::HouseRules;
use crate::base::dice::Rng;
use crate::orders::{Offer, Validation};
use crate::prelude::*;
use crate::text::document::Document;
use crate::turns::{
    Audience, Bulletin, Draft, Game, Guide, Idea, LastTurn, Note, PlayerId, Report, Roster, Sketch, State,
    Submitted, Turn,
};
use event::Event;
use world::{Fleet, Province, World};

impl Game for Hive {
    const OPEN_BOARD: bool = true;
    const RANKED_BY: &'static [&'static str] = &["provinces"];

    type Setup = setup::Setup;
    type World = World;
    type Event = Event;
    type Change = amend::Change;

    fn guide(_: Language) -> Guide {
        guide::guide()
    }

    /// A new turn limit or way to win may end the game, or open it again.
    fn adopt_rules(state: &mut State<Self>, _: &HouseRules) -> Result<()> {
        victory::judge(state, state.turn - 1);
        Ok(())
    }

    fn new_world(
        setup: Self::Setup,
        rules: &HouseRules,
        players: &mut Roster,
        rng: &mut Rng,
    ) -> Result<World> {
        setup::new_world(setup, rules, players, rng)
    }

    fn check_state(state: &State<Self>) -> Result<()> {
        invariants::check(state)
    }

    fn figures(State { world, house_rules, .. }: &State<Self>, player: PlayerId) -> Vec<(&'static str, i64)> {
        let ashore = |count: fn(&Province) -> u32| world.provinces_of(player).map(count).sum::<u32>();
        let afloat = |count: fn(&Fleet) -> u32| world.fleets_of(player).map(count).sum::<u32>();
        let figures = [
            ashore(|_| 1),
            world.nation(player).credits,
            world.income_under(&house_rules.tables, player),
            ashore(|province| province.armies) + afloat(|fleet| fleet.armies),
            ashore(|province| province.cavalry) + afloat(|fleet| fleet.cavalry),
            afloat(|fleet| fleet.destroyers),
            afloat(|fleet| fleet.transports),
            ashore(|province| province.airwings),
        ];
        guide::FIGURES.iter().zip(figures).map(|((id, _), figure)| (*id, figure.into())).collect()
    }

    fn validate(view: &State<Self>, player: PlayerId, text: &str, _: Language) -> Validation {
        plan::validate(view, player, text)
    }

    fn offers(draft: &Draft<Self>, at: Option<&str>) -> Result<Vec<Offer>> {
        offers::offers(draft, at)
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

    fn amend(state: &mut State<Self>, change: Self::Change, rng: &mut Rng) -> Result<Vec<(Audience, Event)>> {
        Ok(amend::amend(state, change, rng)?.into_iter().map(|event| (Audience::Public, event)).collect())
    }

    fn tell(events: &[Event], report: &Report, _: Language, out: &mut Document) {
        words::tell(events, &report.players, out);
    }
}
