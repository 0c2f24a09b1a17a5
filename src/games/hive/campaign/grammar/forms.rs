//! Each form of order, with its verbs and its lines in the guide.

use super::gifts::{bank, expect, give, hold};
use super::moves::travel;
use super::shape::Shape;
use super::spending::{build, buy, demolish};
use super::vocabulary::Verb::*;
use super::{Clause, Lexicon};
use crate::games::hive::campaign::order::{Act, Aim, Way};
use crate::games::hive::tables::Building;
use crate::orders::forms::{Form, Link, Term, en, guide};
use crate::prelude::*;
use crate::turns::OrderForm;

#[rustfmt::skip]
impl<'w> Lexicon<'w> {
    pub(super) const FORMS: &'w [Form<Self>] = &[
        Form::new("buy", &[Make, Spend, Get, Put], buy, &[
            en("buy <units> at <hex>", "buy 3 armies at C4", "At your capitol or a base. New land units may move and claim, but not attack."),
            en("buy <ships> at <hex> into <sea>", "buy 2 transports at C4 into D4", "The sea may be left out if the base touches only one."),
        ]).verbless(is_purchase),
        Form::new("move", &[Move(Aim::Go), Take, Transfer, Put, Get], travel, &[
            en("move <units> from <hex> to <hex or direction>", "move 2 armies from C4 to C5", "The directions are SU, RU, RD, SD, LD and LU. Moving into an unclaimed hex claims it."),
            en("send <number> each <directions>", "buy 3 armies at capitol, send one each SU, RD, LD", "An order may leave out the hex and the units of the one before."),
            en("move <cavalry> from <hex> to <hex> via <hex>", "move 2 cavalry from C4 to D5 via C5", "A move of more than one hex goes through provinces of your own. Name the last of them."),
        ]).verbless(is_journey),
        Form::new("attack", &[Move(Aim::Attack)], travel, &[
            en("attack <hex> with <units> from <hexes>", "attack F7 with everything from E7 and F6", "Each direction after the first adds to your rolls."),
        ]),
        Form::new("support", &[Support, Give], travel, &[
            en("support <hex> with the airwing at <hex>", "support D5 with the airwing at C4", "An airwing helps an attack or a defence of yours within its range, and only when ordered."),
        ]),
        Form::new("build", &[Make, Spend, Get, Put], build, &[
            en("build a town at <hex>", "build a town at C4", "Each town raises the price of the next, until it is upgraded."),
        ]).verbless(is_works),
        Form::new("upgrade", &[Upgrade, Fortify], build, &[
            en("upgrade <hex> to <building>", "upgrade C4 to a military base", "A town becomes a military, naval or air base, a fortress or a city. A base produces from the next turn."),
        ]),
        Form::new("demolish", &[Demolish, Downgrade, Upgrade], demolish, &[en("demolish <hex> [to a town]", "demolish D5 to a town", "It is free.")]),
        Form::new("load", &[Move(Aim::Load)], travel, &[
            en("load <units> from <hex> onto <sea>", "load 2 armies from C4 onto D4", "A transport carries one unit, and may sail before or after."),
        ]),
        Form::new("sail", &[Move(Aim::Sail)], travel, &[
            en("sail <ships> from <sea> to <sea>", "sail 2 transports from D4 to E4", "Loaded transports go first, unless you write \"empty transports\"."),
        ]),
        Form::new("unload", &[Move(Aim::Unload)], travel, &[
            en("unload <units> from <sea> to <hex>", "unload 2 armies from E4 to F4", "Not in the turn they load. A landing needs the sea clear of the ships of the province's owner."),
        ]),
        Form::new("pay", &[Give, Spend, Transfer, Move(Aim::Go), Get], give, &[
            en("give <number> credits to <nation>", "give 5 credits to Rome", "It is paid before anything is bought."),
        ]).verbless(|clause| is_payment(clause, Link::To)),
        Form::new("expect", &[Expect, Get], expect, &[
            en("expect <number> credits from <nation>", "expect 5 credits from Rome", "Lets you spend a gift in the turn it comes."),
        ]).verbless(|clause| is_payment(clause, Link::From)),
        Form::new("give", &[Give], give, &[
            en("give <units> at <hex> to <nation>", "give 2 armies at E7 to Rome", "Land units cross into an adjacent province of that nation after the battles."),
        ]),
        Form::new("cede", &[Give], give, &[en("give <hex> to <nation>", "give E7 to Rome", "The garrison goes with it.")]),
        Form::new("designate", &[Designate], build, &[
            en("designate <hex> as <base>", "designate C4 as a military base", "Without your capitol: one free military base and one free naval base, if you have none."),
        ]),
        Form::new("hold", &[Hold, Defend], hold, &[
            en("hold <hex>", "hold C4", "Units without orders hold anyway. This keeps them out of \"everything\"."),
        ]),
        Form::new("bank", &[Bank, Hold], bank, &[
            en("bank the rest", "bank the rest", "Credits are kept anyway. Name a sum to keep it from \"spend the rest\"."),
        ]).verbless(|clause| clause.has_term(Term::Rest) && clause.says("in the bank|in the treasury")),
    ];
}

pub fn order_forms() -> Vec<OrderForm> {
    guide(Lexicon::FORMS, Language::En)
}

/// The id of the form that an act's standard reading has.
pub fn form_of(act: &Act) -> &'static str {
    match *act {
        Act::Expect { .. } => "expect",
        Act::Pay { .. } => "pay",
        Act::Demolish { .. } => "demolish",
        Act::Build { building: Building::Town, .. } => "build",
        Act::Build { .. } => "upgrade",
        Act::Designate { .. } => "designate",
        Act::Buy { .. } => "buy",
        Act::Move { route, attacks, .. } => match route.way {
            Way::March if attacks => "attack",
            Way::March => "move",
            Way::Sail => "sail",
            Way::Load => "load",
            Way::Unload => "unload",
        },
        Act::Support { .. } => "support",
        Act::GiveUnits { .. } => "give",
        Act::Cede { .. } => "cede",
        Act::Reserve { .. } | Act::Hold(_) => "hold",
        Act::Bank(_) => "bank",
    }
}

/// "I have a town at C4" tells, and does not order.
fn is_statement(clause: &Clause) -> bool {
    clause.verb().is_none()
        && clause.any(|piece| {
            piece.is("is|are|have|i have|we have|ive got|it has|i own")
                || piece.is("the|my|our") && piece.link == Link::Subject
        })
}

fn is_purchase(clause: &Clause) -> bool {
    let shape = Shape::of(clause);
    let is_placed = shape.places > 0 || clause.has_plus || clause.shown_price.is_some();
    shape.has_units
        && is_placed
        && !shape.has_source
        && !shape.has_building
        && !shape.has_name
        && !is_statement(clause)
}

fn is_journey(clause: &Clause) -> bool {
    let shape = Shape::of(clause);
    let has_way = shape.has_target || shape.has_source || shape.places > 1 && !is_statement(clause);
    shape.has_units && has_way
}

fn is_works(clause: &Clause) -> bool {
    let shape = Shape::of(clause);
    let becomes =
        clause.any(|piece| matches!(piece.word(), Some(super::Word::Building(_))) && piece.link == Link::To);
    shape.has_building && (shape.verb.is_some() || shape.places > 0) && (becomes || !is_statement(clause))
}

fn is_payment(clause: &Clause, link: Link) -> bool {
    let shape = Shape::of(clause);
    let is_gift = shape.has_credits || link == Link::To && shape.places == 1 && !shape.has_thing();
    is_gift && clause.any(|piece| piece.is_name() && piece.link == link)
}
