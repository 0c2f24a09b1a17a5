//! A turn, for all nations at once.

mod aftermath;
mod battles;
mod money;

use super::event::{Account, Event, Fate, Shift};
use super::field::{Field, Piece};
use super::grammar;
use super::map::Spot;
use super::order::Order;
use super::plan::{Plan, Settled};
use super::victory;
use super::world::World;
use crate::battle::Dice;
use crate::games::hive::Hive;
use crate::games::hive::battle::Units;
use crate::games::hive::numbers::Numbers;
use crate::orders::{Accepted, Read};
use crate::prelude::*;
use crate::text::Span;
use crate::turns::{PlayerId, State, Submitted, Turn};

/// A turn under way.
struct Play<'a> {
    /// As the turn began.
    state: &'a State<Hive>,
    numbers: &'a Numbers,
    /// Its counts of units are stale until the field is gathered.
    world: World,
    field: Field,
    /// In the order of the players.
    accounts: Vec<Account>,
    /// Each with the hex that it was turned back from.
    retreating: Vec<(Spot, Piece)>,
    /// Provinces to be given, each with its giver and its receiver.
    ceded: Vec<(Spot, PlayerId, PlayerId)>,
    events: Vec<Event>,
}

/// Ruling 11.
pub fn resolve(state: &mut State<Hive>, submissions: &[Submitted], turn: &mut Turn) -> Result<()> {
    let text = |player| {
        submissions.iter().find(|submitted| submitted.player == player).map(|submitted| submitted.text)
    };
    let read: Vec<Read<Order>> = state
        .players
        .ids()
        .map(|player| grammar::read(state, player, text(player).unwrap_or_default()))
        .collect();
    let mut play = Play::new(state);

    let settled = play.give_money(&read);
    for ((player, read), settled) in state.players.ids().zip(read).zip(settled) {
        let validation = play.build_recruit_and_move(player, read, &settled);
        if text(player).is_some() {
            turn.played(player, validation);
        }
    }
    play.fight(&mut turn.dice)?;
    play.send_back();
    play.rebase();
    play.give_units();
    play.give_provinces();
    play.field.gather(&mut play.world);
    play.collect_income();

    let Play { world, mut events, accounts, .. } = play;
    state.world = world;
    events.append(&mut victory::judge(state, state.turn));
    events.extend(accounts.into_iter().filter_map(|account| money::close(account, &state.world)));
    events.iter().for_each(|event| turn.announce(event));
    Ok(())
}

impl<'a> Play<'a> {
    fn new(state: &'a State<Hive>) -> Self {
        Self {
            state,
            numbers: &state.house_rules.tables,
            world: state.world.clone(),
            field: Field::empty(),
            accounts: state.players.ids().map(|player| money::open(player, &state.world)).collect(),
            retreating: Vec::new(),
            ceded: Vec::new(),
            events: Vec::new(),
        }
    }

    /// Demolition, building, recruiting and movement. No nation's depend on another's, so each is planned apart.
    fn build_recruit_and_move(
        &mut self,
        player: PlayerId,
        read: Read<Order>,
        settled: &Settled,
    ) -> crate::orders::Validation {
        let Read { orders, mut validation } = read;
        let mut plan = Plan::make(self.state, player, &orders, Some(settled));
        // Listed as they were carried out, the readings replay without a second try at any move.
        let listed = |(reading, line)| Accepted::new(Span { line, ..Span::START }, reading);
        validation.orders.extend(plan.readings().zip(1..).map(listed));
        validation.problems.extend(plan.problems(&orders));

        self.world.set_nation(player, plan.world.nation(player));
        for works in plan.works {
            if let Some(province) = self.world.province_mut(works.hex) {
                province.building = works.building;
            }
            self.events.push(Event::Built(works));
        }
        for recruit in &plan.recruits {
            self.note(Fate::Recruited, recruit, recruit.home, None);
        }
        Spot::all().for_each(|hex| self.field[hex].append(&mut plan.field[hex]));
        self.ceded.extend(plan.ceded.into_iter().map(|(hex, to)| (hex, player, to)));
        self.enter(player, &|account| account.spent = -plan.spent);
        validation
    }

    fn fight(&mut self, dice: &mut Dice) -> Result<()> {
        let (seas, land): (Vec<Spot>, Vec<Spot>) = Spot::all().partition(|hex| self.world.map.is_sea(*hex));
        seas.iter().try_for_each(|sea| self.fight_at_sea(*sea, dice))?;
        seas.iter().for_each(|sea| self.land_troops(*sea));
        for hex in land {
            if let Some(victor) = self.fight_on_land(hex, dice)? {
                self.capture(hex, victor);
            }
        }
        Ok(())
    }

    fn enter(&mut self, player: PlayerId, entry: &dyn Fn(&mut Account)) {
        if let Some(account) = self.accounts.get_mut(player.index()) {
            entry(account);
        }
    }

    /// Records what befell a piece, in one event with the others that shared its fate.
    fn note(&mut self, fate: Fate, piece: &Piece, hex: Spot, to: Option<Spot>) {
        let other = match fate {
            Fate::Given | Fate::GiftLapsed => piece.gift.map(|gift| gift.to),
            _ => None,
        };
        let mut shift = Shift { fate, player: piece.owner, hex, to, other, units: Units::default() };
        for event in self.events.iter_mut().rev() {
            match event {
                Event::Units(known) if Shift { units: shift.units, ..*known } == shift => {
                    return *piece.slot(&mut known.units) += 1;
                }
                Event::Units(known) if known.hex == hex => {}
                _ => break,
            }
        }
        *piece.slot(&mut shift.units) += 1;
        self.events.push(Event::Units(shift));
    }
}
