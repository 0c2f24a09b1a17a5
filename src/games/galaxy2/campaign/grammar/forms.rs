//! The forms of the orders, with their entries in the guide.

use super::economy::*;
use super::military::*;
use super::vocabulary::{Verb::*, Word};
use super::{Dialect, Term};
use crate::games::galaxy2::campaign::order::{Matter, Order};
use crate::games::galaxy2::campaign::tables::Building;
use crate::orders::forms::{Form, Link, en, has};
use crate::prelude::*;

#[rustfmt::skip]
impl<'l> Dialect<'l> {
    pub(super) const FORMS: &'l [Form<Self>] = &[
        Form::new("collect", &[Collect, Make, Put, Take, Govern], collect, &[
            en("<planet>: collect <amounts>", "Axis: collect 3 food, 2 energy", "A planet yields its population less its buildings. Without an order it repeats its last split."),
            en("collect <resources> everywhere", "collect minerals everywhere", "For every planet that can and has no order of its own."),
        ]).verbless(|it| has!(it, Word::Resource(_))),
        Form::new("build", &[Make, Put, Have], build, &[
            en("build <building> on <planet>", "build lab on Radris", "Free, but it takes the planet's yield. Add \"named\" for a new army or fleet, or \"for\" to support one that lost its building."),
        ]).verbless(|it| has!(it, Word::Building(_))),
        Form::new("demolish", &[Demolish], demolish, &[
            en("demolish <building> on <planet>", "demolish observatory on Axis", "Free, at any time."),
        ]).sign(|it| has!(it, Word::Building(_))),
        Form::new("disband", &[Disband, Demolish], disband, &[
            en("disband <force>", "disband Redcoats", "Only a force without its barracks or starbase."),
        ]),
        Form::new("explore", &[Explore, Spend], explore, &[
            en("explore x<times>, name it <name>", "explore x2, name it Char", "Once for each observatory. It finds science or a planet."),
        ]).sign(|it| has!(it, Word::Building(Building::Observatory))),
        Form::new("rename", &[Rename, Govern], rename, &[
            en("rename <planet> to <name>", "rename Kadish to Haven", "Only an uncolonized planet."),
        ]).verbless(|it| has!(it, Word::NewName) && it.pieces.iter().any(|piece| piece.is_name())),
        Form::new("colonize", &[Colonize, Spend], colonize, &[
            en("colonize <planet> with <number> pop from <planet>", "colonize Kadish with 2 pop from Axis", "Once for each colony center. \"Colonize the best found\" leaves the choice to the day."),
        ]),
        Form::new("grow", &[Grow, Make], grow, &[
            en("grow <planet>", "grow all", "3 food for 1 population, once a day on each planet."),
        ]).verbless(|it| has!(it, Word::Population) && !it.has_term(Term::Link(Link::From)) && (it.verb().is_some() || it.has_plus)),
        Form::new("research", &[Research, Put, Spend, Have], research, &[
            en("research <technology>", "research tanks", "Once for each laboratory, in order within a class. Each unique resource takes 1 off the cost."),
        ]).verbless(|it| has!(it, Word::Tech(_)) && has!(it, Word::Building(Building::Laboratory))),
        Form::new("recon", &[Recon, Spend], recon, &[
            en("spy on <empire, planet or force>", "spy on the Tharinian Republic", "Once for each black ops. The target is told."),
        ]).verbless(|it| has!(it, Word::Building(Building::BlackOps))),
        Form::new("govern", &[Govern, Make, Move], govern, &[
            en("switch to <government>", "switch to Utopia", "Needs a capitol, and 1 energy for each colonized planet."),
        ]).sign(|it| has!(it, Word::Government(_))),
        Form::new("give", &[Give, Move], trade, &[
            en("give <empire> <goods>", "give UK 5 energy", "Food, minerals, energy, an uncolonized planet or a technology."),
            en("lend <unique resource> to <empire>", "lend gold to UK", "They have its use and its discount instead of you."),
        ]).verbless(|it| it.pieces.iter().any(|piece| piece.link == Link::To) && has!(it, Word::Resource(_))),
        Form::new("end-loan", &[Recall], end_loan, &[
            en("recall <unique resource>", "recall gold from UK", "Either side can end a loan."),
        ]).sign(|it| has!(it, Word::Unique(_))),
        Form::new("trade", &[Trade, Make], trade, &[
            en("trade <goods> to <empire> for <goods>", "trade 5 energy to UK for 3 food", "Happens when they order it too, today or tomorrow. \"Cancel offer to\" takes it back."),
        ]),
        Form::new("accept", &[Accept], answer_offer, &[
            en("accept the offer from <empire>", "accept the offer from UK", "Completes the exchange that they offered."),
        ]),
        Form::new("cancel-offer", &[CancelOffer], answer_offer, &[]),
        Form::new("recruit", &[Spend, Make, Put, Give, Collect, Take, Grow], recruit, &[
            en("add <number> to <force>", "add 5 squadrons to Axis Squadron", "1 mineral each, and the force turns green. A force does one operation a day."),
        ]).verbless(|it| has!(it, Word::Units(_)) || it.has_plus && it.has_number()),
        Form::new("upgrade", &[Make, Put, Give, Have], upgrade, &[
            en("upgrade <force> with <upgrade>", "upgrade Axis Squadron with warp drive", "Costs energy. Most class B and D upgrades need a unique resource."),
        ]).verbless(|it| has!(it, Word::Tech(_))),
        Form::new("move", &[Move, Put, Take, Recall], move_force, &[
            en("move <force> to <planet>", "move Redcoats to Radris", "To any planet of yours. A fleet that finds an enemy there attacks it."),
        ]).verbless(|it| it.has_term(Term::Link(Link::To)) && !has!(it, Word::Population)),
        Form::new("migrate", &[Move, Make, Put, Take], migrate, &[
            en("move <number> pop from <planet> to <planet>", "move 2 pop from Axis to Radris", "1 energy each."),
        ]).verbless(|it| has!(it, Word::Population)),
        Form::new("load", &[Load], board, &[
            en("load <army> onto <fleet>", "load Redcoats onto Axis Squadron", "The army's move. A fleet carries one army."),
        ]),
        Form::new("attack", &[Attack, Invade, Relieve, Have], attack, &[
            en("<force> attacks <planet>: <plan>", "Axis Squadron attacks Thain: 15 cruiser / 8 frigate / 7", "A fleet fights for the orbit; an army aboard a fleet with a clear orbit invades. Without a plan, an even split."),
        ]).verbless(|it| it.pieces.iter().any(|piece| piece.is("vs|versus"))),
        Form::new("blockade", &[Blockade], attack, &[
            en("<fleet> blockades <planet>", "Axis Squadron blockades Thain", "Needs a clear orbit, and a squadron for each population. It goes on without orders."),
        ]),
        Form::new("defend", &[Choose(Matter::Defend)], choose, &[
            en("defend <planet> with <force>: <plan>", "defend Axis with Axis Guard: 6 medics / 4", "Answers this morning's attack. With \"if attacked\" before it, it is a standing order."),
        ]),
        Form::new("withdraw", &[Choose(Matter::Withdraw)], choose, &[
            en("withdraw from <planet> to <planet>", "if attacked, withdraw to Radris", "Fleets decline the battle, and the attacker's plan stays secret."),
        ]),
        Form::new("fall-back", &[Choose(Matter::FallBack)], choose, &[
            en("if beaten, fall back to <planet>", "if beaten, retreat to Radris", "By default a beaten force goes home, or to your most populous planet."),
        ]),
        Form::new("respawn", &[Choose(Matter::Respawn)], choose, &[
            en("if destroyed, respawn <force> on <planet>", "if destroyed, respawn on Radris", "A destroyed force returns with 1 battalion if its building stands."),
        ]),
        Form::new("give-up", &[Choose(Matter::GiveUp)], choose, &[
            en("if population falls, give up <building>", "if population falls, give up observatory", "By default the newest building goes, and a barracks or starbase last."),
        ]),
        Form::new("standing", &[ClearStandingOrders], |_| Ok(vec![Order::ClearStandingOrders]), &[
            en("clear standing orders", "clear standing orders", "Forgets all your standing orders."),
        ]),
        Form::new("missed-day", &[], |_| Ok(vec![Order::MissedDay]), &[
            en("missed day:", "missed day: explore", "Makes up a day that you missed, with collection, exploration and growth. \"Today:\" ends the block."),
        ]),
        Form::new("pass", &[Pass], |_| Ok(vec![Order::Pass]), &[]),
        Form::new("resign", &[Resign], |_| Ok(vec![Order::Resign]), &[]),
    ];
}
