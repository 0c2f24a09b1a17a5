//! Who fights whom, at sea and on land, and what is left. Units fight only where they end, so armies that cross
//! the same border pass each other.

use super::Play;
use crate::battle::{Combat, Dice, Role, Sides, Winner};
use crate::games::hive::Hive;
use crate::games::hive::battle::{Battle, Kind, Units};
use crate::games::hive::campaign::event::{Event, Fate};
use crate::games::hive::campaign::map::Spot;
use crate::games::hive::tables::{Building, Unit};
use crate::prelude::*;
use crate::turns::PlayerId;

/// A nation in a fight. It keeps the directions it came from through all of a hex's battles.
#[derive(Clone, Copy)]
struct Party {
    player: PlayerId,
    directions: u32,
}

impl Play<'_> {
    /// Ruling 8, with the one nation that held the sea in the place of an owner.
    pub(super) fn fight_at_sea(&mut self, sea: Spot, dice: &mut Dice) -> Result<()> {
        let mut nations = self.field.owners(sea, Unit::is_ship);
        if nations.len() < 2 || self.field[sea].iter().all(|ship| ship.unit != Unit::Destroyer) {
            return Ok(());
        }
        let held = |player: &PlayerId| self.state.world.fleets_at(sea).any(|fleet| fleet.owner == *player);
        let holders: Vec<PlayerId> = nations.iter().copied().filter(held).collect();
        let holder = if let [holder] = *holders { Some(holder) } else { None };
        nations.retain(|player| Some(*player) != holder);
        self.draw_order(sea, &mut nations, holder.is_some(), dice)?;
        nations.extend(holder);

        // Transports never fight each other, so several fleets can be left to meet the next.
        for (index, &defender) in nations.iter().enumerate() {
            for &attacker in nations.iter().take(index) {
                let count = |player, kind: fn(Unit) -> bool| self.field.count(sea, player, &kind);
                let armed = [attacker, defender]
                    .into_iter()
                    .any(|player| count(player, |unit| unit == Unit::Destroyer) > 0);
                if armed && count(attacker, Unit::is_ship) > 0 && count(defender, Unit::is_ship) > 0 {
                    let party = |player| Party { player, directions: 1 };
                    self.battle(
                        sea,
                        Kind::Naval,
                        Sides { attacker: party(attacker), defender: party(defender) },
                        dice,
                    )?;
                }
            }
        }
        Ok(())
    }

    /// Ruling 18.
    pub(super) fn land_troops(&mut self, sea: Spot) {
        let afloat = self.field.owners(sea, Unit::is_ship);
        let world = &self.world;
        let is_clear =
            |player, beach| world.rival_at(player, beach).is_none_or(|owner| !afloat.contains(&owner));
        for (troop, beach, landed) in self.field.land_from(sea, &is_clear) {
            self.note(if landed { Fate::Landed } else { Fate::CalledOff }, &troop, sea, Some(beach));
        }
    }

    /// Rulings 6 to 8. Returns the nation that takes the hex.
    pub(super) fn fight_on_land(&mut self, hex: Spot, dice: &mut Dice) -> Result<Option<PlayerId>> {
        let owner = self.world.owner(hex);
        let mut entering = self.field.owners(hex, Unit::is_land);
        entering.retain(|player| Some(*player) != owner);
        self.draw_order(hex, &mut entering, owner.is_some(), dice)?;

        let kind = if owner.is_some() { Kind::Contest } else { Kind::Exploration };
        let mut survivor: Option<Party> = None;
        for player in entering {
            let next = Party { player, directions: self.field.directions(hex, player) };
            survivor = match survivor {
                Some(first) => self.battle(hex, kind, Sides { attacker: first, defender: next }, dice)?,
                None => Some(next),
            };
        }
        if let (Some(attacker), Some(owner)) = (survivor, owner) {
            let defence = self.field.force(hex, owner, 1);
            let contests_sky = defence.airwings > 0 && self.field.force(hex, attacker.player, 1).airwings > 0;
            if defence.land_units() > 0 || contests_sky {
                survivor = self.battle(
                    hex,
                    Kind::Land,
                    Sides { attacker, defender: Party { player: owner, directions: 1 } },
                    dice,
                )?;
            }
        }
        Ok(survivor.map(|party| party.player).filter(|player| Some(*player) != owner))
    }

    /// Dice are only needed where three or more nations meet.
    fn draw_order(
        &mut self,
        hex: Spot,
        nations: &mut [PlayerId],
        has_owner: bool,
        dice: &mut Dice,
    ) -> Result<()> {
        if nations.len() + usize::from(has_owner) >= 3 {
            let mut stream = dice.stream(&format!("order {hex}")).described(hex.to_string());
            let rolls = stream.draw_order(nations, &"which nation fights next")?;
            self.events.push(Event::Drawn { hex, order: nations.into(), rolls });
        }
        Ok(())
    }

    /// Fights one battle, takes its dead off the field, and returns its winner.
    fn battle(
        &mut self,
        hex: Spot,
        kind: Kind,
        parties: Sides<Party>,
        dice: &mut Dice,
    ) -> Result<Option<Party>> {
        let nations = Sides::by_role(|role| parties.of(role).player);
        let forces =
            Sides::by_role(|role| self.field.force(hex, *nations.of(role), parties.of(role).directions));
        let mut battle = Battle::under(&self.state.house_rules, kind, forces.attacker, forces.defender);
        battle.defender.fortress = self.world.serves_as(nations.defender, hex, Building::Fortress);

        let names = Sides::by_role(|role| self.state.players.name(*nations.of(role)));
        let stream = dice.stream(&format!("battle {hex} {} {}", nations.attacker.0, nations.defender.0));
        let fought = Hive::fight(
            battle,
            &mut stream.described(format!("{hex}, {} against {}", names.attacker, names.defender)),
        )?;
        let (winner, survivors) = (fought.winner, fought.survivors);
        self.events.push(Event::Battle { hex, nations, fought: Box::new(fought) });
        for role in Role::BOTH {
            let player = *nations.of(role);
            self.keep(hex, player, *survivors.of(role));
            if kind == Kind::Exploration && winner != role.into() {
                let troops = self.field.take(hex, &mut |piece| piece.owner == player && piece.unit.is_land());
                self.retreating.extend(troops.into_iter().map(|troop| (hex, troop)));
            }
        }
        Ok(match winner {
            Winner::Attacker => Some(parties.attacker),
            Winner::Defender => Some(parties.defender),
            Winner::Draw => None,
        })
    }

    /// Leaves a nation only these of its fighting pieces. Those promised as gifts are the last to die.
    fn keep(&mut self, hex: Spot, player: PlayerId, mut survivors: Units) {
        let mut pieces = self
            .field
            .take(hex, &mut |piece| piece.owner == player && (piece.unit != Unit::Airwing || piece.moved));
        pieces.sort_by_key(|piece| piece.gift.is_none());
        for mut piece in pieces {
            let left = piece.slot(&mut survivors);
            if *left > 0 {
                *left -= 1;
                self.field[hex].push(piece);
            } else if let Some(troop) = piece.unload(hex) {
                self.note(Fate::Drowned, &troop, hex, None);
            }
        }
    }
}
