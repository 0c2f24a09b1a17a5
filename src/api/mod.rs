//! The calls on JSON, as the npm package makes them: read the arguments, find the game, call the typed API.

mod battles;
mod entry;
#[cfg(feature = "turns")]
mod letters;
#[cfg(feature = "turns")]
mod posts;
#[cfg(feature = "schema")]
pub mod schemas;
#[cfg(feature = "turns")]
mod showing;
#[cfg(feature = "turns")]
mod sign_up;
#[cfg(feature = "turns")]
mod simulation;
mod size;
#[cfg(feature = "turns")]
mod table;
#[cfg(feature = "turns")]
mod turns;
#[cfg(feature = "wasm")]
mod wasm;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use entry::Calls;
pub use entry::{Entry, GAMES};

use crate::base::data::to_json;
use crate::base::digest::Digest;
use crate::base::input;
use crate::links::fragment::{self as link, LinkFormat};
use crate::prelude::*;

/// What the pure core cannot supply for itself.
pub struct Host<'a> {
    /// Fresh random text, from which seeds and salts are made when the caller gives none.
    pub random: &'a str,
    /// Hears how far advice or a simulation has come, from 0 to 1.
    pub progress: &'a mut dyn FnMut(f64),
}

/// Makes the call of that name, such as `workBattle`.
pub fn call(name: &str, arguments: &[Value], host: Host) -> Result<Value> {
    Ok(serde_json::from_str(&dispatch::<String>(name, arguments, host)?).unwrap_or_default())
}

/// Like [`call`], on JSON text: each argument's, and the result's.
pub fn call_with_text(name: &str, arguments: &[&str], host: Host) -> Result<String> {
    let parse = |json: &&str| size::parse(name, json);
    dispatch(name, &arguments.iter().map(parse).collect::<Result<Vec<_>>>()?, host)
}

/// The form in which a call answers: JSON text, or a JavaScript value.
trait Reply: Sized + 'static {
    fn of<T: Serialize + ?Sized>(value: &T) -> Self;

    /// For a value whose keys a user chose.
    fn verbatim<T: Serialize>(value: &T) -> Self {
        Self::of(value)
    }
}

impl Reply for String {
    fn of<T: Serialize + ?Sized>(value: &T) -> Self {
        to_json(value)
    }
}

fn dispatch<R: Reply>(name: &str, arguments: &[Value], host: Host) -> Result<R> {
    let mut call = Call { arguments, host };
    match name {
        "decodeState" => Ok(R::verbatim(&link::decode_state(call.text(0, "")?)?)),
        _ if const { Calls::<R>::ALL.is_empty() } => fail!(UnknownCall, "This engine only reads links."),
        "workBattle" => (call.game(0)?.work_battle)(&mut call),
        "battleOdds" => (call.game(0)?.battle_odds)(&mut call),
        "describeGame" => describe_game(&mut call),
        "encodeState" => {
            let format = call.options::<LinkOptions>(1)?.format.unwrap_or_default();
            Ok(R::of(&link::encode_state(call.argument(0), format)?))
        }
        #[cfg(feature = "turns")]
        "shortestFragment" => Ok(R::of(&link::shortest_fragment(call.argument(0))?)),
        "renderReport" if call.argument(0).get("steps").is_some() => (call.game(0)?.render_battle)(&mut call),
        #[cfg(feature = "turns")]
        _ => showing::call(name, &mut call),
        #[cfg(not(feature = "turns"))]
        _ => fail!(UnknownCall, "This engine only works battles, and has no call \"{name}\"."),
    }
}

#[derive(Default, serde::Deserialize)]
struct LinkOptions {
    format: Option<LinkFormat>,
}

#[derive(Default, serde::Deserialize)]
struct LanguageOptions {
    language: Option<Language>,
}

#[derive(Default, serde::Deserialize)]
#[serde(rename_all = "camelCase", default)]
struct DescribeOptions {
    language: Option<Language>,
    house_rules: Value,
}

fn describe_game<R: Reply>(call: &mut Call) -> Result<R> {
    let DescribeOptions { language, house_rules } = call.options(1)?;
    let language = language.unwrap_or_default();
    if call.argument(0).is_null() {
        return Ok(R::of(&Calls::<R>::ALL.iter().map(|game| (game.about)(language)).collect::<Vec<_>>()));
    }
    (find_game(call.text(0, "")?)?.describe)(&house_rules, language)
}

fn find_game<R: Reply>(id: &str) -> Result<&'static Calls<R>> {
    Calls::<R>::ALL
        .iter()
        .find(|game| game.id == id)
        .ok_or_else(|| input::unknown(ErrorCode::UnknownId, "game", id, &entry::IDS))
}

/// The game that a value's `game` names.
fn game_of<R: Reply>(value: &Value) -> Result<&'static Calls<R>> {
    crate::links::stored::check_format(value)?;
    match value.get("game") {
        Some(id) => {
            find_game(id.as_str().ok_or_else(|| input::wrong_type(id, "a game's id")).at("game")?).at("game")
        }
        None => {
            let ids = crate::text::words::joined(entry::IDS, ", ");
            Err(Error::of(
                ErrorCode::MissingKey,
                format!("The key \"game\" is required. The games are: {ids}."),
            )
            .at("game"))
        }
    }
}

struct Call<'a, 'h> {
    arguments: &'a [Value],
    host: Host<'h>,
}

impl<'a> Call<'a, '_> {
    fn argument(&self, index: usize) -> &'a Value {
        self.arguments.get(index).unwrap_or(&Value::Null)
    }

    fn text(&self, index: usize, name: &str) -> Result<&'a str> {
        let value = self.argument(index);
        value.as_str().ok_or_else(|| input::wrong_type(value, "text").at(name))
    }

    fn options<T: DeserializeOwned + Default>(&self, index: usize) -> Result<T> {
        match self.argument(index) {
            Value::Null => Ok(T::default()),
            options => input::read(options),
        }
    }

    fn game<R: Reply>(&self, index: usize) -> Result<&'static Calls<R>> {
        game_of(self.argument(index))
    }

    fn fresh(&self) -> Digest {
        Digest::of("fresh", &[self.host.random.as_bytes()])
    }
}
