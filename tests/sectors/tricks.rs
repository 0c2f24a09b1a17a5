//! Cheap tricks against the strong bot.

use serde_json::{Value, json};
use turnwright::games::sectors::Sectors;
use turnwright::games::sectors::sector::Sector;
use turnwright::games::sectors::tables::{Resource, Structure};
use turnwright::turns::{Level, Submission, TurnOptions};
use turnwright::{State, resolve_turn, suggest_orders_at};

use crate::common::call;

type Game = State<Sectors>;
/// Writes the orders of the player "Trick". Those that cannot be carried out are skipped, so it may ask for too much.
type Trick = fn(&Game) -> String;

fn bot(level: Level, state: &Game, player: &str) -> String {
    suggest_orders_at(level, state, player, "tricks", None).unwrap()
}

/// Whether the strong bot wins within 60 turns. For the first `opening` turns, it plays the trick's side too.
fn beats(trick: Trick, opening: u32, rules: &Value, seed: u32) -> bool {
    let names = if seed.is_multiple_of(2) { ["Strong", "Trick"] } else { ["Trick", "Strong"] };
    let players = names.map(|name| json!({ "name": name }));
    let setup = json!({ "game": "sectors", "seed": format!("tricks {}", seed / 2), "players": players, "houseRules": rules });
    let mut state: Game = serde_json::from_value(call("newGame", &[setup])).unwrap();
    while state.outcome.is_none() && state.turn <= 60 {
        let tried = if state.turn <= opening { bot(Level::Strong, &state, "Trick") } else { trick(&state) };
        let orders = [("Strong", bot(Level::Strong, &state, "Strong")), ("Trick", tried)];
        let submissions = orders.map(|(player, orders)| Submission { player: player.into(), orders });
        state = resolve_turn(&state, &submissions, &TurnOptions::default()).unwrap().state;
    }
    state.outcome.and_then(|outcome| outcome.winner).is_some_and(|winner| winner == "Strong")
}

fn sectors_where(state: &Game, fits: impl Fn(Sector, Option<bool>) -> bool) -> Vec<Sector> {
    let own = state.players.find("Trick").unwrap();
    let is_own = |at| state.world.place(at).owner().map(|owner| owner == own);
    Sector::all().into_iter().filter(|at| fits(*at, is_own(*at))).collect()
}

/// Sells all food and what is dear, and with `savings` left over buys what is cheap.
fn play_the_market(state: &Game, savings: u32) -> String {
    let (own, prices) = (state.players.find("Trick").unwrap(), state.world.prices);
    let (empire, limit) = (state.world.empire(own), state.house_rules.trade_limit.unwrap_or(u32::MAX));
    let planets = state.world.held_by(own).filter(|place| !place.blockaded).flat_map(|place| &place.planets);
    let food = planets.map(|planet| planet.yields(Resource::Food)).sum::<u32>().div_ceil(2).min(limit);
    let mut goods = [(prices.metal, "metal", empire.metal), (prices.energy, "energy", empire.energy)];
    goods.sort();
    let [(low, cheap, _), (high, dear, held)] = goods;
    let sold = held.min(limit);
    let bought = ((empire.yen + sold * high + food * prices.food).saturating_sub(savings) / low).min(limit);
    format!("sell {food} food\nsell {sold} {dear}\nbuy {bought} {cheap}\n")
}

/// All the influence that can be had: on the richest free sectors in reach, and then on the rival's.
fn grab(state: &Game) -> String {
    let own = sectors_where(state, |_, is_own| is_own == Some(true));
    let mut open =
        sectors_where(state, |at, is_own| is_own != Some(true) && own.iter().any(|it| it.distance(at) == 1));
    let place = |at: &Sector| state.world.place(*at);
    open.retain(|at| !place(at).planets.is_empty());
    open.sort_by_key(|at| (place(at).holding.is_some(), std::cmp::Reverse(place(at).planets.len())));
    let bids =
        open.iter().map(|at| format!("{} influence on {at}\n", 1 + u32::from(place(at).holding.is_some())));
    let purchases = "buy 1 influence\n".repeat(open.len().saturating_sub(3).min(4));
    format!("buy Messiah\n{purchases}{}", bids.collect::<String>())
}

/// The yen that the stock would fetch, with those in hand.
fn wealth(state: &Game) -> u32 {
    let (empire, prices) = (state.world.empire(state.players.find("Trick").unwrap()), state.world.prices);
    empire.yen + empire.metal * prices.metal + empire.energy * prices.energy
}

/// Trades for as many destroyers as leave the yen for influence, and sends them out.
fn rush(state: &Game) -> String {
    let (empire, prices) = (state.world.empire(state.players.find("Trick").unwrap()), state.world.prices);
    let limit = state.house_rules.trade_limit.unwrap_or(u32::MAX);
    let count = (wealth(state).saturating_sub(5) / (3 + 3 * prices.metal + 2 * prices.energy)).clamp(1, 60);
    let trade = |good, held: u32, needed: u32| {
        format!(
            "{} {} {good}\n",
            if held > needed { "sell" } else { "buy" },
            held.abs_diff(needed).min(limit)
        )
    };
    let trades = trade("metal", empire.metal, 3 * count) + &trade("energy", empire.energy, 2 * count);
    format!("sell 2 food\n{trades}{}", swarm(state, count))
}

/// Builds destroyers as near to the rival as it can, and sends each at a sector of its own.
fn swarm(state: &Game, most: u32) -> String {
    let own = state.players.find("Trick").unwrap();
    let mut targets =
        sectors_where(state, |at, is_own| is_own == Some(false) && state.world.home_of(at).is_none());
    let gap = |at: Sector, targets: &[Sector]| targets.iter().map(|it| it.distance(at)).min();
    let yards = sectors_where(state, |at, _| {
        state.world.place(at).structure_of(own) == Some(Structure::Civilisation)
    });
    let yard = yards.into_iter().min_by_key(|at| gap(*at, &targets)).unwrap();
    let mut orders = format!("build 1 destroyer at {yard}\n").repeat(most as usize);
    for from in Sector::all() {
        for _ in 0..state.world.place(from).ships_of(own).destroyers + if from == yard { most } else { 0 } {
            let in_range = Sector::all().into_iter().filter(|to| (1..=2).contains(&to.distance(from)));
            let to = in_range.min_by_key(|to| gap(*to, &targets)).unwrap();
            targets.retain(|target| *target != to);
            orders += &format!("move 1 destroyer from {from} to {to}\n");
        }
    }
    orders
}

const TRICKS: [(&str, Trick); 7] = [
    ("standing still", |_| "pass".into()),
    ("feasting at home", |_| "sell all food\nbuy Messiah\nbuy 3 influence\nall influence on home".into()),
    ("hoarding", |state| play_the_market(state, 0)),
    ("a rush", |state| rush(state) + &grab(state)),
    ("a land grab", |state| play_the_market(state, 14) + &grab(state)),
    ("the market, and then a rush", |state| {
        let is_rich = wealth(state) > if state.house_rules.trade_limit.is_some() { 40 } else { 200 };
        (if is_rich { rush(state) } else { play_the_market(state, 5) }) + &grab(state)
    }),
    ("the plain bot", |state| bot(Level::Plain, state, "Trick")),
];

#[test]
fn no_cheap_trick_beats_the_strong_bot_with_a_trade_limit_or_without() {
    for (name, trick) in TRICKS {
        for limit in [Some(5), None] {
            for seed in 0..4 {
                assert!(beats(trick, 0, &json!({ "tradeLimit": limit }), seed), "{name}, {limit:?}, {seed}");
            }
        }
    }
}

/// A standard game is often decided by the first turns' settling, which would hide a weakness in war.
/// Here the bot opens for both sides, so the trick's side may well start ahead.
#[test]
fn it_wins_most_long_games_in_which_the_trick_follows_a_strong_opening() {
    let rules = json!({ "tradeLimit": 5, "tables": { "winningLead": 60 } });
    for (name, trick) in TRICKS {
        let wins = (0..4).filter(|seed| beats(trick, 4, &rules, *seed)).count();
        assert!(wins >= 3, "{name}: {wins} of 4");
    }
}
