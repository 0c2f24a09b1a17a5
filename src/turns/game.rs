//! The trait of a whole game.

use serde::de::DeserializeOwned;

use super::{
    Audience, Bulletin, Draft, Guide, Idea, LastTurn, Note, PlayedOrders, PlayerId, Report, Roster,
    SetupWarning, Sketch, State, Told, Weight,
};
use crate::base::data::{Data, Schema, to_value};
use crate::base::dice::Rng;
use crate::battle::{Combat, Dice};
use crate::orders::{Offer, OrderForm, Validation};
use crate::prelude::*;
use crate::text::document::Document;

/// A game's campaign. The calls in [`super`] add what all games share: secrets and dice, views, proofs, limits,
/// the turn counter and the frame of a report.
pub trait Game: Combat {
    /// Whether everybody sees the whole board. Then the order of submissions must change nothing, and resolving
    /// the readings of a turn's orders must give the same turn again: that is how players check it.
    const OPEN_BOARD: bool;

    /// The figures by which posts rank the players, the deciding one first.
    const RANKED_BY: &'static [&'static str] = &[];

    /// The game's own keys of `newGame`, `players` among them.
    type Setup: DeserializeOwned + Schema;
    /// All that changes from turn to turn.
    type World: Data;
    /// Something that happened, with its cause.
    type Event: Data;
    /// A GM's correction: an enum, read from `{ "op": "variant-name", … }`.
    type Change: DeserializeOwned + Schema;

    /// The forms of the game's orders, setup and corrections.
    fn guide(language: Language) -> Guide;

    /// The guide with the orders and the numbers that a GM's own rules make.
    fn guide_under(_rules: &Self::HouseRules, language: Language) -> Guide {
        Self::guide(language)
    }

    /// The forms whose examples the opening post shows, of which it takes the first few.
    fn opening_forms(rules: &Self::HouseRules, language: Language) -> Vec<OrderForm> {
        Self::guide_under(rules, language).orders
    }

    /// The traps in the original rules that a new game walks into.
    fn setup_warnings(_state: &State<Self>, _language: Language) -> Vec<SetupWarning> {
        Vec::new()
    }

    /// Fits the world to house rules that the GM has just changed, or refuses them. The state is checked afterwards.
    fn adopt_rules(_state: &mut State<Self>, _before: &Self::HouseRules) -> Result<()> {
        Ok(())
    }

    /// Sets the game up, adding each player to `players`. Paths in errors are those of the setup.
    fn new_world(
        setup: Self::Setup,
        house_rules: &Self::HouseRules,
        players: &mut Roster,
        rng: &mut Rng,
    ) -> Result<Self::World>;

    /// Refuses a state or view that play could not have made, with a path that starts at the state. Every other
    /// function here may rely on it: nothing that passes may make them overflow or run long.
    fn check_state(state: &State<Self>) -> Result<()>;

    /// Takes out of the world what `viewer`, or the public, may not know.
    fn hide(_world: &mut Self::World, _viewer: Option<PlayerId>) {}

    /// Takes out of the world what release 0.1.0 did not record, so that its turns can be compared with a replay.
    #[doc(hidden)]
    fn as_first_released(_world: &mut Self::World) {}

    /// A player's figures, under the ids of [`Guide::figures`], as far as this state or view shows them.
    fn figures(state: &State<Self>, player: PlayerId) -> Vec<(&'static str, i64)>;

    /// Reads and checks a player's orders against that player's view.
    fn validate(view: &State<Self>, player: PlayerId, text: &str, language: Language) -> Validation;

    /// The orders that can be added to a draft, for the place or thing `at` or for all. An `at` that names nothing
    /// in the game is an error.
    fn offers(_draft: &Draft<Self>, _at: Option<&str>) -> Result<Vec<Offer>> {
        Ok(Vec::new())
    }

    /// The ids of the forms that `words`, an unfinished or faulty order, may be meant to fill.
    fn forms_of(_draft: &Draft<Self>, _words: &str) -> Vec<&'static str> {
        Vec::new()
    }

    /// What happened to the viewer, weightiest first; with no viewer, to everybody, every battle included.
    fn news(_turn: &LastTurn<Self>) -> Vec<Note> {
        Vec::new()
    }

    /// The turn as news for a post.
    #[doc(hidden)]
    fn bulletin(turn: &LastTurn<Self>, out: &mut Bulletin) {
        Self::news(turn).into_iter().for_each(|note| out.story(Weight::Minor, note.text));
    }

    /// The map and the players' places, for the opening post.
    #[doc(hidden)]
    fn sketch(_view: &State<Self>, _language: Language) -> Sketch {
        Sketch::default()
    }

    /// Which enemy forces can reach what in the coming turn, most dangerous first.
    fn threats(_draft: &Draft<Self>) -> Vec<Note> {
        Vec::new()
    }

    /// The units, buildings and money that have no order in the draft.
    fn idle(_draft: &Draft<Self>) -> Vec<Note> {
        Vec::new()
    }

    /// Plays turn `state.turn`, sets `state.outcome` and each player's `out` when they come, and calls
    /// [`Turn::played`] for each submission. On an open board, submissions come in the order of the players.
    fn resolve(state: &mut State<Self>, submissions: &[Submitted], turn: &mut Turn) -> Result<()>;

    /// A legal, sensible turn from that player's view.
    fn suggest(view: &State<Self>, player: PlayerId, rng: &mut Rng, language: Language) -> String;

    /// A turn from that player's view that plays to win, with the reason for each part. Its work is bounded.
    fn strong_turn(view: &State<Self>, player: PlayerId, rng: &mut Rng, language: Language) -> Vec<Idea> {
        vec![Idea {
            orders: Self::suggest(view, player, rng, language),
            why: String::new(),
            hexes: Vec::new(),
        }]
    }

    /// Makes one correction and tells of it. The state is checked afterwards.
    fn amend(
        state: &mut State<Self>,
        change: Self::Change,
        rng: &mut Rng,
    ) -> Result<Vec<(Audience, Self::Event)>>;

    /// Words a run of events: a turn's, or a correction's. They may come from an edited report.
    fn tell(events: &[Self::Event], report: &Report, language: Language, out: &mut Document);
}

/// One player's orders for the turn being resolved.
#[derive(Debug, Clone, Copy)]
pub struct Submitted<'a> {
    pub player: PlayerId,
    pub text: &'a str,
}

/// The dice of the turn being resolved, and the record of it.
#[derive(Debug)]
pub struct Turn {
    pub dice: Dice,
    pub(super) events: Vec<Told>,
    pub(super) orders: Vec<PlayedOrders>,
    /// False where nobody will read a report.
    pub(super) is_recorded: bool,
}

impl Turn {
    pub(super) fn new(dice: Dice, is_recorded: bool) -> Self {
        Self { dice, events: Vec::new(), orders: Vec::new(), is_recorded }
    }

    /// Records an event for everybody.
    pub fn announce<E: Data>(&mut self, event: &E) {
        self.tell(Audience::Public, event);
    }

    pub fn tell<E: Data>(&mut self, to: Audience, event: &E) {
        if self.is_recorded {
            self.events.push(Told { to, event: to_value(event) });
        }
    }

    /// Records which of a player's orders were carried out, and why the others were not.
    pub fn played(&mut self, player: PlayerId, validation: Validation) {
        self.orders.push(PlayedOrders::of(player, validation));
    }
}
