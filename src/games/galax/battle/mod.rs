//! Battles: one volley at one ship.

pub(super) mod fight;
pub(super) mod force;
pub(super) mod odds;
pub mod text;
pub mod words;

pub use fight::{Step, Survivors};
pub use force::{Battle, Shields, Shot, Target, Volley};

#[doc(hidden)]
pub use super::compat::volley;

use serde_json::Value;

use super::Galax;
use super::house_rules::{self, HouseRules};
use super::numbers::Starts;
use super::tables::{self, HullRow, MountRow, OrderClock, ShieldRow, WeaponRow};
use crate::base::data::to_value;
use crate::battle::describe::{About, HouseRule};
use crate::battle::odds::Odds;
use crate::battle::{Combat, Fought, Role, Stream, TableNumber};
use crate::prelude::*;
use crate::text::document::Document;

#[apply(output)]
pub struct Tables {
    pub hulls: &'static [HullRow],
    pub mounts: &'static [MountRow],
    #[serde(skip)]
    pub weapons: &'static [WeaponRow],
    #[serde(rename = "weapons")]
    priced_weapons: Vec<PricedWeapon>,
    pub shields: &'static [ShieldRow],
    pub order_clock: OrderClock,
    /// Its sides.
    pub die: u32,
    /// The missiles and nukes that a fighter squad can carry.
    pub fighter_rounds: u32,
    /// What a battlestation repairs in a turn.
    pub repair_hits: u32,
    pub starts: Starts,
}

#[apply(output)]
struct PricedWeapon {
    #[serde(flatten)]
    row: WeaponRow,
    /// `round` as a number, in sixths of a point.
    round_sixths: Option<i64>,
}

impl Combat for Galax {
    const ID: &'static str = "galax";

    type HouseRules = HouseRules;
    type Battle = Battle;
    type Survivors = Survivors;
    type Step = Step;
    type Tables = Tables;

    fn about(language: Language) -> About {
        About {
            id: Self::ID,
            name: "GALAX",
            author: "Warp Spawn Games",
            summary: match language {
                Language::En => {
                    "Fleets plot their moves in secret and fire at the hexes where they guess the enemy will be."
                }
                Language::Bg => "Флоти тайно чертаят ходовете си и стрелят там, където очакват противника.",
            },
            languages: &[Language::En],
            rolls_dice: true,
        }
    }

    fn sample_battle(_: Language) -> (&'static str, &'static str) {
        ("2 lasers at range 2, rail gun at range 3, missile at range 3", "destroyer, 1 albedo, 1 inertia")
    }

    fn tables(language: Language) -> Tables {
        Self::tables_under(&HouseRules::default(), language)
    }

    fn numbers(rules: &HouseRules, language: Language) -> Vec<TableNumber> {
        rules.tables.described(language)
    }

    fn tables_under(HouseRules { tables: numbers, .. }: &HouseRules, _: Language) -> Tables {
        let priced = |row: &WeaponRow| {
            let round = numbers.round(row.id);
            PricedWeapon { row: WeaponRow { round, ..*row }, round_sixths: round.map(|cost| cost.0) }
        };
        Tables {
            hulls: &tables::HULLS,
            mounts: &tables::MOUNTS,
            weapons: &tables::WEAPONS,
            shields: &tables::SHIELDS,
            priced_weapons: tables::WEAPONS.iter().map(priced).collect(),
            order_clock: numbers.order_clock,
            die: numbers.die,
            fighter_rounds: numbers.fighter_rounds,
            repair_hits: numbers.repair_hits,
            starts: numbers.starts,
        }
    }

    fn house_rules(_: Language) -> Vec<HouseRule> {
        house_rules::describe()
    }

    fn read_side(text: &str, role: Role, language: Language) -> Result<Value> {
        Self::read_side_under(text, role, &HouseRules::default(), language)
    }

    fn read_side_under(text: &str, role: Role, rules: &HouseRules, _: Language) -> Result<Value> {
        match role {
            Role::Attacker => text.parse::<Volley>().map(|volley| to_value(&volley)),
            Role::Defender => text::read_target(text, &rules.tables).map(|target| to_value(&target)),
        }
    }

    fn check_battle(battle: &mut Battle, _: Language) -> Result<()> {
        battle.check()
    }

    fn fight(battle: Battle, dice: &mut Stream) -> Result<Fought<Self>> {
        fight::fire(battle, dice)
    }

    fn odds(battle: &Battle) -> Result<Odds> {
        Ok(odds::odds(battle))
    }

    fn summary(fought: &Fought<Self>, _: Language) -> String {
        words::summary(fought, &format!("The {}", fought.battle.defender.hull.name()))
    }

    fn explain(fought: &Fought<Self>, _: Language, out: &mut Document) {
        out.paragraph(format!("The target: {}.", words::target(&fought.battle.defender)));
        words::shots(fought).for_each(|line| out.item(line));
    }
}
