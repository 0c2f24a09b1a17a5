//! English: names and labels, and the standard readings of orders.

mod briefing;
mod events;
mod faults;
mod reasons;

pub use briefing::tiding;
pub use events::event;
pub use faults::{fault, no_such_sector};
pub use reasons::reason;

use super::{Buttons, Explanations, Phrases, amount, said};
use crate::games::sectors::campaign::order::{Good, Order};
use crate::games::sectors::tables::{Ships, Technology};
use crate::games::sectors::words::{force, lexicon};
use crate::prelude::*;

const EN: Language = Language::En;

pub const PHRASES: Phrases = Phrases {
    phases: [
        "Harvest",
        "Trade",
        "Production and science",
        "Building",
        "Influence",
        "Movement and battles",
        "Piracy and blockade",
        "Scoring",
    ],
    goods: ["Food", "Metal", "Energy", "Yen", "Influence"],
    opening: "In stock",
    harvest: "harvest",
    production: "production",
    free_influence: "free influence",
    yen: ["yen"; 3],
    influence: ["influence"; 3],
    duel_order: "who fights next, counting those still waiting in the order of the players",
    wanted: [
        "a number",
        "a sector",
        "food, metal or energy",
        "a technology",
        "a destroyer, a cruiser or a frigate",
        "a resource, a technology, a ship or influence",
        "a verb that says what to do, such as \"buy\", \"build\" or \"move\"",
    ],
    changes: [
        "Add a player",
        "Resign a player",
        "Set stock and points",
        "Set technologies",
        "Set the ships in a sector",
        "Set a sector's owner",
        "Set a sector's planets",
        "Set a blockade",
        "Set a leader's ban",
        "Set prices",
    ],
    labels: [
        ("victoryPoints", "Points"),
        ("planets", "Planets"),
        ("yen", "Yen"),
        ("food", "Food"),
        ("metal", "Metal"),
        ("energy", "Energy"),
        ("metalEnergy", "Metal and energy"),
        ("frigates", "Frigates"),
        ("cruisers", "Cruisers"),
        ("destroyers", "Destroyers"),
        ("name", "Name"),
        ("home", "Home"),
        ("color", "Colour"),
        ("player", "Player"),
        ("sector", "Sector"),
        ("structure", "Structure"),
        ("technologies", "Technologies"),
        ("blockaded", "Blockaded"),
    ],
    flaws: [
        "There is one empire for each player.",
        "At most 6 players are in the game at once.",
        "The board lists all 61 sectors in order, from A1 to I5.",
        "A player who is out has no sectors and no ships.",
        "Nobody can hold a sector without planets.",
        "A fleet has at least one ship.",
        "Only a held sector can be blockaded.",
        "Technologies are listed once each, in the order of the rules.",
        "A ban needs the Religious Leader.",
        "A home is its player's civilisation on one food planet.",
        "This sector is occupied. Choose one with no structure and no ships.",
        "Another player has ships there. Remove them first.",
    ],
    buttons: Buttons {
        whole_fleet: "Whole fleet",
        influence: "Influence",
        ban: "Ban influence",
        raid: "Raid",
        pass: "Pass",
    },
    legend: "A number counts the planets in a sector, and a mark in brackets is a player's. Sectors are numbered from the top of their column.",
    home_at: "home at",
    home_help: "A sector, such as A1. Left empty, it is a corner.",
    unclear: [
        "It is not clear what this order is about.",
        "Name it, as in \"1 frigate to D4\" or \"1 influence on D4\".",
    ],
    unclear_count: [
        "It is not clear what this number counts.",
        "Put it before the noun, as in \"2 frigates\" or \"2 planets at D4\".",
    ],
    unclear_trade: [
        "It is not clear whether you sell or buy.",
        "Say which, as in \"sell 1 food\" or \"buy 2 metal\".",
    ],
    unclear_route: [
        "It is not clear which ships go where.",
        "Give each move by itself, as in \"move 1 cruiser from E5 to E6\".",
    ],
    under_rival: "This stands under another player's name. If it is your order, put an empty line above it.",
    guessed: "This is read as the only order that it could be. Check its reading, or add a verb.",
    structure_help: "Posts and civilisations come from influence, as in \"1 influence on D4\".",
    limit_trades: "Limit each trade to",
    without_numbers: Explanations {
        feed: "Food makes a planet produce. Food without orders is shared out for you.",
        buy_influence: "Extra points are for sale as this game's tables say.",
        celebrate: "It buys victory points, at the rate in this game's tables.",
        travel: "As far as their range in this game's tables. Enemies there are fought.",
        raid: "Cruisers alone, with no enemy ship there: the loot in this game's tables, and a blockade.",
    },
};

pub fn market_trap(low: u32, high: u32) -> String {
    format!(
        "Without a trade limit, a player can buy at {low} yen, which drives the price up, and sell at {high} a turn later, over and over. Money then grows without bound, and decides the game."
    )
}

fn ships(ships: Ships) -> String {
    force(ships, None, EN)
}

fn technology(technology: Technology) -> &'static str {
    lexicon(EN).technology(technology).0
}

pub fn reading(order: Order) -> String {
    let goods = |number: u32, resource| amount(number, Good::Resource(resource), EN);
    match order {
        Order::Sell(resource, number) => format!("sell {}", goods(number.unwrap_or(0), resource)),
        Order::Buy(resource, number) => format!("buy {}", goods(number, resource)),
        Order::Feed(at, planet) => {
            format!("feed the {} planet at {at}", said(planet.map(|planet| lexicon(EN).planet(planet))))
        }
        Order::Research(bought) => format!("buy {}", technology(bought)),
        Order::Ban(at) => format!("ban {at}"),
        Order::Build(built, at) => format!("build {} at {}", ships(built), said(at)),
        Order::BuyInfluence(points) => format!("buy {points} influence"),
        Order::Influence(at, points) => format!("{} influence on {at}", said(points)),
        Order::Move { ships: moved, from, to } => {
            format!("move {} from {} to {to}", ships(moved.counted), said(from))
        }
        Order::Raid(at) => format!("raid {}", said(at)),
        Order::Stay(..) => String::new(),
        Order::Pass => "pass".into(),
    }
}
