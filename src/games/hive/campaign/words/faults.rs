//! What a player is told of an order that is refused or doubtful.

use super::credits;
use crate::base::limits::STOCK;
use crate::battle::tuning::Tunable;
use crate::games::hive::Hive;
use crate::games::hive::campaign::fault::{
    Bar, Blank, Doubt, Fault, Ground, GroundRule, Holder, Remedy, Site,
};
use crate::games::hive::campaign::map::Spot;
use crate::games::hive::campaign::order::{Pick, Sort};
use crate::games::hive::numbers::Numbers;
use crate::games::hive::tables::Unit;
use crate::prelude::*;
use crate::text::words::{counted, grouped, joined};
use crate::text::{Problem, Span};
use crate::turns::{Roster, State};

/// How many hexes a suggestion lists.
const MOST_CHOICES: usize = 8;

pub fn problem(fault: &Fault, span: Span, state: &State<Hive>) -> Problem {
    let numbers = &state.house_rules.tables;
    let (code, message) = (fault.code(), sentence(fault, &state.players, numbers));
    let problem = if fault.is_error() { code.error(span, message) } else { code.warning(span, message) };
    Problem { suggestion: suggestion(fault, numbers), ..problem }
}

#[rustfmt::skip]
fn sentence(fault: &Fault, players: &Roster, numbers: &Numbers) -> String {
    use Fault::*;
    let (name, limit, flight) = (|player| players.name(player), numbers.stack_limit, hexes(numbers.air_range()));
    match *fault {
        NotYours(hex, holder) | RidesThroughForeign(hex, holder) => not_yours(hex, holder, players),
        Unnamed(what, ref choices) if choices.is_empty() => format!("This order does not name {}, and no hex would do.", blank(what)),
        Unnamed(what, _) => format!("This order does not name {}, and several would do.", blank(what)),

        CannotAfford { cost, left } => format!("You cannot afford this: it takes {}, and you have {left} left.", credits(cost)),
        CannotAffordBesideBanked => "You cannot afford this beside what you bank.".into(),
        GiftUnpaid(sum) => format!("You cannot afford this: you did not have {} to give.", credits(sum)),

        IsCapitol(at) => format!("{at} is a capitol: nothing is built or torn down there."),
        NothingToDemolish(at) => format!("There is nothing to demolish at {at}."),
        OtherBuilding(at, standing) => format!("What stands at {at} is {}.", standing.with_article()),
        NotCoastal(at) => format!("A naval base needs a coast, and {at} touches no sea."),
        NeedsTown(at, _) => format!("Only a town can be upgraded, and {at} has none."),
        Occupied(at, standing) => format!("{at} has {} already, and a hex takes one building.", standing.with_article()),
        CityNear(city) if numbers.city_gap > 1 => format!("A city cannot stand within {} of another, and there is one at {city}.", hexes(numbers.city_gap)),
        CityNear(city) => format!("A city cannot stand next to another, and there is one at {city}."),
        HasCapitol => "Only a nation that has lost its capitol gets a base for free.".into(),
        NoCapitol => "You cannot build while you do not hold your capitol.".into(),
        HadFreeBase(base) => format!("You cannot build without your capitol, and you have had your free {}.", base.row().name),
        HasSuchBase(base) => format!("You cannot build without your capitol, and a free {} is only for a nation with none.", base.row().name),

        NoBase(unit, site, _) => no_base(unit, site, players),
        NewBase(at, base) => format!("The {} at {at} is new: it produces from the next turn.", base.row().name),
        BaseFull(at) => format!("A base houses one airwing, and {at} has one already."),
        OneAirwingABase => "A base houses only one airwing.".into(),
        BuysNothing => "Buy at least one.".into(),
        NoSuchLaunch { base, sea } => format!("{sea} is not a sea next to {base}."),
        FarOverLimit(hex) => format!("That is far more than can stand in and around {hex}: the limit is {limit} of a type in a hex."),
        HexFull(hex) => format!("{hex} is full: the limit is {limit} of a type in a hex."),
        Overfills { hex, unit, total, most } => format!("This would leave {total} {} in {hex}, and the limit is {most}.", unit.map_or("units", |unit| unit.row().plural)),

        NoUnits => "An order needs at least one unit.".into(),
        MixedUnits(at) => format!("{at} has units of several types. Say which are meant."),
        TooFew { pick, at, free, bar } => {
            let why = bar.map(|bar| format!(" for this. {}", barred(bar))).unwrap_or_else(|| ".".into());
            format!("You have {}{} at {at}{why}", if free == 0 { "" } else { "only " }, pick.counted(free, "no"))
        }
        NoRoute => "Say from where and to where.".into(),
        AlreadyThere(hex) => format!("They are in {hex} already."),
        WrongGround { rule, from, to } => format!("{}, but {} is {} and {} is {}.", ground_rule(rule), from.0, ground(from.1), to.0, ground(to.1)),
        Apart { from, to } | TooSlow { from, to } if own_ranges(numbers).is_some() => format!("They cannot get from {from} to {to} in one move."),
        SailsTooFar if own_ranges(numbers).is_some() => "They cannot sail that way in one move.".into(),
        Apart { from, to } => format!("{to} is not adjacent to {from}."),
        SailsTooFar => "A ship sails one hex a turn.".into(),
        TooSlow { from, to } => format!("{to} is not adjacent to {from}, and only cavalry moves two hexes."),
        NoTransport { sea, needed, empty } => format!("A transport carries one unit: this takes {needed}, and you have {} in the sea {sea}.", counted(empty, "empty transport", "empty transports")),

        SupportsSea(target) => format!("Airwings help only in land battles, and {target} is a sea."),
        NoAirwingInRange(target) => format!("You have too few free airwings within {flight} of {target}."),
        OutOfRange { base, target } => format!("An airwing flies {flight}, and {target} is {} from {base}.", base.distance(target)),

        OwnNation(player) => format!("{} is your own nation.", name(player)),
        NationOut(player) => format!("{} is out of the game.", name(player)),
        GiftSize => format!("A gift is 1 to {} credits.", grouped(STOCK.into())),
        ShipsStayInSea => "Ships change hands in the sea where they are.".into(),
        NoBaseForGift { at, to } => format!("A given airwing needs an air base of {} within {flight} of {at}.", name(to)),
        NoBorder { at, to } => format!("Given land units cross into a province of {} that is adjacent to {at}.", name(to)),
        CedesCapitol(at) => format!("{at} is a capitol, which can only be given back to the nation that started there."),
        CededTwice(at) => format!("You are giving {at} away already."),

        Doubt(doubt) => warning(doubt, players, &flight),
    }
}

#[rustfmt::skip]
fn warning(doubt: Doubt, players: &Roster, flight: &str) -> String {
    use Doubt::*;
    match doubt {
        HoldsNothing(pick) => format!("This holds nothing: {} are left to stay.", pick.counted(0, "no")),
        DependsOnGift => "This is carried out only if the credits that you expect arrive.".into(),
        CreditsVanish => "Without your capitol, unspent credits vanish.".into(),
        CannotBank { left } => format!("You have only {} left to bank.", credits(left)),
        AirwingHomeless(hex) => format!("The airwing at {hex} crashes unless a base within {flight} is free."),
        AttacksOwn(hex) => format!("{hex} is your own, so this is a plain move."),
        LandingBlocked { sea, by } => format!("The landing is called off if any ship of {} is left in {sea}.", players.name(by)),
        SharedSea(sea) => format!("Ships of two nations that are still in {sea} after the next turn's moves will fight."),
        NoBattleToSupport(hex) => format!("None of your land units goes to {hex}, so the airwing has no battle to help in."),
        Unescorted(sea) => format!("{sea} holds enemy destroyers. If they stay, transports without a destroyer of yours sink."),
    }
}

fn suggestion(fault: &Fault, numbers: &Numbers) -> Option<String> {
    Some(match *fault {
        Fault::Unnamed(_, ref choices) if !choices.is_empty() => {
            format!("Name one of {}.", joined(choices.iter().take(MOST_CHOICES), ", "))
        }
        Fault::CannotAfford { cost, left } => format!(
            "Spend less or, if a gift is coming this turn, write \"expect {} from\" and the giver. \
             Gifts are paid first, then buildings, then units.",
            credits(cost - left)
        ),
        Fault::NeedsTown(at, building) => {
            format!("Write \"build a town at {at} and upgrade to {}\".", building.with_article())
        }
        Fault::Overfills { .. } => "Bring fewer, or move some out of that hex.".into(),
        Fault::TooFew {
            pick: pick @ Pick { count: Some(_), sort: Sort::Only(_), .. },
            free: free @ 1..,
            ..
        } => {
            format!("Write \"{}\", or \"all\".", pick.counted(free, "no"))
        }
        Fault::NoBase(unit, _, remedy) => way_to_buy(unit, remedy),
        Fault::Apart { .. } | Fault::TooSlow { .. } | Fault::SailsTooFar if own_ranges(numbers).is_some() => {
            own_ranges(numbers)?
        }
        Fault::Apart { from, .. } => {
            format!("The neighbours of {from} are {}.", joined(from.neighbours(), ", "))
        }
        Fault::RidesThroughForeign(..) => {
            own_ranges(numbers).unwrap_or_else(|| "Cavalry rides only through a province of your own.".into())
        }
        _ => return None,
    })
}

fn blank(blank: Blank) -> &'static str {
    match blank {
        Blank::Source => "where they come from",
        Blank::Target => "where they go",
        Blank::Producer => "the base that builds them",
        Blank::LaunchingSea => "the sea to launch into",
        Blank::AirBases => "the base of each airwing",
    }
}

fn not_yours(hex: Spot, holder: Holder, players: &Roster) -> String {
    match holder {
        Holder::Nation(owner) => format!("{hex} is not yours: it belongs to {}.", players.name(owner)),
        Holder::Sea => format!("{hex} is a sea, not a province of yours."),
        Holder::Nobody => format!("{hex} is not yours: it is unclaimed at the start of this turn."),
    }
}

#[rustfmt::skip]
fn no_base(unit: Unit, site: Site, players: &Roster) -> String {
    let (units, base) = (unit.row().plural, unit.row().base);
    let capitol = if unit.is_ship() { "your own capitol, if it has a coast," } else { "your own capitol" };
    let rule = format!("You buy {units} at {capitol} or at {}", base.with_article());
    match site {
        Site::Foreign(at, holder) => format!("{rule}. {}", not_yours(at, holder, players)),
        Site::Landlocked(at) => format!("Ships are launched from a coast, and your capitol, {at}, touches no sea."),
        Site::CapturedCapitol(at) => format!("{rule}, and {at} is a captured capitol, which builds nothing."),
        Site::Plain(at) => format!("{rule}, and {at} is neither."),
        Site::None => format!("{rule}, and you have neither."),
        Site::NoneBeside(sea) => format!("{rule}, and you have neither next to {sea}."),
        Site::NoneReady if unit == Unit::Airwing => "Each of your air bases houses an airwing already, or is new this turn.".into(),
        Site::NoneReady => format!("A new {} produces from the next turn, and you have no older one for this.", base.row().name),
    }
}

#[rustfmt::skip]
fn way_to_buy(unit: Unit, remedy: Remedy) -> String {
    let base = unit.row().base.with_article();
    match remedy {
        Remedy::BuyAt { at, is_capitol } => {
            let place = if is_capitol { format!("your capitol, {at}") } else { at.to_string() };
            let then = if unit.is_land() { " New units can move in the same turn." } else { "" };
            format!("Buy them at {place}.{then}")
        }
        Remedy::Build => {
            let coast = if unit.is_ship() { " on a coast" } else { "" };
            format!("Build a town{coast} and upgrade it to {base}. It produces from the turn after.")
        }
        Remedy::FirstHarbour => format!("Build a town on a coast: your first there becomes {base}, and produces from the turn after."),
        Remedy::Designate => format!("Without your capitol you may designate a province as {base}, for free, and buy there at once."),
        Remedy::WinBack(capitol) => format!("You can build no base until you win back your capitol, {capitol}."),
    }
}

fn hexes(count: u32) -> String {
    counted(count, "hex", "hexes")
}

/// How far the units move, unless that is as far as in the standard tables.
fn own_ranges(numbers: &Numbers) -> Option<String> {
    let ranges = |numbers: &Numbers| {
        [Unit::Army, Unit::Cavalry, Unit::Destroyer, Unit::Transport].map(|unit| numbers.range(unit))
    };
    let [armies, cavalry, destroyers, transports] = ranges(numbers);
    (ranges(numbers) != ranges(&Numbers::STANDARD)).then(|| {
        format!(
            "Armies move {} and cavalry {cavalry}, through provinces of your own. \
             Destroyers sail {destroyers} and transports {transports}, around other nations' ships.",
            hexes(armies)
        )
    })
}

fn barred(bar: Bar) -> &'static str {
    match bar {
        Bar::NewOnLand => "A new land unit cannot attack in the turn it is built.",
        Bar::NewAtSea => "A new ship cannot sail into a sea that holds enemy ships.",
        Bar::Slow => "The others do not move that far.",
        Bar::JustLoaded => "A unit cannot both load and unload in one turn.",
        Bar::Landing => "A transport must stay in the sea that it lands troops from.",
        Bar::Ordered => "A unit takes one such order a turn, and the others have theirs already.",
    }
}

fn ground_rule(rule: GroundRule) -> &'static str {
    match rule {
        GroundRule::ShipsKeepToSea => "Ships keep to the sea",
        GroundRule::TroopsNeedTransports => "Land units cross the sea by sailing their transports",
        GroundRule::LoadsFromLand => "Units load from a province onto transports in a sea",
        GroundRule::UnloadsFromSea => "Units unload from a sea onto land",
        GroundRule::NoAttackOnSea => "Land units cannot attack a sea",
    }
}

fn ground(ground: Ground) -> &'static str {
    match ground {
        Ground::Land => "land",
        Ground::Sea => "a sea",
    }
}
