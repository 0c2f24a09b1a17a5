//! What is doubtful about an order that stands.

use super::Wording;
use super::faults::needs;
use crate::games::galaxy2::battle::text::write_plan;
use crate::games::galaxy2::campaign::fault::{Doubt, Warning};
use crate::games::galaxy2::campaign::tables::DIE;

use crate::prelude::*;
use crate::text::{Problem, Span};

impl Doubt {
    fn words(self) -> &'static str {
        match self {
            Self::Battle => "this morning's battle",
            Self::Exploration => "what the exploration finds",
            Self::Exchange => "the exchange",
            Self::Orbit => "whether the orbit is defended",
        }
    }
}

#[rustfmt::skip]
impl Wording<'_> {
    pub fn warning(&self, warning: &Warning, span: Span) -> Problem {
        warning.code().warning(span, self.doubt(warning))
    }

    pub fn doubt(&self, warning: &Warning) -> String {
        use Warning::*;
        let exploration = Doubt::Exploration.words();
        match warning {
            Hangs { name, doubt } => format!("What becomes of {name} depends on {}.", doubt.words()),
            MayMend { fault, doubt } => format!("{} Whether that still holds depends on {}.", self.cause(fault), doubt.words()),
            Votes => {
                let lowest = self.numbers.politics.refusal;
                let or_more = if lowest < DIE { " or more" } else { "" };
                format!("In a Democracy this operation, and each one after it, is wasted on a roll of {lowest}{or_more}.")
            }
            Resigning => "This takes your empire out of the game for good, at the end of the day.".into(),
            NoMissedDayAbove => "No \"missed day:\" stands above this, so the orders above are today's too.".into(),
            AllForMissedDay => "All below this is for the missed day. Put \"today:\" before any orders for today.".into(),
            Replaces(old) => format!("This takes the place of \"{}\", which you also wrote.", self.choice(old, true)),
            NoAttackWaits => "No attack waits for this answer. To keep it for later days, start it with \"if attacked\".".into(),
            ArmyMustFight => "An army cannot decline a battle. It retreats only if it is beaten.".into(),
            Cornered => "Your fleets have no other planet to go to, so they fight.".into(),
            Unanswered { site, force, plan } => {
                let (planet, plan) = (self.site(site), write_plan(plan));
                format!("No order answers the attack at {planet}, so it is met with \"defend {planet} with {force}: {plan}\".")
            }
            AllOrNone { site, all_leave } => {
                let outcome = if *all_leave { "all withdraw" } else { "all stay for the battle" };
                format!("Your fleets at {} leave together or not at all, so they {outcome}.", self.site(site))
            }
            Uncollected { planet, total, left } => format!("{planet} yields {total}, so {left} of that is not collected."),
            CollectsAgain(planet) => format!("An earlier order is for all planets too. Where both fit, as on {planet}, only this one counts."),
            RaisesAnother { kind, orphan } => format!("This raises a new {}. To support {orphan} instead, add \"for {orphan}\".", kind.name()),
            Orphans { force, building } => format!("This leaves {force} without a {}: a planet of yours yields nothing while it is there.", building.name()),
            Capped => "The planet cap is reached, so exploring finds science and no planet.".into(),
            BestUnknown => format!("Which planet is best depends on {exploration}."),
            BuildingsLost { planet, lost } => {
                let lost: Vec<String> = lost.iter().map(|building| building.name().into()).collect();
                format!("This leaves {planet} with too few people, and it loses its {}.", Language::En.list(&lost))
            }
            FoodRunsOut(planets) => format!("The food runs out before {}.", Language::En.list(planets)),
            ScienceShort { tech, short } => format!("{} takes {short} more science than you have, so it depends on {exploration}.", tech.name()),
            HiveMindTaker(to) => format!("{} was last known as a Hive Mind, which takes only food, minerals and energy.", self.name(*to)),
            TechnologyTaker(to) => format!("{} can take a technology only if it is the next that they lack.", self.name(*to)),
            AwaitsAnswer(to) => format!("This happens only if {} orders it too, today or tomorrow.", self.name(*to)),
            AwaitsGoods(other) => format!("This happens only if {} can still keep their side of it.", self.name(*other)),
            TurnsGreen { force, experience } => format!("{force} is {}, and recruits make it green.", experience.row().name),
            UniqueUnknown { upgrade, unique } => format!("{}, so this depends on {exploration}.", needs(*upgrade, *unique)),
            OnlyMoves { fleet, planet } => format!("No enemy fleet is above {planet}, so {fleet} only moves there."),
            PopulationUnknown { fleet, squadrons, planet } => {
                format!("This needs {planet} to have no more population than {}.", self.blockading_power(fleet, *squadrons))
            }
        }
    }
}
