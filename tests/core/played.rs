//! One game of each kind, played by bots once for the whole suite.

use std::sync::LazyLock;

use serde_json::{Value, json};

use crate::common::{call, items, readings, validate};

pub const SEED: &str = "swordfish";
pub const NAMES: [&str; 4] = ["<img src=x onerror=alert(1)>", "[/b][url]", "*a_b*", "Thain’s Çrusaders"];

pub struct Turn {
    pub before: Value,
    pub submissions: Value,
    pub report: Value,
    pub after: Value,
}

pub struct Game {
    pub id: String,
    pub description: Value,
    pub turns: Vec<Turn>,
    /// A position in which `player` can give `orders`, which are readings.
    pub state: Value,
    pub player: String,
    pub orders: Vec<String>,
    /// Two of them that need no others.
    pub pair: [String; 2],
}

pub static GAMES: LazyLock<Vec<Game>> = LazyLock::new(|| {
    let described = |game: &Value| call("describeGame", &[game["id"].clone()]);
    let all = items(&call("describeGame", &[])).iter().map(described).collect::<Vec<_>>();
    all.into_iter().filter(|game| game.get("orders").is_some()).map(play).collect()
});

pub fn open_boards() -> impl Iterator<Item = &'static Game> {
    GAMES.iter().filter(|game| game.description["openBoard"] == true)
}

pub fn setup(game: &str, names: &[&str]) -> Value {
    let players: Value = names.iter().map(|name| json!({ "name": name })).collect();
    json!({ "game": game, "seed": SEED, "players": players })
}

/// Every battle of a report, but for those in which no shot needed a die.
pub fn battles(value: &Value) -> Vec<&Value> {
    match value {
        _ if items(&value["steps"]).iter().any(|step| step["rolls"] != json!([])) => vec![value],
        Value::Object(fields) => fields.values().flat_map(battles).collect(),
        _ => items(value).iter().flat_map(battles).collect(),
    }
}

/// The turns that bots play from `state` on. When a game ends, they start another.
pub fn bot_turns(mut state: Value) -> impl Iterator<Item = Turn> {
    (0..150).map(move |count| {
        if !state["outcome"].is_null() {
            let mut setup = setup(state["game"].as_str().unwrap(), &NAMES);
            setup["seed"] = json!(format!("{SEED} {count}"));
            state = call("newGame", &[setup]);
        }
        let suggested = |name: &&str| {
            json!({ "player": name, "orders": call("suggestOrders", &[state.clone(), json!(name)]) })
        };
        let submissions: Value = NAMES.iter().map(suggested).collect();
        let mut resolved = call("resolveTurn", &[state.clone(), submissions.clone()]);
        let before = std::mem::replace(&mut state, resolved["state"].take());
        Turn { before, submissions, report: resolved["report"].take(), after: state.clone() }
    })
}

/// Plays up to the first turn with a battle that does not end the game.
fn play(description: Value) -> Game {
    let id = description["id"].as_str().unwrap().to_owned();
    let (mut bots, mut turns) = (bot_turns(call("newGame", &[setup(&id, &NAMES)])), Vec::<Turn>::new());
    while turns.last().is_none_or(|turn| battles(&turn.report).is_empty() || !turn.after["outcome"].is_null())
    {
        turns.push(bots.next().expect("the bots should fight"));
    }
    let (state, player, orders) = busiest(&turns);
    let stands = |lines: &[&str]| readings(&validate(&state, &player, &lines.join("\n"))) == lines;
    let alone: Vec<&str> = orders.iter().map(String::as_str).filter(|order| stands(&[order])).collect();
    let second = alone.iter().rfind(|order| **order != alone[0] && stands(&[alone[0], order])).unwrap();
    let pair = [alone[0].to_owned(), (*second).to_owned()];
    Game { id, description, turns, state, player, orders, pair }
}

/// The longest orders of at most a dozen lines.
fn busiest(turns: &[Turn]) -> (Value, String, Vec<String>) {
    let all = turns.iter().flat_map(|turn| items(&turn.report["orders"]).iter().map(move |it| (turn, it)));
    let (turn, played) = all.max_by_key(|(_, played)| items(&played["readings"]).len() % 13).unwrap();
    let orders = items(&played["readings"]).iter().map(|reading| reading.as_str().unwrap().into()).collect();
    (turn.before.clone(), NAMES[played["player"].as_u64().unwrap() as usize].into(), orders)
}

impl Game {
    /// The turn with a battle.
    pub fn last(&self) -> &Turn {
        self.turns.last().unwrap()
    }

    pub fn validate(&self, text: &str) -> Value {
        validate(&self.state, &self.player, text)
    }

    /// Validates a message in which `{a}` and `{b}` stand for the pair of orders.
    pub fn validate_pair(&self, message: &str) -> Value {
        self.validate(&message.replace("{a}", &self.pair[0]).replace("{b}", &self.pair[1]))
    }

    /// Which of the pair were accepted: `ab`, `a`, `b` or nothing, with `?` for any other order.
    pub fn accepted(&self, validation: &Value) -> String {
        let letter = |reading| self.pair.iter().zip(['a', 'b']).find(|(order, _)| *order == reading);
        readings(validation).into_iter().map(|reading| letter(reading).map_or('?', |(_, it)| it)).collect()
    }
}

/// Checks in each game which of the pair each message gives, and whether it is free of errors.
#[track_caller]
pub fn assert_messages(ok: bool, messages: &[(&str, &str)]) {
    let mut wrong = Vec::new();
    for game in GAMES.iter() {
        for (message, wanted) in messages {
            let validation = game.validate_pair(message);
            let accepted = game.accepted(&validation);
            if accepted != *wanted || validation["ok"] != ok {
                wrong.push(format!("{} {message:?} gave {accepted:?}: {}", game.id, validation["problems"]));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

/// The stretch of `text` at a problem's place, counted as a text box does.
pub fn marked(text: &str, place: &Value) -> String {
    let number = |key| place[key].as_u64().unwrap() as usize;
    let text = text.replace("\r\n", "\n");
    let line = text.split(['\n', '\r', '\u{2028}', '\u{2029}']).nth(number("line") - 1).unwrap();
    let units: Vec<u16> = line.encode_utf16().collect();
    String::from_utf16(&units[number("column") - 1..][..number("length")]).unwrap()
}
