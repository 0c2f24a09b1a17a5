//! How a battle would go: by the exact odds while a bound on work lasts, and else by the sides' power.

use alloc::collections::BTreeMap;

use super::survey::Survey;
use crate::battle::{Role, Sides};
use crate::games::sectors::battle::{Battle, Force, exact};
use crate::games::sectors::tables::{Class, Ships, Structure};
use crate::turns::PlayerId;

/// In cells of the exact odds: for one battle, for setting one up, and for a whole turn.
const LARGEST_BATTLE: u64 = 300;
const OVERHEAD: u64 = 50;
const ALLOWANCE: u64 = 25_000;

#[derive(Clone, Copy)]
pub struct Party {
    pub player: PlayerId,
    pub ships: Ships,
    pub structure: Option<Structure>,
    pub moved: bool,
}

/// For the player, who is taken to be the attacker: the roles make no difference to the odds.
#[derive(Clone, Copy)]
pub struct Outlook {
    pub wins: f64,
    /// The share of each side's ships that is lost, on average.
    pub losses: Sides<f64>,
    pub is_exact: bool,
}

type Key = (PlayerId, [u32; 3], Option<Structure>, bool);

pub struct Forecast<'a> {
    survey: &'a Survey<'a>,
    known: BTreeMap<[Key; 2], Outlook>,
    allowance: u64,
}

impl Party {
    fn key(self) -> Key {
        (self.player, Class::ALL.map(|class| self.ships.of(class)), self.structure, self.moved)
    }
}

impl<'a> Forecast<'a> {
    pub fn new(survey: &'a Survey<'a>) -> Self {
        Self { survey, known: BTreeMap::new(), allowance: ALLOWANCE }
    }

    pub fn of(&mut self, own: Party, enemy: Party) -> Outlook {
        let key = [own.key(), enemy.key()];
        if let Some(known) = self.known.get(&key) {
            return *known;
        }
        let house_rules = self.survey.own.state.house_rules;
        let battle = Battle { attacker: self.force(own), defender: self.force(enemy), house_rules };
        let outlook = self.exactly(&battle).unwrap_or_else(|| roughly(&battle));
        self.known.insert(key, outlook);
        outlook
    }

    fn force(&self, Party { player, ships, structure, moved }: Party) -> Force {
        let own = &self.survey.own;
        let empire = if player == own.deeds.player { &own.deeds.empire } else { own.world().empire(player) };
        Force { structure, moved, technologies: empire.technologies.clone(), ..Force::default() }
            .with_ships(ships)
    }

    fn exactly(&mut self, battle: &Battle) -> Option<Outlook> {
        let height = |role| battle.combatant(role).fresh().rungs_within();
        let cells = height(Role::Attacker).saturating_mul(height(Role::Defender));
        if cells > LARGEST_BATTLE {
            return None;
        }
        self.allowance = self.allowance.checked_sub(cells + OVERHEAD)?;
        let odds = exact::odds(battle)?;
        let lost = |role| 1.0 - odds.expected.of(role) / f64::from(battle.side(role).ships().count().max(1));
        Some(Outlook { wins: odds.attacker, losses: Sides::by_role(lost), is_exact: true })
    }
}

/// Lanchester's square law: a side's power is the hits that it deals in a round, times those that it can take.
fn roughly(battle: &Battle) -> Outlook {
    let power = Sides::by_role(|role| {
        let (side, fresh) = (battle.combatant(role), battle.combatant(role).fresh());
        let volleys = Class::ALL.map(|class| side.volleys(class, fresh));
        let fire: u32 = volleys.as_flattened().iter().map(|it| it.dice * (it.sides + 1 - it.hits_on)).sum();
        f64::from(fire.max(1)) * f64::from(fresh.hulls.iter().sum::<u32>() + fresh.shields())
    });
    let ratio = |role: Role| power.of(role.other()) / power.of(role);
    let wins = |role| 1.0 / (1.0 + ratio(role) * ratio(role));
    let lost = |role| 1.0 - wins(role) * (1.0 - 0.5 * ratio(role).min(1.0));
    Outlook { wins: wins(Role::Attacker), losses: Sides::by_role(lost), is_exact: false }
}
